//! Sinks and processors.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

use std::ffi::c_void;

use crossflux::engine::codes::HubKind;
use crossflux::kernel::{Address, Argument, Held, HubSink};
use crossflux::operators::{PREFETCH, Step};
use crossflux::{EmitResult, Error, Problem, ProblemKind};

use crate::errors::{cf_status, guard, status, to_error, to_value};
use crate::handle::{self, borrow};
use crate::object::Object;
use crate::operators::cf_emit_result;
use crate::plan::{build, cf_flux, cf_mono, step};
use crate::sharing::new_hub;
use crate::subscription::{cf_subscriber, cf_subscription};
use crate::take;
use crate::value::{CF_NULL, Value, cf_value};

/// A sink of any number of elements. Emits from any thread are delivered one at a time.
pub struct cf_many_sink(HubSink<Value>);

/// A sink of one outcome, which every subscriber gets, early or late.
pub struct cf_one_sink(HubSink<Value>);

/// Passes one upstream on to any number of subscribers, at the pace of the slowest.
pub struct cf_processor(HubSink<Value>);

pub fn reader(hub: &Address) -> Object {
    step(Step::Reader, Object::Absent, [-1; 2], [Object::Argument(Argument::Address(hub.clone()))])
}

fn many(function: &str, kind: HubKind, size: i64) -> *mut cf_many_sink {
    let size = take::count("size", size).map(|size| if size == 0 { -1 } else { size });
    handle::make(function, || Ok(cf_many_sink(new_hub(kind, size?, -1).sink())))
}

/// A sink for one subscriber, which keeps up to `size` elements until that has requested them. 0 means 1,048,576.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_unicast_on_backpressure_buffer(size: i64) -> *mut cf_many_sink {
    many("cf_sinks_unicast_on_backpressure_buffer", HubKind::Unicast, size)
}

/// A sink for one subscriber, which refuses an element for which there is no demand.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_unicast_on_backpressure_error() -> *mut cf_many_sink {
    many("cf_sinks_unicast_on_backpressure_error", HubKind::UnicastDirect, 0)
}

/// A sink that goes at the pace of its slowest subscriber, and keeps up to `size` elements. 0 means 256 while a
/// subscriber has no demand, or there is none.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_multicast_on_backpressure_buffer(size: i64) -> *mut cf_many_sink {
    many("cf_sinks_multicast_on_backpressure_buffer", HubKind::Multicast, size)
}

/// A sink that refuses an element unless every subscriber has demand.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_multicast_direct_all_or_nothing() -> *mut cf_many_sink {
    many("cf_sinks_multicast_direct_all_or_nothing", HubKind::AllOrNothing, 0)
}

/// A sink that skips the subscribers which have no demand, and refuses an element if that is all of them.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_multicast_direct_best_effort() -> *mut cf_many_sink {
    many("cf_sinks_multicast_direct_best_effort", HubKind::BestEffort, 0)
}

/// A sink whose subscribers first get the latest `history` elements that are younger than `ttl`. For either, -1
/// means no limit.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_replay(history: i64, ttl: i64) -> *mut cf_many_sink {
    let limit = |name, number| if number == -1 { Ok(-1) } else { take::count(name, number) };
    handle::make("cf_sinks_replay", || {
        Ok(cf_many_sink(new_hub(HubKind::ReplaySink, limit("history", history)?, limit("ttl", ttl)?).sink()))
    })
}

pub fn refusal(reason: EmitResult) -> Error {
    let kind = if reason == EmitResult::FailOverflow { ProblemKind::Overflow } else { ProblemKind::State };
    to_error(to_value(&Problem::new(kind, reason.text()).into()))
}

/// The guard for a function that emits. A refusal is the last error too.
fn emit(function: &str, body: impl FnOnce() -> Result<EmitResult, Error>) -> cf_emit_result {
    let result = guard(function, body).map_or(-1, |result| result as cf_emit_result);
    if result > 0 {
        status(function, || Err(refusal(EmitResult::from_code(result.into()))));
    }
    result
}

/// Emits a value, which the sink takes over. Returns `CF_EMIT_OK`, the reason why it was refused, or -1 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_emit_next(sink: *mut cf_many_sink, value: cf_value) -> cf_emit_result {
    let value = Value::adopt(value);
    emit("cf_many_sink_emit_next", || Ok(borrow("sink", sink)?.0.emitter.try_next(value).into()))
}

/// Completes, after what has been emitted. It returns as `cf_many_sink_emit_next` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_emit_complete(sink: *mut cf_many_sink) -> cf_emit_result {
    emit("cf_many_sink_emit_complete", || Ok(borrow("sink", sink)?.0.end(None)))
}

/// Fails, after what has been emitted. The sink takes the error over. It returns as `cf_many_sink_emit_next` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_emit_error(sink: *mut cf_many_sink, error: cf_value) -> cf_emit_result {
    let error = to_error(Value::adopt(error));
    emit("cf_many_sink_emit_error", || Ok(borrow("sink", sink)?.0.end(Some(error))))
}

/// A stream that emits `value` into the sink once there is room, and then completes. Values that wait go in in order.
/// It fails if the sink is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_send(sink: *mut cf_many_sink, value: cf_value) -> *mut cf_mono {
    let value = Value::adopt(value);
    build("cf_many_sink_send", || {
        let sink = borrow("sink", sink)?;
        let hub = Object::Argument(Argument::Address(sink.0.hub.clone()));
        let attempt = Object::Argument(Argument::hook(move |_| {
            sink.0.attempt(value.clone()).map(Held::Verdict).map_err(refusal)
        }));
        Ok(step(Step::Send, Object::Absent, [-1; 2], [hub, attempt]))
    })
}

/// The stream that a sink feeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_as_flux(sink: *mut cf_many_sink) -> *mut cf_flux {
    build("cf_many_sink_as_flux", || Ok(reader(&borrow("sink", sink)?.0.hub)))
}

/// How many subscribers a sink has, or -1 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_current_subscriber_count(sink: *mut cf_many_sink) -> i64 {
    guard("cf_many_sink_current_subscriber_count", || borrow("sink", sink))
        .map_or(-1, |sink| sink.0.emitter.readers() as i64)
}

/// Another reference to the same sink.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_ref(sink: *mut cf_many_sink) -> *mut cf_many_sink {
    handle::retain(sink)
}

/// Gives up a reference, or does nothing for NULL. It signals nothing, and subscribers still get what was emitted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_many_sink_free(sink: *mut cf_many_sink) {
    handle::release(sink);
}

/// Makes a sink of one outcome.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_one() -> *mut cf_one_sink {
    handle::make("cf_sinks_one", || Ok(cf_one_sink(new_hub(HubKind::One, 1, -1).sink())))
}

/// The same as `cf_sinks_one`, for a sink that is only to complete or fail.
#[unsafe(no_mangle)]
pub extern "C" fn cf_sinks_empty() -> *mut cf_one_sink {
    cf_sinks_one()
}

/// Emits the value, which the sink takes over, and completes. The null value means empty. It returns as
/// `cf_many_sink_emit_next` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_one_sink_emit_value(sink: *mut cf_one_sink, value: cf_value) -> cf_emit_result {
    let value = Value::adopt(value);
    emit("cf_one_sink_emit_value", || {
        let sink = &borrow("sink", sink)?.0;
        Ok(if value.kind() == CF_NULL { sink.end(None) } else { sink.emitter.try_last(value).into() })
    })
}

/// Completes with no value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_one_sink_emit_empty(sink: *mut cf_one_sink) -> cf_emit_result {
    emit("cf_one_sink_emit_empty", || Ok(borrow("sink", sink)?.0.end(None)))
}

/// Fails. The sink takes the error over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_one_sink_emit_error(sink: *mut cf_one_sink, error: cf_value) -> cf_emit_result {
    let error = to_error(Value::adopt(error));
    emit("cf_one_sink_emit_error", || Ok(borrow("sink", sink)?.0.end(Some(error))))
}

/// The stream that a sink feeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_one_sink_as_mono(sink: *mut cf_one_sink) -> *mut cf_mono {
    build("cf_one_sink_as_mono", || Ok(reader(&borrow("sink", sink)?.0.hub)))
}

/// Another reference to the same sink.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_one_sink_ref(sink: *mut cf_one_sink) -> *mut cf_one_sink {
    handle::retain(sink)
}

/// Gives up a reference, or does nothing for NULL. It signals nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_one_sink_free(sink: *mut cf_one_sink) {
    handle::release(sink);
}

/// Makes a processor that asks upstream for up to `buffer_size` elements ahead. 0 means 256. It cancels upstream
/// when its last subscriber leaves.
#[unsafe(no_mangle)]
pub extern "C" fn cf_processor_new(buffer_size: i64) -> *mut cf_processor {
    let size =
        take::count("buffer_size", buffer_size).map(|size| if size == 0 { PREFETCH as i64 } else { size });
    handle::make("cf_processor_new", || Ok(cf_processor(new_hub(HubKind::Processor, size?, -1).sink())))
}

/// The subscriber that feeds a processor. It has a reference of its own, which its `destroy` gives up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_processor_subscriber(processor: *mut cf_processor) -> cf_subscriber {
    unsafe fn signal(data: *mut c_void, action: impl FnOnce(&HubSink<Value>)) {
        status("cf_processor_subscriber", || {
            borrow("processor", data.cast::<cf_processor>()).map(|own| action(&own.0))
        });
    }
    unsafe extern "C" fn on_subscribe(data: *mut c_void, subscription: *mut cf_subscription) {
        signal(data, |sink| {
            subscription.as_ref().iter().for_each(|given| sink.emitter.feed_from(given.0.clone()))
        });
    }
    unsafe extern "C" fn on_next(data: *mut c_void, value: cf_value) {
        signal(data, |sink| sink.emitter.next(Value::copy(value)));
    }
    unsafe extern "C" fn on_error(data: *mut c_void, error: cf_value) {
        signal(data, |sink| _ = sink.end(Some(to_error(Value::copy(error)))));
    }
    unsafe extern "C" fn on_complete(data: *mut c_void) {
        signal(data, |sink| _ = sink.end(None));
    }
    unsafe extern "C" fn destroy(data: *mut c_void) {
        handle::release(data.cast::<cf_processor>());
    }
    cf_subscriber {
        on_subscribe: Some(on_subscribe),
        on_next: Some(on_next),
        on_error: Some(on_error),
        on_complete: Some(on_complete),
        data: handle::retain(processor).cast(),
        destroy: Some(destroy),
    }
}

/// The stream that a processor feeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_processor_as_flux(processor: *mut cf_processor) -> *mut cf_flux {
    build("cf_processor_as_flux", || Ok(reader(&borrow("processor", processor)?.0.hub)))
}

/// Cancels a processor's upstream, and fails its subscribers. It still has to be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_processor_dispose(processor: *mut cf_processor) -> cf_status {
    status("cf_processor_dispose", || borrow("processor", processor).map(|own| own.0.disconnect()))
}

/// Gives up a processor, or does nothing for NULL. Its streams go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_processor_free(processor: *mut cf_processor) {
    handle::release(processor);
}
