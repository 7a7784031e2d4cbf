//! Follows the ways through a lowered function, to find a missing `return` or a read that comes too early.

use crate::ir::{Expr, Function, Local, Place, Stmt};
use crate::{Mistake, Result};

/// The locals that may have no value. None where nothing can come.
type State = Option<Vec<Local>>;

struct Flow<'a> {
    function: &'a Function,
    state: State,
    /// What arrives at each label. A jump back brings nothing new.
    labels: Vec<State>,
    line: u32,
}

pub fn can_end(function: &Function) -> Result<bool> {
    let labels = vec![None; function.labels as usize];
    let mut flow = Flow { function, state: Some(vec![]), labels, line: function.line };
    flow.statements(&function.body)?;
    Ok(flow.state.is_some())
}

fn joined(a: State, b: State) -> State {
    match (a, b) {
        (Some(mut all), Some(more)) => {
            all.extend(more);
            all.sort_unstable();
            all.dedup();
            Some(all)
        }
        (a, b) => a.or(b),
    }
}

impl Flow<'_> {
    fn statements(&mut self, all: &[Stmt]) -> Result<()> {
        all.iter().try_for_each(|it| self.statement(it))
    }

    fn join(&mut self, other: State) {
        self.state = joined(self.state.take(), other);
    }

    fn statement(&mut self, statement: &Stmt) -> Result<()> {
        match statement {
            Stmt::Do(value) => self.value(value)?,
            Stmt::Declare(local, value) => {
                self.state.iter_mut().for_each(|it| it.push(*local));
                value.iter().try_for_each(|it| self.assignment(*local, it))?;
            }
            Stmt::Reach(_, span) => self.line = span.line,
            // Taking a `finally` first can only miss a mistake.
            Stmt::Block(all) | Stmt::Defer(all) => self.statements(all)?,
            Stmt::If(test, yes, no) => {
                let otherwise = self.test(test)?;
                self.statements(yes)?;
                let after = std::mem::replace(&mut self.state, otherwise);
                self.statements(no)?;
                self.join(after);
            }
            Stmt::Label(label) => self.join(self.labels[*label as usize].clone()),
            Stmt::Goto(label) => {
                let arrived = &mut self.labels[*label as usize];
                *arrived = joined(arrived.take(), self.state.take());
            }
            Stmt::Return(None) => self.state = None,
            Stmt::Return(Some(value)) | Stmt::Throw(value) => {
                self.value(value)?;
                self.state = None;
            }
            Stmt::Try(body, catches) => {
                let before = self.state.clone();
                self.statements(body)?;
                for catch in catches {
                    let after = std::mem::replace(&mut self.state, before.clone());
                    self.statements(&catch.body)?;
                    self.join(after);
                }
            }
        }
        Ok(())
    }

    fn assignment(&mut self, local: Local, value: &Expr) -> Result<()> {
        self.value(value)?;
        self.state.iter_mut().for_each(|it| it.retain(|&it| it != local));
        Ok(())
    }

    /// Goes on as if it holds, and gives the state if it does not.
    fn test(&mut self, test: &Expr) -> Result<State> {
        match test {
            Expr::Int(0) => Ok(self.state.take()),
            Expr::Int(_) => Ok(None),
            Expr::If(first, yes, no) => {
                let otherwise = self.test(first)?;
                let fails = self.test(yes)?;
                let holds = std::mem::replace(&mut self.state, otherwise);
                let also_fails = self.test(no)?;
                self.join(holds);
                Ok(joined(fails, also_fails))
            }
            _ => self.value(test).map(|()| self.state.clone()),
        }
    }

    fn value(&mut self, value: &Expr) -> Result<()> {
        match value {
            Expr::Read(Place::Local(local))
                if self.state.as_ref().is_some_and(|it| it.contains(local)) =>
            {
                Err(Mistake::MaybeUnset
                    .at(self.line, &[&self.function.locals[*local as usize].name]))
            }
            Expr::Assign(Place::Local(local), value) => self.assignment(*local, value),
            Expr::Assign(Place::Cell(base, index), value) => {
                [base, index, value].into_iter().try_for_each(|it| self.value(it))
            }
            Expr::Read(Place::Cell(a, b))
            | Expr::Arithmetic(_, _, a, b)
            | Expr::Compare(_, _, a, b) => self.value(a).and_then(|()| self.value(b)),
            Expr::Assign(_, inner)
            | Expr::Convert(_, _, inner)
            | Expr::At(_, inner)
            | Expr::Got(_, _, inner) => self.value(inner),
            Expr::If(..) => self.test(value).map(|otherwise| self.join(otherwise)),
            Expr::After(before, value) => self.statements(before).and_then(|()| self.value(value)),
            Expr::Call(_, arguments, _) => arguments.iter().try_for_each(|it| self.value(it)),
            _ => Ok(()),
        }
    }
}
