//! Connectable streams, and rails.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

use crossflux::engine::codes::HubKind;
use crossflux::kernel::Hub;
use crossflux::operators::Step;

use crate::environment::Process;
use crate::errors::{cf_status, guard};
use crate::object::Object;
use crate::plan::{self, Plan, cf_connectable_flux, cf_flux, cf_parallel_flux, step};
use crate::subscription::{cf_subscriber, cf_subscription, subscribe};
use crate::value::Value;

pub fn new_hub(kind: HubKind, size: i64, ttl: i64) -> Hub<Value> {
    Hub { kind, size, ttl, copy: Value::clone, environment: Box::new(Process) }
}

/// Subscribes, and ignores the elements.
pub fn launch(plan: Plan, handle: *mut *mut cf_subscription) -> cf_status {
    // SAFETY: the stream is ours to give up, a subscriber may be all zeros, and the handle is the caller's.
    unsafe { subscribe("connect", plan.into_raw::<cf_flux>(), std::mem::zeroed::<cf_subscriber>(), handle) }
}

/// Starts the shared subscription, unless it is running. Unless `handle` is NULL, it gets a subscription that the
/// caller must free; cancelling that cancels the shared one, and fails its subscribers. The stream is only borrowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_connect(
    flux: *mut cf_connectable_flux,
    handle: *mut *mut cf_subscription,
) -> cf_status {
    let connection = guard("cf_connectable_flux_connect", || {
        let hub = Plan::adopt("flux", plan::share(flux))?.object().clone();
        step(Step::Connect, Object::Absent, [-1; 2], [hub]).into_plan()
    });
    connection.map_or(cf_status::CF_FAILED, |plan| launch(plan, handle))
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
