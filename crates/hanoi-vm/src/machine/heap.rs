//! Blocks of cells or of text. Every access is checked, and what nothing reaches is collected.

use super::{Handle, Outcome, Stop, Value};
use crate::ir::ShapeId;
use crate::{Ending, Fault, Unsupported};

/// What the limit counts, in bytes, the same on every machine.
pub const CELL: usize = 16;
pub const UNIT: usize = 2;
const BLOCK: usize = 48;
const FEWEST_BETWEEN_COLLECTIONS: usize = 1 << 20;
/// A vacant block keeps so many cells or units allocated, for the next one in its place.
const KEPT_ROOM: usize = 32;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Vacant,
    Cells,
    /// Cells from `malloc` or `new`, which may be freed.
    Allocated,
    Text,
    Literal,
    /// These two are empty. They stay for as long as something points to them.
    Freed,
    Expired,
}

#[derive(Default)]
pub struct Block {
    pub cells: Vec<Value>,
    pub text: Vec<u16>,
    pub shape: ShapeId,
    pub kind: Kind,
    /// It is one of the arrays of an array, which C lays end to end.
    pub(super) is_row: bool,
    /// A trace shows it, and wants to hear of its next change.
    pub(super) is_watched: bool,
    is_marked: bool,
}

impl Block {
    pub fn is_text(&self) -> bool {
        matches!(self.kind, Kind::Text | Kind::Literal)
    }

    pub fn len(&self) -> usize {
        self.cells.len() + self.text.len()
    }

    fn bytes(&self) -> usize {
        BLOCK + self.cells.len() * CELL + self.text.len() * UNIT
    }

    pub(super) fn empty(&mut self, kind: Kind) {
        self.kind = kind;
        self.cells.clear();
        self.text.clear();
        self.cells.shrink_to(KEPT_ROOM);
        self.text.shrink_to(KEPT_ROOM);
    }

    #[cold]
    fn refusal(&self, base: Value, index: i64) -> Box<Stop> {
        match self.kind {
            Kind::Freed => Stop::fault(Fault::Freed, &[]),
            Kind::Expired | Kind::Vacant => Stop::fault(Fault::Dangling, &[]),
            // `fill(a[0], a[0] + n * m, 0)` runs on into the next row, which is another block here.
            _ if self.is_row && index > 0 && !matches!(base, Value::Owned(_)) => {
                Stop::unsupported(Unsupported::Reinterpreting, &["T[n][m]", "T[n * m]"])
            }
            _ => Stop::index(index, self.len()),
        }
    }
}

/// A native never sees a collection, so what it holds stays valid until it returns.
pub struct Heap {
    pub(super) blocks: Vec<Block>,
    vacant: Vec<Handle>,
    used: usize,
    collect_at: usize,
    limit: usize,
    /// The watched blocks that have changed.
    pub(super) changed: Vec<Handle>,
}

impl Heap {
    pub fn new(limit: usize) -> Self {
        let collect_at = FEWEST_BETWEEN_COLLECTIONS;
        Self { blocks: vec![], vacant: vec![], used: 0, collect_at, limit, changed: vec![] }
    }

    /// Must come before a block grows by so many things of a size. Garbage has room above the limit.
    #[inline(always)]
    pub fn reserve(&mut self, count: usize, size: usize) -> Outcome<()> {
        let bytes = count.saturating_mul(size);
        if bytes > self.limit || self.used + bytes > self.limit + self.limit / 2 {
            return Err(Stop::end(Ending::Memory));
        }
        self.used += bytes;
        Ok(())
    }

    /// An empty block.
    pub fn add(&mut self, kind: Kind, shape: ShapeId) -> Outcome<Handle> {
        self.reserve(1, BLOCK)?;
        let handle = self.vacant.pop().unwrap_or_else(|| {
            self.blocks.push(Block::default());
            self.blocks.len() as Handle - 1
        });
        let block = &mut self.blocks[handle as usize];
        (block.kind, block.shape, block.is_watched, block.is_row) = (kind, shape, false, false);
        Ok(handle)
    }

    pub fn add_cells(&mut self, shape: ShapeId, cells: &[Value]) -> Outcome<Handle> {
        self.reserve(cells.len(), CELL)?;
        let handle = self.add(Kind::Cells, shape)?;
        self.blocks[handle as usize].cells.extend_from_slice(cells);
        Ok(handle)
    }

    pub fn add_filled(&mut self, shape: ShapeId, count: usize, value: Value) -> Outcome<Handle> {
        self.reserve(count, CELL)?;
        let handle = self.add(Kind::Cells, shape)?;
        self.blocks[handle as usize].cells.resize(count, value);
        Ok(handle)
    }

    pub fn add_text(&mut self, shape: ShapeId, text: &[u16]) -> Outcome<Handle> {
        self.reserve(text.len(), UNIT)?;
        let handle = self.add(Kind::Text, shape)?;
        self.blocks[handle as usize].text.extend_from_slice(text);
        Ok(handle)
    }

    #[inline(always)]
    pub fn at(&self, handle: Handle) -> &Block {
        &self.blocks.as_slice()[handle as usize]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, handle: Handle) -> &mut Block {
        let block = &mut self.blocks.as_mut_slice()[handle as usize];
        if block.is_watched {
            block.is_watched = false;
            self.changed.push(handle);
        }
        block
    }

    /// Of the living block that a value points to or owns.
    #[inline(always)]
    pub fn handle(&self, value: Value) -> Outcome<Handle> {
        let (handle, _) = value.cell().ok_or_else(|| Stop::unusable(value))?;
        match self.at(handle).kind {
            Kind::Freed | Kind::Expired | Kind::Vacant => Err(self.at(handle).refusal(value, 0)),
            _ => Ok(handle),
        }
    }

    pub fn block(&self, value: Value) -> Outcome<&Block> {
        Ok(self.at(self.handle(value)?))
    }

    pub fn block_mut(&mut self, value: Value) -> Outcome<&mut Block> {
        Ok(self.at_mut(self.handle(value)?))
    }

    /// The cell may be unset. A text reads as C's `char`s, with a zero after them.
    #[inline]
    pub fn peek(&self, base: Value, offset: i64) -> Outcome {
        let (handle, index) = base.cell().ok_or_else(|| Stop::unusable(base))?;
        let (block, index) = (self.at(handle), offset.wrapping_add(index.into()));
        let at = usize::try_from(index).unwrap_or(usize::MAX);
        match (block.cells.get(at), block.text.get(at)) {
            (Some(&value), _) => Ok(value),
            (_, Some(&unit)) => Ok(Value::Int((unit as i8).into())),
            _ if block.is_text() && at == block.text.len() => Ok(Value::Int(0)),
            _ => Err(block.refusal(base, index)),
        }
    }

    #[inline]
    pub fn load(&self, base: Value, offset: i64) -> Outcome {
        match self.peek(base, offset)? {
            Value::Unset => Err(Stop::unusable(Value::Unset)),
            value => Ok(value),
        }
    }

    #[inline]
    pub fn store(&mut self, base: Value, offset: i64, value: Value) -> Outcome<()> {
        let (handle, index) = base.cell().ok_or_else(|| Stop::unusable(base))?;
        let (block, index) = (self.at_mut(handle), offset.wrapping_add(index.into()));
        let at = usize::try_from(index).unwrap_or(usize::MAX);
        if let Some(cell) = block.cells.get_mut(at) {
            *cell = value;
        } else if block.kind == Kind::Literal {
            return Err(Stop::fault(Fault::ReadOnly, &[]));
        } else if let Some(unit) = block.text.get_mut(at) {
            *unit = (value.int() as u8).into();
        } else if !(block.is_text() && at == block.text.len() && value == Value::Int(0)) {
            return Err(block.refusal(base, index));
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn wants_collecting(&self) -> bool {
        self.used > self.collect_at
    }

    /// The first `permanent` blocks always stay.
    pub(super) fn collect(&mut self, permanent: usize, roots: &[Value]) -> Outcome<()> {
        let mut open: Vec<Handle> = (0..permanent as Handle).collect();
        open.extend(roots.iter().filter_map(|it| Some(it.cell()?.0)));
        while let Some(handle) = open.pop() {
            let block = &mut self.blocks[handle as usize];
            if !std::mem::replace(&mut block.is_marked, true) {
                open.extend(block.cells.iter().filter_map(|it| Some(it.cell()?.0)));
            }
        }
        self.used = 0;
        for (handle, block) in (0..).zip(&mut self.blocks) {
            let is_marked = std::mem::take(&mut block.is_marked);
            if is_marked && block.kind != Kind::Vacant {
                self.used += block.bytes();
            } else if block.kind != Kind::Vacant {
                block.empty(Kind::Vacant);
                self.vacant.push(handle);
            }
        }
        let work = self.used + roots.len() * CELL + self.vacant.len() * BLOCK / 2;
        self.collect_at = self.used + work.max(FEWEST_BETWEEN_COLLECTIONS).min(self.limit / 4);
        if self.used > self.limit { Err(Stop::end(Ending::Memory)) } else { Ok(()) }
    }
}
