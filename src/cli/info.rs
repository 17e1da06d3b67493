//! `wayfield info`.

use std::io::{self, Write};

use clap::Args;
use serde::Serialize;

use super::{
    Outcome,
    flags::{MapInput, UnitFlags},
    report::{Position, Report, ReportFormat, figure, plain},
    stats::Stats,
};
use crate::{
    format::import::Survey,
    map::{Route, Unit, WorldFrame, YAxis},
};

#[derive(Args, Debug)]
pub struct Info {
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
    #[command(flatten)]
    input: MapInput,
    #[command(flatten)]
    unit: UnitFlags,
}

impl Info {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let survey = stats.load_ms.time(|| self.input.survey())?;
        let unit = self.unit.unit(survey.map(), None)?;
        let mut summary = Summary::new(&survey, &unit);
        summary.frame.iter_mut().for_each(|frame| frame.epsg = self.input.epsg.or(frame.epsg));
        stats.write_ms.time(|| summary.print(self.format))?;
        Ok(Outcome::Yes)
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    format: String,
    width: u32,
    height: u32,
    open_cells: u64,
    blocked_cells: u64,
    /// Cells of labels with no price, which are neither open nor blocked yet.
    unpriced_cells: u64,
    min_cost: Option<f64>,
    max_cost: Option<f64>,
    rules: RulesRow,
    terrains: Vec<TerrainRow<'a>>,
    profiles: Vec<&'a str>,
    routes: Vec<RouteRow<'a>>,
    frame: Option<FrameRow<'a>>,
    levels: &'a [String],
    layers: &'a [String],
    properties: &'a [String],
    notes: Vec<String>,
}

#[derive(Serialize)]
struct RulesRow {
    moves: usize,
    corners: &'static str,
    step: &'static str,
    diagonal: &'static str,
    footprint: String,
}

#[derive(Serialize)]
struct TerrainRow<'a> {
    name: &'a str,
    cells: u64,
    cost: Option<f64>,
    blocked: bool,
    #[serde(skip)]
    costs: Option<(f64, f64)>,
}

#[derive(Serialize)]
struct RouteRow<'a> {
    name: &'a str,
    profile: Option<&'a str>,
    start: Position,
    waypoints: Vec<Position>,
    goals: Vec<Position>,
    expectation: Option<String>,
}

#[derive(Serialize)]
struct FrameRow<'a> {
    cell_size: [f64; 2],
    origin: [f64; 2],
    y_axis: &'static str,
    rotation: f64,
    unit: &'a str,
    epsg: Option<u32>,
}

impl<'a> Summary<'a> {
    fn new(survey: &'a Survey, unit: &Unit) -> Self {
        let (map, rules) = (survey.map(), unit.rules);
        let terrains = terrain_rows(survey, unit);
        let cells = |keep: fn(&&TerrainRow) -> bool| terrains.iter().filter(keep).map(|row| row.cells).sum();
        let costs = || terrains.iter().filter_map(|row| row.costs);
        Self {
            format: survey.format.to_string(),
            width: map.size().width(),
            height: map.size().height(),
            open_cells: cells(|row| row.cost.is_some()),
            blocked_cells: cells(|row| row.blocked),
            unpriced_cells: cells(|row| row.cost.is_none() && !row.blocked),
            min_cost: costs().map(|(lowest, _)| lowest).reduce(f64::min),
            max_cost: costs().map(|(_, highest)| highest).reduce(f64::max),
            rules: RulesRow {
                moves: rules.moves.directions().len(),
                corners: rules.corners.into(),
                step: rules.step.into(),
                diagonal: rules.diagonal.into(),
                footprint: rules.footprint.to_string(),
            },
            terrains,
            profiles: map.profiles().iter().map(|profile| profile.name.as_str()).collect(),
            routes: map.routes().iter().map(route_row).collect(),
            frame: map.frame().map(frame_row),
            levels: &survey.levels.offered,
            layers: &survey.layers.offered,
            properties: &survey.properties.offered,
            notes: survey.notes.iter().cloned().chain(survey.question()).collect(),
        }
    }

    fn write_facts(&self, out: &mut dyn Write) -> io::Result<()> {
        let RulesRow { moves, corners, step, diagonal, footprint } = &self.rules;
        writeln!(out, "Format\t{}\nSize\t{}×{}", self.format, self.width, self.height)?;
        writeln!(out, "Cells\t{} open, {} blocked", self.open_cells, self.blocked_cells)?;
        writeln!(out, "Costs\t{} to {}", figure(self.min_cost), figure(self.max_cost))?;
        writeln!(
            out,
            "Rules\tmoves {moves}, corners {corners}, step {step}, diagonal {diagonal}, unit {footprint}"
        )?;
        if let Some(FrameRow { cell_size: [across, down], origin: [x, y], y_axis, rotation, unit, epsg }) =
            self.frame
        {
            let cell = plain(format!("{across}×{down} {unit}").trim_end());
            let system = epsg.map(|code| format!(", EPSG:{code}")).unwrap_or_default();
            writeln!(out, "World\tcells {cell}, origin {x},{y}, y {y_axis}, rotation {rotation}{system}")?;
        }
        let lists = [
            ("Profiles", self.profiles.join(", ")),
            ("Levels", self.levels.join(", ")),
            ("Layers", self.layers.join(", ")),
            ("Properties", self.properties.join(", ")),
        ];
        let mut filled = lists.iter().filter(|(_, names)| !names.is_empty());
        filled.try_for_each(|(title, names)| writeln!(out, "{title}\t{}", plain(names)))
    }
}

impl Report for Summary<'_> {
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_facts(out)?;
        writeln!(out, "\nTerrain\tCost\tCells")?;
        for row in &self.terrains {
            let word = if row.blocked { "blocked" } else { "no price" };
            let cost = row.cost.map_or_else(|| word.to_owned(), figure);
            writeln!(out, "{}\t{cost}\t{}", plain(row.name), row.cells)?;
        }
        if !self.routes.is_empty() {
            writeln!(out, "\nRoute\tProfile\tFrom\tTo\tExpects")?;
        }
        for RouteRow { name, profile, start, goals, expectation, .. } in &self.routes {
            let goals = goals.iter().map(Position::to_string).collect::<Vec<_>>().join(" or ");
            let (profile, expects) = (plain(profile.unwrap_or("-")), expectation.as_deref().unwrap_or("-"));
            writeln!(out, "{}\t{profile}\t{start}\t{goals}\t{expects}", plain(name))?;
        }
        self.notes.iter().try_for_each(|note| writeln!(out, "\n{}", plain(note)))
    }
}

fn terrain_rows<'a>(survey: &'a Survey, unit: &Unit) -> Vec<TerrainRow<'a>> {
    let tallies = survey.map().palette().iter().zip(survey.map().census(unit));
    let rows = tallies.map(|((id, terrain), tally)| {
        let price = Some(unit.terrain_cost(id)).filter(|_| survey.is_priced(id));
        TerrainRow {
            name: &terrain.name,
            cells: tally.cells,
            cost: price.filter(|price| price.is_finite()),
            blocked: price.is_some_and(f64::is_infinite),
            costs: price.and(tally.costs),
        }
    });
    rows.collect()
}

fn route_row(route: &Route) -> RouteRow<'_> {
    RouteRow {
        name: &route.name,
        profile: route.profile.as_deref(),
        start: route.start.into(),
        waypoints: route.waypoints.iter().map(|&cell| cell.into()).collect(),
        goals: route.goals.iter().map(|&cell| cell.into()).collect(),
        expectation: route.expectation.map(|expectation| expectation.to_string()),
    }
}

fn frame_row(frame: &WorldFrame) -> FrameRow<'_> {
    let WorldFrame { cell_size, origin, y_axis, rotation, ref unit, epsg, .. } = *frame;
    FrameRow {
        cell_size,
        origin,
        y_axis: if y_axis == YAxis::Up { "up" } else { "down" },
        rotation,
        unit,
        epsg,
    }
}
