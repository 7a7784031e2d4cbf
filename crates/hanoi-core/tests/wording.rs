//! The wanted output of a set task, against plain recursion.

mod oracle;

use hanoi_core::{Difference, Wording};
use oracle::{ROUTES, moves, solve};

const ARROWS: Wording = Wording { pattern: "N\nF -> T", first_peg: b'A' };

fn difference(line: usize, wanted: Option<&str>, found: Option<&str>) -> Option<Difference> {
    Some(Difference { line, wanted: wanted.map(Into::into), found: found.map(Into::into) })
}

#[test]
fn the_lines_are_those_of_the_recursion() {
    let wording = Wording { pattern: "disk D: (F, T)\nN", first_peg: b'1' };
    for (from, to) in ROUTES {
        for disks in [1, 2, 3, 10] {
            let made = moves(disks, from, to);
            let lines =
                made.iter().map(|m| format!("disk {}: ({}, {})", m.disk, m.from + 1, m.to + 1));
            let wanted: Vec<_> = lines.chain([made.len().to_string()]).collect();
            assert_eq!(wording.lines(&solve(disks, from, to)).collect::<Vec<_>>(), wanted);
        }
    }
}

#[test]
fn spaces_and_empty_lines_do_not_count() {
    let output = "\n 3\r\nB->C\n\n\tB  ->\u{a0}A \nC -> A";
    assert_eq!(ARROWS.first_difference(&solve(2, 1, 0), output), None);
}

#[test]
fn the_first_line_that_differs_is_named() {
    let first = |output| ARROWS.first_difference(&solve(1, 0, 2), output);
    assert_eq!(first(""), difference(1, Some("1"), None));
    assert_eq!(first("A -> C"), difference(1, Some("1"), Some("A -> C")));
    assert_eq!(first("1\n\na -> c"), difference(2, Some("A -> C"), Some("a -> c")));
    assert_eq!(first("1 A -> C"), difference(1, Some("1"), Some("1 A -> C")));
    assert_eq!(first("1\nA -> C\ndone"), difference(3, None, Some("done")));
    let long = "하".repeat(99);
    assert_eq!(first(&long), difference(1, Some("1"), Some(&"하".repeat(60))));
}
