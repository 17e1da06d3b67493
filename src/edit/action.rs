//! Edits described as values, so that one can be previewed, made at once or handed to another thread.

use std::sync::Arc;

use super::{
    Area, Clip, Combine, Document, EditError, Ink, Point, Reach, Region, Reshape, Selection, Turn,
    floating::{clear, lift, put_down},
    progress::advance,
};
use crate::{
    map::{Map, TerrainId},
    search::Control,
};

/// The most cells that an action may touch and still be made within a frame or two.
pub const QUICK_CELLS: usize = 1 << 21;

/// What an [`Action`] works on: a map and its selection.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub map: Map,
    pub selection: Option<Selection>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paint {
        area: Area,
        ink: Ink,
        reach: Reach,
    },
    Select {
        area: Area,
        combine: Combine,
    },
    InvertSelection,
    /// Gives the selected cells the background terrain and no weight.
    Clear,
    /// Slides the selected cells, or a copy of them.
    Move {
        by: Point,
        copy: bool,
    },
    TurnSelection(Turn),
    /// Puts a clip down and selects its cells.
    Paste {
        clip: Arc<Clip>,
        corner: Point,
    },
    /// Puts a clip down and leaves the selection as it is.
    Stamp {
        clip: Arc<Clip>,
        corner: Point,
    },
    Reshape(Reshape),
    RemoveTerrain {
        removed: TerrainId,
        heir: TerrainId,
    },
}

impl Action {
    /// Whether it is sure to be over in a blink. Any other belongs on a background thread.
    pub fn is_quick(&self, sheet: &Sheet) -> bool {
        let size = sheet.map.size();
        let selected = sheet.selection.as_ref().map_or(0, Selection::work);
        let cells = match self {
            Self::Paint { area, reach, .. } => area.work(size) * (1 + reach.mirror.turns().len()),
            Self::Select { area: Area::Everything | Area::Nothing, combine: Combine::Replace } => 0,
            Self::Select { area, .. } => area.work(size) + selected,
            Self::InvertSelection | Self::Clear => selected,
            Self::Move { .. } | Self::TurnSelection(_) => 2 * selected,
            Self::Paste { clip, .. } | Self::Stamp { clip, .. } => clip.size().area(),
            Self::Reshape(_) | Self::RemoveTerrain { .. } => size.area(),
        };
        cells <= QUICK_CELLS
    }

    /// Makes it here and now, as one step.
    pub fn perform(&self, name: &str, document: &mut Document) -> Result<(), EditError> {
        document.accept(name, self.apply(document.sheet(), &Control::default())?);
        Ok(())
    }

    pub fn apply(&self, sheet: Sheet, control: &Control) -> Result<Sheet, EditError> {
        let Sheet { mut map, selection } = sheet;
        let selected = || selection.as_ref().ok_or(EditError::NoSelection);
        let selection = match self {
            Self::Paint { area, ink, reach } => {
                let touched = area.region(&map, control)?;
                advance(control, 0.4)?;
                let region = reach.cells(&touched, &map, selection.as_ref());
                advance(control, 0.6)?;
                ink.apply(&mut map, &region)?;
                selection
            }
            Self::Select { area, combine } => combine.apply(selection.as_ref(), area.region(&map, control)?),
            Self::InvertSelection => {
                let mut rest = Region::all(map.size());
                if let Some(selection) = &selection {
                    rest.subtract(selection.region());
                }
                Selection::new(rest)
            }
            Self::Clear => {
                clear(&mut map, selected()?.region(), control)?;
                selection
            }
            Self::Move { by, copy } => {
                let clip = lift(&mut map, selected()?, *copy, control)?;
                put_down(&mut map, &clip, clip.origin() + *by, control)?
            }
            Self::TurnSelection(turn) => {
                let clip = lift(&mut map, selected()?, false, control)?.turned(*turn)?;
                advance(control, 0.6)?;
                let corner = clip.corner_within(map.size());
                put_down(&mut map, &clip, corner, control)?
            }
            Self::Paste { clip, corner } => put_down(&mut map, clip, *corner, control)?,
            Self::Stamp { clip, corner } => clip.paste(&mut map, *corner, control).map(|_| selection)?,
            Self::Reshape(reshape) => {
                reshape.apply(&mut map, control)?;
                None
            }
            Self::RemoveTerrain { removed, heir } => {
                map.remove_terrain(*removed, *heir)?;
                selection
            }
        };
        control.check()?;
        Ok(Sheet { map, selection })
    }
}
