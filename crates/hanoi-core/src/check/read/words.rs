//! The few words that carry meaning. They break ties and name things; structure does the rest.
//!
//! Each list is one string, with `|` between its words. Most are stems, found by [`holds`]. Short
//! words that would turn up inside others are found by [`has_word`].

pub const DISK: &str = "disk|disc|disco|disque|scheibe|диск|plate|ring|piece|\
    원판|원반|디스크|円盤|円板|盘|盤";
/// After a number, these count disks rather than name one.
pub const DISKS: &str =
    "disks|discs|diskes|discos|disques|scheiben|plates|rings|개|층|단|个|個|枚|层|段";
pub const MOVE: &str = "mov|step|zug|züge|schritt|paso|passo|moss|coup|placem|ход|шаг|перемещ|\
    langkah|pindah|bước|hamle|ruch|이동|옮|움직|移|步|手数|手順";

pub const FROM: &str = "from|von|de|del|desde|da|do|dal|dari|van|từ|с|из|со|от|从|從|由";
/// What stands between the peg that a disk leaves and the peg that it reaches.
pub const ONWARD: &str = "to|onto|into|towards|nach|zu|zum|auf|a|à|al|hacia|para|vers|naar|till|\
    na|ke|sang|đến|на|в|>|→|⇒|⟶|➜|➔|➡|⇨|▶|에서|부터|から|到|至";
pub const BACKWARD: &str = "from|von|desde|<|←|⇐|⟵|⬅|从";
/// These name two pegs, and leave open which way the disk goes.
pub const EITHER_WAY: &str = "between|swap|zwischen|<->|<-->|<=>|↔|⇄|사이|之间";
/// What stands before the spare peg of a call.
pub const SPARE: &str = "via|using|through|with|aux|spare|helper|über|usando|借助";

/// What a program says about its calls.
pub const CALL: &str = "call|enter|leav|exit|return|debug|trace|recurs|solv|호출|재귀|调用|呼び出";
/// What says where the whole tower is to go.
pub const TASK: &str = "goal|task|problem|plan|hanoi|all |whole|entire|tower of|stack of|\
    example|목표|문제|하노이|모든|모두|汉诺";
pub const PROMPT: &str =
    "enter|input|how many|number of|please|give|입력|개수|갯수|몇|入力|枚数|何枚|输入|个数";

/// Names for the first, the middle and the last peg.
pub const PEG_NAMES: [&str; 3] = [
    "source|src|start|origin|begin|initial|left|first|from|one|시작|출발|왼쪽|첫|가|左|甲|起|源",
    "auxiliary|aux|spare|via|temp|tmp|middle|mid|center|centre|helper|help|inter|buffer|second|\
     two|other|보조|중간|가운데|임시|경유|두|나|中|乙|辅",
    "destination|dest|dst|target|goal|end|final|right|third|three|to|\
     목표|목적|도착|오른쪽|세|다|右|丙|目|终",
];

pub fn holds(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.contains(word))
}

/// As [`holds`], but a word of an alphabet must stand alone.
pub fn has_word(text: &str, words: &str) -> bool {
    words.split('|').any(|word| {
        if word.starts_with(is_spelling) {
            text.split(|c| !is_spelling(c)).any(|each| each == word)
        } else {
            text.contains(word)
        }
    })
}

/// A letter of the Latin, Greek or Cyrillic alphabet, whose words have spaces between them.
pub fn is_spelling(c: char) -> bool {
    c.is_ascii_alphabetic() || matches!(c, '\u{c0}'..='\u{52f}' | '\u{1e00}'..='\u{1eff}')
}

pub fn starts(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.trim_start().starts_with(word))
}

/// Punctuation after the word does not count.
pub fn ends(text: &str, words: &str) -> bool {
    let text = text.trim_end_matches(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    words.split('|').any(|word| text.ends_with(word))
}
