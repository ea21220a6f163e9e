use std::convert::Infallible;

use crate::Error;
use crate::engine::{Gate, Index, Input};
use crate::kernel::{Builder, Chain, Element, Id, Kernel, Order, Pumped, Signal, Sink, Spec, Tag, guard};
use crate::operators::Step;

/// A host's subscriber. An error from it is an exception that its code threw, or a panic.
pub trait Receiver<T>: Send + 'static {
    /// Whether it may ever have less than unbounded demand. If not, its demand is not counted.
    const PACED: bool = true;

    /// Takes an element.
    fn next(&mut self, value: T) -> Result<(), Error>;

    /// Takes any other signal. One with no callback for errors returns the error that it is given.
    fn signal(&mut self, signal: Signal) -> Result<(), Error>;
}

/// A chain that ends in the subscriber.
pub struct Deliver<C, R> {
    chain: C,
    receiver: Outlet<R>,
    lambdas: bool,
}

struct Outlet<R>(Id, R);

impl<C, R> Deliver<C, R> {
    pub(crate) fn new(chain: C, receiver: R, lambdas: bool) -> Self {
        Self { chain, receiver: Outlet(Id::default(), receiver), lambdas }
    }
}

impl<T, R: Receiver<T>> Sink<T> for Outlet<R> {
    const IS_SUBSCRIBER: bool = true;

    #[inline(always)]
    fn push(&mut self, value: T, kernel: &mut Kernel) -> bool {
        kernel.demand -= u64::from(R::PACED);
        if let Err(error) = self.1.next(value) {
            return kernel.threw(&mut self.0, error);
        }
        if R::PACED && kernel.demand == 0 {
            kernel.demand = kernel.shared().take_requested();
            return kernel.demand > 0;
        }
        true
    }
}

impl<C: Chain, R: Receiver<C::Out>> Chain for Deliver<C, R> {
    type In = C::In;
    type Out = Infallible;

    fn is_plain(&self) -> bool {
        self.chain.is_plain()
    }

    #[inline(always)]
    fn push(&mut self, value: C::In, _: &mut impl Sink<Infallible>, kernel: &mut Kernel) -> bool {
        self.chain.push(value, &mut self.receiver, kernel)
    }

    #[inline(always)]
    fn pump<D: Sink<Infallible>>(&mut self, node: Index, max: u32, _: &mut D, kernel: &mut Kernel) -> Pumped {
        self.chain.pump(node, max, &mut self.receiver, kernel)
    }

    fn describe<W: Chain, G: Tag<C::In, W::In>>(&mut self, builder: &mut Builder) {
        // The subscriber of a plain chain was greeted before it ran in place.
        let flags = [self.chain.is_plain(), self.lambdas].map(i64::from);
        builder.node(&mut self.receiver.0, &Spec::new(Step::Subscriber).numbers(flags));
        self.chain.describe::<W, G>(builder);
    }

    fn gate(&mut self, node: Index, input: Input) -> Option<&mut Gate> {
        self.chain.gate(node, input)
    }

    fn control(&mut self, node: Index, order: Order, kernel: &mut Kernel) -> Option<Element> {
        self.chain.control(node, order, kernel)
    }

    fn close(&mut self) -> Result<(), Error> {
        self.chain.close()
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        guard(|| self.receiver.1.signal(signal))
    }
}
