//! SplitMix64, and the numbers at which arithmetic and printing go wrong.

pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, end: usize) -> usize {
        (self.bits() % end as u64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    /// One of some words that have spaces between them.
    pub fn word(&mut self, words: &'static str) -> &'static str {
        self.pick(&words.split(' ').collect::<Vec<_>>())
    }

    /// Small, or beside the edge of a type, or of any length. Never the least, which has no literal in C.
    pub fn integer(&mut self) -> i64 {
        let size = match self.below(3) {
            0 => self.below(12) as i64,
            1 => {
                (1i64 << self.pick(&[7, 8, 15, 16, 24, 31, 32, 53, 62])) + self.below(3) as i64 - 1
            }
            _ => (self.bits() >> (1 + self.below(63))) as i64,
        };
        if self.one_in(3) { -size } else { size }
    }

    /// Ties in rounding, runs of nines, powers of two and of ten. Its size is within `10^±digits`.
    pub fn real(&mut self, digits: usize) -> f64 {
        let scale = 10f64.powi(self.below(2 * digits + 1) as i32 - digits as i32);
        let size = match self.below(6) {
            0 => self.below(200) as f64 / 8.0,
            1 => self.below(100_000) as f64 / 1000.0,
            2 => 2f64.powi(self.below(6 * digits) as i32 - 3 * digits as i32),
            3 => scale,
            4 => scale * (1.0 - 0.5 * 0.1f64.powi(self.below(9) as i32)),
            _ => scale * (self.bits() as f64 / u64::MAX as f64),
        };
        if self.one_in(4) { -size } else { size }
    }
}
