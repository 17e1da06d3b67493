//! Shows, before a click, the cells that it would fill or select.

use crate::{
    edit::{Area, Reach, Region, Selection, Sheet, Tool},
    editor::{Editor, TabId},
    grid::Cell,
    search::{Cancelled, Control},
    worker::Job,
};

/// On maps up to this size the cells are found within the frame.
const INSTANT_CELLS: usize = 1 << 18;

/// All but the pointer that decides which cells a click reaches.
#[derive(Clone, PartialEq)]
struct Setting {
    tab: TabId,
    version: u64,
    tool: Tool,
    reach: Reach,
    selection: Option<Selection>,
}

struct Found {
    setting: Setting,
    /// A click on any of these cells has the same effect.
    alike: Region,
    reached: Region,
}

impl Found {
    fn new(setting: Setting, area: Area, sheet: &Sheet, control: &Control) -> Result<Self, Cancelled> {
        let alike = area.region(&sheet.map, control)?;
        let reached = if setting.tool.paints() {
            setting.reach.cells(&alike, &sheet.map, sheet.selection.as_ref())
        } else {
            alike.clone()
        };
        Ok(Self { setting, alike, reached })
    }

    fn answers(&self, setting: &Setting, cell: Cell) -> bool {
        self.setting == *setting && self.alike.contains(cell)
    }
}

#[derive(Default)]
pub(super) struct Highlight {
    found: Option<Found>,
    /// One at a time, so that a pointer that sweeps over a huge map does not pile up work.
    job: Option<Job<Result<Found, Cancelled>>>,
    /// Set for good if a job fails, since starting it again would fail on every frame.
    broken: bool,
}

impl Highlight {
    pub fn region(&self) -> Option<&Region> {
        self.found.as_ref().map(|found| &found.reached)
    }

    pub const fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

impl Editor {
    pub(super) fn follow_pointer_with_highlight(&mut self) {
        let (tab, options) = (self.tab(), &self.settings.tools);
        let cell = self.hovered.filter(|_| self.can_edit() && tab.tools.toolbox.stamp.is_none());
        let Some((cell, area)) =
            cell.and_then(|cell| Some((cell, options.tool.area_at(cell.into(), tab.map().size())?)))
        else {
            (self.tools.highlight.found, self.tools.highlight.job) = (None, None);
            return;
        };
        let (sheet, waker) = (tab.document.sheet(), self.waker().clone());
        let setting = Setting {
            tab: tab.id(),
            version: tab.document.version(),
            tool: options.tool,
            reach: tab.tools.toolbox.reach(options),
            selection: sheet.selection.clone(),
        };

        let highlight = &mut self.tools.highlight;
        if let Some(outcome) = highlight.job.as_mut().and_then(Job::poll) {
            (highlight.job, highlight.broken) = (None, outcome.is_err());
            highlight.found = self.notices.report(outcome).and_then(Result::ok);
        }
        highlight.found.take_if(|found| !found.answers(&setting, cell));
        if highlight.found.is_some() || highlight.job.is_some() || highlight.broken {
            return;
        }
        if sheet.map.size().area() <= INSTANT_CELLS {
            highlight.found = Found::new(setting, area, &sheet, &Control::default()).ok();
        } else {
            let find = move |control: &Control| Found::new(setting, area, &sheet, control);
            highlight.job = Some(Job::spawn("Previewing the tool", &waker, find));
        }
    }
}
