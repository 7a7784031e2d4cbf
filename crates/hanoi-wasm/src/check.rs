//! The checker.

use crate::arguments::{Properties, Refusal};
use crate::snapshot::to_js;
use hanoi_core::check::{self, Options, Report, Unreadable};
use js_sys::{Uint16Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The report, the legal moves, packed, and the byte at which each move that was read is complete.
#[derive(Serialize, Tsify)]
struct Checked(
    #[tsify(type = "Findings")] Report,
    #[tsify(type = "Uint16Array<ArrayBuffer>")]
    #[serde(with = "preserve")]
    Uint16Array,
    #[tsify(type = "Uint32Array<ArrayBuffer>")]
    #[serde(with = "preserve")]
    Uint32Array,
);

#[wasm_bindgen(js_name = mostCheckedBytes)]
pub fn most_checked_bytes() -> usize {
    check::MOST_BYTES
}

/// `None` stands for a text that is too long to be handed over.
#[wasm_bindgen(js_name = checkText, unchecked_return_type = "Checked")]
pub fn check_text(
    utf8: Option<Vec<u8>>,
    #[wasm_bindgen(unchecked_param_type = "CheckOptions")] options: &JsValue,
) -> Result<JsValue, Refusal> {
    let given = Properties(options);
    let rules = given.rules()?;
    let options = Options {
        rules,
        disks: given.small("disks", 0, rules.max_disks())?,
        from: given.peg("from", rules)?,
        to: given.peg("to", rules)?,
        reading: given.small("reading", 0, u8::MAX)?.map(usize::from),
        solution: given.small("solution", 0, u8::MAX)?.map(usize::from),
        echoed: given.get("echoed").and_then(|echoed| echoed.as_bool()).unwrap_or(true),
    };
    let check::Checked { report, played, ends } = match utf8 {
        Some(bytes) => check::check(&String::from_utf8_lossy(&bytes), options)?,
        None => check::Checked::unreadable(Unreadable::TooLong),
    };
    Ok(to_js(&Checked(report, played[..].into(), ends[..].into())))
}
