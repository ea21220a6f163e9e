use super::clone_afresh;
use super::gate::Queue;
use crate::Error;
use crate::engine::{Gate, Index, Input};
use crate::kernel::tag::{First, Inside, Second, Side};
use crate::kernel::{Builder, Chain, Element, Id, Kernel, Order, Pumped, Sink, Spec, Tag, guard};

/// Combines an element from each of two gates.
pub struct Join<A, B, F> {
    spec: Spec,
    first: Queue<A>,
    second: Queue<B>,
    combinator: Combinator<F>,
}

struct Combinator<F>(Id, F);

impl<F> Combinator<F> {
    #[inline(always)]
    fn push<A, B, R>(&mut self, pair: Option<(A, B)>, down: &mut impl Sink<R>, kernel: &mut Kernel) -> bool
    where
        F: Fn(A, B) -> Result<R, Error>,
    {
        let (first, second) = pair.expect("the engine pairs only elements that are there");
        match guard(|| (self.1)(first, second)) {
            Ok(result) => down.push(result, kernel),
            Err(error) => kernel.threw(&mut self.0, error),
        }
    }
}

impl<A, B, F> Join<A, B, F> {
    /// Makes the link of a step.
    pub fn new(spec: Spec, combinator: F) -> Self {
        Self {
            spec,
            first: Queue::new(),
            second: Queue::new(),
            combinator: Combinator(Id::default(), combinator),
        }
    }
}

clone_afresh!(<A, B, F: Clone> Join<A, B, F>, |this| Self::new(this.spec.clone(), this.combinator.1.clone()));

impl<A, B, R, F> Chain for Join<A, B, F>
where
    A: Send + 'static,
    B: Send + 'static,
    R: Send + 'static,
    F: Fn(A, B) -> Result<R, Error> + Send + 'static,
{
    type In = Side<A, B>;
    type Out = R;

    #[inline(always)]
    fn push(&mut self, value: Side<A, B>, down: &mut impl Sink<R>, kernel: &mut Kernel) -> bool {
        let Self { first, second, combinator, .. } = self;
        match value {
            Side::First(a) => {
                first.admit(a, |a| combinator.push(Some(a).zip(second.items.pop_front()), down, kernel))
            }
            Side::Second(b) => {
                second.admit(b, |b| combinator.push(first.items.pop_front().zip(Some(b)), down, kernel))
            }
        }
    }

    fn pump<D: Sink<R>>(&mut self, _: Index, max: u32, down: &mut D, kernel: &mut Kernel) -> Pumped {
        let mut pumped = Pumped::default();
        while pumped.drained < max && !pumped.stopped {
            let pair = self.first.items.pop_front().zip(self.second.items.pop_front());
            pumped.drained += 1;
            pumped.stopped = !self.combinator.push(pair, down, kernel) || kernel.is_interrupted();
        }
        pumped
    }

    fn describe<W: Chain, G: Tag<Self::In, W::In>>(&mut self, builder: &mut Builder) {
        builder.node(&mut self.combinator.0, &self.spec);
        builder.input::<W, A, Inside<First, Self::In, G>>(0);
        builder.input::<W, B, Inside<Second, Self::In, G>>(1);
    }

    fn control(&mut self, _: Index, order: Order, _: &mut Kernel) -> Option<Element> {
        if order.1[0] == Input::Main as i64 { self.first.control(order) } else { self.second.control(order) }
    }

    fn gate(&mut self, _: Index, input: Input) -> Option<&mut Gate> {
        Some(if input == Input::Main { &mut self.first.gate } else { &mut self.second.gate })
    }
}
