//! The map to read, and how to read it.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::Args;

use crate::{
    cli::report::note_losses,
    format::{
        FormatError, export,
        import::{self, Survey},
    },
    map::{Cost, ImportOptions, Map, WorldFrame},
};

#[derive(Args, Debug)]
pub struct MapInput {
    /// A map in any format that Wayfield reads, or `-` for standard input
    #[arg(value_name = "MAP")]
    path: PathBuf,
    /// Price a terrain, label or source value; `*` means all that have no price (repeatable)
    #[arg(long = "cost", value_name = "NAME=COST|blocked", value_parser = parse_price)]
    #[arg(allow_hyphen_values = true, help_heading = "Import")]
    costs: Vec<(String, Cost)>,
    /// Read this Tiled or LDtk layer (repeatable)
    #[arg(long = "layer", value_name = "NAME", help_heading = "Import")]
    layers: Vec<String>,
    /// Read this LDtk level [default: the first]
    #[arg(long, value_name = "NAME", help_heading = "Import")]
    level: Option<String>,
    /// Take costs from this Tiled tile property
    #[arg(long, value_name = "NAME", help_heading = "Import")]
    property: Option<String>,
    /// Swap dark and bright in an image, or open and blocked in a table
    #[arg(long, help_heading = "Import")]
    invert: bool,
    /// Take the new cells of the file that a .ron map was imported from, keeping its painting and routes
    #[arg(long, help_heading = "Import")]
    reimport: bool,
    /// Name the coordinate system of a map whose file does not, such as an .asc with no .prj
    #[arg(long, value_name = "CODE", help_heading = "Import")]
    pub epsg: Option<u32>,
}

impl MapInput {
    pub fn load(&self) -> Result<Map, FormatError> {
        let mut map = self.survey()?.into_map().map_err(|error| error.in_file(self.name()))?;
        if self.epsg.is_some() && self.epsg != map.frame().and_then(|frame| frame.epsg) {
            let unplaced =
                || FormatError::unsupported("--epsg needs a map with a world frame").in_file(self.name());
            let frame = map.frame().ok_or_else(unplaced)?.clone();
            map.set_frame(Some(WorldFrame { epsg: self.epsg, projection: None, ..frame }))?;
        }
        Ok(map)
    }

    /// Reads the file even if it leaves questions open.
    pub fn survey(&self) -> Result<Survey, FormatError> {
        let options = ImportOptions {
            costs: self.costs.clone(),
            layers: self.layers.clone(),
            level: self.level.clone(),
            property: self.property.clone(),
            invert: self.invert,
        };
        let survey = if self.reimport { self.reimported(options) } else { self.read(&options) };
        survey.map_err(|error| error.in_file(self.name()))
    }

    /// Whether the map is taken as a `.ron` file holds it, with no look at any source.
    pub fn is_saved_map(&self) -> bool {
        !self.reimport && self.file().is_some_and(Map::is_native_path)
    }

    /// What to call the map in a message.
    pub fn name(&self) -> &Path {
        self.file().unwrap_or(Path::new("standard input"))
    }

    /// The files that no output may replace: those that the map was read from, unless `force` is given.
    pub fn protected(&self, map: &Map, force: bool) -> Vec<PathBuf> {
        if force { Vec::new() } else { export::inputs(map, self.file()) }
    }

    /// The prices are for the source's labels as well as for the map's terrains, since it may have new ones.
    fn reimported(&self, mut options: ImportOptions) -> Result<Survey, FormatError> {
        if !self.file().is_some_and(Map::is_native_path) {
            return Err(FormatError::unsupported("--reimport is for a .ron map that was imported"));
        }
        let prices = ImportOptions { costs: std::mem::take(&mut options.costs), ..ImportOptions::default() };
        let mut map = self.read(&options)?.into_map()?;
        note_losses(&import::reimport(&mut map, &prices.costs)?);
        import::reprice(map, &prices)
    }

    fn file(&self) -> Option<&Path> {
        super::file_or_stream(&self.path)
    }

    fn read(&self, options: &ImportOptions) -> Result<Survey, FormatError> {
        match self.file() {
            Some(path) => import::survey(path, options),
            None => import::survey_bytes(&import::read_stream(io::stdin().lock(), options)?, options),
        }
    }
}

/// Splits at the last `=`, since a name may hold one.
fn parse_price(text: &str) -> anyhow::Result<(String, Cost)> {
    let Some((name, cost)) = text.rsplit_once('=') else {
        anyhow::bail!("write it as NAME=COST or NAME=blocked, like swamp=5");
    };
    Ok((name.to_owned(), cost.parse()?))
}
