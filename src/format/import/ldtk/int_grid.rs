//! Makes a map of the chosen IntGrid layers of a level.

use std::collections::{BTreeMap, btree_map::Entry};

use serde::Deserialize;

use crate::{
    format::{
        FormatError, Place,
        import::{
            Choice, SourceFormat, Survey,
            cells::{Cells, Label},
            pricing,
            stack::{EMPTY, Kind, Rank, Stack},
        },
    },
    grid::Size,
    map::{Cost, ImportOptions, MapError, Palette},
};

pub(super) struct IntGrid {
    pub name: String,
    pub size: Size,
    /// The side of a cell, in pixels.
    pub grid_size: f64,
    /// Where its top-left corner lies in the world, in pixels.
    pub origin: [f64; 2],
    /// Row by row from the top, with 0 for empty.
    pub values: Vec<u32>,
    pub definitions: Vec<Definition>,
}

/// What a project says about one value of a layer.
#[derive(Clone, Deserialize)]
pub(super) struct Definition {
    value: u32,
    identifier: Option<String>,
    color: Option<String>,
}

/// Chooses among a level's IntGrid layers. Also gives the question that is left open, if any.
pub(super) fn choose(
    names: Vec<String>,
    options: &ImportOptions,
) -> Result<(Choice, Option<String>), FormatError> {
    if names.is_empty() {
        return Err(FormatError::unsupported("the level has no IntGrid layer"));
    }
    let mut layers = Choice::pick("IntGrid layer", names, &options.layers)?;
    let question = layers.settle_for_first("IntGrid layers", "--layer");
    Ok((layers, question))
}

/// Reads layers given from the bottom up.
pub(super) fn read(
    format: SourceFormat,
    grids: &[IntGrid],
    options: &ImportOptions,
) -> Result<Survey, FormatError> {
    let finest = grids.iter().min_by(|a, b| a.grid_size.total_cmp(&b.grid_size));
    let finest = finest.ok_or_else(|| FormatError::unsupported("no layer is chosen"))?;
    let (mut stack, mut cells) = (Stack::new(finest.size), Cells::new(finest.size, options));
    let mut labels = vec![Label::new("empty", Some(Cost::ONE)).alias(0)];
    for grid in grids {
        let place = |error: FormatError| error.at(Place::Part(format!("layer `{}`", grid.name)));
        let kinds = grid.add_kinds(&mut stack, &mut labels, grids.len() > 1).map_err(place)?;
        grid.lay(&mut stack, &kinds, finest).map_err(place)?;
    }
    // A value that the level does not use needs no price, but may be given one.
    let shown = stack.shown_kinds();
    let mut values: Vec<f64> = Vec::new();
    for (kind, label) in labels.iter().enumerate() {
        let is_named = |name: &String| pricing::is_named(options, name);
        let is_wanted =
            shown[kind] || label.cost.is_some() || label.alias.iter().chain([&label.name]).any(is_named);
        let twin = labels[..kind]
            .iter()
            .zip(&values)
            .find(|(other, value)| other.name == label.name && value.is_nan());
        values.push(match twin {
            Some((_, &value)) => value,
            None if is_wanted => cells.label(label.clone())?,
            None => 0.0,
        });
    }
    stack.fill(&mut cells, &values)?;
    let mut survey = cells.finish(format)?;
    survey.set_pixel_frame([finest.grid_size; 2], finest.origin)?;
    Ok(survey)
}

impl IntGrid {
    /// Adds a label for each value that is defined or used, and returns the kind of each.
    fn add_kinds(
        &self,
        stack: &mut Stack,
        labels: &mut Vec<Label>,
        is_one_of_several: bool,
    ) -> Result<BTreeMap<u32, Kind>, FormatError> {
        let (mut kinds, first) = (BTreeMap::from([(0, EMPTY)]), labels.len());
        let used = self.values.chunk_by(|a, b| a == b).map(|run| run[0]);
        for value in self.definitions.iter().map(|definition| definition.value).chain(used) {
            if let Entry::Vacant(entry) = kinds.entry(value) {
                if labels.len() > Palette::MAX_LEN * 4 {
                    return Err(MapError::TooManyTerrains.into());
                }
                entry.insert(stack.add_kind(Rank::Priced)?);
                labels.push(self.label(value, is_one_of_several));
            }
        }
        if let [lone] = &mut labels[first..] {
            lone.cost = Some(Cost::BLOCKED);
        }
        Ok(kinds)
    }

    fn label(&self, value: u32, is_one_of_several: bool) -> Label {
        let definition = self.definitions.iter().find(|definition| definition.value == value);
        let identifier = definition.and_then(|definition| definition.identifier.clone());
        let name = identifier.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| {
            if is_one_of_several { format!("{} {value}", self.name) } else { value.to_string() }
        });
        let colour = definition.and_then(|definition| definition.color.as_ref()?.parse().ok());
        Label { colour, ..Label::new(name, None).alias(value) }
    }

    /// Lays this layer on the grid of the `finest`, whose cells must fit evenly into its own.
    fn lay(&self, stack: &mut Stack, kinds: &BTreeMap<u32, Kind>, finest: &Self) -> Result<(), FormatError> {
        if self.values.len() != self.size.area() {
            return Err(FormatError::malformed(format!(
                "{} values cannot fill its {} cells",
                self.values.len(),
                self.size
            )));
        }
        let scale = self.grid_size / finest.grid_size;
        if scale.fract() != 0.0 || scale < 1.0 {
            let (own, other) = (self.grid_size, finest.grid_size);
            return Err(FormatError::unsupported(format!(
                "its {own} px grid does not line up with the {other} px one"
            )));
        }
        let shift =
            [0, 1].map(|axis| ((self.origin[axis] - finest.origin[axis]) / finest.grid_size).round() as i32);
        let (scale, mut run) = (scale as usize, Vec::new());
        let rows = self
            .values
            .chunks_exact(self.size.width() as usize)
            .flat_map(|row| std::iter::repeat_n(row, scale));
        for (y, row) in (0..i64::from(finest.size.height())).zip(rows) {
            let scaled = row
                .iter()
                .flat_map(|value| std::iter::repeat_n(kinds.get(value).copied().unwrap_or(EMPTY), scale));
            run.clear();
            run.extend(scaled.take(finest.size.width() as usize));
            stack.lay([shift[0].into(), i64::from(shift[1]) + y], &run);
        }
        Ok(())
    }
}
