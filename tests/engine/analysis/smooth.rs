//! Any-angle paths.

use wayfield::{
    Cell, Map, Query, Rules, Size,
    grid::{Corners, Moves, Rect},
    map::Palette,
    search::Path,
};

use super::case::{Case, cases, drawn, planner};
use crate::oracle::assert_close;

/// Clips the line to every cell near it, one at a time, and tries every grid corner that lies on it.
fn line_price(case: &Case, from: Cell, to: Cell) -> f64 {
    let (dx, dy) = (f64::from(to.x) - f64::from(from.x), f64::from(to.y) - f64::from(from.y));
    let during = |start: u32, change: f64, at: u32| {
        let [a, b] = [-0.5, 0.5].map(|side| (f64::from(at) + side - f64::from(start)) / change);
        (a.min(b).max(0.0), a.max(b).min(1.0))
    };
    let mut total = 0.0;
    for cell in Rect::spanning(from, to).cells() {
        let (across, down) = (during(from.x, dx, cell.x), during(from.y, dy, cell.y));
        let share = across.1.min(down.1) - across.0.max(down.0);
        if share > 1e-12 {
            total += case.oracle.cost(cell) * share * from.distance(to);
        }
        let corner =
            (f64::from(cell.x) + 0.5 - f64::from(from.x), f64::from(cell.y) + 0.5 - f64::from(from.y));
        if cell.x < from.x.max(to.x) && cell.y < from.y.max(to.y) && corner.0 * dy == corner.1 * dx {
            let sides = if dx * dy > 0.0 { [(1, 0), (0, 1)] } else { [(0, 0), (1, 1)] };
            let open =
                sides.iter().filter(|(x, y)| case.oracle.is_open(Cell::new(cell.x + x, cell.y + y))).count();
            let needed = match case.map.rules() {
                Rules { moves: Moves::Four, .. } | Rules { corners: Corners::Never, .. } => 2,
                Rules { corners, .. } => usize::from(corners == Corners::OneOpen),
            };
            assert!(open >= needed, "{from} to {to} squeezes past {cell}: {}", case.name);
        }
    }
    total
}

fn price(case: &Case, path: &Path) -> f64 {
    path.points.windows(2).map(|pair| line_price(case, pair[0].cell, pair[1].cell)).sum()
}

#[test]
fn segments_are_legal_rightly_priced_and_never_dearer_than_the_grid_path() {
    let mut cheaper = 0;
    for mut case in cases(500, 20).filter(|case| case.best().is_finite()) {
        let rough = price(&case, &case.planner.solve(&case.query).unwrap().path);
        case.query.finish.smooth = true;
        let answer = case.planner.solve(&case.query).unwrap();
        let smooth = price(&case, &answer.path);
        case.assert_keeps_the_stops(&answer.path.cells().collect::<Vec<_>>());
        assert_close(answer.path.cost().unwrap(), smooth, &case.name);
        assert!(smooth <= rough * (1.0 + 1e-9) && !answer.optimal, "{smooth} > {rough}: {}", case.name);
        cheaper += usize::from(smooth < rough * 0.99);
    }
    assert!(cheaper > 100, "only {cheaper} paths gained from it");
}

fn corners(map: &Map, start: (u32, u32), goal: (u32, u32)) -> Vec<(u32, u32)> {
    let mut query = Query::new(start, goal);
    query.finish.smooth = true;
    planner(map).solve(&query).unwrap().path.cells().map(|cell| (cell.x, cell.y)).collect()
}

#[test]
fn open_ground_is_crossed_in_one_line() {
    let map = Map::new(Size::new(900, 70).unwrap(), Palette::default());
    assert_eq!(corners(&map, (0, 69), (899, 3)), [(0, 69), (899, 3)]);
}

#[test]
fn a_wall_is_rounded_at_its_tip() {
    let rows =
        [".......#.......", ".......#.......", ".......#.......", "...............", "..............."];
    assert_eq!(corners(&drawn(&rows, Rules::default()), (0, 0), (14, 0)), [(0, 0), (7, 3), (14, 0)]);
}

#[test]
fn a_road_is_not_left_for_a_shorter_line_through_a_swamp() {
    let map = drawn(&[".999", ".999", "...."], Rules::default());
    assert_eq!(corners(&map, (0, 0), (3, 2)), [(0, 0), (0, 1), (1, 2), (3, 2)]);
}
