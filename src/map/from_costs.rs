//! Builds a map from a plain table of costs.

use super::{Cost, Map, MapError, class::Class, cost_table::CostTable};
use crate::grid::Size;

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
        let mut table = CostTable::new(size);
        table.reserve(f64::INFINITY, Class::new("blocked", Cost::BLOCKED))?;
        let mut values = Vec::new();
        for row in costs.chunks_exact(size.width() as usize) {
            values.clear();
            values.extend(
                row.iter().map(|&cost| Some(cost.into()).filter(|&cost| cost > 0.0).unwrap_or(f64::INFINITY)),
            );
            table.push_row(&values)?;
        }
        table.finish(|_, class| class.cost)
    }
}
