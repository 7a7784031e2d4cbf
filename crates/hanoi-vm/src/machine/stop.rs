//! What interrupts a run. The machine adds the line, and the code that is to blame.

use super::Value;
use crate::ir::FunctionId;
use crate::{Ending, Fault, Unsupported};

pub type Outcome<T = Value> = Result<T, Box<Stop>>;

pub enum Stop {
    /// With its words after the code. Java can catch those that it has an exception for.
    Fault(Fault, Vec<String>),
    NoResult(FunctionId),
    Unsupported(Unsupported, Vec<String>),
    /// A Java exception, by the name of its shape, and its message. Its first field takes that.
    Raise(&'static str, Option<String>),
    Throw(Value),
    End(Ending),
}

impl Stop {
    #[cold]
    pub fn fault(fault: Fault, words: &[&str]) -> Box<Self> {
        Box::new(Self::Fault(fault, words.iter().map(|&it| it.into()).collect()))
    }

    #[cold]
    pub fn index(index: i64, length: usize) -> Box<Self> {
        Self::fault(Fault::Index, &[&index.to_string(), &length.to_string()])
    }

    #[cold]
    pub fn unsupported(what: Unsupported, words: &[&str]) -> Box<Self> {
        Box::new(Self::Unsupported(what, words.iter().map(|&it| it.into()).collect()))
    }

    #[cold]
    pub fn raise(shape: &'static str, message: &str) -> Box<Self> {
        Box::new(Self::Raise(shape, Some(message.into())))
    }

    #[cold]
    pub fn end(ending: Ending) -> Box<Self> {
        Box::new(Self::End(ending))
    }

    /// Why a value is not the number or the pointer that is needed.
    #[cold]
    pub fn unusable(value: Value) -> Box<Self> {
        match value {
            Value::Int(0) => Self::fault(Fault::Null, &[]),
            Value::Unset => Self::fault(Fault::Unset, &[]),
            Value::Missing(function) => Box::new(Self::NoResult(function)),
            _ => Self::unsupported(Unsupported::Addresses, &[]),
        }
    }
}
