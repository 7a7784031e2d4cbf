//! A program's standard input and output.

use super::{Outcome, Stop};
use crate::{Ending, Fault, Options};
use std::rc::Rc;

/// A program that asks again until it gets an answer would otherwise seem to loop for ever.
const MOST_EMPTY_READS: u32 = 1000;

pub struct Console {
    /// What has not been handed over yet, as UTF-8.
    pub(super) output: Vec<u8>,
    /// All of it, in UTF-16 units.
    pub(super) printed: u32,
    limit: u32,
    /// The start of a character that C prints byte by byte.
    partial: Vec<u8>,
    /// How many units the library's writers hold back.
    pub held: usize,
    input: Rc<[u8]>,
    /// How many bytes of the input have been read. A native may put some back.
    pub position: usize,
    pub(super) read_at: Option<u32>,
    pub(super) has_read: bool,
    empty_reads: u32,
    stops_when_dry: bool,
    /// A read found nothing for a variable that is unset. That is the cause if one is then used.
    pub ran_dry: bool,
    /// Which of its ways of printing and reading the library has used.
    pub ways: u8,
}

impl Console {
    pub fn new(options: &mut Options) -> Self {
        Self {
            output: vec![],
            printed: 0,
            limit: options.limits.output,
            partial: vec![],
            held: 0,
            input: std::mem::take(&mut options.input).into_bytes().into(),
            position: 0,
            read_at: None,
            has_read: false,
            empty_reads: 0,
            stops_when_dry: options.stops_when_dry,
            ran_dry: false,
            ways: 0,
        }
    }

    fn print(&mut self, text: &str) -> Outcome<()> {
        for letter in text.chars() {
            if letter.len_utf16() as u32 > self.limit - self.printed {
                return Err(Stop::end(Ending::Output));
            }
            self.output.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
            self.printed += letter.len_utf16() as u32;
        }
        Ok(())
    }

    /// Whether the unit was a plain letter, with room for it and nothing waiting before it.
    #[inline(always)]
    fn took(&mut self, unit: u16) -> bool {
        let is_plain = unit < 0x80 && self.printed < self.limit && self.partial.is_empty();
        if is_plain {
            self.output.push(unit as u8);
            self.printed += 1;
        }
        is_plain
    }

    /// Half of a surrogate pair is a question mark, as in Java.
    pub fn print_units(&mut self, mut units: &[u16]) -> Outcome<()> {
        while let [first, rest @ ..] = units {
            if !self.took(*first) {
                let letters = char::decode_utf16(units.iter().copied());
                return self.print(&letters.map(|it| it.unwrap_or('?')).collect::<String>());
            }
            units = rest;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn print_bytes(&mut self, mut bytes: &[u8]) -> Outcome<()> {
        while let [first, rest @ ..] = bytes {
            if !self.took((*first).into()) {
                return self.print_pieces(bytes);
            }
            bytes = rest;
        }
        Ok(())
    }

    fn print_pieces(&mut self, bytes: &[u8]) -> Outcome<()> {
        self.partial.extend_from_slice(bytes);
        let last = self.partial.utf8_chunks().last().map_or(&[][..], |it| it.invalid());
        let may_go_on = str::from_utf8(last).is_err_and(|it| it.error_len().is_none());
        let rest =
            self.partial.split_off(self.partial.len() - if may_go_on { last.len() } else { 0 });
        let whole = std::mem::replace(&mut self.partial, rest);
        self.print(&String::from_utf8_lossy(&whole))
    }

    /// All of it, for a native that writes to the heap as it reads.
    pub fn input(&self) -> Rc<[u8]> {
        self.input.clone()
    }

    /// Starts a read: the UTF-8 that is left. The native then moves `position`.
    pub fn unread(&mut self) -> Outcome<&[u8]> {
        let has_answered = *self.read_at.get_or_insert(self.printed) < self.printed;
        self.has_read = true;
        let rest = self.input.get(self.position..).unwrap_or(&[]);
        self.empty_reads += u32::from(rest.iter().all(u8::is_ascii_whitespace));
        let most = if self.stops_when_dry && has_answered { 0 } else { MOST_EMPTY_READS };
        if self.empty_reads > most {
            return Err(Stop::fault(Fault::EndOfInput, &[]));
        }
        Ok(rest)
    }
}
