//! The work of one frame while a 256-cell brush is dragged over an 8192² map.

use std::time::Instant;

use wayfield::{
    Map,
    edit::{Document, Generator, Keys, Mirror, Point, SoftMode, Tool, ToolEvent, ToolOptions, Toolbox},
    map::TerrainId,
};

use crate::{Outcome, generated};

const SIDE: u64 = 8192;
const FRAMES: usize = 500;

pub fn run(filter: &str) -> Outcome {
    let brush = ToolOptions { brush_size: 256, soft_size: 256, ..ToolOptions::default() };
    let soft = ToolOptions { tool: Tool::Weight, ..brush };
    let cases = [
        ("Brush", brush),
        ("Brush, mirrored", ToolOptions { mirror: Mirror::HalfTurn, ..brush }),
        ("Weight brush, raise", soft),
        ("Weight brush, smooth", ToolOptions { soft_mode: SoftMode::Smooth, ..soft }),
    ];
    let cases: Vec<_> = cases.into_iter().filter(|(name, _)| name.contains(filter)).collect();
    if cases.is_empty() {
        return Ok(());
    }
    let mut map = generated(Generator::Landscape, SIDE)?;
    println!("\n| 256-cell tip on {SIDE}², a frame (ms) | Median | 99th percentile |\n|---|--:|--:|");
    for (name, options) in cases {
        let mut frames = stroke(&mut map, options)?;
        frames.sort_by(f64::total_cmp);
        println!("| {name} | {:.2} | {:.2} |", frames[FRAMES / 2], frames[FRAMES * 99 / 100]);
    }
    Ok(())
}

/// Paints a wave at about 20 cells a frame, each reported as four moves, and times each frame.
fn stroke(map: &mut Map, mut options: ToolOptions) -> Outcome<Vec<f64>> {
    let wave = |step: usize| {
        Point::containing(200.0 + step as f64 * 3.5, 3000.0 + 900.0 * (step as f64 / 200.0).sin())
    };
    let (mut document, mut toolbox) = (Document::new(map.clone()), Toolbox::default());
    toolbox.terrain = TerrainId(if options.mirror == Mirror::Off { 1 } else { 7 });
    toolbox.handle(ToolEvent::Press(wave(0), Keys::default()), &mut options, &mut document)?;
    let mut frames = Vec::new();
    for frame in 0..FRAMES {
        let moves = [1, 2, 3, 4].map(|step| wave(4 * frame + step));
        let started = Instant::now();
        toolbox.handle(ToolEvent::Drag(&moves, Keys::default()), &mut options, &mut document)?;
        frames.push(started.elapsed().as_secs_f64() * 1e3);
    }
    *map = document.map().clone();
    Ok(frames)
}
