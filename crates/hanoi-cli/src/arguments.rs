use crate::failure::{Failure, quoted};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use hanoi_core::{Error, Format, MAX_PEGS, MIN_PEGS, Peg, Rule, Rules, input};
use std::path::PathBuf;

/// The Tower of Hanoi. Pegs are A, B, C or 1, 2, 3, and disk 1 is the smallest.
#[derive(Parser)]
#[command(name = "hanoi", version)]
pub enum Command {
    /// Print the moves of the shortest solution
    Solve(Solve),
    /// Print how many moves the shortest solution has
    Count(Tower),
    /// Check what programs printed, in whatever shape they printed it
    Check(Check),
}

#[derive(Args)]
pub struct Game {
    /// The peg that the tower starts on [default: the first; `check` infers it]
    #[arg(long, value_name = "P", value_parser = peg)]
    pub from: Option<Peg>,
    /// The peg that it must end on [default: the last; `check` takes any]
    #[arg(long, value_name = "P", value_parser = peg)]
    pub to: Option<Peg>,
    /// How many pegs, from 3 to 6
    #[arg(long, value_name = "P", default_value = "3", allow_negative_numbers = true)]
    pegs: String,
    /// `adjacent` moves only between neighbours, `cyclic` only A to B to C to A
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = rule())]
    rule: Rule,
}

impl Game {
    /// The rules, if they have the pegs that are named.
    pub fn rules(&self) -> Result<Rules, Failure> {
        let pegs = whole("--pegs", &self.pegs, MIN_PEGS.into(), MAX_PEGS.into())? as u8;
        match [self.from, self.to].into_iter().flatten().find(|&peg| peg >= pegs) {
            Some(peg) => Err(Failure::NoSuchPeg { peg: letter(peg), last: letter(pegs - 1) }),
            None => Ok(Rules::new(pegs, self.rule)?),
        }
    }
}

#[derive(Args)]
pub struct Check {
    /// Standard input if there is none
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How many disks [default: inferred from each file]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub disks: Option<String>,
    #[command(flatten)]
    pub game: Game,
    /// Print one JSON report a line
    #[arg(long)]
    pub json: bool,
}

/// Numbers stay text here, because their ranges depend on the other arguments.
#[derive(Args)]
pub struct Tower {
    /// How many disks, up to 100 (64 under other rules); read from standard input if left out
    #[arg(value_name = "N", allow_negative_numbers = true)]
    pub disks: Option<String>,
    #[command(flatten)]
    pub game: Game,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub tower: Tower,
    /// `judge` is the count and then `pairs`; above 20 disks, the count alone
    #[arg(long, default_value = "judge", ignore_case = true, value_parser = format())]
    pub format: Format,
    /// Begin at move K, counted from 1, and print no count
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub start: Option<String>,
    /// Print at most M moves, and no count
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    pub count: Option<String>,
}

fn peg(text: &str) -> Result<Peg, &'static str> {
    input::peg(text).ok_or("a peg is A, B, C, … or 1, 2, 3, …")
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMES).try_map(|name| Format::named(&name).ok_or("unknown"))
}

fn rule() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::NAMES).try_map(|name| Rule::named(&name).ok_or("unknown"))
}

pub fn letter(peg: Peg) -> char {
    char::from(b'A' + peg)
}

pub fn whole(name: &'static str, text: &str, min: u128, max: u128) -> Result<u128, Error> {
    let number = input::whole_number(text).filter(|n| (min..=max).contains(n));
    number.ok_or_else(|| Error::out_of_range(name, min, max, quoted(text)))
}

pub fn disks(text: &str, rules: Rules) -> Result<u8, Error> {
    whole("the number of disks", text, 0, rules.max_disks().into()).map(|disks| disks as u8)
}
