//! A recorded run of any program. It knows no language and no pegs.
//!
//! A program reports [`Event`]s. A [`Trace`] numbers them as a debugger's steps, and answers the
//! stack, the variables, the tree and the output at any of those.

#![forbid(unsafe_code)]

mod event;
pub mod growth;
mod history;
mod labels;
mod layout;
mod record;
mod repeats;
mod trace;
mod values;
mod variables;
mod window;

pub use event::Event;
pub use layout::Node;
pub use repeats::Saving;
pub use trace::{Action, CallFacts, Printed, StepFacts, Trace};
pub use variables::{Cell, Shown, Site};
pub use window::Window;
