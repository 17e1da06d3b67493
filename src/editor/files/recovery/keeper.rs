//! Keeps a copy of each unsaved map up to date.

use std::{collections::HashMap, path::PathBuf};

use super::{
    store::{Folder, Origin},
    writer::{Order, Writer},
};
use crate::{
    edit::Revision,
    editor::{Editor, Tab, TabId},
};

#[derive(Default)]
pub struct Recovery {
    /// Started by the first unsaved change. It is dropped before `claimed`, whose copies it may yet remove.
    writer: Option<Writer>,
    kept: HashMap<TabId, Kept>,
    slots_used: u64,
    failing: bool,
    /// Earlier runs' folders, held so that no other editor offers the same work.
    pub(super) claimed: Vec<Folder>,
    /// For each recovered tab, the copy that it came from, until the writer is told.
    pub(super) recovered_from: HashMap<TabId, PathBuf>,
}

/// What the writer was last given for a tab.
struct Kept {
    slot: u64,
    state: Option<(Revision, Origin)>,
}

impl Recovery {
    fn orders(&mut self, unsaved: &[&Tab]) -> Vec<(u64, Order)> {
        let done = self.kept.extract_if(|&id, _| unsaved.iter().all(|tab| tab.id() != id));
        let mut orders: Vec<_> = done.map(|(_, kept)| (kept.slot, Order::Remove)).collect();
        for tab in unsaved {
            let kept = self.kept.entry(tab.id()).or_insert_with(|| {
                self.slots_used += 1;
                Kept { slot: self.slots_used, state: None }
            });
            let origin = Origin {
                name: tab.name.clone(),
                path: tab.file.path().map(PathBuf::from),
                stamp: tab.file.home.as_ref().and_then(|home| home.known),
            };
            let state = Some((tab.document.revision(), origin.clone()));
            if kept.state != state {
                kept.state = state;
                let copy = Box::new((tab.document.committed().clone(), origin));
                orders.push(match self.recovered_from.remove(&tab.id()) {
                    Some(old) => (kept.slot, Order::TakeOver(copy, old)),
                    None => (kept.slot, Order::Keep(copy)),
                });
            }
        }
        orders
    }
}

impl Editor {
    pub(super) fn recovery_root(&self) -> PathBuf {
        self.data_folder().join("recovery")
    }

    pub(in crate::editor::files) fn update_recovery_copies(&mut self) {
        let unsaved: Vec<_> = self.tabs.iter().filter(|tab| tab.document.is_unsaved()).collect();
        let orders = self.files.recovery.orders(&unsaved);
        if !orders.is_empty() && self.files.recovery.writer.is_none() {
            self.files.recovery.writer =
                self.notices.report(Writer::start(self.recovery_root(), self.waker().clone()));
        }
        let Recovery { writer: Some(writer), failing, kept, .. } = &mut self.files.recovery else { return };
        orders.into_iter().for_each(|(slot, order)| writer.order(slot, order));
        for result in writer.results() {
            if result.is_err() {
                // The copies are ordered again, and the writer's rest spaces out the tries.
                kept.values_mut().for_each(|kept| kept.state = None);
            }
            // One message for a run of failures, rather than one for each stroke.
            if let (false, Err(error)) = (std::mem::replace(failing, result.is_err()), result) {
                self.notices.error(format_args!("No recovery copy can be kept, so save often. {error}"));
            }
        }
    }
}
