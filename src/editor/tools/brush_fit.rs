//! Narrows the brush to one cell while a tiny map is in front, where a wider one would blot out whole walls.

use crate::editor::{Tab, TabId};

/// The longest side of a tiny map.
const TINY: u32 = 16;

#[derive(Default)]
pub(super) struct BrushFit {
    tab: Option<TabId>,
    /// The width to return to, while the brush is narrowed.
    usual: Option<u32>,
}

impl BrushFit {
    /// Acts only when another tab comes to the front, so the user can still choose any width.
    pub fn follow(&mut self, tab: &Tab, width: &mut u32) {
        if self.tab.replace(tab.id()) == Some(tab.id()) {
            return;
        }
        *width = self.usual.take().filter(|_| *width == 1).unwrap_or(*width);
        let size = tab.map().size();
        if size.width().max(size.height()) <= TINY {
            self.usual = Some(std::mem::replace(width, 1));
        }
    }
}
