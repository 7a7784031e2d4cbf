//! Builds dist/: cargo, wasm-bindgen, then scripts/bundle.js.

use crate::install;
use crate::setup::{self, WASM_TARGET};
use crate::shell::{Shell, announce, root};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::{fs, thread};

pub const CRATES: [&str; 3] = ["hanoi-wasm", "hanoi-encoding", "hanoi-vm-wasm"];

pub fn build(native: &Shell) -> Result<()> {
    setup::require_node(native)?;
    announce("Building dist/");
    // None of these needs another, and each leaves a core idle at times.
    thread::scope(|scope| {
        let others = [
            scope.spawn(|| setup::npm_packages(native)),
            scope.spawn(|| native.run_line("cargo build --quiet --locked -p xtask-bindgen")),
        ];
        compile(&setup::wasm_toolchain(native)?)?;
        others.into_iter().try_for_each(|job| job.join().expect("the job has said why"))
    })?;

    // A failed build leaves the last good dist/ as it was.
    let stage = root().join(".build/stage");
    fs::remove_dir_all(&stage).ok();
    fs::create_dir_all(&stage)?;
    for name in CRATES {
        let folder = bindings(native, name)?;
        for file in ["_bg.wasm", ".js", ".d.ts"].map(|end| format!("{name}{end}")) {
            fs::copy(folder.join(&file), stage.join(&file))?;
        }
    }
    // The scripts serve Trunk too, so they are told in its words.
    let bundler = native.with("TRUNK_STAGING_DIR", &stage).with("TRUNK_PROFILE", "release");
    bundler.run_line("node scripts/bundle.js")?;
    publish(&stage, &root().join("dist")).context("dist/ could not be written")
}

/// One crate at a time, as Trunk does. Together they would share features, and differ from it.
fn compile(web: &Shell) -> Result<()> {
    let options = format!("--locked --profile wasm --target {WASM_TARGET} --target-dir target");
    CRATES.iter().try_for_each(|name| web.run_line(&format!("cargo build -p {name} {options}")))
}

/// Returns their folder. They take seconds, so are kept until the wasm or their writer changes.
fn bindings(native: &Shell, name: &str) -> Result<PathBuf> {
    let wasm = format!("target/{WASM_TARGET}/wasm/{}.wasm", name.replace('-', "_"));
    let changed = |file| fs::metadata(root().join(file))?.modified();
    let version = format!("{:?}", [changed(&*wasm)?, changed("crates/xtask/bindgen/src/main.rs")?]);
    let folder = root().join(".build/bindgen").join(name);
    install::once(&format!("Writing the bindings of {name}"), &folder, &version, |out| {
        let run = ["run", "--quiet", "--locked", "-p", "xtask-bindgen", "--", &wasm, name, out];
        native.run("cargo", &run)
    })?;
    Ok(folder)
}

/// The folder itself stays, for any server or terminal that is in it.
fn publish(stage: &Path, dist: &Path) -> Result<()> {
    fs::create_dir_all(dist)?;
    for old in fs::read_dir(dist)? {
        let old = old?;
        if old.file_type()?.is_dir() {
            fs::remove_dir_all(old.path())?;
        } else if !stage.join(old.file_name()).exists() {
            fs::remove_file(old.path())?;
        }
    }
    for new in fs::read_dir(stage)? {
        let new = new?;
        fs::rename(new.path(), dist.join(new.file_name()))?;
    }
    Ok(())
}
