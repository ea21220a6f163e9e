//! The engine for the JVM: the native methods of `io.crossflux.Native`, which documents them.
//!
//! Elements, callbacks and links stay in Java. Handles are pointers, which only that package ever sees.

#![expect(missing_docs, reason = "Native.java documents each method")]

mod threads;

use std::io;
use std::sync::{Arc, Weak};
use std::time::Duration;

use crossflux::engine::{Surroundings, Tuning};
use crossflux::host::wire::Session;
use crossflux::reactor::{Loop, Wake};
use crossflux::testing::VirtualClock;
use jni::errors::{Error, ThrowRuntimeExAndDefault};
use jni::objects::{JByteBuffer, JClass, JObject, JString};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, jni_mangle, jni_sig, jni_str};

use threads::Sleeper;

struct Subscription {
    session: Session,
    words: Vec<i64>,
    /// Only pending timers own it, so only they keep the Java side from being collected.
    sleeper: Weak<Sleeper>,
}

struct Around<'a, 'local> {
    env: &'a Env<'local>,
    root: &'a JObject<'local>,
    sleeper: &'a mut Weak<Sleeper>,
}

impl Surroundings for Around<'_, '_> {
    fn default_loop(&mut self) -> io::Result<Loop> {
        threads::parallel_loop()
    }

    fn waker(&mut self) -> io::Result<Arc<dyn Wake>> {
        if let Some(sleeper) = self.sleeper.upgrade() {
            return Ok(sleeper);
        }
        let sleeper = Arc::new(Sleeper(self.env.new_global_ref(self.root).map_err(io::Error::other)?));
        *self.sleeper = Arc::downgrade(&sleeper);
        Ok(sleeper)
    }
}

/// Every native method goes through this: an error or a panic becomes a Java exception.
fn guard<'local, T: Default>(
    env: &mut EnvUnowned<'local>,
    body: impl FnOnce(&mut Env<'local>) -> Result<T, Error>,
) -> T {
    env.with_env(body).resolve::<ThrowRuntimeExAndDefault>()
}

fn into_handle<T>(value: T) -> jlong {
    Box::into_raw(Box::new(value)) as jlong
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
pub fn open<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, blocking: jboolean) -> jlong {
    guard(&mut env, |_| {
        let session = Session::new(if blocking { None } else { Loop::current() });
        Ok(into_handle(Subscription { session, words: Vec::with_capacity(64), sleeper: Weak::new() }))
    })
}

#[jni_mangle("io.crossflux.Native")]
pub fn step<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    root: JObject<'local>,
    address: jlong,
    length: jint,
    capacity: jint,
) {
    // SAFETY: the handle is from `open` and not yet freed, and the address is that of an aligned direct
    // buffer of `capacity` words. Only the thread that runs the subscription uses either.
    let (Subscription { session, words, sleeper }, buffer) = unsafe {
        (
            &mut *(handle as *mut Subscription),
            std::slice::from_raw_parts_mut(address as *mut i64, capacity as usize),
        )
    };
    guard(&mut env, |env| {
        words.clear();
        words.extend_from_slice(&buffer[..length as usize]);
        session.step(words, &mut Around { env, root: &root, sleeper });
        buffer[..words.len()].copy_from_slice(words);
        Ok(())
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
    drop(unsafe { Box::from_raw(handle as *mut Subscription) });
}

#[jni_mangle("io.crossflux.Native")]
pub fn run_loop<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle was made for the one thread that makes this call.
    let event_loop = unsafe { Box::from_raw(handle as *mut Loop) };
    guard(&mut env, |env| {
        event_loop.run().or_else(|error| env.throw(format!("the loop cannot wait for events: {error}")))
    });
}

#[jni_mangle("io.crossflux.Native")]
pub fn new_clock<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>) -> jlong {
    guard(&mut env, |_| Ok(into_handle(VirtualClock::new())))
}

#[jni_mangle("io.crossflux.Native")]
pub fn advance_clock<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    nanoseconds: jlong,
    body: JObject<'local>,
) -> jlong {
    // SAFETY: the handle is from `new_clock`, and its Java owner stays reachable during the call.
    let clock = unsafe { &*(handle as *const VirtualClock) };
    guard(&mut env, |env| {
        if !body.is_null() {
            clock.run(|| env.call_method(&body, jni_str!("run"), jni_sig!("()V"), &[]))?;
        }
        if let Ok(nanoseconds) = u64::try_from(nanoseconds) {
            clock.advance(Duration::from_nanos(nanoseconds));
        }
        Ok(clock.now().as_nanos().try_into().unwrap_or(jlong::MAX))
    })
}

#[jni_mangle("io.crossflux.Native")]
pub fn free_clock<'local>(_: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle is from `new_clock`, and its Java owner has been collected.
    drop(unsafe { Box::from_raw(handle as *mut VirtualClock) });
}
