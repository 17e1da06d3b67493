//! Asking the user for a path. The window shows the request, as a system dialog or a field to type in.

use std::path::{Path, PathBuf};

use super::{Question, state::file_name};
use crate::editor::Editor;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save { suggested_name: String },
}

/// What to ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    pub title: String,
    pub purpose: Purpose,
    /// Kinds of file, each with its extensions. A saved file gets the first extension if it has none of them.
    pub filters: Vec<(String, Vec<String>)>,
    /// Where the dialog starts, and what a typed name is relative to.
    pub folder: PathBuf,
}

type UsePath = Box<dyn FnOnce(&mut Editor, PathBuf)>;

pub(super) struct Choosing {
    request: FileRequest,
    then: UsePath,
}

impl FileRequest {
    pub fn open(title: impl Into<String>) -> Self {
        Self { title: title.into(), purpose: Purpose::Open, filters: Vec::new(), folder: PathBuf::new() }
    }

    pub fn save(title: impl Into<String>, suggested_name: impl Into<String>) -> Self {
        // The name may come from a route's, which can hold anything.
        let forbidden = |character: char| character.is_control() || r#"/\:*?"<>|"#.contains(character);
        Self {
            purpose: Purpose::Save { suggested_name: suggested_name.into().replace(forbidden, "_") },
            ..Self::open(title)
        }
    }

    pub fn filter(mut self, label: impl Into<String>, extensions: &[&str]) -> Self {
        self.filters.push((label.into(), extensions.iter().map(|&extension| extension.to_owned()).collect()));
        self
    }

    /// Whether a file has one of the extensions asked for.
    pub fn suits(&self, path: &Path) -> bool {
        path.extension().is_some_and(|given| self.extensions().any(|own| given.eq_ignore_ascii_case(own)))
    }

    fn extensions(&self) -> impl Iterator<Item = &String> {
        self.filters.iter().flat_map(|(_, extensions)| extensions)
    }

    /// Appends rather than replaces, so that `level.tmx` can never be saved over as a map of another kind.
    fn with_extension(&self, mut path: PathBuf) -> PathBuf {
        if let Some(usual) = self.extensions().next().filter(|_| !self.suits(&path)) {
            path.add_extension(usual);
        }
        path
    }
}

impl Editor {
    /// Asks for a path and hands it to `then`, unless the user cancels.
    pub fn choose_file(&mut self, request: FileRequest, then: impl FnOnce(&mut Self, PathBuf) + 'static) {
        let request = FileRequest { folder: self.starting_folder(), ..request };
        self.files.choosing.get_or_insert(Choosing { request, then: Box::new(then) });
        self.waker().wake();
    }

    /// The request that waits for a path.
    pub fn file_request(&self) -> Option<&FileRequest> {
        self.files.choosing.as_ref().map(|choosing| &choosing.request)
    }

    pub fn cancel_file_request(&mut self) {
        self.files.choosing = None;
    }

    /// Answers the request. `confirmed` says that a system dialog has already asked about replacing this path.
    pub fn answer_file_request(&mut self, answer: &Path, confirmed: bool) {
        let Some(Choosing { request, then }) = self.files.choosing.take() else { return };
        let given = request.folder.join(answer);
        if request.purpose == Purpose::Open {
            return then(self, given);
        }
        let path = request.with_extension(given.clone());
        if path.exists() && !(confirmed && path == given) {
            let text = format!("{} already exists. Its contents will be lost.", path.display());
            let question = Question::new(format!("Replace {}?", file_name(&path)), text);
            self.ask(question.answer("Replace", |editor| then(editor, path)));
        } else {
            then(self, path);
        }
    }

    fn starting_folder(&self) -> PathBuf {
        let source = self.map().source.as_ref().map(|source| source.path.as_path());
        let files = self
            .tab()
            .file
            .path()
            .into_iter()
            .chain(source)
            .chain(self.recent_files().iter().map(PathBuf::as_path));
        let near_a_file = files.filter_map(Path::parent).find(|folder| folder.is_dir()).map(Path::to_owned);
        near_a_file.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }
}
