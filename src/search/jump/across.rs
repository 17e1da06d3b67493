//! Jumps across regions of equal cost, under any rules.
//!
//! A cell is flat if it is priced like all eight neighbours. The others, along the edges of regions, are searched
//! as A* would. A step onto flat ground goes on as a ray to the next edge, unless a cheaper way is already known.

use std::hint::select_unpredictable;

use super::{
    Ends,
    turns::{DIAGONALS, behind, branches, onward},
};
use crate::{
    grid::{Direction, Grid, Moves, Node, Spot, directions_in},
    search::{
        expand::{Expander, Expansion},
        labels::{Label, Labels},
    },
};

/// Past this many times a cell's cost, a label is too coarse to tell a tie from a loss, so the search walks.
pub(super) const MAX_STEPS_BEHIND: f64 = 1e7;
/// As shares of a cell's cost: a way is surely cheaper by this much, and ties within this much.
const CHEAPER: f64 = 1e-3;
const TIED: f64 = 1e-9;
/// After so many steps a trunk waits its turn in the open list, where one that leads astray stays.
const LONGEST_TRUNK: u32 = 32;
/// How far along its first branches a trunk looks for cheaper ways.
const LOOK_ASIDE: u32 = 4;

/// The expander for a search from the start. It cannot meet one from the goal, since each would jump over flat
/// cells where the other waits.
pub(in crate::search) fn expander(grid: &Grid) -> Expander {
    if grid.rules().moves == Moves::Four { expand::<4> } else { expand::<8> }
}

fn expand<const WAYS: usize>(expansion: Expansion<'_>, batch: &[Node]) {
    let Expansion { grid, labels, opened, ends, .. } = expansion;
    let mut jumper = Jumper::<WAYS> { grid, labels, opened, ends, diagonal: grid.rules().diagonal.factor() };
    batch.iter().for_each(|&node| jumper.expand(node));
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
    fn expand(&mut self, node: Node) {
        let (grid, label) = (self.grid, self.labels.get(node));
        let spot = grid.lanes().spot(grid.layout().cell(node));
        let here = Place { node, spot, cost: label.cost(), price: grid.cost_at(node) };
        let moves = grid.moves_at(node) & !label.arrival().map_or(0, behind);
        let may_jump = here.cost < here.price * MAX_STEPS_BEHIND;
        let flat = if may_jump { grid.lanes().flat_neighbours(spot) & moves } else { 0 };
        self.step_each(here, moves & !flat);
        if flat != 0 {
            for direction in directions_in(flat & self.canonical(here, label.arrival())) {
                self.set_out(here, direction);
            }
        }
    }

    /// Offers a cheaper way to some neighbours, without a branch, since whether it is taken is all but random.
    #[inline]
    fn step_each(&mut self, from: Place, directions: u8) {
        let (mut improved, mut count, known) = ([Node::default(); 8], 0, self.opened.len());
        for direction in directions_in(directions) {
            let next = self.grid.layout().neighbour(from.node, direction);
            let there = self.grid.cost_at(next);
            let price =
                self.grid.rules().step_cost(from.price, there, Direction::Down) * self.length(direction);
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
        let Some(arrival) = arrival else { return u8::MAX };
        // Only a diagonal can end two steps from the parent, which then may be priced or walled otherwise.
        let before = self.grid.layout().neighbour(here.node, arrival.opposite());
        let sooner =
            if WAYS == 4 || self.grid.cost_at(before) == here.price { self.grid.moves_at(before) } else { 0 };
        onward(arrival, Self::MOVES) | !sooner & DIAGONALS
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
            None => {
                let steps = self.branch_steps(first, direction, u32::MAX);
                self.land(self.ahead(first, direction, steps), direction);
            }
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
    ///
    /// Once a cell some way along a branch has a cheaper way, so has the cell as far along the next branch, by one
    /// step beside the trunk. So each side has a reach, and a branch that would be as long is not taken.
    fn trunk(&mut self, from: Place, direction: Direction, turns: [Direction; 2]) {
        let mut reach = turns.map(|turn| self.reach(from, turn));
        for steps in 1.. {
            let here = self.ahead(from, direction, steps);
            if !self.grid.lanes().is_flat(here.spot)
                || self.ends.contains(here.spot)
                || steps == LONGEST_TRUNK
            {
                self.land(here, direction);
                return;
            }
            if steps > 1 && !Label::new(here.cost, direction).beats(self.labels.get(here.node)) {
                return;
            }
            let mut has_turned = false;
            for (&turn, reach) in turns.iter().zip(&mut reach).filter(|(_, reach)| **reach > 1) {
                let steps = self.branch_steps(here, turn, *reach);
                if steps < *reach {
                    let end = self.ahead(here, turn, steps);
                    *reach = if self.is_outdone(end) { steps } else { u32::MAX };
                    has_turned |= self.land(end, turn);
                }
            }
            if has_turned {
                self.note(here, direction);
            }
        }
    }

    /// The steps from the foot of a trunk to the first cell that is known to have a cheaper way.
    fn reach(&self, from: Place, turn: Direction) -> u32 {
        for steps in 1..=LOOK_ASIDE {
            let place = self.ahead(from, turn, steps);
            if self.is_outdone(place) {
                return steps;
            }
            if !self.grid.lanes().is_flat(place.spot) {
                break;
            }
            if self.cheapest_ways_to(place).iter().any(|&cost| cost < place.cost - CHEAPER * place.price) {
                return steps;
            }
        }
        u32::MAX
    }

    #[inline]
    fn is_outdone(&self, place: Place) -> bool {
        self.labels.get(place.node).cost() < place.cost - CHEAPER * place.price
    }

    /// The steps from a flat cell straight to the next edge or end, or `most` if that is fewer.
    #[inline]
    fn branch_steps(&self, from: Place, direction: Direction, most: u32) -> u32 {
        let steps = self.grid.lanes().steps_over_flat(from.spot, direction, most);
        self.ends.before(from.spot, direction, steps).unwrap_or(steps)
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
