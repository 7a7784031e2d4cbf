//! Arithmetic over all of C's number types.
//!
//! Even at -O0, gcc rewrites a nested expression as if nothing undefined happened in it. So each
//! part knows how large it may be, and signed overflow is left to statements of one operator.

use super::{Body, IN_A_FUNCTION, Random};
use hanoi_vm::Language;

#[derive(Clone, Copy, PartialEq)]
struct Type {
    name: &'static str,
    /// Orders the usual conversions.
    rank: u32,
    /// Above the size of every value.
    limit: f64,
    is_signed: bool,
}

const fn whole(name: &'static str, bits: u32, is_signed: bool) -> Type {
    let limit = (1u128 << (bits - is_signed as u32)) as f64;
    Type { name, rank: 2 * bits + !is_signed as u32, limit, is_signed }
}

const BOOL: Type = whole("bool", 1, false);
const INT: Type = whole("int", 32, true);
const UNSIGNED: Type = whole("unsigned", 32, false);
const LONG: Type = whole("long long", 64, true);
const UNSIGNED_LONG: Type = whole("unsigned long long", 64, false);
const FLOAT: Type = Type { name: "float", rank: 200, limit: 1e38, is_signed: true };
const DOUBLE: Type = Type { name: "double", rank: 300, limit: 1e300, is_signed: true };
const TYPES: [Type; 14] = [
    BOOL,
    whole("char", 8, true),
    whole("signed char", 8, true),
    whole("unsigned char", 8, false),
    whole("short", 16, true),
    whole("unsigned short", 16, false),
    INT,
    UNSIGNED,
    whole("long", 64, true),
    whole("unsigned long", 64, false),
    LONG,
    UNSIGNED_LONG,
    FLOAT,
    DOUBLE,
];

impl Type {
    fn is_real(self) -> bool {
        self.rank >= FLOAT.rank
    }

    fn with(self, other: Self) -> Self {
        [self, other, INT].into_iter().max_by_key(|it| it.rank).unwrap()
    }
}

#[derive(Clone)]
struct Part {
    text: String,
    of: Type,
    size: f64,
}

impl Part {
    /// An integer that may be negative, or may not fit, can come out as anything.
    fn new(text: String, of: Type, size: f64) -> Self {
        Self { text, of, size: if of.is_signed { size.min(of.limit) } else { of.limit } }
    }

    /// From a real to an integer only where it fits, by way of a signed type.
    fn cast(self, to: Type) -> Self {
        let is_cut = self.of.is_real() && !to.is_real() && to != BOOL;
        let Self { text, size, .. } = match is_cut {
            true if self.size > 1e18 => Self::new(format!("({} > 1)", self.text), INT, 1.0),
            true if self.size + 1.0 >= to.limit || !to.is_signed => {
                Self::new(format!("(long long){}", self.text), LONG, self.size)
            }
            _ => self,
        };
        Self::new(format!("({}){text}", to.name), to, size)
    }

    fn whole(self) -> Self {
        if self.of.is_real() { self.cast(LONG) } else { self }
    }

    /// Fit for an operation in that type whose result may be so large.
    fn made_safe(self, of: Type, size: f64) -> Self {
        match of {
            _ if of.is_real() || !of.is_signed || size * 1.001 < of.limit => self,
            INT => self.cast(UNSIGNED),
            _ => self.cast(UNSIGNED_LONG),
        }
    }
}

struct Maker<'a> {
    random: &'a mut Random,
    /// Without any, the compiler works out the whole expression.
    variables: &'a [Part],
}

impl Maker<'_> {
    fn literal(&mut self) -> Part {
        let number = self.random.integer().unsigned_abs();
        let real = self.random.real(6).abs();
        let first_fit =
            |types: &[Type]| *types.iter().find(|it| (number as f64) < it.limit).unwrap_or(&LONG);
        let (text, of, size) = match self.random.below(9) {
            0 => (format!("{number}u"), first_fit(&[UNSIGNED, UNSIGNED_LONG]), 0.0),
            1 => (format!("{number}LL"), LONG, number as f64),
            2 => (format!("{number:#x}"), first_fit(&[INT, UNSIGNED]), number as f64),
            3 => (format!("0{number:o}"), first_fit(&[INT, UNSIGNED]), number as f64),
            4 => (format!("{real:?}"), DOUBLE, real),
            5 => (format!("{:?}f", real as f32), FLOAT, real),
            6 => (self.random.word(r"'a' '0' '\n' '\377' '\x7f' true").into(), INT, 128.0),
            _ => (number.to_string(), first_fit(&[INT]), number as f64),
        };
        Part::new(text, of, size)
    }

    fn part(&mut self, depth: usize) -> Part {
        if depth == 0 {
            let at = self.random.below(TYPES.len() + 5);
            return self.variables.get(at).cloned().unwrap_or_else(|| self.literal());
        }
        let (left, other) = (self.part(depth - 1), self.random.below(depth));
        let right = self.part(other);
        let (of, larger) = (left.of.with(right.of), left.size.max(right.size));
        match self.random.below(12) {
            0 | 1 => left.cast(self.random.pick(&TYPES)),
            2 => self.unary(left),
            3 => {
                let sign = self.random.word("< <= > >= == != && ||");
                Part::new(format!("({} {sign} {})", left.text, right.text), INT, 1.0)
            }
            4 => {
                let condition = self.part(other).text;
                Part::new(format!("({condition} ? {} : {})", left.text, right.text), of, larger)
            }
            5 => {
                let (left, right, sign) = (left.whole(), right.whole(), self.random.word("& | ^"));
                let text = format!("({} {sign} {})", left.text, right.text);
                Part::new(text, left.of.with(right.of), 2.0 * left.size.max(right.size) + 1.0)
            }
            6 => {
                let (left, sign) = (left.whole(), self.random.word("<< >>"));
                let of = left.of.with(INT);
                let left = left.made_safe(of, if sign == "<<" { of.limit } else { 0.0 });
                let text = format!(
                    "({} {sign} ({} & {}))",
                    left.text,
                    right.whole().text,
                    of.rank / 2 - 1
                );
                Part::new(text, left.of.with(INT), left.size)
            }
            7 | 8 => self.division(left, right),
            _ => self.arithmetic(left, right),
        }
    }

    fn unary(&mut self, operand: Part) -> Part {
        let sign = self.random.word("- + ~ !");
        let operand = if sign == "~" { operand.whole() } else { operand };
        let (of, size) = (operand.of.with(INT), operand.size + 1.0);
        let operand = operand.made_safe(of, if sign == "-" { size } else { 0.0 });
        let of = if sign == "!" { INT } else { operand.of.with(INT) };
        Part::new(format!("({sign}{})", operand.text), of, size)
    }

    /// The divisor is never 0 or -1.
    fn division(&mut self, left: Part, right: Part) -> Part {
        let (right, sign) = (right.whole(), self.random.word("/ %"));
        let left = if sign == "%" { left.whole() } else { left };
        let away = self.random.word("+ -");
        let text = format!("({} {sign} ({} % 97 {away} 99))", left.text, right.text);
        Part::new(text, left.of.with(right.of), left.size)
    }

    fn arithmetic(&mut self, left: Part, right: Part) -> Part {
        let sign = self.random.word("+ - *");
        let size = if sign == "*" { left.size * right.size } else { left.size + right.size };
        let of = left.of.with(right.of);
        if of.is_real() && size > 1e37 {
            return left;
        }
        let left = left.made_safe(of, size);
        Part::new(format!("({} {sign} {})", left.text, right.text), left.of.with(right.of), size)
    }

    /// Declares and changes `x`, which may overflow.
    fn assignment(&mut self) -> (String, Part) {
        let [start, other] =
            [(); 2].map(|()| self.variables[self.random.below(TYPES.len())].clone());
        let other = if start.of.is_real() { other } else { other.whole() };
        let sign = self.random.word(if start.of.is_real() { "+ - *" } else { "+ - * & | ^" });
        let change = match self.random.below(4) {
            0 if start.of != BOOL => self.random.word("x++ x-- ++x --x").into(),
            1 => format!("x = x {sign} y"),
            _ => format!("x {sign}= y"),
        };
        let text = format!(
            "{} x = {}; {} y = {}; {change};",
            start.of.name, start.text, other.of.name, other.text
        );
        (text, Part { text: "x".into(), ..start })
    }
}

pub fn body(random: &mut Random, language: Language) -> Body {
    let mut declarations = String::new();
    let variables: Vec<_> = (0..)
        .zip(TYPES)
        .map(|(at, of)| {
            let value = if of.is_real() { random.real(6) } else { random.integer() as f64 };
            let written =
                if of.is_real() { format!("{value:?}") } else { format!("{}", value as i64) };
            declarations += &format!("{} v{at} = {written}; ", of.name);
            Part::new(format!("v{at}"), of, value.abs())
        })
        .collect();
    let statement = |at: usize| {
        let mut maker = Maker { random, variables: if at % 5 < 1 { &[] } else { &variables } };
        let (before, Part { text, of, .. }) =
            if at % 5 == 1 { maker.assignment() } else { (String::new(), maker.part(1 + at % 4)) };
        // Overloading shows the type in C++, and the conversion is checked against it in C.
        if language == Language::Cpp {
            let shown = format!("setprecision(17) << +{text} << ' ' << sizeof({text})");
            return format!("{{ {before} cout << {shown} << endl; }}");
        }
        let conversion = match (of.with(INT).rank / 2, of.with(INT).is_signed) {
            (32, true) => "d",
            (32, false) => "u",
            (64, true) => "lld",
            (64, false) => "llu",
            _ => ".17g",
        };
        format!(r#"{{ {before} printf("%{conversion} %zu\n", {text}, sizeof({text})); }}"#)
    };
    Body { statements: (0..IN_A_FUNCTION).map(statement).collect(), declarations }
}
