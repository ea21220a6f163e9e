//! Reading a stream as an iterator, whether that waits on a thread or in a task.

use std::collections::VecDeque;
use std::sync::Arc;
use std::task::{Poll, Wake, Waker, ready};
use std::thread::{self, Thread};

use super::links::Receiver;
use super::{Chain, Environment, Options, Signal, Subscription, subscribe};
use crate::Error;
use crate::engine::{Problem, ProblemKind, UNBOUNDED};
use crate::sync::Mutex;

/// A subscription whose elements are taken one by one. Dropping it cancels.
pub struct Outflow<T> {
    state: Arc<Mutex<State<T>>>,
    /// Elements that have been taken from the state.
    at_hand: VecDeque<T>,
    subscription: Subscription,
    /// How many are requested at a time after the first request, and how many have been taken towards that.
    refill: u64,
    taken: u64,
}

struct State<T> {
    elements: VecDeque<T>,
    has_ended: bool,
    error: Option<Error>,
    waker: Option<Waker>,
}

struct Feeder<T> {
    state: Arc<Mutex<State<T>>>,
    prefetch: u64,
}

impl<T> Feeder<T> {
    #[inline]
    fn change(&self, change: impl FnOnce(&mut State<T>)) {
        let mut state = self.state.lock();
        change(&mut state);
        let waker = state.waker.take();
        drop(state);
        waker.into_iter().for_each(Waker::wake);
    }
}

impl<T: Send + 'static> Receiver<T> for Feeder<T> {
    #[inline]
    fn next(&mut self, value: T) -> Result<(), Error> {
        self.change(|state| state.elements.push_back(value));
        Ok(())
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        match signal {
            Signal::Subscribe(subscription) => subscription.request(self.prefetch),
            Signal::Error(error) => self.change(|state| (state.has_ended, state.error) = (true, Some(error))),
            Signal::Complete => self.change(|state| state.has_ended = true),
        }
        Ok(())
    }
}

impl<T> Drop for Feeder<T> {
    fn drop(&mut self) {
        self.change(|state| {
            if !std::mem::replace(&mut state.has_ended, true) {
                let message =
                    "the stream was stopped: its loop has closed, or an error was reported as uncaught";
                state.error = Some(Problem::new(ProblemKind::State, message).into());
            }
        });
    }
}

impl<T: Send + 'static> Outflow<T> {
    /// Subscribes. The stream may run `prefetch` elements ahead, which must not be 0.
    pub fn start(
        chain: impl Chain<Out = T>,
        prefetch: u64,
        options: Options,
        environment: Box<dyn Environment>,
    ) -> Self {
        let state = State { elements: VecDeque::new(), has_ended: false, error: None, waker: None };
        let (state, prefetch) = (Arc::new(Mutex::new(state)), prefetch.min(UNBOUNDED));
        let subscription = subscribe(chain, Feeder { state: state.clone(), prefetch }, options, environment);
        Self { state, at_hand: VecDeque::new(), subscription, refill: prefetch - prefetch / 4, taken: 0 }
    }

    /// The next element, the error, or nothing after the end. If it has to wait, what `waker` makes is woken later.
    #[inline(always)]
    pub fn poll(&mut self, waker: impl FnOnce() -> Waker) -> Poll<Option<Result<T, Error>>> {
        if self.taken == self.refill || self.at_hand.is_empty() {
            ready!(self.fetch(waker))?;
        }
        let element = self.at_hand.pop_front();
        self.taken += u64::from(element.is_some());
        Poll::Ready(element.map(Ok))
    }

    /// Requests more if it is time to. It is ready once an element is at hand, or the stream has ended.
    #[inline(never)]
    fn fetch(&mut self, waker: impl FnOnce() -> Waker) -> Poll<Result<(), Error>> {
        if self.taken == self.refill {
            self.subscription.request(std::mem::take(&mut self.taken));
        }
        if !self.at_hand.is_empty() {
            return Poll::Ready(Ok(()));
        }
        let mut state = self.state.lock();
        std::mem::swap(&mut state.elements, &mut self.at_hand);
        if !self.at_hand.is_empty() || state.has_ended {
            return Poll::Ready(state.error.take_if(|_| self.at_hand.is_empty()).map_or(Ok(()), Err));
        }
        let _stale = state.waker.replace(waker());
        drop(state);
        Poll::Pending
    }

    /// The same, for a caller that parks its thread to wait. On a loop's thread, having to wait is an error.
    #[inline]
    pub fn poll_to_park(&mut self) -> Poll<Option<Result<T, Error>>> {
        let polled = self.poll(|| Arc::new(Unpark(thread::current())).into());
        match polled.is_pending().then(super::blocking::refusal).flatten() {
            Some(refusal) => {
                self.cancel();
                Poll::Ready(Some(Err(refusal)))
            }
            None => polled,
        }
    }
}

impl<T> Outflow<T> {
    /// Its subscription.
    pub fn subscription(&self) -> &Subscription {
        &self.subscription
    }

    /// Cancels, and ends at once.
    pub fn cancel(&mut self) {
        self.state.lock().has_ended = true;
        self.subscription.cancel();
        let mut state = self.state.lock();
        let _dropped =
            (std::mem::take(&mut state.elements), state.error.take(), std::mem::take(&mut self.at_hand));
        let waker = state.waker.take();
        drop(state);
        waker.into_iter().for_each(Waker::wake);
    }
}

impl<T> Drop for Outflow<T> {
    fn drop(&mut self) {
        self.subscription.cancel();
    }
}

struct Unpark(Thread);

impl Wake for Unpark {
    fn wake(self: Arc<Self>) {
        self.0.unpark();
    }
}
