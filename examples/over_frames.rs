//! A game spreads one search over several frames, so that none of them runs long.
//!
//! Run it with `cargo run --example over_frames`.

use wayfield::{
    Map, Planner,
    search::{Method, Searcher},
};

/// The cells that the search may expand in one frame.
const BUDGET: usize = 500;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let map = Map::from_ron(include_str!("../maps/wildlife.ron"))?;
    let route = map.route("Lynx")?;
    let planner = Planner::new(&map, map.default_unit());

    let mut searcher = Searcher::default();
    searcher.start(route.start, &route.goals, Method::default());
    for frame in 1.. {
        // A real game would move its units and draw here.
        if let Some(answer) = searcher.advance(&planner, BUDGET, &mut ())? {
            println!("frame {frame}: {}, {} cells long", answer.status, answer.path.points.len());
            break;
        }
    }
    Ok(())
}
