//! The user's closures and publishers, in the shapes that stages and links take.

use std::ops::Deref;

use super::Publisher;
use crate::kernel::links::Handler;
use crate::kernel::{AnyPlan, Argument, Held};
use crate::{Error, SynchronousSink};

/// A publisher that a stage opens.
pub(super) fn input(publisher: impl Publisher) -> Argument {
    publisher.into_flux().into_argument()
}

/// A publisher that a hook returns.
pub(super) fn plan(publisher: impl Publisher) -> Held {
    Held::Plan(AnyPlan::of(publisher.into_flux().0))
}

/// The element that a stage passes to a hook.
pub(super) fn element<T: 'static>(held: &Held) -> &T {
    held.downcast_ref().expect("a stage passes its own type of element")
}

/// A hook that takes and returns nothing.
pub(super) fn acting(action: impl Fn() + Send + Sync + 'static) -> Argument {
    Argument::hook(move |_| {
        action();
        Ok(Held::Absent)
    })
}

/// A hook that sees an element.
pub(super) fn told<T: 'static>(action: impl Fn(&T) + Send + Sync + 'static) -> Argument {
    Argument::hook(move |[held, ..]| {
        held.downcast_ref().into_iter().for_each(&action);
        Ok(Held::Absent)
    })
}

/// A hook that returns a publisher.
pub(super) fn supplying<P: Publisher>(supplier: impl Fn() -> P + Send + Sync + 'static) -> Argument {
    Argument::hook(move |_| Ok(plan(supplier())))
}

/// A hook that returns a publisher for an element.
pub(super) fn following<T: 'static, P: Publisher>(
    mapper: impl Fn(&T) -> P + Send + Sync + 'static,
) -> Argument {
    Argument::hook(move |[held, ..]| Ok(plan(mapper(element(held)))))
}

/// An element that a handler may look at, and then take. Until it does, `on_error_continue` can be given it.
pub(crate) struct Offer<'a, T>(&'a mut Option<T>);

impl<T> Offer<'_, T> {
    #[inline(always)]
    pub fn take(self) -> T {
        self.0.take().expect("an offer has its element")
    }
}

impl<T> Deref for Offer<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        self.0.as_ref().expect("an offer has its element")
    }
}

/// A handler that is offered its elements.
#[derive(Clone)]
pub(super) struct Taking<F>(pub F);

impl<T, R, F: FnMut(Offer<T>, &mut SynchronousSink<R>) + Send + 'static> Handler<T, R> for Taking<F> {
    #[inline(always)]
    fn handle(&mut self, element: &mut Option<T>, sink: &mut SynchronousSink<R>) -> Result<(), Error> {
        (self.0)(Offer(element), sink);
        Ok(())
    }
}
