mod command;

use command::{hanoi, run};
use serde_json::{Value, json};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/move-lists");

fn check(line: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut command = hanoi(&format!("check {line}"));
    command.current_dir(SAMPLES);
    run(command, input)
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}

fn report(line: &str, input: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&check(&format!("--json {line}"), input).1).unwrap()
}

#[test]
fn every_sample_gets_its_verdict() {
    for row in sample("expected.tsv").lines().skip(1) {
        let [file, options, verdict, failed_at, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        // The number of disks can also be inferred.
        for options in [options, options.trim_start_matches("--disks 3")] {
            let found = report(&format!("{file} {options}"), "");
            let expected = json!([file, verdict, failed_at.parse::<u32>().ok(), 3]);
            let fields = ["file", "verdict", "failedAt", "disks"].map(|name| &found[name]);
            assert_eq!(json!(fields), expected, "{found}");
        }
    }
}

#[test]
fn no_sample_with_more_than_moves_in_it_gets_a_false_verdict() {
    for row in sample("../surrounded-lists/expected.tsv").lines().skip(1) {
        let [file, options, allowed, disks, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let found = report(&format!("../surrounded-lists/{file} {options}"), "");
        assert!(allowed.split('|').any(|verdict| found["verdict"] == verdict), "{found}");
        assert!(disks.is_empty() || found["disks"].as_u64() == disks.parse().ok(), "{found}");
    }
}

#[test]
fn a_class_gets_a_table_and_one_missing_file_stops_nothing() {
    let (status, table, _) = check("bare-01.txt 없는-파일.txt chinese-02.txt", "");
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(status, 1);
    assert_eq!(lines[0], "FILE            VERDICT      DISKS  PEGS    MOVES     SKIPPED");
    assert_eq!(lines[1], "bare-01.txt     optimal      3      1 -> 3  7         1");
    assert_eq!(lines[2], "없는-파일.txt   unreadable   -      -       0         0");
    assert!(lines[3].starts_with("    Cannot read it: "));
    assert!(
        lines[5].contains("Move 4 (line 5")
            && table.contains("second recursive call must move from the spare")
    );
    assert_eq!(lines.last(), Some(&"1 of 3 passed"));
}

#[test]
fn the_status_tells_success_from_failure_and_bad_usage() {
    let status = |line| check(line, "").0;
    assert_eq!(["bare-01.txt", "bare-04.txt", "--disks x", "--to D"].map(status), [0, 1, 2, 2]);
}

#[test]
fn any_encoding_gives_the_same_report() {
    let text = sample("korean-01.txt").replace('\n', "\r\n");
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let encodings = [
        format!("\u{feff}{text}").into_bytes(),
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::EUC_KR.encode(&text).0.into_owned(),
    ];
    let clean = report("--disks 2", sample("korean-01.txt"));
    assert!(clean["message"].as_str().unwrap().contains("원반 [3]을(를)"));
    for bytes in encodings {
        assert_eq!(report("--disks 2", bytes), clean);
    }
    // With no byte-order mark only its ASCII is read, which is enough here.
    let unmarked: Vec<_> = units().skip(1).flat_map(u16::to_le_bytes).collect();
    assert!(check("--disks 2", unmarked).1.contains("Move 4 (line 6, "));
    let japanese = sample("japanese-01.txt");
    let shifted = encoding_rs::SHIFT_JIS.encode(&japanese).0;
    assert_eq!(report("--disks 2", shifted), report("--disks 2", &japanese));
}

#[test]
fn a_quoted_line_cannot_drive_the_terminal() {
    let (_, table, _) = check("", "A -> C\nA -> C \x1b]0;\x07\u{202e}\nC -> B\nA -> C\n");
    assert!(table.contains("line 2") || table.contains("Line 2"), "{table}");
    assert!(!table.contains(['\x1b', '\x07', '\u{202e}']));
}

#[test]
fn what_solve_prints_passes_under_every_rule_and_format() {
    for game in ["", "--pegs 4", "--pegs 6", "--rule adjacent", "--rule cyclic"] {
        for format in ["judge", "pairs", "arrow", "sentence", "json"] {
            let (_, moves, _) = run(hanoi(&format!("solve 5 --format {format} {game}")), "");
            let found = report(game, moves);
            assert_eq!(
                json!([found["verdict"], found["disks"]]),
                json!(["optimal", 5]),
                "{game} {format}"
            );
        }
    }
}
