//! Which puzzle a list is an answer to, where the user has not said.

use super::read::{List, Meaning, Number};
use super::replay::{Numbering, play};
use super::{Choice, Options, cause};
use crate::{Batches, Move, Peg, Puzzle, Rules, Solution};

/// Enough moves to tell one goal's solution from another's.
const COMPARED: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub rules: Rules,
    pub disks: u8,
    pub from: Peg,
    /// `None` lets the tower end on any other peg.
    pub to: Option<Peg>,
}

pub struct Evidence<'a> {
    pub list: &'a List<'a>,
    pub moves: &'a [u16],
    pub numbers: &'a [Number],
    pub options: Options,
}

impl Setting {
    pub fn solution(self, to: Peg) -> Solution {
        let puzzle = Puzzle::tower(self.rules, self.disks, self.from, to);
        Solution::new(puzzle.expect("the options were checked"))
    }

    /// The likeliest first.
    pub fn goals(self) -> Vec<Peg> {
        let others = (0..self.rules.pegs).rev().filter(|&peg| peg != self.from);
        self.to.map_or_else(|| others.collect(), |to| vec![to])
    }

    /// The goal whose solution the moves follow for longest.
    pub fn aimed_at(self, moves: &[u16]) -> Peg {
        let followed =
            |&to: &Peg| agreement(self.solution(to), &moves[..moves.len().min(COMPARED)]);
        self.goals().into_iter().rev().max_by_key(followed).unwrap_or(self.from)
    }

    /// The number of disks whose solution is this long.
    pub fn disks_for(self, length: u128) -> Option<u8> {
        self.goals().into_iter().find_map(|to| {
            let length_of = |disks: u8| Self { disks, ..self }.solution(to).length();
            let sizes: Vec<_> = (0..=self.rules.max_disks()).collect();
            let disks = *sizes.get(sizes.partition_point(|&disks| length_of(disks) < length))?;
            (length_of(disks) == length).then_some(disks)
        })
    }
}

/// How many moves are the solution's own, from the first on.
pub fn agreement(solution: Solution, moves: &[u16]) -> usize {
    let batches = Batches::new(solution);
    let pairs = batches.moves().zip(moves.iter().map(|&packed| Move::unpack(packed)));
    pairs.take_while(|(right, made)| (right.from, right.to) == (made.from, made.to)).count()
}

impl Evidence<'_> {
    /// The setting, and the choices in it that might fairly go the other way.
    pub fn setting(&self) -> (Setting, Vec<Choice>) {
        let Options { rules, disks, to, .. } = self.options;
        let (from, other_from) = self.start();
        let mut setting = Setting { rules, disks: 0, from, to };
        let known = disks.or(self.list.tower.map(|tower| tower.0.min(rules.max_disks())));
        let other_disks;
        (setting.disks, other_disks) = known.map_or_else(|| self.disks(setting), |n| (n, None));
        let choices = [
            other_from.map(|from| Choice::From { from }),
            other_disks.map(|disks| Choice::Disks { disks }),
        ];
        (setting, choices.into_iter().flatten().collect())
    }

    /// The first peg, unless the moves start elsewhere and make sense from there throughout.
    fn start(&self) -> (Peg, Option<Peg>) {
        let Options { rules, from, to, .. } = self.options;
        if let Some(from) = from.or(self.list.tower.map(|tower| tower.1)) {
            return (from, None);
        }
        let first = self.moves.first().map_or(0, |&packed| Move::unpack(packed).from);
        if first == 0 || first >= rules.pegs {
            return (0, None);
        }
        let replay = play(self.moves, rules, rules.max_disks(), first, Numbering::Ignored, |_| {});
        match (to == Some(0), replay.fault.is_none() && self.moves.len() >= 3) {
            (true, _) => (first, None),
            (_, true) => (first, Some(0)),
            (_, false) => (0, replay.fault.is_none().then_some(first)),
        }
    }

    fn disks(&self, setting: Setting) -> (u8, Option<u8>) {
        let Setting { rules, from, .. } = setting;
        let (count, most) = (self.moves.len() as u128, rules.max_disks());
        // On a tower that never runs out, the moves show how deep they dig.
        let mut dug = 0;
        let replay = play(self.moves, rules, most, from, Numbering::Ignored, |made| {
            dug = dug.max(made.disk);
        });
        let values = |wanted: &'static [Meaning]| {
            let meant = self.numbers.iter().filter(|number| wanted.contains(&number.meaning));
            meant.filter_map(|number| number.value)
        };
        let stated =
            values(&[Meaning::Disks]).chain(values(&[Meaning::Prompted]).filter(|&n| n != count));
        let stated = stated.filter(|&n| (dug.max(1).into()..=most.into()).contains(&n));
        let stated = stated.min().map(|disks| disks as u8);
        let totalled = values(&[Meaning::Total, Meaning::Bare]).filter(|&total| total != count);
        let totalled =
            totalled.filter_map(|total| setting.disks_for(total)).find(|&n| n >= dug.max(1));

        let Some(peg) = replay.tower_on(dug, from).filter(|_| replay.fault.is_none()) else {
            let nearest = (count * 4 / 3).max(1).ilog2() as u8;
            let guess = if replay.fault.is_some() && rules == Rules::CLASSIC { nearest } else { 0 };
            let counted =
                setting.disks_for(count).filter(|&n| n > 0 && n + 1 >= dug && rules.pegs == 3);
            return (stated.or(counted).or(totalled).unwrap_or(dug.max(guess).max(1)), None);
        };
        // The moves solve a tower, but may be the start of a larger one's, or a flawed one's.
        let is_longer = || count > Setting { disks: dug, ..setting }.solution(peg).length();
        let explained = || cause::in_recursion(self.moves, dug + 1, from, &setting.goals());
        let flawed = rules == Rules::CLASSIC && dug < most && is_longer() && explained().is_some();
        let is_echo = |&n: &u8| values(&[Meaning::Bare]).any(|bare| bare == dug.into()) && n > dug;
        let unfinished = totalled.filter(|n| !is_echo(n) && peg != setting.goals()[0]);
        let larger = stated.filter(|&n| n <= dug + 1 || peg != setting.goals()[0]);
        match larger.or(unfinished).or(flawed.then_some(dug + 1)) {
            Some(disks) if disks > dug => (disks, Some(dug)),
            _ => (dug, None),
        }
    }
}
