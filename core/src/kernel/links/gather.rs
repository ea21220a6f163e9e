use std::collections::VecDeque;
use std::convert::Infallible;
use std::marker::PhantomData;

use super::Flatten;
use crate::Error;
use crate::engine::{Control, Gate, Index, Mode};
use crate::kernel::shared::Keeper;
use crate::kernel::{Bell, Builder, Chain, Element, Kernel, Link, Order, Pumped, Sink, Spec, Thrown, guard};

/// What an awaitable gives: a value, nothing or an error.
pub type Outcome<T> = Result<Option<T>, Error>;

/// The awaitables that one link has started. Dropping it cancels them.
pub trait Pending: Sized + Send + 'static {
    /// An awaitable.
    type Work;
    /// Its value.
    type Item: Send + 'static;

    /// Makes an empty one, which rings `bell` when it has something to [collect](Self::collect).
    fn new(bell: Bell) -> Result<Self, Error>;

    /// Starts an awaitable, and returns its outcome if it has one at once.
    fn launch(&mut self, work: Self::Work) -> Option<Outcome<Self::Item>>;

    /// Gives the outcomes that have come.
    fn collect(&mut self, take: impl FnMut(Outcome<Self::Item>));
}

/// For a host that has no awaitables.
pub struct NothingPending<T>(PhantomData<T>);

impl<T: Send + 'static> Pending for NothingPending<T> {
    type Work = Infallible;
    type Item = T;

    fn new(_: Bell) -> Result<Self, Error> {
        Ok(Self(PhantomData))
    }

    fn launch(&mut self, work: Infallible) -> Option<Outcome<T>> {
        match work {}
    }

    fn collect(&mut self, _: impl FnMut(Outcome<T>)) {}
}

/// What a mapper returns.
pub enum Inner<C, W> {
    /// A publisher.
    Stream(C),
    /// An awaitable.
    Work(W),
}

/// A [`Flatten`] whose mapper may also return awaitables, which it runs without nodes of their own.
pub struct Gather<F, P: Pending> {
    flatten: Flatten<F>,
    pending: Option<P>,
    outcomes: Outcomes<P::Item>,
    /// How many have been launched, and not yet reported as drained.
    awaited: usize,
    /// Keeps the island alive while any is running.
    keeper: Option<Keeper>,
}

struct Outcomes<T> {
    values: VecDeque<T>,
    errors: VecDeque<Error>,
    /// How many gave nothing, or were cancelled.
    empty: usize,
}

impl<T> Outcomes<T> {
    #[inline(always)]
    fn add(&mut self, outcome: Outcome<T>) {
        match outcome {
            Ok(Some(value)) => self.values.push_back(value),
            Ok(None) => self.empty += 1,
            Err(error) => self.errors.push_back(error),
        }
    }

    fn len(&self) -> usize {
        self.values.len() + self.errors.len() + self.empty
    }
}

impl<F, P: Pending> Gather<F, P> {
    /// Makes the link of a step.
    pub fn new(spec: Spec, mapper: F) -> Self {
        debug_assert!(spec.step().gathers());
        let outcomes = Outcomes { values: VecDeque::new(), errors: VecDeque::new(), empty: 0 };
        Self { flatten: Flatten::new(spec, mapper), pending: None, outcomes, awaited: 0, keeper: None }
    }

    #[inline(always)]
    fn launch(&mut self, work: P::Work, kernel: &Kernel) -> Option<Outcome<P::Item>> {
        if self.pending.is_none()
            && let Err(error) = self.prepare(kernel)
        {
            return Some(Err(error));
        }
        self.pending.as_mut()?.launch(work)
    }

    #[cold]
    fn prepare(&mut self, kernel: &Kernel) -> Result<(), Error> {
        P::new(Bell::new(kernel, self.flatten.id)).map(|pending| self.pending = Some(pending))
    }

    #[inline(always)]
    fn keep_alive(&mut self, kernel: &Kernel) {
        if (self.awaited > self.outcomes.len()) != self.keeper.is_some() {
            self.keeper = self.keeper.is_none().then(|| kernel.shared().keeper());
        }
    }
}

impl<F: Clone, P: Pending> Clone for Gather<F, P> {
    fn clone(&self) -> Self {
        Self::new(self.flatten.spec.clone(), self.flatten.mapper.clone())
    }
}

impl<T, C, F, P> Link<T> for Gather<F, P>
where
    C: Chain,
    F: Fn(T) -> Result<Inner<C, P::Work>, Thrown> + Send + 'static,
    P: Pending<Item = C::Out>,
{
    type Out = C::Out;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<C::Out>, kernel: &mut Kernel) -> bool {
        self.flatten.gate.count -= 1;
        let work = match guard(|| (self.flatten.mapper)(value)) {
            Ok(Inner::Stream(inner)) => return self.flatten.run(inner, down, kernel),
            Ok(Inner::Work(work)) => work,
            Err(thrown) => return kernel.threw(&mut self.flatten.id, thrown),
        };
        let Flatten { id, gate: Gate { mode, count }, .. } = self.flatten;
        match self.launch(work, kernel) {
            Some(Ok(None)) => return count > 0,
            Some(Ok(Some(value))) if mode == Mode::Pass => return down.push(value, kernel) && count > 0,
            Some(outcome) => {
                self.outcomes.add(outcome);
                kernel.letters.push(Bell::letter(id));
            }
            None => {}
        }
        self.awaited += 1;
        kernel.launched(id);
        self.keep_alive(kernel);
        // The stage counts the gate down to its concurrency only once it knows of one.
        self.awaited > 1 && count > 0 && self.outcomes.errors.is_empty()
    }

    fn pump(
        &mut self,
        node: Index,
        max: u32,
        down: &mut impl Sink<C::Out>,
        kernel: &mut Kernel,
    ) -> Option<Pumped> {
        if node != self.flatten.id.0 {
            return None;
        }
        let outcomes = &mut self.outcomes;
        self.pending.iter_mut().for_each(|pending| pending.collect(|outcome| outcomes.add(outcome)));
        let (before, mut left, mut go) = (outcomes.len(), max, true);
        while let Some(value) = outcomes.values.pop_front_if(|_| go && left > 0) {
            left -= 1;
            go = down.push(value, kernel) && !kernel.is_interrupted();
        }
        if let Some(error) = outcomes.errors.pop_front_if(|_| go) {
            go = kernel.threw(&mut self.flatten.id, error);
        }
        if !outcomes.errors.is_empty() {
            kernel.letters.push(Bell::letter(self.flatten.id));
        }
        outcomes.empty = 0;
        let (drained, ended) = (before - outcomes.len(), outcomes.values.is_empty());
        self.awaited -= drained;
        self.keep_alive(kernel);
        Some(Pumped { drained: drained as u32, ended, stopped: !go })
    }

    fn control(&mut self, Order(control, ..): Order, kernel: &mut Kernel) -> Option<Element> {
        if control == Control::Shed {
            return self.outcomes.values.pop_front().map(|value| Box::new(value) as Element);
        }
        self.outcomes.empty += self.awaited - self.outcomes.len();
        self.keeper = None;
        let pending = self.pending.take();
        let dropped = guard(|| {
            drop(pending);
            Ok(())
        });
        dropped.err().into_iter().for_each(|error| kernel.shared().environment.report(error));
        None
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.flatten.id, &self.flatten.spec);
    }

    fn gate(&mut self, node: Index) -> Option<&mut Gate> {
        (self.flatten.id.0 == node).then_some(&mut self.flatten.gate)
    }
}
