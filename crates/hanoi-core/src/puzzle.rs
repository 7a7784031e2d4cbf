use crate::Error;

/// Pegs count from 0.
pub type Peg = u8;

pub const PEGS: u8 = 3;
pub const MAX_DISKS: u8 = 100;

/// Where the recursion stops. It changes the calls, never the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseCase {
    /// `n == 0`: do nothing.
    NoDisks,
    /// `n == 1`: move the disk.
    OneDisk,
}

/// A tower to carry from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) disks: u8,
    pub(crate) from: Peg,
    pub(crate) to: Peg,
    pub(crate) base: BaseCase,
}

impl Puzzle {
    /// A tower whose start is its goal is solved already, in no moves.
    pub fn new(disks: u8, from: Peg, to: Peg) -> Result<Self, Error> {
        Error::check("disks", 0, MAX_DISKS.into(), disks.into())?;
        Error::check("from", 0, (PEGS - 1).into(), from.into())?;
        Error::check("to", 0, (PEGS - 1).into(), to.into())?;
        Ok(Self { disks, from, to, base: BaseCase::NoDisks })
    }

    pub fn with_base(self, base: BaseCase) -> Self {
        Self { base, ..self }
    }
}
