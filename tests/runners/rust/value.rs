//! The values of a scenario, and their shapes as arguments and results of the typed API.

use std::any::Any;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crossflux::prelude::*;
use crossflux::{ConnectableFlux, Error, Fused, Panic, Problem, Processor};

use crate::rails::Rail;
use crate::{Scope, Term, evaluate};
use Value::{Int, List, Null, Text};

#[derive(Clone)]
pub enum Value {
    Null,
    Int(i64),
    Text(String),
    List(Vec<Value>),
    Error(Error),
    Endless,
    Lambda(&'static [Term], Scope),
    Flux(Flux<Value>),
    Mono(Mono<Value>),
    /// A sink, a scheduler, a signal or anything else of the library's.
    Other(Arc<dyn Any + Send + Sync>),
}

pub type Group = GroupedFlux<Value, Value>;

thread_local! {
    pub static MADE: RefCell<Vec<Error>> = RefCell::default();
}

pub fn error(message: &Value) -> Error {
    let error = Error::new(format!("{message:?}"));
    MADE.with_borrow_mut(|made| made.push(error.clone()));
    error
}

pub fn other(value: impl Any + Send + Sync) -> Value {
    Value::Other(Arc::new(value))
}

/// The name of a variant, as a trace has it.
pub fn name_of(variant: impl fmt::Debug) -> Value {
    let parted = |letter: char| if letter.is_uppercase() { format!("_{letter}") } else { letter.into() };
    Text(format!("{variant:?}").chars().map(parted).collect::<String>()[1..].to_lowercase())
}

fn show_error(error: &Error, f: &mut fmt::Formatter) -> fmt::Result {
    // Where a callback cannot return an error, it panics with the message.
    let ours = error.is::<Panic>() || MADE.with_borrow(|made| made.iter().any(|own| own.is_same(error)));
    match error.downcast_ref::<Problem>() {
        _ if ours => f.write_str(error.to_string().trim_start_matches("panicked: "))?,
        problem => {
            f.write_str(&format!("{:?}", name_of(problem.unwrap().kind)).replace("rejected", "state"))?
        }
    }
    error.suppressed().into_iter().try_for_each(|other| write!(f, " + {:?}", Value::Error(other)))
}

impl fmt::Debug for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Int(i64::MAX) => f.write_str("unbounded"),
            Int(number) => write!(f, "{number}"),
            Text(text) => f.write_str(text),
            List(items) => write!(f, "{items:?}"),
            Self::Error(error) => show_error(error, f),
            _ if let Some(signal) = self.find::<Signal<Value>>() => {
                let content = signal.value().cloned().or(signal.failure().cloned().map(Self::Error));
                f.debug_list().entry(&name_of(signal.signal_type())).entries(content).finish()
            }
            _ => f.write_str("null"),
        }
    }
}

/// Values are equal if a trace shows them alike.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        format!("{self:?}") == format!("{other:?}")
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        format!("{self:?}").hash(state);
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Int(first), Int(second)) => first.cmp(second),
            (List(first), List(second)) => first.cmp(second),
            _ => format!("{self:?}").cmp(&format!("{other:?}")),
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Arguments.
impl Value {
    pub fn int(&self) -> i64 {
        if let Int(number) = self { *number } else { panic!("{self:?} is no number") }
    }

    pub fn is_true(&self) -> bool {
        self.int() != 0
    }

    pub fn count(&self) -> u64 {
        self.int().try_into().unwrap()
    }

    pub fn size(&self) -> usize {
        self.int().try_into().unwrap()
    }

    pub fn time(&self) -> Duration {
        Duration::from_secs(self.count())
    }

    pub fn text(&self) -> String {
        format!("{self:?}")
    }

    pub fn list(self) -> Vec<Value> {
        if let List(items) = self { items } else { panic!("{self:?} is no list") }
    }

    pub fn present(self) -> Option<Value> {
        if let Null = self { None } else { Some(self) }
    }

    pub fn failure(&self) -> Error {
        if let Self::Error(error) = self { error.clone() } else { panic!("{self:?} is no error") }
    }

    pub fn find<T: 'static>(&self) -> Option<&T> {
        if let Self::Other(other) = self { other.downcast_ref() } else { None }
    }

    pub fn get<T: 'static>(&self) -> &T {
        self.find().unwrap()
    }

    pub fn flux(self) -> Flux<Value> {
        match self {
            Self::Flux(flux) => flux,
            _ if let Some(group) = self.find::<Group>() => group.clone().boxed(),
            _ if let Some(Rail(_, rail)) = self.find() => rail.clone(),
            _ if let Some(connectable) = self.find::<ConnectableFlux<Value>>() => connectable.flux(),
            _ if let Some(processor) = self.find::<Processor<Value>>() => processor.as_flux(),
            _ if let Some(rails) = self.find::<ParallelFlux<Value>>() => rails.clone().sequential(),
            other => other.mono().flux(),
        }
    }

    pub fn mono(self) -> Mono<Value> {
        if let Self::Mono(mono) = self { mono } else { panic!("{self:?} is no Mono") }
    }

    pub fn fluxes(self) -> Vec<Flux<Value>> {
        self.list().into_iter().map(Self::flux).collect()
    }

    pub fn monos(self) -> Vec<Mono<Value>> {
        self.list().into_iter().map(Self::mono).collect()
    }

    /// The elements of a list, or those of `endless()`.
    pub fn iterable(self) -> impl Iterator<Item = Value> + Clone + Send {
        #[derive(Clone)]
        struct Items(Option<std::vec::IntoIter<Value>>, i64);
        impl Iterator for Items {
            type Item = Value;

            fn next(&mut self) -> Option<Value> {
                let Self(None, next) = self else { return self.0.as_mut()?.next() };
                crate::trace(format_args!("pull {next}"));
                Some(Int(std::mem::replace(next, *next + 1)))
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.as_ref().map_or((0, None), Iterator::size_hint)
            }
        }
        Items(if let Self::Endless = self { None } else { Some(self.list().into_iter()) }, 0)
    }
}

/// What every operator asks of a callback, or more.
pub trait Callback: Clone + Send + Sync + 'static {}

impl<F: Clone + Send + Sync + 'static> Callback for F {}

/// Functions.
impl Value {
    pub fn call(&self, first: Value, second: Value) -> Result<Value, Error> {
        let Self::Lambda([one, two, body], scope) = self else { panic!("{self:?} is no function") };
        let mut scope = scope.clone();
        (scope[one.1 as usize], scope[two.1 as usize]) = (Some(first.into()), Some(second.into()));
        evaluate(body, &scope)
    }

    pub fn must2(&self, first: Value, second: Value) -> Value {
        self.call(first, second).unwrap_or_else(|error| panic::resume_unwind(Box::new(error.to_string())))
    }

    pub fn must(&self, value: Value) -> Value {
        self.must2(value, Null)
    }

    pub fn supplier(self) -> impl Fn() -> Value + Callback {
        move || self.must(Null)
    }

    pub fn action(self) -> impl Fn() + Callback {
        move || drop(self.must(Null))
    }

    pub fn mapper(self) -> impl Fn(Value) -> Value + Callback {
        move |value| self.must(value)
    }

    pub fn key(self) -> impl Fn(&Value) -> Value + Callback {
        move |value| self.must(value.clone())
    }

    pub fn consumer(self) -> impl Fn(&Value) + Callback {
        move |value| drop(self.must(value.clone()))
    }

    pub fn predicate(self) -> impl Fn(&Value) -> bool + Callback {
        move |value| self.must(value.clone()).is_true()
    }

    pub fn combinator(self) -> impl Fn(Value, Value) -> Value + Callback {
        move |first, second| self.must2(first, second)
    }

    pub fn same(self) -> impl Fn(&Value, &Value) -> bool + Callback {
        move |first, second| self.must2(first.clone(), second.clone()).is_true()
    }

    pub fn comparator(self) -> impl Fn(&Value, &Value) -> Ordering + Callback {
        move |first, second| self.must2(first.clone(), second.clone()).int().cmp(&0)
    }

    pub fn adder(self) -> impl Fn(&mut Value, Value) + Callback {
        move |container, value| drop(self.must2(container.clone(), value))
    }

    /// A function from an element to a publisher.
    pub fn inner(self) -> impl Fn(Value) -> Flux<Value> + Callback {
        move |value| self.must(value).flux()
    }

    /// The same, for an element that is borrowed.
    pub fn follower(self) -> impl Fn(&Value) -> Flux<Value> + Callback {
        move |value| self.must(value.clone()).flux()
    }

    pub fn test(self) -> impl Fn(&Error) -> bool + Callback {
        move |error| self.must(Self::Error(error.clone())).is_true()
    }

    pub fn on_error(self) -> impl Fn(&Error) + Callback {
        move |error| drop(self.must(Self::Error(error.clone())))
    }

    pub fn on_signal(self) -> impl Fn(Signal<&Value>) + Callback {
        move |signal| {
            let owned = match signal.into_result() {
                Ok(value) => value.cloned().map_or_else(Signal::complete, Signal::next),
                Err(error) => Signal::error(error),
            };
            self.must(other(owned));
        }
    }
}

/// The key of a map, which remembers when it was made, so that a trace can show the order of insertion.
pub struct Dated(Value, u64);

impl Dated {
    pub fn key(function: Value) -> impl Fn(&Value) -> Self + Callback {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        move |value| Self(function.must(value.clone()), COUNT.fetch_add(1, Relaxed))
    }
}

impl PartialEq for Dated {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Dated {}

impl Hash for Dated {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

macro_rules! results {
    ($(<$($generic:ident),*> $kind:ty, |$it:pat_param| $value:expr;)*) => {$(
        impl<$($generic: Into<Value>),*> From<$kind> for Value {
            fn from($it: $kind) -> Self {
                $value
            }
        }
    )*};
}

results! {
    <> (), |()| Null;
    <> bool, |truth| Int(truth.into());
    <> i64, |number| Int(number);
    <> u64, |number| Int(number.try_into().unwrap_or(i64::MAX));
    <> Duration, |time| time.as_secs().into();
    <> Signal<Value>, |signal| other(signal);
    <> Group, |group| other(group);
    <> GroupedFlux<usize, Value>, |rail| other(Rail(*rail.key(), rail.boxed()));
    <> Timed<Value>, |timed| List(vec![
        timed.value,
        timed.elapsed.into(),
        timed.elapsed_since_subscription.into(),
        timed.timestamp.into(),
    ]);
    <> Flux<Value>, |flux| Value::Flux(flux);
    <T> Vec<T>, |items| List(items.into_iter().map(T::into).collect());
    <A, B> (A, B), |(first, second)| List(vec![first.into(), second.into()]);
    <T> HashMap<Dated, T>, |map| {
        let mut entries = Vec::from_iter(map);
        entries.sort_by_key(|(key, _)| key.1);
        List(entries.into_iter().map(|(key, value)| (key.0, value).into()).collect())
    };
}

/// Makes a value of a stream of values.
pub trait Done {
    fn done(self) -> Value;
}

/// Makes a value of a stream of anything else.
pub trait Shown {
    fn shown(self) -> Value;
}

macro_rules! streams {
    ($($kind:ident)*) => {$(
        impl<K: Fused<Value>> Done for $kind<Value, K> {
            fn done(self) -> Value {
                Value::$kind(self.boxed())
            }
        }

        impl<T: Into<Value> + Send + 'static, K: Fused<T>> Shown for $kind<T, K> {
            fn shown(self) -> Value {
                self.map(T::into).done()
            }
        }
    )*};
}

streams!(Flux Mono);
