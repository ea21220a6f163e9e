use super::Arguments;
use super::support::Ending;
use crate::engine::{Context, Holding, Input, Slot, Stage};

/// The link passes each full list on by itself. This asks for their elements, and emits the last one.
pub struct Buffer {
    size: u64,
    flushed: bool,
    ending: Ending,
}

pub fn new(arguments: &Arguments) -> Buffer {
    Buffer { size: arguments.count(0), flushed: false, ending: Ending::default() }
}

impl Stage for Buffer {
    fn poll(&mut self, cx: &mut Context) {
        let length = cx.seen(Input::Main) % self.size;
        if !self.ending.has_come() {
            cx.want(Input::Main, cx.demand().saturating_mul(self.size).saturating_sub(length));
        } else if length == 0 || self.flushed {
            self.ending.pass_on(cx);
        } else if cx.demand() > 0 {
            self.flushed = true;
            cx.run(1);
        }
    }

    fn holding(&self, cx: &Context) -> Holding {
        if cx.seen(Input::Main).is_multiple_of(self.size) { Holding::Nothing } else { Holding::UntilMore }
    }

    fn on_complete(&mut self, cx: &mut Context, _: Input) {
        self.ending.note(cx, None);
        self.poll(cx);
    }

    fn on_error(&mut self, cx: &mut Context, _: Input, error: Slot) {
        self.ending.note(cx, Some(error));
        self.poll(cx);
    }
}
