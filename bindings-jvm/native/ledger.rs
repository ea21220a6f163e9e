//! The logic of a `TestPublisher`. `crossflux::testing::ledger` documents it.

use crossflux::testing::ledger::{self, Claim, Deed, Ledger, Violation};
use jni::errors::Error;
use jni::objects::{JClass, JLongArray, JObject, JString};
use jni::sys::{jint, jlong};
use jni::{Env, EnvUnowned, jni_mangle};

use crate::{from_handle, guard, into_handle};

fn with<'local, T: Default>(
    mut env: EnvUnowned<'local>,
    handle: jlong,
    body: impl FnOnce(&mut Env<'local>, &mut Ledger) -> Result<T, Error>,
) -> T {
    // SAFETY: the handle is from `open`, and each call that passes it is synchronised on its Java owner.
    let ledger = unsafe { &mut *(handle as *mut Ledger) };
    guard(&mut env, |env| body(env, ledger))
}

#[jni_mangle("io.crossflux.Ledger")]
pub fn open<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, mask: jint) -> jlong {
    let violations = (0..3).filter(|code| mask & 1 << code != 0).map(Violation::from_code);
    guard(&mut env, |_| Ok(into_handle(Ledger::new(violations.collect()))))
}

#[jni_mangle("io.crossflux.Ledger")]
pub fn refusal<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, deed: jint) -> JString<'local> {
    guard(&mut env, |env| {
        env.new_string(if Deed::from_code(deed.into()) == Deed::Request {
            ledger::BAD_REQUEST
        } else {
            ledger::NO_DEMAND
        })
    })
}

#[jni_mangle("io.crossflux.Ledger")]
pub fn note<'local>(
    env: EnvUnowned<'local>,
    _: JObject<'local>,
    handle: jlong,
    deed: jint,
    id: jlong,
    amount: jlong,
) -> JLongArray<'local> {
    with(env, handle, |env, ledger| {
        let signalled = ledger.note(Deed::from_code(deed.into()), id.unsigned_abs(), amount).into_iter();
        let ids: Vec<_> =
            signalled.map(|(id, ordinary)| if ordinary { id as jlong } else { -(id as jlong) }).collect();
        let reply = JLongArray::new(env, ids.len())?;
        reply.set_region(env, 0, &ids).map(|()| reply)
    })
}

#[jni_mangle("io.crossflux.Ledger")]
pub fn dispute<'local>(
    env: EnvUnowned<'local>,
    _: JObject<'local>,
    handle: jlong,
    claim: jint,
    number: jlong,
) -> JString<'local> {
    with(env, handle, |env, ledger| {
        env.new_string(
            ledger.dispute(Claim::from_code(claim.into()), number.unsigned_abs()).unwrap_or_default(),
        )
    })
}

#[jni_mangle("io.crossflux.Ledger")]
pub fn free<'local>(_: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle is from `open`, and its Java owner has been collected.
    drop(unsafe { from_handle::<Ledger>(handle) });
}
