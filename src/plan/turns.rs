//! Among the cheapest paths, one with the fewest turns.
//!
//! A step lies on a cheapest path when it accounts for the whole rise in cost from the start. Straight runs
//! of such steps are followed back from the leg's ends, one more run each round, until one meets the start.

use std::cell::RefCell;

use super::solve::Leg;
use crate::{
    grid::{Cell, Direction, Grid},
    map::Layer,
    search::{Cancelled, Control, Field, FieldOptions, Flow, SearchError},
};

/// Sums closer than this share differ only by the order of their terms.
const ROUNDING: f64 = 1e-11;
/// A field's own costs are never further than this share from the true ones.
const FIELD_ERROR: f64 = 1e-6;
const UNREACHED: u32 = u32::MAX;

/// A cheapest walk for each leg that moves at all, with the fewest turns in all, those at waypoints included.
pub(super) fn with_fewest_turns(
    grid: &Grid,
    legs: &[Leg],
    control: &Control,
) -> Result<Vec<Vec<Cell>>, SearchError> {
    // From the last leg back: its best walks, one for each heading that it can set out in.
    let mut choices: Vec<Vec<Vec<Cell>>> = Vec::new();
    for leg in legs.iter().rev() {
        let [start, .., end] = leg.answer.path.points[..] else { continue };
        let onward: Vec<_> = choices.last().into_iter().flatten().filter_map(|walk| heading(walk)).collect();
        let steps = CheapestSteps::new(grid, start.cell, end.cost, control)?;
        let walks = steps.walks(&leg.ends, &onward, control)?;
        // Costs too far apart to add up can hide every way; the search's own path is then as good as any.
        choices.push(if walks.is_empty() { vec![leg.answer.path.cells().collect()] } else { walks });
    }
    let mut arriving = None;
    let chosen = choices.into_iter().rev().map(|mut walks| {
        let walk = walks.swap_remove(walks.iter().position(|walk| heading(walk) == arriving).unwrap_or(0));
        arriving = walk.rchunks(2).next().and_then(heading);
        walk
    });
    Ok(chosen.collect())
}

fn heading(cells: &[Cell]) -> Option<Direction> {
    Direction::between(*cells.first()?, *cells.get(1)?)
}

/// The steps that lie on cheapest paths from one start.
struct CheapestSteps<'a> {
    grid: &'a Grid,
    start: Cell,
    field: Field,
    /// The field's costs summed again at full precision, which ties need; infinite until asked for.
    exact: RefCell<Layer<f64>>,
}

impl<'a> CheapestSteps<'a> {
    fn new(grid: &'a Grid, start: Cell, max_cost: f64, control: &Control) -> Result<Self, SearchError> {
        let options = FieldOptions { flow: Flow::Outward, max_cost: max_cost * (1.0 + FIELD_ERROR) };
        let mut exact = Layer::filled(grid.size(), f64::INFINITY);
        exact.set(start, 0.0);
        Ok(Self { grid, start, field: Field::new(grid, &[start], options, control)?, exact: exact.into() })
    }

    /// The best walk to the cheapest of `ends` for each first heading that has one. Arriving in one of the
    /// `onward` headings saves the turn into the next leg.
    fn walks(
        &self,
        ends: &[Cell],
        onward: &[Direction],
        control: &Control,
    ) -> Result<Vec<Vec<Cell>>, Cancelled> {
        let least = ends.iter().filter_map(|&end| self.cost(end)).fold(f64::INFINITY, f64::min);
        let is_cheapest = |&end: &Cell| self.cost(end).is_some_and(|cost| cost <= least * (1.0 + ROUNDING));
        let mut ends: Vec<_> = ends.iter().copied().filter(is_cheapest).collect();
        ends.sort_unstable();
        let runs = self.count_runs(&ends, onward, control)?;
        let directions = self.grid.rules().moves.directions();
        Ok(directions.iter().filter_map(|&first| self.walk(first, &ends, &runs)).collect())
    }

    /// For each cell, how many straight runs it is from an end. Complete below the start's own number.
    fn count_runs(
        &self,
        ends: &[Cell],
        onward: &[Direction],
        control: &Control,
    ) -> Result<Layer<u32>, Cancelled> {
        let mut runs = Layer::filled(self.grid.size(), UNREACHED);
        let free = ends.iter().flat_map(|&end| onward.iter().flat_map(move |&way| self.run_into(end, way)));
        let mut front: Vec<Cell> = ends.iter().copied().chain(free).collect();
        front.iter().for_each(|&cell| runs.set(cell, 0));

        let directions = self.grid.rules().moves.directions();
        for count in 1.. {
            // Looking ahead from the start spares the last round, which on open ground is most of the map.
            let meets = |&way| self.run_from(self.start, way).any(|cell| runs.get(cell) == Some(count - 1));
            if runs.get(self.start) == Some(0) || front.is_empty() {
                break;
            } else if directions.iter().any(meets) {
                runs.set(self.start, count);
                break;
            }
            for origin in std::mem::take(&mut front) {
                control.check()?;
                for &direction in directions {
                    for cell in self.run_into(origin, direction) {
                        match runs.get(cell) {
                            Some(UNREACHED) => front.push(cell),
                            Some(known) if known == count => continue,
                            _ => break,
                        }
                        runs.set(cell, count);
                    }
                }
            }
        }
        Ok(runs)
    }

    /// The walk with the fewest runs that sets out in direction `first`, if there is one. `ends` is sorted.
    fn walk(&self, first: Direction, ends: &[Cell], runs: &Layer<u32>) -> Option<Vec<Cell>> {
        let directions = self.grid.rules().moves.directions();
        let (mut cells, mut here, mut choices) = (vec![self.start], self.start, &[first][..]);
        let is_end = |cell| ends.binary_search(&cell).is_ok();
        while !is_end(here) {
            let count = runs.get(here)?;
            let arrives = |cell| if count == 0 { is_end(cell) } else { runs.get(cell) == Some(count - 1) };
            let (direction, last) =
                choices.iter().find_map(|&way| Some((way, self.run_from(here, way).position(arrives)?)))?;
            cells.extend(self.run_from(here, direction).take(last + 1));
            (here, choices) = (*cells.last()?, directions);
        }
        Some(cells)
    }

    /// The cells that cheapest steps in one direction lead to from `cell`.
    fn run_from(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        let next = move |&from: &Cell| from.step(direction).filter(|_| self.is_cheapest(from, direction));
        std::iter::successors(Some(cell), next).skip(1)
    }

    /// The cells from which cheapest steps in one direction lead to `cell`, nearest first.
    fn run_into(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        let back =
            move |to: &Cell| to.step(direction.opposite()).filter(|&from| self.is_cheapest(from, direction));
        std::iter::successors(Some(cell), back).skip(1)
    }

    fn is_cheapest(&self, from: Cell, direction: Direction) -> bool {
        let slack = || {
            let stepped = self.grid.step(from, direction)? + self.cost(from)?;
            Some(self.cost(from.step(direction)?)? * (1.0 + ROUNDING) - stepped)
        };
        slack().is_some_and(|slack| slack >= 0.0)
    }

    /// The cost from the start, if the field reaches that far.
    fn cost(&self, mut cell: Cell) -> Option<f64> {
        let mut exact = self.exact.borrow_mut();
        let mut trail = Vec::new();
        while exact.get(cell)?.is_infinite() {
            let back = self.field.direction(cell)?;
            let parent = cell.step(back)?;
            trail.push((cell, self.grid.step(parent, back.opposite())?));
            cell = parent;
        }
        let mut cost = exact.get(cell)?;
        for (cell, step) in trail.into_iter().rev() {
            cost += step;
            exact.set(cell, cost);
        }
        Some(cost)
    }
}
