//! An order-sensitive checksum of packed moves, cheap beside even the fastest way to make them.

use crate::Solution;
use crate::recursion::Statement;

/// Fletcher's two running sums, modulo 2^32, of the moves taken in pairs as little-endian words.
/// A last odd move is a word by itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Checksum {
    sum: u32,
    sum_of_sums: u32,
}

impl Checksum {
    /// Only the last slice added may have an odd length.
    pub fn add(&mut self, moves: &[u16]) {
        let (pairs, odd) = moves.as_chunks::<2>();
        for &[first, second] in pairs {
            self.add_word(u32::from(second) << 16 | u32::from(first));
        }
        if let [last] = *odd {
            self.add_word(last.into());
        }
    }

    pub fn value(self) -> u32 {
        self.sum ^ self.sum_of_sums
    }

    #[inline]
    fn add_word(&mut self, word: u32) {
        self.sum = self.sum.wrapping_add(word);
        self.sum_of_sums = self.sum_of_sums.wrapping_add(self.sum);
    }
}

/// The checksum of a run of words, with what it takes to join two runs.
#[derive(Clone, Copy, Default)]
struct Lane {
    words: u32,
    checksum: Checksum,
}

impl Lane {
    fn of(word: u32) -> Self {
        Self { words: 1, checksum: Checksum { sum: word, sum_of_sums: word } }
    }

    fn then(self, next: Self) -> Self {
        let (a, b) = (self.checksum, next.checksum);
        let carried = a.sum.wrapping_mul(next.words);
        let checksum = Checksum {
            sum: a.sum.wrapping_add(b.sum),
            sum_of_sums: a.sum_of_sums.wrapping_add(carried).wrapping_add(b.sum_of_sums),
        };
        Self { words: self.words.wrapping_add(next.words), checksum }
    }
}

/// The sums are linear, so the low and the high halves of the words can be summed apart, and each
/// call's sums follow from its callees'.
pub(crate) fn of_solution(solution: &Solution) -> u32 {
    let program = &solution.program;
    let mut halves: Vec<[Lane; 2]> = vec![];
    for id in 0..=program.main() {
        let [mut low, mut high] = [Lane::default(); 2];
        for &statement in &program[id].statements {
            let mut next = match statement {
                Statement::Move(made) => [Lane::of(made.pack().into()), Lane::default()],
                Statement::Call(callee) => halves[callee],
            };
            if low.words != high.words {
                next.reverse();
            }
            [low, high] = [low.then(next[0]), high.then(next[1])];
        }
        halves.push([low, high]);
    }
    let [low, mut high] = halves[program.main()];
    if low.words != high.words {
        high = high.then(Lane::of(0));
    }
    let (low, high) = (low.checksum, high.checksum);
    let sum = low.sum.wrapping_add(high.sum << 16);
    Checksum { sum, sum_of_sums: low.sum_of_sums.wrapping_add(high.sum_of_sums << 16) }.value()
}
