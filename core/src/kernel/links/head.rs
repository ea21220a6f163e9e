//! Heads that have no link.

use std::marker::PhantomData;

use super::clone_afresh;
use crate::kernel::{AnyPlan, Builder, Chain, Id, Kernel, Sink, Spec, Tag};

/// The head of a chain that another plan feeds.
pub struct Upstream<T>(Option<AnyPlan>, PhantomData<fn() -> T>);

impl<T> Upstream<T> {
    /// `plan` must emit elements of type `T`.
    pub fn new(plan: AnyPlan) -> Self {
        Self(Some(plan), PhantomData)
    }
}

clone_afresh!(<T> Upstream<T>, |this| Self(this.0.clone(), PhantomData));

impl<T: Send + 'static> Chain for Upstream<T> {
    type In = T;
    type Out = T;

    fn is_transparent(&self) -> bool {
        true
    }

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        down.push(value, kernel)
    }

    fn describe<W: Chain, G: Tag<T, W::In>>(&mut self, builder: &mut Builder) {
        builder.upstream::<W, T, G>(self.0.take());
    }

    fn moves(&self) -> Option<i64> {
        self.0.as_ref()?.moves()
    }
}

/// A source whose stage emits by itself, or opens other plans. It is a whole chain.
pub struct Linkless<T>(Spec, PhantomData<fn() -> T>);

impl<T> Linkless<T> {
    /// The step must emit elements of type `T`.
    pub fn new(spec: Spec) -> Self {
        Self(spec, PhantomData)
    }
}

clone_afresh!(<T> Linkless<T>, |this| Self::new(this.0.clone()));

impl<T: Send + 'static> Chain for Linkless<T> {
    type In = T;
    type Out = T;

    fn is_transparent(&self) -> bool {
        true
    }

    fn push(&mut self, value: T, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        down.push(value, kernel)
    }

    fn describe<W: Chain, G: Tag<T, W::In>>(&mut self, builder: &mut Builder) {
        builder.node(&mut Id::default(), &self.0);
    }
}
