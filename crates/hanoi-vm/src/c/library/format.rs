//! One value, as `printf` writes it. C++'s streams are defined by the same rules.

/// A `double` has no digits past so many places.
const MOST_PLACES: usize = 1100;

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub width: usize,
    pub precision: Option<usize>,
    pub is_left: bool,
    /// The padding goes after the sign.
    pub is_internal: bool,
    pub fill: u8,
    /// What a number that is not negative starts with.
    pub plus: &'static str,
    /// `#`
    pub is_alternate: bool,
}

impl Style {
    pub fn pad(&self, out: &mut Vec<u8>, sign: &str, body: &[u8]) {
        let padding = self.width.saturating_sub(sign.len() + body.len());
        let place = if self.is_left { 2 } else { usize::from(self.is_internal) };
        for (at, part) in [sign.as_bytes(), body, &[]].into_iter().enumerate() {
            if at == place {
                out.resize(out.len() + padding, self.fill);
            }
            out.extend_from_slice(part);
        }
    }

    /// `letter` is one of `d`, `u`, `o`, `x` and `X`.
    pub fn whole(&self, out: &mut Vec<u8>, letter: u8, value: i64) {
        let size = if letter == b'd' { value.unsigned_abs() } else { value as u64 };
        let mut digits = match letter {
            _ if size == 0 && self.precision == Some(0) => String::new(),
            b'o' => format!("{size:o}"),
            b'x' => format!("{size:x}"),
            b'X' => format!("{size:X}"),
            _ => size.to_string(),
        };
        let needs_zero = letter == b'o' && self.is_alternate && !digits.starts_with('0');
        let zeros = self.precision.unwrap_or(0).saturating_sub(digits.len());
        digits.insert_str(0, &"0".repeat(zeros.max(needs_zero.into())));
        let sign = match letter {
            b'd' if value < 0 => "-",
            b'd' => self.plus,
            b'x' if self.is_alternate && size > 0 => "0x",
            b'X' if self.is_alternate && size > 0 => "0X",
            _ => "",
        };
        self.pad(out, sign, digits.as_bytes());
    }

    /// `letter` is `f`, `e` or `g`, in either case.
    pub fn real(&self, out: &mut Vec<u8>, letter: u8, value: f64) {
        let (size, precision) = (value.abs(), self.precision.unwrap_or(6));
        let mut body = match letter.to_ascii_lowercase() {
            _ if value.is_nan() => "nan".into(),
            _ if value.is_infinite() => "inf".into(),
            b'f' => self.fixed(size, precision),
            b'e' => self.scientific(size, precision).0,
            _ => self.general(size, precision.max(1)),
        };
        if letter.is_ascii_uppercase() {
            body.make_ascii_uppercase();
        }
        self.pad(out, if value.is_sign_negative() { "-" } else { self.plus }, body.as_bytes());
    }

    /// The zeros past what can be worked out, or the point that `#` keeps.
    fn tail(&self, places: usize) -> String {
        if places == 0 && self.is_alternate {
            ".".into()
        } else {
            "0".repeat(places.saturating_sub(MOST_PLACES))
        }
    }

    fn fixed(&self, size: f64, places: usize) -> String {
        format!("{size:.*}{}", places.min(MOST_PLACES), self.tail(places))
    }

    /// With its exponent.
    fn scientific(&self, size: f64, places: usize) -> (String, i64) {
        let text = format!("{size:.*e}", places.min(MOST_PLACES));
        let (digits, exponent) = text.split_once('e').unwrap_or_default();
        let exponent: i64 = exponent.parse().unwrap_or(0);
        (format!("{digits}{}e{exponent:+03}", self.tail(places)), exponent)
    }

    fn general(&self, size: f64, digits: usize) -> String {
        let (mut text, exponent) = self.scientific(size, digits - 1);
        if (-4..digits as i64).contains(&exponent) {
            text = self.fixed(size, (digits as i64 - 1 - exponent) as usize);
        }
        let end = text.find('e').unwrap_or(text.len());
        if !self.is_alternate && text.contains('.') {
            let kept = text[..end].trim_end_matches('0').trim_end_matches('.').len();
            text.replace_range(kept..end, "");
        }
        text
    }
}
