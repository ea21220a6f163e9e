//! Schedulers, and the operators that move a stream to one.

use super::{Disposable, Flux, Fused, Mono, PREFETCH, for_both, number, runtime};
use crate::Scheduler;
use crate::kernel::links::Marker;
use crate::kernel::{Argument, Spec};
use crate::operators::Step;
use crate::reactor::BuiltIn;

/// Where to get a [`Scheduler`].
pub struct Schedulers;

impl Schedulers {
    /// Moves nothing: the stream stays on whichever thread signals it.
    pub fn immediate() -> Scheduler {
        runtime().shared(BuiltIn::Immediate).clone()
    }

    /// One shared loop, for work that must not block.
    pub fn single() -> Scheduler {
        runtime().shared(BuiltIn::Single).clone()
    }

    /// One shared loop for each core, for work that must not block. Timers fire here.
    pub fn parallel() -> Scheduler {
        runtime().shared(BuiltIn::Parallel).clone()
    }

    /// The shared pool for blocking calls: up to ten threads for each core, and 100,000 waiting tasks.
    pub fn bounded_elastic() -> Scheduler {
        runtime().shared(BuiltIn::BoundedElastic).clone()
    }

    /// Makes a scheduler of one loop.
    pub fn new_single(name: &str) -> Scheduler {
        Self::new_parallel(name, 1)
    }

    /// Makes a scheduler of `parallelism` loops.
    ///
    /// # Panics
    /// If `parallelism` is 0.
    pub fn new_parallel(name: &str, parallelism: usize) -> Scheduler {
        assert!(parallelism > 0, "new_parallel: parallelism must be at least 1");
        runtime().new_loops(name, parallelism)
    }

    /// Makes a pool for blocking calls. A stream that finds `threads` busy and `queued` tasks waiting fails.
    ///
    /// # Panics
    /// If `threads` is 0.
    pub fn new_bounded_elastic(threads: usize, queued: usize, name: &str) -> Scheduler {
        assert!(threads > 0, "new_bounded_elastic: threads must be at least 1");
        runtime().new_pool(name, threads, queued)
    }

    /// Runs streams on an executor of your own, such as `|job: Job| pool.spawn(|| job.run())`.
    pub fn from_executor(executor: impl crate::Executor) -> Scheduler {
        Scheduler::from_executor(executor)
    }
}

impl Scheduler {
    /// Runs `task` here, soon. A panic in it, or a refusal, goes to the panic hook.
    pub fn schedule(&self, task: impl FnOnce() + Send + 'static) -> Disposable {
        let task = std::sync::Arc::new(crate::sync::Mutex::new(Some(task)));
        let run = move || {
            let task = task.lock().take();
            Ok(task.map(|task| task()))
        };
        Mono::from_callable(run).subscribe_on(self).subscribe(drop)
    }
}

#[track_caller]
fn hop(step: Step, source: Argument, scheduler: &Scheduler, prefetch: i64) -> Spec {
    Spec::new(step)
        .numbers([scheduler.id(), prefetch])
        .objects([source, Argument::Scheduler(scheduler.clone())])
}

for_both! { Stream =>
    impl<T: Send + 'static, K: Fused<T>> Stream<T, K> {
        /// Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it. Of
        /// several, the one nearest to the source decides where that runs. If the scheduler refuses, the stream fails.
        #[track_caller]
        pub fn subscribe_on(self, scheduler: &Scheduler) -> Stream<T, impl Fused<T> + use<T, K>> {
            let spec = Spec::new(Step::SubscribeOn).numbers([scheduler.id(), -1]);
            self.fuse(Marker(spec.objects([Argument::Scheduler(scheduler.clone())])))
        }

        /// Hands the signals to `scheduler`, and runs what follows there. Upstream may run 256 elements ahead.
        /// An error follows the queued elements. If the scheduler refuses, the stream fails.
        #[track_caller]
        pub fn publish_on(self, scheduler: &Scheduler) -> Stream<T> {
            Stream::inlet(hop(Step::PublishOn, self.into_argument(), scheduler, number(PREFETCH)))
        }

        /// Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
        #[track_caller]
        pub fn cancel_on(self, scheduler: &Scheduler) -> Stream<T> {
            Stream::inlet(hop(Step::CancelOn, self.into_argument(), scheduler, -1))
        }
    }
}

impl<T: Send + 'static, K: Fused<T>> Flux<T, K> {
    /// Like [`publish_on`](Self::publish_on), and upstream may run `prefetch` elements ahead.
    ///
    /// # Panics
    /// If `prefetch` is 0.
    #[track_caller]
    pub fn publish_on_with(self, scheduler: &Scheduler, prefetch: usize) -> Flux<T> {
        assert!(prefetch > 0, "publish_on: prefetch must be at least 1");
        Flux::inlet(hop(Step::PublishOn, self.into_argument(), scheduler, number(prefetch)))
    }
}
