//! The members that a class has without saying so. They are written out, and parsed as library code.

use super::Parser;
use crate::Result;
use crate::java::tree::{CONSTRUCTOR, Class, ClassKind, Method};
use crate::syntax::{Name, StmtKind};
use std::rc::Rc;

/// Marks a record's constructor that has no list of parameters.
pub const COMPACT: &str = "{}";

pub struct Component {
    pub written: String,
    pub name: Name,
}

pub fn complete(class: &mut Class, components: &[Component]) -> Result<()> {
    let name = class.name.clone();
    let mut text = String::new();
    let has_constructor = class.methods.iter().any(|it| *it.name == *CONSTRUCTOR);
    if class.kind == ClassKind::Record {
        text = record(&name, components);
    } else if !has_constructor && class.kind != ClassKind::Interface && !name.is_empty() {
        text = format!("{name}() {{}}");
    }
    if class.kind == ClassKind::Enum {
        let constants = class.fields.iter().filter(|it| it.modifiers.has("enum"));
        let constants = constants.map(|it| &*it.name).collect::<Vec<_>>().join(",");
        text += &format!(
            "static {name}[] values() {{ return new {name}[] {{ {constants} }}; }}
             static {name} valueOf(String $) {{ return java.lang.Enum.find(values(), $, {name}.class); }}"
        );
    }
    let mut implied = Class { name, ..Class::default() };
    let mut parser = Parser::new(&text, true);
    while !parser.tokens.is_at_end() {
        let modifiers = parser.modifiers()?;
        parser.member(&mut implied, modifiers, parser.tokens.span())?;
    }
    class.fields.append(&mut implied.fields);
    for method in implied.methods {
        let is_compact = |it: &Rc<Method>| it.modifiers.has(COMPACT) && it.name == method.name;
        if let Some(compact) = class.methods.iter_mut().find(|it| is_compact(it)) {
            extend(compact, method);
        } else if !class.methods.iter().any(|it| is_same(it, &method)) {
            class.methods.push(method);
        }
    }
    Ok(())
}

fn is_same(a: &Method, b: &Method) -> bool {
    let mut pairs = a.parameters.iter().zip(&b.parameters).map(|(a, b)| (&a.written, &b.written));
    a.name == b.name
        && a.parameters.len() == b.parameters.len()
        && pairs.all(|(a, b)| a.path.last() == b.path.last() && a.dimensions == b.dimensions)
}

/// A compact constructor takes the parameters of the canonical one, and ends with its body.
fn extend(compact: &mut Rc<Method>, canonical: Rc<Method>) {
    let (Some(compact), Some(canonical)) = (Rc::get_mut(compact), Rc::into_inner(canonical)) else {
        return;
    };
    compact.parameters = canonical.parameters;
    if let Some(StmtKind::Block(body)) = compact.body.as_mut().map(|it| &mut *it.kind) {
        body.extend(canonical.body);
    }
}

fn record(record: &str, components: &[Component]) -> String {
    let [mut members, mut sets, mut shows, mut hashes, mut equals] = [""; 5].map(String::from);
    let mut parameters = vec![];
    for Component { written, name } in components {
        let comma = if parameters.is_empty() { "" } else { ", " };
        parameters.push(format!("{written} {name}"));
        members +=
            &format!("private final {written} {name}; {written} {name}() {{ return {name}; }}");
        sets += &format!("this.{name} = {name};");
        shows += &format!("$ += \"{comma}{name}=\" + {name};");
        hashes += &format!("$ = $ * 31 + java.util.Objects.hashCode({name});");
        equals += &format!("&& java.util.Objects.equals({name}, (({record}) $).{name})");
    }
    let parameters = parameters.join(",");
    format!(
        "{members} {record}({parameters}) {{ {sets} }}
         String toString() {{ String $ = \"{record}[\"; {shows} return $ + ']'; }}
         int hashCode() {{ int $ = 0; {hashes} return $; }}
         boolean equals(Object $) {{ return $ instanceof {record} {equals}; }}"
    )
}
