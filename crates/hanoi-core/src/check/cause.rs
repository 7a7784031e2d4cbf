//! The mistakes that students make. One is named only if a program with that mistake prints
//! exactly the list that was given.

use crate::{Move, Peg};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    From,
    Via,
    To,
}

use Role::{From, To, Via};

/// The caller's pegs that a call is given as its own from, via and to.
pub type Arguments = [Role; 3];

const UNCHANGED: Arguments = [From, Via, To];
const FIRST: Arguments = [From, To, Via];
const SECOND: Arguments = [Via, From, To];
const ORDERS: [Arguments; 6] =
    [UNCHANGED, FIRST, SECOND, [Via, To, From], [To, From, Via], [To, Via, From]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
    MoveFirst,
    MoveLast,
    LargestLeftOut,
    /// Only the base case prints.
    MiddleLeftOut,
    /// The base case returns without printing.
    SmallestLeftOut,
    FirstCallLeftOut,
    SecondCallLeftOut,
    /// A right solution, with the spare and the goal exchanged.
    SpareAsGoal,
    TotalOneTooMany,
    TotalNotWhole,
    TotalOverflowed,
    TotalRounded,
}

/// The simplest first.
fn suspects() -> impl Iterator<Item = Cause> {
    use Cause::*;
    let wrong = |right| ORDERS.into_iter().filter(move |&order| order != right).map(Some);
    let both = wrong(FIRST).flat_map(move |first| wrong(SECOND).map(move |second| (first, second)));
    let arguments = wrong(FIRST).map(|first| (first, None));
    let arguments = arguments.chain(wrong(SECOND).map(|second| (None, second))).chain(both);
    let printed = ORDERS.into_iter().filter(|&order| order != UNCHANGED);
    let missing =
        [MiddleLeftOut, LargestLeftOut, SmallestLeftOut, FirstCallLeftOut, SecondCallLeftOut];
    [NeverRotated, FixedSpare, MoveFirst, MoveLast, Printed { from: To, to: From }]
        .into_iter()
        .chain(missing)
        .chain(arguments.map(|(first, second)| Arguments { first, second }))
        .chain(printed.map(|[from, _, to]| Printed { from, to }))
}

/// The mistake in the classic recursion that prints these moves, tried for each goal in turn.
pub fn in_recursion(moves: &[u16], disks: u8, from: Peg, goals: &[Peg]) -> Option<Cause> {
    let goals = goals.iter().filter(|&&to| to != from && disks >= 2 && moves.len() >= 2);
    goals.flat_map(|&to| suspects().map(move |cause| (cause, to))).find_map(|(cause, to)| {
        let via = 3 - from - to;
        let mut program = Program { cause, disks, spare: via, expected: moves.iter() };
        (program.call(disks, [from, via, to]) && program.expected.len() == 0).then_some(cause)
    })
}

struct Program<'a> {
    cause: Cause,
    disks: u8,
    spare: Peg,
    expected: std::slice::Iter<'a, u16>,
}

impl Program<'_> {
    /// Whether the call prints what comes next.
    fn call(&mut self, n: u8, mut pegs: [Peg; 3]) -> bool {
        use Cause::*;
        if self.cause == FixedSpare {
            pegs[Via as usize] = self.spare;
        }
        let (first, second) = match self.cause {
            Arguments { first, second } => (first.unwrap_or(FIRST), second.unwrap_or(SECOND)),
            NeverRotated => (UNCHANGED, UNCHANGED),
            _ => (FIRST, SECOND),
        };
        let [first, second] = [first, second].map(|roles| Some(roles.map(|r| pegs[r as usize])));
        // `None` is the move.
        let steps: &[_] = match self.cause {
            SmallestLeftOut if n == 1 => &[],
            _ if n == 1 => &[None],
            MoveFirst => &[None, first, second],
            MoveLast => &[first, second, None],
            MiddleLeftOut => &[first, second],
            LargestLeftOut if n == self.disks => &[first, second],
            FirstCallLeftOut => &[None, second],
            SecondCallLeftOut => &[first, None],
            _ => &[first, None, second],
        };
        let (from, to) =
            if let Printed { from, to } = self.cause { (from, to) } else { (From, To) };
        steps.iter().all(|step| match *step {
            Some(pegs) => self.call(n - 1, pegs),
            None => self.expected.next().is_some_and(|&packed| {
                let made = Move::unpack(packed);
                (made.from, made.to) == (pegs[from as usize], pegs[to as usize])
            }),
        })
    }
}

/// Why a total was printed as `text` when it should be `right`.
pub fn in_total(text: &str, right: u128) -> Option<Cause> {
    const EXACT_IN_A_DOUBLE: u128 = 1 << 53;
    let Ok(printed) = text.replace(',', "").parse::<i128>() else {
        // The digits that it shows must be the right ones, give or take the rounding of the last.
        let digits: String = text.chars().take_while(|&c| c != 'e').filter(|&c| c != '.').collect();
        let known = digits.len().saturating_sub(1).min(4).min(right.to_string().len());
        let fits = right.to_string().starts_with(digits.get(..known)?);
        return fits.then_some(Cause::TotalNotWhole);
    };
    let overflowed = [31, 32, 63, 64].iter().any(|&bits| {
        let limit = 1_i128 << bits;
        right >= limit as u128 && [-1, 0, limit - 1, limit - 2, -limit].contains(&printed)
    });
    match printed as u128 {
        _ if overflowed => Some(Cause::TotalOverflowed),
        near if right > EXACT_IN_A_DOUBLE && near.abs_diff(right) < right >> 48 => {
            Some(Cause::TotalRounded)
        }
        more if more == right + 1 => Some(Cause::TotalOneTooMany),
        _ => None,
    }
}
