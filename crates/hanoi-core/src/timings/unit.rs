//! Units of time, and how a number, a header or a title names one.

use super::words::{Word, lists, words};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Ns,
    Us,
    Ms,
    S,
    Min,
    H,
    Days,
}

const UNITS: [(Unit, f64, &str); 7] = [
    (Unit::Ns, 1e-9, "ns nsec nano nanosec nanosecond 나노초"),
    (Unit::Us, 1e-6, "us usec micro microsec microsecond 마이크로초"),
    (Unit::Ms, 1e-3, "ms msec milli millisec millisecond 밀리초 밀리세컨드"),
    (Unit::S, 1.0, "s sec second 초 秒"),
    (Unit::Min, 60.0, "m min minute 분"),
    (Unit::H, 3600.0, "h hr hour 시간"),
    (Unit::Days, 86_400.0, "d day 일"),
];

/// These have other meanings: a minimum, a height, the second run, or time itself.
const TWO_FACED: &str = "min m h d day second 시간 일";
/// Measures of time that have no fixed length, or that are not among ours.
pub const FOREIGN: &str = "tick cycle clocks frame ps picosecond centisecond weeks years 틱 클럭";

impl Unit {
    pub fn named(word: &str) -> Option<Self> {
        let singular = word.strip_suffix('s').filter(|rest| rest.len() > 1).unwrap_or(word);
        let row = UNITS.iter().find(|(.., names)| lists(names, singular));
        row.map(|(unit, ..)| *unit)
    }

    pub fn seconds(self) -> f64 {
        UNITS[self as usize].1
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stated {
    #[default]
    Nothing,
    Unit(Unit),
    /// There is a sign of a unit, so seconds must not be assumed.
    Unclear,
}

impl Stated {
    pub fn or(self, other: Self) -> Self {
        if self == Self::Nothing { other } else { self }
    }

    /// What they all say, if they agree.
    pub fn agreed(all: impl Iterator<Item = Self>) -> Self {
        let both = |a: Self, b: Self| if a.or(b) == b.or(a) { a.or(b) } else { Self::Unclear };
        all.fold(Self::Nothing, both)
    }
}

/// The unit that the text after a number starts with, and its length in bytes.
pub fn leading(text: &str) -> Option<(Unit, usize)> {
    let word = words(text.split(|c: char| c.is_ascii_digit()).next()?).into_iter().next()?;
    let after = &text[word.end..];
    let is_bracketed = matches!(word.gap.trim_ascii(), "(" | "[") && after.starts_with([')', ']']);
    // In "20 ms=310" the word names the next number, and "20일 때" is "when it is 20".
    let names_next = after.starts_with(['=', ':']) && !word.gap.is_empty();
    let is_other = text[..word.end].ends_with('M') || word.text == "일" && after.starts_with(" 때");
    if !(is_bracketed || word.gap.trim_ascii().is_empty()) || names_next || is_other {
        return None;
    }
    let stem = ["입니다", "가", "이"].iter().find_map(|ending| word.text.strip_suffix(ending));
    Some((Unit::named(stem.unwrap_or(&word.text))?, word.end + usize::from(is_bracketed)))
}

/// Whether the word at `index` stands where a unit does: "(ms)", "/ms", "in ms" or "ms 단위".
fn is_announced(words: &[Word], index: usize) -> bool {
    words[index].gap.contains(['(', '[', '/'])
        || index > 0 && words[index - 1].is_in("in unit time 단위 시간")
        || words.get(index + 1).is_some_and(|next| next.is_in("단위"))
}

/// The unit in a column's name.
pub fn in_name(name: &str) -> Stated {
    let words = words(name);
    if name.contains("h:mm") && !name.contains(":ss") {
        return Stated::Unit(Unit::H);
    }
    // As in "Time (×10^-3 s)".
    let is_scaled = ["^-", "10-", "1e-", "×", "x10", "/10"].iter().any(|sign| name.contains(sign));
    if is_scaled || words.iter().any(|word| word.is_in(FOREIGN)) {
        return Stated::Unclear;
    }
    let stated = |(index, word): (usize, &Word)| match Unit::named(&word.text) {
        Some(unit) if !lists(TWO_FACED, &word.text) => Stated::Unit(unit),
        // "실행 시간" is the running time, and "time_min" may be the least.
        Some(_) if word.text == "시간" && !word.gap.contains(['(', '[']) => Stated::Nothing,
        Some(_) if word.text == "min" && (word.gap == "_" || words.len() == 1) => Stated::Unclear,
        Some(unit) if is_announced(&words, index) => Stated::Unit(unit),
        _ => Stated::Nothing,
    };
    let is_plain = |word: &Word| !lists(TWO_FACED, &word.text) && Unit::named(&word.text).is_some();
    let has_plain = words.iter().any(is_plain);
    Stated::agreed(words.iter().enumerate().filter(|(_, w)| !has_plain || is_plain(w)).map(stated))
}

/// The unit in a title or a note, where a word such as "hours" may be mere prose.
pub fn in_title(text: &str) -> Stated {
    let words = words(text);
    let names_unit = |index: usize| {
        let Word { text, gap, .. } = &words[index];
        // "Warm-up took 5 ms" is about one number only.
        let follows_number = gap.trim_ascii_end().ends_with(|c: char| c.is_ascii_digit());
        let is_plain = |unit| unit < Unit::S && text != "us" || words.len() == 1;
        !follows_number
            && Unit::named(text).is_some_and(|unit| is_plain(unit) || is_announced(&words, index))
    };
    if (0..words.len()).any(names_unit) { in_name(text) } else { Stated::Nothing }
}
