//! Which times belong to one curve. Those of two programs must never be averaged into one.

use super::grid::Grid;
use super::role::Role;
use super::unit::{self, Stated, Unit};
use super::{Cause, LeftOut, MOST, Series, Table};
use crate::MAX_DISKS;

/// The column that names each row's program: by its header, or because its words differ between
/// rows of the same size.
fn series_column(grid: &Grid, table: &Table) -> Option<usize> {
    let tells_apart = |&column: &usize| {
        let mut named =
            table.rows.iter().filter_map(|row| Some((row.point()?.0, &row.cells[column])));
        let is_name =
            |text: &str| text.starts_with(char::is_alphabetic) && Unit::named(text).is_none();
        let mut names = [None; MAX_DISKS as usize + 1];
        match grid.columns[column].role {
            Role::Series => {
                named.next().is_some_and(|(_, first)| named.any(|(_, name)| name != first))
            }
            Role::Unknown if named.clone().all(|(_, name)| is_name(name)) => {
                named.any(|(disks, name)| *names[usize::from(disks)].get_or_insert(name) != name)
            }
            _ => false,
        }
    };
    let is_free = |&column: &usize| ![table.size, table.time].contains(&Some(column));
    (0..grid.columns.len()).filter(is_free).find(tells_apart)
}

/// Tables go on from one another, unless they time the same size or each has a title of its own.
fn are_apart(tables: &[Table]) -> bool {
    let (mut seen, mut overlap) = (0_u128, false);
    for table in tables {
        let points = table.rows.iter().filter_map(|row| row.point());
        let sizes = points.fold(0, |sizes, (disks, _)| sizes | 1 << disks);
        overlap |= seen & sizes != 0;
        seen |= sizes;
    }
    let is_titled = |table: &Table| {
        !table.caption.is_empty() && unit::in_title(&table.caption) == Stated::Nothing
    };
    overlap || tables.len() > 1 && tables.iter().all(is_titled)
}

fn is_same(name: &str, other: &str) -> bool {
    name.trim_end_matches('.').eq_ignore_ascii_case(other.trim_end_matches('.'))
}

pub fn gather(grids: &[Grid], tables: &mut [Table], left_out: &mut LeftOut) -> Vec<Series> {
    let are_apart = are_apart(tables);
    let mut all: Vec<Series> = Vec::new();
    for (index, (grid, table)) in grids.iter().zip(tables).enumerate() {
        let (column, source) = (series_column(grid, table), are_apart.then_some(index));
        for row in &mut table.rows {
            let Some(point) = row.point() else { continue };
            let name = column.map_or("", |column| &row.cells[column]);
            match all.iter().position(|each| each.table == source && is_same(&each.name, name)) {
                Some(known) => all[known].samples.push(point),
                None if all.len() < MOST => {
                    all.push(Series { name: name.into(), table: source, samples: vec![point] });
                }
                None => {
                    row.seconds = None;
                    left_out.push((row.line, Cause::TooMany));
                }
            }
        }
    }
    all
}
