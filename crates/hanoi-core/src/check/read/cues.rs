//! What the words around a line's fields say about it.

use super::fields::is_wordy;
use super::words::{self, BACKWARD, CALL, EITHER_WAY, FROM, MOVE, ONWARD, PROMPT};

/// Which way the disk goes between two pegs, in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Onward,
    Backward,
    /// As in "between A and C", which is no move.
    EitherWay,
    Unstated,
}

impl Direction {
    /// From the text before, between and after the two pegs.
    pub fn of(before: &str, between: &str, after: &str) -> Self {
        let onward = words::has_word(between, ONWARD);
        let backward = words::has_word(between, BACKWARD) && !words::has_word(before, FROM);
        if words::holds(between, EITHER_WAY) {
            Self::EitherWay
        } else if onward {
            Self::Onward
        } else if backward || words::holds(after, "에서|から") {
            Self::Backward
        } else if words::holds(before, EITHER_WAY) || words::holds(after, EITHER_WAY) {
            Self::EitherWay
        } else {
            Self::Unstated
        }
    }

    pub fn is_stated(self) -> bool {
        matches!(self, Self::Onward | Self::Backward)
    }
}

pub fn letters(text: &str) -> String {
    text.chars().filter(|&c| is_wordy(c)).collect()
}

pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_wordy(c)).filter(|word| !word.is_empty())
}

/// A lone "enter" begins a call.
pub fn is_prompt(text: &str) -> bool {
    let says_more = words_of(text).nth(1).is_some() && !text.contains("enter hanoi");
    words::holds(text, PROMPT) && (says_more || !text.contains("enter")) && !calls_function(text)
}

/// As `hanoi(2` does, but not `move(` or `disk(s)`.
pub fn calls_function(text: &str) -> bool {
    let Some((before, inside)) = text.split_once('(') else { return false };
    let name = before.rsplit(' ').next().unwrap_or_default();
    let is_remark = inside.split_once(')').is_some_and(|(inside, _)| !inside.contains(','));
    name.ends_with(|c: char| c.is_ascii_alphabetic()) && !words::holds(name, MOVE) && !is_remark
}

/// Whether the start of a line tells of a call, in code or in words.
pub fn tells_of_a_call(lead: &str) -> bool {
    calls_function(lead) || (words::holds(lead, CALL) && !is_prompt(lead))
}

pub fn announces(text: &str) -> bool {
    text.ends_with([':', '?'])
}

/// Whether a line ends a list of lists, or of anything else that is quoted or bracketed.
pub fn closes_list(line: &str) -> bool {
    let inside = line.trim_end().strip_suffix(']');
    inside.is_some_and(|inside| inside.trim_end().ends_with([']', ')', '}', '\'', '"']))
}
