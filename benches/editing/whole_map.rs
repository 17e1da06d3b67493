//! Edits that touch every part of a 4096² map.

use std::{sync::Arc, time::Duration};

use wayfield::{
    Cell, Map,
    edit::{Action, Area, Clip, Combine, Document, Generator, Ink, Point, Reach, Reshape, Turn},
    map::TerrainId,
};

use crate::{
    Outcome, generated,
    support::{Table, is_selected, show, timed},
};

const SIDE: u64 = 4096;
const RUNS: usize = 5;

pub fn run() -> Outcome {
    let landscape = generated(Generator::Landscape, SIDE)?;
    let maps = [landscape.clone(), generated(Generator::Maze, SIDE)?, noisy(landscape)];
    let title = format!("Edits of a whole {SIDE}² map, best of {RUNS}");
    let mut table = Table::new(&title, &["Edit", "Landscape", "Maze", "Noise, all weighted"]);
    let columns = maps.iter().map(edits).collect::<Outcome<Vec<_>>>()?;
    for (row, &(name, ..)) in columns[0].iter().enumerate().filter(|(_, edit)| is_selected(edit.0)) {
        let (mut doing, mut undoing) = (vec![name.to_owned()], vec![format!("Undo {name}")]);
        for (map, column) in maps.iter().zip(&columns) {
            let [done, undone] = time(map, column[row].1, &column[row].2)?.map(show);
            doing.push(done);
            undoing.push(undone);
        }
        table.row(&doing);
        if name == "Paste" {
            table.row(&undoing);
        }
    }
    Ok(())
}

/// Each edit, with what is selected before it.
fn edits(map: &Map) -> Outcome<Vec<(&'static str, Area, Action)>> {
    let open = widest_area(map)?;
    let paint = |area| Action::Paint { area, ink: Ink::Terrain(TerrainId(3)), reach: Reach::default() };
    let everything = selected(map, Area::Everything)?;
    let clip = Arc::new(Clip::copy(map, everything.selection().ok_or("nothing is selected")?)?);
    let rotate = Reshape::Turn { turn: Turn::Clockwise, keep_world: false };
    Ok(vec![
        ("Fill", Area::Nothing, paint(Area::Connected(open))),
        ("Replace", Area::Nothing, paint(Area::SameTerrain(open))),
        ("Paste", Area::Nothing, Action::Paste { clip, corner: Point::new(3, 5) }),
        (
            "Magic wand",
            Area::Nothing,
            Action::Select { area: Area::Connected(open), combine: Combine::Replace },
        ),
        ("Move", Area::Everything, Action::Move { by: Point::new(3, 5), copy: false }),
        ("Rotate", Area::Nothing, Action::Reshape(rotate)),
    ])
}

/// The best times of doing and of undoing.
fn time(map: &Map, selection: Area, action: &Action) -> Outcome<[Duration; 2]> {
    let mut best = [Duration::MAX; 2];
    for _ in 0..RUNS {
        let mut document = selected(map, selection)?;
        let (outcome, doing) = timed(|| action.perform("Edit", &mut document));
        outcome?;
        best = [best[0].min(doing), best[1].min(timed(|| document.undo()).1)];
    }
    Ok(best)
}

fn selected(map: &Map, area: Area) -> Outcome<Document> {
    let mut document = Document::new(map.clone());
    Action::Select { area, combine: Combine::Replace }.perform("Select", &mut document)?;
    Ok(document)
}

/// Of some cells along the diagonal, the one that is joined to the most others.
fn widest_area(map: &Map) -> Outcome<Cell> {
    let mut widest = (0, Cell::default());
    for cell in (1..SIDE as u32).step_by(512).map(|along| Cell::new(along, along)) {
        let joined =
            selected(map, Area::Connected(cell))?.selection().map_or(0, |selection| selection.count());
        widest = widest.max((joined, cell));
    }
    Ok(widest.1)
}

/// The worst case: no chunk of either layer is uniform, and a fill seeps through a third of walls.
fn noisy(mut map: Map) -> Map {
    let mut rng = fastrand::Rng::with_seed(1);
    for start in map.size().rect().rows().map(|y| Cell::new(0, y)) {
        let terrain: Vec<_> = (0..SIDE).map(|_| TerrainId(if rng.u8(..3) == 0 { 7 } else { 0 })).collect();
        let weights: Vec<_> = (0..SIDE).map(|_| 1.0 + rng.f32()).collect();
        map.terrain_mut().write_row(start, &terrain);
        map.weights_mut().write_row(start, &weights);
    }
    map
}
