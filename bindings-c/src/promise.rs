//! The promises of a reactor.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

use std::ffi::c_void;
use std::time::Duration;

use crossflux::{Error, Promise, Reactor};

use crate::callback::{UserData, cf_consumer, cf_destructor};
use crate::errors::{cf_status, guard, status, to_error, to_value, wrong_argument};
use crate::handle::{self, borrow};
use crate::plan::{build, cf_mono};
use crate::reactor::{self, cf_reactor};
use crate::sinks::reader;
use crate::value::{self, Value, cf_value};

/// A value or an error that is still to come, from any thread. Its callbacks run on its reactor, also those that are
/// added after it has settled.
pub struct cf_promise(Promise<Value>);

unsafe fn make(
    function: &str,
    reactor: *mut cf_reactor,
    timeout: i64,
    body: impl FnOnce(&Reactor, Option<Duration>) -> Result<Promise<Value>, Error>,
) -> *mut cf_promise {
    handle::make(function, || {
        let reactor = &borrow("reactor", reactor)?.0;
        body(reactor, reactor::timeout(timeout, reactor.timeout())?).map(cf_promise)
    })
}

/// Makes a promise, which fails with `CF_ERROR_TIMEOUT` if it is unsettled after `timeout`. 0 means the reactor's
/// timeout, and -1 none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_promise(reactor: *mut cf_reactor, timeout: i64) -> *mut cf_promise {
    make("cf_reactor_promise", reactor, timeout, |reactor, timeout| Ok(reactor.promise_with(timeout)))
}

unsafe fn each(promises: *const *mut cf_promise, count: usize) -> Result<Vec<Promise<Value>>, Error> {
    let promises =
        value::array(promises, count).ok_or_else(|| wrong_argument("promises must not be NULL"))?;
    promises.iter().map(|promise| Ok(borrow("a promise", *promise)?.0.clone())).collect()
}

/// A promise of the list of all the values, in order. It fails with the first failure. See `cf_reactor_promise`
/// for `timeout`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_all(
    reactor: *mut cf_reactor,
    promises: *const *mut cf_promise,
    count: usize,
    timeout: i64,
) -> *mut cf_promise {
    make("cf_reactor_all", reactor, timeout, |reactor, timeout| {
        Ok(reactor.all_as(each(promises, count)?, timeout, Value::list))
    })
}

/// A promise of the first value. It fails once all have failed, with the first error and the others attached to
/// that. See `cf_reactor_promise` for `timeout`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_reactor_any(
    reactor: *mut cf_reactor,
    promises: *const *mut cf_promise,
    count: usize,
    timeout: i64,
) -> *mut cf_promise {
    make("cf_reactor_any", reactor, timeout, |reactor, timeout| {
        Ok(reactor.any_with(each(promises, count)?, timeout))
    })
}

/// Gives a promise its value, which it takes over. Returns whether it was still unsettled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_promise_resolve(promise: *mut cf_promise, value: cf_value) -> bool {
    let value = Value::adopt(value);
    guard("cf_promise_resolve", || Ok(borrow("promise", promise)?.0.resolve(value))).unwrap_or(false)
}

/// Fails a promise with an error, which it takes over. Returns whether it was still unsettled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_promise_reject(promise: *mut cf_promise, error: cf_value) -> bool {
    let error = to_error(Value::adopt(error));
    guard("cf_promise_reject", || Ok(borrow("promise", promise)?.0.reject(error))).unwrap_or(false)
}

unsafe fn consumer(action: cf_consumer, user: UserData) -> Result<impl FnOnce(Value) + Send, Error> {
    let action = action.ok_or_else(|| wrong_argument("action must not be NULL"))?;
    Ok(move |value: Value| action(user.pointer(), value.raw()))
}

/// Has `action` called with the value. If the promise fails and nobody takes the error, that is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_promise_then(
    promise: *mut cf_promise,
    action: cf_consumer,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let action = consumer(action, UserData { data, destroy });
    status("cf_promise_then", || {
        borrow("promise", promise)?.0.then(action?);
        Ok(())
    })
}

/// Has `action` called with the error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_promise_catch_error(
    promise: *mut cf_promise,
    action: cf_consumer,
    data: *mut c_void,
    destroy: cf_destructor,
) -> cf_status {
    let action = consumer(action, UserData { data, destroy });
    status("cf_promise_catch_error", || {
        let action = action?;
        borrow("promise", promise)?.0.catch_error(move |error| action(to_value(&error)));
        Ok(())
    })
}

/// A promise's outcome, as a stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_promise_as_mono(promise: *mut cf_promise) -> *mut cf_mono {
    build("cf_promise_as_mono", || Ok(reader(&borrow("promise", promise)?.0.hub())))
}

/// Another reference to the same promise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_promise_ref(promise: *mut cf_promise) -> *mut cf_promise {
    handle::retain(promise)
}

/// Gives up a reference, or does nothing for NULL. Its callbacks and its timeout still come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_promise_free(promise: *mut cf_promise) {
    handle::release(promise);
}
