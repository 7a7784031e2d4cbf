//! A solution as text.

use crate::arguments::{JsPuzzle, Refusal};
use crate::cache::batches;
use crate::snapshot::to_js;
use hanoi_core::{Format, Solution, Text, Wording};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Uint8Array", extends = Uint8Array)]
    pub type Bytes;
    #[wasm_bindgen(method, js_name = set)]
    fn copy_in(this: &Bytes, bytes: &[u8], offset: usize);
}

fn format_named(name: &str) -> Format {
    Format::named(name).expect("the page offers only formats that exist")
}

#[wasm_bindgen(js_name = listedMoves)]
pub fn listed_moves(puzzle: &JsPuzzle, format: &str) -> Result<u128, Refusal> {
    Ok(Text::new(&*batches(puzzle)?, format_named(format)).listed())
}

/// Writes the text with at most `most` moves listed, if it fits, and returns its length either way.
/// It is never whole in wasm memory, which cannot shrink.
#[wasm_bindgen(js_name = writeText)]
pub fn write_text(
    puzzle: &JsPuzzle,
    format: &str,
    most: u32,
    bytes: &Bytes,
) -> Result<usize, Refusal> {
    let batches = batches(puzzle)?;
    let text = Text::new(&batches, format_named(format));
    let room = bytes.length() as usize;
    Ok(text.beginning(most.into()).fold(0, |offset, piece| {
        if offset + piece.len() <= room {
            bytes.copy_in(&piece, offset);
        }
        offset + piece.len()
    }))
}

#[wasm_bindgen(js_name = wantedText)]
pub fn wanted_text(puzzle: &JsPuzzle, pattern: &str, first_peg: char) -> Result<String, Refusal> {
    let wording = Wording { pattern, first_peg: first_peg as u8 };
    Ok(wording.lines(&Solution::new(puzzle.checked()?)).map(|line| line + "\n").collect())
}

#[wasm_bindgen(js_name = firstDifference, unchecked_return_type = "Difference | undefined")]
pub fn first_difference(
    puzzle: &JsPuzzle,
    pattern: &str,
    first_peg: char,
    output: &str,
) -> Result<JsValue, Refusal> {
    let wording = Wording { pattern, first_peg: first_peg as u8 };
    Ok(to_js(&wording.first_difference(&Solution::new(puzzle.checked()?), output)))
}
