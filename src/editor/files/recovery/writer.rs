//! The thread that writes recovery copies.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossbeam_channel::{Receiver, Sender};

use super::store::{self, Folder, Origin};
use crate::{format::FormatError, map::Map, worker::Waker};

/// The least time between two rounds of writing.
const SHORTEST_REST: Duration = Duration::from_secs(1);
/// A huge map is written less often, so that the thread leaves its core free most of the time.
const REST_PER_WORK: u32 = 3;

/// What a slot's copy should be.
pub enum Order {
    Keep(Box<(Map, Origin)>),
    /// The same, and once it is safe, the copy that it was recovered from is removed.
    TakeOver(Box<(Map, Origin)>, PathBuf),
    Remove,
}

/// One thread does all writing and removing, in order, so a late write cannot bring back a removed copy.
pub struct Writer {
    orders: Option<Sender<(u64, Order)>>,
    results: Receiver<Result<(), FormatError>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(root: PathBuf, waker: Waker) -> io::Result<Self> {
        let (orders, inbox) = crossbeam_channel::unbounded();
        let (outbox, results) = crossbeam_channel::unbounded();
        let report = move |result: Result<(), FormatError>| {
            let failed = result.is_err();
            if outbox.send(result).is_ok() && failed {
                waker.wake();
            }
        };
        let thread =
            thread::Builder::new().name("recovery".into()).spawn(move || serve(&root, &inbox, report))?;
        Ok(Self { orders: Some(orders), results, thread: Some(thread) })
    }

    pub fn order(&self, slot: u64, order: Order) {
        if let Some(orders) = &self.orders {
            let _ = orders.send((slot, order));
        }
    }

    /// The outcome of each write since the last call.
    pub fn results(&self) -> impl Iterator<Item = Result<(), FormatError>> {
        self.results.try_iter()
    }
}

impl Drop for Writer {
    /// Waits for the last orders, so that an exit neither loses a copy nor leaves a needless one.
    fn drop(&mut self) {
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(root: &Path, inbox: &Receiver<(u64, Order)>, report: impl Fn(Result<(), FormatError>)) {
    let mut shelf = Shelf { root, folder: None, superseded: BTreeMap::new() };
    let mut rested = Instant::now();
    while let Ok(first) = inbox.recv() {
        let mut due = BTreeMap::new();
        // Only the newest order for each slot is carried out.
        for (slot, order) in
            std::iter::once(first).chain(std::iter::from_fn(|| inbox.recv_deadline(rested).ok()))
        {
            due.insert(slot, shelf.accept(slot, order));
        }
        let started = Instant::now();
        for (slot, copy) in due {
            report(shelf.update(slot, copy.as_deref()));
        }
        rested = Instant::now() + SHORTEST_REST.max(started.elapsed() * REST_PER_WORK);
    }
}

struct Shelf<'a> {
    root: &'a Path,
    /// Made when the first copy is written.
    folder: Option<Folder>,
    superseded: BTreeMap<u64, PathBuf>,
}

impl Shelf<'_> {
    fn accept(&mut self, slot: u64, order: Order) -> Option<Box<(Map, Origin)>> {
        match order {
            Order::Keep(copy) => Some(copy),
            Order::TakeOver(copy, old) => {
                self.superseded.insert(slot, old);
                Some(copy)
            }
            Order::Remove => None,
        }
    }

    fn update(&mut self, slot: u64, copy: Option<&(Map, Origin)>) -> Result<(), FormatError> {
        match (copy, &mut self.folder) {
            (Some((map, origin)), Some(folder)) => folder.write(slot, map, origin)?,
            (Some((map, origin)), none) => {
                let folder =
                    Folder::create(self.root).map_err(|error| FormatError::from(error).in_file(self.root))?;
                none.insert(folder).write(slot, map, origin)?;
            }
            (None, folder) => folder.iter().for_each(|folder| store::remove_copy(&folder.copy_path(slot))),
        }
        self.superseded.remove(&slot).inspect(|old| store::remove_copy(old));
        Ok(())
    }
}
