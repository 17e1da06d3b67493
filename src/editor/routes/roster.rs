//! Changes to a map's routes, profiles and rules. Each is an undo step; a refusal becomes a notice.

use std::collections::HashSet;

use super::Stop;
use crate::{
    editor::Editor,
    grid::{Cell, Rules},
    map::{Map, MapError, Profile, Route},
};

impl Editor {
    /// Changes the selected route. Changes in a row with one name share a step.
    pub fn change_route(&mut self, name: &str, change: impl FnOnce(&mut Route)) {
        if let Some((index, _)) = self.tab().selected_route() {
            self.edit_merging(name, |map| change_route(map, index, change));
        }
    }

    /// Moves a stop of the selected route.
    pub fn move_stop(&mut self, stop: Stop, cell: Cell) {
        self.change_route(&format!("Move {}", stop.noun()), |route| stop.move_to(route, cell));
    }

    pub fn remove_stop(&mut self, route: usize, stop: Stop) {
        self.edit(format!("Remove {}", stop.noun()), |map| {
            change_route(map, route, |route| stop.remove(route))
        });
    }

    /// Copies the selected route, and selects the copy. It goes last, so that the others keep their colours.
    pub(super) fn duplicate_route(&mut self) {
        let Some((_, route)) = self.tab().selected_route() else { return };
        let name = numbered_name(&route.name, self.map().routes().iter().map(|route| &route.name));
        let copy = Route { name, ..route.clone() };
        self.rearrange("Duplicate route", self.map().routes().len(), |routes| routes.push(copy));
    }

    /// Makes the selected route the first, which the command line takes by default.
    pub(super) fn make_route_default(&mut self) {
        if let Some((index, _)) = self.tab().selected_route() {
            self.rearrange("Make route the default", 0, |routes| routes[..=index].rotate_right(1));
        }
    }

    pub(super) fn remove_route(&mut self) {
        if let Some((index, _)) = self.tab().selected_route() {
            self.rearrange("Remove route", index, |routes| _ = routes.remove(index));
        }
    }

    /// Swaps the selected route's start with its first goal, and turns its waypoints round.
    pub(super) fn reverse_route(&mut self) {
        let Some((index, _)) = self.tab().selected_route() else { return };
        self.rearrange("Reverse route", index, |routes| {
            let route = &mut routes[index];
            std::mem::swap(&mut route.start, &mut route.goals[0]);
            route.waypoints.reverse();
        });
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.edit_merging("Change rules", |map| map.set_rules(rules));
    }

    pub fn add_profile(&mut self) {
        let name = numbered_name("Unit", self.map().profiles().iter().map(|profile| &profile.name));
        self.edit("Add unit", |map| map.set_profile(None, Profile { name, ..Profile::default() }));
    }

    /// Changes in a row with one name share a step.
    pub fn change_profile(&mut self, name: &str, index: usize, change: impl FnOnce(&mut Profile)) {
        if let Some(mut profile) = self.map().profiles().get(index).cloned() {
            change(&mut profile);
            self.edit_merging(name, |map| map.set_profile(Some(index), profile));
        }
    }

    pub fn remove_profile(&mut self, index: usize) {
        self.edit("Remove unit", |map| {
            map.remove_profile(index);
            Ok::<_, MapError>(())
        });
    }

    fn rearrange(&mut self, name: &str, then_select: usize, change: impl FnOnce(&mut Vec<Route>)) {
        let mut routes = self.map().routes().to_vec();
        change(&mut routes);
        if self.edit(name, |map| map.set_routes(routes)).is_some() {
            self.tab_mut().select_route(then_select);
        }
    }
}

pub(super) fn change_route(
    map: &mut Map,
    index: usize,
    change: impl FnOnce(&mut Route),
) -> Result<(), MapError> {
    let Some(mut route) = map.routes().get(index).cloned() else { return Ok(()) };
    change(&mut route);
    map.set_route(Some(index), route)
}

/// The stem with the lowest number after it that is free. A number that the stem already ends in is dropped.
pub(super) fn numbered_name<'a>(stem: &str, taken: impl Iterator<Item = &'a String>) -> String {
    let taken: HashSet<_> = taken.map(String::as_str).collect();
    let stem =
        stem.rsplit_once(' ').filter(|(_, end)| end.parse::<u32>().is_ok()).map_or(stem, |(stem, _)| stem);
    let first = 1 + usize::from(taken.contains(stem));
    (first..)
        .map(|number| format!("{stem} {number}"))
        .find(|name| !taken.contains(&**name))
        .unwrap_or_default()
}
