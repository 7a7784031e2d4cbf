//! The few words that carry meaning. They break ties and name things; structure does the rest.
//!
//! Each list is one string, with `|` between its words.

pub const DISK: &str = "disk|disc|plate|ring|piece|원판|원반|디스크|円盤|円板|盘|盤";
/// After a number, these count disks rather than name one.
pub const DISKS: &str = "disks|discs|diskes|plates|rings|개|층|단|个|個|枚|层|段";
pub const FROM: &str = "from|从|從|由";
/// What stands between the peg that a disk leaves and the peg that it reaches.
pub const ONWARD: &str = "to|>|→|⇒|⟶|➜|➔|➡|⇨|▶|에서|부터|から|到|至";
pub const BACKWARD: &str = "from|<|←|⇐|⟵|⬅|从";
pub const PROMPT: &str =
    "enter|input|how many|number of|please|give|입력|개수|갯수|몇|入力|枚数|何枚|输入|个数";
/// After a number, these count moves.
pub const MOVES: &str = "moves|steps|times|번|회|回|次|步|手";
/// These begin alike, but say which peg, disk or step is meant.
pub const NUMBERED: &str = "번째|번원|번기둥|번탑|번막대|번장대|번봉|회차|手目|回目";
pub const MOVE_COUNT: &str = "moves|steps|movements|move count|횟수|회수|回数|次数|步数|手数";
pub const TOTAL: &str = "total|count|answer|result|minimum|총|합계|결과|合計|共|总";
/// What an IDE, a shell or a stopwatch adds.
pub const CLOSING: &str =
    "exit|return value|process|time:|time =|second|elapsed|took|build|\\|프로세스|시간|초|秒|时间";

/// Names for the first, the middle and the last peg.
pub const PEG_NAMES: [&str; 3] = [
    "source|src|start|origin|begin|initial|left|first|from|one|시작|출발|왼쪽|첫|가|左|甲|起|源",
    "auxiliary|aux|spare|via|temp|tmp|middle|mid|cent|help|inter|buffer|second|two|other|\
     보조|중간|가운데|임시|경유|두|나|中|乙|辅",
    "destination|dest|dst|target|goal|end|final|right|third|three|to|\
     목표|목적|도착|오른쪽|세|다|右|丙|目|终",
];

pub fn holds(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.contains(word))
}

pub fn starts(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.trim_start().starts_with(word))
}

/// Punctuation after the word does not count.
pub fn ends(text: &str, words: &str) -> bool {
    let text = text.trim_end_matches(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    words.split('|').any(|word| text.ends_with(word))
}
