//! Floyd–Warshall: the cost between every pair of cells.

use std::collections::VecDeque;

use super::{Observer, Path, SearchError, Side, Visit, goals::Goals};
use crate::grid::{Cell, Direction, Grid, Node};

/// The most open cells that it takes.
pub(super) const MAX_CELLS: usize = 4096;
/// Updating this many pairs takes about as long as expanding one node.
const PAIRS_PER_EXPANSION: usize = 128;
/// A step lies on a cheapest path if it is dearer than one by at most this share.
const ROUNDING: f64 = 1e-12;

/// The table of costs and how far it has been worked out. It is kept until the grid changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Floyd {
    grid_version: u64,
    /// The open cells, in the order in which paths are allowed through them.
    cells: Vec<Cell>,
    /// From the row's cell to the column's. It is filled in a row at a time.
    costs: Vec<f64>,
    /// The cell being allowed, and the next row to update with it.
    pivot: usize,
    row: usize,
}

/// Cells on the lines that halve the map come last, those that halve the halves before them, and so on. Until
/// late, few cells are then joined to the pivot, and the rows of the others can be skipped.
fn rank(cell: Cell) -> (u32, Cell) {
    ((2 * (cell.x + 1).trailing_zeros() + 1).max(2 * (cell.y + 1).trailing_zeros()), cell)
}

impl Floyd {
    pub fn begin(&mut self, grid: &Grid, afresh: bool) -> Result<(), SearchError> {
        if grid.open_cells() > MAX_CELLS {
            return Err(SearchError::TooLargeForFloyd(grid.open_cells()));
        }
        if afresh || self.grid_version != grid.version() {
            let mut cells: Vec<_> = grid.size().rect().cells().filter(|&cell| grid.is_open(cell)).collect();
            cells.sort_unstable_by_key(|&cell| rank(cell));
            let costs = Vec::with_capacity(cells.len() * cells.len());
            *self = Self { grid_version: grid.version(), cells, costs, pivot: 0, row: 0 };
        }
        Ok(())
    }

    /// Does about as much work as expanding `budget` nodes. True once the table is complete.
    pub fn advance(&mut self, grid: &Grid, start: Node, budget: usize, observer: &mut dyn Observer) -> bool {
        let count = self.cells.len();
        let mut pairs_left = budget.saturating_mul(PAIRS_PER_EXPANSION);
        while self.pivot < count && pairs_left > 0 {
            let pairs = if self.costs.len() < count * count {
                self.add_row(grid)
            } else {
                if self.row == 0 && observer.is_watching() {
                    self.report_pivot(grid.layout().cell(start), observer);
                }
                self.update_row()
            };
            pairs_left = pairs_left.saturating_sub(pairs);
        }
        self.pivot == count
    }

    /// Spreads from the start along steps that the table shows to be on a cheapest path.
    pub fn path(&self, grid: &Grid, start: Node, goals: &Goals) -> Path {
        let index_of = |node| self.index(grid.layout().cell(node));
        let start = index_of(start);
        let ends = goals.nodes().iter().map(|&goal| index_of(goal));
        let end = ends.min_by(|&a, &b| self.cost(start, a).total_cmp(&self.cost(start, b)));
        let Some(end) = end.filter(|&end| self.cost(start, end).is_finite()) else { return Path::default() };
        let mut parents = vec![None; self.cells.len()];
        let mut waiting = VecDeque::from([start]);
        while let Some(from) = waiting.pop_front() {
            for (to, price) in self.steps(grid, from) {
                let is_tight = self.cost(start, from) + price <= self.cost(start, to) * (1.0 + ROUNDING);
                if is_tight && to != start && parents[to].is_none() {
                    parents[to] = Some(from);
                    waiting.push_back(to);
                }
            }
        }
        let backwards: Vec<_> = std::iter::successors(Some(end), |&index| parents[index]).collect();
        Path::priced(grid, backwards.into_iter().rev().map(|index| self.cells[index]))
    }

    /// Appends the next cell's single steps, and returns the number of pairs written.
    fn add_row(&mut self, grid: &Grid) -> usize {
        let from = self.costs.len() / self.cells.len();
        let mut row = vec![f64::INFINITY; self.cells.len()];
        row[from] = 0.0;
        self.steps(grid, from).for_each(|(to, price)| row[to] = price);
        self.costs.extend(row);
        self.cells.len()
    }

    /// Lets the next row's paths pass through the pivot, and returns about how many pairs that took.
    fn update_row(&mut self) -> usize {
        let (count, row, pivot) = (self.cells.len(), self.row, self.pivot);
        (self.pivot, self.row) = if row + 1 < count { (pivot, row + 1) } else { (pivot + 1, 0) };
        let to_pivot = self.cost(row, pivot);
        let rows = self.costs.get_disjoint_mut([row, pivot].map(|row| row * count..(row + 1) * count));
        let (true, Ok([costs, onward])) = (to_pivot.is_finite(), rows) else {
            return PAIRS_PER_EXPANSION / 4;
        };
        for (cost, onward) in costs.iter_mut().zip(onward) {
            let through = to_pivot + *onward;
            *cost = if through < *cost { through } else { *cost };
        }
        count
    }

    /// Shows the pivot as expanded, and as opened the cells that it brings nearer to the start.
    fn report_pivot(&self, start: Cell, observer: &mut dyn Observer) {
        let (start, pivot) = (self.index(start), self.pivot);
        let visit = |index: usize, g, parent| Visit {
            cell: self.cells[index],
            parent,
            g,
            h: 0.0,
            f: g,
            side: Side::Forward,
        };
        observer.expanded(visit(pivot, self.cost(start, pivot), None));
        for to in 0..self.cells.len() {
            let through = self.cost(start, pivot) + self.cost(pivot, to);
            if through < self.cost(start, to) {
                observer.opened(visit(to, through, Some(self.cells[pivot])));
            }
        }
    }

    fn steps(&self, grid: &Grid, from: usize) -> impl Iterator<Item = (usize, f64)> {
        let cell = self.cells[from];
        Direction::ALL.into_iter().filter_map(move |direction| {
            let price = grid.step(cell, direction)?;
            Some((self.index(cell.step(direction)?), price))
        })
    }

    fn index(&self, open_cell: Cell) -> usize {
        self.cells.partition_point(|&cell| rank(cell) < rank(open_cell))
    }

    fn cost(&self, from: usize, to: usize) -> f64 {
        self.costs[from * self.cells.len() + to]
    }
}
