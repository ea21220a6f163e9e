// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! The operators. Each takes over all its arguments before it checks any, so that a failure frees them.

#![expect(
    unsafe_op_in_unsafe_fn,
    reason = "each call to `take` relies on the header's rules for its argument"
)]
#![expect(clippy::needless_question_mark, reason = "every function is written the same way")]

use std::ffi::{c_char, c_void};

use crossflux::SignalType;
use crossflux::operators::Step;

use crate::callback::*;
use crate::iterable::cf_iterable;
use crate::plan::{Object, build, cf_flux, cf_mono, step};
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
