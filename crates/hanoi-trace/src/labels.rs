//! What is written on a call in the tree.

use crate::values::{MORE, Values};
use crate::{Event, Trace};

/// In letters.
const LONGEST_NAME: usize = 18;
/// Of one value, and of all the arguments: in a whole label, and in a short one.
const LONGEST: [[usize; 2]; 2] = [[48, 64], [28, 40]];
/// An argument that never changes is written out only up to this length.
const LONGEST_CONSTANT: usize = 6;
/// In bytes: about eight small numbers.
const BULKY_CONTENT: usize = 22;

fn cut(mut text: String, most: usize) -> String {
    if text.chars().count() > most {
        text = text.chars().take(most - 1).collect();
        text.push(MORE);
    }
    text
}

/// In ems, in any common font. Hangul and its kin are square.
pub(crate) fn width_of(text: &str) -> f32 {
    let of_letter = |letter| match letter {
        ' ' | ',' | '.' | '\'' => 0.33,
        '(' | ')' | '[' | ']' | '-' | 'f' | 'i' | 'l' | 'r' | 't' => 0.44,
        'm' | 'w' | '\u{1100}'.. => 1.0,
        'A'..='Z' => 0.76,
        _ => 0.66,
    };
    text.chars().map(of_letter).sum()
}

impl Trace {
    /// A call, and the value that it ends with. A short label leaves out the name of the recursion
    /// that makes most of the calls, except at its top.
    pub fn label(&self, number: u32, is_short: bool) -> [String; 2] {
        let call = self.call_at(number);
        let function = self.function_of(call);
        let [longest, longest_arguments] = LONGEST[usize::from(is_short)];
        // A short label saves the spaces inside a list, which also tells them from those between.
        let fitted = |text: String| {
            cut(
                if is_short && !text.contains(['\'', '"']) {
                    text.chars().filter(|&it| it != ' ').collect()
                } else {
                    text
                },
                longest,
            )
        };
        let mut arguments = String::new();
        // The receiver is all that tells the calls of a method with no arguments apart.
        let skipped = function.has_receiver && function.parameters.len() > 1;
        for (variable, value) in self.arguments(call).skip(skipped.into()) {
            let mut text = self.values.text(value, call.start);
            if self.constant[variable as usize] && text.len() > LONGEST_CONSTANT {
                text = self.values.raw(self.variables[variable as usize].name).into();
            }
            arguments.push_str(if arguments.is_empty() { "" } else { ", " });
            arguments.push_str(&fitted(text));
        }
        let mut title = cut(arguments, longest_arguments);
        let is_inner = self.call_at(call.caller).function == call.function;
        let is_busiest =
            self.functions.iter().all(|it| !it.is_recursive || it.calls <= function.calls);
        if !(is_short && is_inner && is_busiest) || title.is_empty() {
            let name = cut(self.values.raw(function.name).into(), LONGEST_NAME);
            title = [&name, "(", &title, ")"].concat();
        }
        let value = match self.event(call.end) {
            Event::Return { value } => self.values.text(value, call.end),
            Event::Throw { error } => self.values.raw(error).split(':').next().unwrap_or("").into(),
            _ => String::new(),
        };
        [title, fitted(value)]
    }

    /// An object that every call shares counts too, unless it is small and changes: the frames show
    /// what is in it.
    pub(crate) fn find_constants(&mut self) {
        #[derive(Clone, Default)]
        struct Seen {
            first: Option<(u32, Option<u32>)>,
            differs: bool,
            changes: bool,
            is_bulky: bool,
        }
        let mut all = vec![Seen::default(); self.variables.len()];
        for call in &self.calls[1..] {
            for (variable, value) in self.arguments(call) {
                let object = Values::number_of(self.values.raw(value));
                let content = object.and_then(|it| self.values.content(it, call.start));
                let seen = &mut all[variable as usize];
                let first = *seen.first.get_or_insert((value, content));
                seen.differs |= first.0 != value || !self.function_of(call).is_recursive;
                seen.changes |= first.1 != content;
                seen.is_bulky |= self.values.raw(content.unwrap_or(0)).len() > BULKY_CONTENT;
            }
        }
        self.constant = all.iter().map(|it| !it.differs && (it.is_bulky || !it.changes)).collect();
    }
}
