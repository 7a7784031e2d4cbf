use crate::{Error, MAX_DISKS, Peg, Position, Rules};

/// Where the classic recursion stops. It changes the calls, never the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BaseCase {
    /// `n == 0`: do nothing.
    NoDisks,
    /// `n == 1`: move the disk.
    OneDisk,
}

/// Where the disks are at one end of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Tower(Peg),
    Spread(Position),
}

impl End {
    pub fn of(position: Position, disks: u8) -> Self {
        let peg = position.peg_of(1).filter(|&peg| position == Position::tower(disks, peg));
        peg.map_or(Self::Spread(position), Self::Tower)
    }

    fn position(self, disks: u8) -> Position {
        match self {
            Self::Tower(peg) => Position::tower(disks, peg),
            Self::Spread(position) => position,
        }
    }
}

/// Disks to carry from one position to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) disks: u8,
    pub(crate) start: End,
    pub(crate) goal: End,
    pub(crate) base: BaseCase,
}

impl Puzzle {
    /// The classic puzzle.
    pub fn new(disks: u8, from: Peg, to: Peg) -> Result<Self, Error> {
        Self::tower(Rules::CLASSIC, disks, from, to)
    }

    /// A tower whose start is its goal is solved already, in no moves.
    pub fn tower(rules: Rules, disks: u8, from: Peg, to: Peg) -> Result<Self, Error> {
        Error::check("disks", 0, rules.max_disks().into(), disks.into())?;
        Error::check("from", 0, (rules.pegs - 1).into(), from.into())?;
        Error::check("to", 0, (rules.pegs - 1).into(), to.into())?;
        let (start, goal) = (End::Tower(from), End::Tower(to));
        Ok(Self { rules, disks, start, goal, base: BaseCase::NoDisks })
    }

    /// The classic puzzle between any two positions, each given as its pegs' disks, bottom to top.
    pub fn between(start: &[Vec<u8>; 3], goal: &[Vec<u8>; 3]) -> Result<Self, Error> {
        let disks = start.iter().map(Vec::len).sum();
        Error::check("disks", 0, MAX_DISKS.into(), disks as u128)?;
        let end = |name, stacks: &[Vec<u8>]| {
            let position = Position::from_stacks(stacks, disks as u8);
            position.map(|at| End::of(at, disks as u8)).ok_or(Error::NoPosition { name, disks })
        };
        let (start, goal) = (end("start", start)?, end("goal", goal)?);
        Ok(Self { start, goal, ..Self::new(disks as u8, 0, 0)? })
    }

    /// Any other puzzle than a classic tower hands on empty towers, so it keeps `n == 0`.
    pub fn with_base(self, base: BaseCase) -> Self {
        match (self.rules, self.start, self.goal) {
            (Rules::CLASSIC, End::Tower(_), End::Tower(_)) => Self { base, ..self },
            _ => self,
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> Position {
        self.start.position(self.disks)
    }

    pub fn goal(&self) -> Position {
        self.goal.position(self.disks)
    }
}
