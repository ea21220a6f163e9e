use super::Arguments;
use crate::engine::{Context, Stage};
use crate::reactor::Load;

/// Pins its island before anything upstream of it starts.
pub struct SubscribeOn {
    scheduler: i64,
    /// See [`Context::pin`].
    is_strict: bool,
}

pub fn new(arguments: &Arguments) -> SubscribeOn {
    SubscribeOn { scheduler: arguments.numbers[0], is_strict: false }
}

pub fn strictly(arguments: &Arguments) -> SubscribeOn {
    SubscribeOn { is_strict: true, ..new(arguments) }
}

impl Stage for SubscribeOn {
    fn start(&mut self, cx: &mut Context) {
        if let Some(worker) = cx.worker(self.scheduler, Load::Work) {
            cx.subscribed();
            cx.pin(worker, self.is_strict);
        }
    }
}
