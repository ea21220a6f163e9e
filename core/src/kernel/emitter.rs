//! The producer's side of `create`, of a processor and of a sink.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::inlet::Entrance;
use super::shared::Mail;
use super::{Argument, Held, Subscription};
use crate::Error;
use crate::engine::{EmitResult, MailKind, SignalType, UNBOUNDED};

type OnRequest = Arc<dyn Fn(u64) -> Result<(), Error> + Send + Sync>;
type OnEnd = Box<dyn FnOnce() -> Result<(), Error> + Send>;

/// The callbacks that a producer has given its emitter.
#[derive(Default)]
pub(super) struct Listeners {
    on_request: Option<OnRequest>,
    /// Each with whether it is only for a cancel.
    on_end: Vec<(bool, OnEnd)>,
    /// Once the stream is over: whether it was cancelled.
    cancelled: Option<bool>,
    fed: bool,
}

/// Why a sink did not accept a value, and the value.
#[derive(Clone, PartialEq, Eq)]
pub struct Refused<T> {
    /// Why. It is never `Ok`.
    pub reason: EmitResult,
    /// What was to be emitted.
    pub value: T,
}

impl<T> std::fmt::Debug for Refused<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_tuple("Refused").field(&self.reason).finish()
    }
}

impl<T> std::fmt::Display for Refused<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason.text())
    }
}

impl<T> std::error::Error for Refused<T> {}

impl<T> From<Result<(), Refused<T>>> for EmitResult {
    #[inline]
    fn from(result: Result<(), Refused<T>>) -> Self {
        result.map_or_else(|refused| refused.reason, |()| Self::Ok)
    }
}

/// Emits into one subscription, from any thread.
pub struct Emitter<T>(Entrance<T>);

impl<T> Clone for Emitter<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + 'static> Emitter<T> {
    /// The object of an emitter's step, which calls `produce` with a new emitter for each subscription.
    pub fn hook(produce: impl Fn(Self) -> Result<(), Error> + Send + Sync + 'static) -> Argument {
        Argument::hook(move |[inlet, what, _]| {
            let emitter = Self(Entrance::new(inlet.as_address().export(true)));
            match what {
                Held::Number(count) => emitter.hear_request(*count),
                Held::Signal(signal) => emitter.hear_end(*signal == SignalType::Cancel),
                _ => produce(emitter),
            }
            .map(|()| Held::Absent)
        })
    }

    fn hear_request(&self, count: u64) -> Result<(), Error> {
        let on_request = self.0.inlet.listeners.lock().on_request.clone();
        on_request.map_or(Ok(()), |on_request| on_request(count))
    }

    fn hear_end(&self, cancelled: bool) -> Result<(), Error> {
        let mut listeners = self.0.inlet.listeners.lock();
        let over = Listeners { cancelled: Some(cancelled), fed: listeners.fed, ..Listeners::default() };
        let Listeners { mut on_end, on_request: _on_request, .. } = std::mem::replace(&mut *listeners, over);
        drop(listeners);
        on_end.sort_by_key(|(only_cancel, _)| !only_cancel);
        let due = on_end.into_iter().filter(|(only_cancel, _)| cancelled || !only_cancel);
        // Each cleans up, whatever the others do.
        due.map(|(_, action)| super::guard(action)).fold(Ok(()), Result::and)
    }

    /// Emits a value, or gives it back.
    #[inline]
    pub fn try_next(&self, value: T) -> Result<(), Refused<T>> {
        self.0.offer(value, None, &mut None).map(drop).map_err(|(reason, value)| Refused { reason, value })
    }

    /// Emits a value, and fails the stream if the buffer is full. After the end, the value is dropped.
    #[inline]
    pub fn next(&self, value: T) {
        if self.try_next(value).is_err_and(|refused| refused.reason == EmitResult::FailOverflow) {
            self.close(MailKind::Overflow, Held::Absent);
        }
    }

    /// Emits a value and completes, as one signal.
    pub fn try_last(&self, value: T) -> Result<(), Refused<T>> {
        self.0.inlet.door.put(value, true).map_err(|(reason, value)| Refused { reason, value })?;
        self.0.address.post(MailKind::Complete, Held::Absent);
        Ok(())
    }

    /// Fails or completes, after the elements that have been emitted.
    pub fn end(&self, error: Option<Error>) -> EmitResult {
        match error {
            Some(error) => self.close(MailKind::Error, Held::Error(error)),
            None => self.close(MailKind::Complete, Held::Absent),
        }
    }

    fn close(&self, kind: MailKind, value: Held) -> EmitResult {
        let result = self.0.inlet.door.refuse(EmitResult::FailTerminated);
        if result == EmitResult::Ok {
            self.0.address.post(kind, value);
        }
        result
    }

    /// Cancels the subscription, since the loop that its producer was on has gone.
    pub fn abandon(&self) {
        self.0.address.island().into_iter().for_each(|island| island.wake_with(Mail::Abandon));
    }

    /// Why it refuses every value, or else OK.
    pub fn refusal(&self) -> EmitResult {
        self.0.inlet.door.refusal()
    }

    /// Whether the stream has stopped for any reason but the producer's own `complete` or `error`.
    pub fn is_cancelled(&self) -> bool {
        self.refusal() == EmitResult::FailCancelled
    }

    /// How many more elements have been requested than emitted.
    pub fn requested(&self) -> u64 {
        let inlet = &self.0.inlet;
        let emitted =
            (inlet.passed.load(Relaxed) + inlet.door.added()).saturating_sub(inlet.dropped.load(Relaxed));
        match inlet.granted.load(Relaxed) {
            _ if self.refusal() != EmitResult::Ok => 0,
            UNBOUNDED => UNBOUNDED,
            granted => granted.saturating_sub(emitted),
        }
    }

    /// How many readers the hub that it feeds has.
    pub fn readers(&self) -> u64 {
        if self.refusal() == EmitResult::Ok { self.0.inlet.readers.load(Relaxed) } else { 0 }
    }

    /// Has `action` called with what has been requested so far, and then with each rise. It replaces any other.
    pub fn on_request(&self, action: impl Fn(u64) -> Result<(), Error> + Send + Sync + 'static) {
        let mut listeners = self.0.inlet.listeners.lock();
        let _replaced = listeners.cancelled.is_none().then(|| listeners.on_request.replace(Arc::new(action)));
        drop(listeners);
        self.0.address.post(MailKind::Listen, Held::Absent);
    }

    /// For a processor: passes requests and a cancel on to `upstream`, or cancels that if there is one already.
    pub fn feed_from(&self, upstream: Subscription) {
        if std::mem::replace(&mut self.0.inlet.listeners.lock().fed, true) {
            return upstream.cancel();
        }
        let (requested, cancelled) = (upstream.clone(), upstream);
        _ = self.on_end(true, move || {
            cancelled.cancel();
            Ok(())
        });
        self.on_request(move |count| {
            requested.request(count);
            Ok(())
        });
    }

    /// Has `action` called when the stream ends or, with `only_cancel`, is cancelled. That may be now.
    pub fn on_end(
        &self,
        only_cancel: bool,
        action: impl FnOnce() -> Result<(), Error> + Send + 'static,
    ) -> Result<(), Error> {
        let mut listeners = self.0.inlet.listeners.lock();
        let Some(cancelled) = listeners.cancelled else {
            listeners.on_end.push((only_cancel, Box::new(action)));
            return Ok(());
        };
        drop(listeners);
        if cancelled || !only_cancel { action() } else { Ok(()) }
    }
}
