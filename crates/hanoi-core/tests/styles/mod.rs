//! The ways in which programs print a list.
#![allow(dead_code)]

use hanoi_core::Move;
use proptest::prelude::*;
use proptest::sample::select;

/// `F` and `T` are the pegs, `D` the disk and `K` the step, each after a `$`.
const TEMPLATES: [&str; 26] = [
    "$F $T",
    "$F\t$T",
    "$F,$T",
    "$F->$T",
    "$F ==> $T",
    "$F → $T",
    "$T <- $F",
    "$D $F $T",
    "$K) $F -> $T",
    "$K $D $F $T",
    "$F -> $T (disk $D)",
    "($F, $T)",
    "{\"disk\": $D, \"from\": \"$F\", \"to\": \"$T\"}",
    "Move disk $D from $F to $T",
    "Move a disk from $F to $T.",
    "Step $K: move disk $D from peg $F to peg $T",
    "Take disk $D to $T from $F",
    "[$K] $F --($D)--> $T",
    "$D번 원판을 $F에서 $T로 옮깁니다",
    "$K회: 원반 $D을(를) $F 기둥에서 $T 기둥으로",
    "$T 기둥으로 $F 기둥에서 이동",
    "円盤$Dを$Fから$Tへ移動",
    "第$K步:把$D号盘从$F移到$T",
    "Déplacer le disque $D de $F vers $T",
    "\x1b[32m$F\x1b[0m -> \x1b[1;31m$T\x1b[0m",
    "\u{a0}$F\u{3000}－＞\u{a0}$T ",
];
pub const NAMES: [[&str; 3]; 10] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["Ａ", "Ｂ", "Ｃ"],
    ["left", "middle", "right"],
    ["Source", "Auxiliary", "Destination"],
    ["왼쪽", "가운데", "오른쪽"],
    ["T1", "T2", "T3"],
];
const SURROUNDINGS: [(&str, &str); 8] = [
    ("", ""),
    ("$M\n", ""),
    (
        "\u{feff}=== Tower of Hanoi, lab 4 ===\nEnter the number of disks: $N\n\n",
        "\nTotal moves: $M",
    ),
    ("원판의 개수를 입력하세요: ", "총 $M번 이동했습니다.\n"),
    ("$N\n$M\n", "\nProcess finished with exit code 0\n"),
    ("How many disks shall I move from A to C? $N\n", "$M\n"),
    (
        "Solving for $N disks:\n",
        "--------\nProcess exited after 1.03 seconds with return value 0\nPress any key to continue . . .",
    ),
    (
        "C:\\Users\\me\\lab3> hanoi.exe\n",
        "C:\\lab3\\hanoi.exe(프로세스 1234)이(가) 종료되었습니다(코드: 0개).\n",
    ),
];

#[derive(Clone, Debug)]
pub struct Style {
    pub template: &'static str,
    pub names: [&'static str; 3],
    pub around: (&'static str, &'static str),
    pub ending: &'static str,
}

impl Style {
    /// `step` counts from 1.
    pub fn line(&self, step: usize, made: Move) -> String {
        let [from, to] = [made.from, made.to].map(|peg| self.names[usize::from(peg)]);
        let text = self.template.replace("$K", &step.to_string());
        let text = text.replace("$D", &made.disk.to_string());
        text.replace("$F", from).replace("$T", to) + self.ending
    }

    pub fn surround(&self, lines: &str, disks: u8, moves: usize) -> String {
        let text = [self.around.0, lines, self.around.1].concat();
        text.replace("$N", &disks.to_string()).replace("$M", &moves.to_string())
    }

    pub fn print(&self, disks: u8, moves: &[Move]) -> String {
        let lines: String = (1..).zip(moves).map(|(step, &made)| self.line(step, made)).collect();
        self.surround(&lines, disks, moves.len())
    }
}

pub fn styles() -> impl Strategy<Value = Style> {
    let endings = select(&["\n", "\r\n", "\n\n", "\r"][..]);
    (select(&TEMPLATES[..]), select(&NAMES[..]), select(&SURROUNDINGS[..]), endings)
        .prop_map(|(template, names, around, ending)| Style { template, names, around, ending })
}
