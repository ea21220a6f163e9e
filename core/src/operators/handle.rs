use super::Arguments;
use crate::engine::{Context, Input, Stage};

pub struct Handle;

pub fn new(_: &Arguments) -> Handle {
    Handle
}

impl Stage for Handle {
    fn poll(&mut self, cx: &mut Context) {
        if cx.link_ended() { cx.complete() } else { cx.want(Input::Main, cx.demand()) }
    }

    fn resumable(&self) -> bool {
        true
    }
}
