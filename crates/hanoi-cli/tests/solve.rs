mod command;

use command::{hanoi, run};
use std::io::Read;

fn prints(line: &str, input: impl AsRef<[u8]>) -> String {
    let (status, output, errors) = run(hanoi(line), input);
    assert_eq!((status, errors.as_str()), (0, ""));
    output
}

fn refusal(line: &str, input: &str) -> String {
    let (status, output, errors) = run(hanoi(line), input);
    assert_eq!((status, output.as_str()), (2, ""));
    errors
}

#[test]
fn it_answers_as_a_judged_program_does() {
    assert_eq!(prints("solve", "3\n"), "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n");
    assert_eq!(prints("solve", "64"), "18446744073709551615\n");
    assert_eq!(prints("count 100", ""), "1267650600228229401496703205375\n");
}

#[test]
fn twenty_disks_arrive_whole_through_a_pipe() {
    fn recurse(n: u8, from: u8, via: u8, to: u8, text: &mut String) {
        if n > 0 {
            recurse(n - 1, from, to, via, text);
            *text += &format!("{from} {to}\n");
            recurse(n - 1, via, from, to, text);
        }
    }
    let mut expected = String::from("1048575\n");
    recurse(20, 1, 2, 3, &mut expected);
    assert!(prints("solve", "20\n") == expected);
}

#[test]
fn the_disk_count_is_read_as_editors_and_shells_save_it() {
    for input in ["\u{feff}10\r\n".as_bytes(), "\n １０ \n".as_bytes(), b"\xff\xfe1\x000\0\r\0\n\0"]
    {
        assert_eq!(prints("count", input), "1023\n");
    }
}

#[test]
fn pegs_are_letters_in_any_case_or_numbers() {
    let expected = "move c -> a\nmove c -> b\nmove a -> b\n";
    assert_eq!(prints("solve 2 --format arrow --from c --to 2", ""), expected);
}

#[test]
fn a_range_prints_those_moves_and_no_count() {
    let middle = format!("solve 60 --start {} --count 1", 1_u64 << 59);
    assert_eq!(prints(&middle, ""), "1 3\n");
    assert_eq!(prints(&(middle + " --format sentence"), ""), "Move disk 60 from A to C\n");
    assert_eq!(prints("solve 3 --start 6 --format json", ""), "[[2,3],[1,3]]\n");
    assert_eq!(prints("solve 3 --count 0", ""), "");
}

#[test]
fn bad_usage_names_the_range() {
    for disks in ["-1", "2.5", "abc", "101"] {
        assert_eq!(
            refusal(&format!("solve {disks}"), ""),
            format!(
                "error: the number of disks must be a whole number from 0 to 100, not \"{disks}\"\n"
            )
        );
    }
    assert!(
        refusal("solve 3 --start 8", "").contains("--start must be a whole number from 1 to 7")
    );
    assert!(refusal("solve 3 --to Z", "").contains("A, B, C"));
    assert!(refusal("count", "\n").contains("give the number of disks"));
    assert!(refusal("count", "\x1b[2J").contains(r"\u{1b}[2J"));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = hanoi("solve 64 --format pairs").spawn().unwrap();
    let mut first = [0; 4];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(&first, b"1 2\n");
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for line in ["solve 3", "count 3"] {
        let mut command = hanoi(line);
        command.stdout(std::fs::File::options().write(true).open("/dev/full").unwrap());
        let (status, _, errors) = run(command, "");
        assert_eq!(status, 1);
        assert!(errors.starts_with("error: cannot write the output: No space left"), "{errors}");
    }
}
