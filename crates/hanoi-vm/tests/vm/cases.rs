//! Programs that are rejected, refused, stopped or remarked on, many to a file in `tests/cases`.
//!
//! A line of `////` parts two programs. A comment that starts with `//!` says what happens on its
//! line: `//! Index: a[i] | 3 | 3 @ outer inner` gives the cause, its words (if they matter), and
//! the calls that are open. `//! -` before the cause says that it has no line.

use crate::source::{Source, assert_none, extension, in_each_language};
use crate::{ours, real};
use hanoi_vm::{Ending, Language, Remark, Remarked, Tracing};

fn cases(kind: &str, language: Language) -> Vec<Source> {
    let file = Source::read(format!("cases/{kind}.{}", extension(language)));
    let mut line = 1;
    let case = |text: &str| {
        let name = format!("{}:{line}", file.name);
        line += text.lines().count() + 1;
        Source { name, text: text.into(), ..file.clone() }
    };
    file.text.split("////\n").map(case).collect()
}

/// Each with its line.
fn marks(source: &Source) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(source.text.lines()).filter_map(|(line, it)| Some((line, it.split_once("//! ")?.1)))
}

fn misjudged(source: &Source, kind: &str, tracing: Tracing) -> Option<String> {
    let (line, mark) = marks(source).next().expect(&source.name);
    let (line, mark) = mark.strip_prefix("- ").map_or((line, mark), |it| (0, it));
    let (mark, open) = mark.split_once(" @ ").unwrap_or((mark, ""));
    let (cause, words) = mark.split_once(": ").map_or((mark, None), |it| (it.0, Some(it.1)));

    let run = ours::run(source, tracing);
    let is_right = matches!(&run.state.ending, Some(Ending::Stopped { problem })
        if format!("{:?}", problem.cause) == format!("{kind}({cause})")
            && problem.line == line
            && words.is_none_or(|it| it == problem.words.join(" | ").trim_end_matches([' ', '|']))
            && (tracing == Tracing::Off || open == run.open_calls().join(" ")));
    (!is_right).then(|| {
        let (ending, found) = (&run.state.ending, run.open_calls());
        format!("{}: wanted {mark} on line {line} in [{open}]\n  {ending:?} {found:?}", source.name)
    })
}

fn assert_builds(sources: &[Source], is_accepted: bool) {
    let Some(builds) = real::builds(sources) else { return };
    let odd = sources.iter().zip(builds).filter(|it| it.1.is_ok() != is_accepted);
    assert_none(odd.map(|(it, build)| format!("{}: the real compiler gives {build:?}", it.name)));
}

in_each_language!(mistakes_are_named_at_their_line);
fn mistakes_are_named_at_their_line(language: Language) {
    let sources = cases("mistakes", language);
    assert_builds(&sources, false);
    assert_none(sources.iter().filter_map(|it| misjudged(it, "Mistake", Tracing::Off)));
}

in_each_language!(right_programs_are_refused_by_name);
fn right_programs_are_refused_by_name(language: Language) {
    let sources = cases("unsupported", language);
    assert_builds(&sources, true);
    assert_none(sources.iter().filter_map(|it| misjudged(it, "Unsupported", Tracing::Off)));
}

in_each_language!(faults_stop_at_their_line_with_their_calls_open);
fn faults_stop_at_their_line_with_their_calls_open(language: Language) {
    let sources = cases("faults", language);
    assert_builds(&sources, true);
    let in_each_mode = |it| {
        misjudged(it, "Fault", Tracing::Values).or_else(|| misjudged(it, "Fault", Tracing::Off))
    };
    assert_none(sources.iter().filter_map(in_each_mode));
}

in_each_language!(overflow_is_noted_only_where_it_is_undefined);
fn overflow_is_noted_only_where_it_is_undefined(language: Language) {
    let source = Source::read(format!("programs/overflow.{}", extension(language)));
    let run = ours::run(&source, Tracing::Off);
    assert_eq!(run.state.ending, Some(ours::FINISHED));
    let overflows = run.state.remarks.iter().filter(|it| it.which == Remark::Overflow);
    let mut lines: Vec<u32> = overflows.map(|it| it.line).collect();
    lines.sort();
    assert_eq!(lines, marks(&source).map(|it| it.0).collect::<Vec<_>>());
}

#[test]
fn slips_are_remarked_on_and_their_lookalikes_are_not() {
    let sources = [Language::C, Language::Java].map(|it| cases("remarks", it));
    assert_none(sources.iter().flatten().filter_map(|source| {
        let run = ours::run(source, Tracing::Off);
        let told = |it: &Remarked| format!("{} {:?}: {}", it.line, it.which, it.word);
        let found: Vec<_> = run.state.remarks.iter().map(told).collect();
        let found: Vec<_> = found.iter().map(|it| it.trim_end_matches(": ")).collect();
        let wanted = marks(source).map(|(line, mark)| match mark.strip_prefix("- ") {
            Some(mark) => format!("0 {mark}"),
            None => format!("{line} {mark}"),
        });
        let is_right = run.is_finished() && found == wanted.collect::<Vec<_>>();
        (!is_right).then(|| format!("{}: {found:?} {:?}", source.name, run.state.ending))
    }));
}
