use super::Arguments;
use crate::engine::{Context, End, Stage};

/// A source whose link has the elements at hand, or makes them when asked.
#[derive(Default)]
pub struct Cursor {
    /// The link has been asked whether it has ended since it last pushed an element.
    probed: bool,
    /// The link may hold an iterator that has to clean up.
    closes: bool,
}

pub fn new(_: &Arguments) -> Cursor {
    Cursor::default()
}

pub fn over_iterator(_: &Arguments) -> Cursor {
    Cursor { closes: true, ..Cursor::default() }
}

impl Stage for Cursor {
    fn poll(&mut self, cx: &mut Context) {
        if cx.link_ended() {
            cx.complete();
        } else if cx.demand() > 0 {
            self.probed = false;
            cx.run_batch();
        } else if !std::mem::replace(&mut self.probed, true) {
            // Completion needs no demand.
            cx.run(0);
        }
    }

    fn closing(&mut self, cx: &mut Context, end: End) {
        if self.closes && end == End::Cancel && !cx.link_ended() {
            cx.close_link();
        }
    }
}
