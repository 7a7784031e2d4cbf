//! The form that a program's moves share: which kinds of field, with what between them.

use super::chars::plain;
use super::fields::{Field, Fields, Gap, Lexicon, is_wordy};
use super::words::{self, DISKS, PROMPT};

/// A count or an echo may stand before the first of several moves on a line.
pub const MOST_EXTRA_FIELDS: usize = 4;
const MOST_FIELDS: usize = 8;
const MOST_SHAPES: usize = 60;

#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub text: &'a str,
    pub fields: Vec<Field>,
    pub tail: Gap,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, lexicon: &Lexicon) -> Self {
        let mut source = Fields::new(text, lexicon);
        Self { text, fields: source.by_ref().collect(), tail: source.gap }
    }

    /// The text before a field, or after the last.
    fn gap_text(&self, index: usize) -> String {
        let start = index.checked_sub(1).map_or(0, |before| self.fields[before].end);
        plain(&self.text[start..self.fields.get(index).map_or(self.text.len(), |next| next.start)])
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    /// The fields of one example.
    pub fields: Vec<Field>,
    pub tail: Gap,
    /// The example's text before each field, and after the last.
    pub gaps: Vec<String>,
    /// Whether it comes several times on a line.
    pub repeats: bool,
}

impl Shape {
    pub fn new(line: &Line, first: usize, size: usize, repeats: bool) -> Self {
        let gaps = (first..=first + size).map(|index| line.gap_text(index)).collect();
        Self { fields: line.fields[first..first + size].to_vec(), tail: line.tail, gaps, repeats }
    }

    pub fn size(&self) -> usize {
        self.fields.len()
    }

    /// Whether the fields begin with one record of this shape, whatever stands around it.
    #[inline]
    pub fn begins(&self, fields: &[Field]) -> bool {
        let same = |(index, (own, other)): (usize, (&Field, &Field))| {
            own.is_number == other.is_number && (index == 0 || own.gap.whole == other.gap.whole)
        };
        fields.len() >= self.size() && self.fields.iter().zip(fields).enumerate().all(same)
    }

    /// Whether a line is one record and nothing more.
    #[inline]
    pub fn is_whole(&self, fields: &[Field], tail: Gap) -> bool {
        fields.len() == self.size()
            && self.begins(fields)
            && (self.repeats
                || (fields[0].gap.words == self.fields[0].gap.words
                    && tail.words == self.tail.words))
    }

    pub fn records<'f>(&self, fields: &'f [Field]) -> impl Iterator<Item = &'f [Field]> {
        fields.chunks_exact(self.size()).take_while(|record| self.begins(record))
    }

    /// The records of a line of the sample, after `skip` fields if it holds several.
    pub fn rows<'l>(&self, skip: usize, line: &'l Line) -> impl Iterator<Item = &'l [Field]> {
        let fields = &line.fields[..];
        let rest = fields.get(skip..).unwrap_or_default();
        let after_prompt = || {
            let fits = fields.len() == self.size() && self.begins(fields);
            fits && line.tail == self.tail && words::holds(&line.gap_text(0), PROMPT)
        };
        let is_one = self.is_whole(fields, line.tail) || after_prompt();
        let several = self.repeats && self.records(rest).nth(1).is_some();
        self.records(if several { rest } else { &fields[..if is_one { fields.len() } else { 0 }] })
    }

    /// The letters that a record's own text begins with.
    pub fn lead(&self) -> String {
        letters(&self.gaps[0])
    }

    /// As in `hanoi(2, A, C)` or "moving 2 disks from A to B": a call, and no single move.
    pub fn tells_of_a_call(&self) -> bool {
        let name = self.gaps[0].trim_end_matches(['\'', '"']).strip_suffix('(');
        let is_call = name.is_some_and(|name| name.ends_with(is_wordy) && !name.ends_with("move"));
        let mut after = self.fields.iter().zip(&self.gaps[1..]);
        is_call || after.any(|(field, gap)| field.is_number && words::starts(gap, DISKS))
    }
}

pub fn letters(text: &str) -> String {
    text.chars().filter(|&c| is_wordy(c)).collect()
}

/// Each line's own shape, and those that repeat along it, with the fields to skip before them.
pub fn shapes(lines: &[Line]) -> Vec<(Shape, usize)> {
    let mut shapes: Vec<(Shape, usize)> = vec![];
    // From the end, so that an example is never a first move with something glued to it.
    for line in lines.iter().rev().chain(lines) {
        let (fields, room) = (&line.fields, shapes.len() < MOST_SHAPES);
        let known = |(shape, _): &(Shape, _)| !shape.repeats && shape.is_whole(fields, line.tail);
        if room && (1..=MOST_FIELDS).contains(&fields.len()) && !shapes.iter().any(known) {
            shapes.push((Shape::new(line, 0, fields.len(), false), 0));
        }
        let units = (2..=5).flat_map(|size| (0..=MOST_EXTRA_FIELDS).map(move |skip| (size, skip)));
        for (size, skip) in units.filter(|(size, skip)| room && skip + 2 * size <= fields.len()) {
            let known = |(shape, skipped): &(Shape, usize)| {
                (shape.repeats, shape.size(), *skipped) == (true, size, skip)
                    && shape.begins(&fields[skip..])
            };
            if !shapes.iter().any(known) {
                let shape = Shape::new(line, skip + size, size, true);
                shapes.extend(shape.begins(&fields[skip..]).then_some((shape, skip)));
            }
        }
    }
    shapes
}
