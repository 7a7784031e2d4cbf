//! What both front ends lower to: checked code in which every conversion and order is spelt out.

mod code;
mod number;
mod shape;

pub use code::{Callee, Catch, Expr, Label, Local, Order, Place, Stmt};
pub use number::{Arithmetic, Comparison, Num};
pub use shape::{Field, Form, Look, Selector, Shape, ShapeId};

use crate::{Language, Outline, Remarked};

pub type FunctionId = u32;

pub struct Module {
    pub language: Language,
    pub source: String,
    pub outline: Outline,
    pub remarks: Vec<Remarked>,
    pub functions: Vec<Function>,
    /// Runs first, and takes nothing. What it returns is the entry's result. None if there is no `main`.
    pub start: Option<FunctionId>,
    /// The first is `Form::Nothing`.
    pub shapes: Vec<Shape>,
    /// Each starts as zero, or as an aggregate of zeros.
    pub globals: Vec<Variable>,
    /// The string literals: UTF-16 in Java, and a byte in each unit in C.
    pub texts: Vec<Vec<u16>>,
    /// Of those, and of the strings that natives make.
    pub text_shape: ShapeId,
    pub sites: u32,
}

/// One with no name is not shown.
#[derive(Clone, Default)]
pub struct Variable {
    pub name: String,
    pub shape: ShapeId,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// A trace knows nothing of it, and a fault in it is blamed on the line that called it.
    #[default]
    Library,
    /// A trace has its lines and variables as the main program's.
    Main,
    /// A trace has its calls.
    Own,
    /// A lambda with no name: a trace has its lines, as those of the call that it runs under.
    Callback,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub line: u32,
    pub role: Role,
    /// The parameters come first. If the first is named `this`, it is the receiver.
    pub locals: Vec<Variable>,
    pub parameters: usize,
    pub result: ShapeId,
    /// If it runs to its end, its result is missing, which is a fault only once it is used.
    pub body: Vec<Stmt>,
    pub labels: u32,
}

impl Module {
    pub fn new(language: Language, source: &str) -> Self {
        Self {
            language,
            source: source.into(),
            outline: Outline::default(),
            remarks: vec![],
            functions: vec![],
            start: None,
            shapes: vec![Shape::new("void", Form::Nothing)],
            globals: vec![],
            texts: vec![],
            text_shape: 0,
            sites: 0,
        }
    }

    pub fn add_shape(&mut self, shape: Shape) -> ShapeId {
        self.shapes.push(shape);
        self.shapes.len() as ShapeId - 1
    }

    /// A place for one whose body comes later.
    pub fn add_function(&mut self) -> FunctionId {
        self.functions.push(Function::default());
        self.functions.len() as FunctionId - 1
    }

    pub fn add_global(&mut self, name: &str, shape: ShapeId) -> u32 {
        self.globals.push(Variable { name: name.into(), shape });
        self.globals.len() as u32 - 1
    }

    /// Equal literals are one object.
    pub fn text(&mut self, units: Vec<u16>) -> Expr {
        let known = self.texts.iter().position(|it| *it == units);
        Expr::Text(known.unwrap_or_else(|| {
            self.texts.push(units);
            self.texts.len() - 1
        }) as u32)
    }
}
