//! Files that take one number for each cell.

use std::path::PathBuf;

use anyhow::Context;

use super::{check_not_input, save_or_print};
use crate::format::export::{Export, FieldFormat, FileFormat};

pub struct GridFile {
    path: PathBuf,
    pub format: FieldFormat,
}

/// A command's grid outputs, all checked before any work is done or any is written.
pub struct GridFiles<const N: usize> {
    pub wanted: [Option<GridFile>; N],
    protected: Vec<PathBuf>,
}

impl<const N: usize> GridFiles<N> {
    pub fn new(
        paths: [&Option<PathBuf>; N],
        format: Option<FieldFormat>,
        protected: Vec<PathBuf>,
    ) -> anyhow::Result<Self> {
        let mut wanted = [const { None }; N];
        for (place, path) in
            paths.iter().enumerate().filter_map(|(place, path)| Some((place, path.as_ref()?)))
        {
            anyhow::ensure!(
                !paths[..place].contains(&paths[place]),
                "{}: two outputs name this file",
                path.display()
            );
            check_not_input(path, &protected)?;
            let unknown = || format!("{}: a grid is written as .npy, .csv, .asc or .png", path.display());
            let format = format.or_else(|| FieldFormat::from_path(path)).with_context(unknown)?;
            wanted[place] = Some(GridFile { path: path.clone(), format });
        }
        Ok(Self { wanted, protected })
    }

    pub fn write(&self, file: &GridFile, export: &Export) -> anyhow::Result<()> {
        save_or_print(export, file.format.is_text(), super::file_or_stream(&file.path), &self.protected)
    }
}
