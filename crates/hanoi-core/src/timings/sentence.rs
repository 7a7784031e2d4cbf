//! Gives each number in a program's sentence the words that name it.

use super::role::Role;
use super::unit::{self, Stated};
use super::value::{Value, values};
use super::words::{trimmed, words};

pub struct Field {
    pub label: String,
    pub role: Role,
    pub text: String,
    pub value: Value,
}

/// The length of the noun that `after` starts with, if it names the number before: "20 disks".
fn noun_length(after: &str, is_named_before: bool, is_last: bool) -> Option<usize> {
    let word = words(after).into_iter().next().filter(|word| matches!(word.gap, "" | " "))?;
    let role = Role::of(&word.text);
    let is_noun = role.is_size() && (word.text != "n" || is_last)
        || matches!(role, Role::Count | Role::Series)
        || word.is_in("byte kb mb gb")
        || word.is_in(unit::FOREIGN);
    // In "Disks: 20 Moves: 7" and "20 moves=7", it names the next number instead.
    let rest = after[word.end..].trim_ascii();
    let leads_on = rest.starts_with('=') && !role.is_size()
        || is_named_before && !is_last && matches!(rest, "" | ":" | "=");
    (is_noun && !leads_on).then_some(word.end)
}

pub fn fields(text: &str) -> Vec<Field> {
    let found = values(text);
    let mut fields = Vec::new();
    // In "Time (ms) for 20 disks: 310", the first words are about the last number.
    let mut waiting = "";
    let mut at = 0;
    for (index, (value, span)) in found.iter().enumerate() {
        let next = found.get(index + 1).map(|(_, span)| span.start);
        let (before, after) = (&text[at..span.start], &text[span.end..next.unwrap_or(text.len())]);
        let last = words(before).pop().map(|word| word.text).unwrap_or_default();
        let last_role = Role::of(&last);
        let noun = noun_length(after, last_role != Role::Unknown, next.is_none())
            .filter(|_| value.unit.is_none());
        let is_size = last_role.is_size() && value.unit.is_none();
        let label = match noun {
            Some(length) => &after[..length],
            None if is_size => &last,
            None if trimmed(before).is_empty() && next.is_none() => waiting,
            None => before,
        };
        if (noun.is_some() || is_size) && Role::of(before).is_time() {
            waiting = before;
        }
        let label = trimmed(label);
        let (mut value, mut role) = (*value, Role::of(label));
        // Words further back do not name a whole number, as in "Times for 1 to 25 disks".
        let is_remote =
            last_role == Role::Unknown && next.is_some() && !before.contains([':', '=']);
        if noun.is_none() && (role.is_size() && !is_size || value.is_whole() && is_remote) {
            role = Role::Unknown;
        }
        if index == 0 && value.colons > 0 && label.len() < 2 && found.len() > 2 {
            // A log starts each line with the time of day.
            role = Role::Other;
        } else if value.unit.is_some() && !role.is_time() && role != Role::Other {
            role = Role::Time;
        } else if let (true, Stated::Unit(unit)) = (role.is_time(), unit::in_name(label)) {
            value.unit = value.unit.or(Some(unit));
        }
        fields.push(Field { label: label.into(), role, text: text[span.clone()].into(), value });
        at = span.end + noun.unwrap_or(0);
    }
    fields
}

/// The words that name no number, such as "recursive" or "timeout".
pub fn remark(text: &str) -> String {
    let mut said = words(text);
    said.retain(|word| Role::of(&word.text) == Role::Unknown);
    said.retain(|word| unit::Unit::named(&word.text).is_none());
    said.retain(|word| !word.is_exactly("for in of with is the number total and 수"));
    said.into_iter().map(|word| word.text).collect::<Vec<_>>().join(" ")
}

/// The one value of a cell, if all else in it only names that value: "0.31 s", "n=20", "1 250".
pub fn sole_value(cell: &str) -> Option<Value> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut joined = String::new();
    for piece in cell.split(' ') {
        let is_group = piece.split(|c| !is_digit(c)).next().is_some_and(|run| run.len() == 3);
        joined += if is_group && joined.ends_with(is_digit) { "" } else { " " };
        joined += piece;
    }
    let field = fields(&joined).pop()?;
    let rest = joined.replacen(&field.text, " ", 1);
    let is_named = |role: Role| role.is_size() || role.is_time();
    let only_names = words(&rest).iter().all(|word| is_named(Role::of(&word.text)));
    let is_foreign = words(&rest).iter().any(|word| word.is_in(unit::FOREIGN));
    (only_names && !is_foreign && !rest.contains(is_digit)).then_some(field.value)
}
