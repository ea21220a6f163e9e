//! How plans become the nodes and segments of a subscription.

use std::panic::Location;
use std::sync::Arc;

use slab::Slab;

use super::inlet::AnyInlet;
use super::links::Gates;
use super::outline::Sketch;
use super::segment::{Fused, Segments, Target};
use super::{AnyPlan, Argument, Chain, Id, Kernel, Plan, Tag, Untagged};
use crate::engine::codes::Report;
use crate::engine::{Index, Input};
use crate::operators::Step;
use crate::session::Session;

/// The most segments that an element goes through by nested calls.
const KERNEL_LENGTH: u32 = 32;

/// The place in the source code where a step was asked for.
pub type Site = &'static Location<'static>;

/// A step with the arguments that its stage needs.
#[derive(Clone)]
pub struct Spec {
    step: Step,
    numbers: [i64; 2],
    objects: Option<Arc<[Argument]>>,
    site: Site,
}

impl Spec {
    /// A step with no arguments.
    #[track_caller]
    pub const fn new(step: Step) -> Self {
        Self::at(step, Location::caller())
    }

    /// A step with no arguments, which was asked for at `site`.
    pub const fn at(step: Step, site: Site) -> Self {
        Self { step, numbers: [-1; 2], objects: None, site }
    }

    /// The step.
    pub fn step(&self) -> Step {
        self.step
    }

    /// Sets the numbers.
    pub fn numbers(self, numbers: [i64; 2]) -> Self {
        Self { numbers, ..self }
    }

    /// Sets the objects.
    pub fn objects(self, objects: impl Into<Arc<[Argument]>>) -> Self {
        Self { objects: Some(objects.into()), ..self }
    }

    /// The id of the scheduler that the step moves its stream to.
    pub fn moves(&self) -> Option<i64> {
        self.step.moves_to(self.numbers[0])
    }

    pub(super) fn for_inner(&self) -> Self {
        Self::new(Step::Inner).numbers(self.numbers)
    }
}

/// The driver's side of a node.
pub(super) struct Node {
    pub segment: Option<usize>,
    /// Where its elements go, and where those of each input go.
    pub out: Target,
    pub inputs: [Target; 2],
    pub objects: Option<Arc<[Argument]>>,
    pub step: Step,
    pub site: Site,
    pub inlet: Option<Arc<dyn AnyInlet>>,
}

impl Node {
    /// Whether the elements of this input are only counted, so that they may be of any type.
    pub fn tallies(&self, input: Input) -> bool {
        input == Input::Side && !matches!(self.step, Step::ZipWith | Step::MergeTwo)
    }
}

/// An island with the links and objects of its nodes.
pub struct Builder {
    pub(super) session: Session,
    pub(super) kernel: Kernel,
    pub(super) nodes: Slab<Node>,
    pub(super) segments: Segments,
    /// Where the elements of the next chain go.
    target: Target,
    /// The segment being described, and its most recent node.
    segment: Option<usize>,
    newest: usize,
    /// Where the elements of the next node go, if that is into the middle of its segment.
    junction: Option<Target>,
    upstream: Option<AnyPlan>,
    /// The scheduler of a `subscribe_on` downstream of what is being built.
    pub(super) pinned: Option<i64>,
    /// The steps that an island downstream applies to this one's plan, the first nearest to that.
    pub(super) lent: Vec<Spec>,
    /// It is there if the plan is only being looked at.
    pub(super) sketch: Option<Box<Sketch>>,
}

impl Builder {
    pub(super) fn new(session: Session, mut kernel: Kernel) -> Self {
        kernel.home = session.home().cloned();
        let (nodes, segments) = (Slab::with_capacity(8), Segments::default());
        Self {
            session,
            kernel,
            nodes,
            segments,
            target: Target::default(),
            segment: None,
            newest: 0,
            junction: None,
            upstream: None,
            pinned: None,
            lent: Vec::new(),
            sketch: None,
        }
    }

    /// Builds what `first` adds, and then every plan upstream of it.
    pub(super) fn build(&mut self, target: Target, first: impl FnOnce(&mut Self)) {
        self.target = target;
        first(self);
        while let Some(plan) = self.upstream.take().and_then(|mut plan| plan.0.take()) {
            plan.open(self);
        }
    }

    pub(super) fn open(&mut self, target: Target, plan: AnyPlan) {
        self.build(target, |builder| builder.upstream = Some(plan));
    }

    /// Ends the kernel here if it is long enough. Returns the plan if the caller should open it after all.
    pub fn unless_too_deep<T: Send + 'static, P: Plan + 'static>(&mut self, plan: Arc<P>) -> Option<Arc<P>> {
        if self.target.depth < KERNEL_LENGTH {
            return Some(plan);
        }
        let upstream = Argument::Plan(AnyPlan(Some(plan)));
        self.add(Gates::<T>::new(Spec::new(Step::Relay).objects([upstream])));
        None
    }

    /// The scheduler of the island that the upstream of `step` must run as, if it must: blocking code on a
    /// worker may not hold up a step that waits for other things too. `moves` is that upstream's.
    pub fn cut(&self, step: Step, moves: Option<i64>) -> Option<i64> {
        moves.or(self.pinned.filter(|_| step.watches()))
    }

    /// Notes the step of a node that has no link and no numbers, for the next island that this one starts.
    pub(super) fn lend(&mut self, node: Index) {
        let Node { step, objects, .. } = &self.nodes[node as usize];
        self.lent.push(Spec { objects: objects.clone(), ..Spec::new(*step) });
    }

    /// Gives the most recent node its inlet.
    pub(super) fn inlet(&mut self, inlet: Arc<dyn AnyInlet>) {
        self.nodes[self.newest].inlet = Some(inlet);
    }

    /// Adds a chain upstream of what has been added so far.
    pub fn add<C: Chain>(&mut self, mut chain: C) {
        let down = self.target;
        self.segment = (!chain.is_transparent()).then(|| self.segments.0.insert((None, 0)));
        chain.describe::<C, Untagged>(self);
        if let Some(segment) = self.segment {
            self.segments.0[segment].0 = Some(Box::new(Fused { chain, down }));
        }
    }

    /// Describes a node. One that emits, or has another plan take its place, must be the last of its chain
    /// or come before a [`Junction`](super::links::Junction).
    pub fn node(&mut self, id: &mut Id, spec: &Spec) {
        let (segment, out) = (self.segment, self.junction.take().unwrap_or(self.target));
        self.newest = self.nodes.insert(Node {
            segment,
            out,
            inputs: [out; 2],
            objects: spec.objects.clone(),
            step: spec.step,
            site: spec.site,
            inlet: None,
        });
        if spec.step.holds() {
            self.target.depth = 0;
        }
        self.kernel.discards |= spec.step == Step::OnDiscard;
        if spec.step == Step::SubscribeOn {
            self.pinned = spec.moves().or(self.pinned);
        }
        let index = self.newest as Index;
        if let Some(segment) = segment {
            self.segments.0[segment].1 += 1;
        }
        if let Some((guilty, _)) = self.kernel.fault.as_mut().filter(|_| *id == Id::GUILTY) {
            *guilty = Id(index);
        }
        *id = Id(index);
        let objects = spec.objects.as_deref().unwrap_or_default();
        if let Some(sketch) = &mut self.sketch {
            sketch.note(spec.step, spec.numbers, objects);
        }
        let given = objects
            .iter()
            .rev()
            .fold(0, |mask, object| mask << 1 | i64::from(!matches!(object, Argument::Absent)));
        let [first, second] = spec.numbers;
        self.session.report(Report::Node, &[index.into(), spec.step as i64, first, second, given]);
    }

    fn entry<W: Chain, T: 'static, G: Tag<T, W::In>>(&self) -> Target {
        self.segment.map_or(self.target, |segment| Target::new::<W, T, G>(segment, self.target.depth + 1))
    }

    /// Says that `plan` feeds the head of the chain `W`, which is being described.
    pub(super) fn upstream<W: Chain, T: 'static, G: Tag<T, W::In>>(&mut self, plan: Option<AnyPlan>) {
        self.target = self.entry::<W, T, G>();
        self.upstream = plan;
    }

    /// Says how the chain `W` is entered right after the next node.
    pub(super) fn junction<W: Chain, T: 'static, G: Tag<T, W::In>>(&mut self) {
        // If no node comes after it, the segment will not outlive it.
        let followed = self.segment.is_some_and(|segment| self.segments.0[segment].1 > 0);
        self.junction = followed.then(|| self.entry::<W, T, G>());
    }

    /// Says how the elements of an input of the most recent node enter the chain `W`.
    pub(super) fn input<W: Chain, T: 'static, G: Tag<T, W::In>>(&mut self, input: usize) {
        self.nodes[self.newest].inputs[input] = self.entry::<W, T, G>();
    }
}
