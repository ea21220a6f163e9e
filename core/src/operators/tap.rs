use super::Arguments;
use super::support::Inbox;
use crate::engine::{Context, MailKind, Operand, Slot, Stage};

/// The address of the stage whose values these are.
const OWNER: u8 = 0;

/// Reads what another stage publishes, such as the failures of `retry_when`.
pub struct Tap(Inbox);

pub fn new(_: &Arguments) -> Tap {
    Tap(Inbox::default())
}

impl Stage for Tap {
    fn start(&mut self, cx: &mut Context) {
        let address = cx.address();
        cx.post(Operand::Argument(OWNER), MailKind::Subscribe, address);
        cx.subscribed();
    }

    fn on_mail(&mut self, cx: &mut Context, kind: MailKind, value: Option<Slot>) {
        self.0.receive(cx, kind, value);
    }

    fn poll(&mut self, cx: &mut Context) {
        self.0.forward(cx);
    }
}
