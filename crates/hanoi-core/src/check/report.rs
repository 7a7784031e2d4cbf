use crate::{Advice, Broken, Move, Peg};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Optimal,
    /// Legal, but longer than it need be.
    Solved,
    WrongPeg,
    Incomplete,
    Illegal,
    /// The moves solve it, and the printed total disagrees.
    WrongCount,
    #[default]
    Unreadable,
}

impl Verdict {
    pub fn passes(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }
}

/// A line of the text, counted from 1. It may be cut short, and holds no control characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Quote {
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Fault {
    Broken(Broken),
    Misprint(Misprint),
}

/// What is printed cannot be the move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "rule", rename_all = "camelCase")]
pub enum Misprint {
    /// The line names another disk than the one on top. `said` is the program's own label.
    WrongDisk { said: u8, top: u8 },
    /// More than one disk moved between two positions.
    Leap,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct IllegalMove {
    /// Counted from 1.
    pub number: usize,
    pub quote: Quote,
    pub from: Peg,
    pub to: Peg,
    pub fault: Fault,
}

/// The first legal move that left every shortest way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Detour {
    pub number: usize,
    pub quote: Quote,
    pub made: Move,
    pub expected: Option<Move>,
    /// The fewest moves still needed after it.
    pub remaining: u128,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "why", rename_all = "camelCase")]
pub enum Unreadable {
    Empty,
    NoMoves,
    /// A program, in place of what it prints.
    Source,
    /// Node's console shows only the first 100 items of an array.
    Shortened,
    /// A line looks like a move, and cannot be read as one.
    Damaged {
        quote: Quote,
    },
    /// These lines can be read in more than one way.
    Unclear {
        quotes: Vec<Quote>,
    },
    TooLong,
}

/// The line in which a program reports that it crashed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Crash {
    pub quote: Quote,
    /// Whether it was the stack that overflowed.
    pub overflow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    From,
    Via,
    To,
}

/// The caller's pegs that a call is given as its own from, via and to.
#[cfg_attr(feature = "tsify", tsify::declare)]
pub type Arguments = [Role; 3];

/// A known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "mistake", rename_all = "camelCase")]
pub enum Cause {
    /// The arguments of whichever calls are wrong.
    Arguments {
        first: Option<Arguments>,
        second: Option<Arguments>,
    },
    NeverRotated,
    FixedSpare,
    /// The move prints these pegs in place of from and to.
    Printed {
        from: Role,
        to: Role,
    },
    /// The same, in the base case alone.
    PrintedInBase {
        from: Role,
        to: Role,
    },
    /// The base case prints the first call's start and goal.
    FixedInBase,
    /// The base case prints and does not return, so its move is printed again.
    BaseGoesOn,
    MoveFirst,
    MoveLast,
    LargestLeftOut,
    /// Only the base case prints.
    MiddleLeftOut,
    /// The base case returns without printing, or the first call is for a disk too few.
    SmallestLeftOut,
    FirstCallLeftOut,
    SecondCallLeftOut,
    /// A right solution, with the spare and the goal exchanged.
    SpareAsGoal,
    /// A right solution, from another peg than the start.
    WrongStart,
    /// A right solution for one disk more.
    DiskTooMany,
    TotalOneTooMany,
    TotalNotWhole,
    TotalBigInt,
    TotalOverflowed,
    TotalRounded,
}

/// What tells one reading from the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "as", rename_all = "camelCase")]
pub enum Description {
    /// Lines like this one are moves.
    Counted {
        quote: Quote,
    },
    Skipped {
        quote: Quote,
    },
    /// Lines like this one are the only moves.
    Only {
        quote: Quote,
    },
    Total {
        quote: Quote,
    },
    NoTotal {
        quote: Quote,
    },
    /// The disk leaves the peg that is named first.
    Forwards,
    Backwards,
    AsItStands,
    Several {
        count: usize,
    },
}

impl Description {
    pub fn quote(&self) -> Option<&Quote> {
        match self {
            Self::Counted { quote }
            | Self::Skipped { quote }
            | Self::Only { quote }
            | Self::Total { quote }
            | Self::NoTotal { quote } => Some(quote),
            _ => None,
        }
    }
}

/// A reading that the user may choose. It has no verdict, lest it be chosen for that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Candidate {
    /// For [`Options::reading`](super::Options::reading).
    pub id: usize,
    pub description: Description,
    pub moves: usize,
    /// The pegs of the first few.
    pub preview: Vec<[String; 2]>,
}

/// One of several solutions in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Summary {
    pub verdict: Verdict,
    pub disks: u8,
    pub moves: usize,
}

/// How the number of disks is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum SizeSource {
    #[default]
    Given,
    /// The text says it or shows it.
    Stated,
    /// From the moves alone, which may be right for another size than the one meant.
    Inferred,
}

/// One choice that was made in reading, made the other way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "choice", rename_all = "camelCase")]
pub enum Choice {
    Disks {
        disks: u8,
    },
    From {
        from: Peg,
    },
    To {
        to: Peg,
    },
    Pegs {
        pegs: u8,
    },
    /// A number taken for the typed input is the total.
    Total {
        line: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Alternative {
    pub reading: Choice,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(rename = "Findings"))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub verdict: Verdict,
    pub disks: u8,
    pub size: SizeSource,
    pub from: Peg,
    pub to: Peg,
    /// The pegs as the program calls them; none if it printed no move.
    pub names: Vec<String>,
    /// How many were read.
    pub moves: usize,
    /// The length of the shortest known solution.
    pub shortest: u128,
    pub illegal: Option<IllegalMove>,
    pub detour: Option<Detour>,
    /// The way on from the last legal move.
    pub advice: Option<Advice>,
    /// The peg that the whole tower ends on, if it does.
    pub ended_on: Option<Peg>,
    /// The total as it was printed.
    pub total: Option<Quote>,
    pub unreadable: Option<Unreadable>,
    /// The readings to choose from, where it is unreadable for want of that choice.
    pub readings: Vec<Candidate>,
    pub crash: Option<Crash>,
    pub cause: Option<Cause>,
    /// Every solution of the text, and the one that this report is about.
    pub solutions: Vec<Summary>,
    pub solution: usize,
    /// Some of the lines that were not taken as moves, and how many there are.
    pub skipped: Vec<Quote>,
    pub skipped_count: usize,
    /// Other fair readings that give another verdict.
    pub alternatives: Vec<Alternative>,
}
