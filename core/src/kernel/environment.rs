use super::{Element, Site, Subscription};
use crate::Error;
use crate::engine::Problem;
use crate::operators::Step;
use crate::reactor::Runtime;

/// What differs between the hosts that use Rust's links.
#[expect(unused_variables)]
pub trait Environment: Send + Sync + 'static {
    /// The host's schedulers.
    fn runtime(&self) -> &Runtime;

    /// The environment of an island that this subscription starts, in the context that is current.
    fn fork(&self) -> Box<dyn Environment>;

    /// Hands an error to the host's channel for uncaught errors.
    fn report(&self, error: Error);

    /// The host's element for a count or a tick.
    fn number(&self, number: u64) -> Element;

    /// The host's error for a problem.
    fn error(&self, problem: Problem) -> Error {
        problem.into()
    }

    /// Attaches the second error to the first.
    fn suppress(&self, first: &Error, second: &Error) {
        first.suppress(second);
    }

    /// Hears that an error arose at a step.
    fn blame(&self, error: &Error, step: Step, site: Site) {}

    /// Whether [`resume`](Self::resume) does anything besides the work.
    fn has_context(&self) -> bool {
        false
    }

    /// If it [has interrupts](Self::has_interrupts), hears of its subscription before that starts.
    fn begin(&self, subscription: &Subscription) {}

    /// Runs `work`, which goes on with the subscription, in the context in which that was made.
    fn resume(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// Like [`resume`](Self::resume), for a callback during which the subscription may be resumed.
    fn aside(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// Whether an error must cancel the stream and be reported, out of reach of every handler.
    fn is_fatal(&self, error: &Error) -> bool {
        false
    }

    /// Whether [`check_interrupt`](Self::check_interrupt) has to be called after every batch.
    fn has_interrupts(&self) -> bool {
        false
    }

    /// Called between steps. An error counts as a fatal one.
    fn check_interrupt(&self) -> Result<(), Error> {
        Ok(())
    }
}
