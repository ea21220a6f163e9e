//! Where users' threads meet the clerk of an open feed, and the thread on which that works.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::{AcqRel, Acquire};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, oneshot};

use super::Format;
use super::clerk::Clerk;
use super::outbox::{Draft, Outbox};
use super::process::{enrol, generation};
use super::store::{Bell, Topic};
use super::tap::Slot;
use crate::Error;
use crate::io::errors::misuse;
use crate::kernel::guard;
use crate::sync::{Condvar, Mutex, MutexGuard};

/// How long the thread stays with nothing to do.
const IDLE_LIFE: Duration = Duration::from_secs(10);
/// How long the caller of a submit that has failed may take to start watching it.
const GRACE: Duration = Duration::from_millis(300);
/// The longest that values wait for more to go with them.
const GATHERING: Duration = Duration::from_micros(400);
/// The bit of a call that has no [`Topic`].
const WORK: u8 = 0x80;

pub type Report = Box<dyn Fn(Error) + Send + Sync>;

pub struct Desk {
    pub name: String,
    pub format: Format,
    generation: u32,
    report: Report,
    /// The lock is held for as long as the store takes, and comes before any other.
    clerk: Mutex<Clerk>,
    /// Held by whoever is next for that, so that turn after turn keeps no caller out.
    queue: Mutex<()>,
    pub outbox: Mutex<Outbox>,
    /// Wakes the calls of `publish`.
    pub progressed: Notify,
    /// Subscriptions that had been let go of, and have an acknowledgement to store.
    pub returned: Mutex<Vec<Arc<Slot>>>,
    failed: Mutex<Vec<(Instant, Draft)>>,
    /// The reasons for the next turn, a bit each.
    calls: AtomicU8,
    has_thread: Mutex<bool>,
    called: Condvar,
}

impl Desk {
    pub fn new(name: String, format: Format, clerk: Clerk, report: Report) -> Arc<Self> {
        let outbox = Outbox { max_bytes: clerk.max_bytes(), ..Outbox::default() };
        let desk = Arc::new(Self {
            name,
            format,
            generation: generation(),
            report,
            clerk: Mutex::new(clerk),
            queue: Mutex::default(),
            outbox: Mutex::new(outbox),
            progressed: Notify::new(),
            returned: Mutex::default(),
            failed: Mutex::default(),
            calls: AtomicU8::new(0),
            has_thread: Mutex::new(false),
            called: Condvar::new(),
        });
        enrol(&desk);
        desk
    }

    /// It comes before any lock, which in the child of a fork may never be free.
    #[inline]
    pub fn check_process(&self) -> Result<(), Error> {
        if self.generation == generation() {
            return Ok(());
        }
        Err(misuse("this feed was opened before a fork: open it again, from its handle"))
    }

    #[inline]
    pub fn admit(&self, value: &[u8]) -> Result<(), Error> {
        self.check_process().and_then(|()| self.format.admit(value))
    }

    /// Wakes the clerk after the change.
    #[inline]
    pub fn change_outbox<R>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Outbox) -> Result<R, Error>,
    ) -> Result<R, Error> {
        self.check_process()?;
        let result = change(&mut self.outbox.lock())?;
        self.wake();
        Ok(result)
    }

    /// Ends when every subscription has buffered or dropped the value at `offset`.
    pub async fn cleared(self: &Arc<Self>, offset: u64) -> Result<(), Error> {
        let (waiter, outcome) = oneshot::channel();
        let key = {
            let mut outbox = self.outbox.lock();
            if offset < outbox.cleared {
                return Ok(());
            }
            outbox.check_open()?;
            outbox.last_waiter += 1;
            let key = (offset, outbox.last_waiter);
            outbox.waiters.insert(key, waiter);
            key
        };
        let _waiting = scopeguard::guard((), |()| drop(self.outbox.lock().waiters.remove(&key)));
        self.wake();
        outcome.await?
    }

    /// Keeps failed drafts until it is clear whether anybody is watching them.
    pub fn mourn(&self, drafts: impl IntoIterator<Item = Draft>) {
        let due = Instant::now() + GRACE;
        self.failed.lock().extend(drafts.into_iter().map(|draft| (due, draft)));
    }

    /// The reports that are due by then, or all of them.
    pub fn unheard(&self, time: Option<Instant>) -> Vec<Error> {
        let mut failed = self.failed.lock();
        let count = failed.partition_point(|(due, _)| time.is_none_or(|time| *due <= time));
        failed.drain(..count).filter_map(|(_, draft)| draft.unheard(&self.name)).collect()
    }

    /// Does something with the store on this thread, after what has been submitted and acknowledged so far.
    pub fn with_clerk<R>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Clerk) -> Result<R, Error>,
    ) -> Result<R, Error> {
        self.check_process()?;
        let mut clerk = self.clerk();
        let _afterwards = scopeguard::guard((), |()| self.wake());
        clerk.turn(self, 0, true);
        work(&mut clerk)
    }

    /// Stores what is pending, and gives the failures that nobody has heard of. If it `is_last`, what would have to wait
    /// fails, and the subscriptions go offline.
    pub fn flush(self: &Arc<Self>, is_last: bool) -> Vec<Error> {
        self.clerk().flush(self, is_last);
        self.unheard(None)
    }

    fn clerk(&self) -> MutexGuard<'_, Clerk> {
        let _next = self.queue.lock();
        self.clerk.lock()
    }

    pub fn report(&self, error: Error) {
        (self.report)(error);
    }

    pub fn bell(self: &Arc<Self>) -> Bell {
        let desk: Weak<Self> = Arc::downgrade(self);
        Arc::new(move |topic: Topic| desk.upgrade().iter().for_each(|desk| desk.call(topic as u8)))
    }

    #[inline]
    pub fn wake(self: &Arc<Self>) {
        self.call(WORK);
    }

    #[inline]
    fn call(self: &Arc<Self>, reason: u8) {
        if self.calls.fetch_or(reason, AcqRel) == 0 {
            self.summon();
        }
    }

    fn summon(self: &Arc<Self>) {
        let mut has_thread = self.has_thread.lock();
        if std::mem::replace(&mut *has_thread, true) {
            drop(has_thread);
            self.called.notify_one();
            return;
        }
        let desk = self.clone();
        if let Err(cause) =
            std::thread::Builder::new().name("crossflux-feed".into()).spawn(move || desk.work())
        {
            *has_thread = false;
            self.calls.swap(0, AcqRel);
            drop(has_thread);
            let error = crate::io::errors::failure("cannot start the thread of a feed", &cause);
            let mut outbox = self.outbox.lock();
            outbox.give_up(&error);
            self.mourn(outbox.fail(&error));
            self.progressed.notify_waiters();
        }
    }

    /// Lets a publisher go on while its values come briskly, since each entry wakes every subscriber.
    fn gather(&self) {
        let (start, mut before) = (Instant::now(), 0);
        let count = || self.outbox.lock().count;
        while start.elapsed() < GATHERING && std::mem::replace(&mut before, count()) < before {
            let pause = Instant::now();
            while pause.elapsed() < GATHERING / 50 {
                std::thread::yield_now();
            }
        }
    }

    fn work(self: Arc<Self>) {
        let mut idle_end = Instant::now() + IDLE_LIFE;
        loop {
            self.gather();
            let topics = self.calls.swap(0, AcqRel);
            let turned = guard(|| Ok(self.clerk().turn(&self, topics, false)));
            let due = turned.unwrap_or_else(|panic| {
                (self.report)(panic);
                None
            });
            self.unheard(Some(Instant::now())).into_iter().for_each(&self.report);
            let due = due.into_iter().chain(self.failed.lock().first().map(|first| first.0)).min();
            if due.is_some() || topics & WORK != 0 {
                idle_end =
                    Instant::now() + if self.outbox.lock().is_closed { Duration::ZERO } else { IDLE_LIFE };
            }
            let mut has_thread = self.has_thread.lock();
            self.called.wait_while(
                &mut has_thread,
                |_| self.calls.load(Acquire) == 0,
                due.unwrap_or(idle_end),
            );
            if due.is_none() && self.calls.load(Acquire) == 0 {
                *has_thread = false;
                return;
            }
        }
    }
}
