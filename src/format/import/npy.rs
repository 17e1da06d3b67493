//! NumPy arrays.

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use super::{SourceFormat, Survey, cells::Cells};
use crate::{format::FormatError, grid::Size, map::ImportOptions};

pub(super) const MAGIC: &[u8] = b"\x93NUMPY";

pub(super) fn read(bytes: &[u8], options: &ImportOptions) -> Result<Survey, FormatError> {
    let (header, data) = split(bytes)?;
    let size = match *header.shape() {
        [rows, columns] => Size::new(columns, rows)?,
        ref shape => {
            let message = format!(
                "this is a {}-D array of shape {shape:?}, and a map is 2-D: rows by columns",
                shape.len()
            );
            return Err(FormatError::unsupported(message));
        }
    };
    let unsupported = || {
        let kind =
            if header.uses_pickled_array() { "Python objects".to_owned() } else { header.dtype().descr() };
        FormatError::unsupported(format!("the array holds {kind}: save integers, floats or booleans"))
    };
    let DType::Plain(kind) = header.dtype() else { return Err(unsupported()) };
    let is_big_endian = kind.endianness() == Endianness::Big;
    let array = Array { data, size, is_big_endian, by_columns: header.order() == Order::Fortran };
    let mut cells = Cells::new(size, options);
    cells.reserve_priced_numbers(kind.type_char() == TypeChar::Float && kind.size_field() == 4)?;
    match (kind.type_char(), kind.size_field()) {
        (TypeChar::Bool | TypeChar::Uint, 1) => {
            array.fill(&mut cells, |bytes| u8::from_le_bytes(bytes).into())
        }
        (TypeChar::Uint, 2) => array.fill(&mut cells, |bytes| u16::from_le_bytes(bytes).into()),
        (TypeChar::Uint, 4) => array.fill(&mut cells, |bytes| u32::from_le_bytes(bytes).into()),
        (TypeChar::Uint, 8) => array.fill(&mut cells, |bytes| u64::from_le_bytes(bytes) as f64),
        (TypeChar::Int, 1) => array.fill(&mut cells, |bytes| i8::from_le_bytes(bytes).into()),
        (TypeChar::Int, 2) => array.fill(&mut cells, |bytes| i16::from_le_bytes(bytes).into()),
        (TypeChar::Int, 4) => array.fill(&mut cells, |bytes| i32::from_le_bytes(bytes).into()),
        (TypeChar::Int, 8) => array.fill(&mut cells, |bytes| i64::from_le_bytes(bytes) as f64),
        (TypeChar::Float, 2) => array.fill(&mut cells, |bytes| half_float(u16::from_le_bytes(bytes))),
        (TypeChar::Float, 4) => array.fill(&mut cells, |bytes| f32::from_le_bytes(bytes).into()),
        (TypeChar::Float, 8) => array.fill(&mut cells, f64::from_le_bytes),
        _ => Err(unsupported()),
    }?;
    cells.finish(SourceFormat::Npy)
}

/// The header and the data after it.
fn split(bytes: &[u8]) -> Result<(NpyHeader, &[u8]), FormatError> {
    /// NumPy itself refuses a longer header.
    const LONGEST_HEADER: u32 = 10_000;
    let (length, rest) = match bytes.strip_prefix(MAGIC) {
        Some(&[1, _, a, b, ref rest @ ..]) => (u32::from_le_bytes([a, b, 0, 0]), rest),
        Some(&[_, _, a, b, c, d, ref rest @ ..]) => (u32::from_le_bytes([a, b, c, d]), rest),
        _ => {
            return Err(FormatError::malformed(
                "this is not a NumPy array: it lacks the header that `numpy.save` writes",
            ));
        }
    };
    let text = rest.get(..length as usize).filter(|_| length <= LONGEST_HEADER);
    check_header(text.ok_or_else(|| FormatError::malformed("the header is cut short, or too long"))?)?;
    let mut data = bytes;
    let header = NpyHeader::from_reader(&mut data)
        .map_err(|error| FormatError::malformed(format!("the header cannot be read: {error}")))?;
    Ok((header, data))
}

/// Keeps from `npyz` what it cannot bear: it multiplies a shape unchecked, and parses nesting in exponential time.
fn check_header(text: &[u8]) -> Result<(), FormatError> {
    if text.iter().filter(|byte| b"([{".contains(byte)).count() > 2 {
        return Err(FormatError::unsupported("the array holds records: save integers, floats or booleans"));
    }
    let text = String::from_utf8_lossy(text);
    let shape =
        text.split(['(', '[']).nth(1).and_then(|rest| rest.split([')', ']']).next()).unwrap_or_default();
    let sides: Vec<u64> = shape.split(',').filter_map(|side| side.trim().parse().ok()).collect();
    match (sides.iter().try_fold(1_u64, |cells, &side| cells.checked_mul(side.max(1))), &*sides) {
        (Some(_), _) => Ok(()),
        (None, &[rows, columns]) => Ok(Size::new(columns, rows).map(drop)?),
        (None, _) => Err(FormatError::unsupported(format!("an array of shape {sides:?} is too large"))),
    }
}

struct Array<'a> {
    data: &'a [u8],
    size: Size,
    is_big_endian: bool,
    by_columns: bool,
}

impl Array<'_> {
    fn fill<const N: usize>(
        &self,
        cells: &mut Cells,
        value: impl Fn([u8; N]) -> f64,
    ) -> Result<(), FormatError> {
        let (items, area) = (self.data.as_chunks::<N>().0, self.size.area());
        if items.len() < area {
            let message =
                format!("the file ends after {} of the {area} values of a {} array", items.len(), self.size);
            return Err(FormatError::malformed(message));
        }
        let (width, height) = (self.size.width() as usize, self.size.height() as usize);
        let (down, across) = if self.by_columns { (1, height) } else { (width, 1) };
        let mut row = vec![0.0; width];
        for y in 0..height {
            for (cell, mut item) in row.iter_mut().zip(items[y * down..].iter().step_by(across).copied()) {
                if self.is_big_endian {
                    item.reverse();
                }
                *cell = value(item);
            }
            cells.push_row(&row)?;
        }
        Ok(())
    }
}

/// An IEEE 754 binary16: a sign, five bits of exponent and ten of fraction.
fn half_float(bits: u16) -> f64 {
    let (exponent, fraction) = (i32::from(bits >> 10 & 0x1f), f64::from(bits & 0x3ff));
    let magnitude = match exponent {
        0 => fraction * 2_f64.powi(-24),
        0x1f if fraction == 0.0 => f64::INFINITY,
        0x1f => f64::NAN,
        _ => (1024.0 + fraction) * 2_f64.powi(exponent - 25),
    };
    if bits >> 15 == 0 { magnitude } else { -magnitude }
}
