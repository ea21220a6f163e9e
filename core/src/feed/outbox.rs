//! Values that wait to be stored, and the promises that were made for them.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use tokio::sync::{Notify, oneshot};

use super::End;
use super::desk::Desk;
use super::entry::{Content, LARGEST_ENTRY, OVERHEAD, PREFIX, Values};
use super::format::refusal;
use crate::io::errors::misuse;
use crate::{Error, Problem, ProblemKind};

const MOST_BYTES: usize = 64 << 20;
const MOST_VALUES: u64 = 1_000_000;

/// Who is behind a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Sender {
    Submit,
    BackpressurableSubmit,
    Publish,
}

/// What has become of an entry.
#[derive(Default)]
pub struct Receipt {
    /// The offset of its first value.
    outcome: OnceLock<Result<u64, Error>>,
    settled: Notify,
    /// How many of its submits have been told of its failure.
    heard: AtomicU64,
}

/// A submit.
#[derive(Clone)]
pub struct Ticket {
    pub receipt: Arc<Receipt>,
    /// Its place in the entry.
    pub index: u64,
}

impl Ticket {
    pub fn failure(&self) -> Option<Error> {
        self.receipt.outcome.get()?.clone().err()
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.receipt.outcome.get(), Some(Ok(_)))
    }

    /// Gives the value's offset, once that is stored.
    pub async fn stored(&self) -> Result<u64, Error> {
        let receipt = &self.receipt;
        loop {
            let settled = receipt.settled.notified();
            match receipt.outcome.get() {
                Some(Ok(first)) => return Ok(first + self.index),
                Some(Err(error)) => return Err(error.clone()),
                None => settled.await,
            }
        }
    }

    /// The outcome of a submit. One that `is_paced` waits until every subscription has buffered or dropped the value.
    pub async fn outcome(self, desk: Arc<Desk>, is_paced: bool) -> Result<u64, Error> {
        desk.check_process()?;
        let offset = self.stored().await.inspect_err(|_| _ = self.receipt.heard.fetch_add(1, Relaxed))?;
        if is_paced {
            desk.cleared(offset).await?;
        }
        Ok(offset)
    }
}

/// An entry in the making.
#[derive(Default)]
pub struct Draft {
    data: Vec<u8>,
    count: u64,
    /// What it is in place of values, or has become now that nothing more may be added.
    sealed: Option<Content>,
    receipt: Arc<Receipt>,
    /// How many of its values have a caller who may not be watching.
    submits: u64,
    /// Whether one of its senders waits for subscriptions, and whether one must not.
    pub is_paced: bool,
    is_hasty: bool,
}

impl Draft {
    /// What stands for a submit that was refused.
    pub fn refused() -> (Self, Ticket) {
        let draft = Self { submits: 1, ..Self::default() };
        let ticket = Ticket { receipt: draft.receipt.clone(), index: 0 };
        (draft, ticket)
    }

    pub fn seal(&mut self) -> Content {
        let values = || Content::Values(Values::written(std::mem::take(&mut self.data), self.count));
        self.sealed.get_or_insert_with(values).clone()
    }

    pub fn settle(&self, outcome: Result<u64, Error>) {
        _ = self.receipt.outcome.set(outcome);
        self.receipt.settled.notify_waiters();
    }

    /// The report of its failure, unless every submit has heard of that.
    pub fn unheard(&self, feed: &str) -> Option<Error> {
        let cause = self.receipt.outcome.get()?.as_ref().err()?;
        let which = match self.submits.saturating_sub(self.receipt.heard.load(Relaxed)) {
            0 => return None,
            1 => "a submit".into(),
            count => format!("{count} submits"),
        };
        Some(misuse(format!("{which} to the feed {feed} failed with nobody watching: {cause}")))
    }
}

/// One who waits for subscriptions, and hears of a failure or else of nothing.
pub type Waiter = oneshot::Sender<Result<(), Error>>;

#[derive(Default)]
pub struct Outbox {
    pub drafts: VecDeque<Draft>,
    /// The values in them, and their bytes.
    pub count: u64,
    pub bytes: usize,
    pub max_bytes: Option<u64>,
    /// Every subscription has buffered or dropped the values before this offset.
    pub cleared: u64,
    /// Those who wait for that to pass an offset, each under a number of its own.
    pub waiters: BTreeMap<(u64, u64), Waiter>,
    pub last_waiter: u64,
    /// How many calls of `publish` are running.
    pub inflows: usize,
    /// How many more values those may store, once that is known.
    pub allowance: Option<u64>,
    /// Why that can no longer be known, and how often there has been such a fault.
    pub fault: Option<(u64, Error)>,
    pub is_closed: bool,
}

impl Outbox {
    /// Adds a value, and gives the receipt of its entry and its place there.
    #[inline]
    pub fn push(&mut self, value: &[u8], sender: Sender) -> Result<(&Arc<Receipt>, u64), Error> {
        let size = PREFIX + value.len();
        self.admit(size, sender)?;
        // Entries are trimmed whole.
        let largest = self.max_bytes.map_or(LARGEST_ENTRY, |most| LARGEST_ENTRY.min((most / 16) as usize));
        let is_hasty = sender == Sender::Submit;
        let is_fit = |last: &Draft| {
            last.sealed.is_none()
                && last.data.len() + size <= largest
                && (self.max_bytes.is_none() || last.is_hasty == is_hasty)
        };
        if !self.drafts.back().is_some_and(is_fit) {
            self.drafts.push_back(Draft::default());
        }
        (self.count, self.bytes) = (self.count + 1, self.bytes + size);
        let draft = self.drafts.back_mut().expect("there is one now");
        Values::write(value, &mut draft.data);
        draft.count += 1;
        draft.submits += u64::from(sender != Sender::Publish);
        *if is_hasty { &mut draft.is_hasty } else { &mut draft.is_paced } = true;
        Ok((&draft.receipt, draft.count - 1))
    }

    #[inline]
    fn admit(&self, size: usize, sender: Sender) -> Result<(), Error> {
        self.check_open()?;
        if let Some(most) = self.max_bytes.filter(|most| size as u64 + OVERHEAD > *most) {
            return Err(refusal(format_args!("it is larger than the whole feed, whose max_bytes is {most}")));
        }
        if sender != Sender::Publish && (self.count >= MOST_VALUES || self.bytes + size > MOST_BYTES) {
            let message = "submit: 1,000,000 values or 64 MiB are waiting to be stored, which is the limit. Use \
                           publish, which takes values only as fast as they are stored";
            return Err(Problem::new(ProblemKind::Overflow, message).into());
        }
        Ok(())
    }

    pub fn check_open(&self) -> Result<(), Error> {
        if self.is_closed { Err(closed()) } else { Ok(()) }
    }

    pub fn push_end(&mut self, end: End) -> Result<Ticket, Error> {
        self.check_open()?;
        let (draft, ticket) = Draft::refused();
        self.drafts.push_back(Draft { sealed: Some(Content::End(end)), ..draft });
        Ok(ticket)
    }

    /// Removes the first draft, whose content is that.
    pub fn pop(&mut self, content: &Content) -> Option<Draft> {
        let before = self.count;
        self.deduct(content);
        self.allowance = self.allowance.map(|allowance| allowance.saturating_sub(before - self.count));
        self.drafts.pop_front()
    }

    /// Fails all drafts, so that no value is stored after one that is missing.
    pub fn fail(&mut self, error: &Error) -> VecDeque<Draft> {
        self.fail_if(error, |_| true)
    }

    /// Fails those that must not wait for a subscription.
    pub fn fail_hasty(&mut self, error: &Error) -> VecDeque<Draft> {
        self.fail_if(error, |draft| draft.is_hasty)
    }

    fn fail_if(&mut self, error: &Error, is_due: fn(&Draft) -> bool) -> VecDeque<Draft> {
        let mut failed: VecDeque<_>;
        (failed, self.drafts) = self.drafts.drain(..).partition(is_due);
        for draft in &mut failed {
            self.deduct(&draft.seal());
            draft.sealed = None;
            draft.settle(Err(error.clone()));
        }
        failed
    }

    fn deduct(&mut self, content: &Content) {
        if let Content::Values(values) = content {
            (self.count, self.bytes) = (self.count - values.count(), self.bytes - values.data().len());
        }
    }

    /// Lets go those who wait for values before `offset`.
    pub fn clear(&mut self, offset: u64) {
        self.cleared = self.cleared.max(offset);
        while let Some(first) = self.waiters.first_entry().filter(|first| first.key().0 < self.cleared) {
            _ = first.remove().send(Ok(()));
        }
    }

    /// Fails all who wait for subscriptions.
    pub fn give_up(&mut self, error: &Error) {
        self.fault = Some((self.faults() + 1, error.clone()));
        std::mem::take(&mut self.waiters)
            .into_values()
            .for_each(|waiter| _ = waiter.send(Err(error.clone())));
    }

    pub fn faults(&self) -> u64 {
        self.fault.as_ref().map_or(0, |fault| fault.0)
    }
}

pub fn closed() -> Error {
    misuse("the feed has been closed")
}
