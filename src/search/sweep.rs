//! The one search loop: take nodes from an open list, label their neighbours, and put those in the list.
//!
//! It works on batches of nodes, a stage at a time. The choice of expander, heuristic and open list is then made
//! once a batch rather than once a node, and each stage is a tight loop whose memory reads overlap.

use super::{
    Estimate, Observer, Side, Space, Visit,
    expand::{self, Expander, Expansion},
    jump::Ends,
    labels::{Label, Labels},
    open::{OpenList, Order},
};
use crate::grid::Node;

/// How a node's key in the open list is made up.
#[derive(Clone, Debug, Default)]
pub(super) struct Ranking {
    /// The factor on the cost so far.
    pub cost_weight: f64,
    /// The estimate of what remains, and the factor on it.
    pub ahead: Estimate,
    pub ahead_weight: f64,
    /// The estimate of what lies behind, and the factor on it.
    pub behind: Estimate,
    pub behind_weight: f64,
}

/// A search spreading from one end.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    pub labels: Labels,
    pub ranking: Ranking,
    pub ends: Ends,
    pub expanded: u64,
    side: Side,
    expander: Expander,
    open: OpenList,
    batch: Vec<Node>,
    opened: Vec<Node>,
    keys: Vec<f64>,
}

impl Sweep {
    pub fn new(side: Side) -> Self {
        Self {
            labels: Labels::default(),
            ranking: Ranking { cost_weight: 1.0, ..Ranking::default() },
            ends: Ends::default(),
            expanded: 0,
            side,
            expander: expand::by_steps,
            open: OpenList::default(),
            batch: Vec::new(),
            opened: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Opens the roots. The labels must have been wiped.
    pub fn begin(
        &mut self,
        space: Space<'_>,
        roots: &[Node],
        (expander, order): (Expander, Order),
        observer: &mut dyn Observer,
    ) {
        (self.expander, self.expanded) = (expander, 0);
        self.open.reset(order);
        self.opened.clear();
        self.opened.extend_from_slice(roots);
        roots.iter().for_each(|&root| self.labels.set(root, Label::ROOT));
        if observer.is_watching() {
            roots.iter().for_each(|&root| observer.opened(self.visit(space, root)));
        }
        self.enqueue(space, f64::INFINITY);
    }

    /// No node that waits has a lower key. Infinite when none waits.
    pub const fn floor(&self) -> f64 {
        self.open.floor()
    }

    /// Expands the next batch, and returns how many nodes left the open list for it.
    /// [`enqueue`](Self::enqueue) must follow.
    pub fn expand(&mut self, space: Space<'_>, observer: &mut dyn Observer) -> usize {
        self.open.take(&mut self.batch);
        let taken = self.batch.len();
        self.close_batch();
        self.expanded += self.batch.len() as u64;
        self.opened.clear();
        if !observer.is_watching() {
            self.run_expander(space, 0..self.batch.len());
            return taken;
        }
        for index in 0..self.batch.len() {
            observer.expanded(self.visit(space, self.batch[index]));
            let known = self.opened.len();
            self.run_expander(space, index..index + 1);
            self.opened[known..].iter().for_each(|&node| observer.opened(self.visit(space, node)));
        }
        taken
    }

    /// The nodes that the last batch labelled.
    pub fn opened(&self) -> &[Node] {
        &self.opened
    }

    /// Puts the nodes just labelled in the open list, but for those whose keys reach `bound`.
    pub fn enqueue(&mut self, space: Space<'_>, bound: f64) {
        let Self { labels, ranking, opened, keys, .. } = self;
        keys.clear();
        keys.extend(opened.iter().map(|&node| {
            labels.mark(node);
            ranking.cost_weight * labels.get(node).cost()
        }));
        ranking.add_estimates(space, opened, keys);
        self.open.extend(opened, keys, bound);
    }

    /// Closes the batch's nodes, and drops those that were expanded through a later, cheaper entry.
    fn close_batch(&mut self) {
        let mut kept = 0;
        for index in 0..self.batch.len() {
            let node = self.batch[index];
            let label = self.labels.get(node);
            self.labels.set(node, label.closed());
            self.batch[kept] = node;
            kept += usize::from(!label.is_closed());
        }
        self.batch.truncate(kept);
    }

    fn run_expander(&mut self, space: Space<'_>, part: std::ops::Range<usize>) {
        let expansion = Expansion {
            grid: space.grid,
            labels: &mut self.labels,
            opened: &mut self.opened,
            ends: &self.ends,
        };
        (self.expander)(expansion, &self.batch[part]);
    }

    fn visit(&self, space: Space<'_>, node: Node) -> Visit {
        let (layout, g) = (space.grid.layout(), self.labels.get(node).cost());
        let mut f = [self.ranking.cost_weight * g];
        self.ranking.add_estimates(space, &[node], &mut f);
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

impl Ranking {
    fn add_estimates(&self, space: Space<'_>, nodes: &[Node], keys: &mut [f64]) {
        if self.ahead_weight != 0.0 {
            self.ahead.add_to(space, nodes, self.ahead_weight, keys);
        }
        if self.behind_weight != 0.0 {
            self.behind.add_to(space, nodes, self.behind_weight, keys);
        }
    }
}
