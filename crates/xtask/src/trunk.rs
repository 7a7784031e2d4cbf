//! Runs Trunk where it is not installed, or cannot download its wasm-bindgen.

use crate::install::{self, tool_folder};
use crate::setup;
use crate::shell::Shell;
use anyhow::{Context, Result};
use std::path::PathBuf;

const VERSION: &str = "0.21.14";

pub fn run(native: &Shell, args: &[&str]) -> Result<()> {
    let mut web = setup::wasm_toolchain(native)?;
    // Trunk reads this as a boolean, and refuses the usual 1.
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        web = web.with("NO_COLOR", "true");
    } else {
        web.unset("NO_COLOR");
    }
    if !has(&web, "trunk", VERSION) {
        let package = format!("trunk={VERSION}");
        let programs = setup::from_conda_forge(native, &tool_folder("trunk"), &package);
        web.put_first(programs.with_context(|| {
            format!("Put Trunk {VERSION} (https://trunkrs.dev) or micromamba on PATH.")
        })?);
    }
    let id = native.read("cargo", &["pkgid", "wasm-bindgen"]).unwrap_or_default();
    let (_, version) = id.rsplit_once('@').context("Cargo.lock names no wasm-bindgen")?;
    if !has(&web, "wasm-bindgen", version) {
        web.put_first(install_wasm_bindgen(native, version)?);
    }
    web.hand_over("trunk", args)
}

fn has(shell: &Shell, program: &str, version: &str) -> bool {
    let found = shell.read(program, &["--version"]).unwrap_or_default();
    found.split(' ').any(|word| word == version)
}

/// Returns the folder that holds the program.
fn install_wasm_bindgen(native: &Shell, version: &str) -> Result<PathBuf> {
    let folder = tool_folder("wasm-bindgen");
    // A debug build compiles several times sooner, and is fast enough for two small crates.
    let line = format!("install wasm-bindgen-cli@{version} --locked --debug --bin wasm-bindgen");
    install::once(&format!("Compiling wasm-bindgen {version}"), &folder, version, |prefix| {
        let args: Vec<&str> = line.split(' ').chain(["--root", prefix]).collect();
        // With the folder on PATH, cargo does not tell the user to put it there.
        let mut native = native.clone();
        native.put_first(folder.join("bin"));
        native.run("cargo", &args)
    })
    .with_context(|| format!("Put wasm-bindgen {version} on PATH, then try again."))?;
    Ok(folder.join("bin"))
}
