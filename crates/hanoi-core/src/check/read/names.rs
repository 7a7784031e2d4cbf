//! Pegs that are words. Neighbouring lines read "before X between Y after", and few words fill
//! both X and Y.

use super::chars::excerpt;
use super::fields::{Lexicon, is_wordy};
use super::words::PEG_NAMES;

const SEARCHED_LINES: usize = 60;
/// Every other move is the smallest disk's, which a base case may print in its own words.
const STRIDES: [usize; 2] = [1, 2];
const WINDOWS: [usize; 3] = [3, 7, 31];
const LONGEST_NAME: usize = 24;
const MOST_GUESSES: usize = 8;

type Text<'a> = &'a [char];

pub fn guess_names(lines: &[&str], pegs: u8) -> Vec<Lexicon> {
    let templates: Vec<_> = lines.iter().take(SEARCHED_LINES).map(|line| template(line)).collect();
    let mut guesses = vec![];
    for glued in [false, true] {
        for (first, stride) in (0..templates.len()).flat_map(|at| STRIDES.map(|by| (at, by))) {
            for size in WINDOWS {
                let window = templates[first..].iter().step_by(stride).take(size);
                let window: Vec<Text> = window.map(Vec::as_slice).collect();
                let names = (window.len() == size).then(|| names_in(&window, pegs, glued));
                let guess = names.flatten().map(|names| lexicon(names, glued));
                guesses.extend(guess.filter(|guess| !guesses.contains(guess)));
                if guesses.len() == MOST_GUESSES {
                    return guesses;
                }
            }
        }
    }
    guesses
}

/// For a list too short, or too uniform, to show what varies.
pub fn usual_names() -> Lexicon {
    let words = PEG_NAMES.iter().flat_map(|names| names.split('|'));
    // These turn up in any sentence.
    let words =
        words.filter(|word| !"from|to|가|나|다|첫|두|세".split('|').any(|common| common == *word));
    let capital = |word: &str| word.get(..1).map(|first| first.to_ascii_uppercase() + &word[1..]);
    lexicon(
        words.flat_map(|word| [Some(word.to_owned()), capital(word)]).flatten().collect(),
        false,
    )
}

fn lexicon(unsorted: Vec<String>, glued: bool) -> Lexicon {
    let mut names: Vec<String> = vec![];
    for name in unsorted {
        let place = names.partition_point(|other| (other.len(), other) > (name.len(), &name));
        names.insert(place, name);
    }
    Lexicon { names, glued, joined: false }
}

/// A line with each number as `#`.
fn template(line: &str) -> Vec<char> {
    let line = excerpt(line, 120).replace("으로", "로");
    let mut chars: Vec<_> =
        line.chars().map(|c| if c.is_ascii_digit() { '#' } else { c }).collect();
    chars.dedup_by(|a, b| *a == '#' && *b == '#');
    // What stands before the last number of a line's start may be an ordinal, which varies too.
    let ordinal = chars.windows(3).position(|three| {
        three[0] == '#' && matches!(three[1..], ['s', 't'] | ['n' | 'r', 'd'] | ['t', 'h'])
    });
    chars.split_off(ordinal.map_or(0, |at| at + 3))
}

fn names_in(lines: &[Text], pegs: u8, glued: bool) -> Option<Vec<String>> {
    let cuts = |text: Text, at: usize| {
        let latin = |index| text.get(index).is_some_and(char::is_ascii_alphabetic);
        glued || at == 0 || !(latin(at - 1) && latin(at))
    };
    let shortest = lines.iter().map(|line| line.len()).min()?;
    let shared = |same: &dyn Fn(Text, usize) -> bool, most: usize| {
        (0..most).take_while(|&at| lines.iter().all(|line| same(line, at))).count()
    };
    let first = lines[0];
    let before = shared(&|line, at| line[at] == first[at], shortest);
    let before = (0..=before).rfind(|&at| lines.iter().all(|line| cuts(line, at)))?;
    let last = |line: Text, back: usize| line[line.len() - 1 - back];
    let after = shared(&|line, back| last(line, back) == last(first, back), shortest - before);
    let after = (0..=after).rfind(|&back| lines.iter().all(|l| cuts(l, l.len() - back)))?;
    let middles: Vec<Text> = lines.iter().map(|line| &line[before..line.len() - after]).collect();

    let length = middles[0].len();
    let spans = (1..length).rev().flat_map(|size| (1..length - size).map(move |at| (at, size)));
    let mut spans = spans.filter(|&(at, size)| at.max(length - at - size) <= LONGEST_NAME);
    spans.find_map(|(at, size)| {
        let between = &middles[0][at..at + size];
        let mut names: Vec<Text> = vec![];
        for middle in &middles {
            let mut places = 1..middle.len().checked_sub(size)?;
            let fits = |&at: &usize| cuts(middle, at) && cuts(middle, at + size);
            let at = places.find(|at| middle[*at..].starts_with(between) && fits(at))?;
            for name in [&middle[..at], &middle[at + size..]] {
                let is_word = is_wordy(name[0]) && !name.contains(&'#');
                (is_word && name.len() <= LONGEST_NAME).then_some(())?;
                names.extend(Some(name).filter(|name| !names.contains(name)));
            }
            (names.len() <= pegs.into()).then_some(())?;
        }
        // Lone letters are fields already.
        let letters = names.iter().all(|name| name.len() == 1 && name[0].is_ascii());
        let names = names.into_iter().map(|name| name.iter().collect::<String>().trim().to_owned());
        (names.len() >= 3 && (glued || !letters)).then(|| names.collect())
    })
}
