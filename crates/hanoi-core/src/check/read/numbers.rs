//! The numbers around the moves: totals, and the number of disks.

use super::chars::plain;
use super::fields::is_wordy;
use super::list::List;
use super::words::{self, CLOSING, DISK, DISKS, MOVE_COUNT, MOVES, NUMBERED, PROMPT, TOTAL};
use crate::input::whole_number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Disks,
    Total,
    /// After a prompt: what was typed, or a total where the typing is not shown.
    Prompted,
    /// Alone on its line: a total, or what was typed.
    Bare,
}

#[derive(Clone, Debug)]
pub struct Number {
    pub meaning: Meaning,
    /// As printed, such as `7.0` or `-1`.
    pub text: String,
    pub value: Option<u128>,
    pub at: usize,
    pub is_before: bool,
}

pub fn numbers(list: &List) -> Vec<Number> {
    let mut found = vec![];
    for line in list.surroundings() {
        let text = plain(line.text);
        let clauses = text.split(", ").flat_map(|part| part.split([';', '|']));
        for clause in clauses.filter(|clause| !words::holds(clause, CLOSING)) {
            let mut at = 0;
            while let Some((start, end)) = next_number(clause, at) {
                let (text, is_last) = (&clause[start..end], next_number(clause, end).is_none());
                let meaning = meaning(&clause[..start], &clause[end..], is_last);
                found.extend(meaning.map(|meaning| Number {
                    meaning,
                    text: text.to_owned(),
                    value: whole_number(text),
                    at: line.at,
                    is_before: line.after == 0,
                }));
                at = end;
            }
        }
    }
    found
}

fn meaning(before: &str, after: &str, is_last: bool) -> Option<Meaning> {
    let is_marked = before.trim_end().ends_with([':', '=', '?', '>', '은', '는', 'は', '为']);
    if words::starts(after, DISKS) {
        Some(Meaning::Disks)
    } else if words::starts(after, MOVES) && !words::starts(&after.replace(' ', ""), NUMBERED) {
        Some(Meaning::Total)
    } else if !is_last || after.starts_with([')', ':']) {
        None
    } else if words::holds(before, MOVE_COUNT) && !words::holds(before, "enter|input|입력") {
        Some(Meaning::Total)
    } else if words::holds(before, PROMPT) && is_marked {
        Some(Meaning::Prompted)
    } else if is_marked
        && (words::holds(before, DISK) || matches!(before.trim(), "n =" | "n=" | "n:"))
    {
        Some(Meaning::Disks)
    } else if words::holds(before, TOTAL) {
        Some(Meaning::Total)
    } else {
        let bare = !before.contains(|c: char| is_wordy(c) || c == '#' || c.is_ascii_digit());
        (bare && !after.contains(is_wordy)).then_some(Meaning::Bare)
    }
}

/// Where the next number starts and ends, with its sign, groups, decimals and exponent.
fn next_number(text: &str, from: usize) -> Option<(usize, usize)> {
    let bytes = text.as_bytes();
    let start = from + text[from..].find(|c: char| c.is_ascii_digit())?;
    let mut end = start;
    loop {
        end += bytes[end..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        match bytes[end..] {
            [b'.' | b',' | b'e', b'0'..=b'9', ..] => end += 1,
            [b'e', b'+' | b'-', b'0'..=b'9', ..] => end += 2,
            _ => break,
        }
    }
    let signed = matches!(bytes[..start], [b'-'] | [.., b' ' | b':' | b'=', b'-']);
    Some((start - usize::from(signed), end))
}
