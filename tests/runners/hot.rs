//! The part of the Rust runner for schedulers, hot sources and reactors.

#![expect(clippy::unit_arg, reason = "`done` makes a value of a call that has none")]

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use crossflux::prelude::*;
use crossflux::*;

use crate::Value::{self, Int, List, Null, Text};
use crate::{CLOCK, trace};

thread_local! {
    pub static NAMES: RefCell<HashMap<String, Value>> = RefCell::default();
}

/// The sink of a `generate`, which records its answers, since the real one is only borrowed.
#[derive(Default)]
struct Answers(std::sync::Mutex<Vec<(String, Value)>>);

fn other(value: impl Any + Send + Sync) -> Value {
    Value::Other(Arc::new(value))
}

fn name_of(result: EmitResult) -> Value {
    let name = format!("{result:?}")
        .chars()
        .map(|c| if c.is_uppercase() { format!("_{c}") } else { c.into() })
        .collect::<String>();
    Text(name[1..].to_lowercase())
}

impl Value {
    fn find<T: 'static>(&self) -> Option<&T> {
        if let Self::Other(other) = self { other.downcast_ref() } else { None }
    }

    pub fn get<T: 'static>(&self) -> &T {
        self.find().unwrap()
    }

    fn size(&self) -> usize {
        self.int().try_into().unwrap()
    }

    fn failure(&self) -> Error {
        if let Self::Error(error) = self { error.clone() } else { unreachable!() }
    }

    fn action(&self) -> impl Fn() + Send + Sync + use<> {
        let function = self.clone();
        move || drop(function.must(Null))
    }

    fn promises(&self) -> Vec<Promise<Value>> {
        if let List(items) = self {
            items.iter().map(|item| item.get::<Promise<Value>>().clone()).collect()
        } else {
            unreachable!()
        }
    }
}

pub fn flux_of(value: &Value) -> Flux<Value> {
    value
        .find::<ConnectableFlux<Value>>()
        .map_or_else(|| value.get::<Processor<Value>>().as_flux(), ConnectableFlux::flux)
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

fn generate(initial: Option<Value>, generator: Value, cleanup: Option<Value>) -> Flux<Value> {
    struct State(Value, Option<Value>);
    impl Drop for State {
        fn drop(&mut self) {
            self.1.take().map(|cleanup| cleanup.must(self.0.clone()));
        }
    }
    let stateful = initial.is_some();
    let start = move || State(initial.as_ref().map_or(Null, |initial| initial.must(Null)), cleanup.clone());
    Flux::generate_with(start, move |state, sink| {
        let answers = other(Answers::default());
        state.0 = if stateful {
            generator.must2(state.0.clone(), answers.clone())
        } else {
            generator.must(answers.clone())
        };
        for (name, value) in answers.get::<Answers>().0.lock().unwrap().drain(..) {
            match name.as_str() {
                ".next" => sink.next(value),
                ".complete" => sink.complete(),
                _ => sink.error(value.failure()),
            }
        }
    })
}

fn strategy<T: Copy + std::fmt::Debug>(name: Option<&Value>, all: &[T]) -> T {
    let name = name.map(|name| format!("{name:?}").replace('_', ""));
    *all.iter()
        .find(|one| name.as_ref().is_none_or(|name| format!("{one:?}").eq_ignore_ascii_case(name)))
        .unwrap()
}

/// The functions and the static methods.
fn make(name: &str, given: &[Value]) -> Option<Value> {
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
        ("Flux.create", [producer, ..]) => {
            use OverflowStrategy::*;
            let (producer, choice) =
                (producer.clone(), strategy(given.get(1), &[Buffer, Drop, Latest, Error]));
            Value::Flux(Flux::create_with(
                move |sink| drop(producer.must(other(sink))),
                choice,
                given.get(2).map_or(1 << 20, Value::size),
            ))
        }
        ("Mono.create", [producer]) => {
            let producer = producer.clone();
            Value::Mono(Mono::create(move |sink| drop(producer.must(other(sink)))))
        }
        ("Flux.generate", [generator]) => Value::Flux(generate(None, generator.clone(), None)),
        ("Flux.generate", [_, generator, ..]) => Value::Flux(generate(owned(0), generator.clone(), owned(2))),
        _ => return None,
    })
}

fn done<T>(_: T) -> Value {
    Null
}

fn of_stream(name: &str, stream: &Value, given: &[Value]) -> Option<Value> {
    use BufferOverflowStrategy::*;
    let (flux, first) = (|| stream.clone().flux(), given.first().cloned().unwrap_or(Null));
    let (size, second) = (|| given.first().map(Value::size), given.get(1).cloned());
    Some(Value::Flux(match (name, given.len()) {
        (".feed", _) => return Some(done(flux().subscribe_with(first.get::<Processor<Value>>().clone()))),
        (".publish", _) => return Some(other(flux().publish_with(size().unwrap_or(256)))),
        (".replay", _) => return Some(other(flux().replay_with(size(), second.as_ref().map(Value::time)))),
        (".parallel", _) => return Some(other(flux().parallel_with(first.size()))),
        (".cache", 1) if matches!(stream, Value::Mono(_)) => {
            return Some(Value::Mono(stream.clone().mono().cache_with(first.time())));
        }
        (".cache", 1..) => flux().cache_with(size(), second.as_ref().map(Value::time)),
        (".publish_on", 2) => flux().publish_on_with(first.get(), second?.size()),
        (".on_backpressure_buffer", 0) => flux().on_backpressure_buffer().boxed(),
        (".on_backpressure_buffer", _) => {
            let tell = move |value: &Value| second.iter().for_each(|tell| drop(tell.must(value.clone())));
            flux()
                .on_backpressure_buffer_with(
                    first.size(),
                    tell,
                    strategy(given.get(2), &[Error, DropLatest, DropOldest]),
                )
                .boxed()
        }
        (".on_backpressure_drop", 0) => flux().on_backpressure_drop().boxed(),
        (".on_backpressure_drop", _) => {
            flux().on_backpressure_drop_with(move |value| drop(first.must(value.clone()))).boxed()
        }
        (".on_backpressure_latest", _) => flux().on_backpressure_latest().boxed(),
        (".on_backpressure_error", _) => flux().on_backpressure_error().boxed(),
        _ => return None,
    }))
}

fn of_other(name: &str, it: &Value, given: &[Value]) -> Option<Value> {
    let (a, b) = (given.first().cloned().unwrap_or(Null), given.get(1));
    let (many, one, flux_sink) =
        (|| it.get::<ManySink<Value>>(), it.find::<OneSink<Value>>(), || it.get::<FluxSink<Value>>());
    let (connectable, rails) =
        (|| it.get::<ConnectableFlux<Value>>().clone(), it.find::<ParallelFlux<Value>>().cloned());
    let (reactor, promise, mono_sink) =
        (|| it.get::<Reactor>(), || it.get::<Promise<Value>>(), it.find::<MonoSink<Value>>());
    if let Some(answers) = it.find::<Answers>() {
        return Some(done(answers.0.lock().unwrap().push((name.into(), a))));
    }
    Some(match name {
        ".request" => done(it.get::<Subscription>().request(a.size() as u64)),
        ".cancel" => done(it.get::<Subscription>().cancel()),
        ".dispose" => done((
            it.find().map(Disposable::dispose),
            it.find().map(Scheduler::dispose),
            it.find().map(Task::dispose),
            it.find().map(Processor::<Value>::dispose),
        )),
        ".next" => done(flux_sink().next(a)),
        ".success" => done(mono_sink?.success(a)),
        ".complete" => done(flux_sink().complete()),
        ".error" => {
            done(mono_sink.map_or_else(|| flux_sink().error(a.failure()), |sink| sink.error(a.failure())))
        }
        ".on_request" => done(flux_sink().on_request(move |count| drop(a.must(Int(count as i64))))),
        ".on_cancel" => mono_sink
            .map_or_else(|| done(flux_sink().on_cancel(a.action())), |sink| done(sink.on_cancel(a.action()))),
        ".on_dispose" => done(flux_sink().on_dispose(a.action())),
        ".is_cancelled" => Int(flux_sink().is_cancelled().into()),
        ".requested_from_downstream" => Int(flux_sink().requested_from_downstream() as i64),
        ".try_emit_next" => name_of(many().try_emit_next(a)),
        ".try_emit_complete" => name_of(many().try_emit_complete()),
        ".try_emit_error" => name_of(
            one.map_or_else(|| many().try_emit_error(a.failure()), |one| one.try_emit_error(a.failure())),
        ),
        ".try_emit_value" => name_of(one?.try_emit_value(a)),
        ".try_emit_empty" => name_of(one?.try_emit_empty()),
        ".current_subscriber_count" => Int(many().current_subscriber_count() as i64),
        ".send" => Value::Mono(many().send(a).map(done).boxed()),
        ".as_flux" => Value::Flux(it.find().map_or_else(|| flux_of(it), ManySink::as_flux)),
        ".as_mono" => Value::Mono(one.map_or_else(|| promise().as_mono(), OneSink::as_mono)),
        ".connect" => other(connectable().connect()),
        ".auto_connect" => Value::Flux(connectable().auto_connect(given.first().map_or(1, Value::size))),
        ".ref_count" => Value::Flux(
            connectable()
                .ref_count_with(given.first().map_or(1, Value::size), b.map(Value::time).unwrap_or_default()),
        ),
        ".run_on" => other(rails?.run_on(a.get())),
        ".map" => other(rails?.map(move |value| a.must(value))),
        ".filter" => other(rails?.filter(move |value| a.must(value.clone()).int() != 0)),
        ".concat_map" => other(rails?.concat_map(move |value| a.must(value).flux())),
        ".sequential" => Value::Flux(rails?.sequential()),
        ".scheduler" => other(reactor().scheduler().clone()),
        ".promise" => other(reactor().promise::<Value>()),
        ".all" => other(reactor().all_as(a.promises(), b.map(Value::time).or(reactor().timeout()), List)),
        ".any" => other(reactor().any(a.promises())),
        ".defer_run" => other(reactor().defer_run(a.action())),
        ".run_task_after" => other(reactor().run_task_after(a.time(), b?.action())),
        ".add_repeating_task" => other(reactor().add_repeating_task(a.time(), b?.action())),
        ".process" => done(reactor().process().unwrap()),
        ".resolve" => done(promise().resolve(a)),
        ".reject" => done(promise().reject(a.failure())),
        ".then" => other(promise().then(move |value| drop(a.must(value))).clone()),
        ".catch_error" => {
            other(promise().catch_error(move |error| drop(a.must(Value::Error(error)))).clone())
        }
        _ => return None,
    })
}

fn signal(name: &str, subscriber: &mut dyn Subscriber<Value>, given: &[Value]) {
    match (name, given) {
        (".on_subscribe", [link]) => subscriber.on_subscribe(link.get::<Subscription>().clone()),
        (".on_next", [value]) => subscriber.on_next(value.clone()),
        (_, [error]) => subscriber.on_error(error.failure()),
        _ => subscriber.on_complete(),
    }
}

pub fn operate(name: &str, given: &[Value]) -> Option<Value> {
    match given {
        [it, rest @ ..]
            if name.starts_with('.')
                && let Some(subscriber) = it.find::<Given>() =>
        {
            Some(done(signal(name, &mut **subscriber.lock().unwrap(), rest)))
        }
        [it @ Value::Other(_), rest @ ..] if name.starts_with('.') => of_other(name, it, rest),
        [stream, rest @ ..] if name.starts_with('.') => of_stream(name, stream, rest),
        _ => make(name, given),
    }
}
