//! The boundary between hanoi-core and JavaScript: it checks arguments and converts results.
//!
//! A function of a puzzle takes it as a plain object and keeps no handle, so JavaScript has
//! nothing to free.

mod arguments;
mod cache;
mod check;
mod hand;
mod own_timings;
mod recorded;
mod shapes;
mod snapshot;
mod solution;
mod text;
mod timing;

use wasm_bindgen::prelude::*;

/// The standard allocator would add 3 kB to the page.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen(js_name = maxDisks)]
pub fn max_disks(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: &JsValue,
) -> Result<u8, arguments::Refusal> {
    Ok(arguments::Properties(game).rules()?.max_disks())
}

#[wasm_bindgen(js_name = isProvedMinimal)]
pub fn is_proved_minimal(
    #[wasm_bindgen(unchecked_param_type = "Game")] game: &JsValue,
) -> Result<bool, arguments::Refusal> {
    Ok(arguments::Properties(game).rules()?.is_proved_minimal())
}

/// For each size of tower, how many disks Frame and Stewart park first.
#[wasm_bindgen]
pub fn splits(pegs: u8, disks: u8) -> Vec<u8> {
    hanoi_core::splits(pegs, disks)
}

#[wasm_bindgen(js_name = readWholeNumber)]
pub fn read_whole_number(text: &str) -> Option<u128> {
    hanoi_core::input::whole_number(text)
}

#[wasm_bindgen(js_name = readPeg)]
pub fn read_peg(text: &str) -> Option<u8> {
    hanoi_core::input::peg(text)
}
