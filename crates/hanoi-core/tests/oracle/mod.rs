//! Slow and obvious answers, written without the crate's help.
#![allow(dead_code, reason = "each test file uses its own part")]

use hanoi_core::{Call, Move, Position, Puzzle, Solution};
use proptest::test_runner::{Config, RngSeed};
use std::collections::{HashSet, VecDeque};

pub const ROUTES: [(u8, u8); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

pub fn solve(disks: u8, from: u8, to: u8) -> Solution {
    Solution::new(Puzzle::new(disks, from, to).unwrap())
}

pub fn stacks(position: Position) -> [Vec<u8>; 3] {
    [0, 1, 2].map(|peg| position.disks_on(peg).collect())
}

/// Plain recursion. `made` gets each move with the calls that are open during it.
pub fn recurse(disks: u8, from: u8, to: u8, made: &mut impl FnMut(Move, &[Call])) {
    fn go(call: Call, stack: &mut Vec<Call>, made: &mut impl FnMut(Move, &[Call])) {
        let Call { disks, from, to, via } = call;
        if disks > 0 {
            stack.push(call);
            go(Call { disks: disks - 1, from, to: via, via: to }, stack, made);
            made(Move { disk: disks, from, to }, stack);
            go(Call { disks: disks - 1, from: via, to, via: from }, stack, made);
            stack.pop();
        }
    }
    go(Call { disks, from, to, via: 3 - from - to }, &mut vec![], made);
}

pub fn moves(disks: u8, from: u8, to: u8) -> Vec<Move> {
    let mut moves = vec![];
    recurse(disks, from, to, &mut |made, _| moves.push(made));
    moves
}

pub fn packed(made: Move) -> u16 {
    u16::from(made.disk) * 256 + u16::from(made.from) * 16 + u16::from(made.to)
}

/// Three real stacks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub [Vec<u8>; 3]);

impl Board {
    pub fn tower(disks: u8, peg: u8) -> Self {
        let mut pegs: [Vec<u8>; 3] = Default::default();
        pegs[usize::from(peg)] = (1..=disks).rev().collect();
        Self(pegs)
    }

    /// The disk that moved, or `None` for an illegal move.
    pub fn play(&mut self, from: u8, to: u8) -> Option<u8> {
        let disk = *self.0[usize::from(from)].last()?;
        if self.0[usize::from(to)].last().is_some_and(|&top| top <= disk) {
            return None;
        }
        self.0[usize::from(from)].pop();
        self.0[usize::from(to)].push(disk);
        Some(disk)
    }

    /// Breadth-first search.
    pub fn distance_to(&self, goal: &Self) -> u128 {
        let mut seen = HashSet::from([self.clone()]);
        let mut queue = VecDeque::from([(self.clone(), 0)]);
        loop {
            let (board, distance) = queue.pop_front().expect("every position can be reached");
            if board == *goal {
                return distance;
            }
            for (from, to) in ROUTES {
                let mut next = board.clone();
                if next.play(from, to).is_some() && seen.insert(next.clone()) {
                    queue.push_back((next, distance + 1));
                }
            }
        }
    }
}
