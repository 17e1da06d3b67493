//! The state machine behind the pointer on one map.

use std::sync::Arc;

use super::{
    Guide, Keys, Target, Tool, ToolOptions,
    drag::Drag,
    stroke::{Nib, Stroke},
};
use crate::{
    edit::{
        Action, Bounds, Clip, Document, EditError, Figure, Ink, OpenEdit, Point, Reach, soft::SoftStroke,
    },
    map::{Map, TerrainId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolEvent<'a> {
    Press(Point, Keys),
    /// The second button: a click picks a terrain, and a drag picks up cells as a stamp.
    PressSecondary(Point),
    /// The points passed since the last event; none if only the keys changed.
    Drag(&'a [Point], Keys),
    Release,
    /// Takes back the gesture in progress.
    Abort,
}

/// What a finished gesture leaves for the editor to do, since it may be too large to do at once.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Make this action a step of this name.
    Perform(String, Action),
    /// Make a stamp of these cells.
    Capture(Bounds),
}

#[derive(Debug)]
enum Gesture {
    Stroke(Stroke),
    Drag(Drag),
    Pick,
    Capture { anchor: Point, pointer: Point },
    Stamp { pointer: Point, keys: Keys },
}

/// The tools' state on one map.
#[derive(Debug, Default)]
pub struct Toolbox {
    /// The terrain to paint with.
    pub terrain: TerrainId,
    pub only_over: Option<TerrainId>,
    /// Cells that follow the pointer until a click puts them down.
    pub stamp: Option<Arc<Clip>>,
    /// Whether the stamp stays on the pointer after a click, as one that was picked up from the map does.
    pub keeps_stamp: bool,
    gesture: Option<Gesture>,
    /// Where the last stroke ended, and so where a Shift-click's line begins.
    last_painted: Option<Point>,
}

impl Toolbox {
    /// Whether a button is down.
    pub const fn is_active(&self) -> bool {
        self.gesture.is_some()
    }

    pub const fn last_painted(&self) -> Option<Point> {
        self.last_painted
    }

    pub const fn reach(&self, options: &ToolOptions) -> Reach {
        Reach { mirror: options.mirror, only_over: self.only_over }
    }

    pub fn guide(&self) -> Option<Guide> {
        match self.gesture.as_ref()? {
            Gesture::Drag(drag) => drag.guide(),
            Gesture::Capture { anchor, pointer } => {
                Some(Guide::Figure(Figure::Rectangle, Bounds::spanning(*anchor, *pointer)))
            }
            Gesture::Stroke(_) | Gesture::Pick | Gesture::Stamp { .. } => None,
        }
    }

    /// Moves the machine on. After an error it is at rest, and the map is as it was before the gesture.
    pub fn handle(
        &mut self,
        event: ToolEvent<'_>,
        options: &mut ToolOptions,
        document: &mut Document,
    ) -> Result<Option<Request>, EditError> {
        // An undo or another edit in the middle of a gesture ends it.
        if self.open_edit().is_some_and(|edit| !document.is_open(edit)) {
            self.gesture = None;
        }
        let outcome = match (event, self.is_active()) {
            (ToolEvent::Press(at, keys), false) => self.press(at, keys, options, document),
            (ToolEvent::PressSecondary(at), false) => {
                (self.stamp, self.keeps_stamp) = (None, true);
                self.gesture = Some(Gesture::Capture { anchor: at, pointer: at });
                Ok(())
            }
            (ToolEvent::Drag(through, keys), _) => self.drag(through, keys, options, document),
            (ToolEvent::Release, _) => return Ok(self.release(options, document)),
            (ToolEvent::Abort, _) => {
                self.abort(document);
                Ok(())
            }
            (ToolEvent::Press(..) | ToolEvent::PressSecondary(_), true) => Ok(()),
        };
        outcome.map(|()| None).inspect_err(|_| self.abort(document))
    }

    fn press(
        &mut self,
        at: Point,
        keys: Keys,
        options: &mut ToolOptions,
        document: &mut Document,
    ) -> Result<(), EditError> {
        let (tool, reach, ink) = (options.tool, self.reach(options), self.ink(options));
        let name = options.step_name(keys, ink, document.map());
        let last = self.last_painted.filter(|_| keys.shift).unwrap_or(at);
        let stroke = |nib, edit| Gesture::Stroke(Stroke { edit, nib, reach, last });
        self.gesture = Some(match tool {
            _ if self.stamp.is_some() => Gesture::Stamp { pointer: at, keys },
            _ if keys.alt || tool == Tool::Eyedropper => Gesture::Pick,
            Tool::Brush | Tool::Eraser => stroke(Nib::Hard(options.tip(), ink), document.begin(name)),
            Tool::Weight => {
                let nib = Nib::Soft(SoftStroke::new(options.soft_brush(keys), document.map()));
                stroke(nib, document.begin(name))
            }
            _ => Gesture::Drag(Drag::new(document.begin(name), *options, ink, reach, at, keys)),
        });
        match &self.gesture {
            Some(Gesture::Drag(drag)) => drag.preview(document),
            _ => self.drag(&[at], keys, options, document),
        }
    }

    fn drag(
        &mut self,
        through: &[Point],
        held: Keys,
        options: &mut ToolOptions,
        document: &mut Document,
    ) -> Result<(), EditError> {
        let end = through.last().copied();
        match (&mut self.gesture, end) {
            (Some(Gesture::Stroke(stroke)), Some(_)) => stroke.extend(through, document)?,
            (Some(Gesture::Drag(drag)), _) => drag.follow(through, held, document)?,
            (Some(Gesture::Pick), Some(end)) => self.pick(end, options, document.map()),
            (Some(Gesture::Capture { pointer, .. }), Some(end)) => *pointer = end,
            (Some(Gesture::Stamp { pointer, keys }), _) => {
                (*pointer, *keys) = (end.unwrap_or(*pointer), held)
            }
            _ => {}
        }
        Ok(())
    }

    fn release(&mut self, options: &mut ToolOptions, document: &mut Document) -> Option<Request> {
        match self.gesture.take()? {
            Gesture::Stroke(stroke) => {
                document.commit(stroke.edit);
                self.last_painted = Some(stroke.last);
                None
            }
            Gesture::Drag(drag) => Some(drag.finish(document)),
            Gesture::Pick => None,
            Gesture::Capture { anchor, pointer } if anchor == pointer => {
                self.pick(pointer, options, document.map());
                None
            }
            Gesture::Capture { anchor, pointer } => Some(Request::Capture(Bounds::spanning(anchor, pointer))),
            Gesture::Stamp { pointer, keys } => {
                let clip = self.stamp.clone()?;
                let corner = clip.corner_around(pointer);
                if self.keeps_stamp || keys.shift {
                    return Some(Request::Perform("Stamp".to_owned(), Action::Stamp { clip, corner }));
                }
                self.stamp = None;
                Some(Request::Perform("Paste".to_owned(), Action::Paste { clip, corner }))
            }
        }
    }

    fn abort(&mut self, document: &mut Document) {
        if let Some(edit) = self.open_edit() {
            document.abort(edit);
        }
        self.gesture = None;
    }

    fn pick(&mut self, at: Point, options: &mut ToolOptions, map: &Map) {
        let Some(cell) = at.within(map.size()) else { return };
        match options.target {
            Target::Terrain => self.terrain = map.terrain().get(cell).unwrap_or(self.terrain),
            Target::Weight => options.weight = map.weights().get(cell).unwrap_or(options.weight),
        }
    }

    fn ink(&self, options: &ToolOptions) -> Ink {
        match (options.target, options.tool) {
            (Target::Terrain, Tool::Eraser) => Ink::Terrain(TerrainId::default()),
            (Target::Terrain, _) => Ink::Terrain(self.terrain),
            (Target::Weight, Tool::Eraser) => Ink::Weight(1.0),
            (Target::Weight, _) => Ink::Weight(options.weight),
        }
    }

    fn open_edit(&self) -> Option<OpenEdit> {
        match self.gesture.as_ref()? {
            Gesture::Stroke(Stroke { edit, .. }) | Gesture::Drag(Drag { edit, .. }) => Some(*edit),
            Gesture::Pick | Gesture::Capture { .. } | Gesture::Stamp { .. } => None,
        }
    }
}
