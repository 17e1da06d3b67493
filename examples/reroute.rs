//! A game loads a level, then burns its bridge at run time and finds the new way.
//!
//! Run it with `cargo run --example reroute`.

use wayfield::{Map, Planner, Query};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut map = Map::from_ron(include_str!("../maps/valley.ron"))?;
    let query = Query::from(map.route("Courier")?);
    let mut planner = Planner::new(&map, map.default_unit());
    let before = planner.solve(&query)?;

    let water = map.terrain_named("water")?;
    let bridge = wayfield::grid::Rect { left: 66, top: 33, right: 72, bottom: 41 };
    for cell in bridge.cells() {
        map.set_terrain(cell, water)?;
    }
    // Only the chunks that changed are read again.
    planner.sync(&map, map.default_unit());
    let after = planner.solve(&query)?;

    for (when, answer) in [("over the bridge", before), ("once it has burnt", after)] {
        match answer.path.cost() {
            Some(cost) => println!("{when}: {} cells, cost {cost:.1}", answer.path.points.len()),
            None => println!("{when}: {}", answer.status),
        }
    }
    Ok(())
}
