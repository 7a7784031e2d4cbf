//! Each limit on a run stops it, and not before it is reached.

use crate::ours::{self, FINISHED, ROOMY, Run};
use crate::source::{Source, in_common, in_each_language};
use hanoi_vm::{Ending, Language, Limits, Machine, Tracing, compile};

const DESCEND: &str = "static int descend(int n) {\nreturn n == 1 ? 1 : 1 + descend(n - 1);\n}";

fn run(source: &Source, tracing: Tracing, limits: Limits) -> Run {
    ours::run_with(source, None, ours::options(source, tracing, limits))
}

in_each_language!(depth);
fn depth(language: Language) {
    let descend = |n| in_common(language, DESCEND, &format!("print(descend({n}));"));
    let deep = run(&descend(100_000), Tracing::Off, Limits { depth: 100_000, ..ROOMY });
    assert_eq!((deep.state.ending, &*deep.output), (Some(FINISHED), "100000 "));

    let runaway = run(&descend(0), Tracing::Values, Limits { depth: 50, ..ROOMY });
    assert_eq!(runaway.open_calls(), ["descend"; 50]);
    assert_eq!((runaway.state.ending, runaway.state.line), (Some(Ending::Depth), 3));
}

#[test]
fn java_can_catch_the_depth_limit() {
    let main = "try { descend(0); } catch (StackOverflowError e) { print(7); }";
    let caught = run(&in_common(Language::Java, DESCEND, main), Tracing::Off, ROOMY);
    assert_eq!((caught.state.ending, &*caught.output), (Some(FINISHED), "7 "));
}

#[test]
fn a_trace_ends_at_an_exception_that_finally_swallows() {
    let lose = "static int lose() { try { throw new Exception(); } finally { return 3; } }";
    let source = in_common(Language::Java, lose, "print(lose());");
    assert_eq!(run(&source, Tracing::Off, ROOMY).output, "3 ");
    assert_eq!(run(&source, Tracing::Values, ROOMY).state.ending, Some(Ending::TraceFull));
}

in_each_language!(output);
fn output(language: Language) {
    let source = in_common(language, "", "for (int i = 0; i < 6; i++) print(i);");
    let within = |output| run(&source, Tracing::Off, Limits { output, ..ROOMY });
    assert_eq!(within(12).state.ending, Some(FINISHED));
    let cut = within(7);
    assert_eq!((cut.state.ending, &*cut.output), (Some(Ending::Output), "0 1 2 3"));
}

in_each_language!(memory);
fn memory(language: Language) {
    let (head, greedy, tidy): (_, &[_], _) = match language {
        Language::C => (
            "#include <stdlib.h>\nstruct Node { struct Node *next; } *top;",
            &[
                "for (;;) { struct Node *it = malloc(sizeof *it); it->next = top; top = it; }",
                "static int all[100000][100000]; all[1][1] = 1;",
                "int n = 2000000000; int all[n]; all[1] = 1;",
            ],
            "free(calloc(1000, sizeof(int)));",
        ),
        Language::Cpp => (
            "#include <string>\n#include <vector>\nusing namespace std;",
            &[
                "vector<int> all; for (;;) all.push_back(1);",
                r#"string text = "a"; for (;;) text += text;"#,
                "vector<vector<int>> all(100000, vector<int>(100000));",
                "string text(2000000000, 'a');",
            ],
            "vector<int> all(1000);",
        ),
        Language::Java => (
            "Main next;",
            &[
                "Main top = null; for (;;) { Main it = new Main(); it.next = top; top = it; }",
                r#"String text = "a"; for (;;) text += text;"#,
                "int[][] all = new int[100000][100000];",
                r#""a".repeat(2000000000);"#,
                "java.math.BigInteger.ONE.shiftLeft(2000000000);",
            ],
            "Object[] ring = new Object[1000]; ring[0] = ring;",
        ),
    };
    let ending = |main: &str| {
        let limits = Limits { megabytes: 2, ..ROOMY };
        run(&in_common(language, head, main), Tracing::Off, limits).state.ending
    };
    for main in greedy {
        assert_eq!(ending(main), Some(Ending::Memory), "{main}");
    }
    // It asks for more than the limit in all, but never at once.
    assert_eq!(ending(&format!("for (int i = 0; i < 2000; i++) {{ {tidy} }}")), Some(FINISHED));
}

in_each_language!(trace);
fn trace(language: Language) {
    let source = in_common(language, "", "for (int i = 0; i < 5000; i++) { int twice = 2 * i; }");
    let few_events = run(&source, Tracing::Values, Limits { events: 100, ..ROOMY });
    assert_eq!(few_events.state.ending, Some(Ending::TraceFull));
    assert!((100..110).contains(&few_events.events.len()));

    let few_values = run(&source, Tracing::Values, Limits { values: 100, ..ROOMY });
    assert_eq!(few_values.state.ending, Some(Ending::TraceFull));
    assert!(few_values.texts.concat().len() < 120);

    let untraced = run(&source, Tracing::Off, Limits { events: 0, values: 0, ..ROOMY });
    assert_eq!((untraced.state.ending, untraced.events), (Some(FINISHED), vec![]));
}

// The limit on time is the caller's, so every kind of loop has to hand control back.
in_each_language!(time);
fn time(language: Language) {
    let wide = "static void wide(int n) { if (n > 0) { wide(n - 1); wide(n - 1); } }";
    let own = match language {
        Language::C => "again: goto again;",
        Language::Cpp => "for (;;) try { throw 1; } catch (int) {}",
        Language::Java => "for (;;) try { throw new Error(); } finally { continue; }",
    };
    for main in ["for (;;);", "while (1 < 2) continue;", "do {} while (1 < 2);", "wide(90);", own] {
        let source = in_common(language, wide, main);
        let program = compile(language, &source.text, None).unwrap();
        let options = ours::options(&source, Tracing::Off, ROOMY);
        let state = Machine::new(program, options, ours::clock).run(3.0).state;
        assert_eq!(
            (state.ending, state.line),
            (None, if main == "wide(90);" { 2 } else { 3 }),
            "{main}"
        );
    }
}
