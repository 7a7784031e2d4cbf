//! Values as their language writes them, in the form that `hanoi-trace` reads.

use super::Held;
use super::objects::{Object, Objects};
use crate::Language;
use crate::ir::{Form, Look, Num, ShapeId};
use crate::machine::{Handle, Kind, Runtime, Value};
use std::fmt::Write;

const MOST_ITEMS: usize = 64;
const MOST_LETTERS: usize = 200;
const LARGEST_BIG: usize = 1600;
/// Of records that are written inside one another's text.
const DEEPEST: u32 = 8;
const SEPARATOR: char = '\u{1f}';

pub struct Writer<'a> {
    runtime: &'a Runtime,
    objects: &'a mut Objects,
    language: Language,
    pub text: String,
    /// The blocks that the text depends on.
    pub shown: Vec<Handle>,
    depth: u32,
}

pub fn number(value: Value, num: Num) -> String {
    match (value, num) {
        (Value::Real(it), Num::F32) => format!("{:?}", it as f32),
        (Value::Real(it), _) => format!("{it:?}"),
        (_, Num::Bool) => (value.int() != 0).to_string(),
        (_, Num::U64) => (value.int() as u64).to_string(),
        _ => value.int().to_string(),
    }
}

pub fn big(units: &[u16]) -> String {
    let bytes: Vec<u8> = units.iter().map(|&it| it as u8).collect();
    num_bigint::BigInt::from_signed_bytes_le(&bytes).to_string()
}

impl<'a> Writer<'a> {
    pub fn new(runtime: &'a Runtime, objects: &'a mut Objects, language: Language) -> Self {
        Self { runtime, objects, language, text: String::new(), shown: vec![], depth: 0 }
    }

    fn form(&self, shape: ShapeId) -> &'a Form {
        &self.runtime.shape(shape).form
    }

    /// One that has no value yet, or holds a library's machinery, has no text.
    pub(super) fn variable(&mut self, Held { value, shape, is_boxed }: Held) {
        match value {
            Value::Pointer(block, 0) if is_boxed && self.objects.knows(Object::Cell(block, 0)) => {
                self.reference(Object::Cell(block, 0), shape);
            }
            _ if is_boxed => {
                self.value(self.runtime.heap.peek(value, 0).unwrap_or(Value::Unset), shape)
            }
            _ => self.value(value, shape),
        }
        if self.text == "?" || self.text.starts_with('<') {
            self.text.clear();
        }
    }

    pub fn value(&mut self, value: Value, shape: ShapeId) {
        match (self.form(shape), value) {
            (Form::Nothing, _) => {}
            (_, Value::Missing(_)) if self.depth == 0 => {}
            (_, Value::Unset | Value::Missing(_)) => self.text.push('?'),
            (_, Value::Unmade(..)) => self.text.push('…'),
            (Form::Number(num), _) => self.text.push_str(&number(value, *num)),
            (Form::Char(Num::U16), _) => self.quoted(&[value.int() as u16], '\''),
            (Form::Char(_), Value::Int(it @ 0..128)) => self.quoted(&[it as u16], '\''),
            (Form::Char(_), _) => self.text.push_str(&value.int().to_string()),
            (_, Value::Int(_) | Value::Real(_)) => self.text.push_str(match self.language {
                Language::C => "NULL",
                Language::Cpp => "nullptr",
                Language::Java => "null",
            }),
            (&Form::Pointer(target), _) => self.pointer(value, target),
            (&Form::Reference { target, is_view }, Value::Pointer(block, index)) => {
                let held = self.runtime.heap.peek(value, 0).unwrap_or(Value::Unset);
                if is_view || self.is_object(held) {
                    self.value(held, target);
                } else {
                    self.reference(Object::Cell(block, index), target);
                }
            }
            (_, Value::Owned(block) | Value::Pointer(block, _) | Value::Opaque(block, ..)) => {
                self.aggregate(block);
            }
        }
    }

    /// It is written as a reference already, or is not worth one.
    fn is_object(&self, value: Value) -> bool {
        let Value::Owned(block) = value else { return false };
        !matches!(
            self.form(self.runtime.heap.at(block).shape),
            Form::Text | Form::Record(_, Look::Tuple)
        )
    }

    fn reference(&mut self, object: Object, shape: ShapeId) {
        let _ = write!(self.text, "\u{1}{}\u{2}", self.objects.number(object, shape));
    }

    fn pointer(&mut self, pointer: Value, target: ShapeId) {
        let Some((handle, index)) = pointer.cell() else { return };
        let block = self.runtime.heap.at(handle);
        let is_run = matches!(self.form(block.shape), Form::Array(..) | Form::List(_))
            || block.kind == Kind::Allocated && block.len() > 1;
        match self.runtime.heap.peek(pointer, 0) {
            _ if matches!(block.kind, Kind::Freed | Kind::Expired) => self.text.push_str("freed"),
            _ if *self.form(target) == Form::Nothing => self.text.push_str("<pointer>"),
            _ if block.is_text() => {
                self.shown.push(handle);
                self.quoted(block.text.get(index as usize..).unwrap_or(&[]), '"');
            }
            // The same object as the array, so that a reader sees that they are one.
            _ if is_run && index == 0 && block.kind == Kind::Cells => self.aggregate(handle),
            _ if is_run => self.reference(Object::Run(handle, index, target), target),
            Ok(held) if self.is_object(held) => self.value(held, target),
            _ => {
                self.text.push('&');
                self.reference(Object::Cell(handle, index), target);
            }
        }
    }

    fn aggregate(&mut self, handle: Handle) {
        let block = self.runtime.heap.at(handle);
        let shape = self.runtime.shape(block.shape);
        let inline = |this: &mut Self, [open, between, close]: [&str; 3], count: usize| {
            let Form::Record(fields, _) = &shape.form else { return };
            this.text.push_str(open);
            for (at, (field, &value)) in fields.iter().zip(&block.cells).take(count).enumerate() {
                this.text.push_str(if at > 0 { between } else { "" });
                this.value(value, field.shape);
            }
            this.text.push_str(close);
        };
        self.depth += 1;
        match shape.form {
            _ if self.depth > DEEPEST => self.text.push('…'),
            Form::Text => self.quoted(&block.text, '"'),
            Form::Big if block.text.len() > LARGEST_BIG => self.text.push('…'),
            Form::Big => self.text.push_str(&big(&block.text)),
            Form::Record(_, Look::First) => inline(self, [""; 3], 1),
            Form::Record(_, Look::Entry) => inline(self, ["", ": ", ""], 2),
            Form::Record(_, Look::Tuple) => inline(self, ["(", ", ", ")"], MOST_ITEMS),
            Form::Array(..) | Form::List(_) | Form::Record(_, Look::Fields | Look::Set) => {
                self.depth -= 1;
                return self.reference(Object::Whole(handle), 0);
            }
            _ => drop(write!(self.text, "<{}>", shape.name)),
        }
        self.depth -= 1;
        self.shown.push(handle);
    }

    fn quoted(&mut self, units: &[u16], quote: char) {
        let is_cut = units.len() > MOST_LETTERS;
        self.text.push(quote);
        for letter in self.language.decode(&units[..units.len().min(MOST_LETTERS)]).chars() {
            let _ = match letter {
                '\n' | '\t' | '\r' | '\\' => write!(self.text, "{}", letter.escape_default()),
                ..' ' => write!(self.text, "\\{:o}", letter as u32),
                _ if letter == quote => write!(self.text, "\\{quote}"),
                _ => self.text.write_char(letter),
            };
        }
        self.text.push(if is_cut { '…' } else { quote });
    }

    /// An object's kind, brackets and items.
    pub fn content(&mut self, object: Object, shape: ShapeId, is_whole: bool) {
        self.depth = 1;
        let (heap, most) = (&self.runtime.heap, if is_whole { MOST_ITEMS } else { 0 });
        match object {
            Object::Cell(handle, index) => {
                self.shown.push(handle);
                self.head(["c", "", "", ""]);
                self.value(
                    heap.peek(Value::Pointer(handle, index), 0).unwrap_or(Value::Unset),
                    shape,
                );
            }
            Object::Run(handle, index, item) => {
                self.items("s[]", handle, index as usize, item, most)
            }
            Object::Whole(handle) => self.whole(handle, most),
        }
    }

    fn head<const N: usize>(&mut self, parts: [&str; N]) {
        self.text = parts.join("\u{1f}");
    }

    fn whole(&mut self, handle: Handle, most: usize) {
        let block = self.runtime.heap.at(handle);
        let shape = self.runtime.shape(block.shape);
        self.shown.push(handle);
        match &shape.form {
            &Form::Array(item, _) | &Form::List(item) => self.items("s[]", handle, 0, item, most),
            Form::Record(_, Look::Set) => {
                let list = block.cells.first().and_then(|it| it.cell()).map(|it| it.0);
                match list.map(|it| (it, self.form(self.runtime.heap.at(it).shape))) {
                    Some((list, &Form::List(item))) => self.items("c{}", list, 0, item, most),
                    _ => self.head(["c", "{", "}"]),
                }
            }
            Form::Record(fields, _) => {
                self.head(["i", &format!("{}(", shape.name), ")"]);
                for (field, &value) in fields.iter().zip(&block.cells).take(most) {
                    if !field.name.is_empty() {
                        let _ = write!(self.text, "{SEPARATOR}{}=", field.name);
                        self.value(value, field.shape);
                    }
                }
                if most == 0 {
                    self.text.push_str("\u{1f}…");
                }
            }
            _ => {}
        }
    }

    /// `look` is the letter of its kind, and its two brackets.
    fn items(&mut self, look: &str, handle: Handle, first: usize, item: ShapeId, most: usize) {
        let block = self.runtime.heap.at(handle);
        let cell = |at| self.runtime.heap.peek(Value::Pointer(handle, 0), at as i64).ok();
        let cells: Vec<Value> =
            (first..block.len()).take(MOST_LETTERS + 2).map_while(cell).collect();
        self.shown.push(handle);
        let is_letter = |it: &&Value| matches!(it, Value::Int(..0 | 9 | 10 | 32..));
        let letters = cells.iter().take_while(is_letter).take(MOST_LETTERS + 1).count();
        let is_string = self.language != Language::Java && matches!(self.form(item), Form::Char(_));
        if is_string
            && !matches!(self.form(block.shape), Form::List(_))
            && letters > 0
            && cells.get(letters) == Some(&Value::Int(0))
        {
            self.head(["c", "", "", ""]);
            let units: Vec<u16> =
                cells[..letters].iter().map(|it| (it.int() as u8).into()).collect();
            return self.quoted(&units, '"');
        }
        self.head([&look[..1], &look[1..2], &look[2..]]);
        for &value in cells.iter().take(most) {
            self.text.push(SEPARATOR);
            self.value(value, item);
        }
        if cells.len() > most {
            self.text.push_str("\u{1f}…");
        }
    }
}
