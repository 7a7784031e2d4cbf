//! A trace tells what the same recursion does in Rust.

use crate::ours;
use crate::source::{Source, in_common, in_each_language};
use hanoi_trace::Trace;
use hanoi_vm::{Language, Tracing};
use std::collections::HashSet;

const HANOI: &str = "static int moves = 0;
static int hanoi(int n, char from, char to, char via) {
    if (n == 0) return 0;
    int before = hanoi(n - 1, from, via, to);
    moves++;
    print(n);
    int after = hanoi(n - 1, via, to, from);
    return before + 1 + after;
}";
const PRINTING_LINE: u32 = 7;

#[derive(Debug, Default, PartialEq)]
struct Story {
    /// Each as `hanoi(n=1, …) = 1`, with its caller's number and the line that called it.
    calls: Vec<(String, u32, u32)>,
    /// Each call that prints, and its variables and the global ones at that time.
    prints: Vec<(u32, String)>,
}

fn hanoi(story: &mut Story, n: u32, [from, to, via]: [char; 3], caller: u32, site: u32) -> u32 {
    let arguments = format!("n={n} from={from:?} to={to:?} via={via:?}");
    story.calls.push((String::new(), caller, site));
    let (call, mut result) = (story.calls.len() as u32, 0);
    if n > 0 {
        let before = hanoi(story, n - 1, [from, via, to], call, 5);
        let moves = story.prints.len() + 1;
        story.prints.push((call, format!("{arguments} before={before}; moves={moves}")));
        result = before + 1 + hanoi(story, n - 1, [via, to, from], call, 8);
    }
    story.calls[call as usize - 1].0 = format!("hanoi({arguments}) = {result}");
    result
}

fn variables(trace: &Trace, step: u32, call: u32) -> String {
    let all = trace.variables(step, call).into_iter().filter(|it| it.name != "args");
    all.map(|it| format!("{}={}", it.name, it.whole.text)).collect::<Vec<_>>().join(" ")
}

fn written(trace: &Trace, call: u32) -> String {
    let it = trace.call(call);
    let arguments: Vec<_> = it.arguments.iter().map(|(name, it)| format!("{name}={it}")).collect();
    format!("{}({}) = {}", it.name, arguments.join(" "), it.result.unwrap_or_default())
}

fn traced(source: &Source) -> Trace {
    let run = ours::run(source, Tracing::Values);
    assert_eq!(run.state.ending, Some(ours::FINISHED));
    run.trace()
}

/// For each call that comes to the line, its first step there, and its number.
fn visits(trace: &Trace, line: u32) -> impl Iterator<Item = (u32, u32)> {
    let mut seen = HashSet::new();
    let steps = (0..=trace.last_step()).filter(move |&it| trace.step(it).line == line);
    steps.map(|it| (it, trace.step(it).call)).filter(move |it| seen.insert(it.1))
}

in_each_language!(have_every_call_and_variable);
fn have_every_call_and_variable(language: Language) {
    let mut expected = Story::default();
    hanoi(&mut expected, 4, ['A', 'C', 'B'], 0, 11);

    let trace = traced(&in_common(language, HANOI, "hanoi(4, 'A', 'C', 'B');"));
    let call = |it| (written(&trace, it), trace.call(it).caller, trace.call(it).site);
    let print = |(step, call)| {
        (call, format!("{}; {}", variables(&trace, step, call), variables(&trace, step, 0)))
    };
    let calls = (1..=trace.call_count()).map(call).collect();
    assert_eq!(
        Story { calls, prints: visits(&trace, PRINTING_LINE).map(print).collect() },
        expected
    );

    let printers = trace.printed(trace.last_step(), 100).into_iter().map(|it| (it.call, it.end));
    assert!(printers.eq(expected.prints.iter().map(|it| it.0).zip((2..).step_by(2))));
}

in_each_language!(give_a_statement_the_results_of_its_calls);
fn give_a_statement_the_results_of_its_calls(language: Language) {
    fn fibonacci(n: u32) -> u32 {
        if n < 2 { n } else { fibonacci(n - 1) + fibonacci(n - 2) }
    }
    let functions = "static int f(int n) {\nif (n < 2) return n;\nreturn f(n - 1) + f(n - 2);\n}";
    let trace = traced(&in_common(language, functions, "f(6);"));
    assert_eq!(visits(&trace, 4).count() as u32, fibonacci(7) - 1);
    for (_, call) in visits(&trace, 4) {
        let facts = trace.call(call);
        let n: u32 = facts.arguments[0].1.parse().unwrap();
        let sites = trace.sites(facts.last_step, call);
        let found: Vec<_> = sites.into_iter().map(|it| it.value.unwrap()).collect();
        assert_eq!(found, [n - 1, n - 2].map(|it| fibonacci(it).to_string()));
    }
}

in_each_language!(show_a_shared_array_change_in_its_owner);
fn show_a_shared_array_change_in_its_owner(language: Language) {
    let (head, parameter, declaration) = match language {
        Language::C => ("", "int *all", "int all[]"),
        Language::Cpp => ("#include <vector>", "std::vector<int> &all", "std::vector<int> all"),
        Language::Java => ("", "int[] all", "int[] all"),
    };
    let functions = format!(
        "{head}
        static void sum({parameter}, int i) {{
            all[i] += all[i - 1];
            if (i < 3)
                sum(all, i + 1);
        }}"
    );
    let main = format!("{declaration} = {{3, 1, 4, 1}}; sum(all, 1);");
    let trace = traced(&in_common(language, &functions, &main));
    let seen = |(step, call)| [call, 0].map(|it| variables(&trace, step, it));

    let mut all = [3, 1, 4, 1];
    let expected = [1, 2, 3].map(|i| {
        all[i] += all[i - 1];
        [format!("all={all:?} i={i}"), format!("all={all:?}")]
    });
    assert_eq!(visits(&trace, 5).map(seen).collect::<Vec<_>>(), expected);
}
