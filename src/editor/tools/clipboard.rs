//! Cut, copy and paste. The system's clipboard gets the costs as a table, and the editor keeps the cells.

use std::sync::Arc;

use crate::{
    edit::{Action, Clip, EditError, Sheet},
    editor::{Editor, Request},
    format::import,
    map::ImportOptions,
    search::Control,
};

/// The most cells that go to the system's clipboard as numbers.
const MOST_NUMBERS: usize = 1 << 20;
/// The most cells that can be written as numbers within a frame.
const QUICK_NUMBERS: usize = 1 << 16;

pub(super) struct Copied {
    clip: Arc<Clip>,
    /// What was put on the system's clipboard. While it is still there, pasting means the clip.
    text: String,
}

impl Copied {
    fn new(clip: Clip) -> Self {
        let size = clip.size();
        let text = if size.area() <= MOST_NUMBERS {
            clip.to_table()
        } else {
            format!("{size} cells copied in Wayfield")
        };
        Self { clip: Arc::new(clip), text }
    }

    /// Clipboards change line ends, and are empty where the system has none.
    fn is_meant_by(&self, pasted: &str) -> bool {
        pasted.is_empty() || pasted.trim_end().lines().eq(self.text.trim_end().lines())
    }
}

impl Editor {
    pub(super) fn copy_selection(&mut self, cut: bool) {
        let cells = self.tab().document.selection().map_or(0, |selection| selection.bounds().area());
        let name = if cut { "Cut" } else { "Copy" };
        let copy = move |sheet: Sheet, control: &Control| {
            let copied =
                Copied::new(Clip::copy(&sheet.map, sheet.selection.as_ref().ok_or(EditError::NoSelection)?)?);
            Ok::<_, EditError>((copied, cut.then(|| Action::Clear.apply(sheet, control)).transpose()?))
        };
        self.work(name, cells <= QUICK_NUMBERS, copy, move |editor, tab, (copied, cleared)| {
            if cells > MOST_NUMBERS {
                editor.notices.info(
                    "Copied for pasting in Wayfield. For a spreadsheet, export this many cells as CSV.",
                );
            }
            editor.request(Request::CopyText(copied.text.clone()));
            editor.tools.copied = Some(copied);
            if let Some(sheet) = cleared {
                editor.accept(tab, name.to_owned(), sheet);
            }
        });
    }

    /// Hangs the copied cells on the pointer, or else a table of costs from another program.
    pub(super) fn paste(&mut self) {
        let Some(text) = self.pasted.take() else { return self.request(Request::Paste) };
        self.tab_mut().tools.toolbox.keeps_stamp = false;
        match self.tools.copied.as_ref().filter(|copied| copied.is_meant_by(&text)) {
            Some(copied) => self.tabs.active_mut().tools.toolbox.stamp = Some(copied.clip.clone()),
            None if text.trim().is_empty() => {
                self.notices.info("There is nothing to paste: select and copy some cells first.")
            }
            // Reading a byte takes about as long as copying eight cells.
            None => self.make_stamp("Reading the clipboard", text.len() * 8, move |_| {
                let table = import::from_bytes(text.as_bytes(), &ImportOptions::default());
                table
                    .map(|map| Some(Clip::from_table(map)))
                    .map_err(|error| format!("The clipboard holds no table of costs: {error}"))
            }),
        }
    }

    pub(super) fn paste_in_place(&mut self) {
        if let Some(clip) = self.tools.copied.as_ref().map(|copied| copied.clip.clone()) {
            self.tab_mut().tools.toolbox.stamp = None;
            self.perform("Paste", Action::Paste { corner: clip.corner_within(self.map().size()), clip });
        }
    }
}
