//! Jumps across regions of equal cost, under any rules.
//!
//! A cell is flat if it is priced like all eight neighbours. The others, along the edges of regions, are searched
//! as A* would. A step onto flat ground goes on as a ray to the next edge, unless a cheaper way is already known.

use std::hint::select_unpredictable;

use super::{
    Ends,
    turns::{branches, only, onward},
};
use crate::{
    grid::{Direction, Grid, Moves, Node, Spot, directions_in},
    search::{
        Side,
        expand::{Expander, Expansion},
        labels::{Label, Labels},
    },
};

/// Past this many times a cell's cost, a label is too coarse to tell a tie from a loss, so the search walks.
pub(super) const MAX_STEPS_BEHIND: f64 = 1e7;
/// As shares of a cell's cost: a way is surely cheaper by this much, and ties within this much.
const CHEAPER: f64 = 1e-3;
const TIED: f64 = 1e-9;

/// The expander for one side of a search.
pub(in crate::search) fn expander(grid: &Grid, side: Side) -> Expander {
    match (grid.rules().moves, side) {
        (Moves::Four, Side::Forward) => expand::<4, true>,
        (Moves::Four, Side::Backward) => expand::<4, false>,
        (Moves::Eight, Side::Forward) => expand::<8, true>,
        (Moves::Eight, Side::Backward) => expand::<8, false>,
    }
}

fn expand<const WAYS: usize, const FORWARD: bool>(expansion: Expansion<'_>, batch: &[Node]) {
    let Expansion { grid, labels, opened, ends } = expansion;
    let mut jumper = Jumper::<WAYS> { grid, labels, opened, ends, diagonal: grid.rules().diagonal.factor() };
    batch.iter().for_each(|&node| jumper.expand::<FORWARD>(node));
}

struct Jumper<'a, const WAYS: usize> {
    grid: &'a Grid,
    labels: &'a mut Labels,
    opened: &'a mut Vec<Node>,
    ends: &'a Ends,
    diagonal: f64,
}

/// A cell on a path across a region, the cost up to it, and the cost of each cell there.
#[derive(Clone, Copy)]
struct Place {
    node: Node,
    spot: Spot,
    cost: f64,
    price: f64,
}

impl<const WAYS: usize> Jumper<'_, WAYS> {
    const MOVES: Moves = if WAYS == 4 { Moves::Four } else { Moves::Eight };

    #[inline]
    fn expand<const FORWARD: bool>(&mut self, node: Node) {
        let (grid, label) = (self.grid, self.labels.get(node));
        let spot = grid.lanes().spot(grid.layout().cell(node));
        let here = Place { node, spot, cost: label.cost(), price: grid.cost_at(node) };
        let moves = grid.moves_at(node) & !label.arrival().map_or(0, behind);
        let may_jump = here.cost < here.price * MAX_STEPS_BEHIND;
        let flat = if may_jump { grid.lanes().flat_neighbours(spot) & moves } else { 0 };
        self.step_each::<FORWARD>(here, moves & !flat);
        if flat != 0 {
            for direction in directions_in(flat & self.canonical(here, label.arrival())) {
                self.set_out(here, direction);
            }
        }
    }

    /// Offers a cheaper way to some neighbours, without a branch, since whether it is taken is all but random.
    #[inline]
    fn step_each<const FORWARD: bool>(&mut self, from: Place, directions: u8) {
        let (mut improved, mut count, known) = ([Node::default(); 8], 0, self.opened.len());
        for direction in directions_in(directions) {
            let next = self.grid.layout().neighbour(from.node, direction);
            let there = self.grid.cost_at(next);
            let (left, entered) = if FORWARD { (from.price, there) } else { (there, from.price) };
            let price = self.grid.rules().step_cost(left, entered, Direction::Down) * self.length(direction);
            let (new, old) = (Label::new(from.cost + price, direction), self.labels.get(next));
            self.labels.set(next, select_unpredictable(new.beats(old), new, old));
            improved[count % 8] = next;
            count += usize::from(new.beats(old));
        }
        self.opened.extend_from_slice(&improved);
        self.opened.truncate(known + count);
    }

    /// The steps onto flat ground that a path could not have taken sooner at no extra cost.
    #[inline]
    fn canonical(&self, here: Place, arrival: Option<Direction>) -> u8 {
        let even_behind = |arrival: &Direction| {
            let before = self.grid.layout().neighbour(here.node, arrival.opposite());
            self.grid.moves_at(before) == u8::MAX >> (8 - WAYS) && self.grid.cost_at(before) == here.price
        };
        arrival.filter(even_behind).map_or(u8::MAX, |arrival| onward(arrival, Self::MOVES))
    }

    /// Steps onto a flat cell and, if that is the best way there, goes on to the next edges.
    fn set_out(&mut self, from: Place, direction: Direction) {
        let first = self.ahead(from, direction, 1);
        if self.ends.contains(first.spot) {
            self.land(first, direction);
            return;
        }
        let turns = branches(direction, Self::MOVES);
        let [by_branch, by_trunk] = self.cheapest_ways_to(first);
        let outdone = by_branch.min(by_trunk) < first.cost - CHEAPER * from.price
            || (turns.is_some() && by_branch <= first.cost + TIED * from.price);
        if outdone || !self.note(first, direction) {
            return;
        }
        match turns {
            Some(turns) => self.trunk(from, direction, turns),
            None => _ = self.branch(first, direction),
        }
    }

    /// The cheapest that a flat cell's labelled neighbours can reach it for, by a branch and by a trunk.
    #[inline]
    fn cheapest_ways_to(&self, flat: Place) -> [f64; 2] {
        let mut best = [f64::INFINITY; 2];
        for &direction in &Direction::ALL[..WAYS] {
            let neighbour = self.labels.get(self.grid.layout().neighbour(flat.node, direction));
            let cost = neighbour.cost() + flat.price * self.length(direction);
            let best = &mut best[usize::from(branches(direction, Self::MOVES).is_some())];
            *best = if cost < *best { cost } else { *best };
        }
        best
    }

    /// Follows a trunk whose first cell is flat, and the branches off it.
    fn trunk(&mut self, from: Place, direction: Direction, turns: [Direction; 2]) {
        // Once the cell beside the trunk has a cheaper way, so has the one beside each later cell.
        let mut live = turns.map(|turn| {
            let beside = self.ahead(from, turn, 1);
            let pulled = self.grid.lanes().is_flat(beside.spot).then(|| self.cheapest_ways_to(beside));
            let best = pulled.into_iter().flatten().fold(self.labels.get(beside.node).cost(), f64::min);
            best >= beside.cost - CHEAPER * from.price
        });
        for steps in 1.. {
            let here = self.ahead(from, direction, steps);
            if !self.grid.lanes().is_flat(here.spot) || self.ends.contains(here.spot) {
                self.land(here, direction);
                return;
            }
            if steps > 1 && !Label::new(here.cost, direction).beats(self.labels.get(here.node)) {
                return;
            }
            let mut has_turned = false;
            for (&turn, live) in turns.iter().zip(&mut live).filter(|(_, live)| **live) {
                let beside = self.labels.get(self.grid.layout().neighbour(here.node, turn));
                *live = beside.cost() >= here.cost + (1.0 - CHEAPER) * here.price;
                has_turned |= *live && self.branch(here, turn);
            }
            if has_turned {
                self.note(here, direction);
            }
        }
    }

    /// Goes straight from a flat cell to the next edge, and tells whether that is the cheapest way there so far.
    #[inline]
    fn branch(&mut self, from: Place, direction: Direction) -> bool {
        let steps = self.grid.lanes().steps_over_flat(from.spot, direction);
        let steps = self.ends.before(from.spot, direction, steps).unwrap_or(steps);
        self.land(self.ahead(from, direction, steps), direction)
    }

    #[inline]
    fn land(&mut self, place: Place, arrival: Direction) -> bool {
        let label = Label::new(place.cost, arrival);
        let improves = label.beats(self.labels.get(place.node));
        if improves {
            self.labels.set(place.node, label);
            self.opened.push(place.node);
        }
        improves
    }

    /// Labels a flat cell without queueing it, so that the path can be traced and later rays can give way.
    #[inline]
    fn note(&mut self, place: Place, arrival: Direction) -> bool {
        let (label, old) = (Label::new(place.cost, arrival), self.labels.get(place.node));
        if label.beats(old) {
            self.labels.set(place.node, label);
            self.labels.mark(place.node);
        }
        label.beats(old)
    }

    #[inline]
    fn ahead(&self, from: Place, direction: Direction, steps: u32) -> Place {
        Place {
            node: from.node.shifted(self.grid.layout().offset(direction) * steps as i32),
            spot: self.grid.lanes().moved(from.spot, direction, steps),
            cost: from.cost + f64::from(steps) * self.length(direction) * from.price,
            price: from.price,
        }
    }

    #[inline]
    fn length(&self, direction: Direction) -> f64 {
        if WAYS == 4 { 1.0 } else { [1.0, self.diagonal][direction as usize / 4] }
    }
}

/// The parent, and the cells one straight step from it. No detour beats that step.
#[inline]
fn behind(arrival: Direction) -> u8 {
    const BY_ARRIVAL: [u8; 8] = {
        use Direction::*;
        [
            only(Up) | only(UpRight) | only(UpLeft),
            only(Left) | only(UpLeft) | only(DownLeft),
            only(Down) | only(DownRight) | only(DownLeft),
            only(Right) | only(DownRight) | only(UpRight),
            only(UpLeft) | only(Up) | only(Left),
            only(DownLeft) | only(Down) | only(Left),
            only(DownRight) | only(Down) | only(Right),
            only(UpRight) | only(Up) | only(Right),
        ]
    };
    BY_ARRIVAL[arrival as usize]
}
