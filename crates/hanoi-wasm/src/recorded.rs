//! A recorded run. It is too large to hand over for each question, so JavaScript holds and frees it.

use crate::snapshot::to_js;
use hanoi_core::CollectVec;
use hanoi_trace::{Event, Trace, growth};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Recorded(Trace);

#[wasm_bindgen]
impl Recorded {
    /// `texts` has a line break between each text and the next.
    #[wasm_bindgen(constructor)]
    pub fn new(words: &[u32], texts: &str, is_finished: bool) -> Self {
        let events = words.as_chunks().0.iter().copied().map(Event::from_words).collect();
        Self(Trace::record(events, texts.split('\n').map(String::from).collect_vec(), is_finished))
    }

    pub fn memoized(&self) -> Self {
        Self(self.0.memoized())
    }

    #[wasm_bindgen(
        unchecked_return_type = "[lastStep: number, calls: number, depth: number, repeats: boolean, saving: Saving | undefined]"
    )]
    pub fn summary(&self) -> JsValue {
        let Self(trace) = self;
        let (repeats, saving) = (trace.has_repeats(), trace.saving());
        to_js(&(trace.last_step(), trace.call_count(), trace.greatest_depth(), repeats, saving))
    }

    #[wasm_bindgen(js_name = moveSteps)]
    pub fn move_steps(&self) -> Vec<u32> {
        self.0.move_steps().into()
    }

    #[wasm_bindgen(unchecked_return_type = "StepFacts")]
    pub fn step(&self, step: u32) -> JsValue {
        to_js(&self.0.step(step))
    }

    #[wasm_bindgen(unchecked_return_type = "CallFacts")]
    pub fn call(&self, call: u32) -> JsValue {
        to_js(&self.0.call(call))
    }

    pub fn callees(&self, call: u32) -> Vec<u32> {
        self.0.callees(call).into()
    }

    #[wasm_bindgen(unchecked_return_type = "Printed[]")]
    pub fn printed(&self, step: u32, most: usize) -> JsValue {
        to_js(&self.0.printed(step, most))
    }

    #[wasm_bindgen(
        unchecked_return_type = "[variables: Shown[], statement: number | undefined, sites: Site[]]"
    )]
    pub fn frame(&self, step: u32, call: u32) -> JsValue {
        let Self(trace) = self;
        to_js(&(trace.variables(step, call), trace.statement(step, call), trace.sites(step, call)))
    }

    #[wasm_bindgen(unchecked_return_type = "[title: string, value: string]")]
    pub fn label(&self, call: u32, is_short: bool) -> JsValue {
        to_js(&self.0.label(call, is_short))
    }

    /// The focus and whether labels are short, and then the seven fields of each node in their order.
    pub fn window(&self, step: u32, room: f32, folded: &[u32], unfolded: &[u32]) -> Vec<f64> {
        let window = self.0.window(step, room, folded, unfolded);
        let mut all = vec![window.focus.into(), u8::from(window.is_short).into()];
        for it in window.nodes {
            let [x, width] = [it.x, it.width].map(f64::from);
            all.extend([it.call.into(), it.parent.into(), it.depth.into(), x, width]);
            all.extend([f64::from(it.folded), it.more.into()]);
        }
        all
    }
}

/// `points` holds each size and then its amount.
#[wasm_bindgen(js_name = growthOf, unchecked_return_type = "Growth | undefined")]
pub fn growth_of(points: &[f64], noise: f64) -> JsValue {
    to_js(&growth::of(points.as_chunks().0, noise))
}
