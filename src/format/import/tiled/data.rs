//! Decodes the tiles of a layer a row at a time, so that no more is ever unpacked than its size calls for.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::bufread::{GzDecoder, ZlibDecoder};

use crate::{
    format::{FormatError, import::text::quote},
    grid::Size,
};

/// The top four bits of a global tile id say how the tile is flipped and turned.
const ID_BITS: u32 = u32::MAX >> 4;

/// Global tile ids, as a file holds them.
pub(super) enum Data<'a> {
    Csv(Cow<'a, str>),
    Base64 { text: Cow<'a, str>, compression: String },
    Listed(Vec<u32>),
}

impl Data<'_> {
    /// Passes each row's number and ids to `take`, from the top.
    pub fn each_row(
        &self,
        size: Size,
        mut take: impl FnMut(u32, &[u32]) -> Result<(), FormatError>,
    ) -> Result<(), FormatError> {
        let packed;
        let mut ids = match self {
            Self::Csv(text) => Ids::Csv(text.as_bytes()),
            Self::Listed(ids) => Ids::Listed(ids),
            Self::Base64 { text, compression } => {
                packed = decode_base64(text)?;
                Ids::Bytes(unpack(&packed, compression)?, Vec::new())
            }
        };
        let mut row = vec![0; size.width() as usize];
        for y in 0..size.height() {
            if !ids.fill(&mut row)? {
                return Err(FormatError::malformed(format!(
                    "the tiles end in row {y}, and do not fill {size} cells"
                )));
            }
            row.iter_mut().for_each(|id| *id &= ID_BITS);
            take(y, &row)?;
        }
        if ids.fill(&mut [0])? {
            Err(FormatError::malformed(format!("there are more tiles than {size} cells hold")))
        } else {
            Ok(())
        }
    }
}

enum Ids<'a> {
    Csv(&'a [u8]),
    Listed(&'a [u32]),
    /// Little-endian ids, and room for a row of them.
    Bytes(Box<dyn Read + 'a>, Vec<u8>),
}

impl Ids<'_> {
    /// Reads the next ids, or returns false if there are too few.
    fn fill(&mut self, row: &mut [u32]) -> Result<bool, FormatError> {
        match self {
            Self::Csv(text) => fill_from_csv(text, row),
            Self::Listed(ids) => Ok(ids.split_off(..row.len()).map(|ids| row.copy_from_slice(ids)).is_some()),
            Self::Bytes(reader, bytes) => {
                bytes.resize(size_of_val(row), 0);
                match reader.read_exact(bytes) {
                    Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(false),
                    read => read.map_err(damaged)?,
                }
                row.iter_mut()
                    .zip(bytes.as_chunks().0)
                    .for_each(|(id, &bytes)| *id = u32::from_le_bytes(bytes));
                Ok(true)
            }
        }
    }
}

fn fill_from_csv(text: &mut &[u8], row: &mut [u32]) -> Result<bool, FormatError> {
    for id in row {
        let field = text.trim_ascii_start();
        let (mut rest, mut value) = (field, 0_u64);
        while let [digit @ b'0'..=b'9', after @ ..] = rest {
            (value, rest) = ((value * 10 + u64::from(digit - b'0')).min(1 << 32), after);
        }
        (*id, *text) = match (u32::try_from(value), rest.trim_ascii_start()) {
            _ if field.is_empty() => return Ok(false),
            (Ok(value), [b',', after @ ..] | after @ []) if rest.len() < field.len() => (value, after),
            _ => {
                let word =
                    String::from_utf8_lossy(field.split(|&byte| byte == b',').next().unwrap_or_default());
                return Err(FormatError::malformed(format!("{} is not a tile id", quote(word.trim()))));
            }
        };
    }
    Ok(true)
}

fn decode_base64(text: &str) -> Result<Vec<u8>, FormatError> {
    STANDARD
        .decode(text.trim())
        .or_else(|_| STANDARD.decode(text.split_whitespace().collect::<String>()))
        .map_err(damaged)
}

fn unpack<'a>(packed: &'a [u8], compression: &str) -> Result<Box<dyn Read + 'a>, FormatError> {
    Ok(match compression {
        "" => Box::new(packed),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(damaged)?),
        other => {
            return Err(FormatError::unsupported(format!("{} is not a known compression", quote(other))));
        }
    })
}

fn damaged(error: impl std::fmt::Display) -> FormatError {
    FormatError::malformed(format!("the tiles are damaged: {error}"))
}
