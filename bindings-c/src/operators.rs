// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! The operators. Each takes over all its arguments before it checks any, so that a failure frees them.

#![expect(
    unsafe_op_in_unsafe_fn,
    reason = "each call to `take` relies on the header's rules for its argument"
)]
#![expect(clippy::needless_question_mark, reason = "every function is written the same way")]

use std::ffi::{c_char, c_void};

use crossflux::SignalType;
use crossflux::engine::codes::{BufferOverflowStrategy, HubKind};
use crossflux::operators::Step;

use crate::callback::*;
use crate::iterable::cf_iterable;
use crate::plan::{Object, build, cf_connectable_flux, cf_flux, cf_mono, cf_parallel_flux, step};
use crate::scheduler::cf_scheduler;
use crate::value::cf_value;
use crate::{host, take};

/// The kinds of signal in a stream.
#[repr(C)]
pub enum cf_signal_type {
    /// The subscription began.
    CF_SIGNAL_ON_SUBSCRIBE,
    /// Downstream asked for elements.
    CF_SIGNAL_REQUEST,
    /// Downstream cancelled.
    CF_SIGNAL_CANCEL,
    /// An element came.
    CF_SIGNAL_ON_NEXT,
    /// The stream failed.
    CF_SIGNAL_ON_ERROR,
    /// The stream completed.
    CF_SIGNAL_ON_COMPLETE,
}

impl From<SignalType> for cf_signal_type {
    fn from(signal: SignalType) -> Self {
        match signal {
            SignalType::OnSubscribe => Self::CF_SIGNAL_ON_SUBSCRIBE,
            SignalType::Request => Self::CF_SIGNAL_REQUEST,
            SignalType::Cancel => Self::CF_SIGNAL_CANCEL,
            SignalType::OnNext => Self::CF_SIGNAL_ON_NEXT,
            SignalType::OnError => Self::CF_SIGNAL_ON_ERROR,
            SignalType::OnComplete => Self::CF_SIGNAL_ON_COMPLETE,
        }
    }
}

/// What `create` does with an element for which there is no demand. It is one of the constants that begin with `CF_OVERFLOW`.
pub type cf_overflow_strategy = i32;
/// Keeps it, up to a limit, and past that fails after those that it kept.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_OVERFLOW_BUFFER: cf_overflow_strategy = 0;
/// Drops it.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_OVERFLOW_DROP: cf_overflow_strategy = 1;
/// Keeps only the latest.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_OVERFLOW_LATEST: cf_overflow_strategy = 2;
/// Fails.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_OVERFLOW_ERROR: cf_overflow_strategy = 3;

/// What `on_backpressure_buffer` does with an element when its buffer is full. It is one of the constants that begin with `CF_BUFFER_OVERFLOW`.
pub type cf_buffer_overflow_strategy = i32;
/// Cancels upstream, and fails after the buffered elements.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_BUFFER_OVERFLOW_ERROR: cf_buffer_overflow_strategy = 0;
/// Drops that element.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_BUFFER_OVERFLOW_DROP_LATEST: cf_buffer_overflow_strategy = 1;
/// Drops the oldest one in the buffer.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_BUFFER_OVERFLOW_DROP_OLDEST: cf_buffer_overflow_strategy = 2;

/// Whether a sink accepted a signal and, if not, why. It is one of the constants that begin with `CF_EMIT`.
pub type cf_emit_result = i32;
/// The sink accepted it.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_EMIT_OK: cf_emit_result = 0;
/// The sink has no room, because its subscribers are behind. Use send to wait for room.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_EMIT_FAIL_OVERFLOW: cf_emit_result = 1;
/// The sink has no subscriber, and keeps nothing.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_EMIT_FAIL_ZERO_SUBSCRIBER: cf_emit_result = 2;
/// The sink has completed or failed already.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_EMIT_FAIL_TERMINATED: cf_emit_result = 3;
/// The sink's only subscriber has cancelled.
#[allow(dead_code, reason = "it is for the header")]
pub const CF_EMIT_FAIL_CANCELLED: cf_emit_result = 4;

/// A step of a verification. Its text says what it expects. It is one of the constants that begin with `CF_STEP_KIND`.
pub type cf_step_kind = i32;
/// the subscription
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_SUBSCRIPTION: cf_step_kind = 0;
/// an element that passes the step's test
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_NEXT: cf_step_kind = 1;
/// a number of elements
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_NEXT_COUNT: cf_step_kind = 2;
/// elements, until one fails the step's test or the stream ends
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_WHILE: cf_step_kind = 3;
/// an error that passes the step's test
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_ERROR: cf_step_kind = 4;
/// completion
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_COMPLETE: cf_step_kind = 5;
/// a subscription to request from
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_REQUEST: cf_step_kind = 6;
/// a subscription to cancel
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_CANCEL: cf_step_kind = 7;
/// the task to return
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_RUN: cf_step_kind = 8;
/// the time to pass
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_AWAIT: cf_step_kind = 9;
/// no signal for that long
#[allow(dead_code, reason = "it is for the header")]
pub const CF_STEP_KIND_NO_EVENT: cf_step_kind = 10;

/// Emits the given values, as they are requested, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_just(values: *const cf_value, count: usize) -> *mut cf_flux {
    build("cf_flux_just", || {
        let values = take::many("values", values, count);
        Ok(step(Step::Just, Object::Absent, [-1, -1], [values?]))
    })
}

/// Emits the elements of an iterable, and takes each one only when it has been requested. Every
/// subscription iterates anew. If it is cancelled, a generator is closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_from_iterable(iterable: cf_iterable) -> *mut cf_flux {
    build("cf_flux_from_iterable", || {
        let iterable = take::iterable("iterable", iterable);
        Ok(step(Step::FromIterable, Object::Absent, [-1, -1], [iterable?]))
    })
}

/// Emits `count` consecutive integers from `start`, as they are requested, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_range(start: i64, count: i64) -> *mut cf_flux {
    build("cf_flux_range", || {
        let start = take::int("start", start);
        let count = take::amount("count", count);
        Ok(step(Step::Range, Object::Absent, [start.clone()?, host::range_count(start?, count?)?], []))
    })
}

/// Completes at once, with no element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_empty() -> *mut cf_flux {
    build("cf_flux_empty", || Ok(step(Step::Empty, Object::Absent, [-1, -1], [])))
}

/// Never emits, completes or fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_never() -> *mut cf_flux {
    build("cf_flux_never", || Ok(step(Step::Never, Object::Absent, [-1, -1], [])))
}

/// Fails at once with the given error, even with no demand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_error(error: cf_value) -> *mut cf_flux {
    build("cf_flux_error", || {
        let error = take::error("error", error);
        Ok(step(Step::Error, Object::Absent, [-1, -1], [error?]))
    })
}

/// Calls `supplier` for each subscription, and subscribes to the publisher that it returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_defer(
    supplier: cf_flux_supplier,
    supplier_data: *mut c_void,
    supplier_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_defer", || {
        let supplier = take::callback("supplier", supplier, supplier_data, supplier_destroy);
        Ok(step(Step::Defer, Object::Absent, [-1, -1], [supplier?]))
    })
}

/// The optional arguments of `cf_flux_interval`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_interval_options {
    /// Whether `delay` is given.
    pub has_delay: bool,
    pub delay: i64,
}

/// Emits 0, 1, 2 and so on, one each `period`. The first comes after `delay`, or else after one
/// period. A tick that finds no demand waits for it: the numbers stay consecutive, and missed ticks
/// do not pile up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_interval(
    period: i64,
    options: *const cf_flux_interval_options,
) -> *mut cf_flux {
    build("cf_flux_interval", || {
        let options = take::options(options);
        let delay = if options.has_delay { take::duration("delay", options.delay) } else { Ok(-1) };
        let period = take::duration("period", period);
        Ok(step(Step::Interval, Object::Absent, [delay?, period?], []))
    })
}

/// Replaces each element with what `mapper` returns for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_map(
    flux: *mut cf_flux,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_map", || {
        let upstream = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        Ok(step(Step::Map, upstream?, [-1, -1], [mapper?]))
    })
}

/// Keeps the elements that `predicate` accepts, and asks for another in place of each that it
/// drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_filter(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_filter", || {
        let upstream = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        Ok(step(Step::Filter, upstream?, [-1, -1], [predicate?]))
    })
}

/// Calls `handler` with each element and a sink, through which it may emit at most one value, and
/// may complete or fail the stream. The sink works only during that call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_handle(
    flux: *mut cf_flux,
    handler: cf_handler,
    handler_data: *mut c_void,
    handler_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_handle", || {
        let upstream = take::stream("flux", flux);
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        Ok(step(Step::Handle, upstream?, [-1, -1], [handler?]))
    })
}

/// Calls `action` with each element before passing it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_next(
    flux: *mut cf_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_on_next", || {
        let upstream = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        Ok(step(Step::DoOnNext, upstream?, [-1, -1], [action?]))
    })
}

/// Emits the first `count` elements, then cancels upstream and completes. It never asks upstream
/// for more than that, and for a count of 0 it does not subscribe at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_take(flux: *mut cf_flux, count: i64) -> *mut cf_flux {
    build("cf_flux_take", || {
        let upstream = take::stream("flux", flux);
        let count = take::count("count", count);
        Ok(step(Step::Take, upstream?, [count?, -1], []))
    })
}

/// Drops the first `count` elements, which it requests itself, and emits the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_skip(flux: *mut cf_flux, count: i64) -> *mut cf_flux {
    build("cf_flux_skip", || {
        let upstream = take::stream("flux", flux);
        let count = take::count("count", count);
        Ok(step(Step::Skip, upstream?, [count?, -1], []))
    })
}

/// The optional arguments of `cf_flux_flat_map`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_flat_map_options {
    /// 0 means 256.
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
/// time, and emits their elements as they come. Each may run `prefetch` elements ahead of demand.
/// If one fails, upstream and the others are cancelled at once, and the error follows the elements
/// already in hand. An error from upstream waits until the running publishers have ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_flat_map_options,
) -> *mut cf_flux {
    build("cf_flux_flat_map", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        Ok(step(Step::FlatMap, upstream?, [concurrency?, prefetch?], [mapper?]))
    })
}

/// Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
/// order is kept. It takes one element from upstream at a time. An error from upstream waits until
/// the running publisher has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_map(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_concat_map", || {
        let upstream = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        Ok(step(Step::ConcatMap, upstream?, [-1, -1], [mapper?]))
    })
}

/// Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
/// those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_with(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_concat_with", || {
        let upstream = take::stream("flux", flux);
        let other = take::stream("other", other);
        Ok(step(Step::ConcatWith, Object::Absent, [-1, -1], [upstream?, other?]))
    })
}

/// The optional arguments of `cf_flux_zip_with`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_zip_with_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Pairs each element with the one at the same position in `other`, or combines the two with
/// `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
/// elements are paired, and then discards the other's. An input's error comes at that point too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_zip_with(
    flux: *mut cf_flux,
    other: *mut cf_flux,
    options: *const cf_flux_zip_with_options,
) -> *mut cf_flux {
    build("cf_flux_zip_with", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let other = take::stream("other", other);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        Ok(step(Step::ZipWith, Object::Absent, [-1, -1], [host::or_pair(combinator?)?, upstream?, other?]))
    })
}

/// Continues with `alternative` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_switch_if_empty(
    flux: *mut cf_flux,
    alternative: *mut cf_flux,
) -> *mut cf_flux {
    build("cf_flux_switch_if_empty", || {
        let upstream = take::stream("flux", flux);
        let alternative = take::stream("alternative", alternative);
        Ok(step(Step::SwitchIfEmpty, upstream?, [-1, -1], [alternative?]))
    })
}

/// Emits `value` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_default_if_empty(flux: *mut cf_flux, value: cf_value) -> *mut cf_flux {
    build("cf_flux_default_if_empty", || {
        let upstream = take::stream("flux", flux);
        let value = take::element("value", value);
        Ok(step(
            Step::SwitchIfEmpty,
            upstream?,
            [-1, -1],
            [step(Step::Value, Object::Absent, [-1, -1], [value?])],
        ))
    })
}

/// The optional arguments of `cf_flux_reduce`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_reduce_options {
    /// Whether `initial` is given.
    pub has_initial: bool,
    pub initial: cf_value,
}

/// Folds the elements into one value, from `initial` or else from the first element. With neither,
/// it is empty. It requests everything at the first request, and discards its result so far on an
/// error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_reduce(
    flux: *mut cf_flux,
    accumulator: cf_function2,
    accumulator_data: *mut c_void,
    accumulator_destroy: cf_destructor,
    options: *const cf_flux_reduce_options,
) -> *mut cf_mono {
    build("cf_flux_reduce", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let initial =
            if options.has_initial { take::element("initial", options.initial) } else { Ok(Object::Absent) };
        let accumulator = take::callback("accumulator", accumulator, accumulator_data, accumulator_destroy);
        Ok(step(Step::Reduce, upstream?, [-1, -1], [accumulator?, initial?]))
    })
}

/// Emits the number of elements. It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_count(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_count", || {
        let upstream = take::stream("flux", flux);
        Ok(step(Step::Count, upstream?, [-1, -1], []))
    })
}

/// Emits a list of all the elements. It requests everything at the first request, and discards the
/// list on an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_collect_list(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_collect_list", || {
        let upstream = take::stream("flux", flux);
        Ok(step(Step::CollectList, upstream?, [-1, -1], []))
    })
}

/// Holds each element for `delay`, and asks for the next one only after emitting it. An error
/// follows the element in hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_delay_elements(flux: *mut cf_flux, delay: i64) -> *mut cf_flux {
    build("cf_flux_delay_elements", || {
        let upstream = take::stream("flux", flux);
        let delay = take::duration("delay", delay);
        Ok(step(Step::DelayElements, upstream?, [delay?, -1], []))
    })
}

/// The optional arguments of `cf_flux_timeout`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_timeout_options {
    pub fallback: *mut cf_flux,
}

/// Cancels upstream if `duration` passes after the subscription, or after an element, with no
/// signal. It then continues with `fallback`, or else fails with a timeout error. The time runs
/// with or without demand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_timeout(
    flux: *mut cf_flux,
    duration: i64,
    options: *const cf_flux_timeout_options,
) -> *mut cf_flux {
    build("cf_flux_timeout", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let duration = take::duration("duration", duration);
        let fallback = take::optional(take::stream("fallback", options.fallback));
        Ok(step(Step::Timeout, upstream?, [duration?, -1], [fallback?]))
    })
}

/// Hands each failure to a companion publisher, which `retry` builds for each subscription, and
/// subscribes again each time that the companion emits. When the companion completes or fails, so
/// does the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_retry_when(
    flux: *mut cf_flux,
    retry: cf_flux_transformer,
    retry_data: *mut c_void,
    retry_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_retry_when", || {
        let upstream = take::stream("flux", flux);
        let retry = take::callback("retry", retry, retry_data, retry_destroy);
        Ok(step(
            Step::RetryWhen,
            Object::Absent,
            [-1, -1],
            [upstream?, host::retry_companion(retry.clone()?)?, host::retry_element(retry?)?],
        ))
    })
}

/// The optional arguments of `cf_flux_on_error_resume`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_error_resume_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Continues after an error with the publisher that `fallback` returns for it. With `when`, other
/// errors pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_resume(
    flux: *mut cf_flux,
    fallback: cf_flux_function,
    fallback_data: *mut c_void,
    fallback_destroy: cf_destructor,
    options: *const cf_flux_on_error_resume_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_resume", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let fallback = take::callback("fallback", fallback, fallback_data, fallback_destroy);
        Ok(step(Step::OnErrorResume, upstream?, [-1, -1], [fallback?, when?]))
    })
}

/// The optional arguments of `cf_flux_on_error_return`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_error_return_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Emits `value` in place of an error, and completes. With `when`, other errors pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_return(
    flux: *mut cf_flux,
    value: cf_value,
    options: *const cf_flux_on_error_return_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_return", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let value = take::element("value", value);
        Ok(step(
            Step::OnErrorResume,
            upstream?,
            [-1, -1],
            [host::constant(step(Step::Value, Object::Absent, [-1, -1], [value?]))?, when?],
        ))
    })
}

/// The optional arguments of `cf_flux_on_error_continue`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_error_continue_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Skips an element for which a callback upstream throws, after calling `handler` with the error
/// and the element. This covers `map`, `filter`, `handle`, `do_on_next`, `flat_map` and
/// `concat_map`; for an inner publisher that fails, the element is null. An error handler nearer to
/// the callback gets the error instead. With `when`, other errors are not skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_continue(
    flux: *mut cf_flux,
    handler: cf_function2,
    handler_data: *mut c_void,
    handler_destroy: cf_destructor,
    options: *const cf_flux_on_error_continue_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_continue", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        Ok(step(Step::OnErrorContinue, upstream?, [-1, -1], [handler?, when?]))
    })
}

/// Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
/// Of several, the one nearest to the source decides where that runs. If the scheduler refuses, the
/// stream fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_subscribe_on(
    flux: *mut cf_flux,
    scheduler: *mut cf_scheduler,
) -> *mut cf_flux {
    build("cf_flux_subscribe_on", || {
        let upstream = take::stream("flux", flux);
        let scheduler = take::scheduler("scheduler", scheduler);
        Ok(step(Step::SubscribeOn, upstream?, [host::id_of(scheduler.clone()?)?, -1], [scheduler?]))
    })
}

/// The optional arguments of `cf_flux_publish_on`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_publish_on_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Hands the elements to `scheduler`, and runs what follows there. Upstream may run `prefetch`
/// elements ahead. An error follows the queued elements. If the scheduler refuses, the stream
/// fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_publish_on(
    flux: *mut cf_flux,
    scheduler: *mut cf_scheduler,
    options: *const cf_flux_publish_on_options,
) -> *mut cf_flux {
    build("cf_flux_publish_on", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let scheduler = take::scheduler("scheduler", scheduler);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        Ok(step(
            Step::PublishOn,
            Object::Absent,
            [host::id_of(scheduler.clone()?)?, prefetch?],
            [upstream?, scheduler?],
        ))
    })
}

/// Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_cancel_on(flux: *mut cf_flux, scheduler: *mut cf_scheduler) -> *mut cf_flux {
    build("cf_flux_cancel_on", || {
        let upstream = take::stream("flux", flux);
        let scheduler = take::scheduler("scheduler", scheduler);
        Ok(step(
            Step::CancelOn,
            Object::Absent,
            [host::id_of(scheduler.clone()?)?, -1],
            [upstream?, scheduler?],
        ))
    })
}

/// The optional arguments of `cf_flux_parallel`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_parallel_options {
    /// Whether `parallelism` is given.
    pub has_parallelism: bool,
    pub parallelism: i64,
}

/// Deals the elements in turn to `parallelism` rails, or one for each core, and skips a rail that
/// has no demand. Upstream may run 256 elements ahead. The rails share a thread until `run_on`
/// moves them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_parallel(
    flux: *mut cf_flux,
    options: *const cf_flux_parallel_options,
) -> *mut cf_parallel_flux {
    build("cf_flux_parallel", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let parallelism =
            if options.has_parallelism { take::size("parallelism", options.parallelism) } else { Ok(-1) };
        Ok(host::rails(upstream?, parallelism?)?)
    })
}

/// The optional arguments of `cf_flux_create`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_create_options {
    pub backpressure: cf_overflow_strategy,
    /// 0 means 1048576.
    pub max_size: i64,
}

/// Calls `producer` for each subscription with a sink, through which any thread may emit, then or
/// later. `backpressure` says what becomes of an element that has no demand. By default up to
/// `max_size` wait for it, and one more fails the stream after them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_create(
    producer: cf_flux_producer,
    producer_data: *mut c_void,
    producer_destroy: cf_destructor,
    options: *const cf_flux_create_options,
) -> *mut cf_flux {
    build("cf_flux_create", || {
        let options = take::options(options);
        let producer = take::callback("producer", producer, producer_data, producer_destroy);
        let backpressure = take::choice("backpressure", options.backpressure, 4);
        let max_size =
            if options.max_size == 0 { Ok(1048576) } else { take::size("max_size", options.max_size) };
        Ok(step(Step::Emitter, Object::Absent, [backpressure?, max_size?], [host::emitter(producer?)?]))
    })
}

/// The optional arguments of `cf_flux_push`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_push_options {
    pub backpressure: cf_overflow_strategy,
    /// 0 means 1048576.
    pub max_size: i64,
}

/// The same as `create`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_push(
    producer: cf_flux_producer,
    producer_data: *mut c_void,
    producer_destroy: cf_destructor,
    options: *const cf_flux_push_options,
) -> *mut cf_flux {
    build("cf_flux_push", || {
        let options = take::options(options);
        let producer = take::callback("producer", producer, producer_data, producer_destroy);
        let backpressure = take::choice("backpressure", options.backpressure, 4);
        let max_size =
            if options.max_size == 0 { Ok(1048576) } else { take::size("max_size", options.max_size) };
        Ok(step(Step::Emitter, Object::Absent, [backpressure?, max_size?], [host::emitter(producer?)?]))
    })
}

/// Calls `generator` once for each requested element, with a sink through which it must emit one
/// value, complete or fail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_generate(
    generator: cf_generator,
    generator_data: *mut c_void,
    generator_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_generate", || {
        let generator = take::callback("generator", generator, generator_data, generator_destroy);
        Ok(step(
            Step::Defer,
            Object::Absent,
            [-1, -1],
            [host::generator(Object::Absent, generator?, Object::Absent)?],
        ))
    })
}

/// The optional arguments of `cf_flux_generate_with_state`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_generate_with_state_options {
    pub cleanup: cf_function,
    pub cleanup_data: *mut c_void,
    pub cleanup_destroy: cf_destructor,
}

/// Like the other `generate`, with a state: `initial` makes it for each subscription, `generator`
/// returns the next one, and `cleanup` gets the last.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_generate_with_state(
    initial: cf_supplier,
    initial_data: *mut c_void,
    initial_destroy: cf_destructor,
    generator: cf_state_generator,
    generator_data: *mut c_void,
    generator_destroy: cf_destructor,
    options: *const cf_flux_generate_with_state_options,
) -> *mut cf_flux {
    build("cf_flux_generate_with_state", || {
        let options = take::options(options);
        let initial = take::callback("initial", initial, initial_data, initial_destroy);
        let generator = take::callback("generator", generator, generator_data, generator_destroy);
        let cleanup = take::optional(take::callback(
            "cleanup",
            options.cleanup,
            options.cleanup_data,
            options.cleanup_destroy,
        ));
        Ok(step(Step::Defer, Object::Absent, [-1, -1], [host::generator(initial?, generator?, cleanup?)?]))
    })
}

/// The optional arguments of `cf_flux_on_backpressure_buffer`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_backpressure_buffer_options {
    /// 0 means 1048576.
    pub max_size: i64,
    pub on_overflow: cf_function,
    pub on_overflow_data: *mut c_void,
    pub on_overflow_destroy: cf_destructor,
    pub strategy: cf_buffer_overflow_strategy,
}

/// Requests everything, and keeps up to `max_size` elements that have no demand. By default one
/// more cancels upstream, and fails the stream after them. `on_overflow` gets each element that is
/// dropped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_buffer(
    flux: *mut cf_flux,
    options: *const cf_flux_on_backpressure_buffer_options,
) -> *mut cf_flux {
    build("cf_flux_on_backpressure_buffer", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let max_size =
            if options.max_size == 0 { Ok(1048576) } else { take::size("max_size", options.max_size) };
        let on_overflow = take::optional(take::callback(
            "on_overflow",
            options.on_overflow,
            options.on_overflow_data,
            options.on_overflow_destroy,
        ));
        let strategy = take::choice("strategy", options.strategy, 3);
        Ok(step(Step::OnBackpressure, upstream?, [max_size?, strategy?], [on_overflow?]))
    })
}

/// The optional arguments of `cf_flux_on_backpressure_drop`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_backpressure_drop_options {
    pub on_drop: cf_function,
    pub on_drop_data: *mut c_void,
    pub on_drop_destroy: cf_destructor,
}

/// Requests everything, and drops the elements that have no demand. `on_drop` gets each of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_drop(
    flux: *mut cf_flux,
    options: *const cf_flux_on_backpressure_drop_options,
) -> *mut cf_flux {
    build("cf_flux_on_backpressure_drop", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let on_drop = take::optional(take::callback(
            "on_drop",
            options.on_drop,
            options.on_drop_data,
            options.on_drop_destroy,
        ));
        Ok(step(Step::OnBackpressure, upstream?, [0, BufferOverflowStrategy::DropLatest as i64], [on_drop?]))
    })
}

/// Requests everything, and keeps only the latest of the elements that have no demand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_latest(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_on_backpressure_latest", || {
        let upstream = take::stream("flux", flux);
        Ok(step(
            Step::OnBackpressure,
            upstream?,
            [1, BufferOverflowStrategy::DropOldest as i64],
            [Object::Absent],
        ))
    })
}

/// Requests everything. An element that has no demand cancels upstream, and fails the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_error(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_on_backpressure_error", || {
        let upstream = take::stream("flux", flux);
        Ok(step(Step::OnBackpressure, upstream?, [0, BufferOverflowStrategy::Error as i64], [Object::Absent]))
    })
}

/// The optional arguments of `cf_flux_publish`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_publish_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Shares one subscription, which starts at `connect`, at the pace of the slowest subscriber.
/// Upstream may run `prefetch` elements ahead. What comes before the first subscriber is dropped.
/// After its end it can connect anew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_publish(
    flux: *mut cf_flux,
    options: *const cf_flux_publish_options,
) -> *mut cf_connectable_flux {
    build("cf_flux_publish", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        Ok(step(
            Step::Reader,
            Object::Absent,
            [-1, -1],
            [host::hub(
                step(Step::Connection, Object::Absent, [prefetch?, -1], [upstream?]),
                HubKind::Publish as i64,
                -1,
                -1,
            )?],
        ))
    })
}

/// The optional arguments of `cf_flux_replay`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_replay_options {
    /// Whether `history` is given.
    pub has_history: bool,
    pub history: i64,
    /// Whether `ttl` is given.
    pub has_ttl: bool,
    pub ttl: i64,
}

/// Shares one subscription, which starts at `connect`. A subscriber first gets the latest `history`
/// elements, or all of them, that are younger than `ttl`, and may fall as far behind. The end is
/// kept too, for `ttl`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_replay(
    flux: *mut cf_flux,
    options: *const cf_flux_replay_options,
) -> *mut cf_connectable_flux {
    build("cf_flux_replay", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let history = if options.has_history { take::amount("history", options.history) } else { Ok(-1) };
        let ttl = if options.has_ttl { take::duration("ttl", options.ttl) } else { Ok(-1) };
        Ok(step(
            Step::Reader,
            Object::Absent,
            [-1, -1],
            [host::hub(
                step(Step::Connection, Object::Absent, [history.clone()?, -1], [upstream?]),
                HubKind::Replay as i64,
                history?,
                ttl?,
            )?],
        ))
    })
}

/// `publish` and `ref_count`: one subscription, from the first subscriber until the last has left.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_share(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_share", || {
        let upstream = take::stream("flux", flux);
        Ok(step(
            Step::Reader,
            Object::Absent,
            [1, 0],
            [host::hub(
                step(Step::Connection, Object::Absent, [-1, -1], [upstream?]),
                HubKind::Publish as i64,
                -1,
                -1,
            )?],
        ))
    })
}

/// The optional arguments of `cf_flux_cache`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_cache_options {
    /// Whether `history` is given.
    pub has_history: bool,
    pub history: i64,
    /// Whether `ttl` is given.
    pub has_ttl: bool,
    pub ttl: i64,
}

/// `replay` and `auto_connect`: the first subscriber starts one subscription, which is never
/// cancelled. Once its end is older than `ttl`, the next subscriber starts another.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_cache(
    flux: *mut cf_flux,
    options: *const cf_flux_cache_options,
) -> *mut cf_flux {
    build("cf_flux_cache", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let history = if options.has_history { take::amount("history", options.history) } else { Ok(-1) };
        let ttl = if options.has_ttl { take::duration("ttl", options.ttl) } else { Ok(-1) };
        Ok(step(
            Step::Reader,
            Object::Absent,
            [1, -1],
            [host::hub(
                step(Step::Connection, Object::Absent, [history.clone()?, -1], [upstream?]),
                HubKind::Replay as i64,
                history?,
                ttl?,
            )?],
        ))
    })
}

/// Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
/// that ended it. An exception from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_finally(
    flux: *mut cf_flux,
    action: cf_signal_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_finally", || {
        let upstream = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        Ok(step(Step::DoFinally, upstream?, [-1, -1], [action?]))
    })
}

/// The optional arguments of `cf_flux_log`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_log_options {
    pub category: *const c_char,
}

/// Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
/// lines show with no set-up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_log(
    flux: *mut cf_flux,
    options: *const cf_flux_log_options,
) -> *mut cf_flux {
    build("cf_flux_log", || {
        let upstream = take::stream("flux", flux);
        let options = take::options(options);
        let category = take::optional(take::text("category", options.category));
        Ok(step(
            Step::Watch,
            step(Step::DoOnNext, upstream?, [-1, -1], [host::log_elements(category.clone()?)?]),
            [-1, -1],
            [host::log_signals(category?)?],
        ))
    })
}

/// Applies a function to the whole stream, now, so that a chain of operators can be reused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_transform(
    flux: *mut cf_flux,
    transformer: cf_flux_transformer,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_transform", || {
        let upstream = take::stream("flux", flux);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        Ok(host::transform(upstream?, transformer?)?)
    })
}

/// Emits the given value when it is requested, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_just(value: cf_value) -> *mut cf_mono {
    build("cf_mono_just", || {
        let value = take::element("value", value);
        Ok(step(Step::Value, Object::Absent, [-1, -1], [value?]))
    })
}

/// Completes at once, with no element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_empty() -> *mut cf_mono {
    build("cf_mono_empty", || Ok(step(Step::Empty, Object::Absent, [-1, -1], [])))
}

/// Never emits, completes or fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_never() -> *mut cf_mono {
    build("cf_mono_never", || Ok(step(Step::Never, Object::Absent, [-1, -1], [])))
}

/// Fails at once with the given error, even with no demand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_error(error: cf_value) -> *mut cf_mono {
    build("cf_mono_error", || {
        let error = take::error("error", error);
        Ok(step(Step::Error, Object::Absent, [-1, -1], [error?]))
    })
}

/// Calls `supplier` for each subscription, and subscribes to the publisher that it returns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_defer(
    supplier: cf_mono_supplier,
    supplier_data: *mut c_void,
    supplier_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_defer", || {
        let supplier = take::callback("supplier", supplier, supplier_data, supplier_destroy);
        Ok(step(Step::Defer, Object::Absent, [-1, -1], [supplier?]))
    })
}

/// Calls `callable` at the first request of each subscription, and emits its result. A null result
/// means empty, and an exception becomes the error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_from_callable(
    callable: cf_supplier,
    callable_data: *mut c_void,
    callable_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_from_callable", || {
        let callable = take::callback("callable", callable, callable_data, callable_destroy);
        Ok(step(Step::FromCallable, Object::Absent, [-1, -1], [callable?]))
    })
}

/// Emits 0 after `duration`, or when it is requested if that is later, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_delay(duration: i64) -> *mut cf_mono {
    build("cf_mono_delay", || {
        let duration = take::duration("duration", duration);
        Ok(step(Step::Delay, Object::Absent, [duration?, -1], []))
    })
}

/// Replaces each element with what `mapper` returns for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_map(
    mono: *mut cf_mono,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_map", || {
        let upstream = take::stream("mono", mono);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        Ok(step(Step::Map, upstream?, [-1, -1], [mapper?]))
    })
}

/// Keeps the elements that `predicate` accepts, and asks for another in place of each that it
/// drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_filter(
    mono: *mut cf_mono,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_filter", || {
        let upstream = take::stream("mono", mono);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        Ok(step(Step::Filter, upstream?, [-1, -1], [predicate?]))
    })
}

/// Calls `handler` with each element and a sink, through which it may emit at most one value, and
/// may complete or fail the stream. The sink works only during that call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_handle(
    mono: *mut cf_mono,
    handler: cf_handler,
    handler_data: *mut c_void,
    handler_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_handle", || {
        let upstream = take::stream("mono", mono);
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        Ok(step(Step::Handle, upstream?, [-1, -1], [handler?]))
    })
}

/// Calls `action` with each element before passing it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_next(
    mono: *mut cf_mono,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_on_next", || {
        let upstream = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        Ok(step(Step::DoOnNext, upstream?, [-1, -1], [action?]))
    })
}

/// Continues with the `Mono` that `mapper` returns for the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_flat_map(
    mono: *mut cf_mono,
    mapper: cf_mono_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_flat_map", || {
        let upstream = take::stream("mono", mono);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        Ok(step(Step::ConcatMap, upstream?, [-1, -1], [mapper?]))
    })
}

/// Continues with the publisher that `mapper` returns for the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_flat_map_many(
    mono: *mut cf_mono,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_mono_flat_map_many", || {
        let upstream = take::stream("mono", mono);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        Ok(step(Step::ConcatMap, upstream?, [-1, -1], [mapper?]))
    })
}

/// Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
/// those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_concat_with(mono: *mut cf_mono, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_mono_concat_with", || {
        let upstream = take::stream("mono", mono);
        let other = take::stream("other", other);
        Ok(step(Step::ConcatWith, Object::Absent, [-1, -1], [upstream?, other?]))
    })
}

/// The optional arguments of `cf_mono_zip_with`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_zip_with_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Pairs each element with the one at the same position in `other`, or combines the two with
/// `combinator`. Each input may run 32 elements ahead. It ends when an input has ended and all its
/// elements are paired, and then discards the other's. An input's error comes at that point too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_zip_with(
    mono: *mut cf_mono,
    other: *mut cf_mono,
    options: *const cf_mono_zip_with_options,
) -> *mut cf_mono {
    build("cf_mono_zip_with", || {
        let upstream = take::stream("mono", mono);
        let options = take::options(options);
        let other = take::stream("other", other);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        Ok(step(Step::ZipWith, Object::Absent, [-1, -1], [host::or_pair(combinator?)?, upstream?, other?]))
    })
}

/// Continues with `alternative` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_switch_if_empty(
    mono: *mut cf_mono,
    alternative: *mut cf_mono,
) -> *mut cf_mono {
    build("cf_mono_switch_if_empty", || {
        let upstream = take::stream("mono", mono);
        let alternative = take::stream("alternative", alternative);
        Ok(step(Step::SwitchIfEmpty, upstream?, [-1, -1], [alternative?]))
    })
}

/// Emits `value` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_default_if_empty(mono: *mut cf_mono, value: cf_value) -> *mut cf_mono {
    build("cf_mono_default_if_empty", || {
        let upstream = take::stream("mono", mono);
        let value = take::element("value", value);
        Ok(step(
            Step::SwitchIfEmpty,
            upstream?,
            [-1, -1],
            [step(Step::Value, Object::Absent, [-1, -1], [value?])],
        ))
    })
}

/// Holds the value for `delay`. An empty result or an error is not delayed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_delay_element(mono: *mut cf_mono, delay: i64) -> *mut cf_mono {
    build("cf_mono_delay_element", || {
        let upstream = take::stream("mono", mono);
        let delay = take::duration("delay", delay);
        Ok(step(Step::DelayElements, upstream?, [delay?, -1], []))
    })
}

/// The optional arguments of `cf_mono_timeout`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_timeout_options {
    pub fallback: *mut cf_mono,
}

/// Cancels upstream if `duration` passes after the subscription, or after an element, with no
/// signal. It then continues with `fallback`, or else fails with a timeout error. The time runs
/// with or without demand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_timeout(
    mono: *mut cf_mono,
    duration: i64,
    options: *const cf_mono_timeout_options,
) -> *mut cf_mono {
    build("cf_mono_timeout", || {
        let upstream = take::stream("mono", mono);
        let options = take::options(options);
        let duration = take::duration("duration", duration);
        let fallback = take::optional(take::stream("fallback", options.fallback));
        Ok(step(Step::Timeout, upstream?, [duration?, -1], [fallback?]))
    })
}

/// Hands each failure to a companion publisher, which `retry` builds for each subscription, and
/// subscribes again each time that the companion emits. When the companion completes or fails, so
/// does the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_retry_when(
    mono: *mut cf_mono,
    retry: cf_flux_transformer,
    retry_data: *mut c_void,
    retry_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_retry_when", || {
        let upstream = take::stream("mono", mono);
        let retry = take::callback("retry", retry, retry_data, retry_destroy);
        Ok(step(
            Step::RetryWhen,
            Object::Absent,
            [-1, -1],
            [upstream?, host::retry_companion(retry.clone()?)?, host::retry_element(retry?)?],
        ))
    })
}

/// The optional arguments of `cf_mono_on_error_resume`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_on_error_resume_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Continues after an error with the publisher that `fallback` returns for it. With `when`, other
/// errors pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_resume(
    mono: *mut cf_mono,
    fallback: cf_mono_function,
    fallback_data: *mut c_void,
    fallback_destroy: cf_destructor,
    options: *const cf_mono_on_error_resume_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_resume", || {
        let upstream = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let fallback = take::callback("fallback", fallback, fallback_data, fallback_destroy);
        Ok(step(Step::OnErrorResume, upstream?, [-1, -1], [fallback?, when?]))
    })
}

/// The optional arguments of `cf_mono_on_error_return`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_on_error_return_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Emits `value` in place of an error, and completes. With `when`, other errors pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_return(
    mono: *mut cf_mono,
    value: cf_value,
    options: *const cf_mono_on_error_return_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_return", || {
        let upstream = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let value = take::element("value", value);
        Ok(step(
            Step::OnErrorResume,
            upstream?,
            [-1, -1],
            [host::constant(step(Step::Value, Object::Absent, [-1, -1], [value?]))?, when?],
        ))
    })
}

/// The optional arguments of `cf_mono_on_error_continue`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_on_error_continue_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Skips an element for which a callback upstream throws, after calling `handler` with the error
/// and the element. This covers `map`, `filter`, `handle`, `do_on_next`, `flat_map` and
/// `concat_map`; for an inner publisher that fails, the element is null. An error handler nearer to
/// the callback gets the error instead. With `when`, other errors are not skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_continue(
    mono: *mut cf_mono,
    handler: cf_function2,
    handler_data: *mut c_void,
    handler_destroy: cf_destructor,
    options: *const cf_mono_on_error_continue_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_continue", || {
        let upstream = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        Ok(step(Step::OnErrorContinue, upstream?, [-1, -1], [handler?, when?]))
    })
}

/// Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
/// Of several, the one nearest to the source decides where that runs. If the scheduler refuses, the
/// stream fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_subscribe_on(
    mono: *mut cf_mono,
    scheduler: *mut cf_scheduler,
) -> *mut cf_mono {
    build("cf_mono_subscribe_on", || {
        let upstream = take::stream("mono", mono);
        let scheduler = take::scheduler("scheduler", scheduler);
        Ok(step(Step::SubscribeOn, upstream?, [host::id_of(scheduler.clone()?)?, -1], [scheduler?]))
    })
}

/// Hands the outcome to `scheduler`, and runs what follows there. If the scheduler refuses, the
/// stream fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_publish_on(
    mono: *mut cf_mono,
    scheduler: *mut cf_scheduler,
) -> *mut cf_mono {
    build("cf_mono_publish_on", || {
        let upstream = take::stream("mono", mono);
        let scheduler = take::scheduler("scheduler", scheduler);
        Ok(step(
            Step::PublishOn,
            Object::Absent,
            [host::id_of(scheduler.clone()?)?, 256],
            [upstream?, scheduler?],
        ))
    })
}

/// Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_cancel_on(mono: *mut cf_mono, scheduler: *mut cf_scheduler) -> *mut cf_mono {
    build("cf_mono_cancel_on", || {
        let upstream = take::stream("mono", mono);
        let scheduler = take::scheduler("scheduler", scheduler);
        Ok(step(
            Step::CancelOn,
            Object::Absent,
            [host::id_of(scheduler.clone()?)?, -1],
            [upstream?, scheduler?],
        ))
    })
}

/// Calls `producer` for each subscription with a sink, through which any thread may give the
/// outcome, then or later. The first outcome counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_create(
    producer: cf_mono_producer,
    producer_data: *mut c_void,
    producer_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_create", || {
        let producer = take::callback("producer", producer, producer_data, producer_destroy);
        Ok(step(Step::Emitter, Object::Absent, [-1, -1], [host::mono_emitter(producer?)?]))
    })
}

/// Like `cache`, and cancels upstream if every subscriber leaves before the outcome.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_share(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_share", || {
        let upstream = take::stream("mono", mono);
        Ok(step(
            Step::Reader,
            Object::Absent,
            [1, 0],
            [host::hub(
                step(Step::Connection, Object::Absent, [-1, -1], [upstream?]),
                HubKind::Value as i64,
                1,
                -1,
            )?],
        ))
    })
}

/// The optional arguments of `cf_mono_cache`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_cache_options {
    /// Whether `ttl` is given.
    pub has_ttl: bool,
    pub ttl: i64,
}

/// Shares one subscription, which the first subscriber starts, and keeps its value or its being
/// empty for `ttl`, or for ever. An error is not kept: the next subscriber tries again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_cache(
    mono: *mut cf_mono,
    options: *const cf_mono_cache_options,
) -> *mut cf_mono {
    build("cf_mono_cache", || {
        let upstream = take::stream("mono", mono);
        let options = take::options(options);
        let ttl = if options.has_ttl { take::duration("ttl", options.ttl) } else { Ok(-1) };
        Ok(step(
            Step::Reader,
            Object::Absent,
            [1, -1],
            [host::hub(
                step(Step::Connection, Object::Absent, [-1, -1], [upstream?]),
                HubKind::Value as i64,
                1,
                ttl?,
            )?],
        ))
    })
}

/// Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
/// that ended it. An exception from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_finally(
    mono: *mut cf_mono,
    action: cf_signal_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_finally", || {
        let upstream = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        Ok(step(Step::DoFinally, upstream?, [-1, -1], [action?]))
    })
}

/// The optional arguments of `cf_mono_log`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_log_options {
    pub category: *const c_char,
}

/// Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
/// lines show with no set-up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_log(
    mono: *mut cf_mono,
    options: *const cf_mono_log_options,
) -> *mut cf_mono {
    build("cf_mono_log", || {
        let upstream = take::stream("mono", mono);
        let options = take::options(options);
        let category = take::optional(take::text("category", options.category));
        Ok(step(
            Step::Watch,
            step(Step::DoOnNext, upstream?, [-1, -1], [host::log_elements(category.clone()?)?]),
            [-1, -1],
            [host::log_signals(category?)?],
        ))
    })
}

/// Applies a function to the whole stream, now, so that a chain of operators can be reused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_transform(
    mono: *mut cf_mono,
    transformer: cf_mono_transformer,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_transform", || {
        let upstream = take::stream("mono", mono);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        Ok(host::transform(upstream?, transformer?)?)
    })
}

/// The same stream as a `Flux`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_flux(mono: *mut cf_mono) -> *mut cf_flux {
    build("cf_mono_flux", || {
        let upstream = take::stream("mono", mono);
        Ok(upstream?)
    })
}

/// The optional arguments of `cf_connectable_flux_auto_connect`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_connectable_flux_auto_connect_options {
    /// Whether `subscribers` is given.
    pub has_subscribers: bool,
    /// The default is 1.
    pub subscribers: i64,
}

/// Connects once, when `subscribers` have subscribed, or at once for 0. It stays connected when
/// they leave.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_auto_connect(
    connectable_flux: *mut cf_connectable_flux,
    options: *const cf_connectable_flux_auto_connect_options,
) -> *mut cf_flux {
    build("cf_connectable_flux_auto_connect", || {
        let upstream = take::stream("connectable_flux", connectable_flux);
        let options = take::options(options);
        let subscribers =
            if options.has_subscribers { take::amount("subscribers", options.subscribers) } else { Ok(1) };
        Ok(step(
            Step::Reader,
            Object::Absent,
            [subscribers.clone()?, -1],
            [host::hub_of(upstream?, subscribers?)?],
        ))
    })
}

/// The optional arguments of `cf_connectable_flux_ref_count`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_connectable_flux_ref_count_options {
    /// 0 means 1.
    pub subscribers: i64,
    pub grace: i64,
}

/// Connects whenever `subscribers` are subscribed, and disconnects once none has been for `grace`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_ref_count(
    connectable_flux: *mut cf_connectable_flux,
    options: *const cf_connectable_flux_ref_count_options,
) -> *mut cf_flux {
    build("cf_connectable_flux_ref_count", || {
        let upstream = take::stream("connectable_flux", connectable_flux);
        let options = take::options(options);
        let subscribers =
            if options.subscribers == 0 { Ok(1) } else { take::size("subscribers", options.subscribers) };
        let grace = take::duration("grace", options.grace);
        Ok(step(
            Step::Reader,
            Object::Absent,
            [subscribers.clone()?, grace?],
            [host::hub_of(upstream?, subscribers?)?],
        ))
    })
}

/// The same stream as a `Flux`, whose subscribers do not connect it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_flux(
    connectable_flux: *mut cf_connectable_flux,
) -> *mut cf_flux {
    build("cf_connectable_flux_flux", || {
        let upstream = take::stream("connectable_flux", connectable_flux);
        Ok(upstream?)
    })
}

/// Replaces each element with what `mapper` returns for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_map(
    parallel_flux: *mut cf_parallel_flux,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_map", || {
        let upstream = take::stream("parallel_flux", parallel_flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        Ok(host::each_rail(upstream?, move |rail| Ok(step(Step::Map, rail, [-1, -1], [mapper.clone()?])))?)
    })
}

/// Keeps the elements that `predicate` accepts, and asks for another in place of each that it
/// drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_filter(
    parallel_flux: *mut cf_parallel_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_filter", || {
        let upstream = take::stream("parallel_flux", parallel_flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        Ok(host::each_rail(upstream?, move |rail| {
            Ok(step(Step::Filter, rail, [-1, -1], [predicate.clone()?]))
        })?)
    })
}

/// Calls `action` with each element before passing it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_next(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_next", || {
        let upstream = take::stream("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        Ok(host::each_rail(upstream?, move |rail| {
            Ok(step(Step::DoOnNext, rail, [-1, -1], [action.clone()?]))
        })?)
    })
}

/// The optional arguments of `cf_parallel_flux_flat_map`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_flat_map_options {
    /// 0 means 256.
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Subscribes to the publisher that `mapper` returns for each element, at most `concurrency` at a
/// time, and emits their elements as they come. Each may run `prefetch` elements ahead of demand.
/// If one fails, upstream and the others are cancelled at once, and the error follows the elements
/// already in hand. An error from upstream waits until the running publishers have ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_flat_map(
    parallel_flux: *mut cf_parallel_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_parallel_flux_flat_map_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_flat_map", || {
        let upstream = take::stream("parallel_flux", parallel_flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        Ok(host::each_rail(upstream?, move |rail| {
            Ok(step(Step::FlatMap, rail, [concurrency.clone()?, prefetch.clone()?], [mapper.clone()?]))
        })?)
    })
}

/// Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
/// order is kept. It takes one element from upstream at a time. An error from upstream waits until
/// the running publisher has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_concat_map(
    parallel_flux: *mut cf_parallel_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_concat_map", || {
        let upstream = take::stream("parallel_flux", parallel_flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        Ok(host::each_rail(upstream?, move |rail| {
            Ok(step(Step::ConcatMap, rail, [-1, -1], [mapper.clone()?]))
        })?)
    })
}

/// The optional arguments of `cf_parallel_flux_run_on`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_run_on_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Runs what follows on `scheduler`, each rail by itself. Each takes up to `prefetch` elements at a
/// time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_run_on(
    parallel_flux: *mut cf_parallel_flux,
    scheduler: *mut cf_scheduler,
    options: *const cf_parallel_flux_run_on_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_run_on", || {
        let upstream = take::stream("parallel_flux", parallel_flux);
        let options = take::options(options);
        let scheduler = take::scheduler("scheduler", scheduler);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        Ok(host::each_rail(upstream?, move |rail| {
            Ok(step(
                Step::PublishOn,
                Object::Absent,
                [host::id_of(scheduler.clone()?)?, prefetch.clone()?],
                [rail, scheduler.clone()?],
            ))
        })?)
    })
}

/// Merges the rails, in the order in which their elements come. If one fails, the others are
/// cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_sequential(parallel_flux: *mut cf_parallel_flux) -> *mut cf_flux {
    build("cf_parallel_flux_sequential", || {
        let upstream = take::stream("parallel_flux", parallel_flux);
        Ok(host::sequential(upstream?)?)
    })
}
