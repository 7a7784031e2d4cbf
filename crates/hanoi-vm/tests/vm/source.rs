//! A program with its input, and where the tests keep those.

use hanoi_vm::Language;
use std::fs;
use std::path::{Path, PathBuf};

pub const LANGUAGES: [Language; 3] = [Language::C, Language::Cpp, Language::Java];

#[derive(Clone)]
pub struct Source {
    /// For a failure's message.
    pub name: String,
    pub language: Language,
    pub text: String,
    pub input: String,
}

impl Source {
    pub fn new(language: Language, text: impl Into<String>) -> Self {
        Self { name: format!("{language:?}"), language, text: text.into(), input: String::new() }
    }

    /// A path under `tests/`. Its input is beside it, as `NAME.in`.
    pub fn read(path: impl AsRef<Path>) -> Self {
        let path = tests().join(path);
        Self {
            name: path.file_name().unwrap().to_string_lossy().into(),
            language: language_of(&path).unwrap(),
            text: fs::read_to_string(&path).unwrap(),
            input: fs::read_to_string(path.with_extension("in")).unwrap_or_default(),
        }
    }

    pub fn all_in(folder: &str, language: Language) -> Vec<Self> {
        let entries = fs::read_dir(tests().join(folder)).unwrap();
        let mut paths: Vec<_> = entries.map(|it| it.unwrap().path()).collect();
        paths.sort();
        paths.iter().filter(|it| language_of(it) == Some(language)).map(Self::read).collect()
    }
}

pub fn extension(language: Language) -> &'static str {
    match language {
        Language::C => "c",
        Language::Cpp => "cpp",
        Language::Java => "java",
    }
}

fn language_of(path: &Path) -> Option<Language> {
    LANGUAGES.into_iter().find(|&it| path.extension() == Some(extension(it).as_ref()))
}

pub fn tests() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}

/// Fails with every complaint at once.
#[track_caller]
pub fn assert_none(complaints: impl IntoIterator<Item = String>) {
    let all: Vec<_> = complaints.into_iter().collect();
    assert!(all.is_empty(), "{} failed:\n{}", all.len(), all.join("\n"));
}

/// Makes a module of three tests from a function that takes a language.
macro_rules! in_each_language {
    ($test:ident) => {
        mod $test {
            #[test]
            fn c() {
                super::$test(hanoi_vm::Language::C);
            }

            #[test]
            fn cpp() {
                super::$test(hanoi_vm::Language::Cpp);
            }

            #[test]
            fn java() {
                super::$test(hanoi_vm::Language::Java);
            }
        }
    };
}
pub(crate) use in_each_language;

/// A program from functions and statements that read the same in all three languages, where
/// `print(n)` prints an int and a space. The functions start on line 2.
pub fn in_common(language: Language, functions: &str, main: &str) -> Source {
    let (head, start, end, printf) = match language {
        Language::Java => {
            ("class Main {", "public static void main(String[] args)", "}", "System.out.printf")
        }
        _ => ("#include <stdio.h>", "int main()", "", "printf"),
    };
    let text = format!("{head}\n{functions}\n{start} {{ {main} }}\n{end}");
    Source::new(language, text.replace("print(", &format!("{printf}(\"%d \", ")))
}
