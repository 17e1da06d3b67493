//! `wayfield solve`.

use clap::Args;

use super::{
    Outcome,
    flags::{
        Journey, MapInput, MethodFlags, OutputFlags, StopFlags, UnitFlags, file_format, one_of, save_or_print,
    },
    stats::Stats,
};
use crate::{
    format::export::{Coordinates, Export, FileFormat, PathFormat, PathOptions, SolvedRoute},
    map::Map,
    plan::{Finish, Planner, Query},
    search::Status,
};

#[derive(Args, Debug)]
pub struct Solve {
    #[command(flatten)]
    input: MapInput,
    #[command(flatten)]
    stops: StopFlags,
    /// Solve every saved route, into one file
    #[arg(long, conflicts_with_all = ["from", "via", "to", "route"])]
    all_routes: bool,
    #[command(flatten)]
    method: MethodFlags,
    /// With no path, go to the reachable cell closest to the goal
    #[arg(long)]
    nearest: bool,
    /// Among the cheapest paths, take one with the fewest turns
    #[arg(long)]
    fewest_turns: bool,
    /// Cut the path into straight segments at any angle
    #[arg(long)]
    smooth: bool,
    #[command(flatten)]
    output: OutputFlags,
    /// What to write [default: by the extension of -o, else json]
    #[arg(long, value_parser = file_format::<PathFormat>(), ignore_case = true)]
    format: Option<PathFormat>,
    /// Keep only the cells where the path turns
    #[arg(long)]
    turning_points: bool,
    /// Use world coordinates where the map has a frame, or always cells
    #[arg(long, value_parser = one_of::<Coordinates>(), ignore_case = true, default_value = "world")]
    coordinates: Coordinates,
    #[command(flatten)]
    unit: UnitFlags,
}

impl Solve {
    pub fn run(&self, stats: &mut Stats) -> anyhow::Result<Outcome> {
        let map = stats.load_ms.time(|| self.input.load())?;
        let mut planner = None;
        let solved =
            self.journeys(&map)?.into_iter().map(|journey| self.solve(journey, &map, &mut planner, stats));
        let solved = solved.collect::<anyhow::Result<Vec<_>>>()?;

        let format = self.format.or_else(|| PathFormat::from_path(self.output.file()?)).unwrap_or_default();
        let options = PathOptions {
            turning_points: self.turning_points,
            coordinates: self.coordinates,
            listed: self.all_routes,
        };
        stats.write_ms.time(|| {
            let export = Export::paths(&map, &solved, format, options);
            save_or_print(
                &export,
                format.is_text(),
                self.output.file(),
                &self.input.protected(&map, self.output.force),
            )
        })?;
        Ok(solved.iter().all(|route| route.answer.status == Status::Found).into())
    }

    fn journeys(&self, map: &Map) -> anyhow::Result<Vec<Journey>> {
        if self.all_routes && !map.routes().is_empty() {
            map.routes().iter().map(|route| Journey::new(route.clone(), map, &self.unit)).collect()
        } else {
            Ok(vec![self.stops.journey(map, &self.input, &self.unit)?])
        }
    }

    fn solve(
        &self,
        Journey { route, unit }: Journey,
        map: &Map,
        planner: &mut Option<Planner>,
        stats: &mut Stats,
    ) -> anyhow::Result<SolvedRoute> {
        let finish = Finish { nearest: self.nearest, fewest_turns: self.fewest_turns, smooth: self.smooth };
        let query = Query { method: self.method.method(), finish, ..Query::from(&route) };
        let planner = stats.prepare_ms.time(|| {
            let planner = planner.get_or_insert_with(|| Planner::new(map, unit.clone()));
            planner.sync(map, unit.clone());
            planner
        });
        let answer = stats.search_ms.time(|| planner.solve(&query))?;
        Ok(SolvedRoute { name: route.name, profile: route.profile, query, unit, answer })
    }
}
