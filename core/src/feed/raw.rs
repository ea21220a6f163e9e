//! An open feed, whose values are bytes. Those of its calls that return no ticket wait for the store.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::clerk::Clerk;
use super::desk::{Desk, Report};
use super::entry::Bounds;
use super::location::Location;
use super::options::check_subscription_name;
use super::outbox::{Draft, Sender, Ticket};
use super::process::token;
use super::record::{Change, Record, Settings, Stored};
use super::store::{self, Log, missing};
use super::tap::{Acks, CALLBACK_GRACE, Slot, Tap};
use super::{End, FeedInfo, FeedOptions, Format, Inflow, Opening, Start, SubscribeOptions, SubscriptionInfo};
use crate::io::errors::{misuse, wrong};
use crate::{Error, Problem, ProblemKind};

const BUFFER_SIZE: usize = 256;
const MEMORY_LIMIT: u64 = 64 << 20;
/// How long a name's consumer is given to leave, since a cancel takes a moment to reach the store.
const HANDOVER: Duration = Duration::from_secs(1);

/// A clone is the same open feed.
#[derive(Clone)]
pub struct RawFeed {
    pub(crate) desk: Arc<Desk>,
    handle: Arc<str>,
}

fn place(start: Start, bounds: &Bounds) -> Result<u64, Error> {
    let Bounds { first, next, .. } = *bounds;
    match start {
        Start::Latest => Ok(next),
        Start::Earliest => Ok(first),
        Start::Offset(offset) if (first..=next).contains(&offset) => Ok(offset),
        Start::Offset(offset) if offset < first => Err(wrong(format!(
            "the value at offset {offset} has been trimmed, and the earliest is at {first}"
        ))),
        Start::Offset(offset) => {
            Err(wrong(format!("the offset must be from {first} to {next}, but got {offset}")))
        }
    }
}

impl RawFeed {
    /// With no `codec` a feed keeps the one that it has. `report` takes the failures that nobody watches.
    pub fn open(
        opening: Opening,
        codec: Option<Format>,
        mut options: FeedOptions,
        report: Report,
    ) -> Result<Self, Error> {
        let (location, name) = opening.locate(&mut options.nats)?;
        let FeedOptions { max_bytes, max_age, nats } = options;
        let default_limit = (location == Location::Memory).then_some(MEMORY_LIMIT);
        let fresh =
            Settings { codec: codec.unwrap_or_default(), max_bytes: max_bytes.or(default_limit), max_age };
        let may_make = matches!(opening, Opening::Any(..) | Opening::New(..));
        let store = store::open(&location, &nats, may_make)?;
        if may_make && !store.create(&name, &fresh)? && matches!(opening, Opening::New(..)) {
            return Err(misuse(format!("a feed named {name} already exists in {location}")));
        }
        let mut log = store.open(&name)?.ok_or_else(|| missing(&name, &location))?;
        let stored = log.settings();
        if let Some(codec) = codec.filter(|codec| *codec != stored.codec) {
            return Err(wrong(format!("the feed {name} has the codec {}, and not {codec}", stored.codec)));
        }
        let wanted = Settings {
            max_bytes: max_bytes.or(stored.max_bytes),
            max_age: max_age.or(stored.max_age),
            ..stored
        };
        if wanted != stored {
            log.configure(&wanted)?;
        }
        let (handle, again) = (location.handle(&name)?.into(), name.clone());
        let reopen = move || {
            store::open(&location, &nats, false)?.open(&again)?.ok_or_else(|| missing(&again, &location))
        };
        Ok(Self { desk: Desk::new(name, stored.codec, Clerk::new(log, Box::new(reopen)), report), handle })
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.desk.name
    }

    /// What opens it elsewhere.
    pub fn handle(&self) -> &str {
        &self.handle
    }

    /// What its values are.
    pub fn format(&self) -> Format {
        self.desk.format
    }

    #[inline]
    pub(crate) fn submit(&self, value: &[u8], is_paced: bool) -> Result<Ticket, Error> {
        self.desk.admit(value)?;
        let sender = if is_paced { Sender::BackpressurableSubmit } else { Sender::Submit };
        self.desk.change_outbox(|outbox| {
            outbox.push(value, sender).map(|(it, index)| Ticket { receipt: it.clone(), index })
        })
    }

    pub(crate) fn end(&self, mut end: End) -> Result<Ticket, Error> {
        if let End::Failed(message) = &mut end {
            message.truncate(message.floor_char_boundary(64 << 10));
        }
        self.desk.change_outbox(|outbox| outbox.push_end(end))
    }

    /// A ticket for a submit that was refused, so that this is reported if nobody watches it.
    pub(super) fn refuse(&self, error: Error) -> Ticket {
        let (draft, ticket) = Draft::refused();
        draft.settle(Err(error));
        if self.desk.check_process().is_ok() {
            self.desk.mourn([draft]);
            self.desk.wake();
        }
        ticket
    }

    pub(crate) fn inflow(&self) -> Arc<Inflow> {
        Inflow::new(self.desk.clone())
    }

    fn with_clerk<R>(&self, work: impl FnOnce(&mut Clerk) -> Result<R, Error>) -> Result<R, Error> {
        self.desk.check_process()?;
        self.desk.outbox.lock().check_open()?;
        self.desk.with_clerk(|clerk| {
            self.desk.outbox.lock().check_open()?;
            work(clerk)
        })
    }

    /// Tries `work` on the record of a name, if that has one, until it gives something. It waits for a consumer that
    /// has died to be given up, and briefly for one that is alive.
    fn when_free<R>(
        &self,
        name: Option<&str>,
        mut work: impl FnMut(&mut Clerk, Option<Stored>) -> Result<Option<R>, Error>,
    ) -> Result<R, Error> {
        let Some(name) = name else {
            return self.with_clerk(|clerk| {
                work(clerk, None)?.ok_or_else(|| misuse("the store refused a new record"))
            });
        };
        check_subscription_name(name)?;
        let lingering = self.with_clerk(|clerk| Ok(clerk.lingering.clone()))?;
        let own =
            lingering.iter().filter(|slot| slot.state.lock().buffer.claimed().name.as_deref() == Some(name));
        own.for_each(|slot| slot.await_callback(Instant::now() + CALLBACK_GRACE));
        let (start, mut last_seen) = (Instant::now(), Instant::now());
        loop {
            let done = self.with_clerk(|clerk| {
                let log = clerk.log()?;
                let stored =
                    log.records()?.into_iter().find(|stored| stored.record.name.as_deref() == Some(name));
                match stored.as_ref().and_then(|stored| stored.record.holder.as_deref()) {
                    Some(holder) if log.is_alive(holder)? => last_seen = Instant::now(),
                    Some(_) if last_seen.elapsed() < log.grace() => {}
                    _ => return work(clerk, stored),
                }
                Ok(None)
            })?;
            match done {
                Some(done) => return Ok(done),
                None if last_seen - start >= HANDOVER => {
                    let feed = self.name();
                    return Err(misuse(format!(
                        "the subscription {name:?} of the feed {feed} is in use: a name has one consumer at a time"
                    )));
                }
                None => {
                    std::thread::sleep((start.elapsed() / 4).clamp(Duration::from_millis(1), HANDOVER / 10))
                }
            }
        }
    }

    /// Starts a subscription, which counts from now.
    pub fn claim(&self, options: &SubscribeOptions, acks: Acks) -> Result<Tap, Error> {
        options.check(acks)?;
        let SubscribeOptions { name, start, policy, buffer_size, .. } = options.clone();
        let start = start.unwrap_or(if name.is_some() { Start::Earliest } else { Start::Latest });
        let buffer_size = buffer_size.unwrap_or(BUFFER_SIZE) as u64;
        self.when_free(name.as_deref(), |clerk, stored| {
            let (bounds, log) = (clerk.survey()?, clerk.log()?);
            let (cursor, dropped) = match &stored {
                Some(Stored { record, .. }) => (
                    record.cursor.max(bounds.first).min(bounds.next),
                    record.dropped + bounds.first.saturating_sub(record.cursor),
                ),
                None => (place(start, &bounds)?, 0),
            };
            let (name, room, holder) =
                (name.clone(), bounds.next.max(cursor + buffer_size), Some(log.holder()?));
            let record = Record {
                name,
                policy,
                buffer_size,
                cursor,
                room,
                dropped,
                streak: 0,
                token: token(),
                holder,
            };
            let change = Change::set(stored.as_ref().map(|stored| stored.revision), record.clone());
            let Some(revision) = log.swap(&[change])?[0] else { return Ok(None) };
            let is_placed = stored.is_some() || matches!(start, Start::Offset(_));
            let slot = Slot::new(record, revision, bounds.next, is_placed, acks);
            clerk.slots.push(slot.clone());
            Ok(Some(Tap { desk: self.desk.clone(), slot }))
        })
    }

    /// Sets where a name resumes.
    pub fn seek(&self, name: &str, to: Start) -> Result<(), Error> {
        self.when_free(Some(name), |clerk, stored| {
            let (revision, cursor) =
                (stored.as_ref().map(|stored| stored.revision), place(to, &clerk.survey()?)?);
            let new =
                || Record { name: Some(name.into()), buffer_size: BUFFER_SIZE as u64, ..Record::default() };
            let old = stored.map_or_else(new, |stored| stored.record);
            let record = Record { cursor, room: cursor, token: token(), holder: None, ..old };
            Ok(clerk.log()?.swap(&[Change::set(revision, record)])?[0].map(drop))
        })
    }

    /// Forgets a name.
    pub fn delete_subscription(&self, name: &str) -> Result<(), Error> {
        self.when_free(Some(name), |clerk, stored| {
            let Some(Stored { revision, record }) = stored else {
                let message = format!("the feed {} has no subscription {name:?}", self.name());
                return Err(Problem::new(ProblemKind::Missing, message).into());
            };
            let change = Change { key: record.key(), revision: Some(revision), record: None };
            Ok(clerk.log()?.swap(&[change])?[0].map(drop))
        })
    }

    /// The feed and its subscriptions, after all that has been submitted and acknowledged here.
    pub fn info(&self) -> Result<FeedInfo, Error> {
        self.with_clerk(|clerk| {
            let records = clerk.log()?.records()?;
            let Bounds { first, next, bytes, end } = clerk.survey()?;
            let mut subscriptions = describe(clerk.log()?, records, next)?;
            subscriptions.sort_by(|one, other| one.name.cmp(&other.name));
            Ok(FeedInfo {
                name: self.name().into(),
                codec: self.format(),
                first,
                next,
                bytes,
                end,
                subscriptions,
            })
        })
    }

    /// Refuses what comes from now on.
    pub(crate) fn stop(&self) -> Result<(), Error> {
        self.desk.change_outbox(|outbox| {
            outbox.is_closed = true;
            Ok(())
        })
    }

    /// Stores what has been submitted and acknowledged, and frees its names. Gives the failures that nobody has heard of.
    pub fn close(&self) -> Result<Vec<Error>, Error> {
        if self.stop().is_err() {
            return Ok(Vec::new());
        }
        let (slots, next, unsaved) = self.desk.with_clerk(|clerk| {
            Ok(([&clerk.slots[..], &clerk.lingering].concat(), clerk.served_up_to(), clerk.unsaved.take()))
        })?;
        let (start, until) = (Instant::now(), Instant::now() + CALLBACK_GRACE);
        slots.iter().for_each(|slot| slot.drain(next, start, until));
        slots.iter().for_each(|slot| slot.state.lock().stop(Ok(())));
        slots.iter().for_each(|slot| slot.await_callback(until));
        self.desk.with_clerk(|clerk| unsaved.or(clerk.unsaved.take()).map_or(Ok(()), Err))?;
        Ok(self.desk.flush(true))
    }
}

/// An unnamed subscription whose holder has died is left out.
fn describe(log: &mut dyn Log, records: Vec<Stored>, next: u64) -> Result<Vec<SubscriptionInfo>, Error> {
    let (mut described, mut alive) = (Vec::new(), std::collections::HashMap::new());
    for Record { name, policy, buffer_size, cursor, dropped, holder, .. } in
        records.into_iter().map(|it| it.record)
    {
        if let Some(holder) = holder.as_ref().filter(|holder| !alive.contains_key(*holder)) {
            alive.insert(holder.clone(), log.is_alive(holder)?);
        }
        let (online, lag) = (holder.is_some_and(|holder| alive[&holder]), next.saturating_sub(cursor));
        if online || name.is_some() {
            described.push(SubscriptionInfo { name, policy, buffer_size, cursor, lag, dropped, online });
        }
    }
    Ok(described)
}
