//! The recursion itself, one level deep. Nothing else in a solution knows how to solve a tower.

use crate::{BaseCase, Move, Peg, Puzzle};

/// "Move disks 1 to `disks` from `from` to `to`, using `via`."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
    pub via: Peg,
}

/// One statement of a call's body.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Statement<Callee> {
    Move(Move),
    Call(Callee),
}

/// The body of the main program.
pub(crate) fn main(puzzle: Puzzle) -> Vec<Statement<Call>> {
    let Puzzle { disks, from, to, base } = puzzle;
    // A recursion that stops at one disk never stops when given none.
    if from == to || (disks == 0 && base == BaseCase::OneDisk) {
        return vec![];
    }
    vec![Statement::Call(Call { disks, from, to, via: 3 - from - to })]
}

pub(crate) fn expand(call: Call, base: BaseCase) -> Vec<Statement<Call>> {
    let Call { disks, from, to, via } = call;
    let largest = Statement::Move(Move { disk: disks, from, to });
    let smaller = |from, to, via| Statement::Call(Call { disks: disks - 1, from, to, via });
    match (disks, base) {
        (0, _) => vec![],
        (1, BaseCase::OneDisk) => vec![largest],
        _ => vec![smaller(from, via, to), largest, smaller(via, to, from)],
    }
}
