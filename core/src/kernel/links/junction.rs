use crate::Error;
use crate::engine::{Gate, Index, Input};
use crate::kernel::tag::{First, Inside, Second, Side};
use crate::kernel::{Builder, Chain, Element, Kernel, Order, Pumped, Sink, Tag};

/// A second way into a chain, for a plan that takes the place of the node before it. With this, a
/// fallback does not end the fused chain that it guards.
#[derive(Clone)]
pub struct Junction<C>(pub C);

impl<C: Chain> Chain for Junction<C> {
    type In = Side<C::In, C::Out>;
    type Out = C::Out;

    fn is_transparent(&self) -> bool {
        self.0.is_transparent()
    }

    #[inline(always)]
    fn push(&mut self, value: Self::In, down: &mut impl Sink<C::Out>, kernel: &mut Kernel) -> bool {
        match value {
            Side::First(value) => self.0.push(value, down, kernel),
            Side::Second(value) => down.push(value, kernel),
        }
    }

    #[inline(always)]
    fn pump<D: Sink<C::Out>>(&mut self, node: Index, max: u32, down: &mut D, kernel: &mut Kernel) -> Pumped {
        self.0.pump(node, max, down, kernel)
    }

    fn describe<W: Chain, G: Tag<Self::In, W::In>>(&mut self, builder: &mut Builder) {
        builder.junction::<W, C::Out, Inside<Second, Self::In, G>>();
        self.0.describe::<W, Inside<First, Self::In, G>>(builder);
    }

    fn gate(&mut self, node: Index, input: Input) -> Option<&mut Gate> {
        self.0.gate(node, input)
    }

    fn moves(&self) -> Option<i64> {
        self.0.moves()
    }

    fn control(&mut self, node: Index, order: Order, kernel: &mut Kernel) -> Option<Element> {
        self.0.control(node, order, kernel)
    }

    fn close(&mut self) -> Result<(), Error> {
        self.0.close()
    }
}
