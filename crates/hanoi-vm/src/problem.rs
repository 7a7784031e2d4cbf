//! Why a program cannot run or go on, and what is odd in one that can. The page has the sentences,
//! in each of its languages.

use serde::Serialize;

/// Boxed, so that a result is hardly larger than its value.
pub type Result<T> = std::result::Result<T, Box<Problem>>;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Problem {
    pub cause: Cause,
    /// 0 if it has none.
    pub line: u32,
    /// Pieces of code, names and numbers. Each cause says which it has.
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "which", rename_all = "camelCase")]
pub enum Cause {
    Mistake(Mistake),
    Unsupported(Unsupported),
    Fault(Fault),
}

/// The real compiler rejects it too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Mistake {
    /// The character.
    StrayCharacter,
    UnclosedText,
    UnclosedComment,
    /// The line is that of the `{`.
    UnclosedBrace,
    /// The number, character or escape.
    BadLiteral,
    /// The directive, as `#endif` or `#error`.
    BadDirective,
    /// The sign or keyword that is missing, and the token that it should follow.
    Missing,
    /// What stands there in its place. Empty at the end of the source, as in the next two.
    ExpectedValue,
    ExpectedName,
    ExpectedType,
    /// The keyword or sign, as `break` outside a loop or `else` with no `if`.
    Misplaced,
    /// The name.
    Undeclared,
    /// The name, which lacks `std::`.
    NeedsStd,
    /// The name, and the whole `import` or `#include` line that it needs.
    NeedsImport,
    /// The name.
    Redeclared,
    /// The name of a global, which an included header has too.
    Ambiguous,
    /// A function that is announced and called, but has no body.
    Undefined,
    /// The type, and the name.
    NoMember,
    /// The member.
    Private,
    /// A member that is not static, used with no object.
    NeedsObject,
    /// The function, the number that it takes, and the number that it was given.
    ArgumentCount,
    /// The function, and the types that it was given.
    NoOverload,
    /// The type that it has, and the type that is needed.
    Mismatch,
    /// The same two types, where a cast would do.
    Lossy,
    /// The operator, and the types that it was given.
    BadOperands,
    /// The code, which is no variable, or is constant.
    NotAssignable,
    /// The code.
    NotCallable,
    /// The code.
    NeedsConstant,
    /// The function.
    MissingReturn,
    Unreachable,
    /// A Java variable that may have no value yet.
    MaybeUnset,
    /// A checked exception that is neither caught nor declared.
    Unhandled,
    /// The class, and the method that it lacks.
    Unimplemented,
    NoMain,
}

/// It may well be right, but it cannot be run here exactly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Unsupported {
    /// The piece of the language or of its library, as code writes it: `union`, `std::thread`.
    Named,
    /// A name that is unknown, and an included header that is unknown too and may have it.
    FromHeader,
    /// Specialised, variadic and other advanced ones, in C++.
    Templates,
    /// In C++.
    Inheritance,
    /// The class, which has a destructor or a copy constructor.
    Copying,
    /// The two types: memory that holds the first is read as the second.
    Reinterpreting,
    /// Printing an address or an object's hash, or taking one as a number.
    Addresses,
    /// The container, whose order is the library's own affair.
    HashOrder,
    /// C's and C++'s streams together, after `sync_with_stdio(false)`.
    MixedStreams,
    /// The limit on blocks, brackets and operators inside each other.
    Nesting,
    /// The limit on the tokens that macros make.
    Expansion,
    /// It needs more variables, types or code than the machine has room for.
    Size,
}

/// It stopped while running. "The code" is the expression, and may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fault {
    /// The code, the index, and the length.
    Index,
    /// The code.
    Null,
    /// The code.
    Freed,
    /// The code, which points to a variable of a call that has returned.
    Dangling,
    /// The code, which frees what was not allocated, or was freed already.
    BadFree,
    /// The code.
    Unset,
    /// The code, which takes from an empty container or from its end.
    Empty,
    /// The code, which writes into a string literal.
    ReadOnly,
    /// The code.
    DivideByZero,
    /// The code, and the function that ended with no `return`.
    NoResult,
    /// The code, the conversion, as `%d`, and the type that it was given, empty if none.
    Format,
    /// The code, which gives `scanf` a number where it needs a place.
    NeedsAddress,
    /// The code.
    Assertion,
    /// An exception that nothing caught: the code, its type, and its message, which may be empty.
    Thrown,
    /// It asks for more input than there is.
    EndOfInput,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
pub struct Remarked {
    pub which: Remark,
    /// 0 if it has none.
    pub line: u32,
    /// Empty, unless the remark says what it is.
    pub word: String,
}

/// It runs on, but hardly as it was meant to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Remark {
    /// Of a signed number, in C or C++.
    Overflow,
    /// `printf` printed the low half of a number that needs 64 bits.
    Halved,
    /// A Java writer still held text at the end.
    Unflushed,
    /// The assignment, as `n = 0`.
    AssignedInTest,
    /// A `;` between an `if` or a `for` and its body.
    EmptyBody,
    /// `2 ^ n`.
    NoPower,
    /// `/n` at the end of a string.
    SlashN,
    /// The code, which adds `' '` to a number in Java.
    AddedSpace,
    /// The curly quotation mark or the dash, which the real compiler rejects.
    Typeset,
}

impl Cause {
    #[cold]
    pub(crate) fn at(self, line: u32, words: &[&str]) -> Box<Problem> {
        Box::new(Problem { cause: self, line, words: words.iter().map(|&it| it.into()).collect() })
    }
}

impl Mistake {
    pub(crate) fn at(self, line: u32, words: &[&str]) -> Box<Problem> {
        Cause::Mistake(self).at(line, words)
    }
}

impl Unsupported {
    pub(crate) fn at(self, line: u32, words: &[&str]) -> Box<Problem> {
        Cause::Unsupported(self).at(line, words)
    }
}
