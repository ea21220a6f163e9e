//! A publisher that a test drives by hand.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Weak};

use super::ledger::{BAD_REQUEST, Claim, Deed, Ledger, NO_DEMAND, Violation};
use crate::engine::UNBOUNDED;
use crate::sync::{Mutex, MutexGuard};
use crate::{Demand, Error, Flux, Problem, ProblemKind, Publisher, Subscriber, Subscription};

/// A publisher that signals when the test says so, and keeps nothing. A subscriber that has no demand for an element
/// gets an error in its place. Clones are handles to the same publisher. Each `assert` method panics if it is wrong.
#[derive(Clone)]
pub struct TestPublisher<T>(Arc<Mutex<State<T>>>);

type Signal<T> = Box<dyn FnOnce(&mut dyn Subscriber<T>) + Send>;

struct State<T> {
    ledger: Ledger,
    /// A subscriber is taken out while it is signalled, and further signals wait for it.
    subscribers: HashMap<u64, Box<dyn Subscriber<T>>>,
    waiting: HashMap<u64, VecDeque<Signal<T>>>,
    error: Option<Error>,
}

fn signal<T: Send + 'static>(state: &mut MutexGuard<State<T>>, id: u64, signal: Signal<T>) {
    state.waiting.entry(id).or_default().push_back(signal);
    let Some(mut subscriber) = state.subscribers.remove(&id) else { return };
    while let Some(signal) = state.waiting.get_mut(&id).and_then(VecDeque::pop_front) {
        MutexGuard::unlocked(state, || signal(&mut *subscriber));
    }
    state.subscribers.insert(id, subscriber);
}

fn ending<T: 'static>(error: Option<Error>) -> Signal<T> {
    Box::new(|subscriber| match error {
        Some(error) => subscriber.on_error(error),
        None => subscriber.on_complete(),
    })
}

struct Link<T>(Weak<Mutex<State<T>>>, u64);

impl<T: Send + 'static> Demand for Link<T> {
    fn request(&self, count: u64) {
        let Some(state) = self.0.upgrade() else { return };
        let mut state = state.lock();
        for (id, _) in state.ledger.note(Deed::Request, self.1, count.min(UNBOUNDED) as i64) {
            signal(&mut state, id, ending(Some(Problem::new(ProblemKind::Argument, BAD_REQUEST).into())));
        }
    }

    fn cancel(&self) {
        self.0.upgrade().iter().for_each(|state| drop(state.lock().ledger.note(Deed::Cancel, self.1, 0)));
    }
}

impl<T: Clone + Send + 'static> Publisher for TestPublisher<T> {
    type Item = T;

    fn subscribe_with(self, subscriber: impl Subscriber<T>) {
        let mut state = self.0.lock();
        let (id, live) = state.ledger.note(Deed::Join, 0, 0)[0];
        state.subscribers.insert(id, Box::new(subscriber));
        let subscription = Subscription::new(Link(Arc::downgrade(&self.0), id));
        signal(&mut state, id, Box::new(|subscriber| subscriber.on_subscribe(subscription)));
        if !live {
            let end = ending(state.error.clone());
            signal(&mut state, id, end);
        }
    }
}

impl<T: Clone + Send + 'static> TestPublisher<T> {
    /// Makes one that keeps the rules.
    pub fn create() -> Self {
        Self::create_noncompliant([])
    }

    /// Makes one that breaks these.
    pub fn create_noncompliant(violations: impl IntoIterator<Item = Violation>) -> Self {
        let (ledger, (subscribers, waiting, error)) =
            (Ledger::new(violations.into_iter().collect()), Default::default());
        Self(Arc::new(Mutex::new(State { ledger, subscribers, waiting, error })))
    }

    /// It, as a `Flux`. That enforces the rules, so subscribe to the publisher itself to see them broken.
    pub fn flux(&self) -> Flux<T> {
        self.clone().into_flux().boxed()
    }

    /// Emits the values.
    pub fn next(&self, values: impl IntoIterator<Item = T>) -> &Self {
        for value in values {
            let mut state = self.0.lock();
            for (id, delivered) in state.ledger.note(Deed::Next, 0, 0) {
                let (value, refusal) = (value.clone(), || Problem::new(ProblemKind::State, NO_DEMAND).into());
                let next: Signal<T> = if delivered {
                    Box::new(|subscriber| subscriber.on_next(value))
                } else {
                    ending(Some(refusal()))
                };
                signal(&mut state, id, next);
            }
        }
        self
    }

    /// Emits the values, and completes.
    pub fn emit(&self, values: impl IntoIterator<Item = T>) -> &Self {
        self.next(values).complete()
    }

    /// Completes.
    pub fn complete(&self) -> &Self {
        self.end(None)
    }

    /// Fails.
    pub fn error(&self, error: impl Into<Error>) -> &Self {
        self.end(Some(error.into()))
    }

    fn end(&self, error: Option<Error>) -> &Self {
        let mut state = self.0.lock();
        state.error.clone_from(&error);
        for (id, _) in state.ledger.note(Deed::End, 0, 0) {
            signal(&mut state, id, ending(error.clone()));
        }
        self
    }

    #[track_caller]
    fn assert(&self, claim: Claim, number: u64) -> &Self {
        let dispute = self.0.lock().ledger.dispute(claim, number.min(UNBOUNDED));
        assert!(dispute.is_none(), "{}", dispute.unwrap_or_default());
        self
    }

    /// Asserts that it has exactly `count` subscribers now.
    #[track_caller]
    pub fn assert_subscribers(&self, count: u64) -> &Self {
        self.assert(Claim::Subscribers, count)
    }

    /// Asserts that it has been subscribed to exactly `count` times.
    #[track_caller]
    pub fn assert_subscribe_count(&self, count: u64) -> &Self {
        self.assert(Claim::Subscriptions, count)
    }

    /// Asserts that exactly `count` subscribers have cancelled.
    #[track_caller]
    pub fn assert_cancelled(&self, count: u64) -> &Self {
        self.assert(Claim::Cancels, count)
    }

    /// Asserts that it has a subscriber, and that each is owed at least `count` elements.
    #[track_caller]
    pub fn assert_min_requested(&self, count: u64) -> &Self {
        self.assert(Claim::MinRequested, count)
    }

    /// Asserts that no subscriber is owed more than `count` elements.
    #[track_caller]
    pub fn assert_max_requested(&self, count: u64) -> &Self {
        self.assert(Claim::MaxRequested, count)
    }

    /// Asserts that it has emitted past demand.
    #[track_caller]
    pub fn assert_request_overflow(&self) -> &Self {
        self.assert(Claim::Overflows, 1)
    }

    /// Asserts that it has not.
    #[track_caller]
    pub fn assert_no_request_overflow(&self) -> &Self {
        self.assert(Claim::Overflows, 0)
    }
}
