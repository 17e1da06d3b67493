//! Resizing, cropping, flipping and rotating whole maps.

use fastrand::Rng;
use strum::VariantArray;
use wayfield::{
    Cell, Map, Rules,
    edit::{Action, Anchor, Point, Reshape, Turn},
    grid::Footprint,
    map::{Route, WorldFrame, YAxis},
};

use super::studio::{GRASS, Studio, blank, drawn, picture, random_cell, random_map, size};

fn reshaped(map: &Map, reshape: Reshape) -> Map {
    let mut studio = Studio::new(map.clone());
    studio.perform(Action::Reshape(reshape));
    studio.map().clone()
}

fn turned(map: &Map, turn: Turn) -> Map {
    reshaped(map, Reshape::Turn { turn, keep_world: false })
}

#[test]
fn each_turn_goes_the_way_that_its_name_says() {
    let pictures = Turn::VARIANTS.iter().map(|&turn| picture(&turned(&drawn("f=# ..."), turn)));
    assert_eq!(pictures.collect::<Vec<_>>(), ["#=f ...", "... f=#", ".f .= .#", "#. =. f.", "... #=f"]);
}

#[test]
fn the_anchor_says_which_side_stays() {
    let map = drawn("f= #~");
    let resized = |width, height, anchor| {
        picture(&reshaped(&map, Reshape::anchored(map.size(), size(width, height), anchor)))
    };
    assert_eq!(resized(4, 3, [Anchor::Middle, Anchor::End]), ".... .f=. .#~.");
    assert_eq!(resized(1, 1, [Anchor::End, Anchor::Start]), "=");
}

/// World positions are the oracle: whatever lay at a place before must lie there after.
#[test]
fn cells_and_routes_keep_their_place_in_the_world() {
    for seed in 0..80 {
        let rng = &mut Rng::with_seed(seed);
        let mut old = random_map(rng);
        let y_axis = if rng.bool() { YAxis::Up } else { YAxis::Down };
        let frame = WorldFrame {
            cell_size: [0.5, 3.0],
            origin: [-40.0, 700.0],
            y_axis,
            rotation: rng.f64() * 6.0 - 3.0,
            ..WorldFrame::default()
        };
        old.set_frame(Some(frame.clone())).unwrap();
        let [start, goal, via] = [(); 3].map(|()| random_cell(old.size(), rng));
        old.set_route(None, Route { waypoints: vec![via], ..Route::new("walk", start, goal) }).unwrap();
        let reshape = match rng.choice(Turn::VARIANTS).filter(|_| seed % 3 > 0) {
            Some(&turn) => Reshape::Turn { turn, keep_world: true },
            None => {
                let size = size(old.size().width() + rng.u32(..9), old.size().height() + rng.u32(..9));
                Reshape::Resize { size, offset: Point::new(rng.i32(-3..9), rng.i32(-3..9)) }
            }
        };

        let new = reshaped(&old, reshape);
        let new_frame = new.frame().unwrap();
        for cell in new.size().rect().cells() {
            let was = frame.cell_at(new_frame.centre(cell, new.size()), old.size());
            let expected =
                was.map_or((Some(GRASS), Some(1.0)), |was| (old.terrain().get(was), old.weights().get(was)));
            assert_eq!(
                (new.terrain().get(cell), new.weights().get(cell)),
                expected,
                "seed {seed}: {reshape:?}"
            );
        }
        let moved = |stop| new_frame.cell_at(frame.centre(stop, old.size()), new.size());
        let stops: Option<Vec<Cell>> = old.routes()[0].stops().map(moved).collect();
        assert_eq!(new.routes().first().map(|route| route.stops().collect()), stops, "seed {seed}");
        assert_eq!(reshape.lost_routes(&old).is_empty(), stops.is_some());
    }
}

#[test]
fn turning_within_the_frame_leaves_the_frame_but_for_the_sides_of_a_cell() {
    let mut map = blank(3, 2);
    let frame = WorldFrame { cell_size: [16.0, 8.0], ..WorldFrame::default() };
    map.set_frame(Some(frame.clone())).unwrap();
    assert_eq!(turned(&map, Turn::FlipHorizontally).frame(), Some(&frame));
    assert_eq!(turned(&map, Turn::Clockwise).frame(), Some(&WorldFrame { cell_size: [8.0, 16.0], ..frame }));
}

#[test]
fn a_square_unit_stays_on_the_cells_that_it_covered() {
    let mut map = blank(6, 3);
    map.set_rules(Rules { footprint: Footprint::Square(2), ..Rules::default() }).unwrap();
    map.set_route(None, Route::new("cart", Cell::new(0, 0), Cell::new(3, 1))).unwrap();
    let stops = |turn| turned(&map, turn).routes()[0].stops().collect::<Vec<_>>();
    assert_eq!(stops(Turn::FlipHorizontally), [Cell::new(4, 0), Cell::new(1, 1)]);
    assert_eq!(stops(Turn::Clockwise), [Cell::new(1, 0), Cell::new(0, 3)]);
}

#[test]
fn cropping_names_the_routes_that_it_cuts_off_and_undo_restores_all() {
    let mut map = drawn("..f= ..#~");
    map.set_route(None, Route::new("kept", Cell::new(2, 0), Cell::new(3, 0))).unwrap();
    map.set_route(None, Route::new("lost", Cell::new(2, 0), Cell::new(0, 0))).unwrap();
    let mut studio = Studio::new(map);
    studio.select((2, 0), (3, 1));
    let (before, crop) =
        (studio.document.sheet(), Reshape::crop(studio.document.selection().unwrap()).unwrap());
    assert_eq!(crop.lost_routes(studio.map()), ["lost"]);
    studio.perform(Action::Reshape(crop));
    assert_eq!(studio.picture(), "f= #~");
    assert_eq!(studio.map().routes(), [Route::new("kept", Cell::new(0, 0), Cell::new(1, 0))]);
    studio.document.undo();
    assert_eq!(studio.document.sheet(), before);
}
