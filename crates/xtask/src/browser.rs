//! Finds or installs the Chromium that tests and benchmarks drive.

use crate::install::{self, tool_folder};
use crate::shell::{Shell, announce};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

pub const SETTING: &str = "HANOI_BROWSER";

const USUAL_NAMES: [&str; 8] = [
    // The same engine with no window, in which the tests take a third less time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub fn find_or_install(shell: &Shell) -> Result<PathBuf> {
    if let Ok(name) = std::env::var(SETTING) {
        return shell.find(&name).with_context(|| {
            format!("{SETTING} is `{name}`, which is not a program. Correct it or unset it.")
        });
    }
    if let Some(browser) = USUAL_NAMES.iter().find_map(|name| shell.find(name)) {
        return Ok(browser);
    }
    from_playwright(shell).or_else(|error| from_debian(shell).context(error)).with_context(|| {
        format!(
            "The tests need Chrome or Chromium. Install one (on Debian: \
                 `sudo apt-get install chromium-headless-shell fonts-noto-cjk`) and put it on PATH, \
                 or set {SETTING} to its path."
        )
    })
}

fn from_playwright(shell: &Shell) -> Result<PathBuf> {
    let folder = tool_folder("browser");
    let shell = shell.with("PLAYWRIGHT_BROWSERS_PATH", &folder);
    // The path holds the browser's revision, so it also serves as the version.
    let script = "require('@playwright/test').chromium.executablePath()";
    let path = shell.read("node", &["--print", script]);
    let path = path.context("Playwright has no Chromium for this system")?;
    install::once("Installing Chromium with Playwright", &folder, &path, |_| {
        shell.run_line("npx playwright install --no-shell chromium")
    })?;
    Ok(path.into())
}

/// For containers that reach a package mirror and nothing else. Never asks for a password.
fn from_debian(shell: &Shell) -> Result<PathBuf> {
    let is_root = shell.read("id", &["-u"]).is_some_and(|id| id == "0");
    ensure!(is_root, "system packages are installed only when run as root");
    announce("Installing Chromium with apt-get");
    let shell = shell.with("DEBIAN_FRONTEND", "noninteractive");
    // Finishes an earlier install that was interrupted.
    shell.run_line("dpkg --configure --pending")?;
    shell.run_line("apt-get update")?;
    let packages = "chromium-headless-shell fonts-noto-cjk";
    shell.run_line(&format!("apt-get install --yes --no-install-recommends {packages}"))?;
    shell.find("chromium-headless-shell").context("apt-get left no chromium on PATH")
}
