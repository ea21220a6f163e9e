use std::sync::Arc;

use super::{Address, Argument, Held, Spec, Subscription, guard};
use crate::Error;
use crate::engine::MailKind;
use crate::operators::Step;
use crate::sync::Mutex;

/// The subscriber that we give to a publisher which is not ours. It turns each signal into mail.
#[derive(Clone)]
pub struct Bridge {
    address: Address,
    state: Arc<Mutex<State>>,
}

enum State {
    Waiting,
    Subscribed(Subscription),
    Over,
}

impl Bridge {
    /// The step that calls `subscribe` with a new bridge for each subscription.
    pub fn spec(subscribe: impl Fn(Bridge) -> Result<(), Error> + Send + Sync + 'static) -> Spec {
        fn bridge(held: &Held) -> &Bridge {
            held.downcast_ref().expect("the stage hands back the bridge that it was given")
        }
        let subscribe = Argument::hook(move |[address, ..]| {
            let bridge = Self {
                address: address.as_address().exported(),
                state: Arc::new(Mutex::new(State::Waiting)),
            };
            guard(|| subscribe(bridge.clone()))
                .inspect_err(|_| bridge.cancel())
                .map(|()| Held::element(bridge))
        });
        let request = Argument::hook(|[held, count, _]| {
            bridge(held).request(count.as_number());
            Ok(Held::Absent)
        });
        let cancel = Argument::hook(|[held, ..]| {
            bridge(held).cancel();
            Ok(Held::Absent)
        });
        Spec::new(Step::Foreign).objects([subscribe, request, cancel])
    }

    /// Takes the publisher's subscription. A second one, or one that comes too late, is cancelled.
    pub fn subscribed(&self, subscription: Subscription) {
        let mut state = self.state.lock();
        if matches!(*state, State::Waiting) {
            *state = State::Subscribed(subscription);
            drop(state);
            self.address.post(MailKind::Subscribe, Held::Absent);
        } else {
            drop(state);
            subscription.cancel();
        }
    }

    /// Takes an element.
    pub fn next(&self, element: impl Send + 'static) {
        self.address.post(MailKind::Next, Held::element(element));
    }

    /// Takes the end of the stream.
    pub fn ended(&self, error: Option<Error>) {
        self.end();
        match error {
            Some(error) => self.address.post(MailKind::Error, Held::Error(error)),
            None => self.address.post(MailKind::Complete, Held::Absent),
        }
    }

    fn request(&self, count: u64) {
        let subscription = match &*self.state.lock() {
            State::Subscribed(subscription) => subscription.clone(),
            State::Waiting | State::Over => return,
        };
        subscription.request(count);
    }

    fn cancel(&self) {
        if let State::Subscribed(subscription) = self.end() {
            subscription.cancel();
        }
    }

    fn end(&self) -> State {
        std::mem::replace(&mut *self.state.lock(), State::Over)
    }
}
