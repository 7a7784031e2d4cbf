//! Types. Each is made once, and has the number of its shape in the module.

use super::Checker;
use super::names::Entity;
use super::typed::Typed;
use crate::c::tree::{Expr, Parameter, Path, TypeName};
use crate::ir::{self, Form, Module, Num, Shape, ShapeId};
use crate::{Mistake, Result, Unsupported};
use std::collections::HashMap;
use std::rc::Rc;

pub type Ty = ShapeId;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    /// Enumerations are `int`.
    Number(Num),
    Null,
    /// Of a list in braces, or a function's name, until its use tells.
    Untold,
    Pointer(Ty),
    Reference {
        target: Ty,
        is_view: bool,
    },
    Array(Ty, Option<u32>),
    Function(Ty, Rc<[Ty]>),
    Class(usize),
    /// A template's argument.
    Constant(i64),
}

/// In the order of `Num`.
const NUMBERS: [(Num, &str); 11] = [
    (Num::Bool, "bool"),
    (Num::I8, "char"),
    (Num::U8, "unsigned char"),
    (Num::I16, "short"),
    (Num::U16, "unsigned short"),
    (Num::I32, "int"),
    (Num::U32, "unsigned int"),
    (Num::I64, "long long"),
    (Num::U64, "unsigned long long"),
    (Num::F32, "float"),
    (Num::F64, "double"),
];

pub const fn number(num: Num) -> Ty {
    num as Ty + 1
}

pub const VOID: Ty = 0;
pub const BOOL: Ty = number(Num::Bool);
pub const CHAR: Ty = number(Num::I8);
pub const INT: Ty = number(Num::I32);
pub const LONG: Ty = number(Num::I64);
pub const SIZE: Ty = number(Num::U64);
pub const NULL: Ty = number(Num::F64) + 1;
pub const UNTOLD: Ty = NULL + 1;

/// In bytes. A template can double a name with each level.
const LONGEST_NAME: usize = 2000;

pub struct Types {
    all: Vec<Type>,
    numbers: HashMap<Type, Ty>,
}

impl Types {
    pub fn new(module: &mut Module) -> Self {
        let mut all = vec![Type::Void];
        for (num, name) in NUMBERS {
            let form = if num == Num::I8 { Form::Char(num) } else { Form::Number(num) };
            module.add_shape(Shape { bytes: num.bytes().into(), ..Shape::new(name, form) });
            all.push(Type::Number(num));
        }
        module.add_shape(Shape { bytes: 8, ..Shape::new("nullptr", Form::Pointer(VOID)) });
        module.add_shape(Shape::new("{…}", Form::Nothing));
        module.text_shape = module.add_shape(Shape::new("const char*", Form::Text));
        all.extend([Type::Null, Type::Untold, Type::Untold]);
        Self { all, numbers: HashMap::new() }
    }
}

impl Checker {
    pub(super) fn type_of(&self, ty: Ty) -> Type {
        self.types.all[ty as usize].clone()
    }

    pub(super) fn name_of(&self, ty: Ty) -> &str {
        &self.module.shapes[ty as usize].name
    }

    pub(super) fn add_type(&mut self, it: Type, shape: Shape) -> Result<Ty> {
        if shape.name.len() > LONGEST_NAME {
            return Err(Unsupported::Size.at(self.line, &[]));
        }
        self.types.all.push(it);
        Ok(self.module.add_shape(shape))
    }

    pub(super) fn intern(&mut self, it: Type) -> Result<Ty> {
        if let Some(&known) = self.types.numbers.get(&it) {
            return Ok(known);
        }
        let (name, form, bytes) = match it {
            Type::Pointer(target) => {
                (format!("{}*", self.name_of(target)), Form::Pointer(target), 8)
            }
            Type::Reference { target, is_view } => {
                (format!("{}&", self.name_of(target)), Form::Reference { target, is_view }, 8)
            }
            Type::Array(item, length) => {
                let bytes = self.size_of(item)?.saturating_mul(length.unwrap_or(0).into());
                let (name, count) =
                    (self.name_of(item), length.map_or(String::new(), |it| it.to_string()));
                let (base, inner) = name.split_at(name.find('[').unwrap_or(name.len()));
                (format!("{base}[{count}]{inner}"), Form::Array(item, length), bytes)
            }
            Type::Function(result, ref parameters) => (
                format!("{}({})", self.name_of(result), self.listed(parameters.iter().copied())),
                Form::Nothing,
                1,
            ),
            Type::Constant(value) => (value.to_string(), Form::Nothing, 0),
            _ => return Ok(VOID),
        };
        let ty = self.add_type(it.clone(), Shape { bytes, ..Shape::new(&name, form) })?;
        self.types.numbers.insert(it, ty);
        Ok(ty)
    }

    pub(super) fn listed(&self, types: impl Iterator<Item = Ty>) -> String {
        types.map(|it| self.name_of(it)).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn pointer_to(&mut self, target: Ty) -> Result<Ty> {
        self.intern(Type::Pointer(self.referred(target)))
    }

    pub(super) fn reference_to(&mut self, target: Ty, is_view: bool) -> Result<Ty> {
        self.intern(Type::Reference { target: self.referred(target), is_view })
    }

    pub(super) fn referred(&self, ty: Ty) -> Ty {
        if let Type::Reference { target, .. } = self.type_of(ty) { target } else { ty }
    }

    pub(super) fn num_of(&self, ty: Ty) -> Option<Num> {
        if let Type::Number(num) = self.type_of(ty) { Some(num) } else { None }
    }

    pub(super) fn class_of(&self, ty: Ty) -> Option<usize> {
        if let Type::Class(class) = self.type_of(ty) { Some(class) } else { None }
    }

    pub(super) fn is_aggregate(&self, ty: Ty) -> bool {
        matches!(self.type_of(ty), Type::Class(_) | Type::Array(..))
    }

    /// What an array or a function is when it is passed.
    pub(super) fn decayed_type(&mut self, ty: Ty) -> Result<Ty> {
        match self.type_of(ty) {
            Type::Array(item, _) => self.pointer_to(item),
            Type::Function(..) => self.pointer_to(ty),
            _ => Ok(ty),
        }
    }

    /// It completes a class, so that values of it can be made.
    pub(super) fn size_of(&mut self, ty: Ty) -> Result<u64> {
        let is_whole = match self.type_of(ty) {
            Type::Class(class) => self.complete(class)?,
            Type::Void | Type::Untold | Type::Constant(_) => false,
            _ => true,
        };
        if !is_whole {
            return Err(Mistake::ExpectedType.at(self.line, &[self.name_of(ty)]));
        }
        Ok(self.module.shapes[ty as usize].bytes)
    }

    pub(super) fn resolve(&mut self, written: &TypeName) -> Result<Ty> {
        self.resolve_with(written, None)
    }

    /// `auto` stands for that type.
    pub(super) fn resolve_with(&mut self, written: &TypeName, auto: Option<Ty>) -> Result<Ty> {
        self.deeper(|this| match written {
            TypeName::Void => Ok(VOID),
            TypeName::Number(num) => Ok(number(*num)),
            TypeName::Auto => auto.ok_or_else(|| Mistake::Misplaced.at(this.line, &["auto"])),
            TypeName::Named(path) => this.named_type(path),
            TypeName::Of(expr) => {
                let typed = this.expression(expr)?;
                Ok(this.told(typed)?.ty)
            }
            TypeName::Value(expr) => {
                let value = this.constant(expr)?;
                this.intern(Type::Constant(value))
            }
            TypeName::Pointer(target) => {
                let target = this.resolve_with(target, auto)?;
                this.pointer_to(target)
            }
            TypeName::Reference { target, is_view } => {
                let target = this.resolve_with(target, auto)?;
                this.reference_to(target, *is_view)
            }
            TypeName::Array(item, length) => {
                let length = length.as_ref().map(|it| this.length(it)).transpose()?.flatten();
                let item = this.resolve_with(item, auto)?;
                this.intern(Type::Array(item, length))
            }
            TypeName::Function(result, parameters) => {
                let result = this.resolve_with(result, auto)?;
                let types = parameters.iter().map(|it| this.parameter_type(it, None));
                let types = types.collect::<Result<_>>()?;
                this.intern(Type::Function(result, types))
            }
        })
    }

    /// None if it is not constant. It is then noted in the context.
    fn length(&mut self, expr: &Expr) -> Result<Option<u32>> {
        let typed = self.expression(expr)?;
        match self.whole_number(typed)? {
            ir::Expr::Int(length) if length < 0 => {
                Err(Mistake::BadLiteral.at(expr.span.line, &[&length.to_string()]))
            }
            ir::Expr::Int(length) => Ok(Some(length.try_into().unwrap_or(u32::MAX))),
            length => {
                self.context.lengths.push(length);
                Ok(None)
            }
        }
    }

    /// An array's lengths may name the parameters before it, and then do not count.
    pub(super) fn parameter_type(&mut self, parameter: &Parameter, auto: Option<Ty>) -> Result<Ty> {
        let (mut written, mut lengths) = (&*parameter.ty, vec![]);
        while let TypeName::Array(item, length) = written {
            lengths.push(length.as_ref().and_then(|it| self.constant(it).ok()?.try_into().ok()));
            written = item;
        }
        let mut ty = self.resolve_with(written, auto)?;
        for length in lengths.into_iter().rev() {
            ty = self.intern(Type::Array(ty, length))?;
        }
        self.decayed_type(ty)
    }

    pub(super) fn constant(&mut self, expr: &Expr) -> Result<i64> {
        let typed = self.expression(expr)?;
        match self.whole_number(typed)? {
            ir::Expr::Int(value) => Ok(value),
            _ => Err(self.needs_constant(self.quote(expr.span), expr.span.line)),
        }
    }

    /// No function is run while compiling.
    pub(super) fn needs_constant(&self, code: &str, line: u32) -> Box<crate::Problem> {
        if self.is_cpp && code.contains(['(', '.', '[']) {
            return Unsupported::Named.at(line, &[&format!("constexpr {code}")]);
        }
        Mistake::NeedsConstant.at(line, &[code])
    }

    pub(super) fn whole_number(&mut self, typed: Typed) -> Result<ir::Expr> {
        if self.num_of(typed.ty).is_some_and(Num::is_real) {
            return Err(self.mismatch(&typed, INT));
        }
        self.convert(typed, LONG)
    }

    pub(super) fn template_arguments(&mut self, path: &Path) -> Result<Vec<Ty>> {
        path.arguments.iter().flatten().map(|it| self.resolve(it)).collect()
    }

    pub(super) fn named_type(&mut self, path: &Path) -> Result<Ty> {
        match self.find_type(path)? {
            Entity::Type(ty) => Ok(ty),
            Entity::Alias(alias, scope) => {
                let arguments = self.template_arguments(path)?;
                let (scope, _) = self.bound(&alias.template, arguments, scope, path)?;
                self.in_scope(scope, |this| this.resolve(&alias.ty))
            }
            Entity::Template(class, scope) => {
                let arguments = self.template_arguments(path)?;
                self.instantiate(&class, scope, arguments, path)
            }
            _ => Err(Mistake::ExpectedType.at(path.line, &[&path.name])),
        }
    }
}
