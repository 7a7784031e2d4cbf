//! Turns a module's functions into bytecode.

mod expressions;
mod statements;

use super::Value;
use super::op::{Address, Code, Op, Register, Routine, Slot};
use crate::ir::{Form, Function, FunctionId, Label, Module, Role};
use crate::syntax::Span;
use crate::{Language, Options, Result, Unsupported};

/// Deferred code, while its block is open.
#[derive(Clone, Copy)]
struct Deferred {
    label: Label,
    back: Register,
}

/// What only the whole of a function tells. So it is emitted twice, the first time to learn this.
#[derive(Clone, Default)]
struct Facts {
    slots: Vec<Slot>,
    /// For each label its address, and how many deferred codes are open there.
    labels: Vec<(Address, usize)>,
}

struct Emitter<'a> {
    module: &'a Module,
    options: &'a Options,
    function: &'a Function,
    code: &'a mut Code,
    facts: Facts,
    next_label: Label,
    /// The first register that is free, and the most that were ever in use.
    top: u32,
    registers: u32,
    span: Span,
    deferred: Vec<Deferred>,
    /// The locals of the open blocks.
    open: Vec<u32>,
    /// The locals whose storage ends with the call.
    expiring: Vec<Register>,
    /// The ops that go to a label, which they hold until its address is known.
    jumps: Vec<usize>,
    exit: Label,
    result: Register,
}

pub fn emit(module: &Module, options: &Options) -> Result<Code> {
    let mut code = Code { sites: vec![0; module.sites as usize], ..Code::default() };
    let mut trial = Code { sites: code.sites.clone(), ..Code::default() };
    for (id, function) in (0..).zip(&module.functions) {
        let slots = vec![Slot::default(); function.locals.len()];
        let facts = Facts { slots, labels: vec![] };
        let (facts, _) = Emitter::new(module, options, function, &mut trial, facts).run(id);
        let start = code.ops.len() as Address;
        let (facts, registers) = Emitter::new(module, options, function, &mut code, facts).run(id);
        if registers > Register::MAX.into() {
            return Err(Unsupported::Size.at(function.line, &[]));
        }
        code.routines.push(Routine { start, registers, role: function.role, slots: facts.slots });
    }
    Ok(code)
}

impl<'a> Emitter<'a> {
    fn new(
        module: &'a Module,
        options: &'a Options,
        function: &'a Function,
        code: &'a mut Code,
        facts: Facts,
    ) -> Self {
        let locals = function.locals.len() as u32;
        let has_storage = |local: &usize| {
            let form = &module.shapes[function.locals[*local].shape as usize].form;
            facts.slots[*local].is_boxed || matches!(form, Form::Array(..) | Form::Record(..))
        };
        let expires = module.language != Language::Java && function.role == Role::Own;
        let expiring = (0..locals as usize).filter(|it| expires && has_storage(it));
        Self {
            expiring: expiring.map(|it| it as Register).collect(),
            module,
            options,
            function,
            code,
            facts,
            exit: function.labels,
            next_label: function.labels + 1,
            result: locals as Register,
            top: locals + 1,
            registers: locals + 1,
            span: Span { line: function.line, ..Span::default() },
            deferred: vec![],
            open: vec![],
            jumps: vec![],
        }
    }

    fn run(mut self, id: FunctionId) -> (Facts, u32) {
        for local in 0..self.function.locals.len() {
            let (to, slot) = (local as Register, self.facts.slots[local].clone());
            if local < self.function.parameters {
                if slot.is_boxed {
                    self.op(Op::Box { to, from: to });
                }
                self.facts.slots[local].lives = self.here()..Address::MAX;
            } else if slot.may_be_unset || self.expiring.contains(&to) {
                // A jump may pass over its declaration, and the register holds what another call left.
                self.constant(to, Value::Unset);
                if slot.is_boxed && slot.may_be_unset {
                    self.op(Op::Box { to, from: to });
                }
            }
        }
        self.block(&self.function.body);
        self.constant(self.result, Value::Missing(id));
        self.place(self.exit);
        for local in self.expiring.clone() {
            self.op(Op::Expire(local));
        }
        self.op(Op::Return(self.result));
        self.link();
        (self.facts, self.registers)
    }

    fn link(&mut self) {
        for &at in &self.jumps {
            if let Op::Jump(target)
            | Op::JumpIf { target, .. }
            | Op::JumpIfInt { target, .. }
            | Op::Visit { target, .. } = &mut self.code.ops[at]
            {
                // A label that was never placed leads out of the function.
                let [label, exit] =
                    [*target, self.exit].map(|it| self.facts.labels.get(it as usize));
                *target = label.filter(|it| it.0 != 0).or(exit).map_or(0, |it| it.0) - 1;
            }
        }
    }

    fn here(&self) -> Address {
        self.code.ops.len() as Address
    }

    fn op(&mut self, op: Op) {
        if matches!(op, Op::Jump(_) | Op::JumpIf { .. } | Op::JumpIfInt { .. } | Op::Visit { .. }) {
            self.jumps.push(self.code.ops.len());
        }
        self.code.ops.push(op);
        self.code.spans.push(self.span);
    }

    fn constant(&mut self, to: Register, value: Value) {
        self.code.constants.push(value);
        self.op(Op::Constant { to, index: self.code.constants.len() as u32 - 1 });
    }

    fn label(&mut self) -> Label {
        self.next_label += 1;
        self.next_label - 1
    }

    /// An address is noted plus one, so that 0 is none.
    fn place(&mut self, label: Label) {
        let labels = &mut self.facts.labels;
        labels.resize(labels.len().max(label as usize + 1), (0, 0));
        labels[label as usize] = (self.code.ops.len() as Address + 1, self.deferred.len());
    }

    /// The first of so many registers, which are free again once `top` is put back.
    fn temporaries(&mut self, count: usize) -> Register {
        let first = self.top;
        self.top += count as u32;
        self.registers = self.registers.max(self.top);
        first as Register
    }
}
