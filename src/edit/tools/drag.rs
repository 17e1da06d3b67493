//! Clicks and drags whose whole result follows from where they began and where the pointer is.

use super::{Keys, Request, Tool, ToolOptions};
use crate::{
    edit::{Action, Area, Bounds, Combine, Document, EditError, Figure, Ink, OpenEdit, Point, Reach},
    grid::Size,
    search::Control,
};

/// What to draw over the map to show a drag's extent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guide {
    Line(Point, Point),
    Figure(Figure, Bounds),
    /// The selection is being moved this far.
    Offset(Point),
}

#[derive(Debug)]
pub(super) struct Drag {
    /// Shows the result while the button is down.
    pub edit: OpenEdit,
    options: ToolOptions,
    ink: Ink,
    reach: Reach,
    combine: Combine,
    anchor: Point,
    pointer: Point,
    keys: Keys,
    /// Whether the pointer has left the anchor's cell, even if it came back.
    moved: bool,
}

impl Drag {
    pub const fn new(
        edit: OpenEdit,
        options: ToolOptions,
        ink: Ink,
        reach: Reach,
        at: Point,
        keys: Keys,
    ) -> Self {
        let combine = options.combine_with(keys);
        Self { edit, options, ink, reach, combine, anchor: at, pointer: at, keys, moved: false }
    }

    pub fn follow(
        &mut self,
        through: &[Point],
        keys: Keys,
        document: &mut Document,
    ) -> Result<(), EditError> {
        let before = self.action(document.map().size());
        self.moved |= through.iter().any(|&point| point != self.anchor);
        (self.pointer, self.keys) = (through.last().copied().unwrap_or(self.pointer), keys);
        if self.action(document.map().size()) == before { Ok(()) } else { self.preview(document) }
    }

    /// Takes the preview away, and asks for the real thing.
    pub fn finish(self, document: &mut Document) -> Request {
        document.abort(self.edit);
        let name = self.options.step_name(self.keys, self.ink, document.map());
        Request::Perform(name, self.action(document.map().size()))
    }

    pub fn guide(&self) -> Option<Guide> {
        let figure = |figure, end| Guide::Figure(figure, Bounds::spanning(self.anchor, end));
        let (reach, snap) = (self.pointer - self.anchor, self.keys.shift);
        let squared = self.anchor + if snap { diagonal(reach) } else { reach };
        let straightened = if snap { eighth_turns(reach) } else { reach };
        match self.options.tool {
            Tool::Line => Some(Guide::Line(self.anchor, self.anchor + straightened)),
            Tool::Rectangle => Some(figure(Figure::Rectangle, squared)),
            Tool::Ellipse => Some(figure(Figure::Ellipse, squared)),
            Tool::Select => Some(figure(Figure::Rectangle, self.pointer)),
            Tool::Move => Some(Guide::Offset(straightened)),
            _ => None,
        }
    }

    /// What releasing the button now would do.
    fn action(&self, size: Size) -> Action {
        let (tool, width) = (self.options.tool, self.options.line_width);
        let area = match self.guide() {
            Some(Guide::Offset(by)) => return Action::Move { by, copy: self.keys.command },
            Some(Guide::Line(from, to)) => Area::Line { from, to, tip: self.options.tip() },
            Some(_) if tool == Tool::Select && !self.moved && self.combine == Combine::Replace => {
                Area::Nothing
            }
            Some(Guide::Figure(figure, bounds)) if tool == Tool::Select || self.options.filled => {
                Area::Filled(figure, bounds)
            }
            Some(Guide::Figure(figure, bounds)) => Area::Outline { figure, bounds, width },
            None => tool.area_at(self.anchor, size).unwrap_or(Area::Nothing),
        };
        if tool.selects() {
            Action::Select { area, combine: self.combine }
        } else {
            Action::Paint { area, ink: self.ink, reach: self.reach }
        }
    }

    /// Shows the result in the map itself, so that routes follow. One too large for that has only its guide.
    pub fn preview(&self, document: &mut Document) -> Result<(), EditError> {
        let (sheet, action) = (document.sheet(), self.action(document.map().size()));
        document.redraft(self.edit, |map| {
            if !self.options.tool.selects() && action.is_quick(&sheet) {
                *map = action.apply(sheet, &Control::default())?.map;
            }
            Ok(())
        })
    }
}

impl Tool {
    /// The cells that a click here would choose, for the tools that choose by terrain.
    pub fn area_at(self, point: Point, size: Size) -> Option<Area> {
        match self {
            Self::Fill | Self::Wand => point.within(size).map(Area::Connected),
            Self::Replace | Self::SameTerrain => point.within(size).map(Area::SameTerrain),
            _ => None,
        }
    }
}

/// The offset stretched until it is as wide as it is high.
fn diagonal(reach: Point) -> Point {
    let side = reach.x.abs().max(reach.y.abs());
    let signed = |along: i32| if along < 0 { -side } else { side };
    Point::new(signed(reach.x), signed(reach.y))
}

/// The nearest level, upright or diagonal offset.
fn eighth_turns(reach: Point) -> Point {
    match (reach.x.abs(), reach.y.abs()) {
        (across, down) if 5 * down < 2 * across => Point::new(reach.x, 0),
        (across, down) if 5 * across < 2 * down => Point::new(0, reach.y),
        _ => diagonal(reach),
    }
}
