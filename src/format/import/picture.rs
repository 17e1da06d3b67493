//! Pictures as maps: greys are costs, and colours are labels.

use std::{cmp::Reverse, collections::HashMap};

use super::{
    SourceFormat, Survey,
    cells::{Cells, Label},
    pixels::{LEVEL, Pixels, Rgba},
    pricing::is_named,
};
use crate::{
    format::FormatError,
    map::{Colour, Cost, ImportOptions, Palette, cost_table::MAX_COST_CLASSES},
};

/// What a pixel shows: a colour, or nothing where it is wholly transparent.
type Shade = Option<Colour>;

pub(super) fn read(bytes: &[u8], options: &ImportOptions) -> Result<Survey, FormatError> {
    let pixels = Pixels::decode(bytes)?;
    let mut cells = Cells::new(pixels.size, options);
    let greys = Greys::find(&pixels)?;
    match &greys {
        Some(greys) => greys.fill(&pixels, &mut cells, options)?,
        None if options.invert => {
            return Err(FormatError::unsupported(
                "--invert swaps greys, and this picture has colours: price them with --cost",
            ));
        }
        None => fill_colours(&pixels, &mut cells, options)?,
    }
    Ok(Survey { is_invertible: greys.is_some(), ..cells.finish(SourceFormat::Picture)? })
}

/// A hole in a picture could be floor or void, so it is a label.
fn transparent() -> Label {
    Label::new("transparent", None)
}

/// The levels that a picture with no colour uses.
struct Greys {
    used: Vec<bool>,
    has_holes: bool,
}

impl Greys {
    fn find(pixels: &Pixels) -> Result<Option<Self>, FormatError> {
        let (mut greys, mut is_grey) = (Self { used: vec![false; 1 << 16], has_holes: false }, true);
        if let Some(rows) = pixels.grey_rows() {
            rows.flatten().for_each(|&grey| greys.used[usize::from(u16::from(grey) * LEVEL)] = true);
            return Ok(Some(greys));
        }
        pixels.each_row(|row| {
            for &[red, green, blue, alpha] in row {
                is_grey &= alpha == 0 || (red == green && green == blue);
                *(if alpha == 0 { &mut greys.has_holes } else { &mut greys.used[usize::from(red)] }) = true;
            }
            Ok(())
        })?;
        Ok(is_grey.then_some(greys))
    }

    fn fill(&self, pixels: &Pixels, cells: &mut Cells, options: &ImportOptions) -> Result<(), FormatError> {
        let levels: Vec<_> = (0..=u16::MAX).filter(|&level| self.used[usize::from(level)]).collect();
        let black = if options.invert { u16::MAX } else { 0 };
        let are_few = levels.iter().filter(|&&level| level != black).count() <= MAX_COST_CLASSES;
        let mut values = vec![0.0; 1 << 16];
        for level in levels {
            let cost = 1.0 + 9.0 * f64::from(u16::MAX - level.abs_diff(black)) / f64::from(u16::MAX);
            let label = grey_label(
                level,
                if level == black { Cost::BLOCKED } else { Cost::new(cost).unwrap_or(Cost::ONE) },
            );
            let is_priced = label.alias.iter().chain([&label.name]).any(|name| is_named(options, name));
            values[usize::from(level)] =
                if are_few || level == black || is_priced { cells.label(label)? } else { cost };
        }
        if let Some(mut rows) = pixels.grey_rows() {
            (0..=u8::MAX)
                .for_each(|grey| cells.define_code(grey, values[usize::from(u16::from(grey) * LEVEL)]));
            return rows.try_for_each(|row| cells.push_codes(row));
        }
        let hole = if self.has_holes { cells.label(transparent())? } else { f64::NAN };
        push_pixels(
            pixels,
            cells,
            |[grey, _, _, alpha]| if alpha == 0 { hole } else { values[usize::from(grey)] },
        )
    }
}

/// A grey goes by its colour or its level, and black and white by name too.
fn grey_label(level: u16, cost: Cost) -> Label {
    let (grey, cost) = (f64::from(level) / f64::from(LEVEL), Some(cost));
    let colour = Colour([grey as u8; 3]);
    match level {
        0 => Label::new("black", cost).alias(colour),
        u16::MAX => Label::new("white", cost).alias(colour),
        _ if level.is_multiple_of(LEVEL) => Label::new(colour.to_string(), cost).alias(grey),
        _ => Label::new(format!("grey {level}"), cost),
    }
}

fn fill_colours(pixels: &Pixels, cells: &mut Cells, options: &ImportOptions) -> Result<(), FormatError> {
    let mut shades: Vec<_> = count_shades(pixels)?.into_iter().collect();
    let is_priced = |shade: Shade| shade.is_none_or(|colour| is_named(options, &colour.to_string()));
    shades.sort_by_key(|&(shade, count)| (Reverse(count), shade.map(|colour| colour.0)));
    // Soft edges and photographs have more colours than a map has terrains. The rare ones share a label.
    let is_crowded = shades.len() > Palette::MAX_LEN;
    let mut values = HashMap::new();
    for (rank, (shade, _)) in shades.into_iter().enumerate() {
        if !is_crowded || rank < MAX_COST_CLASSES || is_priced(shade) {
            let label =
                shade.map_or_else(transparent, |colour| Label::new(colour.to_string(), None).colour(colour));
            values.insert(shade, cells.label(label)?);
        }
    }
    let other = if is_crowded { cells.label(Label::new("other colours", None))? } else { f64::NAN };
    let mut last = None;
    push_pixels(pixels, cells, |pixel| match last {
        Some((same, value)) if same == pixel => value,
        _ => last.insert((pixel, values.get(&shade_of(pixel)).copied().unwrap_or(other))).1,
    })
}

fn count_shades(pixels: &Pixels) -> Result<HashMap<Shade, usize>, FormatError> {
    const MOST_COUNTED: usize = 1 << 16;
    let mut counts = HashMap::new();
    pixels.each_row(|row| {
        for run in row.chunk_by(|a, b| a == b) {
            let shade = shade_of(run[0]);
            if counts.len() < MOST_COUNTED || counts.contains_key(&shade) {
                *counts.entry(shade).or_default() += run.len();
            }
        }
        Ok(())
    })?;
    Ok(counts)
}

fn shade_of([red, green, blue, alpha]: Rgba) -> Shade {
    (alpha > 0).then(|| Colour([red, green, blue].map(|level| (level >> 8) as u8)))
}

/// Fills the map with the value of each pixel.
fn push_pixels(
    pixels: &Pixels,
    cells: &mut Cells,
    mut value: impl FnMut(Rgba) -> f64,
) -> Result<(), FormatError> {
    let mut values = Vec::new();
    pixels.each_row(|row| {
        values.clear();
        values.extend(row.iter().map(|&pixel| value(pixel)));
        cells.push_row(&values)
    })
}
