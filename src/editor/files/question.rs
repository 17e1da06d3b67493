//! Questions that the user must answer before going on.

use crate::editor::{Editor, TabId};

type Action = Box<dyn FnOnce(&mut Editor)>;

/// A question with its answers. The first is the one offered most strongly, and one can always decline.
pub struct Question {
    pub title: String,
    pub text: String,
    /// The label of the button that does nothing.
    pub decline: &'static str,
    answers: Vec<(String, Action)>,
    /// The tab with which it closes.
    pub(super) tab: Option<TabId>,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), decline: "Cancel", answers: Vec::new(), tab: None }
    }

    pub fn answer(mut self, label: impl Into<String>, action: impl FnOnce(&mut Editor) + 'static) -> Self {
        self.answers.push((label.into(), Box::new(action)));
        self
    }

    pub const fn about(mut self, tab: TabId) -> Self {
        self.tab = Some(tab);
        self
    }

    pub const fn declined_as(mut self, label: &'static str) -> Self {
        self.decline = label;
        self
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().map(|(label, _)| label.as_str())
    }
}

impl Editor {
    /// Queues a question. It takes the place of an unanswered one with the same title, which it outdates.
    pub fn ask(&mut self, question: Question) {
        match self.files.questions.iter_mut().find(|asked| asked.title == question.title) {
            Some(asked) => *asked = question,
            None => self.files.questions.push_back(question),
        }
        self.waker().wake();
    }

    /// The question on show.
    pub fn question(&self) -> Option<&Question> {
        self.files.questions.front()
    }

    /// Answers the question on show. Any label but an answer's declines.
    pub fn reply(&mut self, label: &str) {
        let answers = self.files.questions.pop_front().into_iter().flat_map(|question| question.answers);
        if let Some((_, action)) = answers.into_iter().find(|(own, _)| own == label) {
            action(self);
        }
        self.waker().wake();
    }
}
