//! `hanoi solve` and `hanoi count`.

use crate::arguments::{Solve, Tower};
use crate::failure::{Failure, quoted};
use crate::output;
use hanoi_core::{Batches, Error, MAX_DISKS, PEGS, Puzzle, Solution, Text, input};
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

pub fn whole(name: &'static str, text: &str, min: u128, max: u128) -> Result<u128, Error> {
    let number = input::whole_number(text).filter(|n| (min..=max).contains(n));
    number.ok_or_else(|| Error::out_of_range(name, min, max, quoted(text)))
}

fn solution(Tower { disks, from, to }: &Tower) -> Result<Solution, Failure> {
    let disks = disks.clone().map_or_else(first_line, Ok)?;
    let disks = whole("the number of disks", &disks, 0, MAX_DISKS.into())? as u8;
    Ok(Solution::new(Puzzle::new(disks, from.unwrap_or(0), to.unwrap_or(PEGS - 1))?))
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
