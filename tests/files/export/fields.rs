//! What the files of cost and flow fields hold.

use wayfield::{
    Cell, Map, Rules, Size,
    format::export::{Export, FieldFormat, FieldPart},
    grid::Moves,
    plan::Planner,
    search::{Control, Field, Flow},
};

use super::fixtures::*;

fn bytes(map: &Map, field: &Field, part: FieldPart, format: FieldFormat) -> Vec<u8> {
    let mut bytes = Vec::new();
    Export::field(map, field, part, format).write(&mut bytes).unwrap();
    bytes
}

fn text(map: &Map, part: FieldPart, format: FieldFormat) -> String {
    Export::field(map, &field_of(map), part, format).to_text().unwrap()
}

#[test]
fn costs_go_out_row_by_row() {
    let map = oblong(Some(utm()));
    assert_eq!(
        text(&map, FieldPart::Cost, FieldFormat::Csv),
        "0,2,5,inf,13.5\n1,inf,9,11.5,12.5\n10,11,inf,inf,13.5\n"
    );
    assert_eq!(
        text(&map, FieldPart::Cost, FieldFormat::Asc),
        "ncols 5\nnrows 3\nxllcorner 559000\nyllcorner 4380000\ncellsize 30\nNODATA_value -9999\n\
         0 2 5 -9999 13.5\n1 -9999 9 11.5 12.5\n10 11 -9999 -9999 13.5\n"
    );
    let npy = bytes(&map, &field_of(&map), FieldPart::Cost, FieldFormat::Npy);
    let npy = npyz::NpyFile::new(npy.as_slice()).unwrap();
    assert_eq!(npy.shape(), [3, 5]);
    assert_eq!(npy.into_vec::<f64>().unwrap(), FIELD_COSTS.as_flattened());
}

#[test]
fn flow_codes_and_colours_point_at_the_source() {
    let mut map = Map::from_costs(Size::new(4, 3).unwrap(), &[[1.0, 1.0, 1.0, 0.0]; 3].concat()).unwrap();
    map.set_rules(Rules { moves: Moves::Eight, ..Rules::default() }).unwrap();
    let planner = Planner::new(&map, map.default_unit());
    let field = Field::new(planner.grid(), &[Cell::new(1, 1)], Flow::Towards, &Control::default()).unwrap();
    let flow = |format| bytes(&map, &field, FieldPart::Flow, format);
    assert_eq!(flow(FieldFormat::Csv), b"2,3,4,-1\n1,0,5,-1\n8,7,6,-1\n");
    let codes = npyz::NpyFile::new(flow(FieldFormat::Npy).as_slice()).unwrap().into_vec::<i8>().unwrap();
    assert_eq!(codes, [2, 3, 4, -1, 1, 0, 5, -1, 8, 7, 6, -1]);

    let picture = image::load_from_memory(&flow(FieldFormat::Png)).unwrap().into_rgba8();
    for (x, y, pixel) in picture.enumerate_pixels() {
        let [dx, dy, ..] = pixel.0.map(|channel| (i32::from(channel) - 128) / 127);
        let arrival = (pixel[3] > 0).then_some((x as i32 + dx, y as i32 + dy));
        assert_eq!(arrival, (x < 3).then_some((1, 1)));
    }
}

#[test]
fn the_cost_picture_runs_from_violet_to_yellow() {
    let map = oblong(None);
    let field = field_of(&map);
    let picture = image::load_from_memory(&bytes(&map, &field, FieldPart::Cost, FieldFormat::Png))
        .unwrap()
        .into_rgba8();
    assert_eq!(
        [(0, 0), (4, 2), (3, 0)].map(|cell| picture[cell].0),
        [[68, 1, 84, 255], [253, 231, 37, 255], [0; 4]]
    );
    assert_eq!(
        Export::field(&map, &field, FieldPart::Cost, FieldFormat::Png).losses(),
        ["Numbers become 256 colours: from violet for 0 to yellow for 13.5."]
    );
}

#[test]
fn rows_stay_in_order_across_bands() {
    let map = Map::from_costs(Size::new(700, 400).unwrap(), &vec![1.0; 700 * 400]).unwrap();
    let text = text(&map, FieldPart::Cost, FieldFormat::Csv);
    assert!(text.lines().map(|line| line.rsplit(',').next().unwrap().parse::<u32>().unwrap()).eq(699..1099));
}

#[test]
fn sums_of_fractions_are_written_plainly() {
    let map = Map::from_costs(Size::new(6, 1).unwrap(), &[1.0, 1e-6, 0.099_999, 0.2, 1234.4, 1e9]).unwrap();
    assert_eq!(text(&map, FieldPart::Cost, FieldFormat::Csv), "0,1e-6,0.1,0.3,1234.7,1000001235\n");
}
