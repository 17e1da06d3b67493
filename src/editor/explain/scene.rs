//! The state of a tab that an analysis is made from.

use crate::{
    editor::{Tab, TabId},
    map::{Map, Unit},
    plan::{Planner, Query},
    search::{Control, SearchError},
    worker::Planners,
};

/// A snapshot of a tab's map, with the selected route's unit and query.
#[derive(Clone)]
pub(super) struct Scene {
    pub map: Map,
    pub unit: Unit,
    pub query: Option<Query>,
    /// Whether a stroke or drag is under way, so that another change will follow at once.
    pub is_changing: bool,
    tab: TabId,
    version: u64,
    planners: Planners,
}

impl Scene {
    pub fn of(tab: &Tab) -> Self {
        Self {
            map: tab.map().clone(),
            unit: tab.selected_unit(),
            query: tab.selected_route().map(|(_, route)| tab.query(route)),
            is_changing: tab.document.is_editing(),
            tab: tab.id(),
            version: tab.document.version(),
            planners: tab.planners(),
        }
    }

    /// Whether every analysis of the two would come out the same.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.tab, self.version, &self.query, &self.unit)
            == (other.tab, other.version, &other.query, &other.unit)
    }

    /// Whether an analysis of this can be laid over a tab's map, if only as a stand-in.
    pub fn fits(&self, tab: &Tab) -> bool {
        self.tab == tab.id() && self.map.size() == tab.map().size()
    }

    /// Whether a tab's map has not changed since.
    pub const fn is_latest(&self, tab: &Tab) -> bool {
        self.version == tab.document.version()
    }

    pub fn query(&self) -> Result<&Query, SearchError> {
        self.query.as_ref().ok_or(SearchError::NoGoal)
    }

    pub fn with_planner<T>(
        &self,
        control: &Control,
        work: impl FnOnce(&Planner) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        self.planners.with(&self.map, &self.unit, control, work)?
    }
}
