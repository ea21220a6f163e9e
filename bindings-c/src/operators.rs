// Generated from the tables in codegen/ by `make generate`. Do not edit.

//! The operators. Each takes over all its arguments before it checks any, so that a failure frees them.

#![expect(
    unsafe_op_in_unsafe_fn,
    reason = "each call to `take` relies on the header's rules for its argument"
)]
#![expect(unused_parens, clippy::needless_question_mark, reason = "every function is written the same way")]

use std::ffi::{c_char, c_void};

use crossflux::SignalType;
use crossflux::engine::codes;
use crossflux::operators::Step;

use crate::breaker::cf_circuit_breaker;
use crate::callback::*;
use crate::iterable::cf_iterable;
use crate::object::Object;
use crate::plan::{build, cf_connectable_flux, cf_flux, cf_mono, cf_parallel_flux, step};
use crate::scheduler::cf_scheduler;
use crate::value::cf_value;
use crate::{host, recipes, take};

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

/// Emits the given values, as they are requested, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_just(values: *const cf_value, count: usize) -> *mut cf_flux {
    build("cf_flux_just", || {
        let values = take::many("values", values, count);
        let values = values?;
        Ok(host::traced("cf_flux_just", step(Step::Just, Object::Absent, [-1, -1], [values.clone()]))?)
    })
}

/// Emits the elements of an iterable, and takes each one only when it has been requested. Every
/// subscription iterates anew. If it is cancelled, a generator is closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_from_iterable(iterable: cf_iterable) -> *mut cf_flux {
    build("cf_flux_from_iterable", || {
        let iterable = take::iterable("iterable", iterable);
        let iterable = iterable?;
        Ok(host::traced(
            "cf_flux_from_iterable",
            step(Step::FromIterable, Object::Absent, [-1, -1], [iterable.clone()]),
        )?)
    })
}

/// Emits `count` consecutive integers from `start`, as they are requested, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_range(start: i64, count: i64) -> *mut cf_flux {
    build("cf_flux_range", || {
        let start = take::int("start", start);
        let count = take::amount("count", count);
        let start = start?;
        let count = count?;
        Ok(host::traced(
            "cf_flux_range",
            step(Step::Range, Object::Absent, [start, host::range_count(start, count)?], []),
        )?)
    })
}

/// Completes at once, with no element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_empty() -> *mut cf_flux {
    build("cf_flux_empty", || {
        Ok(host::traced("cf_flux_empty", step(Step::Empty, Object::Absent, [-1, -1], []))?)
    })
}

/// Never emits, completes or fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_never() -> *mut cf_flux {
    build("cf_flux_never", || {
        Ok(host::traced("cf_flux_never", step(Step::Never, Object::Absent, [-1, -1], []))?)
    })
}

/// Fails at once with the given error, even with no demand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_error(error: cf_value) -> *mut cf_flux {
    build("cf_flux_error", || {
        let error = take::error("error", error);
        let error = error?;
        Ok(host::traced("cf_flux_error", step(Step::Error, Object::Absent, [-1, -1], [error.clone()]))?)
    })
}

/// Fails each subscription at once, with an error that `supplier` makes for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_error_from(
    supplier: cf_supplier,
    supplier_data: *mut c_void,
    supplier_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_error_from", || {
        let supplier = take::error_maker("supplier", supplier, supplier_data, supplier_destroy);
        let supplier = supplier?;
        Ok(host::traced("cf_flux_error_from", recipes::error_from(supplier.clone())?)?)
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
        let supplier = supplier?;
        Ok(host::traced("cf_flux_defer", step(Step::Defer, Object::Absent, [-1, -1], [supplier.clone()]))?)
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
        let delay = delay?;
        let period = period?;
        Ok(host::traced("cf_flux_interval", step(Step::Interval, Object::Absent, [delay, period], []))?)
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
///
/// Discards: What `backpressure` says, and what waits when it is cancelled.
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
        let producer = producer?;
        let backpressure = backpressure?;
        let max_size = max_size?;
        Ok(host::traced(
            "cf_flux_create",
            step(
                Step::Emitter,
                Object::Absent,
                [backpressure, max_size],
                [host::flux_emitter(producer.clone())?],
            ),
        )?)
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
        let producer = producer?;
        let backpressure = backpressure?;
        let max_size = max_size?;
        Ok(host::traced(
            "cf_flux_push",
            step(
                Step::Emitter,
                Object::Absent,
                [backpressure, max_size],
                [host::flux_emitter(producer.clone())?],
            ),
        )?)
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
        let generator = generator?;
        Ok(host::traced("cf_flux_generate", recipes::generate(generator.clone())?)?)
    })
}

/// The optional arguments of `cf_flux_generate_with_state`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_generate_with_state_options {
    pub cleanup: cf_function,
    pub cleanup_data: *mut c_void,
    pub cleanup_destroy: cf_destructor,
}

/// Calls `generator` once for each requested element, with a state and a sink. `initial` makes the
/// state for each subscription, `generator` returns the next one, and `cleanup` gets the last.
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
        let initial = initial?;
        let generator = generator?;
        let cleanup = cleanup?;
        Ok(host::traced(
            "cf_flux_generate_with_state",
            recipes::generate_with_state(initial.clone(), generator.clone(), cleanup.clone())?,
        )?)
    })
}

/// The optional arguments of `cf_flux_using`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_using_options {
    pub close: cf_function,
    pub close_data: *mut c_void,
    pub close_destroy: cf_destructor,
    /// Whether `eager` is given.
    pub has_eager: bool,
    /// The default is 1.
    pub eager: bool,
}

/// Calls `open` for each subscription, subscribes to what `body` returns for that resource, and
/// releases it at any end: through `close`, or else through its own `close` method. If it is
/// `eager`, that comes before downstream hears of the end.
///
/// Errors: One from an eager `close` becomes the stream's error. One from a later `close` is
/// reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_using(
    open: cf_supplier,
    open_data: *mut c_void,
    open_destroy: cf_destructor,
    body: cf_flux_function,
    body_data: *mut c_void,
    body_destroy: cf_destructor,
    options: *const cf_flux_using_options,
) -> *mut cf_flux {
    build("cf_flux_using", || {
        let options = take::options(options);
        let open = take::callback("open", open, open_data, open_destroy);
        let body = take::callback("body", body, body_data, body_destroy);
        let close =
            take::optional(take::callback("close", options.close, options.close_data, options.close_destroy));
        let eager = if options.has_eager { take::flag("eager", options.eager) } else { Ok(true) };
        let open = open?;
        let body = body?;
        let close = close?;
        let eager = eager?;
        Ok(host::traced(
            "cf_flux_using",
            recipes::with_resource(open.clone(), body.clone(), close.clone(), eager, false)?,
        )?)
    })
}

/// The optional arguments of `cf_flux_using_when`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_using_when_options {
    pub on_error: cf_flux_function2,
    pub on_error_data: *mut c_void,
    pub on_error_destroy: cf_destructor,
    pub on_cancel: cf_flux_function,
    pub on_cancel_data: *mut c_void,
    pub on_cancel_destroy: cf_destructor,
}

/// Like `using`, where opening and releasing are publishers themselves. The first element of `open`
/// is the resource. Downstream hears of the end once the clean-up has ended, and a cancel does not
/// stop that. `on_error` and `on_cancel` are `on_complete` unless they are given.
///
/// Errors: One from the clean-up becomes the stream's error, with the body's attached. After a
/// cancel it is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_using_when(
    open: *mut cf_flux,
    body: cf_flux_function,
    body_data: *mut c_void,
    body_destroy: cf_destructor,
    on_complete: cf_flux_function,
    on_complete_data: *mut c_void,
    on_complete_destroy: cf_destructor,
    options: *const cf_flux_using_when_options,
) -> *mut cf_flux {
    build("cf_flux_using_when", || {
        let options = take::options(options);
        let open = take::stream("open", open);
        let body = take::callback("body", body, body_data, body_destroy);
        let on_complete = take::callback("on_complete", on_complete, on_complete_data, on_complete_destroy);
        let on_error = take::optional(take::callback(
            "on_error",
            options.on_error,
            options.on_error_data,
            options.on_error_destroy,
        ));
        let on_cancel = take::optional(take::callback(
            "on_cancel",
            options.on_cancel,
            options.on_cancel_data,
            options.on_cancel_destroy,
        ));
        let open = open?;
        let body = body?;
        let on_complete = on_complete?;
        let on_error = on_error?;
        let on_cancel = on_cancel?;
        Ok(host::traced(
            "cf_flux_using_when",
            host::composed(
                recipes::using_when(
                    open.clone(),
                    body.clone(),
                    on_complete.clone(),
                    on_error.clone(),
                    on_cancel.clone(),
                )?,
                Object::Text("using_when".into()),
                Object::Absent,
                host::list([open.clone()]),
            )?,
        )?)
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
        let source = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced("cf_flux_map", step(Step::Map, source.clone(), [-1, -1], [mapper.clone()]))?)
    })
}

/// Like `map`, and drops the elements for which `mapper` returns null.
///
/// Discards: The elements that map to null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_map_not_null(
    flux: *mut cf_flux,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_map_not_null", || {
        let source = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_flux_map_not_null",
            host::composed(
                recipes::map_not_null(source.clone(), mapper.clone())?,
                Object::Text("map_not_null".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Keeps the elements that `predicate` accepts, and asks for another in place of each that it
/// drops.
///
/// Discards: The elements that it refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_filter(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_filter", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced("cf_flux_filter", step(Step::Filter, source.clone(), [-1, -1], [predicate.clone()]))?)
    })
}

/// Keeps the elements for which the publisher that `predicate` returns starts with true. It tests
/// one at a time.
///
/// Demand: It takes one element at a time.
///
/// Discards: The elements that it refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_filter_when(
    flux: *mut cf_flux,
    predicate: cf_flux_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_filter_when", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_filter_when",
            host::composed(
                recipes::filter_when(source.clone(), predicate.clone())?,
                Object::Text("filter_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("flux", flux);
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        let source = source?;
        let handler = handler?;
        Ok(host::traced("cf_flux_handle", step(Step::Handle, source.clone(), [-1, -1], [handler.clone()]))?)
    })
}

/// The optional arguments of `cf_flux_index`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_index_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Pairs each element with its position, which comes first and counts from 0, or combines the two
/// with `combinator`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_index(
    flux: *mut cf_flux,
    options: *const cf_flux_index_options,
) -> *mut cf_flux {
    build("cf_flux_index", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let source = source?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_flux_index",
            host::composed(
                recipes::index(source.clone(), combinator.clone())?,
                Object::Text("index".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_scan`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_scan_options {
    /// Whether `initial` is given.
    pub has_initial: bool,
    pub initial: cf_value,
}

/// Like `reduce`, and emits every state on the way, starting with `initial` or else with the first
/// element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_scan(
    flux: *mut cf_flux,
    accumulator: cf_function2,
    accumulator_data: *mut c_void,
    accumulator_destroy: cf_destructor,
    options: *const cf_flux_scan_options,
) -> *mut cf_flux {
    build("cf_flux_scan", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let initial =
            if options.has_initial { take::element("initial", options.initial) } else { Ok(Object::Absent) };
        let accumulator = take::callback("accumulator", accumulator, accumulator_data, accumulator_destroy);
        let source = source?;
        let initial = initial?;
        let accumulator = accumulator?;
        Ok(host::traced(
            "cf_flux_scan",
            host::composed(
                recipes::scan(source.clone(), initial.clone(), accumulator.clone())?,
                Object::Text("scan".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `scan`, with a first state that `initial` makes for each subscription.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_scan_with(
    flux: *mut cf_flux,
    initial: cf_supplier,
    initial_data: *mut c_void,
    initial_destroy: cf_destructor,
    accumulator: cf_function2,
    accumulator_data: *mut c_void,
    accumulator_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_scan_with", || {
        let source = take::stream("flux", flux);
        let initial = take::callback("initial", initial, initial_data, initial_destroy);
        let accumulator = take::callback("accumulator", accumulator, accumulator_data, accumulator_destroy);
        let source = source?;
        let initial = initial?;
        let accumulator = accumulator?;
        Ok(host::traced(
            "cf_flux_scan_with",
            host::composed(
                recipes::scan_with(source.clone(), initial.clone(), accumulator.clone())?,
                Object::Text("scan_with".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits each element after the first as a pair, behind the one before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_pairwise(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_pairwise", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_pairwise",
            host::composed(
                recipes::pairwise(source.clone())?,
                Object::Text("pairwise".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_distinct`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_distinct_options {
    pub key: cf_function,
    pub key_data: *mut c_void,
    pub key_destroy: cf_destructor,
}

/// Drops the elements that have come before, or whose `key` has. It keeps every key until the
/// stream ends.
///
/// Discards: The repeats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_distinct(
    flux: *mut cf_flux,
    options: *const cf_flux_distinct_options,
) -> *mut cf_flux {
    build("cf_flux_distinct", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let key = take::optional(take::callback("key", options.key, options.key_data, options.key_destroy));
        let source = source?;
        let key = key?;
        Ok(host::traced(
            "cf_flux_distinct",
            host::composed(
                recipes::distinct(source.clone(), key.clone())?,
                Object::Text("distinct".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_distinct_until_changed`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_distinct_until_changed_options {
    pub key: cf_function,
    pub key_data: *mut c_void,
    pub key_destroy: cf_destructor,
    pub same: cf_function2,
    pub same_data: *mut c_void,
    pub same_destroy: cf_destructor,
}

/// Drops an element that is the same as the last one that it emitted: by equality, or by `same`, of
/// the elements or of their `key`.
///
/// Discards: The repeats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_distinct_until_changed(
    flux: *mut cf_flux,
    options: *const cf_flux_distinct_until_changed_options,
) -> *mut cf_flux {
    build("cf_flux_distinct_until_changed", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let key = take::optional(take::callback("key", options.key, options.key_data, options.key_destroy));
        let same =
            take::optional(take::callback("same", options.same, options.same_data, options.same_destroy));
        let source = source?;
        let key = key?;
        let same = same?;
        Ok(host::traced(
            "cf_flux_distinct_until_changed",
            host::composed(
                recipes::distinct_until_changed(source.clone(), key.clone(), same.clone())?,
                Object::Text("distinct_until_changed".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the first `count` elements, then cancels upstream and completes. It never asks upstream
/// for more than that, and for a count of 0 it does not subscribe at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_take(flux: *mut cf_flux, count: i64) -> *mut cf_flux {
    build("cf_flux_take", || {
        let source = take::stream("flux", flux);
        let count = take::count("count", count);
        let source = source?;
        let count = count?;
        Ok(host::traced("cf_flux_take", step(Step::Take, source.clone(), [count, 0], []))?)
    })
}

/// Emits the elements that come within `duration` of the subscription, then cancels upstream and
/// completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_take_for(flux: *mut cf_flux, duration: i64) -> *mut cf_flux {
    build("cf_flux_take_for", || {
        let source = take::stream("flux", flux);
        let duration = take::duration("duration", duration);
        let source = source?;
        let duration = duration?;
        Ok(host::traced(
            "cf_flux_take_for",
            host::composed(
                step(
                    Step::TakeUntilOther,
                    source.clone(),
                    [-1, -1],
                    [step(Step::Delay, Object::Absent, [duration, -1], [])],
                ),
                Object::Text("take".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits elements for as long as `predicate` accepts them, then cancels upstream and completes.
///
/// Discards: The element that ends it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_take_while(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_take_while", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_take_while",
            host::composed(
                recipes::take_while(source.clone(), predicate.clone())?,
                Object::Text("take_while".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits elements up to and including the first that `predicate` accepts, then cancels upstream and
/// completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_take_until(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_take_until", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_take_until",
            host::composed(
                recipes::take_until(source.clone(), predicate.clone())?,
                Object::Text("take_until".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits elements until `other` emits or completes, then cancels both and completes.
///
/// Errors: One from `other` fails the stream too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_take_until_other(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_take_until_other", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_take_until_other",
            step(Step::TakeUntilOther, source.clone(), [-1, -1], [other.clone()]),
        )?)
    })
}

/// Emits the last `count` elements, once upstream has completed.
///
/// Demand: It requests everything at once.
///
/// Discards: The earlier elements, and all of them on an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_take_last(flux: *mut cf_flux, count: i64) -> *mut cf_flux {
    build("cf_flux_take_last", || {
        let source = take::stream("flux", flux);
        let count = take::amount("count", count);
        let source = source?;
        let count = count?;
        Ok(host::traced("cf_flux_take_last", step(Step::TakeLast, source.clone(), [count, 0], []))?)
    })
}

/// Drops the first `count` elements, which it requests itself, and emits the rest.
///
/// Discards: The elements that it skips.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_skip(flux: *mut cf_flux, count: i64) -> *mut cf_flux {
    build("cf_flux_skip", || {
        let source = take::stream("flux", flux);
        let count = take::count("count", count);
        let source = source?;
        let count = count?;
        Ok(host::traced("cf_flux_skip", step(Step::Skip, source.clone(), [count, 0], []))?)
    })
}

/// Drops the elements that come within `duration` of the subscription.
///
/// Discards: The elements that it skips.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_skip_for(flux: *mut cf_flux, duration: i64) -> *mut cf_flux {
    build("cf_flux_skip_for", || {
        let source = take::stream("flux", flux);
        let duration = take::duration("duration", duration);
        let source = source?;
        let duration = duration?;
        Ok(host::traced(
            "cf_flux_skip_for",
            host::composed(
                recipes::skip_for(source.clone(), duration)?,
                Object::Text("skip".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Drops elements for as long as `predicate` accepts them, and emits the rest.
///
/// Discards: The elements that it skips.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_skip_while(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_skip_while", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_skip_while",
            host::composed(
                recipes::skip_while(source.clone(), predicate.clone())?,
                Object::Text("skip_while".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Drops elements until `predicate` accepts one, and emits that and the rest.
///
/// Discards: The elements that it skips.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_skip_until(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_skip_until", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_skip_until",
            host::composed(
                recipes::skip_until(source.clone(), predicate.clone())?,
                Object::Text("skip_until".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Drops elements until `other` emits or completes, and emits the rest.
///
/// Errors: One from `other` fails the stream too.
///
/// Discards: The elements that it skips.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_skip_until_other(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_skip_until_other", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_skip_until_other",
            step(Step::SkipUntilOther, source.clone(), [-1, -1], [other.clone()]),
        )?)
    })
}

/// Emits each element once `count` more have come, and so drops the last `count`.
///
/// Discards: The last `count` elements.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_skip_last(flux: *mut cf_flux, count: i64) -> *mut cf_flux {
    build("cf_flux_skip_last", || {
        let source = take::stream("flux", flux);
        let count = take::amount("count", count);
        let source = source?;
        let count = count?;
        Ok(host::traced(
            "cf_flux_skip_last",
            host::composed(
                recipes::skip_last(source.clone(), count)?,
                Object::Text("skip_last".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Cancels upstream at the first element, if there is one, and gives that.
///
/// Demand: It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_next(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_next", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced("cf_flux_next", step(Step::Next, source.clone(), [-1, -1], []))?)
    })
}

/// The optional arguments of `cf_flux_element_at`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_element_at_options {
    /// Whether `default_value` is given.
    pub has_default_value: bool,
    pub default_value: cf_value,
}

/// Gives the element at `index` and cancels upstream, or gives `default_value` if the stream is
/// shorter.
///
/// Demand: It requests everything at the first request.
///
/// Errors: It fails if the stream is too short, and there is no default.
///
/// Discards: The elements before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_element_at(
    flux: *mut cf_flux,
    index: i64,
    options: *const cf_flux_element_at_options,
) -> *mut cf_mono {
    build("cf_flux_element_at", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let index = take::amount("index", index);
        let default_value = if options.has_default_value {
            take::element("default_value", options.default_value)
        } else {
            Ok(Object::Absent)
        };
        let source = source?;
        let index = index?;
        let default_value = default_value?;
        Ok(host::traced(
            "cf_flux_element_at",
            host::composed(
                recipes::or_else(
                    step(Step::Next, step(Step::Skip, source.clone(), [index, 1], []), [-1, -1], []),
                    default_value.clone(),
                    (codes::ProblemKind::OutOfRange as i64),
                    Object::Text("element_at: the stream ended before that index".into()),
                )?,
                Object::Text("element_at".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_last`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_last_options {
    /// Whether `default_value` is given.
    pub has_default_value: bool,
    pub default_value: cf_value,
}

/// Gives the last element, or `default_value` if there is none.
///
/// Demand: It requests everything at the first request.
///
/// Errors: It fails if the stream is empty, and there is no default.
///
/// Discards: The other elements.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_last(
    flux: *mut cf_flux,
    options: *const cf_flux_last_options,
) -> *mut cf_mono {
    build("cf_flux_last", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let default_value = if options.has_default_value {
            take::element("default_value", options.default_value)
        } else {
            Ok(Object::Absent)
        };
        let source = source?;
        let default_value = default_value?;
        Ok(host::traced(
            "cf_flux_last",
            host::composed(
                recipes::or_else(
                    step(Step::TakeLast, source.clone(), [1, 1], []),
                    default_value.clone(),
                    (codes::ProblemKind::Missing as i64),
                    Object::Text("last: the stream was empty".into()),
                )?,
                Object::Text("last".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_single`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_single_options {
    /// Whether `default_value` is given.
    pub has_default_value: bool,
    pub default_value: cf_value,
}

/// Gives the only element, or `default_value` if there is none.
///
/// Demand: It requests everything at the first request.
///
/// Errors: It fails at a second element, or if there is none and no default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_single(
    flux: *mut cf_flux,
    options: *const cf_flux_single_options,
) -> *mut cf_mono {
    build("cf_flux_single", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let default_value = if options.has_default_value {
            take::element("default_value", options.default_value)
        } else {
            Ok(Object::Absent)
        };
        let source = source?;
        let default_value = default_value?;
        Ok(host::traced(
            "cf_flux_single",
            host::composed(
                recipes::or_else(
                    step(Step::SingleOrEmpty, source.clone(), [-1, -1], []),
                    default_value.clone(),
                    (codes::ProblemKind::Missing as i64),
                    Object::Text("single: the stream was empty".into()),
                )?,
                Object::Text("single".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives the only element once upstream has completed, or is empty.
///
/// Demand: It requests everything at the first request.
///
/// Errors: It fails at a second element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_single_or_empty(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_single_or_empty", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced("cf_flux_single_or_empty", step(Step::SingleOrEmpty, source.clone(), [-1, -1], []))?)
    })
}

/// Drops the elements, and passes on only the end.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_ignore_elements(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_ignore_elements", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced("cf_flux_ignore_elements", step(Step::IgnoreElements, source.clone(), [-1, -1], []))?)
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
/// time, and emits their elements as they come.
///
/// Demand: It asks upstream for one element for each free place, and each publisher may run
/// `prefetch` ahead.
///
/// Errors: If a publisher fails, upstream and the others are cancelled at once, and the error
/// follows the elements already in hand. An error from upstream waits until the running publishers
/// have ended.
///
/// Discards: What waits for demand when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_flat_map_options,
) -> *mut cf_flux {
    build("cf_flux_flat_map", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let mapper = mapper?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_flat_map",
            step(Step::FlatMap, source.clone(), [concurrency, prefetch], [mapper.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_flux_flat_map_signals`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_flat_map_signals_options {
    pub on_error: cf_flux_function,
    pub on_error_data: *mut c_void,
    pub on_error_destroy: cf_destructor,
    pub on_complete: cf_flux_supplier,
    pub on_complete_data: *mut c_void,
    pub on_complete_destroy: cf_destructor,
}

/// Like `flat_map`, with a publisher for the error or for the completion too.
///
/// Demand: It requests everything at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map_signals(
    flux: *mut cf_flux,
    on_next: cf_flux_function,
    on_next_data: *mut c_void,
    on_next_destroy: cf_destructor,
    options: *const cf_flux_flat_map_signals_options,
) -> *mut cf_flux {
    build("cf_flux_flat_map_signals", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let on_next = take::callback("on_next", on_next, on_next_data, on_next_destroy);
        let on_error = take::optional(take::callback(
            "on_error",
            options.on_error,
            options.on_error_data,
            options.on_error_destroy,
        ));
        let on_complete = take::optional(take::callback(
            "on_complete",
            options.on_complete,
            options.on_complete_data,
            options.on_complete_destroy,
        ));
        let source = source?;
        let on_next = on_next?;
        let on_error = on_error?;
        let on_complete = on_complete?;
        Ok(host::traced(
            "cf_flux_flat_map_signals",
            host::composed(
                recipes::flat_map_signals(
                    source.clone(),
                    on_next.clone(),
                    on_error.clone(),
                    on_complete.clone(),
                )?,
                Object::Text("flat_map".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_flat_map_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_flat_map_delay_error_options {
    /// 0 means 256.
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Like `flat_map`, and a publisher that fails stops nothing else.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map_delay_error(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_flat_map_delay_error_options,
) -> *mut cf_flux {
    build("cf_flux_flat_map_delay_error", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let mapper = mapper?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_flat_map_delay_error",
            step(Step::FlatMapDelayError, source.clone(), [concurrency, prefetch], [mapper.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_flux_flat_map_sequential`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_flat_map_sequential_options {
    /// 0 means 256.
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Like `flat_map`, and emits in the order of upstream: a publisher's elements wait until the
/// earlier ones have ended.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: If a publisher fails, upstream and the others are cancelled at once.
///
/// Discards: What waits for its turn when it fails or is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map_sequential(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_flat_map_sequential_options,
) -> *mut cf_flux {
    build("cf_flux_flat_map_sequential", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let mapper = mapper?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_flat_map_sequential",
            step(Step::FlatMapSequential, source.clone(), [concurrency, prefetch], [mapper.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_flux_flat_map_sequential_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_flat_map_sequential_delay_error_options {
    /// 0 means 256.
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Like `flat_map_sequential`, and a publisher that fails stops nothing else.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map_sequential_delay_error(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_flat_map_sequential_delay_error_options,
) -> *mut cf_flux {
    build("cf_flux_flat_map_sequential_delay_error", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let mapper = mapper?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_flat_map_sequential_delay_error",
            step(
                Step::FlatMapSequentialDelayError,
                source.clone(),
                [concurrency, prefetch],
                [mapper.clone()],
            ),
        )?)
    })
}

/// The optional arguments of `cf_flux_flat_map_by_key`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_flat_map_by_key_options {
    /// 0 means 256.
    pub concurrency: i64,
}

/// Like `flat_map`, where elements with the same `key` go one at a time and in order. Up to
/// `concurrency` keys run at once. A key is forgotten while it has no work, so there may be any
/// number of them.
///
/// Demand: Up to 256 elements wait for their turn.
///
/// Errors: If a publisher fails, upstream and the others are cancelled at once.
///
/// Discards: What waits for its turn when it fails or is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map_by_key(
    flux: *mut cf_flux,
    key: cf_function,
    key_data: *mut c_void,
    key_destroy: cf_destructor,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_flat_map_by_key_options,
) -> *mut cf_flux {
    build("cf_flux_flat_map_by_key", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let key = take::callback("key", key, key_data, key_destroy);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let source = source?;
        let key = key?;
        let mapper = mapper?;
        let concurrency = concurrency?;
        Ok(host::traced(
            "cf_flux_flat_map_by_key",
            host::composed(
                recipes::flat_map_by_key(source.clone(), key.clone(), mapper.clone(), concurrency)?,
                Object::Text("flat_map_by_key".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the elements of the iterable that `mapper` returns for each element, in order.
///
/// Demand: It takes one element at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_flat_map_iterable(
    flux: *mut cf_flux,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_flat_map_iterable", || {
        let source = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_flux_flat_map_iterable",
            host::composed(
                recipes::flat_map_iterable(source.clone(), mapper.clone())?,
                Object::Text("flat_map_iterable".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_concat_map`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_concat_map_options {
    pub prefetch: i64,
}

/// Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
/// order is kept.
///
/// Demand: It takes one element from upstream at a time, or lets it run `prefetch` ahead.
///
/// Errors: One from upstream waits until the running publisher has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_map(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_concat_map_options,
) -> *mut cf_flux {
    build("cf_flux_concat_map", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let prefetch = take::amount("prefetch", options.prefetch);
        let source = source?;
        let mapper = mapper?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_concat_map",
            host::composed(
                recipes::concat_map(source.clone(), mapper.clone(), prefetch)?,
                Object::Text("concat_map".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_concat_map_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_concat_map_delay_error_options {
    pub prefetch: i64,
}

/// Like `concat_map`, and goes on with the next element after a publisher has failed.
///
/// Demand: It takes one element at a time.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_map_delay_error(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_concat_map_delay_error_options,
) -> *mut cf_flux {
    build("cf_flux_concat_map_delay_error", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let prefetch = take::amount("prefetch", options.prefetch);
        let source = source?;
        let mapper = mapper?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_concat_map_delay_error",
            host::composed(
                recipes::concat_map_delay_error(source.clone(), mapper.clone(), prefetch)?,
                Object::Text("concat_map_delay_error".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The same as `flat_map_iterable`.
///
/// Demand: It takes one element at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_map_iterable(
    flux: *mut cf_flux,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_concat_map_iterable", || {
        let source = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_flux_concat_map_iterable",
            host::composed(
                recipes::flat_map_iterable(source.clone(), mapper.clone())?,
                Object::Text("concat_map_iterable".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the publisher that `mapper` returns for each element, after cancelling the one
/// before.
///
/// Demand: It requests everything from upstream at once, and passes demand on to the running
/// publisher.
///
/// Errors: One from upstream cancels the running publisher.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_switch_map(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_switch_map", || {
        let source = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_flux_switch_map",
            host::composed(
                step(
                    Step::ConcatEach,
                    step(Step::Switch, source.clone(), [-1, -1], []),
                    [0, -1],
                    [mapper.clone()],
                ),
                Object::Text("switch_map".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the publisher that `mapper` returns for an element, and ignores elements while
/// that runs.
///
/// Demand: It requests everything from upstream at once, and passes demand on to the running
/// publisher.
///
/// Errors: One from upstream waits until the running publisher has ended.
///
/// Discards: The elements that it ignores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_exhaust_map(
    flux: *mut cf_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_exhaust_map", || {
        let source = take::stream("flux", flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_flux_exhaust_map",
            host::composed(
                step(
                    Step::ConcatEach,
                    step(Step::Exhaust, source.clone(), [-1, -1], []),
                    [0, -1],
                    [mapper.clone()],
                ),
                Object::Text("exhaust_map".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits each element, and the elements of the publisher that `expander` returns for it, and
/// theirs, breadth first. Up to 1,048,576 publishers wait for their turn.
///
/// Demand: It takes one element at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_expand(
    flux: *mut cf_flux,
    expander: cf_flux_function,
    expander_data: *mut c_void,
    expander_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_expand", || {
        let source = take::stream("flux", flux);
        let expander = take::callback("expander", expander, expander_data, expander_destroy);
        let source = source?;
        let expander = expander?;
        Ok(host::traced(
            "cf_flux_expand",
            host::composed(
                recipes::expand(source.clone(), expander.clone())?,
                Object::Text("expand".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `expand`, depth first.
///
/// Demand: It takes one element at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_expand_deep(
    flux: *mut cf_flux,
    expander: cf_flux_function,
    expander_data: *mut c_void,
    expander_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_expand_deep", || {
        let source = take::stream("flux", flux);
        let expander = take::callback("expander", expander, expander_data, expander_destroy);
        let source = source?;
        let expander = expander?;
        Ok(host::traced(
            "cf_flux_expand_deep",
            host::composed(
                recipes::expand_deep(source.clone(), expander.clone())?,
                Object::Text("expand_deep".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the elements of each of `sources` in turn, and subscribes to one when the one before has
/// completed.
///
/// Demand: It passes demand on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat(sources: *const *mut cf_flux, count: usize) -> *mut cf_flux {
    build("cf_flux_concat", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_flux_concat",
            host::composed(
                recipes::concat(sources.clone())?,
                Object::Text("concat".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Like `concat`, and goes on with the next source after one has failed.
///
/// Demand: It passes demand on.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_delay_error(
    sources: *const *mut cf_flux,
    count: usize,
) -> *mut cf_flux {
    build("cf_flux_concat_delay_error", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_flux_concat_delay_error",
            host::composed(
                recipes::concat_delay_error(sources.clone())?,
                Object::Text("concat_delay_error".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
/// those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_with(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_concat_with", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_concat_with",
            step(Step::ConcatWith, Object::Absent, [0, -1], [source.clone(), other.clone()]),
        )?)
    })
}

/// Emits the given values after the stream has completed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_concat_with_values(
    flux: *mut cf_flux,
    values: *const cf_value,
    count: usize,
) -> *mut cf_flux {
    build("cf_flux_concat_with_values", || {
        let source = take::stream("flux", flux);
        let values = take::many("values", values, count);
        let source = source?;
        let values = values?;
        Ok(host::traced(
            "cf_flux_concat_with_values",
            host::composed(
                step(
                    Step::ConcatWith,
                    Object::Absent,
                    [0, -1],
                    [source.clone(), step(Step::Just, Object::Absent, [-1, -1], [values.clone()])],
                ),
                Object::Text("concat_with_values".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the given values, and then subscribes to the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_start_with(
    flux: *mut cf_flux,
    values: *const cf_value,
    count: usize,
) -> *mut cf_flux {
    build("cf_flux_start_with", || {
        let source = take::stream("flux", flux);
        let values = take::many("values", values, count);
        let source = source?;
        let values = values?;
        Ok(host::traced(
            "cf_flux_start_with",
            host::composed(
                step(
                    Step::ConcatWith,
                    Object::Absent,
                    [0, -1],
                    [step(Step::Just, Object::Absent, [-1, -1], [values.clone()]), source.clone()],
                ),
                Object::Text("start_with".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the elements of `other`, and then subscribes to the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_start_with_other(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_start_with_other", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_start_with_other",
            host::composed(
                step(Step::ConcatWith, Object::Absent, [0, -1], [other.clone(), source.clone()]),
                Object::Text("start_with".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_then`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_then_options {
    pub other: *mut cf_mono,
}

/// Drops the elements and, once the stream has completed, completes or continues with `other`.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element of this stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_then(
    flux: *mut cf_flux,
    options: *const cf_flux_then_options,
) -> *mut cf_mono {
    build("cf_flux_then", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let other = take::optional(take::stream("other", options.other));
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_then",
            host::composed(
                recipes::then(source.clone(), other.clone())?,
                Object::Text("then".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Drops the elements and, once the stream has completed, continues with `other`.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element of this stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_then_many(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_then_many", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_then_many",
            host::composed(
                step(
                    Step::ConcatWith,
                    Object::Absent,
                    [0, -1],
                    [step(Step::IgnoreElements, source.clone(), [-1, -1], []), other.clone()],
                ),
                Object::Text("then_many".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Waits for this stream to complete, and then for `other`.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_then_empty(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_then_empty", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_then_empty",
            host::composed(
                step(
                    Step::IgnoreElements,
                    step(Step::ConcatWith, Object::Absent, [0, -1], [source.clone(), other.clone()]),
                    [-1, -1],
                    [],
                ),
                Object::Text("then_empty".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Continues with `alternative` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_switch_if_empty(
    flux: *mut cf_flux,
    alternative: *mut cf_flux,
) -> *mut cf_flux {
    build("cf_flux_switch_if_empty", || {
        let source = take::stream("flux", flux);
        let alternative = take::stream("alternative", alternative);
        let source = source?;
        let alternative = alternative?;
        Ok(host::traced(
            "cf_flux_switch_if_empty",
            step(Step::SwitchIfEmpty, source.clone(), [-1, -1], [alternative.clone()]),
        )?)
    })
}

/// Emits `value` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_default_if_empty(flux: *mut cf_flux, value: cf_value) -> *mut cf_flux {
    build("cf_flux_default_if_empty", || {
        let source = take::stream("flux", flux);
        let value = take::element("value", value);
        let source = source?;
        let value = value?;
        Ok(host::traced(
            "cf_flux_default_if_empty",
            host::composed(
                step(
                    Step::SwitchIfEmpty,
                    source.clone(),
                    [-1, -1],
                    [step(Step::Value, Object::Absent, [-1, -1], [value.clone()])],
                ),
                Object::Text("default_if_empty".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_options {
    /// Whether `concurrency` is given.
    pub has_concurrency: bool,
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Subscribes to all of `sources`, or to `concurrency` at a time, and emits their elements as they
/// come.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: If one fails, the others are cancelled at once, and the error follows the elements
/// already in hand.
///
/// Discards: What waits for demand when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_options,
) -> *mut cf_flux {
    build("cf_flux_merge", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let concurrency =
            if options.has_concurrency { take::size("concurrency", options.concurrency) } else { Ok(-1) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge",
            host::composed(
                recipes::merge(sources.clone(), concurrency, prefetch)?,
                Object::Text("merge".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Does `merge` with `other`.
///
/// Demand: Each may run 32 elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_with(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_merge_with", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_merge_with",
            host::composed(
                recipes::merge_with(source.clone(), other.clone())?,
                Object::Text("merge_with".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_delay_error_options {
    /// 0 means 32.
    pub prefetch: i64,
}

/// Like `merge`, and a source that fails stops no other.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_delay_error(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_delay_error_options,
) -> *mut cf_flux {
    build("cf_flux_merge_delay_error", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge_delay_error",
            host::composed(
                recipes::merge_delay_error(sources.clone(), prefetch)?,
                Object::Text("merge_delay_error".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_sequential`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_sequential_options {
    /// Whether `concurrency` is given.
    pub has_concurrency: bool,
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Subscribes to `sources` as `merge` does, and emits in the order that `concat` would.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: If one fails, the others are cancelled at once.
///
/// Discards: What waits for its turn when it fails or is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_sequential(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_sequential_options,
) -> *mut cf_flux {
    build("cf_flux_merge_sequential", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let concurrency =
            if options.has_concurrency { take::size("concurrency", options.concurrency) } else { Ok(-1) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge_sequential",
            host::composed(
                recipes::merge_sequential(sources.clone(), concurrency, prefetch)?,
                Object::Text("merge_sequential".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_sequential_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_sequential_delay_error_options {
    /// Whether `concurrency` is given.
    pub has_concurrency: bool,
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Like `merge_sequential`, and a source that fails stops no other.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_sequential_delay_error(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_sequential_delay_error_options,
) -> *mut cf_flux {
    build("cf_flux_merge_sequential_delay_error", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let concurrency =
            if options.has_concurrency { take::size("concurrency", options.concurrency) } else { Ok(-1) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge_sequential_delay_error",
            host::composed(
                recipes::merge_sequential_delay_error(sources.clone(), concurrency, prefetch)?,
                Object::Text("merge_sequential_delay_error".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_comparing`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_comparing_options {
    pub comparator: cf_function2,
    pub comparator_data: *mut c_void,
    pub comparator_destroy: cf_destructor,
    /// 0 means 256.
    pub prefetch: i64,
}

/// Merges sorted sources into one sorted stream, by `comparator` or else by their natural order. It
/// waits until each source has an element or has ended.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: One counts as the end of all sources, and follows the elements that are sure to come
/// next.
///
/// Discards: What waits for its turn when it fails or is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_comparing(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_comparing_options,
) -> *mut cf_flux {
    build("cf_flux_merge_comparing", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let comparator = take::optional(take::callback(
            "comparator",
            options.comparator,
            options.comparator_data,
            options.comparator_destroy,
        ));
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let comparator = comparator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge_comparing",
            host::composed(
                recipes::merge_by(
                    sources.clone(),
                    comparator.clone(),
                    prefetch,
                    (codes::Merging::Sorted as i64),
                )?,
                Object::Text("merge_comparing".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_comparing_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_comparing_delay_error_options {
    pub comparator: cf_function2,
    pub comparator_data: *mut c_void,
    pub comparator_destroy: cf_destructor,
    /// 0 means 256.
    pub prefetch: i64,
}

/// Like `merge_comparing`, and a source that fails stops no other.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_comparing_delay_error(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_comparing_delay_error_options,
) -> *mut cf_flux {
    build("cf_flux_merge_comparing_delay_error", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let comparator = take::optional(take::callback(
            "comparator",
            options.comparator,
            options.comparator_data,
            options.comparator_destroy,
        ));
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let comparator = comparator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge_comparing_delay_error",
            host::composed(
                recipes::merge_by(
                    sources.clone(),
                    comparator.clone(),
                    prefetch,
                    (codes::Merging::SortedAndPatient as i64),
                )?,
                Object::Text("merge_comparing_delay_error".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_comparing_with`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_comparing_with_options {
    pub comparator: cf_function2,
    pub comparator_data: *mut c_void,
    pub comparator_destroy: cf_destructor,
}

/// Does `merge_comparing` with `other`.
///
/// Demand: Each may run 256 elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_comparing_with(
    flux: *mut cf_flux,
    other: *mut cf_flux,
    options: *const cf_flux_merge_comparing_with_options,
) -> *mut cf_flux {
    build("cf_flux_merge_comparing_with", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let other = take::stream("other", other);
        let comparator = take::optional(take::callback(
            "comparator",
            options.comparator,
            options.comparator_data,
            options.comparator_destroy,
        ));
        let source = source?;
        let other = other?;
        let comparator = comparator?;
        Ok(host::traced(
            "cf_flux_merge_comparing_with",
            host::composed(
                recipes::merge_comparing_with(source.clone(), other.clone(), comparator.clone())?,
                Object::Text("merge_comparing_with".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_priority`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_priority_options {
    pub comparator: cf_function2,
    pub comparator_data: *mut c_void,
    pub comparator_destroy: cf_destructor,
    /// 0 means 256.
    pub prefetch: i64,
}

/// Like `merge_comparing`, and waits for no source: it emits the least of the elements that are
/// ready.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: One cancels the other sources, and follows the elements already in hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_priority(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_priority_options,
) -> *mut cf_flux {
    build("cf_flux_merge_priority", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let comparator = take::optional(take::callback(
            "comparator",
            options.comparator,
            options.comparator_data,
            options.comparator_destroy,
        ));
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let comparator = comparator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge_priority",
            host::composed(
                recipes::merge_by(
                    sources.clone(),
                    comparator.clone(),
                    prefetch,
                    (codes::Merging::Ready as i64),
                )?,
                Object::Text("merge_priority".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_merge_priority_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_merge_priority_delay_error_options {
    pub comparator: cf_function2,
    pub comparator_data: *mut c_void,
    pub comparator_destroy: cf_destructor,
    /// 0 means 256.
    pub prefetch: i64,
}

/// Like `merge_priority`, and a source that fails stops no other.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_merge_priority_delay_error(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_merge_priority_delay_error_options,
) -> *mut cf_flux {
    build("cf_flux_merge_priority_delay_error", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let comparator = take::optional(take::callback(
            "comparator",
            options.comparator,
            options.comparator_data,
            options.comparator_destroy,
        ));
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let comparator = comparator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_merge_priority_delay_error",
            host::composed(
                recipes::merge_by(
                    sources.clone(),
                    comparator.clone(),
                    prefetch,
                    (codes::Merging::ReadyAndPatient as i64),
                )?,
                Object::Text("merge_priority_delay_error".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Emits the elements of the latest publisher that `sources` has emitted.
///
/// Demand: It passes demand on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_switch_on_next(sources: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_switch_on_next", || {
        let sources = take::stream("sources", sources);
        let sources = sources?;
        Ok(host::traced(
            "cf_flux_switch_on_next",
            host::composed(
                recipes::switch_on_next(sources.clone())?,
                Object::Text("switch_on_next".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Subscribes to all of `sources`, follows the first that emits, completes or fails, and cancels
/// the others.
///
/// Demand: It passes demand on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_first_with_signal(
    sources: *const *mut cf_flux,
    count: usize,
) -> *mut cf_flux {
    build("cf_flux_first_with_signal", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_flux_first_with_signal",
            host::composed(
                recipes::first_with_signal(sources.clone())?,
                Object::Text("first_with_signal".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Subscribes to all of `sources`, follows the first that emits, and cancels the others.
///
/// Demand: It passes demand on.
///
/// Errors: It fails if no source has an element, with their errors attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_first_with_value(
    sources: *const *mut cf_flux,
    count: usize,
) -> *mut cf_flux {
    build("cf_flux_first_with_value", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_flux_first_with_value",
            host::composed(
                recipes::first_with_value(sources.clone())?,
                Object::Text("first_with_value".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Does `first_with_signal` with `other`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_or(flux: *mut cf_flux, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_or", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_or",
            host::composed(
                recipes::flux_or(source.clone(), other.clone())?,
                Object::Text("or".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_zip`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_zip_options {
    pub combinator: cf_function,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Emits a tuple of the elements at each position of `sources`, or what `combinator` returns for
/// them. It ends when a source has ended and all its elements are used.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: One counts as the end of its source, so the elements before it are combined first.
///
/// Discards: The elements that find no partners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_zip(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_zip_options,
) -> *mut cf_flux {
    build("cf_flux_zip", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let combinator = combinator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_zip",
            host::composed(
                recipes::zip(sources.clone(), combinator.clone(), prefetch)?,
                Object::Text("zip".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_zip_with`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_zip_with_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Pairs each element with the one at the same position in `other`, or combines the two with
/// `combinator`. It ends when an input has ended and all its elements are paired.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: One counts as the end of its input, so the elements before it are paired first.
///
/// Discards: The elements that find no partner.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_zip_with(
    flux: *mut cf_flux,
    other: *mut cf_flux,
    options: *const cf_flux_zip_with_options,
) -> *mut cf_flux {
    build("cf_flux_zip_with", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let other = take::stream("other", other);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let other = other?;
        let combinator = combinator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_zip_with",
            step(
                Step::ZipWith,
                Object::Absent,
                [prefetch, 1],
                [recipes::or_pair(combinator.clone())?, source.clone(), other.clone()],
            ),
        )?)
    })
}

/// The optional arguments of `cf_flux_zip_with_iterable`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_zip_with_iterable_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Like `zip_with`, with the elements of an iterable.
///
/// Demand: It passes demand on, and reads an iterator one element ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_zip_with_iterable(
    flux: *mut cf_flux,
    iterable: cf_iterable,
    options: *const cf_flux_zip_with_iterable_options,
) -> *mut cf_flux {
    build("cf_flux_zip_with_iterable", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let iterable = take::iterable("iterable", iterable);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let source = source?;
        let iterable = iterable?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_flux_zip_with_iterable",
            host::composed(
                recipes::zip_with_iterable(source.clone(), iterable.clone(), combinator.clone())?,
                Object::Text("zip_with_iterable".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_combine_latest`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_combine_latest_options {
    pub combinator: cf_function,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
    /// 0 means 32.
    pub prefetch: i64,
}

/// Whenever one of `sources` emits, once all have, emits a tuple of their latest elements, or what
/// `combinator` returns for them. It completes when all have, or as soon as one turns out to be
/// empty.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: One cancels the other sources, and follows the combinations already in hand.
///
/// Discards: The elements that are replaced before every source has one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_combine_latest(
    sources: *const *mut cf_flux,
    count: usize,
    options: *const cf_flux_combine_latest_options,
) -> *mut cf_flux {
    build("cf_flux_combine_latest", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let sources = sources?;
        let combinator = combinator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_combine_latest",
            host::composed(
                recipes::combine_latest(sources.clone(), combinator.clone(), prefetch)?,
                Object::Text("combine_latest".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_with_latest_from`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_with_latest_from_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Pairs each element with the latest of `other`, or combines the two with `combinator`. It
/// completes at once if `other` is empty.
///
/// Errors: One from `other` fails the stream too.
///
/// Discards: The elements that come before the first of `other`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_with_latest_from(
    flux: *mut cf_flux,
    other: *mut cf_flux,
    options: *const cf_flux_with_latest_from_options,
) -> *mut cf_flux {
    build("cf_flux_with_latest_from", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let other = take::stream("other", other);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let source = source?;
        let other = other?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_flux_with_latest_from",
            host::composed(
                recipes::with_latest_from(source.clone(), other.clone(), combinator.clone())?,
                Object::Text("with_latest_from".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Combines each element with each of `other` whose span overlaps its own. A span lasts until the
/// publisher that `left_end` or `right_end` returns for its element emits or completes.
///
/// Demand: Each input may run 32 elements ahead.
///
/// Errors: One from either input, or from the end of a span, fails the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_join(
    flux: *mut cf_flux,
    other: *mut cf_flux,
    left_end: cf_flux_function,
    left_end_data: *mut c_void,
    left_end_destroy: cf_destructor,
    right_end: cf_flux_function,
    right_end_data: *mut c_void,
    right_end_destroy: cf_destructor,
    combinator: cf_function2,
    combinator_data: *mut c_void,
    combinator_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_join", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let left_end = take::callback("left_end", left_end, left_end_data, left_end_destroy);
        let right_end = take::callback("right_end", right_end, right_end_data, right_end_destroy);
        let combinator = take::callback("combinator", combinator, combinator_data, combinator_destroy);
        let source = source?;
        let other = other?;
        let left_end = left_end?;
        let right_end = right_end?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_flux_join",
            host::composed(
                recipes::join(
                    source.clone(),
                    other.clone(),
                    left_end.clone(),
                    right_end.clone(),
                    combinator.clone(),
                )?,
                Object::Text("join".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Like `join`, and combines each element once, with a stream of the elements of `other` whose
/// spans overlap its own.
///
/// Demand: It requests everything at once.
///
/// Errors: One from either input, or from the end of a span, fails the stream and every open group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_group_join(
    flux: *mut cf_flux,
    other: *mut cf_flux,
    left_end: cf_flux_function,
    left_end_data: *mut c_void,
    left_end_destroy: cf_destructor,
    right_end: cf_flux_function,
    right_end_data: *mut c_void,
    right_end_destroy: cf_destructor,
    combinator: cf_function2,
    combinator_data: *mut c_void,
    combinator_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_group_join", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let left_end = take::callback("left_end", left_end, left_end_data, left_end_destroy);
        let right_end = take::callback("right_end", right_end, right_end_data, right_end_destroy);
        let combinator = take::callback("combinator", combinator, combinator_data, combinator_destroy);
        let source = source?;
        let other = other?;
        let left_end = left_end?;
        let right_end = right_end?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_flux_group_join",
            host::composed(
                recipes::group_join(
                    source.clone(),
                    other.clone(),
                    left_end.clone(),
                    right_end.clone(),
                    combinator.clone(),
                )?,
                Object::Text("group_join".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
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
/// it is empty.
///
/// Demand: It requests everything at the first request.
///
/// Discards: Its result so far, on an error or a cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_reduce(
    flux: *mut cf_flux,
    accumulator: cf_function2,
    accumulator_data: *mut c_void,
    accumulator_destroy: cf_destructor,
    options: *const cf_flux_reduce_options,
) -> *mut cf_mono {
    build("cf_flux_reduce", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let initial =
            if options.has_initial { take::element("initial", options.initial) } else { Ok(Object::Absent) };
        let accumulator = take::callback("accumulator", accumulator, accumulator_data, accumulator_destroy);
        let source = source?;
        let initial = initial?;
        let accumulator = accumulator?;
        Ok(host::traced(
            "cf_flux_reduce",
            step(Step::Reduce, source.clone(), [-1, -1], [accumulator.clone(), initial.clone()]),
        )?)
    })
}

/// Like `reduce`, from a value that `initial` makes for each subscription.
///
/// Demand: It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_reduce_with(
    flux: *mut cf_flux,
    initial: cf_supplier,
    initial_data: *mut c_void,
    initial_destroy: cf_destructor,
    accumulator: cf_function2,
    accumulator_data: *mut c_void,
    accumulator_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_flux_reduce_with", || {
        let source = take::stream("flux", flux);
        let initial = take::callback("initial", initial, initial_data, initial_destroy);
        let accumulator = take::callback("accumulator", accumulator, accumulator_data, accumulator_destroy);
        let source = source?;
        let initial = initial?;
        let accumulator = accumulator?;
        Ok(host::traced(
            "cf_flux_reduce_with",
            host::composed(
                recipes::reduce_with(source.clone(), initial.clone(), accumulator.clone())?,
                Object::Text("reduce_with".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives the number of elements.
///
/// Demand: It requests everything at the first request.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_count(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_count", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced("cf_flux_count", step(Step::Count, source.clone(), [-1, -1], []))?)
    })
}

/// Gives whether `predicate` accepts every element. It cancels upstream at the first that it
/// refuses.
///
/// Demand: It requests everything at the first request.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_all(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_flux_all", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_all",
            host::composed(
                recipes::all(source.clone(), predicate.clone())?,
                Object::Text("all".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives whether `predicate` accepts any element. It cancels upstream at the first that it does.
///
/// Demand: It requests everything at the first request.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_any(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_flux_any", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_any",
            host::composed(
                recipes::verdict(step(Step::Filter, source.clone(), [-1, -1], [predicate.clone()]), true)?,
                Object::Text("any".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives whether there is any element. It cancels upstream at the first.
///
/// Demand: It requests everything at the first request.
///
/// Discards: The first element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_has_elements(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_has_elements", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_has_elements",
            host::composed(
                recipes::verdict(source.clone(), true)?,
                Object::Text("has_elements".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives whether an element equals `value`. It cancels upstream at the first that does.
///
/// Demand: It requests everything at the first request.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_has_element(flux: *mut cf_flux, value: cf_value) -> *mut cf_mono {
    build("cf_flux_has_element", || {
        let source = take::stream("flux", flux);
        let value = take::element("value", value);
        let source = source?;
        let value = value?;
        Ok(host::traced(
            "cf_flux_has_element",
            host::composed(
                recipes::has_element(source.clone(), value.clone())?,
                Object::Text("has_element".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives a container that `container` makes for each subscription, after calling `add` with it and
/// each element.
///
/// Demand: It requests everything at the first request.
///
/// Discards: The container, on an error or a cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_collect(
    flux: *mut cf_flux,
    container: cf_supplier,
    container_data: *mut c_void,
    container_destroy: cf_destructor,
    add: cf_function2,
    add_data: *mut c_void,
    add_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_flux_collect", || {
        let source = take::stream("flux", flux);
        let container = take::callback("container", container, container_data, container_destroy);
        let add = take::callback("add", add, add_data, add_destroy);
        let source = source?;
        let container = container?;
        let add = add?;
        Ok(host::traced(
            "cf_flux_collect",
            host::composed(
                recipes::collect(source.clone(), container.clone(), add.clone())?,
                Object::Text("collect".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives a list of all the elements.
///
/// Demand: It requests everything at the first request.
///
/// Discards: The elements so far, on an error or a cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_collect_list(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_collect_list", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced("cf_flux_collect_list", step(Step::CollectList, source.clone(), [-1, -1], []))?)
    })
}

/// The optional arguments of `cf_flux_collect_sorted_list`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_collect_sorted_list_options {
    pub comparator: cf_function2,
    pub comparator_data: *mut c_void,
    pub comparator_destroy: cf_destructor,
    pub key: cf_function,
    pub key_data: *mut c_void,
    pub key_destroy: cf_destructor,
}

/// Gives a list of all the elements, sorted by `comparator` or else by their natural order, or that
/// of their `key`. Equal ones keep their order.
///
/// Demand: It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_collect_sorted_list(
    flux: *mut cf_flux,
    options: *const cf_flux_collect_sorted_list_options,
) -> *mut cf_mono {
    build("cf_flux_collect_sorted_list", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let comparator = take::optional(take::callback(
            "comparator",
            options.comparator,
            options.comparator_data,
            options.comparator_destroy,
        ));
        let key = take::optional(take::callback("key", options.key, options.key_data, options.key_destroy));
        let source = source?;
        let comparator = comparator?;
        let key = key?;
        Ok(host::traced(
            "cf_flux_collect_sorted_list",
            host::composed(
                recipes::collect_sorted_list(source.clone(), comparator.clone(), key.clone())?,
                Object::Text("collect_sorted_list".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_sort`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_sort_options {
    pub comparator: cf_function2,
    pub comparator_data: *mut c_void,
    pub comparator_destroy: cf_destructor,
    pub key: cf_function,
    pub key_data: *mut c_void,
    pub key_destroy: cf_destructor,
}

/// Emits the elements in the order of `collect_sorted_list`, once upstream has completed.
///
/// Demand: It requests everything at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sort(
    flux: *mut cf_flux,
    options: *const cf_flux_sort_options,
) -> *mut cf_flux {
    build("cf_flux_sort", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let comparator = take::optional(take::callback(
            "comparator",
            options.comparator,
            options.comparator_data,
            options.comparator_destroy,
        ));
        let key = take::optional(take::callback("key", options.key, options.key_data, options.key_destroy));
        let source = source?;
        let comparator = comparator?;
        let key = key?;
        Ok(host::traced(
            "cf_flux_sort",
            host::composed(
                recipes::sort(source.clone(), comparator.clone(), key.clone())?,
                Object::Text("sort".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_buffer`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_buffer_options {
    /// Whether `max_size` is given.
    pub has_max_size: bool,
    pub max_size: i64,
    /// Whether `skip` is given.
    pub has_skip: bool,
    pub skip: i64,
}

/// Emits lists of `max_size` elements, or one of them all. A new list starts every `skip` elements,
/// so lists may overlap or leave gaps. The last ones may be shorter.
///
/// Demand: It asks for the elements of the lists that are requested.
///
/// Errors: One follows the partial lists.
///
/// Discards: A partial list when it is cancelled, and the elements between lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer(
    flux: *mut cf_flux,
    options: *const cf_flux_buffer_options,
) -> *mut cf_flux {
    build("cf_flux_buffer", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let max_size = if options.has_max_size { take::size("max_size", options.max_size) } else { Ok(-1) };
        let skip = if options.has_skip { take::size("skip", options.skip) } else { Ok(-1) };
        let source = source?;
        let max_size = max_size?;
        let skip = skip?;
        Ok(host::traced(
            "cf_flux_buffer",
            host::composed(
                recipes::buffer_sized(source.clone(), max_size, skip)?,
                Object::Text("buffer".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_buffer_for`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_buffer_for_options {
    /// Whether `every` is given.
    pub has_every: bool,
    pub every: i64,
}

/// Emits a list of what came in each `duration`, unless that is nothing. With `every`, a new list
/// starts that often, and empty ones are emitted too.
///
/// Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
///
/// Errors: One follows the partial lists.
///
/// Discards: A partial list when it is cancelled, and the elements between lists.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer_for(
    flux: *mut cf_flux,
    duration: i64,
    options: *const cf_flux_buffer_for_options,
) -> *mut cf_flux {
    build("cf_flux_buffer_for", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let duration = take::duration("duration", duration);
        let every = if options.has_every { take::duration("every", options.every) } else { Ok(-1) };
        let source = source?;
        let duration = duration?;
        let every = every?;
        Ok(host::traced(
            "cf_flux_buffer_for",
            host::composed(
                recipes::buffer_for(source.clone(), duration, every)?,
                Object::Text("buffer".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits a list of what has come, unless that is nothing, whenever `boundary` emits. It ends when
/// either input does.
///
/// Demand: It reads on until a list has 1,048,576 elements. One that is due waits for demand.
///
/// Errors: One from either input follows the partial list.
///
/// Discards: A partial list when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer_by(flux: *mut cf_flux, boundary: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_buffer_by", || {
        let source = take::stream("flux", flux);
        let boundary = take::stream("boundary", boundary);
        let source = source?;
        let boundary = boundary?;
        Ok(host::traced(
            "cf_flux_buffer_by",
            host::composed(
                step(Step::BufferBy, source.clone(), [-1, -1], [boundary.clone()]),
                Object::Text("buffer".into()),
                source.clone(),
                host::list([boundary.clone()]),
            )?,
        )?)
    })
}

/// Emits a list once it has `max_size` elements, or once `timeout` has passed since its first.
///
/// Demand: A list that is due waits for demand, and upstream runs at most one list ahead.
///
/// Errors: One follows the partial list.
///
/// Discards: A partial list when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer_timeout(
    flux: *mut cf_flux,
    max_size: i64,
    timeout: i64,
) -> *mut cf_flux {
    build("cf_flux_buffer_timeout", || {
        let source = take::stream("flux", flux);
        let max_size = take::size("max_size", max_size);
        let timeout = take::duration("timeout", timeout);
        let source = source?;
        let max_size = max_size?;
        let timeout = timeout?;
        Ok(host::traced(
            "cf_flux_buffer_timeout",
            step(Step::BufferTimeout, source.clone(), [max_size, timeout], []),
        )?)
    })
}

/// The optional arguments of `cf_flux_buffer_until`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_buffer_until_options {
    pub cut_before: bool,
}

/// Ends a list with each element that `predicate` accepts or, with `cut_before`, starts the next
/// with it.
///
/// Errors: One follows the partial list.
///
/// Discards: A partial list when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer_until(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
    options: *const cf_flux_buffer_until_options,
) -> *mut cf_flux {
    build("cf_flux_buffer_until", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let cut_before = take::flag("cut_before", options.cut_before);
        let source = source?;
        let predicate = predicate?;
        let cut_before = cut_before?;
        Ok(host::traced(
            "cf_flux_buffer_until",
            host::composed(
                recipes::buffer_until(source.clone(), predicate.clone(), cut_before)?,
                Object::Text("buffer_until".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits a list of each run of elements that `predicate` accepts.
///
/// Errors: One follows the partial list.
///
/// Discards: The elements that it refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer_while(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_buffer_while", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_buffer_while",
            host::composed(
                recipes::buffer_while(source.clone(), predicate.clone())?,
                Object::Text("buffer_while".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_buffer_until_changed`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_buffer_until_changed_options {
    pub key: cf_function,
    pub key_data: *mut c_void,
    pub key_destroy: cf_destructor,
    pub same: cf_function2,
    pub same_data: *mut c_void,
    pub same_destroy: cf_destructor,
}

/// Emits a list of each run of elements that are the same: by equality, or by `same`, of the
/// elements or of their `key`.
///
/// Errors: One follows the partial list.
///
/// Discards: A partial list when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer_until_changed(
    flux: *mut cf_flux,
    options: *const cf_flux_buffer_until_changed_options,
) -> *mut cf_flux {
    build("cf_flux_buffer_until_changed", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let key = take::optional(take::callback("key", options.key, options.key_data, options.key_destroy));
        let same =
            take::optional(take::callback("same", options.same, options.same_data, options.same_destroy));
        let source = source?;
        let key = key?;
        let same = same?;
        Ok(host::traced(
            "cf_flux_buffer_until_changed",
            host::composed(
                recipes::buffer_until_changed(source.clone(), key.clone(), same.clone())?,
                Object::Text("buffer_until_changed".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Starts a list whenever `openings` emits, and emits it when the publisher that `closing` returns
/// for that emits or completes.
///
/// Demand: Up to 256 lists fill or wait for demand.
///
/// Errors: One follows the partial lists.
///
/// Discards: The elements that come while no list is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_buffer_when(
    flux: *mut cf_flux,
    openings: *mut cf_flux,
    closing: cf_flux_function,
    closing_data: *mut c_void,
    closing_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_buffer_when", || {
        let source = take::stream("flux", flux);
        let openings = take::stream("openings", openings);
        let closing = take::callback("closing", closing, closing_data, closing_destroy);
        let source = source?;
        let openings = openings?;
        let closing = closing?;
        Ok(host::traced(
            "cf_flux_buffer_when",
            host::composed(
                recipes::buffer_when(source.clone(), openings.clone(), closing.clone())?,
                Object::Text("buffer_when".into()),
                source.clone(),
                host::list([openings.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_window`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_window_options {
    /// Whether `skip` is given.
    pub has_skip: bool,
    pub skip: i64,
}

/// Like `buffer`, and emits each window as a stream, at its first element. A window takes one
/// subscriber, and keeps its elements until that comes.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One fails the open windows too.
///
/// Discards: The elements between windows, and those of a window that is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window(
    flux: *mut cf_flux,
    max_size: i64,
    options: *const cf_flux_window_options,
) -> *mut cf_flux {
    build("cf_flux_window", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let max_size = take::size("max_size", max_size);
        let skip = if options.has_skip { take::size("skip", options.skip) } else { Ok(-1) };
        let source = source?;
        let max_size = max_size?;
        let skip = skip?;
        Ok(host::traced(
            "cf_flux_window",
            host::composed(
                step(
                    Step::Groups,
                    Object::Absent,
                    [-1, -1],
                    [step(
                        Step::WindowCount,
                        source.clone(),
                        [max_size, skip],
                        [Object::Absent, recipes::new_window()?],
                    )],
                ),
                Object::Text("window".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_window_for`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_window_for_options {
    /// Whether `every` is given.
    pub has_every: bool,
    pub every: i64,
}

/// Emits a window for each `duration`. With `every`, a new one starts that often.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One fails the open windows too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window_for(
    flux: *mut cf_flux,
    duration: i64,
    options: *const cf_flux_window_for_options,
) -> *mut cf_flux {
    build("cf_flux_window_for", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let duration = take::duration("duration", duration);
        let every = if options.has_every { take::duration("every", options.every) } else { Ok(-1) };
        let source = source?;
        let duration = duration?;
        let every = every?;
        Ok(host::traced(
            "cf_flux_window_for",
            host::composed(
                recipes::window_for(source.clone(), duration, every)?,
                Object::Text("window".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits a window at once, and another in its place whenever `boundary` emits. It ends when either
/// input does.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One from either input fails the open window too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window_by(flux: *mut cf_flux, boundary: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_window_by", || {
        let source = take::stream("flux", flux);
        let boundary = take::stream("boundary", boundary);
        let source = source?;
        let boundary = boundary?;
        Ok(host::traced(
            "cf_flux_window_by",
            host::composed(
                step(
                    Step::Groups,
                    Object::Absent,
                    [-1, -1],
                    [step(
                        Step::WindowBoundary,
                        source.clone(),
                        [-1, -1],
                        [Object::Absent, recipes::new_window()?, boundary.clone()],
                    )],
                ),
                Object::Text("window".into()),
                source.clone(),
                host::list([boundary.clone()]),
            )?,
        )?)
    })
}

/// Emits a window at once, and another in its place once that has `max_size` elements or has been
/// open for `timeout`.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One fails the open window too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window_timeout(
    flux: *mut cf_flux,
    max_size: i64,
    timeout: i64,
) -> *mut cf_flux {
    build("cf_flux_window_timeout", || {
        let source = take::stream("flux", flux);
        let max_size = take::size("max_size", max_size);
        let timeout = take::duration("timeout", timeout);
        let source = source?;
        let max_size = max_size?;
        let timeout = timeout?;
        Ok(host::traced(
            "cf_flux_window_timeout",
            host::composed(
                step(
                    Step::Groups,
                    Object::Absent,
                    [-1, -1],
                    [step(
                        Step::WindowTimed,
                        source.clone(),
                        [max_size, timeout],
                        [Object::Absent, recipes::new_window()?],
                    )],
                ),
                Object::Text("window_timeout".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_window_until`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_window_until_options {
    pub cut_before: bool,
}

/// Ends a window with each element that `predicate` accepts or, with `cut_before`, starts the next
/// with it.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One fails the open window too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window_until(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
    options: *const cf_flux_window_until_options,
) -> *mut cf_flux {
    build("cf_flux_window_until", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let cut_before = take::flag("cut_before", options.cut_before);
        let source = source?;
        let predicate = predicate?;
        let cut_before = cut_before?;
        Ok(host::traced(
            "cf_flux_window_until",
            host::composed(
                recipes::window_until(source.clone(), predicate.clone(), cut_before)?,
                Object::Text("window_until".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Ends a window, which may be empty, in place of each element that `predicate` refuses.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One fails the open window too.
///
/// Discards: The elements that it refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window_while(
    flux: *mut cf_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_window_while", || {
        let source = take::stream("flux", flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_window_while",
            host::composed(
                recipes::window_while(source.clone(), predicate.clone())?,
                Object::Text("window_while".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_window_until_changed`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_window_until_changed_options {
    pub key: cf_function,
    pub key_data: *mut c_void,
    pub key_destroy: cf_destructor,
    pub same: cf_function2,
    pub same_data: *mut c_void,
    pub same_destroy: cf_destructor,
}

/// Emits a window for each run of elements that are the same: by equality, or by `same`, of the
/// elements or of their `key`.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One fails the open window too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window_until_changed(
    flux: *mut cf_flux,
    options: *const cf_flux_window_until_changed_options,
) -> *mut cf_flux {
    build("cf_flux_window_until_changed", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let key = take::optional(take::callback("key", options.key, options.key_data, options.key_destroy));
        let same =
            take::optional(take::callback("same", options.same, options.same_data, options.same_destroy));
        let source = source?;
        let key = key?;
        let same = same?;
        Ok(host::traced(
            "cf_flux_window_until_changed",
            host::composed(
                recipes::window_until_changed(source.clone(), key.clone(), same.clone())?,
                Object::Text("window_until_changed".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits a window whenever `openings` emits, and ends it when the publisher that `closing` returns
/// for that emits or completes. All end when `openings` does.
///
/// Demand: An open window's subscriber sets the pace. Up to 1,048,576 elements wait for windows
/// that have none yet.
///
/// Errors: One from any input fails the open windows too.
///
/// Discards: The elements that come while no window is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_window_when(
    flux: *mut cf_flux,
    openings: *mut cf_flux,
    closing: cf_flux_function,
    closing_data: *mut c_void,
    closing_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_window_when", || {
        let source = take::stream("flux", flux);
        let openings = take::stream("openings", openings);
        let closing = take::callback("closing", closing, closing_data, closing_destroy);
        let source = source?;
        let openings = openings?;
        let closing = closing?;
        Ok(host::traced(
            "cf_flux_window_when",
            host::composed(
                recipes::toggled(source.clone(), openings.clone(), closing.clone(), true)?,
                Object::Text("window_when".into()),
                source.clone(),
                host::list([openings.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_group_by`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_group_by_options {
    pub value: cf_function,
    pub value_data: *mut c_void,
    pub value_destroy: cf_destructor,
    /// 0 means 256.
    pub prefetch: i64,
}

/// Emits a stream for each `key`, of the elements that have it, or of their `value`. A group takes
/// one subscriber, and keeps its elements until that comes.
///
/// Demand: Upstream may run `prefetch` elements ahead, and further while any subscribed group has
/// demand. The other groups' elements are parked.
///
/// Errors: One fails every group too. It fails if 1,048,576 elements are parked and some group has
/// no subscriber.
///
/// Discards: What is parked for a group that is cancelled. The next element of its key starts a new
/// group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_group_by(
    flux: *mut cf_flux,
    key: cf_function,
    key_data: *mut c_void,
    key_destroy: cf_destructor,
    options: *const cf_flux_group_by_options,
) -> *mut cf_flux {
    build("cf_flux_group_by", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let key = take::callback("key", key, key_data, key_destroy);
        let value =
            take::optional(take::callback("value", options.value, options.value_data, options.value_destroy));
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let key = key?;
        let value = value?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_group_by",
            host::composed(
                recipes::group_by(source.clone(), key.clone(), value.clone(), prefetch)?,
                Object::Text("group_by".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Holds each element for `delay`, and asks for the next one only after emitting it.
///
/// Demand: It takes one element at a time.
///
/// Errors: One follows the element in hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_delay_elements(flux: *mut cf_flux, delay: i64) -> *mut cf_flux {
    build("cf_flux_delay_elements", || {
        let source = take::stream("flux", flux);
        let delay = take::duration("delay", delay);
        let source = source?;
        let delay = delay?;
        Ok(host::traced(
            "cf_flux_delay_elements",
            step(Step::DelayElements, source.clone(), [delay, -1], []),
        )?)
    })
}

/// Shifts the whole stream by `delay`, and so keeps the gaps between its elements.
///
/// Demand: It passes demand on, for up to 1,048,576 elements at a time.
///
/// Errors: One follows the elements in hand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_delay_sequence(flux: *mut cf_flux, delay: i64) -> *mut cf_flux {
    build("cf_flux_delay_sequence", || {
        let source = take::stream("flux", flux);
        let delay = take::duration("delay", delay);
        let source = source?;
        let delay = delay?;
        Ok(host::traced(
            "cf_flux_delay_sequence",
            step(Step::DelaySequence, source.clone(), [delay, -1], []),
        )?)
    })
}

/// Holds each element until the publisher that `trigger` returns for it has completed.
///
/// Demand: It takes one element at a time.
///
/// Errors: One from a trigger fails the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_delay_until(
    flux: *mut cf_flux,
    trigger: cf_flux_function,
    trigger_data: *mut c_void,
    trigger_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_delay_until", || {
        let source = take::stream("flux", flux);
        let trigger = take::callback("trigger", trigger, trigger_data, trigger_destroy);
        let source = source?;
        let trigger = trigger?;
        Ok(host::traced(
            "cf_flux_delay_until",
            host::composed(
                recipes::delay_until(source.clone(), trigger.clone())?,
                Object::Text("delay_until".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the stream only after `delay`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_delay_subscription(flux: *mut cf_flux, delay: i64) -> *mut cf_flux {
    build("cf_flux_delay_subscription", || {
        let source = take::stream("flux", flux);
        let delay = take::duration("delay", delay);
        let source = source?;
        let delay = delay?;
        Ok(host::traced(
            "cf_flux_delay_subscription",
            host::composed(
                recipes::then_many(step(Step::Delay, Object::Absent, [delay, -1], []), source.clone())?,
                Object::Text("delay_subscription".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the stream only once `other` has emitted or completed.
///
/// Errors: One from `other` fails the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_delay_subscription_until(
    flux: *mut cf_flux,
    other: *mut cf_flux,
) -> *mut cf_flux {
    build("cf_flux_delay_subscription_until", || {
        let source = take::stream("flux", flux);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_flux_delay_subscription_until",
            host::composed(
                recipes::then_many(step(Step::Next, other.clone(), [-1, -1], []), source.clone())?,
                Object::Text("delay_subscription".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_timeout`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_timeout_options {
    pub fallback: *mut cf_flux,
}

/// Cancels upstream if `duration` passes after the subscription, or after an element, with no
/// signal. It then continues with `fallback`, or else fails. The time runs with or without demand.
///
/// Errors: Without a fallback, it fails with a timeout error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_timeout(
    flux: *mut cf_flux,
    duration: i64,
    options: *const cf_flux_timeout_options,
) -> *mut cf_flux {
    build("cf_flux_timeout", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let duration = take::duration("duration", duration);
        let fallback = take::optional(take::stream("fallback", options.fallback));
        let source = source?;
        let duration = duration?;
        let fallback = fallback?;
        Ok(host::traced(
            "cf_flux_timeout",
            step(Step::Timeout, source.clone(), [duration, -1], [fallback.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_flux_timeout_by`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_timeout_by_options {
    pub next: cf_flux_function,
    pub next_data: *mut c_void,
    pub next_destroy: cf_destructor,
    pub fallback: *mut cf_flux,
}

/// Like `timeout`, where the time is up when `first` emits or completes before the first element,
/// or the publisher that `next` returns for an element does before the following one.
///
/// Errors: Without a fallback, it fails with a timeout error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_timeout_by(
    flux: *mut cf_flux,
    first: *mut cf_flux,
    options: *const cf_flux_timeout_by_options,
) -> *mut cf_flux {
    build("cf_flux_timeout_by", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let first = take::stream("first", first);
        let next =
            take::optional(take::callback("next", options.next, options.next_data, options.next_destroy));
        let fallback = take::optional(take::stream("fallback", options.fallback));
        let source = source?;
        let first = first?;
        let next = next?;
        let fallback = fallback?;
        Ok(host::traced(
            "cf_flux_timeout_by",
            host::composed(
                step(
                    Step::TimeoutWhen,
                    source.clone(),
                    [-1, -1],
                    [first.clone(), next.clone(), fallback.clone()],
                ),
                Object::Text("timeout".into()),
                source.clone(),
                host::list([first.clone(), fallback.clone()]),
            )?,
        )?)
    })
}

/// Emits an element once `duration` has passed without a newer one, or the stream has ended.
///
/// Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind
/// it.
///
/// Errors: One follows the element in hand.
///
/// Discards: The elements that a newer one replaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_debounce(flux: *mut cf_flux, duration: i64) -> *mut cf_flux {
    build("cf_flux_debounce", || {
        let source = take::stream("flux", flux);
        let duration = take::duration("duration", duration);
        let source = source?;
        let duration = duration?;
        Ok(host::traced("cf_flux_debounce", step(Step::Debounce, source.clone(), [duration, -1], []))?)
    })
}

/// Like `debounce`, where an element is due when the publisher that `quiet` returns for it emits or
/// completes.
///
/// Demand: It reads on. While an element that is due waits for demand, up to 256 more wait behind
/// it.
///
/// Errors: One follows the element in hand.
///
/// Discards: The elements that a newer one replaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sample_timeout(
    flux: *mut cf_flux,
    quiet: cf_flux_function,
    quiet_data: *mut c_void,
    quiet_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_sample_timeout", || {
        let source = take::stream("flux", flux);
        let quiet = take::callback("quiet", quiet, quiet_data, quiet_destroy);
        let source = source?;
        let quiet = quiet?;
        Ok(host::traced(
            "cf_flux_sample_timeout",
            step(Step::SampleTimeout, source.clone(), [-1, -1], [quiet.clone()]),
        )?)
    })
}

/// Emits the latest element, if a new one has come, once each `period` and at the end.
///
/// Demand: It requests everything at once. A sample that finds no demand waits for it, and a newer
/// element takes its place.
///
/// Errors: One follows the element in hand.
///
/// Discards: The elements that a newer one replaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sample(flux: *mut cf_flux, period: i64) -> *mut cf_flux {
    build("cf_flux_sample", || {
        let source = take::stream("flux", flux);
        let period = take::duration("period", period);
        let source = source?;
        let period = period?;
        Ok(host::traced(
            "cf_flux_sample",
            host::composed(
                step(
                    Step::SampleBy,
                    source.clone(),
                    [-1, -1],
                    [step(Step::Interval, Object::Absent, [-1, period], [])],
                ),
                Object::Text("sample".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `sample`, whenever `sampler` emits. It ends when either input does.
///
/// Demand: It requests everything at once.
///
/// Discards: The elements that a newer one replaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sample_by(flux: *mut cf_flux, sampler: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_sample_by", || {
        let source = take::stream("flux", flux);
        let sampler = take::stream("sampler", sampler);
        let source = source?;
        let sampler = sampler?;
        Ok(host::traced(
            "cf_flux_sample_by",
            host::composed(
                step(Step::SampleBy, source.clone(), [-1, -1], [sampler.clone()]),
                Object::Text("sample".into()),
                source.clone(),
                host::list([sampler.clone()]),
            )?,
        )?)
    })
}

/// Emits an element, and then drops those that come within `duration`.
///
/// Demand: It requests everything at once. An element that finds no demand waits for it.
///
/// Discards: The elements that it drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sample_first(flux: *mut cf_flux, duration: i64) -> *mut cf_flux {
    build("cf_flux_sample_first", || {
        let source = take::stream("flux", flux);
        let duration = take::duration("duration", duration);
        let source = source?;
        let duration = duration?;
        Ok(host::traced(
            "cf_flux_sample_first",
            host::composed(
                recipes::sample_first(source.clone(), duration)?,
                Object::Text("sample_first".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits an element, and then drops others until the publisher that `pause` returns for it emits or
/// completes.
///
/// Demand: It requests everything at once.
///
/// Discards: The elements that it drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_sample_first_until(
    flux: *mut cf_flux,
    pause: cf_flux_function,
    pause_data: *mut c_void,
    pause_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_sample_first_until", || {
        let source = take::stream("flux", flux);
        let pause = take::callback("pause", pause, pause_data, pause_destroy);
        let source = source?;
        let pause = pause?;
        Ok(host::traced(
            "cf_flux_sample_first_until",
            step(Step::SampleFirst, source.clone(), [-1, -1], [pause.clone()]),
        )?)
    })
}

/// Lets at most `count` elements through in any span of `per`. It drops none: upstream waits.
///
/// Demand: It asks for no more than may pass.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_throttle(flux: *mut cf_flux, count: i64, per: i64) -> *mut cf_flux {
    build("cf_flux_throttle", || {
        let source = take::stream("flux", flux);
        let count = take::size("count", count);
        let per = take::duration("per", per);
        let source = source?;
        let count = count?;
        let per = per?;
        Ok(host::traced("cf_flux_throttle", step(Step::Throttle, source.clone(), [count, per], []))?)
    })
}

/// Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
/// clock's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_timestamp(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_timestamp", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_timestamp",
            host::composed(
                recipes::timestamp(source.clone())?,
                Object::Text("timestamp".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Pairs each element with the time since the one before, or since the subscription. The time comes
/// first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_elapsed(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_elapsed", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_elapsed",
            host::composed(
                recipes::elapsed(source.clone())?,
                Object::Text("elapsed".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Wraps each element with the time since the one before, the time since the subscription, and its
/// timestamp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_timed(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_timed", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_timed",
            host::composed(
                recipes::timed(source.clone())?,
                Object::Text("timed".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_on_error_resume`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_error_resume_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Continues after an error with the publisher that `fallback` returns for it.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_resume(
    flux: *mut cf_flux,
    fallback: cf_flux_function,
    fallback_data: *mut c_void,
    fallback_destroy: cf_destructor,
    options: *const cf_flux_on_error_resume_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_resume", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let fallback = take::callback("fallback", fallback, fallback_data, fallback_destroy);
        let source = source?;
        let when = when?;
        let fallback = fallback?;
        Ok(host::traced(
            "cf_flux_on_error_resume",
            step(Step::OnErrorResume, source.clone(), [-1, -1], [fallback.clone(), when.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_flux_on_error_return`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_error_return_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Emits `value` in place of an error, and completes.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_return(
    flux: *mut cf_flux,
    value: cf_value,
    options: *const cf_flux_on_error_return_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_return", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let value = take::element("value", value);
        let source = source?;
        let when = when?;
        let value = value?;
        Ok(host::traced(
            "cf_flux_on_error_return",
            host::composed(
                recipes::on_error_return(source.clone(), when.clone(), value.clone())?,
                Object::Text("on_error_return".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_on_error_complete`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_error_complete_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Completes in place of an error.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_complete(
    flux: *mut cf_flux,
    options: *const cf_flux_on_error_complete_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_complete", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let source = source?;
        let when = when?;
        Ok(host::traced(
            "cf_flux_on_error_complete",
            host::composed(
                recipes::on_error_complete(source.clone(), when.clone())?,
                Object::Text("on_error_complete".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_on_error_map`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_error_map_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Fails with the error that `mapper` returns for an error.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_map(
    flux: *mut cf_flux,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_flux_on_error_map_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_map", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let mapper = take::error_maker("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let when = when?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_flux_on_error_map",
            host::composed(
                recipes::on_error_map(source.clone(), when.clone(), mapper.clone())?,
                Object::Text("on_error_map".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
/// `concat_map`, and the operators that are made of them. For an inner publisher that fails, the
/// element is null.
///
/// Errors: An error handler nearer to the callback gets the error instead. With `when`, other
/// errors are not skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_continue(
    flux: *mut cf_flux,
    handler: cf_function2,
    handler_data: *mut c_void,
    handler_destroy: cf_destructor,
    options: *const cf_flux_on_error_continue_options,
) -> *mut cf_flux {
    build("cf_flux_on_error_continue", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        let source = source?;
        let when = when?;
        let handler = handler?;
        Ok(host::traced(
            "cf_flux_on_error_continue",
            step(Step::OnErrorContinue, source.clone(), [-1, -1], [handler.clone(), when.clone()]),
        )?)
    })
}

/// Keeps an `on_error_continue` downstream from skipping the errors of what is upstream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_error_stop(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_on_error_stop", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced("cf_flux_on_error_stop", step(Step::OnErrorStop, source.clone(), [-1, -1], []))?)
    })
}

/// The optional arguments of `cf_flux_retry`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_retry_options {
    /// Whether `count` is given.
    pub has_count: bool,
    pub count: i64,
}

/// Subscribes again after an error, up to `count` times or for ever.
///
/// Errors: The one after the last retry passes through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_retry(
    flux: *mut cf_flux,
    options: *const cf_flux_retry_options,
) -> *mut cf_flux {
    build("cf_flux_retry", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let count = if options.has_count { take::count("count", options.count) } else { Ok(-1) };
        let source = source?;
        let count = count?;
        Ok(host::traced("cf_flux_retry", step(Step::Retry, Object::Absent, [count, -1], [source.clone()]))?)
    })
}

/// Hands each failure to a companion publisher, which `retry` builds for each subscription, and
/// subscribes again each time that the companion emits. When the companion completes or fails, so
/// does the stream.
///
/// Errors: The companion decides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_retry_when(
    flux: *mut cf_flux,
    retry: cf_flux_transformer,
    retry_data: *mut c_void,
    retry_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_retry_when", || {
        let source = take::stream("flux", flux);
        let retry = take::callback("retry", retry, retry_data, retry_destroy);
        let source = source?;
        let retry = retry?;
        Ok(host::traced(
            "cf_flux_retry_when",
            host::composed(
                recipes::retry_when(source.clone(), retry.clone())?,
                Object::Text("retry_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_retry_backoff`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_retry_backoff_options {
    /// Whether `max_backoff` is given.
    pub has_max_backoff: bool,
    pub max_backoff: i64,
    /// Whether `jitter_percent` is given.
    pub has_jitter_percent: bool,
    /// The default is 50.
    pub jitter_percent: i64,
    pub transient_errors: bool,
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Retries up to `count` times, after a pause that starts at `min_backoff` and doubles, give or
/// take the jitter. With `transient_errors`, an element resets the count. It fails with
/// `CF_ERROR_EXHAUSTED` after that, with the last error attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_retry_backoff(
    flux: *mut cf_flux,
    count: i64,
    min_backoff: i64,
    options: *const cf_flux_retry_backoff_options,
) -> *mut cf_flux {
    build("cf_flux_retry_backoff", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let count = take::count("count", count);
        let min_backoff = take::duration("min_backoff", min_backoff);
        let max_backoff =
            if options.has_max_backoff { take::duration("max_backoff", options.max_backoff) } else { Ok(-1) };
        let jitter_percent = if options.has_jitter_percent {
            take::amount("jitter_percent", options.jitter_percent)
        } else {
            Ok(50)
        };
        let transient_errors = take::flag("transient_errors", options.transient_errors);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let source = source?;
        let count = count?;
        let min_backoff = min_backoff?;
        let max_backoff = max_backoff?;
        let jitter_percent = jitter_percent?;
        let transient_errors = transient_errors?;
        let when = when?;
        Ok(host::traced(
            "cf_flux_retry_backoff",
            host::composed(
                recipes::retry_backoff(
                    source.clone(),
                    count,
                    min_backoff,
                    max_backoff,
                    jitter_percent,
                    transient_errors,
                    when.clone(),
                )?,
                Object::Text("retry_backoff".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_repeat`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_repeat_options {
    /// Whether `count` is given.
    pub has_count: bool,
    pub count: i64,
    pub predicate: cf_supplier,
    pub predicate_data: *mut c_void,
    pub predicate_destroy: cf_destructor,
}

/// Subscribes again after completion, up to `count` more times or for ever, while `predicate` is
/// true.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_repeat(
    flux: *mut cf_flux,
    options: *const cf_flux_repeat_options,
) -> *mut cf_flux {
    build("cf_flux_repeat", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let count = if options.has_count { take::count("count", options.count) } else { Ok(-1) };
        let predicate = take::optional(take::callback(
            "predicate",
            options.predicate,
            options.predicate_data,
            options.predicate_destroy,
        ));
        let source = source?;
        let count = count?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_flux_repeat",
            step(Step::Repeat, Object::Absent, [count, -1], [source.clone(), predicate.clone()]),
        )?)
    })
}

/// Hands the number of elements of each completed round to a companion publisher, and subscribes
/// again each time that the companion emits. When the companion completes or fails, so does the
/// stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_repeat_when(
    flux: *mut cf_flux,
    companion: cf_flux_transformer,
    companion_data: *mut c_void,
    companion_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_repeat_when", || {
        let source = take::stream("flux", flux);
        let companion = take::callback("companion", companion, companion_data, companion_destroy);
        let source = source?;
        let companion = companion?;
        Ok(host::traced(
            "cf_flux_repeat_when",
            host::composed(
                recipes::repeat_when(source.clone(), companion.clone())?,
                Object::Text("repeat_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the stream only while `breaker` lets it. The breaker opens after a number of
/// failures in a row, among all the streams that share it. After its pause it lets one subscription
/// through, whose first signal closes it or opens it again.
///
/// Errors: While the breaker is open, it fails at once with the host's error for a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_circuit_breaker(
    flux: *mut cf_flux,
    breaker: *mut cf_circuit_breaker,
) -> *mut cf_flux {
    build("cf_flux_circuit_breaker", || {
        let source = take::stream("flux", flux);
        let breaker = take::breaker("breaker", breaker);
        let source = source?;
        let breaker = breaker?;
        Ok(host::traced(
            "cf_flux_circuit_breaker",
            step(Step::CircuitBreaker, Object::Absent, [-1, -1], [source.clone(), breaker.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_flux_limit_rate`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_limit_rate_options {
    /// Whether `low_tide` is given.
    pub has_low_tide: bool,
    pub low_tide: i64,
}

/// Asks upstream in batches, whatever downstream asks for, and keeps what has no demand. A
/// `low_tide` of 0 means all.
///
/// Demand: It asks for `high_tide` at once, and for more each time that `low_tide` have gone on, or
/// three quarters.
///
/// Errors: One follows the elements in hand.
///
/// Discards: What waits for demand when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_limit_rate(
    flux: *mut cf_flux,
    high_tide: i64,
    options: *const cf_flux_limit_rate_options,
) -> *mut cf_flux {
    build("cf_flux_limit_rate", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let high_tide = take::size("high_tide", high_tide);
        let low_tide = if options.has_low_tide { take::amount("low_tide", options.low_tide) } else { Ok(-1) };
        let source = source?;
        let high_tide = high_tide?;
        let low_tide = low_tide?;
        Ok(host::traced(
            "cf_flux_limit_rate",
            step(Step::LimitRate, source.clone(), [high_tide, low_tide], []),
        )?)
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

/// Keeps up to `max_size` elements that have no demand. By default one more cancels upstream, and
/// fails the stream. `on_overflow` gets each element that is dropped.
///
/// Demand: It requests everything at once.
///
/// Errors: By default, it fails at an overflow, after the elements that it kept.
///
/// Discards: What `strategy` says, and what waits when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_buffer(
    flux: *mut cf_flux,
    options: *const cf_flux_on_backpressure_buffer_options,
) -> *mut cf_flux {
    build("cf_flux_on_backpressure_buffer", || {
        let source = take::stream("flux", flux);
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
        let source = source?;
        let max_size = max_size?;
        let on_overflow = on_overflow?;
        let strategy = strategy?;
        Ok(host::traced(
            "cf_flux_on_backpressure_buffer",
            host::composed(
                step(Step::OnBackpressure, source.clone(), [max_size, strategy], [on_overflow.clone()]),
                Object::Text("on_backpressure_buffer".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_on_backpressure_buffer_for`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_backpressure_buffer_for_options {
    /// 0 means 1048576.
    pub max_size: i64,
    pub on_overflow: cf_function,
    pub on_overflow_data: *mut c_void,
    pub on_overflow_destroy: cf_destructor,
}

/// Keeps elements that have no demand for up to `ttl`, and drops the oldest beyond `max_size`.
/// `on_overflow` gets each that is dropped.
///
/// Demand: It requests everything at once.
///
/// Discards: The elements that it drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_buffer_for(
    flux: *mut cf_flux,
    ttl: i64,
    options: *const cf_flux_on_backpressure_buffer_for_options,
) -> *mut cf_flux {
    build("cf_flux_on_backpressure_buffer_for", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let ttl = take::duration("ttl", ttl);
        let max_size =
            if options.max_size == 0 { Ok(1048576) } else { take::size("max_size", options.max_size) };
        let on_overflow = take::optional(take::callback(
            "on_overflow",
            options.on_overflow,
            options.on_overflow_data,
            options.on_overflow_destroy,
        ));
        let source = source?;
        let ttl = ttl?;
        let max_size = max_size?;
        let on_overflow = on_overflow?;
        Ok(host::traced(
            "cf_flux_on_backpressure_buffer_for",
            host::composed(
                step(Step::Expiring, source.clone(), [ttl, max_size], [on_overflow.clone()]),
                Object::Text("on_backpressure_buffer".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_on_backpressure_drop`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_on_backpressure_drop_options {
    pub on_drop: cf_function,
    pub on_drop_data: *mut c_void,
    pub on_drop_destroy: cf_destructor,
}

/// Drops the elements that have no demand. `on_drop` gets each of them.
///
/// Demand: It requests everything at once.
///
/// Discards: The elements that it drops.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_drop(
    flux: *mut cf_flux,
    options: *const cf_flux_on_backpressure_drop_options,
) -> *mut cf_flux {
    build("cf_flux_on_backpressure_drop", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let on_drop = take::optional(take::callback(
            "on_drop",
            options.on_drop,
            options.on_drop_data,
            options.on_drop_destroy,
        ));
        let source = source?;
        let on_drop = on_drop?;
        Ok(host::traced(
            "cf_flux_on_backpressure_drop",
            host::composed(
                step(
                    Step::OnBackpressure,
                    source.clone(),
                    [0, (codes::BufferOverflowStrategy::DropLatest as i64)],
                    [on_drop.clone()],
                ),
                Object::Text("on_backpressure_drop".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Keeps only the latest of the elements that have no demand.
///
/// Demand: It requests everything at once.
///
/// Discards: The elements that a newer one replaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_latest(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_on_backpressure_latest", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_on_backpressure_latest",
            host::composed(
                step(
                    Step::OnBackpressure,
                    source.clone(),
                    [1, (codes::BufferOverflowStrategy::DropOldest as i64)],
                    [Object::Absent],
                ),
                Object::Text("on_backpressure_latest".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Cancels upstream and fails, at an element that has no demand.
///
/// Demand: It requests everything at once.
///
/// Errors: It fails at an overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_on_backpressure_error(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_on_backpressure_error", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_on_backpressure_error",
            host::composed(
                step(
                    Step::OnBackpressure,
                    source.clone(),
                    [0, (codes::BufferOverflowStrategy::Error as i64)],
                    [Object::Absent],
                ),
                Object::Text("on_backpressure_error".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_next",
            step(Step::DoOnNext, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` before passing the completion on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_complete(
    flux: *mut cf_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_on_complete", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_complete",
            step(Step::DoOnComplete, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_flux_do_on_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_do_on_error_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Calls `action` with an error, or with one that `when` accepts, before passing it on.
///
/// Errors: One from `action` takes the place of the error, which is attached to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_error(
    flux: *mut cf_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
    options: *const cf_flux_do_on_error_options,
) -> *mut cf_flux {
    build("cf_flux_do_on_error", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let when = when?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_error",
            host::composed(
                recipes::do_on_error(source.clone(), when.clone(), action.clone())?,
                Object::Text("do_on_error".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Calls `action` before passing the completion or the error on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_terminate(
    flux: *mut cf_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_on_terminate", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_terminate",
            step(Step::DoOnTerminate, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` after the completion or the error has been passed on.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_after_terminate(
    flux: *mut cf_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_after_terminate", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_after_terminate",
            step(Step::DoAfterTerminate, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` before passing a cancel on.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_cancel(
    flux: *mut cf_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_on_cancel", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_cancel",
            step(Step::DoOnCancel, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
/// that ended it.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_finally(
    flux: *mut cf_flux,
    action: cf_signal_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_finally", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_finally",
            step(Step::DoFinally, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` for each subscription, before subscribing upstream. Of several, the last one runs
/// first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_first(
    flux: *mut cf_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_first", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced("cf_flux_do_first", step(Step::DoFirst, source.clone(), [-1, -1], [action.clone()]))?)
    })
}

/// Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
/// subscriber can request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_subscribe(
    flux: *mut cf_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_on_subscribe", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_subscribe",
            host::composed(
                recipes::do_on_subscribe(source.clone(), action.clone())?,
                Object::Text("do_on_subscribe".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Calls `action` with the amount of each request before passing it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_request(
    flux: *mut cf_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_on_request", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_request",
            host::composed(
                recipes::do_on_request(source.clone(), action.clone())?,
                Object::Text("do_on_request".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Calls `action` with each element, the completion and the error as a signal, which also has the
/// context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_do_on_each(
    flux: *mut cf_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_do_on_each", || {
        let source = take::stream("flux", flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_flux_do_on_each",
            host::composed(
                recipes::do_on_each(source.clone(), action.clone())?,
                Object::Text("do_on_each".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Turns each element, and then the completion or the error, into an element that is a signal.
///
/// Errors: One becomes an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_materialize(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_materialize", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_materialize",
            host::composed(
                recipes::materialize(source.clone())?,
                Object::Text("materialize".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Turns a stream of signals back into what they stand for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_dematerialize(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_dematerialize", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_dematerialize",
            host::composed(
                recipes::dematerialize(source.clone())?,
                Object::Text("dematerialize".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let category = take::optional(take::text("category", options.category));
        let source = source?;
        let category = category?;
        Ok(host::traced(
            "cf_flux_log",
            host::composed(
                recipes::logged(source.clone(), category.clone())?,
                Object::Text("log".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_flux_checkpoint`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_checkpoint_options {
    pub name: *const c_char,
}

/// Adds `name`, and the place in your code where this was called, to any error that passes.
///
/// Errors: It adds a note to each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_checkpoint(
    flux: *mut cf_flux,
    options: *const cf_flux_checkpoint_options,
) -> *mut cf_flux {
    build("cf_flux_checkpoint", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let name = take::optional(take::text("name", options.name));
        let source = source?;
        let name = name?;
        Ok(host::traced(
            "cf_flux_checkpoint",
            host::composed(
                recipes::marked(source.clone(), host::describe_site(name.clone())?)?,
                Object::Text("checkpoint".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Names the stream, for any error that passes and for `metrics`.
///
/// Errors: It adds a note to each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_name(flux: *mut cf_flux, name: *const c_char) -> *mut cf_flux {
    build("cf_flux_name", || {
        let source = take::stream("flux", flux);
        let name = take::text("name", name);
        let source = source?;
        let name = name?;
        Ok(host::traced(
            "cf_flux_name",
            host::composed(
                recipes::marked(source.clone(), host::describe_name(name.clone())?)?,
                Object::Text("name".into()),
                source.clone(),
                host::list([name.clone()]),
            )?,
        )?)
    })
}

/// Counts what passes here, under the nearest `name` upstream: the elements, the demand, the time
/// without any, and what `on_backpressure_*` and `limit_rate` upstream hold and drop. `Metrics`
/// reads the counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_metrics(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_metrics", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_metrics",
            host::composed(
                recipes::metrics(source.clone())?,
                Object::Text("metrics".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("flux", flux);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_flux_transform",
            host::composed(
                recipes::flux_transform(source.clone(), transformer.clone())?,
                Object::Text("transform".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `transform`, anew for each subscription.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_transform_deferred(
    flux: *mut cf_flux,
    transformer: cf_flux_transformer,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_transform_deferred", || {
        let source = take::stream("flux", flux);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_flux_transform_deferred",
            host::composed(
                recipes::flux_transform_deferred(source.clone(), transformer.clone())?,
                Object::Text("transform_deferred".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `transform_deferred`, with the subscriber's context too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_transform_deferred_contextual(
    flux: *mut cf_flux,
    transformer: cf_flux_transformer2,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_transform_deferred_contextual", || {
        let source = take::stream("flux", flux);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_flux_transform_deferred_contextual",
            host::composed(
                recipes::flux_transform_deferred_contextual(source.clone(), transformer.clone())?,
                Object::Text("transform_deferred_contextual".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Waits for the first signal, and continues with what `transformer` returns for it and for the
/// whole stream, which includes that signal.
///
/// Demand: It asks for the first element at once, and then runs one ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_switch_on_first(
    flux: *mut cf_flux,
    transformer: cf_flux_function2,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_switch_on_first", || {
        let source = take::stream("flux", flux);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_flux_switch_on_first",
            host::composed(
                recipes::switch_on_first(source.clone(), transformer.clone())?,
                Object::Text("switch_on_first".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Adds `entries` to the context that the operators upstream see.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_context_write(flux: *mut cf_flux, entries: cf_value) -> *mut cf_flux {
    build("cf_flux_context_write", || {
        let source = take::stream("flux", flux);
        let entries = take::entries("entries", entries);
        let source = source?;
        let entries = entries?;
        Ok(host::traced(
            "cf_flux_context_write",
            host::composed(
                recipes::context_write(source.clone(), entries.clone())?,
                Object::Text("context_write".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives the operators upstream the context that `change` returns for the one of those downstream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_context_write_with(
    flux: *mut cf_flux,
    change: cf_function,
    change_data: *mut c_void,
    change_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_context_write_with", || {
        let source = take::stream("flux", flux);
        let change = take::callback("change", change, change_data, change_destroy);
        let source = source?;
        let change = change?;
        Ok(host::traced(
            "cf_flux_context_write_with",
            host::composed(
                recipes::context_write_with(source.clone(), change.clone())?,
                Object::Text("context_write".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `defer`, and gives `supplier` the context that the operators downstream have written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_defer_contextual(
    supplier: cf_flux_function,
    supplier_data: *mut c_void,
    supplier_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_flux_defer_contextual", || {
        let supplier = take::callback("supplier", supplier, supplier_data, supplier_destroy);
        let supplier = supplier?;
        Ok(host::traced("cf_flux_defer_contextual", recipes::defer_contextual(supplier.clone())?)?)
    })
}

/// The same stream, as a plain one of its kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_hide(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_hide", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced("cf_flux_hide", source.clone())?)
    })
}

/// Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
/// Of several, the one nearest to the source decides where that runs.
///
/// Errors: It fails if the scheduler refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_subscribe_on(
    flux: *mut cf_flux,
    scheduler: *mut cf_scheduler,
) -> *mut cf_flux {
    build("cf_flux_subscribe_on", || {
        let source = take::stream("flux", flux);
        let scheduler = take::scheduler("scheduler", scheduler);
        let source = source?;
        let scheduler = scheduler?;
        Ok(host::traced(
            "cf_flux_subscribe_on",
            step(
                Step::SubscribeOn,
                source.clone(),
                [host::id_of(scheduler.clone())?, -1],
                [scheduler.clone()],
            ),
        )?)
    })
}

/// The optional arguments of `cf_flux_publish_on`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_publish_on_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Hands the elements to `scheduler`, and runs what follows there.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: One follows the queued elements. It fails if the scheduler refuses.
///
/// Discards: What is queued when it is cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_publish_on(
    flux: *mut cf_flux,
    scheduler: *mut cf_scheduler,
    options: *const cf_flux_publish_on_options,
) -> *mut cf_flux {
    build("cf_flux_publish_on", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let scheduler = take::scheduler("scheduler", scheduler);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let scheduler = scheduler?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_publish_on",
            step(
                Step::PublishOn,
                Object::Absent,
                [host::id_of(scheduler.clone())?, prefetch],
                [source.clone(), scheduler.clone()],
            ),
        )?)
    })
}

/// Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_cancel_on(flux: *mut cf_flux, scheduler: *mut cf_scheduler) -> *mut cf_flux {
    build("cf_flux_cancel_on", || {
        let source = take::stream("flux", flux);
        let scheduler = take::scheduler("scheduler", scheduler);
        let source = source?;
        let scheduler = scheduler?;
        Ok(host::traced(
            "cf_flux_cancel_on",
            step(
                Step::CancelOn,
                Object::Absent,
                [host::id_of(scheduler.clone())?, -1],
                [source.clone(), scheduler.clone()],
            ),
        )?)
    })
}

/// The optional arguments of `cf_flux_parallel`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_parallel_options {
    /// Whether `parallelism` is given.
    pub has_parallelism: bool,
    pub parallelism: i64,
    /// 0 means 256.
    pub prefetch: i64,
}

/// Deals the elements in turn to `parallelism` rails, or one for each core, and skips a rail that
/// has no demand. The rails share a thread until `run_on` moves them.
///
/// Demand: Each input may run `prefetch` elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_parallel(
    flux: *mut cf_flux,
    options: *const cf_flux_parallel_options,
) -> *mut cf_parallel_flux {
    build("cf_flux_parallel", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let parallelism =
            if options.has_parallelism { take::size("parallelism", options.parallelism) } else { Ok(-1) };
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let parallelism = parallelism?;
        let prefetch = prefetch?;
        Ok(host::boxed_rails(recipes::flux_parallel(source.clone(), parallelism, prefetch)?))
    })
}

/// The optional arguments of `cf_flux_publish`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_publish_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Shares one subscription, which starts at `connect`, at the pace of the slowest subscriber. After
/// its end it can connect anew.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Discards: What comes before the first subscriber.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_publish(
    flux: *mut cf_flux,
    options: *const cf_flux_publish_options,
) -> *mut cf_connectable_flux {
    build("cf_flux_publish", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let prefetch = prefetch?;
        Ok(host::composed(
            step(
                Step::Reader,
                Object::Absent,
                [-1, -1],
                [host::start_hub(
                    step(Step::Connection, Object::Absent, [prefetch, -1], [source.clone()]),
                    (codes::HubKind::Publish as i64),
                    -1,
                    -1,
                )?],
            ),
            Object::Text("publish".into()),
            source.clone(),
            Object::Absent,
        )?)
    })
}

/// The optional arguments of `cf_flux_publish_within`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_flux_publish_within_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// For each subscription, lets `transformer` use the stream any number of times while it is
/// subscribed to only once.
///
/// Demand: Each input may run `prefetch` elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_publish_within(
    flux: *mut cf_flux,
    transformer: cf_flux_transformer,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
    options: *const cf_flux_publish_within_options,
) -> *mut cf_flux {
    build("cf_flux_publish_within", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let transformer = transformer?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_flux_publish_within",
            host::composed(
                recipes::share_within(source.clone(), prefetch, transformer.clone())?,
                Object::Text("publish".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
/// elements, or all of them, that are younger than `ttl`. The end is kept too, for `ttl`.
///
/// Demand: A subscriber may fall `history` elements behind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_replay(
    flux: *mut cf_flux,
    options: *const cf_flux_replay_options,
) -> *mut cf_connectable_flux {
    build("cf_flux_replay", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let history = if options.has_history { take::amount("history", options.history) } else { Ok(-1) };
        let ttl = if options.has_ttl { take::duration("ttl", options.ttl) } else { Ok(-1) };
        let source = source?;
        let history = history?;
        let ttl = ttl?;
        Ok(host::composed(
            recipes::replay(source.clone(), history, ttl)?,
            Object::Text("replay".into()),
            source.clone(),
            Object::Absent,
        )?)
    })
}

/// `publish` and `ref_count`: one subscription, from the first subscriber until the last has left.
///
/// Demand: Upstream may run 256 elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_share(flux: *mut cf_flux) -> *mut cf_flux {
    build("cf_flux_share", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_share",
            host::composed(
                recipes::started_by_first(source.clone(), (codes::HubKind::Publish as i64), -1, -1, -1, 0)?,
                Object::Text("share".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Shares the first element among any number of subscribers.
///
/// Demand: It requests everything at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_share_next(flux: *mut cf_flux) -> *mut cf_mono {
    build("cf_flux_share_next", || {
        let source = take::stream("flux", flux);
        let source = source?;
        Ok(host::traced(
            "cf_flux_share_next",
            host::composed(
                recipes::share_value(step(Step::Next, source.clone(), [-1, -1], []))?,
                Object::Text("share_next".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
///
/// Demand: A subscriber may fall `history` elements behind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_flux_cache(
    flux: *mut cf_flux,
    options: *const cf_flux_cache_options,
) -> *mut cf_flux {
    build("cf_flux_cache", || {
        let source = take::stream("flux", flux);
        let options = take::options(options);
        let history = if options.has_history { take::amount("history", options.history) } else { Ok(-1) };
        let ttl = if options.has_ttl { take::duration("ttl", options.ttl) } else { Ok(-1) };
        let source = source?;
        let history = history?;
        let ttl = ttl?;
        Ok(host::traced(
            "cf_flux_cache",
            host::composed(
                recipes::cache(source.clone(), history, ttl)?,
                Object::Text("cache".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the given value when it is requested, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_just(value: cf_value) -> *mut cf_mono {
    build("cf_mono_just", || {
        let value = take::element("value", value);
        let value = value?;
        Ok(host::traced("cf_mono_just", step(Step::Value, Object::Absent, [-1, -1], [value.clone()]))?)
    })
}

/// Emits the given value, or is empty if that is null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_just_or_empty(value: cf_value) -> *mut cf_mono {
    build("cf_mono_just_or_empty", || {
        let value = take::element("value", value);
        let value = value?;
        Ok(host::traced("cf_mono_just_or_empty", recipes::just_or_empty(value.clone())?)?)
    })
}

/// Completes at once, with no element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_empty() -> *mut cf_mono {
    build("cf_mono_empty", || {
        Ok(host::traced("cf_mono_empty", step(Step::Empty, Object::Absent, [-1, -1], []))?)
    })
}

/// Never emits, completes or fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_never() -> *mut cf_mono {
    build("cf_mono_never", || {
        Ok(host::traced("cf_mono_never", step(Step::Never, Object::Absent, [-1, -1], []))?)
    })
}

/// Fails at once with the given error, even with no demand.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_error(error: cf_value) -> *mut cf_mono {
    build("cf_mono_error", || {
        let error = take::error("error", error);
        let error = error?;
        Ok(host::traced("cf_mono_error", step(Step::Error, Object::Absent, [-1, -1], [error.clone()]))?)
    })
}

/// Fails each subscription at once, with an error that `supplier` makes for it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_error_from(
    supplier: cf_supplier,
    supplier_data: *mut c_void,
    supplier_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_error_from", || {
        let supplier = take::error_maker("supplier", supplier, supplier_data, supplier_destroy);
        let supplier = supplier?;
        Ok(host::traced("cf_mono_error_from", recipes::error_from(supplier.clone())?)?)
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
        let supplier = supplier?;
        Ok(host::traced("cf_mono_defer", step(Step::Defer, Object::Absent, [-1, -1], [supplier.clone()]))?)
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
        let callable = callable?;
        Ok(host::traced(
            "cf_mono_from_callable",
            step(Step::FromCallable, Object::Absent, [-1, -1], [callable.clone()]),
        )?)
    })
}

/// The same as `from_callable`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_from_supplier(
    supplier: cf_supplier,
    supplier_data: *mut c_void,
    supplier_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_from_supplier", || {
        let supplier = take::callback("supplier", supplier, supplier_data, supplier_destroy);
        let supplier = supplier?;
        Ok(host::traced(
            "cf_mono_from_supplier",
            step(Step::FromCallable, Object::Absent, [-1, -1], [supplier.clone()]),
        )?)
    })
}

/// Calls `action` for each subscription, and completes. An exception becomes the error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_from_runnable(
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_from_runnable", || {
        let action = take::callback("action", action, action_data, action_destroy);
        let action = action?;
        Ok(host::traced(
            "cf_mono_from_runnable",
            step(Step::DoFirst, step(Step::Empty, Object::Absent, [-1, -1], []), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Gives the first element of any publisher, and cancels that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_from(publisher: *mut cf_flux) -> *mut cf_mono {
    build("cf_mono_from", || {
        let publisher = take::stream("publisher", publisher);
        let publisher = publisher?;
        Ok(host::traced("cf_mono_from", recipes::mono_from(publisher.clone())?)?)
    })
}

/// Gives the outcome of a publisher of at most one element, without cancelling it. A second element
/// is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_from_direct(publisher: *mut cf_flux) -> *mut cf_mono {
    build("cf_mono_from_direct", || {
        let publisher = take::stream("publisher", publisher);
        let publisher = publisher?;
        Ok(host::traced(
            "cf_mono_from_direct",
            host::composed(
                step(Step::SingleOrEmpty, publisher.clone(), [-1, -1], []),
                Object::Text("from_direct".into()),
                Object::Absent,
                host::list([publisher.clone()]),
            )?,
        )?)
    })
}

/// Emits 0 after `duration`, or when it is requested if that is later, and completes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_delay(duration: i64) -> *mut cf_mono {
    build("cf_mono_delay", || {
        let duration = take::duration("duration", duration);
        let duration = duration?;
        Ok(host::traced("cf_mono_delay", step(Step::Delay, Object::Absent, [duration, -1], []))?)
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
        let producer = producer?;
        Ok(host::traced(
            "cf_mono_create",
            step(Step::Emitter, Object::Absent, [-1, -1], [host::mono_emitter(producer.clone())?]),
        )?)
    })
}

/// The optional arguments of `cf_mono_using`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_using_options {
    pub close: cf_function,
    pub close_data: *mut c_void,
    pub close_destroy: cf_destructor,
    /// Whether `eager` is given.
    pub has_eager: bool,
    /// The default is 1.
    pub eager: bool,
}

/// Calls `open` for each subscription, subscribes to what `body` returns for that resource, and
/// releases it at any end: through `close`, or else through its own `close` method. If it is
/// `eager`, that comes before downstream hears of the outcome.
///
/// Errors: One from an eager `close` becomes the stream's error. One from a later `close` is
/// reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_using(
    open: cf_supplier,
    open_data: *mut c_void,
    open_destroy: cf_destructor,
    body: cf_mono_function,
    body_data: *mut c_void,
    body_destroy: cf_destructor,
    options: *const cf_mono_using_options,
) -> *mut cf_mono {
    build("cf_mono_using", || {
        let options = take::options(options);
        let open = take::callback("open", open, open_data, open_destroy);
        let body = take::callback("body", body, body_data, body_destroy);
        let close =
            take::optional(take::callback("close", options.close, options.close_data, options.close_destroy));
        let eager = if options.has_eager { take::flag("eager", options.eager) } else { Ok(true) };
        let open = open?;
        let body = body?;
        let close = close?;
        let eager = eager?;
        Ok(host::traced(
            "cf_mono_using",
            recipes::with_resource(open.clone(), body.clone(), close.clone(), eager, true)?,
        )?)
    })
}

/// The optional arguments of `cf_mono_using_when`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_using_when_options {
    pub on_error: cf_flux_function2,
    pub on_error_data: *mut c_void,
    pub on_error_destroy: cf_destructor,
    pub on_cancel: cf_flux_function,
    pub on_cancel_data: *mut c_void,
    pub on_cancel_destroy: cf_destructor,
}

/// Like `using`, where opening and releasing are publishers themselves. The value waits until the
/// clean-up has ended.
///
/// Discards: The value, if the clean-up fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_using_when(
    open: *mut cf_flux,
    body: cf_mono_function,
    body_data: *mut c_void,
    body_destroy: cf_destructor,
    on_complete: cf_flux_function,
    on_complete_data: *mut c_void,
    on_complete_destroy: cf_destructor,
    options: *const cf_mono_using_when_options,
) -> *mut cf_mono {
    build("cf_mono_using_when", || {
        let options = take::options(options);
        let open = take::stream("open", open);
        let body = take::callback("body", body, body_data, body_destroy);
        let on_complete = take::callback("on_complete", on_complete, on_complete_data, on_complete_destroy);
        let on_error = take::optional(take::callback(
            "on_error",
            options.on_error,
            options.on_error_data,
            options.on_error_destroy,
        ));
        let on_cancel = take::optional(take::callback(
            "on_cancel",
            options.on_cancel,
            options.on_cancel_data,
            options.on_cancel_destroy,
        ));
        let open = open?;
        let body = body?;
        let on_complete = on_complete?;
        let on_error = on_error?;
        let on_cancel = on_cancel?;
        Ok(host::traced(
            "cf_mono_using_when",
            host::composed(
                step(
                    Step::SingleOrEmpty,
                    recipes::using_when(
                        open.clone(),
                        body.clone(),
                        on_complete.clone(),
                        on_error.clone(),
                        on_cancel.clone(),
                    )?,
                    [-1, -1],
                    [],
                ),
                Object::Text("using_when".into()),
                Object::Absent,
                host::list([open.clone()]),
            )?,
        )?)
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
        let source = take::stream("mono", mono);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced("cf_mono_map", step(Step::Map, source.clone(), [-1, -1], [mapper.clone()]))?)
    })
}

/// Like `map`, and drops the elements for which `mapper` returns null.
///
/// Discards: The elements that map to null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_map_not_null(
    mono: *mut cf_mono,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_map_not_null", || {
        let source = take::stream("mono", mono);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_mono_map_not_null",
            host::composed(
                recipes::map_not_null(source.clone(), mapper.clone())?,
                Object::Text("map_not_null".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Keeps the elements that `predicate` accepts, and asks for another in place of each that it
/// drops.
///
/// Discards: The elements that it refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_filter(
    mono: *mut cf_mono,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_filter", || {
        let source = take::stream("mono", mono);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced("cf_mono_filter", step(Step::Filter, source.clone(), [-1, -1], [predicate.clone()]))?)
    })
}

/// Keeps the elements for which the publisher that `predicate` returns starts with true. It tests
/// one at a time.
///
/// Demand: It takes one element at a time.
///
/// Discards: The elements that it refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_filter_when(
    mono: *mut cf_mono,
    predicate: cf_flux_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_filter_when", || {
        let source = take::stream("mono", mono);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_mono_filter_when",
            host::composed(
                recipes::filter_when(source.clone(), predicate.clone())?,
                Object::Text("filter_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("mono", mono);
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        let source = source?;
        let handler = handler?;
        Ok(host::traced("cf_mono_handle", step(Step::Handle, source.clone(), [-1, -1], [handler.clone()]))?)
    })
}

/// Cancels upstream and completes, if there is no outcome within `duration`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_take(mono: *mut cf_mono, duration: i64) -> *mut cf_mono {
    build("cf_mono_take", || {
        let source = take::stream("mono", mono);
        let duration = take::duration("duration", duration);
        let source = source?;
        let duration = duration?;
        Ok(host::traced(
            "cf_mono_take",
            host::composed(
                step(
                    Step::TakeUntilOther,
                    source.clone(),
                    [-1, -1],
                    [step(Step::Delay, Object::Absent, [duration, -1], [])],
                ),
                Object::Text("take".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits elements until `other` emits or completes, then cancels both and completes.
///
/// Errors: One from `other` fails the stream too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_take_until_other(mono: *mut cf_mono, other: *mut cf_flux) -> *mut cf_mono {
    build("cf_mono_take_until_other", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_take_until_other",
            step(Step::TakeUntilOther, source.clone(), [-1, -1], [other.clone()]),
        )?)
    })
}

/// Makes sure that there is a value.
///
/// Errors: It fails if there is no value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_single(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_single", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_single",
            host::composed(
                recipes::or_else(
                    source.clone(),
                    Object::Absent,
                    (codes::ProblemKind::Missing as i64),
                    Object::Text("single: the Mono was empty".into()),
                )?,
                Object::Text("single".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Drops the value, and passes on only the end.
///
/// Demand: It requests everything at once.
///
/// Discards: The value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_ignore_element(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_ignore_element", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_ignore_element",
            host::composed(
                step(Step::IgnoreElements, source.clone(), [-1, -1], []),
                Object::Text("ignore_element".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Ends as `publisher` does, without its elements.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_ignore_elements(publisher: *mut cf_flux) -> *mut cf_mono {
    build("cf_mono_ignore_elements", || {
        let publisher = take::stream("publisher", publisher);
        let publisher = publisher?;
        Ok(host::traced(
            "cf_mono_ignore_elements",
            step(Step::IgnoreElements, publisher.clone(), [-1, -1], []),
        )?)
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
        let source = take::stream("mono", mono);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_mono_flat_map",
            host::composed(
                step(Step::ConcatMap, source.clone(), [1, -1], [mapper.clone()]),
                Object::Text("flat_map".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_flat_map_many`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_flat_map_many_options {
    pub on_error: cf_flux_function,
    pub on_error_data: *mut c_void,
    pub on_error_destroy: cf_destructor,
    pub on_complete: cf_flux_supplier,
    pub on_complete_data: *mut c_void,
    pub on_complete_destroy: cf_destructor,
}

/// Continues with the publisher that `mapper` returns for the value, and with those for the error
/// or the completion.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_flat_map_many(
    mono: *mut cf_mono,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_mono_flat_map_many_options,
) -> *mut cf_flux {
    build("cf_mono_flat_map_many", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let on_error = take::optional(take::callback(
            "on_error",
            options.on_error,
            options.on_error_data,
            options.on_error_destroy,
        ));
        let on_complete = take::optional(take::callback(
            "on_complete",
            options.on_complete,
            options.on_complete_data,
            options.on_complete_destroy,
        ));
        let source = source?;
        let mapper = mapper?;
        let on_error = on_error?;
        let on_complete = on_complete?;
        Ok(host::traced(
            "cf_mono_flat_map_many",
            host::composed(
                recipes::flat_map_many(
                    source.clone(),
                    mapper.clone(),
                    on_error.clone(),
                    on_complete.clone(),
                )?,
                Object::Text("flat_map_many".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the elements of the iterable that `mapper` returns for each element, in order.
///
/// Demand: It takes one element at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_flat_map_iterable(
    mono: *mut cf_mono,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_mono_flat_map_iterable", || {
        let source = take::stream("mono", mono);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_mono_flat_map_iterable",
            host::composed(
                recipes::flat_map_iterable(source.clone(), mapper.clone())?,
                Object::Text("flat_map_iterable".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits each element, and the elements of the publisher that `expander` returns for it, and
/// theirs, breadth first. Up to 1,048,576 publishers wait for their turn.
///
/// Demand: It takes one element at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_expand(
    mono: *mut cf_mono,
    expander: cf_flux_function,
    expander_data: *mut c_void,
    expander_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_mono_expand", || {
        let source = take::stream("mono", mono);
        let expander = take::callback("expander", expander, expander_data, expander_destroy);
        let source = source?;
        let expander = expander?;
        Ok(host::traced(
            "cf_mono_expand",
            host::composed(
                recipes::expand(source.clone(), expander.clone())?,
                Object::Text("expand".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `expand`, depth first.
///
/// Demand: It takes one element at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_expand_deep(
    mono: *mut cf_mono,
    expander: cf_flux_function,
    expander_data: *mut c_void,
    expander_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_mono_expand_deep", || {
        let source = take::stream("mono", mono);
        let expander = take::callback("expander", expander, expander_data, expander_destroy);
        let source = source?;
        let expander = expander?;
        Ok(host::traced(
            "cf_mono_expand_deep",
            host::composed(
                recipes::expand_deep(source.clone(), expander.clone())?,
                Object::Text("expand_deep".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the elements of this stream and, once it has completed, subscribes to `other` and emits
/// those.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_concat_with(mono: *mut cf_mono, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_mono_concat_with", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_concat_with",
            step(Step::ConcatWith, Object::Absent, [0, -1], [source.clone(), other.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_mono_then`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_then_options {
    pub other: *mut cf_mono,
}

/// Drops the elements and, once the stream has completed, completes or continues with `other`.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element of this stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_then(
    mono: *mut cf_mono,
    options: *const cf_mono_then_options,
) -> *mut cf_mono {
    build("cf_mono_then", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let other = take::optional(take::stream("other", options.other));
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_then",
            host::composed(
                recipes::then(source.clone(), other.clone())?,
                Object::Text("then".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Drops the elements and, once the stream has completed, continues with `other`.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element of this stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_then_many(mono: *mut cf_mono, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_mono_then_many", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_then_many",
            host::composed(
                step(
                    Step::ConcatWith,
                    Object::Absent,
                    [0, -1],
                    [step(Step::IgnoreElements, source.clone(), [-1, -1], []), other.clone()],
                ),
                Object::Text("then_many".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Waits for this stream to complete, and then for `other`.
///
/// Demand: It requests everything at once.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_then_empty(mono: *mut cf_mono, other: *mut cf_flux) -> *mut cf_mono {
    build("cf_mono_then_empty", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_then_empty",
            host::composed(
                step(
                    Step::IgnoreElements,
                    step(Step::ConcatWith, Object::Absent, [0, -1], [source.clone(), other.clone()]),
                    [-1, -1],
                    [],
                ),
                Object::Text("then_empty".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Gives `value` once this `Mono` has completed.
///
/// Demand: It requests everything at once.
///
/// Discards: The value of this `Mono`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_then_return(mono: *mut cf_mono, value: cf_value) -> *mut cf_mono {
    build("cf_mono_then_return", || {
        let source = take::stream("mono", mono);
        let value = take::element("value", value);
        let source = source?;
        let value = value?;
        Ok(host::traced(
            "cf_mono_then_return",
            host::composed(
                recipes::then_many(
                    source.clone(),
                    step(Step::Value, Object::Absent, [-1, -1], [value.clone()]),
                )?,
                Object::Text("then_return".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Continues with `alternative` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_switch_if_empty(
    mono: *mut cf_mono,
    alternative: *mut cf_mono,
) -> *mut cf_mono {
    build("cf_mono_switch_if_empty", || {
        let source = take::stream("mono", mono);
        let alternative = take::stream("alternative", alternative);
        let source = source?;
        let alternative = alternative?;
        Ok(host::traced(
            "cf_mono_switch_if_empty",
            step(Step::SwitchIfEmpty, source.clone(), [-1, -1], [alternative.clone()]),
        )?)
    })
}

/// Emits `value` if the stream completes without an element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_default_if_empty(mono: *mut cf_mono, value: cf_value) -> *mut cf_mono {
    build("cf_mono_default_if_empty", || {
        let source = take::stream("mono", mono);
        let value = take::element("value", value);
        let source = source?;
        let value = value?;
        Ok(host::traced(
            "cf_mono_default_if_empty",
            host::composed(
                step(
                    Step::SwitchIfEmpty,
                    source.clone(),
                    [-1, -1],
                    [step(Step::Value, Object::Absent, [-1, -1], [value.clone()])],
                ),
                Object::Text("default_if_empty".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Does `merge` with `other`.
///
/// Demand: Each may run 32 elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_merge_with(mono: *mut cf_mono, other: *mut cf_flux) -> *mut cf_flux {
    build("cf_mono_merge_with", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_merge_with",
            host::composed(
                recipes::merge_with(source.clone(), other.clone())?,
                Object::Text("merge_with".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// Subscribes to all of `sources`, follows the first that emits, completes or fails, and cancels
/// the others.
///
/// Demand: It passes demand on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_first_with_signal(
    sources: *const *mut cf_mono,
    count: usize,
) -> *mut cf_mono {
    build("cf_mono_first_with_signal", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_mono_first_with_signal",
            host::composed(
                recipes::first_with_signal(sources.clone())?,
                Object::Text("first_with_signal".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Subscribes to all of `sources`, follows the first that emits, and cancels the others.
///
/// Demand: It passes demand on.
///
/// Errors: It fails if no source has an element, with their errors attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_first_with_value(
    sources: *const *mut cf_mono,
    count: usize,
) -> *mut cf_mono {
    build("cf_mono_first_with_value", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_mono_first_with_value",
            host::composed(
                recipes::first_with_value(sources.clone())?,
                Object::Text("first_with_value".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Does `first_with_signal` with `other`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_or(mono: *mut cf_mono, other: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_or", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_or",
            host::composed(
                recipes::mono_or(source.clone(), other.clone())?,
                Object::Text("or".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_zip`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_zip_options {
    pub combinator: cf_function,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Gives a tuple of the values of `sources`, or what `combinator` returns for them. It is empty if
/// any of them is.
///
/// Demand: It requests everything at the first request.
///
/// Errors: One cancels the other sources.
///
/// Discards: The other values, if one source has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_zip(
    sources: *const *mut cf_mono,
    count: usize,
    options: *const cf_mono_zip_options,
) -> *mut cf_mono {
    build("cf_mono_zip", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let sources = sources?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_mono_zip",
            host::composed(
                step(
                    Step::OnDemand,
                    Object::Absent,
                    [-1, -1],
                    [recipes::zip(sources.clone(), combinator.clone(), 32)?],
                ),
                Object::Text("zip".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_zip_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_zip_delay_error_options {
    pub combinator: cf_function,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Like `zip`, and lets every source run to its end.
///
/// Demand: It requests everything at the first request.
///
/// Errors: The first comes once all have ended, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_zip_delay_error(
    sources: *const *mut cf_mono,
    count: usize,
    options: *const cf_mono_zip_delay_error_options,
) -> *mut cf_mono {
    build("cf_mono_zip_delay_error", || {
        let options = take::options(options);
        let sources = take::streams("sources", sources, count);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let sources = sources?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_mono_zip_delay_error",
            host::composed(
                recipes::zip_delay_error(sources.clone(), combinator.clone())?,
                Object::Text("zip_delay_error".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_zip_with`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_zip_with_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Pairs the value with that of `other`, or combines the two with `combinator`. It is empty if
/// either is.
///
/// Demand: It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_zip_with(
    mono: *mut cf_mono,
    other: *mut cf_mono,
    options: *const cf_mono_zip_with_options,
) -> *mut cf_mono {
    build("cf_mono_zip_with", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let other = take::stream("other", other);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let source = source?;
        let other = other?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_mono_zip_with",
            host::composed(
                step(
                    Step::OnDemand,
                    Object::Absent,
                    [-1, -1],
                    [step(
                        Step::ZipWith,
                        Object::Absent,
                        [32, 1],
                        [recipes::or_pair(combinator.clone())?, source.clone(), other.clone()],
                    )],
                ),
                Object::Text("zip_with".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_zip_when`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_zip_when_options {
    pub combinator: cf_function2,
    pub combinator_data: *mut c_void,
    pub combinator_destroy: cf_destructor,
}

/// Pairs the value with that of the `Mono` which `mapper` returns for it, or combines the two with
/// `combinator`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_zip_when(
    mono: *mut cf_mono,
    mapper: cf_mono_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_mono_zip_when_options,
) -> *mut cf_mono {
    build("cf_mono_zip_when", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let combinator = take::optional(take::callback(
            "combinator",
            options.combinator,
            options.combinator_data,
            options.combinator_destroy,
        ));
        let source = source?;
        let mapper = mapper?;
        let combinator = combinator?;
        Ok(host::traced(
            "cf_mono_zip_when",
            host::composed(
                recipes::zip_when(source.clone(), mapper.clone(), combinator.clone())?,
                Object::Text("zip_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to all of `sources`, and completes when they have.
///
/// Demand: It requests everything at the first request.
///
/// Errors: One cancels the other sources.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_when(sources: *const *mut cf_flux, count: usize) -> *mut cf_mono {
    build("cf_mono_when", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_mono_when",
            host::composed(
                step(
                    Step::OnDemand,
                    Object::Absent,
                    [-1, -1],
                    [step(Step::IgnoreElements, recipes::merge(sources.clone(), -1, 32)?, [-1, -1], [])],
                ),
                Object::Text("when".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Like `when`, and a source that fails stops no other.
///
/// Demand: It requests everything at the first request.
///
/// Errors: The first comes once all have ended, with any others attached.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_when_delay_error(
    sources: *const *mut cf_flux,
    count: usize,
) -> *mut cf_mono {
    build("cf_mono_when_delay_error", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::traced(
            "cf_mono_when_delay_error",
            host::composed(
                step(
                    Step::OnDemand,
                    Object::Absent,
                    [-1, -1],
                    [step(
                        Step::IgnoreElements,
                        recipes::merge_delay_error(sources.clone(), 32)?,
                        [-1, -1],
                        [],
                    )],
                ),
                Object::Text("when_delay_error".into()),
                Object::Absent,
                host::list([sources.clone()]),
            )?,
        )?)
    })
}

/// Does `when` with `other`.
///
/// Demand: It requests everything at the first request.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_and(mono: *mut cf_mono, other: *mut cf_flux) -> *mut cf_mono {
    build("cf_mono_and", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_and",
            host::composed(
                recipes::mono_and(source.clone(), other.clone())?,
                Object::Text("and".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_sequence_equal`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_sequence_equal_options {
    pub same: cf_function2,
    pub same_data: *mut c_void,
    pub same_destroy: cf_destructor,
    /// 0 means 256.
    pub prefetch: i64,
}

/// Gives whether two streams have the same elements in the same order, by equality or by `same`.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_sequence_equal(
    first: *mut cf_flux,
    second: *mut cf_flux,
    options: *const cf_mono_sequence_equal_options,
) -> *mut cf_mono {
    build("cf_mono_sequence_equal", || {
        let options = take::options(options);
        let first = take::stream("first", first);
        let second = take::stream("second", second);
        let same =
            take::optional(take::callback("same", options.same, options.same_data, options.same_destroy));
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let first = first?;
        let second = second?;
        let same = same?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_mono_sequence_equal",
            host::composed(
                recipes::sequence_equal(first.clone(), second.clone(), same.clone(), prefetch)?,
                Object::Text("sequence_equal".into()),
                Object::Absent,
                host::list([first.clone(), second.clone()]),
            )?,
        )?)
    })
}

/// Gives whether there is a value.
///
/// Discards: The value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_has_element(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_has_element", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_has_element",
            host::composed(
                recipes::mono_has_element(source.clone())?,
                Object::Text("has_element".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Holds the value for `delay`. An empty result or an error is not delayed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_delay_element(mono: *mut cf_mono, delay: i64) -> *mut cf_mono {
    build("cf_mono_delay_element", || {
        let source = take::stream("mono", mono);
        let delay = take::duration("delay", delay);
        let source = source?;
        let delay = delay?;
        Ok(host::traced(
            "cf_mono_delay_element",
            host::composed(
                step(Step::DelayElements, source.clone(), [delay, -1], []),
                Object::Text("delay_element".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Holds the value until the publisher that `trigger` returns for it has completed.
///
/// Demand: It requests everything at once.
///
/// Errors: One from the trigger fails the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_delay_until(
    mono: *mut cf_mono,
    trigger: cf_flux_function,
    trigger_data: *mut c_void,
    trigger_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_delay_until", || {
        let source = take::stream("mono", mono);
        let trigger = take::callback("trigger", trigger, trigger_data, trigger_destroy);
        let source = source?;
        let trigger = trigger?;
        Ok(host::traced(
            "cf_mono_delay_until",
            host::composed(
                recipes::mono_delay_until(source.clone(), trigger.clone())?,
                Object::Text("delay_until".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the stream only after `delay`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_delay_subscription(mono: *mut cf_mono, delay: i64) -> *mut cf_mono {
    build("cf_mono_delay_subscription", || {
        let source = take::stream("mono", mono);
        let delay = take::duration("delay", delay);
        let source = source?;
        let delay = delay?;
        Ok(host::traced(
            "cf_mono_delay_subscription",
            host::composed(
                recipes::then_many(step(Step::Delay, Object::Absent, [delay, -1], []), source.clone())?,
                Object::Text("delay_subscription".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the stream only once `other` has emitted or completed.
///
/// Errors: One from `other` fails the stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_delay_subscription_until(
    mono: *mut cf_mono,
    other: *mut cf_flux,
) -> *mut cf_mono {
    build("cf_mono_delay_subscription_until", || {
        let source = take::stream("mono", mono);
        let other = take::stream("other", other);
        let source = source?;
        let other = other?;
        Ok(host::traced(
            "cf_mono_delay_subscription_until",
            host::composed(
                recipes::then_many(step(Step::Next, other.clone(), [-1, -1], []), source.clone())?,
                Object::Text("delay_subscription".into()),
                source.clone(),
                host::list([other.clone()]),
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_timeout`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_timeout_options {
    pub fallback: *mut cf_mono,
}

/// Cancels upstream if `duration` passes after the subscription, or after an element, with no
/// signal. It then continues with `fallback`, or else fails. The time runs with or without demand.
///
/// Errors: Without a fallback, it fails with a timeout error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_timeout(
    mono: *mut cf_mono,
    duration: i64,
    options: *const cf_mono_timeout_options,
) -> *mut cf_mono {
    build("cf_mono_timeout", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let duration = take::duration("duration", duration);
        let fallback = take::optional(take::stream("fallback", options.fallback));
        let source = source?;
        let duration = duration?;
        let fallback = fallback?;
        Ok(host::traced(
            "cf_mono_timeout",
            step(Step::Timeout, source.clone(), [duration, -1], [fallback.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_mono_timeout_by`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_timeout_by_options {
    pub fallback: *mut cf_mono,
}

/// Like `timeout`, where the time is up when `first` emits or completes.
///
/// Errors: Without a fallback, it fails with a timeout error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_timeout_by(
    mono: *mut cf_mono,
    first: *mut cf_flux,
    options: *const cf_mono_timeout_by_options,
) -> *mut cf_mono {
    build("cf_mono_timeout_by", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let first = take::stream("first", first);
        let fallback = take::optional(take::stream("fallback", options.fallback));
        let source = source?;
        let first = first?;
        let fallback = fallback?;
        Ok(host::traced(
            "cf_mono_timeout_by",
            host::composed(
                step(
                    Step::TimeoutWhen,
                    source.clone(),
                    [-1, -1],
                    [first.clone(), Object::Absent, fallback.clone()],
                ),
                Object::Text("timeout".into()),
                source.clone(),
                host::list([first.clone(), fallback.clone()]),
            )?,
        )?)
    })
}

/// Pairs each element with the time since 1970, which comes first. Under virtual time, that is the
/// clock's own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_timestamp(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_timestamp", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_timestamp",
            host::composed(
                recipes::timestamp(source.clone())?,
                Object::Text("timestamp".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Pairs each element with the time since the one before, or since the subscription. The time comes
/// first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_elapsed(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_elapsed", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_elapsed",
            host::composed(
                recipes::elapsed(source.clone())?,
                Object::Text("elapsed".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Wraps each element with the time since the one before, the time since the subscription, and its
/// timestamp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_timed(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_timed", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_timed",
            host::composed(
                recipes::timed(source.clone())?,
                Object::Text("timed".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_on_error_resume`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_on_error_resume_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Continues after an error with the publisher that `fallback` returns for it.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_resume(
    mono: *mut cf_mono,
    fallback: cf_mono_function,
    fallback_data: *mut c_void,
    fallback_destroy: cf_destructor,
    options: *const cf_mono_on_error_resume_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_resume", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let fallback = take::callback("fallback", fallback, fallback_data, fallback_destroy);
        let source = source?;
        let when = when?;
        let fallback = fallback?;
        Ok(host::traced(
            "cf_mono_on_error_resume",
            step(Step::OnErrorResume, source.clone(), [-1, -1], [fallback.clone(), when.clone()]),
        )?)
    })
}

/// The optional arguments of `cf_mono_on_error_return`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_on_error_return_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Emits `value` in place of an error, and completes.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_return(
    mono: *mut cf_mono,
    value: cf_value,
    options: *const cf_mono_on_error_return_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_return", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let value = take::element("value", value);
        let source = source?;
        let when = when?;
        let value = value?;
        Ok(host::traced(
            "cf_mono_on_error_return",
            host::composed(
                recipes::on_error_return(source.clone(), when.clone(), value.clone())?,
                Object::Text("on_error_return".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_on_error_complete`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_on_error_complete_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Completes in place of an error.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_complete(
    mono: *mut cf_mono,
    options: *const cf_mono_on_error_complete_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_complete", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let source = source?;
        let when = when?;
        Ok(host::traced(
            "cf_mono_on_error_complete",
            host::composed(
                recipes::on_error_complete(source.clone(), when.clone())?,
                Object::Text("on_error_complete".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_on_error_map`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_on_error_map_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Fails with the error that `mapper` returns for an error.
///
/// Errors: With `when`, the others pass through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_map(
    mono: *mut cf_mono,
    mapper: cf_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_mono_on_error_map_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_map", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let mapper = take::error_maker("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let when = when?;
        let mapper = mapper?;
        Ok(host::traced(
            "cf_mono_on_error_map",
            host::composed(
                recipes::on_error_map(source.clone(), when.clone(), mapper.clone())?,
                Object::Text("on_error_map".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
/// `concat_map`, and the operators that are made of them. For an inner publisher that fails, the
/// element is null.
///
/// Errors: An error handler nearer to the callback gets the error instead. With `when`, other
/// errors are not skipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_continue(
    mono: *mut cf_mono,
    handler: cf_function2,
    handler_data: *mut c_void,
    handler_destroy: cf_destructor,
    options: *const cf_mono_on_error_continue_options,
) -> *mut cf_mono {
    build("cf_mono_on_error_continue", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let handler = take::callback("handler", handler, handler_data, handler_destroy);
        let source = source?;
        let when = when?;
        let handler = handler?;
        Ok(host::traced(
            "cf_mono_on_error_continue",
            step(Step::OnErrorContinue, source.clone(), [-1, -1], [handler.clone(), when.clone()]),
        )?)
    })
}

/// Keeps an `on_error_continue` downstream from skipping the errors of what is upstream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_on_error_stop(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_on_error_stop", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced("cf_mono_on_error_stop", step(Step::OnErrorStop, source.clone(), [-1, -1], []))?)
    })
}

/// The optional arguments of `cf_mono_retry`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_retry_options {
    /// Whether `count` is given.
    pub has_count: bool,
    pub count: i64,
}

/// Subscribes again after an error, up to `count` times or for ever.
///
/// Errors: The one after the last retry passes through.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_retry(
    mono: *mut cf_mono,
    options: *const cf_mono_retry_options,
) -> *mut cf_mono {
    build("cf_mono_retry", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let count = if options.has_count { take::count("count", options.count) } else { Ok(-1) };
        let source = source?;
        let count = count?;
        Ok(host::traced("cf_mono_retry", step(Step::Retry, Object::Absent, [count, -1], [source.clone()]))?)
    })
}

/// Hands each failure to a companion publisher, which `retry` builds for each subscription, and
/// subscribes again each time that the companion emits. When the companion completes or fails, so
/// does the stream.
///
/// Errors: The companion decides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_retry_when(
    mono: *mut cf_mono,
    retry: cf_flux_transformer,
    retry_data: *mut c_void,
    retry_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_retry_when", || {
        let source = take::stream("mono", mono);
        let retry = take::callback("retry", retry, retry_data, retry_destroy);
        let source = source?;
        let retry = retry?;
        Ok(host::traced(
            "cf_mono_retry_when",
            host::composed(
                recipes::retry_when(source.clone(), retry.clone())?,
                Object::Text("retry_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_retry_backoff`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_retry_backoff_options {
    /// Whether `max_backoff` is given.
    pub has_max_backoff: bool,
    pub max_backoff: i64,
    /// Whether `jitter_percent` is given.
    pub has_jitter_percent: bool,
    /// The default is 50.
    pub jitter_percent: i64,
    pub transient_errors: bool,
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Retries up to `count` times, after a pause that starts at `min_backoff` and doubles, give or
/// take the jitter. With `transient_errors`, an element resets the count. It fails with
/// `CF_ERROR_EXHAUSTED` after that, with the last error attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_retry_backoff(
    mono: *mut cf_mono,
    count: i64,
    min_backoff: i64,
    options: *const cf_mono_retry_backoff_options,
) -> *mut cf_mono {
    build("cf_mono_retry_backoff", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let count = take::count("count", count);
        let min_backoff = take::duration("min_backoff", min_backoff);
        let max_backoff =
            if options.has_max_backoff { take::duration("max_backoff", options.max_backoff) } else { Ok(-1) };
        let jitter_percent = if options.has_jitter_percent {
            take::amount("jitter_percent", options.jitter_percent)
        } else {
            Ok(50)
        };
        let transient_errors = take::flag("transient_errors", options.transient_errors);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let source = source?;
        let count = count?;
        let min_backoff = min_backoff?;
        let max_backoff = max_backoff?;
        let jitter_percent = jitter_percent?;
        let transient_errors = transient_errors?;
        let when = when?;
        Ok(host::traced(
            "cf_mono_retry_backoff",
            host::composed(
                recipes::retry_backoff(
                    source.clone(),
                    count,
                    min_backoff,
                    max_backoff,
                    jitter_percent,
                    transient_errors,
                    when.clone(),
                )?,
                Object::Text("retry_backoff".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_repeat`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_repeat_options {
    /// Whether `count` is given.
    pub has_count: bool,
    pub count: i64,
    pub predicate: cf_supplier,
    pub predicate_data: *mut c_void,
    pub predicate_destroy: cf_destructor,
}

/// Subscribes again after completion, up to `count` more times or for ever, while `predicate` is
/// true.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_repeat(
    mono: *mut cf_mono,
    options: *const cf_mono_repeat_options,
) -> *mut cf_flux {
    build("cf_mono_repeat", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let count = if options.has_count { take::count("count", options.count) } else { Ok(-1) };
        let predicate = take::optional(take::callback(
            "predicate",
            options.predicate,
            options.predicate_data,
            options.predicate_destroy,
        ));
        let source = source?;
        let count = count?;
        let predicate = predicate?;
        Ok(host::traced(
            "cf_mono_repeat",
            step(Step::Repeat, Object::Absent, [count, -1], [source.clone(), predicate.clone()]),
        )?)
    })
}

/// Hands the number of elements of each completed round to a companion publisher, and subscribes
/// again each time that the companion emits. When the companion completes or fails, so does the
/// stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_repeat_when(
    mono: *mut cf_mono,
    companion: cf_flux_transformer,
    companion_data: *mut c_void,
    companion_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_mono_repeat_when", || {
        let source = take::stream("mono", mono);
        let companion = take::callback("companion", companion, companion_data, companion_destroy);
        let source = source?;
        let companion = companion?;
        Ok(host::traced(
            "cf_mono_repeat_when",
            host::composed(
                recipes::repeat_when(source.clone(), companion.clone())?,
                Object::Text("repeat_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_repeat_when_empty`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_repeat_when_empty_options {
    /// Whether `max_repeats` is given.
    pub has_max_repeats: bool,
    pub max_repeats: i64,
}

/// Like `repeat_when`, until there is a value. The companion gets 0, 1, 2 and so on.
///
/// Errors: It fails if it is still empty after `max_repeats`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_repeat_when_empty(
    mono: *mut cf_mono,
    companion: cf_flux_transformer,
    companion_data: *mut c_void,
    companion_destroy: cf_destructor,
    options: *const cf_mono_repeat_when_empty_options,
) -> *mut cf_mono {
    build("cf_mono_repeat_when_empty", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let max_repeats =
            if options.has_max_repeats { take::amount("max_repeats", options.max_repeats) } else { Ok(-1) };
        let companion = take::callback("companion", companion, companion_data, companion_destroy);
        let source = source?;
        let max_repeats = max_repeats?;
        let companion = companion?;
        Ok(host::traced(
            "cf_mono_repeat_when_empty",
            host::composed(
                recipes::repeat_when_empty(source.clone(), max_repeats, companion.clone())?,
                Object::Text("repeat_when_empty".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Subscribes to the stream only while `breaker` lets it. The breaker opens after a number of
/// failures in a row, among all the streams that share it. After its pause it lets one subscription
/// through, whose first signal closes it or opens it again.
///
/// Errors: While the breaker is open, it fails at once with the host's error for a refusal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_circuit_breaker(
    mono: *mut cf_mono,
    breaker: *mut cf_circuit_breaker,
) -> *mut cf_mono {
    build("cf_mono_circuit_breaker", || {
        let source = take::stream("mono", mono);
        let breaker = take::breaker("breaker", breaker);
        let source = source?;
        let breaker = breaker?;
        Ok(host::traced(
            "cf_mono_circuit_breaker",
            step(Step::CircuitBreaker, Object::Absent, [-1, -1], [source.clone(), breaker.clone()]),
        )?)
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
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_next",
            step(Step::DoOnNext, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` with the value or, if the `Mono` is empty, with null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_success(
    mono: *mut cf_mono,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_on_success", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_success",
            host::composed(
                recipes::do_on_success(source.clone(), action.clone())?,
                Object::Text("do_on_success".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_do_on_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_do_on_error_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Calls `action` with an error, or with one that `when` accepts, before passing it on.
///
/// Errors: One from `action` takes the place of the error, which is attached to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_error(
    mono: *mut cf_mono,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
    options: *const cf_mono_do_on_error_options,
) -> *mut cf_mono {
    build("cf_mono_do_on_error", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let when = when?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_error",
            host::composed(
                recipes::do_on_error(source.clone(), when.clone(), action.clone())?,
                Object::Text("do_on_error".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Calls `action` before passing the outcome on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_terminate(
    mono: *mut cf_mono,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_on_terminate", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_terminate",
            host::composed(
                recipes::mono_do_on_terminate(source.clone(), action.clone())?,
                Object::Text("do_on_terminate".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Calls `action` after the completion or the error has been passed on.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_after_terminate(
    mono: *mut cf_mono,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_after_terminate", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_after_terminate",
            step(Step::DoAfterTerminate, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` before passing a cancel on.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_cancel(
    mono: *mut cf_mono,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_on_cancel", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_cancel",
            step(Step::DoOnCancel, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` once, after the stream has completed, failed or been cancelled, with the signal
/// that ended it.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_finally(
    mono: *mut cf_mono,
    action: cf_signal_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_finally", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_finally",
            step(Step::DoFinally, source.clone(), [-1, -1], [action.clone()]),
        )?)
    })
}

/// Calls `action` for each subscription, before subscribing upstream. Of several, the last one runs
/// first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_first(
    mono: *mut cf_mono,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_first", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced("cf_mono_do_first", step(Step::DoFirst, source.clone(), [-1, -1], [action.clone()]))?)
    })
}

/// Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
/// subscriber can request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_subscribe(
    mono: *mut cf_mono,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_on_subscribe", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_subscribe",
            host::composed(
                recipes::do_on_subscribe(source.clone(), action.clone())?,
                Object::Text("do_on_subscribe".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Calls `action` with the amount of each request before passing it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_request(
    mono: *mut cf_mono,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_on_request", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_request",
            host::composed(
                recipes::do_on_request(source.clone(), action.clone())?,
                Object::Text("do_on_request".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Calls `action` with the value, the completion and the error as a signal, which also has the
/// context, before passing the outcome on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_do_on_each(
    mono: *mut cf_mono,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_do_on_each", || {
        let source = take::stream("mono", mono);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::traced(
            "cf_mono_do_on_each",
            host::composed(
                recipes::mono_do_on_each(source.clone(), action.clone())?,
                Object::Text("do_on_each".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives the outcome as a signal.
///
/// Errors: One becomes the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_materialize(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_materialize", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_materialize",
            host::composed(
                recipes::materialize_outcome(source.clone())?,
                Object::Text("materialize".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Turns a stream of signals back into what they stand for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_dematerialize(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_dematerialize", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_dematerialize",
            host::composed(
                recipes::dematerialize(source.clone())?,
                Object::Text("dematerialize".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let category = take::optional(take::text("category", options.category));
        let source = source?;
        let category = category?;
        Ok(host::traced(
            "cf_mono_log",
            host::composed(
                recipes::logged(source.clone(), category.clone())?,
                Object::Text("log".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_checkpoint`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_checkpoint_options {
    pub name: *const c_char,
}

/// Adds `name`, and the place in your code where this was called, to any error that passes.
///
/// Errors: It adds a note to each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_checkpoint(
    mono: *mut cf_mono,
    options: *const cf_mono_checkpoint_options,
) -> *mut cf_mono {
    build("cf_mono_checkpoint", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let name = take::optional(take::text("name", options.name));
        let source = source?;
        let name = name?;
        Ok(host::traced(
            "cf_mono_checkpoint",
            host::composed(
                recipes::marked(source.clone(), host::describe_site(name.clone())?)?,
                Object::Text("checkpoint".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Names the stream, for any error that passes and for `metrics`.
///
/// Errors: It adds a note to each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_name(mono: *mut cf_mono, name: *const c_char) -> *mut cf_mono {
    build("cf_mono_name", || {
        let source = take::stream("mono", mono);
        let name = take::text("name", name);
        let source = source?;
        let name = name?;
        Ok(host::traced(
            "cf_mono_name",
            host::composed(
                recipes::marked(source.clone(), host::describe_name(name.clone())?)?,
                Object::Text("name".into()),
                source.clone(),
                host::list([name.clone()]),
            )?,
        )?)
    })
}

/// Counts what passes here, under the nearest `name` upstream: the elements, the demand, the time
/// without any, and what `on_backpressure_*` and `limit_rate` upstream hold and drop. `Metrics`
/// reads the counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_metrics(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_metrics", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_metrics",
            host::composed(
                recipes::metrics(source.clone())?,
                Object::Text("metrics".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("mono", mono);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_mono_transform",
            host::composed(
                recipes::mono_transform(source.clone(), transformer.clone())?,
                Object::Text("transform".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `transform`, anew for each subscription.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_transform_deferred(
    mono: *mut cf_mono,
    transformer: cf_mono_transformer,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_transform_deferred", || {
        let source = take::stream("mono", mono);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_mono_transform_deferred",
            host::composed(
                recipes::mono_transform_deferred(source.clone(), transformer.clone())?,
                Object::Text("transform_deferred".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `transform_deferred`, with the subscriber's context too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_transform_deferred_contextual(
    mono: *mut cf_mono,
    transformer: cf_mono_transformer2,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_transform_deferred_contextual", || {
        let source = take::stream("mono", mono);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_mono_transform_deferred_contextual",
            host::composed(
                recipes::mono_transform_deferred_contextual(source.clone(), transformer.clone())?,
                Object::Text("transform_deferred_contextual".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Adds `entries` to the context that the operators upstream see.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_context_write(mono: *mut cf_mono, entries: cf_value) -> *mut cf_mono {
    build("cf_mono_context_write", || {
        let source = take::stream("mono", mono);
        let entries = take::entries("entries", entries);
        let source = source?;
        let entries = entries?;
        Ok(host::traced(
            "cf_mono_context_write",
            host::composed(
                recipes::context_write(source.clone(), entries.clone())?,
                Object::Text("context_write".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives the operators upstream the context that `change` returns for the one of those downstream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_context_write_with(
    mono: *mut cf_mono,
    change: cf_function,
    change_data: *mut c_void,
    change_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_context_write_with", || {
        let source = take::stream("mono", mono);
        let change = take::callback("change", change, change_data, change_destroy);
        let source = source?;
        let change = change?;
        Ok(host::traced(
            "cf_mono_context_write_with",
            host::composed(
                recipes::context_write_with(source.clone(), change.clone())?,
                Object::Text("context_write".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `defer`, and gives `supplier` the context that the operators downstream have written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_defer_contextual(
    supplier: cf_mono_function,
    supplier_data: *mut c_void,
    supplier_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_defer_contextual", || {
        let supplier = take::callback("supplier", supplier, supplier_data, supplier_destroy);
        let supplier = supplier?;
        Ok(host::traced("cf_mono_defer_contextual", recipes::defer_contextual(supplier.clone())?)?)
    })
}

/// The same stream, as a plain one of its kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_hide(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_hide", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced("cf_mono_hide", source.clone())?)
    })
}

/// The same stream as a `Flux`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_flux(mono: *mut cf_mono) -> *mut cf_flux {
    build("cf_mono_flux", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced("cf_mono_flux", source.clone())?)
    })
}

/// Subscribes on `scheduler`, and runs the stream's callbacks there until something else moves it.
/// Of several, the one nearest to the source decides where that runs.
///
/// Errors: It fails if the scheduler refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_subscribe_on(
    mono: *mut cf_mono,
    scheduler: *mut cf_scheduler,
) -> *mut cf_mono {
    build("cf_mono_subscribe_on", || {
        let source = take::stream("mono", mono);
        let scheduler = take::scheduler("scheduler", scheduler);
        let source = source?;
        let scheduler = scheduler?;
        Ok(host::traced(
            "cf_mono_subscribe_on",
            step(
                Step::SubscribeOn,
                source.clone(),
                [host::id_of(scheduler.clone())?, -1],
                [scheduler.clone()],
            ),
        )?)
    })
}

/// Hands the outcome to `scheduler`, and runs what follows there.
///
/// Demand: It requests everything at once.
///
/// Errors: It fails if the scheduler refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_publish_on(
    mono: *mut cf_mono,
    scheduler: *mut cf_scheduler,
) -> *mut cf_mono {
    build("cf_mono_publish_on", || {
        let source = take::stream("mono", mono);
        let scheduler = take::scheduler("scheduler", scheduler);
        let source = source?;
        let scheduler = scheduler?;
        Ok(host::traced(
            "cf_mono_publish_on",
            step(
                Step::PublishOn,
                Object::Absent,
                [host::id_of(scheduler.clone())?, 256],
                [source.clone(), scheduler.clone()],
            ),
        )?)
    })
}

/// Cancels upstream on `scheduler`, for a source whose clean-up blocks or belongs to one thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_cancel_on(mono: *mut cf_mono, scheduler: *mut cf_scheduler) -> *mut cf_mono {
    build("cf_mono_cancel_on", || {
        let source = take::stream("mono", mono);
        let scheduler = take::scheduler("scheduler", scheduler);
        let source = source?;
        let scheduler = scheduler?;
        Ok(host::traced(
            "cf_mono_cancel_on",
            step(
                Step::CancelOn,
                Object::Absent,
                [host::id_of(scheduler.clone())?, -1],
                [source.clone(), scheduler.clone()],
            ),
        )?)
    })
}

/// For each subscription, lets `transformer` use the `Mono` any number of times while it is
/// subscribed to only once.
///
/// Demand: It requests everything at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_publish(
    mono: *mut cf_mono,
    transformer: cf_mono_transformer,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_publish", || {
        let source = take::stream("mono", mono);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::traced(
            "cf_mono_publish",
            host::composed(
                recipes::mono_publish(source.clone(), transformer.clone())?,
                Object::Text("publish".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `cache`, and cancels upstream if every subscriber leaves before the outcome.
///
/// Demand: It requests everything at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_share(mono: *mut cf_mono) -> *mut cf_mono {
    build("cf_mono_share", || {
        let source = take::stream("mono", mono);
        let source = source?;
        Ok(host::traced(
            "cf_mono_share",
            host::composed(
                recipes::started_by_first(source.clone(), (codes::HubKind::Value as i64), -1, 1, -1, 0)?,
                Object::Text("share".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
/// empty for `ttl`, or for ever.
///
/// Demand: It requests everything at once.
///
/// Errors: One is not kept: the next subscriber tries again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_cache(
    mono: *mut cf_mono,
    options: *const cf_mono_cache_options,
) -> *mut cf_mono {
    build("cf_mono_cache", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let ttl = if options.has_ttl { take::duration("ttl", options.ttl) } else { Ok(-1) };
        let source = source?;
        let ttl = ttl?;
        Ok(host::traced(
            "cf_mono_cache",
            host::composed(
                recipes::started_by_first(source.clone(), (codes::HubKind::Value as i64), -1, 1, ttl, -1)?,
                Object::Text("cache".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_cache_by_outcome`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_cache_by_outcome_options {
    pub error_ttl: cf_function,
    pub error_ttl_data: *mut c_void,
    pub error_ttl_destroy: cf_destructor,
    pub empty_ttl: cf_supplier,
    pub empty_ttl_data: *mut c_void,
    pub empty_ttl_destroy: cf_destructor,
}

/// Like `cache`, for as long as the function for its outcome says. Without one, an error or its
/// being empty is not kept.
///
/// Demand: It requests everything at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_cache_by_outcome(
    mono: *mut cf_mono,
    value_ttl: cf_function,
    value_ttl_data: *mut c_void,
    value_ttl_destroy: cf_destructor,
    options: *const cf_mono_cache_by_outcome_options,
) -> *mut cf_mono {
    build("cf_mono_cache_by_outcome", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let value_ttl = take::callback("value_ttl", value_ttl, value_ttl_data, value_ttl_destroy);
        let error_ttl = take::optional(take::callback(
            "error_ttl",
            options.error_ttl,
            options.error_ttl_data,
            options.error_ttl_destroy,
        ));
        let empty_ttl = take::optional(take::callback(
            "empty_ttl",
            options.empty_ttl,
            options.empty_ttl_data,
            options.empty_ttl_destroy,
        ));
        let source = source?;
        let value_ttl = value_ttl?;
        let error_ttl = error_ttl?;
        let empty_ttl = empty_ttl?;
        Ok(host::traced(
            "cf_mono_cache_by_outcome",
            host::composed(
                recipes::cache_by_outcome(
                    source.clone(),
                    value_ttl.clone(),
                    error_ttl.clone(),
                    empty_ttl.clone(),
                )?,
                Object::Text("cache".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// Like `share`, and a later subscriber fetches the value anew if `is_stale` accepts the one that
/// is kept.
///
/// Demand: It requests everything at once.
///
/// Errors: One is not kept. It fails if the `Mono` is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_cache_invalidate_if(
    mono: *mut cf_mono,
    is_stale: cf_function,
    is_stale_data: *mut c_void,
    is_stale_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_mono_cache_invalidate_if", || {
        let source = take::stream("mono", mono);
        let is_stale = take::callback("is_stale", is_stale, is_stale_data, is_stale_destroy);
        let source = source?;
        let is_stale = is_stale?;
        Ok(host::traced(
            "cf_mono_cache_invalidate_if",
            host::composed(
                recipes::cache_invalidate_if(source.clone(), is_stale.clone())?,
                Object::Text("cache_invalidate_if".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_mono_cache_invalidate_when`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_mono_cache_invalidate_when_options {
    pub on_invalidate: cf_function,
    pub on_invalidate_data: *mut c_void,
    pub on_invalidate_destroy: cf_destructor,
}

/// Like `share`, and forgets the value, after which it calls `on_invalidate`, once the publisher
/// that `trigger` returns for it has ended.
///
/// Demand: It requests everything at once.
///
/// Errors: One is not kept. It fails if the `Mono` is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_mono_cache_invalidate_when(
    mono: *mut cf_mono,
    trigger: cf_flux_function,
    trigger_data: *mut c_void,
    trigger_destroy: cf_destructor,
    options: *const cf_mono_cache_invalidate_when_options,
) -> *mut cf_mono {
    build("cf_mono_cache_invalidate_when", || {
        let source = take::stream("mono", mono);
        let options = take::options(options);
        let trigger = take::callback("trigger", trigger, trigger_data, trigger_destroy);
        let on_invalidate = take::optional(take::callback(
            "on_invalidate",
            options.on_invalidate,
            options.on_invalidate_data,
            options.on_invalidate_destroy,
        ));
        let source = source?;
        let trigger = trigger?;
        let on_invalidate = on_invalidate?;
        Ok(host::traced(
            "cf_mono_cache_invalidate_when",
            host::composed(
                recipes::cache_invalidate_when(source.clone(), trigger.clone(), on_invalidate.clone())?,
                Object::Text("cache_invalidate_when".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("connectable_flux", connectable_flux);
        let options = take::options(options);
        let subscribers =
            if options.has_subscribers { take::amount("subscribers", options.subscribers) } else { Ok(1) };
        let source = source?;
        let subscribers = subscribers?;
        Ok(host::traced(
            "cf_connectable_flux_auto_connect",
            host::composed(
                recipes::auto_connect(source.clone(), subscribers)?,
                Object::Text("auto_connect".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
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
        let source = take::stream("connectable_flux", connectable_flux);
        let options = take::options(options);
        let subscribers =
            if options.subscribers == 0 { Ok(1) } else { take::size("subscribers", options.subscribers) };
        let grace = take::duration("grace", options.grace);
        let source = source?;
        let subscribers = subscribers?;
        let grace = grace?;
        Ok(host::traced(
            "cf_connectable_flux_ref_count",
            host::composed(
                recipes::ref_count(source.clone(), subscribers, grace)?,
                Object::Text("ref_count".into()),
                source.clone(),
                Object::Absent,
            )?,
        )?)
    })
}

/// The same stream as a `Flux`, whose subscribers do not connect it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_connectable_flux_flux(
    connectable_flux: *mut cf_connectable_flux,
) -> *mut cf_flux {
    build("cf_connectable_flux_flux", || {
        let source = take::stream("connectable_flux", connectable_flux);
        let source = source?;
        Ok(host::traced("cf_connectable_flux_flux", source.clone())?)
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
        let source = take::rails("parallel_flux", parallel_flux);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let source = source?;
        let mapper = mapper?;
        Ok(host::boxed_rails(recipes::parallel_flux_map(source.clone(), mapper.clone())?))
    })
}

/// Keeps the elements that `predicate` accepts, and asks for another in place of each that it
/// drops.
///
/// Discards: The elements that it refuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_filter(
    parallel_flux: *mut cf_parallel_flux,
    predicate: cf_function,
    predicate_data: *mut c_void,
    predicate_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_filter", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let predicate = take::callback("predicate", predicate, predicate_data, predicate_destroy);
        let source = source?;
        let predicate = predicate?;
        Ok(host::boxed_rails(recipes::parallel_flux_filter(source.clone(), predicate.clone())?))
    })
}

/// The optional arguments of `cf_parallel_flux_flat_map`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_flat_map_options {
    /// 0 means 256.
    pub concurrency: i64,
    /// 0 means 32.
    pub prefetch: i64,
    pub delay_error: bool,
}

/// Does `flat_map` on each rail, or `flat_map_delay_error`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_flat_map(
    parallel_flux: *mut cf_parallel_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_parallel_flux_flat_map_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_flat_map", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let concurrency =
            if options.concurrency == 0 { Ok(256) } else { take::size("concurrency", options.concurrency) };
        let prefetch = if options.prefetch == 0 { Ok(32) } else { take::size("prefetch", options.prefetch) };
        let delay_error = take::flag("delay_error", options.delay_error);
        let source = source?;
        let mapper = mapper?;
        let concurrency = concurrency?;
        let prefetch = prefetch?;
        let delay_error = delay_error?;
        Ok(host::boxed_rails(recipes::parallel_flux_flat_map(
            source.clone(),
            mapper.clone(),
            concurrency,
            prefetch,
            delay_error,
        )?))
    })
}

/// The optional arguments of `cf_parallel_flux_concat_map`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_concat_map_options {
    pub prefetch: i64,
}

/// Subscribes to the publisher that `mapper` returns for each element, one after the other, so that
/// order is kept.
///
/// Demand: It takes one element from upstream at a time, or lets it run `prefetch` ahead.
///
/// Errors: One from upstream waits until the running publisher has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_concat_map(
    parallel_flux: *mut cf_parallel_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_parallel_flux_concat_map_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_concat_map", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let prefetch = take::amount("prefetch", options.prefetch);
        let source = source?;
        let mapper = mapper?;
        let prefetch = prefetch?;
        Ok(host::boxed_rails(recipes::parallel_flux_concat_map(source.clone(), mapper.clone(), prefetch)?))
    })
}

/// The optional arguments of `cf_parallel_flux_concat_map_delay_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_concat_map_delay_error_options {
    pub prefetch: i64,
}

/// Like `concat_map`, and goes on with the next element after a publisher has failed.
///
/// Demand: It takes one element at a time.
///
/// Errors: The first comes at the very end, with any others attached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_concat_map_delay_error(
    parallel_flux: *mut cf_parallel_flux,
    mapper: cf_flux_function,
    mapper_data: *mut c_void,
    mapper_destroy: cf_destructor,
    options: *const cf_parallel_flux_concat_map_delay_error_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_concat_map_delay_error", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let mapper = take::callback("mapper", mapper, mapper_data, mapper_destroy);
        let prefetch = take::amount("prefetch", options.prefetch);
        let source = source?;
        let mapper = mapper?;
        let prefetch = prefetch?;
        Ok(host::boxed_rails(recipes::parallel_flux_concat_map_delay_error(
            source.clone(),
            mapper.clone(),
            prefetch,
        )?))
    })
}

/// Gives a container that `container` makes for each subscription, after calling `add` with it and
/// each element.
///
/// Demand: It requests everything at the first request.
///
/// Discards: The container, on an error or a cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_collect(
    parallel_flux: *mut cf_parallel_flux,
    container: cf_supplier,
    container_data: *mut c_void,
    container_destroy: cf_destructor,
    add: cf_function2,
    add_data: *mut c_void,
    add_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_collect", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let container = take::callback("container", container, container_data, container_destroy);
        let add = take::callback("add", add, add_data, add_destroy);
        let source = source?;
        let container = container?;
        let add = add?;
        Ok(host::boxed_rails(recipes::parallel_flux_collect(source.clone(), container.clone(), add.clone())?))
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
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_next(source.clone(), action.clone())?))
    })
}

/// Calls `action` before passing the completion on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_complete(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_complete", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_complete(source.clone(), action.clone())?))
    })
}

/// The optional arguments of `cf_parallel_flux_do_on_error`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_do_on_error_options {
    pub when: cf_function,
    pub when_data: *mut c_void,
    pub when_destroy: cf_destructor,
}

/// Calls `action` with an error, or with one that `when` accepts, before passing it on.
///
/// Errors: One from `action` takes the place of the error, which is attached to it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_error(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
    options: *const cf_parallel_flux_do_on_error_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_error", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let when =
            take::optional(take::callback("when", options.when, options.when_data, options.when_destroy));
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let when = when?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_error(
            source.clone(),
            when.clone(),
            action.clone(),
        )?))
    })
}

/// Calls `action` before passing the completion or the error on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_terminate(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_terminate", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_terminate(source.clone(), action.clone())?))
    })
}

/// Calls `action` after the completion or the error has been passed on.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_after_terminate(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_after_terminate", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_after_terminate(source.clone(), action.clone())?))
    })
}

/// Calls `action` before passing a cancel on.
///
/// Errors: One from `action` is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_cancel(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_action,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_cancel", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_cancel(source.clone(), action.clone())?))
    })
}

/// Calls `action` once upstream is ready, with a subscription that can cancel it. Only the
/// subscriber can request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_subscribe(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_subscribe", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_subscribe(source.clone(), action.clone())?))
    })
}

/// Calls `action` with the amount of each request before passing it on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_request(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_request", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_request(source.clone(), action.clone())?))
    })
}

/// Calls `action` with each element, the completion and the error as a signal, which also has the
/// context.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_do_on_each(
    parallel_flux: *mut cf_parallel_flux,
    action: cf_function,
    action_data: *mut c_void,
    action_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_do_on_each", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let action = take::callback("action", action, action_data, action_destroy);
        let source = source?;
        let action = action?;
        Ok(host::boxed_rails(recipes::parallel_flux_do_on_each(source.clone(), action.clone())?))
    })
}

/// The optional arguments of `cf_parallel_flux_log`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_log_options {
    pub category: *const c_char,
}

/// Logs each signal just before it passes, at level INFO, under `category` or else `crossflux`. The
/// lines show with no set-up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_log(
    parallel_flux: *mut cf_parallel_flux,
    options: *const cf_parallel_flux_log_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_log", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let category = take::optional(take::text("category", options.category));
        let source = source?;
        let category = category?;
        Ok(host::boxed_rails(recipes::parallel_flux_log(source.clone(), category.clone())?))
    })
}

/// The optional arguments of `cf_parallel_flux_checkpoint`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_checkpoint_options {
    pub name: *const c_char,
}

/// Adds `name`, and the place in your code where this was called, to any error that passes.
///
/// Errors: It adds a note to each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_checkpoint(
    parallel_flux: *mut cf_parallel_flux,
    options: *const cf_parallel_flux_checkpoint_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_checkpoint", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let name = take::optional(take::text("name", options.name));
        let source = source?;
        let name = name?;
        Ok(host::boxed_rails(recipes::parallel_flux_checkpoint(source.clone(), name.clone())?))
    })
}

/// Names the stream, for any error that passes and for `metrics`.
///
/// Errors: It adds a note to each.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_name(
    parallel_flux: *mut cf_parallel_flux,
    name: *const c_char,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_name", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let name = take::text("name", name);
        let source = source?;
        let name = name?;
        Ok(host::boxed_rails(recipes::parallel_flux_name(source.clone(), name.clone())?))
    })
}

/// The same stream, as a plain one of its kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_hide(
    parallel_flux: *mut cf_parallel_flux,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_hide", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let source = source?;
        Ok(host::boxed_rails(recipes::parallel_flux_hide(source.clone())?))
    })
}

/// Makes a rail of each of `sources`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_from(
    sources: *const *mut cf_flux,
    count: usize,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_from", || {
        let sources = take::streams("sources", sources, count);
        let sources = sources?;
        Ok(host::boxed_rails(recipes::parallel_flux_from(sources.clone())?))
    })
}

/// The optional arguments of `cf_parallel_flux_run_on`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_run_on_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Runs what follows on `scheduler`, each rail by itself.
///
/// Demand: Each input may run `prefetch` elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_run_on(
    parallel_flux: *mut cf_parallel_flux,
    scheduler: *mut cf_scheduler,
    options: *const cf_parallel_flux_run_on_options,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_run_on", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let scheduler = take::scheduler("scheduler", scheduler);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let scheduler = scheduler?;
        let prefetch = prefetch?;
        Ok(host::boxed_rails(recipes::parallel_flux_run_on(source.clone(), scheduler.clone(), prefetch)?))
    })
}

/// The optional arguments of `cf_parallel_flux_sequential`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_sequential_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Merges the rails, in the order in which their elements come.
///
/// Demand: Each input may run `prefetch` elements ahead.
///
/// Errors: If a rail fails, the others are cancelled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_sequential(
    parallel_flux: *mut cf_parallel_flux,
    options: *const cf_parallel_flux_sequential_options,
) -> *mut cf_flux {
    build("cf_parallel_flux_sequential", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_parallel_flux_sequential",
            host::composed(
                recipes::sequential(source.clone(), prefetch)?,
                Object::Text("sequential".into()),
                Object::Absent,
                Object::Absent,
            )?,
        )?)
    })
}

/// The optional arguments of `cf_parallel_flux_ordered`. Fields that are zero are left out.
#[repr(C)]
pub struct cf_parallel_flux_ordered_options {
    /// 0 means 256.
    pub prefetch: i64,
}

/// Merges rails that are each sorted by `comparator` into one sorted stream.
///
/// Demand: Each input may run `prefetch` elements ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_ordered(
    parallel_flux: *mut cf_parallel_flux,
    comparator: cf_function2,
    comparator_data: *mut c_void,
    comparator_destroy: cf_destructor,
    options: *const cf_parallel_flux_ordered_options,
) -> *mut cf_flux {
    build("cf_parallel_flux_ordered", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let options = take::options(options);
        let comparator = take::callback("comparator", comparator, comparator_data, comparator_destroy);
        let prefetch = if options.prefetch == 0 { Ok(256) } else { take::size("prefetch", options.prefetch) };
        let source = source?;
        let comparator = comparator?;
        let prefetch = prefetch?;
        Ok(host::traced(
            "cf_parallel_flux_ordered",
            host::composed(
                recipes::ordered(source.clone(), comparator.clone(), prefetch)?,
                Object::Text("ordered".into()),
                Object::Absent,
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits the elements of all rails, sorted by `comparator`, once they have completed.
///
/// Demand: It requests everything at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_sorted(
    parallel_flux: *mut cf_parallel_flux,
    comparator: cf_function2,
    comparator_data: *mut c_void,
    comparator_destroy: cf_destructor,
) -> *mut cf_flux {
    build("cf_parallel_flux_sorted", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let comparator = take::callback("comparator", comparator, comparator_data, comparator_destroy);
        let source = source?;
        let comparator = comparator?;
        Ok(host::traced(
            "cf_parallel_flux_sorted",
            host::composed(
                recipes::sort(recipes::sequential(source.clone(), 256)?, comparator.clone(), Object::Absent)?,
                Object::Text("sorted".into()),
                Object::Absent,
                Object::Absent,
            )?,
        )?)
    })
}

/// Gives a list of the elements of all rails, sorted by `comparator`.
///
/// Demand: It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_collect_sorted_list(
    parallel_flux: *mut cf_parallel_flux,
    comparator: cf_function2,
    comparator_data: *mut c_void,
    comparator_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_parallel_flux_collect_sorted_list", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let comparator = take::callback("comparator", comparator, comparator_data, comparator_destroy);
        let source = source?;
        let comparator = comparator?;
        Ok(host::traced(
            "cf_parallel_flux_collect_sorted_list",
            host::composed(
                step(
                    Step::OnDemand,
                    Object::Absent,
                    [-1, -1],
                    [recipes::collect_sorted_list(
                        recipes::sequential(source.clone(), 256)?,
                        comparator.clone(),
                        Object::Absent,
                    )?],
                ),
                Object::Text("collect_sorted_list".into()),
                Object::Absent,
                Object::Absent,
            )?,
        )?)
    })
}

/// Folds each rail by itself, and then their results.
///
/// Demand: It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_reduce(
    parallel_flux: *mut cf_parallel_flux,
    accumulator: cf_function2,
    accumulator_data: *mut c_void,
    accumulator_destroy: cf_destructor,
) -> *mut cf_mono {
    build("cf_parallel_flux_reduce", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let accumulator = take::callback("accumulator", accumulator, accumulator_data, accumulator_destroy);
        let source = source?;
        let accumulator = accumulator?;
        Ok(host::traced(
            "cf_parallel_flux_reduce",
            host::composed(
                recipes::parallel_flux_reduce(source.clone(), accumulator.clone())?,
                Object::Text("reduce".into()),
                Object::Absent,
                Object::Absent,
            )?,
        )?)
    })
}

/// Folds each rail into one value, from one that `initial` makes for it.
///
/// Demand: It requests everything at the first request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_reduce_each(
    parallel_flux: *mut cf_parallel_flux,
    initial: cf_supplier,
    initial_data: *mut c_void,
    initial_destroy: cf_destructor,
    accumulator: cf_function2,
    accumulator_data: *mut c_void,
    accumulator_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_reduce_each", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let initial = take::callback("initial", initial, initial_data, initial_destroy);
        let accumulator = take::callback("accumulator", accumulator, accumulator_data, accumulator_destroy);
        let source = source?;
        let initial = initial?;
        let accumulator = accumulator?;
        Ok(host::boxed_rails(recipes::parallel_flux_reduce_each(
            source.clone(),
            initial.clone(),
            accumulator.clone(),
        )?))
    })
}

/// Completes when all rails have.
///
/// Demand: It requests everything at the first request.
///
/// Discards: Every element.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_then(parallel_flux: *mut cf_parallel_flux) -> *mut cf_mono {
    build("cf_parallel_flux_then", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let source = source?;
        Ok(host::traced(
            "cf_parallel_flux_then",
            host::composed(
                recipes::parallel_flux_then(source.clone())?,
                Object::Text("then".into()),
                Object::Absent,
                Object::Absent,
            )?,
        )?)
    })
}

/// Emits each rail as a group whose key is its number. Elements flow once all have been subscribed
/// to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_groups(parallel_flux: *mut cf_parallel_flux) -> *mut cf_flux {
    build("cf_parallel_flux_groups", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let source = source?;
        Ok(host::traced(
            "cf_parallel_flux_groups",
            host::composed(
                recipes::parallel_flux_groups(source.clone())?,
                Object::Text("groups".into()),
                Object::Absent,
                Object::Absent,
            )?,
        )?)
    })
}

/// Applies any operators to each rail, which `transformer` gets as a group whose key is its number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_parallel_flux_transform_groups(
    parallel_flux: *mut cf_parallel_flux,
    transformer: cf_flux_function,
    transformer_data: *mut c_void,
    transformer_destroy: cf_destructor,
) -> *mut cf_parallel_flux {
    build("cf_parallel_flux_transform_groups", || {
        let source = take::rails("parallel_flux", parallel_flux);
        let transformer = take::callback("transformer", transformer, transformer_data, transformer_destroy);
        let source = source?;
        let transformer = transformer?;
        Ok(host::boxed_rails(recipes::parallel_flux_transform_groups(source.clone(), transformer.clone())?))
    })
}
