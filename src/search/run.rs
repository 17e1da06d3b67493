//! One search from a start to its goals, by a sweep from one end or from both.

use super::{Algorithm, Method, Observer, Path, Side, Space, goals::Goals, jump, strategy, sweep::Sweep};
use crate::grid::{Direction, Grid, Node};

/// A path counts as the cheapest once no other can beat it by more than this share of its cost.
const CLOSE_ENOUGH: f64 = 1e-12;

/// The state of a search, kept from one to the next so that none allocates much.
#[derive(Clone, Debug)]
pub(super) struct Run {
    forward: Sweep,
    backward: Sweep,
    method: Method,
    two_ended: bool,
    /// The cheapest path so far: its cost, and the goal where it ends or the node where its halves meet.
    best_cost: f64,
    best_node: Option<Node>,
}

impl Default for Run {
    fn default() -> Self {
        Self {
            forward: Sweep::new(Side::Forward),
            backward: Sweep::new(Side::Backward),
            method: Method::default(),
            two_ended: false,
            best_cost: f64::INFINITY,
            best_node: None,
        }
    }
}

impl Run {
    /// Wipes about `budget` labels of the last search. True once a search by `method` can begin.
    pub fn wipe(&mut self, grid: &Grid, method: Method, budget: usize) -> bool {
        (self.method, self.two_ended) = (method, strategy::is_two_ended(method.algorithm));
        self.forward.labels.wipe(grid.layout(), budget)
            && (!self.two_ended || self.backward.labels.wipe(grid.layout(), budget))
    }

    pub fn begin(&mut self, space: Space<'_>, start: Node, goals: &Goals, observer: &mut dyn Observer) {
        let (method, two_ended) = (self.method, self.two_ended);
        (self.best_cost, self.best_node) =
            if goals.contains(start) { (0.0, Some(start)) } else { (f64::INFINITY, None) };
        let (forward, backward) = (&mut self.forward.ranking, &mut self.backward.ranking);
        forward.cost_weight = if method.algorithm == Algorithm::Greedy { 0.0 } else { 1.0 };
        forward.ahead.aim(space, method.heuristic, goals.nodes(), Side::Forward);
        (forward.ahead_weight, forward.behind_weight) = (method.weight, 0.0);
        self.backward.expanded = 0;
        if method.algorithm == Algorithm::Jps {
            self.forward.ends.set(space.grid, goals.nodes());
            self.backward.ends.set(space.grid, &[start]);
        }
        if two_ended {
            // Half the difference of the two estimates makes a node's two keys add up to the path through it.
            backward.ahead.aim(space, method.heuristic, &[start], Side::Backward);
            forward.behind.clone_from(&backward.ahead);
            backward.behind.clone_from(&forward.ahead);
            for ranking in [forward, backward] {
                (ranking.ahead_weight, ranking.behind_weight) = (0.5, -0.5);
            }
        }
        self.forward.begin(space, &[start], strategy::parts(method, space.grid, Side::Forward), observer);
        if two_ended {
            self.backward.begin(
                space,
                goals.nodes(),
                strategy::parts(method, space.grid, Side::Backward),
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
            spent += if self.two_ended {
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

    /// The best path found; empty if there is none.
    pub fn path(&self, grid: &Grid) -> Path {
        let Some(end) = self.best_node else { return Path::default() };
        let layout = grid.layout();
        let ancestry = |sweep: &Sweep| match self.method.algorithm {
            Algorithm::Jps => jump::ancestry(grid, &sweep.labels, end),
            _ => sweep.labels.ancestry(layout, end).collect(),
        };
        let mut nodes: Vec<_> = if self.method.algorithm == Algorithm::Bfs {
            std::iter::successors(Some(end), |&node| self.lowest_numbered_neighbour(grid, node)).collect()
        } else {
            ancestry(&self.forward)
        };
        nodes.reverse();
        if self.two_ended {
            nodes.extend(&ancestry(&self.backward)[1..]);
        }
        Path::priced(grid, nodes.into_iter().map(|node| layout.cell(node)))
    }

    fn has_ended(&self) -> bool {
        let floor = self.forward.floor() + if self.two_ended { self.backward.floor() } else { 0.0 };
        floor >= self.bound()
            || (self.best_node.is_some() && strategy::takes_first_path(self.method.algorithm))
    }

    /// Only paths cheaper than this are still of interest.
    fn bound(&self) -> f64 {
        self.best_cost * (1.0 - CLOSE_ENOUGH)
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
        near.enqueue(space, self.best_cost * (1.0 - CLOSE_ENOUGH) - far.floor());
        taken
    }

    /// The way back in a breadth-first search: the first neighbour, in tie-breaking order, that is a step nearer.
    fn lowest_numbered_neighbour(&self, grid: &Grid, node: Node) -> Option<Node> {
        let number = |node| self.forward.labels.get(node).cost();
        let legal = Direction::ALL.into_iter().filter(|&direction| grid.step_at(node, direction).is_some());
        legal
            .map(|direction| grid.layout().neighbour(node, direction))
            .find(|&next| number(next) < number(node))
    }
}
