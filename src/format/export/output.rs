//! Where a writer sends its bytes.

use std::{
    io::{self, Write},
    path::Path,
};

#[cfg(feature = "parallel")]
use rayon::prelude::*;

use super::prepared::companion_path;
use crate::{format::FormatError, grid::Size, search::Control};

/// A stream that knows which file it fills, if any, and fails once its job is cancelled.
pub(super) struct Output<'a> {
    stream: &'a mut dyn Write,
    path: Option<&'a Path>,
    control: Option<&'a Control>,
}

impl<'a> Output<'a> {
    pub fn new(stream: &'a mut dyn Write, path: Option<&'a Path>, control: Option<&'a Control>) -> Self {
        Self { stream, path, control }
    }

    /// The file being written; `None` for a pipe or the clipboard.
    pub fn path(&self) -> Option<&'a Path> {
        self.path
    }

    /// The name by which this file refers to one of its companions.
    pub fn companion_name(&self, suffix: &str) -> Option<String> {
        Some(companion_path(self.path?, suffix).file_name()?.to_string_lossy().into_owned())
    }

    /// Writes a grid's rows in order. They are encoded a band at a time, on all cores.
    pub fn write_rows(
        &mut self,
        size: Size,
        encode: impl Fn(u32, &mut Vec<u8>) + Sync,
    ) -> Result<(), FormatError> {
        const BAND_CELLS: u32 = 1 << 18;
        let band_height = (BAND_CELLS / size.width()).clamp(1, size.height());
        let mut band = vec![Vec::new(); band_height as usize];
        for top in (0..size.height()).step_by(band.len()) {
            band.truncate((size.height() - top) as usize);
            #[cfg(feature = "parallel")]
            let lines = band.par_iter_mut().with_min_len((BAND_CELLS / 8 / size.width()) as usize);
            #[cfg(not(feature = "parallel"))]
            let lines = band.iter_mut();
            lines.enumerate().for_each(|(offset, line)| {
                line.clear();
                encode(top + offset as u32, line);
            });
            band.iter().try_for_each(|line| self.write_all(line))?;
            if let Some(control) = self.control {
                control.set_progress(top as f32 / size.height() as f32);
            }
        }
        Ok(())
    }

    /// The same rows in memory, for an encoder that needs them all at once.
    pub fn collect_rows(
        &self,
        size: Size,
        encode: impl Fn(u32, &mut Vec<u8>) + Sync,
    ) -> Result<Vec<u8>, FormatError> {
        let mut bytes = Vec::new();
        Output::new(&mut bytes, None, self.control).write_rows(size, encode)?;
        Ok(bytes)
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.control.is_some_and(Control::is_cancelled) {
            return Err(io::Error::other("the export was cancelled"));
        }
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
