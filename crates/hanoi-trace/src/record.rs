//! Numbers a run's events as steps, the same ones that the solver's own trace has.

use crate::history::History;
use crate::trace::{Call, Function, NEVER, Step, Variable};
use crate::values::Values;
use crate::{Action, Event, Trace};

/// A call that is running or waiting.
#[derive(Clone, Copy)]
struct Open {
    call: u32,
    place: u32,
}

struct Recorder {
    trace: Trace,
    /// The main program comes first.
    open: Vec<Open>,
    /// Where each call was when it paused.
    paused: Vec<u32>,
    time: u32,
}

impl Trace {
    /// A run that is not finished ends inside the calls that were open. An event that names a
    /// function, variable or call that there is none of is passed over.
    pub fn record(events: Vec<Event>, texts: Vec<String>, is_finished: bool) -> Self {
        let main = Call { start: NEVER, end: NEVER, last_step: NEVER, ..Call::default() };
        let trace = Self {
            steps: Vec::with_capacity(events.len() + 2),
            events,
            values: Values::new(texts),
            functions: vec![Function::default()],
            variables: vec![],
            calls: vec![main],
            callees: vec![],
            move_steps: vec![],
            prints: vec![],
            assigned: History::default(),
            greatest_depth: 0,
            is_finished,
            saving: None,
            constant: vec![],
        };
        let open = vec![Open { call: 0, place: NEVER }];
        let mut recorder = Recorder { trace, open, paused: vec![NEVER], time: 0 };
        recorder.note(Action::Enter, 0);
        while let Some(&event) = recorder.trace.events.get(recorder.time as usize) {
            recorder.take(event);
            recorder.time += 1;
        }
        recorder.finish()
    }
}

impl Recorder {
    fn take(&mut self, event: Event) {
        let (time, top) = (self.time, self.top());
        let trace = &mut self.trace;
        match event {
            Event::Function { name, line } => {
                trace.functions.push(Function { name, line, ..Function::default() });
            }
            Event::Variable { name, function } => {
                trace.variables.push(Variable { name, function, lines: [0, NEVER] });
            }
            Event::Parameter { is_receiver } => {
                let owner = trace.variables.last().map_or(NEVER, |variable| variable.function);
                if let Some(function) = trace.functions.get_mut(owner as usize) {
                    function.parameters.push(trace.variables.len() as u32 - 1);
                    function.has_receiver |= is_receiver;
                }
            }
            Event::Scope { first, last } => {
                if let Some(variable) = trace.variables.last_mut() {
                    variable.lines = [first, last];
                }
            }
            Event::Line { statement, .. } => self.reach(statement),
            Event::Call { function } if (function as usize) < trace.functions.len() => {
                self.call(function);
            }
            Event::Call { .. } => trace.events[time as usize] = Event::Remark,
            Event::Return { .. } | Event::Throw { .. } if top.call != 0 => {
                self.leave();
                let last_step = self.trace.last_step() - 1;
                let call = &mut self.trace.calls[top.call as usize];
                (call.end, call.last_step) = (time, last_step);
            }
            Event::Pause { .. } if top.call != 0 => {
                self.paused[top.call as usize] = top.place;
                self.leave();
            }
            Event::Resume { call } => self.resume(call),
            Event::Set { variable, value } => self.set(variable, value),
            Event::Describe { object, content } | Event::Change { object, content } => {
                trace.values.objects.note([object, 0], time, content);
            }
            Event::Print { .. } => {
                // One print statement may write several times.
                trace.prints.pop_if(|last| last[0] + 1 == time);
                trace.prints.push([time, top.call]);
            }
            Event::Move => {
                self.drop_line();
                self.trace.move_steps.push(self.trace.steps.len() as u32);
                self.note(Action::Move, 0);
            }
            _ => {}
        }
    }

    fn top(&self) -> Open {
        self.open[self.open.len() - 1]
    }

    fn note(&mut self, action: Action, callee: u32) {
        let Open { call, place } = self.top();
        self.trace.steps.push(Step { action, time: self.time, call, place, callee });
    }

    /// A line that calls, moves or returns is one step, not two.
    fn drop_line(&mut self) {
        if self.trace.step_at(NEVER).action == Action::Line {
            self.trace.steps.pop();
        }
    }

    /// A loop reports its head on the way in, and again for its first round.
    fn reach(&mut self, next: u32) {
        let before = self.trace.event(self.top().place);
        if matches!(before, Event::Line { statement, .. } if statement == next) {
            self.drop_line();
        }
        let depth = self.open.len() - 1;
        self.open[depth].place = self.time;
        self.note(Action::Line, 0);
    }

    fn call(&mut self, function: u32) {
        let number = self.trace.calls.len() as u32;
        let called = &self.trace.functions[function as usize];
        let is_recursive = called.is_recursive || self.innermost(function).is_some();
        let called = &mut self.trace.functions[function as usize];
        called.calls += 1;
        called.is_recursive = is_recursive;
        let caller = self.top().call;
        self.enter(Open { call: number, place: self.time });
        let first_step = self.trace.last_step();
        let (start, end, last_step) = (self.time, NEVER, NEVER);
        let call = Call { function, caller, start, end, first_step, last_step, ..Call::default() };
        self.trace.calls.push(call);
        self.paused.push(NEVER);
    }

    fn resume(&mut self, call: u32) {
        if let Some(place) = self.paused.get_mut(call as usize).filter(|place| **place != NEVER) {
            let place = std::mem::replace(place, NEVER);
            self.enter(Open { call, place });
        }
    }

    fn enter(&mut self, callee: Open) {
        self.drop_line();
        self.note(Action::Call, callee.call);
        self.open.push(callee);
        self.trace.greatest_depth = self.trace.greatest_depth.max(self.open.len() as u32 - 1);
        self.note(Action::Enter, 0);
    }

    fn leave(&mut self) {
        let callee = self.top().call;
        self.drop_line();
        self.note(Action::Return, 0);
        self.open.pop();
        self.time += 1;
        self.note(Action::Resume, callee);
        self.time -= 1;
    }

    fn innermost(&self, function: u32) -> Option<u32> {
        let mut calls = self.open.iter().rev().map(|open| open.call);
        calls.find(|&call| self.trace.call_at(call).function == function)
    }

    /// A closure may outlive the call that its variable belongs to, and then no frame shows it.
    fn set(&mut self, variable: u32, value: u32) {
        let owner = self.trace.variables.get(variable as usize).map(|each| each.function);
        let call = if owner == Some(0) { Some(0) } else { owner.and_then(|it| self.innermost(it)) };
        if let Some(call) = call {
            self.trace.assigned.note([call, variable], self.time, value);
        }
    }

    fn finish(mut self) -> Trace {
        if self.trace.is_finished && self.open.len() == 1 {
            self.open[0].place = NEVER;
            self.note(Action::Return, 0);
        } else if self.trace.step_at(NEVER).action == Action::Line {
            // What its last line did before it failed is on show.
            self.drop_line();
            self.note(Action::Line, 0);
        }
        let mut trace = self.trace;
        trace.assigned.close();
        trace.values.objects.close();
        index_callees(&mut trace);
        trace.find_constants();
        trace.find_repeats();
        trace
    }
}

/// A counting sort by caller.
fn index_callees(Trace { calls, callees, .. }: &mut Trace) {
    let mut ends = vec![0; calls.len()];
    for call in &calls[1..] {
        ends[call.caller as usize] += 1;
    }
    for at in 1..ends.len() {
        ends[at] += ends[at - 1];
    }
    *callees = vec![0; calls.len() - 1];
    for number in (1..calls.len()).rev() {
        let caller = calls[number].caller as usize;
        calls[caller].inside += calls[number].inside + 1;
        ends[caller] -= 1;
        callees[ends[caller] as usize] = number as u32;
    }
}
