//! Sinks, hubs, rails and schedulers.

use std::sync::Arc;

use crossflux::engine::codes::HubKind;
use crossflux::host::dynamic::{Host, share};
use crossflux::kernel::{Argument, Emitter, HubSink};
use crossflux::operators::Step;
use crossflux::reactor::Runtime;
use crossflux::{EmitResult, Error, SynchronousSink};

use crate::callback::cf_sink;
use crate::errors::to_error;
use crate::object::{MISPLACED, Made, Object};
use crate::plan::{C, step};
use crate::sharing::{self, new_hub};
use crate::sinks::{reader, refusal};
use crate::value::Value;

fn answer(sink: Object, action: impl FnOnce(&mut SynchronousSink<Value>)) -> Result<(), Error> {
    let Object::Answer(address) = sink else { unreachable!("{MISPLACED}") };
    // SAFETY: a recipe uses the sink only during the call that it was lent for, and not while C does.
    action(unsafe { &mut (*std::ptr::with_exposed_provenance_mut::<cf_sink>(address)).0 });
    Ok(())
}

pub fn emit(sink: Object, element: Object) -> Result<(), Error> {
    answer(sink, |sink| sink.next(element.into_value()))
}

pub fn complete(sink: Object) -> Result<(), Error> {
    answer(sink, SynchronousSink::complete)
}

pub fn fail(sink: Object, error: Object) -> Result<(), Error> {
    answer(sink, |sink| sink.error(to_error(error.into_value())))
}

pub fn require_answer(sink: Object) -> Result<(), Error> {
    answer(sink, SynchronousSink::require_answer)
}

pub fn flux_emitter(producer: Object) -> Made {
    Ok(Object::Argument(Emitter::hook(move |emitter| {
        producer.callback().produce(emitter);
        Ok(())
    })))
}

pub use flux_emitter as mono_emitter;

pub fn new_sink(kind: i64) -> Made {
    Ok(Object::HubSink(Arc::new(new_hub(HubKind::from_code(kind), -1, -1).sink())))
}

fn hub_sink(sink: &Object) -> &HubSink<Value> {
    let Object::HubSink(sink) = sink else { unreachable!("{MISPLACED}") };
    sink
}

pub fn feed_sink(sink: Object, element: Object) -> Made {
    match hub_sink(&sink).emitter.try_next(element.into_value()).into() {
        EmitResult::FailOverflow => Err(refusal(EmitResult::FailOverflow)),
        _ => Ok(sink),
    }
}

pub fn end_sink(sink: Object, error: Object) -> Made {
    hub_sink(&sink).end(error.is_given().then(|| to_error(error.into_value())));
    Ok(sink)
}

pub fn sink_flux(sink: Object) -> Made {
    Ok(reader(&hub_sink(&sink).hub))
}

/// C has no value for a subscription.
pub fn subscription_at(_: Object) -> Made {
    Ok(Object::NULL)
}

pub fn as_plan(stream: Object) -> Made {
    stream.into_plan().map(Object::Plan)
}

pub fn id_of(scheduler: Object) -> Result<i64, Error> {
    let Object::Argument(Argument::Scheduler(scheduler)) = scheduler else { unreachable!("{MISPLACED}") };
    Ok(scheduler.id())
}

pub fn rail_count(count: i64) -> Result<i64, Error> {
    Ok(if count < 0 { Runtime::cores() as i64 } else { count })
}

/// What a `cf_parallel_flux` is: a step that is never opened, and carries them.
pub fn boxed_rails(rails: Object) -> Object {
    step(Step::Never, Object::Absent, [-1; 2], [rails])
}

pub fn start_hub(input: Object, kind: i64, size: i64, ttl: i64) -> Made {
    let address = new_hub(HubKind::from_code(kind), size, ttl).start(share::<C>(input.into_plan()?));
    Ok(Object::Argument(Argument::Address(address)))
}

pub fn hub_of(connectable: Object) -> Made {
    Ok(connectable.into_plan()?.object().clone())
}

pub fn launch(plan: Object) -> Result<(), Error> {
    sharing::launch(plan.into_plan()?, std::ptr::null_mut());
    Ok(())
}

pub fn is_value(stream: Object) -> Result<bool, Error> {
    Ok(C::step(&stream.into_plan()?) == Step::Value)
}

pub fn is_empty(stream: Object) -> Result<bool, Error> {
    Ok(C::step(&stream.into_plan()?) == Step::Empty)
}
