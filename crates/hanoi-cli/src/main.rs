//! The `hanoi` command.

mod arguments;
mod failure;
mod output;
mod solve;

use arguments::Command;
use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Solve(arguments) => solve::solve(&arguments),
        Command::Count(tower) => solve::count(&tower),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
