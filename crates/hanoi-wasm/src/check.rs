//! The checker. Its report crosses as the core serialises it, in these types.

use crate::arguments::{Properties, Refusal};
use crate::snapshot::to_js;
use hanoi_core::check::{self, Checked, Options, Unreadable};
use js_sys::{Array, Uint16Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface CheckOptions extends Game {
  disks?: number | undefined; from?: number | undefined; to?: number | undefined;
  echoed?: boolean | undefined; reading?: number | undefined; solution?: number | undefined;
}
export type Verdict =
  "optimal" | "solved" | "wrong-peg" | "incomplete" | "illegal" | "wrong-count" | "unreadable";
export interface Quote { line: number; text: string }
export type Fault = Broken | { rule: "leap" } | { rule: "wrongDisk"; said: number; top: number };
export type Role = "from" | "via" | "to";
export type Cause =
  | { mistake: "arguments"; first: Role[] | undefined; second: Role[] | undefined }
  | { mistake: "printed" | "printedInBase"; from: Role; to: Role }
  | { mistake: "neverRotated" | "fixedSpare" | "moveFirst" | "moveLast" | "largestLeftOut"
      | "middleLeftOut" | "smallestLeftOut" | "firstCallLeftOut" | "secondCallLeftOut"
      | "fixedInBase" | "baseGoesOn" | "spareAsGoal" | "wrongStart" | "diskTooMany"
      | "totalOneTooMany" | "totalNotWhole" | "totalBigInt" | "totalOverflowed" | "totalRounded" };
export type Choice =
  | { choice: "disks"; disks: number }
  | { choice: "from"; from: number }
  | { choice: "to"; to: number }
  | { choice: "pegs"; pegs: number }
  | { choice: "total"; line: number };
export type Unreadable =
  | { why: "empty" | "noMoves" | "source" | "shortened" | "tooLong" }
  | { why: "damaged"; quote: Quote }
  | { why: "unclear"; quotes: Quote[] };
export type Description =
  | { as: "counted" | "skipped" | "only" | "total" | "noTotal"; quote: Quote }
  | { as: "forwards" | "backwards" | "asItStands" }
  | { as: "several"; count: number };
export interface Candidate {
  id: number; description: Description; moves: number; preview: [from: string, to: string][];
}
export interface Findings {
  verdict: Verdict; disks: number; size: "given" | "stated" | "inferred";
  from: number; to: number; names: string[];
  moves: number; shortest: bigint;
  illegal: { number: number; quote: Quote; from: number; to: number; fault: Fault } | undefined;
  detour:
    | { number: number; quote: Quote; made: Move; expected: Move | undefined; remaining: bigint }
    | undefined;
  advice: Advice | undefined; endedOn: number | undefined; total: Quote | undefined;
  unreadable: Unreadable | undefined; readings: Candidate[];
  crash: { quote: Quote; overflow: boolean } | undefined;
  solutions: { verdict: Verdict; disks: number; moves: number }[]; solution: number;
  cause: Cause | undefined; skipped: Quote[]; skippedCount: number;
  alternatives: { reading: Choice; verdict: Verdict }[];
}
/** With the legal moves, packed, and the byte at which each move that was read is complete. */
export type Checked =
  [findings: Findings, played: Uint16Array<ArrayBuffer>, ends: Uint32Array<ArrayBuffer>];"#;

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
    let Checked { report, played, ends } = match utf8 {
        Some(bytes) => check::check(&String::from_utf8_lossy(&bytes), options)?,
        None => Checked::unreadable(Unreadable::TooLong),
    };
    let (played, ends) = (Uint16Array::from(&played[..]), Uint32Array::from(&ends[..]));
    Ok(Array::of3(&to_js(&report), &played, &ends).into())
}
