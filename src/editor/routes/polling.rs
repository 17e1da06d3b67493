//! Each frame's exchange with the background searches.

use std::time::{Duration, Instant};

use crate::{
    editor::{Editor, Request, Tab},
    worker::{Activity, JobError, Order, RouteWorker, Waker},
};

/// How often a search that says nothing is looked at, to show its progress and to cancel it once it is outdated.
const WATCH_INTERVAL: Duration = Duration::from_millis(40);

pub(in crate::editor) fn poll(editor: &mut Editor) {
    let (active, waker, hovered) = (editor.tab().id(), editor.waker().clone(), editor.hovered);
    editor.tabs.iter_mut().filter(|tab| tab.id() != active).for_each(Tab::rest_routes);
    let tab = editor.tabs.active_mut();
    tab.follow_pointer(hovered);
    let outcomes = [
        tab.poll_routes(&waker),
        tab.poll_inspector(&waker),
        editor.routes.table.as_mut().map_or(Ok(()), |table| table.poll(tab, &waker)),
    ];
    for outcome in outcomes {
        editor.notices.report(outcome);
    }
    if editor.tab().routes.inspector.as_ref().is_some_and(|inspector| inspector.is_moving()) {
        editor.request(Request::WakeAfter(Duration::ZERO));
    } else if is_busy(editor) || editor.tab().routes.activity().0 == Activity::Preparing {
        editor.request(Request::WakeAfter(WATCH_INTERVAL));
    }
}

pub(in crate::editor) fn is_busy(editor: &Editor) -> bool {
    let tab = editor.tab();
    !tab.routes.board.is_settled(tab.inputs())
        || tab.routes.inspector.as_ref().is_some_and(|inspector| inspector.is_recording())
        || editor.routes.table.as_ref().is_some_and(|table| table.is_running())
}

impl Tab {
    fn poll_routes(&mut self, waker: &Waker) -> Result<(), JobError> {
        let heard = self.hear_worker();
        let (inputs, selected) = (self.inputs(), self.selected_route().map(|(index, _)| index));
        let routes = &mut self.routes;
        let restated = routes.board.follow(&self.document, inputs);
        let reselected = std::mem::replace(&mut routes.favoured, selected) != selected;
        if selected.is_none() {
            routes.worker = None;
        } else if let Some(selected) = selected.filter(|_| restated || reselected) {
            routes.worker.get_or_insert_with(|| RouteWorker::spawn(waker)).submit(Order {
                map: self.document.map().clone(),
                questions: routes.board.questions(selected),
                mid_edit: self.document.is_editing(),
            });
        }
        heard
    }

    /// After a panic the waiting routes fail, so that a new worker starts only once something has changed.
    fn hear_worker(&mut self) -> Result<(), JobError> {
        let routes = &mut self.routes;
        let replies = routes.worker.as_mut().map(RouteWorker::poll).transpose().inspect_err(|error| {
            routes.worker = None;
            routes.board.give_up(&error.to_string());
        })?;
        replies.into_iter().flatten().for_each(|reply| routes.board.accept(reply));
        Ok(())
    }

    fn poll_inspector(&mut self, waker: &Waker) -> Result<(), JobError> {
        let routes = &mut self.routes;
        let question = routes.favoured.and_then(|index| routes.board.question(index));
        let Some((inspector, question)) = routes.inspector.as_mut().zip(question) else {
            routes.inspector = None;
            return Ok(());
        };
        let heard = inspector.poll(Instant::now());
        inspector.follow(self.document.map(), question, &routes.planners, waker);
        heard
    }

    /// Frees all that can be rebuilt when the tab is next active. Its answers are kept.
    fn rest_routes(&mut self) {
        self.cancel_placing();
        (self.routes.worker, self.routes.favoured) = (None, None);
        self.routes.planners.release();
        if let Some(inspector) = &mut self.routes.inspector {
            inspector.rest();
        }
    }
}
