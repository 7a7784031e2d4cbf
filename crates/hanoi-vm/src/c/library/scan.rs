//! Numbers and words in text, as `scanf`, `cin` and `strtol` find them.

use crate::ir::Num;

pub struct Scanner<'a> {
    text: &'a [u8],
    pub at: usize,
}

pub struct Whole {
    is_negative: bool,
    size: u128,
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl Whole {
    /// With whether it fits. A negative one wraps to an unsigned kind.
    pub fn clamped(&self, num: Num) -> (i64, bool) {
        let bits = num.bytes() * 8 - u32::from(num.is_signed());
        let most = (1u128 << bits) - u128::from(!(self.is_negative && num.is_signed()));
        let size = self.size.min(most) as i64;
        let is_negated = self.is_negative && (num.is_signed() || self.size <= most);
        (num.wrap(if is_negated { size.wrapping_neg() } else { size }), self.size <= most)
    }
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    #[inline(always)]
    pub fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    pub fn eat(&mut self, any_of: &[u8]) -> bool {
        let is_there = self.peek().is_some_and(|it| any_of.contains(&it));
        self.at += usize::from(is_there);
        is_there
    }

    #[inline(always)]
    pub fn take(&mut self, most: usize, belongs: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.text[self.at..];
        let length = rest.iter().take(most).take_while(|&&it| belongs(it)).count();
        self.at += length;
        &rest[..length]
    }

    pub fn skip_spaces(&mut self) {
        self.take(usize::MAX, is_space);
    }

    /// What `scan` finds in at most so many bytes.
    pub fn within<T>(&mut self, most: usize, scan: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.text;
        self.text = &whole[..whole.len().min(self.at.saturating_add(most))];
        let found = scan(self);
        self.text = whole;
        found
    }

    /// Base 0 goes by the prefix.
    pub fn whole(&mut self, mut base: u32) -> Option<Whole> {
        let is_negative = self.peek() == Some(b'-');
        self.eat(b"+-");
        if matches!((base, &self.text[self.at..]), (0 | 16, [b'0', b'x' | b'X', digit, ..]) if digit.is_ascii_hexdigit())
        {
            (base, self.at) = (16, self.at + 2);
        } else if base == 0 {
            base = if self.peek() == Some(b'0') { 8 } else { 10 };
        }
        let digit = |it: u8| char::from(it).to_digit(36).filter(|&it| it < base);
        let digits = self.take(usize::MAX, |it| digit(it).is_some());
        let add = |all: u128, it: u32| all.saturating_mul(base.into()).saturating_add(it.into());
        let size = digits.iter().filter_map(|&it| digit(it)).fold(0, add);
        (!digits.is_empty()).then_some(Whole { is_negative, size })
    }

    pub fn real(&mut self, num: Num) -> Option<f64> {
        let (start, digits) =
            (self.at, |this: &mut Self| this.take(usize::MAX, |it| it.is_ascii_digit()).len());
        self.eat(b"+-");
        digits(self);
        if self.eat(b".") {
            digits(self);
        }
        let before_exponent = self.at;
        if self.eat(b"eE") {
            self.eat(b"+-");
            if digits(self) == 0 {
                self.at = before_exponent;
            }
        }
        let text = str::from_utf8(&self.text[start..self.at]).ok()?;
        if num == Num::F32 { text.parse::<f32>().ok().map(f64::from) } else { text.parse().ok() }
    }
}
