//! The one who talks to the store for an open feed. A turn stores what is pending, serves the subscriptions, and
//! tells publishers how far they may go.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::desk::Desk;
use super::entry::{Bounds, Content, Entry};
use super::outbox::{Draft, closed};
use super::pace::{Pace, SUSPICION};
use super::record::{Settings, Stored};
use super::retention::{Retention, full};
use super::store::{Log, Topic};
use super::tap::Slot;
use super::{End, serving};
use crate::io::errors::misuse;
use crate::sync::MutexGuard;
use crate::{Error, Problem, ProblemKind};

/// How often the log is looked at without a bell, which a publisher that died after its commit has not rung.
const PATROL: Duration = Duration::from_secs(1);

pub type Reopen = Box<dyn Fn() -> Result<Box<dyn Log>, Error> + Send>;

/// What the store said, and until when that is believed without a bell.
struct Known<T> {
    value: T,
    until: Instant,
}

pub struct Clerk {
    /// A feed that is closed lets go of its store, and opens it again for a late acknowledgement.
    log: Option<Box<dyn Log>>,
    reopen: Reopen,
    settings: Settings,
    pub slots: Vec<Arc<Slot>>,
    /// Those that are offline while a callback is still running.
    pub lingering: Vec<Arc<Slot>>,
    bounds: Option<Known<Bounds>>,
    records: Option<Known<Vec<Stored>>>,
    recent: Vec<Entry>,
    /// The offset after the last value that is known to be stored, and after the last that subscriptions are awaited for.
    next: u64,
    awaited: u64,
    pace: Pace,
    retention: Retention,
    /// Why the subscriptions' progress could not be stored in the last turn.
    pub unsaved: Option<Error>,
}

impl Clerk {
    pub fn new(log: Box<dyn Log>, reopen: Reopen) -> Self {
        let (slots, lingering, recent, pace, retention) = Default::default();
        let (settings, log) = (log.settings(), Some(log));
        let (bounds, records, unsaved, next, awaited) = Default::default();
        Self {
            log,
            reopen,
            settings,
            slots,
            lingering,
            bounds,
            records,
            recent,
            next,
            awaited,
            pace,
            retention,
            unsaved,
        }
    }

    pub fn max_bytes(&self) -> Option<u64> {
        self.settings.max_bytes
    }

    /// The offset after the last value that the subscriptions have been told of.
    pub fn served_up_to(&self) -> u64 {
        self.bounds.as_ref().map_or(0, |known| known.value.next)
    }

    pub fn log(&mut self) -> Result<&mut dyn Log, Error> {
        opened(&mut self.log, &self.reopen)
    }

    /// The extent of the log, once what is too old has gone. What is known of the records may be about to change.
    pub fn survey(&mut self) -> Result<Bounds, Error> {
        let log = opened(&mut self.log, &self.reopen)?;
        (self.bounds, self.records) = (None, None);
        // A damaged entry must not keep anybody from seeking past it.
        _ = self.retention.apply(log, &self.settings, 0);
        log.bounds(true)
    }

    /// `topics` has the bits of the bells that have rung. Gives when the next turn is due without one.
    pub fn turn(&mut self, desk: &Arc<Desk>, topics: u8, is_forced: bool) -> Option<Instant> {
        let has_rung = |topic: Topic| topics & topic as u8 != 0;
        if has_rung(Topic::Records) {
            self.records = None;
        }
        // An acknowledgement may be what makes room.
        let is_full = self.settings.max_bytes.is_some() && !desk.outbox.lock().drafts.is_empty();
        if is_full && !self.slots.is_empty() {
            self.serve(desk, false, is_forced);
        }
        let before = self.next;
        let stored = self.store(desk, false);
        let served = self.serve(desk, has_rung(Topic::Log) || self.next != before || stored.0, is_forced);
        let paced = self.pace(desk);
        if self.slots.is_empty() && desk.outbox.lock().is_closed {
            self.log = None;
        }
        [stored.1, served, paced].into_iter().flatten().min()
    }

    /// Stores all that is pending.
    pub fn flush(&mut self, desk: &Arc<Desk>, is_last: bool) {
        self.store(desk, is_last);
        self.slots.iter().for_each(|slot| slot.state.lock().is_leaving |= is_last);
        self.serve(desk, false, true);
    }

    /// Stores the drafts that there are now. Gives whether it stored any, and when to try again for one that waits.
    fn store(&mut self, desk: &Arc<Desk>, is_last: bool) -> (bool, Option<Instant>) {
        let count = desk.outbox.lock().drafts.len();
        for _ in 0..count {
            let Some(content) = desk.outbox.lock().drafts.front_mut().map(Draft::seal) else { break };
            let outcome = self.append(desk, &content);
            let mut outbox = desk.outbox.lock();
            match outcome {
                Ok(Err(full)) if !is_last => {
                    desk.mourn(outbox.fail_hasty(&full));
                    return (true, (!outbox.drafts.is_empty()).then(|| Instant::now() + SUSPICION));
                }
                Ok(Ok(first)) => {
                    let Some(draft) = outbox.pop(&content) else { break };
                    drop(outbox);
                    if draft.is_paced {
                        (self.awaited, self.records) = (self.next, None);
                    }
                    draft.settle(Ok(first));
                }
                Ok(Err(error)) | Err(error) => desk.mourn(outbox.fail(&error)),
            }
            desk.progressed.notify_waiters();
        }
        (count > 0, None)
    }

    /// Gives the offset of the first value, or else why it does not fit until a subscription that is online has gone on.
    fn append(&mut self, desk: &Arc<Desk>, content: &Content) -> Result<Result<u64, Error>, Error> {
        let log = opened(&mut self.log, &self.reopen)?;
        if let Content::Values(values) = content
            && let Some(laggard) = self.retention.apply(log, &self.settings, values.size())?
        {
            log.watch(Topic::Records, &desk.bell())?;
            let is_online = self.pace.suspect(log, &laggard, Instant::now())?.is_some();
            let full = full(&desk.name, &self.settings, &laggard.record);
            return match (is_online, &laggard.record.name) {
                (true, _) => Ok(Err(full)),
                (false, None) => self.append(desk, content),
                (false, _) => Err(full),
            };
        }
        let before = log.append(content)?;
        match (&before.end, content) {
            (None, Content::Values(values)) => self.next = self.next.max(before.next + values.count()),
            (None, _) => {}
            (Some(end), Content::End(again)) if end == again => {}
            (Some(End::Completed), _) => {
                return Err(misuse(format!("the feed {} has been completed", desk.name)));
            }
            (Some(End::Failed(message)), _) => {
                return Err(misuse(format!(
                    "the feed {} has been ended with an error: {message}",
                    desk.name
                )));
            }
        }
        Ok(Ok(before.next))
    }

    fn serve(&mut self, desk: &Arc<Desk>, has_grown: bool, is_forced: bool) -> Option<Instant> {
        self.slots.append(&mut desk.returned.lock());
        self.lingering.retain(|slot| slot.is_in_callback());
        if self.slots.is_empty() {
            (self.bounds, self.recent, self.unsaved) = Default::default();
            return None;
        }
        let served = self.try_serve(desk, has_grown, is_forced);
        self.unsaved = served.clone().err();
        // Otherwise it is tried again, since the name would stay taken for as long as this feed is open.
        let is_hopeless = self.unsaved.as_ref().is_some_and(|error| {
            desk.outbox.lock().is_closed
                || error.downcast_ref().is_some_and(|it: &Problem| it.kind == ProblemKind::State)
        });
        let now = Instant::now();
        let mut due = served.unwrap_or(now + PATROL);
        self.slots.retain(|slot| {
            let mut state = slot.state.lock();
            match &self.unsaved {
                Some(error) if !state.is_leaving => state.stop(Err(error.clone())),
                None if !state.is_leaving => {
                    due = serving::arm(&mut state, now).map_or(due, |time| time.min(due))
                }
                _ => {}
            }
            let is_saved = !state.saved.is_online
                && (state.buffer.progress()[0] == state.saved.progress[0]
                    || state.buffer.claimed().name.is_none());
            if !(state.is_leaving && (is_saved || state.is_ousted || is_hopeless)) {
                due = if state.is_leaving && self.unsaved.is_none() { now } else { due };
                return true;
            }
            (state.is_listed, state.is_watched, state.alarm) = (false, !state.is_ousted, u64::MAX);
            self.lingering.push(slot.clone());
            false
        });
        (!self.slots.is_empty()).then_some(due)
    }

    fn try_serve(&mut self, desk: &Arc<Desk>, has_grown: bool, is_forced: bool) -> Result<Instant, Error> {
        let (log, now) = (opened(&mut self.log, &self.reopen)?, Instant::now());
        let live: Vec<_> = self.slots.iter().filter(|slot| !slot.state.lock().is_leaving).collect();
        let bounds = match self.bounds.take().filter(|known| now < known.until) {
            _ if live.is_empty() => Known { value: Bounds::default(), until: now },
            Some(known) if has_grown => Known { value: log.bounds(false)?, ..known },
            Some(known) => known,
            None => {
                log.watch(Topic::Log, &desk.bell())?;
                Known { value: log.bounds(true)?, until: now + PATROL }
            }
        };
        let (bounds, mut due) = (&self.bounds.insert(bounds).value, now + PATROL);
        for slot in &live {
            let mut state = slot.state.lock();
            if state.buffer.seen() > bounds.next {
                state.stop(Err(misuse(format!(
                    "the store has lost the values of {} from offset {}",
                    desk.name, bounds.next
                ))));
            }
            due = state.buffer.decide(bounds.next, now).map_or(due, |time| time.min(due));
        }
        if serving::save(log, &self.slots, is_forced, now)? {
            self.records = None;
        }
        for slot in live {
            if let Err(error) = serving::lend(log, slot, bounds, &mut self.recent) {
                slot.state.lock().finish(Err(error));
            }
        }
        Ok(due)
    }

    fn pace(&mut self, desk: &Arc<Desk>) -> Option<Instant> {
        let mut outbox = desk.outbox.lock();
        let is_wanted = outbox.inflows > 0 || !outbox.waiters.is_empty() || outbox.cleared < self.awaited;
        if !is_wanted || outbox.is_closed {
            if outbox.is_closed {
                outbox.give_up(&closed());
                desk.progressed.notify_waiters();
            }
            (outbox.allowance, self.records) = (None, None);
            return None;
        }
        let now = Instant::now();
        let room = MutexGuard::unlocked(&mut outbox, || {
            let log = opened(&mut self.log, &self.reopen)?;
            log.watch(Topic::Records, &desk.bell())?;
            let known = self.records.take().filter(|known| now < known.until);
            let known =
                known.map_or_else(|| log.records().map(|value| Known { value, until: now + PATROL }), Ok)?;
            self.pace.measure(log, &mut self.records.insert(known).value, self.next, now)
        });
        let is_held = room.as_ref().is_ok_and(|room| room.cleared < self.next || room.allowance == 0);
        match room {
            Ok(room) => {
                outbox.clear(room.cleared);
                outbox.allowance = Some(room.allowance);
            }
            Err(error) => outbox.give_up(&error),
        }
        self.awaited = 0;
        drop(outbox);
        desk.progressed.notify_waiters();
        is_held.then_some(now + SUSPICION)
    }
}

fn opened<'a>(log: &'a mut Option<Box<dyn Log>>, reopen: &Reopen) -> Result<&'a mut dyn Log, Error> {
    let open = log.take().map_or_else(reopen, Ok)?;
    Ok(&mut **log.insert(open))
}
