mod oracle;

use hanoi_core::{Batches, Format, Move, Text};
use proptest::prelude::*;
use sha2::{Digest, Sha256};

fn whole(disks: u8, format: Format) -> String {
    let batches = Batches::new(oracle::solve(disks, 0, 2));
    let text = Text::new(&batches, format);
    String::from_utf8(text.whole().collect::<Vec<_>>().concat()).unwrap()
}

fn printed(moves: &[Move], format: Format) -> String {
    let lines = moves.iter().map(|&Move { disk, from, to }| {
        let [f, t] = [from, to].map(|peg| ["a", "b", "c"][usize::from(peg)]);
        match format {
            Format::Judge | Format::Pairs => format!("{} {}\n", from + 1, to + 1),
            Format::Arrow => format!("move {f} -> {t}\n"),
            Format::Sentence => {
                format!("Move disk {disk} from {} to {}\n", f.to_uppercase(), t.to_uppercase())
            }
            Format::Json => format!("[{},{}]", from + 1, to + 1),
        }
    });
    let lines: Vec<String> = lines.collect();
    if format == Format::Json { format!("[{}]\n", lines.join(",")) } else { lines.concat() }
}

/// The samples of Baekjoon 11729 and Programmers 12946, and the style of Korean C++ textbooks.
#[test]
fn three_disks_are_written_as_judges_and_textbooks_write_them() {
    assert_eq!(whole(3, Format::Judge), "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n");
    assert_eq!(whole(3, Format::Json), "[[1,3],[1,2],[3,2],[1,3],[2,1],[2,3],[1,3]]\n");
    assert!(whole(3, Format::Arrow).starts_with("move a -> c\nmove a -> b\nmove c -> b\n"));
    assert!(whole(3, Format::Sentence).starts_with("Move disk 1 from A to C\n"));
}

/// The digest of an accepted answer to Baekjoon 11729.
#[test]
fn twenty_disks_match_the_accepted_answer() {
    let digest = Sha256::digest(whole(20, Format::Judge));
    let hex: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, "b09f668c05e54f5c486ebb4452784e2044bd40db0f8a46609cef9dd060ea718b");
}

/// Baekjoon 1914.
#[test]
fn above_twenty_disks_a_judge_gets_the_count_alone() {
    assert_eq!(whole(21, Format::Judge), "2097151\n");
    assert_eq!(whole(100, Format::Judge), "1267650600228229401496703205375\n");
}

#[test]
fn no_disks_make_an_empty_list() {
    assert_eq!(Format::ALL.map(|format| whole(0, format)), ["0\n", "", "", "", "[]\n"]);
}

#[test]
fn a_text_of_several_windows_has_no_seam() {
    assert!(whole(21, Format::Json) == printed(&oracle::moves(21, 0, 2), Format::Json));
}

proptest! {
    #![proptest_config(oracle::seeded())]

    #[test]
    fn any_part_equals_plain_recursion(
        disks in 1..=15_u8,
        route in 0..6_usize,
        format in 0..5_usize,
        first: prop::sample::Index,
        most in 0..10_000_usize,
    ) {
        let ((from, to), format) = (oracle::ROUTES[route], Format::ALL[format]);
        let moves = oracle::moves(disks, from, to);
        let start = first.index(moves.len());
        let batches = Batches::new(oracle::solve(disks, from, to));
        let text = Text::new(&batches, format);
        let part: Vec<_> = text.part(start as u128 + 1, most as u128).unwrap().collect();
        let expected = printed(&moves[start..moves.len().min(start + most)], format);
        prop_assert!(part.concat() == expected.as_bytes());
    }
}
