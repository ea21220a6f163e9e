//! The logic of a `StepVerifier`. `crossflux::testing::script` documents it. Times are in nanoseconds.

use std::time::Duration;

use crossflux::testing::script::{self, Heard, Script, Situation, Step, StepKind};
use jni::errors::Error;
use jni::objects::{JClass, JLongArray, JObjectArray, JString};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, jni_mangle};

use crate::{from_handle, guard, into_handle};

fn texts<'local>(
    env: &mut Env<'local>,
    array: &JObjectArray<'local, JString<'local>>,
) -> Result<Vec<String>, Error> {
    let text = |index| env.with_local_frame(1, |env| array.get_element(env, index)?.try_to_string(env));
    (0..array.len(env)?).map(text).collect()
}

fn with<'local, T: Default>(
    mut env: EnvUnowned<'local>,
    handle: jlong,
    body: impl FnOnce(&mut Env<'local>, &mut Script) -> Result<T, Error>,
) -> T {
    // SAFETY: the handle is from `open`. Java uses it under one lock, and not after `free`.
    let script = unsafe { &mut *(handle as *mut Script) };
    guard(&mut env, |env| body(env, script))
}

#[jni_mangle("io.crossflux.Verification")]
pub fn open<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    numbers: JLongArray<'local>,
    words: JObjectArray<'local, JString<'local>>,
    demand: jlong,
    is_virtual: jboolean,
    timeout: jlong,
) -> jlong {
    guard(&mut env, |env| {
        let words = texts(env, &words)?;
        let mut pairs = vec![0; words.len()];
        numbers.get_region(env, 0, &mut pairs)?;
        let steps = pairs.chunks(2).zip(words.chunks(2)).map(|(numbers, words)| Step {
            kind: StepKind::from_code(numbers[0]),
            number: numbers[1].unsigned_abs(),
            label: words[0].clone(),
            expected: words[1].clone(),
        });
        let timeout = u64::try_from(timeout).map_or(script::TIMEOUT, Duration::from_nanos);
        Ok(into_handle(Script::new(steps.collect(), demand.unsigned_abs(), is_virtual, timeout)))
    })
}

#[jni_mangle("io.crossflux.Verification")]
pub fn recent<'local>(_: EnvUnowned<'local>, _: JClass<'local>) -> jint {
    script::RECENT as jint
}

#[jni_mangle("io.crossflux.Verification")]
pub fn limit<'local>(env: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) -> jlong {
    with(env, handle, |_, script| Ok(script.limit().as_nanos().try_into().unwrap_or(jlong::MAX)))
}

#[jni_mangle("io.crossflux.Verification")]
pub fn next<'local>(
    env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    head: jint,
    waiting: jlong,
    elements: jlong,
    passed: jboolean,
    nested: jboolean,
) -> JLongArray<'local> {
    with(env, handle, |env, script| {
        let (head, waiting) = (Heard::from_code(head.into()), waiting.unsigned_abs());
        let (next, number) =
            script.next(Situation { head, waiting, elements: elements.unsigned_abs(), passed, nested });
        let reply = JLongArray::new(env, 2)?;
        reply.set_region(env, 0, &[next as jlong, number as jlong]).map(|()| reply)
    })
}

#[jni_mangle("io.crossflux.Verification")]
pub fn report<'local>(
    env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    signals: JObjectArray<'local, JString<'local>>,
    step: jint,
    thrown: JString<'local>,
) -> JString<'local> {
    with(env, handle, |env, script| {
        let (signals, thrown) = (texts(env, &signals)?, thrown.try_to_string(env)?);
        env.new_string(script.report(&signals, usize::try_from(step).ok().map(|step| (step, &*thrown))))
    })
}

#[jni_mangle("io.crossflux.Verification")]
pub fn free<'local>(_: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: as in `with`.
    drop(unsafe { from_handle::<Script>(handle) });
}
