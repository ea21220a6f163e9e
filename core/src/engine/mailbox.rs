use std::sync::atomic::Ordering::Relaxed;

use super::sync::{AtomicBool, AtomicCell, Mutex};

/// The one place where threads meet. Whoever posts to a resting island takes it and runs it.
///
/// `I` is the island with all that it owns. It is moved out while it runs, so no lock is held then. A poster
/// leaves its mail and then swaps the island out; a runner swaps it in and then looks for mail. Whichever swap
/// comes second sees what the other thread did before its own.
pub struct Mailbox<I, M> {
    resting: AtomicCell<Option<Box<I>>>,
    has_mail: AtomicBool,
    /// Absent once it is closed.
    mail: Mutex<Option<Vec<M>>>,
}

impl<I, M> Default for Mailbox<I, M> {
    /// The mailbox of an island that its maker is running.
    fn default() -> Self {
        Self {
            resting: AtomicCell::new(None),
            has_mail: AtomicBool::new(false),
            mail: Mutex::new(Some(Vec::new())),
        }
    }
}

impl<I, M> Mailbox<I, M> {
    /// Leaves mail. Returns the island if it was resting: the caller must run it now.
    pub fn post(&self, mail: M) -> Option<Box<I>> {
        let mut waiting = self.mail.lock();
        waiting.as_mut()?.push(mail);
        self.has_mail.store(true, Relaxed);
        drop(waiting);
        self.claim()
    }

    /// Takes the island if it is resting. The caller must run it, or lay it to rest again.
    #[inline]
    pub fn claim(&self) -> Option<Box<I>> {
        self.resting.swap(None)
    }

    /// A hint, cheap enough to read for each element, that [`take`](Self::take) has something.
    #[inline]
    pub fn has_mail(&self) -> bool {
        self.has_mail.load(Relaxed)
    }

    /// Moves the mail, oldest first, into `empty`.
    pub fn take(&self, empty: &mut Vec<M>) {
        let mut waiting = self.mail.lock();
        self.has_mail.store(false, Relaxed);
        waiting.iter_mut().for_each(|waiting| std::mem::swap(waiting, empty));
    }

    /// Lays the island to rest. Gives it back if mail has come: the caller must go on running it.
    #[inline]
    pub fn rest(&self, island: Box<I>) -> Option<Box<I>> {
        if self.has_mail() {
            return Some(island);
        }
        let nothing = self.resting.swap(Some(island));
        if self.has_mail() { self.claim() } else { nothing }
    }

    /// Drops the mail, and refuses mail from now on.
    pub fn close(&self) {
        let mail = self.mail.lock().take();
        drop(mail);
    }

    /// Whether [`close`](Self::close) has been called.
    pub fn is_closed(&self) -> bool {
        self.mail.lock().is_none()
    }
}
