//! Takes what an export needs from a tab, and works out the rest off the UI thread.
//!
//! Paths are never stale: an order holds one state of the map, and only answers that are settled for it.

use std::sync::Arc;

use super::{Detail, ExportSettings, Subject};
use crate::{
    analysis::{Raster, corridor},
    editor::Tab,
    format::{
        FormatError,
        export::{Export, FieldPart, PathOptions, SolvedRoute},
    },
    grid::Cell,
    map::{Map, MapError, Route, Unit},
    plan::{Planner, Query},
    search::{Answer, Cancelled, Control, Field, Flow, SearchError},
    worker::{JobError, Planners},
};

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("This map has no routes yet. Place one to export its path or its fields.")]
    NoRoutes,
    #[error("This route has no path, and so no corridor.")]
    NoCorridor,
    #[error("This is too much for the clipboard: export it to a file.")]
    TooLargeToCopy,
    #[error(transparent)]
    Map(#[from] MapError),
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error(transparent)]
    Job(#[from] JobError),
}

/// All that decides what is exported, but for its format. Equal orders have the same [`Goods`].
#[derive(Clone, PartialEq)]
pub(super) struct Order {
    map: Map,
    wanted: Wanted,
}

#[derive(Clone, PartialEq)]
enum Wanted {
    Paths(Vec<Journey>),
    Map(Unit),
    Field(Unit, Vec<Cell>, Flow),
    Corridor(Journey),
}

#[derive(Clone, PartialEq)]
struct Journey {
    route: Route,
    query: Query,
    unit: Unit,
}

/// An order with the results of its searches.
pub(super) struct Goods {
    order: Order,
    contents: Contents,
}

enum Contents {
    Paths(Vec<SolvedRoute>),
    Map(Unit),
    Field(Field),
    Corridor(Raster),
}

impl Order {
    pub fn new(tab: &Tab, settings: &ExportSettings) -> Result<Self, ExportError> {
        let map = tab.map();
        let journey = |route: &Route| {
            let mut query = tab.query(route);
            query.finish.smooth = settings.detail == Detail::Smoothed;
            map.unit(route.profile.as_deref()).map(|unit| Journey { route: route.clone(), query, unit })
        };
        let wanted = match settings.subject {
            Subject::Map => Wanted::Map(map.unit(settings.profile.as_deref())?),
            _ if map.routes().is_empty() => return Err(ExportError::NoRoutes),
            Subject::Paths if settings.all_routes => {
                Wanted::Paths(map.routes().iter().map(journey).collect::<Result<_, _>>()?)
            }
            Subject::Paths => Wanted::Paths(vec![journey(map.route(&settings.route)?)?]),
            Subject::Corridor => Wanted::Corridor(journey(map.route(&settings.route)?)?),
            Subject::CostField | Subject::FlowField => match journey(map.route(&settings.route)?)? {
                Journey { route, unit, .. } if settings.from_start => {
                    Wanted::Field(unit, vec![route.start], Flow::Outward)
                }
                Journey { route, unit, .. } => Wanted::Field(unit, route.goals, Flow::Towards),
            },
        };
        Ok(Self { map: map.clone(), wanted })
    }

    /// The work that fills this order, which was just taken from `tab`. It reuses `earlier` goods if they fit.
    pub fn into_work(
        self,
        tab: &Tab,
        earlier: Option<&Arc<Goods>>,
    ) -> impl FnOnce(&Control) -> Result<Arc<Goods>, ExportError> + Send + use<> {
        let earlier = earlier.filter(|goods| goods.order == self).cloned();
        let (planners, settled) = (tab.planners(), self.settled_answers(tab));
        move |control| match earlier {
            Some(goods) => Ok(goods),
            None => Ok(Arc::new(Goods { contents: self.search(&planners, settled, control)?, order: self })),
        }
    }

    fn settled_answers(&self, tab: &Tab) -> Vec<Option<Arc<Answer>>> {
        let Wanted::Paths(journeys) = &self.wanted else { return Vec::new() };
        let settled = |journey: &Journey| {
            let index = self.map.routes().iter().position(|route| *route == journey.route)?;
            tab.settled_answer(index).filter(|_| tab.query(&journey.route) == journey.query)
        };
        journeys.iter().map(settled).collect()
    }

    fn search(
        &self,
        planners: &Planners,
        settled: Vec<Option<Arc<Answer>>>,
        control: &Control,
    ) -> Result<Contents, ExportError> {
        let solve = |(journey, settled): (&Journey, Option<Arc<Answer>>)| {
            let Journey { route, query, unit } = journey.clone();
            let answer = match settled {
                Some(answer) => Arc::unwrap_or_clone(answer),
                None => planners.with(&self.map, &unit, control, |planner| {
                    planner.solve_with(&query, control, &mut ())
                })??,
            };
            Ok(SolvedRoute { name: route.name, profile: route.profile, query, unit, answer })
        };
        Ok(match &self.wanted {
            Wanted::Paths(journeys) => {
                Contents::Paths(journeys.iter().zip(settled).map(solve).collect::<Result<_, SearchError>>()?)
            }
            Wanted::Map(unit) => Contents::Map(unit.clone()),
            Wanted::Field(unit, sources, flow) => {
                let spread = |planner: &Planner| Field::new(planner.grid(), sources, *flow, control);
                Contents::Field(planners.with(&self.map, unit, control, spread)??)
            }
            Wanted::Corridor(Journey { query, unit, .. }) => {
                let excess = planners
                    .with(&self.map, unit, control, |planner| corridor(planner, query, control))??;
                Contents::Corridor(excess.ok_or(ExportError::NoCorridor)?)
            }
        })
    }
}

impl Goods {
    pub const fn map(&self) -> &Map {
        &self.order.map
    }

    pub fn export<'a>(&'a self, settings: &ExportSettings, control: &'a Control) -> Export<'a> {
        let options = PathOptions {
            turning_points: settings.detail == Detail::TurningPoints,
            coordinates: settings.coordinates,
            listed: settings.all_routes,
        };
        let part = if settings.subject == Subject::FlowField { FieldPart::Flow } else { FieldPart::Cost };
        let export = match &self.contents {
            Contents::Paths(routes) => Export::paths(self.map(), routes, settings.path_format, options),
            Contents::Map(unit) => Export::map(self.map(), unit, settings.map_format),
            Contents::Field(field) => Export::field(self.map(), field, part, settings.field_format),
            Contents::Corridor(excess) => {
                let meaning =
                    "by what percentage the best path through that cell is dearer than the best of all";
                Export::values(
                    self.map(),
                    meaning,
                    |cell| excess.get(cell).map(f64::from),
                    settings.field_format,
                )
            }
        };
        export.watched_by(control)
    }
}
