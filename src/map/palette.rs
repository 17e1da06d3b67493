//! A map's named terrains.

use super::{Colour, Cost, MapError};

/// A terrain's place in its [`Palette`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TerrainId(pub u8);

impl TerrainId {
    /// The place as an index.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A kind of ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Terrain {
    /// Unique in its palette.
    pub name: String,
    /// How it is drawn.
    pub colour: Colour,
    /// What it costs a unit whose profile says nothing else.
    pub cost: Cost,
}

impl Terrain {
    /// A terrain from its parts.
    pub fn new(name: impl Into<String>, colour: Colour, cost: Cost) -> Self {
        Self { name: name.into(), colour, cost }
    }
}

/// From 1 to 255 terrains, each with its own name and its own symbol for the rows of a saved map.
/// The first is the background: what the eraser paints and new cells hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    terrains: Vec<Terrain>,
    symbols: Vec<char>,
}

impl Palette {
    /// The most terrains that a map can have.
    pub const MAX_LEN: usize = 255;

    /// A palette of these terrains, in order.
    pub fn new(terrains: impl IntoIterator<Item = Terrain>) -> Result<Self, MapError> {
        Self::with_symbols(terrains.into_iter().map(|terrain| (None, terrain)))
    }

    /// A palette whose terrains may bring their own symbols.
    pub fn with_symbols(
        entries: impl IntoIterator<Item = (Option<char>, Terrain)>,
    ) -> Result<Self, MapError> {
        let mut palette = Self { terrains: Vec::new(), symbols: Vec::new() };
        for (symbol, terrain) in entries {
            palette.push(symbol, terrain)?;
        }
        if palette.terrains.is_empty() { Err(MapError::NoTerrain) } else { Ok(palette) }
    }

    /// Appends a terrain.
    pub fn add(&mut self, terrain: Terrain) -> Result<TerrainId, MapError> {
        self.push(None, terrain)
    }

    /// Renames, recolours or reprices a terrain.
    pub fn set(&mut self, id: TerrainId, terrain: Terrain) -> Result<(), MapError> {
        self.check(id)?;
        self.check_name(&terrain.name, Some(id))?;
        self.terrains[id.index()] = terrain;
        Ok(())
    }

    /// The terrain with this id.
    pub fn get(&self, id: TerrainId) -> Option<&Terrain> {
        self.terrains.get(id.index())
    }

    /// The id of the terrain with this name.
    pub fn find(&self, name: &str) -> Option<TerrainId> {
        self.iter().find(|(_, terrain)| terrain.name == name).map(|(id, _)| id)
    }

    /// The terrains, in the order of their ids.
    pub fn terrains(&self) -> &[Terrain] {
        &self.terrains
    }

    /// The terrains' symbols, in the order of their ids.
    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    /// Each terrain with its id.
    pub fn iter(&self) -> impl Iterator<Item = (TerrainId, &Terrain)> {
        self.terrains.iter().enumerate().map(|(index, terrain)| (TerrainId(index as u8), terrain))
    }

    pub(super) fn check(&self, id: TerrainId) -> Result<(), MapError> {
        self.get(id).map(drop).ok_or(MapError::UnknownTerrainId(id.0))
    }

    /// Only for the map, which renumbers its cells to match.
    pub(super) fn remove(&mut self, id: TerrainId) {
        self.terrains.remove(id.index());
        self.symbols.remove(id.index());
    }

    fn push(&mut self, symbol: Option<char>, terrain: Terrain) -> Result<TerrainId, MapError> {
        if self.terrains.len() == Self::MAX_LEN {
            return Err(MapError::TooManyTerrains);
        }
        self.check_name(&terrain.name, None)?;
        let symbol = match symbol {
            Some(symbol) if self.is_free(symbol) => symbol,
            Some(symbol) => return Err(MapError::BadSymbol(symbol)),
            None => self.pick_symbol(&terrain).ok_or(MapError::TooManyTerrains)?,
        };
        self.terrains.push(terrain);
        self.symbols.push(symbol);
        Ok(TerrainId((self.terrains.len() - 1) as u8))
    }

    fn check_name(&self, name: &str, owner: Option<TerrainId>) -> Result<(), MapError> {
        let taken = self.find(name).is_some_and(|id| Some(id) != owner);
        MapError::check_name("terrain", name, taken)
    }

    /// Digits are run lengths in a row, and quotes and backslashes would need escapes.
    fn is_free(&self, symbol: char) -> bool {
        let usable = !(symbol.is_ascii_digit() || symbol.is_whitespace() || symbol.is_control());
        usable && !matches!(symbol, '"' | '\\') && !self.symbols.contains(&symbol)
    }

    fn pick_symbol(&self, terrain: &Terrain) -> Option<char> {
        let usual =
            if terrain.cost.is_blocked() { Some('#') } else { self.terrains.is_empty().then_some('.') };
        let initial = terrain.name.chars().next().filter(char::is_ascii_alphabetic);
        let initials = initial.into_iter().flat_map(|c| [c.to_ascii_lowercase(), c.to_ascii_uppercase()]);
        let spare = ('a'..='z').chain('A'..='Z').chain("+-=~^*%&@$!?:;<>/|_".chars()).chain('À'..='ɏ');
        usual.into_iter().chain(initials).chain(spare).find(|&symbol| self.is_free(symbol))
    }
}

impl Default for Palette {
    /// The terrains of a new outdoor map.
    fn default() -> Self {
        let entries = [
            ('.', "grass", [0xa9, 0xc4, 0x7f], 1.0),
            ('=', "road", [0xe6, 0xd5, 0xa8], 0.5),
            ('f', "forest", [0x5c, 0x8f, 0x5a], 3.0),
            ('h', "hills", [0xb0, 0x9a, 0x74], 4.0),
            ('s', "swamp", [0x6f, 0x85, 0x74], 6.0),
            ('~', "shallows", [0x8f, 0xc1, 0xd4], 8.0),
            ('w', "water", [0x4f, 0x8c, 0xb8], f64::INFINITY),
            ('#', "wall", Colour::WALL.0, f64::INFINITY),
        ];
        let terrain =
            |name, rgb, cost| Terrain::new(name, Colour(rgb), Cost::new(cost).unwrap_or(Cost::BLOCKED));
        Self {
            terrains: entries.iter().map(|&(_, name, rgb, cost)| terrain(name, rgb, cost)).collect(),
            symbols: entries.iter().map(|entry| entry.0).collect(),
        }
    }
}
