//! Planners that background jobs borrow, so that none has to read the whole map again.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use crate::{
    map::{Map, Unit},
    plan::Planner,
    search::{Cancelled, Control},
};

const MOST_IDLE: usize = 2;

/// The planners of one map. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct Planners(Arc<Pool>);

#[derive(Debug, Default)]
struct Pool {
    shelf: Mutex<Shelf>,
    returned: Condvar,
}

#[derive(Debug, Default)]
struct Shelf {
    /// The one used last comes last.
    idle: Vec<Planner>,
    borrowers: Vec<(u64, Control)>,
    loans: u64,
}

impl Planners {
    /// Lends `work` a planner that is up to date with `map`. Call it from a job, with the job's control.
    pub fn with<T>(
        &self,
        map: &Map,
        unit: &Unit,
        control: &Control,
        work: impl FnOnce(&Planner) -> T,
    ) -> Result<T, Cancelled> {
        let (_loan, used) = self.0.lend(unit, control)?;
        let planner = match used {
            Some(mut planner) => {
                planner.sync(map, unit.clone());
                planner
            }
            None => Planner::new(map, unit.clone()),
        };
        let result = control.check().map(|()| work(&planner));
        self.0.shelve(planner);
        result
    }

    /// Frees the planners that nobody is using.
    pub fn release(&self) {
        self.0.lock().idle.clear();
    }
}

impl Pool {
    fn lock(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A cancelled borrower is about to bring its planner back, which is quicker than building another.
    fn lend(&self, unit: &Unit, control: &Control) -> Result<(Loan<'_>, Option<Planner>), Cancelled> {
        let suits = |planner: &Planner| planner.unit() == unit;
        let worth_waiting = |shelf: &mut Shelf| {
            !shelf.idle.iter().any(suits) && shelf.borrowers.iter().any(|(_, other)| other.is_cancelled())
        };
        let mut shelf =
            self.returned.wait_while(self.lock(), worth_waiting).unwrap_or_else(PoisonError::into_inner);
        control.check()?;
        shelf.loans += 1;
        let id = shelf.loans;
        shelf.borrowers.push((id, control.clone()));
        let used = shelf.idle.iter().rposition(suits).map(|index| shelf.idle.remove(index));
        Ok((Loan { pool: self, id }, used))
    }

    fn shelve(&self, planner: Planner) {
        let mut shelf = self.lock();
        shelf.idle.push(planner);
        if shelf.idle.len() > MOST_IDLE {
            shelf.idle.remove(0);
        }
    }
}

/// Ends when dropped, so that a borrower that panics leaves nobody waiting.
struct Loan<'a> {
    pool: &'a Pool,
    id: u64,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.pool.lock().borrowers.retain(|&(id, _)| id != self.id);
        self.pool.returned.notify_all();
    }
}
