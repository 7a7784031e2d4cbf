//! Moves that do not come from a solution: judging them, and advising on the next.

use crate::arguments::{JsPuzzle, Refusal, stacks_from};
use crate::snapshot::{stacks, to_js};
use hanoi_core::{Broken, Error, Guide, Move, Position, Puzzle};
use serde::Serialize;
use std::cell::RefCell;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
struct Replay {
    /// After the last legal move.
    position: Vec<Vec<u8>>,
    broken: Option<Broken>,
}

fn position_from(value: &JsValue) -> Result<Position, Error> {
    let stacks = stacks_from(value).unwrap_or_default();
    let disks = stacks.iter().map(Vec::len).sum();
    Position::from_stacks(&stacks, disks as u8).ok_or(Error::NoPosition { name: "position", disks })
}

/// Plays packed moves, whose disks are ignored, from a position up to the first illegal one.
#[wasm_bindgen(unchecked_return_type = "Replay")]
pub fn replay(
    puzzle: &JsPuzzle,
    #[wasm_bindgen(unchecked_param_type = "number[][]")] position: &JsValue,
    moves: &[u16],
) -> Result<JsValue, Refusal> {
    let (rules, mut position) = (puzzle.checked()?.rules(), position_from(position)?);
    let mut moves = moves.iter().map(|&packed| Move::unpack(packed));
    let broken = moves.find_map(|Move { from, to, .. }| position.play(rules, from, to).err());
    Ok(to_js(&Replay { position: stacks(position, rules), broken }))
}

thread_local! {
    /// On four or more pegs a guide starts with a search, which is not to be made for every move.
    static LATEST: RefCell<Option<(Puzzle, Guide)>> = const { RefCell::new(None) };
}

#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(
    puzzle: &JsPuzzle,
    #[wasm_bindgen(unchecked_param_type = "number[][]")] position: &JsValue,
) -> Result<JsValue, Refusal> {
    let (puzzle, position) = (puzzle.checked()?, position_from(position)?);
    LATEST.with_borrow_mut(|latest| {
        latest.take_if(|(known, _)| *known != puzzle);
        let (_, guide) = latest.get_or_insert_with(|| (puzzle, Guide::new(puzzle)));
        Ok(to_js(&guide.advise(position)))
    })
}
