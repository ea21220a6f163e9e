//! The operators of `Mono`.

use std::time::Duration;

use crossflux::Error;
use crossflux::prelude::*;

use crate::both::{self, companion};
use crate::call::Call;
use crate::flux::{combined, on_ends};
use crate::value::Value::{self, Null};
use crate::value::{Done, Shown, other};

pub fn make(call: &Call) -> Option<Value> {
    let [a, b] = call.first();
    let rows = |rows: Mono<Vec<Value>>| rows.map(combined(call)).done();
    Some(match (call.name, call.count()) {
        ("just", _) => Mono::just(a).done(),
        ("just_or_empty", _) => Mono::just_or_empty(a.present()).done(),
        ("from_callable", _) => Mono::from_callable(move || Ok(a.call(Null, Null)?.present())).done(),
        ("from_supplier", _) => Mono::from_supplier(move || a.must(Null).present()).done(),
        ("from_runnable", _) => Mono::from_runnable(a.action()).done(),
        ("from_direct", _) => Mono::from_direct(a.flux()).done(),
        ("ignore_elements", _) => Mono::ignore_elements(a.flux()).done(),
        ("delay", _) => Mono::delay(a.time()).shown(),
        ("create", _) => {
            Mono::create(move |sink: crossflux::MonoSink<Value>| drop(a.must(other(sink)))).done()
        }
        ("zip", _) => rows(Mono::zip(a.monos())),
        ("zip_delay_error", _) => rows(Mono::zip_delay_error(a.monos())),
        ("when", _) => Mono::when(a.fluxes()).shown(),
        ("when_delay_error", _) => Mono::when_delay_error(a.fluxes()).shown(),
        ("sequence_equal", 2) => Mono::sequence_equal(a.flux(), b.flux()).shown(),
        ("sequence_equal", _) => {
            let (same, prefetch) = (call.same(2), call.size_or(3, "prefetch", 256));
            Mono::sequence_equal_with(a.flux(), b.flux(), same, prefetch).shown()
        }
        _ => return both::make_mono(call),
    })
}

pub fn operate(it: Mono<Value>, call: &Call) -> Option<Value> {
    let [a, b] = call.first();
    let follower = |mapper: Value| move |value: &Value| mapper.must(value.clone()).mono();
    Some(match (call.name, call.count()) {
        ("flux", _) => it.flux().done(),
        ("take" | "take/for", _) => it.take(a.time()).done(),
        ("single", _) => it.single().done(),
        ("ignore_element", _) => it.ignore_element().done(),
        ("has_element", _) => it.has_element().shown(),
        ("flat_map", _) => it.flat_map(move |value| a.must(value).mono()).done(),
        ("flat_map_many", 1) => it.flat_map_many(a.inner()).done(),
        ("flat_map_many", _) => {
            let (on_error, on_complete) = on_ends(call);
            it.flat_map_many_with(a.inner(), on_error, on_complete).done()
        }
        ("then_return", _) => it.then_return(a).done(),
        ("and", _) => it.and(a.flux()).shown(),
        ("zip_when", 1) => it.zip_when(follower(a)).shown(),
        ("zip_when", _) => it.zip_when_map(follower(a), b.combinator()).done(),
        ("delay_element", _) => it.delay_element(a.time()).done(),
        ("repeat_when_empty", 1) => it.repeat_when_empty(companion(a)).done(),
        ("repeat_when_empty", _) => it.repeat_when_empty_with(a.count(), companion(b)).done(),
        ("do_on_success", _) => {
            it.do_on_success(move |value| drop(a.must(value.cloned().unwrap_or(Null)))).done()
        }
        ("publish" | "publish/within", _) => {
            it.publish(move |shared| a.must(Value::Mono(shared)).mono()).done()
        }
        ("cache", 1) => it.cache_with(a.time()).done(),
        ("cache/by_outcome", 1) => it.cache_by_outcome(move |value| a.must(value.clone()).time()).done(),
        ("cache/by_outcome", _) => {
            let (on_error, on_empty) = (call.optional(1, "error_ttl"), call.optional(2, "empty_ttl"));
            let ttl = |ttl: &Option<Value>, given| {
                ttl.as_ref().map_or(Duration::ZERO, |ttl| ttl.must(given).time())
            };
            let error_ttl = move |error: &Error| ttl(&on_error, Value::Error(error.clone()));
            it.cache_by_outcome_with(
                move |value| a.must(value.clone()).time(),
                error_ttl,
                move || ttl(&on_empty, Null),
            )
            .done()
        }
        ("cache_invalidate_if", _) => it.cache_invalidate_if(a.predicate()).done(),
        ("cache_invalidate_when", 1) => it.cache_invalidate_when(a.follower()).done(),
        ("cache_invalidate_when", _) => {
            it.cache_invalidate_when_with(a.follower(), move |value| drop(b.must(value))).done()
        }
        _ => return both::of_mono(it, call),
    })
}
