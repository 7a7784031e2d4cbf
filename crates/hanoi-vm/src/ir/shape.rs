//! What the machine knows of types: enough to make, tell apart and show their values.

use super::{FunctionId, Num};

pub type ShapeId = u32;
/// Names a virtual method and all that override it.
pub type Selector = u32;

#[derive(Clone)]
pub struct Shape {
    /// As its language writes it.
    pub name: String,
    pub form: Form,
    /// Its `sizeof`.
    pub bytes: u64,
    /// All that it is an instance of, besides itself.
    pub supers: Vec<ShapeId>,
    pub methods: Vec<(Selector, FunctionId)>,
}

/// A value of any form takes one cell. In C the cell owns an aggregate's block. In Java it points to it.
#[derive(Clone, PartialEq)]
pub enum Form {
    Nothing,
    Number(Num),
    Char(Num),
    Pointer(ShapeId),
    /// A C++ reference. Through a view, nothing can be changed.
    Reference {
        target: ShapeId,
        is_view: bool,
    },
    /// A Java reference. The block that it points to tells its own shape.
    Object,
    /// The rest are aggregates. An array has no length here if it is known only when it is made.
    Array(ShapeId, Option<u32>),
    /// An array that grows, and starts empty.
    List(ShapeId),
    Text,
    /// A text block whose units are the bytes of a `BigInteger`, in two's complement, the lowest first.
    Big,
    Record(Vec<Field>, Look),
}

#[derive(Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub shape: ShapeId,
}

/// How a record is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// `Node(value=1, next=null)`. Fields with no name are left out.
    Fields,
    /// As its first field, as an `Integer` or an `ArrayList` is.
    First,
    /// `{1, 2}`, from the list that is its first field.
    Set,
    /// `(1, 2)`
    Tuple,
    /// `1: 2`, from its first two fields.
    Entry,
    /// `<Scanner>`. A variable that holds one is not shown.
    Hidden,
}

impl Shape {
    pub fn new(name: &str, form: Form) -> Self {
        Self { name: name.into(), form, bytes: 0, supers: vec![], methods: vec![] }
    }
}
