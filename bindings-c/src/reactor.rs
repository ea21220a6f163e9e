//! The event loop that a program drives itself.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

use std::ffi::{c_int, c_void};
use std::sync::Arc;
use std::time::Duration;

use crossflux::{Error, Problem, ProblemKind, Reactor, ReactorOptions, Task};

use crate::callback::{UserData, cf_action, cf_destructor};
use crate::environment::Process;
use crate::errors::{cf_status, guard, status};
use crate::handle::{self, borrow};
use crate::scheduler::cf_scheduler;
use crate::take;

/// An event loop that you drive. Its tasks, the callbacks of its promises, and the streams that those subscribe to
/// run on the thread that calls `cf_reactor_process` or `cf_reactor_run`.
pub struct cf_reactor(pub(crate) Reactor, Arc<cf_scheduler>);

/// A task or a registration on a reactor.
pub struct cf_task(Task);

/// The optional arguments of `cf_reactor_new`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_reactor_options {
    /// How long a promise may stay unsettled. 0 means 30 s, and -1 for ever.
    pub timeout: i64,
    /// The time source, in place of the system's monotonic clock. Any thread that uses the reactor calls it.
    pub clock: Option<unsafe extern "C" fn(data: *mut c_void) -> i64>,
    pub clock_data: *mut c_void,
    pub clock_destroy: cf_destructor,
}

/// A timeout, where 0 means `default` and -1 none.
pub fn timeout(nanoseconds: i64, default: Option<Duration>) -> Result<Option<Duration>, Error> {
    match nanoseconds {
        0 => Ok(default),
        -1 => Ok(None),
        _ => take::time("timeout", nanoseconds).map(Some),
    }
}

/// Makes a reactor. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_new(options: *const cf_reactor_options) -> *mut cf_reactor {
    let options = take::options(options);
    let user = UserData { data: options.clock_data, destroy: options.clock_destroy };
    handle::make("cf_reactor_new", || {
        let clock = options.clock.map(|clock| {
            Box::new(move || Duration::from_nanos(clock(user.pointer()).max(0).unsigned_abs())) as Box<_>
        });
        let timeout = timeout(options.timeout, ReactorOptions::default().timeout)?;
        let reactor = Reactor::for_host(ReactorOptions { timeout, clock }, Box::new(Process));
        let scheduler = Arc::new(cf_scheduler(reactor.scheduler().clone()));
        Ok(cf_reactor(reactor, scheduler))
    })
}

/// The scheduler that runs streams on a reactor, borrowed from that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_scheduler(reactor: *mut cf_reactor) -> *mut cf_scheduler {
    guard("cf_reactor_scheduler", || borrow("reactor", reactor))
        .map_or(std::ptr::null_mut(), |own| Arc::as_ptr(&own.1).cast_mut())
}

unsafe fn add(
    function: &str,
    reactor: *mut cf_reactor,
    handle: *mut *mut cf_task,
    body: impl FnOnce(&Reactor) -> Result<Task, Error>,
) -> cf_status {
    let task = handle::make(function, || body(&borrow("reactor", reactor)?.0).map(cf_task));
    if handle.is_null() {
        handle::release(task)
    } else {
        handle.write(task)
    }
    if task.is_null() { cf_status::CF_FAILED } else { cf_status::CF_OK }
}

/// Runs `task` at the next `cf_reactor_process`. Unless `handle` is NULL, it gets a task that the caller must free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_defer_run(
    reactor: *mut cf_reactor,
    task: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
    handle: *mut *mut cf_task,
) -> cf_status {
    let task = UserData { data, destroy }.action("task", task);
    add("cf_reactor_defer_run", reactor, handle, |reactor| Ok(reactor.defer_run(task?)))
}

/// Runs `task` once `delay` has passed. See `cf_reactor_defer_run` for `handle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_run_task_after(
    reactor: *mut cf_reactor,
    delay: i64,
    task: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
    handle: *mut *mut cf_task,
) -> cf_status {
    let task = UserData { data, destroy }.action("task", task);
    add("cf_reactor_run_task_after", reactor, handle, |reactor| {
        Ok(reactor.run_task_after(take::time("delay", delay)?, task?))
    })
}

/// Runs `task` each `period`. Runs that were missed are not made up for. See `cf_reactor_defer_run` for `handle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_add_repeating_task(
    reactor: *mut cf_reactor,
    period: i64,
    task: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
    handle: *mut *mut cf_task,
) -> cf_status {
    let task = UserData { data, destroy }.action("task", task);
    add("cf_reactor_add_repeating_task", reactor, handle, |reactor| {
        Ok(reactor.add_repeating_task(take::time("period", period)?, task?))
    })
}

fn failure(error: std::io::Error) -> Error {
    Problem::new(ProblemKind::State, error.to_string()).into()
}

/// Calls each handler that is not NULL whenever the reactor finds the descriptor ready for it. Dispose of the task
/// before the descriptor is closed. A descriptor can be registered once. See `cf_reactor_defer_run` for `handle`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_register(
    reactor: *mut cf_reactor,
    descriptor: c_int,
    on_readable: cf_action,
    on_writable: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
    handle: *mut *mut cf_task,
) -> cf_status {
    let user = Arc::new(UserData { data, destroy });
    let [on_readable, on_writable] = [on_readable, on_writable].map(|handler| {
        let user = user.clone();
        handler.map(|handler| Box::new(move || handler(user.pointer())) as Box<_>)
    });
    add("cf_reactor_register", reactor, handle, |reactor| {
        reactor.register(&descriptor, on_readable, on_writable).map_err(failure)
    })
}

/// Stops a task or a registration from running again. It still has to be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_task_dispose(task: *mut cf_task) -> cf_status {
    status("cf_task_dispose", || borrow("task", task).map(|task| task.0.dispose()))
}

/// Gives up a task, or does nothing for NULL. It does not stop it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_task_free(task: *mut cf_task) {
    handle::release(task);
}

/// Runs what is ready now, and returns. What that makes ready waits for the next call. It fails if the reactor is
/// being driven already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_process(reactor: *mut cf_reactor) -> cf_status {
    status("cf_reactor_process", || borrow("reactor", reactor)?.0.process())
}

/// Runs everything as it gets ready, until `cf_reactor_stop`. It fails if the reactor is being driven already.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_run(reactor: *mut cf_reactor) -> cf_status {
    status("cf_reactor_run", || borrow("reactor", reactor)?.0.run())
}

/// Makes `cf_reactor_run` return once it has run what is ready. With no run under way, the next one returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_stop(reactor: *mut cf_reactor) -> cf_status {
    status("cf_reactor_stop", || borrow("reactor", reactor).map(|own| own.0.stop()))
}

/// How long it is until something is due: 0 if it is, and -1 if no task is pending.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_next_deadline(reactor: *mut cf_reactor) -> i64 {
    let left = guard("cf_reactor_next_deadline", || Ok(borrow("reactor", reactor)?.0.next_deadline()));
    left.flatten().map_or(-1, |left| left.as_nanos().try_into().unwrap_or(i64::MAX))
}

/// A descriptor for another loop to watch, or -1. It turns readable when `cf_reactor_process` has work, or the next
/// deadline has moved up. It belongs to the reactor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_fileno(reactor: *mut cf_reactor) -> c_int {
    guard("cf_reactor_fileno", || borrow("reactor", reactor)?.0.fileno().map_err(failure)).unwrap_or(-1)
}

/// Gives up a reactor, or does nothing for NULL. Its tasks are dropped once its promises have been freed too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_free(reactor: *mut cf_reactor) {
    handle::release(reactor);
}
