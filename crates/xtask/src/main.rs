//! `cargo xtask …`: every task installs what it needs first.

mod browser;
mod install;
mod page;
mod setup;
mod shell;
mod trunk;

use anyhow::Result;
use setup::WASM_TARGET;
use shell::{Shell, announce};
use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask TASK

  serve [ARG…]  build the page, serve it on loopback and reload it on edits (--help lists the ARGs)
  test [ARG…]   check format, lints and types; run Rust and browser tests (ARGs go to Playwright)
  slow [ARG…]   run the tests that take minutes (ARGs go to Playwright)
  build         build dist/ and target/release/hanoi
  bench [WORD]  run the benchmarks beside their baselines (only the files whose name holds WORD)
  package       build only dist/ (npm runs this)
  setup         only install the npm packages and the wasm target
  trunk [ARG…]  run Trunk, which no other task needs, after finding or installing it";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let native = &Shell::default();
    let outcome = match args[..] {
        ["serve", ref rest @ ..] => serve(native, rest),
        ["test", ref rest @ ..] => test(native, rest),
        ["slow", ref rest @ ..] => slow(native, rest),
        ["build"] => build(native),
        ["bench", ref rest @ ..] => bench(native, rest),
        ["package"] => page::build(native),
        ["setup"] => install_tools(native).map(|web| web.explain_path()),
        ["trunk", ref rest @ ..] => trunk::run(native, rest),
        ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("\nerror: {error}");
            for cause in error.chain().skip(1) {
                eprintln!("  because {cause}");
            }
            ExitCode::FAILURE
        }
    }
}

/// Returns the shell that builds for wasm.
fn install_tools(native: &Shell) -> Result<Shell> {
    setup::require_node(native)?;
    setup::npm_packages(native)?;
    setup::wasm_toolchain(native)
}

/// The server runs `cargo xtask package` itself, so a bad option or a busy port is told at once.
fn serve(native: &Shell, args: &[&str]) -> Result<()> {
    setup::require_node(native)?;
    native.hand_over("node", &[&["scripts/serve/main.js"], args].concat())
}

fn build(native: &Shell) -> Result<()> {
    page::build(native)?;
    announce("Building the command");
    native.run_line("cargo build --locked --release -p hanoi-cli")
}

fn bench(native: &Shell, words: &[&str]) -> Result<()> {
    build(native)?;
    let browser = browser::find_or_install(native)?;
    announce("Running the benchmarks");
    native.with(browser::SETTING, browser).run("node", &[&["bench/run.js"], words].concat())
}

fn test(native: &Shell, playwright_args: &[&str]) -> Result<()> {
    let web = install_tools(native)?;
    setup::rust_linters(native)?;
    let browser = browser::find_or_install(native)?;

    announce("Checking format and lints");
    native.run_line("cargo fmt --all --check")?;
    native.run_line("cargo clippy --locked --workspace --all-targets -- -D warnings")?;
    let for_wasm = format!("-p {} --target {WASM_TARGET}", page::CRATES.join(" -p "));
    web.run_line(&format!("cargo clippy --locked {for_wasm} -- -D warnings"))?;
    native.run_line("npx biome ci --error-on-warnings")?;
    native.run_line("node scripts/imports.js")?;

    // The build writes the bindings' types, which tsc reads.
    page::build(native)?;
    announce("Checking types");
    native.run_line("npx tsc")?;

    announce("Running the Rust tests");
    native.run_line("cargo test --locked --workspace")?;
    announce("Running the browser tests");
    let args = [&["playwright", "test"], playwright_args].concat();
    native.with(browser::SETTING, browser).run("npx", &args)
}

fn slow(native: &Shell, playwright_args: &[&str]) -> Result<()> {
    page::build(native)?;
    let browser = browser::find_or_install(native)?;
    announce("Running the slow tests");
    let args = [&["playwright", "test", "--config", "tests/slow.config.js"], playwright_args];
    native.with(browser::SETTING, browser).run("npx", &args.concat())
}
