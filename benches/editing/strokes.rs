//! The work of one frame while a 256-cell brush is dragged over an 8192² map.

use std::time::Duration;

use wayfield::{
    edit::{Document, Generator, Keys, Mirror, Point, SoftMode, Tool, ToolEvent, ToolOptions, Toolbox},
    map::TerrainId,
};

use crate::{
    Outcome, generated,
    support::{Table, is_selected, percentile, show, timed},
};

const SIDE: u64 = 8192;
const FRAMES: usize = 500;

pub fn run() -> Outcome {
    let brush = ToolOptions { brush_size: 256, soft_size: 256, ..ToolOptions::default() };
    let soft = ToolOptions { tool: Tool::Weight, ..brush };
    let cases = [
        ("Brush", brush),
        ("Brush, mirrored", ToolOptions { mirror: Mirror::HalfTurn, ..brush }),
        ("Weight brush, raise", soft),
        ("Weight brush, smooth", ToolOptions { soft_mode: SoftMode::Smooth, ..soft }),
    ];
    let cases: Vec<_> = cases.into_iter().filter(|(name, _)| is_selected(name)).collect();
    if cases.is_empty() {
        return Ok(());
    }
    let map = generated(Generator::Landscape, SIDE)?;
    let title = format!("The tool's work in one frame, with a 256-cell tip on {SIDE}²");
    let mut table = Table::new(&title, &["Tool", "Median", "99th percentile"]);
    for (name, options) in cases {
        let mut document = Document::new(map.clone());
        if options.soft_mode == SoftMode::Smooth {
            stroke(&mut document, soft)?;
        }
        let frames = stroke(&mut document, options)?;
        table.row(&[name.to_owned(), show(percentile(&frames, 50)), show(percentile(&frames, 99))]);
    }
    Ok(())
}

/// Paints a wave at about 20 cells a frame, each reported as four moves, and times each frame.
fn stroke(document: &mut Document, mut options: ToolOptions) -> Outcome<Vec<Duration>> {
    let wave = |step: usize| {
        Point::containing(200.0 + step as f64 * 3.5, 3000.0 + 900.0 * (step as f64 / 200.0).sin())
    };
    let mut toolbox = Toolbox::default();
    toolbox.terrain = TerrainId(7);
    let mut send = |event: ToolEvent<'_>| toolbox.handle(event, &mut options, document);
    send(ToolEvent::Press(wave(0), Keys::default()))?;
    let mut frames = Vec::new();
    for frame in 0..FRAMES {
        let moves = [1, 2, 3, 4].map(|step| wave(4 * frame + step));
        let (outcome, time) = timed(|| send(ToolEvent::Drag(&moves, Keys::default())));
        outcome?;
        frames.push(time);
    }
    send(ToolEvent::Release)?;
    Ok(frames)
}
