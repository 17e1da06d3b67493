//! Dijkstra's search, run to the end.

use super::{
    Cancelled, Observer, blocks, expand,
    searcher::SLICE,
    strategy,
    sweep::{Grain, Sweep},
};
use crate::grid::{Grid, Node};

/// The work of labelling every node that some roots reach within a limit.
pub(super) struct Spread<'a> {
    pub grid: &'a Grid,
    pub roots: &'a [Node],
    pub limit: f64,
    /// Whether the labels must hold arrivals as well as costs.
    pub with_parents: bool,
}

impl Spread<'_> {
    /// Now and then it tells `proceed` how many nodes it has expanded.
    pub fn run(
        self,
        sweep: &mut Sweep,
        observer: &mut dyn Observer,
        proceed: impl Fn(u64) -> Result<(), Cancelled>,
    ) -> Result<(), Cancelled> {
        let Self { grid, roots, limit, with_parents } = self;
        while !sweep.labels.wipe(grid.layout(), SLICE * SLICE) {
            proceed(0)?;
        }
        if limit.is_infinite() {
            for nodes in sweep.labels.values_mut().chunks_mut(SLICE * 64) {
                proceed(0)?;
                // Fresh memory that is read before it is written costs two page faults instead of one.
                nodes.iter_mut().step_by(4096 / size_of::<i64>()).for_each(|label| *label = 0);
            }
        }
        let grain = if blocks::suits(grid) && !observer.is_watching() {
            Grain::Blocks { with_parents }
        } else if grid.is_maze() && !observer.is_watching() {
            strategy::by_passages(grid, sweep.side)
        } else {
            Grain::Nodes(expand::improving(sweep.side), strategy::buckets(grid, 1.0, 1.0))
        };
        sweep.begin(grid.into(), roots, grain, observer);
        while sweep.floor().is_finite() {
            proceed(sweep.expanded)?;
            let mut spent = 0;
            while spent < SLICE && sweep.floor().is_finite() {
                spent += sweep.expand(grid.into(), observer);
                sweep.enqueue(grid.into(), limit);
            }
        }
        Ok(())
    }
}
