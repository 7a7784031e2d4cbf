//! A student's own timings: what the cells of a table, or a program's sentences, mean.
//!
//! `sections` finds the tables, `grid` puts their cells in columns, `columns` suggests which hold n
//! and the time, `times` reads them, and `series` says which rows belong to one curve. What cannot
//! be told is left as `None`, for the user to choose.

mod columns;
mod grid;
mod line;
mod number;
mod role;
mod sections;
mod sentence;
mod series;
mod times;
mod unit;
mod value;
mod words;

use role::Role;
use serde::Serialize;
pub use unit::Unit;

/// Of tables, and of series: more than a page can show or a plot can tell apart.
const MOST: usize = 20;

/// One record, as a CSV parser gave it.
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
#[cfg_attr(feature = "tsify", serde(rename_all = "camelCase"))]
pub struct Line {
    pub number: u32,
    pub text: String,
    pub cells: Vec<String>,
    /// Commas parted the cells, so a number or a sentence may have been cut in two.
    pub by_commas: bool,
}

/// What the user chose for one table. It overrules what the text says.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
#[cfg_attr(feature = "tsify", serde(default))]
pub struct Choices {
    pub size: Option<usize>,
    pub time: Option<usize>,
    pub unit: Option<Unit>,
    /// Whether the mark in a number such as 1.302 sets off thousands.
    pub thousands: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub tables: Vec<Table>,
    pub series: Vec<Series>,
    /// The numbers of lines, each with why it is not plotted.
    pub left_out: Vec<(u32, Cause)>,
}

type LeftOut = Vec<(u32, Cause)>;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
#[serde(rename_all = "camelCase")]
pub struct Table {
    pub caption: String,
    /// The columns' names, which may be empty.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    pub size: Option<usize>,
    pub time: Option<usize>,
    /// Of the times that have none of their own.
    pub unit: Option<Unit>,
    pub unit_source: UnitSource,
    /// The first time whose mark could be a decimal point or set off thousands.
    pub doubtful: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
    /// `None` unless it is plotted.
    pub seconds: Option<f64>,
    #[serde(skip)]
    disks: u8,
}

impl Row {
    fn point(&self) -> Option<(u8, f64)> {
        Some((self.disks, self.seconds?))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
#[serde(rename_all = "camelCase")]
pub enum UnitSource {
    /// The text names it, the user chose it, or it is being asked for.
    Given,
    /// Nothing names a unit, so it is seconds.
    Assumed,
    /// No time lacks a unit of its own.
    #[default]
    Unneeded,
}

#[derive(Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
pub struct Series {
    /// Empty if the text gives none.
    pub name: String,
    /// The table that it comes from, if the tables are curves of their own.
    pub table: Option<usize>,
    /// Disks and seconds, as they came. A size may be repeated.
    pub samples: Vec<(u8, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify), tsify(type_prefix = "Timing"))]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    /// It has no n and time to take.
    Unreadable,
    /// It has too many or too few cells to tell which is which.
    Misaligned,
    AboveHeader,
    /// The sizes are along one line, and the times along another.
    Sideways,
    /// It sums up the other rows.
    Total,
    Size,
    NoTime,
    NotATime,
    /// A remark beside the time says that the run did not finish.
    Unfinished,
    Zero,
    Ambiguous,
    TooMany,
}

/// `choices` go with the tables in turn, and may be fewer.
pub fn read(lines: &[Line], choices: &[Choices]) -> Reading {
    let mut left_out = Vec::new();
    let mut grids = Vec::new();
    let mut tables = Vec::new();
    for section in sections::sections(lines, &mut left_out) {
        let has_line_of = |is_named| section.rows.iter().any(|row| row.is_sideways(is_named));
        if tables.len() == MOST {
            left_out.extend(section.rows.iter().map(|row| (row.number, Cause::TooMany)));
        } else if has_line_of(Role::is_size) && has_line_of(Role::is_time) {
            left_out.extend(section.rows.iter().map(|row| (row.number, Cause::Sideways)));
        } else if let Some(grid) = grid::grid(&section, &mut left_out) {
            let chosen = choices.get(tables.len()).copied().unwrap_or_default();
            tables.push(times::read(&grid, chosen, &mut left_out));
            grids.push(grid);
        }
    }
    let series = series::gather(&grids, &mut tables, &mut left_out);
    Reading { tables, series, left_out }
}
