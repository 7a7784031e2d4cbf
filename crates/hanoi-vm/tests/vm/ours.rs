//! Runs a program on the machine, to its end.

use crate::source::Source;
use hanoi_trace::{Event, Trace};
use hanoi_vm::{Ending, Entry, Limits, Machine, Options, Outline, State, Tracing, compile};
use std::cell::Cell;

pub const ROOMY: Limits =
    Limits { depth: 200_000, output: 40_000_000, megabytes: 256, events: 1 << 24, values: 1 << 28 };
pub const FINISHED: Ending = Ending::Finished { result: None };
/// A program that needs more is taken to loop for ever.
const MOST_SLICES: u32 = 50_000;

#[derive(Default)]
pub struct Run {
    pub outline: Outline,
    pub called: Option<String>,
    pub output: String,
    pub events: Vec<Event>,
    pub texts: Vec<String>,
    pub state: State,
}

/// A millisecond passes at each look.
pub fn clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 1.0)
}

pub fn options(source: &Source, tracing: Tracing, limits: Limits) -> Options {
    let input = source.input.clone();
    Options { input, stops_when_dry: false, tracing, aside: vec![], seed: 1, limits }
}

pub fn run(source: &Source, tracing: Tracing) -> Run {
    run_with(source, None, options(source, tracing, ROOMY))
}

/// In the shortest slices, so that every test also stops the machine and lets it go on.
pub fn run_with(source: &Source, entry: Option<&Entry>, options: Options) -> Run {
    let mut run = Run::default();
    let program = match compile(source.language, &source.text, entry) {
        Ok(program) => program,
        Err(problem) => {
            run.state.ending = Some(Ending::Stopped { problem: *problem });
            return run;
        }
    };
    (run.outline, run.called) = (program.outline.clone(), program.called.clone());
    let mut machine = Machine::new(program, options, clock);
    for _ in 0..MOST_SLICES {
        let progress = machine.run(0.0);
        run.output += &progress.output;
        run.events.extend(progress.events.into_iter().map(Event::from_words));
        run.texts.extend(progress.texts);
        run.state = progress.state;
        if run.state.ending.is_some() {
            break;
        }
    }
    run
}

impl Run {
    pub fn is_finished(&self) -> bool {
        matches!(self.state.ending, Some(Ending::Finished { .. }))
    }

    pub fn trace(&self) -> Trace {
        Trace::record(self.events.clone(), self.texts.clone(), self.is_finished())
    }

    /// The functions of the calls that never ended, outermost first.
    pub fn open_calls(&self) -> Vec<String> {
        let trace = self.trace();
        let mut open = vec![];
        let mut count = 0;
        for event in &self.events {
            match event {
                Event::Call { .. } => {
                    count += 1;
                    open.push(count);
                }
                Event::Return { .. } | Event::Throw { .. } => drop(open.pop().unwrap()),
                _ => {}
            }
        }
        open.into_iter().map(|it| trace.call(it).name).collect()
    }
}
