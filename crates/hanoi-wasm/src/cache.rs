//! The most recently used solutions. Any other is made again when asked for, in microseconds.

use crate::arguments::{JsPuzzle, Refusal};
use hanoi_core::{Batches, Puzzle, Solution};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

/// Enough for every element that fits on a screen.
const KEPT: usize = 16;

struct Entry {
    /// The object that last asked for it, which is never changed, so it need not be read again.
    asker: JsValue,
    puzzle: Puzzle,
    batches: Rc<Batches>,
}

thread_local! {
    /// Oldest first.
    static RECENT: RefCell<Vec<Entry>> = const { RefCell::new(vec![]) };
}

pub fn batches(asker: &JsPuzzle) -> Result<Rc<Batches>, Refusal> {
    let same = |entry: &&Entry| entry.asker == **asker;
    let latest = RECENT.with_borrow(|recent| Some(recent.last().filter(same)?.batches.clone()));
    latest.map_or_else(|| find_or_solve(asker), Ok)
}

fn find_or_solve(asker: &JsPuzzle) -> Result<Rc<Batches>, Refusal> {
    let puzzle = asker.checked()?;
    RECENT.with_borrow_mut(|recent| {
        let batches = match recent.iter().rposition(|entry| entry.puzzle == puzzle) {
            Some(index) => recent.remove(index).batches,
            None => Rc::new(Batches::new(Solution::new(puzzle))),
        };
        if recent.len() == KEPT {
            recent.remove(0);
        }
        recent.push(Entry { asker: (**asker).clone(), puzzle, batches: batches.clone() });
        Ok(batches)
    })
}
