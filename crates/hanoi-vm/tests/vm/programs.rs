//! Each program in `tests/programs` prints what the real compiler's build prints.

use crate::source::{Source, assert_none, extension, in_each_language};
use crate::{ours, real};
use hanoi_vm::{Language, Tracing};

in_each_language!(print_the_same);
fn print_the_same(language: Language) {
    let sources = Source::all_in("programs", language);
    let Some(outputs) = real::outputs(&sources) else { return };
    let in_each_mode = |(source, expected)| {
        let modes = [Tracing::Off, Tracing::Values, Tracing::Gathering];
        modes.into_iter().find_map(|tracing| difference(source, tracing, expected))
    };
    assert_none(sources.iter().zip(&outputs).filter_map(in_each_mode));
}

in_each_language!(take_crlf_in_source_and_input);
fn take_crlf_in_source_and_input(language: Language) {
    let mut source = pasted(language);
    source.text = source.text.replace('\n', "\r\n");
    source.input = source.input.replace('\n', "\r\n");
    let Some(outputs) = real::outputs(&[source.clone()]) else { return };
    assert_none(difference(&source, Tracing::Off, &outputs[0]));
}

in_each_language!(read_a_blog_page_as_its_clean_form);
fn read_a_blog_page_as_its_clean_form(language: Language) {
    let clean = pasted(language);
    let Some(outputs) = real::outputs(std::slice::from_ref(&clean)) else { return };
    let text = &clean.text;
    let spoiled = [
        ("a byte order mark", format!("\u{feff}{text}")),
        ("no-break spaces", text.replace("  ", "\u{a0}\u{a0}").replace(" = ", "\u{a0}=\u{a0}")),
        ("wide spaces", text.replace("    ", "\u{3000}\u{2003}")),
        ("zero-width spaces", text.replace("\n\n", "\n\u{200b}\n").replace(";\n", ";\u{200b}\n")),
        ("dashes", text.replace("n - 1", "n – 1")),
        ("minus signs", text.replace("n - 1", "n − 1")),
        ("curly double quotes", curled(text, '"', ['“', '”'])),
        ("curly single quotes", curled(text, '\'', ['‘', '’'])),
    ];
    assert_none(spoiled.into_iter().filter_map(|(name, text)| {
        assert_ne!(text, clean.text, "{name}");
        let source = Source { name: name.into(), text, ..clean.clone() };
        difference(&source, Tracing::Off, &outputs[0])
    }));
}

fn pasted(language: Language) -> Source {
    Source::read(format!("programs/korean.{}", extension(language)))
}

fn curled(text: &str, straight: char, quotes: [char; 2]) -> String {
    let mut quotes = quotes.into_iter().cycle();
    text.chars().map(|it| if it == straight { quotes.next().unwrap() } else { it }).collect()
}

fn difference(source: &Source, tracing: Tracing, expected: &real::Verdict) -> Option<String> {
    let name = format!("{}, {tracing:?}", source.name);
    let expected = match expected {
        Ok(output) if !output.is_empty() => output,
        other => return Some(format!("{name}: the real compiler gives {other:?}")),
    };
    let run = ours::run(source, tracing);
    if !run.is_finished() {
        return Some(format!("{name}: {:?}", run.state.ending));
    }
    if run.output != *expected {
        let lines = |text| str::split(text, '\n').map(Some).chain([None]);
        let mut pairs = lines(&run.output).zip(lines(expected)).zip(1..);
        let ((ours, real), line) = pairs.find(|((ours, real), _)| ours != real)?;
        return Some(format!(
            "{name}: line {line} of the output\n  ours {ours:?}\n  real {real:?}"
        ));
    }
    let is_whole = || run.open_calls().is_empty() && run.trace().call_count() == run.state.calls;
    (tracing != Tracing::Off && !is_whole()).then(|| format!("{name}: its calls do not add up"))
}
