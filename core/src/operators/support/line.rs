use std::collections::BTreeMap;

use crate::engine::{Context, MailKind, Operand, Slot};

/// The senders that wait for room in a sink. Only the first may try, so values go in in order, and one that is
/// cancelled while it waits has sent nothing.
#[derive(Default)]
pub struct Line {
    addresses: BTreeMap<i64, Slot>,
    trying: Option<i64>,
    /// Room may have come up since the latest attempt began.
    hope: bool,
}

impl Line {
    pub fn join(&mut self, id: i64, address: Slot) {
        self.hope |= self.addresses.is_empty();
        self.addresses.insert(id, address);
    }

    /// Returns whether `id` is a sender's.
    pub fn found_no_room(&mut self, id: i64) -> bool {
        self.trying.take_if(|trying| *trying == id).is_some()
    }

    /// Returns whether `id` is a sender's.
    pub fn leave(&mut self, cx: &mut Context, id: i64) -> bool {
        self.hope |= self.found_no_room(id);
        self.addresses.remove(&id).map(|address| cx.release(address)).is_some()
    }

    pub fn encourage(&mut self) {
        self.hope = true;
    }

    pub fn call_next(&mut self, cx: &mut Context) {
        if let Some((id, address)) =
            self.addresses.first_key_value().filter(|_| self.hope && self.trying.is_none())
        {
            (self.trying, self.hope) = (Some(*id), false);
            cx.post(Operand::Slot(*address), MailKind::Ready, Operand::Absent);
        }
    }
}
