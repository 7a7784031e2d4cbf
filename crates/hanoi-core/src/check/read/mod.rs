//! From text to a list of moves. Nothing in here knows whether a move is legal.

mod chars;
mod fields;
mod grammar;
mod labels;
mod list;
mod moves;
mod names;
mod numbers;
mod positions;
mod roles;
mod shape;
mod words;

pub use chars::LineCounter;
pub use list::{List, Skipped};
pub use numbers::{Meaning, Number, numbers};
pub use positions::LEAP;

use crate::{Move, Rule, Rules};
use grammar::{Grammar, ITS_PEG};
use positions::Layout;

/// How a text writes its moves is learned from this much of it.
const SAMPLE_BYTES: usize = 16 * 1024;
const SAMPLE_LINES: usize = 400;
/// Any long text holds a line or two that read as moves.
const MOST_LINES_A_MOVE: usize = 60;

pub fn read(text: &str, rules: Rules) -> List<'_> {
    let sample = sample_of(text);
    let layout = Layout::learn(sample, rules.pegs);
    let without_positions = layout.as_ref().map(|layout| {
        let lines = chars::lines(sample).map(|(_, line)| line);
        lines.filter(|line| !layout.shows_pegs(line)).collect::<Vec<_>>().join("\n")
    });
    let grammar = Grammar::learn(without_positions.as_deref().unwrap_or(sample), rules.pegs);
    // A shape that the reader then finds little of was a chance pattern, as in a pasted program.
    let holds_up =
        |grammar: &Grammar| 2 * moves::read_moves(sample, grammar).moves.len() > grammar.seen;
    let grammar = grammar.filter(holds_up);
    // Where both are printed, the moves are the answer and the positions an illustration.
    let shown = layout.as_ref().map_or(0, |layout| layout.read(sample).moves.len());
    let list = match (grammar.filter(|grammar| 2 * grammar.seen > shown), layout) {
        (Some(grammar), layout) => {
            let mut list = moves::read_moves(text, &grammar);
            list.damaged.take_if(|line| layout.is_some_and(|each| each.shows_pegs(line.text)));
            if grammar.forms[0].roles.from.is_none() {
                follow_disks(&mut list);
            } else if !grammar.labels.ordered && rules.rule == Rule::Classic {
                put_goal_last(&mut list, rules.pegs - 1);
            }
            Some(list)
        }
        (None, layout) => layout.map(|layout| layout.read(text)),
    };
    let is_a_list = |list: &List| list.skipped_count <= MOST_LINES_A_MOVE * list.moves.len();
    list.filter(is_a_list).unwrap_or_else(|| {
        let mut list = List::new(text, vec![]);
        chars::lines(text).for_each(|(at, line)| list.skip(at, line, false));
        list
    })
}

fn sample_of(text: &str) -> &str {
    let start = text.len() - text.trim_start().len();
    let end = (0..=text.len().min(start + SAMPLE_BYTES)).rfind(|&at| text.is_char_boundary(at));
    let sample = &text[start..end.unwrap_or(start)];
    &sample[..chars::lines(sample).nth(SAMPLE_LINES).map_or(sample.len(), |(at, _)| at)]
}

/// A move that names only its disk and its target starts where that disk last went.
fn follow_disks(list: &mut List) {
    let mut pegs = [0; 256];
    for packed in &mut list.moves {
        let made = Move::unpack(*packed);
        let last = std::mem::replace(&mut pegs[usize::from(made.disk)], made.to);
        *packed = Move { from: if made.from == ITS_PEG { last } else { made.from }, ..made }.pack();
    }
}

/// Names with no order of their own are shown with the peg that the moves end on last.
fn put_goal_last(list: &mut List, last: u8) {
    let goal = list.moves.last().map(|&packed| Move::unpack(packed).to);
    let Some(goal) = goal.filter(|goal| (1..last).contains(goal)) else { return };
    let swap = |peg| {
        if peg == goal {
            last
        } else if peg == last {
            goal
        } else {
            peg
        }
    };
    for packed in &mut list.moves {
        let Move { disk, from, to } = Move::unpack(*packed);
        *packed = Move { disk, from: swap(from), to: swap(to) }.pack();
    }
    list.names.swap(goal.into(), last.into());
}
