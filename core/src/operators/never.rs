use super::Arguments;
use crate::engine::Stage;

pub struct Never;

pub fn new(_: &Arguments) -> Never {
    Never
}

impl Stage for Never {}
