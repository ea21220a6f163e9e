use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::clone_afresh;
use crate::engine::{Control, EmitResult, Index};
use crate::kernel::inlet::Inlet;
use crate::kernel::{Builder, Chain, Element, Id, Kernel, Order, Pumped, Sink, Spec};

/// A source whose elements come from outside the island. It is a whole chain, so that a producer can push
/// straight into the next one.
pub struct InletLink<T> {
    id: Id,
    spec: Spec,
    /// Absent in a plan.
    inlet: Option<Arc<Inlet<T>>>,
    /// The oldest elements, which are taken from the door all at once.
    front: VecDeque<T>,
}

impl<T> InletLink<T> {
    /// Makes the link of a step.
    pub fn new(spec: Spec) -> Self {
        Self { id: Id::default(), spec, inlet: None, front: VecDeque::new() }
    }
}

clone_afresh!(<T> InletLink<T>, |this| Self::new(this.spec.clone()));

impl<T: Send + 'static> Chain for InletLink<T> {
    type In = Infallible;
    type Out = T;

    fn push(&mut self, value: Infallible, _: &mut impl Sink<T>, _: &mut Kernel) -> bool {
        match value {}
    }

    fn pump<D: Sink<T>>(&mut self, _: Index, max: u32, down: &mut D, kernel: &mut Kernel) -> Pumped {
        let (Some(inlet), mut pumped) = (&self.inlet, Pumped::default()) else { return Pumped::default() };
        loop {
            if self.front.is_empty() {
                inlet.door.collect(&mut self.front, false);
                pumped.ended = self.front.is_empty();
            }
            let Some(value) = self.front.pop_front_if(|_| pumped.drained < max && !pumped.stopped) else {
                return pumped;
            };
            inlet.door.one_left();
            pumped.drained += 1;
            pumped.stopped = !down.push(value, kernel) || kernel.is_interrupted();
        }
    }

    fn describe<W, G>(&mut self, builder: &mut Builder) {
        builder.node(&mut self.id, &self.spec);
        builder.inlet(self.inlet.insert(Arc::default()).clone());
    }

    fn moves(&self) -> Option<i64> {
        self.spec.moves()
    }

    fn control(
        &mut self,
        _: Index,
        Order(control, numbers, _): Order,
        kernel: &mut Kernel,
    ) -> Option<Element> {
        let (inlet, sheds) = (self.inlet.as_ref()?, control == Control::Shed);
        inlet.door.collect(&mut self.front, true);
        let excess = (self.front.len() as i64 - numbers[usize::from(sheds)]).max(0) as usize;
        let mut dropped = std::iter::from_fn(|| self.front.pop_front()).take(excess).inspect(|_| {
            inlet.door.one_left();
            inlet.dropped.fetch_add(1, Relaxed);
        });
        if sheds {
            return Some(Box::new(dropped.next()?));
        }
        dropped.for_each(drop);
        kernel.ended.extend(self.front.is_empty().then_some(self.id));
        None
    }
}

/// A producer may keep the inlet for longer, but not what is in it.
impl<T> Drop for InletLink<T> {
    fn drop(&mut self) {
        if let Some(inlet) = &self.inlet {
            inlet.door.refuse(EmitResult::FailCancelled);
            inlet.door.collect(&mut self.front, false);
        }
    }
}
