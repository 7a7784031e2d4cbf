//! `hanoi solve` and `hanoi count`.

use crate::arguments::{self, Solve, Tower, whole};
use crate::failure::Failure;
use crate::output;
use hanoi_core::{Batches, Puzzle, Solution, Text};
use std::io::{self, BufRead, IsTerminal, Read, Write};

/// Far more than any number needs, so that an endless input is refused at once.
const MOST_INPUT: u64 = 4096;

pub fn count(tower: &Tower) -> Result<(), Failure> {
    Ok(writeln!(io::stdout(), "{}", solution(tower)?.length())?)
}

pub fn solve(Solve { tower, format, start, count }: &Solve) -> Result<(), Failure> {
    let batches = Batches::new(solution(tower)?);
    let text = Text::new(&batches, *format);
    if start.is_none() && count.is_none() {
        return Ok(output::write(text.whole())?);
    }
    let length = batches.solution().length();
    let first = start.as_deref().map_or(Ok(1), |k| whole("--start", k, 1, length))?;
    let most = count.as_deref().map_or(Ok(length), |m| whole("--count", m, 0, u128::MAX))?;
    Ok(output::write(text.part(first, most)?)?)
}

fn solution(Tower { disks, game }: &Tower) -> Result<Solution, Failure> {
    let rules = game.rules()?;
    let disks = arguments::disks(&disks.clone().map_or_else(first_line, Ok)?, rules)?;
    let (from, to) = (game.from.unwrap_or(0), game.to.unwrap_or(rules.pegs() - 1));
    Ok(Solution::new(Puzzle::tower(rules, disks, from, to)?))
}

/// It waits for no more than the first line that holds something, as a judged program would.
fn first_line() -> Result<String, Failure> {
    if io::stdin().is_terminal() {
        eprint!("Disks: ");
    }
    for line in io::stdin().lock().take(MOST_INPUT).split(b'\n') {
        // Digits in UTF-16 are ASCII with a byte-order mark and zero bytes between.
        let mut line = line.map_err(Failure::Read)?;
        line.retain(|byte| ![0, 0xfe, 0xff].contains(byte));
        let line = String::from_utf8_lossy(&line);
        if !line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').is_empty() {
            return Ok(line.into_owned());
        }
    }
    Err(Failure::NoDisks)
}
