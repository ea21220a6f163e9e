use super::Arguments;
use super::support::new_id;
use crate::engine::{Context, End, Letter, MailKind, Operand, Stage};

const HUB: u8 = 0;

/// Connects a hub. It completes when that connection ends, and ends the connection if it is cancelled.
pub struct Connect {
    id: i64,
}

pub fn new(_: &Arguments) -> Connect {
    Connect { id: new_id() }
}

impl Stage for Connect {
    fn start(&mut self, cx: &mut Context) {
        let address = cx.new_address();
        cx.subscribed();
        cx.introduce(Operand::Argument(HUB), self.id);
        cx.post_with(Operand::Argument(HUB), MailKind::Connect, address, [self.id, 0]);
    }

    fn on_mail(&mut self, cx: &mut Context, _: Letter) {
        cx.complete();
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        if end == End::Cancel {
            cx.post_with(Operand::Argument(HUB), MailKind::Disconnect, Operand::Absent, [self.id, 0]);
        }
    }
}
