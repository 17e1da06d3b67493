//! The cells that painting is confined to.

use strum::{Display, VariantArray};

use super::Region;
use crate::grid::{Rect, Size, SizeError};

/// At least one cell of a map.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    region: Region,
    bounds: Rect,
    count: usize,
}

impl Selection {
    /// Gives `None` for an empty region, since selecting no cells is the same as having no selection.
    pub fn new(region: Region) -> Option<Self> {
        let count = region.count();
        (count > 0).then(|| Self { bounds: region.bounds(), count, region })
    }

    pub const fn region(&self) -> &Region {
        &self.region
    }

    pub const fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The width and height of its bounds.
    pub fn size(&self) -> Result<Size, SizeError> {
        Size::new(self.bounds.width().into(), self.bounds.height().into())
    }

    pub const fn count(&self) -> usize {
        self.count
    }
}

/// What newly chosen cells do to the selection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, VariantArray)]
pub enum Combine {
    #[default]
    Replace,
    Add,
    Subtract,
    Intersect,
}

impl Combine {
    pub(super) fn apply(self, selection: Option<&Selection>, chosen: Region) -> Option<Selection> {
        let mut region = selection.map_or_else(|| Region::empty(chosen.size()), |old| old.region.clone());
        match self {
            Self::Replace => region = chosen,
            Self::Add => region.add(&chosen),
            Self::Subtract => region.subtract(&chosen),
            Self::Intersect => region.intersect(&chosen),
        }
        Selection::new(region)
    }
}
