//! The operators that `Flux` and `Mono` share.

use std::any::Any;

use crossflux::prelude::*;
use crossflux::{Error, RetrySpec, SynchronousSink};

use crate::call::Call;
use crate::value::Value::{self, Int, Null, Text};
use crate::value::{Callback, Done, Shown, error, name_of, other};

fn skipper(handler: Value) -> impl Fn(&Error, Option<&dyn Any>) + Callback {
    move |error, element| {
        let element = element.and_then(|element| element.downcast_ref().cloned());
        handler.must2(Value::Error(error.clone()), element.unwrap_or(Null));
    }
}

fn handler(decide: Value) -> impl Fn(&Value, &mut SynchronousSink<Value>) + Callback {
    move |value, sink| {
        let decision = decide.must(value.clone()).list();
        if decision[0].is_true() {
            sink.next(decision[1].clone());
        }
        match decision[2] {
            Int(1) => sink.complete(),
            Int(2) => sink.error(error(&Text("rejected".into()))),
            _ => {}
        }
    }
}

fn retry(policy: Value) -> Retry {
    match policy.find::<RetrySpec>() {
        Some(spec) => spec.clone().into(),
        None => Retry::from(move |signals| {
            policy.must(signals.map(|signal| Value::Error(signal.failure)).done()).flux()
        }),
    }
}

pub fn companion(function: Value) -> impl Fn(Flux<u64>) -> Flux<Value> + Callback {
    move |rounds| function.must(rounds.shown()).flux()
}

fn replacer(mapper: Value) -> impl Fn(Error) -> Error + Callback {
    move |error| mapper.must(Value::Error(error)).failure()
}

fn opener(open: Value) -> impl Fn() -> Result<Value, Error> + Callback {
    move || open.call(Null, Null)
}

/// `$same` turns a value into a stream of the same kind, and `$list` a list into several.
macro_rules! for_both {
    ($($kind:ident: $methods:ident, $statics:ident, $same:ident, $list:ident;)*) => {$(
        pub fn $statics(call: &Call) -> Option<Value> {
            let [a, b, c] = call.first();
            let body = |body: Value| move |resource: &mut Value| body.must(resource.clone()).$same();
            Some(match (call.name, call.count()) {
                ("empty", _) => $kind::empty().done(),
                ("never", _) => $kind::never().done(),
                ("error", _) => $kind::error(a.failure()).done(),
                ("error/from", _) => $kind::error_from(move || a.must(Null).failure()).done(),
                ("defer", _) => $kind::defer(move || a.must(Null).$same()).done(),
                ("defer_contextual", _) => {
                    $kind::defer_contextual(move |context| a.must(other(context.clone())).$same()).done()
                }
                ("from", _) => match a {
                    Value::Mono(mono) => $kind::from(mono).done(),
                    publisher => $kind::from(publisher.flux()).done(),
                },
                ("first_with_signal", _) => $kind::first_with_signal(a.$list()).done(),
                ("first_with_value", _) => $kind::first_with_value(a.$list()).done(),
                ("using", 2) => $kind::using(opener(a), body(b)).done(),
                ("using", _) => {
                    let eager = call.optional(3, "eager").is_none_or(|eager| eager.is_true());
                    let close = call.optional(2, "close");
                    let close = move |resource| drop(close.as_ref().map(|close| close.must(resource)));
                    $kind::using_with(opener(a), body(b), close, eager).done()
                }
                ("using_when", 3) => $kind::using_when(a.flux(), body(b), c.inner()).done(),
                ("using_when", _) => {
                    let on_error = call.optional(3, "on_error").unwrap_or(c.clone());
                    let on_error = move |resource, error| on_error.must2(resource, Value::Error(error)).flux();
                    let on_cancel = call.optional(4, "on_cancel").unwrap_or(c.clone()).inner();
                    $kind::using_when_with(a.flux(), body(b), c.inner(), on_error, on_cancel).done()
                }
                _ => return None,
            })
        }

        pub fn $methods(it: $kind<Value>, call: &Call) -> Option<Value> {
            let [a, b] = call.first();
            let resumer = |fallback: Value| move |error| fallback.must(Value::Error(error)).$same();
            Some(match (call.name, call.count()) {
                ("map", _) => it.try_map(move |value| a.call(value.clone(), Null)).done(),
                ("map_not_null", _) => it.map_not_null(move |value| a.must(value).present()).done(),
                ("filter", _) => it.try_filter(move |value| Ok(a.call(value.clone(), Null)?.is_true())).done(),
                ("filter_when", _) => {
                    it.filter_when(move |value| a.must(value.clone()).flux().map(|truth| truth.is_true())).done()
                }
                ("handle", _) => it.handle(handler(a)).done(),
                ("take_until_other", _) => it.take_until_other(a.flux()).done(),
                ("flat_map_iterable", _) => it.flat_map_iterable(move |value| a.must(value).iterable()).done(),
                ("expand", _) => it.expand(a.follower()).done(),
                ("expand_deep", _) => it.expand_deep(a.follower()).done(),

                ("concat_with", _) => it.concat_with(a.flux()).done(),
                ("then", 0) => it.then().shown(),
                ("then", _) => it.then_with(a.mono()).done(),
                ("then_many", _) => it.then_many(a.flux()).done(),
                ("then_empty", _) => it.then_empty(a.flux()).shown(),
                ("switch_if_empty", _) => it.switch_if_empty(a.$same()).done(),
                ("default_if_empty", _) => it.default_if_empty(a).done(),
                ("merge_with", _) => it.merge_with(a.flux()).done(),
                ("or", _) => it.or(a.$same()).done(),
                ("zip_with", 1) => it.zip_with(a.$same()).shown(),
                ("zip_with", _) => it.zip_map(a.$same(), b.combinator()).done(),

                ("delay_until", _) => it.delay_until(a.follower()).done(),
                ("delay_subscription", _) => it.delay_subscription(a.time()).done(),
                ("delay_subscription/until", _) => it.delay_subscription_until(a.flux()).done(),
                ("timeout", 1) => it.timeout(a.time()).done(),
                ("timeout", _) => it.timeout_with(a.time(), b.$same()).done(),
                ("timeout/by", 1) => it.timeout_by(a.flux()).done(),
                ("timeout/by", _) => it.timeout_by_with(a.flux(), b.$same()).done(),
                ("timestamp", _) => it.timestamp().shown(),
                ("elapsed", _) => it.elapsed().shown(),
                ("timed", _) => it.timed().shown(),

                ("on_error_resume", 1) => it.on_error_resume(resumer(a)).done(),
                ("on_error_resume", _) => it.on_error_resume_with(a.test(), resumer(b)).done(),
                ("on_error_return", 1) => it.on_error_return(a).done(),
                ("on_error_return", _) => it.on_error_return_with(a.test(), b).done(),
                ("on_error_complete", 0) => it.on_error_complete().done(),
                ("on_error_complete", _) => it.on_error_complete_with(a.test()).done(),
                ("on_error_map", 1) => it.on_error_map(replacer(a)).done(),
                ("on_error_map", _) => it.on_error_map_with(a.test(), replacer(b)).done(),
                ("on_error_continue", 1) => it.on_error_continue(skipper(a)).done(),
                ("on_error_continue", _) => it.on_error_continue_with(a.test(), skipper(b)).done(),
                ("on_error_stop", _) => it.on_error_stop().done(),
                ("retry", 0) => it.retry_forever().done(),
                ("retry", _) => it.retry(a.count()).done(),
                ("retry_when", _) => it.retry_when(retry(a)).done(),
                ("repeat", _) => {
                    let predicate = call.optional(1, "predicate").map(|test| move || test.must(Null).is_true());
                    match (call.optional(0, "count"), predicate) {
                        (None, None) => it.repeat_forever().done(),
                        (Some(count), None) => it.repeat(count.count()).done(),
                        (None, Some(predicate)) => it.repeat_while(predicate).done(),
                        (Some(count), Some(predicate)) => it.repeat_with(count.count(), predicate).done(),
                    }
                }
                ("repeat_when", _) => it.repeat_when(companion(a)).done(),
                ("circuit_breaker", _) => it.circuit_breaker(a.get()).done(),

                ("do_on_next", _) => it.do_on_next(a.consumer()).done(),
                ("do_on_error", 1) => it.do_on_error(a.on_error()).done(),
                ("do_on_error", _) => it.do_on_error_with(a.test(), b.on_error()).done(),
                ("do_on_terminate", _) => it.do_on_terminate(a.action()).done(),
                ("do_after_terminate", _) => it.do_after_terminate(a.action()).done(),
                ("do_on_cancel", _) => it.do_on_cancel(a.action()).done(),
                ("do_finally", _) => it.do_finally(move |signal| drop(a.must(name_of(signal)))).done(),
                ("do_first", _) => it.do_first(a.action()).done(),
                ("do_on_subscribe", _) => it.do_on_subscribe(move |link| drop(a.must(other(link)))).done(),
                ("do_on_request", _) => it.do_on_request(move |count| drop(a.must(count.into()))).done(),
                ("do_on_each", _) => it.do_on_each(a.on_signal()).done(),
                ("materialize", _) => it.materialize().shown(),
                ("dematerialize", _) => it.map(|signal| signal.get::<Signal<Value>>().clone()).dematerialize().done(),
                ("log", _) => it.log().done(),
                ("checkpoint", _) => it.checkpoint(&a.text()).done(),
                ("metrics", _) => it.metrics().done(),
                ("name", _) => it.name(&a.text()).done(),

                ("subscribe_on", _) => it.subscribe_on(a.get()).done(),
                ("publish_on", _) => it.publish_on(a.get()).done(),
                ("cancel_on", _) => it.cancel_on(a.get()).done(),
                ("share", _) => it.share().done(),
                ("cache", _) => it.cache().done(),

                ("transform", _) => it.transform(|stream| a.must(Value::$kind(stream)).$same()).done(),
                ("transform_deferred", _) => {
                    it.transform_deferred(move |stream| a.must(Value::$kind(stream)).$same()).done()
                }
                ("transform_deferred_contextual", _) => {
                    let change = move |stream, context: &Context| a.must2(Value::$kind(stream), other(context.clone()));
                    it.transform_deferred_contextual(move |stream, context| change(stream, context).$same()).done()
                }
                ("as", _) => it.as_(|stream| a.must(Value::$kind(stream))),
                ("context_write", _) => it.context_write(a.get::<Context>().clone()).done(),
                ("context_write/with", _) => {
                    it.context_write_with(move |context| a.must(other(context.clone())).get::<Context>().clone()).done()
                }
                ("hide", _) => it.hide().done(),
                _ => return None,
            })
        }
    )*};
}

for_both! {
    Flux: of_flux, make_flux, flux, fluxes;
    Mono: of_mono, make_mono, mono, monos;
}
