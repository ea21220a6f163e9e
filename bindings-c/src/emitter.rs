//! The sinks of `cf_flux_create` and `cf_mono_create`.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

use std::ffi::c_void;

use crossflux::kernel::Emitter;

use crate::callback::{UserData, cf_action, cf_destructor};
use crate::errors::{cf_status, guard, status, to_error, wrong_argument};
use crate::handle::{self, borrow};
use crate::value::{Value, cf_value};

/// What the producer of `cf_flux_create` emits through, from any thread.
pub struct cf_flux_sink(pub(crate) Emitter<Value>);

/// What the producer of `cf_mono_create` gives the outcome through, from any thread.
pub struct cf_mono_sink(pub(crate) Emitter<Value>);

/// Takes the amount of a request.
pub type cf_request_action = Option<unsafe extern "C" fn(data: *mut c_void, count: i64)>;

/// Emits a value, which the sink takes over. After the end, it is dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_next(sink: *mut cf_flux_sink, value: cf_value) -> cf_status {
    let value = Value::adopt(value);
    status("cf_flux_sink_next", || borrow("sink", sink).map(|sink| sink.0.next(value)))
}

/// Completes, after what has been emitted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_complete(sink: *mut cf_flux_sink) -> cf_status {
    status("cf_flux_sink_complete", || borrow("sink", sink).map(|sink| _ = sink.0.end(None)))
}

/// Fails, after what has been emitted. The sink takes the error over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_error(sink: *mut cf_flux_sink, error: cf_value) -> cf_status {
    let error = to_error(Value::adopt(error));
    status("cf_flux_sink_error", || borrow("sink", sink).map(|sink| _ = sink.0.end(Some(error))))
}

/// How many more elements have been requested than emitted, or -1 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_requested_from_downstream(sink: *mut cf_flux_sink) -> i64 {
    guard("cf_flux_sink_requested_from_downstream", || borrow("sink", sink))
        .map_or(-1, |sink| sink.0.requested() as i64)
}

/// Whether the subscriber has cancelled. It is true for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_is_cancelled(sink: *mut cf_flux_sink) -> bool {
    guard("cf_flux_sink_is_cancelled", || borrow("sink", sink)).is_none_or(|sink| sink.0.is_cancelled())
}

/// Has `action` called with what has been requested so far, and then with each further request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_on_request(
    sink: *mut cf_flux_sink,
    action: cf_request_action,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_flux_sink_on_request", || {
        let action = action.ok_or_else(|| wrong_argument("action must not be NULL"))?;
        borrow("sink", sink)?.0.on_request(move |count| {
            action(user.pointer(), count as i64);
            Ok(())
        });
        Ok(())
    })
}

fn on_end(
    emitter: &Emitter<Value>,
    only_cancel: bool,
    action: cf_action,
    user: UserData,
) -> Result<(), crossflux::Error> {
    let action = user.action("action", action)?;
    emitter.on_end(only_cancel, move || {
        action();
        Ok(())
    })
}

/// Has `action` called if the subscriber cancels, or has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_on_cancel(
    sink: *mut cf_flux_sink,
    action: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_flux_sink_on_cancel", || on_end(&borrow("sink", sink)?.0, true, action, user))
}

/// Has `action` called once the stream is over, in whichever way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_on_dispose(
    sink: *mut cf_flux_sink,
    action: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_flux_sink_on_dispose", || on_end(&borrow("sink", sink)?.0, false, action, user))
}

/// A reference that stays valid until it is freed, for use after the producer has returned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_ref(sink: *mut cf_flux_sink) -> *mut cf_flux_sink {
    handle::retain(sink)
}

/// Gives up a reference, or does nothing for NULL. It signals nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sink_free(sink: *mut cf_flux_sink) {
    handle::release(sink);
}

/// Emits the value, which the sink takes over, and completes. The null value means empty. Only the first outcome counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_sink_success(sink: *mut cf_mono_sink, value: cf_value) -> cf_status {
    let value = Value::adopt(value);
    status("cf_mono_sink_success", || {
        let sink = borrow("sink", sink)?;
        if value.kind() == crate::value::CF_NULL {
            _ = sink.0.end(None)
        } else {
            _ = sink.0.try_last(value)
        }
        Ok(())
    })
}

/// Fails. The sink takes the error over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_sink_error(sink: *mut cf_mono_sink, error: cf_value) -> cf_status {
    let error = to_error(Value::adopt(error));
    status("cf_mono_sink_error", || borrow("sink", sink).map(|sink| _ = sink.0.end(Some(error))))
}

/// See `cf_flux_sink_on_cancel`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_sink_on_cancel(
    sink: *mut cf_mono_sink,
    action: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_mono_sink_on_cancel", || on_end(&borrow("sink", sink)?.0, true, action, user))
}

/// See `cf_flux_sink_on_dispose`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_sink_on_dispose(
    sink: *mut cf_mono_sink,
    action: cf_action,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_mono_sink_on_dispose", || on_end(&borrow("sink", sink)?.0, false, action, user))
}

/// A reference that stays valid until it is freed, for use after the producer has returned.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_sink_ref(sink: *mut cf_mono_sink) -> *mut cf_mono_sink {
    handle::retain(sink)
}

/// Gives up a reference, or does nothing for NULL. It signals nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_sink_free(sink: *mut cf_mono_sink) {
    handle::release(sink);
}
