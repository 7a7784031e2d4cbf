//! The words of a name or a remark, and lists to look them up in.

pub struct Word<'a> {
    /// In lower case.
    pub text: String,
    /// The spaces, signs and digits since the word before.
    pub gap: &'a str,
    /// In bytes.
    pub end: usize,
}

impl Word<'_> {
    /// `list` is parted by spaces. An English entry stands for its plural too. A Korean one is found
    /// inside a word, because Korean writes compounds and particles without a space.
    pub fn is_in(&self, list: &str) -> bool {
        match self.text.is_ascii() {
            true => {
                lists(list, &self.text)
                    || self.text.strip_suffix('s').is_some_and(|stem| lists(list, stem))
            }
            false => list.split(' ').any(|entry| !entry.is_ascii() && self.text.contains(entry)),
        }
    }
}

/// In bytes, which is several times as fast in a build that is optimised for size.
pub fn lists(list: &str, word: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|entry| entry == word.as_bytes())
}

/// A word also ends where its script changes, and at the hump of `elapsedMs`.
pub fn words(text: &str) -> Vec<Word<'_>> {
    let mut found: Vec<Word> = Vec::new();
    let mut previous = ' ';
    for (at, written) in text.char_indices().filter(|(_, c)| c.is_alphabetic()) {
        let letter = if matches!(written, 'μ' | 'µ') { 'u' } else { written };
        let (lower, end) = (letter.to_ascii_lowercase(), at + written.len_utf8());
        let gap = &text[found.last().map_or(0, |word| word.end)..at];
        let is_hump = previous.is_ascii_lowercase() && letter.is_ascii_uppercase();
        // The s of "Kim's" is not seconds.
        let goes_on = matches!(gap, "" | "'" | "’") && previous.is_ascii() == letter.is_ascii();
        match found.last_mut() {
            Some(word) if goes_on && !(is_hump && word.text.len() > 1) => {
                word.text.push(lower);
                word.end = end;
            }
            _ => found.push(Word { text: lower.into(), gap, end }),
        }
        previous = letter;
    }
    found
}

pub fn mentions(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| word.is_in(list))
}

/// Holds no letter and no digit.
pub fn is_blank(text: &str) -> bool {
    !text.chars().any(|c| c.is_alphabetic() || c.is_ascii_digit())
}

/// Without the spaces and punctuation that only part it from its neighbours.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c| c <= ' ' || matches!(c, ',' | ';' | ':' | '=' | '|' | '"' | '*'))
}
