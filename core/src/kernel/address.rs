use std::borrow::Cow;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Weak};

use super::Held;
use super::errands::Errands;
use super::inlet::AnyInlet;
use super::shared::{Keeper, Lease, Mail, Shared};
use crate::engine::{Letter, MailKind, SUBSCRIBER};

/// Where a node gets mail. It keeps the node's island alive only once it has left that island's family.
#[derive(Clone)]
pub struct Address {
    island: Weak<Shared>,
    pub(super) token: u64,
    pub(super) inlet: Option<Arc<dyn AnyInlet>>,
    keeper: Option<Arc<(Option<Lease>, Keeper)>>,
}

impl Address {
    pub(super) fn new(island: &Arc<Shared>, token: u64, inlet: Option<Arc<dyn AnyInlet>>) -> Self {
        Self { island: Arc::downgrade(island), token, inlet, keeper: None }
    }

    /// The subscriber of an island, for the one that started it or for a router's group.
    pub(super) fn owning(island: &Arc<Shared>) -> Self {
        Self {
            keeper: Some(Arc::new((None, Keeper(island.clone(), None)))),
            ..Self::new(island, SUBSCRIBER, None)
        }
    }

    /// The same address, for a holder outside its family.
    pub(super) fn exported(&self) -> Self {
        self.export(false)
    }

    /// The same, and with `is_leased` for a sink.
    pub(super) fn export(&self, is_leased: bool) -> Self {
        let keeper = self.island.upgrade().map(|island| {
            let keeper = island.keeper();
            Arc::new((is_leased.then(|| Lease::new(island.family())), keeper))
        });
        Self { keeper, ..self.clone() }
    }

    #[inline]
    pub(super) fn island(&self) -> Option<Cow<'_, Arc<Shared>>> {
        match &self.keeper {
            Some(keeper) => Some(Cow::Borrowed(&keeper.1.0)),
            None => self.island.upgrade().map(Cow::Owned),
        }
    }

    /// Sends mail, and runs the node's island if no thread is running it.
    pub fn post(&self, kind: MailKind, value: Held) {
        self.post_with(kind, value, [0; 2]);
    }

    /// Like [`post`](Self::post), with two numbers.
    pub fn post_with(&self, kind: MailKind, value: Held, numbers: [i64; 2]) {
        if let Some(island) = self.island() {
            island.post(self.mail(&island, kind, value, numbers));
        }
    }

    /// Sends mail. If no thread is running the node's island, doing so becomes one of the `errands`.
    pub(super) fn leave(&self, kind: MailKind, value: Held, numbers: [i64; 2], errands: &mut Errands) {
        if let Some(island) = self.island() {
            island.leave(self.mail(&island, kind, value, numbers), errands);
        }
    }

    fn mail(&self, island: &Arc<Shared>, kind: MailKind, value: Held, numbers: [i64; 2]) -> Mail {
        let is_kin =
            |sender: &Self| sender.island().is_some_and(|other| other.family().ptr_eq(&island.family()));
        let value = match value {
            Held::Address(sender) if !is_kin(&sender) => {
                Held::Address(sender.export(island.is_sink.load(Relaxed)))
            }
            value => value,
        };
        Mail::Letter(Letter { numbers, ..Letter::new(self.token, kind) }, value)
    }
}
