//! Random edits with every tool, then undo and redo, compared as saved files.

use std::{collections::HashSet, sync::Arc};

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Map,
    edit::{
        Action, Anchor, Clip, Keys, Mirror, Reshape, SoftMode, Target, TipShape, Tool, ToolEvent,
        ToolOptions, Turn, fresh_terrain,
    },
    map::{Route, TerrainId, WorldFrame},
};

use super::studio::{Studio, random_cell, random_map, random_point, size};

fn any<T: VariantArray + Copy>(rng: &mut Rng) -> T {
    *rng.choice(T::VARIANTS).unwrap()
}

fn any_terrain(map: &Map, rng: &mut Rng) -> TerrainId {
    TerrainId(rng.usize(..map.palette().terrains().len()) as u8)
}

fn use_a_tool(studio: &mut Studio, rng: &mut Rng) {
    studio.options = ToolOptions {
        target: any::<Target>(rng),
        mirror: any::<Mirror>(rng),
        tip_shape: any::<TipShape>(rng),
        soft_mode: any::<SoftMode>(rng),
        brush_size: rng.u32(1..12),
        line_width: rng.u32(1..4),
        filled: rng.bool(),
        weight: 0.1 + rng.f32() * 9.0,
        ..ToolOptions::default()
    };
    studio.toolbox.terrain = any_terrain(studio.map(), rng);
    studio.toolbox.only_over = (rng.u8(..5) == 0).then(|| any_terrain(studio.map(), rng));
    let usable = |tool: &&Tool| **tool != Tool::Move || studio.selected() > 0;
    let tool = **rng.choice(&Tool::VARIANTS.iter().filter(usable).collect::<Vec<_>>()).unwrap();
    let keys = Keys { shift: rng.u8(..4) == 0, command: rng.u8(..4) == 0, alt: false };
    let path = [(); 3].map(|()| random_point(studio.map().size(), rng)).map(|point| (point.x, point.y));
    let before = studio.document.sheet();
    studio.hold(tool, keys, &path);
    if rng.u8(..6) == 0 {
        studio.send(ToolEvent::Abort);
        assert!(studio.document.sheet() == before && *studio.map() == before.map);
    }
    studio.send(ToolEvent::Release);
}

fn use_a_command(studio: &mut Studio, rng: &mut Rng) {
    let map = studio.map().clone();
    let (removed, heir) = (any_terrain(&map, rng), any_terrain(&map, rng));
    let action = match (rng.u8(..9), studio.document.selection()) {
        (0, Some(_)) => Action::Clear,
        (1, Some(_)) => Action::TurnSelection(any(rng)),
        (2, Some(selection)) => Action::Reshape(Reshape::crop(selection).unwrap()),
        (3 | 4, Some(selection)) => Action::Paste {
            clip: Arc::new(Clip::copy(&map, selection).unwrap()),
            corner: random_point(map.size(), rng),
        },
        (5, _) => Action::Reshape(Reshape::Turn { turn: any::<Turn>(rng), keep_world: rng.bool() }),
        (6, _) => Action::Reshape(Reshape::anchored(
            map.size(),
            size(rng.u32(100..150), rng.u32(1..20)),
            [any::<Anchor>(rng), any(rng)],
        )),
        (7, _) if removed != heir => Action::RemoveTerrain { removed, heir },
        (8, _) => Action::InvertSelection,
        _ => {
            let terrain = fresh_terrain(map.palette());
            studio.document.edit("Add terrain", |map| map.palette_mut().add(terrain)).unwrap();
            return;
        }
    };
    studio.perform(action);
}

#[test]
fn undoing_all_and_redoing_all_restores_every_state_byte_for_byte() {
    let mut verbs = HashSet::new();
    for seed in 0..10 {
        let rng = &mut Rng::with_seed(seed);
        let mut map = random_map(rng);
        map.set_route(None, Route::new("walk", random_cell(map.size(), rng), random_cell(map.size(), rng)))
            .unwrap();
        map.set_frame(Some(WorldFrame::default())).unwrap();
        let mut studio = Studio::new(map);
        let mut files = vec![studio.map().to_ron().unwrap()];
        for _ in 0..60 {
            if rng.u8(..4) == 0 {
                use_a_command(&mut studio, rng)
            } else {
                use_a_tool(&mut studio, rng)
            }
            let file = studio.map().to_ron().unwrap();
            if files.last() != Some(&file) {
                files.push(file);
            }
            assert_eq!(
                studio.steps().len() + 1,
                files.len(),
                "seed {seed}: a step for each change and no other"
            );
        }
        assert!(
            Map::from_ron(files.last().unwrap()).unwrap() == *studio.map(),
            "seed {seed}: the map is sound"
        );

        for file in files.iter().rev().skip(1) {
            studio.document.undo();
            assert!(studio.map().to_ron().unwrap() == *file, "seed {seed}");
        }
        assert!(!studio.document.is_unsaved());
        for file in &files[1..] {
            studio.document.redo();
            assert!(studio.map().to_ron().unwrap() == *file, "seed {seed}");
        }
        verbs.extend(studio.steps().iter().flat_map(|step| step.split(' ')).map(str::to_owned));
    }
    for word in [
        "Paint",
        "Erase",
        "line",
        "rectangle",
        "ellipse",
        "Fill",
        "Replace",
        "Raise",
        "Smooth",
        "Move",
        "Action",
    ] {
        assert!(verbs.contains(word), "no step was a {word}");
    }
}
