//! An expression writes its register last of all, so that register may be one that it reads.

use super::Emitter;
use crate::ir::{Callee, Comparison, Expr, Label, Num, Order, Place, Role};
use crate::machine::Value;
use crate::machine::op::{Note, Op, Register};
use crate::syntax::Span;
use crate::{Language, Tracing};

const EVERY_OUTCOME: u8 = 0b1111;

fn small(value: &Expr) -> Option<i32> {
    match *value {
        Expr::Int(value) => value.try_into().ok(),
        _ => None,
    }
}

/// It surely changes no local.
fn is_plain(value: &Expr) -> bool {
    match value {
        Expr::At(_, inner) => is_plain(inner),
        _ => matches!(value, Expr::Int(_) | Expr::Real(_) | Expr::Read(Place::Local(_))),
    }
}

impl Emitter<'_> {
    fn blaming<T>(&mut self, span: Span, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.span, span);
        let emitted = emit(self);
        self.span = outer;
        emitted
    }

    fn is_boxed(&self, local: u32) -> bool {
        self.facts.slots[local as usize].is_boxed
    }

    /// The local whose register holds it afterwards, as with `i` and `++i`.
    fn home_of(&self, value: &Expr) -> Option<Register> {
        match *value {
            Expr::At(_, ref inner) | Expr::After(_, ref inner) => self.home_of(inner),
            Expr::Read(Place::Local(local)) | Expr::Assign(Place::Local(local), _) => {
                (!self.is_boxed(local)).then_some(local as Register)
            }
            _ => None,
        }
    }

    /// A register that holds the value: a local's own, or a temporary.
    pub(super) fn operand(&mut self, value: &Expr) -> Register {
        match *value {
            Expr::At(span, ref inner) => self.blaming(span, |this| this.operand(inner)),
            Expr::Read(Place::Local(local)) if !self.is_boxed(local) => {
                if self.facts.slots[local as usize].may_be_unset {
                    self.op(Op::Check(local as Register));
                }
                local as Register
            }
            _ => self.copied(value),
        }
    }

    fn copied(&mut self, value: &Expr) -> Register {
        let to = self.temporaries(1);
        self.value(value, to);
        to
    }

    /// Java reads it before what follows can change it.
    fn operand_before(&mut self, value: &Expr, later: &[&Expr]) -> Register {
        let is_safe = self.module.language != Language::Java || later.iter().all(|it| is_plain(it));
        if is_safe { self.operand(value) } else { self.copied(value) }
    }

    pub(super) fn discard(&mut self, value: &Expr) {
        match value {
            Expr::At(span, inner) => self.blaming(*span, |this| this.discard(inner)),
            Expr::Assign(place, value) => drop(self.assign(place, value)),
            Expr::After(before, value) => {
                self.before(before);
                self.discard(value);
            }
            _ if is_plain(value) => {}
            _ => drop(self.copied(value)),
        }
    }

    fn before(&mut self, statements: &[crate::ir::Stmt]) {
        let span = self.span;
        statements.iter().for_each(|it| self.statement(it));
        self.span = span;
    }

    pub(super) fn value(&mut self, value: &Expr, to: Register) {
        let top = self.top;
        match *value {
            Expr::Int(whole) => match small(value) {
                Some(value) => self.op(Op::Int { to, value }),
                None => self.constant(to, Value::Int(whole)),
            },
            Expr::Real(real) => self.constant(to, Value::Real(real)),
            Expr::Text(text) => {
                self.constant(to, Value::Pointer(self.module.globals.len() as u32 + text, 0));
            }
            Expr::Read(Place::Local(local)) if !self.is_boxed(local) => {
                let from = self.operand(value);
                self.op(Op::Move { to, from });
            }
            Expr::Read(ref place) => self.load(place, to),
            Expr::Address(ref place) => self.address(place, to),
            Expr::Assign(ref place, ref value) => {
                let from = self.assign(place, value);
                self.op(Op::Move { to, from });
            }
            Expr::Boxed(ref value) => {
                let from = self.operand(value);
                self.op(Op::Box { to, from });
            }
            Expr::Arithmetic(operator, num, ref a, ref b) => {
                let a = self.operand_before(a, &[b]);
                let op = match small(b) {
                    Some(b) => Op::ArithmeticBy { operator, num, to, a, b },
                    None => Op::Arithmetic { operator, num, to, a, b: self.operand(b) },
                };
                self.op(op);
            }
            Expr::Convert(from, kind, ref value) => {
                let op = Op::Convert { kinds: [from, kind], to, from: self.operand(value) };
                self.op(op);
            }
            Expr::Compare(..) => self.choose(value, &Expr::Int(1), &Expr::Int(0), to),
            Expr::If(ref test, ref yes, ref no) => self.choose(test, yes, no, to),
            Expr::After(ref before, ref value) => {
                self.before(before);
                self.value(value, to);
            }
            Expr::Call(callee, ref arguments, order) => self.call(callee, arguments, order, to),
            Expr::At(span, ref inner) => self.blaming(span, |this| this.value(inner, to)),
            Expr::Got(site, shape, ref call) if self.options.tracing == Tracing::Values => {
                self.code.sites[site as usize] = shape;
                let from = self.copied(call);
                self.op(Op::Note(Note::Got { from, site }));
                self.op(Op::Move { to, from });
            }
            Expr::Got(_, _, ref call) => self.value(call, to),
        }
        self.top = top;
    }

    fn choose(&mut self, test: &Expr, yes: &Expr, no: &Expr, to: Register) {
        let (otherwise, after) = (self.label(), self.label());
        self.jump_if(test, false, otherwise);
        self.value(yes, to);
        self.op(Op::Jump(after));
        self.place(otherwise);
        self.value(no, to);
        self.place(after);
    }

    /// Goes on to the next op if the test is not as `wanted`.
    pub(super) fn jump_if(&mut self, test: &Expr, wanted: bool, target: Label) {
        let top = self.top;
        let holding = |it: Comparison| if wanted { it as u8 } else { it as u8 ^ EVERY_OUTCOME };
        match test {
            Expr::Int(value) if (*value != 0) == wanted => self.op(Op::Jump(target)),
            Expr::Int(_) => {}
            Expr::At(span, inner) => {
                self.blaming(*span, |this| this.jump_if(inner, wanted, target))
            }
            // C's tests are numbers, which are compared with zero again.
            Expr::Compare(Comparison::Unequal, Num::I32, inner, zero) if small(zero) == Some(0) => {
                self.jump_if(inner, wanted, target)
            }
            Expr::Compare(comparison, num, a, b) => {
                let (holds, is_huge) = (holding(*comparison), *num == Num::U64);
                let a = self.operand_before(a, &[b]);
                let op = match small(b).filter(|_| !is_huge) {
                    Some(b) => Op::JumpIfInt { holds, a, b, target },
                    None => Op::JumpIf { holds, is_huge, a, b: self.operand(b), target },
                };
                self.op(op);
            }
            Expr::If(first, yes, no) => self.jump_if_either(first, [no, yes], wanted, target),
            _ => {
                let a = self.operand(test);
                self.op(Op::JumpIfInt { holds: holding(Comparison::Unequal), a, b: 0, target });
            }
        }
        self.top = top;
    }

    /// `&&`, `||` and `!` are choices in which a side is constant. That side needs no code.
    fn jump_if_either(&mut self, first: &Expr, sides: [&Expr; 2], wanted: bool, target: Label) {
        let after = self.label();
        let Some(side) = sides.iter().position(|it| matches!(it, Expr::Int(_))) else {
            let otherwise = self.label();
            self.jump_if(first, false, otherwise);
            self.jump_if(sides[1], wanted, target);
            self.op(Op::Jump(after));
            self.place(otherwise);
            self.jump_if(sides[0], wanted, target);
            return self.place(after);
        };
        let jumps = |it: &Expr| matches!(it, Expr::Int(value) if (*value != 0) == wanted);
        if jumps(sides[1 - side]) && !jumps(sides[side]) {
            return self.jump_if(first, side == 0, target);
        }
        self.jump_if(first, side == 1, if jumps(sides[side]) { target } else { after });
        self.jump_if(sides[1 - side], wanted, target);
        self.place(after);
    }

    fn load(&mut self, place: &Place, to: Register) {
        let op = match place {
            Place::Local(local) => Op::LoadAt { to, base: *local as Register, index: 0 },
            Place::Global(global) => Op::LoadGlobal { to, global: *global },
            Place::Cell(base, index) => {
                let base = self.operand_before(base, &[index]);
                match small(index) {
                    Some(index) => Op::LoadAt { to, base, index },
                    None => Op::Load { to, base, index: self.operand(index) },
                }
            }
        };
        self.op(op);
    }

    fn address(&mut self, place: &Place, to: Register) {
        match place {
            Place::Local(local) => {
                self.facts.slots[*local as usize].is_boxed = true;
                self.op(Op::Move { to, from: *local as Register });
            }
            Place::Global(global) => self.constant(to, Value::Pointer(*global, 0)),
            Place::Cell(base, index) => {
                let (base, index) = (self.operand(base), self.operand(index));
                self.op(Op::Offset { to, base, index });
            }
        }
    }

    /// Gives the register that holds the value.
    fn assign(&mut self, place: &Place, value: &Expr) -> Register {
        let from;
        match *place {
            Place::Local(local) if !self.is_boxed(local) => {
                from = local as Register;
                self.value(value, from);
            }
            Place::Local(local) => {
                from = self.operand(value);
                self.op(Op::StoreAt { from, base: local as Register, index: 0 });
            }
            Place::Global(global) => {
                from = self.operand(value);
                self.op(Op::StoreGlobal { from, global });
            }
            Place::Cell(ref base, ref index) => {
                let base = self.operand_before(base, &[index, value]);
                let index = small(index).ok_or_else(|| self.operand_before(index, &[value]));
                from = self.operand(value);
                self.op(match index {
                    Ok(index) => Op::StoreAt { from, base, index },
                    Err(index) => Op::Store { from, base, index },
                });
                if self.options.tracing == Tracing::Gathering && self.function.role == Role::Own {
                    self.op(Op::Note(Note::Stored));
                }
            }
        }
        from
    }

    fn call(&mut self, callee: Callee, arguments: &[Expr], order: Order, to: Register) {
        let count = arguments.len();
        let first = self.temporaries(count);
        let mut late = vec![];
        for step in 0..count {
            let at = if order == Order::Forward { step } else { count - 1 - step };
            let (argument, to) = (&arguments[at], first.wrapping_add(at as Register));
            // gcc reads a local only when all the arguments have been worked out.
            match self.home_of(argument).filter(|_| order == Order::Backward) {
                Some(from) => {
                    self.operand(argument);
                    late.push(Op::Move { to, from });
                }
                None => self.value(argument, to),
            }
        }
        late.into_iter().for_each(|it| self.op(it));
        let op = match callee {
            Callee::Function(function) => Op::Call { to, first, function },
            Callee::Method(selector) => Op::CallMethod { to, first, selector },
            Callee::Closure => Op::CallClosure { to, first },
            Callee::Native(native) => {
                self.code.natives.push(native);
                let native = self.code.natives.len() as u32 - 1;
                Op::CallNative { to, first, count: count as u16, native }
            }
        };
        self.op(op);
    }
}
