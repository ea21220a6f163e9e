use super::clone_afresh;
use super::gate::SHUT;
use crate::Error;
use crate::engine::{Gate, Index, Mode};
use crate::kernel::{Builder, Element, Id, Kernel, Link, Order, Pumped, Sink, Spec, guard};

/// Takes in elements, and gives at most one value for them all.
pub trait Accumulate<T>: Send + 'static {
    /// That value.
    type Out: Send + 'static;

    /// Takes in an element.
    fn add(&mut self, value: T) -> Result<(), Error>;

    /// Whether there is a value to give.
    fn has_value(&self) -> bool;

    /// Whether it is to give its value now, if its gate passes.
    fn is_full(&self) -> bool {
        false
    }

    /// Gives up an element that it has taken in, if it still has any.
    fn shed(&mut self) -> Option<T> {
        None
    }

    /// Gives the value.
    fn finish(&mut self) -> Option<Self::Out>;
}

/// Folds with a function, which gets no state for the first element unless there is a seed.
pub struct Reduce<R, S, F> {
    state: Option<R>,
    seed: Option<S>,
    fold: F,
}

impl<R, S, F> Reduce<R, S, F> {
    /// Makes the accumulator. `seed` makes the first state, if there is one.
    pub fn new(seed: Option<S>, fold: F) -> Self {
        Self { state: None, seed, fold }
    }
}

clone_afresh!(<R, S: Clone, F: Clone> Reduce<R, S, F>, |this| Self::new(this.seed.clone(), this.fold.clone()));

impl<T, R, S, F> Accumulate<T> for Reduce<R, S, F>
where
    R: Send + 'static,
    S: FnOnce() -> R + Send + 'static,
    F: Fn(Option<R>, T) -> Result<R, Error> + Send + 'static,
{
    type Out = R;

    #[inline(always)]
    fn add(&mut self, value: T) -> Result<(), Error> {
        let state = Accumulate::<T>::finish(self);
        self.state = Some((self.fold)(state, value)?);
        Ok(())
    }

    fn has_value(&self) -> bool {
        self.state.is_some() || self.seed.is_some()
    }

    #[inline(always)]
    fn finish(&mut self) -> Option<R> {
        self.state.take().or_else(|| self.seed.take().map(|seed| seed()))
    }
}

/// Gathers a list, and turns it into the host's kind of list.
pub struct Collect<T, R>(Vec<T>, fn(Vec<T>) -> R, usize);

impl<T, R> Collect<T, R> {
    /// Makes the accumulator.
    pub fn new(convert: fn(Vec<T>) -> R) -> Self {
        Self(Vec::new(), convert, usize::MAX)
    }

    /// Has it be full at `size` elements.
    pub fn up_to(self, size: i64) -> Self {
        Self(self.0, self.1, usize::try_from(size).unwrap_or(usize::MAX))
    }
}

clone_afresh!(<T, R> Collect<T, R>, |this| Self(Vec::new(), this.1, this.2));

impl<T: Send + 'static, R: Send + 'static> Accumulate<T> for Collect<T, R> {
    type Out = R;

    #[inline(always)]
    fn add(&mut self, value: T) -> Result<(), Error> {
        self.0.push(value);
        Ok(())
    }

    fn has_value(&self) -> bool {
        true
    }

    #[inline(always)]
    fn is_full(&self) -> bool {
        self.0.len() == self.2
    }

    fn shed(&mut self) -> Option<T> {
        self.0.pop()
    }

    fn finish(&mut self) -> Option<R> {
        // A full list is likely to be followed by another.
        let next = Vec::with_capacity(if self.0.len() == self.2 { self.2 } else { 0 });
        Some((self.1)(std::mem::replace(&mut self.0, next)))
    }
}

/// The fold and collect links. It ends its chain.
#[derive(Clone)]
pub struct Fold<A> {
    id: Id,
    spec: Spec,
    gate: Gate,
    accumulator: A,
}

impl<A> Fold<A> {
    /// Makes the link of a step.
    pub fn new(spec: Spec, accumulator: A) -> Self {
        Self { id: Id::default(), spec, gate: SHUT, accumulator }
    }
}

impl<T: Send + 'static, A: Accumulate<T>> Link<T> for Fold<A> {
    type Out = A::Out;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<A::Out>, kernel: &mut Kernel) -> bool {
        self.gate.count -= 1;
        match guard(|| self.accumulator.add(value)) {
            Ok(()) if self.accumulator.is_full() && self.gate.mode == Mode::Pass => {
                self.accumulator.finish().is_none_or(|full| down.push(full, kernel)) && self.gate.count > 0
            }
            Ok(()) => self.gate.count > 0,
            Err(error) => kernel.threw(&mut self.id, error),
        }
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &self.spec);
    }

    fn gate(&mut self, node: Index) -> Option<&mut Gate> {
        (self.id.0 == node).then_some(&mut self.gate)
    }

    fn control(&mut self, _: Order, _: &mut Kernel) -> Option<Element> {
        Some(Box::new(self.accumulator.shed()?))
    }

    fn passes(&self) -> bool {
        self.gate.mode == Mode::Pass
    }

    #[inline(always)]
    fn pump(
        &mut self,
        node: Index,
        max: u32,
        down: &mut impl Sink<A::Out>,
        kernel: &mut Kernel,
    ) -> Option<Pumped> {
        if self.id.0 != node {
            return None;
        }
        let ended = max > 0 || !self.accumulator.has_value();
        let stopped = max > 0 && self.accumulator.finish().is_some_and(|result| !down.push(result, kernel));
        Some(Pumped { drained: 0, ended, stopped })
    }
}
