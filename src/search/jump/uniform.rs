//! A* over the corners of walls.
//!
//! It meets a few scattered cells where a sweep meets most, so it keeps them in a short list with their parents,
//! instead of labels that would have to be wiped and walked back cell by cell.

use std::{cmp::Reverse, collections::BinaryHeap, f64::consts::SQRT_2};

use super::{
    Ends,
    corners::{Jump, Scanner},
};
use crate::{
    grid::{Cell, Corners, Diagonal, Direction, Grid, Moves, Node},
    search::{Estimate, Heuristic, Observer, Path, Point, Side, Space, Visit, goals::Goals},
};

/// The square root of 2 to 30 binary places, so that the same steps in any order have the very same sum.
const DIAGONAL: f64 = f64::from_bits(SQRT_2.to_bits() >> 22 << 22);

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
    /// The bits of a key, above those of a place, inverted so that the newest wins a tie.
    open: BinaryHeap<Reverse<u128>>,
    opened: Vec<Node>,
    keys: Vec<f64>,
    ends: Ends,
    estimate: Estimate,
    reached: Option<u32>,
    expanded: u64,
}

impl UniformRun {
    /// Whether it is exact on a grid.
    pub fn suits(grid: &Grid) -> bool {
        grid.is_uniform() && grid.rules().moves == Moves::Eight && grid.rules().corners == Corners::Never
    }

    pub fn begin(
        &mut self,
        space: Space<'_>,
        start: Node,
        goals: &Goals,
        heuristic: Heuristic,
        observer: &mut dyn Observer,
    ) {
        let node_count = space.grid.layout().node_count();
        if self.places.len() != node_count {
            self.places = vec![0; node_count];
        }
        self.ends.set(space.grid, goals.nodes());
        self.estimate.aim(space, heuristic, goals.nodes(), Side::Forward);
        self.corners.clear();
        self.corners.push(Corner { node: start, parent: 0, length: 0.0, arrival: None, is_closed: false });
        self.places[start.index()] = 0;
        self.open.clear();
        self.open.push(Reverse(u32::MAX.into()));
        (self.reached, self.expanded) = (None, 0);
        if observer.is_watching() {
            observer.opened(self.visit(space, start));
        }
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
            let Some(place) = self.open.pop().map(|Reverse(entry)| !(entry as u32)) else { return true };
            let corner = &mut self.corners[place as usize];
            if std::mem::replace(&mut corner.is_closed, true) {
                continue;
            }
            let node = corner.node;
            if goals.contains(node) {
                self.reached = Some(place);
                return true;
            }
            self.expand(space.grid, place);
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
        let parent = |&place: &u32| (place != 0).then(|| self.corners[place as usize].parent);
        let places = std::iter::successors(self.reached, parent);
        let mut turns = Vec::with_capacity(places.clone().count());
        turns.extend(places.map(|place| grid.layout().cell(self.corners[place as usize].node)));
        let steps = |pair: &[Cell]| pair[0].x.abs_diff(pair[1].x).max(pair[0].y.abs_diff(pair[1].y)) as usize;
        let mut points = Vec::with_capacity(1 + turns.windows(2).map(steps).sum::<usize>());
        let Some(start) = turns.pop() else { return Path::default() };
        let mut last = Point { cell: start, cost: 0.0 };
        points.push(last);
        let prices = [grid.min_cost() * grid.rules().diagonal.factor(), grid.min_cost()];
        for turn in turns.into_iter().rev() {
            let (columns, rows) = (last.cell.x.abs_diff(turn.x), last.cell.y.abs_diff(turn.y));
            for (count, price) in [columns.min(rows), columns.abs_diff(rows)].into_iter().zip(prices) {
                let (dx, dy) = (turn.x.cmp(&last.cell.x) as i32, turn.y.cmp(&last.cell.y) as i32);
                points.extend((0..count).map(|_| {
                    let cell =
                        Cell::new(last.cell.x.wrapping_add_signed(dx), last.cell.y.wrapping_add_signed(dy));
                    last = Point { cell, cost: last.cost + price };
                    last
                }));
            }
        }
        Path { points }
    }

    fn expand(&mut self, grid: &Grid, parent: u32) {
        let Self { corners, places, opened, keys, ends, .. } = self;
        let from = corners[parent as usize];
        let diagonal = if grid.rules().diagonal == Diagonal::One { 1.0 } else { DIAGONAL };
        opened.clear();
        keys.clear();
        let land = |Jump { to, diagonals, straights, arrival }| {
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
        Scanner { grid, ends, land }.scan(from.node, from.arrival);
        self.expanded += 1;
    }

    fn enqueue(&mut self, space: Space<'_>) {
        self.estimate.add_to(space, &self.opened, space.grid.min_cost().recip(), &mut self.keys);
        for (node, key) in self.opened.iter().zip(&self.keys) {
            self.open.push(Reverse(u128::from(key.to_bits()) << 64 | u128::from(!self.places[node.index()])));
        }
    }

    fn visit(&self, space: Space<'_>, node: Node) -> Visit {
        let (layout, corner) = (space.grid.layout(), self.corners[self.places[node.index()] as usize]);
        let (g, h) = (corner.length * space.grid.min_cost(), self.estimate.at_node(space, node));
        let parent = corner.arrival.map(|_| layout.cell(self.corners[corner.parent as usize].node));
        Visit { cell: layout.cell(node), parent, g, h, f: g + h, side: Side::Forward }
    }
}
