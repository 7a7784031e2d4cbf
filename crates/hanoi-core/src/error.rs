use std::fmt::Display;

/// Something that was asked for and does not exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{name} must be a whole number from {min} to {max}, not {found}")]
    OutOfRange { name: &'static str, min: u128, max: u128, found: String },
    #[error("there is no move {found}: this solution has no moves")]
    NoMoves { found: String },
    #[error("rule must be classic, adjacent or cyclic, not {found}")]
    NoSuchRule { found: String },
    #[error("the {rule} rule is supported on 3 pegs only, not on {pegs}")]
    RuleNeedsThreePegs { rule: &'static str, pegs: u8 },
    #[error("start and goal positions are supported only with 3 pegs and the classic rule")]
    PositionsNeedClassic,
    #[error("{name} must hold each of the disks 1 to {disks} once, larger below smaller")]
    NoPosition { name: &'static str, disks: usize },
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
