/// A whole number is always held in 64 bits, extended from its own width by its sign or by zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Num {
    Bool,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl Num {
    pub fn is_real(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    pub fn bytes(self) -> u32 {
        match self {
            Self::Bool | Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    #[inline]
    pub fn wrap(self, value: i64) -> i64 {
        match self {
            Self::Bool => (value != 0).into(),
            Self::I8 => (value as i8).into(),
            Self::U8 => (value as u8).into(),
            Self::I16 => (value as i16).into(),
            Self::U16 => (value as u16).into(),
            Self::I32 => (value as i32).into(),
            Self::U32 => (value as u32).into(),
            _ => value,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    /// The count of a shift may be of any width. Only its low five or six bits count.
    ShiftLeft,
    ShiftRight,
    /// Java's `>>>`.
    ShiftZeros,
}

impl Arithmetic {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight | Self::ShiftZeros)
    }

    pub fn is_bitwise(self) -> bool {
        self.is_shift() || matches!(self, Self::And | Self::Or | Self::Xor)
    }
}

/// Its bits are the outcomes for which it holds: less, equal, greater, and unordered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Less = 0b0001,
    Equal = 0b0010,
    Greater = 0b0100,
    AtMost = 0b0011,
    AtLeast = 0b0110,
    Unequal = 0b1101,
}
