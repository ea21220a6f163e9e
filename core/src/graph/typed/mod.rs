//! Graphs as Rust has them.

mod functions;
mod options;
mod subscriber;
mod wiring;

use std::sync::Arc;

pub use functions::{SinkResult, StageFunction};
pub use options::NodeOptions;

use self::functions::{Element, Type};
use self::wiring::{Inputs, Place, Run, until};
use super::{Chart, Checked, GraphStats, Kind, refusal};
use crate::kernel::links::Map;
use crate::kernel::{Outline, guard};
use crate::sync::Mutex;
use crate::{Error, Flux, Mono, Problem, ProblemKind, Publisher, Subscriber};

const NO_INPUTS: [&str; 0] = [];

/// What only Rust knows of a node.
struct Part {
    options: NodeOptions,
    takes: Vec<Type>,
    gives: Type,
    outline: Box<dyn Fn() -> Outline + Send + Sync>,
    wire: Box<dyn Fn(Place) + Send + Sync>,
}

#[derive(Default)]
struct State {
    parts: Vec<Arc<Part>>,
    /// The first thing that was wrong with a node.
    fault: Option<Error>,
    latest: Option<Run>,
}

/// Named sources, stages and sinks, joined by edges that buffer. A clone is the same graph.
///
/// Nodes may be added in any order. Whatever is wrong with one, such as a name that is taken or an input of another type,
/// is the error of [`check`](Self::check) and of [`run`](Self::run).
#[derive(Clone)]
pub struct Graph {
    chart: Arc<Chart>,
    state: Arc<Mutex<State>>,
}

impl Default for Graph {
    fn default() -> Self {
        Self { chart: Chart::new(None).expect("only a name can be wrong"), state: Arc::default() }
    }
}

/// Adding nodes.
impl Graph {
    /// One with no nodes and no name.
    pub fn new() -> Self {
        Self::default()
    }

    /// One whose statistics, and whose subscriptions to feeds, have this name.
    pub fn named(name: &str) -> Self {
        let mut graph = Self::new();
        match Chart::new(Some(name)) {
            Ok(chart) => graph.chart = chart,
            Err(error) => graph.state.lock().fault = Some(error),
        }
        graph
    }

    fn add<A: Element, T: Element>(
        &self,
        options: NodeOptions,
        wire: impl Fn(Place) + Send + Sync + 'static,
    ) -> &Self {
        let takes = vec![Type::of::<A>(); options.declaration.inputs.len()];
        self.push(Part {
            options,
            takes,
            gives: Type::of::<T>(),
            outline: Box::new(Outline::default),
            wire: Box::new(wire),
        })
    }

    fn push(&self, part: Part) -> &Self {
        let mut state = self.state.lock();
        match self.chart.add(part.options.declaration.clone()) {
            Ok(()) => state.parts.push(Arc::new(part)),
            Err(error) => _ = state.fault.get_or_insert(error),
        }
        self
    }

    fn add_source<T: Element>(
        &self,
        options: NodeOptions,
        make: impl Fn(i64, usize) -> Flux<T> + Send + Sync + 'static,
    ) -> &Self {
        let make = Arc::new(make);
        self.add::<T, T>(options, move |place| {
            let (make, run, node) = (make.clone(), place.run.id, place.node);
            let body = until(place.attempts()(Box::new(move || make(run, node))), &place.run.stop);
            place.emit(body);
        })
    }

    /// Adds a source, which is subscribed to once in each run.
    pub fn source(&self, node: impl Into<NodeOptions>, elements: impl Publisher<Item: Clone>) -> &Self {
        let elements = elements.into_flux().boxed();
        self.add_source(node.into().of_kind(Kind::Source, NO_INPUTS), move |_, _| elements.clone())
    }

    /// Adds a source that resumes a named subscription. A value is acknowledged once all that follows from it is safe.
    #[cfg(feature = "feed")]
    pub fn source_feed<T: Element>(&self, node: impl Into<NodeOptions>, feed: &crate::Feed<T>) -> &Self {
        let (options, feed) = (node.into().of_kind(Kind::FeedSource, NO_INPUTS), feed.clone());
        let name = options
            .subscription
            .clone()
            .unwrap_or_else(|| self.chart.subscription(&options.declaration.name));
        self.add_source(options, move |run, node| feed.source_of(&name, run, node))
    }

    /// Adds a stage, whose function is given a `Flux` for each of `inputs`.
    pub fn stage<P, F: StageFunction<P>>(
        &self,
        node: impl Into<NodeOptions>,
        function: F,
        inputs: impl IntoIterator<Item: AsRef<str>>,
    ) -> &Self {
        let function = Arc::new(function);
        let apply = move |first, rest: &Inputs| function.apply(first, rest);
        let probe = apply.clone();
        self.push(Part {
            options: node.into().of_kind(Kind::Stage, inputs),
            takes: F::takes(),
            gives: Type::of::<F::Item>(),
            outline: Box::new(move || probe(Inputs::default().get(0), &Inputs::default()).outline()),
            wire: Box::new(move |place| {
                let body = place.apply(apply.clone());
                place.emit(body);
            }),
        })
    }

    /// Adds a node that emits the elements of all of `inputs`, as they come.
    pub fn merge<T: Element>(
        &self,
        node: impl Into<NodeOptions>,
        inputs: impl IntoIterator<Item: AsRef<str>>,
    ) -> &Self {
        self.add::<T, T>(node.into().of_kind(Kind::Merge, inputs), |place| {
            let inputs = place.inputs();
            place.emit(Flux::merge(
                (0..inputs.count()).map(|position| inputs.get::<T>(position)).collect::<Vec<_>>(),
            ));
        })
    }

    /// Adds a route, which sends each element to the branch whose name `key` returns. Other nodes read the branches.
    pub fn route<T: Element, Q: AsRef<str>>(
        &self,
        node: impl Into<NodeOptions>,
        key: impl Fn(&T) -> Q + Send + Sync + 'static,
        input: &str,
        branches: impl IntoIterator<Item: AsRef<str>>,
    ) -> &Self {
        let names: Vec<String> = branches.into_iter().map(|branch| branch.as_ref().into()).collect();
        let positions: std::collections::HashMap<_, _> = names.iter().cloned().zip(0..).collect();
        self.add_route(node.into(), input, names, move |element| {
            let key = key(element);
            positions
                .get(key.as_ref())
                .copied()
                .ok_or_else(|| format!("no branch is named {:?}", key.as_ref()))
        })
    }

    /// Like [`route`](Self::route), to the first branch whose predicate accepts the element.
    #[expect(clippy::type_complexity, reason = "an alias would hide what to pass")]
    pub fn route_by<T: Element>(
        &self,
        node: impl Into<NodeOptions>,
        branches: Vec<(&str, Box<dyn Fn(&T) -> bool + Send + Sync>)>,
        input: &str,
    ) -> &Self {
        let (names, tests): (_, Vec<_>) =
            branches.into_iter().map(|(name, test)| (name.to_owned(), test)).unzip();
        self.add_route(node.into(), input, names, move |element| {
            tests.iter().position(|test| test(element)).ok_or_else(|| "no branch accepts an element".into())
        })
    }

    fn add_route<T: Element>(
        &self,
        options: NodeOptions,
        input: &str,
        names: Vec<String>,
        pick: impl Fn(&T) -> Result<usize, String> + Send + Sync + 'static,
    ) -> &Self {
        let mut options = options.of_kind(Kind::Route, [input]);
        let otherwise = options.otherwise.as_ref().map(|_| names.len());
        options.declaration.branches = names.into_iter().chain(options.otherwise.clone()).collect();
        let pick = Arc::new(pick);
        let tagged = move |element: T| match pick(&element).or_else(|cause| otherwise.ok_or(cause)) {
            Ok(branch) => Ok((branch, element)),
            Err(cause) => Err(Error::from(Problem::new(
                ProblemKind::Missing,
                format!("{cause}, and the route has no otherwise"),
            ))
            .into()),
        };
        self.add::<T, T>(options, move |place| match (place.row.branch, place.inputs()) {
            (None, inputs) => place.emit(inputs.get(0).fuse(Map::new(tagged.clone())).boxed()),
            (Some(own), inputs) => {
                place.emit(
                    inputs
                        .get::<(usize, T)>(0)
                        .filter(move |(branch, _)| *branch == own)
                        .map(|it| it.1)
                        .boxed(),
                );
            }
        })
    }

    /// Adds a sink that calls `write` for each element, and waits for any `Mono` that it returns.
    pub fn sink<T: Element, R: SinkResult>(
        &self,
        node: impl Into<NodeOptions>,
        write: impl Fn(T) -> R + Send + Sync + 'static,
        input: &str,
    ) -> &Self {
        let write = Arc::new(write);
        let calls = move |elements: Flux<T>, _: &Inputs| {
            let write = write.clone();
            elements.map_not_null(move |element| write(element).rest()).concat_map(|rest| rest).boxed()
        };
        self.add::<T, ()>(node.into().of_kind(Kind::Sink, [input]), move |place| {
            let body = place.apply(calls.clone());
            place.end(body, Flux::then);
        })
    }

    /// Adds a sink that requests at its own pace. It serves one run, and gets the graph's error if that fails.
    pub fn sink_subscriber<T: Element>(
        &self,
        node: impl Into<NodeOptions>,
        subscriber: impl Subscriber<T>,
        input: &str,
    ) -> &Self {
        let subscriber = Arc::new(Mutex::new(Some(subscriber)));
        self.add::<T, ()>(node.into().of_kind(Kind::SubscriberSink, [input]), move |place| {
            let (subscriber, over, body) =
                (subscriber.clone(), place.run.over.clone(), place.inputs().get::<T>(0));
            place.end(body, move |elements| {
                let Some(subscriber) = subscriber.lock().take() else {
                    return Mono::error(Problem::new(
                        ProblemKind::State,
                        "a subscriber can serve only one run",
                    ));
                };
                subscriber::serve(subscriber, elements, &over)
            });
        })
    }

    /// Adds a sink that publishes to a feed, which stays open.
    #[cfg(feature = "feed")]
    pub fn sink_feed<T: Element>(
        &self,
        node: impl Into<NodeOptions>,
        feed: &crate::Feed<T>,
        input: &str,
    ) -> &Self {
        let feed = feed.clone();
        self.add::<T, ()>(node.into().of_kind(Kind::FeedSink, [input]), move |place| {
            let (feed, sink, body) = (feed.clone(), (place.run.id, place.node), place.inputs().get::<T>(0));
            place.end(body, move |elements| feed.publish_as(Some(sink), elements).then());
        })
    }
}

/// Running.
impl Graph {
    fn checked(&self) -> Result<(Checked, Vec<Arc<Part>>), Error> {
        let state = self.state.lock();
        let parts = state.fault.clone().map_or_else(|| Ok(state.parts.clone()), Err)?;
        drop(state);
        for Part { options: NodeOptions { declaration: own, .. }, takes, .. } in
            parts.iter().map(|part| &**part)
        {
            if own.inputs.len() != takes.len() {
                let (name, given, taken) = (&own.name, own.inputs.len(), takes.len());
                return Err(refusal(format!(
                    "the stage {name:?} has {given} inputs, but its function takes {taken}"
                )));
            }
        }
        let part =
            |position: usize| parts.get(position).ok_or_else(|| refusal("a node was added during the check"));
        let checked = self.chart.check(|stage| guard(|| Ok((part(stage)?.outline)())))?;
        let layout = checked.layout();
        for node in layout.nodes.iter().filter(|node| node.kind != Kind::Branch) {
            for (edge, Type(id, taken)) in node.inputs.iter().zip(&part(node.declared)?.takes) {
                let Type(given_id, given) = part(layout.nodes[layout.edges[*edge].from].declared)?.gives;
                if given_id != *id {
                    return Err(refusal(format!(
                        "the edge {} carries {given}, but is read as {taken}",
                        layout.title(*edge)
                    )));
                }
            }
        }
        Ok((checked, parts))
    }

    /// Fails unless the graph can run, with an error that names the nodes at fault.
    pub fn check(&self) -> Result<(), Error> {
        self.checked().map(drop)
    }

    /// Checks the graph as it is now. Each subscription to the result runs it, and ends when every sink has ended.
    ///
    /// A node's error cancels the others, and has a [note](Error::notes) with its name.
    pub fn run(&self) -> Mono<()> {
        let (checked, parts) = match self.checked() {
            Ok((checked, parts)) => (Arc::new(checked), parts),
            Err(error) => return Mono::error(error),
        };
        let (graph, rows) = (self.clone(), checked.rows());
        let wire = Arc::new(move |run: &Run, context: &crate::Context| {
            let mut sinks = Vec::new();
            for (node, row) in rows.iter().enumerate() {
                let Part { options, wire, .. } = &*parts[row.declared];
                wire(Place { run, node, row, options, context, sinks: &mut sinks });
            }
            sinks
        });
        Mono::defer(move || {
            let (graph, wire) = (graph.clone(), wire.clone());
            graph.chart.begin(&checked).map_or_else(Mono::error, |id| {
                let run = Run::new(id);
                let _earlier = graph.state.lock().latest.replace(run.clone());
                // The statistics of a run are there for as long as it lasts.
                run.supervise(move |run, context| wire(run, context)).do_finally(move |_| _ = &graph).boxed()
            })
        })
    }

    /// Ends the sources now, and lets what is in flight drain. The result completes when the run has ended.
    pub fn stop(&self) -> Mono<()> {
        let latest = self.state.lock().latest.clone();
        latest.map_or_else(Mono::empty, |run| {
            _ = run.stop.try_emit_empty();
            run.over.as_mono().on_error_complete().boxed()
        })
    }

    /// The counters of the latest run. It fails for an unknown input or a cycle.
    pub fn stats(&self) -> Result<GraphStats, Error> {
        self.chart.stats()
    }

    /// The graph as a Mermaid flowchart. It fails as [`stats`](Self::stats) does.
    pub fn to_mermaid(&self) -> Result<String, Error> {
        Ok(self.stats()?.to_mermaid())
    }
}
