//! What the tilesets of a map say about each tile.

use std::{
    collections::{BTreeSet, HashMap},
    path::Path,
};

use super::{
    model::{Tile, TilesetLink, blocks},
    read::is_xml,
    tmj, tmx,
};
use crate::{
    format::{
        FormatError,
        import::{Choice, linked, number, text::quote},
    },
    map::{Colour, Cost, ImportOptions},
};

/// The described tiles of all tilesets, by global id.
pub(super) struct Tiles {
    tiles: HashMap<u32, Tile>,
    /// The properties that hold numbers, and the one that holds the cost.
    pub properties: Choice,
    /// Set where several could hold it.
    pub open_choice: Option<String>,
}

impl Tiles {
    pub fn load(
        mut links: Vec<TilesetLink>,
        map: Option<&Path>,
        options: &ImportOptions,
    ) -> Result<Self, FormatError> {
        links.sort_by_key(|link| link.first_gid);
        let ends: Vec<_> = links.iter().skip(1).map(|link| link.first_gid).chain([u32::MAX]).collect();
        let mut tiles = HashMap::new();
        for (link, end) in links.into_iter().zip(ends) {
            let own =
                link.source.map_or(Ok(link.tiles), |source| read_tileset(&linked::locate(map, &source)?))?;
            let numbered = own.into_iter().map(|tile| (link.first_gid.saturating_add(tile.id), tile));
            tiles.extend(numbered.filter(|&(gid, _)| gid < end));
        }
        let numeric =
            tiles.values().flat_map(|tile| &tile.properties).filter(|(_, value)| price(value).is_some());
        let offered = numeric.map(|(name, _)| name.clone()).collect::<BTreeSet<_>>().into_iter().collect();
        let mut properties = Choice::pick("numeric tile property", offered, options.property.as_slice())?;

        let is_likely =
            |name: &&String| ["cost", "weight"].iter().any(|word| name.to_lowercase().contains(word));
        let mut likely = Choice {
            offered: properties.offered.iter().filter(is_likely).cloned().collect(),
            chosen: properties.chosen,
        };
        let open_choice = likely.settle_for_first("tile properties", "--property");
        properties.chosen = likely.chosen;
        Ok(Self { tiles, properties, open_choice })
    }

    /// Whether any tile has a cost, or says whether it blocks.
    pub fn speak_of_cost(&self) -> bool {
        !self.properties.chosen.is_empty()
            || self.tiles.values().any(|tile| blocks(&tile.properties).is_some())
    }

    pub fn class(&self, gid: u32) -> Option<&str> {
        self.tiles.get(&gid).map(|tile| tile.class.as_str()).filter(|class| !class.trim().is_empty())
    }

    pub fn blocks(&self, gid: u32) -> bool {
        self.tiles.get(&gid).and_then(|tile| blocks(&tile.properties)).unwrap_or(false)
    }

    pub fn cost(&self, gid: u32) -> Result<Option<Cost>, FormatError> {
        let Some(name) = self.properties.chosen.first() else { return Ok(None) };
        let Some(value) = self.property(gid, name).filter(|value| !value.trim().is_empty()) else {
            return Ok(None);
        };
        let not_cost = || {
            let advice = "use a number from 0.000001 to 1000000000, or 0 to block";
            FormatError::malformed(format!("tile {gid} has {} for `{name}`: {advice}", quote(value)))
        };
        price(value).and_then(|value| Cost::from_table(value).ok()).map(Some).ok_or_else(not_cost)
    }

    /// From a property that Tiled writes as `#aarrggbb`.
    pub fn colour(&self, gid: u32) -> Option<Colour> {
        let value = self.property(gid, "colour").or_else(|| self.property(gid, "color"))?;
        format!("#{}", value.get(value.len().checked_sub(6)?..)?).parse().ok()
    }

    fn property(&self, gid: u32, name: &str) -> Option<&str> {
        self.tiles
            .get(&gid)?
            .properties
            .iter()
            .find(|(each, _)| each == name)
            .map(|(_, value)| value.as_str())
    }
}

fn price(value: &str) -> Option<f64> {
    number::parse_either_mark(value.trim())
}

fn read_tileset(file: &Path) -> Result<Vec<Tile>, FormatError> {
    let text = linked::read_text(file, "tileset")?;
    if is_xml(&text) { tmx::parse_tileset(&text) } else { tmj::parse_tileset(&text) }
        .map_err(|error| error.in_file(file))
}
