use super::Arguments;
use super::support::new_id;
use crate::engine::{Context, End, Keep, Letter, MailKind, Operand, Stage};

const HUB: u8 = 0;
/// Emits the value if there is room, and returns whether it did. It throws if the sink is over.
const ATTEMPT: u8 = 1;

/// Waits in a hub's [line](super::support::Line) until its value has been emitted.
pub struct Send {
    id: i64,
}

pub fn new(_: &Arguments) -> Send {
    Send { id: new_id() }
}

impl Send {
    fn tell(&self, cx: &mut Context, kind: MailKind, value: Operand) {
        cx.post_with(Operand::Argument(HUB), kind, value, [self.id, -1]);
    }
}

impl Stage for Send {
    fn start(&mut self, cx: &mut Context) {
        let address = cx.new_address();
        cx.subscribed();
        self.tell(cx, MailKind::Wait, address);
    }

    fn on_mail(&mut self, cx: &mut Context, _: Letter) {
        cx.call(ATTEMPT, &[], Keep::Verdict);
    }

    fn on_verdict(&mut self, cx: &mut Context, _: u8, sent: bool) {
        if sent { cx.complete() } else { self.tell(cx, MailKind::Full, Operand::Absent) }
    }

    fn closing(&mut self, cx: &mut Context, _: End) {
        self.tell(cx, MailKind::Leave, Operand::Absent);
    }
}
