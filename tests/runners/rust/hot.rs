//! The part of the Rust runner for schedulers, hot sources and reactors.

use std::cell::RefCell;
use std::collections::HashMap;

use crossflux::prelude::*;
use crossflux::*;

use crate::call::Call;
use crate::rails::Rail;
use crate::value::Value::{self, Int, List, Null, Text};
use crate::value::{Group, name_of, other};
use crate::{CLOCK, trace};

thread_local! {
    pub static NAMES: RefCell<HashMap<String, Value>> = RefCell::default();
}

/// The sink of a `generate`, which records its answers, since the real one is only borrowed.
#[derive(Default)]
struct Answers(std::sync::Mutex<Vec<(String, Value)>>);

fn promises(list: Value) -> Vec<Promise<Value>> {
    list.list().iter().map(|item| item.get::<Promise<Value>>().clone()).collect()
}

struct Watcher(String, u64);

impl Subscriber<Value> for Watcher {
    fn on_subscribe(&mut self, subscription: Subscription) {
        NAMES.with_borrow_mut(|names| names.insert(self.0.clone(), other(subscription.clone())));
        if self.1 != 0 {
            subscription.request(self.1);
        }
    }

    fn on_next(&mut self, value: Value) {
        trace(format_args!("{} {value:?}", self.0));
    }

    fn on_error(&mut self, error: Error) {
        trace(format_args!("{} error {:?}", self.0, Value::Error(error)));
    }

    fn on_complete(&mut self) {
        trace(format_args!("{} complete", self.0));
    }
}

#[derive(Clone)]
struct Foreign(Value);

type Given = std::sync::Mutex<Box<dyn Subscriber<Value>>>;

impl Publisher for Foreign {
    type Item = Value;

    fn subscribe_with(self, subscriber: impl Subscriber<Value>) {
        self.0.must(other(Given::new(Box::new(subscriber))));
    }
}

struct Link(String, Option<Value>);

impl Link {
    fn note(&self, event: std::fmt::Arguments) {
        if !self.0.is_empty() {
            trace(format_args!("{} {event}", self.0));
        }
    }
}

impl Demand for Link {
    fn request(&self, count: u64) {
        self.note(format_args!("request {count}"));
        self.1.iter().for_each(|on_request| drop(on_request.must(Int(count as i64))));
    }

    fn cancel(&self) {
        self.note(format_args!("cancel"));
    }
}

fn sink(kind: &str, sizes: &[Value]) -> Value {
    let (unicast, multicast, replay) =
        (Sinks::many().unicast(), Sinks::many().multicast(), Sinks::many().replay());
    other(match (kind, sizes) {
        ("one", _) => return other(Sinks::one::<Value>()),
        ("unicast.on_backpressure_buffer", []) => unicast.on_backpressure_buffer::<Value>(),
        ("unicast.on_backpressure_buffer", [size]) => unicast.on_backpressure_buffer_with(size.size()),
        ("unicast.on_backpressure_error", _) => unicast.on_backpressure_error(),
        ("multicast.on_backpressure_buffer", []) => multicast.on_backpressure_buffer(),
        ("multicast.on_backpressure_buffer", [size]) => multicast.on_backpressure_buffer_with(size.size()),
        ("multicast.direct_all_or_nothing", _) => multicast.direct_all_or_nothing(),
        ("multicast.direct_best_effort", _) => multicast.direct_best_effort(),
        ("replay.limit", [size, ttl @ ..]) => replay.limit_with(size.size(), ttl.first().map(Value::time)),
        _ => replay.all(),
    })
}

/// Gives `sink` what `generator` answers through a stand-in for it.
fn answer(sink: &mut SynchronousSink<Value>, generator: impl FnOnce(Value)) {
    let answers = other(Answers::default());
    generator(answers.clone());
    for (name, value) in answers.get::<Answers>().0.lock().unwrap().drain(..) {
        match name.as_str() {
            "next" => sink.next(value),
            "complete" => sink.complete(),
            _ => sink.error(value.failure()),
        }
    }
}

pub fn generate(generator: Value) -> Flux<Value> {
    Flux::generate(move |sink| answer(sink, |answers| drop(generator.must(answers))))
}

pub fn generate_with_state(initial: Value, generator: Value, cleanup: Option<Value>) -> Flux<Value> {
    struct State(Value, Option<Value>);
    impl Drop for State {
        fn drop(&mut self) {
            self.1.take().map(|cleanup| cleanup.must(self.0.clone()));
        }
    }
    Flux::generate_with_state(
        move || State(initial.must(Null), cleanup.clone()),
        move |state, sink| answer(sink, |answers| state.0 = generator.must2(state.0.clone(), answers)),
    )
}

/// The functions, and the static methods of `Schedulers`.
pub fn make(name: &str, given: &[Value]) -> Option<Value> {
    let owned = |position: usize| given.get(position).cloned();
    Some(match (name, given) {
        ("set", [Text(name), value]) => {
            NAMES.with_borrow_mut(|names| names.insert(name.clone(), value.clone())).unwrap_or(Null)
        }
        ("get", [Text(name)]) => NAMES.with_borrow(|names| names[name].clone()),
        ("advance", [time]) => done(CLOCK.with_borrow(Clone::clone).advance(time.time())),
        ("sink", [Text(kind), sizes @ ..]) => sink(kind, sizes),
        ("foreign", [subscribe]) => Value::Flux(Foreign(subscribe.clone()).into_flux().boxed()),
        ("link", [Text(label), ..]) => other(Subscription::new(Link(label.clone(), owned(1)))),
        ("processor", [size]) => other(Processor::<Value>::new(size.size())),
        ("reactor", [timeout]) => other(Reactor::new_with(ReactorOptions {
            timeout: Some(timeout.time()),
            clock: Some(Box::new(|| CLOCK.with_borrow(|clock| clock.now()))),
        })),
        ("watch", [Text(label), stream, first @ ..]) => done(stream.clone().flux().subscribe_with(Watcher(
            label.clone(),
            first.first().map_or(u64::MAX, |first| first.size() as u64),
        ))),
        ("Schedulers.immediate", _) => other(Schedulers::immediate()),
        ("Schedulers.single", _) => other(Schedulers::single()),
        ("Schedulers.parallel", _) => other(Schedulers::parallel()),
        ("Schedulers.new_single", [Text(name)]) => other(Schedulers::new_single(name)),
        _ => return None,
    })
}

fn done<T>(_: T) -> Value {
    Null
}

pub fn operate(it: &Value, call: &Call) -> Option<Value> {
    if let Some(subscriber) = it.find::<Given>() {
        return Some(done(signal(call.name, &mut **subscriber.lock().unwrap(), &call.positional)));
    }
    if let Some(key) =
        it.find::<Group>().map(|group| group.key().clone()).or(it.find().map(|Rail(key, _)| Int(*key as i64)))
    {
        return (call.name == "key").then_some(key);
    }
    let (name, [a], b) = (call.name, call.first(), call.positional.get(1));
    let (many, one, flux_sink) =
        (|| it.get::<ManySink<Value>>(), it.find::<OneSink<Value>>(), || it.get::<FluxSink<Value>>());
    let connectable = || it.get::<ConnectableFlux<Value>>().clone();
    let (reactor, promise, mono_sink) =
        (|| it.get::<Reactor>(), || it.get::<Promise<Value>>(), it.find::<MonoSink<Value>>());
    if let Some(answers) = it.find::<Answers>() {
        return Some(done(answers.0.lock().unwrap().push((name.into(), a))));
    }
    Some(match name {
        "request" => done(it.get::<Subscription>().request(a.size() as u64)),
        "cancel" => done(it.get::<Subscription>().cancel()),
        "dispose" => done((
            it.find().map(Disposable::dispose),
            it.find().map(Scheduler::dispose),
            it.find().map(Task::dispose),
            it.find().map(Processor::<Value>::dispose),
        )),
        "next" => done(flux_sink().next(a)),
        "success" => done(mono_sink?.success(a)),
        "complete" => done(flux_sink().complete()),
        "error" => {
            done(mono_sink.map_or_else(|| flux_sink().error(a.failure()), |sink| sink.error(a.failure())))
        }
        "on_request" => done(flux_sink().on_request(move |count| drop(a.must(Int(count as i64))))),
        "on_cancel" => match mono_sink {
            Some(sink) => done(sink.on_cancel(a.action())),
            None => done(flux_sink().on_cancel(a.action())),
        },
        "on_dispose" => done(flux_sink().on_dispose(a.action())),
        "is_cancelled" => Int(flux_sink().is_cancelled().into()),
        "requested_from_downstream" => Int(flux_sink().requested_from_downstream() as i64),
        "try_emit_next" => name_of(many().try_emit_next(a)),
        "try_emit_complete" => name_of(many().try_emit_complete()),
        "try_emit_error" => name_of(
            one.map_or_else(|| many().try_emit_error(a.failure()), |one| one.try_emit_error(a.failure())),
        ),
        "try_emit_value" => name_of(one?.try_emit_value(a)),
        "try_emit_empty" => name_of(one?.try_emit_empty()),
        "current_subscriber_count" => Int(many().current_subscriber_count() as i64),
        "send" => Value::Mono(many().send(a).map(done).boxed()),
        "as_flux" => Value::Flux(it.find().map_or_else(|| it.clone().flux(), ManySink::as_flux)),
        "as_mono" => Value::Mono(one.map_or_else(|| promise().as_mono(), OneSink::as_mono)),
        "connect" => other(connectable().connect()),
        "auto_connect" => Value::Flux(connectable().auto_connect(call.size_or(0, "subscribers", 1))),
        "ref_count" => Value::Flux(connectable().ref_count_with(
            call.size_or(0, "subscribers", 1),
            call.optional(1, "grace").map(|grace| grace.time()).unwrap_or_default(),
        )),
        "scheduler" => other(reactor().scheduler().clone()),
        "promise" => other(reactor().promise::<Value>()),
        "all" => other(reactor().all_as(promises(a), b.map(Value::time).or(reactor().timeout()), List)),
        "any" => other(reactor().any(promises(a))),
        "defer_run" => other(reactor().defer_run(a.action())),
        "run_task_after" => other(reactor().run_task_after(a.time(), b?.clone().action())),
        "add_repeating_task" => other(reactor().add_repeating_task(a.time(), b?.clone().action())),
        "process" => done(reactor().process().unwrap()),
        "resolve" => done(promise().resolve(a)),
        "reject" => done(promise().reject(a.failure())),
        "then" => other(promise().then(move |value| drop(a.must(value))).clone()),
        "catch_error" => other(promise().catch_error(move |error| drop(a.must(Value::Error(error)))).clone()),
        _ => return None,
    })
}

fn signal(name: &str, subscriber: &mut dyn Subscriber<Value>, given: &[Value]) {
    match (name, given) {
        ("on_subscribe", [link]) => subscriber.on_subscribe(link.get::<Subscription>().clone()),
        ("on_next", [value]) => subscriber.on_next(value.clone()),
        (_, [error]) => subscriber.on_error(error.failure()),
        _ => subscriber.on_complete(),
    }
}
