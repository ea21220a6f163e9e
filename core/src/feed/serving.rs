//! The clerk's work for its subscriptions: it stores their progress, and lends them values.
//!
//! A subscription is lent at most a buffer's worth beyond what its *stored* record has taken. So a crash repeats no
//! more than that, and a consumer that has lost its name soon stops.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::entry::{Bounds, Entry};
use super::record::Change;
use super::store::Log;
use super::tap::{Saved, Slot, State};
use super::{End, FeedError, Policy};
use crate::Error;
use crate::io::errors::misuse;
use crate::sync::MutexGuard;

/// Progress that nobody waits for is stored at most this often.
const QUIET: Duration = Duration::from_millis(5);
/// Nothing is lent while this many bytes have been lent and not taken.
const LOAN: usize = 2 << 20;

/// What is to be stored now, if anything, and how many values had been taken by then.
fn change(state: &mut State, is_forced: bool, now: Instant) -> Option<(Change, Saved)> {
    let State { buffer, saved, is_leaving, .. } = state;
    let (progress, size) = (buffer.progress(), buffer.claimed().buffer_size);
    let is_due = match (*is_leaving, saved.is_online) {
        _ if state.is_ousted => false,
        (true, true) => true,
        (true, false) => progress[0] != saved.progress[0] && buffer.claimed().name.is_some(),
        _ if progress == saved.progress && buffer.taken == saved.taken => false,
        _ => {
            let is_awaited =
                buffer.seen() > saved.progress[1] || buffer.taken - saved.taken >= size.div_ceil(2);
            is_forced || is_awaited || now >= saved.time + QUIET
        }
    };
    is_due.then(|| {
        let record = buffer.record();
        let change = if *is_leaving {
            Change::release(saved.revision, &record)
        } else {
            Change::set(saved.revision, record)
        };
        (change, Saved { revision: None, progress, taken: buffer.taken, is_online: !*is_leaving, time: now })
    })
}

/// Stores the records that are due, and returns whether there were any.
pub fn save(log: &mut dyn Log, slots: &[Arc<Slot>], is_forced: bool, now: Instant) -> Result<bool, Error> {
    let (changes, expected): (Vec<_>, Vec<_>) = slots
        .iter()
        .filter_map(|slot| {
            change(&mut slot.state.lock(), is_forced, now).map(|(change, saved)| (change, (slot, saved)))
        })
        .unzip();
    if changes.is_empty() {
        return Ok(false);
    }
    let mut refused = Vec::new();
    for ((revision, change), (slot, saved)) in log.swap(&changes)?.into_iter().zip(&changes).zip(expected) {
        match revision {
            Some(revision) => {
                slot.state.lock().saved =
                    Saved { revision: change.record.is_some().then_some(revision), ..saved }
            }
            None => refused.push(slot.clone()),
        }
    }
    if !refused.is_empty() {
        recover(log, &refused)?;
        save(log, &refused, true, now)?;
    }
    Ok(true)
}

/// Looks at records that another has changed. One that was only taken for dead still has its token, and carries on.
fn recover(log: &mut dyn Log, slots: &[Arc<Slot>]) -> Result<(), Error> {
    let records = log.records()?;
    for slot in slots {
        let mut state = slot.state.lock();
        let own = state.buffer.claimed();
        match records.iter().find(|stored| stored.record.token == own.token) {
            Some(stored) => state.saved.revision = Some(stored.revision),
            None if own.name.is_none() => state.saved.revision = None,
            None => {
                let error =
                    misuse(format!("{} was taken for dead, and has gone to another consumer", own.title()));
                state.is_ousted = true;
                if !state.is_leaving {
                    state.stop(Err(error));
                }
            }
        }
    }
    Ok(())
}

/// What a subscription should be lent next.
fn wanted(state: &mut State) -> Option<Range<u64>> {
    while state.loans.pop_front_if(|loan| loan.0 <= state.buffer.taken).is_some() {}
    let count = (state.saved.taken + state.buffer.claimed().buffer_size).saturating_sub(state.lent);
    let has_room = count > 0 && state.loans.iter().map(|loan| loan.1).sum::<usize>() < LOAN;
    let run = state.buffer.run_from(state.lent_to).filter(|_| has_room && state.end.is_none())?;
    Some(run.start..run.end.min(run.start + count))
}

/// Lends the start of `run`, unless that has not been read.
fn lend_ahead(state: &mut State, run: &Range<u64>) -> bool {
    while state.ahead.pop_front_if(|entry| entry.next() <= run.start).is_some() {}
    let Some(entry) = state.ahead.front_mut().filter(|entry| entry.first <= run.start) else { return false };
    entry.values.split_to(run.start - entry.first);
    let values = entry.values.split_to(run.end - run.start);
    entry.first = run.start + values.count();
    (state.lent, state.lent_to) = (state.lent + values.count(), entry.first);
    state.loans.push_back((state.lent, values.data().len()));
    state.ready.push(Entry { first: run.start, time: entry.time, values });
    state.ahead.pop_front_if(|entry| entry.values.count() == 0);
    true
}

/// Deals with buffered values that have been trimmed.
fn skip(state: &mut State, gap: Range<u64>) -> Result<(), Error> {
    let has_begun = state.has_resumed || state.lent > 0;
    if state.buffer.claimed().policy == Policy::Reliable && has_begun {
        let (title, first) = (state.buffer.claimed().title(), gap.end);
        return Err(misuse(format!(
            "{title} needs values that have been trimmed. The earliest offset is now {first}"
        )));
    }
    state.buffer.lose(gap, has_begun);
    Ok(())
}

/// Lends what may be lent, and then the feed's end. `recent` is the last read, which serves all who are at that place.
pub fn lend(log: &mut dyn Log, slot: &Slot, bounds: &Bounds, recent: &mut Vec<Entry>) -> Result<(), Error> {
    let mut state = slot.state.lock();
    while let Some(run) = wanted(&mut state) {
        if lend_ahead(&mut state, &run) {
            continue;
        }
        if !recent.iter().any(|entry| (entry.first..entry.next()).contains(&run.start)) {
            *recent = MutexGuard::unlocked(&mut state, || log.read(run.start..bounds.next))?;
        }
        match recent.first().map_or(bounds.next, |entry| entry.first) {
            first if first > run.start => skip(&mut state, run.start..first)?,
            _ => state.ahead = recent.iter().cloned().collect(),
        }
    }
    let has_all = state.buffer.seen() >= bounds.next && state.buffer.run_from(state.lent_to).is_none();
    match &bounds.end {
        Some(End::Completed) if has_all => state.finish(Ok(())),
        Some(End::Failed(message)) if has_all => state.finish(Err(FeedError(message.clone()).into())),
        _ => {}
    }
    let waker = if state.ready.is_empty() { None } else { state.waker.take() };
    drop(state);
    waker.into_iter().for_each(std::task::Waker::wake);
    Ok(())
}

/// Sets when the subscriber is to wake the clerk, and gives when that is to look by itself.
pub fn arm(state: &mut State, now: Instant) -> Option<Instant> {
    let State { buffer, saved, .. } = &*state;
    let is_clean = buffer.progress() == saved.progress && buffer.taken == saved.taken;
    let half_way = saved.taken + buffer.claimed().buffer_size.div_ceil(2);
    let next_loan = state.loans.front().filter(|_| state.lent < saved.taken + buffer.claimed().buffer_size);
    let has_more = buffer.run_from(state.lent_to).is_some();
    let alarm = next_loan.filter(|_| has_more).map_or(half_way, |loan| loan.0.min(half_way));
    let due = if buffer.taken >= alarm { now } else { saved.time + QUIET };
    (state.alarm, state.is_watched) = (alarm, is_clean && due <= now);
    (!state.is_watched || state.buffer.taken >= alarm).then_some(due)
}
