//! A file as read with one set of choices.

use std::{cmp::Reverse, path::Path};

use crate::{
    format::{
        FormatError,
        import::{self, Survey},
    },
    map::{Colour, Cost, ImportOptions, Map},
};

pub struct Reading {
    pub survey: Survey,
    /// In an order that prices do not change, so that rows stand still while they are typed in.
    pub values: Vec<SourceValue>,
}

/// A row of the preview's table: a terrain, by the name that its price goes by.
#[derive(Clone)]
pub struct SourceValue {
    pub name: String,
    pub colour: Colour,
    pub cells: u64,
    /// `None` until the user gives one.
    pub cost: Option<Cost>,
    /// The cheapest and dearest of its cells, where they differ.
    pub range: Option<(f64, f64)>,
}

impl Reading {
    pub(super) fn of(path: &Path, options: &ImportOptions) -> Result<Self, FormatError> {
        let survey = import::survey(path, options)?;
        let map = survey.map();
        let mut values: Vec<_> = (map.palette().iter().zip(map.census(&map.default_unit())))
            .map(|((id, terrain), tally)| SourceValue {
                name: terrain.name.clone(),
                colour: terrain.colour,
                cells: tally.cells,
                cost: survey.is_priced(id).then_some(terrain.cost),
                range: tally.costs.filter(|(low, high)| low < high),
            })
            .collect();
        let number = |value: &SourceValue| value.name.parse().unwrap_or(f64::INFINITY);
        values.sort_by_key(|value| (Reverse(value.cells), value.name.clone()));
        values.sort_by(|a, b| f64::total_cmp(&number(a), &number(b)));
        Ok(Self { survey, values })
    }

    pub fn finished_map(&self) -> Option<&Map> {
        self.survey.finished_map()
    }
}
