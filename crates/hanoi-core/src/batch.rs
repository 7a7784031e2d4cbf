//! Moves in bulk. Small calls recur all through a solution, so each is written out once as a
//! block and copied from then on; only the single moves between blocks are made one by one.

use crate::program::{Body, BodyId};
use crate::recursion::Statement;
use crate::{Error, Move, Solution};
use std::cell::OnceCell;
use std::ops::Range;

/// Calls of at most this many moves become blocks.
const BLOCK_MOVES: u128 = 1 << 15;

/// A stretch of a solution's moves.
pub(crate) enum Piece {
    Move(Move),
    /// Some or all of the moves of a small call.
    Block(BodyId, Range<usize>),
}

/// Packed moves from any position, in memory that does not grow with the solution's length.
#[derive(Debug)]
pub struct Batches {
    solution: Solution,
    blocks: Vec<OnceCell<Vec<u16>>>,
}

impl Batches {
    pub fn new(solution: Solution) -> Self {
        let blocks = vec![OnceCell::new(); solution.program.main() + 1];
        Self { solution, blocks }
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
    fn split(&self, mut id: BodyId, mut wanted: Range<u128>, take: &mut dyn FnMut(Piece)) {
        let program = &self.solution.program;
        'descent: while program[id].moves > BLOCK_MOVES {
            let Body { statements, ends, .. } = &program[id];
            // Counted rather than searched for: which call holds the start is a branch that no
            // processor can predict.
            let mut first = 0;
            for &end in ends {
                first += usize::from(end <= wanted.start);
            }
            for index in first..statements.len() {
                let after = ends[index];
                let before = if index == 0 { 0 } else { ends[index - 1] };
                let end = if wanted.end < after { wanted.end } else { after };
                let part = wanted.start.saturating_sub(before)..end - before;
                match statements[index] {
                    Statement::Move(made) => take(Piece::Move(made)),
                    // Most levels hold the whole range in one call, and need no recursion.
                    Statement::Call(callee) if wanted.end <= after => {
                        (id, wanted) = (callee, part);
                        continue 'descent;
                    }
                    Statement::Call(_) if part.is_empty() => {}
                    Statement::Call(callee) => self.split(callee, part, take),
                }
                if wanted.end <= after {
                    return;
                }
            }
        }
        take(Piece::Block(id, wanted.start as usize..wanted.end as usize));
    }
}
