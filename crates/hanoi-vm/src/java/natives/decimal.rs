//! The digits of a `double` or a `float`, as Java 17 finds them. They are not always the fewest or
//! the nearest that read back as the same number: `2e23` is printed as `1.9999999999999998E23`.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive};

/// The number is 0.`digits` times ten to the `point`.
pub struct Decimal {
    /// In ASCII.
    pub digits: Vec<u8>,
    pub point: i32,
}

/// The number is `odd` times two to the `exponent + 1 - length`.
struct Binary {
    odd: u64,
    /// In bits, of `odd` and of all that the type holds.
    length: i32,
    precision: i32,
    exponent: i32,
}

impl Binary {
    fn new(value: f64, is_float: bool) -> Self {
        let (fraction, exponent) = libm::frexp(value);
        let (whole, exponent) = (libm::ldexp(fraction, 53) as u64, exponent - 1);
        let (full, least) = if is_float { (24, -126) } else { (53, -1022) };
        let zeros = whole.trailing_zeros();
        Self {
            odd: whole >> zeros,
            length: 53 - zeros as i32,
            precision: full - (least - exponent).max(0),
            exponent,
        }
    }

    /// A whole number below 2⁶³ is written out, less the digits that are surely noise.
    fn as_whole(&self) -> Option<Decimal> {
        let shift =
            Some(self.exponent + 1 - self.length).filter(|&it| it >= 0 && self.exponent <= 62)?;
        let noise = (1u64 << (self.exponent - self.precision - 1).max(0)).ilog10();
        let unit = 10u64.pow(noise);
        let digits = (((self.odd << shift) + unit / 2) / unit).to_string();
        Some(Decimal {
            point: digits.len() as i32 + noise as i32,
            digits: digits.trim_end_matches('0').into(),
        })
    }

    /// Steele and White's method. Java uses machine words where the numbers seem to fit, which may wrap.
    fn as_fraction(&self, wants_two_digits: bool) -> Decimal {
        let leading = libm::ldexp(self.odd as f64, 1 - self.length);
        let mut power = ((leading - 1.5) * 0.289529654
            + 0.176091259
            + f64::from(self.exponent) * std::f64::consts::LOG10_2)
            .floor() as i32;
        let tiny = (self.length - self.exponent - 1).max(0);
        let (fives, scale_fives) = ((-power).max(0), power.max(0));
        let twos = fives + tiny + self.exponent;
        let mut twos = [
            twos + 1 - self.length,
            scale_fives + tiny,
            twos - self.precision - i32::from(self.length == 1),
        ];
        let least = twos[0].min(twos[1]).min(twos[2]);
        twos.iter_mut().for_each(|it| *it -= least);
        let five_to = |it: i32| BigInt::from(5).pow(it as u32);
        let bits_of_five = |it: i32| if it == 0 { 0 } else { five_to(it).bits() as i32 };
        let bits = (self.length + twos[0] + bits_of_five(fives))
            .max(twos[1] + 1 + bits_of_five(scale_fives + 1));
        let word = [32, 64].into_iter().find(|&it| bits < it);
        let wrapped = |it: BigInt| match word.zip(it.to_i128()) {
            Some((word, it)) => BigInt::from(it << (128 - word) >> (128 - word)),
            None => it,
        };
        let (mut rest, scale) =
            ((five_to(fives) * BigInt::from(self.odd)) << twos[0], five_to(scale_fives) << twos[1]);
        let (mut margin, ten) = (five_to(fives) << twos[2], BigInt::from(10));
        let (whole, mut digits) = (&scale * &ten, vec![]);
        for round in 0.. {
            let (digit, remainder) = rest.div_rem(&scale);
            (rest, margin) = (remainder * &ten, wrapped(margin * &ten));
            let (reach, has_wrapped) =
                (wrapped(&rest + &margin), round > 0 && !margin.is_positive());
            let is_low = rest < margin || has_wrapped;
            let is_high = reach > whole || word.is_none() && reach == whole || has_wrapped;
            let digit = digit.to_u8().unwrap_or(0);
            if round == 0 && digit == 0 && !is_high {
                power -= 1;
            } else {
                digits.push(b'0' + digit);
            }
            if (is_low || is_high) && (round > 0 || !wants_two_digits && (-3..8).contains(&power)) {
                let past_half = wrapped(&rest + &rest - &whole);
                let is_tie_up = past_half == BigInt::ZERO && digit % 2 == 1;
                let mut decimal = Decimal { digits, point: power + 1 };
                if is_high && (!is_low || past_half.is_positive() || is_tie_up) {
                    decimal.round_up();
                }
                return decimal;
            }
        }
        Decimal { digits, point: power + 1 }
    }
}

impl Decimal {
    /// Of a finite number's size.
    pub fn new(value: f64, is_float: bool, wants_two_digits: bool) -> Self {
        if value == 0.0 {
            return Self { digits: vec![b'0'], point: 1 };
        }
        let binary = Binary::new(value.abs(), is_float);
        binary.as_whole().unwrap_or_else(|| binary.as_fraction(wants_two_digits))
    }

    fn round_up(&mut self) {
        for digit in self.digits.iter_mut().rev() {
            *digit = if *digit == b'9' { b'0' } else { *digit + 1 };
            if *digit != b'0' {
                return;
            }
        }
        self.digits.insert(0, b'1');
        self.digits.truncate(self.digits.len().max(2) - 1);
        self.point += 1;
    }

    /// To so many digits, with halves going up.
    pub fn round(&mut self, kept: i32) {
        let Some(&next) = usize::try_from(kept).ok().and_then(|it| self.digits.get(it)) else {
            return;
        };
        self.digits.truncate(kept as usize);
        if next >= b'5' {
            self.round_up();
        }
    }

    /// With the point after so many digits, and so many after it.
    pub fn written(&self, point: i32, places: i32) -> String {
        let digit = |at: i32| {
            usize::try_from(at).ok().and_then(|it| self.digits.get(it)).map_or('0', |&it| it.into())
        };
        let mut text: String = ((point - 1).min(0)..point).map(digit).collect();
        text.extend(
            (places > 0).then_some('.').into_iter().chain((point..point + places).map(digit)),
        );
        text
    }
}

/// As `Double.toString` and `Float.toString`.
pub fn shown(value: f64, is_float: bool) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if !value.is_finite() {
        return if value.is_nan() { "NaN".into() } else { format!("{sign}Infinity") };
    }
    let decimal = Decimal::new(value, is_float, false);
    let written = |point| decimal.written(point, (decimal.digits.len() as i32 - point).max(1));
    match decimal.point {
        point @ -2..8 => format!("{sign}{}", written(point)),
        point => format!("{sign}{}E{}", written(1), point - 1),
    }
}
