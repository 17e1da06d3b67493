//! Freehand strokes, which add to the map as the pointer moves.

use crate::{
    edit::{Document, EditError, Ink, OpenEdit, Point, Reach, Tip, soft::SoftStroke},
    map::MapError,
};

#[derive(Debug)]
pub(super) enum Nib {
    Hard(Tip, Ink),
    Soft(SoftStroke),
}

#[derive(Debug)]
pub(super) struct Stroke {
    pub edit: OpenEdit,
    pub nib: Nib,
    pub reach: Reach,
    pub last: Point,
}

impl Stroke {
    /// Paints from where it was through each of these points.
    pub fn extend(&mut self, through: &[Point], document: &mut Document) -> Result<(), EditError> {
        let mut path: Vec<Point> = std::iter::once(self.last).chain(through.iter().copied()).collect();
        path.dedup();
        self.last = through.last().copied().unwrap_or(self.last);
        let selection = document.selection().cloned();
        Ok(document.amend(self.edit, |map| -> Result<(), MapError> {
            match &mut self.nib {
                Nib::Hard(tip, ink) => {
                    ink.apply(
                        map,
                        &self.reach.cells(&tip.sweep(&path, map.size()), map, selection.as_ref()),
                    )?;
                }
                Nib::Soft(stroke) => stroke.extend(&path, self.reach, map, selection.as_ref()),
            }
            Ok(())
        })?)
    }
}
