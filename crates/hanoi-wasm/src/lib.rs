//! The boundary between hanoi-core and JavaScript: it checks arguments and converts results.
//!
//! Every function takes the puzzle as a plain object and keeps no handle, so JavaScript has
//! nothing to free.

mod arguments;
mod cache;
mod hand;
mod snapshot;
mod solution;
mod text;
mod timing;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = maxDisks)]
pub fn max_disks() -> u8 {
    hanoi_core::MAX_DISKS
}

#[wasm_bindgen(js_name = readWholeNumber)]
pub fn read_whole_number(text: &str) -> Option<u128> {
    hanoi_core::input::whole_number(text)
}

#[wasm_bindgen(js_name = readPeg)]
pub fn read_peg(text: &str) -> Option<u8> {
    hanoi_core::input::peg(text)
}
