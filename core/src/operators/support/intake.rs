use crate::engine::{Context, Letter, MailKind, Operand, Slot, UNBOUNDED};

/// The stage's side of an inlet: whether elements wait in it, and the end that follows them.
#[derive(Default)]
pub struct Intake {
    address: Option<Operand>,
    pending: bool,
    /// A run has looked whether it is empty, and none has taken an element since.
    probed: bool,
    end: Option<Option<Slot>>,
    /// How many elements have been asked of the producer in all.
    granted: u64,
}

impl Intake {
    /// The inlet, for producers.
    pub fn address(&mut self, cx: &mut Context) -> Operand {
        *self.address.get_or_insert_with(|| cx.new_address())
    }

    /// Whether it may hold elements.
    pub fn is_pending(&mut self, cx: &mut Context) -> bool {
        self.pending &= !cx.take_emptied();
        self.pending
    }

    pub fn has_end(&self) -> bool {
        self.end.is_some()
    }

    /// Whether [`forward`](Self::forward) has anything to do.
    pub fn can_forward(&mut self, cx: &mut Context) -> bool {
        if self.is_pending(cx) { cx.demand() > 0 || (self.has_end() && !self.probed) } else { self.has_end() }
    }

    /// Takes a bell or an end.
    pub fn receive(&mut self, cx: &mut Context, letter: Letter) {
        match letter.kind {
            MailKind::Complete | MailKind::Error => self.close(cx, letter.value),
            _ => self.stir(cx),
        }
    }

    /// Ends after the elements that are there. A further error is attached to the first.
    pub fn close(&mut self, cx: &mut Context, error: Option<Slot>) {
        match (&mut self.end, error) {
            (Some(first), Some(error)) => cx.keep_error(first, error),
            (end, error) => _ = end.get_or_insert(error),
        }
        // The bell of another thread's element may still be on its way.
        self.stir(cx);
    }

    fn stir(&mut self, cx: &mut Context) {
        cx.take_emptied();
        (self.pending, self.probed) = (true, false);
        cx.wake();
    }

    /// Pushes up to `max` elements or ends, if it can, and returns whether it did.
    pub fn forward(&mut self, cx: &mut Context, max: u64) -> bool {
        if !self.can_forward(cx) {
            return false;
        }
        self.probed = cx.demand() == 0;
        match self.end {
            Some(error) if !self.pending => cx.end(error),
            _ if self.probed => cx.run(0),
            _ => cx.run_batch_of(max.max(1)),
        }
        true
    }

    /// How many elements have been asked for, and have not left the inlet.
    pub fn on_order(&self, cx: &Context) -> u64 {
        if self.granted == UNBOUNDED { UNBOUNDED } else { self.granted.saturating_sub(cx.taken()) }
    }

    /// Raises what is on order to `count`. Returns by how much, and the total that has been asked for.
    pub fn order(&mut self, cx: &Context, count: u64) -> (u64, u64) {
        let before = self.granted;
        self.granted = before.max(cx.taken().saturating_add(count).min(UNBOUNDED));
        let more =
            if self.granted == UNBOUNDED && before < UNBOUNDED { UNBOUNDED } else { self.granted - before };
        (more, self.granted)
    }

    /// How many more elements may leave before a prefetch of `size` is topped up, three quarters at a time.
    pub fn until_refill(&self, cx: &Context, size: u64) -> u64 {
        self.on_order(cx).saturating_sub(size / 4)
    }
}
