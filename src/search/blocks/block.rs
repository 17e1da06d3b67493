//! Copies a block out of the grid and its labels, settles it, and copies it back.

use super::{
    parents::{arrival, best_offers},
    passes::{ALL_DIAGONALS, GATED_DIAGONALS, NO_DIAGONALS, Plane, SIDE, Square, improves, settle},
};
use crate::{
    grid::{BLOCKED, Cell, Corners, Grid, Moves, Node, Rect, Step},
    search::{
        Side,
        labels::{Label, Labels},
        relax::{PAY_MEAN, PAY_NEXT, PAY_THIS},
    },
};

/// Whether blocks can search a grid, and pay. In a maze each passage through a block would settle it again.
pub fn suits(grid: &Grid) -> bool {
    // Paths are read off the costs alone, so the cheapest step must still show beside the dearest path.
    let steps_show = grid.max_cost() * grid.open_cells() as f64 <= 1e13 * grid.min_cost();
    steps_show && grid.size().area() > 4 * SIDE * SIDE && !grid.is_maze()
}

/// A node, the neighbour that reaches it most cheaply, and so on back to a root.
pub fn descent(grid: &Grid, labels: &Labels, side: Side, node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), move |&node| {
        let mut best = (f64::INFINITY, None);
        for &direction in grid.rules().moves.directions() {
            let next = grid.layout().neighbour(node, direction);
            let price = match side {
                Side::Forward => grid.step_at(next, direction.opposite()),
                Side::Backward => grid.step_at(node, direction),
            };
            let cost = price.map_or(f64::INFINITY, |price| labels.get(next).cost() + price);
            if improves(cost, best.0) {
                best = (cost, Some(next));
            }
        }
        best.1.filter(|_| !labels.get(node).is_root())
    })
}

/// The working copy of one block.
#[derive(Clone, Debug, Default)]
pub struct Block {
    rect: Rect,
    upright: Plane,
    turned: Plane,
    before: Square,
    offers: Square,
}

impl Block {
    /// Spreads the labels within `rect`, and returns how many it lowered. Their arrivals mean nothing unless
    /// `with_parents` is set.
    pub fn settle(
        &mut self,
        grid: &Grid,
        side: Side,
        labels: &mut Labels,
        rect: Rect,
        with_parents: bool,
    ) -> usize {
        self.rect = rect;
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the function needs only AVX2, which the processor has just been found to have.
            return unsafe { self.work_with_avx2(grid, side, labels, with_parents) };
        }
        self.work(grid, side, labels, with_parents)
    }

    /// Adds the nodes on the block's edge that it improved.
    pub fn improved_edge(&self, grid: &Grid, nodes: &mut Vec<Node>) {
        let (first, stride) = (grid.layout().node(self.corner()).0, grid.layout().stride() as u32);
        let (mut found, mut count) = ([Node::default(); 4 * SIDE], 0);
        for along in 0..SIDE - 1 {
            for (x, y) in [(along, 0), (SIDE - 1, along), (along + 1, SIDE - 1), (0, along + 1)] {
                found[count % found.len()] = Node(first + y as u32 * stride + x as u32);
                count += usize::from(improves(self.upright.reached[y][x], self.before[y][x]));
            }
        }
        nodes.extend_from_slice(&found[..count]);
    }

    /// The cells whose labels it lowered.
    pub fn lowered(&self) -> impl Iterator<Item = Cell> {
        self.rect.cells().filter(|&cell| self.has_lowered(cell))
    }

    /// Whether it lowered the label of one of its cells.
    pub fn has_lowered(&self, cell: Cell) -> bool {
        let (x, y) = ((cell.x - self.rect.left) as usize, (cell.y - self.rect.top) as usize);
        self.upright.reached[y][x] < self.before[y][x]
    }

    const fn corner(&self) -> Cell {
        Cell::new(self.rect.left, self.rect.top)
    }

    /// The same arithmetic, with the same results, on four cells at a time instead of two.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn work_with_avx2(&mut self, grid: &Grid, side: Side, labels: &mut Labels, with_parents: bool) -> usize {
        self.work(grid, side, labels, with_parents)
    }

    /// All that it calls is inlined, so that it takes on its caller's instruction set.
    #[inline(always)]
    fn work(&mut self, grid: &Grid, side: Side, labels: &mut Labels, with_parents: bool) -> usize {
        let has_walls = self.load(grid, labels);
        match (grid.rules().step, side) {
            (Step::Enter, Side::Forward) => self.spread_paying::<PAY_NEXT>(grid, has_walls, with_parents),
            (Step::Enter, Side::Backward) => self.spread_paying::<PAY_THIS>(grid, has_walls, with_parents),
            (Step::Average, _) => self.spread_paying::<PAY_MEAN>(grid, has_walls, with_parents),
        }
        self.store(grid, labels)
    }

    /// Returns whether any cell is blocked. Cells past the map's edge are.
    #[inline(always)]
    fn load(&mut self, grid: &Grid, labels: &Labels) -> bool {
        let (prices, labels) = (grid.prices(), labels.values());
        let mut highest = [0; SIDE];
        for (y, (costs, before)) in (self.rect.top..).zip(self.upright.costs.iter_mut().zip(&mut self.before))
        {
            let row = if y < self.rect.bottom { grid.layout().row(self.rect, y) } else { 0..0 };
            let (classes, labels) =
                (padded(&grid.classes()[row.clone()], BLOCKED), padded(&labels[row.clone()], 0));
            for x in 0..SIDE {
                highest[x] = classes[x].max(highest[x]);
            }
            for x in 0..SIDE {
                costs[x] = prices[usize::from(classes[x])];
            }
            for x in 0..SIDE {
                before[x] = Label(labels[x]).cost();
            }
            if let Some(weights) = grid.weights().get(row).map(|weights| padded(weights, 1.0)) {
                costs.iter_mut().zip(weights).for_each(|(cost, weight)| *cost *= f64::from(weight));
            }
        }
        self.upright.reached = self.before;
        highest.contains(&BLOCKED)
    }

    #[inline(always)]
    fn spread_paying<const PAY: u8>(&mut self, grid: &Grid, has_walls: bool, with_parents: bool) {
        let (rules, diagonal) = (grid.rules(), grid.rules().diagonal.factor());
        if rules.moves == Moves::Four {
            self.spread::<PAY, NO_DIAGONALS>(diagonal, with_parents);
        } else if rules.corners == Corners::Always || !has_walls {
            self.spread::<PAY, ALL_DIAGONALS>(diagonal, with_parents);
        } else {
            self.set_gates(if rules.corners == Corners::Never { 0.0 } else { 1.0 });
            self.spread::<PAY, GATED_DIAGONALS>(diagonal, with_parents);
        }
    }

    #[inline(always)]
    fn spread<const PAY: u8, const DIAGONALS: u8>(&mut self, diagonal: f64, with_parents: bool) {
        settle::<PAY, DIAGONALS>(&mut self.upright, &mut self.turned, diagonal);
        if with_parents {
            best_offers::<PAY, DIAGONALS>(&self.upright, diagonal, &mut self.offers);
        }
    }

    /// Shuts each corner that has more blocked cells round it than a diagonal may pass.
    #[inline(always)]
    fn set_gates(&mut self, walls_allowed: f64) {
        let wall = |cost: f64| if cost == f64::INFINITY { 1.0 } else { 0.0 };
        for (gates, [above, below]) in self.upright.gates.iter_mut().zip(self.upright.costs.array_windows()) {
            let mut walls = [0.0; SIDE + 1];
            for x in 0..SIDE {
                walls[x] = wall(above[x]) + wall(below[x]);
            }
            for x in 0..SIDE {
                gates[x] = if walls[x] + walls[x + 1] > walls_allowed { f64::INFINITY } else { 0.0 };
            }
        }
    }

    #[inline(always)]
    fn store(&self, grid: &Grid, labels: &mut Labels) -> usize {
        let mut lowered = 0;
        for (index, y) in (0..SIDE).zip(self.rect.rows()) {
            let (reached, before, offers) =
                (&self.upright.reached[index], &self.before[index], &self.offers[index]);
            let stored = labels.marked(grid.layout().row(self.rect, y));
            let mut row = padded(stored, 0);
            for x in 0..SIDE {
                let is_lower = -i64::from(reached[x] < before[x]);
                row[x] = Label::new(reached[x], arrival(offers[x])).0 & is_lower | row[x] & !is_lower;
                lowered -= is_lower;
            }
            match stored.first_chunk_mut() {
                Some(whole) => *whole = row,
                None => stored.copy_from_slice(&row[..stored.len()]),
            }
        }
        lowered as usize
    }
}

/// A row of a block, filled out where the map ends.
#[inline(always)]
fn padded<T: Copy>(values: &[T], filler: T) -> [T; SIDE] {
    values
        .first_chunk()
        .copied()
        .unwrap_or_else(|| std::array::from_fn(|x| values.get(x).copied().unwrap_or(filler)))
}
