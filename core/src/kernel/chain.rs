use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::errands::Errands;
use super::shared::Shared;
use super::{Address, Builder, Element, Subscription, Tag};
use crate::engine::{Control, Gate, Index, Input, Letter, Tuning, UNBOUNDED};
use crate::reactor::Loop;
use crate::{Error, Panic};

/// A batch size that stands for no limit.
pub(super) const ENDLESS: u32 = u32::MAX;

/// Takes elements.
pub trait Sink<T> {
    /// Whether it is the subscriber itself.
    const IS_SUBSCRIBER: bool = false;

    /// Takes one, and returns whether the kernel may go on.
    fn push(&mut self, value: T, kernel: &mut Kernel) -> bool;
}

/// One per-element step.
#[expect(unused_variables)]
pub trait Link<In>: Send + 'static {
    /// What it pushes on.
    type Out: Send + 'static;
    /// Whether it can run before the engine knows of it.
    const PLAIN: bool = false;
    /// Whether it leaves elements alone.
    const TRANSPARENT: bool = false;

    /// Takes an element, and returns whether the kernel may go on.
    fn push(&mut self, value: In, down: &mut impl Sink<Self::Out>, kernel: &mut Kernel) -> bool;

    /// Tells the engine of its node.
    fn describe(&mut self, builder: &mut Builder);

    /// Its gate, if it is the link of `node`.
    fn gate(&mut self, node: Index) -> Option<&mut Gate> {
        None
    }

    /// Whether the coming run may push anything beyond it.
    fn passes(&self) -> bool {
        true
    }

    /// See [`Chain::moves`].
    fn moves(&self) -> Option<i64> {
        None
    }

    /// See [`Chain::name`].
    fn name(&self) -> Option<&str> {
        None
    }

    /// Does as the engine says, and returns the element that it was to give up.
    fn control(&mut self, order: Order, kernel: &mut Kernel) -> Option<Element> {
        None
    }

    /// Pushes what it holds, if it is the link of `node`.
    fn pump(
        &mut self,
        node: Index,
        max: u32,
        down: &mut impl Sink<Self::Out>,
        kernel: &mut Kernel,
    ) -> Option<Pumped> {
        None
    }
}

/// A head, and the links that are fused behind it.
#[expect(unused_variables)]
pub trait Chain: Send + 'static {
    /// What enters at the head.
    type In: 'static;
    /// What leaves the last link.
    type Out: Send + 'static;

    /// Whether it starts at a cursor, and can run before the engine knows of it.
    fn is_plain(&self) -> bool {
        false
    }

    /// Whether it leaves elements alone, so that they need not go through it.
    fn is_transparent(&self) -> bool {
        false
    }

    /// Whether the coming run may push anything beyond it.
    fn passes(&self) -> bool {
        true
    }

    /// Takes an element at the head, and returns whether the kernel may go on.
    fn push(&mut self, value: Self::In, down: &mut impl Sink<Self::Out>, kernel: &mut Kernel) -> bool;

    /// Pushes up to `max` elements from the cursor or queue of `node`.
    fn pump<D: Sink<Self::Out>>(
        &mut self,
        node: Index,
        max: u32,
        down: &mut D,
        kernel: &mut Kernel,
    ) -> Pumped {
        Pumped::default()
    }

    /// Tells the engine of its nodes, downstream first. `W` is the whole chain that this one begins, and `G`
    /// turns what enters this one into what enters that.
    fn describe<W: Chain, G: Tag<Self::In, W::In>>(&mut self, builder: &mut Builder);

    /// The gate at an input of `node`.
    fn gate(&mut self, node: Index, input: Input) -> Option<&mut Gate> {
        None
    }

    /// The id of the scheduler that its elements leave on, if a `subscribe_on` or a `publish_on` has moved them.
    fn moves(&self) -> Option<i64> {
        None
    }

    /// The text of the last `name` that is fused into it.
    fn name(&self) -> Option<&str> {
        None
    }

    /// Has the link of `node` do as the engine says, and returns the element that it was to give up.
    fn control(&mut self, node: Index, order: Order, kernel: &mut Kernel) -> Option<Element> {
        None
    }

    /// Lets the cursor clean up.
    fn close(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// Signals the subscriber, if it ends in one.
    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        Ok(())
    }
}

/// What a link is to do, with the numbers and the address that go with it.
pub struct Order(pub(super) Control, pub(super) [i64; 3], pub(super) Option<Address>);

/// A signal to a subscriber, other than an element.
pub enum Signal {
    /// `on_subscribe`
    Subscribe(Subscription),
    /// `on_error`
    Error(Error),
    /// `on_complete`
    Complete,
}

/// The outcome of pushing from a cursor or queue.
#[derive(Clone, Copy, Default)]
pub struct Pumped {
    /// How many elements were taken from queues.
    pub drained: u32,
    /// It has no more to give.
    pub ended: bool,
    /// The kernel must not go on.
    pub stopped: bool,
}

/// A chain with one more link.
#[derive(Clone)]
pub struct Then<C, L>(pub C, pub L);

struct Through<'a, L, S>(&'a mut L, &'a mut S);

impl<T, L: Link<T>, S: Sink<L::Out>> Sink<T> for Through<'_, L, S> {
    const IS_SUBSCRIBER: bool = S::IS_SUBSCRIBER;

    #[inline(always)]
    fn push(&mut self, value: T, kernel: &mut Kernel) -> bool {
        self.0.push(value, self.1, kernel)
    }
}

impl<C: Chain, L: Link<C::Out>> Chain for Then<C, L> {
    type In = C::In;
    type Out = L::Out;

    fn is_plain(&self) -> bool {
        L::PLAIN && self.0.is_plain()
    }

    fn is_transparent(&self) -> bool {
        L::TRANSPARENT && self.0.is_transparent()
    }

    fn passes(&self) -> bool {
        self.1.passes() && self.0.passes()
    }

    #[inline(always)]
    fn push(&mut self, value: C::In, down: &mut impl Sink<L::Out>, kernel: &mut Kernel) -> bool {
        self.0.push(value, &mut Through(&mut self.1, down), kernel)
    }

    #[inline(always)]
    fn pump<D: Sink<L::Out>>(&mut self, node: Index, max: u32, down: &mut D, kernel: &mut Kernel) -> Pumped {
        match self.1.pump(node, max, down, kernel) {
            Some(pumped) => pumped,
            None => self.0.pump(node, max, &mut Through(&mut self.1, down), kernel),
        }
    }

    fn describe<W: Chain, G: Tag<C::In, W::In>>(&mut self, builder: &mut Builder) {
        self.1.describe(builder);
        self.0.describe::<W, G>(builder);
    }

    fn gate(&mut self, node: Index, input: Input) -> Option<&mut Gate> {
        self.1.gate(node).or_else(|| self.0.gate(node, input))
    }

    fn moves(&self) -> Option<i64> {
        self.1.moves().or_else(|| self.0.moves())
    }

    fn name(&self) -> Option<&str> {
        self.1.name().or_else(|| self.0.name())
    }

    fn control(&mut self, node: Index, order: Order, kernel: &mut Kernel) -> Option<Element> {
        if self.1.gate(node).is_some() {
            self.1.control(order, kernel)
        } else {
            self.0.control(node, order, kernel)
        }
    }

    fn close(&mut self) -> Result<(), Error> {
        self.0.close()
    }
}

/// The node of a link, which a link that runs in place does not have yet.
#[derive(Clone, Copy, PartialEq)]
pub struct Id(pub(super) Index);

impl Id {
    pub(super) const UNKNOWN: Self = Self(Index::MAX);
    /// It has no node yet, and it is the link whose callback threw.
    pub(super) const GUILTY: Self = Self(Index::MAX - 1);
}

impl Default for Id {
    fn default() -> Self {
        Self::UNKNOWN
    }
}

/// An error from a callback, with the element that the callback was given if that still exists.
pub struct Thrown(pub(super) Box<(Error, Option<Element>)>);

impl Thrown {
    /// An error for `element`.
    #[cold]
    pub fn with(error: Error, element: impl Send + 'static) -> Self {
        Self(Box::new((error, Some(Box::new(element)))))
    }
}

impl From<Error> for Thrown {
    #[cold]
    fn from(error: Error) -> Self {
        Self(Box::new((error, None)))
    }
}

/// Stands for the error of an element that a filter refused.
#[derive(Debug)]
pub(super) struct Refused;

impl std::fmt::Display for Refused {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("refused")
    }
}

impl std::error::Error for Refused {}

/// Calls user code, and turns a panic into an error.
#[inline(always)]
pub fn guard<R, E: From<Error>>(call: impl FnOnce() -> Result<R, E>) -> Result<R, E> {
    catch_unwind(AssertUnwindSafe(call))
        .unwrap_or_else(|payload| Err(Error::from(Panic::new(&*payload)).into()))
}

pub(super) type Parked = Box<dyn FnOnce(&mut Builder) + Send>;

/// What the links of a run share, and what they have to tell the engine afterwards.
pub struct Kernel {
    /// Absent while the island rests in that mailbox, so that an abandoned one is dropped, and while a plain chain
    /// runs that nothing can interrupt.
    pub(super) owner: Option<Arc<Shared>>,
    /// How many elements the subscriber is owed, apart from requests that are yet to be collected.
    pub(super) demand: u64,
    pub(super) batch: u32,
    pub(super) fault: Option<(Id, Thrown)>,
    pub(super) parked: Vec<(Id, Parked)>,
    pub(super) ended: Vec<Id>,
    /// How many awaitables each link has started.
    pub(super) launched: Vec<(Id, u64)>,
    /// The loop that the subscription was made on.
    pub(super) home: Option<Loop>,
    /// Mail from links to their own stages.
    pub(super) letters: Vec<Letter>,
    /// How many islands are running beneath this one on the thread's stack.
    pub(super) depth: u32,
    pub(super) errands: Errands,
    /// The gate of a side input whose elements are only counted. A run ends at no more than one.
    pub(super) tally: Gate,
    /// Some step wants the elements that are dropped upstream of it.
    pub(crate) discards: bool,
}

impl Kernel {
    #[inline(always)]
    pub(super) fn new(owner: Option<Arc<Shared>>, demand: u64) -> Self {
        let (fault, parked, ended, letters, errands) = Default::default();
        let (batch, tally) = (Tuning::get().batch, Gate::OPEN);
        Self {
            owner,
            demand,
            batch,
            fault,
            parked,
            ended,
            launched: Vec::new(),
            home: None,
            letters,
            depth: 0,
            errands,
            tally,
            discards: false,
        }
    }

    #[inline(always)]
    pub(super) fn shared(&self) -> &Arc<Shared> {
        self.owner.as_ref().expect("the island is running")
    }

    #[inline(always)]
    pub(super) fn add_demand(&mut self, count: u64) {
        self.demand = (self.demand + count).min(UNBOUNDED);
    }

    /// Adds what has been requested from inside callbacks, and returns whether that was anything.
    #[inline(always)]
    pub(super) fn collect_requests(&mut self) -> bool {
        let count = self.shared().take_requested();
        self.add_demand(count);
        count > 0
    }

    /// Whether a cancel, a timer or anything else from outside is waiting.
    #[inline(always)]
    pub(super) fn is_interrupted(&self) -> bool {
        self.owner.as_ref().is_some_and(|shared| shared.mailbox.has_mail())
    }

    /// Notes that the callback of a link threw. Returns false, for the link to return.
    #[inline(always)]
    pub fn threw(&mut self, id: &mut Id, thrown: impl Into<Thrown>) -> bool {
        if *id == Id::UNKNOWN {
            *id = Id::GUILTY;
        }
        self.note(*id, thrown.into());
        false
    }

    #[inline]
    pub(super) fn launched(&mut self, id: Id) {
        match self.launched.last_mut() {
            Some((last, count)) if *last == id => *count += 1,
            _ => self.launched.push((id, 1)),
        }
    }

    /// Hands the engine an element that a filter has refused.
    #[cold]
    pub(crate) fn refuse(&mut self, id: &mut Id, element: impl Send + 'static) -> bool {
        self.threw(id, Thrown::with(Refused.into(), element))
    }

    #[cold]
    fn note(&mut self, id: Id, thrown: Thrown) {
        match self.fault.as_ref().filter(|(_, first)| !first.0.0.is::<Refused>()) {
            Some((_, first)) => self.shared().environment.suppress(&first.0.0, &thrown.0.0),
            None => self.fault = Some((id, thrown)),
        }
    }
}
