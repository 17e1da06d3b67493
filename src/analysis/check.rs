//! Tests every route of a map against its expectation.

use crate::{
    grid::RuleOverrides,
    map::{Map, MapError, Route},
    plan::{Planner, Query},
    search::{Control, Method, SearchError, Status},
};

/// What to use in place of a map's own settings while checking it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CheckOptions {
    /// The profile that travels every route.
    pub profile: Option<String>,
    /// Rules laid over those of each route's unit.
    pub rules: RuleOverrides,
    /// How to search. With an inexact method, expectations are held against the path that it finds.
    pub method: Method,
}

/// How one route fared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RouteCheck<'a> {
    /// The route.
    pub route: &'a Route,
    /// How its search ended.
    pub status: Status,
    /// The cost of its path, if it has one.
    pub cost: Option<f64>,
}

impl RouteCheck<'_> {
    /// Whether the route meets its expectation, or has none.
    pub fn holds(&self) -> bool {
        self.route.expectation.is_none_or(|expectation| expectation.holds(self.cost))
    }
}

/// Why a map could not be checked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CheckError {
    /// The options name a profile that the map lacks, or an impossible footprint.
    #[error(transparent)]
    Options(#[from] MapError),
    /// A route's search was refused or cancelled.
    #[error("route `{route}`: {cause}")]
    Search {
        /// The route's name.
        route: String,
        /// What stopped it.
        cause: SearchError,
    },
}

/// Solves each of a map's routes, and reports them in the map's order.
///
/// ```
/// use wayfield::{Cell, Map, Size, analysis::check_routes, map::{Expectation, Route}};
/// let mut map = Map::from_costs(Size::new(3, 1)?, &[1, 9, 3])?;
/// let route = Route::new("Raid", Cell::new(0, 0), Cell::new(2, 0));
/// map.set_route(None, Route { expectation: Some(Expectation::CostAtMost(10.0)), ..route })?;
/// let checks = check_routes(&map, &Default::default(), &Default::default())?;
/// assert_eq!((checks[0].cost, checks[0].holds()), (Some(12.0), false));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check_routes<'a>(
    map: &'a Map,
    options: &CheckOptions,
    control: &Control,
) -> Result<Vec<RouteCheck<'a>>, CheckError> {
    options.rules.footprint.unwrap_or_default().check().map_err(MapError::from)?;
    // Grouped by profile, so that the grid is priced once for each.
    let mut routes: Vec<_> = map.routes().iter().enumerate().collect();
    routes.sort_by_key(|(_, route)| &route.profile);

    let mut planner: Option<Planner> = None;
    let mut checks = Vec::with_capacity(routes.len());
    for (place, route) in routes {
        let mut unit = map.unit(options.profile.as_deref().or(route.profile.as_deref()))?;
        unit.rules = unit.rules.with(options.rules);
        let planner = planner.get_or_insert_with(|| Planner::new(map, unit.clone()));
        planner.sync(map, unit);
        let query = Query { method: options.method, ..Query::from(route) };
        let answer = (planner.solve_with(&query, control, &mut ()))
            .map_err(|cause| CheckError::Search { route: route.name.clone(), cause })?;
        checks.push((place, RouteCheck { route, status: answer.status, cost: answer.path.cost() }));
    }
    checks.sort_by_key(|&(place, _)| place);
    Ok(checks.into_iter().map(|(_, check)| check).collect())
}
