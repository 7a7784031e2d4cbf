//! Moves made by hand, judged by the core's rules.

use crate::arguments::{JsPuzzle, Refusal};
use crate::cache::batches;
use crate::snapshot::{stacks, to_js};
use hanoi_core::{Illegal, Move};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(tag = "rule", rename_all = "camelCase")]
pub enum Broken {
    EmptyPeg,
    SamePeg,
    OntoSmaller { disk: u8, onto: u8 },
}

#[derive(Serialize, Tsify)]
pub struct Replay {
    /// After the last legal move.
    position: Vec<Vec<u8>>,
    broken: Option<Broken>,
}

/// Plays packed moves, whose disks are ignored, from the puzzle's start up to the first illegal one.
#[wasm_bindgen(unchecked_return_type = "Replay")]
pub fn replay(puzzle: &JsPuzzle, moves: &[u16]) -> Result<JsValue, Refusal> {
    let mut position = batches(puzzle)?.solution().position_at(0)?;
    let mut moves = moves.iter().map(|&packed| Move::unpack(packed));
    let broken = moves.find_map(|Move { from, to, .. }| position.play(from, to).err());
    let broken = broken.map(|illegal| match illegal {
        Illegal::EmptyPeg => Broken::EmptyPeg,
        Illegal::SamePeg => Broken::SamePeg,
        Illegal::OntoSmaller { disk, onto } => Broken::OntoSmaller { disk, onto },
    });
    Ok(to_js(&Replay { position: stacks(position), broken }))
}
