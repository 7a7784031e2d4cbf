//! Checks what a program printed, in whatever shape it printed it.
//!
//! ```
//! use hanoi_core::check::{Options, Verdict, check};
//!
//! let report = check("Enter n: 2\nA -> B\nA -> C\nB -> C\n", Options::default())?.report;
//! assert_eq!((report.verdict, report.disks), (Verdict::Optimal, 2));
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod cause;
mod judge;
mod read;
mod replay;
mod report;
mod setting;

pub use cause::{Arguments, Cause, Role};
pub use report::*;

use crate::text::JUDGED_DISKS;
use crate::{Error, Peg, Puzzle, Rules};
use judge::Judgement;
use read::{LineCounter, List, Meaning, Number};
use setting::{Evidence, Setting};
use std::ops::Range;

/// 24 disks in English sentences are about 400 MB.
pub const MOST_BYTES: usize = 512 << 20;
/// Enough for 25 disks.
pub const MOST_MOVES: usize = 1 << 25;

/// What is left out is inferred.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub rules: Rules,
    pub disks: Option<u8>,
    pub from: Option<Peg>,
    pub to: Option<Peg>,
    /// Whether a first or last line that holds a move and other text counts as a move.
    pub edges: Option<bool>,
    /// Whether the text may show what was typed, as a terminal does.
    pub echoed: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { rules: Rules::CLASSIC, disks: None, from: None, to: None, edges: None, echoed: true }
    }
}

#[derive(Debug, Default)]
pub struct Checked {
    pub report: Report,
    /// The moves up to the first illegal one, packed.
    pub played: Vec<u16>,
    /// For each move that was read, the byte of the text at which it is complete.
    pub ends: Vec<u32>,
}

impl Checked {
    pub fn too_long() -> Self {
        let report = Report { unreadable: Some(Unreadable::TooLong), ..Report::default() };
        Self { report, ..Self::default() }
    }
}

/// Only options that are out of range are an error. Any text gets a report.
pub fn check(text: &str, options: Options) -> Result<Checked, Error> {
    let Options { rules, disks, from, to, .. } = options;
    Puzzle::tower(rules, disks.unwrap_or(0), from.unwrap_or(0), to.unwrap_or(0))?;
    let list = (text.len() <= MOST_BYTES).then(|| read::read(text, rules));
    let Some(list) = list.filter(|list| !list.is_overfull()) else {
        return Ok(Checked::too_long());
    };
    let numbers = read::numbers(&list);
    let options = Options {
        disks: disks.or_else(|| counted_only(&list, &numbers).filter(|_| rules == Rules::CLASSIC)),
        ..options
    };

    let counted = options.edges.unwrap_or_else(|| edges_count(&list, rules));
    let evidence = |counted| Evidence {
        list: &list,
        moves: &list.moves[span(&list, counted)],
        numbers: &numbers,
        options,
    };
    let chosen = evidence(counted);
    let (setting, mut choices) = chosen.setting();
    let judgement = Judgement::new(&chosen, setting);
    let first = span(&list, counted).start;
    let mut report =
        judgement.report(&|number| list.quote_at(list.ends[first + number - 1] as usize));

    // Judges want the last peg, and a tower on another is their commonest wrong answer.
    let last = rules.pegs() - 1;
    if report.verdict.passes() && to.is_none() && report.from == 0 && report.to != last {
        choices.push(Choice::To { to: last });
    }
    let verdict_of = |evidence: &Evidence| Judgement::new(evidence, evidence.setting().0).verdict;
    let mut alternatives = vec![];
    for reading in choices {
        let options = match reading {
            Choice::Disks { disks } => Options { disks: Some(disks), ..options },
            Choice::From { from } => Options { from: Some(from), ..options },
            Choice::To { to } => Options { to: Some(to), ..options },
            _ => options,
        };
        alternatives.push((reading, verdict_of(&Evidence { options, ..chosen })));
    }
    if let Some(at) = doubtful_edge(&list).filter(|_| options.edges.is_none()) {
        let reading = Choice::Edge { line: list.quote_at(at).line, counted: !counted };
        alternatives.push((reading, verdict_of(&evidence(!counted))));
    }
    if let Some(echo) = judgement.echo.filter(|_| report.verdict.passes()) {
        alternatives
            .push((Choice::Total { line: list.quote_at(echo.at).line }, Verdict::WrongCount));
    }
    let differing = alternatives.into_iter().filter(|other| other.1 != judgement.verdict);
    report.alternatives =
        differing.map(|(reading, verdict)| Alternative { reading, verdict }).collect();

    let mut lines = LineCounter::new(text);
    let skipped = list.skipped.iter().map(|line| list.quote(&mut lines, line.at, line.text));
    (report.skipped, report.skipped_count) = (skipped.collect(), list.skipped_count);
    let played = judgement.played;
    let Range { start, end } = span(&list, counted);
    let mut ends = list.ends;
    ends.truncate(end);
    ends.drain(..start);
    Ok(Checked { report, played, ends })
}

/// The moves, with or without those whose lines may be a heading and a summary.
fn span(list: &List, counted: bool) -> Range<usize> {
    let opening = list.opening.is_some_and(|edge| !edge.certain);
    let is_last = |number| number == list.moves.len();
    let closing = list.closing.is_some_and(|(edge, number)| !edge.certain && is_last(number));
    usize::from(opening && !counted)..list.moves.len() - usize::from(closing && !counted)
}

fn doubtful_edge(list: &List) -> Option<usize> {
    let Range { start, end } = span(list, false);
    let opening = list.opening.filter(|_| start > 0);
    let closing = list.closing.filter(|_| end < list.moves.len()).map(|closing| closing.0);
    opening.or(closing).map(|edge| edge.at)
}

/// They count, unless only the list without them is as long as some solution.
fn edges_count(list: &List, rules: Rules) -> bool {
    let setting = Setting { rules, disks: 0, from: 0, to: None };
    let is_whole = |counted| setting.disks_for(span(list, counted).len() as u128).is_some();
    doubtful_edge(list).is_none() || is_whole(true) || !is_whole(false)
}

/// The tower that a lone total is for, where it is too large for a judge to want its moves.
fn counted_only(list: &List, numbers: &[Number]) -> Option<u8> {
    let large = |disks: &u128| (u128::from(JUDGED_DISKS) + 1..=100).contains(disks);
    let [.., total] = numbers else { return None };
    let stated = numbers[..numbers.len() - 1].iter().filter(|n| n.meaning != Meaning::Total);
    let power = total.value.filter(|&total| total > 0).map(|total| total.saturating_add(total / 2));
    let disks = stated.filter_map(|n| n.value).find(large).or(power.map(|n| n.ilog2().into()));
    let near = |disks: &u128| {
        numbers.len() > 1 || total.value.is_some_and(|n| n.abs_diff(1 << disks) <= 1 + (n >> 48))
    };
    disks.filter(|disks| list.moves.is_empty() && large(disks) && near(disks)).map(|n| n as u8)
}
