//! A solution as text.

use crate::arguments::{JsPuzzle, Refusal};
use crate::cache::batches;
use hanoi_core::{Format, Text};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Uint8Array<ArrayBuffer>")]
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

/// The text with at most `most` moves listed. It is never whole in wasm memory, which cannot shrink.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(puzzle: &JsPuzzle, format: &str, most: u32) -> Result<Bytes, Refusal> {
    let batches = batches(puzzle)?;
    let text = Text::new(&batches, format_named(format));
    let pieces: Vec<_> = text.beginning(most.into()).collect();
    let length = pieces.iter().map(|piece| piece.len() as u32).sum();
    let bytes: Bytes = Uint8Array::new_with_length(length).unchecked_into();
    let mut offset = 0;
    for piece in &pieces {
        bytes.copy_in(piece, offset);
        offset += piece.len();
    }
    Ok(bytes)
}
