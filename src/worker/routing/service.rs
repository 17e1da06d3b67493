//! The route worker's loop.

use std::time::Duration;

use crossbeam_channel::Sender;

use super::{
    Activity, Order, Question, Reply, Solution,
    crews::Crews,
    desk::{Closed, Desk},
    schedule::{Chore, Schedule},
};
use crate::{
    map::Map,
    search::{Cancelled, SearchError},
    worker::Waker,
};

/// A first answer may run on for this long after an edit. Were it cancelled at once, a search that takes a little
/// longer than a frame would never end while the brush moves.
const GRACE: Duration = Duration::from_millis(40);
/// How long a held brush must be still before live answers are settled.
const PAUSE: Duration = Duration::from_millis(150);

/// Answers orders until the editor hangs up.
pub(super) fn serve(desk: &Desk, replies: &Sender<Reply>, waker: &Waker) {
    let mut service =
        Service { desk, replies, waker, schedule: Schedule::default(), crews: Crews::default() };
    let mut next = desk.rest();
    while let Ok(Some(order)) = next {
        next = service.work_on(order);
    }
}

struct Service<'a> {
    desk: &'a Desk,
    replies: &'a Sender<Reply>,
    waker: &'a Waker,
    schedule: Schedule,
    crews: Crews,
}

impl Service<'_> {
    /// Works until the order is done or replaced, and returns the next one.
    fn work_on(&mut self, order: Order) -> Result<Option<Order>, Closed> {
        let Order { map, questions, mid_edit } = order;
        self.schedule.keep(&questions);
        self.crews.assign(&questions);
        let mut pause = if mid_edit { PAUSE } else { Duration::ZERO };
        while let Some(chore) = self.schedule.next(&questions) {
            let (question, grace, live) = match chore {
                Chore::Answer(question) => (question, GRACE, self.schedule.is_heavy(question)),
                Chore::Settle(question) => match self.desk.take(std::mem::take(&mut pause))? {
                    Some(newer) => return Ok(Some(newer)),
                    None => (question, Duration::ZERO, false),
                },
            };
            let crew = self.crews.ready(&map, &question.unit);
            let outcome = crew.solve(&question.query, live, |activity| self.desk.begin(activity, grace));
            self.reply(question, outcome)?;
            if let Some(newer) = self.desk.take(Duration::ZERO)? {
                return Ok(Some(newer));
            }
        }
        // Being cancelled only means that there is a newer order, which `rest` returns at once.
        self.work_ahead(&map, &questions).ok();
        self.desk.rest()
    }

    /// The selected route is always made ready, since its ends may be dragged anywhere.
    fn work_ahead(&mut self, map: &Map, questions: &[Question]) -> Result<(), Cancelled> {
        let heavy = questions.iter().skip(1).filter(|question| self.schedule.is_heavy(question));
        let wanted: Vec<_> = questions.first().into_iter().chain(heavy).collect();
        self.crews.warm(map, &wanted, &self.desk.begin(Activity::Warming, Duration::ZERO))?;
        self.crews.unprepared().try_for_each(|crew| {
            let control = self.desk.begin(Activity::Preparing, Duration::ZERO);
            self.waker.wake();
            crew.prepare(&control)
        })
    }

    fn reply(&mut self, question: &Question, outcome: Result<Solution, SearchError>) -> Result<(), Closed> {
        if matches!(outcome, Err(SearchError::Cancelled)) {
            self.schedule.record_overrun(question);
            return Ok(());
        }
        self.schedule.record(question, outcome.as_ref().ok());
        self.replies
            .send(Reply { route: question.route, stamp: question.stamp, outcome })
            .map_err(|_| Closed)?;
        self.waker.wake();
        Ok(())
    }
}
