use std::f64::consts::FRAC_PI_2;

use wayfield::{
    Cell, Size,
    map::{WorldFrame, YAxis},
};

fn size() -> Size {
    Size::new(5, 3).unwrap()
}

fn assert_near(found: [f64; 2], expected: [f64; 2]) {
    assert!((found[0] - expected[0]).hypot(found[1] - expected[1]) < 1e-9, "{found:?} is not {expected:?}");
}

#[test]
fn centres_follow_origin_axis_and_rotation() {
    let down = WorldFrame { cell_size: [2.0, 4.0], origin: [10.0, 20.0], ..WorldFrame::default() };
    assert_near(down.centre(Cell::new(1, 0), size()), [13.0, 22.0]);
    let up = WorldFrame { y_axis: YAxis::Up, ..down };
    assert_near(up.centre(Cell::new(1, 0), size()), [13.0, 30.0]);
    let turned = WorldFrame { rotation: FRAC_PI_2, ..up };
    assert_near(turned.centre(Cell::new(1, 0), size()), [0.0, 23.0]);
    for cell in size().rect().cells() {
        assert_eq!(turned.cell_at(turned.centre(cell, size()), size()), Some(cell));
    }
}

#[test]
fn a_border_belongs_to_the_cell_further_from_the_origin() {
    let frame = WorldFrame { cell_size: [0.1; 2], y_axis: YAxis::Up, ..WorldFrame::default() };
    assert_eq!(frame.cell_at([0.0, 0.0], size()), Some(Cell::new(0, 2)));
    assert_eq!(frame.cell_at([0.3, 0.1], size()), Some(Cell::new(3, 1)));
    for outside in [[-0.01, 0.0], [0.0, -0.01], [0.5, 0.0], [0.0, 0.3], [f64::NAN, 0.0]] {
        assert_eq!(frame.cell_at(outside, size()), None, "{outside:?}");
    }
}
