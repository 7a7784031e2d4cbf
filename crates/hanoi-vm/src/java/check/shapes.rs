//! How objects are laid out: a superclass's cells, the fields, the outer object, and the captures.

use super::Checker;
use super::classes::{ClassId, OBJECT};
use super::types::Type;
use crate::ir::{Field, Form, Look, Module, Num, Shape, ShapeId};
use crate::java::tree::{PRIMITIVES, Variable, primitive};

pub fn add_primitives(module: &mut Module) {
    for (name, num) in PRIMITIVES {
        module.add_shape(Shape::new(
            name,
            if num == Num::U16 { Form::Char(num) } else { Form::Number(num) },
        ));
    }
}

fn takes_cell(field: &&Variable) -> bool {
    !field.modifiers.has("static")
}

impl Checker {
    /// Of a variable of that type.
    pub(super) fn held_shape(&self, ty: &Type) -> ShapeId {
        let at = PRIMITIVES.iter().position(|it| Type::Primitive(it.1) == *ty);
        if *ty == Type::Void {
            0
        } else {
            self.reference_shape + at.map_or(0, |it| it as ShapeId + 1)
        }
    }

    /// The cell of the field that a class declares at that index.
    pub(super) fn field_cell(&self, class: ClassId, index: usize) -> usize {
        let it = &self.classes[class];
        let inherited = it
            .superclass
            .map_or(0, |parent| self.capture_cell(parent, self.classes[parent].captures.len()));
        inherited + it.tree.fields[..index].iter().filter(takes_cell).count()
    }

    pub(super) fn outer_cell(&self, class: ClassId) -> usize {
        self.field_cell(class, self.classes[class].fields.len())
    }

    pub(super) fn capture_cell(&self, class: ClassId, index: usize) -> usize {
        self.outer_cell(class) + usize::from(self.classes[class].is_inner) + index
    }

    /// Of the objects of a reference type.
    pub(super) fn object_shape(&mut self, ty: &Type) -> ShapeId {
        match self.erased(ty) {
            Type::Array(item) => self.array_shape(&item),
            other => self.class_shape(other.class().unwrap_or(OBJECT)),
        }
    }

    pub(super) fn class_shape(&mut self, class: ClassId) -> ShapeId {
        if let Some(known) = self.classes[class].shape {
            return known;
        }
        let ancestors = self.classes[class].ancestors.clone();
        let supers = ancestors.iter().skip(1).map(|it| self.object_shape(it)).collect();
        let form = self.form(class);
        let shape =
            self.module.add_shape(Shape { supers, ..Shape::new(self.classes[class].name(), form) });
        *self.classes[class].shape.insert(shape)
    }

    pub(super) fn is_text(&self, class: ClassId) -> bool {
        let it = &self.classes[class];
        it.is_library() && (it.tree.modifiers.has("Text") || it.tree.modifiers.has("Big"))
    }

    fn form(&mut self, class: ClassId) -> Form {
        if self.is_text(class) {
            return if self.classes[class].tree.modifiers.has("Big") {
                Form::Big
            } else {
                Form::Text
            };
        }
        let mut look = if self.classes[class].is_library() { Look::Hidden } else { Look::Fields };
        let mut fields = vec![];
        for owner in self.lineage(class).into_iter().rev() {
            let (tree, is_library) =
                (self.classes[owner].tree.clone(), self.classes[owner].is_library());
            let looks = [
                ("First", Look::First),
                ("Set", Look::Set),
                ("Entry", Look::Entry),
                ("Fields", Look::Fields),
                ("Hidden", Look::Hidden),
            ];
            look = looks
                .iter()
                .find(|it| is_library && tree.modifiers.has(it.0))
                .map_or(look, |it| it.1);
            for Variable { written, name, modifiers, .. } in tree.fields.iter().filter(takes_cell) {
                let shape = match primitive(&written.path[0]).filter(|_| written.dimensions == 0) {
                    Some(num) => self.held_shape(&Type::Primitive(num)),
                    None if is_library && written.is("Items") => {
                        self.module.add_shape(Shape::new("", Form::List(self.reference_shape)))
                    }
                    None => self.reference_shape,
                };
                let is_shown = !is_library || modifiers.has("Shown");
                fields.push(Field {
                    name: if is_shown { name.to_string() } else { String::new() },
                    shape,
                });
            }
            let cells = self.capture_cell(owner, self.classes[owner].captures.len());
            fields.resize(cells, Field { name: String::new(), shape: self.reference_shape });
        }
        Form::Record(fields, look)
    }

    pub(super) fn array_shape(&mut self, item: &Type) -> ShapeId {
        let item = self.erased(item);
        if let Some(known) = self.array_shapes.iter().find(|it| it.0 == item) {
            return known.1;
        }
        let mut supers = vec![self.class_shape(OBJECT)];
        let wider = match &item {
            Type::Array(inner) => {
                let inner = self.array_shape(inner);
                let supers = &self.module.shapes[inner as usize].supers;
                let arrays = self.array_shapes.iter().filter(|it| supers.contains(&it.1));
                arrays.map(|it| it.0.clone().array()).chain([Type::object()]).collect()
            }
            _ => self.ancestors(&item).into_iter().skip(1).collect::<Vec<_>>(),
        };
        supers.extend(wider.iter().map(|it| self.array_shape(it)));
        let (name, form) = (self.spelt(&item) + "[]", Form::Array(self.held_shape(&item), None));
        let shape = self.module.add_shape(Shape { supers, ..Shape::new(&name, form) });
        self.array_shapes.push((item, shape));
        self.add_instance(shape, OBJECT, None);
        shape
    }
}
