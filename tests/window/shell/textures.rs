//! What the tiled textures put on the screen, judged by a small software renderer.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Context, ImageData, Pos2, RawInput, Rect, Shape, TextureId, Vec2};
use wayfield::{
    Cell, Map,
    gui::{
        canvas::{MapPreview, Transform},
        theme,
    },
    map::TerrainId,
};

use crate::harness::blank_map;

#[derive(Default)]
struct Screen {
    ctx: Context,
    preview: MapPreview,
    textures: HashMap<TextureId, ColorImage>,
    shapes: Vec<Shape>,
}

impl Screen {
    /// Draws until nothing is left to do. Returns where the map lies, and how many texels were uploaded.
    fn draw(&mut self, map: &Map, side: f32) -> (Transform, usize) {
        let (transform, mut uploaded) = self.frame(map, side);
        while self.ctx.has_requested_repaint() {
            uploaded += self.frame(map, side).1;
        }
        (transform, uploaded)
    }

    fn frame(&mut self, map: &Map, side: f32) -> (Transform, usize) {
        let (rect, mut uploaded) = (Rect::from_min_size(Pos2::ZERO, Vec2::splat(side)), 0);
        let input = RawInput { screen_rect: Some(rect), ..Default::default() };
        let mut output = self.ctx.run_ui(input, |ui| _ = self.preview.paint(ui, map, rect));
        for (id, deltas) in output.textures_delta.set.drain().filter(|(id, _)| *id != TextureId::default()) {
            uploaded += deltas.iter().map(|delta| self.upload(id, delta)).sum::<usize>();
        }
        output.textures_delta.free.clear();
        self.shapes = output.shapes.into_iter().map(|clipped| clipped.shape).collect();
        (Transform::fitting(rect, map.size()), uploaded)
    }

    fn upload(&mut self, id: TextureId, delta: &egui::epaint::ImageDelta) -> usize {
        let ImageData::Color(image) = &delta.image;
        match delta.pos {
            None => _ = self.textures.insert(id, (**image).clone()),
            Some([left, top]) => {
                let texture = self.textures.get_mut(&id).unwrap();
                for (at, &texel) in image.pixels().iter().enumerate() {
                    texture[(left + at % image.width(), top + at / image.width())] = texel;
                }
            }
        }
        image.pixels().len()
    }

    fn colour_at(&self, position: Pos2) -> Color32 {
        let mut meshes = self
            .shapes
            .iter()
            .filter_map(|shape| if let Shape::Mesh(mesh) = shape { Some(mesh) } else { None });
        let mesh = meshes.rfind(|mesh| mesh.calc_bounds().contains(position)).expect("a tile is missing");
        let uv = Rect::from_points(&mesh.vertices.iter().map(|vertex| vertex.uv).collect::<Vec<_>>());
        let at = egui::emath::RectTransform::from_to(mesh.calc_bounds(), uv) * position;
        let texture = &self.textures[&mesh.texture_id];
        texture[((at.x * texture.width() as f32) as usize, (at.y * texture.height() as f32) as usize)]
    }
}

fn colour_of(map: &Map, cell: Cell) -> Color32 {
    theme::colour32(map.palette().get(map.terrain().get(cell).unwrap()).unwrap().colour)
}

#[test]
fn the_picture_follows_random_edits_at_every_level_of_detail() {
    // Blocks of 16 cells are whole texels at each of these sizes.
    for side in [800.0, 300.0, 70.0] {
        let (mut rng, mut screen, mut map) =
            (fastrand::Rng::with_seed(7), Screen::default(), blank_map(700, 333));
        let block = |rng: &mut fastrand::Rng| Cell::new(rng.u32(..44) * 16, rng.u32(..21) * 16);
        for round in 0..6 {
            let mut area = wayfield::grid::Rect::spanning(block(&mut rng), block(&mut rng));
            (area.right, area.bottom) = (area.right + 15, area.bottom + 15);
            map.terrain_mut().fill(area, TerrainId(round + 1));
            if round == 3 {
                map.remove_terrain(TerrainId(1), TerrainId(7)).unwrap();
                map.palette_mut().add(blank_map(1, 1).palette().terrains()[1].clone()).unwrap();
            }
            let (transform, _) = screen.draw(&map, side);
            for cell in (0..300).map(|_| block(&mut rng)).map(|cell| Cell::new(cell.x + 7, cell.y + 7)) {
                assert_eq!(
                    screen.colour_at(transform.centre(cell)),
                    colour_of(&map, cell),
                    "{cell} at {side}"
                );
            }
        }
    }
}

#[test]
fn the_first_frame_at_a_new_zoom_has_no_holes() {
    let mut map = blank_map(1500, 1500);
    map.terrain_mut()
        .fill(wayfield::grid::Rect { left: 640, top: 0, right: 1500, bottom: 640 }, TerrainId(2));
    for [before, after] in [[100.0, 1500.0], [1500.0, 700.0]] {
        let mut screen = Screen::default();
        screen.draw(&map, before);
        let (transform, _) = screen.frame(&map, after);
        for cell in (0..225).map(|at| Cell::new(at % 15 * 100 + 70, at / 15 * 100 + 70)) {
            assert_eq!(screen.colour_at(transform.centre(cell)), colour_of(&map, cell), "{cell}");
        }
    }
}

#[test]
fn uploads_depend_on_the_view_and_the_edit_but_not_on_the_map() {
    let (mut screen, mut map) = (Screen::default(), blank_map(8192, 8192));
    assert_eq!(screen.draw(&map, 256.0).1, 256 * 256);
    assert_eq!(screen.draw(&map, 256.0).1, 0);
    for cell in [Cell::new(10, 10), Cell::new(8000, 8000)] {
        map.set_terrain(cell, TerrainId(2)).unwrap();
    }
    assert_eq!(screen.draw(&map, 256.0).1, 2 * 4 * 4, "two chunks, at 32 cells a texel");
}

#[test]
fn heavier_cells_are_darker_and_lighter_ones_paler() {
    let (mut screen, mut map) = (Screen::default(), blank_map(7, 1));
    for (x, weight) in [1e-6, 0.5, 1.0, 1.2, 4.0, 100.0, 1e9].into_iter().enumerate() {
        map.set_weight(Cell::new(x as u32, 0), weight).unwrap();
    }
    let (transform, _) = screen.draw(&map, 70.0);
    let shades: Vec<_> =
        (0..7).map(|x| screen.colour_at(transform.centre(Cell::new(x, 0))).intensity()).collect();
    assert!(shades.is_sorted_by(|a, b| a > b), "{shades:?}");
}

#[test]
fn fine_stripes_blend_from_afar_rather_than_vanish() {
    let (mut screen, mut map) = (Screen::default(), blank_map(512, 512));
    for left in (0..512).step_by(2) {
        map.terrain_mut()
            .fill(wayfield::grid::Rect { left, top: 0, right: left + 1, bottom: 512 }, TerrainId(7));
    }
    let [wall, grass] = [0, 1].map(|x| colour_of(&map, Cell::new(x, 0)).intensity());
    for side in [256.0, 128.0, 32.0] {
        let (transform, _) = screen.draw(&map, side);
        let seen = screen.colour_at(transform.centre(Cell::new(100, 100))).intensity();
        assert!((seen - (wall + grass) / 2.0).abs() < 0.01, "{seen} at {side}");
    }
}
