//! Finds or installs the tools that build the page.

use crate::install::{self, tool_folder};
use crate::shell::{Shell, announce, root};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;
const TRUNK: &str = "0.21.14";
/// Equals the crate's version in Cargo.toml, or Trunk ignores this copy and downloads another.
const WASM_BINDGEN: &str = "0.2.129";
const CONDA_RUST: &str = "1.96.0";

pub struct Tools {
    /// The user's own Rust and Node.
    pub native: Shell,
    /// A Rust that targets wasm, with Trunk and wasm-bindgen.
    pub web: Shell,
}

impl Tools {
    pub fn install() -> Result<Self> {
        let mut tools = Self::install_without_trunk()?;
        cargo_tool(&tools.native, &mut tools.web, "trunk", "trunk", TRUNK)?;
        Ok(tools)
    }

    pub fn install_without_trunk() -> Result<Self> {
        let native = Shell::default();
        npm_packages(&native)?;
        let mut web = wasm_toolchain(&native)?;
        cargo_tool(&native, &mut web, "wasm-bindgen-cli", "wasm-bindgen", WASM_BINDGEN)?;
        Ok(Self { native, web })
    }
}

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

fn npm_packages(native: &Shell) -> Result<()> {
    let version = native.read("node", &["--version"]).unwrap_or_default();
    let major = version.trim_start_matches('v').split('.').next();
    ensure!(
        major.and_then(|major| major.parse().ok()) >= Some(OLDEST_NODE),
        "Install Node {OLDEST_NODE} or later from https://nodejs.org, then try again."
    );
    let lock = fs::read_to_string(root().join("package-lock.json"))?;
    install::once("npm packages", &root().join("node_modules"), &lock, |_| {
        native
            .run_line("npm ci --include=dev --ignore-scripts --no-audit --no-fund")
            .context("Check that npm can reach its registry (`npm ping`), then try again.")
    })
}

fn wasm_toolchain(native: &Shell) -> Result<Shell> {
    let folder = tool_folder("conda");
    let packages = format!("rust={CONDA_RUST} rust-std-{WASM_TARGET}={CONDA_RUST} trunk={TRUNK}");
    if has_wasm_target(native) || (!install::is_installed(&folder, &packages) && add_target(native))
    {
        return Ok(native.clone());
    }
    install::once("a wasm toolchain from conda-forge", &folder, &packages, |prefix| {
        let mut args = vec!["create", "--yes", "--prefix", prefix];
        args.extend(["--override-channels", "--channel", "conda-forge"]);
        args.extend(packages.split(' '));
        native.run("micromamba", &args)
    })
    .with_context(|| {
        format!(
            "Rust cannot build for wasm here yet. Do one of these, then try again:\n  \
             - install rustup (https://rustup.rs) and run `rustup target add {WASM_TARGET}`\n  \
             - put micromamba (https://mamba.readthedocs.io) on PATH and let it reach conda-forge"
        )
    })?;

    let mut web = native.clone();
    web.put_first(folder.join(if cfg!(windows) { "Library/bin" } else { "bin" }));
    // The cargo that started us left these, and they would bring its toolchain back.
    for name in ["CARGO", "RUSTC", "RUSTDOC", "RUSTUP_TOOLCHAIN"] {
        web.unset(name);
    }
    Ok(web)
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

fn cargo_tool(
    native: &Shell,
    web: &mut Shell,
    package: &str,
    program: &str,
    version: &str,
) -> Result<()> {
    let found = web.read(program, &["--version"]).unwrap_or_default();
    if found.split(' ').any(|word| word == version) {
        return Ok(());
    }
    let folder = tool_folder(program);
    let title = format!("{program} {version} (compiled once, in a few minutes)");
    // A debug build compiles several times sooner, and is fast enough for one small crate.
    let line = format!("install {package} --locked --debug --version {version} --bin {program}");
    install::once(&title, &folder, version, |prefix| {
        let args: Vec<&str> = line.split(' ').chain(["--root", prefix]).collect();
        // With the folder on PATH, cargo does not tell the user to put it there.
        let mut native = native.clone();
        native.put_first(folder.join("bin"));
        native.run("cargo", &args)
    })
    .with_context(|| {
        format!("Put {program} {version} on PATH (`cargo {line}`), then try again.")
    })?;
    web.put_first(folder.join("bin"));
    Ok(())
}
