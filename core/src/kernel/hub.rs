//! Starting hubs, which share a stream among subscribers.

use std::convert::Infallible;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc;

use super::links::{Fanout, InletLink, Receiver};
use super::{Address, AnyPlan, Emitter, Environment, Held, Options, Refused, Signal, Spec, subscribe};
use crate::Error;
use crate::engine::codes::HubKind;
use crate::engine::{EmitResult, MailKind};
use crate::operators::Step;

/// What a hub is to be. The numbers are -1 where the user gave none.
pub struct Hub<T> {
    /// How it shares.
    pub kind: HubKind,
    /// The size of its history or its buffer.
    pub size: i64,
    /// How long it keeps an element, in nanoseconds.
    pub ttl: i64,
    /// Copies an element.
    pub copy: fn(&T) -> T,
    /// It runs no callback of the user's itself.
    pub environment: Box<dyn Environment>,
}

struct Nobody;

impl Receiver<Infallible> for Nobody {
    fn next(&mut self, value: Infallible) -> Result<(), Error> {
        match value {}
    }

    fn signal(&mut self, _: Signal) -> Result<(), Error> {
        Ok(())
    }
}

impl<T: Send + 'static> Hub<T> {
    /// Starts it with an input whose source is an inlet, and returns its address.
    pub fn start(self, input: AnyPlan) -> Address {
        let spec = Spec::new(Step::Hub).numbers([self.kind as i64, self.size]);
        let subscription =
            subscribe(Fanout::new(spec, self.copy), Nobody, Options::Lambdas, self.environment);
        let address = subscription.hub_address();
        address.post_with(MailKind::Source, Held::Plan(input), [self.ttl, 0]);
        address
    }

    /// Starts it as a sink or a processor.
    pub fn sink(self) -> HubSink<T> {
        let step = if self.kind == HubKind::Processor { Step::ProcessorEmitter } else { Step::SinkEmitter };
        let (sender, made) = mpsc::sync_channel(1);
        let hook = Emitter::hook(move |emitter| {
            sender.send(emitter).map_err(|_| unreachable!("the sink is being made"))
        });
        let input = InletLink::<T>::new(Spec::new(step).numbers([self.size, -1]).objects([hook]));
        let hub = self.start(AnyPlan::of(input));
        hub.island().iter().for_each(|island| island.is_sink.store(true, Relaxed));
        HubSink { emitter: made.try_recv().expect("a sink's hub connects at once"), hub }
    }
}

/// The producer's side of a hub. When it is dropped, the hub lets go of the readers that have had everything.
pub struct HubSink<T: Send + 'static> {
    /// What feeds the hub.
    pub emitter: Emitter<T>,
    /// Where readers and senders find the hub.
    pub hub: Address,
}

impl<T: Send + 'static> HubSink<T> {
    /// Fails or completes, and tells the senders that wait for room.
    pub fn end(&self, error: Option<Error>) -> EmitResult {
        let result = self.emitter.end(error);
        self.hub.post(MailKind::Bell, Held::Absent);
        result
    }

    /// One attempt of `send`: whether the value went in, or the reason why it never will.
    pub fn attempt(&self, value: T) -> Result<bool, EmitResult> {
        match self.emitter.try_next(value) {
            Ok(()) => Ok(true),
            Err(Refused { reason, .. }) if reason.is_final() => Err(reason),
            Err(_) => Ok(false),
        }
    }

    /// Cancels what feeds a processor, and fails its subscribers.
    pub fn disconnect(&self) {
        self.hub.post_with(MailKind::Disconnect, Held::Absent, [-1, 0]);
    }
}

impl<T: Send + 'static> Drop for HubSink<T> {
    fn drop(&mut self) {
        if !self.emitter.refusal().is_final() {
            self.hub.post(MailKind::Orphan, Held::Absent);
            self.emitter.end(None);
        }
    }
}
