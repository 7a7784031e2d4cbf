//! Names the growth of a measured amount, where one fits. It proves nothing about larger sizes.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "tsify", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Growth {
    Constant,
    Logarithmic,
    Linear,
    Linearithmic,
    Quadratic,
    Cubic,
    /// It is multiplied by this for each step of the size.
    Exponential(f64),
}

const FEWEST_POINTS: usize = 5;
/// Below this size, fixed costs hide the growth.
const SMALLEST_SIZE: f64 = 8.0;
/// The sizes that are looked at span at least the first factor, and at most the second.
const SPAN: [f64; 2] = [4.0, 16.0];
/// The next best growth must be this much further off.
const MARGIN: f64 = 1.15;
/// A smaller factor for each step could be that of a polynomial.
const SLOWEST_EXPONENTIAL: f64 = 1.3;

/// How many times the smallest the largest is.
fn spread(values: impl Iterator<Item = f64>) -> f64 {
    let (low, high) =
        values.fold((f64::MAX, 0.0f64), |(low, high), it| (low.min(it), high.max(it)));
    high / low
}

/// `points` are sizes, rising, with their amounts. An amount may be off by the factor `noise`.
pub fn of(points: &[[f64; 2]], noise: f64) -> Option<Growth> {
    let points = &points[points.iter().rposition(|it| it[1] <= 0.0).map_or(0, |at| at + 1)..];
    polynomial(points, noise).or_else(|| exponential(points, noise))
}

fn polynomial(points: &[[f64; 2]], noise: f64) -> Option<Growth> {
    let largest = points.last()?[0];
    let smallest = SMALLEST_SIZE.max(largest / SPAN[1]);
    let tail = &points[points.partition_point(|it| it[0] < smallest)..];
    if tail.len() < FEWEST_POINTS || largest < SPAN[0] * tail[0][0] {
        return None;
    }
    // Each growth, as its power of the size and of its logarithm.
    let growths = [
        (Growth::Constant, 0, 0),
        (Growth::Logarithmic, 0, 1),
        (Growth::Linear, 1, 0),
        (Growth::Linearithmic, 1, 1),
        (Growth::Quadratic, 2, 0),
        (Growth::Cubic, 3, 0),
    ];
    let (mut best, mut second) = ((Growth::Constant, f64::MAX), f64::MAX);
    for (growth, power, logs) in growths {
        let off = spread(tail.iter().map(|&[n, it]| it / n.powi(power) / n.ln().powi(logs)));
        second = second.min(off.max(best.1));
        if off < best.1 {
            best = (growth, off);
        }
    }
    (best.1 <= noise && second > best.1 * MARGIN).then_some(best.0)
}

fn exponential(points: &[[f64; 2]], noise: f64) -> Option<Growth> {
    let count = (points.len() / 2).max(FEWEST_POINTS);
    let tail = &points[points.len().checked_sub(count)?..];
    let rate = |[n, from]: [f64; 2], [m, to]: [f64; 2]| (to / from).ln() / (m - n);
    let (first, middle, last) = (tail[0], tail[count / 2], tail[count - 1]);
    let whole = rate(first, last);
    let off = spread(tail.iter().map(|&[n, it]| it / (whole * (n - first[0])).exp()));
    // The factor of n! keeps rising and that of a polynomial keeps falling, though both look straight.
    let bend = (rate(first, middle) - rate(middle, last)).abs();
    let is_steady = off <= noise && bend <= (noise - 1.0) / 4.0;
    (is_steady && whole.exp() >= SLOWEST_EXPONENTIAL).then(|| Growth::Exponential(whole.exp()))
}
