//! One search from a start to its goals, by a sweep from one end or from both.

use super::{
    Algorithm, Observer, Path, Side, Space,
    goals::Goals,
    jump,
    strategy::{Strategy, Stride},
    sweep::Sweep,
};
use crate::grid::{Direction, Grid, Node, Rect};

/// A path counts as the cheapest once no other can beat it by more than this share of its cost.
const CLOSE_ENOUGH: f64 = 1e-12;

/// The state of a search, kept from one to the next so that none allocates much.
#[derive(Clone, Debug)]
pub(super) struct Run {
    forward: Sweep,
    backward: Sweep,
    strategy: Strategy,
    /// The cheapest path so far: its cost, and the goal where it ends or the node where its halves meet.
    best_cost: f64,
    best_node: Option<Node>,
    /// How far rounding in the estimates can lift the sum of two keys above the path through their nodes.
    slack: f64,
}

impl Default for Run {
    fn default() -> Self {
        Self {
            forward: Sweep::new(Side::Forward),
            backward: Sweep::new(Side::Backward),
            strategy: Strategy::default(),
            best_cost: f64::INFINITY,
            best_node: None,
            slack: 0.0,
        }
    }
}

impl Run {
    /// Wipes about `budget` labels of the last search. True once one with this strategy can begin.
    pub fn wipe(&mut self, grid: &Grid, strategy: Strategy, budget: usize) -> bool {
        self.strategy = strategy;
        self.forward.labels.wipe(grid.layout(), budget)
            && (!self.strategy.two_ended || self.backward.labels.wipe(grid.layout(), budget))
    }

    pub fn begin(&mut self, space: Space<'_>, start: Node, goals: &Goals, observer: &mut dyn Observer) {
        let Strategy { method, two_ended, stride } = self.strategy;
        (self.best_cost, self.best_node) =
            if goals.contains(start) { (0.0, Some(start)) } else { (f64::INFINITY, None) };
        let (forward, backward) = (&mut self.forward.ranking, &mut self.backward.ranking);
        forward.ignores_cost = method.algorithm == Algorithm::Greedy;
        forward.ahead.aim(space, method.heuristic, goals.nodes(), Side::Forward);
        (forward.ahead_weight, forward.behind_weight) = (method.weight, 0.0);
        self.backward.expanded = 0;
        if method.algorithm == Algorithm::Jps {
            self.forward.ends.set(space.grid, goals.nodes());
        }
        if stride != Stride::Cells {
            self.forward.targets.clone_from(goals);
            self.backward.targets.set([start].into_iter());
        }
        self.slack = if two_ended { forward.ahead.rounding() } else { 0.0 };
        if two_ended {
            // Half the difference of the two estimates makes a node's two keys add up to the path through it.
            backward.ahead.aim(space, method.heuristic, &[start], Side::Backward);
            forward.behind.clone_from(&backward.ahead);
            backward.behind.clone_from(&forward.ahead);
            for ranking in [forward, backward] {
                (ranking.ahead_weight, ranking.behind_weight) = (0.5, -0.5);
            }
        }
        self.forward.begin(space, &[start], self.strategy.grain(space.grid, Side::Forward), observer);
        if two_ended {
            self.backward.begin(
                space,
                goals.nodes(),
                self.strategy.grain(space.grid, Side::Backward),
                observer,
            );
        }
    }

    /// Expands about `budget` nodes. True once the search has ended.
    pub fn advance(
        &mut self,
        space: Space<'_>,
        goals: &Goals,
        budget: usize,
        observer: &mut dyn Observer,
    ) -> bool {
        let mut spent = 0;
        while !self.has_ended() {
            if spent >= budget {
                return false;
            }
            spent += if self.strategy.two_ended {
                self.step_either(space, observer)
            } else {
                self.step(space, goals, observer)
            };
        }
        true
    }

    pub const fn expanded(&self) -> u64 {
        self.forward.expanded + self.backward.expanded
    }

    /// Whether the search has labelled any cell in a rectangle of the map.
    pub fn has_reached(&self, grid: &Grid, rect: Rect) -> bool {
        rect.cells().map(|cell| grid.layout().node(cell)).any(|node| {
            let has = |sweep: &Sweep| sweep.labels.get(node).is_reached();
            has(&self.forward) || (self.strategy.two_ended && has(&self.backward))
        })
    }

    /// The best path found; empty if there is none.
    pub fn path(&self, grid: &Grid) -> Path {
        let Some(end) = self.best_node else { return Path::default() };
        let layout = grid.layout();
        let ancestry = |sweep: &Sweep| match self.strategy.method.algorithm {
            Algorithm::Jps => jump::ancestry(grid, &sweep.labels, end),
            _ => sweep.ancestry(grid, end),
        };
        let mut nodes: Vec<_> = if self.strategy.method.algorithm == Algorithm::Bfs {
            std::iter::successors(Some(end), |&node| self.lowest_numbered_neighbour(grid, node)).collect()
        } else {
            ancestry(&self.forward)
        };
        nodes.reverse();
        if self.strategy.two_ended {
            nodes.extend(&ancestry(&self.backward)[1..]);
        }
        Path::priced(grid, nodes.into_iter().map(|node| layout.cell(node)))
    }

    fn has_ended(&self) -> bool {
        let floor = self.forward.floor() + if self.strategy.two_ended { self.backward.floor() } else { 0.0 };
        floor >= self.bound() || (self.best_node.is_some() && self.strategy.takes_first_path())
    }

    /// Only paths cheaper than this are still of interest.
    fn bound(&self) -> f64 {
        self.best_cost * (1.0 - CLOSE_ENOUGH) + self.slack
    }

    fn step(&mut self, space: Space<'_>, goals: &Goals, observer: &mut dyn Observer) -> usize {
        let taken = self.forward.expand(space, observer);
        for &goal in self.forward.opened().iter().filter(|&&node| goals.contains(node)) {
            let cost = self.forward.labels.get(goal).cost();
            if cost < self.best_cost {
                (self.best_cost, self.best_node) = (cost, Some(goal));
            }
        }
        self.forward.enqueue(space, self.bound());
        taken
    }

    /// Advances the side that has done less.
    fn step_either(&mut self, space: Space<'_>, observer: &mut dyn Observer) -> usize {
        let (near, far) = if self.forward.expanded <= self.backward.expanded {
            (&mut self.forward, &self.backward)
        } else {
            (&mut self.backward, &self.forward)
        };
        let taken = near.expand(space, observer);
        for &node in near.opened().iter().filter(|&&node| far.labels.may_have(node)) {
            let cost = near.labels.get(node).cost() + far.labels.get(node).cost();
            if cost < self.best_cost {
                (self.best_cost, self.best_node) = (cost, Some(node));
            }
        }
        near.enqueue(space, self.best_cost * (1.0 - CLOSE_ENOUGH) + self.slack - far.floor());
        taken
    }

    /// The way back in a breadth-first search: the first neighbour, in tie-breaking order, that is a step
    /// nearer.
    fn lowest_numbered_neighbour(&self, grid: &Grid, node: Node) -> Option<Node> {
        let number = |node| self.forward.labels.get(node).cost();
        let legal = Direction::ALL.into_iter().filter(|&direction| grid.step_at(node, direction).is_some());
        legal
            .map(|direction| grid.layout().neighbour(node, direction))
            .find(|&next| number(next) < number(node))
    }
}
