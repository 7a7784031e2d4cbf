//! The loop that runs bytecode.
//!
//! It indexes slices, because a build for size makes a call of each index into a `Vec`.

use super::op::{Note, Op, Register};
use super::{CELL, Frame, Gathered, Kind, Machine, Outcome, Stop, Value, numbers};
use crate::ir::{FunctionId, Role};
use crate::{Ending, Fault, Language, Remark};

/// Jumps and calls between two looks at the clock.
const FUEL: u32 = 1024;
/// A library's own calls have this much room above the limit on the program's.
const LIBRARY_DEPTH: usize = 8;

/// Why the ops of one call stopped running.
enum Exit {
    Call(FunctionId, Register, Register),
    Return(Value),
    Note(Note),
    Remark(Remark),
    Pause,
}

/// Of an operation that gave nothing.
#[cold]
fn refusal(a: Value, b: Value) -> Box<Stop> {
    match (a, b) {
        (Value::Int(_), Value::Int(0)) => Stop::fault(Fault::DivideByZero, &[]),
        (Value::Int(_) | Value::Real(_), other) | (other, _) => Stop::unusable(other),
    }
}

#[inline(always)]
fn index_of(value: Value) -> Outcome<i64> {
    if let Value::Int(index) = value { Ok(index) } else { Err(Stop::unusable(value)) }
}

impl Machine {
    /// Returns when the fuel is used up, or the heap wants collecting.
    pub(super) fn interpret(&mut self) -> Outcome<()> {
        let mut fuel = FUEL;
        while let Some(&Frame { address, base, .. }) = self.frames.last() {
            let mut address = address as usize;
            let exit = self.straight(&mut address, base as usize, &mut fuel);
            if let [.., top] = &mut *self.frames {
                top.address = address as u32;
            }
            match exit? {
                Exit::Call(function, first, to) => {
                    self.enter(function, base + u32::from(first), to)?;
                    fuel -= 1;
                    if fuel == 0 || self.runtime.heap.wants_collecting() {
                        break;
                    }
                }
                Exit::Return(value) => self.leave(value)?,
                Exit::Note(note) => self.note(note)?,
                Exit::Remark(which) => self.remark(which, self.blamed().line),
                Exit::Pause => break,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn straight(&mut self, address: &mut usize, base: usize, fuel: &mut u32) -> Outcome<Exit> {
        let (code, runtime) = (&self.code, &mut self.runtime);
        let (ops, registers) = (&*code.ops, self.registers.split_at_mut(base).1);
        let is_java = self.module.language == Language::Java;
        macro_rules! at {
            ($register:expr) => {
                registers[$register as usize]
            };
        }
        macro_rules! calculated {
            ($to:expr, $result:expr, $a:expr, $b:expr) => {{
                let (value, overflows) = $result.ok_or_else(|| refusal($a, $b))?;
                at!($to) = value;
                if overflows && !is_java {
                    return Ok(Exit::Remark(Remark::Overflow));
                }
            }};
        }
        loop {
            let op = &ops[*address];
            *address += 1;
            match *op {
                Op::Move { to, from } => at!(to) = at!(from),
                Op::Int { to, value } => at!(to) = Value::Int(value.into()),
                Op::Constant { to, index } => at!(to) = code.constants.as_slice()[index as usize],
                Op::Check(from) if matches!(at!(from), Value::Unset) => {
                    return Err(Stop::unusable(Value::Unset));
                }
                Op::Check(_) => {}
                Op::Arithmetic { operator, num, to, a, b } => {
                    let (a, b) = (at!(a), at!(b));
                    calculated!(to, numbers::calculate(operator, num, a, b), a, b);
                }
                Op::ArithmeticBy { operator, num, to, a, b } => {
                    let (a, b) = (at!(a), Value::Int(b.into()));
                    calculated!(to, numbers::calculate(operator, num, a, b), a, b);
                }
                Op::Convert { kinds: [old, new], to, from } => {
                    let value = at!(from);
                    calculated!(to, numbers::convert(old, new, value, is_java), value, value);
                }
                Op::Jump(target) => {
                    *address = target as usize;
                    *fuel -= 1;
                    if *fuel == 0 || runtime.heap.wants_collecting() {
                        return Ok(Exit::Pause);
                    }
                }
                Op::JumpIf { holds, is_huge, a, b, target } => {
                    let (a, b) = (at!(a), at!(b));
                    if numbers::outcome(a, b, is_huge).ok_or_else(|| refusal(a, b))? & holds != 0 {
                        *address = target as usize;
                    }
                }
                Op::JumpIfInt { holds, a, b, target } => {
                    let (a, b) = (at!(a), Value::Int(b.into()));
                    if numbers::outcome(a, b, false).ok_or_else(|| refusal(a, b))? & holds != 0 {
                        *address = target as usize;
                    }
                }
                Op::Load { to, base, index } => {
                    at!(to) = runtime.load(at!(base), index_of(at!(index))?)?;
                }
                Op::LoadAt { to, base, index } => {
                    at!(to) = runtime.load(at!(base), index.into())?;
                }
                Op::Store { from, base, index } => {
                    runtime.heap.store(at!(base), index_of(at!(index))?, at!(from))?;
                }
                Op::StoreAt { from, base, index } => {
                    runtime.heap.store(at!(base), index.into(), at!(from))?;
                }
                Op::LoadGlobal { to, global } => at!(to) = runtime.heap.at(global).cells[0],
                Op::StoreGlobal { from, global } => {
                    runtime.heap.at_mut(global).cells[0] = at!(from)
                }
                Op::Offset { to, base, index } => {
                    at!(to) = offset(at!(base), index_of(at!(index))?)?
                }
                Op::Box { to, from } => {
                    at!(to) = Value::Pointer(runtime.heap.add_cells(0, &[at!(from)])?, 0);
                }
                Op::Expire(local) => {
                    if let Some((handle, _)) = at!(local).cell() {
                        runtime.heap.end(handle, Kind::Expired);
                    }
                }
                Op::Call { to, first, function } => return Ok(Exit::Call(function, first, to)),
                Op::CallMethod { to, first, selector } => {
                    let shape = runtime.shape(runtime.heap.block(at!(first))?.shape);
                    let method = shape.methods.iter().find(|it| it.0 == selector);
                    let method =
                        method.ok_or_else(|| Stop::raise("ClassCastException", &shape.name))?;
                    return Ok(Exit::Call(method.1, first, to));
                }
                Op::CallClosure { to, first } => {
                    let function = runtime.heap.load(at!(first), 0)?.int() as FunctionId;
                    at!(first) = runtime.heap.load(at!(first), 1)?;
                    let skipped = Register::from(at!(first) == Value::NULL);
                    return Ok(Exit::Call(function, first + skipped, to));
                }
                Op::CallNative { to, first, count, native } => {
                    let arguments = &registers[first as usize..][..count as usize];
                    for &it in arguments {
                        if let Value::Missing(_) = it {
                            return Err(Stop::unusable(it));
                        }
                    }
                    at!(to) = code.natives.as_slice()[native as usize](runtime, arguments)?;
                    if let Some(which) = runtime.remark.take() {
                        return Ok(Exit::Remark(which));
                    }
                }
                Op::Return(from) => return Ok(Exit::Return(at!(from))),
                Op::Throw(from) => return Err(Box::new(Stop::Throw(at!(from)))),
                Op::Visit { back, target } => {
                    at!(back) = Value::from(*address);
                    *address = target as usize;
                }
                Op::Resume(back) => *address = at!(back).int() as usize,
                Op::Note(note) => return Ok(Exit::Note(note)),
            }
        }
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, function: FunctionId, base: u32, to: Register) -> Outcome<()> {
        let routine = &self.code.routines.as_slice()[function as usize];
        let (role, limit) = (routine.role, self.options.limits.depth);
        let end = (base + routine.registers) as usize;
        if end > self.registers.len() {
            if end > ((self.options.limits.megabytes as usize) << 20) / CELL {
                return Err(Stop::end(Ending::Depth));
            }
            self.registers.resize(end, Value::Unset);
        }
        let is_full = self.frames.len() > (limit as usize + 1) * LIBRARY_DEPTH;
        if is_full || role == Role::Own && self.depth == limit {
            return Err(Stop::end(Ending::Depth));
        }
        self.frames.push(Frame { function, address: routine.start, base, to, role });
        if role == Role::Own {
            self.depth += 1;
            self.state.calls = self.state.calls.saturating_add(1);
        }
        if role != Role::Library && self.tracer.is_some() {
            self.trace_call()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn leave(&mut self, value: Value) -> Outcome<()> {
        let [.., frame @ Frame { role, .. }] = *self.frames else { return Ok(()) };
        if role != Role::Library && self.tracer.is_some() {
            self.trace_return(value)?;
        }
        self.depth -= u32::from(role == Role::Own);
        self.frames.pop();
        match self.frames.last() {
            Some(caller) => {
                self.registers.as_mut_slice()[caller.base as usize + frame.to as usize] = value;
            }
            None => return Err(Stop::end(Ending::Finished { result: self.result(frame, value) })),
        }
        Ok(())
    }

    fn note(&mut self, note: Note) -> Outcome<()> {
        match note {
            Note::Reach(statement) => return self.trace_line(statement),
            Note::Got { from, site } => return self.trace_got(site, from),
            Note::Stored => self.runtime.gather(Gathered::Joined),
            Note::Aside(starts) => {
                let was_open = self.open_asides > 0;
                self.open_asides =
                    self.open_asides.saturating_add_signed(if starts { 1 } else { -1 });
                let printed = self.runtime.console.printed;
                // A stretch that starts where the last one ended, or is empty, takes no room.
                if was_open != (self.open_asides > 0)
                    && self.asides.pop_if(|it| *it == printed).is_none()
                {
                    self.asides.push(printed);
                }
            }
        }
        Ok(())
    }
}

/// A pointer may lie outside its block, as long as nothing is read through it.
#[inline]
fn offset(base: Value, by: i64) -> Outcome {
    match base.cell() {
        Some((block, index)) => {
            let index = by.saturating_add(index.into()).clamp(i32::MIN.into(), i32::MAX.into());
            Ok(Value::Pointer(block, index as i32))
        }
        None if base == Value::NULL && by == 0 => Ok(base),
        None => Err(Stop::unusable(base)),
    }
}
