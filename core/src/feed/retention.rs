//! What is trimmed, by `max_bytes` and `max_age`. It is never what a reliable subscription has yet to acknowledge.

use std::time::Instant;

use super::Policy;
use super::entry::{Bounds, wall_clock};
use super::record::{Change, Record, Settings, Stored};
use super::store::Log;
use crate::{Error, Problem, ProblemKind};

/// Submits have values trimmed for their age at most this often, in milliseconds.
const RECHECK: u64 = 100;

#[derive(Default)]
pub struct Retention {
    /// By the wall clock: nothing is too old before this, and when that was last looked at.
    expiry: u64,
    checked: u64,
}

/// The reliable subscription that is furthest behind.
fn laggard(log: &mut dyn Log) -> Result<Option<Stored>, Error> {
    let reliable = log.records()?.into_iter().filter(|stored| stored.record.policy == Policy::Reliable);
    Ok(reliable.min_by_key(|stored| stored.record.cursor))
}

fn floor(laggard: &Option<Stored>) -> u64 {
    laggard.as_ref().map_or(u64::MAX, |stored| stored.record.cursor)
}

/// Removes a subscription that has no name and has died, since that will never be back. Returns whether it did.
fn bury(log: &mut dyn Log, Stored { revision, record }: &Stored) -> Result<bool, Error> {
    let (None, Some(holder), start) = (&record.name, &record.holder, Instant::now()) else {
        return Ok(false);
    };
    while !log.is_alive(holder)? {
        if start.elapsed() >= log.grace() {
            return Ok(log.swap(&[Change::release(Some(*revision), record)])?[0].is_some());
        }
        std::thread::sleep(log.grace() / 8);
    }
    Ok(false)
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
        let pause = |age: u64| if size == 0 { 0 } else { RECHECK.max(age / 16) };
        let is_aging = age.is_some_and(|age| now >= self.expiry && now.abs_diff(self.checked) >= pause(age));
        if !is_aging && (settings.max_bytes.is_none() || size == 0) {
            return Ok(None);
        }
        let (bounds, most) = (log.bounds(false)?, settings.max_bytes.unwrap_or(u64::MAX));
        if !is_aging && bounds.bytes + size <= most {
            return Ok(None);
        }
        let (bounds, behind) = (log.bounds(true)?, laggard(log)?);
        // Going a little further saves doing this for every entry.
        let goal = if bounds.bytes + size > most { most - most / 16 } else { most };
        let (first, left, is_held) =
            self.measure(log, &bounds, floor(&behind), age, |bytes| bytes + size > goal)?;
        if first > bounds.first {
            // A subscription may have begun while the entries were read.
            if floor(&laggard(log)?) < first {
                *self = Self::default();
                return self.apply(log, settings, size);
            }
            log.trim(first)?;
        }
        match behind {
            Some(stored) if is_held && bury(log, &stored)? => {
                *self = Self::default();
                self.apply(log, settings, size)
            }
            _ => Ok(behind.filter(|_| left + size > most)),
        }
    }

    /// Gives the first offset to keep, the bytes from there on, and whether more would go but for `floor`.
    fn measure(
        &mut self,
        log: &mut dyn Log,
        bounds: &Bounds,
        floor: u64,
        age: Option<u64>,
        is_too_much: impl Fn(u64) -> bool,
    ) -> Result<(u64, u64, bool), Error> {
        let (now, mut first, mut bytes) = (wall_clock(), bounds.first, bounds.bytes);
        let expiry_of = |time: u64| time.saturating_add(age.unwrap_or(u64::MAX));
        (self.expiry, self.checked) = (expiry_of(now), now);
        while first < bounds.next
            && let entries = log.read(first..bounds.next.min(2 * first - bounds.first + 16))?
            && !entries.is_empty()
        {
            for entry in entries {
                let is_due = is_too_much(bytes) || expiry_of(entry.time) <= now;
                if !is_due || entry.next() > floor {
                    self.expiry = expiry_of(entry.time);
                    return Ok((first, bytes, is_due));
                }
                (first, bytes) = (entry.next(), bytes.saturating_sub(entry.values.size()));
            }
        }
        Ok((first, bytes, false))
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
