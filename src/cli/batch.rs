//! `wayfield batch`.

use std::{
    io::{self, BufWriter, Write},
    num::NonZeroU16,
    path::PathBuf,
};

use clap::{Args, ValueEnum};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::{
    Outcome,
    flags::{MapInput, MethodFlags, OutputFlags, UnitFlags, check_not_input},
    stats::Stats,
};
use crate::{
    format::{import, write_safely},
    grid::Cell,
    plan::Planner,
    search::{Algorithm, Control, SearchError, Status},
};

#[derive(Args, Debug)]
pub struct Batch {
    #[command(flatten)]
    input: MapInput,
    #[command(flatten)]
    method: MethodFlags,
    /// How many queries to answer at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Whether to study the map first, to answer each query faster
    #[arg(long, value_enum, default_value_t)]
    prepare: Prepare,
    /// A Moving AI .scen file, or CSV with the columns from_x,from_y,to_x,to_y
    #[arg(value_name = "QUERIES", help_heading = None)]
    queries: PathBuf,
    #[command(flatten)]
    output: OutputFlags,
    #[command(flatten)]
    unit: UnitFlags,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Prepare {
    /// When there are enough queries to repay it
    #[default]
    Auto,
    /// Only work that a brush stroke could keep up to date
    Never,
    /// Whatever the number of queries
    Always,
}

/// What is kept of an answer. Its path is built, measured and dropped.
struct Row {
    ends: (Cell, Cell),
    status: Status,
    cost_and_length: Option<(f64, f64)>,
    expanded: u64,
}

impl Batch {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let map = stats.load_ms.time(|| self.input.load())?;
        let queries = stats.load_ms.time(|| import::read_queries(&self.queries, map.size()))?;
        let unit = self.unit.unit(&map, None)?;
        let mut protected = self.input.protected(&map, self.output.force);
        protected.extend((!self.output.force).then(|| self.queries.clone()));
        self.output.file().map_or(Ok(()), |file| check_not_input(file, &protected))?;

        let threads = self.threads.map_or(0, |threads| usize::from(threads.get()).min(queries.len().max(1)));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let progress = ProgressBar::new(queries.len() as u64).with_style(ProgressStyle::with_template(
            "{wide_bar} {human_pos}/{human_len} queries, {eta} left",
        )?);
        let rows = pool.install(|| {
            let mut planner = stats.prepare_ms.time(|| Planner::new(&map, unit));
            stats.prepare_ms.time(|| self.prepare(&mut planner, queries.len()))?;
            stats.search_ms.time(|| self.answer(&planner, &queries, &progress))
        });
        progress.finish_and_clear();

        let rows = rows?;
        stats.write_ms.time(|| match self.output.file() {
            Some(file) => write_safely(file, |out| Ok(write_rows(&rows, out)?)),
            None => Ok(write_rows(&rows, &mut BufWriter::new(io::stdout().lock()))?),
        })?;
        Ok(Outcome::Yes)
    }

    fn prepare(&self, planner: &mut Planner, queries: usize) -> Result<(), SearchError> {
        let (method, control) = (self.method.method(), Control::default());
        let can_use_it = matches!(method.algorithm, Algorithm::Auto | Algorithm::Jps);
        let wanted = match self.prepare {
            Prepare::Auto => can_use_it && planner.is_worth_preparing(queries),
            Prepare::Never => false,
            Prepare::Always => true,
        };
        if wanted {
            planner.prepare(&control)?;
        }
        Ok(planner.prepare_for(method, &control)?)
    }

    fn answer(
        &self,
        planner: &Planner,
        queries: &[(Cell, Cell)],
        progress: &ProgressBar,
    ) -> Result<Vec<Row>, SearchError> {
        let (method, control) = (self.method.method(), Control::default());
        let answer = |&(start, goal): &(Cell, Cell)| {
            let answer = planner.find(start, &[goal], method, &control, &mut ())?;
            progress.inc(1);
            let cost_and_length = answer.path.cost().map(|cost| (cost, answer.path.length()));
            Ok(Row { ends: (start, goal), status: answer.status, cost_and_length, expanded: answer.expanded })
        };
        // Files often end with their longest queries, so work is handed out one query at a time.
        queries.par_iter().with_max_len(1).map(answer).collect()
    }
}

fn write_rows(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "from_x,from_y,to_x,to_y,status,cost,length,expanded")?;
    for Row { ends: (start, goal), status, cost_and_length, expanded } in rows {
        match cost_and_length {
            Some((cost, length)) => writeln!(out, "{start},{goal},{status},{cost},{length},{expanded}")?,
            None => writeln!(out, "{start},{goal},{status},,,{expanded}")?,
        }
    }
    out.flush()
}
