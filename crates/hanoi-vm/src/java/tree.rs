//! Java's own part of a syntax tree.

use crate::ir::Num;
use crate::syntax::{self, Name, Span};
use std::rc::Rc;

pub type Expr = syntax::Expr<Own>;
pub type Stmt = syntax::Stmt<Own, OwnStmt>;

/// The name of every constructor.
pub const CONSTRUCTOR: &str = "new";

pub const PRIMITIVES: [(&str, Num); 8] = [
    ("boolean", Num::Bool),
    ("byte", Num::I8),
    ("short", Num::I16),
    ("char", Num::U16),
    ("int", Num::I32),
    ("long", Num::I64),
    ("float", Num::F32),
    ("double", Num::F64),
];

pub fn primitive(name: &str) -> Option<Num> {
    PRIMITIVES.iter().find(|it| it.0 == name).map(|it| it.1)
}

#[derive(Default)]
pub struct Unit {
    /// With a dot after it, unless it is empty.
    pub package: String,
    pub imports: Vec<Import>,
    pub classes: Vec<Rc<Class>>,
    /// Some of its methods stand in no class.
    pub is_snippet: bool,
}

pub struct Import {
    pub line: u32,
    /// The last may be `*`.
    pub path: Vec<Name>,
    pub is_static: bool,
}

/// A type as it is written. A wildcard is its bound, or has the name `?`.
#[derive(Clone)]
pub struct Written {
    pub span: Span,
    pub path: Vec<Name>,
    /// There are none in a diamond.
    pub arguments: Option<Vec<Written>>,
    pub dimensions: usize,
}

impl Written {
    pub fn named(name: &str, span: Span) -> Self {
        Self { span, path: vec![name.into()], arguments: None, dimensions: 0 }
    }

    pub fn is(&self, name: &str) -> bool {
        self.dimensions == 0 && *self.path[0] == *name
    }
}

/// Keywords, and the names of annotations.
#[derive(Clone, Default)]
pub struct Modifiers(pub Vec<Name>);

impl Modifiers {
    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|it| **it == *word)
    }

    pub fn add(&mut self, word: &str) {
        self.0.push(word.into());
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ClassKind {
    #[default]
    Class,
    Interface,
    Enum,
    Record,
}

pub struct TypeParameter {
    pub name: Name,
    pub bounds: Vec<Written>,
}

#[derive(Default)]
pub struct Class {
    pub span: Span,
    /// Empty if it is anonymous.
    pub name: Name,
    pub kind: ClassKind,
    pub modifiers: Modifiers,
    pub variables: Vec<TypeParameter>,
    /// What it extends, and then what it implements.
    pub supers: Vec<Written>,
    pub fields: Vec<Variable>,
    pub blocks: Vec<Initializer>,
    pub methods: Vec<Rc<Method>>,
    pub classes: Vec<Rc<Class>>,
    /// Every name in it, if it is local: these are what it may capture.
    pub mentions: Vec<Name>,
}

pub struct Initializer {
    pub is_static: bool,
    /// How many fields are declared before it.
    pub position: usize,
    pub body: Stmt,
}

/// A field, a local or a parameter.
pub struct Variable {
    pub span: Span,
    pub modifiers: Modifiers,
    pub written: Written,
    pub name: Name,
    pub value: Option<Expr>,
}

pub struct Method {
    pub span: Span,
    pub name: Name,
    pub modifiers: Modifiers,
    pub variables: Vec<TypeParameter>,
    pub result: Written,
    pub parameters: Vec<Variable>,
    pub is_variadic: bool,
    pub throws: Vec<Written>,
    pub body: Option<Stmt>,
    /// Every name in its body, unless it is the library's.
    pub mentions: Vec<Name>,
}

pub enum Literal {
    Whole(i64, Num),
    Real(f64, Num),
    Text(Vec<u16>),
    Null,
}

pub enum Own {
    Literal(Literal),
    /// `this` and `super` too.
    Name(Name),
    /// `Outer.this` and `Type.class` too.
    Member(Expr, Name),
    /// One that cannot be read as a name, before `::` or `.class`.
    Type(Written),
    Bracketed(Expr),
    Call(Call),
    New(New),
    /// Of the whole array's type, with the lengths that are given.
    NewArray(Written, Vec<Expr>),
    /// `{1, 2}`, with the array's type if it follows `new`.
    Items(Option<Written>, Vec<Expr>),
    Cast(Written, Expr),
    InstanceOf(Expr, Written, Option<Name>),
    /// A parameter with no type has the type `var`.
    Lambda(Vec<Variable>, Outcome),
    Reference(Expr, Name),
    Switch(Switch),
}

pub struct Call {
    pub target: Option<Expr>,
    pub types: Vec<Written>,
    pub name: Name,
    pub arguments: Vec<Expr>,
}

pub struct New {
    pub outer: Option<Expr>,
    pub written: Written,
    pub arguments: Vec<Expr>,
    pub body: Option<Rc<Class>>,
    /// The name and the ordinal of the enum constant that it makes.
    pub constant: Option<(Name, usize)>,
}

/// What follows an arrow, or a case's colon.
pub enum Outcome {
    Value(Expr),
    Statements(Vec<Stmt>),
}

pub struct Switch {
    pub head: Span,
    pub subject: Expr,
    pub cases: Vec<Case>,
}

pub struct Case {
    /// `default` has none.
    pub labels: Vec<Expr>,
    pub falls_through: bool,
    pub outcome: Outcome,
}

pub struct Catch {
    pub types: Vec<Written>,
    pub name: Name,
    pub body: Stmt,
}

pub struct Try {
    /// Each a declaration, or a variable's name.
    pub resources: Vec<Stmt>,
    pub body: Stmt,
    pub catches: Vec<Catch>,
    pub finally: Option<Stmt>,
}

pub enum OwnStmt {
    Variables(Vec<Variable>),
    Class(Rc<Class>),
    ForEach(Variable, Expr, Stmt),
    Switch(Switch),
    Yield(Expr),
    Throw(Expr),
    Try(Try),
    /// It is checked and never run, as without `java -ea`.
    Assert(Vec<Expr>),
}
