//! Making, copying and ending C's aggregates. A type may hold itself, so nothing here recurses on data.

use super::heap::{CELL, UNIT};
use super::{Handle, Heap, Kind, Outcome, Runtime, Value};
use crate::ir::{Form, Num, ShapeId};

/// Judge programs declare tables for the largest input, and use a corner. So only the rows that a
/// trace shows are made at once, and a long row of `char` is held as text is.
const EAGER_ROWS: usize = 64;
const LONG_ROW: u64 = 1024;

impl Runtime {
    /// What a cell holds, which is made now if it has not been.
    #[inline]
    pub fn load(&mut self, base: Value, offset: i64) -> Outcome {
        match self.heap.load(base, offset)? {
            Value::Unmade(shape, is_zeroed) => self.make_row(base, offset, shape, is_zeroed),
            value => Ok(value),
        }
    }

    #[cold]
    fn make_row(&mut self, base: Value, offset: i64, shape: ShapeId, is_zeroed: bool) -> Outcome {
        let row = self.fresh(shape, is_zeroed, &[])?;
        self.heap.block_mut(row)?.is_row = true;
        self.heap.store(base, offset, row).map(|()| row)
    }

    /// A new value of a shape: zeros, or else unset cells. Arrays of no fixed length take `lengths`.
    pub fn fresh(&mut self, shape: ShapeId, is_zeroed: bool, lengths: &[Value]) -> Outcome {
        let handle = match self.shapes[shape as usize].form {
            Form::Array(item, length) => {
                let (length, rest) = match (length, lengths) {
                    (None, [first, rest @ ..]) => (first.int() as u64, rest),
                    _ => (length.unwrap_or(0).into(), lengths),
                };
                let handle = self.heap.add(Kind::Cells, shape)?;
                if is_zeroed && length > LONG_ROW && self.shape(item).form == Form::Char(Num::I8) {
                    let length = usize::try_from(length).unwrap_or(usize::MAX);
                    self.heap.reserve(length, UNIT)?;
                    self.heap.at_mut(handle).text.resize(length, 0);
                } else {
                    self.grow(handle, length, item, is_zeroed, rest)?;
                }
                handle
            }
            Form::Record(ref fields, _) => {
                let handle = self.heap.add_filled(shape, fields.len(), Value::Unset)?;
                for at in 0..fields.len() {
                    let Form::Record(fields, _) = &self.shapes[shape as usize].form else { break };
                    let value = self.fresh(fields[at].shape, is_zeroed, &[])?;
                    self.heap.at_mut(handle).cells[at] = value;
                }
                handle
            }
            Form::List(_) => self.heap.add(Kind::Cells, shape)?,
            Form::Text | Form::Big => self.heap.add(Kind::Text, shape)?,
            _ if !is_zeroed => return Ok(Value::Unset),
            Form::Number(num) if num.is_real() => return Ok(Value::Real(0.0)),
            _ => return Ok(Value::Int(0)),
        };
        Ok(Value::Owned(handle))
    }

    /// Adds so many fresh items to a block.
    pub fn grow(
        &mut self,
        handle: Handle,
        count: u64,
        item: ShapeId,
        is_zeroed: bool,
        lengths: &[Value],
    ) -> Outcome<()> {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        self.heap.reserve(count, CELL)?;
        for done in 0..count {
            let value = match self.shape(item).form {
                Form::Array(..) if done >= EAGER_ROWS && lengths.is_empty() => {
                    Value::Unmade(item, is_zeroed)
                }
                _ => self.fresh(item, is_zeroed, lengths)?,
            };
            if let (Value::Owned(row), Form::Array(..)) = (value, &self.shape(item).form) {
                self.heap.at_mut(row).is_row = true;
            }
            let same = if matches!(value, Value::Owned(_)) { 1 } else { count - done };
            self.heap.at_mut(handle).cells.extend(std::iter::repeat_n(value, same));
            if same > 1 {
                break;
            }
        }
        Ok(())
    }
}

impl Heap {
    /// An aggregate with all that it owns. Anything else is itself.
    pub fn copy(&mut self, value: Value) -> Outcome {
        let Value::Owned(_) = value else { return Ok(value) };
        let from = self.handle(value)?;
        let to = self.add(self.at(from).kind, self.at(from).shape)?;
        self.overwrite(to, from)?;
        Ok(Value::Owned(to))
    }

    /// Keeps the blocks that `to` owns where it can, so that pointers into them stay good.
    pub fn overwrite(&mut self, to: Handle, from: Handle) -> Outcome<()> {
        let mut open = vec![];
        let mut next = Some((to, from));
        while let Some((to, from)) = next.take().or_else(|| open.pop()) {
            let (cells, units) = (self.at(from).cells.len(), self.at(from).text.len());
            self.reserve(cells * CELL + units * UNIT, 1)?;
            self.at_mut(to).cells.resize(cells, Value::Unset);
            if let Ok([to, from]) = self.blocks.get_disjoint_mut([to as usize, from as usize]) {
                to.text.clone_from(&from.text);
            }
            for at in 0..cells {
                let mut value = self.at(from).cells[at];
                if let Value::Owned(inner) = value {
                    let own = match self.at(to).cells[at] {
                        Value::Owned(own) => own,
                        _ => self.add(self.at(inner).kind, self.at(inner).shape)?,
                    };
                    open.push((own, inner));
                    value = Value::Owned(own);
                }
                self.blocks[to as usize].cells[at] = value;
            }
        }
        Ok(())
    }

    /// Ends a block and all that it owns. A trace goes on showing what they last held.
    pub fn end(&mut self, handle: Handle, kind: Kind) {
        let mut open = vec![];
        let mut next = Some(handle);
        while let Some(handle) = next.take().or_else(|| open.pop()) {
            let block = &mut self.blocks[handle as usize];
            for cell in &block.cells {
                if let Value::Owned(inner) = *cell {
                    open.extend(next.replace(inner));
                }
            }
            block.empty(kind);
        }
    }
}
