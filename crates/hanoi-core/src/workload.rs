//! Ways to make every move of a tower from peg 0 to peg 2, for timing them against each other.
//!
//! Each writes packed moves into the same reused buffer, which is folded into a checksum whenever
//! it is full. The caller compares that with [`Workload::expected`], so no work can be skipped.

use crate::checksum::{self, Checksum};
use crate::{Batches, Error, Move, Peg, Puzzle, Solution};

/// Small enough to stay in the processor's cache, and even, so that no pair of moves is split.
const BUFFER_MOVES: usize = 1 << 13;

/// The largest tower whose moves a `u64` counts. No one will wait for it.
pub const MAX_DISKS: u8 = 63;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "tsify", wasm_bindgen::prelude::wasm_bindgen(js_name = WasmMethod))]
pub enum Method {
    /// The textbook's recursion.
    Recursion,
    /// A loop that computes move k from the bits of k.
    Bits,
    /// [`Batches::fill`].
    Blocks,
}

/// Everything that a run needs, made before the clock starts.
pub struct Workload {
    disks: u8,
    batches: Batches,
    buffer: Box<[u16; BUFFER_MOVES]>,
    filled: usize,
    checksum: Checksum,
}

impl Workload {
    pub fn new(disks: u8) -> Result<Self, Error> {
        Error::check("disks", 1, MAX_DISKS.into(), disks.into())?;
        let batches = Batches::new(Solution::new(Puzzle::new(disks, 0, 2)?));
        let buffer = Box::new([0; BUFFER_MOVES]);
        Ok(Self { disks, batches, buffer, filled: 0, checksum: Checksum::default() })
    }

    /// The checksum that every method must return, worked out without making the moves.
    pub fn expected(&self) -> u32 {
        checksum::of_solution(self.batches.solution())
    }

    /// Solves the tower once, and returns the checksum of its moves.
    pub fn run(&mut self, method: Method) -> u32 {
        self.checksum = Checksum::default();
        // Hidden from the optimiser, which could otherwise keep one run's result for the next.
        let disks = std::hint::black_box(self.disks);
        match method {
            Method::Recursion => self.recurse(disks, 0, 1, 2),
            Method::Bits => self.count_in_binary(disks),
            Method::Blocks => self.copy_blocks(),
        }
        self.flush();
        self.checksum.value()
    }

    fn recurse(&mut self, disks: u8, from: Peg, via: Peg, to: Peg) {
        if disks == 0 {
            return;
        }
        self.recurse(disks - 1, from, to, via);
        self.push(Move { disk: disks, from, to });
        self.recurse(disks - 1, via, from, to);
    }

    fn count_in_binary(&mut self, disks: u8) {
        // The formula ends on peg 2 for an odd tower and on peg 1 for an even one.
        let names = if disks % 2 == 1 { [0, 1, 2] } else { [0, 2, 1] };
        for k in 1..1_u64 << disks {
            let from = names[((k & (k - 1)) % 3) as usize];
            let to = names[(((k | (k - 1)) + 1) % 3) as usize];
            self.push(Move { disk: k.trailing_zeros() as u8 + 1, from, to });
        }
    }

    fn copy_blocks(&mut self) {
        let mut start = 0;
        while let Ok(filled @ 1..) = self.batches.fill(start, &mut self.buffer[..]) {
            self.checksum.add(&self.buffer[..filled]);
            start += filled as u128;
        }
    }

    #[inline]
    fn push(&mut self, made: Move) {
        self.buffer[self.filled] = made.pack();
        self.filled += 1;
        if self.filled == BUFFER_MOVES {
            self.flush();
        }
    }

    fn flush(&mut self) {
        self.checksum.add(&self.buffer[..self.filled]);
        self.filled = 0;
    }
}
