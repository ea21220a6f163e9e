use crate::engine::{Context, Slot};

/// An end that waits behind the elements which a stage holds.
#[derive(Clone, Copy, Default)]
pub struct Ending(Option<Option<Slot>>);

impl Ending {
    pub fn has_come(self) -> bool {
        self.0.is_some()
    }

    pub fn error(self) -> Option<Slot> {
        self.0.flatten()
    }

    /// A further error is attached to the first.
    pub fn note(&mut self, cx: &mut Context, error: Option<Slot>) {
        let first = self.0.get_or_insert(None);
        error.into_iter().for_each(|error| cx.keep_error(first, error));
    }

    /// Ends the node with it.
    pub fn pass_on(self, cx: &mut Context) {
        cx.end(self.error());
    }
}
