use super::Arguments;
use crate::engine::{Context, MailKind, Operand, Stage};

const TO: u8 = 0;

/// Sends one letter, and completes.
pub struct Notify(MailKind, i64);

pub fn new(arguments: &Arguments) -> Notify {
    Notify(MailKind::from_code(arguments.numbers[0]), arguments.numbers[1])
}

impl Stage for Notify {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.post_with(Operand::Argument(TO), self.0, Operand::Absent, [self.1, 0]);
        cx.complete();
    }
}
