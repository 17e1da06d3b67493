//! `wayfield explain`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::Args;
use serde::Serialize;

use super::{
    Outcome,
    flags::{GridFiles, MapInput, MethodFlags, PointFlag, StopFlags, UnitFlags},
    report::{Position, Report, ReportFormat, figure, plain},
    stats::Stats,
};
use crate::{
    analysis::{self, Excess},
    format::export::Export,
    grid::Cell,
    plan::{Planner, Query},
    search::{Control, Method, SearchError},
};

#[derive(Args, Debug)]
pub struct Explain {
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
    /// Say how much dearer the best path through this cell is (repeatable)
    #[arg(long, value_name = "X,Y")]
    through: Vec<PointFlag>,
    /// Write, for each cell, the percentage by which the best path through it is dearer than the best of all
    #[arg(long, value_name = "FILE", help_heading = "Grids (.npy, .csv, .asc or .png)")]
    corridor: Option<PathBuf>,
    /// Write the number of each cell's connected region
    #[arg(long, value_name = "FILE", help_heading = "Grids (.npy, .csv, .asc or .png)")]
    regions: Option<PathBuf>,
    /// Write the percentage by which the heuristic overestimates at each cell
    #[arg(long, value_name = "FILE", help_heading = "Grids (.npy, .csv, .asc or .png)")]
    overestimates: Option<PathBuf>,
    /// Let a grid replace a file that the map was read from
    #[arg(long, help_heading = "Grids (.npy, .csv, .asc or .png)")]
    force: bool,
    #[command(flatten)]
    input: MapInput,
    #[command(flatten)]
    stops: StopFlags,
    #[command(flatten)]
    unit: UnitFlags,
    #[command(flatten)]
    method: MethodFlags,
}

impl Explain {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let map = stats.load_ms.time(|| self.input.load())?;
        let files = GridFiles::new(
            [&self.corridor, &self.regions, &self.overestimates],
            None,
            self.input.protected(&map, self.force),
        )?;
        let journey = self.stops.journey(&map, &self.input, &self.unit)?;
        let through = PointFlag::cells(&self.through, "--through", &map, self.stops.world);
        let through = through.with_context(|| self.input.name().display().to_string())?;

        let planner = stats.prepare_ms.time(|| Planner::new(&map, journey.unit));
        let query = Query { method: self.method.method(), ..Query::from(&journey.route) };
        let explanation = stats.search_ms.time(|| Explanation::new(&planner, &query, &through))?;
        stats.write_ms.time(|| write_grids(&files, &planner, &query))?;
        stats.write_ms.time(|| explanation.print(self.format))?;
        Ok(explanation.cost.is_some().into())
    }
}

fn write_grids(files: &GridFiles<3>, planner: &Planner, query: &Query) -> anyhow::Result<()> {
    let ([corridor, regions, overestimates], map, control) =
        (&files.wanted, planner.map(), Control::default());
    if let Some(file) = corridor {
        let excess = analysis::corridor(planner, query, &control)?;
        let meaning = "the percentage by which the best path through that cell exceeds the best of all";
        files.write(
            file,
            &Export::values(map, meaning, |cell| Some(excess.as_ref()?.get(cell)?.into()), file.format),
        )?;
    }
    if let Some(file) = regions {
        let label = |cell| planner.regions().label(cell).map(f64::from);
        files.write(file, &Export::values(map, "that of the cell's connected region", label, file.format))?;
    }
    if let Some(file) = overestimates {
        let excess = analysis::overestimates(planner, query.method, &query.goals, &control)?;
        let meaning = "the percentage by which the heuristic exceeds the true remaining cost";
        files.write(
            file,
            &Export::values(map, meaning, |cell| excess.get(cell).map(f64::from), file.format),
        )?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Explanation {
    status: &'static str,
    cost: Option<f64>,
    best_cost: Option<f64>,
    terrains: Vec<Share>,
    through: Vec<Through>,
    reason: Option<String>,
    cells_to_open: Vec<Position>,
}

#[derive(Serialize)]
struct Share {
    name: String,
    cost: f64,
    length: f64,
}

#[derive(Serialize)]
struct Through {
    cell: Position,
    cost: Option<f64>,
    excess_percent: Option<f64>,
}

impl Explanation {
    fn new(planner: &Planner, query: &Query, through: &[Cell]) -> Result<Self, SearchError> {
        let (map, control) = (planner.map(), Control::default());
        let answer = planner.solve(query)?;
        let cheapest = Query { method: Method::default(), ..query.clone() };
        let best_cost =
            if answer.optimal { answer.path.cost() } else { planner.solve(&cheapest)?.path.cost() };
        let shares = analysis::terrain_shares(map, planner.unit(), &answer.path, false).into_iter();
        let terrains = shares.filter_map(|share| {
            Some(Share {
                name: map.palette().get(share.terrain)?.name.clone(),
                cost: share.cost,
                length: share.length,
            })
        });
        let through = through.iter().map(|&cell| {
            let detour = analysis::best_through(planner, query, cell, &control)?;
            let cost = detour.as_ref().and_then(|detour| detour.path.cost());
            Ok(Through {
                cell: cell.into(),
                cost,
                excess_percent: detour.map(|detour| detour.excess.percent),
            })
        });
        let no_path = analysis::why_no_path(planner, query, &control)?;
        let openings = no_path.iter().filter_map(|why| why.openings.as_ref());
        Ok(Self {
            status: answer.status.into(),
            cost: answer.path.cost(),
            best_cost,
            terrains: terrains.collect(),
            through: through.collect::<Result<_, SearchError>>()?,
            reason: no_path.as_ref().map(ToString::to_string),
            cells_to_open: openings.flat_map(|openings| &openings.cells).map(|&cell| cell.into()).collect(),
        })
    }
}

impl Report for Explanation {
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some((cost, best)) = self.cost.zip(self.best_cost) else {
            return writeln!(out, "No path: {}.", self.reason.as_deref().unwrap_or(self.status));
        };
        match Excess::of(cost, best) {
            excess if excess.is_none() => writeln!(out, "Cost {}, the cheapest.", figure(cost))?,
            excess => writeln!(
                out,
                "Cost {}, {:.1}% above the cheapest, {}.",
                figure(cost),
                excess.percent,
                figure(best)
            )?,
        }
        writeln!(out, "\nTerrain\tLength\tCost\tShare")?;
        for share in &self.terrains {
            let percent = 100.0 * share.cost / cost;
            writeln!(
                out,
                "{}\t{}\t{}\t{percent:.0}%",
                plain(&share.name),
                figure(share.length),
                figure(share.cost)
            )?;
        }
        for Through { cell, cost, excess_percent } in &self.through {
            match excess_percent {
                Some(percent) => writeln!(
                    out,
                    "\nThrough {cell}: cost {}, {percent:.1}% above the cheapest.",
                    figure(*cost)
                )?,
                None => writeln!(out, "\nThrough {cell}: no path.")?,
            }
        }
        Ok(())
    }
}
