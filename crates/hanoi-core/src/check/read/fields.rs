//! A line as the fields that may vary (numbers, lone letters and peg names) and the gaps between.

use super::chars::Chars;

/// Values from here up stand for names, and those below for letters.
pub const FIRST_NAME: u32 = 128;

/// How a text is cut into fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lexicon {
    /// Pegs that are words, longest first.
    pub names: Vec<String>,
    /// Nothing need stand between fields, as in `13`, `AC` or `AtoC`.
    pub glued: bool,
    /// A move may run over several lines.
    pub joined: bool,
}

/// The text between two fields, as hashes that ignore spaces and case.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gap {
    pub whole: u32,
    /// Of its letters alone; 0 if it has none.
    pub words: u32,
}

impl Gap {
    #[inline(always)]
    fn add_letter(&mut self, letter: char) {
        let lower = letter as u32 | 0x20;
        *self = Self { whole: mix(self.whole, lower), words: mix(self.words, lower) };
    }

    fn add(&mut self, c: char) {
        // A Korean particle follows the sound of the field before it.
        let c = match c {
            ' ' | '으' => return,
            '를' => '을',
            '가' => '이',
            '는' => '은',
            _ => c.to_ascii_lowercase(),
        };
        self.whole = mix(self.whole, c as u32);
        if is_wordy(c) {
            self.words = mix(self.words, c as u32);
        }
    }
}

#[inline(always)]
pub fn mix(hash: u32, code: u32) -> u32 {
    (hash ^ code).wrapping_mul(0x0100_0193).rotate_left(5)
}

/// A letter of the scripts that programs print in. The standard test would add a large table.
#[inline]
pub fn is_wordy(c: char) -> bool {
    c.is_ascii_alphabetic()
        || matches!(c, '\u{c0}'..='\u{1fff}' | '\u{3041}'..='\u{d7af}' | '\u{f900}'..='\u{faff}')
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub is_number: bool,
    pub value: u32,
    /// What stands before it.
    pub gap: Gap,
    pub start: usize,
    pub end: usize,
}

impl Field {
    pub fn is_name(&self) -> bool {
        !self.is_number && self.value >= FIRST_NAME
    }
}

pub struct Fields<'a> {
    chars: Chars<'a>,
    lexicon: &'a Lexicon,
    /// Once there are no more fields, what stands after the last.
    pub gap: Gap,
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a str, lexicon: &'a Lexicon) -> Self {
        Self { chars: Chars::new(line), lexicon, gap: Gap::default() }
    }

    fn name(&mut self) -> Option<u32> {
        let first = self.chars.peek().encode_utf8(&mut [0; 4]).as_bytes()[0];
        for (index, name) in self.lexicon.names.iter().enumerate() {
            let mut after = self.chars.clone();
            let is_open = || name.as_bytes()[name.len() - 1].is_ascii_alphabetic();
            if name.as_bytes().first() == Some(&first)
                && after.eat(name)
                && (self.lexicon.glued || !(after.peek().is_ascii_lowercase() && is_open()))
            {
                self.chars = after;
                return Some(FIRST_NAME + index as u32);
            }
        }
        None
    }

    #[inline]
    fn number(&mut self, first: char) -> u32 {
        let mut value = first as u32 - '0' as u32;
        loop {
            match self.chars.peek() {
                digit @ '0'..='9' if !self.lexicon.glued => {
                    value = value.saturating_mul(10).saturating_add(digit as u32 - '0' as u32);
                    self.chars.next();
                }
                's' | 'n' | 'r' | 't' => {
                    ["st", "nd", "rd", "th"].iter().any(|ordinal| self.chars.eat(ordinal));
                    return value;
                }
                _ => return value,
            }
        }
    }

    /// Whether a letter is a field. If not, its whole word joins the gap. Capitals part words.
    #[inline]
    fn stands_alone(&mut self, first: char) -> bool {
        let mut last = first;
        let mut alone = true;
        loop {
            let mut ahead = self.chars.clone();
            let next = ahead.next().unwrap_or(' ');
            let shouting = || last.is_ascii_uppercase() && !ahead.peek().is_ascii_lowercase();
            let goes_on = next.is_ascii_lowercase()
                || ('\u{c0}'..='\u{24f}').contains(&next)
                || (next.is_ascii_uppercase() && !self.lexicon.glued && shouting());
            if !goes_on {
                break;
            }
            self.gap.add_letter(last);
            (self.chars, last, alone) = (ahead, next, false);
        }
        if !alone {
            self.gap.add_letter(last);
        }
        alone
    }
}

impl Iterator for Fields<'_> {
    type Item = Field;

    #[inline]
    fn next(&mut self) -> Option<Field> {
        loop {
            let start = self.chars.at;
            let named = if self.lexicon.names.is_empty() { None } else { self.name() };
            let (is_number, value) = match named {
                Some(value) => (false, value),
                None => match self.chars.next()? {
                    digit @ '0'..='9' => (true, self.number(digit)),
                    c if !c.is_ascii_alphabetic() || self.lexicon.hides_names() => {
                        self.gap.add(c);
                        continue;
                    }
                    letter if self.stands_alone(letter) => (false, letter as u32),
                    _ => continue,
                },
            };
            let gap = std::mem::take(&mut self.gap);
            return Some(Field { is_number, value, gap, start, end: self.chars.at });
        }
    }
}

impl Lexicon {
    /// Whether a name may start in the middle of a word.
    fn hides_names(&self) -> bool {
        self.glued && !self.names.is_empty()
    }
}
