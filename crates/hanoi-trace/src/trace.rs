//! A run as steps and calls, and the plain questions about them.

use crate::Event;
use crate::history::History;
use crate::repeats::Saving;
use crate::values::Values;
use serde::Serialize;

/// In place of a time or a step that the run never reached.
pub(crate) const NEVER: u32 = u32::MAX;

/// What the innermost open call does at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Enter,
    Line,
    /// It is about to make a call.
    Call,
    /// That call has just returned.
    Resume,
    Move,
    Return,
}

#[derive(Default)]
pub(crate) struct Function {
    pub name: u32,
    pub line: u32,
    pub parameters: Vec<u32>,
    pub has_receiver: bool,
    pub calls: u32,
    pub is_recursive: bool,
}

pub(crate) struct Variable {
    pub name: u32,
    pub function: u32,
    pub lines: [u32; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub action: Action,
    /// The events before this one have happened.
    pub time: u32,
    pub call: u32,
    /// The time at which that call came to its present line.
    pub place: u32,
    pub callee: u32,
}

#[derive(Default)]
pub(crate) struct Call {
    pub function: u32,
    pub caller: u32,
    /// The times of its `Call`, and of its `Return` or `Throw`.
    pub start: u32,
    pub end: u32,
    pub first_step: u32,
    pub last_step: u32,
    /// How many calls are made under it.
    pub inside: u32,
    /// The first call that had the same arguments and result, if this one repeats it.
    pub original: u32,
}

pub struct Trace {
    pub(crate) events: Vec<Event>,
    pub(crate) values: Values,
    pub(crate) functions: Vec<Function>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) steps: Vec<Step>,
    pub(crate) calls: Vec<Call>,
    /// Every call but the main program, in the order of their callers.
    pub(crate) callees: Vec<u32>,
    pub(crate) move_steps: Vec<u32>,
    /// The time of each `Print`, and its call.
    pub(crate) prints: Vec<[u32; 2]>,
    /// By call and variable.
    pub(crate) assigned: History,
    pub(crate) greatest_depth: u32,
    pub(crate) is_finished: bool,
    pub(crate) saving: Option<Saving>,
    /// The parameters that never change, by variable.
    pub(crate) constant: Vec<bool>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct StepFacts {
    pub action: Action,
    pub line: u32,
    pub moves: u32,
    /// The innermost open call.
    pub call: u32,
    /// The one that is up next or has just returned, or else 0.
    pub callee: u32,
    /// What the call or its callee hands over here, if that pauses it rather than ends it.
    pub paused: Option<String>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CallFacts {
    pub name: String,
    /// Of its definition.
    pub entry: u32,
    pub caller: u32,
    /// The line at which its caller waits.
    pub site: u32,
    pub first_step: u32,
    /// Past the end of the run, if it never returns.
    pub last_step: u32,
    pub moves: u32,
    pub inside: u32,
    pub original: u32,
    /// Names and values, as they were when it was called.
    pub arguments: Vec<(String, String)>,
    pub result: Option<String>,
    pub error: Option<String>,
}

/// A stretch of the output, and the step that printed it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Printed {
    pub start: u32,
    pub end: u32,
    pub call: u32,
    pub step: u32,
}

impl Trace {
    pub fn last_step(&self) -> u32 {
        self.steps.len() as u32 - 1
    }

    pub fn call_count(&self) -> u32 {
        self.calls.len() as u32 - 1
    }

    pub fn greatest_depth(&self) -> u32 {
        self.greatest_depth
    }

    /// The step of each move.
    pub fn move_steps(&self) -> &[u32] {
        &self.move_steps
    }

    pub fn step(&self, number: u32) -> StepFacts {
        let step = self.step_at(number);
        let handed = if step.action == Action::Resume { step.time - 1 } else { step.time };
        let paused = match (step.action, self.event(handed)) {
            (Action::Return | Action::Resume, Event::Pause { value }) => {
                Some(self.values.text(value, handed))
            }
            _ => None,
        };
        StepFacts {
            action: step.action,
            line: self.line_at(step.place),
            moves: self.moves_by(number),
            call: step.call,
            callee: step.callee,
            paused,
        }
    }

    pub fn call(&self, number: u32) -> CallFacts {
        let call = self.call_at(number);
        let function = self.function_of(call);
        let mut arguments = vec![];
        for (variable, value) in self.arguments(call).skip(function.has_receiver.into()) {
            let name = self.values.raw(self.variables[variable as usize].name);
            arguments.push((name.into(), self.values.text(value, call.start)));
        }
        let shown = |value| (value != 0).then(|| self.values.text(value, call.end));
        let (result, error) = match self.event(call.end) {
            Event::Return { value } => (shown(value), None),
            Event::Throw { error } => (None, shown(error)),
            _ => (None, None),
        };
        CallFacts {
            name: self.values.raw(function.name).into(),
            entry: function.line,
            caller: call.caller,
            site: self.line_at(self.step_before(call).place),
            first_step: call.first_step,
            last_step: call.last_step.min(self.last_step() + 1),
            moves: self.moves_by(call.last_step) - self.moves_by(call.first_step),
            inside: call.inside,
            original: call.original,
            arguments,
            result,
            error,
        }
    }

    /// The calls that this one makes, in order.
    pub fn callees(&self, caller: u32) -> &[u32] {
        let before = |caller| self.callees.partition_point(|&c| self.call_at(c).caller < caller);
        &self.callees[before(caller)..before(caller + 1)]
    }

    /// The latest stretches of output that have been printed by this step.
    pub fn printed(&self, step: u32, most: usize) -> Vec<Printed> {
        let now = self.step_at(step).time;
        let count = self.prints.partition_point(|&[time, _]| time < now);
        let end_of = |at: usize| match self.event(self.prints[at][0]) {
            Event::Print { end } => end,
            _ => 0,
        };
        let mut all = vec![];
        for at in count.saturating_sub(most)..count {
            let [time, call] = self.prints[at];
            let step = self.steps.partition_point(|step| step.time <= time).max(1) as u32 - 1;
            all.push(Printed {
                start: at.checked_sub(1).map_or(0, end_of),
                end: end_of(at),
                call,
                step,
            });
        }
        all
    }

    /// The open calls, from the main program inwards.
    pub(crate) fn path(&self, step: u32) -> Vec<u32> {
        let mut path = vec![];
        let mut call = self.step_at(step).call;
        while call != 0 {
            path.push(call);
            call = self.call_at(call).caller;
        }
        path.push(0);
        path.reverse();
        path
    }

    /// Each parameter's variable, and its value.
    pub(crate) fn arguments(&self, call: &Call) -> impl Iterator<Item = (u32, u32)> {
        let parameters = &self.function_of(call).parameters;
        let first = call.start.saturating_sub(parameters.len() as u32);
        parameters.iter().zip(first..).map(|(&variable, time)| match self.event(time) {
            Event::Argument { value } => (variable, value),
            _ => (variable, 0),
        })
    }

    pub(crate) fn line_at(&self, place: u32) -> u32 {
        match self.event(place) {
            Event::Line { line, .. } => line,
            Event::Call { function } => self.functions[function as usize].line,
            _ => 0,
        }
    }

    pub(crate) fn event(&self, time: u32) -> Event {
        self.events.get(time as usize).copied().unwrap_or(Event::Remark)
    }

    pub(crate) fn step_at(&self, number: u32) -> Step {
        self.steps[number.min(self.last_step()) as usize]
    }

    /// The step at which its caller makes it.
    pub(crate) fn step_before(&self, call: &Call) -> Step {
        self.step_at(call.first_step.saturating_sub(1))
    }

    pub(crate) fn call_at(&self, number: u32) -> &Call {
        &self.calls[number as usize]
    }

    pub(crate) fn function_of(&self, call: &Call) -> &Function {
        &self.functions[call.function as usize]
    }

    fn moves_by(&self, step: u32) -> u32 {
        self.move_steps.partition_point(|&at| at <= step) as u32
    }
}
