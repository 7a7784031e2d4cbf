use std::fmt::Display;

/// A number outside its range, or something that is no number at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{name} must be a whole number from {min} to {max}, not {found}")]
    OutOfRange { name: &'static str, min: u128, max: u128, found: String },
    #[error("there is no move {found}: this solution has no moves")]
    NoMoves { found: String },
}

impl Error {
    pub fn out_of_range(name: &'static str, min: u128, max: u128, found: impl Display) -> Self {
        let found = found.to_string();
        if min > max { Self::NoMoves { found } } else { Self::OutOfRange { name, min, max, found } }
    }

    pub(crate) fn check(name: &'static str, min: u128, max: u128, n: u128) -> Result<(), Self> {
        if (min..=max).contains(&n) { Ok(()) } else { Err(Self::out_of_range(name, min, max, n)) }
    }
}
