//! Error values as the errors of streams, the last error of a thread, and the one guard on every entry.

use std::cell::RefCell;
use std::ffi::c_void;
use std::io::Write;
use std::sync::Arc;
use std::{fmt, io};

use crossflux::io::{HttpRequestError, HttpStatusError, Undecodable};
use crossflux::sync::Mutex;
use crossflux::{Error, Problem, ProblemKind};

use crate::callback::{UserData, cf_consumer, cf_destructor};
use crate::value::{CF_ERROR, Heap, Value, cf_value};

/// The code of an error for an argument that is NULL or out of range.
pub const CF_ERROR_ARGUMENT: i32 = -1;
/// The code of an error for something that was used against its rules, or a resource that ran out.
pub const CF_ERROR_STATE: i32 = -2;
/// The code of the error of `timeout`.
pub const CF_ERROR_TIMEOUT: i32 = -3;
/// The code of an error for a fault in the library.
pub const CF_ERROR_INTERNAL: i32 = -4;
/// The code of an error for elements that came faster than they were requested.
pub const CF_ERROR_OVERFLOW: i32 = -5;
/// The code of an error for work that a scheduler or a circuit breaker refused.
pub const CF_ERROR_REJECTED: i32 = -6;
/// The code of an error for an element that was needed, where there was none.
pub const CF_ERROR_MISSING: i32 = -7;
/// The code of an error for too many elements, or too few.
pub const CF_ERROR_OUT_OF_RANGE: i32 = -8;
/// The code of an error for a shared stream whose connection was cancelled.
pub const CF_ERROR_CANCELLED: i32 = -9;
/// The code of an error for retries that ran out. It has suppressed the last failure.
pub const CF_ERROR_EXHAUSTED: i32 = -10;
/// The code of an error of a file or of the network: see `cf_error_errno`.
pub const CF_ERROR_IO: i32 = -11;
/// The code of an error for bytes that are not text in their encoding.
pub const CF_ERROR_UNDECODABLE: i32 = -12;
/// The code of an error for a response with a status from 400 on: see `cf_http_status` and `cf_error_response`.
pub const CF_ERROR_STATUS: i32 = -13;
/// The code of an error that is the fault of a server's client: see `cf_http_request_error`.
pub const CF_ERROR_REQUEST: i32 = -14;
/// The code of the error with which a publisher has ended a feed.
pub const CF_ERROR_FEED: i32 = -15;

/// How a call went.
#[repr(C)]
pub enum cf_status {
    /// It failed, and `cf_last_error` says why.
    CF_FAILED = -1,
    /// It worked.
    CF_OK = 0,
    /// It worked, and there is no value.
    CF_EMPTY = 1,
}

/// The very value that a callback returned.
struct Thrown(Value);

impl fmt::Display for Thrown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Thrown {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl std::error::Error for Thrown {}

#[cold]
pub fn to_error(value: Value) -> Error {
    if value.kind() == CF_ERROR {
        Thrown(value).into()
    } else {
        wrong_argument("an error must be made by cf_error")
    }
}

pub fn to_value(error: &Error) -> Value {
    if let Some(Thrown(value)) = error.downcast_ref() {
        return value.clone();
    }
    let code = match error.downcast_ref::<Problem>().map(|problem| problem.kind) {
        Some(ProblemKind::Argument) => CF_ERROR_ARGUMENT,
        Some(ProblemKind::State) => CF_ERROR_STATE,
        Some(ProblemKind::Timeout) => CF_ERROR_TIMEOUT,
        Some(ProblemKind::Overflow) => CF_ERROR_OVERFLOW,
        Some(ProblemKind::Rejected) => CF_ERROR_REJECTED,
        Some(ProblemKind::Missing) => CF_ERROR_MISSING,
        Some(ProblemKind::OutOfRange) => CF_ERROR_OUT_OF_RANGE,
        Some(ProblemKind::Cancelled) => CF_ERROR_CANCELLED,
        Some(ProblemKind::Exhausted) => CF_ERROR_EXHAUSTED,
        None if error.is::<io::Error>() => CF_ERROR_IO,
        None if error.is::<Undecodable>() => CF_ERROR_UNDECODABLE,
        None if error.is::<HttpStatusError>() => CF_ERROR_STATUS,
        None if error.is::<HttpRequestError>() => CF_ERROR_REQUEST,
        None if error.is::<crossflux::feed::FeedError>() => CF_ERROR_FEED,
        None => CF_ERROR_INTERNAL,
    };
    Value::error_with(code, error.to_string().as_bytes(), Some(error.clone()))
}

pub fn wrong_argument(message: impl Into<String>) -> Error {
    Problem::new(ProblemKind::Argument, message).into()
}

pub fn suppress(first: &Error, second: &Error) {
    let (first, second) = (to_value(first), to_value(second));
    let holds = |outer: &Value, inner: &Value| match outer.heap() {
        Some(Heap::Error { suppressed, .. }) => {
            suppressed.lock().iter().any(|other| other.bits() == inner.bits())
        }
        _ => false,
    };
    if let Some(Heap::Error { suppressed, .. }) = first.heap()
        && first.bits() != second.bits()
        && !holds(&second, &first)
    {
        suppressed.lock().push(second);
    }
}

thread_local! {
    static LAST: RefCell<Value> = const { RefCell::new(Value::NULL) };
}

/// The error that a NULL stream stands for.
pub fn last_error(name: &str) -> Error {
    match LAST.with_borrow(Value::clone) {
        last if last.kind() == CF_ERROR => to_error(last),
        _ => wrong_argument(format!("{name} must not be NULL")),
    }
}

/// Runs the body of a function. If it fails or panics, sets the last error and returns nothing.
pub fn guard<T>(function: &str, body: impl FnOnce() -> Result<T, Error>) -> Option<T> {
    let fail = |error: Error| {
        let named = error.downcast_ref::<Problem>().filter(|problem| problem.kind == ProblemKind::Argument);
        let error = named.map_or(error.clone(), |problem| wrong_argument(format!("{function}: {problem}")));
        _ = LAST.try_with(|last| last.replace(to_value(&error)));
    };
    crossflux::kernel::guard(body).map_err(fail).ok()
}

/// [`guard`], for a function that returns a value or else its error.
pub fn or_error(function: &str, body: impl FnOnce() -> Result<Value, Error>) -> cf_value {
    guard(function, body).unwrap_or_else(|| to_value(&last_error(function))).into_raw()
}

/// [`guard`], for a function that returns a status.
pub fn status(function: &str, body: impl FnOnce() -> Result<(), Error>) -> cf_status {
    guard(function, body).map_or(cf_status::CF_FAILED, |()| cf_status::CF_OK)
}

/// The error of this thread's latest failure, borrowed until the next one; or the null value.
#[unsafe(no_mangle)]
pub extern "C" fn cf_last_error() -> cf_value {
    LAST.try_with(|last| last.borrow().raw()).unwrap_or(Value::NULL.into_raw())
}

/// Makes `error` the last error, and returns NULL for a callback to return in place of a stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_throw(error: cf_value) -> *mut c_void {
    // SAFETY: the caller gives the value up.
    guard("cf_throw", || Err(to_error(unsafe { Value::adopt(error) }))).unwrap_or(std::ptr::null_mut())
}

static UNCAUGHT: Mutex<(cf_consumer, Option<Arc<UserData>>)> = Mutex::new((None, None));

/// Sets what is called, on any thread, with an error that nobody handles. With NULL, such errors are
/// printed to standard error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_set_uncaught_handler(
    handler: cf_consumer,
    data: *mut c_void,
    destroy: cf_destructor,
) {
    let previous =
        std::mem::replace(&mut *UNCAUGHT.lock(), (handler, Some(Arc::new(UserData { data, destroy }))));
    drop(previous);
}

pub fn report_uncaught(error: &Error) {
    let current = UNCAUGHT.lock().clone();
    if let (Some(handler), Some(user)) = current {
        // SAFETY: the handler was set with this data, which lives until it has returned.
        unsafe { handler(user.data, to_value(error).raw()) };
    } else {
        _ = write!(
            io::stderr(),
            "crossflux: unhandled error in a stream: {error}\n{}",
            crate::debug::notes(&to_value(error))
        );
    }
}
