//! The objects that JavaScript passes in, declared for tsify. None is ever built: `Properties`
//! reads them in place, which names a bad property and weighs less than a deserialiser.

#![expect(dead_code)]

use hanoi_core::{Peg, Rule};
use tsify::Tsify;

#[derive(Tsify)]
#[serde(default)]
struct Game {
    pegs: u8,
    rule: Rule,
}

/// `start` and `goal` take the place of `from` and `to`.
#[derive(Tsify)]
struct Puzzle {
    #[serde(flatten)]
    game: Game,
    disks: u8,
    from: Peg,
    to: Peg,
    // No Rust type derives a union of numbers.
    #[tsify(optional, type = "0 | 1")]
    base: u8,
    #[tsify(optional)]
    start: Vec<Vec<u8>>,
    #[tsify(optional)]
    goal: Vec<Vec<u8>>,
}

#[derive(Tsify)]
#[serde(default)]
struct CheckOptions {
    #[serde(flatten)]
    game: Game,
    disks: u8,
    from: Peg,
    to: Peg,
    echoed: bool,
    reading: u8,
    solution: u8,
}
