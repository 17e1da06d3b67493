//! Sets of cells against plain sets, worked out one cell at a time.

use std::collections::BTreeSet;

use fastrand::Rng;
use wayfield::{
    Cell, Map,
    edit::{Bounds, Figure, Point, Region, Tip, TipShape},
    grid::{Direction, Rect},
    search::Control,
};

use super::studio::{WALL, blank, cells_of, random_cell, random_map, random_point, size};

fn spread(start: Cell, ways: &[Direction], open: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
    let (mut reached, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(cell) = waiting.pop() {
        waiting.extend(
            ways.iter().filter_map(|&way| cell.step(way)).filter(|&next| open(next) && reached.insert(next)),
        );
    }
    reached
}

fn is_joined_by_edges(cells: &BTreeSet<Cell>) -> bool {
    spread(*cells.first().unwrap(), &Direction::ALL[..4], |cell| cells.contains(&cell)) == *cells
}

fn assert_floods_as_a_plain_search(map: &Map, start: Cell) {
    let terrain = map.terrain();
    let expected = spread(start, &Direction::ALL[..4], |cell| terrain.get(cell) == terrain.get(start));
    assert!(
        cells_of(&Region::connected(terrain, start, &Control::default()).unwrap()) == expected,
        "from {start}"
    );
}

#[test]
fn a_flood_reaches_what_a_plain_search_does() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let map = random_map(rng);
        assert_floods_as_a_plain_search(&map, random_cell(map.size(), rng));
    }
}

#[test]
fn a_flood_winds_in_and_out_of_chunks() {
    let (rng, mut map) = (&mut Rng::with_seed(1), blank(260, 258));
    map.size()
        .rect()
        .cells()
        .filter(|_| rng.f32() < 0.37)
        .for_each(|cell| map.set_terrain(cell, WALL).unwrap());
    for corner in [127, 128, 129] {
        assert_floods_as_a_plain_search(&map, Cell::new(corner, corner));
    }
}

#[test]
fn set_operations_bounds_and_counts_agree_with_plain_sets() {
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let size = random_map(rng).size();
        let [a, b] = [Figure::Ellipse, Figure::Rectangle].map(|figure| {
            figure.filled(Bounds::spanning(random_point(size, rng), random_point(size, rng)), size)
        });
        let (plain_a, plain_b) = (cells_of(&a), cells_of(&b));
        let operations = [
            (Region::add as fn(&mut Region, &Region), &plain_a | &plain_b),
            (Region::subtract, &plain_a - &plain_b),
            (Region::intersect, &plain_a & &plain_b),
        ];
        for (operation, expected) in operations {
            let mut region = a.clone();
            operation(&mut region, &b);
            let bounds = expected
                .iter()
                .fold(Rect::default(), |bounds, &cell| bounds.union(Rect::spanning(cell, cell)));
            assert_eq!((region.count(), region.bounds()), (expected.len(), bounds), "seed {seed}");
            assert_eq!(cells_of(&region), expected, "seed {seed}");
        }
    }
}

#[test]
fn a_sweep_is_a_touch_at_each_cell_of_a_line_with_no_gaps() {
    let size = size(150, 30);
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let tip =
            Tip { size: rng.u32(1..9), shape: if rng.bool() { TipShape::Round } else { TipShape::Square } };
        let (from, to) = (random_point(size, rng), random_point(size, rng));
        let line: Vec<Point> = from.line_to(to).collect();
        assert_eq!((line[0], line[line.len() - 1]), (from, to));
        assert!(
            line.windows(2).all(|pair| pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1)
        );
        let touch = |&at: &Point| {
            let rows = tip.runs(at).into_iter().zip(tip.bounds(at).min.y..);
            rows.flat_map(|(run, y)| run.filter_map(move |x| Point::new(x, y).within(size)))
        };
        assert_eq!(
            cells_of(&tip.sweep(&[from, to], size)),
            line.iter().flat_map(touch).collect(),
            "seed {seed}"
        );
    }
}

#[test]
fn small_round_tips_have_the_usual_shapes() {
    let widths =
        |size| Tip::round(size).runs(Point::default()).iter().map(|run| run.len()).collect::<Vec<_>>();
    assert_eq!(
        [1, 2, 3, 4, 5].map(widths),
        [vec![1], vec![2, 2], vec![1, 3, 1], vec![2, 4, 4, 2], vec![3, 5, 5, 5, 3]]
    );
}

#[test]
fn an_ellipse_fills_its_bounds_and_its_outline_is_tight_even_diagonally() {
    let size = size(22, 22);
    for (width, height) in (1..=20).flat_map(|width| [1, 2, 3, 6, 11, 20].map(|height| (width, height))) {
        let bounds = Bounds::spanning(Point::new(1, 1), Point::new(width, height));
        let filled = Figure::Ellipse.filled(bounds, size);
        let outline = cells_of(&Figure::Ellipse.outline(bounds, 1, size));
        assert_eq!(filled.bounds(), bounds.clipped(size));
        assert!(is_joined_by_edges(&outline), "{width}×{height}");
        let outside =
            spread(Cell::new(0, 0), &Direction::ALL, |cell| size.contains(cell) && !outline.contains(&cell));
        assert_eq!(outside.len() + filled.count(), size.area(), "{width}×{height}");
    }
}
