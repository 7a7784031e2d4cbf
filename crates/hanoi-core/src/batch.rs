//! Moves in bulk. Small calls recur all through a solution, so each is written out once as a
//! block and copied from then on; only the single moves between blocks are made one by one.

use crate::program::{BodyId, Program};
use crate::recursion::Statement;
use crate::{Error, Move, Solution};
use std::cell::OnceCell;
use std::ops::Range;

/// Calls of at most this many moves become blocks. Larger ones would crowd the processor's cache,
/// and smaller ones take more copies.
const BLOCK_MOVES: u128 = 1 << 16;

/// A stretch of a solution's moves.
pub(crate) enum Piece {
    Move(Move),
    /// Some or all of the moves of a small call.
    Block(BodyId, Range<usize>),
}

/// A large body's moves in 8 to 16 equal parts, so that a descent takes some four levels at once.
#[derive(Clone, Debug)]
struct Shortcuts {
    /// A part has 2^shift moves.
    shift: u32,
    /// For each part, the innermost call that holds it, and the moves made before that call.
    calls: Box<[(BodyId, u128)]>,
}

impl Shortcuts {
    fn new(program: &Program, id: BodyId) -> Self {
        let shift = program[id].moves.ilog2() - 3;
        let mut calls = vec![];
        for part in 0..=(program[id].moves - 1) >> shift {
            // Without its last move, which in a classic tower is the one between two calls.
            calls.push(program.call_holding(id, part << shift..((part + 1) << shift) - 1));
        }
        Self { shift, calls: calls.into() }
    }
}

/// Packed moves from any position, in memory that does not grow with the solution's length.
#[derive(Debug)]
pub struct Batches {
    solution: Solution,
    blocks: Box<[OnceCell<Vec<u16>>]>,
    shortcuts: Box<[OnceCell<Shortcuts>]>,
}

impl Batches {
    pub fn new(solution: Solution) -> Self {
        let bodies = solution.program.main() + 1;
        Self {
            solution,
            blocks: vec![OnceCell::new(); bodies].into(),
            shortcuts: vec![OnceCell::new(); bodies].into(),
        }
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    /// Writes the moves after position `start` until the buffer or the solution ends, and returns
    /// how many.
    ///
    /// ```
    /// # use hanoi_core::{Batches, Puzzle, Solution};
    /// let batches = Batches::new(Solution::new(Puzzle::new(2, 0, 2)?));
    /// let mut buffer = [0; 4];
    /// assert_eq!(batches.fill(1, &mut buffer)?, 2);
    /// assert_eq!(buffer, [0x0202, 0x0112, 0, 0]);
    /// # Ok::<(), hanoi_core::Error>(())
    /// ```
    pub fn fill(&self, start: u128, buffer: &mut [u16]) -> Result<usize, Error> {
        self.for_each_run(start, buffer.len(), |offset, run| {
            buffer[offset..offset + run.len()].copy_from_slice(run);
        })
    }

    /// [`fill`](Self::fill) for a buffer that is not ours: `copy` gets each run and its offset.
    pub fn for_each_run(
        &self,
        start: u128,
        most: usize,
        mut copy: impl FnMut(usize, &[u16]),
    ) -> Result<usize, Error> {
        let length = self.solution.length();
        Error::check("position", 0, length, start)?;
        let mut filled = 0;
        self.for_each_piece(start..length.min(start + most as u128), &mut |piece| {
            let run = match piece {
                Piece::Move(made) => &[made.pack()],
                Piece::Block(id, part) => &self.block(id)[part],
            };
            copy(filled, run);
            filled += run.len();
        });
        Ok(filled)
    }

    /// Every move, in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        const BATCH: usize = 4096;
        let starts = std::iter::successors(Some(0), |start| Some(start + BATCH as u128));
        let batches = starts.map_while(|start| {
            let mut batch = vec![0; BATCH];
            let filled = self.fill(start, &mut batch).ok()?;
            Some(batch.into_iter().take(filled).map(Move::unpack))
        });
        batches.flatten()
    }

    /// `wanted` runs from one position to another.
    pub(crate) fn for_each_piece(&self, wanted: Range<u128>, take: &mut dyn FnMut(Piece)) {
        if !wanted.is_empty() {
            self.split(self.solution.program.main(), wanted, take);
        }
    }

    fn block(&self, id: BodyId) -> &[u16] {
        self.blocks[id].get_or_init(|| {
            let body = &self.solution.program[id];
            let mut block = Vec::with_capacity(body.moves as usize);
            for &statement in &body.statements {
                match statement {
                    Statement::Move(made) => block.push(made.pack()),
                    Statement::Call(callee) => block.extend_from_slice(self.block(callee)),
                }
            }
            block
        })
    }

    /// `wanted` counts from the call's own first move.
    fn split(&self, mut id: BodyId, wanted: Range<u128>, take: &mut dyn FnMut(Piece)) {
        let program = &self.solution.program;
        let Range { mut start, mut end } = wanted;
        // Most of the way down, one call holds all that is wanted.
        loop {
            if program[id].moves <= BLOCK_MOVES {
                return take(Piece::Block(id, start as usize..end as usize));
            }
            let Shortcuts { shift, calls } =
                self.shortcuts[id].get_or_init(|| Shortcuts::new(program, id));
            let (callee, before) = calls[(start >> shift) as usize];
            if callee == id || end - before > program[callee].moves {
                break;
            }
            (id, start, end) = (callee, start - before, end - before);
        }
        for &statement in &program[id].statements {
            let moves = program.moves_of(statement);
            let is_last = end <= moves;
            if start < moves {
                let part = start..if is_last { end } else { moves };
                match statement {
                    Statement::Move(made) => take(Piece::Move(made)),
                    Statement::Call(callee) => self.split(callee, part, take),
                }
                start = moves;
            }
            if is_last {
                return;
            }
            (start, end) = (start - moves, end - moves);
        }
    }
}
