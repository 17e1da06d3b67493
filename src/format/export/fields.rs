//! Writes a field's costs, the way to go from each cell, or any other number for each cell.

use std::{f64::consts::LOG10_2, sync::LazyLock};

use image::ExtendedColorType;

use super::{
    Export, FieldFormat,
    conventions::FRAME_LOSS,
    picture::write_png,
    raster::{self, NpyType, Raster},
    syntax::brief,
};
use crate::{
    grid::{Cell, Direction},
    map::Map,
    search::{Field, Flow},
};

/// Which of a field's two layers to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldPart {
    /// The cost between each cell and its nearest source.
    Cost,
    /// The step from each cell towards that source: 0 at a source, then 1 for right and on clockwise to 8.
    Flow,
}

impl<'a> Export<'a> {
    /// A field that was spread over `map`.
    pub fn field(map: &Map, field: &'a Field, part: FieldPart, format: FieldFormat) -> Self {
        match (part, field.options().flow) {
            (FieldPart::Flow, _) => flow(map, field, format),
            (FieldPart::Cost, flow) => {
                let meaning = match flow {
                    Flow::Outward => "the cost from the nearest source to that cell",
                    Flow::Towards => "the cost from that cell to the nearest source",
                };
                Self::values(map, meaning, |cell| Some(field.cost(cell)), format)
            }
        }
    }

    /// A number of 0 or more for each cell of `map` that has one. `meaning` follows "Each number is".
    pub fn values(
        map: &Map,
        meaning: &str,
        value: impl Fn(Cell) -> Option<f64> + Sync + 'a,
        format: FieldFormat,
    ) -> Self {
        let numbers =
            Raster::of_cells(map.size(), move |cell| value(cell).map_or(f64::INFINITY, trusted_digits));
        let (export, absent) = match format {
            FieldFormat::Npy => (raster::npy(numbers, NpyType::Float64), "inf"),
            FieldFormat::Csv => (raster::delimited(numbers, b',', "inf"), "inf"),
            FieldFormat::Asc => (raster::asc(numbers, map), "NODATA"),
            FieldFormat::Png => (ramp_picture(numbers), "transparent"),
        };
        export
            .saying(format!("Each number is {meaning}; {absent} is unreachable."))
            .losing(frame_loss(map, format))
    }
}

fn flow<'a>(map: &Map, field: &'a Field, format: FieldFormat) -> Export<'a> {
    let codes = Raster::of_cells(field.size(), |cell| match field.direction(cell) {
        Some(direction) => step_code(direction).into(),
        None => field.cost(cell),
    });
    let legend = |absent| {
        format!(
            "Each number is the step towards the source: 0 none, 1 right, 2 down-right, 3 down, 4 down-left, \
             5 left, 6 up-left, 7 up, 8 up-right; {absent} is unreachable."
        )
    };
    let export = match format {
        FieldFormat::Npy => raster::npy(codes, NpyType::Int8).saying(legend("-1")),
        FieldFormat::Csv => raster::delimited(codes, b',', "-1").saying(legend("-1")),
        FieldFormat::Asc => raster::asc(codes, map).saying(legend("NODATA")),
        FieldFormat::Png => flow_picture(codes),
    };
    export.losing(frame_loss(map, format))
}

fn frame_loss(map: &Map, format: FieldFormat) -> Option<String> {
    (map.frame().is_some() && format != FieldFormat::Asc).then(|| FRAME_LOSS.to_owned())
}

/// A field keeps about eleven digits of a cost. Rounding to nine or ten writes 0.3 for 0.29999999999.
fn trusted_digits(cost: f64) -> f64 {
    static SCALE_BY_EXPONENT: LazyLock<[f64; 2048]> = LazyLock::new(|| {
        std::array::from_fn(|biased| {
            let whole_digits = ((biased as f64 - 1022.0) * LOG10_2).ceil() as i32;
            10_u64.pow((10 - whole_digits).clamp(0, 18) as u32) as f64
        })
    });
    let scale = SCALE_BY_EXPONENT[(cost.to_bits() >> 52) as usize % 2048];
    (cost * scale).round() / scale
}

/// Clockwise from the right, as in a GIS's back-link raster.
const fn step_code(direction: Direction) -> u8 {
    match direction {
        Direction::Right => 1,
        Direction::DownRight => 2,
        Direction::Down => 3,
        Direction::DownLeft => 4,
        Direction::Left => 5,
        Direction::UpLeft => 6,
        Direction::Up => 7,
        Direction::UpRight => 8,
    }
}

fn ramp_picture(numbers: Raster<'_>) -> Export<'_> {
    let values = (0..numbers.size.height()).flat_map(|y| numbers.row(y));
    let highest = values.filter(|value| value.is_finite()).fold(0.0, f64::max);
    let ramp: [_; 256] = std::array::from_fn(|step| colorous::VIRIDIS.eval_rational(step, 256).into_array());
    picture(numbers, move |value| ramp[usize::from((value / highest * 255.0 + 0.5) as u8)])
        .saying("One pixel a cell, on the viridis ramp.")
        .losing([format!("Numbers become 256 colours: from violet for 0 to yellow for {}.", brief(highest))])
}

fn flow_picture(codes: Raster<'_>) -> Export<'_> {
    let mut colours = [[128; 3]; 9];
    for direction in Direction::ALL {
        let (dx, dy) = direction.offset();
        colours[usize::from(step_code(direction))] = [dx, dy, 0].map(|offset| (128 + offset * 127) as u8);
    }
    picture(codes, move |code| colours[code as usize]).saying(
        "One pixel a cell. The step towards the source is (red − 128) / 127 columns right and \
         (green − 128) / 127 rows down; transparent is unreachable.",
    )
}

/// Cells that have no number are transparent.
fn picture<'a>(numbers: Raster<'a>, colour: impl Fn(f64) -> [u8; 3] + Sync + 'a) -> Export<'a> {
    let pixel = move |value: f64| match value.is_finite().then(|| colour(value)) {
        Some([red, green, blue]) => [red, green, blue, u8::MAX],
        None => [0; 4],
    };
    Export::new(move |out| {
        let size = numbers.size;
        let pixels =
            out.collect_rows(size, |y, line| line.extend(numbers.row(y).into_iter().flat_map(&pixel)))?;
        write_png(out, &pixels, (size.width(), size.height()), ExtendedColorType::Rgba8)
    })
}
