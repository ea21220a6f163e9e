//! The native methods of `io.crossflux.Tap`. Those that are called for each value cannot fail, and have no guard.

use std::sync::Arc;

use crossflux::feed::Tap;
use jni::objects::{JClass, JString};
use jni::sys::{jint, jlong};
use jni::{EnvUnowned, jni_mangle};

use crate::port::PORT;
use crate::{from_handle, guard, into_handle};

fn tap<'a>(handle: jlong) -> &'a Tap {
    // SAFETY: the class frees its handle only once its object is unreachable, which that is not during a call.
    unsafe { &*(handle as *const Arc<Tap>) }
}

#[jni_mangle("io.crossflux.Tap")]
pub fn find<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, id: jlong) -> jlong {
    guard(&mut env, |_| {
        Ok(into_handle(PORT.get().and_then(|port| port.tap(id)).expect("it has just been claimed")))
    })
}

#[jni_mangle("io.crossflux.Tap")]
pub fn free<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the cleaner calls this once, for a handle of `find`.
    let tap = unsafe { from_handle::<Arc<Tap>>(handle) };
    guard(&mut env, |_| {
        drop(tap);
        Ok(())
    });
}

#[jni_mangle("io.crossflux.Tap")]
pub fn act<'local>(
    _: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    deed: jint,
    offset: jlong,
) -> jlong {
    let tap = tap(handle);
    match deed {
        0 => return tap.take().map_or(-1, |offset| offset as jlong),
        1 => tap.done(),
        2 => tap.ack(offset as u64),
        3 => tap.stop(),
        _ => tap.release(),
    }
    0
}

#[jni_mangle("io.crossflux.Tap")]
pub fn explain<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    cause: JString<'local>,
) -> JString<'local> {
    let tap = tap(handle);
    guard(&mut env, |env| env.new_string(tap.undecodable(tap.offset(), &cause).to_string()))
}
