//! How the work that a link has started tells the link's stage that it has news.

use std::sync::{Arc, Weak};

use super::shared::{Mail, Shared};
use super::{Held, Id, Kernel};
use crate::Error;
use crate::engine::{Letter, MailKind, link_token};
use crate::reactor::{Loop, Wake, Worker};

/// It does not keep the island alive.
pub struct Bell {
    island: Weak<Shared>,
    node: Id,
    home: Option<Loop>,
}

impl Bell {
    pub(super) fn new(kernel: &Kernel, node: Id) -> Self {
        Self { island: Arc::downgrade(kernel.shared()), node, home: kernel.home.clone() }
    }

    pub(super) fn letter(node: Id) -> Letter {
        Letter::new(link_token(node.0), MailKind::Bell)
    }

    /// Rings, and runs the island if no thread is running it.
    pub fn ring(&self) {
        if let Some(island) = self.island.upgrade() {
            // The work that has just ended may be all that was keeping the island's family alive.
            let _family = island.keeper();
            island.wake_with(Mail::Letter(Self::letter(self.node), Held::Absent));
        }
    }

    /// Cancels the subscription, since the loop that its work was on has gone.
    pub fn abandon(&self) {
        self.island.upgrade().into_iter().for_each(|island| island.abandon());
    }

    /// A function that has the island's loop ring, for callers that must not run the island themselves.
    pub(crate) fn remote(self) -> Result<impl Fn() + Send + Sync, Error> {
        let island = self.island.upgrade().expect("the island is running");
        let worker =
            Worker::of_loop(self.home.clone().map_or_else(|| island.environment.runtime().timer_loop(), Ok)?);
        let bell = Arc::new(self);
        Ok(move || worker.job(bell.clone(), 0).dispatch())
    }
}

impl Wake for Bell {
    fn wake(self: Arc<Self>, _: u64) {
        self.ring();
    }
}
