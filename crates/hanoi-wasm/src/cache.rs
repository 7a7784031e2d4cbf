//! The most recently used solutions. Any other is made again when asked for, in microseconds.

use crate::arguments::{JsPuzzle, Refusal};
use hanoi_core::{Batches, Puzzle, Solution};
use std::cell::RefCell;
use std::rc::Rc;

/// Enough for every element that fits on a screen.
const KEPT: usize = 16;

thread_local! {
    /// Oldest first.
    static RECENT: RefCell<Vec<(Puzzle, Rc<Batches>)>> = const { RefCell::new(vec![]) };
}

pub fn batches(puzzle: &JsPuzzle) -> Result<Rc<Batches>, Refusal> {
    let puzzle = puzzle.checked()?;
    RECENT.with_borrow_mut(|recent| {
        let batches = match recent.iter().rposition(|(kept, _)| *kept == puzzle) {
            Some(index) => recent.remove(index).1,
            None => Rc::new(Batches::new(Solution::new(puzzle))),
        };
        if recent.len() == KEPT {
            recent.remove(0);
        }
        recent.push((puzzle, batches.clone()));
        Ok(batches)
    })
}
