//! Arithmetic over all of Java's number types. Only a division by zero has to be avoided.

use super::{Body, IN_A_FUNCTION, Random};

const WHOLE: &str = "byte short char int long";
const ALL: &str = "byte short char int long float double";

struct Maker<'a> {
    random: &'a mut Random,
    /// Without any, the compiler works out the whole expression.
    has_variables: bool,
}

impl Maker<'_> {
    fn literal(&mut self, of: &str) -> String {
        let number = self.random.integer();
        match of {
            "int" if self.random.one_in(4) => format!("{:#x}", number as i32),
            "int" => format!("({})", number as i32),
            "long" => format!("({number}L)"),
            "float" => format!("({:?}f)", self.random.real(12) as f32),
            "double" => format!("({:?})", self.random.real(22)),
            _ => format!("({of}) ({})", number as i32),
        }
    }

    /// Its type is one of `types`, or what those are promoted to.
    fn number(&mut self, depth: usize, types: &'static str) -> String {
        let of = self.random.word(types);
        if depth == 0 {
            let is_variable = self.has_variables && !self.random.one_in(4);
            return if is_variable {
                format!("{of}{}", self.random.below(2))
            } else {
                self.literal(of)
            };
        }
        let (deep, other) = (depth - 1, self.random.below(depth));
        let (left, sign, right) = match self.random.below(12) {
            0 | 1 => return format!("({of}) {}", self.number(deep, ALL)),
            2 => return format!("({}{})", self.random.word("- +"), self.number(deep, types)),
            3 => return format!("(~{})", self.number(deep, WHOLE)),
            4 => {
                let chosen = format!("{} ? {}", self.condition(other), self.number(deep, types));
                (chosen, ":", self.number(other, types))
            }
            5 | 6 => {
                let sign = self.random.word("& | ^ << >> >>>");
                (self.number(deep, WHOLE), sign, self.number(other, WHOLE))
            }
            7 => (self.number(deep, types), self.random.word("/ %"), self.divisor(other)),
            8 if types == ALL => {
                let real = self.number(other, "float double");
                (self.number(deep, ALL), self.random.word("/ %"), format!("(1f * {real})"))
            }
            _ => (self.number(deep, types), self.random.word("+ - *"), self.number(other, types)),
        };
        format!("({left} {sign} {right})")
    }

    fn divisor(&mut self, depth: usize) -> String {
        format!("({} | 1)", self.number(depth, WHOLE))
    }

    fn condition(&mut self, depth: usize) -> String {
        if depth > 0 && self.random.one_in(3) {
            let (left, right) = (self.condition(depth - 1), self.condition(depth - 1));
            return format!("({left} {} !{right})", self.random.word("&& || ^ & | == !="));
        }
        let (left, right) = (self.number(depth, ALL), self.number(0, ALL));
        format!("({left} {} {right})", self.random.word("< <= > >= == !="))
    }

    /// A compound assignment hides a cast.
    fn assignment(&mut self) -> String {
        let of = self.random.word(ALL);
        let change = match self.random.below(4) {
            0 => self.random.word("x++ x-- ++x --x").into(),
            1 if WHOLE.contains(of) => {
                format!("x {}= {}", self.random.word("& | ^ << >> >>>"), self.number(1, WHOLE))
            }
            2 => format!("x {}= {}", self.random.word("/ %"), self.divisor(1)),
            _ => format!("x {}= {}", self.random.word("+ - *"), self.number(1, ALL)),
        };
        format!("{{ {of} x = {of}0; System.out.println(show({change}) + show(x)); }}")
    }
}

/// Overloading tells the type. A char is shown as a number, since it may be half of a pair.
pub fn helpers() -> String {
    let show = |of| format!("static String show({of} it) {{ return \" {of} \" + +it; }}\n");
    ALL.split(' ').map(show).collect()
}

pub fn body(random: &mut Random) -> Body {
    let mut maker = Maker { random, has_variables: true };
    let declare =
        |of| format!("{of} {of}0 = {}, {of}1 = {}; ", maker.literal(of), maker.literal(of));
    let declarations = ALL.split(' ').map(declare).collect();
    let statement = |at: usize| {
        maker.has_variables = !at.is_multiple_of(5);
        match at % 5 {
            1 => maker.assignment(),
            _ => format!("System.out.println(show({}));", maker.number(1 + at % 4, ALL)),
        }
    };
    Body { declarations, statements: (0..IN_A_FUNCTION).map(statement).collect() }
}
