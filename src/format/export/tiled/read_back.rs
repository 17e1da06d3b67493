//! Says which of a map's costs a copy of its Tiled source does not hold.

use std::collections::BTreeMap;

use super::fit::cell_under;
use crate::{
    format::{
        export::syntax::brief,
        wording::{abridged, counted},
    },
    map::{Map, WorldFrame},
};

/// Prices that were set here stay here, and a tile that blocks does so even under one that was painted over it.
pub fn costs_left_out(map: &Map, frame: &WorldFrame, copy: &Map) -> Option<String> {
    // Weights may be rounded, which their tileset tells of.
    const NOTICED: f64 = 1e-6;
    let (under, own_unit, their_unit) =
        (cell_under(map, frame, copy), map.default_unit(), copy.default_unit());
    let mut differences = BTreeMap::new();
    for (cell, there) in map.size().rect().cells().filter_map(|cell| Some((cell, under(cell)?))) {
        let (own, theirs) = (map.cost(cell, &own_unit), copy.cost(there, &their_unit));
        let is_rounded = map.weights().get(cell) != Some(1.0) && theirs.is_finite() && own.is_finite();
        if !is_rounded && (own.max(theirs) / own.min(theirs)) > 1.0 + NOTICED {
            differences.entry(map.terrain().get(cell)?).or_insert((theirs, 0)).1 += 1;
        }
    }
    let parts = differences.into_iter().filter_map(|(id, (cost, cells))| {
        let there = if cost.is_finite() { format!("costs {}", brief(cost)) } else { "is blocked".to_owned() };
        Some(format!("{} {there} in {}", map.palette().get(id)?.name, counted(cells, "cell")))
    });
    let parts = abridged(parts.collect());
    (!parts.is_empty()).then(|| {
        format!("The source's tiles keep their own properties, so in the copy {}.", parts.join("; "))
    })
}
