//! Picking selected cells up and putting them down.

use std::sync::Arc;

use super::{Clip, EditError, Point, Region, Selection, progress::advance};
use crate::{
    map::{Map, TerrainId},
    search::Control,
};

/// Cells that were just put down. Until the map's cells or palette change, moving or turning them again
/// uncovers what they hid, and brings back any part that hung over the edge.
#[derive(Debug, PartialEq)]
pub(super) struct Floating {
    pub clip: Clip,
    beneath: Map,
    placed: Map,
}

impl Floating {
    /// The memory that it holds beside the map's.
    pub fn bytes(&self) -> usize {
        let (beneath, placed) = (&self.beneath, &self.placed);
        self.clip.bytes()
            + beneath.terrain().bytes_beyond(placed.terrain())
            + beneath.weights().bytes_beyond(placed.weights())
    }

    fn is_on_top_of(&self, map: &Map) -> bool {
        let placed = &self.placed;
        (placed.palette(), placed.terrain(), placed.weights())
            == (map.palette(), map.terrain(), map.weights())
    }
}

/// Gives cells the background terrain and no weight.
pub(super) fn clear(map: &mut Map, region: &Region, control: &Control) -> Result<(), EditError> {
    region.fill(map.terrain_mut(), TerrainId::default());
    advance(control, 0.4)?;
    region.fill(map.weights_mut(), 1.0);
    Ok(())
}

pub(super) fn lift(
    map: &mut Map,
    selection: &Selection,
    leave_copy: bool,
    control: &Control,
) -> Result<Clip, EditError> {
    let floating = selection.floating.as_ref().filter(|floating| floating.is_on_top_of(map));
    let clip = floating.map_or_else(|| Clip::copy(map, selection), |floating| Ok(floating.clip.clone()))?;
    advance(control, 0.3)?;
    match floating {
        _ if leave_copy => {}
        Some(floating) => {
            map.terrain_mut().clone_from(floating.beneath.terrain());
            map.weights_mut().clone_from(floating.beneath.weights());
        }
        None => clear(map, selection.region(), control)?,
    }
    Ok(clip)
}

/// Pastes a clip, and selects the cells that it covers.
pub(super) fn put_down(
    map: &mut Map,
    clip: &Clip,
    corner: Point,
    control: &Control,
) -> Result<Option<Selection>, EditError> {
    let beneath = map.clone();
    let mut selection = Selection::new(clip.paste(map, corner, control)?);
    if let Some(selection) = &mut selection {
        selection.floating =
            Some(Arc::new(Floating { clip: clip.moved_to(corner), beneath, placed: map.clone() }));
    }
    Ok(selection)
}
