//! `wayfield compare`.

use std::{
    io::{self, Write},
    time::Duration,
};

use clap::Args;
use serde::Serialize;

use super::{
    Outcome,
    flags::{MapInput, MethodFlags, StopFlags, UnitFlags},
    report::{Report, ReportFormat, figure},
    stats::Stats,
};
use crate::{
    analysis::{self, Trial},
    plan::{Planner, Query},
    search::{Control, Status},
};

#[derive(Args, Debug)]
pub struct Compare {
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
    /// Give up on a method after this long
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,
    #[command(flatten)]
    input: MapInput,
    #[command(flatten)]
    stops: StopFlags,
    #[command(flatten)]
    unit: UnitFlags,
    #[command(flatten)]
    method: MethodFlags,
}

impl Compare {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let map = stats.load_ms.time(|| self.input.load())?;
        let journey = self.stops.journey(&map, &self.input, &self.unit)?;
        let planner = stats.prepare_ms.time(|| Planner::new(&map, journey.unit));
        // The flags' own choice gets a row too, where it is not one of the usual ones.
        let mut methods = analysis::all_methods();
        if !methods.contains(&self.method.method()) {
            methods.insert(0, self.method.method());
        }
        let (query, control) = (Query::from(&journey.route), Control::default());
        let trials = stats
            .search_ms
            .time(|| analysis::compare(&planner, &query, &methods, self.time_limit, &control, |_| {}))?;
        let table = Table { rows: trials.iter().map(Row::new).collect() };
        stats.write_ms.time(|| table.print(self.format))?;
        Ok(table.rows.iter().any(|row| row.status == <&str>::from(Status::Found)).into())
    }
}

fn parse_seconds(text: &str) -> anyhow::Result<Duration> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

#[derive(Serialize)]
struct Table {
    rows: Vec<Row>,
}

#[derive(Default, Serialize)]
struct Row {
    algorithm: &'static str,
    heuristic: &'static str,
    #[serde(skip)]
    estimates: bool,
    weight: f64,
    /// A search's status, `timed-out` or `refused`.
    status: &'static str,
    cost: Option<f64>,
    excess: Option<f64>,
    excess_percent: Option<f64>,
    optimal: bool,
    expanded: Option<u64>,
    time_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl Row {
    fn new(trial: &Trial) -> Self {
        let asked = Self {
            algorithm: trial.method.algorithm.into(),
            heuristic: trial.method.heuristic.into(),
            estimates: trial.method.algorithm.uses_heuristic(),
            weight: trial.method.weight,
            time_ms: trial.time.as_micros() as f64 / 1e3,
            ..Self::default()
        };
        match &trial.outcome {
            analysis::Outcome::Finished { answer, excess } => Self {
                heuristic: answer.heuristic.into(),
                status: answer.status.into(),
                cost: answer.path.cost(),
                excess: excess.map(|excess| excess.cost),
                excess_percent: excess.map(|excess| excess.percent),
                optimal: answer.optimal,
                expanded: Some(answer.expanded),
                ..asked
            },
            analysis::Outcome::TimedOut => Self { status: "timed-out", ..asked },
            analysis::Outcome::Refused(error) => {
                Self { status: "refused", reason: Some(error.to_string()), ..asked }
            }
        }
    }
}

impl Report for Table {
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "Algorithm\tHeuristic\tCost\tExcess\tExpanded\tTime (ms)")?;
        for row in &self.rows {
            let weight = if row.weight == 1.0 { String::new() } else { format!(" ×{}", row.weight) };
            let heuristic = if row.estimates { row.heuristic } else { "-" };
            let cost = row.cost.map_or_else(|| row.status.to_owned(), figure);
            let excess =
                row.excess_percent.map_or_else(|| "-".to_owned(), |percent| format!("{percent:.1}%"));
            let expanded = row.expanded.map_or_else(|| "-".to_owned(), |count| count.to_string());
            writeln!(
                out,
                "{}\t{heuristic}{weight}\t{cost}\t{excess}\t{expanded}\t{:.3}",
                row.algorithm, row.time_ms
            )?;
        }
        let mut refusals = self.rows.iter().filter_map(|row| row.reason.as_ref());
        refusals.try_for_each(|reason| writeln!(out, "\nRefused: {reason}"))
    }
}
