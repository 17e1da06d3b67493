//! Applies the user's prices to what a file holds.

use super::{SourceFormat, Survey, number};
use crate::{
    format::FormatError,
    map::{Cost, ImportOptions, Map, Terrain, cost_table::NO_DATA},
};

/// The name that prices every label that has no price.
const THE_REST: &str = "*";

/// The prices in a set of options, and which of them have found something to price.
pub(super) struct Pricing<'a> {
    costs: &'a [(String, Cost)],
    used: Vec<bool>,
    swaps_open_and_blocked: bool,
}

impl<'a> Pricing<'a> {
    pub fn new(options: &'a ImportOptions) -> Self {
        let used = options.costs.iter().map(|(name, _)| name == THE_REST).collect();
        Self { costs: &options.costs, used, swaps_open_and_blocked: options.invert }
    }

    /// For pictures, where inverting swaps dark and bright instead.
    pub const fn keep_open_and_blocked(&mut self) {
        self.swaps_open_and_blocked = false;
    }

    /// The cost of a terrain that goes by `name` or `alias`, and to which the file gives `own`.
    pub fn price(&mut self, name: &str, alias: Option<&str>, own: Option<Cost>) -> Option<Cost> {
        let by_alias = alias.and_then(|alias| self.take(alias));
        let swap = |cost: Cost| if cost.is_blocked() { Cost::ONE } else { Cost::BLOCKED };
        let own = if self.swaps_open_and_blocked && name != NO_DATA { own.map(swap) } else { own };
        let rest = || self.costs.iter().rfind(|(name, _)| name == THE_REST).map(|&(_, cost)| cost);
        self.take(name).or(by_alias).or(own).or_else(rest)
    }

    /// The first name that has matched nothing.
    pub fn unmatched(&self) -> Option<String> {
        self.costs.iter().zip(&self.used).find(|&(_, used)| !used).map(|((name, _), _)| name.clone())
    }

    fn take(&mut self, name: &str) -> Option<Cost> {
        let mut cost = None;
        for (entry, used) in self.costs.iter().zip(&mut self.used).filter(|(entry, _)| means(&entry.0, name))
        {
            (cost, *used) = (Some(entry.1), true);
        }
        cost
    }
}

/// Whether the options price this name.
pub(super) fn is_named(options: &ImportOptions, name: &str) -> bool {
    options.costs.iter().any(|(given, _)| means(given, name))
}

/// Numbers match by value and colours in any letter case. Other names must be exact, as `S` is not `s`.
fn means(given: &str, name: &str) -> bool {
    given == name
        || (name.starts_with('#') && given.eq_ignore_ascii_case(name))
        || number::parse(given).is_some_and(|value| number::parse(name) == Some(value))
}

/// Reprices the terrains of a Wayfield map, by name or by symbol.
pub(crate) fn reprice(mut map: Map, options: &ImportOptions) -> Result<Survey, FormatError> {
    let (mut pricing, palette) = (Pricing::new(options), map.palette().clone());
    for ((id, terrain), symbol) in palette.iter().zip(palette.symbols()) {
        let symbol =
            Some(symbol.to_string()).filter(|symbol| symbol != THE_REST && palette.find(symbol).is_none());
        let cost =
            pricing.price(&terrain.name, symbol.as_deref(), Some(terrain.cost)).unwrap_or(terrain.cost);
        map.palette_mut().set(id, Terrain { cost, ..terrain.clone() })?;
    }
    Ok(Survey { unmatched_price: pricing.unmatched(), ..Survey::new(SourceFormat::Native, map) })
}
