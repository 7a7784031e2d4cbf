//! What an entry returned, written out whole, as a judge would show it.

use super::written::{big, number};
use crate::ir::{Form, Look, ShapeId};
use crate::machine::{Frame, Machine, Value};

/// A list may hold itself.
const DEEPEST: u32 = 4;

impl Machine {
    pub(in crate::machine) fn result(&self, frame: Frame, value: Value) -> Option<String> {
        let shape = self.module.functions[frame.function as usize].result;
        let mut text = String::new();
        self.write(&mut text, value, shape, 0);
        (shape != 0 && !matches!(value, Value::Missing(_))).then_some(text)
    }

    fn write(&self, text: &mut String, value: Value, shape: ShapeId, depth: u32) {
        let (heap, language) = (&self.runtime.heap, self.module.language);
        let quote = if depth > 0 { "\"" } else { "" };
        let block = match self.runtime.shape(shape).form {
            Form::Number(num) => return text.push_str(&number(value, num)),
            Form::Char(_) => {
                return text.extend([quote, &language.decode(&[value.int() as u16]), quote]);
            }
            _ => heap.block(value),
        };
        let has_room = depth < DEEPEST && text.len() <= self.options.limits.output as usize;
        let Some(block) = block.ok().filter(|_| has_room) else { return text.push_str("null") };
        let mut list = |shapes: &mut dyn Iterator<Item = ShapeId>| {
            text.push('[');
            for (at, (&value, shape)) in block.cells.iter().zip(shapes).enumerate() {
                text.push_str(if at > 0 { "," } else { "" });
                self.write(text, value, shape, depth + 1);
            }
            text.push(']');
        };
        match (&self.runtime.shape(block.shape).form, &self.runtime.shape(shape).form) {
            _ if block.is_text() && self.runtime.shape(block.shape).form != Form::Big => {
                text.extend([quote, &language.decode(&block.text), quote]);
            }
            (Form::Big, _) => text.push_str(&big(&block.text)),
            (_, &Form::Pointer(item)) | (&Form::Array(item, _) | &Form::List(item), _) => {
                list(&mut std::iter::repeat(item));
            }
            (Form::Record(fields, Look::First | Look::Set), _) if !block.cells.is_empty() => {
                self.write(text, block.cells[0], fields[0].shape, depth);
            }
            (Form::Record(fields, _), _) => list(&mut fields.iter().map(|it| it.shape)),
            _ => {}
        }
    }
}
