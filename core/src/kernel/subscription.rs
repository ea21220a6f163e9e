//! The handle through which a subscriber reaches its subscription.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Weak};

use super::Address;
use super::shared::{Lease, Mail, Shared, this_thread};
use crate::engine::{HUB, UNBOUNDED};

/// What a publisher of your own does when its subscriber uses the [`Subscription`].
pub trait Demand: Send + Sync + 'static {
    /// The subscriber wants `count` more elements.
    fn request(&self, count: u64);

    /// The subscriber wants no more signals.
    fn cancel(&self);
}

/// The link between a subscriber and its publisher. Any thread may use it, also from inside a callback.
///
/// Dropping it does not cancel. A subscriber that keeps its own subscription lives until the stream ends
/// or is cancelled.
#[derive(Clone)]
pub struct Subscription(Kind);

#[derive(Clone)]
enum Kind {
    Ours(Arc<Shared>),
    Foreign(Arc<(AtomicBool, Box<dyn Demand>)>),
    Ended,
}

/// See [`Subscription::downgrade`].
#[derive(Clone)]
pub struct WeakSubscription(Weak<Shared>);

impl WeakSubscription {
    /// The subscription, unless it has been dropped.
    pub fn upgrade(&self) -> Option<Subscription> {
        self.0.upgrade().map(|shared| Subscription(Kind::Ours(shared)))
    }

    /// Whether nothing can resume it but one handle and what has a lease: no timer, publisher or thread.
    pub fn is_idle(&self) -> bool {
        self.0.upgrade().is_some_and(|shared| Arc::strong_count(&shared) == 2 + shared.leases.load(Relaxed))
    }
}

impl Subscription {
    /// Makes the subscription of a publisher of your own.
    pub fn new(demand: impl Demand) -> Self {
        Self(Kind::Foreign(Arc::new((AtomicBool::new(false), Box::new(demand)))))
    }

    pub(super) const ENDED: Self = Self(Kind::Ended);

    #[inline]
    pub(super) fn of(shared: Arc<Shared>) -> Self {
        Self(Kind::Ours(shared))
    }

    /// The address of the hub that it is the subscription of.
    pub(super) fn hub_address(&self) -> Address {
        let Kind::Ours(shared) = &self.0 else { unreachable!("a hub is one of our own islands") };
        Address::new(shared, HUB, None).exported()
    }

    /// Asks for `count` more elements. `u64::MAX` means all of them, and 0 fails the stream.
    #[inline]
    pub fn request(&self, count: u64) {
        if !self.request_if_running(count) {
            self.send_request(count.min(UNBOUNDED) as i64);
        }
    }

    /// Makes a valid request if this thread is in one of the stream's callbacks, and returns whether it did.
    /// Nothing else runs meanwhile.
    #[doc(hidden)]
    #[inline]
    pub fn request_if_running(&self, count: u64) -> bool {
        let Kind::Ours(shared) = &self.0 else { return false };
        let running = count > 0 && shared.runner.load(Relaxed) == this_thread();
        if running {
            shared
                .requested
                .store((shared.requested.load(Relaxed) + count.min(UNBOUNDED)).min(UNBOUNDED), Relaxed);
        }
        running
    }

    /// Makes any request, also a negative one, and runs the stream if it is resting.
    #[doc(hidden)]
    pub fn send_request(&self, count: i64) {
        match &self.0 {
            Kind::Ours(shared) if count > 0 => shared.post(Mail::Request(count.unsigned_abs())),
            Kind::Ours(shared) => shared.post(Mail::Refuse(count)),
            Kind::Foreign(foreign) => foreign.1.request(count.max(0).unsigned_abs()),
            Kind::Ended => {}
        }
    }

    /// Stops the stream. An element that is already on its way may still arrive.
    pub fn cancel(&self) {
        match &self.0 {
            Kind::Ours(shared) if !shared.cancelled.swap(true, Relaxed) => shared.post(Mail::Cancel),
            Kind::Foreign(foreign) if !foreign.0.swap(true, Relaxed) => foreign.1.cancel(),
            _ => {}
        }
    }

    /// A handle that does not keep it alive.
    #[doc(hidden)]
    pub fn downgrade(&self) -> WeakSubscription {
        WeakSubscription(if let Kind::Ours(shared) = &self.0 { Arc::downgrade(shared) } else { Weak::new() })
    }

    /// A lease for this handle.
    #[doc(hidden)]
    pub fn lease(&self) -> Lease {
        Lease::new(self.downgrade().0)
    }

    /// Whether the stream has been cancelled or has ended.
    pub fn is_disposed(&self) -> bool {
        match &self.0 {
            Kind::Ours(shared) => shared.cancelled.load(Relaxed) || shared.mailbox.is_closed(),
            Kind::Foreign(foreign) => foreign.0.load(Relaxed),
            Kind::Ended => true,
        }
    }
}
