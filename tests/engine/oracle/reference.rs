//! The rules written out the plain way, and searched by the textbook Dijkstra.

use std::{cmp::Reverse, collections::BinaryHeap};

use wayfield::{
    Answer, Cell, Map, Rules, Size, Status,
    grid::{Corners, Diagonal, Footprint, Moves, Step},
    map::Unit,
};

/// Fails unless two costs agree to one part in a million, or are both infinite.
#[track_caller]
pub fn assert_close(found: f64, expected: f64, context: &str) {
    let close = found == expected || (expected.is_finite() && (found - expected).abs() <= 1e-6 * expected);
    assert!(close, "{found} should be {expected}: {context}");
}

/// A map as one unit finds it.
pub struct Oracle {
    size: Size,
    rules: Rules,
    costs: Vec<f64>,
}

impl Oracle {
    pub fn new(map: &Map, unit: &Unit) -> Self {
        let own = |x: i64, y: i64| match (x.try_into(), y.try_into()) {
            (Ok(x), Ok(y)) => map.cost(Cell::new(x, y), unit),
            _ => f64::INFINITY,
        };
        let square = |from: i64, to: i64| (from..=to).flat_map(move |dy| (from..=to).map(move |dx| (dx, dy)));
        let standing = |cell: Cell| {
            let (x, y) = (i64::from(cell.x), i64::from(cell.y));
            match unit.rules.footprint {
                Footprint::Square(side) => {
                    square(0, i64::from(side) - 1).map(|(dx, dy)| own(x + dx, y + dy)).fold(0.0, f64::max)
                }
                Footprint::Round(radius) => {
                    let mut around = square(-(radius as i64), radius as i64);
                    let within = |dx: i64, dy: i64| ((dx * dx + dy * dy) as f64).sqrt() <= radius;
                    let touches = around.any(|(dx, dy)| within(dx, dy) && own(x + dx, y + dy).is_infinite());
                    if touches { f64::INFINITY } else { own(x, y) }
                }
            }
        };
        Self { size: map.size(), rules: unit.rules, costs: map.size().rect().cells().map(standing).collect() }
    }

    /// What the unit pays for a cell; infinite where it cannot stand.
    pub fn cost(&self, cell: Cell) -> f64 {
        if self.size.contains(cell) { self.costs[self.size.index(cell)] } else { f64::INFINITY }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.cost(cell).is_finite()
    }

    /// The price of one step, if it is legal.
    pub fn step(&self, from: Cell, to: Cell) -> Option<f64> {
        let length = match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
            (0, 1) | (1, 0) => 1.0,
            (1, 1) if self.rules.moves == Moves::Eight => {
                let sides = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
                let needed = match self.rules.corners {
                    Corners::Never => 2,
                    Corners::OneOpen => 1,
                    Corners::Always => 0,
                };
                let length = if self.rules.diagonal == Diagonal::One { 1.0 } else { 2_f64.sqrt() };
                (sides.into_iter().filter(|&side| self.is_open(side)).count() >= needed).then_some(length)?
            }
            _ => return None,
        };
        let price = match self.rules.step {
            Step::Enter => self.cost(to),
            Step::Average => 0.5 * self.cost(from) + 0.5 * self.cost(to),
        };
        (self.is_open(from) && self.is_open(to)).then_some(length * price)
    }

    /// The cells that one legal step reaches, with its price.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Cell, f64)> {
        let near = |at: u32| at.saturating_sub(1)..=at + 1;
        let around = near(cell.y).flat_map(move |y| near(cell.x).map(move |x| Cell::new(x, y)));
        around.filter_map(move |next| Some((next, self.step(cell, next)?)))
    }

    /// The price of a walk, if all its steps are legal.
    pub fn price(&self, cells: &[Cell]) -> Option<f64> {
        cells.windows(2).map(|pair| self.step(pair[0], pair[1])).sum()
    }

    /// Each cell's cost from the nearest source or, with `towards`, to it; row by row.
    pub fn field(&self, sources: &[Cell], towards: bool) -> Vec<f64> {
        let mut costs = vec![f64::INFINITY; self.costs.len()];
        // The bits of numbers from 0 up are in the same order as the numbers.
        let mut waiting: BinaryHeap<_> = sources.iter().map(|&source| Reverse((0, source))).collect();
        while let Some(Reverse((bits, cell))) = waiting.pop() {
            let cost = f64::from_bits(bits);
            if self.is_open(cell) && costs[self.size.index(cell)].is_infinite() {
                costs[self.size.index(cell)] = cost;
                for (next, outward) in self.neighbours(cell) {
                    let price = if towards { self.step(next, cell).unwrap() } else { outward };
                    if costs[self.size.index(next)].is_infinite() {
                        waiting.push(Reverse(((cost + price).to_bits(), next)));
                    }
                }
            }
        }
        costs
    }

    /// The cost of the cheapest path to any goal; infinite if there is none.
    pub fn best(&self, start: Cell, goals: &[Cell]) -> f64 {
        let field = self.field(&[start], false);
        goals.iter().map(|&goal| field[self.size.index(goal)]).fold(f64::INFINITY, f64::min)
    }

    /// Fails unless the answer has the right status, a legal and rightly priced path and, if it claims to be
    /// optimal, the cost `best`.
    #[track_caller]
    pub fn check(&self, answer: &Answer, start: Cell, goals: &[Cell], best: f64, context: &str) {
        let status = match () {
            () if !self.is_open(start) => Status::StartBlocked,
            () if !goals.iter().any(|&goal| self.is_open(goal)) => Status::GoalBlocked,
            () if best.is_infinite() => Status::NoPath,
            () => Status::Found,
        };
        assert_eq!(answer.status, status, "{context}");
        let points = &answer.path.points;
        assert_eq!(points.is_empty(), status != Status::Found, "{context}");
        let Some((first, last)) = points.first().zip(points.last()) else { return };
        assert!(first.cell == start && first.cost == 0.0 && goals.contains(&last.cell), "ends: {context}");
        let mut total = 0.0;
        for pair in points.windows(2) {
            total += self.step(pair[0].cell, pair[1].cell).unwrap_or_else(|| panic!("{pair:?}: {context}"));
            assert_close(pair[1].cost, total, context);
        }
        if answer.optimal {
            assert_close(total, best, context);
        }
    }
}
