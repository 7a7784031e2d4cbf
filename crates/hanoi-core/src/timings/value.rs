//! Finds the numbers and durations in a text: 20, 310 ms, 1m23.3s, 0:02:47.

use super::number::{Marks, number};
use super::unit::{self, Unit};
use crate::MAX_DISKS;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Value {
    /// Not a number if it is no measurement: ">60", "60+", "12%" or "-1".
    pub amount: f64,
    pub marks: Marks,
    pub unit: Option<Unit>,
    /// The colons of a clock, whose amount is in seconds.
    pub colons: usize,
}

impl Value {
    pub fn is_whole(self) -> bool {
        self.unit.is_none() && self.amount.fract() == 0.0
    }

    pub fn disks(self) -> Option<u8> {
        let fits = self.is_whole() && (1.0..=MAX_DISKS.into()).contains(&self.amount);
        fits.then_some(self.amount as u8)
    }
}

/// How many bytes at the start are digits, or marks between digits.
fn numeral_length(text: &str) -> usize {
    let mut rest = text.as_bytes();
    while let [b'0'..=b'9', after @ ..]
    | [b'.' | b',' | b'\'' | b'e' | b'E', b'0'..=b'9', after @ ..]
    | [b'e' | b'E', b'-' | b'+', b'0'..=b'9', after @ ..]
    | [b':', b'0'..=b'5', b'0'..=b'9', after @ ..] = rest
    {
        // The colon of "20:310" is not a clock's.
        if rest[0] == b':' && after.first().is_some_and(u8::is_ascii_digit) {
            break;
        }
        rest = after;
    }
    text.len() - rest.len()
}

/// The number or clock at `start`, with its unit, and where it ends.
fn part(text: &str, start: usize) -> Option<(Value, usize)> {
    let end = start + numeral_length(&text[start..]);
    let mut value = Value { amount: 0.0, marks: Marks::None, unit: None, colons: 0 };
    for (colons, numeral) in text[start..end].split(':').enumerate() {
        let (amount, marks) = number(numeral)?;
        value = Value { amount: value.amount * 60.0 + amount, marks, unit: None, colons };
    }
    let (unit, length) = unit::leading(&text[end..]).unzip();
    value.unit = unit;
    if value.colons > 0 {
        value.marks = Marks::None;
        value.unit = Some(Unit::S);
        // "1:12 h" has no seconds.
        value.amount *= if value.colons == 1 && unit == Some(Unit::H) { 60.0 } else { 1.0 };
    }
    Some((value, end + length.unwrap_or(0)))
}

fn part_after(text: &str, from: usize, joints: &[&str]) -> Option<(Value, usize)> {
    let rest = text[from..].trim_ascii_start();
    let rest = joints.iter().find_map(|joint| rest.strip_prefix(joint))?.trim_ascii_start();
    part(text, text.len() - rest.len())
}

/// The value at `start`: its parts, as in "1m23.3s", and any margin of error.
fn value(text: &str, start: usize) -> Option<(Value, usize)> {
    let (mut value, mut end) = part(text, start)?;
    let mut last = value;
    while let Some((next, next_end)) = part_after(text, end, &["and", ",", ""])
        && let (Some(large), Some(small)) = (last.unit, next.unit)
        && last.marks == Marks::None
        && (Unit::Ms..large).contains(&small)
        && next.amount * small.seconds() < large.seconds()
    {
        value.amount = value.amount * value.unit?.seconds() + next.amount * small.seconds();
        value.unit = Some(Unit::S);
        (last, end) = (next, next_end);
    }
    if let Some((margin, margin_end)) = part_after(text, end, &["±", "+/-", "+-"]) {
        value.unit = value.unit.or(margin.unit);
        end = margin_end;
    }
    Some((value, end))
}

/// Each value, and where it is. A name, a date, a range or a formula holds none: x2, 2024-01-02,
/// 3-4, 2^n, 3×10^-1.
pub fn values(text: &str) -> Vec<(Value, Range<usize>)> {
    let bytes = text.as_bytes();
    let mut found = Vec::new();
    let mut at = 0;
    while at < bytes.len() {
        if !matches!(bytes[at..], [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..]) {
            at += 1;
            continue;
        }
        let (before, read) = (&text[..at], value(text, at));
        let end = read.map_or(at + numeral_length(&text[at..]), |(_, end)| end);
        // Only a line's first number may be part of a name, as in "hanoi20: 3 s".
        let ends_name = found.is_empty() && text[end..].starts_with([' ', ':']);
        let is_joined =
            matches!(bytes[..at], [.., b'0'..=b'9' | b'^', b'-' | b'/' | b'~'] | [.., b'^'])
                || before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_') && !ends_name
                || matches!(bytes[end..], [b'-' | b'/' | b'~', b'0'..=b'9', ..] | [b'^', ..])
                || bytes.get(end).is_some_and(u8::is_ascii_digit)
                || text[end..].trim_ascii_start().starts_with('×');
        if let Some((mut value, _)) = read.filter(|_| !is_joined) {
            let sign = before.trim_ascii_end().trim_end_matches('=');
            let is_arrow = ["->", "=>", ">>"].iter().any(|arrow| sign.ends_with(arrow));
            let is_bound = sign.ends_with(['<', '>', '≤', '≥']) && !is_arrow;
            if is_bound || before.ends_with('-') || text[end..].starts_with(['%', '+']) {
                value.amount = f64::NAN;
            }
            found.push((value, at..end));
        }
        at = end + numeral_length(&text[end..]);
    }
    found
}
