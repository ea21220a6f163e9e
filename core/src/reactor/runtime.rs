use std::io;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use super::group::LoopGroup;
use super::pool::Pool;
use super::scheduler::Kind;
use super::watchdog::Watchdog;
use super::{BuiltIn, Hold, Load, Loop, Scheduler, SchedulerStats};

type ThreadBody = Box<dyn FnOnce() + Send>;

/// How a host starts threads, and logs from them.
#[derive(Clone, Copy)]
pub struct Threads {
    /// Starts a thread of the given name, which must not keep the process alive.
    pub spawn: fn(name: String, body: ThreadBody) -> io::Result<()>,
    /// Whether several run at once, with no global lock.
    pub parallel: bool,
    /// Logs a warning.
    pub warn: fn(message: &str),
    /// Whether the process is exiting, in a host that then waits to hear from each thread. One asks before it sleeps.
    pub is_exiting: fn() -> bool,
}

impl Threads {
    /// How long a thread that has nothing to do may sleep.
    pub(super) fn longest_sleep(&self, usual: Duration) -> Duration {
        if (self.is_exiting)() { Duration::from_millis(2) } else { usual }
    }
}

/// A host's schedulers. No thread starts before it is needed.
pub struct Runtime {
    /// Absent in a host that has no threads, where every scheduler is the stream's own loop.
    watchdog: Option<Arc<Watchdog>>,
    built_in: [Scheduler; 6],
    errands: Scheduler,
}

impl Runtime {
    /// The most tasks that wait for a thread of the shared `bounded_elastic`.
    const MOST_QUEUED: usize = 100_000;
    /// The most threads for files and names. A read of a pipe may hold one for long.
    const MOST_ERRANDS: usize = 64;
    /// The most threads for the nodes of graphs and the subscribers of feeds.
    const MOST_WORKERS: usize = 10_000;

    /// Makes the shared schedulers.
    pub fn new(threads: Option<Threads>) -> Self {
        let watchdog = threads.map(Watchdog::new);
        let eye = watchdog.as_ref();
        let elastic = pool(eye, 10 * Self::cores(), Self::MOST_QUEUED);
        let workers = eye.map(|eye| Pool::new(eye.threads, Self::MOST_WORKERS, Self::MOST_QUEUED));
        let workers = || workers.clone().map_or(Kind::Home, Kind::Pool);
        let built_in = [
            Scheduler::built_in(BuiltIn::Immediate, "immediate", Kind::Immediate),
            Scheduler::built_in(BuiltIn::Single, "crossflux-single", loops(eye, 1, Hold::Nothing)),
            Scheduler::built_in(
                BuiltIn::Parallel,
                "crossflux-parallel",
                loops(eye, Self::cores(), Hold::Timers),
            ),
            Scheduler::built_in(BuiltIn::BoundedElastic, "crossflux-bounded-elastic", elastic),
            Scheduler::built_in(BuiltIn::Workers, "crossflux-worker", workers()),
            Scheduler::built_in(BuiltIn::Nearby, "crossflux-worker", workers()),
        ];
        let errands = pool(eye, Self::MOST_ERRANDS, Self::MOST_QUEUED);
        let errands = Scheduler::built_in(BuiltIn::BoundedElastic, "crossflux-io", errands);
        Self { watchdog, built_in, errands }
    }

    /// Whether the host's threads take turns at one lock.
    pub fn has_global_lock(&self) -> bool {
        self.watchdog.as_ref().is_some_and(|watchdog| !watchdog.threads.parallel)
    }

    /// How many cores this process may use.
    pub fn cores() -> usize {
        static CORES: std::sync::LazyLock<usize> =
            std::sync::LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        *CORES
    }

    /// The scheduler that has this id, unless nothing refers to it any more.
    pub fn find(&self, id: i64) -> Option<Scheduler> {
        usize::try_from(id).ok().and_then(|id| self.built_in.get(id).cloned()).or_else(|| Scheduler::find(id))
    }

    /// One of the shared schedulers.
    pub fn shared(&self, which: BuiltIn) -> &Scheduler {
        &self.built_in[which as usize]
    }

    /// The pool for files and names. It is not `bounded_elastic`, whose threads may all be waiting for those.
    pub fn errands(&self) -> &Scheduler {
        &self.errands
    }

    /// Makes a scheduler of `size` loops, or at least one.
    pub fn new_loops(&self, name: &str, size: usize) -> Scheduler {
        Scheduler::new(name, loops(self.watchdog.as_ref(), size.max(1), Hold::Nothing))
    }

    /// Makes a scheduler for blocking calls, with at least one thread.
    pub fn new_pool(&self, name: &str, most_threads: usize, most_queued: usize) -> Scheduler {
        Scheduler::new(name, pool(self.watchdog.as_ref(), most_threads.max(1), most_queued))
    }

    /// The loop for the timers of a stream that was not made on one.
    pub fn timer_loop(&self) -> io::Result<Loop> {
        self.shared(BuiltIn::Parallel)
            .next_loop(Load::Light)
            .expect("a host with no threads makes every stream on a loop")
    }

    /// Loops for a server: at most `most`, and only one if threads cannot run at once.
    pub fn serving_loops(&self, most: usize) -> io::Result<Vec<Loop>> {
        let parallel = self.shared(BuiltIn::Parallel);
        let count = if parallel.runs_in_parallel() { most.clamp(1, Self::cores()) } else { 1 };
        (0..count).filter_map(|_| parallel.next_loop(Load::Work)).collect()
    }

    /// Has a warning logged when one callback holds `event_loop` for too long.
    pub fn watch(&self, event_loop: &Loop, name: &str) {
        if let Some(watchdog) = &self.watchdog {
            event_loop.watch_with(|| watchdog.watch(name.to_owned()));
        }
    }

    /// How each loop and each pool stands that has been used.
    pub fn stats(&self) -> Vec<SchedulerStats> {
        let made = Scheduler::all_made();
        let pools = self.built_in[..BuiltIn::Nearby as usize].iter().chain([&self.errands]).chain(&made);
        Loop::all_stats().chain(pools.filter_map(Scheduler::pool_stats)).collect()
    }

    /// For a process that is exiting: no timer or job starts from now on, and no stream is told.
    pub fn halt(&self) {
        self.exit_with(Scheduler::halt);
    }

    /// Wakes the threads, so that they find that the process [is exiting](Threads::is_exiting). Streams go on working.
    pub fn stir(&self) {
        self.exit_with(Scheduler::stir);
    }

    fn exit_with(&self, action: fn(&Scheduler)) {
        self.built_in.iter().chain([&self.errands]).chain(&Scheduler::all_made()).for_each(action);
        self.watchdog.iter().for_each(|watchdog| watchdog.close());
    }
}

fn loops(watchdog: Option<&Arc<Watchdog>>, size: usize, hold: Hold) -> Kind {
    watchdog.map_or(Kind::Home, |watchdog| Kind::Loops(LoopGroup::new(size, hold, watchdog.clone())))
}

fn pool(watchdog: Option<&Arc<Watchdog>>, most_threads: usize, most_queued: usize) -> Kind {
    watchdog.map_or(Kind::Home, |watchdog| Kind::Pool(Pool::new(watchdog.threads, most_threads, most_queued)))
}
