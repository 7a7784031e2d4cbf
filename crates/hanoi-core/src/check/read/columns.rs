//! How the fields of one shape vary from line to line.

use super::fields::Field;
use super::shape::Shape;

/// What the first peg may be as a number. C prints a `char` as its code if asked for an `int`.
pub const FIRST_PEGS: [u32; 4] = [0, 1, 'A' as u32, 'a' as u32];
/// Fewer rows than two disks make show no pattern.
pub const FEWEST_ROWS: usize = 3;

pub struct Columns<'a> {
    pub shape: &'a Shape,
    pub rows: &'a [&'a [Field]],
    pub pegs: u8,
}

impl Columns<'_> {
    /// The share of these columns' values that the pegs could account for.
    pub fn fit_as_pegs(&self, columns: &[usize]) -> f32 {
        let values = || columns.iter().flat_map(|&column| self.values(column));
        let fitting = if self.is_number(columns[0]) {
            let from =
                |first| values().filter(|v| v.wrapping_sub(first) < self.pegs.into()).count();
            FIRST_PEGS.map(from).into_iter().max().unwrap_or(0)
        } else {
            commonest(values()).iter().take(self.pegs.into()).map(|seen| seen.1).sum()
        };
        fitting as f32 / values().count() as f32
    }

    /// How well a column keeps the pattern of disks: the smallest makes every other move. A move
    /// that is missing, or a new solution, spoils only the place where it happens.
    pub fn alternation(&self, column: usize) -> f32 {
        let smallest = self.rows[0][column].value;
        let changes = self.steps(column).filter(|&(a, b)| (a == smallest) != (b == smallest));
        (1 + changes.count()) as f32 / self.rows.len() as f32
    }

    /// Whether a column is the disks' pattern, but for a slip in five.
    pub fn alternates(&self, column: usize) -> bool {
        self.is_number(column) && self.alternation(column) >= 0.8
    }

    /// Step numbers nearly always rise, or fall, or else count by one and start again.
    pub fn counts(&self, column: usize) -> bool {
        let first = self.rows[0][column].value;
        let steps = |test: &dyn Fn(u32, u32) -> bool| {
            self.steps(column).filter(|&(a, b)| test(a, b)).count()
        };
        let all = self.rows.len() - 1;
        let one_way = steps(&|a, b| a < b).max(steps(&|a, b| a > b));
        let by_one = steps(&|a, b| b == a.wrapping_add(1));
        // So do the pegs of a disk that goes round, in a line with nothing else.
        let restarts = steps(&|a, b| b == first || b == a.wrapping_add(1)) == all
            && (self.shape.size() > 2 || self.fit_as_pegs(&[column]) < 1.0);
        // In three moves, a peg's column can run 1, 2, 3 by chance.
        let is_route = self.shape.size() == 2
            && self.is_number(1 - column)
            && self.fit_as_pegs(&[0, 1]) == 1.0;
        self.is_number(column)
            && self.rows.len() >= FEWEST_ROWS
            && !is_route
            && (10 * one_way >= 9 * all || (restarts && 3 * by_one >= 2 * all))
    }

    /// The sizes or depths of calls change by one on the way in, or on the way out.
    pub fn follows_calls(&self, column: usize) -> bool {
        let ends = [self.steps(column).next(), self.steps(column).last()];
        let most = self.values(column).max().unwrap_or(0);
        let is_edge = |(a, b): (u32, u32), outer: u32| a.abs_diff(b) == 1 && outer == most;
        let [Some(first), Some(last)] = ends else { return false };
        let deepens = first.0 <= 1 && first.1 == first.0 + 1 && last.1 == most;
        self.is_number(column)
            && self.rows.len() >= FEWEST_ROWS
            && !(self.alternates(column) || self.counts(column))
            && (is_edge(first, first.0) || is_edge(last, last.1) || deepens)
    }

    /// Whether another column always holds the peg that these two leave out, as a call's does.
    pub fn has_spare(&self, from: usize, to: usize) -> bool {
        // A disk's number is often the spare's by chance.
        let enough = if self.is_number(to) { FEWEST_ROWS } else { 1 };
        let is_spare = |spare: usize| {
            let apart =
                |row: &[Field]| [from, to].iter().all(|&c| row[c].value != row[spare].value);
            let is_word = !self.is_number(spare)
                && self.rows.iter().all(|row| row[spare].value == u32::from(b'a'));
            self.is_number(spare) == self.is_number(to)
                && !is_word
                && self.share(apart) > 0.9
                && self.fit_as_pegs(&[from, to, spare]) > 0.95
        };
        self.rows.len() >= enough && (0..self.shape.size()).any(is_spare)
    }

    pub fn varies(&self, column: usize) -> bool {
        self.steps(column).any(|(a, b)| a != b)
    }

    pub fn is_constant(&self, column: usize) -> bool {
        self.rows.len() >= FEWEST_ROWS && !self.varies(column)
    }

    pub fn is_number(&self, column: usize) -> bool {
        self.shape.fields[column].is_number
    }

    pub fn values(&self, column: usize) -> impl Iterator<Item = u32> {
        self.rows.iter().map(move |row| row[column].value)
    }

    pub fn share(&self, test: impl Fn(&[Field]) -> bool) -> f32 {
        self.rows.iter().filter(|row| test(row)).count() as f32 / self.rows.len() as f32
    }

    fn steps(&self, column: usize) -> impl Iterator<Item = (u32, u32)> {
        self.values(column).zip(self.values(column).skip(1))
    }
}

/// The different values of some columns, commonest first.
pub fn commonest(values: impl Iterator<Item = u32>) -> Vec<(u32, usize)> {
    let mut counts: Vec<(u32, usize)> = vec![];
    for value in values {
        let mut at = counts.iter().position(|seen| seen.0 == value).unwrap_or_else(|| {
            counts.push((value, 0));
            counts.len() - 1
        });
        counts[at].1 += 1;
        while at > 0 && counts[at - 1].1 < counts[at].1 {
            counts.swap(at - 1, at);
            at -= 1;
        }
    }
    counts
}
