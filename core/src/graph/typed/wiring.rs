//! The streams of one run. It takes the steps of the recipes in `codegen/operators/graphs.toml`, which explains them.

use std::sync::Arc;

use super::NodeOptions;
use super::functions::Element;
use crate::engine::MailKind;
use crate::engine::codes::HubKind;
use crate::flux::{reader, start_hub};
use crate::graph::{Intake, Row};
use crate::kernel::links::{InletLink, Marker};
use crate::kernel::{Address, AnyPlan, Argument, Held, Spec};
use crate::operators::Step;
use crate::sync::Mutex;
use crate::{Context, EmptySink, Flux, Mono, Problem, ProblemKind, Sinks};

/// How far a node that several read may run ahead of its edges.
const SHARED_PREFETCH: i64 = 64;
const INNER_PREFETCH: usize = 32;

fn spec(step: Step, run: i64, position: usize) -> Spec {
    Spec::new(step).numbers([run, position as i64])
}

/// Sends a node's error to its run.
#[derive(Clone)]
struct Guard {
    run: i64,
    node: usize,
    note: Arc<str>,
    failure: EmptySink<()>,
}

impl Guard {
    fn around<T: Element>(&self, stream: Flux<T>) -> Flux<T> {
        let Self { run, node, note, failure } = self.clone();
        let diverted =
            stream.fuse(Marker(spec(Step::GraphFailure, run, node))).on_error_resume(move |error| {
                error.annotate(&note);
                _ = failure.try_emit_error(error);
                Flux::never()
            });
        diverted.boxed()
    }
}

/// The edges of a node. With none, they stand for any: the function is only being looked at.
#[derive(Clone, Default)]
pub struct Inputs {
    guard: Option<Guard>,
    edges: Arc<[(Address, Intake)]>,
}

impl Inputs {
    pub(super) fn count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn get<T: Element>(&self, position: usize) -> Flux<T> {
        let Some((guard, (hub, Intake { edge, prefetch, grace }))) =
            self.guard.as_ref().zip(self.edges.get(position).cloned())
        else {
            return Flux::never().gated(spec(Step::GraphExit, -1, 0));
        };
        let mut read = Flux::<T>::inlet(reader(hub, -1, grace));
        if prefetch > 0 {
            read = Flux::inlet(
                Spec::new(Step::GraphTail).numbers([prefetch as i64, -1]).objects([read.into_argument()]),
            );
        }
        let claimed = read.fuse(Marker(spec(Step::GraphClaim, guard.run, edge))).boxed();
        guard.around(claimed).gated(spec(Step::GraphExit, guard.run, edge))
    }
}

fn close(hub: &Address) {
    hub.post_with(MailKind::Disconnect, Held::Absent, [-1, 0]);
}

fn hub<T: Element>(step: Step, numbers: [i64; 2], source: Flux<T>) -> Address {
    let input = InletLink::<T>::new(Spec::new(step).numbers(numbers).objects([source.into_argument()]));
    start_hub(HubKind::Scoped, -1, -1, T::clone).start(AnyPlan::of(input))
}

/// What the nodes of one run share.
#[derive(Clone)]
pub struct Run {
    pub id: i64,
    pub stop: EmptySink<()>,
    pub over: EmptySink<()>,
    failure: EmptySink<()>,
    hubs: Arc<Mutex<Vec<Address>>>,
}

impl Run {
    pub fn new(id: i64) -> Self {
        Self { id, stop: Sinks::empty(), over: Sinks::empty(), failure: Sinks::empty(), hubs: Arc::default() }
    }

    /// `wire` starts the nodes, and gives the sinks.
    pub fn supervise(
        self,
        wire: impl Fn(&Self, &Context) -> Vec<Flux<()>> + Send + Sync + 'static,
    ) -> Mono<()> {
        let (run, hubs, over) = (self.clone(), self.hubs.clone(), [(); 3].map(|()| self.over.clone()));
        let wire = Arc::new(wire);
        let wired =
            Flux::defer_contextual(move |context| until(Flux::merge(wire(&run, context)), &run.failure));
        let [completed, failed, cancelled] = over;
        wired
            .do_finally(move |_| hubs.lock().clone().iter().for_each(close))
            .fuse(Marker(spec(Step::GraphSupervisor, self.id, 0)))
            .do_on_complete(move || _ = completed.try_emit_empty())
            .do_on_error(move |error| _ = failed.try_emit_error(error.clone()))
            .do_on_cancel(move || {
                _ = cancelled.try_emit_error(Problem::new(ProblemKind::Cancelled, "the graph was cancelled"))
            })
            .then()
    }
}

/// Ends a stream at a signal, without moving it.
pub fn until<T: Send + 'static>(stream: Flux<T>, signal: &EmptySink<()>) -> Flux<T> {
    stream.gated(Spec::new(Step::GraphUntil).objects([signal.as_mono().into_argument()]))
}

/// One node of a run, while it is being wired.
pub struct Place<'a> {
    pub run: &'a Run,
    pub node: usize,
    pub row: &'a Row,
    pub options: &'a NodeOptions,
    pub context: &'a Context,
    pub sinks: &'a mut Vec<Flux<()>>,
}

impl Place<'_> {
    pub fn inputs(&self) -> Inputs {
        let hubs = self.run.hubs.lock();
        Inputs {
            guard: Some(self.guard()),
            edges: self.row.inputs.iter().map(|input| (hubs[input.edge].clone(), *input)).collect(),
        }
    }

    /// Subscribes to what `make` returns, again after a failure if the node has a policy.
    pub fn attempts<T: Element>(
        &self,
    ) -> impl Fn(Box<dyn Fn() -> Flux<T> + Send + Sync>) -> Flux<T> + Clone + Send + use<T> {
        let (restart, setback) =
            (self.options.restart.clone(), spec(Step::GraphSetback, self.run.id, self.node));
        move |make| {
            let make = Arc::new(make);
            let made = Flux::defer(move || make());
            restart.clone().map_or(made.clone(), |retry| made.fuse(Marker(setback.clone())).retry_when(retry))
        }
    }

    /// A function of the node's inputs, applied to them or to each element by itself.
    pub fn apply<A: Element, T: Element>(
        &self,
        function: impl Fn(Flux<A>, &Inputs) -> Flux<T> + Send + Sync + 'static,
    ) -> Flux<T> {
        let (inputs, attempt, function) = (self.inputs(), self.attempts(), Arc::new(function));
        if self.row.workers == 0 {
            return attempt(Box::new(move || function(inputs.get(0), &inputs)));
        }
        let place = Spec::new(Step::SubscribeOn)
            .numbers([self.row.workers_scheduler, -1])
            .objects([self.scheduler()]);
        let each = move |element: A| {
            let (function, element) = (function.clone(), Mutex::new(element));
            let one = move || function(Mono::just(element.lock().clone()).flux().boxed(), &Inputs::default());
            attempt(Box::new(one)).fuse(Marker(place.clone())).boxed()
        };
        let (elements, workers) = (inputs.get::<A>(0), self.row.workers as usize);
        if self.row.is_ordered {
            elements.flat_map_sequential_with(each, workers, INNER_PREFETCH)
        } else {
            elements.flat_map_with(each, workers, INNER_PREFETCH)
        }
    }

    fn scheduler(&self) -> Argument {
        self.options.scheduler.clone().map_or(Argument::Absent, Argument::Scheduler)
    }

    fn guard(&self) -> Guard {
        Guard {
            run: self.run.id,
            node: self.node,
            note: self.row.note.as_str().into(),
            failure: self.run.failure.clone(),
        }
    }

    fn node<T: Element>(&self, body: Flux<T>) -> Flux<T> {
        let place = Spec::new(Step::GraphPin).numbers([self.row.scheduler, -1]).objects([self.scheduler()]);
        let (edges, counted) = (
            self.inputs().edges,
            body.fuse(Marker(place)).gated(spec(Step::GraphNode, self.run.id, self.node)),
        );
        let closing = counted.do_finally(move |_| edges.iter().for_each(|(hub, _)| close(hub)));
        self.guard().around(closing.scope(self.context.clone()).boxed())
    }

    /// Starts a node that others read.
    pub fn emit<T: Element>(self, body: Flux<T>) {
        let (mut output, readers) = (self.node(body), self.row.outputs.len() as i64);
        if readers > 1 {
            output = Flux::inlet(reader(hub(Step::Connection, [SHARED_PREFETCH, -1], output), readers, 0));
        }
        for size in &self.row.outputs {
            let edge = self.run.hubs.lock().len();
            let entry = output.clone().gated(spec(Step::GraphEntry, self.run.id, edge));
            let own = hub(Step::GraphHead, size.map(u64::cast_signed), entry);
            self.run.hubs.lock().push(own.clone());
            Flux::<()>::linkless(Spec::new(Step::Connect).objects([Argument::Address(own)])).subscribe(drop);
        }
    }

    /// Adds a sink. `finish` subscribes to its elements, and ends when it is done with them.
    pub fn end<T: Element>(
        self,
        body: Flux<T>,
        finish: impl Fn(Flux<T>) -> Mono<()> + Send + Sync + 'static,
    ) {
        let (elements, finish) = (self.node(body), Arc::new(finish));
        let done = self.guard().around(Flux::defer(move || finish(elements.clone())));
        self.sinks.push(Flux::inlet(reader(hub(Step::Connection, [1, -1], done), 1, 0)));
    }
}
