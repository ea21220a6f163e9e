//! The native half of a `Reactor`. Java keeps the callbacks. Times are in nanoseconds.

use std::time::Duration;

use crossflux::reactor::{Agenda, Due};
use jni::errors::Error;
use jni::objects::{JClass, JObject, JString};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, JValue, jni_mangle, jni_sig, jni_str};

use crate::threads::runtime;
use crate::{from_handle, guard, into_handle};

/// How long a wait goes without looking for an interrupt, or reading the user's time source.
const INTERRUPT_INTERVAL: Duration = Duration::from_millis(50);

/// Runs `body` after telling the agenda the time, unless that is -1.
fn with<'local, T: Default>(
    mut env: EnvUnowned<'local>,
    handle: jlong,
    time: jlong,
    body: impl FnOnce(&mut Env<'local>, &Agenda) -> Result<T, Error>,
) -> T {
    // SAFETY: the handle is from `open`, and its Java owner is an argument of every call that passes it.
    let agenda = unsafe { &*(handle as *const Agenda) };
    u64::try_from(time).into_iter().for_each(|time| agenda.set_time(Duration::from_nanos(time)));
    guard(&mut env, |env| body(env, agenda))
}

fn or_throw<T: Default>(env: &mut Env, result: std::io::Result<T>) -> Result<T, Error> {
    result.or_else(|error| env.throw(format!("the reactor cannot wait: {error}")).map(|()| T::default()))
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn open<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, is_told_time: jboolean) -> jlong {
    guard(&mut env, |_| Ok(into_handle(Agenda::new(is_told_time))))
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn free<'local>(_: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle is from `open`, and its Java owner has been collected.
    drop(unsafe { from_handle::<Agenda>(handle) });
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn scheduler_of<'local>(env: EnvUnowned<'local>, _: JObject<'local>, handle: jlong) -> jlong {
    with(env, handle, -1, |_, agenda| Ok(into_handle(agenda.scheduler().clone())))
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn schedule<'local>(
    env: EnvUnowned<'local>,
    _: JObject<'local>,
    handle: jlong,
    time: jlong,
    key: jlong,
    delay: jlong,
    repeats: jboolean,
) {
    with(env, handle, time, |_, agenda| {
        match u64::try_from(delay) {
            Ok(delay) => agenda.schedule(key as u64, Duration::from_nanos(delay), repeats),
            Err(_) => agenda.defer(key as u64),
        }
        Ok(())
    });
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn cancel<'local>(env: EnvUnowned<'local>, _: JObject<'local>, handle: jlong, key: jlong) {
    with(env, handle, -1, |_, agenda| {
        agenda.cancel(key as u64);
        Ok(())
    });
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn time_left<'local>(env: EnvUnowned<'local>, _: JObject<'local>, handle: jlong, time: jlong) -> jlong {
    with(env, handle, time, |_, agenda| {
        Ok(agenda.time_left().map_or(-1, |left| left.as_nanos().try_into().unwrap_or(jlong::MAX)))
    })
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn descriptor<'local>(env: EnvUnowned<'local>, _: JObject<'local>, handle: jlong) -> jint {
    with(env, handle, -1, |env, agenda| or_throw(env, agenda.fileno()))
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn acquire<'local>(env: EnvUnowned<'local>, _: JObject<'local>, handle: jlong) -> JString<'local> {
    with(env, handle, -1, |env, agenda| {
        agenda.acquire().map_or_else(|why| env.new_string(why), |()| Ok(JString::default()))
    })
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn release<'local>(env: EnvUnowned<'local>, _: JObject<'local>, handle: jlong) {
    with(env, handle, -1, |_, agenda| {
        agenda.release();
        Ok(())
    });
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn request_stop<'local>(env: EnvUnowned<'local>, _: JObject<'local>, handle: jlong) {
    with(env, handle, -1, |_, agenda| {
        agenda.stop();
        Ok(())
    });
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn await_work<'local>(
    env: EnvUnowned<'local>,
    _: JObject<'local>,
    handle: jlong,
    time: jlong,
) -> jboolean {
    with(env, handle, time, |env, agenda| {
        if agenda.take_stop() {
            return Ok(false);
        }
        runtime().watch(agenda.event_loop(), "of a Reactor");
        or_throw(env, agenda.wait(Some(INTERRUPT_INTERVAL))).map(|()| true)
    })
}

#[jni_mangle("io.crossflux.NativeReactor")]
pub fn run_ready<'local>(env: EnvUnowned<'local>, this: JObject<'local>, handle: jlong, time: jlong) {
    with(env, handle, time, |env, agenda| {
        // `fire` reports whatever a task throws, so only the JVM itself can fail it.
        let mut fired = Ok(());
        let processed = agenda.process(|due| {
            if let (Some((key, due)), Ok(())) = (due, &fired) {
                let arguments = [JValue::Long(key as jlong), JValue::Bool(due == Due::Once)];
                fired = env.call_method(&this, jni_str!("fire"), jni_sig!("(JZ)V"), &arguments).map(drop);
            }
        });
        fired.and_then(|()| or_throw(env, processed))
    });
}
