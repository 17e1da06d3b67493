//! `wayfield check`: every route's expectation.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;

use super::{
    Outcome,
    flags::{MapInput, MethodFlags, UnitFlags},
    judge,
    report::{Report, ReportFormat, figure, plain},
    stats::Stats,
};
use crate::{
    analysis::{self, CheckOptions, RouteCheck},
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
        let checks = stats.search_ms.time(|| analysis::check_routes(&map, &options, &Control::default()))?;
        let results = Results::new(&checks);
        stats.write_ms.time(|| results.print(self.format))?;
        Ok(results.holds.into())
    }
}

#[derive(Serialize)]
struct Results<'a> {
    holds: bool,
    passed: usize,
    failed: usize,
    routes: Vec<Row<'a>>,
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
    fn new(checks: &'a [RouteCheck]) -> Self {
        let row = |check: &'a RouteCheck| Row {
            name: &check.route.name,
            status: check.status.into(),
            cost: check.cost,
            expectation: check.route.expectation.map(|expectation| expectation.to_string()),
            holds: check.holds(),
        };
        let routes: Vec<_> = checks.iter().map(row).collect();
        let failed = routes.iter().filter(|row| !row.holds).count();
        let passed = routes.iter().filter(|row| row.expectation.is_some()).count() - failed;
        Self { holds: failed == 0, passed, failed, routes }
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
        }
    }
}
