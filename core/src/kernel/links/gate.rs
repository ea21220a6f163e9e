use std::collections::VecDeque;

use super::clone_afresh;
use crate::engine::{Control, Gate, Index, Input, Mode};
use crate::kernel::tag::{First, Inside, Second, Side};
use crate::kernel::{Builder, Chain, Element, Id, Kernel, Link, Order, Pumped, Sink, Spec, Tag};

pub(super) const SHUT: Gate = Gate::new(Mode::Hold, 0);

/// A gate with the elements that it holds.
pub(super) struct Queue<T> {
    pub gate: Gate,
    pub items: VecDeque<T>,
}

impl<T> Queue<T> {
    pub fn new() -> Self {
        Self { gate: SHUT, items: VecDeque::new() }
    }

    #[inline(always)]
    pub fn passes(&self) -> bool {
        matches!(self.gate.mode, Mode::Pass | Mode::Pair)
    }

    /// Counts an element and deals with it. Returns whether the kernel may go on.
    #[inline(always)]
    pub fn admit(&mut self, value: T, pass: impl FnOnce(T) -> bool) -> bool {
        self.gate.count -= 1;
        if self.passes() {
            return pass(value) && self.gate.count > 0;
        }
        if self.gate.mode == Mode::Hold {
            self.hold(value);
        }
        self.gate.count > 0
    }

    #[inline(never)]
    fn hold(&mut self, value: T) {
        self.items.push_back(value);
    }

    pub fn control(&mut self, Order(control, [keep, spared, _], _): Order) -> Option<Element>
    where
        T: Send + 'static,
    {
        match control {
            Control::Shed if self.items.len() as i64 <= spared => None,
            Control::TakeOldest | Control::Shed => Some(Box::new(self.items.pop_front()?)),
            Control::TakeNewest => Some(Box::new(self.items.pop_back()?)),
            _ => {
                self.items.drain(..self.items.len().saturating_sub(keep as usize));
                None
            }
        }
    }

    fn pump(&mut self, max: u32, down: &mut impl Sink<T>, kernel: &mut Kernel) -> Pumped {
        let mut pumped = Pumped::default();
        while let Some(value) = self.items.pop_front_if(|_| pumped.drained < max && !pumped.stopped) {
            pumped.drained += 1;
            pumped.stopped = !down.push(value, kernel) || kernel.is_interrupted();
        }
        pumped
    }
}

/// Counts elements, and passes, drops or holds them as the engine has set it to.
pub struct GateLink<T> {
    id: Id,
    spec: Spec,
    queue: Queue<T>,
}

impl<T> GateLink<T> {
    /// Makes the link of a step.
    pub fn new(spec: Spec) -> Self {
        Self { id: Id::default(), spec, queue: Queue::new() }
    }
}

clone_afresh!(<T> GateLink<T>, |this| Self::new(this.spec.clone()));

impl<T: Send + 'static> Link<T> for GateLink<T> {
    type Out = T;

    #[inline(always)]
    fn push(&mut self, value: T, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        self.queue.admit(
            value,
            #[inline(always)]
            |value| down.push(value, kernel),
        )
    }

    fn describe(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &self.spec);
    }

    fn gate(&mut self, node: Index) -> Option<&mut Gate> {
        (self.id.0 == node).then_some(&mut self.queue.gate)
    }

    fn passes(&self) -> bool {
        self.queue.passes()
    }

    fn control(&mut self, order: Order, _: &mut Kernel) -> Option<Element> {
        self.queue.control(order)
    }

    #[inline(always)]
    fn pump(
        &mut self,
        node: Index,
        max: u32,
        down: &mut impl Sink<T>,
        kernel: &mut Kernel,
    ) -> Option<Pumped> {
        (self.id.0 == node).then(|| self.queue.pump(max, down, kernel))
    }
}

/// A source with a gate for each of the two inputs that it opens. Only the main one's elements go on by themselves.
pub struct Gates<T> {
    main: GateLink<T>,
    side: Queue<T>,
}

impl<T> Gates<T> {
    /// Makes the link of a step.
    pub fn new(spec: Spec) -> Self {
        Self { main: GateLink::new(spec), side: Queue::new() }
    }
}

clone_afresh!(<T> Gates<T>, |this| Self::new(this.main.spec.clone()));

impl<T: Send + 'static> Chain for Gates<T> {
    type In = Side<T, T>;
    type Out = T;

    fn passes(&self) -> bool {
        self.main.queue.passes()
    }

    #[inline(always)]
    fn push(&mut self, value: Side<T, T>, down: &mut impl Sink<T>, kernel: &mut Kernel) -> bool {
        match value {
            Side::First(value) => self.main.push(value, down, kernel),
            Side::Second(value) => self.side.admit(value, |_| true),
        }
    }

    fn pump<D: Sink<T>>(&mut self, _: Index, max: u32, down: &mut D, kernel: &mut Kernel) -> Pumped {
        self.main.queue.pump(max, down, kernel)
    }

    fn describe<W: Chain, G: Tag<Self::In, W::In>>(&mut self, builder: &mut Builder) {
        self.main.describe(builder);
        builder.input::<W, T, Inside<First, Self::In, G>>(0);
        builder.input::<W, T, Inside<Second, Self::In, G>>(1);
    }

    fn gate(&mut self, _: Index, input: Input) -> Option<&mut Gate> {
        Some(if input == Input::Main { &mut self.main.queue.gate } else { &mut self.side.gate })
    }

    fn control(&mut self, _: Index, order: Order, _: &mut Kernel) -> Option<Element> {
        let is_side = order.0 != Control::Trim && order.1[0] == Input::Side as i64;
        if is_side { &mut self.side } else { &mut self.main.queue }.control(order)
    }
}
