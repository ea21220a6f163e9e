use crate::engine::{Context, Control, Operand, UNBOUNDED};

/// The stage's side of the awaitables that a flatten link runs. They have no nodes, and their outcomes wait in the link.
#[derive(Default)]
pub struct Awaited {
    /// The link has rung since it last ran.
    stirred: bool,
    /// It may hold values.
    holds: bool,
    collecting: bool,
}

impl Awaited {
    /// Takes the link's bell.
    pub fn stir(&mut self, cx: &mut Context) {
        self.stirred = true;
        cx.begin_turn();
        cx.wake();
    }

    /// Has the link give its outcomes if it may have any that can be dealt with, and returns whether it does.
    pub fn collect(&mut self, cx: &mut Context) -> bool {
        self.holds = self.holds && !cx.take_emptied();
        self.collecting = std::mem::take(&mut self.stirred) || (self.holds && cx.demand() > 0);
        if self.collecting {
            self.holds = true;
            cx.run(if cx.demand() > 0 { UNBOUNDED } else { 0 });
        }
        self.collecting
    }

    /// Whether an error from the link is an awaitable's, and not the mapper's.
    pub fn is_collecting(&self) -> bool {
        self.collecting
    }

    /// Cancels those that are still running.
    pub fn cancel(&mut self, cx: &mut Context) {
        if cx.awaited() > 0 {
            self.stirred = true;
            cx.control(Control::Detach, [0; 3], Operand::Absent);
        }
    }
}
