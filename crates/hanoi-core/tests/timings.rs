//! Tables of times, and the points that they truly hold. `/` between spaces is a line break.

use hanoi_core::timings::{Cause, Choices, Line, Reading, Unit, UnitSource, read};
use proptest::prelude::*;

/// Stands in for the page's CSV parser, which falls back on commas.
fn lines(text: &str) -> Vec<Line> {
    let delimiter = ['\t', ';', '|'].into_iter().find(|&mark| text.contains(mark)).unwrap_or(',');
    let line = |(number, text): (u32, &str)| Line {
        number,
        text: text.into(),
        cells: text.split(delimiter).map(Into::into).collect(),
        by_commas: delimiter == ',',
    };
    (1..).zip(text.split(" / ")).map(line).collect()
}

/// Such as "20=0.31 21=0.63", with " & " between series.
fn plotted(reading: &Reading) -> String {
    let point = |&(disks, seconds): &(u8, f64)| format!("{disks}={}", seconds as f32);
    let series = reading.series.iter();
    let series = series.map(|each| each.samples.iter().map(point).collect::<Vec<_>>().join(" "));
    series.collect::<Vec<_>>().join(" & ")
}

/// A text, the points that it gives, and the lines that it leaves out.
type Case<'a> = (&'a str, &'a str, &'a [(u32, Cause)]);

#[track_caller]
fn check(cases: &[Case]) {
    let mut wrong = Vec::new();
    for &(text, points, left_out) in cases {
        let reading = read(&lines(text), &[]);
        let mut left = reading.left_out.clone();
        left.sort_by_key(|&(line, _)| line);
        if plotted(&reading) != points || left != left_out {
            wrong.push(format!("{text:?} gave {:?} and {left:?}", plotted(&reading)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn all_give(points: &str, texts: &[&str]) {
    check(&texts.iter().map(|&text| (text, points, &[][..])).collect::<Vec<_>>());
}

fn with(text: &str, choices: Choices) -> String {
    plotted(&read(&lines(text), &[choices]))
}

#[test]
fn a_header_says_which_columns_hold_n_and_the_time() {
    all_give(
        "20=0.31",
        &[
            "No.\tDisks\tTime (s) / 1\t20\t0.31",
            "#\tN\tsec / 1\t20\t0.31",
            "N\tNo. of disks\tTime / 1\t20\t0.31",
            "Trial,Input size,Runtime / 1,20,0.31",
            "번호\t원판 개수\t이동 횟수\t걸린 시간(초) / 1\t20\t1048575\t0.31",
            "Number of moves\tDisk(s)\tTime (s) / 7\t20\t0.31",
            "Disks moved\tn\tT(n) / 7\t20\t0.31",
            "Disks\tAverage\tMin\tMax / 20\t0.31\t0.30\t0.33",
            "Disks\tMin\tMax\tMean\tStd dev / 20\t0.30\t0.33\t0.31\t0.01",
            "n\tTime (min)\tTime (max)\tTime (avg) / 20\t0.30\t0.33\t0.31",
            "원판\t최소\t최대\t평균 / 20\t0.30\t0.33\t0.31",
            "n\tStart time\tEnd time\tElapsed (s) / 20\t100.00\t100.31\t0.31",
            "n,startTime,endTime,elapsedMs / 20,10:00:01,10:00:02,310",
            "n\t시작 시간\t종료 시간\t소요 시간 / 20\t100.00\t100.31\t0.31",
            "n\tMoves (2^n - 1)\tTime (ms) / 20\t1048575\t310",
            "2^n\tn\tTime (ms) / 1048576\t20\t310",
            "n\tRun 1 (ms)\tRun 2 (ms)\tAverage (ms) / 20\t300\t320\t310",
            "n\tRun 1 (ms)\tRun 2 (ms)\tAverage / 20\t300\t320\t310",
            "n\t1회\t2회\t평균(ms) / 20\t300\t320\t310",
            "n\tTime per move (ns)\tMoves/s\tTotal time (s) / 20\t296\t3382500\t0.31",
            "n\tPredicted time (s)\tMemory (MB)\tMeasured (s) / 20\t0.4\t12\t0.31",
            ",n,time / 0,20,0.31",
            "n,Python / 20,0.31",
            "Disks to move,Time to finish (s) / 20,0.31",
            "n,Time 1,Time 2,Average / 20,0.30,0.32,0.31",
            "n,Time,, / ,start,end,elapsed / 20,100.00,100.31,0.31",
            "n,Memory,Time / ,(KB),(ms) / 20,12,310",
            "|n|time| / |---|---| / |20|**3.1e-1**|",
        ],
    );
    all_give("3=0.01 4=0.02", &["Number of moves\tDisks\tTime (s) / 7\t3\t0.01 / 15\t4\t0.02"]);
}

#[test]
fn the_unit_is_found_wherever_it_is_written() {
    all_give(
        "20=0.31",
        &[
            "n\tTime (ms, mean of 5) / 20\t310",
            "n,Time (ms, mean of 5),Moves / 20,310,1048575",
            "n\tPython 3 time (ms) / 20\t310",
            "입력\t수행시간(ms) / 20\t310",
            "n\t시간(밀리초) / 20\t310",
            "n\tTime/μs / 20\t310000",
            "n,time_ns / 20,310000000",
            "n\tSecond run [ms] / 20\t310",
            "n\tKim's time in milliseconds / 20\t310",
            "n\tTime /  \t(ms) / 20\t310",
            "Times in ms / n\ttime / 20\t310",
            "단위: ms / 20 310",
            "n,time / 20,310 / All times are in ms.",
            "n,time,unit / 20,310,ms",
            "n\ttime (s) / 20\t310 ms",
            "n\ttime (us) / 20\t310 000",
            "n\ttime / 20\t310 ± 4 ms",
        ],
    );
    all_give(
        "34=4320",
        &["n\tTime (hours) / 34\t1.2", "n\tTime (h) / 34\t1.2", "n\t시간(시간) / 34\t1.2"],
    );
    all_give(
        "34=4320",
        &["n\tTime (min) / 34\t72", "n\t시간(분) / 34\t72", "n\tTime (h:mm) / 34\t1:12"],
    );
    assert_eq!(read(&lines("20 0.31"), &[]).tables[0].unit_source, UnitSource::Assumed);
}

#[test]
fn a_duration_of_several_parts_is_one_time() {
    all_give(
        "26=83.3 27=167",
        &[
            "n=26 1m23.3s / 27 0:02:47",
            "26 1:23.3 / 27 2:47",
            "26 1 min 23.3 s / 27 2 minutes and 47 seconds",
            "원판 26개: 1분 23.3초 / 원판 27개: 2분 47초가 걸렸습니다",
            "n\ttime / 26\t1m23.300s / 27\t0 days 00:02:47",
        ],
    );
    all_give("34=3723", &["34 1h2m3s", "34 1시간 2분 3초", "34 1:02:03"]);
}

#[test]
fn output_is_read_without_a_delimiter() {
    all_give(
        "20=0.5 21=1.25",
        &[
            "20 0.5 / 21   1.25",
            "20 0,5 / 21 1,25",
            "20,0.5 / 21,1.25",
            "0.5 20 / 1.25 21",
            "20 -> 0.5 / 21 -> 1.25",
            "20: 0.5 / 21: 1.25",
            "20 1048575 0.5 / 21 2097151 1.25",
            "n = 20: took 500 ms / n = 21: took 1.25 s",
            "n=20, time=0,5 s / n=21, time=1,25 s",
            "n=20\ttime=0.5 / n=21\ttime=1.25",
            "n=20,0.5 / n=21,1.25",
            "Disks: 20 Moves: 1048575 Time: 0.5 / Disks: 21 Moves: 2097151 Time: 1.25",
            "n 20 moves 1048575 time 0.5 / n 21 moves 2097151 time 1.25",
            "20 disks took 1,048,575 moves in 0.5 seconds / 21 disks took 1.25 seconds",
            "Time (ms) for 20 disks: 500 / Time (ms) for 21 disks: 1250",
            "Execution time for n = 20: 0.5 / Execution time for n = 21: 1.25",
            "hanoi(20) took 0.5s / hanoi(21) took 1.25s",
            "hanoi20: 500ms / hanoi21: 1250ms",
            "T(20) = 500 ms / T(21) = 1250 ms",
            "n=20 time: 0.5s / n=21 time: 1.25s",
            "Time to move 20 disks: 0.5 / Time to move 21 disks: 1.25",
            "n=20일 때 0.5초 / n=21일 때 1.25초",
            "n=20 time 0.5 s (477 ns/move) / n=21 time 1.25 s (596 ns/move)",
            "20 0.5s / 21 1.25s 2.5",
            "n time ratio / 20 0.5 / 21 1.25 2.5",
            "Moves (2^n - 1)  n  Time (ms, mean of 5) / 1048575 20 500,0 / 2097151 21 1250,0",
            "# n time_ms / 20 500 / 21 1250",
            "Run 1: n=20, 500ms / Run 2: n=21, 1250ms",
            "[10:00:01] n=20 took 0.5 s / [10:00:03] n=21 took 1.25 s",
            "2024-05-01 n=20 0.5 / 2024-05-01 n=21 1.25",
            "Number of disks Time (ms) / 20 500 / 21 1250",
            "n Moves (2^n - 1) Time (ms) / 20 1048575 500 / 21 2097151 1250",
            "n  Run 1 (ms)  Run 2 (ms)  Mean (ms) / 20 490 510 500 / 21 1200 1300 1250",
            "Number of disks\tTime / 20\t\t0.5 / 21\t\t1.25",
            "Lab 3, week 5 / n,time / 20,0.5 / n,time / 21,1.25",
        ],
    );
}

#[test]
fn no_number_stands_in_for_a_missing_time() {
    use Cause::*;
    let one = "20=0.31";
    check(&[
        (
            "n\tmoves\ttime / 20\t1048575\t0.31 / 23\t8388607\t / 30\t1073741823\ttimeout",
            one,
            &[(3, NoTime), (4, NotATime)],
        ),
        (
            "n moves time / 20 1048575 0.31 / 23 8388607 / 30 1073741823 timed out",
            one,
            &[(3, Misaligned), (4, NotATime)],
        ),
        ("n,time,memory / 20,0.31,5 / 21,,6 / 22,N/A,7", one, &[(3, NoTime), (4, NotATime)]),
        ("20\t1048575\t0.31 / 23\t8388607 / 24\t16777215", one, &[(2, NoTime), (3, NoTime)]),
        ("n\ttime / 20\t0.31 / 30\t>60 / 31\t60+", one, &[(3, NotATime), (4, NotATime)]),
        ("n\ttime / 20\t0.31 / 30\terror 137 / 31\t5 MB", one, &[(3, NotATime), (4, NotATime)]),
        ("n\ttime / 20\t0.31 / 30\t3-4 / 31\t60초 초과", one, &[(3, NotATime), (4, NotATime)]),
        ("n,time,status / 20,0.31,ok / 30,60,timeout", one, &[(3, Unfinished)]),
        ("n=20 took 0.31 s / n=30 timed out after 60 s", one, &[(2, Unfinished)]),
        ("20 0.31 / 30 60 (timeout)", one, &[(2, Unfinished)]),
        ("n=20 moves=1048575 time=0.31 / n=23 moves=8388607", one, &[(2, NoTime)]),
        ("n=20 took 0.31 s / 1 3 / Move disk 1 from 1 to 3", one, &[(2, Misaligned), (3, NoTime)]),
        ("n,time / 20,0.31 / 21,1,250", one, &[(3, Misaligned)]),
        ("n,time / 20,0.31 / Average,0.31 / 21,-1", one, &[(3, Size), (4, NotATime)]),
        ("n=20 0.31 / n=23 8388607", one, &[(2, NotATime)]),
        ("20,1048575,0.31 / 23,8388607", one, &[(2, NoTime)]),
        ("n time ratio / 20 0.31 / 21 2.01", one, &[(3, Misaligned)]),
        ("n time memory / 23 5", "", &[(2, Misaligned)]),
        ("n\ttime / 20\t0.31 / 21\t6.3×10^-1 / 22\t1.2.3", one, &[(3, NotATime), (4, NotATime)]),
        ("n=20 took 0.31 s / n=30 took more than 60 s", one, &[(2, Unfinished)]),
        ("n=20 took 0.31 s / n=40 took 2 weeks", one, &[(2, NoTime)]),
        ("20 0.31 / Warm-up took 5 ms", one, &[(2, Misaligned)]),
        ("method,n,time / loop,20,0.31 / Total,20,0.31", one, &[(3, Total)]),
        ("n,20,21 / time,0.31,0.63", "", &[(1, Sideways), (2, Sideways)]),
        ("Runs,5 / n,time / 20,0.31", one, &[(1, AboveHeader)]),
        ("n\tmoves\ttime / 23\t8388607\t", "", &[(2, NoTime)]),
        (
            "20 0.31 / hello / 101 3 / 5 0 / 1 2 3",
            one,
            &[(2, Unreadable), (3, Size), (4, Zero), (5, Misaligned)],
        ),
    ]);
}

#[test]
fn what_cannot_be_told_is_not_plotted_until_it_is_chosen() {
    let timeit = "n=14 / 5.01 ms ± 40 µs per loop (mean ± std. dev. of 7 runs, 100 loops each)";
    all_give("", &["1 3 / 1 2 / 3 2", "n,Time (s),Average CPU / 20,0.31,97.5"]);
    check(&[(timeit, "", &[(1, Cause::Misaligned)])]);
    all_give(
        "",
        &[
            "n\tPython (s)\tC (s) / 20\t0.31\t0.01",
            "n\tRun 1\tRun 2 / 20\t0.31\t0.32",
            "n\tStart time\tEnd time / 20\t100\t100.31",
            "n\tmoves / 20\t1048575",
            "n\tComparisons / 20\t400",
            "No.\tTime / 1\t0.31",
            "1 20 0.31 / 2 21 0.63",
            "3 7 / 4 15",
            "7 0.01 / 15 0.02",
            "Moves: 31, time: 0.5 s",
            "Run 1: 0.31 s / Run 2: 0.32 s",
            "n\tTime (clock ticks) / 20\t310",
            "n\tTime (10^-3 s) / 20\t310",
            "n,time_min / 20,3",
            "n,Time (jiffies) / 20,31",
            "Time,n,Python / 10:00:01,20,0.31",
            "n,Time (s),평균 이동 시간(ns) / 20,0.31,296",
        ],
    );
    let none = Choices::default();
    let two = "n\tPython (s)\tC (ms) / 20\t0.31\t10";
    assert_eq!(with(two, Choices { time: Some(2), ..none }), "20=0.01");
    assert_eq!(with(two, Choices { time: Some(1), unit: Some(Unit::Min), ..none }), "20=18.6");
    assert_eq!(with("1 20 0.31", Choices { size: Some(1), time: Some(2), ..none }), "20=0.31");
    assert_eq!(with("20 310 ms / 21 620", none), "20=0.31");
}

#[test]
fn a_mark_before_three_digits_is_read_only_on_evidence() {
    let asked = [(3, Cause::Ambiguous)];
    let doubtful = "n\ttime (ms) / 19\t651 / 20\t1.302";
    check(&[
        (doubtful, "19=0.651", &asked),
        ("n;time (ms) / 19;651,5 / 20;1.302", "19=0.6515", &asked),
        ("n\ttime / 19\t0.651 / 20\t1,302", "19=0.651", &asked),
        ("20 1,250", "", &[(1, Cause::Ambiguous)]),
    ]);
    all_give(
        "19=0.651 20=1.302",
        &[
            "19 0.651 / 20 1.302",
            "19 0,651 / 20 1,302",
            "19 651 ms / 20 1.302 s",
            "n\ttime (ms) / 19\t651 / 20\t1,302",
            "n, time (ms) / 19, 651 / 20, 1,302",
            "n;moves;ms / 19;524.287;651 / 20;1.048.575;1.302",
            "n;ms / 19;651,0 / 20;1.302,0",
        ],
    );
    assert_eq!(read(&lines(doubtful), &[]).tables[0].doubtful.as_deref(), Some("1.302"));
    let answer = |thousands| with(doubtful, Choices { thousands, ..Choices::default() });
    assert_eq!(answer(Some(true)), "19=0.651 20=1.302");
    assert_eq!(answer(Some(false)), "19=0.651 20=0.001302");
}

#[test]
fn each_table_keeps_its_own_columns_and_unit() {
    all_give(
        "10=0.5 12=2",
        &[
            "n\ttime (ms) / 10\t500 / n\ttime (s) / 12\t2",
            "n\ttime (ms) / 10\t500 /  / seconds\tdisks / 2\t12",
            "In milliseconds / 10 500 / In seconds / 12 2",
            "n,time (ms) / 10,500 / From here in seconds / 12,2",
            "n,time (ms) / 10,500 /  / 12,2000",
            "n,time (ms) / 10,500 /  / Larger towers / 12,2000",
        ],
    );
}

#[test]
fn two_programs_are_never_averaged_into_one() {
    all_give(
        "20=0.3 & 20=0.01",
        &[
            "series,disks,moves,median_seconds,min_seconds,max_seconds / wasm,20,1048575,0.3,0.2,0.4 / bits,20,1048575,0.01,0.01,0.02",
            "who,n,time / Kim,20,0.3 / Lee,20,0.01",
            "pegs,n,time / 3,20,0.3 / 4,20,0.01",
            "Python / n,time / 20,0.3 / C / n,time / 20,0.01",
            "n,time / 20,0.3 /  / n,time / 20,0.01",
            "Python / 20 0.3 /  / C / 20 0.01",
            "python 20 0.3 / c 20 0.01",
            "recursive n=20 took 0.3 s / iterative n=20 took 0.01 s",
        ],
    );
    all_give(
        "20=0.3 20=0.4",
        &[
            "20 0.3 / 20 0.4",
            "method,n,time / Loop,20,0.3 / loop.,20,0.4",
            "run,n,time / first,20,0.3 / second,20,0.4",
        ],
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        cases: 1000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_survived_and_every_row_has_a_cell_for_each_column(
        text in "( / | / |[\t ,]|[0-9]{1,3}|[-.:;=|()<>≥×±^'’%e]|n|time|ms|disks|초|μs|h|원판){0,30}",
    ) {
        for table in read(&lines(&text), &[]).tables {
            prop_assert!(table.rows.iter().all(|row| row.cells.len() == table.columns.len()));
        }
    }

    #[test]
    fn only_the_time_column_is_plotted_in_any_order_of_columns(
        order in Just([0, 1, 2, 3]).prop_shuffle(),
        delimiter in "[\t;,|]",
        times in prop::collection::vec("[1-9][0-9]{0,2}|[1-9]\\.[0-9]||timeout|-|n/a", 1..8),
    ) {
        let row = |cells: [String; 4]| order.map(|index| cells[index].clone()).join(&delimiter);
        let mut rows = vec![row(["No.", "Disks", "Moves", "Time (s)"].map(Into::into))];
        let mut samples = Vec::new();
        for (disks, time) in (3_u8..).zip(&times) {
            let (index, moves) = (disks - 2, (1_u32 << disks) - 1);
            samples.extend(time.parse::<f64>().map(|seconds| (disks, seconds)));
            rows.push(row([index.to_string(), disks.to_string(), moves.to_string(), time.clone()]));
        }
        let Reading { series, left_out, .. } = read(&lines(&rows.join(" / ")), &[]);
        prop_assert_eq!(left_out.len(), times.len() - samples.len());
        prop_assert_eq!(series.into_iter().flat_map(|each| each.samples).collect::<Vec<_>>(), samples);
    }
}
