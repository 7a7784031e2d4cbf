//! Numbers arrive as `JsValue`, because wasm-bindgen would wrap a bad one around silently.

use hanoi_core::{BaseCase, Error, MAX_DISKS, PEGS, Puzzle};
use js_sys::{Number, RangeError};
use wasm_bindgen::prelude::*;

/// A core error on its way to being thrown as a `RangeError`.
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        RangeError::new(&error.to_string()).into()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const PUZZLE: &str = "
export interface Puzzle { disks: number; from: number; to: number; base: 0 | 1 }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Puzzle")]
    pub type JsPuzzle;
    #[wasm_bindgen(method, getter)]
    fn disks(this: &JsPuzzle) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn from(this: &JsPuzzle) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn to(this: &JsPuzzle) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn base(this: &JsPuzzle) -> u8;

    #[wasm_bindgen(typescript_type = "bigint | number")]
    pub type Index;

    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

impl JsPuzzle {
    pub fn checked(&self) -> Result<Puzzle, Error> {
        let small = |name, value, max: u8| whole(name, &value, 0, max.into()).map(|n| n as u8);
        let puzzle = Puzzle::new(
            small("disks", self.disks(), MAX_DISKS)?,
            small("from", self.from(), PEGS - 1)?,
            small("to", self.to(), PEGS - 1)?,
        )?;
        Ok(puzzle.with_base(if self.base() == 1 { BaseCase::OneDisk } else { BaseCase::NoDisks }))
    }
}

/// Takes a bigint or a safe integer.
pub fn whole(name: &'static str, value: &JsValue, min: u128, max: u128) -> Result<u128, Error> {
    let number = match value.as_f64() {
        Some(n) => (n >= 0.0 && Number::is_safe_integer(value)).then_some(u128::from(n as u64)),
        // Reading 64 bits takes fewer calls into JavaScript than reading 128.
        None => u64::try_from(value.clone()).map(u128::from).or_else(u128::try_from).ok(),
    };
    number.filter(|n| (min..=max).contains(n)).ok_or_else(|| {
        let text = to_text(value);
        let found = match value.as_f64() {
            Some(n) if n > Number::MAX_SAFE_INTEGER => format!("the inexact {text} (use a bigint)"),
            None if value.is_string() => format!("the string \"{text}\""),
            _ => text,
        };
        Error::out_of_range(name, min, max, found)
    })
}
