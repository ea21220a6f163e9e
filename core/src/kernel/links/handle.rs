use std::marker::PhantomData;
use std::panic::Location;

use super::clone_afresh;
use crate::Error;
use crate::engine::{Gate, Index, Problem, ProblemKind};
use crate::kernel::{Builder, Id, Kernel, Link, Sink, Site, Spec, Thrown, guard};
use crate::operators::Step;

/// What the callback of `handle` or `generate` answers through.
pub struct SynchronousSink<R> {
    value: Option<R>,
    end: Option<Result<(), Error>>,
}

impl<R> Default for SynchronousSink<R> {
    fn default() -> Self {
        Self { value: None, end: None }
    }
}

impl<R> SynchronousSink<R> {
    /// Whether it has been given a value or an end.
    #[doc(hidden)]
    pub fn is_answered(&self) -> bool {
        self.value.is_some() || self.end.is_some()
    }

    /// Fails the stream unless a generator has answered.
    #[doc(hidden)]
    pub fn require_answer(&mut self) {
        if !self.is_answered() {
            self.error(Problem::new(
                ProblemKind::State,
                "generate: the generator must call next, complete or error",
            ));
        }
    }

    /// Emits a value. A second one, or one after the end, fails the stream.
    pub fn next(&mut self, value: R) {
        if self.value.is_some() || self.end.is_some() {
            let message = "next may be called once for each element, and not after complete or error";
            self.value = None;
            self.end = Some(Err(Problem::new(ProblemKind::State, message).into()));
        } else {
            self.value = Some(value);
        }
    }

    /// Completes the stream after the value, if there is one, and cancels upstream.
    pub fn complete(&mut self) {
        self.end.get_or_insert(Ok(()));
    }

    /// Fails the stream after the value, if there is one, and cancels upstream.
    pub fn error(&mut self, error: impl Into<Error>) {
        self.end.get_or_insert_with(|| Err(error.into()));
    }
}

/// The callback of a [`Handle`].
pub trait Handler<T, R>: Send + 'static {
    /// Answers for an element, which it may take.
    fn handle(&mut self, element: &mut Option<T>, sink: &mut SynchronousSink<R>) -> Result<(), Error>;
}

impl<T, R, F: FnMut(&T, &mut SynchronousSink<R>) -> Result<(), Error> + Send + 'static> Handler<T, R> for F {
    #[inline(always)]
    fn handle(&mut self, element: &mut Option<T>, sink: &mut SynchronousSink<R>) -> Result<(), Error> {
        element.as_ref().map_or(Ok(()), |element| self(element, sink))
    }
}

/// Lets a callback emit, complete or fail.
pub struct Handle<F, R> {
    id: Id,
    gate: Gate,
    site: Site,
    handler: F,
    emits: PhantomData<fn() -> R>,
}

clone_afresh!(<F: Clone, R> Handle<F, R>, |this| Self { site: this.site, ..Self::new(this.handler.clone()) });

impl<F, R> Handle<F, R> {
    /// Makes the link.
    #[track_caller]
    pub fn new(handler: F) -> Self {
        Self { id: Id::default(), gate: Gate::OPEN, site: Location::caller(), handler, emits: PhantomData }
    }
}

fn thrown(error: Error, element: Option<impl Send + 'static>) -> Thrown {
    match element {
        Some(element) => Thrown::with(error, element),
        None => error.into(),
    }
}

impl<T, R, F> Link<T> for Handle<F, R>
where
    T: Send + 'static,
    R: Send + 'static,
    F: Handler<T, R>,
{
    type Out = R;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<R>, kernel: &mut Kernel) -> bool {
        self.gate.count -= 1;
        let (mut value, mut sink) = (Some(value), SynchronousSink::default());
        if let Err(error) = guard(|| self.handler.handle(&mut value, &mut sink)) {
            return kernel.threw(&mut self.id, thrown(error, value));
        }
        let go = sink.value.is_none_or(|result| down.push(result, kernel));
        let Some(end) = sink.end else { return go && self.gate.count > 0 };
        kernel.ended.push(self.id);
        end.is_err_and(|error| kernel.threw(&mut self.id, thrown(error, value)))
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &Spec::at(Step::Handle, self.site));
    }

    fn gate(&mut self, node: Index) -> Option<&mut Gate> {
        (self.id.0 == node).then_some(&mut self.gate)
    }
}
