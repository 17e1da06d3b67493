//! How numbers are written.

use std::time::Duration;

/// A whole number with its thousands marked: `3,120`.
pub fn count(value: u64) -> String {
    let digits = value.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// A cost or length to about four figures: `0.25`, `412.7`, `18,204`.
pub fn number(value: f64) -> String {
    let size = value.abs();
    if value.is_infinite() {
        "∞".to_owned()
    } else if size >= 999.95 {
        format!("{}{}", if value < 0.0 { "-" } else { "" }, count(size.round() as u64))
    } else if size >= 1e-7 {
        let decimals = (3.0 - size.log10().floor()).max(1.0) as usize;
        format!("{value:.decimals$}").trim_end_matches('0').trim_end_matches('.').to_owned()
    } else {
        "0".to_owned()
    }
}

/// A time to three figures or fewer: `0.04 ms`, `12.5 ms`, `1.2 s`.
pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        ms @ ..1.0 => format!("{ms:.2} ms"),
        ms @ ..100.0 => format!("{ms:.1} ms"),
        ms @ ..1000.0 => format!("{ms:.0} ms"),
        ms => format!("{:.1} s", ms / 1e3),
    }
}

/// A rise or a fall: `+12.5`, `-3`.
pub fn signed(value: f64) -> String {
    format!("{}{}", if value > 0.0 { "+" } else { "" }, number(value))
}

/// A share that is above zero, which never rounds down to it: `0.02%`, `12.5%`.
pub fn percent(value: f64) -> String {
    match value {
        ..0.01 => "<0.01%".to_owned(),
        ..1.0 => format!("{value:.2}%"),
        ..100.0 => format!("{value:.1}%"),
        _ => format!("{}%", number(value.round())),
    }
}

/// A place in the world, with every digit that is not noise.
pub fn position(place: [f64; 2]) -> String {
    let [x, y] = place.map(|value| (value * 1e6).round() / 1e6 + 0.0);
    format!("{x}, {y}")
}

#[cfg(test)]
mod tests {
    use super::{count, number};

    #[test]
    fn figures_are_short_and_grouped() {
        assert_eq!([0, 999, 1_000, 12_345_678].map(count), ["0", "999", "1,000", "12,345,678"]);
        assert_eq!(
            [0.0, 1e-6, 0.25, 1.0, 100.0, 412.68, 1000.0, 9_999.96, -18_204.4].map(number),
            ["0", "0.000001", "0.25", "1", "100", "412.7", "1,000", "10,000", "-18,204"]
        );
    }
}
