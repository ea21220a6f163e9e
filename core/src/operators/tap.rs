use super::Arguments;
use super::support::Inbox;
use crate::engine::{Context, End, Letter, MailKind, Operand, Slot, Stage};

/// The address of the stage whose values these are.
const OWNER: u8 = 0;

/// Reads what another stage publishes, such as the failures of `retry_when`.
#[derive(Default)]
pub struct Tap {
    inbox: Inbox,
    /// The address that the owner answered with, at which this reader signs off.
    farewell: Option<Slot>,
}

pub fn new(_: &Arguments) -> Tap {
    Tap::default()
}

impl Stage for Tap {
    fn start(&mut self, cx: &mut Context) {
        let address = cx.new_address();
        cx.post(Operand::Argument(OWNER), MailKind::Subscribe, address);
        cx.subscribed();
    }

    fn on_mail(&mut self, cx: &mut Context, Letter { kind, value, .. }: Letter) {
        if kind == MailKind::Subscribe { self.farewell = value } else { self.inbox.receive(cx, kind, value) }
    }

    fn poll(&mut self, cx: &mut Context) {
        self.inbox.forward(cx);
    }

    fn is_fed_from_within(&self) -> bool {
        true
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        if let Some(farewell) = self.farewell {
            cx.post(Operand::Slot(farewell), MailKind::Complete, Operand::Absent);
        }
    }
}
