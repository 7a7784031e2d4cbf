//! `cargo xtask …`: every task installs what it needs first.

mod browser;
mod install;
mod setup;
mod shell;

use anyhow::Result;
use setup::Tools;
use shell::{Shell, announce};
use std::process::ExitCode;

const USAGE: &str = "\
usage: cargo xtask TASK

  serve [ARG…]  build the page, serve it on loopback and rebuild on edits (ARGs go to Trunk)
  test [ARG…]   check format, lints and types; run Rust and browser tests (ARGs go to Playwright)
  build         build dist/ and target/release/hanoi
  bench [WORD]  run the benchmarks beside their baselines (only the files whose name holds WORD)
  package       build dist/ without Trunk, which is slow to install (npm runs this)
  setup         only install the tools, and print how to run plain `trunk`";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let outcome = match args[..] {
        ["serve", ref rest @ ..] => serve(rest),
        ["test", ref rest @ ..] => test(rest),
        ["build"] => Tools::install().and_then(|tools| build(&tools)),
        ["bench", ref rest @ ..] => bench(rest),
        ["package"] => package(),
        ["setup"] => Tools::install().map(|tools| tools.web.explain_path()),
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

fn serve(trunk_args: &[&str]) -> Result<()> {
    let tools = Tools::install()?;
    announce("Serving the page");
    let args = [&["serve", "--release", "--open"], trunk_args].concat();
    tools.web.run("trunk", &args)
}

fn build(tools: &Tools) -> Result<()> {
    build_page(&tools.web)?;
    announce("Building the command");
    tools.native.run_line("cargo build --locked --release -p hanoi-cli")
}

fn package() -> Result<()> {
    let web = Tools::install_without_trunk()?.web;
    announce("Building dist/");
    let target = "--target wasm32-unknown-unknown";
    for name in ["hanoi-wasm", "hanoi-encoding"] {
        web.run_line(&format!(
            "cargo build --locked --profile wasm -p {name} {target} --target-dir target"
        ))?;
        let wasm = format!("target/wasm32-unknown-unknown/wasm/{}.wasm", name.replace('-', "_"));
        web.run_line(&format!(
            "wasm-bindgen --target web --out-dir dist --out-name {name} {wasm}"
        ))?;
    }
    let hook = web.with("TRUNK_STAGING_DIR", "dist").with("TRUNK_PROFILE", "release");
    hook.run_line("node scripts/bundle.js")
}

fn bench(words: &[&str]) -> Result<()> {
    let tools = Tools::install()?;
    let browser = browser::find_or_install(&tools.native)?;
    build(&tools)?;
    announce("Running the benchmarks");
    let args = [&["bench/run.js"], words].concat();
    tools.native.with(browser::SETTING, browser).run("node", &args)
}

fn build_page(web: &Shell) -> Result<()> {
    announce("Building dist/");
    web.run_line("trunk build --release")
}

fn test(playwright_args: &[&str]) -> Result<()> {
    let Tools { native, web } = Tools::install()?;
    setup::rust_linters(&native)?;
    let browser = browser::find_or_install(&native)?;

    announce("Checking format and lints");
    native.run_line("cargo fmt --all --check")?;
    native.run_line("cargo clippy --locked --workspace --all-targets -- -D warnings")?;
    let for_wasm = "-p hanoi-wasm -p hanoi-encoding --target wasm32-unknown-unknown";
    web.run_line(&format!("cargo clippy {for_wasm} -- -D warnings"))?;
    native.run_line("npx biome ci --error-on-warnings")?;

    // The build writes the bindings' types, which tsc reads.
    build_page(&web)?;
    announce("Checking types");
    native.run_line("npx tsc")?;

    announce("Running the Rust tests");
    native.run_line("cargo test --locked --workspace")?;
    announce("Running the browser tests");
    let args = [&["playwright", "test"], playwright_args].concat();
    native.with(browser::SETTING, browser).run("npx", &args)
}
