//! Builds a map from a plain table of costs.

use super::{Colour, Cost, Map, MapError, Palette, Terrain, TerrainId};
use crate::grid::{Cell, Size};

/// With more distinct costs than this, a table is continuous and goes to the weight layer.
const MAX_COST_CLASSES: usize = 64;

impl Map {
    /// A map from costs given row by row, where 0 or less, NaN and infinity are blocked. Up to 64 distinct
    /// costs become terrains; more go to the weight layer.
    ///
    /// ```
    /// use wayfield::{Cell, Map, Size};
    /// let map = Map::from_costs(Size::new(3, 1)?, &[1.0, 9.0, 0.0])?;
    /// assert_eq!(map.cost(Cell::new(1, 0), &map.default_unit()), 9.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_costs<T: Copy + Into<f64>>(size: Size, costs: &[T]) -> Result<Self, MapError> {
        if costs.len() != size.area() {
            return Err(MapError::WrongCellCount { given: costs.len(), size });
        }
        let cost_at = |index: usize| {
            Cost::from_table(costs[index].into())
                .map_err(|cause| MapError::BadCellCost { cell: size.cell(index), cause })
        };
        let mut classes: Vec<Cost> = Vec::new();
        for index in 0..costs.len() {
            let cost = cost_at(index)?;
            let place = classes.partition_point(|&class| class < cost);
            if !cost.is_blocked() && classes.len() <= MAX_COST_CLASSES && classes.get(place) != Some(&cost) {
                classes.insert(place, cost);
            }
        }
        let continuous = classes.len() > MAX_COST_CLASSES;
        let mut terrains = if continuous || classes.is_empty() {
            vec![Terrain::new("ground", Colour::GROUND, Cost::ONE)]
        } else {
            let colour = |rank: usize| Colour::for_dearness(rank as f32 / (classes.len() - 1).max(1) as f32);
            classes
                .iter()
                .enumerate()
                .map(|(rank, &cost)| Terrain::new(cost.to_string(), colour(rank), cost))
                .collect()
        };
        let blocked = TerrainId(terrains.len() as u8);
        terrains.push(Terrain::new("blocked", Colour::WALL, Cost::BLOCKED));

        let mut map = Self::new(size, Palette::new(terrains)?);
        let width = size.width() as usize;
        let (mut terrain, mut weights) = (vec![blocked; width], vec![1.0; width]);
        for y in 0..size.height() {
            for x in 0..width {
                (terrain[x], weights[x]) = match cost_at(y as usize * width + x)? {
                    cost if cost.is_blocked() => (blocked, 1.0),
                    cost if continuous => (TerrainId(0), cost.value() as f32),
                    cost => (TerrainId(classes.partition_point(|&class| class < cost) as u8), 1.0),
                };
            }
            map.terrain_mut().write_row(Cell::new(0, y), &terrain);
            map.weights_mut().write_row(Cell::new(0, y), &weights);
        }
        Ok(map)
    }
}
