//! Whatever else a program prints, a right list is never accused and a wrong one never passes.

mod oracle;
mod styles;

use hanoi_core::Move;
use hanoi_core::check::{Options, Report, Verdict, check};
use oracle::{Board, moves, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;
use std::cell::Cell;
use styles::{Style, styles};

const CASES: u32 = 800;

/// What a call prints as it begins and as it ends. `F`, `V` and `T` are its pegs, `N` its size.
const TRACES: [(&str, &str); 9] = [
    ("", ""),
    ("hanoi($N, $F, $V, $T)", ""),
    ("$Ienter hanoi(n=$N, src=$F, dst=$T, aux=$V)", "$Ileave hanoi(n=$N)"),
    ("[DEBUG] n=$N from=$F to=$T via=$V", ""),
    ("$I호출: 원판 $N개, $F -> $T (보조 $V)", "$I반환"),
    ("Moving $N disks from $F to $T using $V", ""),
    ("", "return from solve($N, '$F', '$T', '$V')"),
    ("n = $N", ""),
    ("$N $F $V $T", ""),
];

type Picture = fn(&Board) -> String;
const PICTURES: [Picture; 6] = [
    |_| String::new(),
    |Board(pegs)| format!("{pegs:?}\n"),
    |Board([a, b, c])| format!("A: {a:?}\nB: {b:?}\nC: {c:?}\n\n"),
    |Board([a, b, c])| format!("State: A={a:?}, B={b:?}, C={c:?}\n"),
    |board| drawn(board, |disk| disk.map_or("|".into(), |disk| disk.to_string())),
    |board| drawn(board, |disk| disk.map_or("|".into(), |&disk| "*".repeat(disk.into()))),
];

const PROSE: [(&str, &str); 10] = [
    ("", ""),
    ("We move all $N disks from A to C, using B as the spare.\n", "All disks are now on C.\n"),
    ("Rules:\n1. Move one disk at a time.\n2. Never put a disk on a smaller one.\n", ""),
    ("", "Final state: A: [], B: [], C: $W\n"),
    ("", "2^$N - 1 = $M\nT(n) = 2 * T(n - 1) + 1\n"),
    ("", "Recursive calls: 22\nElapsed time: 0.003 s\n"),
    ("학번: 20241234 이름: 하노이\n", "함수 호출 횟수: 15\n걸린 시간: 2 ms\n"),
    ("Goal: A -> C\n", "Done!\n"),
    ("1. Recursive\n2. Iterative\n3. Quit\nChoice: 1\n", "Again? (y/n): n\n"),
    ("Lab 3, 2024-03-12\n", "BUILD SUCCESSFUL (total time: 1 second)\n"),
];

const HEADINGS: [&str; 4] = ["n = $N\n", "--- $N disks ---\n", "\n", "원판 $N개일 때\n"];

fn drawn(Board(pegs): &Board, cell: fn(Option<&u8>) -> String) -> String {
    let height = pegs.iter().map(Vec::len).sum();
    let row = |level| pegs.each_ref().map(|peg| format!("{:^7}", cell(peg.get(level)))).concat();
    (0..height).rev().map(|level| row(level) + "\n").collect::<String>() + "=====\n"
}

#[derive(Clone, Debug)]
struct Program {
    style: Style,
    trace: (&'static str, &'static str),
    picture: Picture,
    prose: (&'static str, &'static str),
    heading: &'static str,
    /// It is run for each.
    sizes: Vec<u8>,
}

/// What is printed in place of each right move.
type Printed = Vec<Vec<Move>>;

struct Run<'a> {
    program: &'a Program,
    printed: std::slice::Iter<'a, Vec<Move>>,
    board: Board,
    steps: usize,
    text: String,
}

impl Run<'_> {
    fn call(&mut self, n: u8, [from, via, to]: [usize; 3], depth: usize) {
        let Program { style, trace, picture, .. } = self.program;
        let traced = |line: &str| {
            let line = line.replace("$N", &n.to_string()).replace("$I", &"  ".repeat(depth));
            let line = line.replace("$F", style.names[from]).replace("$V", style.names[via]);
            line.replace("$T", style.names[to]) + if line.is_empty() { "" } else { "\n" }
        };
        self.text += &traced(trace.0);
        if n > 1 {
            self.call(n - 1, [from, to, via], depth + 1);
        }
        for &made in self.printed.next().unwrap() {
            self.steps += 1;
            self.board.play(made.from, made.to);
            self.text += &(style.line(self.steps, made) + &picture(&self.board));
        }
        if n > 1 {
            self.call(n - 1, [via, from, to], depth + 1);
        }
        self.text += &traced(trace.1);
    }
}

impl Program {
    fn right(&self) -> Vec<Printed> {
        let alone = |disks| moves(disks, 0, 2).into_iter().map(|made| vec![made]).collect();
        self.sizes.iter().map(|&disks| alone(disks)).collect()
    }

    fn output(&self, runs: &[Printed]) -> String {
        let run = |(&disks, printed): (&u8, &Printed)| {
            let heading = if runs.len() > 1 { self.heading } else { "" };
            let (printed, board) = (printed.iter(), Board::tower(disks, 0));
            let mut run = Run { program: self, printed, board, steps: 0, text: String::new() };
            run.call(disks, [0, 1, 2], 0);
            let before = [heading, self.prose.0, "$L", self.prose.1].concat();
            let text = self.style.surround(&run.text, disks, run.steps) + "\n";
            let text = before.replace("$L", &text).replace("$N", &disks.to_string());
            let text = text.replace("$W", &format!("{:?}", Board::tower(disks, 0).0[0]));
            text.replace("$M", &((1 << disks) - 1).to_string())
        };
        self.sizes.iter().zip(runs).map(run).collect()
    }
}

fn programs() -> impl Strategy<Value = Program> {
    let sizes = [&[2][..], &[3], &[3], &[4], &[5], &[1, 2, 3], &[3, 4], &[5, 8], &[4, 4]];
    let extras = (select(&TRACES[..]), select(&PICTURES[..]), select(&PROSE[..]));
    (styles(), extras, select(&HEADINGS[..]), select(sizes.to_vec())).prop_map(
        |(style, (trace, picture, prose), heading, sizes)| Program {
            style,
            trace,
            picture,
            prose,
            heading,
            sizes: sizes.to_vec(),
        },
    )
}

fn report(text: &str) -> Report {
    check(text, Options::default()).unwrap().report
}

/// Calling everything unreadable would be safe too, so `test` says whether it got a verdict.
fn mostly_judged<S: Strategy>(cases: S, test: impl Fn(S::Value) -> Result<bool, TestCaseError>) {
    let judged = Cell::new(0);
    let mut runner = TestRunner::new(ProptestConfig { cases: CASES, ..seeded() });
    let counting = |case| test(case).map(|is| judged.set(judged.get() + u32::from(is)));
    runner.run(&cases, counting).unwrap_or_else(|failure| panic!("{failure}"));
    assert!(10 * judged.get() >= 9 * CASES, "{} of {CASES} were judged", judged.get());
}

#[test]
fn a_right_list_is_never_accused() {
    mostly_judged(programs(), |program| {
        let text = program.output(&program.right());
        let found = report(&text);
        let is_judged = found.verdict != Verdict::Unreadable;
        let judged: Vec<_> = found.solutions.iter().map(|it| (it.verdict, it.disks)).collect();
        let right: Vec<_> = program.sizes.iter().map(|&disks| (Verdict::Optimal, disks)).collect();
        prop_assert!(!is_judged || judged == right, "{}{:?}", text, found);
        Ok(is_judged)
    });
}

#[test]
fn a_corrupted_list_never_passes() {
    mostly_judged((programs(), any::<[Index; 2]>(), 0..12_u8), |(program, [run, at], how)| {
        let mut runs = program.right();
        let run = run.index(runs.len());
        let (disks, printed) = (program.sizes[run], at.get_mut(&mut runs[run]));
        let made = printed[0];
        *printed = match how {
            0 => vec![],
            9 => vec![made, made],
            10 => vec![made, Move { from: 3 - made.from - made.to, ..made }],
            11 => vec![Move { to: 3 - made.from - made.to, ..made }, made],
            by => vec![Move { from: (made.from + by / 3) % 3, to: (made.to + by) % 3, ..made }],
        };
        // A tower of one disk ends up somewhere after any move, or has no solution to judge.
        let mut board = Board::tower(disks, 0);
        let is_legal = runs[run].concat().iter().all(|it| board.play(it.from, it.to).is_some());
        prop_assume!(disks > 1 && !(is_legal && board == Board::tower(disks, 2)));
        let text = program.output(&runs);
        let found = report(&text);
        prop_assert!(!found.verdict.passes(), "{}{:?}", text, found);
        Ok(found.verdict != Verdict::Unreadable)
    });
}
