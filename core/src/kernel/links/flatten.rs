use super::{GateLink, Upstream};
use crate::engine::{Gate, Index, Mode};
use crate::kernel::{AnyPlan, Builder, Chain, Id, Kernel, Link, Sink, Spec, Then, Thrown, guard};

/// Runs an element's publisher in place, and parks it only if it has to stop. It ends its chain.
#[derive(Clone)]
pub struct Flatten<F> {
    pub(super) id: Id,
    pub(super) spec: Spec,
    pub(super) gate: Gate,
    pub(super) mapper: F,
}

impl<F> Flatten<F> {
    /// Makes the link of a step.
    pub fn new(spec: Spec, mapper: F) -> Self {
        Self { id: Id::default(), spec, gate: Gate::OPEN, mapper }
    }

    #[inline(always)]
    pub(super) fn run<C: Chain>(
        &mut self,
        mut inner: C,
        down: &mut impl Sink<C::Out>,
        kernel: &mut Kernel,
    ) -> bool {
        if inner.is_plain() && self.gate.mode == Mode::Pass && !kernel.is_interrupted() {
            let pumped = inner.pump(Id::UNKNOWN.0, kernel.batch, down, kernel);
            if pumped.ended && (!pumped.stopped || kernel.fault.is_none()) {
                return !pumped.stopped && self.gate.count > 0;
            }
        }
        self.park(inner, kernel)
    }

    #[cold]
    fn park(&self, inner: impl Chain, kernel: &mut Kernel) -> bool {
        let gate = GateLink::new(self.spec.for_inner());
        let add = move |builder: &mut Builder| match inner.moves() {
            Some(_) => builder.add(Then(Upstream::new(AnyPlan::once(inner).apart()), gate)),
            None => builder.add(Then(inner, gate)),
        };
        kernel.parked.push((self.id, Box::new(add)));
        false
    }
}

impl<T, C: Chain, F: Fn(T) -> Result<C, Thrown> + Send + 'static> Link<T> for Flatten<F> {
    type Out = C::Out;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<C::Out>, kernel: &mut Kernel) -> bool {
        self.gate.count -= 1;
        match guard(|| (self.mapper)(value)) {
            Ok(inner) => self.run(inner, down, kernel),
            Err(thrown) => kernel.threw(&mut self.id, thrown),
        }
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &self.spec);
    }

    fn gate(&mut self, node: Index) -> Option<&mut Gate> {
        (self.id.0 == node).then_some(&mut self.gate)
    }

    fn passes(&self) -> bool {
        self.gate.mode == Mode::Pass
    }
}
