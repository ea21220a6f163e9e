//! Virtual time, for tests.

use std::time::Duration;

use crossflux::testing::VirtualClock;
use jni::objects::{JClass, JObject};
use jni::sys::jlong;
use jni::{EnvUnowned, jni_mangle, jni_sig, jni_str};

use crate::{from_handle, guard, into_handle};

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
    drop(unsafe { from_handle::<VirtualClock>(handle) });
}
