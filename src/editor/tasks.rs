//! Background work that the status bar shows, and whose result comes back to the editor.

use std::time::Duration;

use super::Editor;
use crate::{search::Control, worker::Job};

type Finish = Box<dyn FnOnce(&mut Editor) + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TaskId(u64);

pub struct Task {
    pub id: TaskId,
    pub cancellable: bool,
    job: Job<Finish>,
}

impl Task {
    pub fn name(&self) -> &str {
        self.job.name()
    }

    pub fn elapsed(&self) -> Duration {
        self.job.elapsed()
    }

    /// The share that is done, once the work has told any.
    pub fn progress(&self) -> Option<f32> {
        self.job.control().progress()
    }
}

/// The tasks that are running, oldest first.
#[derive(Default)]
pub struct Tasks {
    running: Vec<Task>,
    started: u64,
}

impl Tasks {
    pub fn running(&self) -> &[Task] {
        &self.running
    }

    /// False once the task has finished, been cancelled or panicked.
    pub fn is_running(&self, id: TaskId) -> bool {
        self.running.iter().any(|task| task.id == id)
    }

    /// Stops a task and drops its result.
    pub fn cancel(&mut self, id: TaskId) {
        self.running.retain(|task| task.id != id || !task.cancellable);
    }
}

impl Editor {
    /// Runs `work` off this thread and hands its result to `done`, unless it is cancelled first. The name
    /// starts a sentence, as in "Opening valley.ron". A panic becomes a notice.
    pub fn spawn<T: Send + 'static>(
        &mut self,
        name: &str,
        work: impl FnOnce(&Control) -> T + Send + 'static,
        done: impl FnOnce(&mut Self, T) + Send + 'static,
    ) -> TaskId {
        let job = Job::spawn(name, self.waker(), move |control| -> Finish {
            let result = work(control);
            Box::new(move |editor| done(editor, result))
        });
        self.tasks.started += 1;
        let id = TaskId(self.tasks.started);
        self.tasks.running.push(Task { id, cancellable: true, job });
        id
    }

    /// Like [`spawn`](Self::spawn), for work that must be seen through, such as writing a file.
    pub fn spawn_uncancellable<T: Send + 'static>(
        &mut self,
        name: &str,
        work: impl FnOnce(&Control) -> T + Send + 'static,
        done: impl FnOnce(&mut Self, T) + Send + 'static,
    ) -> TaskId {
        let id = self.spawn(name, work, done);
        if let Some(task) = self.tasks.running.last_mut() {
            task.cancellable = false;
        }
        id
    }

    /// Takes one result at a time, since each may start or cancel other tasks.
    pub(super) fn finish_tasks(&mut self) {
        while let Some((index, outcome)) = self
            .tasks
            .running
            .iter_mut()
            .enumerate()
            .find_map(|(index, task)| Some((index, task.job.poll()?)))
        {
            self.tasks.running.remove(index);
            if let Some(finish) = self.notices.report(outcome) {
                finish(self);
            }
        }
    }
}
