//! Answers one query from the trees that are rooted at its ends.

use super::{meeting, tree::Tree};
use crate::{
    grid::{Grid, Node},
    search::{Cancelled, Control},
};

/// The cells that each tree may visit before the first look for a meeting. Each later turn is half as long again.
const FIRST_TURN: usize = 256;

/// A query with open ends, and at least one of its two trees.
pub(super) struct Leg<'a> {
    pub grid: &'a Grid,
    pub start: Node,
    pub goals: &'a [Node],
    pub outward: Option<&'a mut Tree>,
    pub towards: Option<&'a mut Tree>,
    /// How many cells the trees have visited for it.
    pub visited: usize,
}

impl Leg<'_> {
    /// The cheapest route, which is empty if there is none; or `None` if it takes visiting over `most` cells.
    ///
    /// The trees take equal turns. So their horizons come to meet where the user is painting, and the next dab
    /// has to repair little more than its own cells, however far its effects would reach.
    pub fn route(&mut self, most: usize, control: &Control) -> Result<Option<Vec<Node>>, Cancelled> {
        let mut turn = FIRST_TURN;
        loop {
            if let Some(route) = self.within_one_tree() {
                return Ok(Some(route));
            }
            let mut enough = f64::INFINITY;
            if let (Some(outward), Some(towards)) = (&mut self.outward, &mut self.towards)
                && let Some(meeting) = meeting::cheapest(self.grid, outward, towards)
            {
                if meeting.cost < outward.horizon() + towards.horizon() {
                    return Ok(Some(self.joined(Some(meeting.last_outward), Some(meeting.first_towards))));
                }
                enough = meeting.cost;
            }
            if self.visited > most {
                return Ok(None);
            }
            self.take_turns(turn, enough, control)?;
            turn = (turn + turn / 2).min(most / 4);
        }
    }

    /// Grows each tree by about `turn` cells, or until the horizons together pass `enough`.
    fn take_turns(&mut self, turn: usize, enough: f64, control: &Control) -> Result<(), Cancelled> {
        let mut spent = [0; 2];
        while spent.iter().any(|&spent| spent <= turn) && !self.has_reached(enough) {
            control.check()?;
            let side = usize::from(spent[1] < spent[0]);
            let tree = if side == 0 { &mut self.outward } else { &mut self.towards };
            let visited = tree.as_mut().map(|tree| tree.grow(self.grid));
            self.visited += visited.unwrap_or(0);
            spent[side] += visited.unwrap_or(turn).max(1);
        }
        Ok(())
    }

    fn has_reached(&self, enough: f64) -> bool {
        self.trees().map(Tree::horizon).sum::<f64>() > enough || self.far_ends() != (None, None)
    }

    fn within_one_tree(&self) -> Option<Vec<Node>> {
        match self.far_ends() {
            (None, None) => self.trees().any(|tree| tree.horizon().is_infinite()).then(Vec::new),
            (Some(goal), _) => Some(self.joined(Some(goal), None)),
            (None, start) => Some(self.joined(None, start)),
        }
    }

    /// The goal that lies within the one horizon, and the start if it lies within the other.
    fn far_ends(&self) -> (Option<Node>, Option<Node>) {
        (
            self.outward.as_ref().and_then(|tree| tree.cheapest_of(self.goals)),
            self.towards.as_ref().and_then(|tree| tree.cheapest_of(&[self.start])),
        )
    }

    /// The way from the start to one cell, and then from another to a goal.
    fn joined(&self, last_outward: Option<Node>, first_towards: Option<Node>) -> Vec<Node> {
        let mut route = Vec::new();
        if let Some((tree, node)) = self.outward.as_ref().zip(last_outward) {
            route.extend(tree.ancestry(self.grid, node));
            route.reverse();
        }
        if let Some((tree, node)) = self.towards.as_ref().zip(first_towards) {
            route.extend(tree.ancestry(self.grid, node).skip(usize::from(last_outward == first_towards)));
        }
        route
    }

    fn trees(&self) -> impl Iterator<Item = &Tree> {
        self.outward.as_deref().into_iter().chain(self.towards.as_deref())
    }
}
