//! Numbers and texts, printed in each language's formats.

use super::Random;

const TEXTS: &str = r#""" "a" "hanoi" "left->right" "원판""#;

/// Some of the flags, then perhaps a width, then perhaps a precision.
fn shape(random: &mut Random, flags: &str, has_precision: bool) -> String {
    let mut text: String = flags.chars().filter(|_| random.one_in(4)).collect();
    if text.contains(['-', '0']) || random.one_in(2) {
        text += &(1 + random.below(24)).to_string();
    }
    if has_precision && !random.one_in(3) {
        text += &format!(".{}", random.pick(&[0, 0, 1, 1, 2, 2, 3, 4, 6, 9, 15, 17, 25]));
    }
    text
}

fn real(random: &mut Random) -> f64 {
    let digits = random.pick(&[2, 2, 8, 8, 25, 300]);
    random.real(digits)
}

fn c_real(random: &mut Random) -> String {
    match random.below(30) {
        0 => random.word("0.0 -0.0 1.0/0.0 -1.0/0.0 4.9e-324").into(),
        1..4 => format!("{:?}f", random.real(8) as f32),
        _ => format!("{:?}", real(random)),
    }
}

pub fn printf(random: &mut Random) -> String {
    let (shape, conversion, value) = match random.below(10) {
        0..4 => {
            let (length, of) = random.pick(&[
                ("", "int"),
                ("", "unsigned"),
                ("h", "short"),
                ("hh", "char"),
                ("l", "long"),
                ("ll", "long long"),
                ("z", "unsigned long"),
            ]);
            let letter = random.word("d d i u x X o");
            let flags = if "xXo".contains(letter) { "-#0" } else { "-+ 0" };
            let has_precision = random.one_in(3);
            let value = format!("({of}){}", random.integer());
            (shape(random, flags, has_precision), format!("{length}{letter}"), value)
        }
        4 => (shape(random, "-", true), "s".into(), random.word(TEXTS).into()),
        5 if random.one_in(2) => (shape(random, "-", false), "c".into(), "'A' + 2".into()),
        5 => {
            let [width, precision] = [(); 2].map(|()| random.below(30) as i32 - 12);
            ("*.*".into(), "f".into(), format!("{width}, {precision}, {}", c_real(random)))
        }
        _ => (shape(random, "-+ #0", true), random.word("f f lf e E g g G").into(), c_real(random)),
    };
    format!(r#"printf(" %d\n", printf("[%{shape}{conversion}]%%", {value}));"#)
}

/// What one statement sets stays for the next ones, as it does in a program.
pub fn iomanip(random: &mut Random) -> String {
    let mut text = String::from("cout");
    for _ in 0..random.below(4) {
        let manipulator = match random.below(6) {
            0 => format!("setprecision({})", random.pick(&[0, 1, 2, 3, 6, 6, 10, 17, 20])),
            1 => format!("setfill('{}')", random.pick(&[' ', '0', '*'])),
            2 => random.word("fixed scientific defaultfloat defaultfloat").into(),
            3 => random.word("left right internal dec dec hex oct").into(),
            _ => {
                let flag = random.word("showpos showpoint showbase uppercase boolalpha");
                format!("{}{flag}", if random.one_in(3) { "" } else { "no" })
            }
        };
        text += &format!(" << {manipulator}");
    }
    if random.one_in(2) {
        text += &format!(" << setw({})", random.below(24));
    }
    let value = match random.below(10) {
        0..3 => format!("({}){}", random.word("int unsigned short long size_t"), random.integer()),
        3 => random.word("true false 'x' 0").into(),
        4 => format!("{}({})", random.pick(&["", "string"]), random.word(TEXTS)),
        5 => format!("to_string({})", c_real(random)),
        _ => c_real(random),
    };
    format!("{text} << {value} << '|' << endl;")
}

fn java_real(random: &mut Random) -> String {
    match random.below(30) {
        0 => random.word("0.0 -0.0 1.0/0 -1.0/0 0.0/0 4.9e-324 2e23").into(),
        1..6 => format!("{:?}f", random.real(12) as f32),
        _ => format!("{:?}", real(random)),
    }
}

pub fn java(random: &mut Random) -> String {
    // Java throws on flags that contradict each other.
    let number_flags = random.word("-+, 0+, -,( 0,(").to_owned() + random.pick(&["", "", " "]);
    let number_flags = number_flags.replace("+, ", ", ");
    let integer = format!("({}) {}L", random.word("int int long short byte"), random.integer());
    let (shape, conversion, value) = match random.below(12) {
        0..3 => return format!("System.out.println({});", java_real(random)),
        3 | 4 => (shape(random, &number_flags, false), "d", integer),
        5 => {
            let flags = random.word("-# 0#");
            (shape(random, flags, false), random.word("x X o"), integer)
        }
        6 => {
            let values =
                [random.word(TEXTS), random.word("true 'c' null"), &integer, &java_real(random)];
            let value = format!("(Object) ({})", random.pick(&values));
            (shape(random, "-", true), random.word("s s S b"), value)
        }
        7 => (
            shape(random, &number_flags.replace(',', ""), true),
            random.word("e E"),
            java_real(random),
        ),
        _ => (shape(random, &number_flags, true), "f", java_real(random)),
    };
    match random.below(2) {
        0 => format!(r#"System.out.printf("[%{shape}{conversion}]%%%n", {value});"#),
        _ => format!(r#"System.out.println(String.format("[%{shape}{conversion}]", {value}));"#),
    }
}
