//! Numbers in text, read quickly.

/// The number that `bytes` begin with, and how many bytes it takes. `nan` and `inf` are numbers.
#[inline]
pub(super) fn scan(bytes: &[u8]) -> Option<(f64, usize)> {
    // Most tables hold short whole numbers, which need none of a float parser's care.
    const SHORT: usize = 9;
    let (mut whole, mut len) = (0_u32, 0);
    loop {
        match bytes.get(len) {
            Some(digit @ b'0'..=b'9') if len < SHORT => whole = whole * 10 + u32::from(digit - b'0'),
            Some(b'0'..=b'9' | b'.' | b'e' | b'E') => break,
            _ if len > 0 => return Some((whole.into(), len)),
            _ => break,
        }
        len += 1;
    }
    fast_float2::parse_partial(bytes).ok()
}

/// A whole text as a number, with the typographic minus sign allowed.
pub(super) fn parse(text: &str) -> Option<f64> {
    let (sign, digits) = text.strip_prefix('−').map_or((1.0, text), |digits| (-1.0, digits));
    scan(digits.as_bytes()).filter(|&(_, len)| len == digits.len()).map(|(value, _)| sign * value)
}

/// [`parse`], with a comma allowed for the decimal point.
pub(super) fn parse_either_mark(text: &str) -> Option<f64> {
    parse(text).or_else(|| parse(&text.replacen(',', ".", 1)))
}

/// A whole number, which may be written `3` or `3.0`.
pub(super) fn parse_whole(text: &str) -> Option<i64> {
    parse_either_mark(text).and_then(whole)
}

/// A number that has no fraction, and is small enough to be exact.
pub(super) fn whole(value: f64) -> Option<i64> {
    (value.fract() == 0.0 && value.abs() < 1e15).then_some(value as i64)
}

#[cfg(test)]
mod tests {
    use super::scan;

    #[test]
    fn numbers_are_read_as_the_standard_library_reads_them() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut text: String = (0..random.usize(1..19)).map(|_| random.digit(10)).collect();
            if random.bool() {
                text.insert(random.usize(..=text.len()), '.');
            }
            text.push_str(random.choice(["", "", "e-3", "E2"]).unwrap());
            let row = format!("{text},1,1,1,1,1,1,1,1");
            assert_eq!(scan(row.as_bytes()), Some((text.parse().unwrap(), text.len())), "{text}");
        }
    }
}
