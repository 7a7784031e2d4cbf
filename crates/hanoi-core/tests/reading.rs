//! Any solution, printed in any shape, reads back the same.

mod oracle;
mod styles;

use hanoi_core::check::{Checked, Options, Verdict, check};
use oracle::{Board, moves, packed, seeded};
use proptest::prelude::*;
use styles::{NAMES, Style, styles};

fn checked(text: &str) -> Checked {
    check(text, Options::default()).unwrap()
}

#[track_caller]
fn reads_as_three_disks(text: &str) {
    let Checked { report, played, .. } = checked(text);
    let expected: Vec<_> = moves(3, 0, 2).into_iter().map(packed).collect();
    assert_eq!((report.verdict, played), (Verdict::Optimal, expected), "{text}\n{report:?}");
}

fn three(template: &'static str, names: [&'static str; 3], ending: &'static str) -> String {
    Style { template, names, around: ("", ""), ending }.print(3, &moves(3, 0, 2))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn any_solution_in_any_shape_reads_back(style in styles(), disks in 2..7_u8, to in 1..3_u8) {
        let right = moves(disks, 0, to);
        let text = style.print(disks, &right);
        let Checked { report, played, .. } = checked(&text);
        prop_assert_eq!((report.verdict, report.disks), (Verdict::Optimal, disks), "{}{:?}", text, report);
        prop_assert_eq!(played, right.into_iter().map(packed).collect::<Vec<_>>(), "{}", text);
    }

    #[test]
    fn any_corrupted_move_is_caught_where_a_simulator_stops(
        style in styles(), disks in 3..7_u8, at in any::<prop::sample::Index>(), by in 1..9_u8,
    ) {
        let mut wrong = moves(disks, 0, 2);
        let made = at.get_mut(&mut wrong);
        (made.from, made.to) = ((made.from + by / 3) % 3, (made.to + by) % 3);
        let (mut board, labelled) = (Board::tower(disks, 0), style.template.contains("$D"));
        let stop = wrong.iter().position(|made| {
            board.play(made.from, made.to).is_none_or(|disk| labelled && disk != made.disk)
        });
        let text = style.print(disks, &wrong);
        let report = checked(&text).report;
        prop_assert!(!report.verdict.passes(), "{}{:?}", text, report);
        prop_assert_eq!(report.illegal.as_ref().map(|m| m.number - 1), stop, "{}{:?}", text, report);
    }

    #[test]
    fn any_text_gets_a_report(text in "[ABC0-3 \n\\[\\],:>|.한é\u{1b}-]{0,80}") {
        let Checked { report, played, ends } = checked(&text);
        prop_assert!(played.len() <= report.moves && ends.len() == report.moves);
    }
}

#[test]
fn several_moves_on_a_line_and_one_move_on_several() {
    let [letters, _, digits, ..] = NAMES;
    for text in [
        three("$F $T", digits, " "),
        format!("7 {}", three("$F $T", digits, " ")),
        three("$F$T", digits, " "),
        three("$F $T", digits, ""),
        three("$F$T", letters, "\n"),
        three("$Fto$T", letters, "\n"),
        three("$F->$T", letters, ", "),
        three("Move disk $D from $F to $T", letters, ""),
        three("$F $T", digits, "/n"),
        format!("[{}]", three("($D, '$F', '$T')", letters, ", ")),
        format!("[\n{}]", three("  [\n    $F,\n    $T\n  ]", digits, ",\n")),
        format!("[\n{}]", three(" {\n  \"from\": \"$F\",\n  \"to\": \"$T\"\n }", letters, ",\n")),
        "[\n  [ 1, 3 ], [ 1, 2 ],\n  [ 3, 2 ], [ 1, 3 ],\n  [ 2, 1 ], [ 2, 3 ],\n  [ 1, 3 ]\n]"
            .into(),
    ] {
        reads_as_three_disks(&text);
    }
}

#[test]
fn rarer_shapes() {
    let [letters, _, digits, ..] = NAMES;
    for text in [
        three("Move disk $D to peg $T", letters, "\n"),
        three("Move disk $D to peg $T", digits, "\n"),
        three("hanoi($D, $F, $T)\n$F -> $T\n-----", letters, "\n"),
        three("$F -> $T", ["S", "A", "D"], "\n"),
        three("Move disk $D from $F to $T", ["65", "66", "67"], "\n"),
        "1번 기둥에서 3번 기둥으로 원판 3개를 옮깁니다\n".to_owned()
            + &three("$D: $F -> $T", digits, "\n"),
        three("把第$D个盘子从$F柱移到$T柱", ["甲", "乙", "丙"], "\n")
            .replace('1', "一")
            .replace('2', "二")
            .replace('3', "三"),
        three("$F -> $T", ["I", "II", "III"], "\n"),
        three("$F => $T", ["Seoul", "Daejeon", "Busan"], "\n"),
        three("$Fから$Tへ", ["左", "中央", "右"], "\n"),
        three("$F 기둥 -> $T 기둥", ["첫 번째", "두 번째", "세 번째"], "\n"),
        three("$Kth move: $F to $T", letters, "\n").replace("1th", "1st").replace("2th", "2nd"),
        three("Move disk $D from $F to $T", letters, "\n").replace("disk 1", "the top disk"),
        three("$F -> $T", letters, "\n").trim_end().to_owned() + " Done in 7 moves",
    ] {
        reads_as_three_disks(&text);
    }
}

#[test]
fn positions_with_no_moves_written() {
    let mut board = Board::tower(3, 0);
    let mut boards = vec![board.clone()];
    for made in moves(3, 0, 2) {
        board.play(made.from, made.to);
        boards.push(board.clone());
    }
    let bare = |peg: &Vec<u8>| peg.iter().map(|disk| format!(" {disk}")).collect::<String>();
    type Way<'a> = &'a dyn Fn(usize, &[Vec<u8>; 3]) -> String;
    let ways: [Way; 5] = [
        &|_, pegs| format!("{pegs:?}\n"),
        &|k, [a, b, c]| format!("Step {k}: A: {a:?}  B: {b:?}  C: {c:?}\n"),
        &|k, [a, b, c]| {
            format!("Step {k}:\nPeg 1:{}\nPeg 2:{}\nPeg 3:{}\n", bare(a), bare(b), bare(c))
        },
        &|_, [a, b, c]| format!("A:{} B:{} C:{}\n", bare(a), bare(b), bare(c)),
        &|_, pegs| pegs.each_ref().map(bare).join(" |") + "\n",
    ];
    for (way, first) in ways.iter().flat_map(|way| [(way, 0), (way, 1)]) {
        let print = |k: usize| way(k, &boards[k].0);
        reads_as_three_disks(&(first..8).map(print).collect::<String>());
        let leaping: String = (first..8).filter(|&k| k != 5).map(print).collect();
        assert_eq!(checked(&leaping).report.illegal.map(|made| made.number), Some(5), "{leaping}");
    }
}

#[test]
fn one_disk_is_one_move() {
    for text in ["1\n1 3", "A -> C", "Move disk 1 from source to destination", "[[1,3]]", "1 1 3"] {
        let report = checked(text).report;
        assert_eq!((report.verdict, report.disks, report.to), (Verdict::Optimal, 1, 2), "{text}");
    }
}

#[test]
fn text_that_holds_no_moves_is_unreadable() {
    let source =
        "def hanoi(n, a, b, c):\n    hanoi(n - 1, a, c, b)\n    print(a, c)\nhanoi(3, 1, 2, 3)";
    let essay = "Some words.\n".repeat(100) + "A -> C";
    let unfilled = "Move disk {n} from {a} to {c}\n".repeat(7);
    for text in [
        "",
        " \n",
        "hello",
        "Error at line 3, column 2",
        "7",
        "Segmentation fault",
        source,
        &unfilled,
        &essay,
    ] {
        assert_eq!(checked(text).report.verdict, Verdict::Unreadable, "{text}");
    }
}

#[test]
fn a_total_of_31_is_no_move_among_moves_of_two_digits() {
    for (from, to) in [(0, 2), (0, 1), (2, 0)] {
        let right = moves(5, from, to);
        let pairs: Vec<_> = right.iter().map(|m| format!("{}{}", m.from + 1, m.to + 1)).collect();
        for list in [pairs.join("\n"), pairs.join("")] {
            for text in [format!("31\n{list}"), format!("{list}\n31\n"), list] {
                let Checked { report, played, .. } = checked(&text);
                assert_eq!(report.verdict, Verdict::Optimal, "{text}\n{report:?}");
                assert_eq!(played, right.iter().copied().map(packed).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn pegs_that_happen_to_run_in_order_are_no_step_numbers() {
    for text in ["3 1\n3 2\n2 3", "1 -> 2\n2 -> 1\n3 -> 1", "(3, 1)\n(2, 1)\n(1, 2)\n3"] {
        assert_eq!(checked(text).report.moves, 3, "{text}");
    }
}
