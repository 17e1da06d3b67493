//! Live routes under a brush and under a dragged end, beside a fresh search for each new route.

use std::{f64::consts::TAU, time::Duration};

use fastrand::Rng;
use wayfield::{
    Answer, Cell, Map, Rules,
    grid::{Moves, Rect},
    map::TerrainId,
    plan::Planner,
    search::{Control, Live, Method},
};

use crate::{
    support::{Table, is_selected, percentile, show, timed},
    weighted::load,
};

const MAPS: [&str; 4] = ["island_1024", "island_2048", "fractional_1024", "continuous_1024"];
const ROUTES: usize = 6;
const BRUSH_RADIUS: u32 = 4;
/// The pointer's events in one stroke or drag.
const EVENTS: u32 = 20;
/// How far the pointer moves between events, in cells.
const BRUSH_PACE: f64 = 4.0;
const DRAG_PACE: f64 = 20.0;

type Scenario = fn(&mut Session);

pub fn run() {
    let columns = [
        "map",
        "moves",
        "action",
        "read the edit",
        "live",
        "95th percentile",
        "fresh",
        "speed-up",
        "idle work",
    ];
    let mut table = Table::new("live routes", &columns);
    let scenarios: [(_, Scenario); 3] =
        [("strokes", strokes), ("scattered dabs", scattered), ("drags", drags)];
    for (name, moves) in MAPS.into_iter().flat_map(|name| [(name, Moves::Four), (name, Moves::Eight)]) {
        for (action, scenario) in scenarios {
            let wanted = is_selected(&format!("live {moves}-way {name} {action}"));
            let Some((mut map, routes)) = wanted.then(|| load(name)).flatten() else { continue };
            map.set_rules(Rules { moves, ..Rules::default() }).expect("valid rules");
            let (mut samples, mut pauses) = (Vec::new(), Vec::new());
            for (seed, &route) in (0..).zip(&routes[..ROUTES]) {
                let mut session = Session::new(&map, route, seed);
                scenario(&mut session);
                samples.append(&mut session.samples);
                pauses.append(&mut session.pauses);
            }
            let labels = [name.to_owned(), moves.to_string(), action.to_owned()];
            table.row(&[&labels[..], &summarise(&samples), &[show(mean(pauses.into_iter()))]].concat());
        }
    }
}

/// Strokes from the path and from anywhere, with the dearest and the cheapest terrain. Only the pause before a
/// stroke leaves time to warm.
fn strokes(session: &mut Session) {
    for (on_path, terrain) in session.kinds_of_dab() {
        session.warm();
        let first = session.pick(on_path);
        session.trail(first, BRUSH_PACE).into_iter().for_each(|cell| session.dab(cell, terrain));
    }
}

/// The worst case: each dab is far from the last, and there is never time to warm.
fn scattered(session: &mut Session) {
    session.warm();
    for (on_path, terrain) in session.kinds_of_dab().repeat(EVENTS as usize / 2) {
        let cell = session.pick(on_path);
        session.dab(cell, terrain);
    }
}

fn drags(session: &mut Session) {
    for end in 0..2 {
        session.warm();
        for cell in session.trail(session.ends[end], DRAG_PACE) {
            if session.planner.grid().is_open(cell) {
                session.ends[end] = cell;
                session.measure();
            }
        }
    }
}

struct Sample {
    reading: Duration,
    live: Duration,
    fresh: Duration,
}

fn mean(times: impl ExactSizeIterator<Item = Duration>) -> Duration {
    let count = times.len() as u32;
    times.sum::<Duration>() / count
}

fn summarise(samples: &[Sample]) -> [String; 5] {
    let mean_of = |part: fn(&Sample) -> Duration| mean(samples.iter().map(part));
    let (reading, live, fresh) = (mean_of(|s| s.reading), mean_of(|s| s.live), mean_of(|s| s.fresh));
    let whole: Vec<_> = samples.iter().map(|sample| sample.reading + sample.live).collect();
    let speed_up = format!("{:.1}×", fresh.div_duration_f64(live));
    [show(reading), show(live), show(percentile(&whole, 95)), show(fresh), speed_up]
}

/// One route on a map that is being edited.
struct Session {
    map: Map,
    planner: Planner,
    live: Live,
    ends: [Cell; 2],
    rng: Rng,
    samples: Vec<Sample>,
    /// How long each warming took.
    pauses: Vec<Duration>,
}

impl Session {
    fn new(map: &Map, route: (Cell, Cell), seed: u64) -> Self {
        let (map, planner) = (map.clone(), Planner::new(map, map.default_unit()));
        Self {
            map,
            planner,
            live: Live::default(),
            ends: route.into(),
            rng: Rng::with_seed(seed),
            samples: Vec::new(),
            pauses: Vec::new(),
        }
    }

    fn warm(&mut self) {
        let routes = [(self.ends[0], &self.ends[1..])];
        let warm =
            || self.live.warm(self.planner.grid(), &routes, &Control::default()).expect("nobody cancels");
        self.pauses.push(timed(warm).1);
    }

    fn fresh(&self) -> Answer {
        let answer =
            self.planner.find(self.ends[0], &self.ends[1..], Method::default(), &Control::default(), &mut ());
        answer.expect("a valid query")
    }

    /// On and off the path, with the dearest and the cheapest terrain that is open.
    fn kinds_of_dab(&self) -> [(bool, TerrainId); 4] {
        let mut open: Vec<_> =
            self.map.palette().iter().filter(|(_, terrain)| !terrain.cost.is_blocked()).collect();
        open.sort_by(|a, b| a.1.cost.value().total_cmp(&b.1.cost.value()));
        let (cheapest, dearest) = (open[0].0, open[open.len() - 1].0);
        [(true, dearest), (false, cheapest), (false, dearest), (true, cheapest)]
    }

    fn pick(&mut self, on_path: bool) -> Cell {
        let anywhere = self.map.size().cell(self.rng.usize(..self.map.size().area()));
        let path = self.fresh().path;
        self.rng.choice(path.cells()).filter(|_| on_path).unwrap_or(anywhere)
    }

    /// Where the pointer goes, in a straight line at any angle.
    fn trail(&mut self, first: Cell, pace: f64) -> Vec<Cell> {
        let (dy, dx) = (self.rng.f64() * TAU).sin_cos();
        let last = self.map.size().last_cell();
        let along =
            |from: u32, slope: f64, event: u32| (f64::from(from) + slope * pace * f64::from(event)) as u32;
        let cell =
            |event| Cell::new(along(first.x, dx, event).min(last.x), along(first.y, dy, event).min(last.y));
        (0..EVENTS).map(cell).collect()
    }

    fn dab(&mut self, centre: Cell, terrain: TerrainId) {
        let square = Rect::spanning(centre, centre).grown(BRUSH_RADIUS).intersection(self.map.size().rect());
        for cell in square.cells().filter(|cell| cell.distance(centre) <= f64::from(BRUSH_RADIUS)) {
            self.map.set_terrain(cell, terrain).expect("a valid cell");
        }
        self.measure();
    }

    fn measure(&mut self) {
        let reading = timed(|| self.planner.sync(&self.map, self.map.default_unit())).1;
        let (repaired, live) = timed(|| {
            let repaired =
                self.live.find(self.planner.grid(), self.ends[0], &self.ends[1..], &Control::default());
            repaired.expect("a valid query").unwrap_or_else(|| self.fresh())
        });
        let (searched, fresh) = timed(|| self.fresh());
        let [repaired, searched] = [repaired, searched].map(|answer| answer.path.cost().unwrap_or(0.0));
        assert!((repaired - searched).abs() <= 1e-8 * searched, "{repaired} should be {searched}");
        self.samples.push(Sample { reading, live, fresh });
    }
}
