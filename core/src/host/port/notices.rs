//! What a port tells its host.

use std::cell::RefCell;
use std::sync::Arc;

use tokio::sync::oneshot;

use super::{Port, Value};
use crate::io::place::{current, here};

/// The kinds of notice. Each binding has these numbers.
#[derive(Clone, Copy)]
pub enum Notice {
    /// An element of a source, or a server's request or connection.
    Next = 0,
    /// A source has completed, or a server has closed.
    End = 1,
    /// A source has failed, or a server has an error to report. It has what [`describe`](super::describe) gives.
    Fail = 2,
    /// An outlet is to push that many more.
    Want = 3,
    /// An outlet is to cancel. For a server, it has the id of a request or a connection whose client has gone.
    Stop = 4,
}

/// Notices, each with the id of its listener. No source in it gives its next element until it is dropped.
#[derive(Default)]
pub struct Batch {
    /// In order.
    pub notices: Vec<(i64, Notice, Value)>,
    receipts: Vec<oneshot::Sender<()>>,
}

thread_local! {
    static OUTBOX: RefCell<Vec<(Arc<Port>, Batch)>> = RefCell::default();
}

impl Port {
    pub(super) fn tell(self: &Arc<Self>, id: i64, notice: Notice, value: impl Into<Value>) {
        self.post((id, notice, value.into()), None);
    }

    /// Tells of an element, and ends once the host has had it.
    pub(super) async fn hand_over(self: &Arc<Self>, id: i64, element: Value) {
        let (receipt, received) = oneshot::channel();
        self.post((id, Notice::Next, element), Some(receipt));
        _ = received.await;
    }

    /// The host hears of it after the work that the loop has queued, so never in the middle of a call of its own.
    fn post(self: &Arc<Self>, notice: (i64, Notice, Value), receipt: Option<oneshot::Sender<()>>) {
        if current().is_none() {
            let port = self.clone();
            return drop(here().map(|place| place.spawn(async move { port.post(notice, receipt) })));
        }
        let is_first = OUTBOX.with_borrow_mut(|outbox| {
            let is_first = outbox.is_empty();
            let position = outbox.iter().position(|(port, _)| Arc::ptr_eq(port, self)).unwrap_or_else(|| {
                outbox.push((self.clone(), Batch::default()));
                outbox.len() - 1
            });
            outbox[position].1.notices.push(notice);
            outbox[position].1.receipts.extend(receipt);
            is_first
        });
        if let Some(place) = current().filter(|_| is_first) {
            place.spawn(async { OUTBOX.take().into_iter().for_each(|(port, batch)| (port.deliver)(batch)) });
        }
    }
}
