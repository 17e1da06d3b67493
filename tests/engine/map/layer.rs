use fastrand::Rng;
use wayfield::{
    Cell, Size,
    grid::Rect,
    map::{CHUNK_SIDE, Layer},
};

fn cells(layer: &Layer<u8>) -> Vec<u8> {
    let mut all = vec![0; layer.size().area()];
    for (y, row) in (0..).zip(all.chunks_mut(layer.size().width() as usize)) {
        layer.read_row(Cell::new(0, y), row);
    }
    all
}

/// One random write to the layer and to a plain array, some of it outside the map.
fn write_both(rng: &mut Rng, layer: &mut Layer<u8>, plain: &mut [u8]) {
    let size = layer.size();
    let mut anywhere = || Cell::new(rng.u32(..size.width() + 20), rng.u32(..size.height() + 20));
    let (start, end, value) = (anywhere(), anywhere(), rng.u8(..3));
    let written = match rng.u8(..4) {
        0 => {
            layer.set(start, value);
            Rect::spanning(start, start)
        }
        1 => {
            layer.write_row(start, &vec![value; end.x as usize + 1]);
            Rect::spanning(start, Cell::new(start.x + end.x, start.y))
        }
        2 => {
            layer.fill(Rect::spanning(start, end), value);
            Rect::spanning(start, end)
        }
        _ => {
            layer.map_values(|old| old.max(value));
            plain.iter_mut().for_each(|old| *old = value.max(*old));
            Rect::default()
        }
    };
    written.intersection(size.rect()).cells().for_each(|cell| plain[size.index(cell)] = value);
}

#[test]
fn a_layer_acts_as_an_array_and_reports_every_change() {
    for seed in 0..6 {
        let mut rng = Rng::with_seed(seed);
        let size = Size::new(rng.u64(1..300), rng.u64(1..200)).unwrap();
        let (mut layer, mut plain) = (Layer::filled(size, 0), vec![0; size.area()]);
        for _ in 0..12 {
            let (snapshot, before) = (layer.clone(), plain.clone());
            write_both(&mut rng, &mut layer, &mut plain);
            assert_eq!(cells(&layer), plain, "seed {seed}");
            assert_eq!(cells(&snapshot), before, "a snapshot never changes");
            assert_eq!(layer == snapshot, plain == before);
            let changed: Vec<_> = layer.changed_since(&snapshot).collect();
            let differing = (0..size.area()).filter(|&index| plain[index] != before[index]);
            let mut expected: Vec<_> = differing.map(|index| layer.chunk_index(size.cell(index))).collect();
            expected.sort_unstable();
            expected.dedup();
            assert_eq!(changed, expected, "seed {seed}");
        }
    }
}

#[test]
fn plain_areas_take_no_memory() {
    let size = Size::new(1024, 1024).unwrap();
    let blank = Layer::filled(size, 1.0f32);
    let chunk_bytes = (CHUNK_SIDE * CHUNK_SIDE) as usize * size_of::<f32>();
    let mut layer = blank.clone();
    (0..1024).for_each(|y| layer.append_row(y, &[2.0; 1024]));
    assert!(layer.bytes_beyond(&blank) < chunk_bytes);
    layer.set(Cell::new(500, 500), 3.0);
    assert_eq!(layer.bytes_beyond(&blank) / chunk_bytes, 1);
}
