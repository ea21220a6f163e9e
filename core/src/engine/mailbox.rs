use std::sync::atomic::Ordering;

use super::sync::{AtomicBool, Mutex};

/// The one place where threads meet. Whoever posts to a resting island takes it and runs it.
///
/// `I` is the island with all that it owns. It is moved out while it runs, so no lock is held then.
pub struct Mailbox<I, M> {
    state: Mutex<State<I, M>>,
    has_mail: AtomicBool,
}

struct State<I, M> {
    resting: Option<I>,
    mail: Vec<M>,
    closed: bool,
}

impl<I, M> Default for Mailbox<I, M> {
    /// The mailbox of an island that its maker is running.
    fn default() -> Self {
        let state = State { resting: None, mail: Vec::new(), closed: false };
        Self { state: Mutex::new(state), has_mail: AtomicBool::new(false) }
    }
}

impl<I, M> Mailbox<I, M> {
    /// Leaves mail. Returns the island if it was resting: the caller must run it now.
    pub fn post(&self, mail: M) -> Option<I> {
        let mut state = self.state.lock();
        if state.closed {
            drop(state);
            return None;
        }
        state.mail.push(mail);
        self.has_mail.store(true, Ordering::Relaxed);
        state.resting.take()
    }

    /// Takes the island if it is resting and `suits` says so. The caller must lay it to rest or run it.
    #[inline]
    pub fn take_if(&self, suits: impl FnOnce(&mut I) -> bool) -> Option<I> {
        self.state.lock().resting.take_if(suits)
    }

    /// A hint, cheap enough to read for each element, that [`take`](Self::take) has something.
    #[inline]
    pub fn has_mail(&self) -> bool {
        self.has_mail.load(Ordering::Relaxed)
    }

    /// Takes the mail, oldest first.
    pub fn take(&self) -> Vec<M> {
        let mut state = self.state.lock();
        self.has_mail.store(false, Ordering::Relaxed);
        std::mem::take(&mut state.mail)
    }

    /// Lays the island to rest. Gives it back if mail has come: the caller must go on running it.
    pub fn rest(&self, island: I) -> Option<I> {
        let mut state = self.state.lock();
        if state.mail.is_empty() {
            state.resting = Some(island);
            None
        } else {
            Some(island)
        }
    }

    /// Drops the mail, refuses mail from now on, and returns the island if it is resting.
    pub fn close(&self) -> Option<I> {
        let closed = State { resting: None, mail: Vec::new(), closed: true };
        let contents = std::mem::replace(&mut *self.state.lock(), closed);
        contents.resting
    }

    /// Whether [`close`](Self::close) has been called.
    pub fn is_closed(&self) -> bool {
        self.state.lock().closed
    }
}
