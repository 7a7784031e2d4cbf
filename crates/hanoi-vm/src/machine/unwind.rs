//! What follows a stop: a handler takes it, or the run ends and says why.

use super::op::Handler;
use super::{Frame, Machine, Outcome, Stop, Value};
use crate::ir::{Role, ShapeId};
use crate::{Cause, Ending, Fault, Language, Problem, Remark, Unsupported};

/// In letters, of the code and of an exception's message.
const LONGEST_QUOTE: usize = 60;
const LONGEST_MESSAGE: usize = 300;

fn cut(text: &str, most: usize) -> String {
    let mut words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some((at, _)) = words.char_indices().nth(most) {
        words.replace_range(at.., "…");
    }
    words
}

/// The exception that Java throws for a stop, and its message.
fn exception_for(stop: &Stop) -> Option<(&'static str, Option<String>)> {
    Some(match stop {
        Stop::Raise(name, message) => (name, message.clone()),
        Stop::Fault(Fault::Index, words) => {
            let message = format!("Index {} out of bounds for length {}", words[0], words[1]);
            ("ArrayIndexOutOfBoundsException", Some(message))
        }
        Stop::Fault(Fault::Null, _) => ("NullPointerException", None),
        Stop::Fault(Fault::DivideByZero, _) => ("ArithmeticException", Some("/ by zero".into())),
        Stop::Fault(Fault::EndOfInput, words) => ("NoSuchElementException", words.first().cloned()),
        Stop::End(Ending::Depth) => ("StackOverflowError", None),
        _ => return None,
    })
}

impl Machine {
    pub(super) fn interrupt(&mut self, stop: Stop) {
        let is_java = self.module.language == Language::Java;
        let thrown = match stop {
            Stop::Throw(value) => Some(value),
            _ => exception_for(&stop).filter(|_| is_java).and_then(|it| self.exception(it).ok()),
        };
        let shape = thrown.and_then(|it| Some(self.runtime.heap.block(it).ok()?.shape));
        if let Some((thrown, shape)) = thrown.zip(shape) {
            let is_caught = self.handler_for(shape, false).is_some();
            // Where nothing catches it, C++ runs no destructor, but Java runs every `finally`.
            let runs_deferred = is_caught || is_java && !matches!(stop, Stop::End(_));
            if let Some(found) = self.handler_for(shape, true).filter(|_| runs_deferred) {
                if !is_caught && self.doomed.is_none() {
                    self.doomed = self.problem(&stop);
                    self.trace_end();
                }
                if let Err(stop) = self.unwind(found, thrown) {
                    self.end(*stop);
                }
                return;
            }
        }
        self.end(stop);
    }

    fn exception(&mut self, (name, message): (&str, Option<String>)) -> Outcome {
        let runtime = &mut self.runtime;
        let shape = runtime.shapes.iter().position(|it| it.name == name).unwrap_or(0);
        let fresh = runtime.fresh(shape as ShapeId, true, &[])?;
        let exception = Value::Pointer(runtime.heap.handle(fresh)?, 0);
        if let Some(message) = message {
            let units: Vec<u16> = message.encode_utf16().collect();
            let text = runtime.heap.add_text(runtime.text_shape, &units)?;
            runtime.heap.store(exception, 0, Value::Pointer(text, 0))?;
        }
        Ok(exception)
    }

    /// The places of the frame and of the handler.
    fn handler_for(&self, shape: ShapeId, counts_deferred: bool) -> Option<(usize, usize)> {
        let takes = |handler: &Handler, frame: &Frame| {
            let is_instance = |&it: &ShapeId| self.runtime.is_instance(shape, it);
            let fits = |shapes: &Vec<ShapeId>| shapes.is_empty() || shapes.iter().any(is_instance);
            handler.covers.contains(&frame.address.wrapping_sub(1))
                && handler.catches.as_ref().map_or(counts_deferred, fits)
        };
        self.frames.iter().enumerate().rev().find_map(|(at, frame)| {
            Some((at, self.code.handlers.iter().position(|it| takes(it, frame))?))
        })
    }

    fn unwind(&mut self, (frame, handler): (usize, usize), thrown: Value) -> Outcome<()> {
        let error = self.describe(thrown).join(": ");
        while let Some(&left) = self.frames[frame + 1..].last() {
            self.trace_throw(&error)?;
            self.depth -= u32::from(left.role == Role::Own);
            self.frames.pop();
        }
        let (frame, handler) = (&mut self.frames[frame], &self.code.handlers[handler]);
        frame.address = handler.target;
        self.registers[frame.base as usize + handler.to as usize] = thrown;
        Ok(())
    }

    /// The type of what was thrown, and its message: the first text or number in it.
    fn describe(&self, thrown: Value) -> [String; 2] {
        let heap = &self.runtime.heap;
        let name = heap.block(thrown).map_or("", |it| &self.runtime.shape(it.shape).name);
        let firsts = std::iter::successors(Some(thrown), |it| heap.peek(*it, 0).ok()).take(4);
        let message = firsts.filter_map(|value| match (value, heap.block(value)) {
            (_, Ok(block)) if block.is_text() => Some(self.module.language.decode(&block.text)),
            (Value::Int(number), _) if self.module.language != Language::Java => {
                Some(number.to_string())
            }
            _ => None,
        });
        [name.into(), cut(&message.take(1).collect::<String>(), LONGEST_MESSAGE)]
    }

    fn problem(&self, stop: &Stop) -> Option<Problem> {
        let span = self.blamed();
        let fault = |fault, words: &[String]| {
            let code = cut(span.of(&self.module.source).trim_end_matches(';'), LONGEST_QUOTE);
            (Cause::Fault(fault), [&[code], words].concat())
        };
        let (cause, words) = match stop {
            Stop::Fault(Fault::Unset, _) if self.runtime.console.ran_dry => {
                fault(Fault::EndOfInput, &[])
            }
            Stop::Fault(which, words) => fault(*which, words),
            Stop::NoResult(function) => {
                fault(Fault::NoResult, &[self.module.functions[*function as usize].name.clone()])
            }
            Stop::Raise(name, message) => {
                fault(Fault::Thrown, &[(*name).into(), message.clone().unwrap_or_default()])
            }
            Stop::Throw(thrown) if thrown.cell().is_none() => fault(Fault::Null, &[]),
            Stop::Throw(thrown) => fault(Fault::Thrown, &self.describe(*thrown)),
            Stop::Unsupported(what, words) => (Cause::Unsupported(*what), words.clone()),
            Stop::End(_) => return None,
        };
        Some(Problem { cause, line: span.line, words })
    }

    fn end(&mut self, stop: Stop) {
        let doomed = self.doomed.take();
        let is_trace_cut = doomed.is_some() && self.tracer.is_some();
        let problem = doomed.filter(|_| matches!(stop, Stop::Throw(_))).or(self.problem(&stop));
        let ending = match (problem, stop) {
            (Some(problem), _) => Ending::Stopped { problem },
            // A `finally` swallowed the exception at which the trace had ended.
            (None, _) if is_trace_cut => Ending::TraceFull,
            (None, Stop::End(ending)) => ending,
            (None, _) => Ending::Stopped { problem: *Unsupported::Size.at(0, &[]) },
        };
        if matches!(ending, Ending::Finished { .. }) {
            self.trace_exit();
            if self.runtime.console.held > 0 {
                self.remark(Remark::Unflushed, 0);
            }
        }
        self.trace_end();
        self.state.ending = Some(ending);
    }
}
