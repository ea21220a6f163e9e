use super::Arguments;
use crate::engine::{Context, Stage};

pub struct Empty;

pub fn new(_: &Arguments) -> Empty {
    Empty
}

impl Stage for Empty {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.complete();
    }
}
