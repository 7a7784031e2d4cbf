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

pub fn stacks(position: core::Position) -> Vec<Vec<u8>> {
    (0..core::PEGS).map(|peg| position.disks_on(peg).collect()).collect()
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

#[derive(Serialize, Tsify)]
pub struct Call {
    disks: u8,
    from: u8,
    to: u8,
    via: u8,
}

impl From<core::Call> for Call {
    fn from(core::Call { disks, from, to, via }: core::Call) -> Self {
        Self { disks, from, to, via }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    call: Call,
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
        let core::Frame { call, site, is_base, first_step, last_step, moves, .. } = frame;
        Self { call: call.into(), site: site as u32, is_base, first_step, last_step, moves }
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
