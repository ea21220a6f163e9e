//! Subscribing.

use super::chain::ENDLESS;
use super::driver::{Driver, ROOT};
use super::errands::Errands;
use super::links::{Deliver, Receiver};
use super::segment::{Nowhere, Target};
use super::shared::Shared;
use super::{Builder, Chain, Environment, Id, Kernel, Signal, Subscription};
use crate::engine::UNBOUNDED;
use crate::reactor::Loop;
use crate::session::Session;

/// How a subscription is made.
#[derive(Clone, Copy, PartialEq)]
pub enum Options {
    /// By a subscriber that requests for itself.
    Subscriber,
    /// By lambdas, which request everything. The receiver may not be given its subscription.
    Lambdas,
    /// Like `Lambdas`, and not on the current loop, such as by a caller that is about to wait.
    Unbound,
    /// Like `Subscriber`, and not on the current loop.
    UnboundSubscriber,
}

/// Subscribes, and runs the subscription as far as it goes without waiting.
pub fn subscribe<C: Chain>(
    chain: C,
    receiver: impl Receiver<C::Out>,
    options: Options,
    environment: Box<dyn Environment>,
) -> Subscription {
    let lambdas = matches!(options, Options::Lambdas | Options::Unbound);
    let mut kernel = Kernel::new(None, if lambdas { UNBOUNDED } else { 0 });
    let mut root = Deliver::new(chain, receiver, lambdas);
    let (is_plain, batched) = (root.is_plain(), environment.has_interrupts());
    // Nobody has a handle to this one before `subscribe` returns, so it needs no mailbox if it is over by then.
    let is_private = is_plain && lambdas && !batched;
    if is_private && pump_in_place::<false>(&mut root, &mut kernel) && kernel.fault.is_none() {
        complete(&mut root, &*environment);
        return Subscription::ENDED;
    }
    let shared = kernel.owner.insert(Shared::new(environment, None));
    shared.set_running(true);
    if batched {
        shared.environment.begin(&Subscription::of(shared.clone()));
    }
    if is_plain && !is_private && run_in_place(&mut root, batched, &mut kernel) {
        let shared = kernel.owner.take().expect("it was put there");
        shared.set_running(false);
        shared.mailbox.close();
        return Subscription::of(shared);
    }
    let home =
        if matches!(options, Options::Unbound | Options::UnboundSubscriber) { None } else { Loop::current() };
    let mut builder = Builder::new(Session::new(home), kernel);
    builder.build(Target::default(), |builder| builder.add(root));
    let shared = builder.kernel.shared().clone();
    let mut errands = Errands::default();
    Driver::new(builder, None).drive(&shared, 0, &mut errands);
    errands.finish(0);
    Subscription::of(shared)
}

/// Out of line, so that the optimiser knows that nothing else points into the chain or the kernel.
#[inline(never)]
fn pump_in_place<const BATCHED: bool>(root: &mut impl Chain, kernel: &mut Kernel) -> bool {
    root.pump(Id::UNKNOWN.0, if BATCHED { kernel.batch } else { ENDLESS }, &mut Nowhere, kernel).ended
}

/// Runs a plain chain without the engine until it has to stop. Returns whether that was the whole stream.
#[inline(always)]
fn run_in_place(root: &mut impl Chain, batched: bool, kernel: &mut Kernel) -> bool {
    if let Err(error) = root.signal(Signal::Subscribe(Subscription::of(kernel.shared().clone()))) {
        return kernel.threw(&mut Id(ROOT), error);
    }
    kernel.collect_requests();
    let done = kernel.demand > 0
        && !kernel.is_interrupted()
        && if batched { pump_in_place::<true>(root, kernel) } else { pump_in_place::<false>(root, kernel) }
        && kernel.fault.is_none()
        && !kernel.is_interrupted();
    if done {
        complete(root, &*kernel.shared().environment);
    }
    done
}

#[inline(always)]
fn complete(root: &mut impl Chain, environment: &dyn Environment) {
    if let Err(error) = root.signal(Signal::Complete) {
        environment.report(error);
    }
}
