//! Changes words and lines as well as bytes, since few changes of bytes get past a parser.

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Word,
    Number,
    Operator,
    Other,
}

const NUMBERS: &str =
    "0 1 -1 2 64 255 65536 2147483647 -2147483647-1 9223372036854775807L 1e300 0.5";
const OPERATORS: &str = "+ - * / % << >> & | ^ < == && = += , . ++";

fn class_of(byte: u8) -> Class {
    match byte {
        b'0'..=b'9' => Class::Number,
        b'A'..=b'Z' | b'a'..=b'z' | b'_' | 128.. => Class::Word,
        _ if b"+-*/%<>&|^=!".contains(&byte) => Class::Operator,
        _ => Class::Other,
    }
}

pub fn mutate(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    if size < 2 || seed.is_multiple_of(3) {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }
    let mut state = u64::from(seed);
    let mut below = |end: usize| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % end
    };
    let by_lines = below(4) == 0;
    let belongs = |&a: &u8, &b: &u8| match by_lines {
        true => a != b'\n',
        false => class_of(a) == class_of(b) && class_of(a) != Class::Other,
    };
    let mut pieces: Vec<&[u8]> = data[..size - 1].chunk_by(belongs).collect();
    let class_at = |at: usize| class_of(pieces[at][0]);
    let targets: Vec<_> =
        (0..pieces.len()).filter(|&at| by_lines || class_at(at) != Class::Other).collect();
    if targets.is_empty() {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }
    let (at, other) = (targets[below(targets.len())], targets[below(targets.len())]);
    let one_of = |all: &'static str, at: usize| all.split(' ').cycle().nth(at).unwrap().as_bytes();
    match (by_lines, class_at(at)) {
        (true, _) if below(2) == 0 => pieces[at] = &[],
        (true, _) => pieces.insert(at, pieces[other]),
        (_, Class::Number) if below(4) > 0 => pieces[at] = one_of(NUMBERS, below(100)),
        (_, Class::Operator) => pieces[at] = one_of(OPERATORS, below(100)),
        _ => pieces[at] = pieces[other],
    }
    pieces.push(&data[size - 1..size]);
    let changed = pieces.concat();
    let size = changed.len().min(most);
    data[..size].copy_from_slice(&changed[..size]);
    size
}
