//! Runs a module, a slice of time at once.

mod aggregates;
mod console;
mod emit;
mod heap;
mod interpret;
pub mod numbers;
mod op;
mod runtime;
mod stop;
mod tracer;
mod unwind;
mod value;

pub use console::Console;
pub use heap::{CELL, Heap, Kind, UNIT};
pub use runtime::{Gathered, Native, Runtime};
pub use stop::{Outcome, Stop};
pub use value::{Handle, Value};

use crate::ir::{FunctionId, Module, Role};
use crate::{
    Ending, Mistake, Options, Problem, Program, Progress, Remark, Remarked, State, Tracing,
};
use op::{Address, Code, Register};
use std::mem::take;
use tracer::Tracer;

#[derive(Clone, Copy)]
struct Frame {
    function: FunctionId,
    /// Of its next op. That of the running call is brought up to date whenever the loop is left.
    address: Address,
    base: u32,
    /// The caller's register for its result.
    to: Register,
    role: Role,
}

pub struct Machine {
    module: Module,
    options: Options,
    code: Code,
    runtime: Runtime,
    registers: Vec<Value>,
    frames: Vec<Frame>,
    /// How many of those are the program's own.
    depth: u32,
    tracer: Option<Box<Tracer>>,
    asides: Vec<u32>,
    open_asides: u32,
    /// Nothing will catch this exception. It is told as it was thrown, once deferred code has run.
    doomed: Option<Problem>,
    state: State,
}

impl Machine {
    /// `clock` gives milliseconds from any start.
    pub fn new(program: Program, mut options: Options, clock: fn() -> f64) -> Self {
        let mut module = program.module;
        let emitted = emit::emit(&module, &options);
        let runtime = Runtime {
            heap: Heap::new((options.limits.megabytes as usize) << 20),
            console: Console::new(&mut options),
            shapes: take(&mut module.shapes),
            text_shape: module.text_shape,
            seed: options.seed,
            clock,
            started_at: clock(),
            gathered: Gathered::Nothing,
            remark: None,
            spare: Default::default(),
        };
        let state = State { remarks: take(&mut module.remarks), ..State::default() };
        let mut machine = Self {
            tracer: (options.tracing != Tracing::Off)
                .then(|| Box::new(Tracer::new(&module, &options))),
            module,
            options,
            code: Code::default(),
            runtime,
            registers: vec![],
            frames: vec![],
            depth: 0,
            asides: vec![],
            open_asides: 0,
            doomed: None,
            state,
        };
        let start = machine.module.start.ok_or_else(|| Mistake::NoMain.at(0, &[]));
        match emitted.and_then(|code| Ok((code, start?))) {
            Ok((code, start)) => {
                machine.code = code;
                if let Err(stop) = machine.load(start) {
                    machine.interrupt(*stop);
                }
            }
            Err(problem) => machine.state.ending = Some(Ending::Stopped { problem: *problem }),
        }
        machine
    }

    /// The globals are the first blocks, a cell each, and the texts come next.
    fn load(&mut self, start: FunctionId) -> Outcome<()> {
        let (Module { globals, texts, text_shape, .. }, runtime) =
            (&self.module, &mut self.runtime);
        for _ in globals {
            runtime.heap.add_cells(0, &[Value::Unset])?;
        }
        for text in texts {
            let handle = runtime.heap.add_text(*text_shape, text)?;
            runtime.heap.at_mut(handle).kind = Kind::Literal;
        }
        for (handle, global) in (0..).zip(globals) {
            let zero = runtime.fresh(global.shape, true, &[])?;
            runtime.heap.at_mut(handle).cells[0] = zero;
        }
        self.enter(start, 0, 0)
    }

    /// Runs for about so long, or to the end. Whoever calls it keeps the limit on time.
    pub fn run(&mut self, milliseconds: f64) -> Progress {
        let deadline = (self.runtime.clock)() + milliseconds;
        while self.state.ending.is_none() {
            if let Err(stop) = self.interpret().and_then(|()| self.collect()) {
                self.interrupt(*stop);
            }
            if (self.runtime.clock)() >= deadline {
                break;
            }
        }
        self.state.line = self.blamed().line;
        self.state.read_at = self.runtime.console.read_at;
        let (events, texts) = self.tracer.as_deref_mut().map(Tracer::take).unwrap_or_default();
        // An aside that is still open is told up to here, and goes on in the next.
        let open = Some(self.runtime.console.printed).filter(|_| self.open_asides > 0);
        self.asides.extend(open);
        let asides = std::mem::replace(&mut self.asides, open.into_iter().collect());
        let output = String::from_utf8(take(&mut self.runtime.console.output)).unwrap_or_default();
        Progress { output, events, texts, asides, state: self.state.clone() }
    }

    fn collect(&mut self) -> Outcome<()> {
        if !self.runtime.heap.wants_collecting() {
            return Ok(());
        }
        let end_of = |it: &Frame| it.base + self.code.routines[it.function as usize].registers;
        let used = self.frames.iter().map(end_of).max().unwrap_or(0) as usize;
        let permanent = self.module.globals.len() + self.module.texts.len();
        self.runtime.heap.collect(permanent, &self.registers[..used])?;
        if let Some(tracer) = &mut self.tracer {
            tracer.forget_collected(&self.runtime.heap);
        }
        Ok(())
    }

    fn remark(&mut self, which: Remark, line: u32) {
        let remarked = Remarked { which, line, word: String::new() };
        if !self.state.remarks.contains(&remarked) {
            self.state.remarks.push(remarked);
        }
    }

    /// The piece of the program that is running, or that called the library which is.
    fn blamed(&self) -> crate::syntax::Span {
        let mut spans = self.frames.iter().rev().map(|frame| {
            let start = self.code.routines[frame.function as usize].start;
            self.code.spans[frame.address.saturating_sub(1).max(start) as usize]
        });
        spans.find(|it| !it.is_library()).unwrap_or_default()
    }
}
