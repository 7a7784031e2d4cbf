//! What a column's name, or the words beside a number, say that it is.

use super::unit::{self, Stated, Unit};
use super::words::{lists, words};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    Disks,
    /// "n" or "size", which give way to a column that says disks.
    Size,
    Median,
    Mean,
    Time,
    /// The fastest or the slowest of several runs.
    Extreme,
    /// Tells one program from another.
    Series,
    /// Counts moves or calls, or numbers the rows.
    Count,
    /// Neither n nor how long a run took.
    Other,
    #[default]
    Unknown,
}

const DISKS: &str = "disk disc ndisk ring 원판 원반 디스크";
const SIZE: &str = "size input height level 입력 크기 개수 갯수 층수 높이";
const TIME: &str = "time timing t elapsed duration runtime took taken real wall 시간 소요 경과";
const EXTREME: &str = "max maximum minimum slowest fastest worst best 최대 최댓값 최소 최솟값";
const SERIES: &str = "series method language lang algorithm program implementation version \
    machine peg thread 방법 방식 언어 알고리즘 기둥";
const INDEX: &str = "no index id row run trial test case attempt repeat iteration \
    번호 순번 연번 회차 반복";
const COUNT: &str = "move moved movement step call operation loops 이동 횟수 호출";
/// Of a time to the one before it.
pub const RATIO: &str = "ratio growth factor speedup 비율 배율 증가";
const OTHER: &str = "start started begin end ended finish stop before timestamp date called \
    cumulative limit memory mem byte kb mb gb rate log ln predicted expected \
    estimate estimated theoretical std sd stdev stddev deviation variance error \
    시작 종료 시각 날짜 누적 제한 메모리 예상 예측 추정 이론 편차 분산 오차 이동당";

impl Role {
    pub fn is_size(self) -> bool {
        matches!(self, Self::Disks | Self::Size)
    }

    pub fn is_time(self) -> bool {
        matches!(self, Self::Median | Self::Mean | Self::Time | Self::Extreme)
    }

    /// The order of the tests matters: "Start time" is no time, and "Disks moved" no size.
    pub fn of(name: &str) -> Self {
        let mut words = words(name);
        if words.is_empty() {
            return if name == "#" { Self::Count } else { Self::Unknown };
        }
        // What follows "to" only says what for: "Time to finish", "Disks to move".
        if let Some(at @ 1..) = words.iter().position(|word| word.text == "to") {
            words.truncate(at);
        }
        let has = |list| words.iter().any(|word| word.is_in(list));
        let stated = unit::in_name(name);
        let is_plural = has(DISKS) && name.ends_with("(s)");
        let is_timed = has(TIME) || matches!(stated, Stated::Unit(_)) && !is_plural;
        // "Time per move" is a rate. "Time/ms" and "Time per run" are not.
        let is_rate = words.windows(2).any(|pair| {
            let divides = pair[1].gap.contains('/') && pair[0].text != "w" || pair[0].text == "per";
            divides && Unit::named(&pair[1].text).is_none() && !pair[1].is_in(INDEX)
        });
        // Not the n of "2^n" or "n/a".
        let is_n = words.iter().any(|word| lists("n 개 층", &word.text))
            && !name.contains(['^', '/', '2']);
        let tests = [
            (has(OTHER) || has(RATIO) || name.contains('%') || is_timed && is_rate, Self::Other),
            (has(COUNT) && !has(TIME), Self::Count),
            (has(DISKS) && !is_timed, Self::Disks),
            (has("median 중앙값 중간값"), Self::Median),
            (has("mean average avg 평균"), Self::Mean),
            (has(EXTREME) || has("min") && stated != Stated::Unit(Unit::Min), Self::Extreme),
            (is_timed || has(unit::FOREIGN), Self::Time),
            (has(SERIES), Self::Series),
            (has(SIZE) || is_n, Self::Size),
            // "Run 1" heads the times of a run.
            (has(INDEX) && !name.ends_with(|c: char| c.is_ascii_digit()), Self::Count),
        ];
        tests.iter().find(|(holds, _)| *holds).map_or(Self::Unknown, |(_, role)| *role)
    }
}
