use super::{Deferred, Emitter};
use crate::Tracing;
use crate::ir::{Catch, Expr, Label, Local, Stmt};
use crate::machine::Value;
use crate::machine::op::{Address, Handler, Note, Op, Register};

impl Emitter<'_> {
    pub(super) fn block(&mut self, statements: &[Stmt]) {
        let (top, open) = (self.top, self.open.len());
        let mut deferred = vec![];
        let mut is_aside = false;
        for statement in statements {
            if is_aside && !matches!(statement, Stmt::Do(_)) {
                self.op(Op::Note(Note::Aside(false)));
                is_aside = false;
            }
            if let Stmt::Defer(cleanup) = statement {
                let it = Deferred { label: self.label(), back: self.temporaries(2) };
                self.deferred.push(it);
                deferred.push((self.here(), cleanup));
                continue;
            }
            self.statement(statement);
            if matches!(statement, Stmt::Reach(number, _) if self.options.aside.contains(number)) {
                self.op(Op::Note(Note::Aside(true)));
                is_aside = true;
            }
        }
        if is_aside {
            self.op(Op::Note(Note::Aside(false)));
        }
        for (start, cleanup) in deferred.into_iter().rev() {
            self.cleanup(start, cleanup);
        }
        for local in self.open.split_off(open) {
            self.facts.slots[local as usize].lives.end = self.here();
        }
        self.top = top;
    }

    /// Deferred code stands once. It is visited at the block's end, on a throw, and by each jump out.
    fn cleanup(&mut self, start: Address, cleanup: &[Stmt]) {
        let Some(Deferred { label, back }) = self.deferred.pop() else { return };
        let (covers, thrown, after) = (start..self.here(), back.wrapping_add(1), self.label());
        self.op(Op::Visit { back, target: label });
        self.op(Op::Jump(after));
        let target = self.here();
        self.code.handlers.push(Handler { covers, catches: None, to: thrown, target });
        self.op(Op::Visit { back, target: label });
        self.op(Op::Throw(thrown));
        self.place(label);
        // It runs in the middle of any statement of its block, whose registers it must not touch.
        self.top = self.registers;
        self.block(cleanup);
        self.op(Op::Resume(back));
        self.place(after);
    }

    pub(super) fn statement(&mut self, statement: &Stmt) {
        let top = self.top;
        match statement {
            Stmt::Do(value) => self.discard(value),
            Stmt::Declare(local, value) => self.declare(*local, value.as_ref()),
            Stmt::Reach(number, span) => {
                self.span = *span;
                if self.options.tracing != Tracing::Off {
                    self.op(Op::Note(Note::Reach(*number)));
                }
            }
            Stmt::Block(all) | Stmt::Defer(all) => self.block(all),
            Stmt::If(test, yes, no) => self.branch(test, yes, no),
            Stmt::Label(label) => self.place(*label),
            Stmt::Goto(label) => self.leave_for(*label),
            Stmt::Return(value) => self.returning(value.as_ref()),
            Stmt::Throw(value) => {
                let from = self.operand(value);
                self.op(Op::Throw(from));
            }
            Stmt::Try(body, catches) => self.guarded(body, catches),
        }
        self.top = top;
    }

    fn declare(&mut self, local: Local, value: Option<&Expr>) {
        let to = local as Register;
        match value {
            Some(value) => self.value(value, to),
            None => self.constant(to, Value::Unset),
        }
        self.facts.slots[local as usize].may_be_unset |= value.is_none();
        self.comes_to_life(local);
    }

    fn comes_to_life(&mut self, local: Local) {
        if self.facts.slots[local as usize].is_boxed {
            self.op(Op::Box { to: local as Register, from: local as Register });
        }
        self.facts.slots[local as usize].lives.start = self.here();
        self.open.push(local);
    }

    fn branch(&mut self, test: &Expr, yes: &[Stmt], no: &[Stmt]) {
        let (otherwise, after) = (self.label(), self.label());
        self.jump_if(test, false, otherwise);
        self.block(yes);
        if !no.is_empty() {
            self.op(Op::Jump(after));
        }
        self.place(otherwise);
        self.block(no);
        self.place(after);
    }

    fn leave_for(&mut self, label: Label) {
        let depth = self.facts.labels.get(label as usize).map_or(0, |it| it.1);
        for at in (depth..self.deferred.len()).rev() {
            let Deferred { label, back } = self.deferred[at];
            self.op(Op::Visit { back, target: label });
        }
        self.op(Op::Jump(label));
    }

    fn returning(&mut self, value: Option<&Expr>) {
        let value = value.unwrap_or(&Expr::Int(0));
        if self.deferred.is_empty() && self.expiring.is_empty() {
            let from = self.operand(value);
            return self.op(Op::Return(from));
        }
        self.value(value, self.result);
        self.leave_for(self.exit);
    }

    fn guarded(&mut self, body: &[Stmt], catches: &[Catch]) {
        let (start, after) = (self.here(), self.label());
        self.block(body);
        let covers = start..self.here();
        for Catch { shapes, local, body } in catches {
            self.op(Op::Jump(after));
            let (covers, catches) = (covers.clone(), Some(shapes.clone()));
            let (to, target) = (*local as Register, self.here());
            self.code.handlers.push(Handler { covers, catches, to, target });
            self.comes_to_life(*local);
            self.block(body);
            self.open.pop();
            self.facts.slots[*local as usize].lives.end = self.here();
        }
        self.place(after);
    }
}
