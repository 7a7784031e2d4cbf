//! The C and C++ libraries. They are written in those languages, and `= name;` names a native here.

pub mod containers;
mod format;
pub mod maths;
pub mod memory;
mod scan;
mod stdio;
mod streams;
mod strings;

use crate::machine::Native;
use crate::{Mistake, Problem, Unsupported};

const SOURCES: [&str; 7] = [
    include_str!("headers/c.h"),
    include_str!("headers/basics.hpp"),
    include_str!("headers/algorithms.hpp"),
    include_str!("headers/sequences.hpp"),
    include_str!("headers/nodes.hpp"),
    include_str!("headers/tuples.hpp"),
    include_str!("headers/streams.hpp"),
];

/// What the real libraries have, to tell a name that is lacking here from one that is misspelt.
const C_NAMES: &str = include_str!("names/c.txt");
const CPP_NAMES: &str = include_str!("names/cpp.txt");
const MEMBER_NAMES: &str = include_str!("names/members.txt");

/// Those whose names are known here. The last two are Visual Studio's, and add nothing.
const HEADERS: &str = "assert.h ctype.h errno.h float.h inttypes.h limits.h locale.h malloc.h \
    math.h memory.h setjmp.h signal.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h \
    string.h time.h bits/stdc++.h conio.h stdafx.h pch.h";

/// Names that students give their globals, and that these headers have too.
const TAKEN: [(&str, &str); 3] = [
    ("bits/stdc++.h iostream", "left right next prev data size begin end move min max swap time"),
    ("bits/stdc++.h algorithm", "count find sort reverse search merge"),
    ("bits/stdc++.h stack", "stack"),
];

fn lists(words: &str, word: &str) -> bool {
    words.split_ascii_whitespace().any(|it| it == word)
}

pub fn sources(is_cpp: bool) -> &'static [&'static str] {
    if is_cpp { &SOURCES } else { &SOURCES[..1] }
}

/// Only C++'s own have no extension.
pub fn is_header(name: &str) -> bool {
    lists(HEADERS, name) || !name.contains('.')
}

pub fn names_taken_by(header: &str) -> impl Iterator<Item = &'static str> {
    TAKEN.iter().filter(move |it| lists(it.0, header)).flat_map(|it| it.1.split(' '))
}

pub fn is_real(name: &str, is_cpp: bool) -> bool {
    name.starts_with('_') || lists(C_NAMES, name) || is_cpp && lists(CPP_NAMES, name)
}

/// A paragraph holds some classes, a colon and their members. The last is for all other classes.
pub fn is_real_member(class: &str, name: &str) -> bool {
    let mut paragraphs = MEMBER_NAMES.split("\n\n").filter_map(|it| it.split_once(':'));
    let found = paragraphs.find(|it| lists(it.0, class) || it.0 == "others");
    found.is_some_and(|it| lists(it.1, name))
}

/// About a name that nothing declares.
pub fn unknown(name: &str, is_std: bool, is_cpp: bool, line: u32) -> Box<Problem> {
    let written = [if is_std { "std::" } else { "" }, name].concat();
    match is_real(name, is_cpp) {
        true => Unsupported::Named.at(line, &[&written]),
        false => Mistake::Undeclared.at(line, &[&written]),
    }
}

pub fn native(name: &str) -> Option<Native> {
    [
        containers::native,
        maths::native,
        memory::native,
        stdio::native,
        streams::native,
        strings::native,
    ]
    .into_iter()
    .find_map(|table| table(name))
}
