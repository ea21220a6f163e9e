//! Links that deal with each element by itself.

use std::panic::Location;

use crate::Error;
use crate::kernel::{Builder, Id, Kernel, Link, Sink, Site, Spec, Thrown, guard};
use crate::operators::Step;

/// Replaces an element.
#[derive(Clone)]
pub struct Map<F>(Id, F, Site);

impl<F> Map<F> {
    /// Makes the link.
    #[track_caller]
    pub fn new(mapper: F) -> Self {
        Self(Id::default(), mapper, Location::caller())
    }
}

impl<T, R: Send + 'static, F: FnMut(T) -> Result<R, Thrown> + Send + 'static> Link<T> for Map<F> {
    type Out = R;
    const PLAIN: bool = true;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<R>, kernel: &mut Kernel) -> bool {
        match guard(|| (self.1)(value)) {
            Ok(result) => down.push(result, kernel),
            Err(thrown) => kernel.threw(&mut self.0, thrown),
        }
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.0, &Spec::at(Step::Map, self.2));
    }
}

/// Drops an element or passes it on. One that always passes it on is a peek.
#[derive(Clone)]
pub struct Filter<F>(Id, F, Step, Site);

impl<F> Filter<F> {
    /// Makes the link of a step.
    #[track_caller]
    pub fn new(step: Step, predicate: F) -> Self {
        Self(Id::default(), predicate, step, Location::caller())
    }
}

impl<T: Send + 'static, F: FnMut(&T) -> Result<bool, Error> + Send + 'static> Link<T> for Filter<F> {
    type Out = T;
    const PLAIN: bool = true;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        match guard(|| (self.1)(&value)) {
            Ok(keep) => !keep || down.push(value, kernel),
            Err(error) => kernel.threw(&mut self.0, Thrown::with(error, value)),
        }
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.0, &Spec::at(self.2, self.3));
    }
}

/// Stands in a chain for a step that touches no element.
#[derive(Clone)]
pub struct Marker(pub Spec);

impl<T: Send + 'static> Link<T> for Marker {
    type Out = T;
    const TRANSPARENT: bool = true;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        down.push(value, kernel)
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut Id::default(), &self.0);
    }

    fn moves(&self) -> Option<i64> {
        self.0.moves()
    }
}
