//! What both front ends lower alike: scopes, branches, loops, constants, and a trace's statements.

mod body;
mod constants;
mod steering;

pub use body::Body;
pub use constants::{arithmetic, compare, convert};
pub use steering::Lower;
