//! Chooses the part of the tree to show at a step.
//!
//! A tree that fits, or nearly, is shown whole. Otherwise the focus is the outermost open call whose own tree
//! fits, and the calls beside its callers are folded. So the picture holds still for as long as the
//! run stays inside the focus.

use crate::layout::Layout;
use crate::{Node, Trace};

/// In ems: about what one of many calls side by side takes, or the note at either end of them.
const PAGE_SLOT: f32 = 6.0;
const SMALLEST_PAGE: usize = 5;
/// Below a focus that does not fit, at most this many levels are tried.
const MOST_LEVELS: u32 = 32;
/// A tree up to so many times as wide as its room is better dragged than folded.
const DRAGGED: f32 = 2.0;

pub struct Window {
    pub nodes: Vec<Node>,
    pub is_short: bool,
    pub focus: u32,
}

impl Trace {
    /// `room` is the width in ems, and may be infinite. The reader's own folds come before ours.
    pub fn window(&self, step: u32, room: f32, folded: &[u32], unfolded: &[u32]) -> Window {
        let mut path = self.path(step);
        // The main program is drawn only to join several calls.
        if let [only] = self.callees(0) {
            path[0] = *only;
            path.dedup();
        }
        let mut latest = self.calls.partition_point(|call| call.first_step <= step) as u32 - 1;
        // Before and after the run, its largest call stands for it.
        let largest = self.callees(0).iter().rev().max_by_key(|&&call| self.call_at(call).inside);
        let is_idle = path == [0] && (step == 0 || step >= self.last_step());
        let largest = largest.copied().filter(|&call| is_idle && self.call_at(call).inside > 0);
        if let Some(call) = largest {
            path.push(call);
            latest = call;
        }
        let lay_out = |root, is_short, limit, is_open: &dyn Fn(u32, u32) -> bool| {
            let page = ((room / PAGE_SLOT - 2.0) as u16 as usize).max(SMALLEST_PAGE);
            let page = if room.is_finite() { page } else { self.calls.len() };
            Layout { trace: self, is_short, is_open, page, latest, room: limit, nodes: vec![] }
                .of(root)
        };
        let fits = |root, is_short, levels| {
            lay_out(root, is_short, room, &|_, depth| depth < levels).is_some()
        };

        let is_short = room.is_finite() && !fits(path[0], false, u32::MAX);
        let is_whole = !is_short || lay_out(path[0], true, DRAGGED * room, &|_, _| true).is_some();
        let too_wide =
            if is_whole { 0 } else { path.partition_point(|&call| !fits(call, true, u32::MAX)) };
        let at = too_wide.min(path.len() - 1);
        let mut levels = u32::MAX;
        if at < too_wide {
            levels =
                (1..MOST_LEVELS).find(|&it| !fits(path[at], true, it + 1)).unwrap_or(MOST_LEVELS);
        }

        let focus = self.call_at(path[at]);
        let is_open = |call: u32, depth: u32| {
            let first_step = self.call_at(call).first_step;
            let is_under = (focus.first_step..=focus.last_step).contains(&first_step);
            let is_ours = path.get(depth as usize) == Some(&call)
                || is_under && depth.saturating_sub(at as u32) < levels;
            !folded.contains(&call) && (is_ours || unfolded.contains(&call))
        };
        let nodes = lay_out(path[0], is_short, f32::INFINITY, &is_open).unwrap_or_default();
        Window { nodes, is_short, focus: largest.unwrap_or(path[at]) }
    }
}
