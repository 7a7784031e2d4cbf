/// What a program reports. Functions and calls count from 1, since 0 is the main program, and
/// variables from 0. A `name`, `value`, `error` or `content` is a place in the run's list of texts,
/// whose first is empty and stands for none. `values.rs` has the form of those texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Declares the next function.
    Function {
        name: u32,
        line: u32,
    },
    /// Declares the next variable.
    Variable {
        name: u32,
        function: u32,
    },
    /// The latest variable is its function's next parameter. A receiver is `self` or `this`.
    Parameter {
        is_receiver: bool,
    },
    /// The latest variable exists only on these lines.
    Scope {
        first: u32,
        last: u32,
    },
    /// A statement is about to run.
    Line {
        statement: u32,
        line: u32,
    },
    /// One for each parameter, just before the call.
    Argument {
        value: u32,
    },
    Call {
        function: u32,
    },
    Return {
        value: u32,
    },
    /// The running call ends by an exception.
    Throw {
        error: u32,
    },
    /// The running call yields or awaits, and its caller goes on.
    Pause {
        value: u32,
    },
    Resume {
        call: u32,
    },
    /// A call that is written at this site of the source has given its value to its statement.
    Got {
        site: u32,
        value: u32,
    },
    Set {
        variable: u32,
        value: u32,
    },
    /// An object has come into sight.
    Describe {
        object: u32,
        content: u32,
    },
    /// The program has done something to an object that may have changed it.
    Change {
        object: u32,
        content: u32,
    },
    /// The output has grown to this length.
    Print {
        end: u32,
    },
    /// The program has read its input.
    Read,
    /// Something outside the program changes. What that is, is for the trace's reader to know.
    Move,
    /// For the trace's reader alone.
    Remark,
}

impl Event {
    /// An event crosses to wasm as its place in the list above, and its two fields.
    pub fn from_words([kind, a, b]: [u32; 3]) -> Self {
        match kind {
            0 => Self::Function { name: a, line: b },
            1 => Self::Variable { name: a, function: b },
            2 => Self::Parameter { is_receiver: a != 0 },
            3 => Self::Scope { first: a, last: b },
            4 => Self::Line { statement: a, line: b },
            5 => Self::Argument { value: a },
            6 => Self::Call { function: a },
            7 => Self::Return { value: a },
            8 => Self::Throw { error: a },
            9 => Self::Pause { value: a },
            10 => Self::Resume { call: a },
            11 => Self::Got { site: a, value: b },
            12 => Self::Set { variable: a, value: b },
            13 => Self::Describe { object: a, content: b },
            14 => Self::Change { object: a, content: b },
            15 => Self::Print { end: a },
            16 => Self::Read,
            17 => Self::Move,
            _ => Self::Remark,
        }
    }

    pub fn to_words(self) -> [u32; 3] {
        match self {
            Self::Function { name, line } => [0, name, line],
            Self::Variable { name, function } => [1, name, function],
            Self::Parameter { is_receiver } => [2, is_receiver.into(), 0],
            Self::Scope { first, last } => [3, first, last],
            Self::Line { statement, line } => [4, statement, line],
            Self::Argument { value } => [5, value, 0],
            Self::Call { function } => [6, function, 0],
            Self::Return { value } => [7, value, 0],
            Self::Throw { error } => [8, error, 0],
            Self::Pause { value } => [9, value, 0],
            Self::Resume { call } => [10, call, 0],
            Self::Got { site, value } => [11, site, value],
            Self::Set { variable, value } => [12, variable, value],
            Self::Describe { object, content } => [13, object, content],
            Self::Change { object, content } => [14, object, content],
            Self::Print { end } => [15, end, 0],
            Self::Read => [16, 0, 0],
            Self::Move => [17, 0, 0],
            Self::Remark => [18, 0, 0],
        }
    }
}
