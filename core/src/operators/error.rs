use super::Arguments;
use crate::engine::{Context, Stage};

const ERROR: u8 = 0;

pub struct Error;

pub fn new(_: &Arguments) -> Error {
    Error
}

impl Stage for Error {
    fn start(&mut self, cx: &mut Context) {
        cx.subscribed();
        cx.throw(ERROR);
    }
}
