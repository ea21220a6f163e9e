//! Plans: descriptions of streams, of any type.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use super::links::{InletLink, Upstream};
use super::{Argument, Builder, Chain, Link, Spec, Target, Then};
use crate::operators::Step;
use crate::sync::Mutex;

/// The most plans that are dropped by nested calls.
const DROP_DEPTH: u32 = 32;

/// A description of a stream that can be subscribed to any number of times.
pub trait Plan: Send + Sync {
    /// [Adds](Builder::add) its most downstream chain, whose head names the plan before it.
    fn open(self: Arc<Self>, builder: &mut Builder);

    /// See [`Chain::moves`].
    fn moves(&self) -> Option<i64>;

    /// [`cross`] for its type of element.
    fn crossing(&self) -> fn(AnyPlan, i64) -> AnyPlan;

    /// [`Target::tally`] for its type of element.
    fn tally(&self) -> Target;
}

/// A shared plan. One of any depth is dropped on a flat stack.
#[derive(Clone)]
pub struct AnyPlan(pub(super) Option<Arc<dyn Plan>>);

impl AnyPlan {
    /// Shares a plan.
    pub fn new(plan: impl Plan + 'static) -> Self {
        Self(Some(Arc::new(plan)))
    }

    /// The plan of a chain.
    pub fn of<C: Chain + Clone>(chain: C) -> Self {
        Self::new(Erased { moves: chain.moves(), chain: Mutex::new(Some(chain)), copy: Some(C::clone) })
    }

    /// The plan of a chain, for one subscription.
    pub fn once<C: Chain>(chain: C) -> Self {
        Self::new(Erased { moves: chain.moves(), chain: Mutex::new(Some(chain)), copy: None })
    }

    /// The plan of a chain and a step after it that [waits](Step::waits) for other things too.
    pub fn waiting<C: Chain + Clone, L: Link<C::Out> + Clone>(chain: C, step: Step, link: L) -> Self {
        Self::new(Waiting { step, parts: Mutex::new((chain, link)) })
    }

    /// See [`Chain::moves`].
    pub fn moves(&self) -> Option<i64> {
        self.0.as_ref()?.moves()
    }

    /// The same stream, in an island of its own if it moves to a scheduler.
    pub(super) fn apart(self) -> Self {
        match (self.moves(), self.0.as_ref().map(|plan| plan.crossing())) {
            (Some(scheduler), Some(cross)) => cross(self, scheduler),
            _ => self,
        }
    }
}

impl From<Arc<dyn Plan>> for AnyPlan {
    fn from(plan: Arc<dyn Plan>) -> Self {
        Self(Some(plan))
    }
}

impl Drop for AnyPlan {
    fn drop(&mut self) {
        if let Some(plan) = self.0.take().filter(|plan| Arc::strong_count(plan) == 1) {
            Self::drop_flat(plan);
        }
    }
}

impl AnyPlan {
    /// Drops a value that may own others of its kind to any depth.
    pub fn drop_flat(value: impl Sized + 'static) {
        thread_local! {
            static DEPTH: Cell<u32> = const { Cell::new(0) };
            static PUT_OFF: RefCell<Vec<Box<dyn std::any::Any>>> = const { RefCell::new(Vec::new()) };
        }
        let depth = DEPTH.get();
        if depth >= DROP_DEPTH {
            // While the thread's own storage is being destroyed, the value is dropped here after all.
            _ = PUT_OFF.try_with(|put_off| put_off.borrow_mut().push(Box::new(value)));
            return;
        }
        DEPTH.set(depth + 1);
        drop(value);
        while depth == 0
            && let Ok(Some(next)) = PUT_OFF.try_with(|put_off| put_off.borrow_mut().pop())
        {
            drop(next);
        }
        DEPTH.set(depth);
    }
}

/// Runs a plan of `T`s as another island, which is on `scheduler`.
pub fn cross<T: Send + 'static>(plan: AnyPlan, scheduler: i64) -> AnyPlan {
    AnyPlan::of(InletLink::<T>::new(
        Spec::new(Step::Cross).numbers([scheduler, -1]).objects([Argument::Plan(plan)]),
    ))
}

/// The lock only lets threads share the chain.
struct Erased<C> {
    chain: Mutex<Option<C>>,
    copy: Option<fn(&C) -> C>,
    moves: Option<i64>,
}

impl<C: Chain> Plan for Erased<C> {
    fn open(self: Arc<Self>, builder: &mut Builder) {
        let Some(plan) = builder.unless_too_deep::<C::Out, _>(self) else { return };
        // A plan that nothing else shares gives up its chain, and a collection in it is not copied.
        let chain = match plan.copy.filter(|_| Arc::strong_count(&plan) > 1) {
            Some(copy) => plan.chain.lock().as_ref().map(copy),
            None => plan.chain.lock().take(),
        };
        builder.add(chain.expect("a chain that cannot be copied is opened once"));
    }

    fn moves(&self) -> Option<i64> {
        self.moves
    }

    fn crossing(&self) -> fn(AnyPlan, i64) -> AnyPlan {
        cross::<C::Out>
    }

    fn tally(&self) -> Target {
        Target::tally::<C::Out>()
    }
}

struct Waiting<C, L> {
    step: Step,
    parts: Mutex<(C, L)>,
}

impl<C: Chain + Clone, L: Link<C::Out> + Clone> Plan for Waiting<C, L> {
    fn open(self: Arc<Self>, builder: &mut Builder) {
        let step = self.step;
        let Some(plan) = builder.unless_too_deep::<L::Out, _>(self) else { return };
        let (chain, link) = Arc::try_unwrap(plan)
            .map_or_else(|plan| plan.parts.lock().clone(), |plan| plan.parts.into_inner());
        match builder.cut(step, chain.moves()) {
            Some(scheduler) => {
                builder.add(Then(Upstream::new(cross::<C::Out>(AnyPlan::once(chain), scheduler)), link))
            }
            None => builder.add(Then(chain, link)),
        }
    }

    fn moves(&self) -> Option<i64> {
        None
    }

    fn crossing(&self) -> fn(AnyPlan, i64) -> AnyPlan {
        cross::<L::Out>
    }

    fn tally(&self) -> Target {
        Target::tally::<L::Out>()
    }
}
