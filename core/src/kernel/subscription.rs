//! The handles through which any thread reaches a running subscription.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use super::driver::Driver;
use super::{Environment, Held, guard};
use crate::engine::{MailKind, Mailbox, UNBOUNDED};
use crate::reactor::Wake;

pub(super) enum Mail {
    Request(u64),
    Refuse(i64),
    Cancel,
    Timer(u64),
    Letter(u64, MailKind, Held),
}

pub(super) struct Shared {
    pub mailbox: Mailbox<Box<Driver>, Mail>,
    pub environment: Box<dyn Environment>,
    /// The thread that is running the island, or 0.
    runner: AtomicUsize,
    /// What that thread has requested from inside callbacks. No other thread touches it.
    requested: AtomicU64,
    cancelled: AtomicBool,
}

#[inline(always)]
fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

impl Shared {
    pub fn new(environment: Box<dyn Environment>) -> Arc<Self> {
        let (runner, requested, cancelled) = Default::default();
        Arc::new(Self { mailbox: Mailbox::default(), environment, runner, requested, cancelled })
    }

    pub fn set_running(&self, running: bool) {
        self.runner.store(if running { this_thread() } else { 0 }, Relaxed);
    }

    #[inline(always)]
    pub fn take_requested(&self) -> u64 {
        let requested = self.requested.load(Relaxed);
        self.requested.store(0, Relaxed);
        requested
    }

    #[inline(never)]
    fn post(&self, mail: Mail) {
        let mut driver = self.mailbox.post(mail);
        if driver.is_some() {
            self.environment.resume(&mut || driver.take().into_iter().for_each(Driver::drive));
        }
    }
}

impl Wake for Shared {
    fn wake(self: Arc<Self>, token: u64) {
        // A panic in an element's `drop` must not take the loop, and every other stream on it, down.
        let woken = guard(|| {
            self.post(Mail::Timer(token));
            Ok(())
        });
        if let Err(error) = woken {
            self.mailbox.close();
            self.environment.report(error);
        }
    }
}

/// Where a node gets mail.
#[derive(Clone)]
pub struct Address(pub(super) Arc<Shared>, pub(super) u64);

impl Address {
    /// Sends mail, and runs the node's island if no thread is running it.
    pub fn post(&self, kind: MailKind, value: Held) {
        self.0.post(Mail::Letter(self.1, kind, value));
    }
}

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
}

impl Subscription {
    /// Makes the subscription of a publisher of your own.
    pub fn new(demand: impl Demand) -> Self {
        Self(Kind::Foreign(Arc::new((AtomicBool::new(false), Box::new(demand)))))
    }

    pub(super) fn of(shared: &Arc<Shared>) -> Self {
        Self(Kind::Ours(shared.clone()))
    }

    /// Asks for `count` more elements. `u64::MAX` means all of them, and 0 fails the stream.
    #[inline]
    pub fn request(&self, count: u64) {
        match &self.0 {
            Kind::Ours(shared) if count == 0 => shared.post(Mail::Refuse(0)),
            Kind::Ours(shared) if shared.runner.load(Relaxed) == this_thread() => {
                let total = shared.requested.load(Relaxed) + count.min(UNBOUNDED);
                shared.requested.store(total.min(UNBOUNDED), Relaxed);
            }
            Kind::Ours(shared) => shared.post(Mail::Request(count.min(UNBOUNDED))),
            Kind::Foreign(foreign) => foreign.1.request(count),
        }
    }

    /// [`request`](Self::request), for hosts whose integers can be negative.
    #[doc(hidden)]
    #[inline]
    pub fn request_signed(&self, count: i64) {
        match &self.0 {
            Kind::Ours(shared) if count < 0 => shared.post(Mail::Refuse(count)),
            _ => self.request(count.max(0).unsigned_abs()),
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

    /// Whether the stream has been cancelled or has ended.
    pub fn is_disposed(&self) -> bool {
        match &self.0 {
            Kind::Ours(shared) => shared.cancelled.load(Relaxed) || shared.mailbox.is_closed(),
            Kind::Foreign(foreign) => foreign.0.load(Relaxed),
        }
    }
}
