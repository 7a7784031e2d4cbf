//! Simple regular expressions: alternatives of characters and classes with greedy counts, and `^`
//! and `$`. Groups and the rest are refused.

use crate::Unsupported;
use crate::machine::{Outcome, Stop};
use std::ops::Range;

const LONGEST: usize = 200;
/// Beyond a few for each unit of the text.
const MOST_STEPS: usize = 5_000_000;
const LINE_ENDS: [(u16, u16); 4] = [(10, 10), (13, 13), (0x85, 0x85), (0x2028, 0x2029)];

enum Item {
    Start,
    End,
    Run { ranges: Vec<(u16, u16)>, is_negated: bool, least: usize, most: usize },
}

struct Reader<'a>(&'a [u16]);

impl Reader<'_> {
    fn take(&mut self) -> Option<char> {
        char::from_u32((*self.0.split_off_first()?).into())
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.0.first() == Some(&(wanted as u16)) && self.take().is_some()
    }

    fn alternatives(&mut self) -> Option<Vec<Vec<Item>>> {
        let mut all = vec![vec![]];
        while !self.0.is_empty() {
            match self.take()? {
                '|' => all.push(vec![]),
                '^' => all.last_mut()?.push(Item::Start),
                '$' => all.last_mut()?.push(Item::End),
                first => all.last_mut()?.push(self.run(first)?),
            }
        }
        Some(all)
    }

    fn run(&mut self, first: char) -> Option<Item> {
        let (ranges, is_negated) = match first {
            '(' | ')' | '*' | '+' | '?' | '{' => return None,
            '.' => (LINE_ENDS.into(), true),
            '[' => self.class()?,
            _ => self.letter(first)?,
        };
        let (least, most) = if self.eat('{') {
            let least = self.count()?;
            let most = if self.eat(',') { self.count().unwrap_or(usize::MAX) } else { least };
            (self.eat('}') && least <= most).then_some((least, most))?
        } else {
            let counts = [('*', (0, usize::MAX)), ('+', (1, usize::MAX)), ('?', (0, 1))];
            counts.into_iter().find(|it| self.eat(it.0)).map_or((1, 1), |it| it.1)
        };
        Some(Item::Run { ranges, is_negated, least, most })
    }

    fn count(&mut self) -> Option<usize> {
        let digits = std::iter::from_fn(|| ('0'..='9').position(|it| self.eat(it)));
        digits.take(6).reduce(|all, it| all * 10 + it)
    }

    /// One that may be escaped, and whether it means all but these.
    fn letter(&mut self, first: char) -> Option<(Vec<(u16, u16)>, bool)> {
        let letter = if first == '\\' { self.take()? } else { first };
        let ranges: &[(u16, u16)] = match letter {
            _ if first != '\\' || !letter.is_ascii_alphanumeric() => {
                &[(letter as u16, letter as u16)]
            }
            'd' | 'D' => &[(48, 57)],
            's' | 'S' => &[(9, 13), (32, 32)],
            'w' | 'W' => &[(48, 57), (65, 90), (95, 95), (97, 122)],
            't' => &[(9, 9)],
            'n' => &[(10, 10)],
            'r' => &[(13, 13)],
            _ => return None,
        };
        Some((ranges.into(), first == '\\' && letter.is_ascii_uppercase()))
    }

    fn class(&mut self) -> Option<(Vec<(u16, u16)>, bool)> {
        let (is_negated, mut ranges) = (self.eat('^'), vec![]);
        while ranges.is_empty() || !self.eat(']') {
            let first = self.take().filter(|&it| it != '[' && !(it == '&' && self.eat('&')))?;
            let (mut more, false) = self.letter(first)? else { return None };
            if self.0.get(1) != Some(&(']' as u16))
                && more.len() == 1
                && more[0].0 == more[0].1
                && self.eat('-')
            {
                let last = self.take().filter(|&it| it != '\\' && it != '[')?;
                more[0].1 = Some(last as u16).filter(|&it| it >= more[0].0)?;
            }
            ranges.extend(more);
        }
        Some((ranges, is_negated))
    }
}

struct Matcher<'a> {
    text: &'a [u16],
    is_whole: bool,
    steps: usize,
    /// It took too long, or half of a surrogate pair, which Java would take whole.
    has_given_up: bool,
}

impl Matcher<'_> {
    fn end(&mut self, items: &[Item], at: usize) -> Option<usize> {
        self.steps = self.steps.saturating_sub(1);
        self.has_given_up |= self.steps == 0;
        let rest = Some(&self.text[at..]).filter(|_| !self.has_given_up)?;
        match items.first() {
            None => Some(at).filter(|_| !self.is_whole || rest.is_empty()),
            Some(Item::Start) if at == 0 => self.end(&items[1..], at),
            Some(Item::End) if matches!(rest, [] | [10 | 13] | [13, 10]) => {
                self.end(&items[1..], at)
            }
            Some(Item::Run { ranges, is_negated, least, most }) => {
                let fits = |unit: &&u16| {
                    ranges.iter().any(|it| (it.0..=it.1).contains(unit)) != *is_negated
                };
                let count = rest.iter().take(*most).take_while(fits).count();
                self.steps = self.steps.saturating_sub(count);
                self.has_given_up |= rest[..count].iter().any(|it| (0xd800..0xe000).contains(it));
                (*least..=count).rev().find_map(|it| self.end(&items[1..], at + it))
            }
            _ => None,
        }
    }
}

/// The first match from a place on, or one of the whole text.
pub fn search(
    pattern: &[u16],
    text: &[u16],
    from: usize,
    is_whole: bool,
) -> Outcome<Option<Range<usize>>> {
    let refusal = || {
        Stop::unsupported(
            Unsupported::Named,
            &[&format!("\"{}\"", String::from_utf16_lossy(&pattern[..pattern.len().min(LONGEST)]))],
        )
    };
    let alternatives = (pattern.len() <= LONGEST)
        .then(|| Reader(pattern).alternatives())
        .flatten()
        .ok_or_else(refusal)?;
    let mut matcher =
        Matcher { text, is_whole, steps: MOST_STEPS + text.len() * 8, has_given_up: false };
    for start in from..=if is_whole { 0 } else { text.len() } {
        let end = alternatives.iter().find_map(|it| matcher.end(it, start));
        if matcher.has_given_up {
            return Err(refusal());
        }
        if let Some(end) = end {
            return Ok(Some(start..end));
        }
    }
    Ok(None)
}
