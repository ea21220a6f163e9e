//! One of Rust's publishers as the values of a call of `publish`.

use std::sync::Arc;

use super::{Codec, Inflow};
use crate::kernel::guard;
use crate::sync::Mutex;
use crate::{Error, Mono, Publisher, Scheduler, Subscriber, Subscription};

/// Subscribes to `values` at once. They may block, so later requests come from a worker. A cancel of the result cancels them.
pub fn publish<T: Send + 'static>(
    inflow: Arc<Inflow>,
    codec: Codec<T>,
    values: impl Publisher<Item = T>,
    workers: Option<&'static Scheduler>,
    sink: Option<(i64, usize)>,
) -> Mono<u64> {
    let supplier = Arc::new(Mutex::new(Supplier::default()));
    let intake = Intake { inflow: inflow.clone(), codec, supplier: supplier.clone() };
    values.subscribe_with(intake);
    let supply = scopeguard::guard(supplier, |supplier| Supplier::cancel(&supplier));
    let request = move |count| {
        // Nothing is requested here before the first value has come.
        let Some(subscription) = supply.lock().subscription.clone() else { return };
        match workers {
            Some(workers) => _ = workers.schedule(move || subscription.request(count)),
            None => subscription.request(count),
        }
    };
    Mono::from_future(inflow.run(request, sink))
}

/// The subscription of a publisher that is being published, which may come late.
#[derive(Default)]
struct Supplier {
    subscription: Option<Subscription>,
    is_cancelled: bool,
}

impl Supplier {
    fn cancel(this: &Mutex<Self>) {
        let old = std::mem::replace(&mut *this.lock(), Self { subscription: None, is_cancelled: true });
        old.subscription.inspect(Subscription::cancel);
    }
}

struct Intake<T> {
    inflow: Arc<Inflow>,
    codec: Codec<T>,
    supplier: Arc<Mutex<Supplier>>,
}

impl<T: Send + 'static> Subscriber<T> for Intake<T> {
    fn on_subscribe(&mut self, subscription: Subscription) {
        let mut supplier = self.supplier.lock();
        let is_cancelled = supplier.is_cancelled;
        supplier.subscription = (!is_cancelled).then(|| subscription.clone());
        drop(supplier);
        if is_cancelled { subscription.cancel() } else { subscription.request(Inflow::FIRST_ORDER) }
    }

    fn on_next(&mut self, value: T) {
        self.inflow.push(guard(|| (self.codec.encode)(value)).as_deref().map_err(Error::clone));
    }

    fn on_error(&mut self, error: Error) {
        self.inflow.end(Err(error));
    }

    fn on_complete(&mut self) {
        self.inflow.end(Ok(()));
    }
}
