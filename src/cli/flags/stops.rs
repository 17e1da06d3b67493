//! Where to go: points, a saved route, or a route with some points replaced.

use anyhow::Context;
use clap::Args;

use super::{MapInput, PointFlag, UnitFlags};
use crate::map::{Map, Route, Unit};

#[derive(Args, Debug)]
#[command(next_help_heading = "Route (without --from and --to, the map's first route)")]
pub struct StopFlags {
    /// The start
    #[arg(long, value_name = "X,Y")]
    from: Option<PointFlag>,
    /// A cell to pass through, in order (repeatable)
    #[arg(long, value_name = "X,Y")]
    via: Vec<PointFlag>,
    /// The goal; with several, the cheapest to reach (repeatable)
    #[arg(long, value_name = "X,Y")]
    to: Vec<PointFlag>,
    /// Take the stops and the profile from this saved route
    #[arg(long, value_name = "NAME")]
    route: Option<String>,
    /// Points are world coordinates, not columns and rows
    #[arg(long)]
    pub world: bool,
}

/// A route with the unit that travels it, once the flags are applied.
pub struct Journey {
    pub route: Route,
    pub unit: Unit,
}

impl Journey {
    pub fn new(mut route: Route, map: &Map, flags: &UnitFlags) -> anyhow::Result<Self> {
        route.profile = flags.profile_or(route.profile.as_deref()).map(str::to_owned);
        Ok(Self { unit: flags.unit(map, route.profile.as_deref())?, route })
    }
}

impl StopFlags {
    pub fn journey(&self, map: &Map, input: &MapInput, unit: &UnitFlags) -> anyhow::Result<Journey> {
        let journey = self.route(map).and_then(|route| Journey::new(route, map, unit));
        journey.with_context(|| input.name().display().to_string())
    }

    fn route(&self, map: &Map) -> anyhow::Result<Route> {
        let cells = |flag, points| PointFlag::cells(points, flag, map, self.world);
        let start = cells("--from", self.from.as_slice())?.pop();
        let (waypoints, goals) = (cells("--via", &self.via)?, cells("--to", &self.to)?);
        let saved = match (&self.route, start, goals.first()) {
            (Some(name), ..) => map.route(name)?.clone(),
            (None, Some(start), Some(&goal)) => Route::new("path", start, goal),
            _ => map.routes().first().context("the map has no route: give --from X,Y and --to X,Y")?.clone(),
        };
        Ok(Route {
            start: start.unwrap_or(saved.start),
            waypoints: if waypoints.is_empty() { saved.waypoints } else { waypoints },
            goals: if goals.is_empty() { saved.goals } else { goals },
            ..saved
        })
    }
}
