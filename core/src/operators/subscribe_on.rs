use super::Arguments;
use crate::engine::{Context, Stage};
use crate::reactor::Load;

/// Pins its island before anything upstream of it starts.
pub struct SubscribeOn {
    scheduler: i64,
}

pub fn new(arguments: &Arguments) -> SubscribeOn {
    SubscribeOn { scheduler: arguments.numbers[0] }
}

impl Stage for SubscribeOn {
    fn start(&mut self, cx: &mut Context) {
        if let Some(worker) = cx.worker(self.scheduler, Load::Work) {
            cx.subscribed();
            cx.pin(worker, false);
        }
    }
}
