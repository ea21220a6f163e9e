use std::convert::Infallible;

use crate::kernel::inlet::Entrance;
use crate::kernel::{AnyPlan, Argument, Builder, Chain, Id, Kernel, Sink, Spec, Tag};
use crate::operators::Step;

/// The subscriber of an island that feeds another.
pub(in crate::kernel) struct Forward<T> {
    entrance: Entrance<T>,
    upstream: Option<AnyPlan>,
}

impl<T> Forward<T> {
    pub fn new(entrance: Entrance<T>, upstream: AnyPlan) -> Self {
        Self { entrance, upstream: Some(upstream) }
    }
}

impl<T: Send + 'static> Chain for Forward<T> {
    type In = T;
    type Out = Infallible;

    #[inline(always)]
    fn push(&mut self, value: T, _: &mut impl Sink<Infallible>, kernel: &mut Kernel) -> bool {
        kernel.demand -= 1;
        // An inlet refuses only once it has cancelled this island.
        _ = self.entrance.offer(value, Some(kernel), &mut None);
        kernel.demand > 0
    }

    fn describe<W: Chain, G: Tag<T, W::In>>(&mut self, builder: &mut Builder) {
        let inlet = Argument::Address(self.entrance.address.clone());
        builder.node(&mut Id::default(), &Spec::new(Step::Outlet).objects([inlet]));
        while let Some(spec) = builder.lent.pop() {
            builder.node(&mut Id::default(), &spec);
        }
        builder.upstream::<W, T, G>(self.upstream.take());
    }
}
