//! Builds Rust's links for a host whose elements all have one type.

use std::ops::Range;
use std::sync::Arc;

use crate::engine::Index;
use crate::kernel::links::{
    Collect, Cursor, Cuts, Flatten, Fold, GateLink, Gates, Gather, Handle, InletLink, Inner, Join, Key, Keys,
    Linkless, Marker, Pending, Reduce, Route, Source, Upstream, drive,
};
use crate::kernel::{
    AnyPlan, Argument, Builder, Chain, Element, Id, Kernel, Plan, Pumped, Sink, Spec, Tag, Target, Then,
    Thrown, Untagged, cross,
};
use crate::operators::{Link, Step};
use crate::{Error, SynchronousSink};

/// A host's plans, values and callbacks. A link's callback or value is its step's first object.
pub trait Host: 'static {
    /// An element.
    type Value: Send + 'static;
    /// A shared handle to a step, with the steps upstream of it.
    type Plan: Send + Sync + 'static;
    /// A function of the user's.
    type Callback: Send + 'static;
    /// A cursor over an iterable.
    type Iterator: Cursor<Item = Self::Value>;
    /// The awaitables that a link runs.
    type Pending: Pending<Item = Self::Value>;

    /// Whether its callbacks are so quick that short runs should each have a loop of their own.
    const UNROLLS: bool;
    /// Whether it has `do_on_discard`.
    const DISCARDS: bool;

    /// The plan's last step.
    fn step(plan: &Self::Plan) -> Step;
    /// The plan before the last step, which is not a source.
    fn upstream(plan: &Self::Plan) -> Self::Plan;
    /// The step's numbers.
    fn numbers(plan: &Self::Plan) -> [i64; 2];
    /// The step, with the objects that its stage needs.
    fn spec(plan: &Self::Plan) -> Spec;
    /// The callback of the step's link.
    fn callback(plan: &Self::Plan) -> Self::Callback;
    /// The value at a position among the step's objects, if it was given.
    fn value(plan: &Self::Plan, position: usize) -> Option<Self::Value>;
    /// A cursor over the step's iterable. It calls no user code until it runs.
    fn iterate(plan: &Self::Plan) -> Self::Iterator;

    /// An integer as an element.
    fn integer(integer: i64) -> Self::Value;
    /// A list as an element.
    fn list(values: Vec<Self::Value>) -> Self::Value;

    /// Another reference to an element.
    fn copy(value: &Self::Value) -> Self::Value;
    /// The hash of a key.
    fn hash(key: &Self::Value) -> Result<u64, Error>;
    /// Whether two keys are equal.
    fn equal(first: &Self::Value, second: &Self::Value) -> Result<bool, Error>;

    /// Drops an element that a filter refused.
    #[inline(always)]
    fn discard(value: Self::Value) {
        drop(value);
    }

    /// Calls the callback of a map, a filter or a peek. Returns whether the element goes on.
    fn apply(effect: Effect, callback: &Self::Callback, value: &mut Self::Value) -> Result<bool, Error>;
    /// Calls a function of one value.
    fn call(callback: &Self::Callback, value: &Self::Value) -> Result<Self::Value, Error> {
        let mut value = Self::copy(value);
        Self::apply(Effect { replaces: true, keeps_all: true }, callback, &mut value).map(|_| value)
    }
    /// Calls a function of two values.
    fn combine(
        callback: &Self::Callback,
        first: &Self::Value,
        second: &Self::Value,
    ) -> Result<Self::Value, Error>;
    /// Calls a function that returns a value or, for a null, nothing.
    fn produce(callback: &Self::Callback) -> Result<Option<Self::Value>, Error>;
    /// Calls a function that returns a publisher.
    fn flatten(callback: &Self::Callback, value: &Self::Value) -> Result<Self::Plan, Error>;
    /// Calls a function that returns a publisher or an awaitable.
    fn gather(callback: &Self::Callback, value: &Self::Value) -> Result<Mapped<Self>, Error> {
        Self::flatten(callback, value).map(Inner::Stream)
    }
    /// Calls the callback of `handle`.
    fn handle(
        callback: &Self::Callback,
        value: &Self::Value,
        sink: &mut SynchronousSink<Self::Value>,
    ) -> Result<(), Error>;
}

/// A plan, or an awaitable.
pub type Mapped<H> = Inner<<H as Host>::Plan, <<H as Host>::Pending as Pending>::Work>;

/// What a callback's result means for its element.
#[derive(Clone, Copy)]
pub struct Effect {
    /// The result takes the element's place.
    pub replaces: bool,
    /// The element goes on even if the result is false.
    pub keeps_all: bool,
}

/// A host's plan, for a stage to open.
pub fn share<H: Host>(plan: H::Plan) -> AnyPlan {
    AnyPlan::new(Shared::<H>(plan))
}

/// A host's plan, as a stage's argument.
pub fn argument<H: Host>(plan: H::Plan) -> Argument {
    Argument::Plan(share::<H>(plan))
}

struct Shared<H: Host>(H::Plan);

impl<H: Host> Plan for Shared<H> {
    fn open(self: Arc<Self>, builder: &mut Builder) {
        let Some(shared) = builder.unless_too_deep::<H::Value, _>(self) else { return };
        let plan = &shared.0;
        let (step, link) = (H::step(plan), H::step(plan).link());
        if link.is_plain() {
            return builder.add(Run::<H>::starting_at(plan));
        }
        let cut = step.waits().then(|| builder.cut(step, moves::<H>(&H::upstream(plan)))).flatten();
        let upstream = || match cut {
            Some(scheduler) => Run::<H>::behind(cross::<H::Value>(share::<H>(H::upstream(plan)), scheduler)),
            None => Run::<H>::before(plan),
        };
        match link {
            Link::None if step.is_source() => builder.add(Linkless::<H::Value>::new(H::spec(plan))),
            Link::None => builder.add(Then(upstream(), Marker(H::spec(plan)))),
            Link::Gate if step.is_source() => builder.add(Gates::<H::Value>::new(H::spec(plan))),
            Link::Gate => builder.add(Then(upstream(), GateLink::new(H::spec(plan)))),
            Link::Inlet => builder.add(InletLink::<H::Value>::new(H::spec(plan))),
            Link::Collect => {
                let list = Collect::new(H::list).up_to(H::numbers(plan)[0]);
                builder.add(Then(upstream(), Fold::new(H::spec(plan), list)));
            }
            Link::Route => {
                let callback = H::callback(plan);
                let keys = Keys::new(move |value: &H::Value| H::call(&callback, value).map(HostKey::<H>));
                builder.add(Then(upstream(), Route::<_, _, H::Value>::new(H::spec(plan), keys, H::copy)));
            }
            Link::Split => {
                let (callback, test) = (
                    (step == Step::WindowCut).then(|| H::callback(plan)),
                    Effect { replaces: false, keeps_all: false },
                );
                let cuts = Cuts(move |value: &H::Value| {
                    callback
                        .as_ref()
                        .map_or(Ok(false), |callback| H::apply(test, callback, &mut H::copy(value)))
                });
                builder.add(Then(upstream(), Route::<_, _, H::Value>::new(H::spec(plan), cuts, H::copy)));
            }
            Link::Handle => {
                let callback = H::callback(plan);
                let handler =
                    move |value: &H::Value, sink: &mut SynchronousSink<_>| H::handle(&callback, value, sink);
                builder.add(Then(upstream(), Handle::new(handler)));
            }
            Link::Flatten if step.gathers() => {
                let callback = H::callback(plan);
                let mapper = move |value| match H::gather(&callback, &value) {
                    Ok(Inner::Stream(inner)) => Ok(Inner::Stream(Run::<H>::new(inner))),
                    Ok(Inner::Work(work)) => Ok(Inner::Work(work)),
                    Err(error) => Err(Thrown::with(error, value)),
                };
                let spec = Spec::new(step).numbers(H::numbers(plan));
                builder.add(Then(upstream(), Gather::<_, H::Pending>::new(spec, mapper)));
            }
            Link::Flatten => {
                let callback = H::callback(plan);
                let mapper = move |value| match H::flatten(&callback, &value) {
                    Ok(inner) => Ok(Run::<H>::new(inner)),
                    Err(error) => Err(Thrown::with(error, value)),
                };
                builder
                    .add(Then(upstream(), Flatten::new(Spec::new(step).numbers(H::numbers(plan)), mapper)));
            }
            Link::Fold => {
                let (callback, seed) = (H::callback(plan), H::value(plan, 1).map(|seed| move || seed));
                let fold = move |state: Option<H::Value>, value| match state {
                    Some(state) => H::combine(&callback, &state, &value),
                    None => Ok(value),
                };
                builder.add(Then(upstream(), Fold::new(Spec::new(step), Reduce::new(seed, fold))));
            }
            Link::Join => {
                let callback = H::callback(plan);
                builder.add(Join::new(H::spec(plan), move |first, second| {
                    H::combine(&callback, &first, &second)
                }));
            }
            _ => unreachable!("plain links are in runs, and no plan has a subscriber or a hub"),
        }
    }

    fn moves(&self) -> Option<i64> {
        moves::<H>(&self.0)
    }

    fn crossing(&self) -> fn(AnyPlan, i64) -> AnyPlan {
        cross::<H::Value>
    }

    fn tally(&self) -> Target {
        Target::tally::<H::Value>()
    }
}

struct HostKey<H: Host>(H::Value);

impl<H: Host> Key for HostKey<H> {
    fn digest(&self) -> Result<impl std::hash::Hash, Error> {
        H::hash(&self.0)
    }

    fn equals(&self, other: &Self) -> Result<bool, Error> {
        H::equal(&self.0, &other.0)
    }

    fn to_element(&self) -> Element {
        Box::new(H::copy(&self.0))
    }
}

/// See [`Chain::moves`].
fn moves<H: Host>(last: &H::Plan) -> Option<i64> {
    let mut current = None;
    loop {
        let plan = current.as_ref().unwrap_or(last);
        let step = H::step(plan);
        let moved = step.moves().then(|| step.moves_to(H::numbers(plan)[0])).flatten();
        if moved.is_some() || step.is_source() || step.waits() {
            return moved;
        }
        current = Some(H::upstream(plan));
    }
}

/// A plan's last run of maps, filters and peeks, and its cursor if that comes right before.
pub struct Run<H: Host> {
    /// Upstream first.
    links: Vec<Each<H>>,
    head: Head<H>,
}

struct Each<H: Host> {
    effect: Effect,
    id: Id,
    step: Step,
    callback: H::Callback,
}

enum Head<H: Host> {
    Cursor(Source<AnyCursor<H>>),
    Upstream(Upstream<H::Value>),
}

impl<H: Host> Run<H> {
    /// The chain for any plan.
    pub fn new(plan: H::Plan) -> Self {
        match H::step(&plan) {
            step if step.link().is_plain() => Self::starting_at(&plan),
            // As a cursor, it can run in place.
            Step::Empty => Self {
                links: Vec::new(),
                head: Head::Cursor(Source::new(Step::Value, AnyCursor::Value(None))),
            },
            _ => Self::behind(share::<H>(plan)),
        }
    }

    /// The chain for a plan that ends in `name`, which watches errors, and `metrics`. They never emit or open anything, so they can be in one
    /// loop with the subscriber.
    pub fn metered(plan: &H::Plan) -> Option<impl Chain<Out = H::Value> + use<H>> {
        let named = (H::step(plan) == Step::Metrics)
            .then(|| H::upstream(plan))
            .filter(|it| H::step(it) == Step::DoOnError)?;
        Some(Then(Then(Self::before(&named), Marker(H::spec(&named))), GateLink::new(H::spec(plan))))
    }

    /// The chain upstream of a step. An `empty` there completes when it starts, as in the other hosts, and not when it is run.
    fn before(plan: &H::Plan) -> Self {
        let upstream = H::upstream(plan);
        if H::step(&upstream).link().is_plain() {
            Self::starting_at(&upstream)
        } else {
            Self::behind(share::<H>(upstream))
        }
    }

    fn behind(plan: AnyPlan) -> Self {
        Self { links: Vec::new(), head: Head::Upstream(Upstream::new(plan)) }
    }

    fn starting_at(last: &H::Plan) -> Self {
        let (mut links, mut current) = (Vec::new(), None);
        let head = loop {
            let plan = current.as_ref().unwrap_or(last);
            let step = H::step(plan);
            let cursor = match step.link() {
                Link::Value => AnyCursor::Value(H::value(plan, 0)),
                Link::Call => AnyCursor::Call(Some(H::callback(plan))),
                Link::Iterate => AnyCursor::Iterate(H::iterate(plan)),
                Link::Range => {
                    let [start, count] = H::numbers(plan);
                    AnyCursor::Range(start, 0..count)
                }
                link @ (Link::Map | Link::Filter | Link::Peek) => {
                    let effect = Effect { replaces: link == Link::Map, keeps_all: link != Link::Filter };
                    links.push(Each { effect, id: Id::default(), step, callback: H::callback(plan) });
                    current = Some(H::upstream(plan));
                    continue;
                }
                _ => {
                    break Head::Upstream(Upstream::new(share::<H>(
                        current.expect("the last step is plain"),
                    )));
                }
            };
            break Head::Cursor(Source::new(step, cursor));
        };
        links.reverse();
        Self { links, head }
    }
}

/// A run's links. A `SHAPE` other than 0 says what they are: after a leading 1, it has a 0 for each map
/// and a 1 for each filter.
struct Through<'a, H: Host, S, const SHAPE: u32>(&'a mut [Each<H>], &'a mut S);

impl<H: Host, S: Sink<H::Value>, const SHAPE: u32> Sink<H::Value> for Through<'_, H, S, SHAPE> {
    #[inline(always)]
    fn push(&mut self, mut value: H::Value, kernel: &mut Kernel) -> bool {
        let length = SHAPE.checked_ilog2().map_or(self.0.len(), |length| length as usize);
        for (position, each) in self.0[..length].iter_mut().enumerate() {
            let maps = SHAPE != 0 && SHAPE >> (length - 1 - position) & 1 == 0;
            let effect = if SHAPE == 0 { each.effect } else { Effect { replaces: maps, keeps_all: maps } };
            match H::apply(effect, &each.callback, &mut value) {
                Ok(true) => {}
                Ok(false) if H::DISCARDS && kernel.discards => return kernel.refuse(&mut each.id, value),
                Ok(false) => {
                    H::discard(value);
                    return true;
                }
                Err(error) => return kernel.threw(&mut each.id, Thrown::with(error, value)),
            }
        }
        self.1.push(value, kernel)
    }
}

fn shape<H: Host>(links: &[Each<H>]) -> Option<u32> {
    links.iter().try_fold(1_u32, |shape, Each { effect, .. }| {
        shape
            .checked_mul(2)
            .filter(|_| effect.replaces == effect.keeps_all)
            .map(|shape| shape + u32::from(!effect.replaces))
    })
}

impl<H: Host> Chain for Run<H> {
    type In = H::Value;
    type Out = H::Value;

    fn is_plain(&self) -> bool {
        matches!(self.head, Head::Cursor(_))
    }

    fn is_transparent(&self) -> bool {
        self.links.is_empty() && !self.is_plain()
    }

    #[inline(always)]
    fn push(&mut self, value: H::Value, down: &mut impl Sink<H::Value>, kernel: &mut Kernel) -> bool {
        Through::<H, _, 0>(&mut self.links, down).push(value, kernel)
    }

    #[inline(always)]
    fn pump<S: Sink<H::Value>>(
        &mut self,
        node: Index,
        max: u32,
        down: &mut S,
        kernel: &mut Kernel,
    ) -> Pumped {
        let Self { links, head: Head::Cursor(source) } = self else { return Pumped::default() };
        // Up to three maps and filters that lead straight to the subscriber get a loop of their own, in which
        // each has its own call instruction and no test of what it is. For every sink, that is too much code.
        macro_rules! by_shape {
            ($($length:literal: $($shape:literal)*;)*) => {
                match shape(links) {
                    $($(Some($shape) => {
                        return source.pump(node, max, &mut Through::<H, S, $shape>(&mut links[..$length], down), kernel);
                    })*)*
                    _ => {}
                }
            };
        }
        if const { H::UNROLLS && S::IS_SUBSCRIBER } {
            by_shape! { 1: 0b10 0b11; 2: 0b100 0b101 0b110 0b111; 3: 0b1000 0b1001 0b1010 0b1011 0b1100 0b1101 0b1110 0b1111; }
        }
        source.pump(node, max, &mut Through::<H, S, 0>(links, down), kernel)
    }

    fn describe<W: Chain, G: Tag<H::Value, W::In>>(&mut self, builder: &mut Builder) {
        for each in self.links.iter_mut().rev() {
            builder.node(&mut each.id, &Spec::new(each.step));
        }
        match &mut self.head {
            Head::Cursor(source) => source.describe::<Source<AnyCursor<H>>, Untagged>(builder),
            Head::Upstream(upstream) => upstream.describe::<W, G>(builder),
        }
    }

    fn moves(&self) -> Option<i64> {
        if let Head::Upstream(upstream) = &self.head { upstream.moves() } else { None }
    }

    fn close(&mut self) -> Result<(), Error> {
        if let Head::Cursor(source) = &mut self.head { source.close() } else { Ok(()) }
    }
}

enum AnyCursor<H: Host> {
    Value(Option<H::Value>),
    Call(Option<H::Callback>),
    Range(i64, Range<i64>),
    Iterate(H::Iterator),
}

impl<H: Host> Cursor for AnyCursor<H> {
    type Item = H::Value;

    #[inline(always)]
    fn give(&mut self, wanted: bool, take: impl FnMut(H::Value) -> bool) -> Result<bool, Error> {
        match self {
            Self::Value(value) => {
                value.take_if(|_| wanted).map(take);
                Ok(value.is_none())
            }
            Self::Call(callback) => {
                if let Some(callback) = callback.take_if(|_| wanted) {
                    H::produce(&callback)?.map(take);
                }
                Ok(callback.is_none())
            }
            Self::Range(start, offsets) => {
                drive(wanted, || Ok(offsets.next().map(|offset| H::integer(*start + offset))), take)?;
                Ok(offsets.is_empty())
            }
            Self::Iterate(iterator) => iterator.give(wanted, take),
        }
    }

    fn close(&mut self) -> Result<(), Error> {
        if let Self::Iterate(iterator) = self { iterator.close() } else { Ok(()) }
    }
}
