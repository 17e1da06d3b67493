//! `wayfield check`: every route's expectation.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::Args;
use serde::Serialize;

use super::{
    Outcome,
    flags::{MapInput, MethodFlags, UnitFlags},
    judge,
    report::{Report, ReportFormat, figure, note, note_losses, plain},
    stats::Stats,
};
use crate::{
    analysis::{self, CheckOptions, RouteCheck},
    format::import,
    map::Map,
    search::Control,
};

#[derive(Args, Debug)]
pub struct Check {
    /// Judge this path (Wayfield's JSON, or CSV with x,y): is it legal, and is it the cheapest?
    #[arg(id = "judged", long = "path", value_name = "FILE")]
    path: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
    #[command(flatten)]
    input: MapInput,
    #[command(flatten)]
    unit: UnitFlags,
    #[command(flatten)]
    method: MethodFlags,
}

impl Check {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let map = stats.load_ms.time(|| self.input.load())?;
        if let Some(path) = &self.path {
            return judge::run(&map, self.unit.unit(&map, None)?, path, self.format, stats);
        }
        let options = CheckOptions {
            profile: self.unit.profile.clone(),
            rules: self.unit.overrides()?,
            method: self.method.method(),
        };
        let changed = stats
            .load_ms
            .time(|| self.input.is_saved_map().then(|| with_changed_source(&map)).transpose())?
            .flatten();
        let mut check =
            |map| stats.search_ms.time(|| analysis::check_routes(map, &options, &Control::default()));
        let checks = check(&map)?;
        let reimported = changed.as_ref().map(|changed| check(&changed.map)).transpose()?;
        let mut results = Results::new(&checks, &[]);
        if let Some((changed, checks)) = changed.as_ref().zip(reimported.as_ref()) {
            let again = Box::new(Results::new(checks, &changed.routes_off_map));
            results.holds &= again.holds;
            results.reimported = Some(Reimported { source: changed.source.clone(), results: again });
        }
        stats.write_ms.time(|| results.print(self.format))?;
        Ok(results.holds.into())
    }
}

/// What re-importing a map's changed source would give. A game may load either that or the saved map.
struct Changed {
    source: String,
    map: Map,
    routes_off_map: Vec<String>,
}

fn with_changed_source(map: &Map) -> anyhow::Result<Option<Changed>> {
    let Some(source) = &map.source else { return Ok(None) };
    let name = source.path.display().to_string();
    let obstacle = (!source.path.is_file()).then_some("it is missing");
    let untracked = map.imported_cells().is_none().then_some("the map cannot tell them from its painting");
    if let Some(obstacle) = obstacle.or(untracked) {
        note(format_args!("changes to the map's source, {name}, are not checked: {obstacle}"));
        return Ok(None);
    }
    let mut map = map.clone();
    let outcome = import::reimport(&mut map, &[])
        .context("the map's source has changed (a new price for it needs --reimport as well as --cost)")?;
    note_losses(&outcome);
    Ok(outcome.has_changed.then_some(Changed { source: name, map, routes_off_map: outcome.moved_routes }))
}

#[derive(Serialize)]
struct Results<'a> {
    holds: bool,
    passed: usize,
    failed: usize,
    routes: Vec<Row<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reimported: Option<Reimported<'a>>,
}

#[derive(Serialize)]
struct Reimported<'a> {
    source: String,
    #[serde(flatten)]
    results: Box<Results<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    status: &'static str,
    cost: Option<f64>,
    expectation: Option<String>,
    holds: bool,
}

impl<'a> Results<'a> {
    /// A route with a stop that is no longer on the map was searched to another, and meets no expectation.
    fn new(checks: &'a [RouteCheck], off_map: &[String]) -> Self {
        let row = |check: &'a RouteCheck| {
            let is_on_map = !off_map.contains(&check.route.name);
            Row {
                name: &check.route.name,
                status: if is_on_map { check.status.into() } else { "off-map" },
                cost: check.cost.filter(|_| is_on_map),
                expectation: check.route.expectation.map(|expectation| expectation.to_string()),
                holds: check.holds() && (is_on_map || check.route.expectation.is_none()),
            }
        };
        let routes: Vec<_> = checks.iter().map(row).collect();
        let failed = routes.iter().filter(|row| !row.holds).count();
        let passed = routes.iter().filter(|row| row.expectation.is_some()).count() - failed;
        Self { holds: failed == 0, passed, failed, routes, reimported: None }
    }
}

impl Report for Results<'_> {
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Route\tStatus\tCost\tExpects\tResult")?;
        for Row { name, status, cost, expectation, holds } in &self.routes {
            let verdict = if *holds { "pass" } else { "FAIL" };
            let (expects, result) = expectation.as_deref().map_or(("-", "-"), |expects| (expects, verdict));
            writeln!(out, "{}\t{status}\t{}\t{expects}\t{result}", plain(name), figure(*cost))?;
        }
        match (self.passed, self.failed) {
            (0, 0) => writeln!(out, "\nNothing was checked: no route has an expectation."),
            (passed, failed) => writeln!(out, "\n{passed} of {} expectations hold.", passed + failed),
        }?;
        self.reimported.as_ref().map_or(Ok(()), |Reimported { source, results }| {
            writeln!(out, "\nWith the changes in {} since it was imported:\n", plain(source))?;
            results.write_table(out)
        })
    }
}
