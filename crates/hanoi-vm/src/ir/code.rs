use super::{Arithmetic, Comparison, FunctionId, Num, Selector, ShapeId};
use crate::machine::Native;
use crate::syntax::Span;

/// A place in its function's `locals`.
pub type Local = u32;
pub type Label = u32;

#[derive(Clone)]
pub enum Place {
    Local(Local),
    Global(u32),
    /// A pointer or an aggregate, and how many cells after that. Both are checked.
    Cell(Box<Expr>, Box<Expr>),
}

/// Parts are worked out from left to right. In C, a plain local that is an operand is read last, as in gcc.
#[derive(Clone)]
pub enum Expr {
    /// 0 is also null and false.
    Int(i64),
    Real(f64),
    /// A pointer to one of the module's texts.
    Text(u32),
    Read(Place),
    Address(Place),
    /// Gives the value.
    Assign(Place, Box<Expr>),
    /// A pointer to a new cell that holds the value.
    Boxed(Box<Expr>),
    /// Both operands are of that kind, which has at least 32 bits.
    Arithmetic(Arithmetic, Num, Box<Expr>, Box<Expr>),
    /// Of pointers too, with any kind.
    Compare(Comparison, Num, Box<Expr>, Box<Expr>),
    /// From the first kind to the second, as the module's language does it.
    Convert(Num, Num, Box<Expr>),
    /// A test is 0 or 1.
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    /// The statements, and then the value.
    After(Vec<Stmt>, Box<Expr>),
    Call(Callee, Vec<Expr>, Order),
    /// A fault inside is blamed on this piece of the source, unless on a smaller one.
    At(Span, Box<Expr>),
    /// A trace notes that the call written at this site gave a value of this shape.
    Got(u32, ShapeId, Box<Expr>),
}

#[derive(Clone, Copy)]
pub enum Callee {
    Function(FunctionId),
    /// Chosen by the shape of the block that the first argument points to.
    Method(Selector),
    /// The first argument points to a function's number and a receiver. One that is not null takes its place.
    Closure,
    Native(Native),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Forward,
    /// As gcc works out arguments.
    Backward,
}

#[derive(Clone)]
pub enum Stmt {
    Do(Expr),
    /// It is shown from here to the end of its block. With no value, reading it too early is a fault.
    Declare(Local, Option<Expr>),
    /// One of the outline's statements starts. It is the source of a fault that has no other.
    Reach(u32, Span),
    Block(Vec<Stmt>),
    /// Runs when its block is left in any way.
    Defer(Vec<Stmt>),
    If(Expr, Vec<Stmt>, Vec<Stmt>),
    Label(Label),
    Goto(Label),
    Return(Option<Expr>),
    /// A pointer to a block, whose shape chooses the catch. Its first cell leads to its message.
    Throw(Expr),
    Try(Vec<Stmt>, Vec<Catch>),
}

#[derive(Clone)]
pub struct Catch {
    /// None of them means any.
    pub shapes: Vec<ShapeId>,
    /// Is given what was thrown.
    pub local: Local,
    pub body: Vec<Stmt>,
}

impl Place {
    pub fn cell(base: Expr, index: Expr) -> Self {
        Self::Cell(Box::new(base), Box::new(index))
    }

    pub fn field(base: Expr, index: usize) -> Self {
        Self::cell(base, Expr::Int(index as i64))
    }

    pub fn assign(self, value: Expr) -> Expr {
        Expr::Assign(self, Box::new(value))
    }
}

impl Expr {
    pub fn local(local: Local) -> Self {
        Self::Read(Place::Local(local))
    }

    pub fn call(function: FunctionId, arguments: Vec<Self>) -> Self {
        Self::Call(Callee::Function(function), arguments, Order::Forward)
    }

    pub fn native(native: Native, arguments: Vec<Self>) -> Self {
        Self::Call(Callee::Native(native), arguments, Order::Forward)
    }

    pub fn choose(test: Self, yes: Self, no: Self) -> Self {
        Self::If(Box::new(test), Box::new(yes), Box::new(no))
    }

    pub fn not(self) -> Self {
        Self::choose(self, Self::Int(0), Self::Int(1))
    }

    pub fn after(self, statements: Vec<Stmt>) -> Self {
        if statements.is_empty() { self } else { Self::After(statements, Box::new(self)) }
    }

    /// A constant cannot fail, and stays one.
    pub fn at(self, span: Span) -> Self {
        match self {
            Self::Int(_) | Self::Real(_) | Self::Text(_) => self,
            _ if span.is_library() => self,
            _ => Self::At(span, Box::new(self)),
        }
    }
}
