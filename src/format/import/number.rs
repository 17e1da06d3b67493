//! Numbers in text, read quickly.

/// Eight bytes, each 1.
const ONES: u64 = u64::MAX / 0xff;

/// The number that `bytes` begin with, and how many bytes it takes. `nan` and `inf` are numbers.
#[inline(always)]
pub(super) fn scan(bytes: &[u8]) -> Option<(f64, usize)> {
    scan_short(bytes).or_else(|| scan_any(bytes))
}

/// Reads what most tables hold: up to seven digits, and up to eight more after a point. So few are exact in
/// an `f64`, and one division rounds them rightly.
#[inline(always)]
fn scan_short(bytes: &[u8]) -> Option<(f64, usize)> {
    let window = bytes.first_chunk::<17>()?;
    let (mut whole, mut len) = (0, 0);
    while len < 7 && window[len].is_ascii_digit() {
        whole = whole * 10 + i64::from(window[len] - b'0');
        len += 1;
    }
    let (value, len) = match window[len] {
        _ if len == 0 => return None,
        b'.' => {
            let (fraction, places) = eight_places(*window[len + 1..].first_chunk()?);
            ((whole * 100_000_000 + fraction) as f64 / 1e8, len + 1 + places)
        }
        _ => (whole as f64, len),
    };
    (!matches!(window.get(len)?, b'0'..=b'9' | b'e' | b'E')).then_some((value, len))
}

/// The digits that eight bytes begin with, padded with zeros to eight, and how many there are. Works on all
/// the bytes at once, as a loop's exit would be mispredicted for every other number.
#[inline(always)]
fn eight_places(bytes: [u8; 8]) -> (i64, usize) {
    let values = u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'));
    // The top bit of the first byte above 9 is set, and of none before it.
    let strangers = (values | values.wrapping_add(ONES * (0x80 - 10))) & (ONES * 0x80);
    let count = strangers.trailing_zeros() / 8;
    let digits = values & !u64::MAX.unbounded_shl(8 * count);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    ((fours as u32 * 10_000 + (fours >> 32) as u32).into(), count as usize)
}

#[inline(never)]
fn scan_any(bytes: &[u8]) -> Option<(f64, usize)> {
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
            let row = format!("{text},1,1,1,1,1,1,1,1,1");
            assert_eq!(scan(row.as_bytes()), Some((text.parse().unwrap(), text.len())), "{text}");
        }
    }
}
