//! The cells that painting is confined to.

use std::sync::Arc;

use strum::{Display, VariantArray};

use super::{Region, floating::Floating};
use crate::grid::{Rect, Size, SizeError};

/// At least one cell of a map.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    region: Region,
    bounds: Rect,
    count: usize,
    /// Set when its cells were pasted, moved or turned.
    pub(super) floating: Option<Arc<Floating>>,
}

impl Selection {
    /// Gives `None` for an empty region, since selecting no cells is the same as having no selection.
    pub fn new(region: Region) -> Option<Self> {
        let count = region.count();
        (count > 0).then(|| Self { bounds: region.bounds(), count, region, floating: None })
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

    /// About how many cells it takes to pick it up, with any that hang over the map's edge.
    pub(super) fn work(&self) -> usize {
        self.floating.as_ref().map_or(self.bounds.area(), |floating| floating.clip.size().area())
    }

    /// About how much memory it holds that `other` does not share.
    pub(super) fn bytes_beyond(&self, other: Option<&Self>) -> usize {
        let mask = self
            .region
            .mask()
            .bytes_beyond(other.map_or(&Region::empty(self.region.size()), Self::region).mask());
        let shared = other.and_then(|other| other.floating.as_ref());
        let own = self.floating.as_ref().filter(|own| !shared.is_some_and(|shared| Arc::ptr_eq(own, shared)));
        mask + own.map_or(0, |floating| floating.bytes())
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
