//! A map's profiles and routes, kept consistent with each other and with its cells.

use std::collections::HashSet;

use super::{Map, MapError, Profile, Route, Unit};

impl Map {
    /// Its kinds of unit.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The profile with this name.
    pub fn profile(&self, name: &str) -> Result<&Profile, MapError> {
        let known = self.profiles.iter().map(|profile| &profile.name);
        let found = self.profiles.iter().find(|profile| profile.name == name);
        found.ok_or_else(|| MapError::unknown("profile", name, known))
    }

    /// Adds a profile, or replaces the one at `index`. Routes follow a profile to its new name.
    pub fn set_profile(&mut self, index: Option<usize>, profile: Profile) -> Result<(), MapError> {
        let mut others = self.profiles.iter().enumerate().filter(|&(place, _)| Some(place) != index);
        MapError::check_name("profile", &profile.name, others.any(|(_, other)| other.name == profile.name))?;
        profile.costs.keys().try_for_each(|&terrain| self.palette().check(terrain))?;
        profile.rules.footprint.unwrap_or_default().check()?;
        match index.filter(|&index| index < self.profiles.len()) {
            Some(index) => {
                self.reassign_routes(index, Some(&profile.name));
                self.profiles[index] = profile;
            }
            None => self.profiles.push(profile),
        }
        Ok(())
    }

    /// Removes a profile. Its routes go back to the map's own costs and rules.
    pub fn remove_profile(&mut self, index: usize) {
        if index < self.profiles.len() {
            self.reassign_routes(index, None);
            self.profiles.remove(index);
        }
    }

    /// The map's own prices and rules.
    pub fn default_unit(&self) -> Unit {
        Unit::new(self.palette(), self.rules(), None)
    }

    /// The prices and rules of the named profile, or the map's own.
    pub fn unit(&self, profile: Option<&str>) -> Result<Unit, MapError> {
        let profile = profile.map(|name| self.profile(name)).transpose()?;
        Ok(Unit::new(self.palette(), self.rules(), profile))
    }

    /// Its routes. The first is the default one.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// The route with this name.
    pub fn route(&self, name: &str) -> Result<&Route, MapError> {
        let known = self.routes.iter().map(|route| &route.name);
        self.routes
            .iter()
            .find(|route| route.name == name)
            .ok_or_else(|| MapError::unknown("route", name, known))
    }

    /// Replaces all routes.
    pub fn set_routes(&mut self, routes: Vec<Route>) -> Result<(), MapError> {
        self.take_routes(routes.into_iter())
    }

    /// Replaces all routes, and takes none after the first that is wrong.
    pub(crate) fn take_routes(&mut self, routes: impl Iterator<Item = Route>) -> Result<(), MapError> {
        let mut names = HashSet::new();
        let checked = routes.map(|route| {
            MapError::check_name("route", &route.name, !names.insert(route.name.clone()))?;
            self.check_route(&route).map(|()| route)
        });
        self.routes = checked.collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Adds a route, or replaces the one at `index`.
    pub fn set_route(&mut self, index: Option<usize>, route: Route) -> Result<(), MapError> {
        let mut others = self.routes.iter().enumerate().filter(|&(place, _)| Some(place) != index);
        MapError::check_name("route", &route.name, others.any(|(_, other)| other.name == route.name))?;
        self.check_route(&route)?;
        match index.and_then(|index| self.routes.get_mut(index)) {
            Some(place) => *place = route,
            None => self.routes.push(route),
        }
        Ok(())
    }

    /// Removes a route.
    pub fn remove_route(&mut self, index: usize) {
        if index < self.routes.len() {
            self.routes.remove(index);
        }
    }

    fn check_route(&self, route: &Route) -> Result<(), MapError> {
        let name = || route.name.clone();
        if route.goals.is_empty() {
            return Err(MapError::NoGoal(name()));
        }
        if let Some(cause) = route.stops().find_map(|cell| self.size().check(cell).err()) {
            return Err(MapError::RouteOutside { route: name(), cause });
        }
        let bound = route.expectation.and_then(|expectation| expectation.bound());
        if bound.is_some_and(|bound| !(0.0..f64::INFINITY).contains(&bound)) {
            return Err(MapError::BadExpectation(name()));
        }
        route.profile.as_deref().map_or(Ok(()), |profile| self.profile(profile).map(drop))
    }

    fn reassign_routes(&mut self, profile: usize, heir: Option<&str>) {
        let name = Some(&self.profiles[profile].name);
        for route in self.routes.iter_mut().filter(|route| route.profile.as_ref() == name) {
            route.profile = heir.map(str::to_owned);
        }
    }
}
