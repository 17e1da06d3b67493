//! The map that every reader fills: rows of numbers, with stand-ins for labels, priced at the end.

use std::collections::BTreeMap;

use super::{SourceFormat, Survey, number, pricing::Pricing};
use crate::{
    format::{FormatError, Place},
    grid::Size,
    map::{
        Colour, Cost, ImportOptions, TerrainId,
        class::Class,
        cost_table::{CostTable, KnownCodes},
    },
};

/// A kind of cell that a file names rather than numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct Label {
    pub name: String,
    /// How the file writes it, if not by its name. A price may use either.
    pub alias: Option<String>,
    /// `None` where the file does not say.
    pub cost: Option<Cost>,
    pub colour: Option<Colour>,
    pub symbol: Option<char>,
    /// Where it first appears.
    pub place: Option<Place>,
}

impl Label {
    pub fn new(name: impl Into<String>, cost: Option<Cost>) -> Self {
        Self { name: name.into(), cost, ..Self::default() }
    }

    pub fn alias(self, alias: impl ToString) -> Self {
        Self { alias: Some(alias.to_string()), ..self }
    }

    pub fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }
}

/// A map being filled from the top.
pub(super) struct Cells<'a> {
    table: CostTable,
    options: &'a ImportOptions,
    /// By terrain, since a label may have the same name as a number.
    labels: BTreeMap<TerrainId, Label>,
    /// The value that each byte of a coded row stands for.
    codes: [f64; 256],
    known_codes: KnownCodes,
}

impl<'a> Cells<'a> {
    pub fn new(size: Size, options: &'a ImportOptions) -> Self {
        let codes = std::array::from_fn(|code| code as f64);
        Self {
            table: CostTable::new(size),
            options,
            labels: BTreeMap::new(),
            codes,
            known_codes: KnownCodes::default(),
        }
    }

    /// Gives each number that the options price a terrain of its own, even among continuous values.
    pub fn reserve_priced_numbers(&mut self, single_precision: bool) -> Result<(), FormatError> {
        self.table.single_precision = single_precision;
        for (name, cost) in &self.options.costs {
            if let Some(value) =
                number::parse(name).filter(|value| value.is_finite()).map(|value| value + 0.0)
            {
                let stored = if single_precision { f64::from(value as f32) } else { value };
                self.table.reserve(stored, Class::new(value.to_string(), *cost))?;
            }
        }
        Ok(())
    }

    /// Adds a label, and returns the value that stands for it in a row: a NaN that no file's number can be.
    pub fn label(&mut self, mut label: Label) -> Result<f64, FormatError> {
        while self.labels.values().any(|other| other.name == label.name) {
            label.name.push('\'');
        }
        let stand_in = f64::from_bits(f64::NAN.to_bits() + 1 + self.labels.len() as u64);
        // Labels with no price, or with another's, would look alike if coloured by cost.
        let is_shared =
            |cost: Cost| !cost.is_blocked() && self.labels.values().any(|other| other.cost == Some(cost));
        let colour = label
            .colour
            .or_else(|| label.cost.is_none_or(is_shared).then(|| distinct_colour(self.labels.len())));
        let class = Class::new(&label.name, label.cost.unwrap_or(Cost::ONE));
        let id = self.table.reserve(stand_in, Class { colour, symbol: label.symbol, ..class })?;
        self.labels.insert(id, label);
        Ok(stand_in)
    }

    /// Says what a byte stands for, before any row holds it. By default it stands for itself.
    pub const fn define_code(&mut self, code: u8, value: f64) {
        self.codes[code as usize] = value;
    }

    pub fn push_row(&mut self, values: &[f64]) -> Result<(), FormatError> {
        Ok(self.table.push_row(values)?)
    }

    pub fn push_codes(&mut self, codes: &[u8]) -> Result<(), FormatError> {
        Ok(self.table.push_codes(codes, &self.codes, &mut self.known_codes)?)
    }

    /// Prices the terrains, and gives the map the rules that are usual for its format.
    pub fn finish(self, format: SourceFormat) -> Result<Survey, FormatError> {
        let (mut pricing, mut unpriced) = (Pricing::new(self.options), Vec::new());
        if matches!(format, SourceFormat::Picture | SourceFormat::Ros) {
            pricing.keep_open_and_blocked();
        }
        let mut map = self.table.finish(|id, class| {
            let label = self.labels.get(&id);
            let own = label.map_or(Some(class.cost), |label| label.cost);
            pricing.price(&class.name, label.and_then(|label| label.alias.as_deref()), own).unwrap_or_else(
                || {
                    unpriced.push((class.name.clone(), label.and_then(|label| label.place.clone())));
                    Cost::ONE
                },
            )
        })?;
        map.set_rules(format.usual_rules())?;
        Ok(Survey { unpriced, unmatched_price: pricing.unmatched(), ..Survey::new(format, map) })
    }
}

fn distinct_colour(index: usize) -> Colour {
    let colours = colorous::TABLEAU10;
    let paler = (index / colours.len() % 3) as f32;
    Colour(colours[index % colours.len()].as_array()).blend(Colour::GROUND, 0.2 + 0.25 * paler)
}
