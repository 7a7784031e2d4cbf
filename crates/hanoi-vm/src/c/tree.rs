//! What C and C++ add to the shared syntax tree.

use crate::ir::Num;
use crate::syntax::{self, Name, Span};
use std::rc::Rc;

pub type Expr = syntax::Expr<OwnExpr>;
pub type Stmt = syntax::Stmt<OwnExpr, OwnStmt>;
pub type Written = Rc<TypeName>;

/// A type as it is written. `const` counts only behind a reference, and on a variable itself.
pub enum TypeName {
    Void,
    Number(Num),
    Auto,
    Named(Path),
    Of(Expr),
    /// A template's argument that is a number.
    Value(Expr),
    Pointer(Written),
    Reference {
        target: Written,
        is_view: bool,
    },
    Array(Written, Option<Expr>),
    Function(Written, Vec<Parameter>),
}

#[derive(Clone)]
pub struct Path {
    /// The class before `::`.
    pub owner: Option<Written>,
    /// A tag of C's has its keyword, as `struct node`.
    pub name: Name,
    pub arguments: Option<Vec<Written>>,
    pub root: Root,
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Root {
    Here,
    /// After a bare `::`.
    Global,
    Std,
}

pub enum OwnExpr {
    Whole(i64, Num),
    Real(f64, Num),
    Text(Vec<u8>),
    Null,
    Name(Path),
    Member(Expr, Name),
    /// What `->` takes its member from.
    Arrow(Expr),
    Dereference(Expr),
    AddressOf(Expr),
    Call(Expr, Vec<Expr>),
    Comma(Expr, Expr),
    Cast(Written, Expr),
    /// `T(…)`, `T{…}` and `(T){…}`
    Construct(Written, Initialiser),
    SizeOf(Written),
    Braces(Vec<Expr>),
    /// `.name = value`, between braces.
    Designated(Name, Expr),
    New(Written, Option<Expr>, Option<Initialiser>),
    Delete(Expr),
    Throw(Option<Expr>),
    Lambda(Lambda),
}

pub enum Initialiser {
    /// After `=`, or braces alone.
    Value(Expr),
    Arguments(Vec<Expr>),
}

pub struct Lambda {
    /// Whether each is by reference. The name of the default is empty.
    pub captures: Vec<(Name, bool)>,
    pub function: Rc<Function>,
}

pub enum OwnStmt {
    Declarations(Vec<Declaration>),
    ForEach(Rc<Variable>, Expr, Stmt),
    Switch(Expr, Stmt),
    Case(Option<Expr>),
    Goto(Name),
    Try(Stmt, Vec<(Option<Parameter>, Stmt)>),
}

pub enum Declaration {
    Variable(Rc<Variable>),
    Function(Rc<Function>),
    Alias(Rc<Alias>),
    Class(Rc<Class>),
    Enumeration {
        name: Name,
        is_scoped: bool,
        items: Vec<(Name, Option<Expr>)>,
        line: u32,
    },
    /// `using namespace std`, or one of its names.
    Using(Option<Name>),
}

pub struct Variable {
    pub name: Name,
    pub owner: Option<Name>,
    /// Those of `auto [a, b]`, which has no name of its own.
    pub bindings: Vec<Name>,
    pub ty: Written,
    pub initialiser: Option<Initialiser>,
    pub is_static: bool,
    pub is_const: bool,
    pub span: Span,
}

pub struct Alias {
    pub name: Name,
    pub template: Vec<Parameter>,
    pub ty: Written,
    pub line: u32,
}

/// Of a function, or of a template, whose default is a type.
pub struct Parameter {
    pub name: Name,
    pub ty: Written,
    pub default: Option<Expr>,
    pub is_const: bool,
}

pub const CONSTRUCTOR: &str = "constructor ";
pub const DESTRUCTOR: &str = "destructor ";
/// The name of every `operator T`.
pub const CONVERSION: &str = "operator ";

pub struct Function {
    pub name: Name,
    pub owner: Option<Name>,
    pub template: Vec<Parameter>,
    pub result: Written,
    pub parameters: Vec<Parameter>,
    pub is_variadic: bool,
    pub is_static: bool,
    pub is_friend: bool,
    /// On a library's function that is no member, it means that no argument may be converted.
    pub is_explicit: bool,
    pub initialisers: Vec<(Name, Initialiser)>,
    pub definition: Definition,
    /// The words of its body.
    pub mentions: Vec<Name>,
    pub span: Span,
}

pub enum Definition {
    Elsewhere,
    Default,
    Deleted,
    /// `= name;` in the library.
    Native(Name),
    Block(Stmt),
}

pub struct Class {
    pub name: Name,
    pub template: Vec<Parameter>,
    /// Only the library has any. They also say how it is held and shown, as `__list<T>` does.
    pub bases: Vec<Path>,
    /// None if it is only announced.
    pub members: Option<Vec<Member>>,
    pub has_friends: bool,
    pub line: u32,
}

pub struct Member {
    pub declaration: Declaration,
    pub is_private: bool,
}

impl Path {
    pub fn plain(name: Name, line: u32) -> Self {
        Self { owner: None, name, arguments: None, root: Root::Here, line }
    }
}

impl Function {
    /// With nothing but these.
    pub fn new(name: Name, result: Written, parameters: Vec<Parameter>, span: Span) -> Self {
        Self {
            name,
            owner: None,
            template: vec![],
            result,
            parameters,
            is_variadic: false,
            is_static: false,
            is_friend: false,
            is_explicit: false,
            initialisers: vec![],
            definition: Definition::Default,
            mentions: vec![],
            span,
        }
    }
}
