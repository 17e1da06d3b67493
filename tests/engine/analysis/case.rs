//! Seeded queries, and maps drawn as text.

use fastrand::Rng;
use wayfield::{Cell, Map, Query, Rules, Size, plan::Planner};

use crate::oracle::{Oracle, random_cell, random_map, random_rules};

/// A random map with a random query on it, whose stops are mostly open.
pub struct Case {
    pub rng: Rng,
    pub map: Map,
    pub planner: Planner,
    pub oracle: Oracle,
    pub query: Query,
    pub name: String,
}

pub fn cases(count: u64, max_side: u32) -> impl Iterator<Item = Case> {
    cases_on(count, move |rng, rules| random_map(rng, max_side, rules))
}

pub fn cases_on(count: u64, make_map: impl Fn(&mut Rng, Rules) -> Map) -> impl Iterator<Item = Case> {
    (0..count).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let rules = random_rules(&mut rng);
        let map = make_map(&mut rng, rules);
        let oracle = Oracle::new(&map, &map.default_unit());
        let (waypoints, goals) = ([0, 0, 1, 2][rng.usize(..4)], [1, 1, 2, 3][rng.usize(..4)]);
        let mut stop = || {
            let tries = [(); 3].map(|()| random_cell(&mut rng, map.size()));
            tries.into_iter().find(|&cell| oracle.is_open(cell)).unwrap_or(tries[0])
        };
        let mut query = Query::new(stop(), stop());
        query.waypoints.extend((0..waypoints).map(|_| stop()));
        query.goals.extend((1..goals).map(|_| stop()));
        let name = format!("seed {seed}, {query:?}, {:?}", map.rules());
        Case { rng, planner: planner(&map), map, oracle, query, name }
    })
}

impl Case {
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.map.size().rect().cells()
    }

    /// The cost of the cheapest way from the start through these waypoints to a goal; infinite if there is none.
    pub fn best_via(&self, waypoints: &[Cell]) -> f64 {
        let (mut here, mut total) = (self.query.start, 0.0);
        for &waypoint in waypoints {
            total += self.oracle.best(here, &[waypoint]);
            here = waypoint;
        }
        total + self.oracle.best(here, &self.query.goals)
    }

    pub fn best(&self) -> f64 {
        self.best_via(&self.query.waypoints)
    }

    /// Fails unless the cells run from the start to a goal through the waypoints, in order.
    #[track_caller]
    pub fn assert_keeps_the_stops(&self, cells: &[Cell]) {
        assert_eq!(cells[0], self.query.start, "{}", self.name);
        assert!(self.query.goals.contains(cells.last().unwrap()), "{}", self.name);
        let mut rest = cells;
        for waypoint in &self.query.waypoints {
            let place = rest.iter().position(|cell| cell == waypoint);
            rest = &rest[place.unwrap_or_else(|| panic!("{waypoint} is missed: {}", self.name))..];
        }
    }
}

/// A map whose digits are costs, with `.` for 1 and `#` for a wall.
pub fn drawn(rows: &[&str], rules: Rules) -> Map {
    let cost = |symbol: char| symbol.to_digit(10).unwrap_or(u32::from(symbol == '.'));
    let costs: Vec<_> = rows.concat().chars().map(cost).collect();
    let mut map =
        Map::from_costs(Size::new(rows[0].len() as u64, rows.len() as u64).unwrap(), &costs).unwrap();
    map.set_rules(rules).unwrap();
    map
}

pub fn planner(map: &Map) -> Planner {
    Planner::new(map, map.default_unit())
}
