//! Seeded random statements, each of which prints one line, beside the real compilers.
//!
//! `HANOI_SEED=7 HANOI_ROUNDS=40 cargo test -p hanoi-vm generated` tries other and more programs.

mod c_expressions;
mod formats;
mod java_expressions;
mod random;

use crate::source::{Source, assert_none, in_each_language};
use crate::{ours, real};
use hanoi_vm::{Language, Tracing};
use random::Random;

const STATEMENTS: usize = 1000;
/// A Java method has room for 64 kB of code.
const IN_A_FUNCTION: usize = 50;

/// Each function starts with `declarations`.
struct Body {
    declarations: String,
    statements: Vec<String>,
}

in_each_language!(expressions);
fn expressions(language: Language) {
    compare(language, |random| match language {
        Language::Java => java_expressions::body(random),
        _ => c_expressions::body(random, language),
    });
}

in_each_language!(formatted);
fn formatted(language: Language) {
    let statement = match language {
        Language::C => formats::printf,
        Language::Cpp => formats::iomanip,
        Language::Java => formats::java,
    };
    compare(language, |random| Body {
        declarations: String::new(),
        statements: (0..IN_A_FUNCTION).map(|_| statement(random)).collect(),
    });
}

fn setting(name: &str) -> u64 {
    std::env::var(name).map_or(1, |it| it.parse().expect(name))
}

fn compare(language: Language, body: impl Fn(&mut Random) -> Body) {
    let first = setting("HANOI_SEED");
    for seed in first..first + setting("HANOI_ROUNDS") {
        let mut random = Random(seed);
        let bodies: Vec<_> = (0..STATEMENTS / IN_A_FUNCTION).map(|_| body(&mut random)).collect();
        let sources = [program(language, &bodies)];
        let Some(mut outputs) = real::outputs(&sources) else { return };
        let expected = outputs.remove(0).unwrap_or_else(|errors| panic!("seed {seed}: {errors}"));
        assert_eq!(expected.lines().count(), STATEMENTS, "seed {seed}");

        let run = ours::run(&sources[0], Tracing::Off);
        let statements =
            bodies.iter().flat_map(|body| body.statements.iter().map(move |it| (body, it)));
        let lines = statements.zip(run.output.lines().zip(expected.lines()));
        // gcc folds `0 - (float) whole` into a negation, which gives a zero the wrong sign.
        let is_folded = |statement: &str, ours: &str, real: &str| {
            statement.contains("sizeof") && ours.starts_with("0 ") && real == format!("-{ours}")
        };
        let wrong = lines
            .filter(|((_, it), (ours, real))| ours != real && !is_folded(it, ours, real))
            .take(5);
        assert_none(wrong.map(|((Body { declarations, .. }, statement), (ours, real))| {
            format!("seed {seed}: {declarations}\n  {statement}\n  ours {ours:?}\n  real {real:?}")
        }));
        let line = match &run.state.ending {
            Some(hanoi_vm::Ending::Stopped { problem }) => problem.line as usize,
            _ => 0,
        };
        let stopped_at = sources[0].text.lines().nth(line.wrapping_sub(1));
        assert_eq!(run.state.ending, Some(ours::FINISHED), "seed {seed}: {stopped_at:?}");
        assert_eq!(run.output.lines().count(), STATEMENTS, "seed {seed}");
    }
}

fn program(language: Language, bodies: &[Body]) -> Source {
    let (mut functions, mut calls) = (String::new(), String::new());
    for (at, Body { declarations, statements }) in bodies.iter().enumerate() {
        let statements = statements.join("\n");
        functions += &format!("static void part{at}() {{\n{declarations}\n{statements}\n}}\n");
        calls += &format!("part{at}(); ");
    }
    let head = match language {
        Language::C => "#include <stdbool.h>\n#include <stdio.h>",
        Language::Cpp => "#include <iomanip>\n#include <iostream>\nusing namespace std;",
        Language::Java => {
            let main = format!("public static void main(String[] args) {{ {calls}}}");
            let members = java_expressions::helpers() + &functions + &main;
            return Source::new(language, format!("public class Main {{\n{members}\n}}\n"));
        }
    };
    Source::new(language, format!("{head}\n{functions}int main() {{ {calls}}}\n"))
}
