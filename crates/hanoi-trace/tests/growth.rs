use hanoi_trace::growth::{self, Growth};

fn named(largest: f64, factor: f64, amount: fn(f64) -> f64) -> Option<Growth> {
    let sizes = std::iter::successors(Some(1.0), |n: &f64| Some((n * factor).round().max(n + 1.0)));
    let points: Vec<_> = sizes.take_while(|&n| n <= largest).map(|n| [n, amount(n)]).collect();
    growth::of(&points, 1.25)
}

#[test]
fn a_polynomial_is_named_whatever_its_lower_terms() {
    let of = |amount| named(1000.0, 1.25, amount);
    assert_eq!(of(|_| 3.0), Some(Growth::Constant));
    assert_eq!(of(|n| n.log2().floor() + 2.0), Some(Growth::Logarithmic));
    assert_eq!(of(|n| 2.0 * n + 5.0), Some(Growth::Linear));
    assert_eq!(of(|n| n * n.log2() + n), Some(Growth::Linearithmic));
    assert_eq!(of(|n| n * (n + 1.0) / 2.0), Some(Growth::Quadratic));
    assert_eq!(of(|n| n * n * n + n * n), Some(Growth::Cubic));
}

#[test]
fn an_exponential_is_named_with_its_factor() {
    for (factor, amount) in
        [(2.0, (|n| 2f64.powf(n) - 1.0) as fn(f64) -> f64), (1.618, |n| 1.618f64.powf(n) - 1.0)]
    {
        let Some(Growth::Exponential(found)) = named(22.0, 1.0, amount) else { panic!("{factor}") };
        assert!((found - factor).abs() < 0.005);
    }
}

#[test]
fn nothing_is_named_where_nothing_fits() {
    assert_eq!(named(1000.0, 1.25, f64::sqrt), None);
    assert_eq!(named(1000.0, 1.25, |n| n.powf(1.585)), None);
    assert_eq!(named(1000.0, 1.25, |n| 1.0 + n % 7.0), None);
    assert_eq!(named(6.0, 1.0, |n| n), None);
    for largest in 6..=30 {
        assert_eq!(
            named(largest.min(12).into(), 1.0, |n| (1..=n as u32).map(f64::from).product()),
            None
        );
        assert_eq!(named(largest.into(), 1.0, |n| n.powi(4)), None, "n⁴ up to {largest}");
        assert_eq!(named(largest.into(), 1.0, |n| n.powi(6)), None, "n⁶ up to {largest}");
    }
}
