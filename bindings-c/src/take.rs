//! Takes over the arguments of operators, checks them, and turns them into what a step keeps.

use std::ffi::{c_char, c_void};
use std::sync::Arc;
use std::time::Duration;

use crossflux::Error;
use crossflux::kernel::Argument;

use crate::breaker::cf_circuit_breaker;
use crate::callback::{Callback, Function, UserData, cf_destructor};
use crate::errors::{to_value, wrong_argument};
use crate::iterable::{Iterable, cf_iterable};
use crate::object::Object;
use crate::plan::Plan;
use crate::scheduler::cf_scheduler;
use crate::value::{self, CF_ERROR, Value, cf_value};
use crate::{handle, host, native};

type Taken = Result<Object, Error>;

fn null(name: &str) -> Error {
    wrong_argument(format!("{name} must not be NULL"))
}

/// An options struct, or one of zeros for NULL.
pub unsafe fn options<T>(options: *const T) -> T {
    // SAFETY: the caller passes a struct or NULL, and zero is a value of every field of an options struct.
    unsafe { if options.is_null() { std::mem::zeroed() } else { options.read() } }
}

/// A pointer in an options struct is left out by being NULL, which is all that can be wrong with one.
pub fn optional(taken: Taken) -> Taken {
    taken.or(Ok(Object::Absent))
}

pub unsafe fn stream<S>(name: &str, stream: *mut S) -> Taken {
    // SAFETY: the caller gives the stream up.
    unsafe { Plan::adopt(name, stream) }.map(Object::Plan)
}

pub unsafe fn streams<S>(name: &str, streams: *const *mut S, count: usize) -> Taken {
    // SAFETY: the caller passes that many streams, and gives them all up.
    let taken: Vec<_> = unsafe {
        value::array(streams, count).ok_or_else(|| null(name))?.iter().map(|one| stream(name, *one)).collect()
    };
    let values = taken.into_iter().map(|one| one.map(Object::into_value)).collect::<Result<_, _>>()?;
    Ok(Object::Value(Value::list(values)))
}

pub unsafe fn rails<S>(name: &str, parallel: *mut S) -> Taken {
    // SAFETY: the caller gives the stream up.
    unsafe { Plan::adopt(name, parallel) }.map(|plan| plan.object().clone())
}

pub unsafe fn breaker(name: &str, breaker: *mut cf_circuit_breaker) -> Taken {
    // SAFETY: the caller passes a live breaker or NULL.
    unsafe { handle::borrow(name, breaker) }.map(|own| own.0.clone())
}

pub unsafe fn entries(name: &str, entries: cf_value) -> Taken {
    // SAFETY: the caller gives the value up.
    host::as_context(unsafe { element(name, entries) }?)
}

#[expect(clippy::unnecessary_wraps, reason = "every argument is taken in one way")]
pub fn flag(_: &str, flag: bool) -> Result<bool, Error> {
    Ok(flag)
}

pub fn callback(
    name: &str,
    function: Option<impl Into<Function>>,
    data: *mut c_void,
    destroy: cf_destructor,
) -> Taken {
    let owner = UserData { data, destroy };
    function.map(|function| Object::Callback(Callback::new(function.into(), owner))).ok_or_else(|| null(name))
}

/// A callback whose error is its result, and not its failure.
pub fn error_maker(
    name: &str,
    function: Option<impl Into<Function>>,
    data: *mut c_void,
    destroy: cf_destructor,
) -> Taken {
    let make = callback(name, function, data, destroy)?;
    Ok(native::function(move |given| make.call(given).or_else(|error| Ok(Object::Value(to_value(&error))))))
}

pub unsafe fn element(_: &str, value: cf_value) -> Taken {
    // SAFETY: the caller gives the value up.
    Ok(Object::Value(unsafe { Value::adopt(value) }))
}

pub unsafe fn error(name: &str, error: cf_value) -> Taken {
    // SAFETY: the caller gives the value up.
    match unsafe { Value::adopt(error) } {
        error if error.kind() == CF_ERROR => Ok(Object::Value(error)),
        _ => Err(wrong_argument(format!("{name} must be made by cf_error"))),
    }
}

pub unsafe fn many(name: &str, values: *const cf_value, count: usize) -> Taken {
    // SAFETY: the caller passes that many values, and gives them up.
    let owned = unsafe {
        value::array(values, count).map(|all| all.iter().map(|value| Value::adopt(*value)).collect())
    };
    owned.map(|values| Object::Value(Value::list(values))).ok_or_else(|| null(name))
}

pub fn iterable(name: &str, iterable: cf_iterable) -> Taken {
    Iterable::new(name, iterable).map(|iterable| Object::Iterable(Arc::new(iterable)))
}

pub unsafe fn text(name: &str, text: *const c_char) -> Taken {
    // SAFETY: the caller passes a string or NULL.
    unsafe { value::string(text) }
        .map(|text| Object::Text(String::from_utf8_lossy(text).into()))
        .ok_or_else(|| null(name))
}

pub unsafe fn scheduler(name: &str, scheduler: *mut cf_scheduler) -> Taken {
    // SAFETY: the caller passes a live scheduler or NULL.
    unsafe { handle::borrow(name, scheduler) }.map(|own| Object::Argument(Argument::Scheduler(own.0.clone())))
}

/// One of `count` constants.
pub fn choice(name: &str, code: i32, count: i32) -> Result<i64, Error> {
    let wrong = || wrong_argument(format!("{name} must be one of its constants, but got {code}"));
    (0..count).contains(&code).then_some(code.into()).ok_or_else(wrong)
}

pub fn time(name: &str, nanoseconds: i64) -> Result<Duration, Error> {
    duration(name, nanoseconds).map(|nanoseconds| Duration::from_nanos(nanoseconds.unsigned_abs()))
}

fn at_least(least: i64, name: &str, number: i64) -> Result<i64, Error> {
    if number >= least {
        Ok(number)
    } else {
        Err(wrong_argument(format!("{name} must be at least {least}, but got {number}")))
    }
}

pub fn int(name: &str, number: i64) -> Result<i64, Error> {
    at_least(i64::MIN, name, number)
}

pub fn size(name: &str, number: i64) -> Result<i64, Error> {
    at_least(1, name, number)
}

pub fn count(name: &str, number: i64) -> Result<i64, Error> {
    at_least(0, name, number)
}

pub use {count as amount, count as duration};
