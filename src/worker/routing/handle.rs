//! The editor's end of the route worker.

use std::sync::Arc;

use crossbeam_channel::{Receiver, bounded};

use super::{Activity, Order, Reply, desk::Desk, service};
use crate::worker::{Job, JobError, Waker};

const MOST_UNREAD_REPLIES: usize = 256;

/// A thread that answers the newest order. It ends when this is dropped.
#[derive(Debug)]
pub struct RouteWorker {
    desk: Arc<Desk>,
    replies: Receiver<Reply>,
    job: Job<()>,
}

impl RouteWorker {
    pub fn spawn(waker: &Waker) -> Self {
        let desk = Arc::new(Desk::default());
        let (sender, replies) = bounded(MOST_UNREAD_REPLIES);
        let job = Job::spawn("The search", waker, {
            let (desk, waker) = (Arc::clone(&desk), waker.clone());
            move |_| service::serve(&desk, &sender, &waker)
        });
        Self { desk, replies, job }
    }

    /// Replaces the last order, and cancels the search that is running for it.
    pub fn submit(&self, order: Order) {
        self.desk.leave(order);
    }

    /// The replies since the last call. Call it every so often while any are due. After an error, no more come.
    pub fn poll(&mut self) -> Result<Vec<Reply>, JobError> {
        self.desk.cancel_outdated();
        self.job.poll().transpose()?;
        Ok(self.replies.try_iter().take(MOST_UNREAD_REPLIES).collect())
    }

    /// What it is doing, and the share of that which is done.
    pub fn activity(&self) -> (Activity, Option<f32>) {
        self.desk.activity()
    }
}

impl Drop for RouteWorker {
    fn drop(&mut self) {
        self.desk.close();
    }
}
