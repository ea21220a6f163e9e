//! What is trimmed, by `max_bytes` and `max_age`. It is never what a reliable subscription has yet to acknowledge.

use super::Policy;
use super::entry::{Bounds, wall_clock};
use super::record::{Change, Record, Settings, Stored};
use super::store::Log;
use crate::{Error, Problem, ProblemKind};

/// How many milliseconds pass before values that are held beyond their age are looked at again.
const RECHECK: u64 = 100;

#[derive(Default)]
pub struct Retention {
    /// Nothing is too old before this time of the wall clock.
    expiry: u64,
}

/// The reliable subscription that is furthest behind.
fn laggard(log: &mut dyn Log) -> Result<Option<Stored>, Error> {
    let reliable = log.records()?.into_iter().filter(|stored| stored.record.policy == Policy::Reliable);
    Ok(reliable.min_by_key(|stored| stored.record.cursor))
}

impl Retention {
    /// Trims what is too old, and what must go for `size` more bytes. If those do not fit, gives whom that is due to.
    pub fn apply(
        &mut self,
        log: &mut dyn Log,
        settings: &Settings,
        size: u64,
    ) -> Result<Option<Stored>, Error> {
        let (now, age) =
            (wall_clock(), settings.max_age.map(|age| age.as_millis().min(u64::MAX.into()) as u64));
        let is_aging = age.is_some() && now >= self.expiry;
        if !is_aging && (settings.max_bytes.is_none() || size == 0) {
            return Ok(None);
        }
        let (bounds, most) = (log.bounds(false)?, settings.max_bytes.unwrap_or(u64::MAX));
        if !is_aging && bounds.bytes + size <= most {
            return Ok(None);
        }
        let (bounds, laggard) = (log.bounds(true)?, laggard(log)?);
        let floor = laggard.as_ref().map_or(u64::MAX, |stored| stored.record.cursor);
        // Going a little further saves doing this for every entry.
        let goal = if bounds.bytes + size > most { most - most / 16 } else { most };
        let left = self.trim(log, &bounds, floor, age, |bytes| bytes + size > goal)?;
        match laggard {
            _ if left + size <= most => Ok(None),
            // One that has no name and has died will never be back.
            Some(Stored { revision, record: record @ Record { name: None, holder: Some(_), .. } })
                if log.grace().is_zero()
                    && !log.is_alive(record.holder.as_deref().unwrap_or_default())? =>
            {
                log.swap(&[Change::release(Some(revision), &record)])?;
                self.apply(log, settings, size)
            }
            laggard => Ok(laggard),
        }
    }

    /// Gives how many bytes are left.
    fn trim(
        &mut self,
        log: &mut dyn Log,
        bounds: &Bounds,
        floor: u64,
        age: Option<u64>,
        is_too_much: impl Fn(u64) -> bool,
    ) -> Result<u64, Error> {
        let (now, mut first, mut bytes) = (wall_clock(), bounds.first, bounds.bytes);
        let expiry_of = |time: u64| time.saturating_add(age.unwrap_or(u64::MAX));
        self.expiry = expiry_of(now);
        'entries: while first < bounds.next {
            let entries = log.read(first..bounds.next)?;
            for entry in &entries {
                if entry.next() > floor || !(is_too_much(bytes) || expiry_of(entry.time) <= now) {
                    self.expiry =
                        if expiry_of(entry.time) > now { expiry_of(entry.time) } else { now + RECHECK };
                    break 'entries;
                }
                (first, bytes) = (entry.next(), bytes.saturating_sub(entry.values.size()));
            }
            if entries.is_empty() {
                break;
            }
        }
        if first > bounds.first {
            log.trim(first)?;
        }
        Ok(bytes)
    }
}

pub fn full(feed: &str, settings: &Settings, laggard: &Record) -> Error {
    let (most, title, cursor) = (settings.max_bytes.unwrap_or_default(), laggard.title(), laggard.cursor);
    let message = format!(
        "the feed {feed} is full: its max_bytes is {most}, and {title} has yet to acknowledge the values from offset \
         {cursor}. Let that catch up, seek it or delete it"
    );
    Problem::new(ProblemKind::Overflow, message).into()
}
