//! The handles through which any thread reaches a running subscription.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Weak};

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
    fn post(self: &Arc<Self>, mail: Mail) {
        let mut driver = self.mailbox.post(mail);
        if driver.is_some() {
            self.environment.resume(&mut || driver.take().into_iter().for_each(|driver| driver.drive(self)));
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

/// Where a node gets mail. It keeps the node's island alive only once it has left that island.
#[derive(Clone)]
pub struct Address {
    island: Weak<Shared>,
    token: u64,
    _keep_alive: Option<Arc<Shared>>,
}

impl Address {
    pub(super) fn new(island: &Arc<Shared>, token: u64) -> Self {
        Self { island: Arc::downgrade(island), token, _keep_alive: None }
    }

    /// The same address, for a holder outside its island.
    pub(super) fn exported(&self) -> Self {
        Self { _keep_alive: self.island.upgrade(), ..self.clone() }
    }

    /// Sends mail, and runs the node's island if no thread is running it.
    pub fn post(&self, kind: MailKind, value: Held) {
        let value = match value {
            Held::Address(sender) if !sender.island.ptr_eq(&self.island) => Held::Address(sender.exported()),
            value => value,
        };
        if let Some(island) = self.island.upgrade() {
            island.post(Mail::Letter(self.token, kind, value));
        }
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

    /// Whether nothing else can resume the stream: no other handle, timer, publisher or thread.
    #[doc(hidden)]
    pub fn is_last_handle(&self) -> bool {
        matches!(&self.0, Kind::Ours(shared) if Arc::strong_count(shared) == 1)
    }

    /// Whether the stream has been cancelled or has ended.
    pub fn is_disposed(&self) -> bool {
        match &self.0 {
            Kind::Ours(shared) => shared.cancelled.load(Relaxed) || shared.mailbox.is_closed(),
            Kind::Foreign(foreign) => foreign.0.load(Relaxed),
        }
    }
}
