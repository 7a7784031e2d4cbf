//! One number, with its decimal mark and its groups of thousands as any country writes them.

/// What a number shows about how `.` and `,` are used.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    None,
    /// 0.31 or 1,25
    Decimal(char),
    /// 1,048,575 or 1.302,5
    Grouped(char),
    /// 1.302 or 1,302. The amount takes the mark as a decimal one.
    Either(char),
}

fn is_grouped(text: &str, mark: char) -> bool {
    let mut groups = text.split(mark);
    let leads = |first: &str| (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_digits = text.chars().all(|c| c == mark || c.is_ascii_digit());
    is_digits && groups.next().is_some_and(leads) && groups.all(|group| group.len() == 3)
}

/// `None` unless all of `text` is one number.
pub fn number(text: &str) -> Option<(f64, Marks)> {
    let (text, power) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((text, ""));
    let (mark, other) = if text[whole.len()..].starts_with(',') { (',', '.') } else { ('.', ',') };
    let (marks, places) = match (whole.contains(['.', ',']), is_grouped(text, mark)) {
        _ if fraction.is_empty() => (Marks::None, 0),
        (false, true) if power == "0" => (Marks::Either(mark), 3),
        (false, _) => (Marks::Decimal(mark), fraction.len()),
        (true, true) => (Marks::Grouped(mark), 0),
        (true, false) if is_grouped(whole, other) => (Marks::Grouped(other), fraction.len()),
        (true, false) => return None,
    };
    // Parsed as a whole number, because the tables of `f64`'s parser add over 10 kB to the wasm.
    let digits = text.replace(['.', ',', '\''], "").parse::<u128>().ok()? as f64;
    let shift = i32::from(power.parse::<i16>().ok()?) - places as i32;
    // Dividing by an exact power gives 0.31 where multiplying by 0.01 would not.
    let scale = 10_f64.powi(shift.abs());
    Some((if shift < 0 { digits / scale } else { digits * scale }, marks))
}
