//! Results as plain JavaScript objects. tsify writes their TypeScript types from these structs.

use hanoi_core as core;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

pub fn to_js(snapshot: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(snapshot).expect("snapshots hold only what JavaScript can")
}

pub fn convert<T: Into<U>, U>(items: Vec<T>) -> Vec<U> {
    items.into_iter().map(Into::into).collect()
}

pub fn stacks(position: core::Position, rules: core::Rules) -> Vec<Vec<u8>> {
    (0..rules.pegs()).map(|peg| position.disks_on(peg).collect()).collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Size {
    #[tsify(type = "bigint")]
    pub length: u128,
    #[tsify(type = "bigint")]
    pub last_step: u128,
    pub greatest_depth: u32,
}

#[wasm_bindgen(typescript_custom_section)]
const CALL: &str = r#"
export interface Call { disks: number; from: number; to: number; via: number }
export type FunctionName = "hanoi" | "hanoi4" | "hanoi5" | "hanoi6"
  | "across" | "inward" | "outward" | "hop" | "skip" | "gather" | "scatter";"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    #[tsify(type = "FunctionName")]
    name: core::Function,
    call: core::Call,
    parked: u8,
    /// Spare pegs besides `via`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    spares: Vec<u8>,
    site: u32,
    is_base: bool,
    #[tsify(type = "bigint")]
    first_step: u128,
    #[tsify(type = "bigint")]
    last_step: u128,
    #[tsify(type = "bigint")]
    moves: u128,
}

impl From<core::Frame> for Frame {
    fn from(frame: core::Frame) -> Self {
        let core::Frame { task, site, is_base, first_step, last_step, moves, .. } = frame;
        let core::Task { function: name, call, parked, .. } = task;
        let (spares, site) = (task.other_spares().collect(), site as u32);
        Self { name, call, parked, spares, site, is_base, first_step, last_step, moves }
    }
}

#[derive(Serialize, Tsify)]
pub struct Moment {
    #[tsify(type = r#""enter" | "call" | "resume" | "move" | "return""#)]
    event: &'static str,
    site: u32,
    #[tsify(type = "bigint")]
    moves: u128,
    frames: Vec<Frame>,
    callee: Option<Frame>,
}

impl From<core::Moment> for Moment {
    fn from(moment: core::Moment) -> Self {
        Self {
            event: match moment.event {
                core::Event::Enter => "enter",
                core::Event::Call => "call",
                core::Event::Resume => "resume",
                core::Event::Move => "move",
                core::Event::Return => "return",
            },
            site: moment.site as u32,
            moves: moment.moves,
            frames: convert(moment.frames),
            callee: moment.callee.map(Into::into),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Tree {
    frame: Frame,
    children: Vec<Tree>,
}

impl From<core::Tree> for Tree {
    fn from(tree: core::Tree) -> Self {
        Self { frame: tree.frame.into(), children: convert(tree.children) }
    }
}
