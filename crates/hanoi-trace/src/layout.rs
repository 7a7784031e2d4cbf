//! Places the calls of a tree so that none touches another. Lengths are in ems.

use crate::Trace;
use crate::labels::width_of;

const PADDING: f32 = 0.9;
const GAP: f32 = 0.45;
const NARROWEST: f32 = 2.0;
/// Room for the main program's name, or for a number of calls that are not shown.
const NOTE_WIDTH: f32 = 5.2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Node {
    pub call: u32,
    /// The place of its caller among the nodes, which comes before its own.
    pub parent: u32,
    pub depth: u32,
    /// Of its middle.
    pub x: f32,
    pub width: f32,
    /// How many calls under it are not shown.
    pub folded: u32,
    /// If not 0, it stands for so many calls side by side, of which `call` is the nearest.
    pub more: u32,
}

/// The left and right edge of each level of a subtree, from its lowest up, before `shift`.
struct Outline {
    levels: Vec<[f32; 2]>,
    shift: f32,
    extent: [f32; 2],
}

pub(crate) struct Layout<'a> {
    pub trace: &'a Trace,
    pub is_short: bool,
    /// Whether a call at a depth shows those under it.
    pub is_open: &'a dyn Fn(u32, u32) -> bool,
    /// Of more calls than this side by side, only the page that holds `latest` is shown.
    pub page: usize,
    pub latest: u32,
    /// A tree that is wider is given up.
    pub room: f32,
    pub nodes: Vec<Node>,
}

impl Layout<'_> {
    /// Its left edge is at 0.
    pub fn of(mut self, root: u32) -> Option<Vec<Node>> {
        let [left, _] = self.place(Node { call: root, ..Node::default() })?.extent;
        self.nodes[0].x = -left;
        for at in 1..self.nodes.len() {
            self.nodes[at].x += self.nodes[self.nodes[at].parent as usize].x;
        }
        Some(self.nodes)
    }

    /// Adds a node and those under it, each with its `x` measured from its caller's.
    fn place(&mut self, mut node: Node) -> Option<Outline> {
        let is_note = node.more > 0 || node.call == 0;
        let is_open = node.more == 0 && (self.is_open)(node.call, node.depth);
        if node.more == 0 && !is_open {
            node.folded = self.trace.call_at(node.call).inside;
        }
        node.width = if is_note { NOTE_WIDTH } else { self.width_of(node) };
        let own = self.nodes.len();
        self.nodes.push(node);

        let mut row: Option<Outline> = None;
        let mut children = vec![];
        for (call, more) in if is_open { self.shown_under(node.call) } else { vec![] } {
            let at = self.nodes.len();
            let child =
                Node { call, more, parent: own as u32, depth: node.depth + 1, ..Node::default() };
            let outline = self.place(child)?;
            let (joined, x) = match row {
                Some(row) => row.beside(outline),
                None => (outline, 0.0),
            };
            if joined.extent[1] - joined.extent[0] > self.room {
                return None;
            }
            row = Some(joined);
            children.push((at, x));
        }
        let middle = children.last().map_or(0.0, |last| last.1 / 2.0);
        for (at, x) in children {
            self.nodes[at].x = x - middle;
        }
        let mut outline = row.unwrap_or(Outline { levels: vec![], shift: 0.0, extent: [0.0; 2] });
        outline.slide(-middle);
        let half = node.width / 2.0;
        outline.levels.push([-half - outline.shift, half - outline.shift]);
        outline.extent = [outline.extent[0].min(-half), outline.extent[1].max(half)];
        Some(outline)
    }

    fn width_of(&self, node: Node) -> f32 {
        let [title, value] = self.trace.label(node.call, self.is_short);
        // A folded call has the number of those under it below it, as "+1,234".
        let count = node.folded.checked_ilog10().map_or(0.0, |digits| 1.2 + 0.6 * digits as f32);
        (width_of(&title).max(width_of(&value)) + PADDING).max(count).max(NARROWEST)
    }

    fn shown_under(&self, caller: u32) -> Vec<(u32, u32)> {
        let all = self.trace.callees(caller);
        let reached = all.partition_point(|&call| call <= self.latest).max(1) - 1;
        let first = reached / self.page * self.page;
        let end = all.len().min(first + self.page);
        let mut shown = vec![];
        if first > 0 {
            shown.push((all[first - 1], first as u32));
        }
        for &call in &all[first..end] {
            shown.push((call, 0));
        }
        if end < all.len() {
            shown.push((all[end], (all.len() - end) as u32));
        }
        shown
    }
}

impl Outline {
    fn slide(&mut self, by: f32) {
        self.shift += by;
        self.extent = self.extent.map(|edge| edge + by);
    }

    /// Puts another subtree as close to its right as it can go. Returns both, and how far that is.
    fn beside(self, mut other: Self) -> (Self, f32) {
        let mut distance = f32::MIN;
        for (left, right) in self.levels.iter().rev().zip(other.levels.iter().rev()) {
            distance = distance.max(left[1] + self.shift + GAP - right[0] - other.shift);
        }
        other.slide(distance);
        let extent = [self.extent[0].min(other.extent[0]), self.extent[1].max(other.extent[1])];
        // The deeper one is kept, and takes one edge of each shared level from the other.
        let (mut deep, shallow, side) = if self.levels.len() >= other.levels.len() {
            (self, other, 1)
        } else {
            (other, self, 0)
        };
        for (kept, given) in deep.levels.iter_mut().rev().zip(shallow.levels.iter().rev()) {
            kept[side] = given[side] + shallow.shift - deep.shift;
        }
        (Self { extent, ..deep }, distance)
    }
}
