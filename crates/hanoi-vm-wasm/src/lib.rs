//! The boundary between hanoi-vm and the sandbox's worker, which holds and frees what it is given.

use js_sys::{Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_throw()
}

#[wasm_bindgen]
pub struct Program(hanoi_vm::Program);

#[wasm_bindgen]
impl Program {
    /// Throws a `Problem`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Language")] language: JsValue,
        source: &str,
        #[wasm_bindgen(unchecked_param_type = "Entry | undefined")] entry: JsValue,
    ) -> Result<Self, JsValue> {
        let entry: Option<hanoi_vm::Entry> = from_value(entry)?;
        let compiled = hanoi_vm::compile(from_value(language)?, source, entry.as_ref());
        compiled.map(Self).map_err(|problem| to_js(&problem))
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.0.outline)
    }

    pub fn called(&self) -> Option<String> {
        self.0.called.clone()
    }
}

#[wasm_bindgen]
pub struct Machine(hanoi_vm::Machine);

#[wasm_bindgen]
impl Machine {
    /// It takes the program over.
    #[wasm_bindgen(constructor)]
    pub fn new(
        program: Program,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(hanoi_vm::Machine::new(program.0, from_value(options)?, now)))
    }

    #[wasm_bindgen(
        unchecked_return_type = "[output: string, words: Uint32Array, texts: string[], asides: number[], state: State]"
    )]
    pub fn run(&mut self, milliseconds: f64) -> Array {
        let hanoi_vm::Progress { output, events, texts, asides, state } = self.0.run(milliseconds);
        let words = Uint32Array::from(events.as_flattened());
        Array::of5(&output.into(), &words, &to_js(&texts), &to_js(&asides), &to_js(&state))
    }
}
