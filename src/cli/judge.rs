//! `wayfield check --path`: another program's path.

use std::{
    io::{self, Write},
    path::Path,
};

use serde::Serialize;

use super::{
    Outcome,
    report::{Position, Report, ReportFormat, figure, note},
    stats::Stats,
};
use crate::{
    analysis::{self, Offence, Verdict},
    format::import,
    map::{Map, Unit},
    plan::Planner,
    search::Control,
};

pub fn run(
    map: &Map,
    unit: Unit,
    file: &Path,
    format: ReportFormat,
    stats: &mut Stats,
) -> anyhow::Result<Outcome> {
    let cells = stats.load_ms.time(|| import::read_path(file))?;
    let planner = stats.prepare_ms.time(|| Planner::new(map, unit));
    let verdict = stats.search_ms.time(|| analysis::judge(&planner, &cells, &Control::default()))?;
    stats.write_ms.time(|| Judgement::new(&verdict).print(format))?;
    if verdict.illegal.is_some_and(|step| step.offence == Offence::Jump) {
        note("a path is judged cell by cell, so a list of turning points or smoothed corners cannot pass");
    }
    Ok(verdict.passes().into())
}

#[derive(Serialize)]
struct Judgement {
    legal: bool,
    cost: Option<f64>,
    best_cost: Option<f64>,
    excess: Option<f64>,
    excess_percent: Option<f64>,
    illegal_step: Option<IllegalStep>,
}

#[derive(Serialize)]
struct IllegalStep {
    /// 1 is the first step; 0 is the start itself.
    index: usize,
    from: Position,
    to: Position,
    reason: &'static str,
    message: String,
}

impl Judgement {
    fn new(verdict: &Verdict) -> Self {
        let illegal_step = verdict.illegal.as_ref().map(|step| IllegalStep {
            index: step.index,
            from: step.from.into(),
            to: step.to.into(),
            reason: step.offence.into(),
            message: step.to_string(),
        });
        Self {
            legal: illegal_step.is_none(),
            cost: verdict.cost(),
            best_cost: verdict.best.cost(),
            excess: verdict.excess().map(|excess| excess.cost),
            excess_percent: verdict.excess().map(|excess| excess.percent),
            illegal_step,
        }
    }
}

impl Report for Judgement {
    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.illegal_step {
            Some(step) => writeln!(out, "Legal\tno: {}", step.message)?,
            None => writeln!(out, "Legal\tyes\nCost\t{}", figure(self.cost))?,
        }
        writeln!(out, "Best cost\t{}", figure(self.best_cost))?;
        let excess = self.excess.zip(self.excess_percent);
        excess.map_or(Ok(()), |(cost, percent)| writeln!(out, "Excess\t{} ({percent:.1}%)", figure(cost)))
    }
}
