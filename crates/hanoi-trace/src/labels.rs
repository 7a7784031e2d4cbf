//! What is written on a call in the tree.

use crate::values::MORE;
use crate::{Event, Trace};

/// In letters.
const LONGEST_NAME: usize = 18;
const LONGEST_VALUE: usize = 28;
const LONGEST_ARGUMENTS: usize = 40;
/// An argument that never changes is written out only up to this length.
const LONGEST_CONSTANT: usize = 6;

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
        let mut arguments = String::new();
        // The receiver is all that tells the calls of a method with no arguments apart.
        let skipped = function.has_receiver && function.parameters.len() > 1;
        for (variable, value) in self.arguments(call).skip(skipped.into()) {
            let mut text = self.values.text(value, call.start);
            if self.constant[variable as usize] && text.len() > LONGEST_CONSTANT {
                text = self.values.raw(self.variables[variable as usize].name).into();
            }
            arguments.push_str(if arguments.is_empty() { "" } else { ", " });
            arguments.push_str(&cut(text, LONGEST_VALUE));
        }
        let mut title = cut(arguments, LONGEST_ARGUMENTS);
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
        [title, cut(value, LONGEST_VALUE)]
    }

    /// An object that is handed down unchanged or filled as the run goes is one that never changes:
    /// the frames show what is in it.
    pub(crate) fn find_constants(&mut self) {
        let mut constant = vec![true; self.variables.len()];
        let mut first = vec![None; self.variables.len()];
        for call in &self.calls[1..] {
            let is_recursive = self.function_of(call).is_recursive;
            for (variable, value) in self.arguments(call) {
                let first = *first[variable as usize].get_or_insert(value);
                constant[variable as usize] &= is_recursive && first == value;
            }
        }
        self.constant = constant;
    }
}
