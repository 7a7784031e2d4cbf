//! The start of a declaration, and names with `::` and `<…>`.

use super::{Kind, MOST_TYPES_PARSED, Parser};
use crate::c::library;
use crate::c::tree::{Path, Root, TypeName, Written};
use crate::ir::Num;
use crate::syntax::{Grammar, TokenKind};
use crate::{Mistake, Result, Unsupported};
use std::rc::Rc;

const NUMBER_WORDS: [&str; 11] = [
    "void", "bool", "_Bool", "char", "short", "int", "long", "signed", "unsigned", "float",
    "double",
];
const IGNORED: [&str; 4] = ["volatile", "register", "inline", "mutable"];
const OTHER_STARTS: [&str; 15] = [
    "const",
    "constexpr",
    "static",
    "extern",
    "typedef",
    "friend",
    "explicit",
    "virtual",
    "struct",
    "class",
    "union",
    "enum",
    "typename",
    "decltype",
    "auto",
];
const REFUSED: [&str; 12] = [
    "__int128",
    "__int128_t",
    "__uint128_t",
    "wchar_t",
    "char16_t",
    "char32_t",
    "_Complex",
    "__attribute__",
    "thread_local",
    "alignas",
    "asm",
    "_Generic",
];
/// The library has all their names in one.
const NAMESPACES: [&str; 3] = ["std", "chrono", "this_thread"];

#[derive(Default)]
pub struct Specifiers {
    pub ty: Option<Written>,
    pub is_const: bool,
    pub is_static: bool,
    pub is_extern: bool,
    pub is_typedef: bool,
    pub is_friend: bool,
    pub is_explicit: bool,
}

impl Parser {
    fn is_type_word(&self) -> bool {
        let word = &*self.tokens.peek().text;
        let is_listed =
            [&NUMBER_WORDS[..], &IGNORED, &OTHER_STARTS].iter().any(|it| it.contains(&word));
        is_listed && !self.is_name(0)
            || REFUSED.contains(&word)
            || matches!(word, "__auto_type" | "__int64")
    }

    /// Whether a type is ahead that does not start a value, as `vector<int>(3)` does.
    pub(super) fn starts_type(&mut self) -> Result<bool> {
        let is_called = |this: &Self| {
            let opens = this.tokens.is("(") && !this.points_in_brackets();
            this.is_cpp && (opens || this.tokens.is("{"))
        };
        if self.is_type_word() {
            return self.ahead(|this| {
                let is_plain = NUMBER_WORDS.contains(&&*this.tokens.take().text);
                Ok(!(is_plain && is_called(this)))
            });
        }
        self.ahead(|this| Ok(this.type_path()?.is_some() && !is_called(this)))
    }

    /// As in `int (*f)(int)` and `int (&a)[3]`.
    pub(super) fn points_in_brackets(&self) -> bool {
        let mut after = 2 + usize::from(self.is_name(2));
        while self.tokens.is_ahead(after, "[") {
            after = self.tokens.past_brackets(after);
        }
        (self.tokens.is_ahead(1, "*") || self.tokens.is_ahead(1, "&"))
            && self.tokens.is_ahead(after, ")")
            && (self.tokens.is_ahead(after + 1, "(") || self.tokens.is_ahead(after + 1, "["))
    }

    pub(super) fn specifiers(&mut self) -> Result<Specifiers> {
        let mut it = Specifiers::default();
        let mut words = vec![];
        loop {
            if self.tokens.is("[") && self.tokens.is_ahead(1, "[") {
                self.tokens.skip(self.tokens.past_brackets(0));
            }
            if !self.is_type_word() {
                let may_name = it.ty.is_none() && words.is_empty() && !self.starts_special_member();
                let at = self.tokens.at;
                match if may_name { self.type_path()? } else { None } {
                    Some(path) => it.ty = Some(Rc::new(TypeName::Named(path))),
                    None => {
                        self.tokens.at = at;
                        break;
                    }
                }
                continue;
            }
            let word = self.tokens.peek().text.clone();
            if REFUSED.contains(&&*word) || matches!(&*word, "union" | "virtual") {
                return Err(self.tokens.unsupported(&word));
            }
            if it.ty.is_some() && NUMBER_WORDS.contains(&&*word) {
                return Err(self.tokens.missing(";"));
            }
            self.tokens.skip(1);
            match &*word {
                "const" | "constexpr" => it.is_const = true,
                "static" => it.is_static = true,
                "extern" => it.is_extern = true,
                "typedef" => it.is_typedef = true,
                "friend" => it.is_friend = true,
                "explicit" => it.is_explicit = true,
                "auto" if !self.is_cpp => {}
                "auto" | "__auto_type" => it.ty = Some(Rc::new(TypeName::Auto)),
                "struct" | "class" => it.ty = Some(self.class_specifier(&word, vec![])?),
                "enum" => it.ty = Some(self.enumeration()?),
                "typename" => it.ty = Some(Rc::new(TypeName::Named(self.path()?.0))),
                "decltype" => {
                    self.tokens.expect("(")?;
                    it.ty = Some(Rc::new(TypeName::Of(self.expression()?)));
                    self.tokens.expect(")")?;
                }
                _ if IGNORED.contains(&&*word) => {}
                _ => words.push(word),
            }
        }
        if !words.is_empty() {
            it.ty = Some(Rc::new(self.number_type(&words)?));
        }
        Ok(it)
    }

    /// `long` and `long long` are one type here, as are `char` and `signed char`.
    pub(super) fn number_type(&self, words: &[crate::syntax::Name]) -> Result<TypeName> {
        let has = |word: &str| words.iter().any(|it| &**it == word);
        let either = |signed, unsigned| if has("unsigned") { unsigned } else { signed };
        Ok(TypeName::Number(match () {
            () if has("void") => return Ok(TypeName::Void),
            () if has("double") && has("long") => {
                return Err(Unsupported::Named.at(self.tokens.last().span.line, &["long double"]));
            }
            () if has("double") => Num::F64,
            () if has("float") => Num::F32,
            () if has("bool") || has("_Bool") => Num::Bool,
            () if has("char") => either(Num::I8, Num::U8),
            () if has("short") => either(Num::I16, Num::U16),
            () if has("long") || has("__int64") => either(Num::I64, Num::U64),
            () => either(Num::I32, Num::U32),
        }))
    }

    pub(super) fn is_number_word(&self) -> bool {
        self.is_type_word() && NUMBER_WORDS.contains(&&*self.tokens.peek().text)
    }

    /// A constructor, which looks like its class.
    fn starts_special_member(&self) -> bool {
        let word = &self.tokens.peek().text;
        let is_outside = self.tokens.is_ahead(1, "::")
            && (self.tokens.is_ahead(2, word)
                || self.tokens.is_ahead(2, "~")
                || self.tokens.is_ahead(2, "operator"));
        self.is_cpp
            && (is_outside || self.class.as_ref() == Some(word) && self.tokens.is_ahead(1, "("))
    }

    /// If it gives none, it may have read something all the same.
    fn type_path(&mut self) -> Result<Option<Path>> {
        if !(self.is_name(0) || self.is_cpp && self.tokens.is("::")) {
            return Ok(None);
        }
        let (path, is_type) = self.path()?;
        Ok(is_type.then_some(path))
    }

    /// With whether it names a type.
    pub(super) fn path(&mut self) -> Result<(Path, bool)> {
        self.types_parsed += 1;
        if self.types_parsed > MOST_TYPES_PARSED {
            return Err(self.refuse(Unsupported::Size));
        }
        let mut root = if self.eat_cpp("::") { Root::Global } else { Root::Here };
        while self.is_cpp
            && NAMESPACES.contains(&&*self.tokens.peek().text)
            && self.tokens.is_ahead(1, "::")
        {
            self.tokens.skip(2);
            root = Root::Std;
        }
        let line = self.tokens.line();
        let mut path = Path { root, ..Path::plain(self.name()?, line) };
        let kinds = self.kinds.get(&path.name);
        let kind =
            kinds.and_then(|it| if root == Root::Std { it.first() } else { it.last() }).copied();
        // It may be a base's, or that of the class whose method is being defined outside it.
        let kind = kind
            .or((root == Root::Here && self.member_types.contains(&path.name))
                .then_some(Kind::Type));
        let starts_declarator = self.is_name(0) && !self.tokens.peek().starts_line;
        let opens = self.is_cpp && self.tokens.is("<");
        let is_type = match kind {
            Some(Kind::Type) => true,
            Some(Kind::ClassTemplate) => opens || starts_declarator || self.tokens.is("{"),
            Some(Kind::Value | Kind::FunctionTemplate) => false,
            None if root == Root::Std || library::is_real(&path.name, self.is_cpp) && opens => {
                return Err(library::unknown(&path.name, root == Root::Std, self.is_cpp, line));
            }
            None => starts_declarator || self.tokens.is("::") || self.looks_like_pointer(),
        };
        let takes_arguments = match kind {
            Some(Kind::FunctionTemplate) if opens => {
                self.ahead(|this| Ok(this.template_arguments().is_ok() && this.tokens.is("(")))?
            }
            _ => is_type && opens,
        };
        if takes_arguments {
            path.arguments = Some(self.template_arguments()?);
        }
        if is_type { self.members_of(path) } else { Ok((path, false)) }
    }

    /// An unknown name that is followed by `*p = ` or `*p;` was meant as a type.
    fn looks_like_pointer(&self) -> bool {
        let starts_statement = self.tokens.at < 2
            || matches!(&*self.tokens.taken_since(self.tokens.at - 2)[0].text, ";" | "{" | "}");
        starts_statement && self.tokens.is("*") && self.is_name(1)
    }

    fn members_of(&mut self, path: Path) -> Result<(Path, bool)> {
        if !(self.is_cpp && self.tokens.is("::") && self.is_name(1)) {
            return Ok((path, true));
        }
        self.tokens.skip(1);
        let (line, name) = (self.tokens.line(), self.name()?);
        let is_type =
            self.member_types.contains(&name) || self.is_name(0) && !self.tokens.peek().starts_line;
        let path = Path { owner: Some(Rc::new(TypeName::Named(path))), ..Path::plain(name, line) };
        if is_type { self.nested(|this| this.members_of(path)) } else { Ok((path, false)) }
    }

    fn template_arguments(&mut self) -> Result<Vec<Written>> {
        self.tokens.expect("<")?;
        self.list(">", |this| {
            let is_type = this.is_type_word() || this.ahead(Self::type_path)?.is_some();
            let is_unknown = this.is_name(0) && this.kind_of(&this.tokens.peek().text).is_none();
            if is_type {
                return this.type_name();
            } else if is_unknown
                && this.tokens.ahead(1).kind == TokenKind::Sign
                && !this.tokens.is_ahead(1, "::")
            {
                let name = this.tokens.peek();
                return Err(library::unknown(&name.text, false, true, name.span.line));
            }
            Ok(Rc::new(TypeName::Value(this.without_relations()?)))
        })
    }

    /// A whole type with no name, as in a cast.
    pub(super) fn type_name(&mut self) -> Result<Written> {
        let specifiers = self.nested(Self::specifiers)?;
        let ty = specifiers.ty.ok_or_else(|| self.tokens.mistake(Mistake::ExpectedType))?;
        Ok(self.declarator(ty, specifiers.is_const, false)?.ty)
    }
}
