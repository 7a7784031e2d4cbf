//! No source overflows the compiler's stack or keeps it busy, however it nests or expands.

use crate::ours::{self, FINISHED};
use crate::source::{Source, assert_none, in_common, in_each_language};
use hanoi_vm::{Cause, Ending, Language, Problem, Tracing, Unsupported};

/// What is before, what opens a level, the middle, what closes a level, and what is after.
type Nest = [&'static str; 5];

const EVERYWHERE: &[Nest] = &[
    ["n = ", "(", "1", ")", ";"],
    ["n = ", "- ", "1", "", ";"],
    ["n = ", "(int) ", "1", "", ";"],
    ["n = ", "same(", "1", ")", ";"],
    ["n = ", "n + ", "1", "", ";"],
    ["n = ", "n > 0 ? 1 : ", "1", "", ";"],
    ["if (", "n > 0 && ", "n > 0", "", ") n++;"],
    ["", "n = ", "1", "", ";"],
    ["", "{", "", "}", ""],
    ["", "if (n > 0) ", "n++;", "", ""],
    ["", "if (n < 0) n++; else ", "n++;", "", ""],
    ["", "while (n < 0) ", "n++;", "", ""],
    ["", "do ", "n++;", " while (n < 0);", ""],
    ["", "switch (n) { default: ", "n++;", "}", ""],
];
const IN_C: &[Nest] = &[
    ["int ", "*", "p", "", ";"],
    ["int (*p", "", "", "[1]", ")(void);"],
    ["int all", "", "", "[1]", ";"],
    ["n = ", "*&", "n", "", ";"],
    ["n = ", "sizeof ", "n", "", ";"],
    ["", "n++, ", "n++", "", ";"],
    ["", "struct { ", "int n;", " } it;", ""],
    ["\n#if ", "(", "1", ")", "\n#endif\n"],
    ["\n#define SAME(x) x\nn = ", "SAME(", "1", ")", ";"],
];
const IN_CPP: &[Nest] = &[
    ["", "std::vector<", "int", ">", " all;"],
    ["", "[&] { ", "n++;", " }();", ""],
    ["", "try { ", "n++;", " } catch (...) {}", ""],
];
const IN_JAVA: &[Nest] = &[
    ["", "java.util.List<", "String", ">", " all;"],
    ["int", "", "", "[]", " all;"],
    ["Object it = ", "new Object[] {", "", "}", ";"],
    ["String it = \"\"", "", "", ".trim()", ";"],
    ["", "try { ", "n++;", " } finally { n++; }", ""],
    ["n = ", "switch (n) { default -> ", "1", "; }", ";"],
];

fn refusal(source: &Source) -> Result<Unsupported, Option<Ending>> {
    match ours::run(source, Tracing::Values).state.ending {
        Some(Ending::Stopped { problem: Problem { cause: Cause::Unsupported(it), .. } }) => Ok(it),
        other => Err(other),
    }
}

in_each_language!(runs_or_is_refused);
fn runs_or_is_refused(language: Language) {
    let (head, nests) = match language {
        Language::C => ("", [EVERYWHERE, IN_C].concat()),
        Language::Cpp => ("#include <vector>", [EVERYWHERE, IN_C, IN_CPP].concat()),
        Language::Java => ("", [EVERYWHERE, IN_JAVA].concat()),
    };
    let functions = format!("{head}\nstatic int same(int n) {{ return n; }}");
    let complaint = |&[before, open, middle, close, after]: &Nest, depth: usize| {
        let (opens, closes) = (open.repeat(depth), close.repeat(depth));
        let main = format!("int n = 1; {before}{opens}{middle}{closes}{after}");
        match refusal(&in_common(language, &functions, &main)) {
            Err(Some(FINISHED)) if depth < 1000 => None,
            Ok(Unsupported::Nesting | Unsupported::Expansion) if depth > 30 => None,
            Ok(Unsupported::Size) if open.contains("vector") => None,
            other => Some(format!("{depth} of {open}{middle}{close}: {other:?}")),
        }
    };
    let depths = [30, 160, 245, 490, 5000];
    assert_none(
        nests
            .iter()
            .flat_map(|it| depths.into_iter().filter_map(move |depth| complaint(it, depth))),
    );
}

#[test]
fn macros_that_double_are_refused() {
    let bombs = [
        ("#define M0 1 +", "#define M{next} M{last} M{last}", "M60 1"),
        ("#define M0", "#define M{next} M{last} M{last}", "M60 1"),
        ("#define M0(x) x + x", "#define M{next}(x) M{last}(M{last}(x))", "M60(1)"),
        ("#define J(x) x##x\n#define M0(x) J(x)", "#define M{next}(x) M{last}(M0(x))", "M60(a)"),
        ("#define S(x) #x\n#define M0(x) S(x)", "#define M{next}(x) M{last}(M0(x))", "*M60(a)"),
    ];
    for (first, step, used) in bombs {
        let level = |at: u32| {
            step.replace("{next}", &(at + 1).to_string()).replace("{last}", &at.to_string()) + "\n"
        };
        let levels: String = (0..60).map(level).collect();
        let source =
            in_common(Language::C, &format!("{first}\n{levels}"), &format!("print({used});"));
        assert_eq!(refusal(&source), Ok(Unsupported::Expansion), "{first}");
    }
}

#[test]
fn a_macro_is_not_expanded_inside_itself() {
    let macros = "int a = 1, b = 2;\n#define a (b + 10)\n#define b (a + 100)";
    let run = ours::run(&in_common(Language::C, macros, "print(a); print(b);"), Tracing::Off);
    assert_eq!(run.output, "111 112 ");
}
