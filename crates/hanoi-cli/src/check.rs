//! `hanoi check`.

use crate::arguments::{self, Check};
use crate::explain::{explain, peg_name, verdict_name};
use crate::failure::{Failure, inert};
use crate::files;
use hanoi_core::check::{self, Checked, Options, Report, Unreadable};
use serde_json::json;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use unicode_width::UnicodeWidthStr;

/// Whether every file passed.
pub fn check(Check { files, disks, game, json }: &Check) -> Result<bool, Failure> {
    let rules = game.rules()?;
    let disks = disks.as_deref().map(|text| arguments::disks(text, rules)).transpose()?;
    let options = Options { rules, disks, from: game.from, to: game.to, ..Options::default() };
    let standard_input = [PathBuf::from("-")];
    if files.is_empty() && io::stdin().is_terminal() {
        eprintln!("Paste the output, then press Ctrl+D (on Windows, Ctrl+Z and Enter).");
    }
    let files = if files.is_empty() { &standard_input } else { &files[..] };
    let names: Vec<_> = files.iter().map(|path| inert(&path.to_string_lossy())).collect();
    let width = names.iter().map(|name| name.width()).fold("FILE".len(), usize::max);
    if !json {
        print(&row(width, ["FILE", "VERDICT", "DISKS", "PEGS", "MOVES", "SKIPPED"]))?;
    }
    let mut passed = 0;
    for (path, name) in files.iter().zip(&names) {
        let (report, message) = check_file(path, options)?;
        passed += usize::from(report.verdict.passes());
        print(&if *json {
            as_json(path, &report, &message.join(" "))
        } else {
            as_rows(width, name, &report, &message)
        })?;
    }
    if !json && files.len() > 1 {
        print(&format!("\n{passed} of {} passed", files.len()))?;
    }
    Ok(passed == files.len())
}

fn check_file(path: &Path, options: Options) -> Result<(Report, Vec<String>), Failure> {
    let checked = match files::read(path) {
        Ok(Some(text)) => check::check(&text, options)?,
        Ok(None) => Checked::unreadable(Unreadable::TooLong),
        Err(error) => return Ok((Report::default(), vec![format!("Cannot read it: {error}.")])),
    };
    let message = explain(&checked.report, options.rules);
    Ok((checked.report, message))
}

/// A closed pipe must not turn a failed check into a success, so the files are still checked.
fn print(line: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn as_json(path: &Path, report: &Report, message: &str) -> String {
    let line = json!({
        "file": path.to_string_lossy(),
        "verdict": report.verdict,
        "disks": report.disks,
        "moves": report.moves,
        "failedAt": report.illegal.as_ref().map(|illegal| illegal.number),
        "message": message,
    });
    line.to_string()
}

fn as_rows(width: usize, name: &str, report: &Report, message: &[String]) -> String {
    let route = [report.from, report.to].map(|peg| peg_name(report, peg)).join(" -> ");
    let [disks, moves, skipped] =
        [report.disks.into(), report.moves, report.skipped_count].map(|n: usize| n.to_string());
    let read = report.verdict != check::Verdict::Unreadable;
    let [disks, route] = [&disks, &route].map(|text| if read { text } else { "-" });
    let first = row(width, [name, &verdict_name(report.verdict), disks, route, &moves, &skipped]);
    // "Optimal" needs no sentence of its own.
    let notes = message.iter().skip(usize::from(report.verdict == check::Verdict::Optimal));
    notes.fold(first, |rows, note| format!("{rows}\n    {note}"))
}

/// Padded by width on screen, which is two columns for each Korean syllable.
fn row(width: usize, cells: [&str; 6]) -> String {
    let pad = |(cell, width): (&str, usize)| {
        cell.to_owned() + &" ".repeat(width.saturating_sub(cell.width()) + 2)
    };
    cells.into_iter().zip([width, 11, 5, 6, 8, 0]).map(pad).collect::<String>().trim_end().into()
}
