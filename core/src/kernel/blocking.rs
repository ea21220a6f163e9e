//! Waiting for the outcome of a `Mono`.

use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::time::Duration;

use super::links::{Outcome, Receiver};
use super::{Chain, Environment, Options, Signal, Subscription, subscribe};
use crate::Error;
use crate::engine::{Problem, ProblemKind};
use crate::reactor::Loop;

/// A subscription whose outcome a thread waits for. Dropping it cancels.
pub struct Blocking<T> {
    outcome: mpsc::Receiver<Outcome<T>>,
    subscription: Subscription,
}

struct Keeper<T> {
    value: Option<T>,
    outcome: mpsc::SyncSender<Outcome<T>>,
}

impl<T: Send + 'static> Receiver<T> for Keeper<T> {
    fn next(&mut self, value: T) -> Result<(), Error> {
        self.value = Some(value);
        Ok(())
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        let outcome = match signal {
            Signal::Subscribe(_) => return Ok(()),
            Signal::Error(error) => Err(error),
            Signal::Complete => Ok(self.value.take()),
        };
        // If the waiter has left, an error has nobody to handle it.
        self.outcome.try_send(outcome).or_else(|refused| match refused {
            mpsc::TrySendError::Full(outcome) | mpsc::TrySendError::Disconnected(outcome) => {
                outcome.map(drop)
            }
        })
    }
}

impl<T: Send + 'static> Blocking<T> {
    /// Subscribes.
    pub fn start(chain: impl Chain<Out = T>, environment: Box<dyn Environment>) -> Self {
        let (sender, outcome) = mpsc::sync_channel(1);
        let keeper = Keeper { value: None, outcome: sender };
        Self { outcome, subscription: subscribe(chain, keeper, Options::Unbound, environment) }
    }

    /// The outcome, if there is no need to wait for it. On a loop's thread, having to wait is an error.
    pub fn ready(&mut self) -> Option<Outcome<T>> {
        match self.outcome.try_recv() {
            Ok(outcome) => Some(outcome),
            Err(TryRecvError::Disconnected) => Some(Err(abandoned())),
            Err(TryRecvError::Empty) => refusal().map(Err),
        }
    }

    /// Waits for the outcome, for at most `limit`.
    pub fn wait_for(&mut self, limit: Duration) -> Option<Outcome<T>> {
        match self.outcome.recv_timeout(limit) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Disconnected) => Some(Err(abandoned())),
            Err(RecvTimeoutError::Timeout) => None,
        }
    }

    /// Waits for the outcome.
    pub fn wait(mut self) -> Outcome<T> {
        self.ready().unwrap_or_else(|| self.outcome.recv().unwrap_or_else(|_| Err(abandoned())))
    }
}

impl<T> Drop for Blocking<T> {
    fn drop(&mut self) {
        self.subscription.cancel();
    }
}

/// Why this thread must not wait, if it must not.
pub(super) fn refusal() -> Option<Error> {
    let message = "block: waiting here would stall a loop thread; compose with flat_map instead";
    Loop::owns_this_thread().then(|| Problem::new(ProblemKind::State, message).into())
}

fn abandoned() -> Error {
    Problem::new(
        ProblemKind::State,
        "block: the stream was stopped by an error that was reported as uncaught",
    )
    .into()
}
