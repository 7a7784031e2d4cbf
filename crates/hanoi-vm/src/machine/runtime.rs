//! All that a native can reach.

use super::{Console, Heap, Outcome, Value};
use crate::Remark;
use crate::ir::{Shape, ShapeId};

/// A function of a library that is written in Rust. No argument is unset or missing.
pub type Native = fn(&mut Runtime, &[Value]) -> Outcome;

/// Evidence that a statement has put a move aside, to print it later.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Gathered {
    Nothing,
    /// It made a longer text from shorter ones, or wrote into an array.
    Joined,
    /// It added to a list or a buffer.
    Kept,
}

pub struct Runtime {
    pub heap: Heap,
    pub console: Console,
    pub shapes: Vec<Shape>,
    pub text_shape: ShapeId,
    pub seed: u32,
    /// Milliseconds, from any start.
    pub clock: fn() -> f64,
    pub started_at: f64,
    pub(super) gathered: Gathered,
    /// The machine takes it when the native returns, and adds the line.
    pub remark: Option<Remark>,
    /// Buffers that a native uses again, since allocating them costs more than printing a line.
    pub spare: [Vec<u8>; 2],
}

impl Runtime {
    pub fn gather(&mut self, gathered: Gathered) {
        if gathered > self.gathered {
            self.gathered = gathered;
        }
    }

    pub fn shape(&self, shape: ShapeId) -> &Shape {
        &self.shapes[shape as usize]
    }

    pub fn is_instance(&self, shape: ShapeId, of: ShapeId) -> bool {
        shape == of || self.shape(shape).supers.contains(&of)
    }
}
