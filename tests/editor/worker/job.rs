//! One-off jobs.

use std::{sync::mpsc, thread};

use wayfield::worker::{Job, JobError, Waker};

pub fn outcome<T>(mut job: Job<T>) -> Result<T, JobError> {
    loop {
        match job.poll() {
            Some(outcome) => return outcome,
            None => thread::yield_now(),
        }
    }
}

#[test]
fn the_outcome_is_there_when_the_waker_is_called_and_comes_once() {
    let (woken, wakes) = mpsc::channel();
    let mut job = Job::spawn("Adding", &Waker::new(move || woken.send(()).unwrap()), |_| 2 + 2);
    wakes.recv().unwrap();
    assert_eq!(job.poll(), Some(Ok(4)));
    assert_eq!(job.poll(), None);
}

#[test]
fn a_panic_becomes_an_error_that_names_the_job() {
    let job: Job<()> =
        Job::spawn("Saving", &Waker::default(), |control| panic!("{}", control.is_cancelled()));
    assert_eq!(outcome(job).unwrap_err().to_string(), "Saving stopped on an internal error: false");
}

#[test]
fn dropping_a_job_cancels_it() {
    let (stopped, stops) = mpsc::channel();
    drop(Job::spawn("Waiting", &Waker::default(), move |control| {
        while !control.is_cancelled() {
            thread::yield_now();
        }
        stopped.send("cancelled").unwrap();
    }));
    assert_eq!(stops.recv(), Ok("cancelled"));
}
