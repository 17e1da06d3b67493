//! The flat array of costs and legal moves that searches read.

use super::{
    BLOCKED, Cell, Corners, Direction, Ground, Lanes, Layout, Moves, Node, Prices, Rules, Size, Tiles,
    summary::Summary, update::History,
};

/// A map as one kind of unit finds it: what each cell costs with the footprint applied, and which steps are
/// legal. It takes 3 bytes a cell, or 7 with weights. A [`Planner`](crate::plan::Planner) builds one and
/// keeps it up to date.
///
/// ```
/// use wayfield::{Cell, Map, Size, grid::Direction, plan::Planner};
/// let map = Map::from_costs(Size::new(3, 1)?, &[1.0, 9.0, 0.0])?;
/// let planner = Planner::new(&map, map.default_unit());
/// assert_eq!(planner.grid().step(Cell::new(0, 0), Direction::Right), Some(9.0));
/// assert_eq!(planner.grid().step(Cell::new(1, 0), Direction::Right), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    pub(super) layout: Layout,
    pub(super) rules: Rules,
    pub(super) prices: Box<Prices>,
    pub(super) classes: Vec<u8>,
    /// Empty until some cell has a weight.
    pub(super) weights: Vec<f32>,
    /// One bit for each legal [`Direction`].
    pub(super) moves: Vec<u8>,
    pub(super) lanes: Lanes,
    pub(super) tiles: Vec<Summary>,
    pub(super) summary: Summary,
    pub(super) history: History,
}

impl Grid {
    /// The price of [`BLOCKED`] must be infinite.
    pub(crate) fn new(ground: &impl Ground, size: Size, prices: Prices, rules: Rules) -> Self {
        let layout = Layout::new(size);
        let mut grid = Self {
            layout,
            rules: Rules { footprint: rules.footprint.capped(), ..rules },
            prices: Box::new(prices),
            classes: vec![BLOCKED; layout.node_count()],
            weights: Vec::new(),
            moves: vec![0; layout.node_count()],
            lanes: Lanes::new(size),
            tiles: vec![Summary::EMPTY; Tiles(size).count()],
            summary: Summary::EMPTY,
            history: History::new(),
        };
        grid.update(ground, &[size.rect()]);
        grid
    }

    /// Its width and height.
    pub const fn size(&self) -> Size {
        self.layout.size()
    }

    /// The rules that it was built for.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// What the unit pays for a cell; infinite where it cannot stand, and outside the map.
    #[inline]
    pub fn cost(&self, cell: Cell) -> f64 {
        self.layout.find(cell).map_or(f64::INFINITY, |node| self.cost_at(node))
    }

    /// Whether the unit can stand on a cell.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.layout.find(cell).is_some_and(|node| self.is_open_at(node))
    }

    /// The price of a step from a cell, if the rules allow it.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<f64> {
        self.step_at(self.layout.find(cell)?, direction)
    }

    /// The cost of the cheapest open cell; infinite if there is none.
    pub const fn min_cost(&self) -> f64 {
        self.summary.min_cost
    }

    /// The cost of the dearest open cell; 0 if there is none.
    pub const fn max_cost(&self) -> f64 {
        self.summary.max_cost
    }

    /// The number of cells that the unit can stand on.
    pub const fn open_cells(&self) -> usize {
        self.summary.open_cells
    }

    /// Whether all open cells cost the same.
    pub const fn is_uniform(&self) -> bool {
        self.summary.min_cost >= self.summary.max_cost
    }

    /// Whether much of the open ground is passages one cell wide.
    pub(crate) const fn is_maze(&self) -> bool {
        self.summary.passage_cells > self.summary.open_cells / 3
    }

    #[inline]
    pub(crate) const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether its lanes hold the corners of walls, which only eight moves that never cut one turn at.
    pub(crate) fn knows_corners(&self) -> bool {
        self.rules.moves == Moves::Eight && self.rules.corners == Corners::Never
    }

    #[inline]
    pub(crate) const fn lanes(&self) -> &Lanes {
        &self.lanes
    }

    #[inline]
    pub(crate) fn cost_at(&self, node: Node) -> f64 {
        self.weights.get(node.index()).map_or(1.0, |&weight| f64::from(weight))
            * self.prices[usize::from(self.classes[node.index()])]
    }

    #[inline]
    pub(crate) fn is_open_at(&self, node: Node) -> bool {
        self.classes[node.index()] != BLOCKED
    }

    /// The legal steps from a node, each as the bit `1 << direction`. A step's reverse is legal too.
    #[inline]
    pub(crate) fn moves_at(&self, node: Node) -> u8 {
        self.moves[node.index()]
    }

    #[inline]
    pub(crate) fn step_at(&self, node: Node, direction: Direction) -> Option<f64> {
        (self.moves_at(node) >> direction as u8 & 1 != 0).then(|| {
            let entered = self.cost_at(self.layout.neighbour(node, direction));
            self.rules.step_cost(self.cost_at(node), entered, direction)
        })
    }

    /// Each node's [`moves_at`](Self::moves_at).
    #[inline]
    pub(crate) fn moves(&self) -> &[u8] {
        &self.moves
    }

    #[inline]
    pub(crate) fn prices(&self) -> &Prices {
        &self.prices
    }

    /// Each node's class.
    #[inline]
    pub(crate) fn classes(&self) -> &[u8] {
        &self.classes
    }

    /// Each node's weight, or nothing if all are 1.
    #[inline]
    pub(crate) fn weights(&self) -> &[f32] {
        &self.weights
    }
}
