//! Bytecode. A call has a window of registers, which starts at its first argument.

use super::{Handle, Native, Value};
use crate::ir::{Arithmetic, FunctionId, Num, Role, Selector, ShapeId};
use crate::syntax::Span;

pub type Register = u16;
/// A place in the code of all functions.
pub type Address = u32;

/// `holds` are the bits of a `Comparison`. `is_huge` compares as unsigned 64-bit numbers.
#[derive(Clone, Copy)]
pub enum Op {
    Move {
        to: Register,
        from: Register,
    },
    Int {
        to: Register,
        value: i32,
    },
    Constant {
        to: Register,
        index: u32,
    },
    /// Stops if it is unset.
    Check(Register),
    Arithmetic {
        operator: Arithmetic,
        num: Num,
        to: Register,
        a: Register,
        b: Register,
    },
    ArithmeticBy {
        operator: Arithmetic,
        num: Num,
        to: Register,
        a: Register,
        b: i32,
    },
    Convert {
        kinds: [Num; 2],
        to: Register,
        from: Register,
    },
    /// Every loop has one, so this and the calls are where a run can pause or collect.
    Jump(Address),
    JumpIf {
        holds: u8,
        is_huge: bool,
        a: Register,
        b: Register,
        target: Address,
    },
    JumpIfInt {
        holds: u8,
        a: Register,
        b: i32,
        target: Address,
    },
    Load {
        to: Register,
        base: Register,
        index: Register,
    },
    LoadAt {
        to: Register,
        base: Register,
        index: i32,
    },
    Store {
        from: Register,
        base: Register,
        index: Register,
    },
    StoreAt {
        from: Register,
        base: Register,
        index: i32,
    },
    LoadGlobal {
        to: Register,
        global: Handle,
    },
    StoreGlobal {
        from: Register,
        global: Handle,
    },
    Offset {
        to: Register,
        base: Register,
        index: Register,
    },
    Box {
        to: Register,
        from: Register,
    },
    /// Ends the life of a local's cell or aggregate.
    Expire(Register),
    Call {
        to: Register,
        first: Register,
        function: FunctionId,
    },
    CallMethod {
        to: Register,
        first: Register,
        selector: Selector,
    },
    CallClosure {
        to: Register,
        first: Register,
    },
    CallNative {
        to: Register,
        first: Register,
        count: u16,
        native: u32,
    },
    Return(Register),
    Throw(Register),
    /// Runs deferred code, and notes in the register where `Resume` goes back to.
    Visit {
        back: Register,
        target: Address,
    },
    Resume(Register),
    Note(Note),
}

/// Only a run that asks for them has these.
#[derive(Clone, Copy)]
pub enum Note {
    Reach(u32),
    Got {
        from: Register,
        site: u32,
    },
    Stored,
    /// Whether an aside starts or ends.
    Aside(bool),
}

#[derive(Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// What each op is blamed on.
    pub spans: Vec<Span>,
    pub constants: Vec<Value>,
    pub natives: Vec<Native>,
    pub routines: Vec<Routine>,
    /// The inner before the outer.
    pub handlers: Vec<Handler>,
    /// The shape of what each site gives.
    pub sites: Vec<ShapeId>,
}

pub struct Routine {
    pub start: Address,
    pub registers: u32,
    pub role: Role,
    /// For each local, which is in the register of its number.
    pub slots: Vec<Slot>,
}

#[derive(Clone, Default)]
pub struct Slot {
    /// Its address is taken, so its register points to a cell of its own.
    pub is_boxed: bool,
    pub may_be_unset: bool,
    pub lives: std::ops::Range<Address>,
}

pub struct Handler {
    pub covers: std::ops::Range<Address>,
    /// None for deferred code, which throws it again.
    pub catches: Option<Vec<ShapeId>>,
    pub to: Register,
    pub target: Address,
}
