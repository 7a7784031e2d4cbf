//! `cargo run -p hanoi-vm --example run FILE [--trace] < INPUT`: runs a program outside the page.

use hanoi_trace::Event;
use hanoi_vm::{Ending, Language, Limits, Machine, Options, State, Tracing, compile};
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

const SECONDS: u32 = 15;

fn now() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0.0, |it| it.as_secs_f64() * 1000.0)
}

fn main() -> std::io::Result<ExitCode> {
    let path = std::env::args().nth(1).unwrap_or_default();
    let is_traced = std::env::args().any(|it| it == "--trace");
    let language = match path.rsplit('.').next() {
        Some("c") => Language::C,
        Some("java") => Language::Java,
        _ => Language::Cpp,
    };
    let ending = match compile(language, &std::fs::read_to_string(&path)?, None) {
        Err(problem) => Some(Ending::Stopped { problem: *problem }),
        Ok(program) => {
            let limits = Limits {
                depth: 100_000,
                output: 40_000_000,
                megabytes: 256,
                events: 1_000_000,
                values: 12_000_000,
            };
            let tracing = if is_traced { Tracing::Values } else { Tracing::Off };
            let input = std::io::read_to_string(std::io::stdin())?;
            let options =
                Options { input, stops_when_dry: false, tracing, aside: vec![], seed: 1, limits };
            let mut machine = Machine::new(program, options, now);
            (0..SECONDS).find_map(|_| {
                let progress = machine.run(1000.0);
                print!("{}", progress.output);
                for words in progress.events {
                    eprintln!("{:?}", Event::from_words(words));
                }
                if is_traced {
                    eprintln!("{:?}", progress.texts);
                }
                let State { ending, remarks, .. } = progress.state;
                ending.inspect(|_| remarks.iter().for_each(|it| eprintln!("{it:?}")))
            })
        }
    };
    if let Some(Ending::Finished { .. }) = ending {
        return Ok(ExitCode::SUCCESS);
    }
    eprintln!("{}", ending.map_or("out of time".into(), |it| format!("{it:?}")));
    Ok(ExitCode::FAILURE)
}
