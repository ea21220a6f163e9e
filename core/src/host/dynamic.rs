//! Builds Rust's links for a host whose elements all have one type.

use std::ops::Range;
use std::sync::Arc;

use crate::engine::Index;
use crate::kernel::links::{
    Collect, Cursor, Flatten, Fold, GateLink, Gates, Handle, Join, Linkless, Marker, Reduce, Source, Upstream, drive,
};
use crate::kernel::{AnyPlan, Argument, Builder, Chain, Id, Kernel, Plan, Pumped, Sink, Spec, Then, Thrown};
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

    /// Calls a mapper.
    fn map(callback: &Self::Callback, value: &Self::Value) -> Result<Self::Value, Error>;
    /// Calls a predicate.
    fn test(callback: &Self::Callback, value: &Self::Value) -> Result<bool, Error>;
    /// Calls a function of two values.
    fn combine(callback: &Self::Callback, first: &Self::Value, second: &Self::Value) -> Result<Self::Value, Error>;
    /// Calls a function that returns a value or, for a null, nothing.
    fn produce(callback: &Self::Callback) -> Result<Option<Self::Value>, Error>;
    /// Calls a function that returns a publisher.
    fn flatten(callback: &Self::Callback, value: &Self::Value) -> Result<Self::Plan, Error>;
    /// Calls the callback of `handle`.
    fn handle(callback: &Self::Callback, value: &Self::Value, sink: &mut SynchronousSink<Self::Value>) -> Result<(), Error>;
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
        let upstream = || Run::<H>::new(H::upstream(plan));
        match link {
            Link::None if step.is_source() => builder.add(Linkless::<H::Value>::new(H::spec(plan))),
            Link::None => builder.add(Then(upstream(), Marker(H::spec(plan)))),
            Link::Gate if step.is_source() => builder.add(Gates::<H::Value, H::Value>::new(H::spec(plan))),
            Link::Gate => builder.add(Then(upstream(), GateLink::new(H::spec(plan)))),
            Link::Collect => builder.add(Then(upstream(), Fold::new(step, Collect::new(H::list)))),
            Link::Handle => {
                let callback = H::callback(plan);
                let handler = move |value: &H::Value, sink: &mut SynchronousSink<_>| H::handle(&callback, value, sink);
                builder.add(Then(upstream(), Handle::new(handler)));
            }
            Link::Flatten => {
                let callback = H::callback(plan);
                let mapper = move |value| match H::flatten(&callback, &value) {
                    Ok(inner) => Ok(Run::<H>::new(inner)),
                    Err(error) => Err(Thrown::with(error, value)),
                };
                builder.add(Then(upstream(), Flatten::new(Spec::new(step).numbers(H::numbers(plan)), mapper)));
            }
            Link::Fold => {
                let (callback, seed) = (H::callback(plan), H::value(plan, 1).map(|seed| move || seed));
                let fold = move |state: Option<H::Value>, value| match state {
                    Some(state) => H::combine(&callback, &state, &value),
                    None => Ok(value),
                };
                builder.add(Then(upstream(), Fold::new(step, Reduce::new(seed, fold))));
            }
            Link::Join => {
                let callback = H::callback(plan);
                builder.add(Join::new(H::spec(plan), move |first, second| H::combine(&callback, &first, &second)));
            }
            _ => unreachable!("plain links are in runs, and no plan has a subscriber"),
        }
    }
}

/// A plan's last run of maps, filters and peeks, and its cursor if that comes right before.
pub struct Run<H: Host> {
    /// Upstream first.
    links: Vec<Each<H>>,
    head: Head<H>,
}

struct Each<H: Host> {
    link: Link,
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
        if H::step(&plan).link().is_plain() {
            Self::starting_at(&plan)
        } else {
            Self { links: Vec::new(), head: Head::Upstream(Upstream::new(share::<H>(plan))) }
        }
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
                    links.push(Each { link, id: Id::default(), step, callback: H::callback(plan) });
                    current = Some(H::upstream(plan));
                    continue;
                }
                _ => break Head::Upstream(Upstream::new(share::<H>(current.expect("the last step is plain")))),
            };
            break Head::Cursor(Source::new(step, cursor));
        };
        links.reverse();
        Self { links, head }
    }
}

struct Through<'a, H: Host, S>(&'a mut [Each<H>], &'a mut S);

impl<H: Host, S: Sink<H::Value>> Sink<H::Value> for Through<'_, H, S> {
    #[inline(always)]
    fn push(&mut self, mut value: H::Value, kernel: &mut Kernel) -> bool {
        for each in &mut *self.0 {
            let outcome = match each.link {
                Link::Map => H::map(&each.callback, &value).map(|result| value = result),
                Link::Filter => match H::test(&each.callback, &value) {
                    Ok(false) => return true,
                    verdict => verdict.map(drop),
                },
                _ => H::map(&each.callback, &value).map(drop),
            };
            if let Err(error) = outcome {
                return kernel.threw(&mut each.id, Thrown::with(error, value));
            }
        }
        self.1.push(value, kernel)
    }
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
        Through(&mut self.links, down).push(value, kernel)
    }

    #[inline(always)]
    fn pump(&mut self, node: Index, max: u32, down: &mut impl Sink<H::Value>, kernel: &mut Kernel) -> Pumped {
        match &mut self.head {
            Head::Cursor(source) => source.pump(node, max, &mut Through(&mut self.links, down), kernel),
            Head::Upstream(_) => Pumped::default(),
        }
    }

    fn describe<W: Chain<In = H::Value>>(&mut self, builder: &mut Builder) {
        for each in self.links.iter_mut().rev() {
            builder.node(&mut each.id, &Spec::new(each.step));
        }
        match &mut self.head {
            Head::Cursor(source) => source.describe::<Source<AnyCursor<H>>>(builder),
            Head::Upstream(upstream) => upstream.describe::<W>(builder),
        }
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
    fn give(&mut self, max: u32, take: impl FnMut(H::Value) -> bool) -> Result<bool, Error> {
        match self {
            Self::Value(value) => {
                value.take_if(|_| max > 0).map(take);
                Ok(value.is_none())
            }
            Self::Call(callback) => {
                if let Some(callback) = callback.take_if(|_| max > 0) {
                    H::produce(&callback)?.map(take);
                }
                Ok(callback.is_none())
            }
            Self::Range(start, offsets) => {
                drive(max, || Ok(offsets.next().map(|offset| H::integer(*start + offset))), take)?;
                Ok(offsets.is_empty())
            }
            Self::Iterate(iterator) => iterator.give(max, take),
        }
    }

    fn close(&mut self) -> Result<(), Error> {
        if let Self::Iterate(iterator) = self { iterator.close() } else { Ok(()) }
    }
}
