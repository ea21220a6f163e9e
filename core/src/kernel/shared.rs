//! The part of an island that every thread can reach, and what keeps it alive.
//!
//! An island owns those that it starts, and they refer back to it weakly. A timer, a job or a producer keeps
//! the first island of such a family alive, and so all of it. A family that nothing can resume is dropped.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Weak};

use super::driver::Driver;
use super::errands::Errands;
use super::{AnyPlan, Environment, Held, guard};
use crate::engine::{Letter, Mailbox};
use crate::reactor::Wake;

pub(super) enum Mail {
    Request(u64),
    Refuse(i64),
    Cancel,
    /// A cancel that its subscriber did not ask for.
    Abandon,
    Timer(u64),
    Letter(Letter, Held),
}

pub(super) struct Shared {
    pub mailbox: Mailbox<Driver, Mail>,
    pub environment: Box<dyn Environment>,
    /// Whether the environment has a context to resume it in.
    pub has_context: bool,
    /// The first island of its family, if that is another.
    first: Option<Weak<Shared>>,
    /// The thread that is running the island, or 0.
    pub runner: AtomicUsize,
    /// What that thread has requested from inside callbacks. No other thread touches it.
    pub requested: AtomicU64,
    pub cancelled: AtomicBool,
    /// How many of the counts on it have a [`Lease`].
    pub leases: AtomicUsize,
    /// It is the hub of a sink, so the addresses that it is sent are leased.
    pub is_sink: AtomicBool,
}

/// Keeps an island alive and, if it has the first island too, its family.
#[derive(Clone)]
pub(super) struct Keeper(
    pub Arc<Shared>,
    #[expect(dead_code, reason = "it is only kept")] pub Option<Arc<Shared>>,
);

/// Says that one count on a subscription belongs to an object which a host's garbage collector can see.
/// It must not outlive that count.
pub struct Lease(Weak<Shared>);

impl Lease {
    pub(super) fn new(first: Weak<Shared>) -> Self {
        first.upgrade().iter().for_each(|first| _ = first.leases.fetch_add(1, Relaxed));
        Self(first)
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.0.upgrade().iter().for_each(|first| _ = first.leases.fetch_sub(1, Relaxed));
    }
}

#[inline(always)]
pub(crate) fn this_thread() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

impl Shared {
    pub fn new(environment: Box<dyn Environment>, first: Option<Weak<Self>>) -> Arc<Self> {
        let (runner, requested, cancelled, leases, is_sink) = Default::default();
        let has_context = environment.has_context();
        Arc::new(Self {
            mailbox: Mailbox::default(),
            environment,
            has_context,
            first,
            runner,
            requested,
            cancelled,
            leases,
            is_sink,
        })
    }

    /// The first island of its family.
    pub fn family(self: &Arc<Self>) -> Weak<Self> {
        self.first.clone().unwrap_or_else(|| Arc::downgrade(self))
    }

    pub fn keeper(self: &Arc<Self>) -> Keeper {
        Keeper(self.clone(), self.first.as_ref().and_then(Weak::upgrade))
    }

    pub fn waker(self: &Arc<Self>) -> Arc<dyn Wake> {
        if self.first.is_some() { Arc::new(self.keeper()) } else { self.clone() }
    }

    #[inline(always)]
    pub fn set_running(&self, running: bool) {
        self.runner.store(if running { this_thread() } else { 0 }, Relaxed);
    }

    #[inline(always)]
    pub fn take_requested(&self) -> u64 {
        let requested = self.requested.load(Relaxed);
        self.requested.store(0, Relaxed);
        requested
    }

    /// Leaves mail. If the island was resting, running it is one of the `errands` now.
    pub fn leave(self: &Arc<Self>, mail: Mail, errands: &mut Errands) {
        if let Some(driver) = self.mailbox.post(mail) {
            errands.add_island(self.keeper(), driver);
        }
    }

    /// Leaves mail, and runs the island if it was resting.
    #[inline(never)]
    pub fn post(self: &Arc<Self>, mail: Mail) {
        if let Some(driver) = self.mailbox.post(mail) {
            self.run(driver, 0);
        }
    }

    /// Runs the island, which this thread has taken, and does all that it leaves to be done.
    #[inline(never)]
    pub fn run(self: &Arc<Self>, driver: Box<Driver>, depth: u32) {
        let mut errands = Errands::default();
        self.resume(driver, depth, &mut errands);
        errands.finish(depth);
    }

    pub fn resume(self: &Arc<Self>, driver: Box<Driver>, depth: u32, errands: &mut Errands) {
        let mut driver = Some(driver);
        self.environment
            .resume(&mut || driver.take().into_iter().for_each(|driver| driver.drive(self, depth, errands)));
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.mailbox.claim().into_iter().for_each(AnyPlan::drop_flat);
    }
}

impl Shared {
    /// Posts from a loop. A panic in an element's `drop` must not take that, and every other stream on it, down.
    pub fn wake_with(self: &Arc<Self>, mail: Mail) {
        let woken = guard(|| {
            self.post(mail);
            Ok(())
        });
        if let Err(error) = woken {
            self.mailbox.close();
            self.environment.report(error);
        }
    }
}

impl Wake for Shared {
    fn wake(self: Arc<Self>, token: u64) {
        self.wake_with(Mail::Timer(token));
    }

    fn abandon(self: Arc<Self>) {
        self.wake_with(Mail::Abandon);
    }
}

impl Wake for Keeper {
    fn wake(self: Arc<Self>, token: u64) {
        self.0.clone().wake(token);
    }

    fn abandon(self: Arc<Self>) {
        self.0.clone().abandon();
    }
}
