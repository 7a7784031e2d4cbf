//! What one open call holds at a step: its variables, and the values that its line has been given.

use crate::trace::{NEVER, Step};
use crate::values::{Kind, MORE, Values};
use crate::{Action, Event, Trace};
use serde::Serialize;

const MOST_ROWS: usize = 16;
/// A loop inside one statement can make any number of calls. Sites are looked for past this many.
const MOST_CALLS: u32 = 32;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Cell {
    pub text: String,
    /// Since the step before.
    pub changed: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Shown {
    pub name: String,
    pub whole: Cell,
    /// Of a list or a string one row, of a grid several, and of anything else none.
    pub rows: Vec<Vec<Cell>>,
    /// It was the same when the call came to its present line.
    pub steady: bool,
}

/// A call that is written in the running statement.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Site {
    pub site: u32,
    /// 0 if no function ran for it, as when a cache had the answer.
    pub call: u32,
    /// Once it has come.
    pub value: Option<String>,
}

/// The letters of a string of two or more, if each stands for itself.
fn letters(value: &str) -> Option<Vec<String>> {
    let quote = value.chars().next().filter(|first| matches!(first, '\'' | '"'))?;
    let inner = value[1..].strip_suffix(quote).unwrap_or(&value[1..]);
    let all: Vec<String> = inner.chars().map(String::from).collect();
    (all.len() > 1 && !inner.contains('\\')).then_some(all)
}

impl Trace {
    /// Its parameters first. `call` is open at this step, or is 0 for the main program.
    pub fn variables(&self, step: u32, call: u32) -> Vec<Shown> {
        let (now, before) = (self.step_at(step), self.step_at(step.saturating_sub(1)));
        let place = self.place_of(step, call);
        let (line, function) = (self.line_at(place), self.call_at(call).function);
        let mut all = vec![];
        for (number, variable) in (0..).zip(&self.variables) {
            let [first, last] = variable.lines;
            if variable.function != function || line < first || line > last {
                continue;
            }
            let Some(value) = self.value_of(call, number, now.time) else { continue };
            let shown = |time| {
                let value = self.value_of(call, number, time)?;
                Some((self.values.written(value, time, 2), self.rows_of(value, time)))
            };
            let text = self.values.written(value, now.time, 2);
            let (old_text, old_rows) = shown(before.time).unwrap_or_default();
            let mut rows = vec![];
            for (y, row) in self.rows_of(value, now.time).into_iter().enumerate() {
                let mut cells = vec![];
                for (x, text) in row.into_iter().enumerate() {
                    let old = old_rows.get(y).and_then(|row| row.get(x));
                    cells.push(Cell { changed: !old_text.is_empty() && old != Some(&text), text });
                }
                rows.push(cells);
            }
            all.push(Shown {
                name: self.values.raw(variable.name).into(),
                steady: self.value_of(call, number, place.min(now.time)) == Some(value),
                whole: Cell { changed: text != old_text, text },
                rows,
            });
        }
        all
    }

    /// The statement that an open call is at.
    pub fn statement(&self, step: u32, call: u32) -> Option<u32> {
        match self.event(self.place_of(step, call)) {
            Event::Line { statement, .. } => Some(statement),
            _ => None,
        }
    }

    /// The calls of that statement that give it a value, sooner or later, in their order.
    pub fn sites(&self, step: u32, call: u32) -> Vec<Site> {
        let now = self.step_at(step).time;
        let mut time = self.place_of(step, call);
        let mut all = vec![];
        let (mut callee, mut passed) = (0, 0);
        while passed <= MOST_CALLS && (time as usize) < self.events.len() {
            time += 1;
            match self.event(time) {
                Event::Call { .. } => {
                    callee = self.calls[1..].partition_point(|it| it.start <= time) as u32;
                    time = self.call_at(callee).end;
                    passed += 1;
                }
                Event::Got { site, value } => {
                    let came = if callee == 0 { time } else { self.call_at(callee).end };
                    let value = (came < now).then(|| self.values.text(value, time));
                    all.push(Site { site, call: std::mem::take(&mut callee), value });
                }
                Event::Line { .. }
                | Event::Return { .. }
                | Event::Throw { .. }
                | Event::Pause { .. }
                | Event::Resume { .. } => break,
                _ => {}
            }
        }
        all
    }

    fn place_of(&self, step: u32, call: u32) -> u32 {
        let mut at: Step = self.step_at(step);
        while at.call != call && at.call != 0 {
            at = self.step_before(self.call_at(at.call));
        }
        let is_over = at.action == Action::Return && at.call == 0;
        if at.call == call && !is_over { at.place } else { NEVER }
    }

    fn value_of(&self, call: u32, variable: u32, time: u32) -> Option<&str> {
        let given =
            || self.arguments(self.call_at(call)).find(|it| it.0 == variable).map(|it| it.1);
        let value = self.assigned.before([call, variable], time).or_else(given)?;
        (value != 0).then(|| self.values.raw(value))
    }

    fn items_of<'a>(&'a self, value: &str, time: u32) -> Option<Vec<&'a str>> {
        let object = self.values.object(Values::number_of(value)?, time)?;
        (object.kind == Kind::Sequence).then_some(object.items)
    }

    fn row_of(&self, value: &str, time: u32) -> Option<Vec<String>> {
        let Some(items) = self.items_of(value, time) else { return letters(value) };
        Some(items.iter().map(|item| self.values.written(item, time, 0)).collect())
    }

    fn rows_of(&self, value: &str, time: u32) -> Vec<Vec<String>> {
        let items = self.items_of(value, time).unwrap_or_default();
        let mut grid = vec![];
        for item in items.iter().take(MOST_ROWS) {
            grid.extend(self.row_of(item, time));
        }
        // Strings are the rows of a grid only where they are as long as each other.
        let is_even = grid.len() > 1 && grid.iter().all(|row| row.len() == grid[0].len());
        let are_lists = items.iter().take(MOST_ROWS).all(|it| Values::number_of(it).is_some());
        if grid.is_empty() || grid.len() < items.len().min(MOST_ROWS) || !(is_even || are_lists) {
            return self.row_of(value, time).filter(|row| !row.is_empty()).into_iter().collect();
        }
        if items.len() > MOST_ROWS {
            grid.push(vec![MORE.into()]);
        }
        grid
    }
}
