//! Reports a run as events. Variables are looked at before each one, so no op has to tell of them.

mod objects;
mod result;
mod tape;
mod written;

use super::op::Register;
use super::{Frame, Gathered, Heap, Machine, Outcome, Runtime, Stop, Value};
use crate::ir::{Module, Role, ShapeId};
use crate::{Ending, Language, Options, Tracing};
use hanoi_trace::Event;
use objects::Objects;
use tape::{JOIN, KEEP, Tape};
use written::Writer;

/// What a variable was last seen to hold, and the text that was reported.
type Seen = (Value, u32);
const UNSEEN: Seen = (Value::Unset, 0);

pub struct Tracer {
    tape: Tape,
    objects: Objects,
    language: Language,
    has_variables: bool,
    /// For each function, its number in the trace and that of its first local.
    numbers: Vec<[u32; 2]>,
    globals: Vec<Seen>,
    /// For each open call that is not a library's.
    locals: Vec<Vec<Seen>>,
    printed: u32,
    has_ended: bool,
}

impl Tracer {
    pub fn new(module: &Module, options: &Options) -> Self {
        let mut tape = Tape::default();
        tape.text("");
        let (mut functions, mut variables) = (0, module.globals.len() as u32);
        for global in &module.globals {
            let name = tape.text(&global.name);
            tape.add(Event::Variable { name, function: 0 });
        }
        let mut numbers = vec![];
        for it in &module.functions {
            functions += u32::from(it.role == Role::Own);
            let function = if it.role == Role::Own { functions } else { 0 };
            numbers.push([function, variables]);
            if it.role == Role::Own {
                let name = tape.text(&it.name);
                tape.add(Event::Function { name, line: it.line });
            } else if it.role != Role::Main {
                continue;
            }
            for (at, local) in it.locals.iter().enumerate() {
                let name = tape.text(&local.name);
                tape.add(Event::Variable { name, function });
                if at < it.parameters && name != 0 && it.role == Role::Own {
                    tape.add(Event::Parameter { is_receiver: local.name == "this" });
                }
                variables += 1;
            }
        }
        Self {
            tape,
            objects: Objects::default(),
            language: module.language,
            has_variables: options.tracing == Tracing::Values,
            numbers,
            globals: vec![UNSEEN; module.globals.len()],
            locals: vec![],
            printed: 0,
            has_ended: false,
        }
    }

    pub fn take(&mut self) -> (Vec<[u32; 3]>, Vec<String>) {
        (std::mem::take(&mut self.tape.events), std::mem::take(&mut self.tape.texts))
    }

    pub fn forget_collected(&mut self, heap: &Heap) {
        self.objects.forget_collected(heap);
    }

    /// The number of a value's text. Objects that come into sight with it are described.
    fn text(&mut self, runtime: &mut Runtime, write: impl FnOnce(&mut Writer)) -> u32 {
        let mut writer = Writer::new(runtime, &mut self.objects, self.language);
        write(&mut writer);
        let text = writer.text;
        self.objects.describe(runtime, &mut self.tape, self.language);
        self.tape.text(&text)
    }

    fn value(&mut self, runtime: &mut Runtime, value: Value, shape: ShapeId) -> u32 {
        self.text(runtime, |it| it.value(value, shape))
    }

    /// `held` is in the variable's register or, if it is boxed, points to it. None if it does not exist.
    fn look(&mut self, runtime: &mut Runtime, number: u32, it: Option<Held>, seen: Seen) -> Seen {
        let now = match it {
            None => UNSEEN,
            Some(Held { value: Value::Int(it), .. }) if seen.0 == Value::Int(it) => seen,
            Some(it) => (it.value, self.text(runtime, |writer| writer.variable(it))),
        };
        if now.1 != seen.1 {
            self.tape.add(Event::Set { variable: number, value: now.1 });
        }
        now
    }
}

#[derive(Clone, Copy)]
struct Held {
    value: Value,
    shape: ShapeId,
    is_boxed: bool,
}

impl Machine {
    /// The tracer is taken out while it works, so that it can read the machine.
    fn traced(&mut self, report: impl FnOnce(&mut Self, &mut Tracer)) -> Outcome<()> {
        let Some(mut tracer) = self.tracer.take_if(|it| !it.has_ended) else { return Ok(()) };
        report(self, &mut tracer);
        let (tape, limits) = (&tracer.tape, self.options.limits);
        let is_full = tape.count >= limits.events || tape.bytes > limits.values;
        self.tracer = Some(tracer);
        if is_full { Err(Stop::end(Ending::TraceFull)) } else { Ok(()) }
    }

    /// Reports what has happened since the last event, under so many of the frames.
    fn catch_up(&mut self, tracer: &mut Tracer, frames: usize) {
        let runtime = &mut self.runtime;
        let gathered = std::mem::replace(&mut runtime.gathered, Gathered::Nothing);
        if std::mem::take(&mut runtime.console.has_read) {
            tracer.tape.add(Event::Read);
        } else if tracer.printed == runtime.console.printed && !tracer.has_variables {
            match gathered {
                Gathered::Kept => tracer.tape.remark([KEEP, 0, 0]),
                Gathered::Joined => tracer.tape.remark([JOIN, 0, 0]),
                Gathered::Nothing => {}
            }
        }
        if tracer.printed < runtime.console.printed {
            tracer.printed = runtime.console.printed;
            tracer.tape.add(Event::Print { end: tracer.printed });
        }
        tracer.objects.describe(runtime, &mut tracer.tape, tracer.language);
        if !tracer.has_variables {
            return;
        }
        for (global, it) in (0..).zip(&self.module.globals).filter(|it| !it.1.name.is_empty()) {
            let value = runtime.heap.at(global).cells[0];
            let held = Some(Held { value, shape: it.shape, is_boxed: false });
            tracer.globals[global as usize] =
                tracer.look(runtime, global, held, tracer.globals[global as usize]);
        }
        let frame = self.frames[..frames].iter().rfind(|it| it.role != Role::Library);
        if let Some(&frame) = frame.filter(|it| it.role != Role::Callback) {
            self.look_at_locals(tracer, frame);
        }
    }

    fn look_at_locals(&mut self, tracer: &mut Tracer, frame: Frame) {
        let Some(mut seen) = tracer.locals.pop() else { return };
        let function = frame.function as usize;
        let (locals, slots) =
            (&self.module.functions[function].locals, &self.code.routines[function].slots);
        for (at, (local, slot)) in locals.iter().zip(slots).enumerate() {
            let value = self.registers[frame.base as usize + at];
            let held = Held { value, shape: local.shape, is_boxed: slot.is_boxed };
            let held = Some(held).filter(|_| slot.lives.contains(&frame.address.saturating_sub(1)));
            // A call's last step keeps what it had, though its locals have ended by then.
            let has_ended = self.runtime.heap.handle(value).is_err() && value.cell().is_some();
            let is_final = has_ended && held.is_some() && seen[at] != UNSEEN;
            if !local.name.is_empty() && !is_final {
                let number = tracer.numbers[function][1] + at as u32;
                seen[at] = tracer.look(&mut self.runtime, number, held, seen[at]);
            }
        }
        tracer.locals.push(seen);
    }

    pub(super) fn trace_line(&mut self, statement: u32) -> Outcome<()> {
        self.traced(|this, tracer| {
            this.catch_up(tracer, this.frames.len());
            let line = this.module.outline.statements[statement as usize].line;
            tracer.tape.add(Event::Line { statement, line });
        })
    }

    /// Its frame has been pushed.
    pub(super) fn trace_call(&mut self) -> Outcome<()> {
        self.traced(|this, tracer| {
            let top = this.frames.len() - 1;
            let Frame { function, base, .. } = this.frames[top];
            let called = &this.module.functions[function as usize];
            let is_own = called.role == Role::Own;
            let mut seen = vec![UNSEEN; called.locals.len()];
            let mut arguments = vec![];
            for (at, local) in called.locals[..called.parameters].iter().enumerate() {
                if is_own && !local.name.is_empty() {
                    let value = this.registers[base as usize + at];
                    seen[at] = (value, tracer.value(&mut this.runtime, value, local.shape));
                    arguments.push(Event::Argument { value: seen[at].1 });
                }
            }
            // After the arguments, since those may have made a cell of the caller's a shared one.
            this.catch_up(tracer, top);
            tracer.locals.push(seen);
            arguments.into_iter().for_each(|it| tracer.tape.add(it));
            if is_own {
                tracer.tape.add(Event::Call { function: tracer.numbers[function as usize][0] });
            }
        })
    }

    pub(super) fn trace_return(&mut self, value: Value) -> Outcome<()> {
        self.traced(|this, tracer| {
            let top = this.frames.len() - 1;
            let function = &this.module.functions[this.frames[top].function as usize];
            let (role, shape) = (function.role, function.result);
            this.catch_up(tracer, top + 1);
            tracer.locals.pop();
            if role == Role::Own {
                let value = tracer.value(&mut this.runtime, value, shape);
                tracer.tape.add(Event::Return { value });
            }
        })
    }

    /// The top frame ends by an exception.
    pub(super) fn trace_throw(&mut self, error: &str) -> Outcome<()> {
        let Some(role) = self.frames.last().map(|it| it.role) else { return Ok(()) };
        self.traced(|this, tracer| {
            if role != Role::Library {
                this.catch_up(tracer, this.frames.len());
                tracer.locals.pop();
            }
            if role == Role::Own {
                let error = tracer.tape.text(error.trim_end_matches(": "));
                tracer.tape.add(Event::Throw { error });
            }
        })
    }

    pub(super) fn trace_got(&mut self, site: u32, from: Register) -> Outcome<()> {
        self.traced(|this, tracer| {
            let base = this.frames.last().map_or(0, |it| it.base);
            let value = this.registers[base as usize + from as usize];
            let value = tracer.value(&mut this.runtime, value, this.code.sites[site as usize]);
            tracer.tape.add(Event::Got { site, value });
        })
    }

    /// The program has finished, perhaps by `exit`, which closes the calls that are open.
    pub(super) fn trace_exit(&mut self) {
        let _ = self.traced(|this, tracer| {
            this.catch_up(tracer, this.frames.len());
            (0..this.depth).for_each(|_| tracer.tape.add(Event::Return { value: 0 }));
            tracer.has_ended = true;
        });
    }

    pub(super) fn trace_end(&mut self) {
        let _ = self.traced(|this, tracer| {
            this.catch_up(tracer, this.frames.len());
            tracer.has_ended = true;
        });
    }
}
