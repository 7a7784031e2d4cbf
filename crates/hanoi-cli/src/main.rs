//! The `hanoi` command.

mod arguments;
mod check;
mod explain;
mod failure;
mod files;
mod output;
mod solve;

use arguments::Command;
use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Solve(arguments) => solve::solve(&arguments),
        Command::Count(tower) => solve::count(&tower),
        Command::Check(arguments) => match check::check(&arguments) {
            Ok(false) => return ExitCode::FAILURE,
            outcome => outcome.map(drop),
        },
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
