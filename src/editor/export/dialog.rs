//! The export dialog's state: it keeps a preview in step with the map and the choices.

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use super::{
    Detail, ExportSettings, Preview, Subject,
    order::{ExportError, Goods, Order},
};
use crate::{
    editor::{Editor, TaskId},
    worker::Job,
};

type Previewed = Result<(Arc<Goods>, Preview), ExportError>;

#[derive(Default)]
pub struct ExportState {
    dialog: Option<Dialog>,
    /// The latest export to each file, or to the clipboard.
    pub(super) deliveries: HashMap<Option<PathBuf>, TaskId>,
}

#[derive(Default)]
struct Dialog {
    /// What the job, or else the outcome, is for. There is no order when the choices cannot be met.
    asked: Option<(ExportSettings, Option<Order>)>,
    job: Option<Job<Previewed>>,
    /// The last to be finished. It stays while the next is made, so that the dialog does not flicker.
    outcome: Option<Result<Arc<Preview>, ExportError>>,
    goods: Option<Arc<Goods>>,
}

impl ExportState {
    pub const fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn close(&mut self) {
        self.dialog = None;
    }

    /// The latest preview, or why there is none. It may be for earlier choices while [`is_working`](Self::is_working).
    pub fn outcome(&self) -> Option<&Result<Arc<Preview>, ExportError>> {
        self.dialog.as_ref()?.outcome.as_ref()
    }

    pub fn is_working(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.job.is_some())
    }

    /// Whether this task writes or copies an export.
    pub(in crate::editor) fn is_delivery(&self, task: TaskId) -> bool {
        self.deliveries.values().any(|&delivery| delivery == task)
    }

    /// The searches that the dialog has done already.
    pub(super) fn goods(&self) -> Option<&Arc<Goods>> {
        self.dialog.as_ref()?.goods.as_ref()
    }
}

impl Editor {
    /// Opens the dialog on the selected route, with its path as the canvas shows it.
    pub fn open_export(&mut self, subject: Subject) {
        let is_first_time = !std::mem::replace(&mut self.tab_mut().export.was_opened, true);
        let (tab, settings) = (self.tabs.active(), &mut self.settings.export);
        if let Some(source) = tab.map().source.as_ref().filter(|_| is_first_time) {
            settings.follow_source(&source.path);
        }
        let route = tab.selected_route().map(|(_, route)| route).or(tab.map().routes().first());
        settings.subject = subject;
        settings.route = route.map(|route| route.name.clone()).unwrap_or_default();
        settings.profile = None;
        settings.detail = match settings.detail {
            _ if route.is_some_and(|route| tab.query(route).finish.smooth) => Detail::Smoothed,
            Detail::Smoothed => Detail::EveryCell,
            other => other,
        };
        self.export.dialog = Some(Dialog::default());
        poll(self);
    }

    /// The preview of what would be exported now, once it is ready.
    pub fn export_preview(&self) -> Option<&Arc<Preview>> {
        let dialog = self.export.dialog.as_ref().filter(|dialog| dialog.job.is_none())?;
        dialog.asked.as_ref().filter(|(settings, _)| *settings == self.settings.export)?;
        dialog.outcome.as_ref()?.as_ref().ok()
    }
}

pub fn poll(editor: &mut Editor) {
    let waker = editor.waker().clone();
    let (tab, settings) = (editor.tabs.active(), &editor.settings.export);
    let Some(dialog) = &mut editor.export.dialog else { return };
    let order = Order::new(tab, settings);
    if dialog
        .asked
        .as_ref()
        .is_none_or(|asked| (&asked.0, asked.1.as_ref()) != (settings, order.as_ref().ok()))
    {
        dialog.asked = Some((settings.clone(), order.as_ref().ok().cloned()));
        dialog.job = None;
        match order {
            Ok(order) => {
                let fill = order.into_work(tab, dialog.goods.as_ref());
                let (settings, name) = (settings.clone(), settings.suggested_name(tab));
                dialog.job = Some(Job::spawn("Previewing the export", &waker, move |control| {
                    let goods = fill(control)?;
                    let preview = Preview::new(&goods, &settings, name.as_ref(), control)?;
                    Ok((goods, preview))
                }));
            }
            Err(error) => dialog.outcome = Some(Err(error)),
        }
    }
    if let Some(finished) = dialog.job.as_mut().and_then(Job::poll) {
        dialog.job = None;
        dialog.outcome = Some(finished.map_err(ExportError::from).flatten().map(|(goods, preview)| {
            dialog.goods = Some(goods);
            Arc::new(preview)
        }));
    }
}

pub fn is_busy(editor: &Editor) -> bool {
    editor.export.is_working()
}
