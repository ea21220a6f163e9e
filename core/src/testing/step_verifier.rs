//! The steps that a test writes.

use std::fmt::Debug;
use std::time::Duration;

use super::VirtualClock;
use super::script::{Step, StepKind};
use super::verification::{Test, verify};
use crate::engine::UNBOUNDED;
use crate::{Error, Flux, Publisher};

/// Says what a stream should do, step by step. Nothing runs until a `verify` method, which panics at the first
/// difference.
///
/// ```
/// use std::time::Duration;
/// use crossflux::{Flux, Mono, testing::StepVerifier};
///
/// StepVerifier::create(Flux::just(["India", "USA"])).expect_next(["India", "USA"]).verify_complete();
///
/// let hour = Duration::from_secs(3600);
/// StepVerifier::with_virtual_time(move || Mono::delay(hour)).expect_no_event(hour).expect_next([0]).verify_complete();
/// ```
#[must_use = "nothing is checked until a `verify` method is called"]
pub struct StepVerifier<T: Send + 'static> {
    supplier: Box<dyn FnOnce() -> Flux<T>>,
    demand: u64,
    is_virtual: bool,
    steps: Vec<(Step, Test<T>)>,
}

/// A script that has its last step.
#[must_use = "nothing is checked until `verify` is called"]
pub struct Verifier<T: Send + 'static>(StepVerifier<T>);

fn nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos().min(UNBOUNDED.into()) as u64
}

impl<T: Debug + Send + 'static> StepVerifier<T> {
    /// Starts a script whose subscriber requests everything.
    pub fn create(publisher: impl Publisher<Item = T>) -> Self {
        Self::create_with(publisher, UNBOUNDED)
    }

    /// Starts a script whose subscriber first requests `initial_request`, which may be 0.
    pub fn create_with(publisher: impl Publisher<Item = T>, initial_request: u64) -> Self {
        Self { is_virtual: false, ..Self::with_virtual_time_with(|| publisher, initial_request) }
    }

    /// Like [`create`](Self::create), with a clock of its own that moves only at the steps that wait.
    pub fn with_virtual_time<P: Publisher<Item = T>>(supplier: impl FnOnce() -> P + 'static) -> Self {
        Self::with_virtual_time_with(supplier, UNBOUNDED)
    }

    /// Like [`with_virtual_time`](Self::with_virtual_time), and first requests `initial_request`.
    pub fn with_virtual_time_with<P: Publisher<Item = T>>(
        supplier: impl FnOnce() -> P + 'static,
        initial_request: u64,
    ) -> Self {
        let supplier = Box::new(|| supplier().into_flux().boxed());
        Self { supplier, demand: initial_request.min(UNBOUNDED), is_virtual: true, steps: Vec::new() }
    }

    fn add(mut self, kind: StepKind, number: u64, label: String, expected: String, test: Test<T>) -> Self {
        self.steps.push((Step { kind, number, label, expected }, test));
        self
    }

    fn plain(self, kind: StepKind, number: u64, label: String) -> Self {
        self.add(kind, number, label, String::new(), Test::None)
    }

    fn element(self, kind: StepKind, label: &str, test: impl FnMut(&T) -> bool + Send + 'static) -> Self {
        self.add(kind, 0, label.into(), String::new(), Test::Element(Box::new(test)))
    }

    fn error(
        self,
        label: String,
        expected: String,
        test: impl FnMut(&Error) -> bool + Send + 'static,
    ) -> Verifier<T> {
        Verifier(self.add(StepKind::Error, 0, label, expected, Test::Error(Box::new(test))))
    }

    /// Expects the subscription. A script need not say so.
    pub fn expect_subscription(self) -> Self {
        self.plain(StepKind::Subscription, 0, "expect_subscription()".into())
    }

    /// Expects these elements, in order.
    pub fn expect_next<V: Debug + Send + 'static>(self, values: impl IntoIterator<Item = V>) -> Self
    where
        T: PartialEq<V>,
    {
        values.into_iter().fold(self, |this, value| {
            let (label, expected) = (format!("expect_next({value:?})"), format!("on_next({value:?})"));
            this.add(
                StepKind::Next,
                0,
                label,
                expected,
                Test::Element(Box::new(move |given| *given == value)),
            )
        })
    }

    /// Expects `count` elements of any value.
    pub fn expect_next_count(self, count: u64) -> Self {
        self.plain(StepKind::NextCount, count, format!("expect_next_count({count})"))
    }

    /// Expects an element that `predicate` accepts.
    pub fn expect_next_matches(self, predicate: impl FnMut(&T) -> bool + Send + 'static) -> Self {
        self.element(StepKind::Next, "expect_next_matches(..)", predicate)
    }

    /// Expects an element for which `assertion` does not panic.
    pub fn assert_next(self, mut assertion: impl FnMut(&T) + Send + 'static) -> Self {
        self.element(StepKind::Next, "assert_next(..)", move |value| {
            assertion(value);
            true
        })
    }

    /// Takes elements for as long as `predicate` accepts them.
    pub fn then_consume_while(self, predicate: impl FnMut(&T) -> bool + Send + 'static) -> Self {
        self.element(StepKind::While, "then_consume_while(..)", predicate)
    }

    /// Requests `count` more elements.
    ///
    /// # Panics
    /// If `count` is 0.
    pub fn then_request(self, count: u64) -> Self {
        assert!(count > 0, "then_request: count must be at least 1");
        self.plain(StepKind::Request, count.min(UNBOUNDED), format!("then_request({count})"))
    }

    /// Lets `duration` pass. Signals that come meanwhile go to the steps after this one.
    pub fn then_await(self, duration: Duration) -> Self {
        self.plain(StepKind::Await, nanoseconds(duration), format!("then_await({duration:?})"))
    }

    /// Lets `duration` pass, and expects no signal before its very end.
    pub fn expect_no_event(self, duration: Duration) -> Self {
        self.plain(StepKind::NoEvent, nanoseconds(duration), format!("expect_no_event({duration:?})"))
    }

    /// Runs `task`, such as one that makes the stream emit.
    pub fn then(self, task: impl FnOnce() + Send + 'static) -> Self {
        self.add(StepKind::Run, 0, "then(..)".into(), String::new(), Test::Task(Box::new(task)))
    }

    /// Cancels.
    pub fn then_cancel(self) -> Verifier<T> {
        Verifier(self.plain(StepKind::Cancel, 0, "then_cancel()".into()))
    }

    /// Expects no signal for `duration`, and cancels.
    pub fn expect_timeout(self, duration: Duration) -> Verifier<T> {
        self.expect_no_event(duration).expect_no_event(Duration::ZERO).then_cancel()
    }

    /// Expects completion.
    pub fn expect_complete(self) -> Verifier<T> {
        Verifier(self.plain(StepKind::Complete, 0, "expect_complete()".into()))
    }

    /// Expects any error.
    pub fn expect_error(self) -> Verifier<T> {
        self.error("expect_error()".into(), "an error".into(), |_| true)
    }

    /// Expects an error of the type `E`.
    pub fn expect_error_of<E: std::error::Error + 'static>(self) -> Verifier<T> {
        let name = std::any::type_name::<E>();
        self.error(format!("expect_error_of::<{name}>()"), format!("an error of type {name}"), Error::is::<E>)
    }

    /// Expects an error that displays as `message`.
    pub fn expect_error_message(self, message: impl Into<String>) -> Verifier<T> {
        let message = message.into();
        let (label, expected) =
            (format!("expect_error_message({message:?})"), format!("an error with the message {message:?}"));
        self.error(label, expected, move |error| error.to_string() == message)
    }

    /// Expects an error that `predicate` accepts.
    pub fn expect_error_matches(self, predicate: impl FnMut(&Error) -> bool + Send + 'static) -> Verifier<T> {
        self.error("expect_error_matches(..)".into(), String::new(), predicate)
    }

    /// Expects an error for which `assertion` does not panic.
    pub fn expect_error_satisfies(self, mut assertion: impl FnMut(&Error) + Send + 'static) -> Verifier<T> {
        self.error("expect_error_satisfies(..)".into(), String::new(), move |error| {
            assertion(error);
            true
        })
    }
}

macro_rules! verify_forms {
    ($($name:ident $(<$type:ident>)? ($($argument:ident: $kind:ty)?) = $step:ident;)*) => {
        impl<T: Debug + Send + 'static> StepVerifier<T> {$(
            #[doc = concat!("[`", stringify!($step), "`](Self::", stringify!($step), "), and then [`verify`](Verifier::verify).")]
            #[track_caller]
            pub fn $name$(<$type: std::error::Error + 'static>)?(self $(, $argument: $kind)?) -> Duration {
                self.$step$(::<$type>)?($($argument)?).verify()
            }
        )*}
    };
}

verify_forms! {
    verify_complete() = expect_complete;
    verify_timeout(duration: Duration) = expect_timeout;
    verify_error() = expect_error;
    verify_error_of<E>() = expect_error_of;
    verify_error_message(message: impl Into<String>) = expect_error_message;
    verify_error_matches(predicate: impl FnMut(&Error) -> bool + Send + 'static) = expect_error_matches;
    verify_error_satisfies(assertion: impl FnMut(&Error) + Send + 'static) = expect_error_satisfies;
}

impl<T: Debug + Send + 'static> Verifier<T> {
    /// Subscribes, follows the script, and returns the real time that that took.
    ///
    /// # Panics
    /// At the first difference, or after 30 s besides the real time that the script waits.
    #[track_caller]
    pub fn verify(self) -> Duration {
        self.verify_with(super::script::TIMEOUT)
    }

    /// Like [`verify`](Self::verify), with another timeout.
    #[track_caller]
    pub fn verify_with(self, timeout: Duration) -> Duration {
        let StepVerifier { supplier, demand, is_virtual, steps } = self.0;
        match verify(supplier, steps, demand, is_virtual.then(VirtualClock::new), timeout) {
            Ok(time) => time,
            Err(report) => panic!("{report}"),
        }
    }
}
