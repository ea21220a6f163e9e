//! Schedulers and their jobs.

use crossflux::{Job, Scheduler};
use jni::objects::{JClass, JObject, JString};
use jni::sys::{jboolean, jint, jlong};
use jni::{EnvUnowned, JValue, jni_mangle, jni_sig, jni_str};

use crate::threads::{call_java, runtime};
use crate::{from_handle, guard, into_handle};

#[jni_mangle("io.crossflux.Native")]
pub fn new_scheduler<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    name: JString<'local>,
    threads: jint,
    queued: jint,
) -> jlong {
    guard(&mut env, |env| {
        let (name, threads) = (name.try_to_string(env)?, threads as usize);
        let pool = |queued| runtime().new_pool(&name, threads, queued);
        Ok(into_handle(usize::try_from(queued).map_or_else(|_| runtime().new_loops(&name, threads), pool)))
    })
}

#[jni_mangle("io.crossflux.Native")]
pub fn adapt_executor<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    submit: JObject<'local>,
) -> jlong {
    guard(&mut env, |env| {
        let submit = env.new_global_ref(submit)?;
        Ok(into_handle(Scheduler::from_executor(move |job| {
            let job = [JValue::Long(into_handle(job))];
            // `submit` rejects the job if anything is thrown.
            _ = call_java(|env, _| {
                env.call_method(&submit, jni_str!("accept"), jni_sig!("(J)V"), &job).map(drop)
            });
        })))
    })
}

#[jni_mangle("io.crossflux.Native")]
pub fn use_scheduler<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    dispose: jboolean,
) -> jlong {
    // SAFETY: the handle is a scheduler's, and its Java owner stays reachable during the call.
    let scheduler = unsafe { &*(handle as *const Scheduler) };
    guard(&mut env, |_| {
        if dispose {
            scheduler.dispose();
        }
        Ok(scheduler.id())
    })
}

#[jni_mangle("io.crossflux.Native")]
pub fn free_scheduler<'local>(_: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle is a scheduler's, and its Java owner has been collected.
    drop(unsafe { from_handle::<Scheduler>(handle) });
}

#[jni_mangle("io.crossflux.Native")]
pub fn dispatch<'local>(mut env: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle is from the end of a step, and Java passes it once.
    let jobs = unsafe { from_handle::<Vec<Job>>(handle) };
    guard(&mut env, |_| {
        jobs.into_iter().for_each(Job::dispatch);
        Ok(())
    });
}

#[jni_mangle("io.crossflux.Native")]
pub fn finish_job<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass<'local>,
    handle: jlong,
    rejection: JString<'local>,
) {
    // SAFETY: the handle is one that an executor was given, and Java passes it once.
    let job = unsafe { from_handle::<Job>(handle) };
    guard(&mut env, |env| {
        if rejection.is_null() {
            job.run()
        } else {
            job.reject(&rejection.try_to_string(env)?)
        }
        Ok(())
    });
}

#[jni_mangle("io.crossflux.Native")]
pub fn worker_of<'local>(_: EnvUnowned<'local>, _: JClass<'local>, job: jlong) -> jlong {
    // SAFETY: the handle is one that an executor was given, and has not been finished.
    into_handle(unsafe { &*(job as *const Job) }.worker().clone())
}

#[jni_mangle("io.crossflux.Native")]
pub fn free_worker<'local>(_: EnvUnowned<'local>, _: JClass<'local>, handle: jlong) {
    // SAFETY: the handle is from `worker_of`, and Java frees it once.
    drop(unsafe { from_handle::<crossflux::reactor::Worker>(handle) });
}
