//! What each tool does with presses, drags and keys.

use std::sync::Arc;

use strum::VariantArray;
use wayfield::{
    Cell,
    edit::{Action, Clip, Mirror, Point, Target, Tool, ToolEvent, Turn},
    map::TerrainId,
};

use super::studio::{ALT, COMMAND, FOREST, PLAIN, ROAD, SHIFT, Studio, blank, drawn};

#[test]
fn a_stroke_is_one_step_and_shift_click_continues_it_with_a_line() {
    let mut studio = Studio::new(blank(5, 3));
    studio.drag(Tool::Brush, PLAIN, &[(-9, 0), (2, 0), (4, 0)]);
    studio.drag(Tool::Brush, SHIFT, &[(4, 2)]);
    assert_eq!(studio.picture(), "##### ....# ....#");
    assert_eq!(studio.steps(), ["Paint wall"; 2]);
}

#[test]
fn figures_follow_the_pointer_and_leave_no_trail() {
    let mut studio = Studio::new(blank(5, 4));
    studio.hold(Tool::Rectangle, PLAIN, &[(0, 0), (4, 3), (3, 2)]);
    assert_eq!(studio.picture(), "####. #..#. ####. .....");
    studio.send(ToolEvent::Drag(&[], SHIFT));
    studio.send(ToolEvent::Release);
    assert_eq!(studio.picture(), "####. #..#. #..#. ####.");
    assert_eq!(studio.steps(), ["Draw wall rectangle"]);
}

#[test]
fn shift_keeps_a_line_level() {
    let mut studio = Studio::new(blank(5, 2));
    studio.drag(Tool::Line, SHIFT, &[(0, 0), (4, 1)]);
    assert_eq!(studio.picture(), "##### .....");
}

#[test]
fn fill_stops_at_corners_and_replace_does_not() {
    let mut studio = Studio::new(drawn("ff. ..f f.f"));
    studio.drag(Tool::Fill, PLAIN, &[(0, 0)]);
    assert_eq!(studio.picture(), "##. ..f f.f");
    studio.drag(Tool::Replace, PLAIN, &[(0, 2)]);
    assert_eq!(studio.picture(), "##. ..# #.#");
}

#[test]
fn escape_takes_back_every_tool() {
    for &tool in Tool::VARIANTS {
        let mut studio = Studio::new(drawn("ff.. ff.. ...."));
        studio.select((0, 0), (1, 1));
        let before = studio.document.sheet();
        studio.hold(tool, PLAIN, &[(0, 0), (2, 2)]);
        assert_eq!(*studio.map() != before.map, tool.paints() || tool == Tool::Move, "{tool:?} previews");
        studio.send(ToolEvent::Abort);
        studio.send(ToolEvent::Drag(&[Point::new(1, 0)], PLAIN));
        studio.send(ToolEvent::Release);
        assert_eq!((studio.map(), studio.document.sheet()), (&before.map, before.clone()), "{tool:?}");
        assert!(studio.steps().is_empty());
    }
}

#[test]
fn alt_click_and_right_click_pick_a_terrain() {
    let mut studio = Studio::new(drawn("f="));
    studio.drag(Tool::Fill, ALT, &[(0, 0)]);
    assert_eq!(studio.toolbox.terrain, FOREST);
    studio.send(ToolEvent::PressSecondary(Point::new(1, 0)));
    studio.send(ToolEvent::Release);
    assert_eq!((studio.toolbox.terrain, studio.picture().as_str()), (ROAD, "f="));
}

#[test]
fn mirrors_paint_each_image() {
    for (mirror, expected) in [
        (Mirror::Horizontal, "##.## ..... ....."),
        (Mirror::Vertical, "##... ..... ##..."),
        (Mirror::HalfTurn, "##... ..... ...##"),
        (Mirror::FourWays, "##.## ..... ##.##"),
    ] {
        for tool in [Tool::Brush, Tool::Line] {
            let mut studio = Studio::new(blank(5, 3));
            studio.options.mirror = mirror;
            studio.drag(tool, PLAIN, &[(0, 0), (1, 0)]);
            assert_eq!(studio.picture(), expected);
        }
    }
}

#[test]
fn the_selection_and_only_over_confine_painting_and_its_mirror_image() {
    let mut studio = Studio::new(drawn("f.ff.f"));
    studio.select((1, 0), (5, 0));
    studio.options.mirror = Mirror::Horizontal;
    studio.toolbox.only_over = Some(FOREST);
    studio.drag(Tool::Brush, PLAIN, &[(0, 0), (2, 0)]);
    assert_eq!(studio.picture(), "f.##.#");
}

#[test]
fn hard_tools_paint_and_erase_weights_without_touching_terrain() {
    let mut studio = Studio::new(drawn("ff"));
    studio.options.target = Target::Weight;
    studio.drag(Tool::Fill, PLAIN, &[(0, 0)]);
    studio.drag(Tool::Eraser, PLAIN, &[(1, 0)]);
    assert_eq!([0, 1].map(|x| studio.map().weights().get(Cell::new(x, 0))), [Some(2.0), Some(1.0)]);
    assert_eq!(studio.picture(), "ff");
}

#[test]
fn selections_add_subtract_and_clear_without_making_steps() {
    let mut studio = Studio::new(drawn("ff.f ...f"));
    studio.drag(Tool::Wand, PLAIN, &[(0, 0)]);
    assert_eq!(studio.selected(), 2);
    studio.drag(Tool::SameTerrain, SHIFT, &[(2, 0)]);
    assert_eq!(studio.selected(), 6);
    studio.drag(Tool::Select, COMMAND, &[(0, 0), (0, 1)]);
    assert_eq!(studio.selected(), 4);
    studio.perform(Action::InvertSelection);
    assert!(studio.document.selection().unwrap().region().contains(Cell::new(0, 1)));
    studio.drag(Tool::Select, PLAIN, &[(1, 1)]);
    assert_eq!((studio.selected(), studio.steps().len()), (0, 0));
}

#[test]
fn the_selection_goes_with_its_cells_and_undo_brings_it_back() {
    let mut studio = Studio::new(drawn("f=.. ...."));
    studio.select((0, 0), (1, 0));
    let before = studio.document.sheet();
    studio.drag(Tool::Move, PLAIN, &[(0, 0), (9, 9), (1, 0)]);
    assert_eq!(studio.picture(), ".f=. ....");
    studio.drag(Tool::Move, COMMAND, &[(0, 0), (1, 1)]);
    assert_eq!(studio.picture(), ".f=. ..f=");
    studio.document.jump(0);
    assert_eq!(studio.document.sheet(), before);
}

#[test]
fn moved_cells_give_back_what_they_covered_until_the_map_is_painted() {
    let mut studio = Studio::new(drawn("ff=~h"));
    studio.select((0, 0), (1, 0));
    studio.drag(Tool::Move, PLAIN, &[(0, 0), (4, 0)]);
    assert_eq!(studio.picture(), "..=~f");
    studio.drag(Tool::Move, PLAIN, &[(4, 0), (2, 0)]);
    assert_eq!(studio.picture(), "..ffh");
    studio.drag(Tool::Brush, PLAIN, &[(2, 0)]);
    studio.drag(Tool::Move, PLAIN, &[(2, 0), (0, 0)]);
    assert_eq!(studio.picture(), "#f..h");
}

#[test]
fn a_selection_turned_at_the_edge_stays_on_the_map() {
    let mut studio = Studio::new(drawn("f=# ... ..."));
    studio.select((0, 0), (2, 0));
    studio.perform(Action::TurnSelection(Turn::Clockwise));
    assert_eq!(studio.picture(), ".f. .=. .#.");
}

#[test]
fn a_stamp_is_put_down_once_unless_shift_is_held() {
    let mut studio = Studio::new(drawn("f...."));
    studio.select((0, 0), (0, 0));
    studio.toolbox.stamp =
        Some(Arc::new(Clip::copy(studio.map(), studio.document.selection().unwrap()).unwrap()));
    studio.drag(Tool::Brush, SHIFT, &[(2, 0)]);
    studio.drag(Tool::Brush, PLAIN, &[(4, 0)]);
    assert_eq!((studio.picture().as_str(), &studio.toolbox.stamp), ("f.f.f", &None));
}

#[test]
fn a_terrain_that_the_palette_lacks_is_never_painted() {
    let mut studio = Studio::new(blank(2, 2));
    studio.toolbox.terrain = TerrainId(99);
    let press = ToolEvent::Press(Point::new(0, 0), PLAIN);
    assert!(studio.toolbox.handle(press, &mut studio.options, &mut studio.document).is_err());
    assert!(!studio.toolbox.is_active() && !studio.document.is_editing());
    assert_eq!(studio.map(), &blank(2, 2));
}
