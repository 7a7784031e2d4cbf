//! The shared part of a syntax tree. `X` and `S` are a language's own expressions and statements.

use crate::ir::{Arithmetic, Comparison};
use std::rc::Rc;

pub type Name = Rc<str>;

/// Bytes of the program's source. In a library, all three are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
    pub line: u32,
}

impl Span {
    /// The tokens of a macro can come in any order.
    pub fn to(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end), ..self }
    }

    pub fn is_library(self) -> bool {
        self.line == 0
    }

    pub fn of(self, source: &str) -> &str {
        source.get(self.start as usize..self.end as usize).unwrap_or("")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unary {
    Plus,
    Minus,
    Not,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Arithmetic(Arithmetic),
    Comparison(Comparison),
    And,
    Or,
}

/// With how tightly each binds.
pub(super) const OPERATORS: [(&str, Operator, u8); 19] = {
    use {Arithmetic as A, Comparison as C, Operator as O};
    [
        ("||", O::Or, 1),
        ("&&", O::And, 2),
        ("|", O::Arithmetic(A::Or), 3),
        ("^", O::Arithmetic(A::Xor), 4),
        ("&", O::Arithmetic(A::And), 5),
        ("==", O::Comparison(C::Equal), 6),
        ("!=", O::Comparison(C::Unequal), 6),
        ("<", O::Comparison(C::Less), 7),
        (">", O::Comparison(C::Greater), 7),
        ("<=", O::Comparison(C::AtMost), 7),
        (">=", O::Comparison(C::AtLeast), 7),
        ("<<", O::Arithmetic(A::ShiftLeft), 8),
        (">>", O::Arithmetic(A::ShiftRight), 8),
        (">>>", O::Arithmetic(A::ShiftZeros), 8),
        ("+", O::Arithmetic(A::Add), 9),
        ("-", O::Arithmetic(A::Subtract), 9),
        ("*", O::Arithmetic(A::Multiply), 10),
        ("/", O::Arithmetic(A::Divide), 10),
        ("%", O::Arithmetic(A::Remainder), 10),
    ]
};

impl Operator {
    pub fn sign(self) -> &'static str {
        OPERATORS.iter().find(|it| it.1 == self).map_or("", |it| it.0)
    }
}

impl Unary {
    pub const ALL: [Self; 4] = [Self::Plus, Self::Minus, Self::Not, Self::Complement];

    pub fn sign(self) -> &'static str {
        ["+", "-", "!", "~"][self as usize]
    }
}

pub struct Expr<X> {
    pub span: Span,
    pub kind: Box<ExprKind<X>>,
}

pub enum ExprKind<X> {
    Unary(Unary, Expr<X>),
    /// `++` adds, and `--` subtracts.
    Step {
        by: Arithmetic,
        is_after: bool,
        target: Expr<X>,
    },
    Binary(Operator, Expr<X>, Expr<X>),
    Assign(Option<Arithmetic>, Expr<X>, Expr<X>),
    Conditional(Expr<X>, Expr<X>, Expr<X>),
    Index(Expr<X>, Expr<X>),
    Own(X),
}

impl<X> Expr<X> {
    pub fn new(span: Span, kind: ExprKind<X>) -> Self {
        Self { span, kind: Box::new(kind) }
    }

    pub fn own(span: Span, own: X) -> Self {
        Self::new(span, ExprKind::Own(own))
    }

    pub fn as_own(&self) -> Option<&X> {
        match &*self.kind {
            ExprKind::Own(own) => Some(own),
            _ => None,
        }
    }
}

pub struct Stmt<X, S> {
    /// Of an `if` or a loop, its head. Of a block, its closing brace.
    pub span: Span,
    pub kind: Box<StmtKind<X, S>>,
}

pub enum StmtKind<X, S> {
    Block(Vec<Stmt<X, S>>),
    Expression(Expr<X>),
    If(Expr<X>, Stmt<X, S>, Option<Stmt<X, S>>),
    /// A `while` is a `for` with a test alone.
    For {
        start: Option<Stmt<X, S>>,
        test: Option<Expr<X>>,
        step: Vec<Expr<X>>,
        body: Stmt<X, S>,
    },
    DoWhile(Stmt<X, S>, Expr<X>),
    Labelled(Name, Stmt<X, S>),
    Break(Option<Name>),
    Continue(Option<Name>),
    Return(Option<Expr<X>>),
    Own(S),
}

impl<X, S> Stmt<X, S> {
    pub fn new(span: Span, kind: StmtKind<X, S>) -> Self {
        Self { span, kind: Box::new(kind) }
    }

    pub fn own(span: Span, own: S) -> Self {
        Self::new(span, StmtKind::Own(own))
    }
}
