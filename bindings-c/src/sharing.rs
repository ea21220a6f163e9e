//! Connectable streams, and rails.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

use std::sync::Arc;

use crossflux::engine::codes::HubKind;
use crossflux::host::dynamic::share;
use crossflux::kernel::{Argument, Hub};
use crossflux::operators::{PREFETCH, Step};
use crossflux::reactor::Runtime;

use crate::callback::cf_flux_function;
use crate::environment::Process;
use crate::errors::{cf_status, guard};
use crate::host::{Made, hook};
use crate::plan::{self, C, Object, Plan, cf_connectable_flux, cf_flux, cf_parallel_flux, step};
use crate::subscription::{cf_subscriber, cf_subscription, subscribe};
use crate::take;
use crate::value::{Value, cf_value};

pub fn new_hub(kind: HubKind, size: i64, ttl: i64) -> Hub<Value> {
    Hub { kind, size, ttl, copy: Value::clone, environment: Box::new(Process) }
}

pub fn hub(input: Object, kind: i64, size: i64, ttl: i64) -> Made {
    let address = new_hub(HubKind::from_code(kind), size, ttl).start(share::<C>(input.into_plan()));
    Ok(Object::Argument(Argument::Address(address)))
}

pub fn hub_of(connectable: Object, subscribers: i64) -> Made {
    let plan = connectable.into_plan();
    if subscribers == 0 {
        connect(&plan, std::ptr::null_mut());
    }
    Ok(plan.object())
}

fn connect(connectable: &Plan, handle: *mut *mut cf_subscription) -> cf_status {
    let connection = step(Step::Connect, Object::Absent, [-1; 2], [connectable.object()]).into_plan();
    // SAFETY: the stream is ours to give up, a subscriber may be all zeros, and the handle is the caller's.
    unsafe {
        subscribe("connect", connection.into_raw::<cf_flux>(), std::mem::zeroed::<cf_subscriber>(), handle)
    }
}

/// Starts the shared subscription, unless it is running. Unless `handle` is NULL, it gets a subscription that the
/// caller must free; cancelling that cancels the shared one, and fails its subscribers. The stream is only borrowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_connect(
    flux: *mut cf_connectable_flux,
    handle: *mut *mut cf_subscription,
) -> cf_status {
    let plan = guard("cf_connectable_flux_connect", || Plan::adopt("flux", plan::share(flux)));
    plan.map_or(cf_status::CF_FAILED, |plan| connect(&plan, handle))
}

/// Another reference to the same stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_ref(flux: *mut cf_connectable_flux) -> *mut cf_connectable_flux {
    plan::share(flux)
}

/// Gives up a reference, or does nothing for NULL. Its subscriptions go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_free(flux: *mut cf_connectable_flux) {
    drop(Plan::adopt("flux", flux));
}

/// Another reference to a plan, so that it can be used twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_ref(flux: *mut cf_parallel_flux) -> *mut cf_parallel_flux {
    plan::share(flux)
}

/// Gives up a reference to a plan, or does nothing for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_free(flux: *mut cf_parallel_flux) {
    drop(Plan::adopt("flux", flux));
}

/// What a `cf_parallel_flux` is: a source, and what makes a rail of a reader of that.
pub struct Rails {
    source: Object,
    count: i64,
    lift: Box<dyn Fn(Object) -> Made + Send + Sync>,
}

impl Rails {
    /// A step that is never opened carries them.
    fn wrap(self) -> Made {
        Ok(step(Step::Never, Object::Absent, [-1; 2], [Object::Rails(Arc::new(self))]))
    }

    fn unwrap(parallel: Object) -> Arc<Self> {
        let Object::Rails(rails) = parallel.into_plan().object() else {
            unreachable!("it is a `cf_parallel_flux`")
        };
        rails
    }
}

pub fn rails(source: Object, count: i64) -> Made {
    Rails { source, count: if count < 0 { Runtime::cores() as i64 } else { count }, lift: Box::new(Ok) }
        .wrap()
}

pub fn each_rail(parallel: Object, next: impl Fn(Object) -> Made + Send + Sync + 'static) -> Made {
    let before = Rails::unwrap(parallel);
    // This checks the operator's arguments.
    next(before.source.clone())?;
    let (source, count) = (before.source.clone(), before.count);
    Rails { source, count, lift: Box::new(move |rail| next((before.lift)(rail)?)) }.wrap()
}

pub fn sequential(parallel: Object) -> Made {
    unsafe extern "C" fn same(rail: *mut std::ffi::c_void, _: cf_value) -> *mut cf_flux {
        plan::share(rail.cast())
    }
    unsafe extern "C" fn free(rail: *mut std::ffi::c_void) {
        drop(Plan::adopt("rail", rail));
    }
    let rails = Rails::unwrap(parallel);
    let start = hook(move |_| {
        let input = step(Step::Connection, Object::Absent, [-1; 2], [rails.source.clone()]);
        let reader = step(
            Step::Reader,
            Object::Absent,
            [rails.count, 0],
            [hub(input, HubKind::Rails as i64, -1, -1)?],
        );
        let rail = (rails.lift)(reader)?.into_plan().into_raw();
        let mapper = take::callback("rail", cf_flux_function::Some(same), rail, Some(free))?;
        let numbers = step(Step::Range, Object::Absent, [0, rails.count], []);
        Ok(step(Step::MergeRails, numbers, [rails.count, PREFETCH as i64], [mapper]).into_plan().into_held())
    });
    Ok(step(Step::Defer, Object::Absent, [-1; 2], [start?]))
}
