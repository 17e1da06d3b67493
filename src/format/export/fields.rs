//! Writes a field's costs, or the way to go from each cell.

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

const TRANSPARENT: [u8; 4] = [0; 4];

impl<'a> Export<'a> {
    /// A field that was spread over `map`.
    pub fn field(map: &Map, field: &'a Field, part: FieldPart, format: FieldFormat) -> Self {
        let numbers = Raster::new(field.size(), move |y, row| {
            let cells = (0..).map(|x| Cell::new(x, y));
            match part {
                FieldPart::Cost => row
                    .iter_mut()
                    .zip(cells)
                    .for_each(|(value, cell)| *value = trusted_digits(field.cost(cell))),
                FieldPart::Flow => {
                    row.iter_mut().zip(cells).for_each(|(value, cell)| *value = step_code(field, cell))
                }
            }
        });
        let (meaning, element, absent) = match part {
            FieldPart::Cost => (cost_legend(field), NpyType::Float64, "inf"),
            FieldPart::Flow => (FLOW_LEGEND, NpyType::Int8, "-1"),
        };
        let legend = |absent: &str| format!("{meaning}; {absent} is unreachable.");
        let frame_loss = map.frame().filter(|_| format != FieldFormat::Asc).map(|_| FRAME_LOSS.to_owned());
        let export = match (format, part) {
            (FieldFormat::Npy, _) => raster::npy(numbers, element).saying(legend(absent)),
            (FieldFormat::Csv, _) => raster::delimited(numbers, b',', absent).saying(legend(absent)),
            (FieldFormat::Asc, _) => raster::asc(numbers, map).saying(legend("NODATA")),
            (FieldFormat::Png, FieldPart::Cost) => cost_picture(field),
            (FieldFormat::Png, FieldPart::Flow) => flow_picture(field),
        };
        export.losing(frame_loss)
    }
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

const fn cost_legend(field: &Field) -> &'static str {
    match field.options().flow {
        Flow::Outward => "Each number is the cost from the nearest source to that cell",
        Flow::Towards => "Each number is the cost from that cell to the nearest source",
    }
}

const FLOW_LEGEND: &str = "Each number is the step towards the source: 0 none, 1 right, 2 down-right, 3 down, \
                           4 down-left, 5 left, 6 up-left, 7 up, 8 up-right";

/// The codes of a GIS back-link raster.
fn step_code(field: &Field, cell: Cell) -> f64 {
    match field.direction(cell) {
        Some(Direction::Right) => 1.0,
        Some(Direction::DownRight) => 2.0,
        Some(Direction::Down) => 3.0,
        Some(Direction::DownLeft) => 4.0,
        Some(Direction::Left) => 5.0,
        Some(Direction::UpLeft) => 6.0,
        Some(Direction::Up) => 7.0,
        Some(Direction::UpRight) => 8.0,
        None => field.cost(cell),
    }
}

fn cost_picture(field: &Field) -> Export<'_> {
    let highest = field.reachable().map(|(_, cost)| cost).fold(0.0, f64::max);
    let ramp: [_; 256] = std::array::from_fn(|step| colorous::VIRIDIS.eval_rational(step, 256).into_array());
    let rounding = format!("Costs become 256 colours, from violet for 0 to yellow for {}.", brief(highest));
    picture(field, move |cell| ramp[usize::from((field.cost(cell) / highest * 255.0 + 0.5) as u8)])
        .saying("One pixel a cell, on the viridis ramp; unreachable cells are transparent.")
        .losing([rounding])
}

fn flow_picture(field: &Field) -> Export<'_> {
    let channel = |offset: i32| (128 + offset * 127) as u8;
    picture(field, move |cell| {
        let (dx, dy) = field.direction(cell).map_or((0, 0), Direction::offset);
        [channel(dx), channel(dy), 128]
    })
    .saying(
        "One pixel a cell. The step towards the source is (red − 128) / 127 columns right and \
         (green − 128) / 127 rows down; unreachable cells are transparent.",
    )
}

/// `colour` is asked only about reachable cells.
fn picture<'a>(field: &'a Field, colour: impl Fn(Cell) -> [u8; 3] + Sync + 'a) -> Export<'a> {
    let pixel = move |cell| {
        if field.cost(cell).is_infinite() {
            return TRANSPARENT;
        }
        let [red, green, blue] = colour(cell);
        [red, green, blue, u8::MAX]
    };
    Export::new(move |out| {
        let size = field.size();
        let pixels = out.collect_rows(size, |y, line| {
            line.extend((0..size.width()).flat_map(|x| pixel(Cell::new(x, y))));
        })?;
        write_png(out, &pixels, (size.width(), size.height()), ExtendedColorType::Rgba8)
    })
}
