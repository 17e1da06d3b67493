//! Kinds of unit, and how one of them sees a map.

use std::collections::BTreeMap;

use super::{Cost, Palette, TerrainId};
use crate::grid::{RuleOverrides, Rules};

/// A kind of unit, such as infantry, a cart or a boat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// Unique in its map.
    pub name: String,
    /// The terrains that cost this unit something other than the palette says.
    pub costs: BTreeMap<TerrainId, Cost>,
    /// Where its rules and footprint differ from the map's.
    pub rules: RuleOverrides,
}

/// The prices and rules that a search works with: the map's own, with a profile's laid over them.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    /// How it moves.
    pub rules: Rules,
    /// Indexed by any `u8`, so a look-up cannot fail. Ids that the palette lacks are blocked.
    costs: Box<[f64; 256]>,
}

impl Unit {
    pub(super) fn new(palette: &Palette, rules: Rules, profile: Option<&Profile>) -> Self {
        let mut costs = Box::new([f64::INFINITY; 256]);
        for (id, terrain) in palette.iter() {
            let own = profile.and_then(|profile| profile.costs.get(&id));
            costs[id.index()] = own.unwrap_or(&terrain.cost).value();
        }
        Self { rules: profile.map_or(rules, |profile| rules.with(profile.rules)), costs }
    }

    /// What a terrain costs this unit; infinite when blocked.
    #[inline]
    pub fn terrain_cost(&self, terrain: TerrainId) -> f64 {
        self.costs[terrain.index()]
    }

    /// What a cell of this terrain and weight costs this unit; infinite when blocked.
    #[inline]
    pub fn cell_cost(&self, terrain: TerrainId, weight: f32) -> f64 {
        self.terrain_cost(terrain) * f64::from(weight)
    }
}
