//! Values, as they were at any time.
//!
//! A value is its text in the program's language, in which an object stands as its number between
//! U+0001 and U+0002. An object's content is its kind, its two brackets and its items, with U+001F
//! between them. So a list that two frames share is recorded once, and changes in both.
//!
//! A text that is cut short, or an item that stands for the rest, ends with "…".

use crate::history::History;

const REFERENCE: char = '\u{1}';
const REFERENCE_END: char = '\u{2}';
const SEPARATOR: char = '\u{1f}';
pub const MORE: char = '…';

/// Bytes, after which no further item is written.
const LONGEST_TEXT: usize = 2000;
/// An object may hold itself.
const DEEPEST: u32 = 6;

#[derive(PartialEq)]
pub enum Kind {
    /// `s`: a list, a tuple or an array.
    Sequence,
    /// `i`: an object of the program's own class. Its items are `name=value`.
    Instance,
    /// Any other letter.
    Collection,
}

pub struct Object<'a> {
    pub kind: Kind,
    pub brackets: [&'a str; 2],
    pub items: Vec<&'a str>,
}

pub struct Values {
    pub texts: Vec<String>,
    /// For each text, whether it holds no object and nothing was cut from it.
    is_plain: Vec<bool>,
    pub objects: History,
}

/// The text before an object, the object's number, and the text after it.
fn reference_in(text: &str) -> Option<(&str, u32, &str)> {
    let (before, rest) = text.split_once(REFERENCE)?;
    let (number, after) = rest.split_once(REFERENCE_END)?;
    Some((before, number.parse().ok()?, after))
}

pub fn mixed(digest: u64, more: u64) -> u64 {
    (digest.rotate_left(23) ^ more).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Values {
    pub fn new(texts: Vec<String>) -> Self {
        let is_special = |letter| letter == REFERENCE || letter == MORE;
        let is_plain = texts.iter().map(|text| !text.chars().any(is_special)).collect();
        Self { texts, is_plain, objects: History::default() }
    }

    pub fn raw(&self, text: u32) -> &str {
        self.texts.get(text as usize).map_or("", String::as_str)
    }

    /// The number of the object that a value is.
    pub fn number_of(value: &str) -> Option<u32> {
        reference_in(value)
            .filter(|(before, _, after)| before.len() + after.len() == 0)
            .map(|it| it.1)
    }

    pub fn content(&self, object: u32, time: u32) -> Option<u32> {
        self.objects.before([object, 0], time)
    }

    pub fn object(&self, number: u32, time: u32) -> Option<Object<'_>> {
        let mut parts = self.raw(self.content(number, time)?).split(SEPARATOR);
        let kind = match parts.next()? {
            "s" => Kind::Sequence,
            "i" => Kind::Instance,
            _ => Kind::Collection,
        };
        Some(Object { kind, brackets: [parts.next()?, parts.next()?], items: parts.collect() })
    }

    /// As an argument or a result is written: an instance by its name, or by its plain fields.
    pub fn text(&self, value: u32, time: u32) -> String {
        self.written(self.raw(value), time, 0)
    }

    /// Instances have their fields named, down to `detail` levels.
    pub fn written(&self, value: &str, time: u32, detail: u32) -> String {
        let mut writer = Writer { values: self, time, detail, text: String::new() };
        writer.value(value, 0);
        writer.text
    }

    /// Alike for equal values. An instance equals only itself, as does what was not recorded whole.
    pub fn digest(&self, text: u32, time: u32, depth: u32) -> Option<u64> {
        if self.is_plain.get(text as usize) != Some(&false) {
            return Some(text.into());
        }
        let mut rest = self.raw(text);
        let mut digest = 0;
        let of_text =
            |digest, text: &str| text.bytes().fold(digest, |all, it| mixed(all, it.into()));
        while let Some((before, object, after)) = reference_in(rest) {
            let content = self.content(object, time)?;
            let is_itself = depth == DEEPEST / 2 || self.raw(content).starts_with('i');
            let by_value = if is_itself { None } else { self.digest(content, time, depth + 1) };
            let inner = by_value.unwrap_or(mixed(object.into(), content.into()));
            (digest, rest) = (mixed(of_text(digest, before), inner), after);
        }
        (!self.raw(text).contains(MORE)).then(|| of_text(digest, rest))
    }
}

struct Writer<'a> {
    values: &'a Values,
    time: u32,
    detail: u32,
    text: String,
}

impl Writer<'_> {
    fn value(&mut self, mut rest: &str, depth: u32) {
        while let Some((before, number, after)) = reference_in(rest) {
            self.text.push_str(before);
            match self.values.object(number, self.time).filter(|_| depth < DEEPEST) {
                Some(it) if it.kind == Kind::Instance && depth >= self.detail => self.briefly(it),
                Some(object) => self.object(&object, depth),
                None => self.text.push(MORE),
            }
            rest = after;
        }
        self.text.push_str(rest);
    }

    fn object(&mut self, Object { kind, brackets: [open, close], items }: &Object, depth: u32) {
        if items.is_empty() && *kind == Kind::Instance {
            return self.text.push_str(open.trim_end_matches('('));
        }
        self.text.push_str(open);
        for (index, item) in items.iter().enumerate() {
            self.text.push_str(if index > 0 { ", " } else { "" });
            if self.text.len() > LONGEST_TEXT {
                self.text.push(MORE);
                break;
            }
            self.value(item, depth + 1);
        }
        self.text.push_str(close);
    }

    fn briefly(&mut self, instance: Object) {
        let mut items = vec![];
        for item in &instance.items {
            let (name, value) = item.split_once('=').unwrap_or(("", item));
            if name == "name" && value.starts_with(['\'', '"']) {
                return self.text.push_str(value);
            }
            let is_nothing = matches!(value, "None" | "null" | "undefined" | "NULL" | "nullptr");
            if !is_nothing && !value.contains(REFERENCE) {
                items.push(value);
            }
        }
        self.object(&Object { items, ..instance }, DEEPEST);
    }
}
