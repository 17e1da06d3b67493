//! `wayfield convert`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Args;
use strum::VariantArray;

use super::{
    Outcome,
    flags::{MapInput, UnitFlags, check_not_input, file_format, file_or_stream, save_or_print},
    stats::Stats,
};
use crate::{
    format::export::{Export, FileFormat, MapFormat},
    map::Map,
};

#[derive(Args, Debug)]
pub struct Convert {
    #[command(flatten)]
    input: MapInput,
    /// The file to write, whose extension picks the format; `-` with --format for standard output
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Write this format, whatever the extension
    #[arg(long, value_parser = file_format::<MapFormat>(), ignore_case = true)]
    format: Option<MapFormat>,
    /// Let the output replace a file that the map was read from
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    unit: UnitFlags,
}

impl Convert {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let format = self.format.map_or_else(|| format_of(&self.output), |format| Ok(Some(format)))?;
        let mut map = stats.load_ms.time(|| self.input.load())?;
        let protected = self.input.protected(&map, self.force);
        stats.write_ms.time(|| match format {
            Some(format) => {
                let unit = self.unit.unit(&map, None)?;
                let file = file_or_stream(&self.output);
                save_or_print(&Export::map(&map, &unit, format), format.is_text(), file, &protected)
            }
            None => self.save_native(&mut map, &protected),
        })?;
        Ok(Outcome::Yes)
    }

    fn save_native(&self, map: &mut Map, protected: &[PathBuf]) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.unit.profile.is_none(),
            "a .ron map keeps every profile, so --profile does not apply"
        );
        map.set_rules(map.rules().with(self.unit.overrides()?))?;
        check_not_input(&self.output, protected)?;
        Ok(map.save(&self.output)?)
    }
}

/// `None` for Wayfield's own format.
fn format_of(path: &Path) -> anyhow::Result<Option<MapFormat>> {
    anyhow::ensure!(file_or_stream(path).is_some(), "give --format to write to standard output");
    if Map::is_native_path(path) {
        return Ok(None);
    }
    MapFormat::from_path(path).map(Some).with_context(|| {
        let mut known: Vec<_> = MapFormat::VARIANTS.iter().map(|format| format.extensions()[0]).collect();
        known.sort_unstable();
        known.dedup();
        format!(
            "{}: no format has this extension; use ron, {}, or give --format",
            path.display(),
            known.join(", ")
        )
    })
}
