//! Live routes against the oracle, through edits, drags and interruptions.

use fastrand::Rng;
use wayfield::{
    Answer, Cell, Map, Rules, Size, Status,
    grid::{Moves, Rect},
    map::{Palette, TerrainId},
    plan::Planner,
    search::{Cancelled, Control, Live, SearchError},
};

use crate::oracle::{Oracle, all_rules, random_cell, random_edit, random_map, random_rules};

/// A map that is being edited, with one route on it.
struct Session {
    map: Map,
    planner: Planner,
    live: Live,
    start: Cell,
    goals: Vec<Cell>,
}

impl Session {
    fn warmed(map: Map, start: Cell, goals: Vec<Cell>) -> Self {
        let planner = Planner::new(&map, map.default_unit());
        let mut session = Self { map, planner, live: Live::default(), start, goals };
        session.warm();
        session
    }

    fn open_ground(side: u32) -> Self {
        let mut map = Map::new(Size::new(side.into(), side.into()).unwrap(), Palette::default());
        map.set_rules(Rules { moves: Moves::Eight, ..Rules::default() }).unwrap();
        Self::warmed(map, Cell::new(2, side / 2), vec![Cell::new(side - 3, side / 2)])
    }

    fn warm(&mut self) {
        self.planner.sync(&self.map, self.map.default_unit());
        self.live.warm(self.planner.grid(), &[(self.start, &self.goals)], &Control::default()).unwrap();
    }

    fn find(&mut self) -> Option<Answer> {
        self.planner.sync(&self.map, self.map.default_unit());
        self.live.find(self.planner.grid(), self.start, &self.goals, &Control::default()).unwrap()
    }

    #[track_caller]
    fn checked(&mut self, context: &str) -> Answer {
        let answer = self.find().unwrap_or_else(|| panic!("no answer: {context}"));
        let oracle = Oracle::new(&self.map, &self.map.default_unit());
        assert!(answer.optimal);
        oracle.check(&answer, self.start, &self.goals, oracle.best(self.start, &self.goals), context);
        answer
    }

    fn weigh(&mut self, centre: Cell, radius: u32, weight: f32) {
        self.map.weights_mut().fill(Rect::spanning(centre, centre).grown(radius), weight);
    }
}

#[test]
fn routes_stay_exact_through_edits_and_drags() {
    let mut found = 0;
    for (seed, rules) in (0..).zip(all_rules().repeat(6)) {
        let rng = &mut Rng::with_seed(seed);
        let rules = Rules { footprint: random_rules(rng).footprint, ..rules };
        let map = random_map(rng, 40, rules);
        let size = map.size();
        let goals = (0..rng.usize(1..=2)).map(|_| random_cell(rng, size)).collect();
        let mut session = Session::warmed(map, random_cell(rng, size), goals);
        let mut path = Vec::new();
        for step in 0..24 {
            let cell = rng.choice(&path).copied().unwrap_or_else(|| random_cell(rng, size));
            let terrain = TerrainId(rng.u8(..session.map.palette().terrains().len() as u8));
            match rng.u8(..12) {
                0..3 => {
                    session.map.terrain_mut().fill(Rect::spanning(cell, cell).grown(rng.u32(..3)), terrain)
                }
                3..6 => session.weigh(cell, rng.u32(..3), [1e-3, 0.4, 1.0, 7.3][rng.usize(..4)]),
                6..10 => (0..rng.u8(1..3)).for_each(|_| random_edit(rng, &mut session.map)),
                end => {
                    session.warm();
                    random_edit(rng, &mut session.map);
                    *(if end == 10 { &mut session.start } else { &mut session.goals[0] }) =
                        random_cell(rng, size);
                }
            }
            let answer = session.checked(&format!("seed {seed}, step {step}"));
            found += usize::from(answer.status == Status::Found);
            path = answer.path.cells().collect();
        }
    }
    assert!(found > 600, "only {found} queries had a path");
}

#[test]
fn a_stroke_repairs_only_its_surroundings() {
    for (weight, across) in [(6.0, true), (6.0, false), (0.25, true), (0.25, false)] {
        let mut session = Session::open_ground(200);
        let mut visited = 0;
        for along in (85..115).step_by(3) {
            session.weigh(if across { Cell::new(100, along) } else { Cell::new(along, 100) }, 2, weight);
            visited += session.find().unwrap().expanded;
        }
        session.checked("after the stroke");
        assert!(visited < 10 * 200 * 200 / 20, "{visited} cells for a weight of {weight}");
    }
}

#[test]
fn a_dragged_end_needs_no_search() {
    let mut session = Session::open_ground(60);
    let start = std::mem::replace(&mut session.start, Cell::new(31, 0));
    assert_eq!(session.checked("start").expanded, 0);
    (session.start, session.goals[0]) = (start, Cell::new(0, 59));
    assert_eq!(session.checked("goal").expanded, 0);
    session.start = Cell::new(9, 9);
    assert_eq!(session.find(), None, "both ends are new");
}

#[test]
fn what_cannot_be_repaired_is_left_to_a_fresh_search() {
    let changes: [fn(&mut Session); 3] = [
        |session| session.weigh(Cell::new(70, 70), 70, 2.0),
        |session| session.map.set_rules(Rules::default()).unwrap(),
        |session| session.map = Map::new(Size::new(150, 90).unwrap(), Palette::default()),
    ];
    for change in changes {
        let mut session = Session::open_ground(140);
        change(&mut session);
        assert_eq!(session.find(), None);
        session.warm();
        session.checked("warmed again");
    }
}

#[test]
fn the_first_routes_get_the_budget() {
    let Session { planner, live, start, goals, .. } = Session::open_ground(40);
    let (grid, control, one_route) = (planner.grid(), Control::default(), live.bytes());
    let routes = [(start, &goals[..]), (Cell::new(1, 1), &goals), (Cell::new(5, 5), &[Cell::new(7, 7)])];
    for (budget, served) in [(0, 0), (one_route * 3 / 2, 2), (one_route * 5 / 2, 3)] {
        let mut live = Live::new(budget);
        live.warm(grid, &routes, &control).unwrap();
        assert_eq!(live.bytes(), budget, "the first two routes share the tree of their goal");
        for (place, (start, goals)) in routes.into_iter().enumerate() {
            assert_eq!(live.find(grid, start, goals, &control).unwrap().is_some(), place < served);
        }
    }
}

#[test]
fn cancelling_and_bad_queries_lose_nothing() {
    let mut session = Session::open_ground(40);
    session.weigh(Cell::new(20, 20), 4, 9.0);
    let Session { map, planner, live, start, goals } = &mut session;
    planner.sync(map, map.default_unit());
    let (grid, control, outside) = (planner.grid(), Control::default(), Cell::new(40, 0));
    assert!(matches!(live.find(grid, outside, goals, &control), Err(SearchError::Outside(_))));
    assert!(matches!(live.find(grid, *start, &[outside], &control), Err(SearchError::Outside(_))));
    assert!(matches!(live.find(grid, *start, &[], &control), Err(SearchError::NoGoal)));
    control.cancel();
    assert!(matches!(live.find(grid, *start, goals, &control), Err(SearchError::Cancelled)));
    assert_eq!(live.warm(grid, &[(*start, goals), (outside, &[])], &control), Err(Cancelled));
    session.checked("after cancelling");
}
