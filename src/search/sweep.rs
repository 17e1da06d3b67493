//! The one search loop: take nodes from an open list, label their neighbours, and put those in the list.
//!
//! It takes either [blocks](super::blocks) or batches of nodes, and works a stage at a time. The choice of
//! expander, heuristic and open list is then made once a batch rather than once a node, and each stage is a
//! tight loop whose memory reads overlap.

use std::ops::Range;

use super::{
    Observer, Side, Space, Visit,
    blocks::{self, Block, BlockQueue},
    expand::{Expander, Expansion},
    goals::Goals,
    jump::Ends,
    labels::{Label, Labels},
    open::{OpenList, Order},
    ranking::Ranking,
};
use crate::grid::{Grid, Node};

/// Settling a block takes about as long as expanding this many nodes.
const BLOCK_WORK: usize = 64;

/// What a sweep takes from its open list.
#[derive(Clone, Copy, Debug)]
pub(super) enum Grain {
    /// Nodes, in this order, for this expander.
    Nodes(Expander, Order),
    /// Whole blocks. Without parents, the labels hold only costs.
    Blocks { with_parents: bool },
}

/// A search spreading from one end.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    pub labels: Labels,
    pub ranking: Ranking,
    pub ends: Ends,
    /// The nodes to report as opened even from the middle of a block or a passage.
    pub targets: Goals,
    pub expanded: u64,
    pub side: Side,
    grain: Grain,
    open: OpenList,
    blocks: BlockQueue,
    block: Box<Block>,
    batch: Vec<Node>,
    opened: Vec<Node>,
    passed: Vec<Node>,
    keys: Vec<f64>,
}

impl Sweep {
    pub fn new(side: Side) -> Self {
        Self {
            labels: Labels::default(),
            ranking: Ranking::default(),
            ends: Ends::default(),
            targets: Goals::default(),
            expanded: 0,
            side,
            grain: Grain::Blocks { with_parents: false },
            blocks: BlockQueue::default(),
            block: Box::default(),
            open: OpenList::default(),
            batch: Vec::new(),
            opened: Vec::new(),
            passed: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Opens the roots. The labels must have been wiped.
    pub fn begin(&mut self, space: Space<'_>, roots: &[Node], grain: Grain, observer: &mut dyn Observer) {
        (self.grain, self.expanded) = (grain, 0);
        match grain {
            Grain::Nodes(_, order) => self.open.reset(order),
            Grain::Blocks { .. } => self.blocks.reset(space.grid.layout()),
        }
        self.opened.clear();
        self.opened.extend_from_slice(roots);
        roots.iter().for_each(|&root| self.labels.set(root, Label::ROOT));
        if observer.is_watching() {
            roots.iter().for_each(|&root| observer.opened(self.visit(space, root)));
        }
        self.enqueue(space, f64::INFINITY);
    }

    /// No node that waits has a lower key. Infinite when none waits.
    pub fn floor(&self) -> f64 {
        match self.grain {
            Grain::Nodes(..) => self.open.floor(),
            Grain::Blocks { .. } => self.blocks.floor(),
        }
    }

    /// Expands the next batch or block, and returns the work done, in expansions of one node.
    /// [`enqueue`](Self::enqueue) must follow.
    pub fn expand(&mut self, space: Space<'_>, observer: &mut dyn Observer) -> usize {
        self.opened.clear();
        match self.grain {
            Grain::Nodes(expander, _) => self.expand_batch(space, expander, observer),
            Grain::Blocks { with_parents } => self.settle_block(space, with_parents, observer),
        }
    }

    /// The nodes that were last labelled and must still be expanded, or that are targets.
    pub fn opened(&self) -> &[Node] {
        &self.opened
    }

    /// Puts the nodes just labelled in the open list, but for those whose keys reach `bound`.
    pub fn enqueue(&mut self, space: Space<'_>, bound: f64) {
        let Self { labels, ranking, opened, keys, .. } = self;
        labels.mark_and_read(opened, keys);
        ranking.rank(space, opened, keys);
        match self.grain {
            Grain::Nodes(..) => self.open.extend(opened, keys, bound),
            Grain::Blocks { .. } => self.blocks.extend(space.grid.layout(), opened, keys, bound),
        }
    }

    /// A labelled node, the one that it was reached from, and so on back to a root.
    pub fn ancestry(&self, grid: &Grid, node: Node) -> Vec<Node> {
        match self.grain {
            Grain::Nodes(..) => self.labels.ancestry(grid.layout(), node).collect(),
            Grain::Blocks { .. } => blocks::descent(grid, &self.labels, self.side, node).collect(),
        }
    }

    fn expand_batch(&mut self, space: Space<'_>, expander: Expander, observer: &mut dyn Observer) -> usize {
        self.open.take(&mut self.batch);
        let taken = self.batch.len();
        self.labels.close(&mut self.batch);
        self.expanded += self.batch.len() as u64;
        if !observer.is_watching() {
            return taken + self.run_expander(space, expander, 0..self.batch.len());
        }
        let mut work = taken;
        for index in 0..self.batch.len() {
            observer.expanded(self.visit(space, self.batch[index]));
            let known = self.opened.len();
            work += self.run_expander(space, expander, index..index + 1);
            for visit in self.passed.iter().map(|&node| self.visit(space, node)) {
                observer.opened(visit);
                observer.expanded(visit);
            }
            self.opened[known..].iter().for_each(|&node| observer.opened(self.visit(space, node)));
        }
        work
    }

    /// Returns how many nodes it expanded besides those of the batch.
    fn run_expander(&mut self, space: Space<'_>, expander: Expander, part: Range<usize>) -> usize {
        let Self { labels, opened, passed, targets, ends, .. } = self;
        passed.clear();
        expander(Expansion { grid: space.grid, labels, opened, passed, targets, ends }, &self.batch[part]);
        self.expanded += passed.len() as u64;
        passed.len()
    }

    fn settle_block(&mut self, space: Space<'_>, with_parents: bool, observer: &mut dyn Observer) -> usize {
        let (grid, layout, watched) = (space.grid, space.grid.layout(), observer.is_watching());
        let Some(rect) = self.blocks.take(layout) else { return 0 };
        self.expanded +=
            self.block.settle(grid, self.side, &mut self.labels, rect, with_parents || watched) as u64;
        self.block.improved_edge(grid, &mut self.opened);
        let targets = self.targets.within(layout, rect);
        self.opened.extend(targets.filter(|&target| self.block.has_lowered(layout.cell(target))));
        if watched {
            let mut visits: Vec<_> =
                self.block.lowered().map(|cell| self.visit(space, layout.node(cell))).collect();
            visits.sort_by(|a, b| a.g.total_cmp(&b.g));
            for visit in visits {
                observer.opened(visit);
                observer.expanded(visit);
            }
        }
        BLOCK_WORK
    }

    fn visit(&self, space: Space<'_>, node: Node) -> Visit {
        let (layout, g) = (space.grid.layout(), self.labels.get(node).cost());
        let mut f = [g];
        self.ranking.rank(space, &[node], &mut f);
        Visit {
            cell: layout.cell(node),
            parent: self.labels.parent(layout, node).map(|parent| layout.cell(parent)),
            g,
            h: self.ranking.ahead.at_node(space, node),
            f: f[0],
            side: self.side,
        }
    }
}
