//! The Tower of Hanoi as a recursive program held as data.
//!
//! The size of every call is known without running it, so any move, position or call stack is
//! one descent from the first call, however long the solution is.
//!
//! ```
//! use hanoi_core::{Puzzle, Solution};
//!
//! let legend = Solution::new(Puzzle::new(64, 0, 2)?);
//! assert_eq!(legend.length(), u128::from(u64::MAX));
//! assert_eq!(legend.move_at(1 << 63)?.disk, 64);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

#![forbid(unsafe_code)]

mod batch;
pub mod check;
mod checksum;
mod collect;
mod error;
mod guide;
pub mod input;
mod position;
mod program;
mod puzzle;
mod recursion;
mod rules;
mod solution;
mod split;
mod text;
pub mod timings;
mod trace;
mod tree;
mod wording;
pub mod workload;

pub use batch::Batches;
pub use collect::CollectVec;
pub use error::Error;
pub use guide::{Advice, Guide};
pub use position::{Broken, Move, Position};
pub use puzzle::{BaseCase, Puzzle};
pub use recursion::{Call, FunctionName};
pub use rules::{MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Rule, Rules};
pub use solution::Solution;
pub use split::splits;
pub use text::{Format, Text};
pub use trace::{Event, Frame, Moment};
pub use tree::Tree;
pub use wording::{Difference, Wording};
