//! Sends an export to a file or the clipboard, asking first about anything that the user has not seen.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    ExportSettings, Subject,
    order::{ExportError, Goods, Order},
};
use crate::{
    editor::{
        Editor, Request, TabId,
        files::{FileRequest, Question, file_name},
    },
    format::export::{self, check_not_input},
    search::Control,
};

const MAX_CLIPBOARD_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct TabExport {
    last: Option<Delivery>,
    /// Whether the dialog has been open on this map, so that its formats are the user's choice.
    pub(super) was_opened: bool,
}

#[derive(Clone)]
struct Delivery {
    tab: TabId,
    settings: ExportSettings,
    /// `None` for the clipboard.
    path: Option<PathBuf>,
    /// The losses that the user was shown.
    accepted_losses: Vec<String>,
    /// The files that the user agreed to replace. Inputs are asked about each time all the same.
    accepted_files: Vec<PathBuf>,
}

enum Outcome {
    Written,
    Copied(String),
    /// Nothing was done, for these reasons.
    NeedsConsent(Vec<String>, Arc<Goods>),
}

impl TabExport {
    /// Where the last export went, in a word or two.
    pub(super) fn last_destination(&self) -> Option<String> {
        self.last.as_ref().map(Delivery::destination)
    }
}

impl Editor {
    /// Asks where to put what the dialog shows, and writes it there. The dialog stays if the user cancels.
    pub fn export_to_file(&mut self) {
        let Some(mut delivery) = self.previewed_delivery() else { return };
        let request = FileRequest::save("Export", delivery.settings.suggested_name(self.tab()));
        let kinds = delivery.settings.file_kinds().into_iter();
        let request = kinds.fold(request, |request, (label, extensions)| request.filter(label, extensions));
        self.choose_file(request, move |editor, path| {
            delivery.settings.follow_extension(&path);
            editor.start_export(Delivery {
                accepted_files: vec![path.clone()],
                path: Some(path),
                ..delivery
            });
        });
    }

    /// Copies what the dialog shows.
    pub fn export_to_clipboard(&mut self) {
        if let Some(delivery) = self.previewed_delivery() {
            self.start_export(delivery);
        }
    }

    /// Repeats the active map's last export, on the map as it is now.
    pub(super) fn export_again(&mut self) {
        match self.tab().export.last.clone() {
            Some(delivery) => self.start_export(delivery),
            None => self.open_export(Subject::Paths),
        }
    }

    fn previewed_delivery(&self) -> Option<Delivery> {
        Some(Delivery {
            tab: self.tab().id(),
            settings: self.settings.export.clone(),
            path: None,
            accepted_losses: self.export_preview()?.losses.clone(),
            accepted_files: Vec::new(),
        })
    }

    fn start_export(&mut self, delivery: Delivery) {
        let Some(tab) = self.tabs.get(delivery.tab) else { return };
        let Some(order) = self.notices.report(Order::new(tab, &delivery.settings)) else { return };
        let (fill, own_file) =
            (order.into_work(tab, self.export.goods()), tab.file.path().map(Path::to_owned));
        self.export.close();
        self.run_export(delivery, move |delivery, control| {
            let goods = fill(control)?;
            let inputs = export::inputs(goods.map(), own_file.as_deref());
            delivery.attempt(&goods, &inputs, control)
        });
    }

    fn run_export(
        &mut self,
        mut delivery: Delivery,
        work: impl FnOnce(&mut Delivery, &Control) -> Result<Outcome, ExportError> + Send + 'static,
    ) {
        // Two to one place could finish in either order, and leave the older one there.
        if let Some(earlier) = self.export.deliveries.remove(&delivery.path) {
            self.tasks.cancel(earlier);
        }
        let (name, path) = (format!("Exporting to {}", delivery.destination()), delivery.path.clone());
        let work = move |control: &Control| work(&mut delivery, control).map(|outcome| (delivery, outcome));
        let task = self.spawn(&name, work, |editor, result| {
            if let Some((delivery, outcome)) = editor.notices.report(result) {
                editor.finish_export(delivery, outcome);
            }
        });
        self.export.deliveries.insert(path, task);
    }

    fn finish_export(&mut self, delivery: Delivery, outcome: Outcome) {
        match outcome {
            Outcome::Written => self.notices.info(format!("Exported to {}", delivery.destination())),
            Outcome::Copied(text) => {
                self.request(Request::CopyText(text));
                self.notices.info("Copied to the clipboard");
            }
            Outcome::NeedsConsent(reasons, goods) => {
                let question =
                    Question::new(format!("Export to {}?", delivery.destination()), reasons.join("\n\n"));
                return self.ask(question.answer("Export anyway", |editor| {
                    editor.run_export(delivery, move |delivery, control| {
                        delivery.attempt(&goods, &[], control)
                    });
                }));
            }
        }
        if let Some(tab) = self.tabs.get_mut(delivery.tab) {
            tab.export.last = Some(delivery);
        }
    }
}

impl Delivery {
    fn destination(&self) -> String {
        self.path.as_deref().map_or_else(|| "the clipboard".to_owned(), file_name)
    }

    /// Delivers, unless there is something to ask. Either way it takes all that it found as accepted.
    fn attempt(
        &mut self,
        goods: &Arc<Goods>,
        inputs: &[PathBuf],
        control: &Control,
    ) -> Result<Outcome, ExportError> {
        let export = goods.export(&self.settings, control);
        let files = self.path.as_deref().map(|path| export.files(path)).unwrap_or_default();
        let new_losses = export.losses().iter().filter(|loss| !self.accepts(loss)).cloned();
        let reasons: Vec<_> =
            files.iter().filter_map(|file| self.objection(file, inputs)).chain(new_losses).collect();
        (self.accepted_files, self.accepted_losses) = (files, export.losses().to_vec());
        if !reasons.is_empty() {
            return Ok(Outcome::NeedsConsent(reasons, Arc::clone(goods)));
        }
        if let Some(path) = &self.path {
            export.save(path, inputs)?;
            return Ok(Outcome::Written);
        }
        match export.head(None, MAX_CLIPBOARD_BYTES)? {
            text if text.len() == MAX_CLIPBOARD_BYTES => Err(ExportError::TooLargeToCopy),
            text => Ok(Outcome::Copied(String::from_utf8_lossy(&text).into_owned())),
        }
    }

    /// A loss whose figures or list have changed is not worth another question.
    fn accepts(&self, loss: &str) -> bool {
        let kind = |text: &str| -> String {
            text.chars()
                .take_while(|&character| character != ':')
                .filter(|character| character.is_alphabetic())
                .collect()
        };
        self.accepted_losses.iter().any(|accepted| kind(accepted) == kind(loss))
    }

    fn objection(&self, file: &PathBuf, inputs: &[PathBuf]) -> Option<String> {
        if check_not_input(file, inputs).is_err() {
            Some(format!("This map is read from {}, which would be overwritten.", file_name(file)))
        } else {
            let is_unforeseen = file.exists() && !self.accepted_files.contains(file);
            is_unforeseen.then(|| format!("{} is written too, over the file of that name.", file_name(file)))
        }
    }
}
