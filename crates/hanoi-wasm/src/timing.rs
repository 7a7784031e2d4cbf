//! Timed runs, for the timing view's worker.

use crate::arguments::Refusal;
use crate::snapshot::to_js;
use hanoi_core::workload::{Method, Workload};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::WorkerGlobalScope;

#[derive(Serialize, Tsify)]
pub struct Timed {
    milliseconds: f64,
    /// The checksums of all the repeats, added up modulo 2^32.
    checksum: u32,
}

/// The clock is read in here, so that neither the set-up nor the call from JavaScript is timed.
#[wasm_bindgen(js_name = timeInWasm, unchecked_return_type = "Timed")]
pub fn time_in_wasm(method: Method, disks: u8, repeats: u32) -> Result<JsValue, Refusal> {
    let mut workload = Workload::new(disks)?;
    let worker: WorkerGlobalScope = js_sys::global().unchecked_into();
    let clock = worker.performance().expect("workers have a clock");
    let start = clock.now();
    let checksum = (0..repeats).fold(0_u32, |sum, _| sum.wrapping_add(workload.run(method)));
    Ok(to_js(&Timed { milliseconds: clock.now() - start, checksum }))
}

#[wasm_bindgen(js_name = expectedChecksum)]
pub fn expected_checksum(disks: u8) -> Result<u32, Refusal> {
    Ok(Workload::new(disks)?.expected())
}
