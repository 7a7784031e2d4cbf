//! Finds or installs the tools that build the page.

use crate::install::{self, tool_folder};
use crate::shell::{Shell, announce, root};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;
const CONDA_RUST: &str = "1.96.0";

pub fn rust_linters(native: &Shell) -> Result<()> {
    let has = |tool| native.read("cargo", &[tool, "--version"]).is_some();
    if has("clippy") && has("fmt") {
        return Ok(());
    }
    announce("Installing clippy and rustfmt");
    native
        .run_line("rustup component add clippy rustfmt")
        .context("Install clippy and rustfmt the way you installed Rust, then try again.")
}

pub fn require_node(native: &Shell) -> Result<()> {
    let version = native.read("node", &["--version"]).unwrap_or_default();
    let major = version.trim_start_matches('v').split('.').next();
    ensure!(
        major.and_then(|major| major.parse().ok()) >= Some(OLDEST_NODE),
        "Install Node {OLDEST_NODE} or later from https://nodejs.org, then try again."
    );
    Ok(())
}

pub fn npm_packages(native: &Shell) -> Result<()> {
    let lock = fs::read_to_string(root().join("package-lock.json"))?;
    install::once("Installing npm packages", &root().join("node_modules"), &lock, |_| {
        native
            .run_line("npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-progress")
            .context("Check that npm can reach its registry (`npm ping`), then try again.")
    })
}

/// A shell whose Rust targets wasm: the user's own, if it can be made to.
pub fn wasm_toolchain(native: &Shell) -> Result<Shell> {
    let folder = tool_folder("conda");
    let packages = format!("rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST}");
    if has_wasm_target(native) || (!install::is_installed(&folder, &packages) && add_target(native))
    {
        return Ok(native.clone());
    }
    let programs = from_conda_forge(native, &folder, &packages).with_context(|| {
        format!(
            "Rust cannot build for wasm here yet. Do one of these, then try again:\n  \
             - install rustup (https://rustup.rs) and run `rustup target add {WASM_TARGET}`\n  \
             - put micromamba (https://mamba.readthedocs.io) on PATH and let it reach conda-forge"
        )
    })?;

    let mut web = native.clone();
    web.put_first(programs);
    // The cargo that started us left these, and they would bring its toolchain back.
    for name in ["CARGO", "RUSTC", "RUSTDOC", "RUSTUP_TOOLCHAIN"] {
        web.unset(name);
    }
    Ok(web)
}

/// Returns the folder that holds the packages' programs.
pub fn from_conda_forge(native: &Shell, folder: &Path, packages: &str) -> Result<PathBuf> {
    let step = format!("Installing {packages} from conda-forge");
    install::once(&step, folder, packages, |prefix| {
        let mut args = vec!["create", "--yes", "--prefix", prefix];
        args.extend(["--override-channels", "--channel", "conda-forge"]);
        args.extend(packages.split(' '));
        native.run("micromamba", &args)
    })?;
    Ok(folder.join(if cfg!(windows) { "Library/bin" } else { "bin" }))
}

fn has_wasm_target(shell: &Shell) -> bool {
    let folder = shell.read("rustc", &["--print", "target-libdir", "--target", WASM_TARGET]);
    folder.is_some_and(|folder| Path::new(&folder).is_dir())
}

fn add_target(native: &Shell) -> bool {
    announce("Installing the wasm target with rustup");
    let outcome = native.run("rustup", &["target", "add", WASM_TARGET]);
    if let Err(error) = outcome {
        eprintln!("{error}; trying conda-forge instead");
    }
    has_wasm_target(native)
}
