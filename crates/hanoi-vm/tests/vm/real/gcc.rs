//! gcc and g++, as a student calls them.

use super::{Job, answer};
use crate::source::extension;
use hanoi_vm::Language;
use std::fs;
use std::process::Command;

fn driver(language: Language) -> &'static str {
    if language == Language::C { "gcc" } else { "g++" }
}

/// Others differ in their default standard, their library, and their order of arguments.
pub fn version(language: Language) -> Result<String, String> {
    let driver = driver(language);
    let (version, machine) = (answer(driver, "-dumpfullversion"), answer(driver, "-dumpmachine"));
    let is_alike = ["11.", "12.", "13."].iter().any(|it| version.starts_with(it))
        && machine.starts_with("x86_64")
        && machine.contains("linux");
    if !is_alike {
        return Err(format!("{driver} 11 to 13 for x86-64 Linux is not on PATH"));
    }
    Ok(format!("{driver} {version} {machine}"))
}

/// For each, the command that runs it, or its errors.
pub fn build(jobs: &[Job]) -> Vec<Result<Command, String>> {
    let build_one = |(source, folder): &Job| {
        let file = format!("main.{}", extension(source.language));
        fs::write(folder.join(&file), &source.text).unwrap();
        let mut command = Command::new(driver(source.language));
        let output = command.current_dir(folder).args([&file, "-w", "-lm"]).output().unwrap();
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).into());
        }
        Ok(Command::new(folder.join("a.out")))
    };
    jobs.iter().map(build_one).collect()
}
