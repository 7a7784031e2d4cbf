use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use hanoi_core::{Format, Peg, input};

/// The Tower of Hanoi. Pegs are A, B, C or 1, 2, 3, and disk 1 is the smallest.
#[derive(Parser)]
#[command(name = "hanoi", version)]
pub enum Command {
    /// Print the moves of the shortest solution
    Solve(Solve),
    /// Print how many moves the shortest solution has
    Count(Tower),
}

/// Numbers stay text here, because their ranges depend on the other arguments.
#[derive(Args)]
pub struct Tower {
    /// How many disks, from 0 to 100; read from standard input if left out
    #[arg(value_name = "N", allow_negative_numbers = true)]
    pub disks: Option<String>,
    /// The peg that the tower starts on [default: the first]
    #[arg(long, value_name = "P", value_parser = peg)]
    pub from: Option<Peg>,
    /// The peg that it must end on [default: the last]
    #[arg(long, value_name = "P", value_parser = peg)]
    pub to: Option<Peg>,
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
    input::peg(text).ok_or("a peg is A, B, C or 1, 2, 3")
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMES).try_map(|name| Format::named(&name).ok_or("unknown"))
}
