use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::{fmt, io};

use super::directory::Directory;
use super::group::LoopGroup;
use super::pool::Pool;
use super::{Hold, Job, Loop, Runtime, SchedulerStats, Worker};

const DISPOSED: &str = "has been disposed";

/// The schedulers that every program has. Each one's id is its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`Schedulers` documents the others")]
pub enum BuiltIn {
    Immediate,
    Single,
    Parallel,
    BoundedElastic,
    /// A thread for each job that is running, however many block.
    Workers,
    /// The loop that the stream was made on, if the user drives that, and otherwise `Workers`.
    Nearby,
}

/// What a place on a scheduler is wanted for. Were both handed out in one rotation, a stream that takes one of each
/// would put all the work on every other loop.
#[derive(Clone, Copy)]
pub enum Load {
    /// A stream's callbacks.
    Work,
    /// Its timers, or the odd job.
    Light,
}

/// A thread pool or an event loop of your own, for a [`Scheduler`] to run jobs on.
pub trait Executor: Send + Sync + 'static {
    /// Sees to it that the job is [run](Job::run) or [rejected](Job::reject).
    fn execute(&self, job: Job);
}

impl<F: Fn(Job) + Send + Sync + 'static> Executor for F {
    fn execute(&self, job: Job) {
        self(job);
    }
}

/// Where `subscribe_on` and its kin run a stream. The threads of one that you made end when it is
/// disposed, or when nothing refers to it any more.
#[derive(Clone)]
pub struct Scheduler(Arc<Inner>);

struct Inner {
    id: i64,
    name: String,
    kind: Kind,
    disposed: AtomicBool,
    /// The process is exiting, so a job is dropped where it would be rejected.
    halted: AtomicBool,
}

pub(super) enum Kind {
    Immediate,
    Loops(LoopGroup),
    Pool(Arc<Pool>),
    /// The loop that a stream has its timers on, for a host that has no threads.
    Home,
    Owned(Loop),
    Executor(Box<dyn Executor>),
}

const FIRST_MADE: i64 = BuiltIn::Nearby as i64 + 1;
static MADE: Directory<Inner> = Directory::new(FIRST_MADE);

impl Scheduler {
    pub(super) fn built_in(which: BuiltIn, name: &str, kind: Kind) -> Self {
        Self(Arc::new(Inner::new(which as i64, name, kind)))
    }

    pub(super) fn new(name: &str, kind: Kind) -> Self {
        Self(Arc::new_cyclic(|inner| Inner::new(MADE.add(inner), name, kind)))
    }

    pub(super) fn find(id: i64) -> Option<Self> {
        MADE.find(id).map(Self)
    }

    pub(super) fn all_made() -> Vec<Self> {
        MADE.all().into_iter().map(Self).collect()
    }

    /// For the child of a fork: those that have been made have no threads, so streams find them disposed.
    #[doc(hidden)]
    pub fn forget_all() {
        for scheduler in Self::all_made().into_iter().filter(Self::has_threads) {
            MADE.remove(scheduler.id());
            std::mem::forget(scheduler);
        }
    }

    /// Runs streams on an executor of your own. Disposing of it leaves the executor alone.
    pub fn from_executor(executor: impl Executor) -> Self {
        Self::new("executor", Kind::Executor(Box::new(executor)))
    }

    /// What a plan knows it by.
    #[doc(hidden)]
    pub fn id(&self) -> i64 {
        self.0.id
    }

    /// Its name, with which the names of its threads begin.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Ends its threads after their current callbacks. A stream that needs it afterwards fails.
    /// The shared schedulers ignore this.
    pub fn dispose(&self) {
        if self.id() >= FIRST_MADE {
            self.0.disposed.store(true, Relaxed);
            self.0.close().into_iter().for_each(|job| job.reject(DISPOSED));
        }
    }

    /// Whether it has been disposed.
    pub fn is_disposed(&self) -> bool {
        self.0.disposed.load(Relaxed)
    }

    pub(super) fn has_threads(&self) -> bool {
        matches!(self.0.kind, Kind::Loops(_) | Kind::Pool(_))
    }

    pub(super) fn runs_in_parallel(&self) -> bool {
        match &self.0.kind {
            Kind::Loops(loops) => loops.threads().parallel && Runtime::cores() > 1,
            Kind::Pool(pool) => pool.threads.parallel && Runtime::cores() > 1,
            _ => false,
        }
    }

    /// How its pool stands, if it has one.
    pub(super) fn pool_stats(&self) -> Option<SchedulerStats> {
        if let Kind::Pool(pool) = &self.0.kind { pool.stats(self.name()) } else { None }
    }

    pub(super) fn is_halted(&self) -> bool {
        self.0.halted.load(Relaxed)
    }

    pub(super) fn halt(&self) {
        self.0.halted.store(true, Relaxed);
        drop(self.0.close());
    }

    pub(super) fn stir(&self) {
        match &self.0.kind {
            Kind::Loops(loops) => loops.stir(),
            Kind::Pool(pool) => pool.stir(),
            _ => {}
        }
    }

    /// One of its loops, if it has any.
    pub(super) fn next_loop(&self, load: Load) -> Option<io::Result<Loop>> {
        if let Kind::Loops(loops) = &self.0.kind { Some(loops.next(self.name(), load)) } else { None }
    }

    /// A place for a stream whose timers are on `home`, or nothing if the stream stays where it is.
    #[doc(hidden)]
    pub fn worker(&self, home: Option<&Loop>, load: Load) -> io::Result<Option<Worker>> {
        let event_loop = match &self.0.kind {
            Kind::Immediate => return Ok(None),
            Kind::Executor(_) => None,
            Kind::Owned(event_loop) => Some(event_loop.clone()),
            Kind::Home => home.cloned(),
            _ if home.is_some_and(|home| home.hold() == Hold::Virtual) => home.cloned(),
            _ if self.id() == BuiltIn::Nearby as i64
                && home.is_some_and(|home| home.hold() == Hold::Everything) =>
            {
                home.cloned()
            }
            Kind::Loops(_) | Kind::Pool(_) => self.next_loop(load).transpose()?,
        };
        Ok(Some(Worker::new(Some(self.clone()), event_loop)))
    }

    pub(super) fn submit(&self, job: Job, event_loop: Option<Loop>) {
        let refused = match (&self.0.kind, event_loop) {
            _ if self.is_disposed() || self.is_halted() => Err((job, None)),
            (_, Some(event_loop)) => event_loop.submit(job).map_err(|job| (job, None)),
            (Kind::Pool(pool), _) => pool.submit(self.name(), job),
            (Kind::Executor(executor), _) => return executor.execute(job),
            _ => unreachable!("every other kind gives its workers a loop"),
        };
        if let Some((job, reason)) = refused.err() {
            job.reject(reason.as_deref().unwrap_or(DISPOSED));
        }
    }
}

impl Inner {
    fn new(id: i64, name: &str, kind: Kind) -> Self {
        // A thread's name is a C string.
        Self {
            id,
            name: name.replace('\0', " "),
            kind,
            disposed: AtomicBool::new(false),
            halted: AtomicBool::new(false),
        }
    }

    fn close(&self) -> Vec<Job> {
        match &self.kind {
            Kind::Loops(loops) => loops.close(),
            Kind::Pool(pool) => pool.close(),
            _ => Vec::new(),
        }
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        MADE.remove(self.id);
        drop(self.close());
    }
}

impl fmt::Debug for Scheduler {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Scheduler").field(&self.0.name).finish()
    }
}
