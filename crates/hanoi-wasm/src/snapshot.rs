//! Results as plain JavaScript objects.

use hanoi_core::{Position, Rules};
use serde::Serialize;
use wasm_bindgen::prelude::*;

pub fn to_js(snapshot: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(snapshot).expect("snapshots hold only what JavaScript can")
}

pub fn stacks(position: Position, rules: Rules) -> Vec<Vec<u8>> {
    (0..rules.pegs()).map(|peg| position.disks_on(peg).collect()).collect()
}
