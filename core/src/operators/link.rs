use super::Arguments;
use crate::engine::Stage;

/// `map`, `filter` and `do_on_next`: the link does all the work.
pub struct Link;

pub fn new(_: &Arguments) -> Link {
    Link
}

impl Stage for Link {
    fn resumable(&self) -> bool {
        true
    }
}
