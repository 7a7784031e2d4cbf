//! Texts that hold more than one list, or none, or that leave something open.

use hanoi_core::check::Verdict::{Illegal, Optimal, WrongCount};
use hanoi_core::check::*;

const TWO: &str = "A -> B\nA -> C\nB -> C\n";
const THREE: &str = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";

fn with(text: &str, options: Options) -> Report {
    check(text, options).unwrap().report
}

fn report(text: &str) -> Report {
    with(text, Options::default())
}

#[test]
fn of_several_solutions_the_first_that_fails_is_reported_and_each_can_be_asked_for() {
    let wrong = TWO.replace("B -> C", "A -> C");
    let text = format!("n = 1\nA -> C\nn = 2\n{wrong}n = 3\n{THREE}");
    let found = report(&text);
    let all: Vec<_> = found.solutions.iter().map(|it| (it.verdict, it.disks)).collect();
    assert_eq!(all, [(Optimal, 1), (Illegal, 2), (Optimal, 3)]);
    assert_eq!(found.illegal.map(|made| (made.number, made.quote.line)), Some((3, 6)));
    let last = check(&text, Options { solution: Some(2), ..Options::default() }).unwrap();
    assert_eq!((last.report.verdict, last.played.len()), (Optimal, 7));
    assert_eq!(report(&text.replace(&wrong, TWO)).solution, 2);
}

#[test]
fn solutions_are_parted_by_step_numbers_by_closed_lists_and_by_regular_headings() {
    let sizes = |text: &str| report(text).solutions.iter().map(|it| it.moves).collect::<Vec<_>>();
    let numbered = |list: &str| -> String {
        (1..).zip(list.lines()).map(|(step, line)| format!("{step}. {line}\n")).collect()
    };
    assert_eq!(sizes(&["A -> C", TWO, THREE].map(numbered).concat()), [1, 3, 7]);
    assert_eq!(sizes("[[1, 3]]\n[[1, 2], [1, 3], [2, 3]]\n[[1, 2], [1, 3], [2, 3]]"), [1, 3, 3]);
    assert_eq!(sizes("[ 'A -> C' ]\n[ 'A -> B', 'A -> C', 'B -> C' ]"), [1, 3]);
    let runs_on = "n = 1\nA -> C\nn = 2\nA -> B\nC -> B\nn = 3\nA -> C\nB -> A\nB -> A\nB -> C\n";
    assert_eq!(sizes(runs_on), [1, 2, 4]);
    assert_eq!(report("7 -> 3\nagain\n7 -> 2\n1 -> 3\n1 -> 2\n3 -> 2\n").verdict, Illegal);
}

#[test]
fn a_line_that_decides_the_verdict_is_named_and_either_reading_can_be_chosen() {
    let text = format!("{THREE}then A -> B, perhaps\n");
    let found = report(&text);
    let quotes = vec![Quote { line: 8, text: "then A -> B, perhaps".into() }];
    assert_eq!(found.unreadable, Some(Unreadable::Unclear { quotes }));
    let chosen = |candidate: &Candidate| {
        let options = Options { reading: Some(candidate.id), ..Options::default() };
        (candidate.moves, with(&text, options).verdict)
    };
    assert_eq!(
        found.readings.iter().map(chosen).collect::<Vec<_>>(),
        [(8, Verdict::Incomplete), (7, Optimal)]
    );
    assert_eq!(found.readings[0].preview[2], ["C", "B"]);
}

#[test]
fn a_total_needs_evidence() {
    let closed = |line: &str| report(&format!("{THREE}{line}\n")).verdict;
    for line in
        ["C: 3 2 1", "[], [], [3, 2, 1]", "2^3 = 8", "Total calls: 15", "함수 호출 횟수: 15"]
    {
        assert_eq!(closed(line), Optimal, "{line}");
    }
    for line in ["Total moves: 15", "이동 횟수: 6", "Done in 8 steps", "8"] {
        assert_eq!(closed(line), WrongCount, "{line}");
    }
    assert_eq!(
        closed("15"),
        Verdict::Unreadable,
        "a bare number after the moves may count anything"
    );
}

#[test]
fn the_size_is_inferred_only_where_nothing_states_it() {
    assert_eq!(report(TWO).size, SizeSource::Inferred);
    assert_eq!(report(&format!("Number of disks: 2\n{TWO}")).size, SizeSource::Stated);
    assert_eq!(with(TWO, Options { disks: Some(2), ..Options::default() }).size, SizeSource::Given);
}

#[test]
fn a_crash_is_told_beside_whatever_moves_came_before_it() {
    let crash = |text: &str| report(text).crash.map(|it| (it.quote.line, it.overflow));
    let python = "Traceback (most recent call last):\n  File \"a.py\", line 2, in hanoi\n    \
        hanoi(n, a, c, b)\nRecursionError: maximum recursion depth exceeded\n";
    assert_eq!(crash(python), Some((4, true)));
    assert_eq!(crash("RangeError: Maximum call stack size exceeded\n"), Some((1, true)));
    assert_eq!(crash(&format!("{TWO}Segmentation fault (core dumped)\n")), Some((4, false)));
    assert_eq!(crash(THREE), None);
}

#[test]
fn what_is_no_list_says_why() {
    let why = |text: &str| report(text).unreadable;
    let source = "void hanoi(int n, char a, char b, char c) {\n  if (n == 0) return;\n  \
        hanoi(n - 1, a, c, b);\n  printf(\"%c -> %c\\n\", a, c);\n}\n";
    assert_eq!(why(source), Some(Unreadable::Source));
    assert_eq!(why(" \r\n"), Some(Unreadable::Empty));
    let stacks = "[3, 2]\n[]\n[1]\n\n[3]\n[2, 1]\n[]\n\n".repeat(2);
    let counts = "In a row, 64 disks take 3.4e30 moves";
    let picture = "x\nxx\nxxx\n\nxx\nxxx x\n\nxxx xx x\n\nx\nxxx xx\n\nx\nxx xxx\n\nx xx xxx\n";
    for text in ["[]\n[]\n[1, 2, 3]\n", "[]\n[]\n[2, 1]\n", "-\n2 1\n3\n", picture, &stacks, counts]
    {
        assert_eq!(report(text).verdict, Verdict::Unreadable, "{text}");
    }
}

#[test]
fn the_frames_of_a_crash_are_neither_moves_nor_source() {
    let frame = "  File \"/a/b/c.py\", line 8, in h\n    h(n-1,a,c,b)\n";
    let python = format!("Traceback (most recent call last):\n{}", frame.repeat(3));
    let java = "Exception in thread \"main\" java.lang.StackOverflowError\n".to_owned()
        + &"\tat M.h(M.java:1)\n".repeat(1024);
    let node = "/a/h.js:1\nfunction h(n,a,b,c){h(n-1,a,c,b);console.log(a,c)}\n   ^\n\n\
        RangeError: Maximum call stack size exceeded\n    at h (/a/h.js:1:21)\n";
    for text in [&python, &java, node] {
        assert_eq!(report(text).unreadable, Some(Unreadable::NoMoves), "{text}");
    }
    let found =
        report(&format!("{python}IndexError: pop from empty list\nA -> C\nA -> B\nA -> B\n"));
    assert_eq!(found.illegal.map(|made| (made.number, made.quote.line)), Some((3, 11)));
    assert_eq!(found.crash.unwrap().quote.text, "IndexError: pop from empty list");
}

#[test]
fn the_text_is_believed_about_its_size_only_on_evidence() {
    let found = |text: String| {
        let found = report(&text);
        (found.verdict, found.disks, found.cause)
    };
    assert_eq!(found(format!("4\n{THREE}")), (WrongCount, 3, None));
    let four: String = "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC".replace(' ', "\n");
    assert_eq!(found(format!("Enter n: 3\n{four}")), (Illegal, 3, Some(Cause::DiskTooMany)));
    let numbered = |(disk, line)| format!("disk {disk}: {line}\n");
    let silent = [2, 3, 2, 4, 2, 3, 2].into_iter().zip(THREE.lines()).map(numbered).collect();
    assert_eq!(found(silent), (Illegal, 4, Some(Cause::SmallestLeftOut)));
    assert_eq!(found(format!("{TWO}Total moves: 4")), (WrongCount, 2, None));
    assert_eq!(found("7\n36\n35\n37\n36\n".into()).0, Verdict::Unreadable);
}

#[test]
fn what_stands_in_for_a_peg_or_for_the_rest_of_a_list_is_not_judged() {
    let unfilled = THREE.replace("A -> B", "{a} -> {c}");
    for text in [THREE.replace('C', "undefined"), unfilled] {
        assert!(matches!(report(&text).unreadable, Some(Unreadable::Damaged { .. })), "{text}");
    }
    let cut = "[\n  [ 1, 3 ], [ 1, 2 ], [ 3, 2 ], [ 1, 3 ],\n  ... 27 more items\n]";
    assert_eq!(report(cut).unreadable, Some(Unreadable::Shortened));
}
