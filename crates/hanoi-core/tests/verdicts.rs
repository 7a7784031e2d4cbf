//! What the checker says about a list, and why.

mod oracle;

use hanoi_core::check::Role::{From, To, Via};
use hanoi_core::check::*;
use hanoi_core::{Broken, Rule, Rules};
use oracle::{Board, moves, seeded};
use proptest::prelude::*;

const THREE: &str = "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n";

fn report(text: &str) -> Report {
    check(text, Options::default()).unwrap().report
}

fn given(text: &str, disks: u8) -> Report {
    check(text, Options { disks: Some(disks), to: Some(2), ..Options::default() }).unwrap().report
}

/// A student's function: the calls and the move of its body, as it would print them.
fn run(n: u8, pegs: [u8; 3], body: &dyn Fn(u8, [u8; 3]) -> Vec<Vec<u8>>) -> String {
    let step = |step: Vec<u8>| match step[..] {
        [from, to] => format!("{from} {to}\n"),
        [a, b, c] if n > 1 => run(n - 1, [a, b, c], body),
        _ => String::new(),
    };
    body(n, pegs).into_iter().map(step).collect()
}

#[test]
fn each_mistake_in_a_recursion_is_named() {
    type Body = fn(u8, [u8; 3]) -> Vec<Vec<u8>>;
    let swapped = |first, second| Cause::Arguments { first, second };
    let mistakes: [(Cause, Body); 16] = [
        (swapped(Some([From, Via, To]), None), |_, [a, b, c]| {
            vec![vec![a, b, c], vec![a, c], vec![b, a, c]]
        }),
        (swapped(None, Some([Via, To, From])), |_, [a, b, c]| {
            vec![vec![a, c, b], vec![a, c], vec![b, c, a]]
        }),
        (Cause::NeverRotated, |_, [a, b, c]| vec![vec![a, b, c], vec![a, c], vec![a, b, c]]),
        (Cause::FixedSpare, |_, [a, _, c]| vec![vec![a, 2, 2], vec![a, c], vec![2, 2, c]]),
        (Cause::Printed { from: To, to: From }, |_, [a, b, c]| {
            vec![vec![a, c, b], vec![c, a], vec![b, a, c]]
        }),
        (Cause::PrintedInBase { from: From, to: Via }, |n, [a, b, c]| {
            vec![vec![a, c, b], vec![a, if n == 1 { b } else { c }], vec![b, a, c]]
        }),
        (Cause::PrintedInBase { from: To, to: From }, |n, [a, b, c]| {
            vec![vec![a, c, b], if n == 1 { vec![c, a] } else { vec![a, c] }, vec![b, a, c]]
        }),
        (Cause::FixedInBase, |n, [a, b, c]| {
            vec![vec![a, c, b], if n == 1 { vec![1, 3] } else { vec![a, c] }, vec![b, a, c]]
        }),
        (Cause::BaseGoesOn, |n, [a, b, c]| {
            vec![[a, c].repeat((n == 1).into()), vec![a, c, b], vec![a, c], vec![b, a, c]]
        }),
        (Cause::MoveFirst, |_, [a, b, c]| vec![vec![a, c], vec![a, c, b], vec![b, a, c]]),
        (Cause::MoveLast, |_, [a, b, c]| vec![vec![a, c, b], vec![b, a, c], vec![a, c]]),
        (Cause::FirstCallLeftOut, |_, [a, b, c]| vec![vec![a, c], vec![b, a, c]]),
        (Cause::SecondCallLeftOut, |_, [a, b, c]| vec![vec![a, c, b], vec![a, c]]),
        (Cause::LargestLeftOut, |n, [a, b, c]| {
            vec![vec![a, c, b], [a, c].repeat((n < 4).into()), vec![b, a, c]]
        }),
        (Cause::MiddleLeftOut, |n, [a, b, c]| {
            vec![vec![a, c, b], [a, c].repeat((n == 1).into()), vec![b, a, c]]
        }),
        (Cause::SmallestLeftOut, |n, [a, b, c]| {
            vec![vec![a, c, b], [a, c].repeat((n > 1).into()), vec![b, a, c]]
        }),
    ];
    for (cause, body) in mistakes {
        assert_eq!(given(&run(4, [1, 2, 3], &body), 4).cause, Some(cause));
    }
}

#[test]
fn pegs_swapped_in_the_first_call_are_named() {
    let found = |pegs| {
        let text = run(4, pegs, &|_, [a, b, c]| vec![vec![a, c, b], vec![a, c], vec![b, a, c]]);
        let options = Options { from: Some(0), to: Some(2), ..Options::default() };
        let report = check(&text, options).unwrap().report;
        (report.verdict, report.cause)
    };
    assert_eq!(found([1, 3, 2]), (Verdict::WrongPeg, Some(Cause::SpareAsGoal)));
    assert_eq!(found([2, 1, 3]), (Verdict::Illegal, Some(Cause::WrongStart)));
    assert_eq!(found([3, 2, 1]), (Verdict::Illegal, Some(Cause::WrongStart)));
}

#[test]
fn no_cause_is_named_without_evidence() {
    let found = report(&THREE.replace("2 1", "2 2"));
    assert_eq!(found.illegal.unwrap().fault, Fault::Broken(Broken::SamePeg));
    assert_eq!(found.cause, None);
    assert_eq!(report(&format!("12\n{THREE}")).cause, None);
    assert_eq!(given("1 3\n1 3\n1 3\n", 2).cause, None, "two disks cannot tell the causes apart");
    let misnumbered = report("disk 1: A to C\ndisk 1: A to B\ndisk 1: C to B");
    assert_eq!((misnumbered.verdict, misnumbered.cause), (Verdict::Illegal, None));
}

#[test]
fn each_wrong_total_is_named() {
    for (text, disks, cause) in [
        (format!("8\n{THREE}"), 3, Cause::TotalOneTooMany),
        (format!("7.0\n{THREE}"), 3, Cause::TotalNotWhole),
        (format!("7n\n{THREE}"), 3, Cause::TotalBigInt),
        ("2.09715e+06".into(), 21, Cause::TotalNotWhole),
        ("-1".into(), 32, Cause::TotalOverflowed),
        ("2147483647".into(), 40, Cause::TotalOverflowed),
        ("18014398509481984".into(), 54, Cause::TotalRounded),
    ] {
        let found = given(&text, disks);
        assert_eq!((found.verdict, found.cause), (Verdict::WrongCount, Some(cause)), "{text}");
    }
}

#[test]
fn above_twenty_disks_the_count_alone_is_an_answer() {
    let found = report("1267650600228229401496703205375\n");
    assert_eq!((found.verdict, found.disks, found.moves), (Verdict::Optimal, 100, 0));
    assert_eq!(report("18446744073709551616").verdict, Verdict::WrongCount);
    assert_eq!(given("0\n", 0).verdict, Verdict::Optimal);
    assert_eq!(given("-2147483649\n", 31).verdict, Verdict::WrongCount);
}

#[test]
fn a_damaged_line_among_the_moves_is_named_and_chatter_is_listed() {
    for damaged in ["2", "2 x", "2 1 1"] {
        let quote = Quote { line: 5, text: damaged.into() };
        let found = report(&THREE.replace("2 1", damaged));
        assert_eq!(found.unreadable, Some(Unreadable::Damaged { quote }), "{found:?}");
    }
    assert_eq!(report("[[1,3],[1,2],[3,2],[1,3],[2],[2,3],[1,3]]").verdict, Verdict::Unreadable);
    let found = report(&THREE.replace("2 1", "halfway there\r\n2 1"));
    assert_eq!(found.verdict, Verdict::Optimal);
    assert_eq!(found.skipped, [Quote { line: 5, text: "halfway there".into() }]);
}

#[test]
fn a_reading_that_would_change_the_verdict_is_reported() {
    let other = |text: &str| {
        let found = report(text);
        let others = found.alternatives.into_iter().map(|other| (other.reading, other.verdict));
        (found.verdict, others.collect::<Vec<_>>())
    };
    let arrows = THREE.replace(' ', " -> ");
    assert_eq!(other(&format!("Goal: 1 -> 3\n{arrows}")), (Verdict::Optimal, vec![]));
    let total = (Choice::Total { line: 1 }, Verdict::WrongCount);
    assert_eq!(other(&format!("3\n{THREE}")), (Verdict::Optimal, vec![total]));
    let smaller = (Choice::Disks { disks: 3 }, Verdict::Optimal);
    assert_eq!(other(&format!("Disks: 4\n{THREE}")), (Verdict::Incomplete, vec![smaller]));
    let first_peg = (Choice::From { from: 0 }, Verdict::Illegal);
    assert_eq!(other("B C\nB A\nC A"), (Verdict::Optimal, vec![first_peg]));
    let last_peg = (Choice::To { to: 2 }, Verdict::WrongPeg);
    assert_eq!(other("3\n1 3\n1 2\n3 2"), (Verdict::Optimal, vec![last_peg]));
    assert_eq!(other(THREE), (Verdict::Optimal, vec![]));
}

#[test]
fn one_move_of_a_known_size_gets_its_verdict() {
    let found =
        [("1 3", 3), ("1 2", 1), ("3 1", 1)].map(|(text, disks)| given(text, disks).verdict);
    assert_eq!(found, [Verdict::Incomplete, Verdict::WrongPeg, Verdict::Illegal]);
}

#[test]
fn a_wrong_disk_number_and_a_missing_peg_are_illegal() {
    let fault = |text: &str| report(text).illegal.map(|made| (made.number, made.fault));
    let wrong_disk = "disk 1: A to B\ndisk 1: A to C\ndisk 1: B to C";
    assert_eq!(
        fault(wrong_disk),
        Some((2, Fault::Misprint(Misprint::WrongDisk { said: 1, top: 2 })))
    );
    assert_eq!(fault("disk 2: A to B\ndisk 1: A to C\ndisk 2: B to C"), None, "1 is the largest");
    assert_eq!(fault(&THREE.replace("2 3", "2 4")), Some((6, Fault::Broken(Broken::NoSuchPeg))));
    let rules = Rules::new(3, Rule::Adjacent).unwrap();
    let found = check(THREE, Options { rules, ..Options::default() }).unwrap().report;
    assert_eq!(found.illegal.unwrap().fault, Fault::Broken(Broken::NotAllowed));
}

#[test]
fn any_shortest_way_on_four_pegs_is_optimal() {
    let options = Options { rules: Rules::new(4, Rule::Classic).unwrap(), ..Options::default() };
    let found = |text| check(text, options).unwrap().report;
    for text in ["A B\nA C\nA D\nC D\nB D", "A C\nA B\nA D\nB D\nC D"] {
        assert_eq!(found(text).verdict, Verdict::Optimal);
    }
    assert_eq!(found("A C\nA B\nC B\nA D\nB A\nB D\nA D").detour.unwrap().number, 3);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_detour_is_found_where_a_search_finds_it(
        followed in 0..15_usize, wander in prop::collection::vec((0..3_u8, 0..3_u8), 1..12),
    ) {
        let (mut board, goal) = (Board::tower(4, 0), Board::tower(4, 2));
        let start = moves(4, 0, 2).into_iter().take(followed).map(|made| (made.from, made.to));
        let (mut text, mut distances) = (String::new(), vec![15]);
        for (from, to) in start.chain(wander) {
            if board.play(from, to).is_some() {
                text += &format!("{} -> {}\n", char::from(b'A' + from), char::from(b'A' + to));
                distances.push(board.distance_to(&goal));
            }
        }
        prop_assume!(distances.len() > 1);
        let strayed = (1..distances.len()).find(|&k| distances[k] >= distances[k - 1]);
        let found = given(&text, 4);
        prop_assert_eq!(found.detour.map(|d| (d.number, d.remaining)), strayed.map(|k| (k, distances[k])));
        prop_assert_eq!(found.advice.map(|advice| advice.remaining), distances.pop());
    }
}
