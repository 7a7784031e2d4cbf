//! The reader of a student's own timings.

use crate::snapshot::{convert, to_js};
use hanoi_core::timings::{self as core, Cause, Unit, UnitSource};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type TimingUnit = "ns" | "us" | "ms" | "s" | "min" | "h" | "days";
export type TimingCause = "unreadable" | "misaligned" | "aboveHeader" | "sideways" | "total"
  | "size" | "noTime" | "notATime" | "unfinished" | "zero" | "ambiguous" | "tooMany";
export interface TimingLine { number: number; text: string; cells: string[]; byCommas: boolean }
export interface TimingChoices {
  size?: number; time?: number; unit?: TimingUnit; thousands?: boolean;
}"#;

// Getters weigh far less than a deserialiser.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "TimingLine")]
    pub type Line;
    #[wasm_bindgen(method, getter)]
    fn number(this: &Line) -> u32;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Line) -> String;
    #[wasm_bindgen(method, getter)]
    fn cells(this: &Line) -> Vec<String>;
    #[wasm_bindgen(method, getter = byCommas)]
    fn by_commas(this: &Line) -> bool;

    #[wasm_bindgen(typescript_type = "TimingChoices")]
    pub type Choices;
    #[wasm_bindgen(method, getter)]
    fn size(this: &Choices) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn time(this: &Choices) -> Option<usize>;
    #[wasm_bindgen(method, getter)]
    fn unit(this: &Choices) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn thousands(this: &Choices) -> Option<bool>;
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TimingReading {
    tables: Vec<TimingTable>,
    series: Vec<TimingSeries>,
    #[tsify(type = "[line: number, cause: TimingCause][]")]
    left_out: Vec<(u32, Cause)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TimingTable {
    caption: String,
    columns: Vec<String>,
    rows: Vec<TimingRow>,
    size: Option<u32>,
    time: Option<u32>,
    #[tsify(type = "TimingUnit | undefined")]
    unit: Option<Unit>,
    #[tsify(type = r#""given" | "assumed" | "unneeded""#)]
    unit_source: UnitSource,
    doubtful: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct TimingRow {
    line: u32,
    cells: Vec<String>,
    seconds: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct TimingSeries {
    name: String,
    table: Option<u32>,
    #[tsify(type = "[disks: number, seconds: number][]")]
    samples: Vec<(u8, f64)>,
}

fn narrow(index: Option<usize>) -> Option<u32> {
    index.map(|index| index as u32)
}

impl From<core::Table> for TimingTable {
    fn from(table: core::Table) -> Self {
        let core::Table { caption, columns, rows, size, time, unit, unit_source, doubtful } = table;
        let (rows, size, time) = (convert(rows), narrow(size), narrow(time));
        Self { caption, columns, rows, size, time, unit, unit_source, doubtful }
    }
}

impl From<core::Row> for TimingRow {
    fn from(core::Row { line, cells, point }: core::Row) -> Self {
        Self { line, cells, seconds: point.map(|(_, seconds)| seconds) }
    }
}

impl From<core::Series> for TimingSeries {
    fn from(core::Series { name, table, samples }: core::Series) -> Self {
        Self { name, table: narrow(table), samples }
    }
}

#[wasm_bindgen(js_name = readTimings, unchecked_return_type = "TimingReading")]
pub fn read_timings(lines: Vec<Line>, choices: Vec<Choices>) -> JsValue {
    let line = |line: &Line| core::Line {
        number: line.number(),
        text: line.text(),
        cells: line.cells(),
        by_commas: line.by_commas(),
    };
    let chosen = |chosen: &Choices| core::Choices {
        size: chosen.size(),
        time: chosen.time(),
        unit: chosen.unit().and_then(|symbol| Unit::named(&symbol)),
        thousands: chosen.thousands(),
    };
    let lines: Vec<_> = lines.iter().map(line).collect();
    let choices: Vec<_> = choices.iter().map(chosen).collect();
    let core::Reading { tables, series, left_out } = core::read(&lines, &choices);
    to_js(&TimingReading { tables: convert(tables), series: convert(series), left_out })
}
