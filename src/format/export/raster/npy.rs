//! NumPy's `.npy`: a header, then rows of little-endian values.

use npyz::{DType, WriteOptions, WriterBuilder};

use super::Raster;
use crate::format::{
    FormatError,
    export::{Export, conventions::ROW_ORDER},
};

#[derive(Clone, Copy)]
pub enum NpyType {
    /// With infinity for a cell that has no number.
    Float64,
    /// With -1 for a cell that has no number.
    Int8,
}

pub fn npy(raster: Raster<'_>, element: NpyType) -> Export<'_> {
    Export::new(move |out| {
        let code = match element {
            NpyType::Float64 => "<f8",
            NpyType::Int8 => "|i1",
        };
        WriteOptions::new_header_only()
            .dtype(DType::new_scalar(code.parse().map_err(FormatError::unsupported)?))
            .shape(&[raster.size.height().into(), raster.size.width().into()])
            .writer(&mut *out)
            .write_header_only()?;
        out.write_rows(raster.size, |y, line| {
            let row = raster.row(y).into_iter();
            match element {
                NpyType::Float64 => line.extend(row.flat_map(f64::to_le_bytes)),
                // Infinity saturates to 0xff, which is -1.
                NpyType::Int8 => line.extend(row.map(|value| value as u8)),
            }
        })
    })
    .saying(ROW_ORDER)
}
