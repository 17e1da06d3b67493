//! Sorts a stream of numbers into terrains and weights, one row at a time.

use std::collections::HashMap;

use super::{
    Chunk, Cost, Layer, Map, MapError, Palette, TerrainId,
    class::{Class, palette_of},
};
use crate::grid::{Cell, Size};

/// With more distinct costs than this, a table is continuous and goes to the weight layer.
pub(crate) const MAX_COST_CLASSES: usize = 64;
/// With more distinct blocked values than this, they share one terrain.
const MAX_BLOCKED_CLASSES: usize = 16;
/// The terrain of cells that hold NaN.
pub(crate) const NO_DATA: &str = "nodata";

const MEMO_BITS: u32 = 12;
/// No palette has this id.
const UNSEEN: TerrainId = TerrainId(u8::MAX);

/// A map being filled from the top. Each distinct value is a terrain, until there are too many.
pub(crate) struct CostTable {
    terrain: Layer<TerrainId>,
    weights: Layer<f32>,
    next_row: u32,
    row_ids: Vec<TerrainId>,
    row_weights: Vec<f32>,
    classes: Vec<Class>,
    /// By the value's bits, as is `memo`, which answers nearly every look-up before it.
    ids: HashMap<u64, TerrainId>,
    memo: Vec<(u64, TerrainId)>,
    /// The numbers that keep their own terrain however many others there are.
    reserved: Vec<f64>,
    open: Vec<TerrainId>,
    blocked: Vec<TerrainId>,
    /// Once set, these stand in for all of `open` and of `blocked`.
    ground: Option<TerrainId>,
    wall: Option<TerrainId>,
    /// Continuous data may brush zero, so a cost below the limit is an error only in a table of classes.
    too_cheap: Option<MapError>,
    /// Whether the values were `f32`, so that 0.1 is not named 0.10000000149011612.
    pub single_precision: bool,
}

impl CostTable {
    pub fn new(size: Size) -> Self {
        let width = size.width() as usize;
        Self {
            terrain: Layer::filled(size, TerrainId(0)),
            weights: Layer::filled(size, 1.0),
            next_row: 0,
            row_ids: vec![TerrainId(0); width],
            row_weights: vec![1.0; width],
            classes: Vec::new(),
            ids: HashMap::new(),
            memo: vec![(0, UNSEEN); 1 << MEMO_BITS],
            reserved: Vec::new(),
            open: Vec::new(),
            blocked: Vec::new(),
            ground: None,
            wall: None,
            too_cheap: None,
            single_precision: false,
        }
    }

    /// Gives the cells that hold exactly these bits a terrain of their own, unless they have one.
    pub fn reserve(&mut self, value: f64, class: Class) -> Result<TerrainId, MapError> {
        if let Some(&id) = self.ids.get(&value.to_bits()) {
            return Ok(id);
        }
        let id = self.add(class)?;
        self.ids.insert(value.to_bits(), id);
        self.reserved.extend(Some(value).filter(|value| value.is_finite()));
        Ok(id)
    }

    /// Adds the next row, which must be as long as the map is wide.
    pub fn push_row(&mut self, values: &[f64]) -> Result<(), MapError> {
        if self.ground.is_none() && !self.classify_row(values)? {
            self.become_continuous()?;
        }
        if let Some(ground) = self.ground {
            self.weigh_row(values, ground)?;
            self.weights.append_row(self.next_row, &self.row_weights);
        }
        self.write_ids();
        Ok(())
    }

    /// Adds a row of bytes that stand for `values`. `known` remembers their terrains from row to row.
    #[cfg(feature = "formats")]
    pub fn push_codes(
        &mut self,
        codes: &[u8],
        values: &[f64; 256],
        known: &mut KnownCodes,
    ) -> Result<(), MapError> {
        for (id, &code) in self.row_ids.iter_mut().zip(codes) {
            *id = known.0[usize::from(code)];
        }
        if self.ground.is_none() && self.row_ids.iter().fold(true, |seen, &id| seen & (id != UNSEEN)) {
            self.write_ids();
            return Ok(());
        }
        self.push_row(&codes.iter().map(|&code| values[usize::from(code)]).collect::<Vec<_>>())?;
        for (&id, &code) in self.row_ids.iter().zip(codes) {
            known.0[usize::from(code)] = id;
        }
        Ok(())
    }

    /// The map, with its terrains at the costs that `price` gives them, cheapest first.
    pub fn finish(mut self, mut price: impl FnMut(TerrainId, &Class) -> Cost) -> Result<Map, MapError> {
        if let (Some(error), None) = (self.too_cheap.take(), self.ground) {
            return Err(error);
        }
        self.name_stand_ins_apart();
        let merged = [(self.ground, &self.open), (self.wall, &self.blocked)];
        let heir = |id: TerrainId| merged.iter().find_map(|(heir, ids)| heir.filter(|_| ids.contains(&id)));
        let mut kept: Vec<_> = ((0..).map(TerrainId).zip(self.classes))
            .filter(|&(id, _)| heir(id).is_none())
            .map(|(id, class)| (id, Class { cost: price(id, &class), ..class }))
            .collect();
        kept.sort_by(|(_, a), (_, b)| a.palette_order(b));
        let renumbered = std::array::from_fn(|old| {
            let old = heir(TerrainId(old as u8)).unwrap_or(TerrainId(old as u8));
            TerrainId(kept.iter().position(|&(id, _)| id == old).unwrap_or(0) as u8)
        });
        renumber(&mut self.terrain, &renumbered);

        let classes: Vec<_> = kept.into_iter().map(|(_, class)| class).collect();
        let mut map = Map::new(self.terrain.size(), palette_of(&classes)?);
        map.replace_cells(self.terrain, self.weights, Vec::new())?;
        Ok(map)
    }

    /// A price for a file's own `ground` must not scale all the weights too.
    fn name_stand_ins_apart(&mut self) {
        for id in [self.ground, self.wall].into_iter().flatten() {
            let name = &self.classes[id.index()].name;
            if self.classes.iter().filter(|class| class.name == *name).count() > 1 {
                self.classes[id.index()].name.push_str(" (numbers)");
            }
        }
    }

    /// Gives each value its terrain, or returns false on meeting one cost too many.
    fn classify_row(&mut self, values: &[f64]) -> Result<bool, MapError> {
        for (x, &value) in values.iter().enumerate() {
            self.row_ids[x] = self.id_of(value, x)?;
            if self.open.len() > MAX_COST_CLASSES {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Takes every value for a weight, in a loop that vectorises, and then corrects the few that are not.
    fn weigh_row(&mut self, values: &[f64], ground: TerrainId) -> Result<(), MapError> {
        self.row_ids.fill(ground);
        for (weight, &value) in self.row_weights.iter_mut().zip(values) {
            *weight = value.max(Cost::MIN) as f32;
        }
        let has_reserved = !self.reserved.is_empty();
        for (x, &value) in values.iter().enumerate() {
            let is_weight =
                value > 0.0 && value <= Cost::MAX && !(has_reserved && self.reserved.contains(&value));
            if !is_weight {
                (self.row_ids[x], self.row_weights[x]) = (self.id_of(value, x)?, 1.0);
            }
        }
        Ok(())
    }

    #[inline]
    fn id_of(&mut self, value: f64, x: usize) -> Result<TerrainId, MapError> {
        let bits = value.to_bits();
        let slot = ((bits ^ (bits >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMO_BITS)) as usize;
        match self.memo[slot] {
            (known, id) if known == bits && id != UNSEEN => Ok(id),
            _ => self.look_up(value, x).inspect(|&id| self.memo[slot] = (bits, id)),
        }
    }

    #[inline(never)]
    fn look_up(&mut self, value: f64, x: usize) -> Result<TerrainId, MapError> {
        // -0 is 0, and every NaN that is not reserved is the same.
        let plain = if value.is_nan() { f64::NAN } else { value + 0.0 };
        if let Some(wall) = self.wall.filter(|_| plain <= 0.0 && !self.reserved.contains(&plain)) {
            return Ok(wall);
        }
        if let Some(&id) = self.ids.get(&value.to_bits()).or_else(|| self.ids.get(&plain.to_bits())) {
            return Ok(id);
        }
        let class = self.class_of(plain, Cell::new(x as u32, self.next_row))?;
        let is_open = !class.cost.is_blocked();
        let id = self.add(class)?;
        self.ids.insert(plain.to_bits(), id);
        if is_open {
            self.open.push(id);
        } else if plain <= 0.0 {
            self.blocked.push(id);
        }
        if self.wall.is_none() && self.blocked.len() > MAX_BLOCKED_CLASSES {
            self.wall = Some(self.add(Class::new("blocked", Cost::BLOCKED))?);
        }
        Ok(id)
    }

    fn class_of(&mut self, value: f64, cell: Cell) -> Result<Class, MapError> {
        let name = match value {
            _ if value.is_nan() => NO_DATA.to_owned(),
            _ if self.single_precision => (value as f32).to_string(),
            _ => value.to_string(),
        };
        let as_named = name.parse().unwrap_or(value);
        let cost = match Cost::from_table(as_named).map_err(|cause| MapError::BadCellCost { cell, cause }) {
            Err(error) if value < Cost::MIN => {
                self.too_cheap.get_or_insert(error);
                Cost::LOWEST
            }
            cost => cost?,
        };
        Ok(Class::new(name, cost))
    }

    fn add(&mut self, class: Class) -> Result<TerrainId, MapError> {
        if self.classes.len() == Palette::MAX_LEN {
            return Err(MapError::TooManyTerrains);
        }
        self.classes.push(class);
        Ok(TerrainId((self.classes.len() - 1) as u8))
    }

    /// Moves the costs of the rows so far into the weight layer. Their terrains merge in `finish`.
    fn become_continuous(&mut self) -> Result<(), MapError> {
        let mut weights = [1.0; 256];
        for id in &self.open {
            weights[id.index()] = self.classes[id.index()].cost.value() as f32;
        }
        for y in 0..self.next_row {
            self.terrain.read_row(Cell::new(0, y), &mut self.row_ids);
            for (weight, id) in self.row_weights.iter_mut().zip(&self.row_ids) {
                *weight = weights[id.index()];
            }
            self.weights.append_row(y, &self.row_weights);
        }
        self.ground = Some(self.add(Class::new("ground", Cost::ONE))?);
        Ok(())
    }

    fn write_ids(&mut self) {
        self.terrain.append_row(self.next_row, &self.row_ids);
        self.next_row += 1;
    }
}

/// The terrains of the bytes that [`CostTable::push_codes`] has met.
#[cfg(feature = "formats")]
pub(crate) struct KnownCodes([TerrainId; 256]);

#[cfg(feature = "formats")]
impl Default for KnownCodes {
    fn default() -> Self {
        Self([UNSEEN; 256])
    }
}

fn renumber(terrain: &mut Layer<TerrainId>, new_ids: &[TerrainId; 256]) {
    for chunk in terrain.chunks_mut() {
        match chunk {
            Chunk::Uniform(id) => *id = new_ids[id.index()],
            Chunk::Dense(_) => chunk.values_mut().iter_mut().for_each(|id| *id = new_ids[id.index()]),
        }
    }
}
