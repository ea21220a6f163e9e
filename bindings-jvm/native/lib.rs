//! The engine for the JVM: the native methods of `io.crossflux.Native`, which documents them.
//!
//! Elements, callbacks and links stay in Java. Handles are pointers, which only that package ever sees.

#![expect(missing_docs, reason = "Native.java documents each method")]

mod clock;
mod feed;
mod ledger;
mod port;
mod reactor;
mod schedulers;
mod script;
mod threads;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Weak};

use crossflux::engine::{Surroundings, Tuning};
use crossflux::host::wire::{Session, Status};
use crossflux::reactor::{Loop, Runtime, Wake, Worker};
use jni::errors::{Error, ThrowRuntimeExAndDefault};
use jni::objects::{JByteBuffer, JClass, JObject, JString};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, Outcome, jni_mangle};

use threads::Sleeper;

struct Subscription {
    session: Session,
    /// Only pending timers own it, so only they keep the Java side from being collected.
    sleeper: Weak<Sleeper>,
}

struct Around<'a, 'local> {
    env: &'a mut EnvUnowned<'local>,
    root: &'a JObject<'local>,
    sleeper: &'a mut Weak<Sleeper>,
}

impl Surroundings for Around<'_, '_> {
    fn runtime(&self) -> &Runtime {
        threads::runtime()
    }

    fn waker(&mut self) -> io::Result<Arc<dyn Wake>> {
        if let Some(sleeper) = self.sleeper.upgrade() {
            return Ok(sleeper);
        }
        let root = match self.env.with_env_no_catch(|env| env.new_global_ref(self.root)).into_outcome() {
            Outcome::Ok(root) => root,
            Outcome::Err(error) => return Err(io::Error::other(error)),
            Outcome::Panic(payload) => panic::resume_unwind(payload),
        };
        let sleeper = Arc::new(Sleeper(root));
        *self.sleeper = Arc::downgrade(&sleeper);
        Ok(sleeper)
    }
}

/// An error or a panic becomes a Java exception.
fn guard<'local, T: Default>(
    env: &mut EnvUnowned<'local>,
    body: impl FnOnce(&mut Env<'local>) -> Result<T, Error>,
) -> T {
    env.with_env(body).resolve::<ThrowRuntimeExAndDefault>()
}

/// The same for a method that seldom needs an [`Env`], since making one takes as long as a short step.
#[inline(always)]
fn guard_lightly<'local, T: Default>(
    env: &mut EnvUnowned<'local>,
    body: impl FnOnce(&mut EnvUnowned<'local>) -> T,
) -> T {
    panic::catch_unwind(AssertUnwindSafe(|| body(env)))
        .unwrap_or_else(|payload| guard(env, |_| panic::resume_unwind(payload)))
}

fn into_handle<T>(value: T) -> jlong {
    Box::into_raw(Box::new(value)) as jlong
}

/// # Safety
/// The handle is from [`into_handle`] for a `T`, and is not used again.
unsafe fn from_handle<T>(handle: jlong) -> T {
    // SAFETY: the caller says so.
    *unsafe { Box::from_raw(handle as *mut T) }
}

#[jni_mangle("io.crossflux.Native")]
pub fn load<'local>(mut env: EnvUnowned<'local>, class: JClass<'local>, root: JClass<'local>) -> jint {
    guard(&mut env, |env| threads::load(env, &class, &root).map(|()| Tuning::get().batch as jint))
}

#[jni_mangle("io.crossflux.Native")]
pub fn address<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, buffer: JByteBuffer<'local>) -> jlong {
    guard(&mut env, |env| Ok(env.get_direct_buffer_address(&buffer)? as jlong))
}

#[jni_mangle("io.crossflux.Native")]
pub fn open<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, bound: jboolean, parent: jlong) -> jlong {
    // SAFETY: as in `step`, unless it is 0.
    let parent = unsafe { (parent as *const Subscription).as_ref() };
    guard_lightly(&mut env, |_| {
        let own = || Session::new(if bound { Loop::current() } else { None });
        let session = parent.map_or_else(own, |parent| parent.session.offspring(bound));
        into_handle(Subscription { session, sleeper: Weak::new() })
    })
}

#[jni_mangle("io.crossflux.Native")]
pub fn step<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    root: JObject<'local>,
    worker: jlong,
    address: jlong,
    length: jint,
    capacity: jint,
) {
    // SAFETY: the handle is from `open` and not yet freed, and the address is that of an aligned direct
    // buffer of `capacity` words. Only the thread that runs the subscription uses either.
    let (Subscription { session, sleeper }, buffer) = unsafe {
        (
            &mut *(handle as *mut Subscription),
            std::slice::from_raw_parts_mut(address as *mut i64, capacity as usize),
        )
    };
    // SAFETY: it is 0, or from `worker_of` and not yet freed.
    let worker = unsafe { (worker as *const Worker).as_ref() };
    guard_lightly(&mut env, |env| {
        let mut step = || session.step(buffer, length as usize, &mut Around { env, root: &root, sleeper });
        let (end, status) = if let Some(worker) = worker { worker.enter(step) } else { step() };
        if status != Status::Busy {
            let jobs = session.take_jobs();
            buffer[end] = if jobs.is_empty() { 0 } else { into_handle(jobs) };
        }
    });
}

#[jni_mangle("io.crossflux.Native")]
pub fn message<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) -> JString<'local> {
    // SAFETY: as in `step`.
    let subscription = unsafe { &*(handle as *const Subscription) };
    guard(&mut env, |env| env.new_string(subscription.session.message()))
}

#[jni_mangle("io.crossflux.Native")]
pub fn free<'local>(_: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle is from `open`, and Java frees it once, when nothing can use it any more.
    drop(unsafe { from_handle::<Subscription>(handle) });
}
