use std::collections::VecDeque;

use crate::engine::{Context, MailKind, Operand, Slot};

/// The elements and the end that came to a source by mail, and wait for demand.
#[derive(Default)]
pub struct Inbox {
    elements: VecDeque<Slot>,
    done: bool,
    error: Option<Slot>,
}

impl Inbox {
    pub fn len(&self) -> u64 {
        self.elements.len() as u64
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn receive(&mut self, cx: &mut Context, kind: MailKind, value: Option<Slot>) {
        match (kind, value) {
            (_, Some(late)) if self.done => cx.release(late),
            (MailKind::Next, Some(element)) => self.elements.push_back(element),
            (_, error) if !self.done => (self.done, self.error) = (true, error),
            _ => {}
        }
        cx.wake();
    }

    pub fn discard(&mut self, cx: &mut Context) {
        self.elements.drain(..).for_each(|element| cx.discard(element));
    }

    /// Emits an element or ends, if it can, and returns whether it did.
    pub fn forward(&mut self, cx: &mut Context) -> bool {
        if let Some(element) = self.elements.pop_front_if(|_| cx.demand() > 0) {
            cx.emit(Operand::Slot(element));
        } else if self.done && self.elements.is_empty() {
            cx.end(self.error);
        } else {
            return false;
        }
        true
    }
}
