//! No source may make the compiler or the machine panic, overflow the stack or hang.

mod mutate;

use hanoi_trace::{Event, Trace};
use hanoi_vm::{Ending, Entry, Language, Limits, Machine, Options, Program, Tracing, compile};
pub use mutate::mutate;

const LIMITS: Limits =
    Limits { depth: 200, output: 20_000, megabytes: 2, events: 3000, values: 50_000 };
const INPUT: &str = "3\n4 5 원판\n-2.5e3 x\n99999999999\n";
const SLICES: usize = 8;

/// The last byte chooses the language and the tracing. The rest is the source.
pub fn exercise(languages: &[Language], data: &[u8]) {
    let Some((&choice, source)) = data.split_last() else { return };
    let (choice, source) = (usize::from(choice), String::from_utf8_lossy(source));
    let language = languages[choice % languages.len()];
    let tracing = [Tracing::Off, Tracing::Values, Tracing::Gathering][choice % 3];

    let Ok(program) = compile(language, &source, None) else { return };
    let entry = program.outline.entries.first().map(|it| {
        let words = ["3", "A", "C", "B"].into_iter().cycle().take(it.required.len());
        Entry { name: it.name.clone(), arguments: words.map(String::from).collect() }
    });
    if let Ok(program) = entry.map_or(Ok(program), |it| compile(language, &source, Some(&it))) {
        run(program, tracing);
    }
}

fn run(program: Program, tracing: Tracing) {
    let options = Options { input: INPUT.into(), stops_when_dry: false, tracing, aside: vec![1], seed: 1, limits: LIMITS };
    // With no time to run, the machine takes one slice.
    let mut machine = Machine::new(program, options, || 0.0);
    let (mut events, mut texts, mut ending) = (vec![], vec![], None);
    for _ in 0..SLICES {
        let progress = machine.run(0.0);
        events.extend(progress.events.into_iter().map(Event::from_words));
        texts.extend(progress.texts);
        ending = progress.state.ending;
    }
    let trace = Trace::record(events, texts, matches!(ending, Some(Ending::Finished { .. })));
    let middle = trace.last_step() / 2;
    trace.variables(middle, trace.step(middle).call);
}
