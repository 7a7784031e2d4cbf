//! The one output that a set task accepts. Unlike the checker, this guesses nothing, so a mark that
//! it gives stays the same in every release.

use crate::Solution;
use serde::Serialize;

/// A line that is quoted is cut here.
const QUOTED_CHARS: usize = 60;

/// How a solution is to be written.
#[derive(Clone, Copy, Debug)]
pub struct Wording<'a> {
    /// A line `N` is the number of moves. Any other stands for each move in turn: `D` is its disk,
    /// `F` the peg that it comes from, and `T` the peg that it goes to.
    pub pattern: &'a str,
    /// The name of the first peg, such as `b'A'`. The others follow it.
    pub first_peg: u8,
}

/// Where an output first leaves the wanted one. Either may have ended by then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Difference {
    /// From 1, and not counting empty lines.
    pub line: usize,
    pub wanted: Option<String>,
    pub found: Option<String>,
}

fn visible(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|char| !char.is_whitespace())
}

impl Wording<'_> {
    pub fn lines(self, solution: &Solution) -> impl Iterator<Item = String> {
        self.pattern.lines().flat_map(move |pattern| {
            let count = if pattern == "N" { 1 } else { solution.length() };
            (1..=count).map(move |k| self.line(pattern, solution, k))
        })
    }

    /// Spaces and empty lines do not count.
    pub fn first_difference(self, solution: &Solution, output: &str) -> Option<Difference> {
        let mut wanted = self.lines(solution);
        let mut found = output.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut line = 0;
        loop {
            line += 1;
            match (wanted.next(), found.next()) {
                (None, None) => return None,
                (Some(wanted), Some(found)) if visible(&wanted).eq(visible(found)) => {}
                (wanted, found) => {
                    let found = found.map(|text| text.chars().take(QUOTED_CHARS).collect());
                    return Some(Difference { line, wanted, found });
                }
            }
        }
    }

    fn line(self, pattern: &str, solution: &Solution, k: u128) -> String {
        let made = || solution.move_at(k).unwrap_or_else(|_| panic!("k is within the solution"));
        let mut line = String::new();
        for letter in pattern.chars() {
            match letter {
                'N' => line += &solution.length().to_string(),
                'D' => line += &made().disk.to_string(),
                'F' => line.push((self.first_peg + made().from).into()),
                'T' => line.push((self.first_peg + made().to).into()),
                _ => line.push(letter),
            }
        }
        line
    }
}
