//! A* over the corners of walls.
//!
//! It meets a few scattered cells where a sweep meets most, so it keeps them in a short list with their parents,
//! instead of labels that would have to be wiped and walked back cell by cell.

use std::{collections::BinaryHeap, f64::consts::SQRT_2};

use super::corners::{Jump, scan};
use crate::{
    grid::{Cell, Diagonal, Direction, Grid, Node},
    search::{Estimate, Heuristic, Observer, Path, Point, Side, Space, Visit, goals::Goals},
};

/// The square root of 2 to 30 binary places, so that the same steps in any order have the very same sum.
const DIAGONAL: f64 = f64::from_bits(SQRT_2.to_bits() >> 22 << 22);
/// Each corner looks for each goal, so more goals than this are left to a sweep.
const MAX_GOALS: usize = 16;

#[derive(Clone, Copy, Debug)]
struct Corner {
    node: Node,
    /// A place in the list. The start is its own parent.
    parent: u32,
    /// From the start, in straight steps.
    length: f64,
    arrival: Option<Direction>,
    is_closed: bool,
}

/// One search, with its memory kept for the next.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct UniformRun {
    corners: Vec<Corner>,
    /// Each node's place in `corners`, which counts only if the corner there agrees. So it is never wiped.
    places: Vec<u32>,
    /// The inverted bits of a key, with a place for the lowest. So the lowest key leaves first, and then the newest.
    open: BinaryHeap<u64>,
    place_mask: u64,
    opened: Vec<Node>,
    keys: Vec<f64>,
    estimate: Estimate,
    reached: Option<u32>,
    expanded: u64,
}

impl UniformRun {
    /// Whether it is exact on a grid.
    pub fn suits(grid: &Grid) -> bool {
        grid.is_uniform() && grid.knows_corners()
    }

    /// Begins a search, unless a sweep should do it. True if it did.
    pub fn begin(
        &mut self,
        space: Space<'_>,
        start: Node,
        goals: &Goals,
        heuristic: Heuristic,
        observer: &mut dyn Observer,
    ) -> bool {
        if !Self::suits(space.grid) || goals.nodes().len() > MAX_GOALS {
            return false;
        }
        let node_count = space.grid.layout().node_count();
        if self.places.len() != node_count {
            (self.places, self.place_mask) = (vec![0; node_count], node_count.next_power_of_two() as u64 - 1);
        }
        self.estimate.aim(space, heuristic, goals.nodes(), Side::Forward);
        self.corners.clear();
        self.corners.push(Corner { node: start, parent: 0, length: 0.0, arrival: None, is_closed: false });
        self.places[start.index()] = 0;
        self.open.clear();
        self.open.push(0);
        (self.reached, self.expanded) = (None, 0);
        if observer.is_watching() {
            observer.opened(self.visit(space, start));
        }
        true
    }

    /// Expands up to `budget` corners. True once the search has ended.
    pub fn advance(
        &mut self,
        space: Space<'_>,
        goals: &Goals,
        budget: usize,
        observer: &mut dyn Observer,
    ) -> bool {
        let is_watched = observer.is_watching();
        for _ in 0..budget {
            let Some(place) = self.open.pop().map(|entry| (entry & self.place_mask) as u32) else {
                return true;
            };
            let corner = &mut self.corners[place as usize];
            if std::mem::replace(&mut corner.is_closed, true) {
                continue;
            }
            let node = corner.node;
            if goals.contains(node) {
                self.reached = Some(place);
                return true;
            }
            self.expand(space.grid, goals, place);
            self.enqueue(space);
            if is_watched {
                observer.expanded(self.visit(space, node));
                self.opened.iter().for_each(|&node| observer.opened(self.visit(space, node)));
            }
        }
        false
    }

    pub const fn expanded(&self) -> u64 {
        self.expanded
    }

    /// Every cell of the path found; empty if there is none.
    pub fn path(&self, grid: &Grid) -> Path {
        let Some(goal) = self.reached.map(|place| self.corners[place as usize]) else {
            return Path::default();
        };
        let parent = |corner: &Corner| corner.arrival.map(|_| self.corners[corner.parent as usize]);
        let mut turns = Vec::with_capacity(self.corners.len().min(64));
        turns.extend(std::iter::successors(Some(goal), parent).map(|corner| grid.layout().cell(corner.node)));
        let mut last = Point { cell: grid.layout().cell(self.corners[0].node), cost: 0.0 };
        let mut points = Vec::with_capacity(goal.length as usize + 1);
        points.push(last);
        let prices = [grid.min_cost() * grid.rules().diagonal.factor(), grid.min_cost()];
        for turn in turns.into_iter().rev() {
            let (columns, rows) = (last.cell.x.abs_diff(turn.x), last.cell.y.abs_diff(turn.y));
            for (count, price) in [columns.min(rows), columns.abs_diff(rows)].into_iter().zip(prices) {
                let (dx, dy) = (turn.x.cmp(&last.cell.x) as i32, turn.y.cmp(&last.cell.y) as i32);
                let mut point = last;
                points.extend((0..count).map(move |_| {
                    let cell =
                        Cell::new(point.cell.x.wrapping_add_signed(dx), point.cell.y.wrapping_add_signed(dy));
                    point = Point { cell, cost: point.cost + price };
                    point
                }));
                last = points[points.len() - 1];
            }
        }
        Path { points }
    }

    fn expand(&mut self, grid: &Grid, goals: &Goals, parent: u32) {
        let Self { corners, places, opened, keys, .. } = self;
        let (from, layout) = (corners[parent as usize], grid.layout());
        let diagonal = if grid.rules().diagonal == Diagonal::One { 1.0 } else { DIAGONAL };
        opened.clear();
        keys.clear();
        let mut land = |Jump { to, diagonals, straights, arrival }| {
            let length = from.length + f64::from(diagonals) * diagonal + f64::from(straights);
            let corner = Corner { node: to, parent, length, arrival: Some(arrival), is_closed: false };
            match corners.get_mut(places[to.index()] as usize).filter(|known| known.node == to) {
                Some(known) if known.length <= length => return,
                Some(known) => *known = corner,
                None => {
                    places[to.index()] = corners.len() as u32;
                    corners.push(corner);
                }
            }
            opened.push(to);
            keys.push(length);
        };
        let mut has_hidden_goal = false;
        for &goal in goals.nodes() {
            match Jump::between(grid, layout.cell(from.node), layout.cell(goal)) {
                Some(jump) => land(jump),
                None => has_hidden_goal = true,
            }
        }
        // No way round a corner beats a jump.
        if has_hidden_goal {
            scan(grid, from.node, from.arrival, land);
        }
        self.expanded += 1;
    }

    fn enqueue(&mut self, space: Space<'_>) {
        self.estimate.add_to(space, &self.opened, space.grid.min_cost().recip(), &mut self.keys);
        for (node, key) in self.opened.iter().zip(&self.keys) {
            // On the largest map, the place leaves the key right to one part in 16 million.
            self.open.push(!(key.to_bits() << 1) & !self.place_mask | u64::from(self.places[node.index()]));
        }
    }

    fn visit(&self, space: Space<'_>, node: Node) -> Visit {
        let (layout, corner) = (space.grid.layout(), self.corners[self.places[node.index()] as usize]);
        let (g, h) = (corner.length * space.grid.min_cost(), self.estimate.at_node(space, node));
        let parent = corner.arrival.map(|_| layout.cell(self.corners[corner.parent as usize].node));
        Visit { cell: layout.cell(node), parent, g, h, f: g + h, side: Side::Forward }
    }
}
