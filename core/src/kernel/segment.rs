//! The chains of a running subscription, and the typed ways into them.

use std::any::Any;

use slab::Slab;

use super::{Chain, Element, Kernel, Order, Pumped, Signal, Sink, Tag};
use crate::Error;
use crate::engine::{Gate, Index, Input};

type Visit<'a, T> = &'a mut dyn FnMut(&mut dyn AnySink<T>);

/// A place where elements can be pushed.
#[derive(Clone, Copy, Default)]
pub struct Target {
    segment: usize,
    /// An [`Entry`], or nothing after the subscriber.
    entry: Option<&'static dyn AnyEntry>,
    /// How many segments an element goes through from here before something holds it.
    pub(super) depth: u32,
}

/// The two ways into a segment: for a run, which lines the segments up first, and for one element.
struct Entry<T>(fn(&mut Segments, usize, Visit<T>), fn(&mut Segments, usize, T, &mut Kernel) -> bool);

trait AnyEntry: Any + Sync {
    fn emit(&self, segments: &mut Segments, segment: usize, element: Element, kernel: &mut Kernel);
}

impl<T: 'static> AnyEntry for Entry<T> {
    fn emit(&self, segments: &mut Segments, segment: usize, element: Element, kernel: &mut Kernel) {
        (self.1)(
            segments,
            segment,
            *element.downcast().expect("a stage emits its own type of element"),
            kernel,
        );
    }
}

impl Target {
    pub(super) fn new<C: Chain, T: 'static, G: Tag<T, C::In>>(segment: usize, depth: u32) -> Self {
        Self { segment, entry: Some(&const { Entry(enter::<C, T, G>, enter_once::<C, T, G>) }), depth }
    }

    /// Drops `T`s, and counts them at the kernel's own gate.
    pub fn tally<T: 'static>() -> Self {
        let entry: &Entry<T> = &const {
            Entry(|_, _, visit| visit(&mut Tally), |_, _, value, kernel| Tally.push(value, kernel))
        };
        Self { segment: 0, entry: Some(entry), depth: 0 }
    }

    /// Lines the segments up from here on, and lends the result to `visit`.
    fn with_sink<T: 'static>(self, segments: &mut Segments, visit: Visit<T>) {
        let Some(entry) = self.entry() else { return visit(&mut Nowhere) };
        (entry.0)(segments, self.segment, visit);
    }

    /// Pushes one element, and returns whether the kernel may go on.
    #[inline]
    pub(super) fn push<T: 'static>(self, segments: &mut Segments, value: T, kernel: &mut Kernel) -> bool {
        match self.entry() {
            Some(entry) => (entry.1)(segments, self.segment, value, kernel),
            None => Nowhere.push(value, kernel),
        }
    }

    #[inline(always)]
    fn entry<T: 'static>(self) -> Option<&'static Entry<T>> {
        self.entry
            .map(|entry| (entry as &dyn Any).downcast_ref().expect("adjacent chains agree on their type"))
    }

    pub(super) fn emit(self, segments: &mut Segments, element: Element, kernel: &mut Kernel) {
        if let Some(entry) = self.entry {
            entry.emit(segments, self.segment, element, kernel);
        }
    }
}

fn enter<C: Chain, T, G: Tag<T, C::In>>(segments: &mut Segments, index: usize, visit: Visit<T>) {
    struct Head<'a, C: Chain, G>(&'a mut C, &'a mut dyn AnySink<C::Out>, std::marker::PhantomData<G>);
    impl<C: Chain, T, G: Tag<T, C::In>> Sink<T> for Head<'_, C, G> {
        #[inline(always)]
        fn push(&mut self, value: T, kernel: &mut Kernel) -> bool {
            self.0.push(G::tag(value), &mut self.1, kernel)
        }
    }
    segments.lend(index, |body, segments| {
        let Fused { chain, down } =
            (body as &mut dyn Any).downcast_mut::<Fused<C>>().expect("an entry fits its chain");
        let down = if chain.passes() { *down } else { Target::default() };
        down.with_sink(segments, &mut |sink| visit(&mut Head::<C, G>(chain, sink, std::marker::PhantomData)));
    });
}

fn enter_once<C: Chain, T, G: Tag<T, C::In>>(
    segments: &mut Segments,
    index: usize,
    value: T,
    kernel: &mut Kernel,
) -> bool {
    struct Onward<'a>(Target, &'a mut Segments);
    impl<T: 'static> Sink<T> for Onward<'_> {
        #[inline(always)]
        fn push(&mut self, value: T, kernel: &mut Kernel) -> bool {
            self.0.push(self.1, value, kernel)
        }
    }
    segments.lend(index, |body, segments| {
        let Fused { chain, down } =
            (body as &mut dyn Any).downcast_mut::<Fused<C>>().expect("an entry fits its chain");
        chain.push(G::tag(value), &mut Onward(*down, segments), kernel)
    })
}

/// A [`Sink`] of any type.
trait AnySink<T> {
    fn push_any(&mut self, value: T, kernel: &mut Kernel) -> bool;
}

impl<T, S: Sink<T>> AnySink<T> for S {
    fn push_any(&mut self, value: T, kernel: &mut Kernel) -> bool {
        self.push(value, kernel)
    }
}

impl<T> Sink<T> for &mut dyn AnySink<T> {
    #[inline(always)]
    fn push(&mut self, value: T, kernel: &mut Kernel) -> bool {
        (**self).push_any(value, kernel)
    }
}

/// What follows a link that lets nothing through.
pub(super) struct Nowhere;

impl<T> Sink<T> for Nowhere {
    fn push(&mut self, _: T, _: &mut Kernel) -> bool {
        unreachable!("an element went past the end of its kernel")
    }
}

struct Tally;

impl<T> Sink<T> for Tally {
    fn push(&mut self, _: T, kernel: &mut Kernel) -> bool {
        kernel.tally.count -= 1;
        kernel.tally.count > 0
    }
}

pub(super) struct Fused<C> {
    pub chain: C,
    pub down: Target,
}

/// A [`Fused`] chain of any type.
pub(super) trait Segment: Any + Send {
    fn pump(&mut self, node: Index, max: u32, segments: &mut Segments, kernel: &mut Kernel) -> Pumped;
    fn gate(&mut self, node: Index, input: Input) -> Option<&mut Gate>;
    fn control(&mut self, node: Index, order: Order, kernel: &mut Kernel) -> Option<Element>;
    fn close(&mut self) -> Result<(), Error>;
    fn signal(&mut self, signal: Signal) -> Result<(), Error>;
}

/// Out of line, so that the optimiser knows that nothing else points into the chain or the kernel.
#[inline(never)]
fn pump<C: Chain>(
    chain: &mut C,
    node: Index,
    max: u32,
    mut sink: &mut dyn AnySink<C::Out>,
    kernel: &mut Kernel,
) -> Pumped {
    chain.pump(node, max, &mut sink, kernel)
}

impl<C: Chain> Segment for Fused<C> {
    fn pump(&mut self, node: Index, max: u32, segments: &mut Segments, kernel: &mut Kernel) -> Pumped {
        let mut pumped = Pumped::default();
        self.down.with_sink(segments, &mut |sink| pumped = pump(&mut self.chain, node, max, sink, kernel));
        pumped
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
        self.chain.signal(signal)
    }
}

/// Each segment, with the number of its nodes that are left.
#[derive(Default)]
pub(super) struct Segments(pub Slab<(Option<Box<dyn Segment>>, u32)>);

impl Segments {
    /// Takes a segment out while `work` uses it along with the others.
    pub fn lend<R>(&mut self, index: usize, work: impl FnOnce(&mut dyn Segment, &mut Self) -> R) -> R {
        let mut body = self.0[index].0.take().expect("a kernel goes through a segment once");
        let result = work(&mut *body, self);
        self.0[index].0 = Some(body);
        result
    }

    pub fn get(&mut self, index: usize) -> &mut dyn Segment {
        self.0[index].0.as_deref_mut().expect("no kernel is running")
    }

    /// Drops a segment with its last node.
    pub fn release(&mut self, index: usize) {
        self.0[index].1 -= 1;
        if self.0[index].1 == 0 {
            self.0.remove(index);
        }
    }
}
