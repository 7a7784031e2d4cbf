//! The objects that a trace has seen. Each is described again when a block that it shows changes.

use super::tape::Tape;
use super::written::Writer;
use crate::Language;
use crate::ir::ShapeId;
use crate::machine::{Handle, Heap, Kind, Runtime};
use hanoi_trace::Event;
use std::collections::{HashMap, VecDeque};

/// So many are described in full at one sight.
const MOST_AT_ONCE: usize = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Object {
    /// An aggregate, which knows its own shape.
    Whole(Handle),
    /// Cells of a shape, from one of them to the end of their block.
    Run(Handle, i32, ShapeId),
    /// One cell that several names share.
    Cell(Handle, i32),
}

impl Object {
    fn handle(self) -> Handle {
        let (Self::Whole(handle) | Self::Run(handle, ..) | Self::Cell(handle, _)) = self;
        handle
    }
}

#[derive(Default)]
pub struct Objects {
    /// Each with its number, and with the shape of a cell.
    known: HashMap<Object, (u32, ShapeId)>,
    count: u32,
    /// Seen, and not yet described.
    new: VecDeque<Object>,
    /// The objects that show each block.
    watchers: HashMap<Handle, Vec<Object>>,
}

impl Objects {
    pub fn number(&mut self, object: Object, shape: ShapeId) -> u32 {
        let known = self.known.entry(object).or_insert_with(|| {
            self.count += 1;
            self.new.push_back(object);
            (self.count, shape)
        });
        known.0
    }

    pub fn knows(&self, object: Object) -> bool {
        self.known.contains_key(&object)
    }

    pub fn forget_collected(&mut self, heap: &Heap) {
        self.known.retain(|it, _| heap.at(it.handle()).kind != Kind::Vacant);
        self.watchers.retain(|&it, _| heap.at(it).kind != Kind::Vacant);
    }

    /// Those that have changed, and those that are new.
    pub fn describe(&mut self, runtime: &mut Runtime, tape: &mut Tape, language: Language) {
        let mut changed = vec![];
        for handle in std::mem::take(&mut runtime.heap.changed) {
            for object in self.watchers.remove(&handle).unwrap_or_default() {
                if !changed.contains(&object) {
                    changed.push(object);
                }
            }
        }
        let changes = changed.len();
        let mut changed = changed.into_iter();
        for done in 0.. {
            let Some(it) = changed.next().or_else(|| self.new.pop_front()) else { break };
            let Some(&(object, shape)) = self.known.get(&it) else { continue };
            if runtime.heap.at(it.handle()).kind == Kind::Expired && done < changes {
                continue;
            }
            let is_whole = done < changes + MOST_AT_ONCE;
            let mut writer = Writer::new(runtime, self, language);
            writer.content(it, shape, is_whole);
            let (content, shown) = (tape.text(&writer.text), writer.shown);
            for handle in shown {
                runtime.heap.blocks[handle as usize].is_watched = true;
                let watchers = self.watchers.entry(handle).or_default();
                if !watchers.contains(&it) {
                    watchers.push(it);
                }
            }
            tape.add(match done < changes {
                true => Event::Change { object, content },
                false => Event::Describe { object, content },
            });
        }
    }
}
