//! The soft weight brush.

use wayfield::{
    Cell, Cost, Map,
    edit::{Mirror, SoftMode, Tool},
};

use super::studio::{COMMAND, PLAIN, Studio, blank};

fn weight(studio: &Studio, x: u32, y: u32) -> f32 {
    studio.map().weights().get(Cell::new(x, y)).unwrap()
}

#[test]
fn raising_fades_from_its_middle_to_nothing_at_its_edge() {
    let mut studio = Studio::new(blank(140, 21));
    studio.drag(Tool::Weight, PLAIN, &[(125, 10)]);
    let outward: Vec<f32> = (125..135).map(|x| weight(&studio, x, 10)).collect();
    assert_eq!((outward[0], outward[8]), (2.0, 1.0));
    assert!(
        outward.is_sorted_by(|inner, outer| inner >= outer) && outward[5] > 1.0 && outward[5] < 2.0,
        "{outward:?}"
    );
    assert_eq!(weight(&studio, 120, 10), outward[5]);
}

#[test]
fn a_stroke_does_not_depend_on_how_often_the_pointer_is_reported() {
    let (mut fast, mut slow) = (Studio::new(blank(60, 21)), Studio::new(blank(60, 21)));
    fast.drag(Tool::Weight, PLAIN, &[(10, 10), (50, 10)]);
    slow.drag(Tool::Weight, PLAIN, &(10..=50).chain((10..50).rev()).map(|x| (x, 10)).collect::<Vec<_>>());
    assert!(fast.map() == slow.map());
}

#[test]
fn lowering_takes_back_raising_and_so_does_resetting() {
    let mut studio = Studio::new(blank(30, 30));
    studio.drag(Tool::Weight, PLAIN, &[(10, 10), (20, 15)]);
    studio.drag(Tool::Weight, COMMAND, &[(10, 10), (20, 15)]);
    assert!(studio.map().weights().is_all(1.0));
    studio.document.undo();
    (studio.options.soft_mode, studio.options.soft_size) = (SoftMode::Reset, 200);
    studio.drag(Tool::Weight, PLAIN, &[(15, 15)]);
    assert!(studio.map().weights().is_all(1.0));
    assert_eq!(studio.steps(), ["Raise weights", "Reset weights"]);
}

#[test]
fn smoothing_averages_neighbours_across_chunks_and_leaves_flat_ground_alone() {
    let mut map = blank(140, 5);
    map.set_weight(Cell::new(127, 2), 10.0).unwrap();
    let mut studio = Studio::new(map);
    (studio.options.soft_mode, studio.options.falloff) = (SoftMode::Smooth, 0.0);
    studio.drag(Tool::Weight, PLAIN, &[(127, 2)]);
    assert_eq!([125, 126, 127, 128, 129].map(|x| weight(&studio, x, 2)), [1.0, 2.0, 2.0, 2.0, 1.0]);
}

#[test]
fn it_is_mirrored_exactly_and_confined_to_the_selection() {
    let mut studio = Studio::new(blank(31, 20));
    studio.select((0, 0), (30, 9));
    (studio.options.mirror, studio.options.soft_size) = (Mirror::Horizontal, 12);
    studio.drag(Tool::Weight, PLAIN, &[(5, 5), (14, 12)]);
    assert_eq!((weight(&studio, 25, 5), weight(&studio, 14, 12)), (2.0, 1.0));
    assert!(
        studio
            .map()
            .size()
            .rect()
            .cells()
            .all(|Cell { x, y }| weight(&studio, x, y) == weight(&studio, 30 - x, y))
    );
}

#[test]
fn weights_stay_within_their_limits() {
    for (limit, keys) in [(Cost::MAX as f32, PLAIN), (Cost::MIN as f32, COMMAND)] {
        let mut map = blank(1, 1);
        map.set_weight(Cell::new(0, 0), limit).unwrap();
        let mut studio = Studio::new(map);
        studio.drag(Tool::Weight, keys, &[(0, 0)]);
        assert_eq!(Map::check_weight(weight(&studio, 0, 0)), Ok(limit));
    }
}
