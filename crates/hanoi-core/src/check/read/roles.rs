//! Which fields of a shape are the pegs and which the disk. The evidence is how the columns vary
//! and what words stand beside them, never whether the moves would then be legal.

use super::fields::Field;
use super::shape::Shape;
use super::words::{self, BACKWARD, DISK, FROM, ONWARD};
use crate::MAX_DISKS;

/// What the first peg may be as a number. C prints a `char` as its code if asked for an `int`.
pub const FIRST_PEGS: [u32; 4] = [0, 1, 'A' as u32, 'a' as u32];

pub type Rows<'a> = [&'a [Field]];

#[derive(Clone, Copy, Debug)]
pub struct Roles {
    /// `None` where a move says only which disk goes where.
    pub from: Option<usize>,
    pub to: usize,
    pub disk: Option<usize>,
    /// Whether a word beside the disk's column, or its pattern, leaves no doubt of what it is.
    pub disk_is_sure: bool,
    /// From 0 to 1: how well the pegs' columns behave as pegs.
    pub quality: f32,
    /// How many columns have a meaning.
    pub explained: usize,
    /// Whether an arrow or a word such as "to" joins the pegs.
    pub joined: bool,
}

struct Columns<'a> {
    shape: &'a Shape,
    rows: &'a Rows<'a>,
    pegs: u8,
}

pub fn roles(shape: &Shape, rows: &Rows, pegs: u8) -> Option<Roles> {
    let columns = Columns { shape, rows, pegs };
    let open: Vec<_> = (0..shape.size()).filter(|&column| !columns.counts(column)).collect();
    let mut best: Option<(f32, Roles)> = None;
    for (&first, &second) in open.iter().flat_map(|a| open.iter().map(move |b| (a, b))) {
        let others = open.iter().copied().filter(|&other| other != first && other != second);
        let pair = (first < second).then(|| columns.as_pegs(first, second, others)).flatten();
        let aimed = (first != second).then(|| columns.as_disk_and_peg(first, second)).flatten();
        for (score, mut roles) in pair.into_iter().chain(aimed) {
            roles.explained += shape.size() - open.len();
            // On a tie the later columns win, since step and disk numbers tend to come first.
            best = best.filter(|best| best.0 > score).or(Some((score, roles)));
        }
    }
    best.map(|(_, roles)| roles).filter(|roles| roles.quality >= 0.5)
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

fn bonus(earned: bool, points: f32) -> f32 {
    if earned { points } else { 0.0 }
}

impl Columns<'_> {
    fn as_pegs(
        &self,
        first: usize,
        second: usize,
        others: impl Iterator<Item = usize>,
    ) -> Option<(f32, Roles)> {
        let gaps = &self.shape.gaps;
        (self.is_number(first) == self.is_number(second)).then_some(())?;
        // `{a}` is a template that was printed unfilled.
        (!gaps[first].ends_with('{') || !gaps[first + 1].starts_with('}')).then_some(())?;
        let distinct = self.share(|_, row| row[first].value != row[second].value);
        let quality = self.fit_as_pegs(&[first, second]) * (1.0 + distinct) / 2.0;
        let [before, between] = [first, second].map(|column| self.before(column));
        let onward = words::holds(&between, ONWARD);
        let backward = words::holds(&between, BACKWARD) && !words::holds(&before, FROM);
        let afterwards = words::holds(&gaps[second + 1], "에서|から") && !onward;
        let reversed =
            (backward && (!onward || words::ends(&before, "to|peg|rod|tower"))) || afterwards;

        let disks = others.filter_map(|column| Some((self.fit_as_disk(column)?, column)));
        let disk = disks.max_by(|a, b| a.0.total_cmp(&b.0));
        let case = |column: usize| self.shape.fields[column].value < u32::from(b'a');
        let peg_score = |column| {
            bonus(!self.is_number(column) && !self.is_constant(column), 1.5)
                - bonus(self.is_named_disk(column), 0.4)
                - bonus(self.is_constant(column), 0.5)
        };
        let score = 8.0 * quality
            + disk.map_or(0.0, |disk| disk.0)
            + peg_score(first)
            + peg_score(second)
            + bonus(onward || reversed, 0.5)
            + bonus(words::holds(&before, FROM), 0.5)
            + bonus(second == first + 1, 0.1)
            + bonus(case(first) == case(second), 0.3);
        let (from, to) = if reversed { (second, first) } else { (first, second) };
        let disk = disk.map(|disk| disk.1);
        let disk_is_sure =
            disk.is_some_and(|disk| self.is_named_disk(disk) || self.alternation(disk) > 0.8);
        let (explained, joined) = (2 + usize::from(disk_is_sure), onward || reversed);
        Some((
            score,
            Roles { from: Some(from), to, disk, disk_is_sure, quality, explained, joined },
        ))
    }

    /// As in "Move disk 2 to B".
    fn as_disk_and_peg(&self, disk: usize, to: usize) -> Option<(f32, Roles)> {
        let gaps = &self.shape.gaps;
        let aimed = words::holds(&gaps[to], ONWARD) || words::holds(&gaps[to + 1], "로|へ|に");
        let named = self.is_named_disk(disk);
        (aimed && self.is_number(disk) && (named || !self.is_number(to))).then_some(())?;
        (!self.is_constant(to)).then_some(())?;
        let quality = self.fit_as_pegs(&[to]);
        let score = 8.0 * quality - 2.0 + 2.0 * self.alternation(disk);
        let (from, disk) = (None, Some(disk));
        Some((
            score,
            Roles { from, to, disk, disk_is_sure: true, quality, explained: 2, joined: true },
        ))
    }

    fn fit_as_pegs(&self, columns: &[usize]) -> f32 {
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

    fn fit_as_disk(&self, column: usize) -> Option<f32> {
        let small = self.share(|_, row| row[column].value <= MAX_DISKS.into()) > 0.8;
        let named = self.is_named_disk(column);
        let varies = self.values(column).any(|value| value != self.rows[0][column].value);
        (self.is_number(column) && small && (named || varies))
            .then(|| 1.5 * self.alternation(column) + bonus(named, 1.0))
    }

    /// The smallest disk makes every other move.
    fn alternation(&self, column: usize) -> f32 {
        let first = self.rows[0][column].value;
        self.share(|index, row| (row[column].value == first) == (index % 2 == 0))
    }

    /// Step numbers only rise, or only fall.
    fn counts(&self, column: usize) -> bool {
        let steps = || self.values(column).zip(self.values(column).skip(1));
        let most =
            steps().filter(|(a, b)| a < b).count().max(steps().filter(|(a, b)| a > b).count());
        self.is_number(column) && self.rows.len() >= 3 && 10 * most >= 9 * (self.rows.len() - 1)
    }

    /// The text before a column, reaching over a fixed letter such as the T of T1.
    fn before(&self, column: usize) -> String {
        let gaps = &self.shape.gaps;
        let is_prefixed = column > 0 && gaps[column].is_empty() && !self.is_number(column - 1);
        gaps[column - usize::from(is_prefixed && self.is_number(column))].clone()
    }

    fn is_constant(&self, column: usize) -> bool {
        self.rows.len() >= 3 && self.values(column).all(|value| value == self.rows[0][column].value)
    }

    fn is_named_disk(&self, column: usize) -> bool {
        let after = self.shape.gaps[column + 1].trim_start_matches(['번', '째', '号', '番', ' ']);
        let suffixed = !after.starts_with(|c: char| c.is_ascii()) && words::starts(after, DISK);
        self.is_number(column) && (words::ends(&self.shape.gaps[column], DISK) || suffixed)
    }

    fn is_number(&self, column: usize) -> bool {
        self.shape.fields[column].is_number
    }

    fn values(&self, column: usize) -> impl Iterator<Item = u32> {
        self.rows.iter().map(move |row| row[column].value)
    }

    fn share(&self, test: impl Fn(usize, &[Field]) -> bool) -> f32 {
        let passing = self.rows.iter().enumerate().filter(|(index, row)| test(*index, row));
        passing.count() as f32 / self.rows.len() as f32
    }
}
