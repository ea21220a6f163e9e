//! Runs the scenarios on standard input through Rust's public API. ../../README.md has the format.

#![expect(clippy::unit_arg, reason = "a call that has no value gives null")]

mod both;
mod call;
mod flux;
mod hot;
mod mono;
mod rails;
mod value;

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fmt, io};

use call::Call;
use crossflux::Error;
use crossflux::prelude::*;
use crossflux::testing::VirtualClock;
use value::{MADE, Value, error, other};

struct Term(char, i64, String, Vec<Term>);

type Scope = [Option<Arc<Value>>; 4];

thread_local! {
    static CLOCK: RefCell<Rc<VirtualClock>> = RefCell::default();
    static RECUR: Cell<Option<&'static Term>> = const { Cell::new(None) };
}

fn read(lines: &mut impl Iterator<Item = String>) -> Option<Term> {
    let line = lines.next()?;
    let [kind, number, name] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
    let number = number.parse().ok()?;
    let items = (0..if kind == "c" { number } else { 0 }).filter_map(|_| read(lines)).collect();
    Some(Term(kind.parse().ok()?, number, name.to_owned(), items))
}

fn trace(event: fmt::Arguments) {
    println!("|{} {event}", CLOCK.with_borrow(|clock| clock.now().as_secs()));
}

fn evaluate(Term(kind, number, name, items): &'static Term, scope: &Scope) -> Result<Value, Error> {
    use Value::{Int, List, Null, Text};
    match (kind, name.as_str()) {
        ('i', _) => return Ok(Int(*number)),
        ('s', _) => return Ok(Text(name.clone())),
        ('v', _) => return Ok(scope[*number as usize].as_deref().unwrap().clone()),
        (_, "if") => {
            return evaluate(&items[if evaluate(&items[0], scope)?.int() != 0 { 1 } else { 2 }], scope);
        }
        (_, "lambda") => return Ok(Value::Lambda(items, scope.clone())),
        _ => {}
    }
    let (mut given, mut named) = (Vec::new(), Vec::new());
    for item in items {
        match item.2.strip_prefix('=').filter(|_| item.0 == 'c') {
            Some(name) => named.push((name, evaluate(&item.3[0], scope)?)),
            None => given.push(evaluate(item, scope)?),
        }
    }
    Ok(match (name.as_str(), &given[..]) {
        ("add", [a, b]) => Int(a.int() + b.int()),
        ("sub", [a, b]) => Int(a.int() - b.int()),
        ("mul", [a, b]) => Int(a.int() * b.int()),
        ("mod", [a, b]) => Int(a.int() % b.int()),
        ("pow", [a, b]) => Int(a.int().pow(b.int() as u32)),
        ("eq", [a, b]) => (a == b).into(),
        ("lt", [a, b]) => Int((a.int() < b.int()).into()),
        ("list", _) => List(given),
        ("upper", [Text(text)]) => Text(text.to_uppercase()),
        ("letters", [Text(text)]) => List(text.chars().map(|letter| Text(letter.into())).collect()),
        ("at", [List(items), position]) => items[position.size()].clone(),
        ("digest", [value]) => Int(value.text().bytes().map(i64::from).sum::<i64>() % 10),
        ("context", [key, value]) => other(Context::of(key.text(), value.clone())),
        ("put", [context, key, value]) => other(context.get::<Context>().put(key.text(), value.clone())),
        ("lookup", [context, key]) => context.get::<Context>().get(&key.text()).cloned().unwrap_or(Int(0)),
        ("breaker", [failures, pause]) => other(CircuitBreaker::new(failures.size(), pause.time())),
        ("backoff", [count, pause]) => other(Retry::backoff(count.count(), pause.time()).jitter(0.0)),
        ("null", _) => Null,
        ("seconds" | "truth", [count]) => count.clone(),
        ("endless", _) => Value::Endless,
        ("record", [.., last]) => {
            trace(format_args!(
                "{}",
                given.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" ")
            ));
            last.clone()
        }
        ("error", [message]) => Value::Error(error(message)),
        ("throw", [message]) => return Err(error(message)),
        ("repeat", [count, first, step]) => (0..count.int()).fold(first.clone(), |value, _| step.must(value)),
        ("recur", [value]) => evaluate(RECUR.get().unwrap(), &Scope::default())?.call(value.clone(), Null)?,
        ("last", [.., last]) => last.clone(),
        _ => operate(name, given, named).unwrap_or_else(|| missing(name)),
    })
}

/// A panic would pass for an argument that was refused.
fn missing(name: &str) -> Value {
    println!("the Rust runner has no {name}");
    Value::Null
}

fn operate(name: &str, mut positional: Vec<Value>, named: Vec<(&str, Value)>) -> Option<Value> {
    let Some((owner, method)) = name.split_once('.') else { return hot::make(name, &positional) };
    let receiver = owner.is_empty().then(|| positional.remove(0));
    let call = Call { name: method, positional, named };
    match (owner, receiver) {
        ("Flux", _) => flux::make(&call),
        ("Mono", _) => mono::make(&call),
        ("ParallelFlux", _) => Some(other(ParallelFlux::from(call.positional[0].clone().fluxes()))),
        (_, None) => hot::make(name, &call.positional),
        (_, Some(Value::Mono(mono))) => mono::operate(mono, &call),
        (_, Some(Value::Flux(flux))) => flux::operate(flux, &call),
        (_, Some(ref it)) if let Some(rails) = it.find::<ParallelFlux<Value>>() => {
            rails::operate(rails.clone(), &call)
        }
        (_, Some(it)) => hot::operate(&it, &call).or_else(|| flux::operate(it.flux(), &call)),
    }
}

#[derive(Clone)]
struct Scripted([i64; 4], i64, Arc<OnceLock<Subscription>>);

impl Subscriber<Value> for Scripted {
    fn on_subscribe(&mut self, subscription: Subscription) {
        let subscription = self.2.get_or_init(|| subscription);
        if self.0[0] != 0 {
            subscription.request(self.0[0].unsigned_abs());
        }
    }

    fn on_next(&mut self, value: Value) {
        let [_, each, cancel_at, throw_at] = self.0;
        trace(format_args!("next {value:?}"));
        self.1 += 1;
        if self.1 == throw_at {
            panic::resume_unwind(Box::new("subscriber"));
        }
        if self.1 == cancel_at {
            self.2.get().unwrap().cancel();
        }
        if each != 0 {
            self.2.get().unwrap().request(each.unsigned_abs());
        }
    }

    fn on_error(&mut self, error: Error) {
        trace(format_args!("error {:?}", Value::Error(error)));
    }

    fn on_complete(&mut self) {
        trace(format_args!("complete"));
    }
}

fn run(items: &'static [Term], clock: &VirtualClock) {
    let Ok(stream) = panic::catch_unwind(AssertUnwindSafe(|| {
        clock.run(|| evaluate(&items[1], &Scope::default()).unwrap().flux())
    })) else {
        return trace(format_args!("rejected"));
    };
    let subscription = Arc::new(OnceLock::new());
    let [mut a, mut b, mut c] =
        [0; 3].map(|_| Scripted([3, 4, 5, 6].map(|index| items[index].1), 0, subscription.clone()));
    let handle = clock.run(|| {
        if items[2].1 == 0 {
            stream.subscribe_with(a);
            return None;
        }
        Some(stream.subscribe_all(move |x| a.on_next(x), move |e| b.on_error(e), move || c.on_complete()))
    });
    for Term(_, _, name, items) in &items[7..] {
        match name.as_str() {
            "advance" => clock.advance(Duration::from_secs(items[0].1.unsigned_abs())),
            "request" => {
                trace(format_args!("> request {}", items[0].1));
                clock.run(|| subscription.get().unwrap().request(items[0].1.try_into().unwrap()));
            }
            _ => {
                trace(format_args!("> cancel"));
                clock.run(|| {
                    handle.as_ref().map_or_else(|| subscription.get().unwrap().cancel(), Disposable::dispose)
                });
            }
        }
    }
    clock.advance(Duration::from_secs(3600));
}

fn main() {
    panic::set_hook(Box::new(|info| {
        match info.payload_as_str().and_then(|text| text.strip_prefix("unhandled error in a stream: ")) {
            Some(message) => {
                let first_line = message.lines().next().unwrap_or_default();
                trace(format_args!("uncaught {}", first_line.trim_start_matches("panicked: ")));
            }
            // Arguments are refused, here and in the typed API, by panicking.
            None if info
                .location()
                .is_some_and(|at| at.file().contains("flux/") || at.file().contains("runners/")) => {}
            None => println!("{info}"),
        }
    }));
    let mut lines = io::stdin().lines().map_while(Result::ok);
    while let Some(case) = read(&mut lines) {
        let (items, clock) = (&*case.3.leak(), Rc::new(VirtualClock::new()));
        CLOCK.set(clock.clone());
        RECUR.set(Some(&items[0]));
        run(items, &clock);
        MADE.take();
        hot::NAMES.take();
        println!("|end");
    }
}
