//! Cost fields: the cost between some sources and every cell.

use super::{
    Cancelled, Control, Observer, Path, SearchError, Side, labels::Labels, spread::Spread, sweep::Sweep,
};
use crate::grid::{Cell, Direction, Grid, Layout, Node, Size};

/// A cell counts as within a maximum cost that it passes by this share, so that three steps of 0.1 fit in 0.3.
const ROUNDING: f64 = 1e-10;

/// Which way units travel in a field. Since a step may cost the cell that it enters, the two differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Flow {
    /// From the nearest source to each cell.
    #[default]
    Outward,
    /// From each cell to the nearest source.
    Towards,
}

/// What a field measures, and how far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldOptions {
    /// Which way units travel.
    pub flow: Flow,
    /// Dearer cells count as unreachable, and cost no time.
    pub max_cost: f64,
}

impl Default for FieldOptions {
    fn default() -> Self {
        Flow::Outward.into()
    }
}

impl From<Flow> for FieldOptions {
    fn from(flow: Flow) -> Self {
        Self { flow, max_cost: f64::INFINITY }
    }
}

/// For every cell, the cost between it and the nearest of some sources, and the way there.
///
/// ```
/// use wayfield::{Cell, Map, Size, grid::Direction, plan::Planner, search::{Control, Field, Flow}};
/// let map = Map::from_costs(Size::new(3, 1)?, &[1.0, 9.0, 3.0])?;
/// let planner = Planner::new(&map, map.default_unit());
/// let field = Field::new(planner.grid(), &[Cell::new(0, 0)], Flow::Towards, &Control::default())?;
/// assert_eq!(field.cost(Cell::new(2, 0)), 10.0);
/// assert_eq!(field.direction(Cell::new(2, 0)), Some(Direction::Left));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Field {
    layout: Layout,
    labels: Labels,
    sources: Vec<Cell>,
    options: FieldOptions,
    limit: f64,
}

impl Field {
    /// Spreads from the sources. Those that the unit cannot stand on reach nothing.
    pub fn new(
        grid: &Grid,
        sources: &[Cell],
        options: impl Into<FieldOptions>,
        control: &Control,
    ) -> Result<Self, SearchError> {
        Self::observed(grid, sources, options, control, &mut ())
    }

    /// [`new`](Self::new), with an observer.
    pub fn observed(
        grid: &Grid,
        sources: &[Cell],
        options: impl Into<FieldOptions>,
        control: &Control,
        observer: &mut dyn Observer,
    ) -> Result<Self, SearchError> {
        let (options, layout) = (options.into(), *grid.layout());
        if options.max_cost.is_nan() || options.max_cost < 0.0 {
            return Err(SearchError::BadMaxCost(options.max_cost));
        }
        sources.iter().try_for_each(|&source| grid.size().check(source).map(drop))?;
        let roots: Vec<_> =
            sources.iter().filter(|&&cell| grid.is_open(cell)).map(|&cell| layout.node(cell)).collect();
        let (mut sweep, limit) = (Sweep::new(options.flow.side()), options.max_cost * (1.0 + ROUNDING));
        Spread { grid, roots: &roots, limit, with_parents: true }.run(&mut sweep, observer, |expanded| {
            control.set_progress(expanded as f32 / grid.open_cells() as f32);
            control.check()
        })?;
        Ok(Self { layout, labels: sweep.labels, sources: sources.to_vec(), options, limit })
    }

    /// Its width and height.
    pub const fn size(&self) -> Size {
        self.layout.size()
    }

    /// The cells that it spreads from.
    pub fn sources(&self) -> &[Cell] {
        &self.sources
    }

    /// What it measures, and how far.
    pub const fn options(&self) -> FieldOptions {
        self.options
    }

    /// The cost between a cell and its nearest source, to about 11 digits; infinite if it is unreachable.
    #[inline]
    pub fn cost(&self, cell: Cell) -> f64 {
        self.reached(cell).map_or(f64::INFINITY, |node| self.labels.get(node).cost())
    }

    /// Every cell's [`cost`](Self::cost), row by row.
    pub fn costs(&self) -> impl Iterator<Item = f64> {
        self.size().rect().cells().map(|cell| self.cost(cell))
    }

    /// The reachable cells and their costs, in no particular order, in time proportional to their number.
    pub fn reachable(&self) -> impl Iterator<Item = (Cell, f64)> {
        let costs = self.labels.reached().map(|node| (self.layout.cell(node), self.labels.get(node).cost()));
        costs.filter(|&(_, cost)| cost <= self.limit)
    }

    /// The step from a cell toward its source, whichever way the field flows. `None` at a source too.
    #[inline]
    pub fn direction(&self, cell: Cell) -> Option<Direction> {
        self.labels.get(self.reached(cell)?).arrival().map(Direction::opposite)
    }

    /// The source nearest to a cell, found by walking there.
    pub fn source(&self, cell: Cell) -> Option<Cell> {
        self.labels.ancestry(&self.layout, self.reached(cell)?).last().map(|node| self.layout.cell(node))
    }

    /// For every cell, row by row, the place of its nearest source among [`sources`](Self::sources), or
    /// `u32::MAX` if it is unreachable.
    pub fn nearest_sources(&self, control: &Control) -> Result<Vec<u32>, Cancelled> {
        let size = self.size();
        let mut nearest = vec![u32::MAX; size.area()];
        for (place, &source) in self.sources.iter().enumerate().rev() {
            nearest[size.index(source)] = self.reached(source).map_or(u32::MAX, |_| place as u32);
        }
        let mut trail = Vec::new();
        for cell in size.rect().cells() {
            control.check()?;
            let Some(node) = self.reached(cell) else { continue };
            for index in
                self.labels.ancestry(&self.layout, node).map(|node| size.index(self.layout.cell(node)))
            {
                let known = nearest[index];
                if known != u32::MAX {
                    trail.drain(..).for_each(|index| nearest[index] = known);
                    break;
                }
                trail.push(index);
            }
        }
        Ok(nearest)
    }

    /// The cheapest path between a cell and its source, in travelling order, on the grid that the field was
    /// made from. Empty if the cell is unreachable.
    pub fn path(&self, grid: &Grid, cell: Cell) -> Path {
        let nodes = self.reached(cell).into_iter().flat_map(|node| self.labels.ancestry(&self.layout, node));
        let mut cells: Vec<_> = nodes.map(|node| self.layout.cell(node)).collect();
        if self.options.flow == Flow::Outward {
            cells.reverse();
        }
        Path::priced(grid, cells)
    }

    #[inline]
    fn reached(&self, cell: Cell) -> Option<Node> {
        self.layout.find(cell).filter(|&node| {
            let label = self.labels.get(node);
            label.is_reached() && label.cost() <= self.limit
        })
    }
}

impl Flow {
    const fn side(self) -> Side {
        match self {
            Self::Outward => Side::Forward,
            Self::Towards => Side::Backward,
        }
    }
}
