//! `wayfield field`.

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use super::{
    Outcome,
    flags::{GridFiles, MapInput, MethodFlags, PointFlag, UnitFlags, file_format},
    report::note,
    stats::Stats,
};
use crate::{
    format::export::{Export, FieldFormat, FieldPart},
    map::Map,
    plan::Planner,
    search::{Algorithm, Control, Field, FieldOptions, Flow},
};

#[derive(Args, Debug)]
pub struct FieldCommand {
    /// One or more sources
    #[arg(long, value_name = "X,Y", required = true)]
    from: Vec<PointFlag>,
    /// Sources are world coordinates, not columns and rows
    #[arg(long)]
    world: bool,
    /// Measure from each cell to the nearest source, rather than outward from it
    #[arg(long)]
    towards: bool,
    /// Treat dearer cells as unreachable, which gives a unit's movement range
    #[arg(long, value_name = "C")]
    max_cost: Option<f64>,
    /// The file for the costs: .npy, .csv, .asc or .png; `-` with --format for standard output
    #[arg(short, long, value_name = "FILE", required = true)]
    output: Option<PathBuf>,
    /// Also write the flow field: each cell's step toward its source
    #[arg(long, value_name = "FILE")]
    directions: Option<PathBuf>,
    /// Also write which source is nearest to each cell, counting them from 0
    #[arg(long, value_name = "FILE")]
    nearest_source: Option<PathBuf>,
    /// Write this format, whatever the extensions
    #[arg(long, value_parser = file_format::<FieldFormat>(), ignore_case = true)]
    format: Option<FieldFormat>,
    /// Let an output replace a file that the map was read from
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    input: MapInput,
    #[command(flatten)]
    unit: UnitFlags,
    #[command(flatten)]
    method: MethodFlags,
}

impl FieldCommand {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        if !matches!(self.method.method().algorithm, Algorithm::Auto | Algorithm::Dijkstra) {
            note("a field has no goal to aim for, so it is always Dijkstra's search, run to the end");
        }
        let map = stats.load_ms.time(|| self.input.load())?;
        let paths = [&self.output, &self.directions, &self.nearest_source];
        let files = GridFiles::new(paths, self.format, self.input.protected(&map, self.force))?;
        let sources = PointFlag::cells(&self.from, "--from", &map, self.world);
        let sources = sources.with_context(|| self.input.name().display().to_string())?;
        let unit = self.unit.unit(&map, None)?;

        let planner = stats.prepare_ms.time(|| Planner::new(&map, unit));
        let blocked: Vec<_> = sources.iter().filter(|&&source| !planner.grid().is_open(source)).collect();
        blocked.iter().for_each(|source| {
            note(format_args!("the unit cannot stand on {source}, so it reaches nothing"))
        });
        let flow = if self.towards { Flow::Towards } else { Flow::Outward };
        let options = FieldOptions { flow, max_cost: self.max_cost.unwrap_or(f64::INFINITY) };
        let field =
            stats.search_ms.time(|| Field::new(planner.grid(), &sources, options, &Control::default()))?;
        stats.write_ms.time(|| write_grids(&files, &map, &field))?;
        Ok((blocked.len() < sources.len()).into())
    }
}

fn write_grids(files: &GridFiles<3>, map: &Map, field: &Field) -> anyhow::Result<()> {
    let [costs, directions, nearest_source] = &files.wanted;
    for (file, part) in [(costs, FieldPart::Cost), (directions, FieldPart::Flow)] {
        file.iter().try_for_each(|file| files.write(file, &Export::field(map, field, part, file.format)))?;
    }
    if let Some(file) = nearest_source {
        let nearest = field.nearest_sources(&Control::default())?;
        let place =
            |cell| Some(nearest[map.size().index(cell)]).filter(|&place| place != u32::MAX).map(f64::from);
        let meaning = "the place of the nearest source, from 0";
        files.write(file, &Export::values(map, meaning, place, file.format))?;
    }
    Ok(())
}
