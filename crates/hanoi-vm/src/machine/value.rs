use crate::ir::{FunctionId, ShapeId};

/// A block's place in the heap.
pub type Handle = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// 0 is also null.
    Int(i64),
    /// A `float` is held as the `double` that equals it.
    Real(f64),
    /// A block and one of its cells. A Java reference points to the first.
    Pointer(Handle, i32),
    /// A C aggregate. It belongs to the one cell that holds this, and is copied with it.
    Owned(Handle),
    /// A `void *`, which remembers what it points to. Shape 0 is fresh from `malloc`.
    Opaque(Handle, i32, ShapeId),
    /// A row of an array that nothing has looked at: its shape, and whether it is zeroed.
    Unmade(ShapeId, bool),
    /// Never given a value.
    Unset,
    /// From a function that ended with no `return`.
    Missing(FunctionId),
}

impl Value {
    pub const NULL: Self = Self::Int(0);

    #[inline(always)]
    pub fn int(self) -> i64 {
        if let Self::Int(value) = self { value } else { 0 }
    }

    pub fn real(self) -> f64 {
        if let Self::Real(value) = self { value } else { 0.0 }
    }

    #[inline(always)]
    pub fn cell(self) -> Option<(Handle, i32)> {
        match self {
            Self::Pointer(block, index) | Self::Opaque(block, index, _) => Some((block, index)),
            Self::Owned(block) => Some((block, 0)),
            _ => None,
        }
    }
}

impl From<bool> for Value {
    fn from(value: bool) -> Self {
        Self::Int(value.into())
    }
}

impl From<usize> for Value {
    fn from(value: usize) -> Self {
        Self::Int(value as i64)
    }
}
