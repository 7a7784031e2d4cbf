//! The verdict on a list of moves, in one setting.

use super::read::{List, Meaning, Number, Skipped};
use super::replay::{Numbering, Replay, play};
use super::setting::{Evidence, Setting, agreement};
use super::{Cause, Detour, IllegalMove, Quote, Report, Unreadable, Verdict, cause};
use crate::text::JUDGED_DISKS;
use crate::{Guide, Move, Peg, Position, Rules};

pub struct Judgement<'a> {
    evidence: &'a Evidence<'a>,
    setting: Setting,
    replay: Replay,
    to: Peg,
    ended_on: Option<Peg>,
    shortest: u128,
    pub total: Option<&'a Number>,
    /// A number that was taken for the typed input, where no total is printed.
    pub echo: Option<&'a Number>,
    pub verdict: Verdict,
    /// The legal moves, with the disks that they really move.
    pub played: Vec<u16>,
}

impl<'a> Judgement<'a> {
    pub fn new(evidence: &'a Evidence<'a>, setting: Setting) -> Self {
        let Evidence { list, moves, numbers, .. } = *evidence;
        let Setting { rules, disks, from, .. } = setting;
        let readable = list.damaged.map_or(moves, |line| &moves[..line.after.min(moves.len())]);
        let numbering = Numbering::of(list, readable, rules, from);
        let mut played = Vec::with_capacity(readable.len());
        let replay = play(readable, rules, disks, from, numbering, |made| played.push(made.pack()));
        let ended_on = replay.tower_on(disks, from).filter(|_| replay.fault.is_none());
        let to = setting.to.or(ended_on).unwrap_or_else(|| setting.aimed_at(moves));
        let shortest = setting.solution(to).length();

        // Above 20 disks, judges ask for the count alone.
        let count_alone = moves.is_empty() && disks > JUDGED_DISKS;
        let right = if count_alone { shortest } else { moves.len() as u128 };
        let (total, echo) = total_among(numbers, evidence.options.echoed.then_some(disks), right);
        let solved = replay.position == Position::tower(disks, to);
        let verdict = match total {
            _ if replay.fault.is_some() => Verdict::Illegal,
            _ if list.damaged.is_some() => Verdict::Unreadable,
            _ if moves.is_empty() && !solved && !(count_alone && total.is_some()) => {
                Verdict::Unreadable
            }
            Some(total) if (solved || count_alone) && total.value != Some(right) => {
                Verdict::WrongCount
            }
            _ if count_alone || (solved && right <= shortest) => Verdict::Optimal,
            _ if solved => Verdict::Solved,
            _ if ended_on.is_some() => Verdict::WrongPeg,
            _ => Verdict::Incomplete,
        };
        Self { evidence, setting, replay, to, ended_on, shortest, total, echo, verdict, played }
    }

    /// `quote` finds a move's line from its number.
    pub fn report(&self, quote: &dyn Fn(usize) -> Quote) -> Report {
        let Evidence { list, moves, .. } = *self.evidence;
        let Setting { disks, from, .. } = self.setting;
        let guide = Guide::new(*self.setting.solution(self.to).puzzle());
        let illegal = self.replay.fault.map(|fault| {
            let Move { from, to, .. } = Move::unpack(moves[self.replay.legal]);
            let number = self.replay.legal + 1;
            IllegalMove { number, quote: quote(number), from, to, fault }
        });
        let total = |total: &Number| Quote { text: total.text.clone(), ..list.quote_at(total.at) };
        Report {
            verdict: self.verdict,
            disks,
            from,
            to: self.to,
            names: list.names.clone(),
            moves: moves.len(),
            shortest: self.shortest,
            illegal,
            detour: self.detour(&guide, quote),
            advice: Some(guide.advise(self.replay.position)),
            ended_on: self.ended_on,
            total: self.total.map(total),
            unreadable: (self.verdict == Verdict::Unreadable).then(|| unreadable(list)),
            cause: self.cause(),
            ..Report::default()
        }
    }

    fn detour(&self, guide: &Guide, quote: &dyn Fn(usize) -> Quote) -> Option<Detour> {
        let is_shortest =
            self.played.len() as u128 <= self.shortest && self.ended_on == Some(self.to);
        (guide.is_exact() && !is_shortest).then_some(())?;
        let solution = self.setting.solution(self.to);
        // On three pegs there is one shortest way, so only the move that leaves it needs advice.
        let followed = agreement(self.setting.solution(self.to), &self.played);
        let mut position = solution.position_at(followed as u128).ok()?;
        (followed + 1..).zip(&self.played[followed..]).find_map(|(number, &packed)| {
            let (before, made) = (guide.advise(position), Move::unpack(packed));
            position.place(made.disk, made.to);
            let remaining = guide.advise(position).remaining;
            let expected = before.next;
            (remaining >= before.remaining).then(|| Detour {
                number,
                quote: quote(number),
                made,
                expected,
                remaining,
            })
        })
    }

    fn cause(&self) -> Option<Cause> {
        let Setting { rules, disks, from, .. } = self.setting;
        let moves = self.evidence.moves;
        let right = if moves.is_empty() { self.shortest } else { moves.len() as u128 };
        match self.verdict {
            Verdict::WrongCount => cause::in_total(&self.total?.text, right),
            _ if rules != Rules::CLASSIC => None,
            Verdict::WrongPeg if right == self.shortest => Some(Cause::SpareAsGoal),
            Verdict::Illegal | Verdict::Incomplete | Verdict::WrongPeg => {
                cause::in_recursion(moves, disks, from, &self.setting.goals())
            }
            _ => None,
        }
    }
}

/// The total, and else the number that was taken for an echo of the input.
fn total_among(
    numbers: &[Number],
    typed: Option<u8>,
    right: u128,
) -> (Option<&Number>, Option<&Number>) {
    let is_right = |number: &&Number| number.value == Some(right);
    let labelled = || numbers.iter().filter(|number| number.meaning == Meaning::Total);
    let unlabelled = || {
        numbers.iter().filter(|number| matches!(number.meaning, Meaning::Bare | Meaning::Prompted))
    };
    let echo = unlabelled()
        .find(|number| number.is_before && typed.is_some_and(|n| number.value == Some(n.into())));
    let is_other = |number: &&Number| echo.is_none_or(|echo| number.at > echo.at);
    let total = labelled().find(is_right).or(labelled().next_back());
    let total = total.or(unlabelled().find(is_right)).or(unlabelled().rfind(is_other));
    (total, echo.filter(|echo| total.is_none() && echo.meaning == Meaning::Bare))
}

fn unreadable(list: &List) -> Unreadable {
    let damaged = |line: Skipped| Unreadable::Damaged { quote: list.quote_at(line.at) };
    list.damaged.map_or(Unreadable::NoMoves, damaged)
}
