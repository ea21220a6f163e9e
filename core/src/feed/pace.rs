//! How far subscriptions let publishers go, and which of them are no longer there.

use std::time::{Duration, Instant};

use hashbrown::HashMap;

use super::Policy;
use super::record::{Change, Stored};
use super::store::Log;
use crate::Error;

/// How long a subscription holds others up before its holder is looked for, and how often after that.
pub const SUSPICION: Duration = Duration::from_millis(250);
/// How much longer than its policy says one that drops is waited for. Its process may be frozen.
const TOLERANCE: Duration = Duration::from_secs(1);

/// A subscription that is holding others up.
struct Suspect {
    revision: u64,
    since: Instant,
    checked: Instant,
    missing: Option<Instant>,
}

#[derive(Default)]
pub struct Pace {
    /// By their tokens.
    suspects: HashMap<String, Suspect>,
}

/// Where the subscriptions are.
pub struct Room {
    /// They have buffered or dropped the values before this offset.
    pub cleared: u64,
    /// How many more values `publish` may store.
    pub allowance: u64,
}

impl Pace {
    /// Notes that a subscription is holding others up, and takes it offline if its holder has died. Gives for how long
    /// it has made no progress, or nothing if it is dead.
    pub fn suspect(
        &mut self,
        log: &mut dyn Log,
        stored: &Stored,
        now: Instant,
    ) -> Result<Option<Duration>, Error> {
        let Stored { revision, record } = stored;
        let Some(holder) = &record.holder else { return Ok(None) };
        let fresh = || Suspect { revision: *revision, since: now, checked: now, missing: None };
        let suspect = self.suspects.entry_ref(record.token.as_str()).or_insert_with(fresh);
        if suspect.revision != *revision {
            *suspect = fresh();
        }
        if now - suspect.checked >= SUSPICION {
            suspect.missing = if log.is_alive(holder)? { None } else { suspect.missing.or(Some(now)) };
            suspect.checked = now;
        }
        if suspect.missing.is_some_and(|since| now - since >= log.grace())
            && log.swap(&[Change::release(Some(*revision), record)])?[0].is_some()
        {
            return Ok(None);
        }
        Ok(Some(now - suspect.since))
    }

    /// `records` were read after the log had come to the offset `next`. Those that are dead are taken out.
    pub fn measure(
        &mut self,
        log: &mut dyn Log,
        records: &mut [Stored],
        next: u64,
        now: Instant,
    ) -> Result<Room, Error> {
        if self.suspects.len() > 2 * records.len() {
            self.suspects.retain(|token, _| records.iter().any(|stored| stored.record.token == *token));
        }
        let mut room = Room { cleared: next, allowance: u64::MAX };
        for stored in records.iter_mut().filter(|stored| stored.record.holder.is_some()) {
            let stalled = if stored.record.room > next {
                Some(Duration::ZERO)
            } else {
                self.suspect(log, stored, now)?
            };
            let record = &mut stored.record;
            // No value is waiting for it yet.
            if let Some(suspect) = self.suspects.get_mut(&record.token).filter(|_| record.room >= next) {
                suspect.since = now;
            }
            let Some(stalled) = stalled else {
                record.holder = None;
                continue;
            };
            if record.room < next
                && record
                    .policy
                    .patience()
                    .is_some_and(|patience| stalled >= patience.saturating_add(TOLERANCE))
            {
                continue;
            }
            // A value has to be there before it can wait, and the more are dropped, the more wait at a time.
            let beyond = match record.policy {
                Policy::Reliable => Some(0),
                Policy::Timeout(_) => Some(record.streak.max(1)),
                Policy::BestEffort => None,
            };
            let allowed = |beyond| {
                record.room.saturating_sub(next.saturating_sub(beyond)).min(record.buffer_size + beyond)
            };
            room.cleared = room.cleared.min(record.room);
            room.allowance = room.allowance.min(beyond.map_or(u64::MAX, allowed));
        }
        Ok(room)
    }
}
