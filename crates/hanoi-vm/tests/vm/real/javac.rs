//! javac and java, the first started once for many programs.

use super::{Job, answer};
use crate::source::tests;
use std::fs;
use std::path::Path;
use std::process::Command;

const QUICK_START: [&str; 2] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/// Later ones print some doubles with other digits.
pub fn version() -> Result<String, String> {
    static VERSION: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    let version = VERSION.get_or_init(|| answer("javac", "--version"));
    if !version.starts_with("javac 17") {
        return Err("javac 17 is not on PATH".into());
    }
    Ok(version.clone())
}

/// For each, the command that runs it, or its errors.
pub fn build(jobs: &[Job]) -> Vec<Result<Command, String>> {
    let files = jobs.iter().map(|(source, folder)| {
        let name = name_after(&source.text, "public class ").unwrap_or("Main");
        let file = folder.join(format!("{name}.java"));
        fs::write(&file, &source.text).unwrap();
        file
    });
    if !jobs.is_empty() {
        let mut command = Command::new("java");
        command.args(QUICK_START).arg(tests().join("vm/real/Batch.java")).args(files);
        assert!(command.status().unwrap().success());
    }
    let command_of = |(source, folder): &Job| match fs::read_to_string(folder.join("errors")) {
        Ok(errors) => Err(errors),
        Err(_) => Ok(launcher(&source.text, folder)),
    };
    jobs.iter().map(command_of).collect()
}

fn launcher(text: &str, folder: &Path) -> Command {
    let before_main = &text[..text.find("void main(").unwrap_or(0)];
    let last_class = before_main.lines().rev().find_map(|it| name_after(it, "class "));
    let class = name_after(text, "public class ").or(last_class).unwrap_or("Main");
    let package = name_after(text, "package ").map_or(String::new(), |it| format!("{it}."));
    let mut command = Command::new("java");
    command.args(QUICK_START).args(["-Dfile.encoding=UTF-8", "-Duser.language=en", "-cp"]);
    command.arg(folder).arg(package + class);
    command
}

/// Only at the start of a line, so an inner class does not count.
fn name_after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let rest = text.lines().find_map(|it| it.strip_prefix(words))?;
    rest.split([' ', ';', '{', '<']).next()
}
