//! Schedulers.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

use std::ffi::{c_char, c_void};
use std::sync::{Arc, LazyLock};

use crossflux::kernel::Environment;
use crossflux::reactor::BuiltIn;
use crossflux::{Error, Job, Mono, Scheduler};

use crate::callback::{UserData, cf_action, cf_destructor};
use crate::environment::Process;
use crate::errors::{cf_status, report_uncaught, status, wrong_argument};
use crate::object::Object;
use crate::{handle, take};

/// Where `subscribe_on` and its kin run a stream.
pub struct cf_scheduler(pub(crate) Scheduler);

/// Something for an executor to run.
pub struct cf_job(Job);

/// Sees to it that `cf_job_run` or `cf_job_reject` is called for the job, once, on any thread.
pub type cf_executor = Option<unsafe extern "C" fn(data: *mut c_void, job: *mut cf_job)>;

static SHARED: LazyLock<[Arc<cf_scheduler>; 4]> = LazyLock::new(|| {
    let all = [BuiltIn::Immediate, BuiltIn::Single, BuiltIn::Parallel, BuiltIn::BoundedElastic];
    all.map(|which| Arc::new(cf_scheduler(Process.runtime().shared(which).clone())))
});

fn shared(which: BuiltIn) -> *mut cf_scheduler {
    Arc::as_ptr(&SHARED[which as usize]).cast_mut()
}

/// Moves nothing: the stream stays on whichever thread signals it. A shared scheduler need not be freed.
#[unsafe(no_mangle)]
pub extern "C" fn cf_schedulers_immediate() -> *mut cf_scheduler {
    shared(BuiltIn::Immediate)
}

/// One shared loop, for work that must not block.
#[unsafe(no_mangle)]
pub extern "C" fn cf_schedulers_single() -> *mut cf_scheduler {
    shared(BuiltIn::Single)
}

/// One shared loop for each core, for work that must not block. Timers fire here.
#[unsafe(no_mangle)]
pub extern "C" fn cf_schedulers_parallel() -> *mut cf_scheduler {
    shared(BuiltIn::Parallel)
}

/// The shared pool for blocking calls: up to ten threads for each core, and 100,000 waiting tasks.
#[unsafe(no_mangle)]
pub extern "C" fn cf_schedulers_bounded_elastic() -> *mut cf_scheduler {
    shared(BuiltIn::BoundedElastic)
}

unsafe fn named(name: *const c_char) -> Result<Arc<str>, Error> {
    let Object::Text(name) = take::text("name", name)? else { unreachable!("it is text") };
    Ok(name)
}

/// Makes a scheduler of one loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_schedulers_new_single(name: *const c_char) -> *mut cf_scheduler {
    handle::make("cf_schedulers_new_single", || {
        Ok(cf_scheduler(Process.runtime().new_loops(&named(name)?, 1)))
    })
}

/// Makes a scheduler of `parallelism` loops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_schedulers_new_parallel(
    name: *const c_char,
    parallelism: i64,
) -> *mut cf_scheduler {
    handle::make("cf_schedulers_new_parallel", || {
        Ok(cf_scheduler(
            Process.runtime().new_loops(&named(name)?, take::size("parallelism", parallelism)? as usize),
        ))
    })
}

/// Makes a pool for blocking calls. A stream that finds `threads` busy and `queued` tasks waiting fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_schedulers_new_bounded_elastic(
    threads: i64,
    queued: i64,
    name: *const c_char,
) -> *mut cf_scheduler {
    handle::make("cf_schedulers_new_bounded_elastic", || {
        let (threads, queued) = (take::size("threads", threads)?, take::count("queued", queued)?);
        Ok(cf_scheduler(Process.runtime().new_pool(&named(name)?, threads as usize, queued as usize)))
    })
}

/// Runs streams on a thread pool or an event loop of your own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_schedulers_from_executor(
    executor: cf_executor,
    data: *mut c_void,
    destroy: cf_destructor,
) -> *mut cf_scheduler {
    let user = UserData { data, destroy };
    handle::make("cf_schedulers_from_executor", || {
        let executor = executor.ok_or_else(|| wrong_argument("executor must not be NULL"))?;
        let execute = move |job| executor(user.pointer(), Box::into_raw(Box::new(cf_job(job))));
        Ok(cf_scheduler(Scheduler::from_executor(execute)))
    })
}

unsafe fn use_up(function: &str, job: *mut cf_job, action: fn(Job)) -> cf_status {
    let job = (!job.is_null()).then(|| Box::from_raw(job));
    status(function, || job.map(|job| action(job.0)).ok_or_else(|| wrong_argument("job must not be NULL")))
}

/// Runs a job on this thread, and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_job_run(job: *mut cf_job) -> cf_status {
    use_up("cf_job_run", job, Job::run)
}

/// Fails the stream that a job belongs to, and frees the job.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_job_reject(job: *mut cf_job) -> cf_status {
    use_up("cf_job_reject", job, |job| job.reject("refused a job"))
}

/// Runs `task` on a scheduler, soon. A refusal is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_scheduler_schedule(
    scheduler: *mut cf_scheduler,
    task: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let task = UserData { data, destroy }.action("task", task);
    status("cf_scheduler_schedule", || {
        let (task, scheduler) = (Arc::new(task?), handle::borrow("scheduler", scheduler)?);
        let run = Mono::just(()).map(move |()| task());
        run.subscribe_on(&scheduler.0).subscribe_all(drop, |error| report_uncaught(&error), || {});
        Ok(())
    })
}

/// Ends a scheduler's threads after their current callbacks. A stream that needs it afterwards fails.
/// The shared schedulers ignore this. It still has to be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_scheduler_dispose(scheduler: *mut cf_scheduler) -> cf_status {
    status("cf_scheduler_dispose", || handle::borrow("scheduler", scheduler).map(|own| own.0.dispose()))
}

/// Gives up a scheduler, or does nothing for NULL. Its threads end once no plan or stream uses it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_scheduler_free(scheduler: *mut cf_scheduler) {
    if !SHARED.iter().any(|shared| std::ptr::eq(&**shared, scheduler)) {
        handle::release(scheduler);
    }
}
