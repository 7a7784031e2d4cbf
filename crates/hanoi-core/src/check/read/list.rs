//! What reading a text yields, before anything is judged.

use super::chars::{LineCounter, excerpt};
use crate::check::{MOST_MOVES, Quote};

const LONGEST_QUOTE: usize = 120;
/// Of the lines skipped before the moves, among them and after them, this many each are kept.
const KEPT: usize = 40;

/// A first or last line that holds a move and something else.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub at: usize,
    /// If not, it may as well be a heading or a summary.
    pub certain: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Skipped<'a> {
    pub at: usize,
    pub text: &'a str,
    /// How many moves come before it.
    pub after: usize,
}

#[derive(Debug, Default)]
pub struct List<'a> {
    pub text: &'a str,
    /// Packed. A disk is the program's own label plus one, or 0 where it gives none.
    pub moves: Vec<u16>,
    /// Where in the text each move is complete.
    pub ends: Vec<u32>,
    pub names: Vec<String>,
    pub disks_are_sure: bool,
    /// The disks and the start peg, where the text shows them for certain.
    pub tower: Option<(u8, u8)>,
    pub opening: Option<Edge>,
    /// With the number of its move.
    pub closing: Option<(Edge, usize)>,
    pub skipped: Vec<Skipped<'a>>,
    pub skipped_count: usize,
    /// The first line among the moves that looks like one and cannot be read.
    pub damaged: Option<Skipped<'a>>,
    /// Such a line, until a move after it shows that it is among them.
    suspect: Option<Skipped<'a>>,
}

impl<'a> List<'a> {
    pub fn new(text: &'a str, names: Vec<String>) -> Self {
        Self { text, names, ..Self::default() }
    }

    #[inline]
    pub fn push(&mut self, packed: u16, end: usize) {
        if self.suspect.is_some() {
            self.break_off();
        }
        self.moves.push(packed);
        self.ends.push(end as u32);
    }

    pub fn is_overfull(&self) -> bool {
        self.moves.len() > MOST_MOVES
    }

    pub fn skip(&mut self, at: usize, text: &'a str, resembles_a_move: bool) {
        let line = Skipped { at, text, after: self.moves.len() };
        if resembles_a_move && line.after > 0 {
            self.suspect.get_or_insert(line);
        }
        // Totals stand near the moves, so the start of a long banner and the middle of a list go.
        let alike = self.skipped.iter().rev().take_while(|other| other.after == line.after).count();
        if line.after == 0 && alike == KEPT {
            self.skipped.remove(0);
        } else if self.skipped.len() == 3 * KEPT && alike < KEPT {
            self.skipped.remove(2 * KEPT);
        }
        if line.after == 0 || alike < KEPT {
            self.skipped.push(line);
        }
        self.skipped_count += 1;
    }

    /// The suspect line is a damaged move after all.
    pub fn break_off(&mut self) {
        self.damaged = self.damaged.or(self.suspect.take());
    }

    /// The lines before and after the moves.
    pub fn surroundings(&self) -> impl Iterator<Item = &Skipped<'a>> {
        self.skipped.iter().filter(|line| line.after == 0 || line.after == self.moves.len())
    }

    pub fn quote(&self, lines: &mut LineCounter, at: usize, text: &str) -> Quote {
        Quote { line: lines.line_of(at), text: excerpt(text, LONGEST_QUOTE) }
    }

    /// The line that holds an offset, or the part of a long line around it.
    pub fn quote_at(&self, at: usize) -> Quote {
        let near = |at: usize| (0..=at).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0);
        let start = near(at.saturating_sub(LONGEST_QUOTE));
        let start = self.text[start..at].rfind(['\n', '\r']).map_or(start, |end| start + end + 1);
        let end = near(self.text.len().min(at + LONGEST_QUOTE));
        let end = self.text[at..end].find(['\n', '\r']).map_or(end, |length| at + length);
        let line = LineCounter::new(self.text).line_of(at);
        Quote { line, text: excerpt(&self.text[start..end], 2 * LONGEST_QUOTE) }
    }
}
