//! The cheapest paths from or to a few cells, grown and repaired only as far as they are needed.

use super::{floors::Floors, levels::Levels};
use crate::{
    grid::{Cell, Direction, Grid, Node, Rect, directions_in},
    search::{
        Flow,
        labels::{Label, Labels},
    },
};

/// The low bits that a step's price gives up, which is about one part in a billion. Sums of such prices are
/// exact, so two equally cheap paths tie whatever the order of their steps, and a repair stops at a tie.
const PRICE_NOISE: u64 = (1 << 22) - 1;
/// A child is dearer by at least this factor, even if its step is too cheap to add, so parents never form a ring.
const LEAST_RISE: f64 = 1.0 + 64.0 * f64::EPSILON;

/// A cost and a parent for each cell. Those cheaper than the [`horizon`](Self::horizon) are exact; the rest may
/// be left over from before an edit. A label is closed once it has been offered to the neighbours.
///
/// An edit queues the cells that it touches, which pulls the horizon back to the cheapest of them. Growing again
/// visits only the cells whose cost really changes, and passes over all the others.
#[derive(Debug)]
pub(super) struct Tree {
    flow: Flow,
    roots: Vec<Cell>,
    /// The state of the grid that the labels and the queue account for.
    version: u64,
    bytes: usize,
    labels: Labels,
    waiting: Levels,
    floors: Floors,
}

impl Tree {
    /// The most memory that a tree takes on a grid, but for its queue.
    pub const fn bytes_on(grid: &Grid) -> usize {
        grid.layout().node_count() * size_of::<Label>()
    }

    pub const fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn new(grid: &Grid, flow: Flow, roots: &[Cell]) -> Self {
        let mut tree = Self {
            flow,
            roots: roots.to_vec(),
            version: grid.version(),
            bytes: Self::bytes_on(grid),
            labels: Labels::default(),
            waiting: Levels::new(grid.min_cost()),
            floors: Floors::new(grid.size()),
        };
        tree.labels.wipe(grid.layout(), 0);
        tree.plant(grid);
        tree
    }

    pub fn is_for(&self, flow: Flow, roots: &[Cell]) -> bool {
        self.flow == flow && self.roots == roots
    }

    /// Every cheaper label is exact, and no other cell is truly cheaper.
    pub fn horizon(&self) -> f64 {
        self.waiting.floor()
    }

    /// A cell's cost as last known.
    #[inline]
    pub fn cost(&self, node: Node) -> f64 {
        self.labels.get(node).cost()
    }

    /// The cheapest of some cells, if that lies within the horizon.
    pub fn cheapest_of(&self, nodes: &[Node]) -> Option<Node> {
        let cheapest = nodes.iter().copied().min_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)));
        cheapest.filter(|&node| self.cost(node) < self.horizon())
    }

    /// A cell within the horizon, its parent, and so on to a root.
    pub fn ancestry(&self, grid: &Grid, node: Node) -> impl Iterator<Item = Node> {
        self.labels.ancestry(grid.layout(), node)
    }

    pub const fn floors(&self) -> &Floors {
        &self.floors
    }

    pub fn measure_floor(&mut self, grid: &Grid, tile: usize) {
        self.floors.measure(tile, |cell| self.labels.get(grid.layout().node(cell)).cost());
    }

    /// The best label that a cell can take from a closed neighbour that is cheaper than `limit`.
    #[inline]
    pub fn best_offer(&self, grid: &Grid, node: Node, limit: f64) -> Label {
        let mut best = Label::UNREACHED;
        for direction in directions_in(grid.moves_at(node)) {
            let parent = grid.layout().neighbour(node, direction);
            if self.labels.get(parent).is_closed() && self.cost(parent) < limit {
                let offer = self.offer(grid, parent, direction.opposite());
                best = if offer.cost() < best.cost() { offer } else { best };
            }
        }
        best
    }

    /// Queues what has changed in the grid. False if that is unknown, or covers more than `most` cells.
    pub fn catch_up(&mut self, grid: &Grid, most: usize) -> bool {
        let Some(changes) = grid.changes_since(self.version) else { return false };
        // A cell's cost also prices the steps out of it, and allows or forbids the diagonals past it.
        let around = |rect: &Rect| rect.grown(1).intersection(grid.size().rect());
        let touched: Vec<_> = changes.flat_map(|change| &change.rects).map(around).collect();
        if touched.iter().map(|rect| rect.area() as u64).sum::<u64>() > most as u64 {
            return false;
        }
        self.version = grid.version();
        self.waiting.fit(grid.min_cost(), |node| self.labels.get(node).cost());
        self.plant(grid);
        for cell in touched.into_iter().flat_map(Rect::cells) {
            self.reconsider(grid, grid.layout().node(cell));
        }
        true
    }

    /// Moves the horizon out by a level, and tells how many cells that took: 0 once the tree is complete.
    pub fn grow(&mut self, grid: &Grid) -> usize {
        let Some((level, nodes)) = self.waiting.pop() else { return 0 };
        for &node in &nodes {
            if self.waiting.level(self.cost(node)) != level {
                continue;
            }
            if !self.is_supported(grid, node) {
                self.adopt(grid, node);
            } else if !self.labels.get(node).is_closed() {
                self.close(grid, node);
            }
        }
        let count = nodes.len();
        self.waiting.recycle(nodes);
        count
    }

    fn plant(&mut self, grid: &Grid) {
        for node in
            self.roots.iter().filter(|&&root| grid.is_open(root)).map(|&root| grid.layout().node(root))
        {
            if self.labels.get(node).cost() > 0.0 {
                self.labels.set(node, Label::ROOT);
                self.waiting.push(node, 0.0);
            }
        }
    }

    /// The label that a cell offers to the neighbour that a legal step leads to.
    #[inline(always)]
    fn offer(&self, grid: &Grid, parent: Node, direction: Direction) -> Label {
        let (here, there) = (grid.cost_at(parent), grid.cost_at(grid.layout().neighbour(parent, direction)));
        let (left, entered) = if self.flow == Flow::Outward { (here, there) } else { (there, here) };
        let price = f64::from_bits(grid.rules().step_cost(left, entered, direction).to_bits() & !PRICE_NOISE);
        let (sum, least) = (self.cost(parent) + price, self.cost(parent) * LEAST_RISE);
        Label::new(if sum > least { sum } else { least }, direction)
    }

    /// Whether a reached cell's parent still offers it its label.
    #[inline(always)]
    fn is_supported(&self, grid: &Grid, node: Node) -> bool {
        let Some(arrival) = self.labels.get(node).arrival() else { return grid.is_open_at(node) };
        let parent = grid.layout().neighbour(node, arrival.opposite());
        grid.moves_at(parent) >> arrival as u8 & 1 != 0
            && self.labels.get(parent).is_closed()
            && self.offer(grid, parent, arrival).cost() <= self.cost(node)
    }

    /// Queues a cell if the steps round it have made it cheaper, or may have made it dearer.
    fn reconsider(&mut self, grid: &Grid, node: Node) {
        let best = self.best_offer(grid, node, f64::INFINITY);
        if best.cost() < self.cost(node) {
            self.relabel(node, best);
        } else if !self.is_supported(grid, node) {
            self.waiting.push(node, self.cost(node));
        }
    }

    #[inline]
    fn relabel(&mut self, node: Node, label: Label) {
        self.labels.set(node, label);
        self.waiting.push(node, label.cost());
    }

    #[inline]
    fn close(&mut self, grid: &Grid, node: Node) {
        self.labels.set(node, self.labels.get(node).closed());
        self.floors.lower(grid.layout().cell(node), self.cost(node));
        // Which neighbours improve is all but random, so they are picked out without a branch.
        let mut improved = 0;
        let mut offers = [Label::UNREACHED; 8];
        for direction in directions_in(grid.moves_at(node)) {
            let offer = self.offer(grid, node, direction);
            offers[direction as usize] = offer;
            improved |= u8::from(offer.cost() < self.cost(grid.layout().neighbour(node, direction)))
                << direction as u8;
        }
        for direction in directions_in(improved) {
            self.relabel(grid.layout().neighbour(node, direction), offers[direction as usize]);
        }
    }

    /// Finds a new parent for a cell. If none is as good as the last, its children must look too.
    fn adopt(&mut self, grid: &Grid, node: Node) {
        let best = self.best_offer(grid, node, f64::INFINITY);
        if self.labels.get(node).is_closed() && best.cost() == self.cost(node) {
            return self.labels.set(node, best.closed());
        }
        self.relabel(node, best);
        for direction in directions_in(grid.moves_at(node)) {
            let next = grid.layout().neighbour(node, direction);
            let child = self.labels.get(next);
            if child.is_closed() && child.arrival() == Some(direction) {
                self.waiting.push(next, child.cost());
            }
        }
    }
}
