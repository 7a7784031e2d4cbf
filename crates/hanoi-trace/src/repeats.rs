//! Calls that do again what an earlier one did, and the run that a memo would make of this one.

use crate::history::{History, Key};
use crate::trace::{Call, NEVER};
use crate::values::{MORE, Values, mixed};
use crate::{Event, Trace};
use serde::Serialize;

/// The calls of the functions that repeat themselves. A call that the memo answers still counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Saving {
    pub plain: u32,
    pub memoized: u32,
}

impl Trace {
    pub fn has_repeats(&self) -> bool {
        self.calls.iter().any(|call| call.original != 0)
    }

    /// Only where equal arguments gave equal results, and the calls did nothing else.
    pub fn saving(&self) -> Option<Saving> {
        self.saving
    }

    /// The same run, in which each repeated call returns at once.
    pub fn memoized(&self) -> Self {
        let mut events = vec![];
        let mut next = 0;
        for call in self.answered().into_iter().map(|number| self.call_at(number)) {
            events.extend_from_slice(&self.events[next..=call.start as usize]);
            next = call.end as usize;
            // Its result may be made of objects that it described on the way.
            let inside = self.events[call.start as usize..next].iter();
            events.extend(
                inside.filter(|it| matches!(it, Event::Describe { .. } | Event::Change { .. })),
            );
        }
        events.extend_from_slice(&self.events[next..]);
        Self::record(events, self.values.texts.clone(), self.is_finished)
    }

    /// The calls that a memo would answer.
    fn answered(&self) -> Vec<u32> {
        let mut is_known = vec![false; self.calls.len()];
        let mut answered = vec![];
        let mut skipped_to = 0;
        for (number, call) in (0..).zip(&self.calls).skip(1) {
            if call.start < skipped_to {
                continue;
            }
            let first = if call.original == 0 { number } else { call.original };
            if std::mem::replace(&mut is_known[first as usize], true) {
                answered.push(number);
                skipped_to = call.end;
            }
        }
        answered
    }

    fn key_of(&self, call: &Call) -> Option<Key> {
        let function = self.function_of(call);
        if !function.is_recursive || function.parameters.is_empty() {
            return None;
        }
        let mut digest = mixed(0, call.function.into());
        for (_, value) in self.arguments(call) {
            digest = mixed(digest, self.values.digest(value, call.start, 0)?);
        }
        Some([(digest >> 32) as u32, digest as u32])
    }

    fn result_of(&self, call: &Call) -> Option<u64> {
        match self.event(call.end) {
            Event::Return { value } if value != 0 => self.values.digest(value, call.end, 0),
            _ => None,
        }
    }

    /// A function has repeats only if equal arguments always gave it one and the same value.
    pub(crate) fn find_repeats(&mut self) {
        let mut keys = vec![];
        let mut firsts = History::default();
        for (number, call) in (0..).zip(&self.calls) {
            keys.push(self.key_of(call).filter(|_| call.end != NEVER));
            if let Some(key) = keys[number as usize] {
                firsts.note(key, number, 0);
            }
        }
        firsts.close();
        let mut differs = vec![false; self.functions.len()];
        for (number, key) in keys.into_iter().enumerate() {
            let Some(original) = key.and_then(|key| firsts.start(key)) else { continue };
            let (call, first) = (&self.calls[number], self.call_at(original));
            if original as usize != number {
                let result = self.result_of(call);
                let agrees =
                    first.end < call.start && result.is_some() && result == self.result_of(first);
                differs[call.function as usize] |= !agrees;
                self.calls[number].original = original;
            }
        }
        let mut repeats = vec![false; self.functions.len()];
        for call in &mut self.calls {
            if differs[call.function as usize] {
                call.original = 0;
            }
            repeats[call.function as usize] |= call.original != 0;
        }
        if self.is_finished && repeats.contains(&true) {
            self.saving = self.saving_for(&repeats);
        }
    }

    fn saving_for(&self, repeats: &[bool]) -> Option<Saving> {
        let has_effect = self.effects();
        let counts = |call: &Call| repeats[call.function as usize];
        let mut saving = Saving { plain: 0, memoized: 0 };
        for (call, &has_effect) in self.calls.iter().zip(&has_effect) {
            if counts(call) && has_effect {
                return None;
            }
            saving.plain += u32::from(counts(call));
        }
        saving.memoized = saving.plain;
        for number in self.answered() {
            // Nothing in it pauses, so the calls under it come straight after it.
            let under = &self.calls[number as usize + 1..][..self.call_at(number).inside as usize];
            saving.memoized -= under.iter().filter(|call| counts(call)).count() as u32;
        }
        (saving.memoized < saving.plain).then_some(saving)
    }

    /// For each call, whether it or one under it did more than work out its result.
    fn effects(&self) -> Vec<bool> {
        let mut returned = History::default();
        for call in &self.calls {
            if let Event::Return { value } = self.event(call.end) {
                let object = Values::number_of(self.values.raw(value));
                returned.note([object.unwrap_or(NEVER), 0], call.end, 0);
            }
        }
        returned.close();
        let mut effects = vec![false; self.calls.len()];
        let mut step = 0;
        for (time, &event) in (0..).zip(&self.events) {
            while step < self.last_step() && self.step_at(step + 1).time <= time {
                step += 1;
            }
            let number = self.step_at(step).call;
            let call = self.call_at(number);
            effects[number as usize] |= match event {
                Event::Print { .. } | Event::Read | Event::Move | Event::Resume { .. } => true,
                Event::Pause { .. } => true,
                Event::Set { variable, .. } => self
                    .variables
                    .get(variable as usize)
                    .is_none_or(|it| it.function != call.function),
                Event::Change { object, content } => {
                    let is_same = self.values.content(object, time) == Some(content)
                        && !self.values.raw(content).contains(MORE);
                    let born = self.values.objects.start([object, 0]).unwrap_or(time);
                    // A memo would hand the same result out again, with the change in it.
                    let is_result = returned.before([object, 0], time).is_some();
                    !is_same && (born < call.start || born == time || is_result)
                }
                _ => false,
            };
        }
        for number in (1..self.calls.len()).rev() {
            effects[self.calls[number].caller as usize] |= effects[number];
        }
        effects
    }
}
