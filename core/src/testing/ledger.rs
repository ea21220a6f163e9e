//! The logic of every language's `TestPublisher`. The host keeps the subscribers, and signals them.

use std::collections::BTreeMap;

use crate::engine::UNBOUNDED;
pub use crate::engine::codes::{Claim, Deed, Violation};

/// The error of a subscriber that has no demand for an element.
pub const NO_DEMAND: &str = "TestPublisher: the subscriber has not requested this element";
/// The error of one that requests too little.
pub const BAD_REQUEST: &str = "TestPublisher: demand must be positive (Reactive Streams rule 3.9)";

/// Who is subscribed to a test publisher, and what they have asked for.
#[derive(Default)]
pub struct Ledger {
    violations: Vec<Violation>,
    /// What each subscriber is owed, and whether it has cancelled, by id.
    subscribers: BTreeMap<u64, (u64, bool)>,
    subscriptions: u64,
    cancels: u64,
    overflowed: bool,
    ended: bool,
}

impl Ledger {
    /// Makes one that has no subscriber.
    pub fn new(violations: Vec<Violation>) -> Self {
        Self { violations, ..Self::default() }
    }

    /// Notes a deed, of the subscriber `id` if it is one's. Returns those who are to be signalled, each with
    /// whether that is in the ordinary way: one that is not gets the end if it joins, and otherwise an error.
    pub fn note(&mut self, deed: Deed, id: u64, amount: i64) -> Vec<(u64, bool)> {
        let breaks = |rule| self.violations.contains(&rule);
        match deed {
            Deed::Join => {
                self.subscriptions += 1;
                self.subscribers.extend((!self.ended).then_some((self.subscriptions, (0, false))));
                vec![(self.subscriptions, !self.ended)]
            }
            Deed::Request if amount > 0 => {
                self.subscribers
                    .entry(id)
                    .and_modify(|(owed, _)| *owed = (*owed + amount.unsigned_abs()).min(UNBOUNDED));
                Vec::new()
            }
            Deed::Request => self.subscribers.remove(&id).map(|_| (id, false)).into_iter().collect(),
            Deed::Cancel => {
                let cancelled = self
                    .subscribers
                    .get_mut(&id)
                    .is_none_or(|(_, cancelled)| std::mem::replace(cancelled, true));
                self.cancels += u64::from(!cancelled);
                if !breaks(Violation::DeferCancellation) {
                    self.subscribers.remove(&id);
                }
                Vec::new()
            }
            Deed::Next => {
                let (overflows, mut signalled) = (breaks(Violation::RequestOverflow), Vec::new());
                self.subscribers.retain(|id, (owed, _)| {
                    let delivered = *owed > 0 || overflows;
                    self.overflowed |= *owed == 0 && overflows;
                    *owed = owed.saturating_sub((*owed < UNBOUNDED).into());
                    signalled.push((*id, delivered));
                    delivered
                });
                signalled
            }
            Deed::End => {
                let signalled = self.subscribers.keys().map(|id| (*id, true)).collect();
                self.ended = !breaks(Violation::CleanupOnTerminate);
                self.subscribers.retain(|_, _| !self.ended);
                signalled
            }
        }
    }

    /// Says what is wrong with a claim, if anything is.
    pub fn dispute(&self, claim: Claim, number: u64) -> Option<String> {
        let owed = self.subscribers.values().map(|(owed, _)| *owed);
        let (what, found) = match claim {
            Claim::Subscribers => ("number of subscribers to be", self.subscribers.len() as u64),
            Claim::Subscriptions => ("number of subscriptions to be", self.subscriptions),
            Claim::Cancels => ("number of cancels to be", self.cancels),
            Claim::MinRequested => ("smallest demand to be at least", owed.min().unwrap_or(0).min(number)),
            Claim::MaxRequested => ("largest demand to be at most", owed.max().unwrap_or(0).max(number)),
            Claim::Overflows if self.overflowed == (number > 0) => return None,
            Claim::Overflows => {
                return Some(format!(
                    "expected {} element past demand",
                    if number > 0 { "an" } else { "no" }
                ));
            }
        };
        let shown = if found == UNBOUNDED { "unbounded".into() } else { found.to_string() };
        (found != number).then(|| format!("expected the {what} {number}, but it is {shown}"))
    }
}
