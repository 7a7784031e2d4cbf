//! Runs programs from the project's root, with chosen folders first on PATH.

use anyhow::{Context, Result, ensure};
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn root() -> PathBuf {
    // Cargo sets this at run time too, which keeps a moved checkout working.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let root = Path::new(&xtask).ancestors().nth(2);
    root.expect("xtask lives in crates/xtask").to_owned()
}

pub fn announce(step: &str) {
    eprintln!("\n==> {step}");
}

#[derive(Clone, Default)]
pub struct Shell {
    first_on_path: Vec<PathBuf>,
    /// `None` removes the variable.
    variables: Vec<(&'static str, Option<OsString>)>,
}

impl Shell {
    pub fn with(&self, name: &'static str, value: impl Into<OsString>) -> Self {
        let mut shell = self.clone();
        shell.variables.push((name, Some(value.into())));
        shell
    }

    pub fn unset(&mut self, name: &'static str) {
        self.variables.push((name, None));
    }

    pub fn put_first(&mut self, folder: PathBuf) {
        self.first_on_path.insert(0, folder);
    }

    /// Also resolves `npm.cmd` and its kind, which `Command` alone does not.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in(program, Some(self.path().ok()?), root()).ok()
    }

    pub fn run(&self, program: &str, args: &[&str]) -> Result<()> {
        let line = format!("{program} {}", args.join(" "));
        let status = self.command(program, args)?.status();
        let status = status.with_context(|| format!("`{line}` did not start"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    /// For servers. On Unix the program takes our place, so a signal to us leaves nothing running.
    pub fn hand_over(&self, program: &str, args: &[&str]) -> Result<()> {
        #[cfg(unix)]
        {
            let error = std::os::unix::process::CommandExt::exec(&mut self.command(program, args)?);
            Err(error).with_context(|| format!("{program} did not start"))
        }
        #[cfg(not(unix))]
        self.run(program, args)
    }

    /// For commands whose arguments hold no spaces.
    pub fn run_line(&self, line: &str) -> Result<()> {
        let words: Vec<&str> = line.split(' ').collect();
        self.run(words[0], &words[1..])
    }

    /// What the program prints, if it exists and succeeds.
    pub fn read(&self, program: &str, args: &[&str]) -> Option<String> {
        let mut command = self.command(program, args).ok()?;
        let output = command.stderr(Stdio::null()).output().ok()?;
        let text = String::from_utf8_lossy(&output.stdout).trim().to_owned();
        output.status.success().then_some(text)
    }

    pub fn explain_path(&self) {
        announce("The tools are ready");
        let folders = self.first_on_path.iter().map(|f| f.display().to_string());
        let folders: Vec<String> = folders.collect();
        if folders.is_empty() {
            return;
        }
        eprintln!("To use plain `trunk` in this terminal, run:");
        if cfg!(windows) {
            println!("$env:PATH = \"{};$env:PATH\"", folders.join(";"));
        } else {
            println!("export PATH=\"{}:$PATH\"", folders.join(":"));
        }
    }

    fn path(&self) -> Result<OsString> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let first = self.first_on_path.iter().cloned();
        Ok(env::join_paths(first.chain(env::split_paths(&inherited)))?)
    }

    fn command(&self, program: &str, args: &[&str]) -> Result<Command> {
        let file = self.find(program);
        let mut command = Command::new(file.with_context(|| format!("{program} is not on PATH"))?);
        command.args(args).current_dir(root());
        command.env("PATH", self.path()?);
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        Ok(command)
    }
}
