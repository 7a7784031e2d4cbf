//! The part of Java's class library that programs here can use, and the names of the rest.
//!
//! A class starts and ends at the margin, so that it is found without parsing its file. Its members
//! are public unless they are `private`, which hides them from programs and not from other classes.
//! A program may extend only what is `@Open`. Other annotations say how a trace shows an object.
//!
//! Three types are special. A `Printable` parameter of a `native` method takes any value, as
//! `println` does. An `Items` field holds a list that natives work on. The type variable `P` stands
//! for any primitive type.

const FILES: [(&str, &str); 12] = [
    ("java.lang", include_str!("Objects.java")),
    ("java.lang", include_str!("Numbers.java")),
    ("java.lang", include_str!("Strings.java")),
    ("java.io", include_str!("Streams.java")),
    ("java.math", include_str!("BigInteger.java")),
    ("java.util", include_str!("Lists.java")),
    ("java.util", include_str!("Maps.java")),
    ("java.util", include_str!("Algorithms.java")),
    ("java.util", include_str!("Tools.java")),
    ("java.util.concurrent.atomic", include_str!("Atomics.java")),
    ("java.util.function", include_str!("Functions.java")),
    ("java.util.stream", include_str!("Pipelines.java")),
];

/// Each line has a package and its classes, or a class and the members that are lacking or have
/// overloads that are.
const LACKING: &str = include_str!("lacking.txt");

pub struct Source {
    pub package: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

pub fn sources() -> Vec<Source> {
    let mut sources = vec![];
    for (package, file) in FILES {
        let (mut start, mut end, mut name) = (0, 0, None);
        for line in file.split_inclusive('\n') {
            end += line.len();
            if line.starts_with([' ', '/', '\n', '\r']) {
                continue;
            }
            let mut words =
                line.split([' ', '<']).skip_while(|it| !matches!(*it, "class" | "interface"));
            name = name.or(words.nth(1));
            if let Some(name) = name.take_if(|_| line.trim_end().ends_with('}')) {
                sources.push(Source { package, name, text: &file[start..end] });
                start = end;
            }
        }
    }
    sources
}

fn lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    LACKING.lines().filter_map(|it| it.split_once(' '))
}

/// Whether the real package or class has more under that name than there is here.
pub fn lacks(owner: &str, name: &str) -> bool {
    lines().any(|it| it.0 == owner && it.1.split(' ').any(|it| it == name))
}

/// Whether all its classes are known, at least by name.
pub fn is_listed(package: &str) -> bool {
    lines().any(|it| it.0 == package)
}
