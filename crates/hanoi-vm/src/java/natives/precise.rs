//! Powers, logarithms and sines, worked out with twice the precision and then rounded.
//!
//! Java's are almost always the nearest `double`, while `libm` misses that about one time in ten. A
//! program that prints `Math.log(3)` would show it.

use std::f64::consts;
use std::ops::{Add, Div, Mul};

/// The sum of a number and a much smaller one.
#[derive(Clone, Copy)]
struct Wide(f64, f64);

const ONE: Wide = Wide(1.0, 0.0);
const LN_2: Wide = Wide(consts::LN_2, 2.3190468138462996e-17);
const LN_10: Wide = Wide(consts::LN_10, -2.1707562233822494e-16);
const HALF_PI: Wide = Wide(consts::FRAC_PI_2, 6.123233995736766e-17);
/// What that still lacks, which counts near a multiple of it.
const HALF_PI_REST: f64 = -1.4973849048591698e-33;

fn wide(value: f64) -> Wide {
    Wide(value, 0.0)
}

fn exact_sum(a: f64, b: f64) -> Wide {
    let sum = a + b;
    Wide(sum, (a - (sum - (sum - a))) + (b - (sum - a)))
}

/// Dekker's, since wasm has no fused multiplication.
fn exact_product(a: f64, b: f64) -> Wide {
    let halves = |it: f64| {
        let spread = it * 134_217_729.0;
        let high = spread - (spread - it);
        (high, it - high)
    };
    let ((a1, a2), (b1, b2), product) = (halves(a), halves(b), a * b);
    Wide(product, a1 * b1 - product + a1 * b2 + a2 * b1 + a2 * b2)
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let Self(high, low) = exact_sum(self.0, other.0);
        exact_sum(high, low + self.1 + other.1)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let Self(high, low) = exact_product(self.0, other.0);
        exact_sum(high, low + self.0 * other.1 + self.1 * other.0)
    }
}

impl Div for Wide {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        let first = self.0 / other.0;
        exact_sum(first, (self + other * wide(-first)).0 / other.0)
    }
}

/// Outside this range the small part would overflow or vanish, and `libm`'s result stands.
fn is_moderate(value: f64) -> bool {
    (1e-250..1e250).contains(&value.abs())
}

fn refined(rough: f64, refine: impl FnOnce() -> Wide) -> f64 {
    if is_moderate(rough) { refine().0 } else { rough }
}

fn wide_exp(power: Wide) -> Wide {
    let twos = (power.0 / LN_2.0).round_ties_even();
    let rest = power + LN_2 * wide(-twos);
    let series = (1..=22).rev().fold(ONE, |sum, it| ONE + sum * rest / wide(it.into()));
    series * wide(libm::ldexp(1.0, twos as i32))
}

/// One step of Newton's method.
fn wide_log(value: f64) -> Wide {
    let rough = libm::log(value);
    if !is_moderate(value) {
        return wide(rough);
    }
    wide(rough) + (wide(value) * wide_exp(wide(-rough)) + wide(-1.0))
}

pub fn exp(power: f64) -> f64 {
    refined(libm::exp(power), || wide_exp(wide(power)))
}

pub fn log(value: f64) -> f64 {
    refined(libm::log(value), || wide_log(value))
}

pub fn log10(value: f64) -> f64 {
    let rough = libm::log10(value);
    if is_moderate(value) { refined(rough, || wide_log(value) / LN_10) } else { rough }
}

pub fn pow(base: f64, exponent: f64) -> f64 {
    if base.abs() == 1.0 && !exponent.is_finite() {
        return f64::NAN;
    }
    let rough = libm::pow(base, exponent);
    if !is_moderate(base) || !is_moderate(rough) || base.abs() == 1.0 {
        return rough;
    }
    let count = exponent.abs() as u32;
    if f64::from(count) != exponent.abs() || count > 1024 {
        return wide_exp(wide_log(base.abs()) * wide(exponent)).0.copysign(rough);
    }
    let bits = (0..u32::BITS - count.leading_zeros()).rev();
    let power =
        bits.fold(ONE, |it, bit| it * it * wide(if count >> bit & 1 == 1 { base } else { 1.0 }));
    if exponent < 0.0 { (ONE / power).0 } else { power.0 }
}

/// Of an angle and so many quarter turns more.
fn wide_sin(angle: f64, quarters: i64) -> Wide {
    let turns = (angle / HALF_PI.0).round_ties_even();
    let parts = [HALF_PI.0, HALF_PI.1, HALF_PI_REST];
    let rest = parts.iter().fold(wide(angle), |rest, &it| rest + exact_product(it, -turns));
    let quarter = (turns as i64 + quarters) & 3;
    let (first, odd) = if quarter % 2 == 0 { (rest, 1) } else { (ONE, 0) };
    let term = |sum: Wide, it: i32| {
        ONE + sum * rest * rest / wide(((2 * it + odd) * (1 - 2 * it - odd)).into())
    };
    (1..=13).rev().fold(ONE, term) * first * wide(if quarter < 2 { 1.0 } else { -1.0 })
}

fn of_angle(angle: f64, rough: f64, refine: impl FnOnce() -> Wide) -> f64 {
    if angle.abs() < 1e9 { refined(rough, refine) } else { rough }
}

pub fn sin(angle: f64) -> f64 {
    of_angle(angle, libm::sin(angle), || wide_sin(angle, 0))
}

pub fn cos(angle: f64) -> f64 {
    of_angle(angle, libm::cos(angle), || wide_sin(angle, 1))
}

pub fn tan(angle: f64) -> f64 {
    of_angle(angle, libm::tan(angle), || wide_sin(angle, 0) / wide_sin(angle, 1))
}
