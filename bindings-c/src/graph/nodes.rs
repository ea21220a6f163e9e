//! Adding nodes to a graph.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use crossflux::graph::{Declaration, Kind};
use crossflux::host::dynamic::Run as Chain;
use crossflux::operators::Step;
use crossflux::sync::Mutex;
use crossflux::{Error, Problem, ProblemKind};

use super::{Run, cf_graph};
use crate::callback::{UserData, cf_destructor, cf_function};
use crate::errors::{cf_status, status, wrong_argument};
use crate::feed::{self, cf_feed};
use crate::handle::borrow;
use crate::io::bridge::{self, Given};
use crate::object::{Made, Object};
use crate::plan::{C, Plan, cf_flux, step};
use crate::scheduler::cf_scheduler;
use crate::subscription::{Subscriber, cf_subscriber};
use crate::value::{CF_FLUX, CF_INT, Value};
use crate::{host, native, recipes, take};

/// Makes a stage's stream from one for each of its inputs, which it takes over as an operator does.
pub type cf_stage_function =
    Option<unsafe extern "C" fn(data: *mut c_void, inputs: *const *mut cf_flux) -> *mut cf_flux>;

/// What may be said of a node besides its function. Fields that are zero are left out.
#[repr(C)]
pub struct cf_node_options {
    /// How many elements each edge into the node holds. The default is 256.
    pub buffer: usize,
    /// The inputs whose edges drop what comes while they are full, with NULL after the last.
    pub drop: *const *const c_char,
    /// How many failures in a row it survives. A source is subscribed to again, a stage goes on with its next element, and
    /// a sink or a stage with workers tries the same element again.
    pub restarts: i64,
    /// The pause before the first of those, which then doubles.
    pub restart_backoff: i64,
    /// Applies the function to each element by itself, on up to this many threads at a time.
    pub workers: usize,
    /// The workers' results go on as they come.
    pub unordered: bool,
    /// Where its callbacks run. By default they stay on the current reactor, or else get a worker of their own.
    pub scheduler: *mut cf_scheduler,
    /// For a route: the branch of the elements that belong to no other. Without one, such an element fails the graph.
    pub otherwise: *const c_char,
    /// For a source that is a feed: the name under which it resumes. By default that is the graph's name, if it has one, a
    /// slash, and the source's.
    pub subscription: *const c_char,
}

/// Takes a list of a node's inputs, or a sink's elements. A stage that is only being looked at has no run.
type Maker = Box<dyn Fn(Object, Option<&Run>, usize) -> Made + Send + Sync>;

pub struct Part {
    body: Maker,
    finish: Maker,
    restart: Object,
    scheduler: Object,
    inputs: usize,
}

impl Part {
    /// As the recipe takes it.
    pub(super) fn of(self: &Arc<Self>, run: &Run) -> Object {
        let function = |maker: fn(&Self) -> &Maker| {
            let (part, run) = (self.clone(), run.clone());
            native::function(move |[given, node, _]| maker(&part)(given, Some(&run), node.bits() as usize))
        };
        host::list([
            function(|part| &part.body),
            function(|part| &part.finish),
            self.restart.clone(),
            self.scheduler.clone(),
        ])
    }

    pub(super) fn probe(&self) -> Made {
        (self.body)(host::of(vec![recipes::graph_probe()?; self.inputs]), None, 0)
    }
}

/// A node that is being added.
struct Node {
    graph: Arc<cf_graph>,
    declaration: Declaration,
    options: cf_node_options,
}

impl Node {
    unsafe fn new(
        graph: *mut cf_graph,
        name: *const c_char,
        kind: Kind,
        inputs: Vec<String>,
        options: *const cf_node_options,
    ) -> Result<Self, Error> {
        let (graph, options) = (borrow("graph", graph)?, take::options(options));
        let declaration = Declaration {
            name: bridge::string("name", name)?,
            kind,
            inputs,
            buffer: bridge::size(options.buffer).map(|size| size as u64),
            drop: bridge::strings(options.drop)?.unwrap_or_default(),
            restarts: take::count("restarts", options.restarts)? > 0,
            workers: bridge::size(options.workers).map(|count| count as u64),
            is_ordered: !options.unordered,
            ..Declaration::default()
        };
        Ok(Self { graph, declaration, options })
    }

    unsafe fn add(
        self,
        body: impl Fn(Object, Option<&Run>, usize) -> Made + Send + Sync + 'static,
    ) -> Result<(), Error> {
        self.push(Box::new(body), Box::new(|elements, _, _| Ok(elements)))
    }

    unsafe fn add_sink(
        self,
        finish: impl Fn(Object, &Run, usize) -> Made + Send + Sync + 'static,
    ) -> Result<(), Error> {
        let finish = move |elements, run: Option<&Run>, node| {
            finish(elements, run.expect("only stages are probed"), node)
        };
        self.push(Box::new(|inputs, _, _| host::at(inputs, 0)), Box::new(finish))
    }

    unsafe fn push(mut self, body: Maker, finish: Maker) -> Result<(), Error> {
        let (count, pause) =
            (self.options.restarts, take::duration("restart_backoff", self.options.restart_backoff)?);
        let retry = move |[attempt, ..]: [Object; 3]| {
            recipes::retry_backoff(attempt, count, pause, -1, 50, true, Object::Absent)
        };
        let restart = if self.declaration.restarts { native::function(retry) } else { Object::Absent };
        let scheduler = take::optional(take::scheduler("scheduler", self.options.scheduler))?;
        self.declaration.scheduler =
            scheduler.is_given().then(|| host::id_of(scheduler.clone())).transpose()?;
        let part = Arc::new(Part { body, finish, restart, scheduler, inputs: self.declaration.inputs.len() });
        let mut parts = self.graph.parts.lock();
        self.graph.chart.add(self.declaration).map(|()| parts.push(part.clone()))
    }
}

unsafe fn one(input: *const c_char) -> Result<Vec<String>, Error> {
    Ok(vec![bridge::string("input", input)?])
}

/// Adds a source, which it takes over, and which each run subscribes to once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_source(
    graph: *mut cf_graph,
    name: *const c_char,
    elements: *mut cf_flux,
    options: *const cf_node_options,
) -> cf_status {
    let elements = take::stream("elements", elements);
    status("cf_graph_source", || {
        let elements = elements?;
        Node::new(graph, name, Kind::Source, Vec::new(), options)?.add(move |_, _, _| Ok(elements.clone()))
    })
}

/// Adds a source that resumes a named subscription. A value is acknowledged once all that follows from it is safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_source_feed(
    graph: *mut cf_graph,
    name: *const c_char,
    feed: *mut cf_feed,
    options: *const cf_node_options,
) -> cf_status {
    status("cf_graph_source_feed", || {
        let (node, feed) =
            (Node::new(graph, name, Kind::FeedSource, Vec::new(), options)?, feed::borrow(feed)?);
        let given = bridge::optional(node.options.subscription)?;
        let name = given.unwrap_or_else(|| node.graph.chart.subscription(&node.declaration.name));
        node.add(move |_, run, node| {
            Ok(bridge::embed(feed.source_of(&name, run.map_or(-1, |run| run.id), node), |value| value))
        })
    })
}

/// Adds a stage. `inputs` has NULL after the last name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_stage(
    graph: *mut cf_graph,
    name: *const c_char,
    function: cf_stage_function,
    data: *mut c_void,
    destroy: cf_destructor,
    inputs: *const *const c_char,
    options: *const cf_node_options,
) -> cf_status {
    let user = UserData { data, destroy };
    status("cf_graph_stage", || {
        let function = function.ok_or_else(|| wrong_argument("function must not be NULL"))?;
        Node::new(graph, name, Kind::Stage, bridge::strings(inputs)?.unwrap_or_default(), options)?.add(
            move |inputs, _, _| {
                let plans =
                    host::items(&inputs).into_iter().map(Object::into_plan).collect::<Result<Vec<_>, _>>()?;
                let streams: Vec<*mut cf_flux> = plans.into_iter().map(Plan::into_raw).collect();
                take::stream("what a stage returns", function(user.pointer(), streams.as_ptr()))
            },
        )
    })
}

/// Adds a node that emits the elements of all of `inputs`, as they come. That has NULL after the last name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_merge(
    graph: *mut cf_graph,
    name: *const c_char,
    inputs: *const *const c_char,
    options: *const cf_node_options,
) -> cf_status {
    status("cf_graph_merge", || {
        let node =
            Node::new(graph, name, Kind::Merge, bridge::strings(inputs)?.unwrap_or_default(), options)?;
        node.add(|inputs, _, _| recipes::merge(inputs, -1, 32))
    })
}

/// Adds a route, which sends each element to one of `branches`. That has NULL after the last name, and other nodes read
/// the branches by those names. `pick` returns a position among them as a `cf_int`, or any other value for none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_route(
    graph: *mut cf_graph,
    name: *const c_char,
    pick: cf_function,
    data: *mut c_void,
    destroy: cf_destructor,
    input: *const c_char,
    branches: *const *const c_char,
    options: *const cf_node_options,
) -> cf_status {
    let pick = take::callback("pick", pick, data, destroy);
    status("cf_graph_route", || {
        let (pick, mut node) = (pick?, Node::new(graph, name, Kind::Route, one(input)?, options)?);
        let (names, otherwise) =
            (bridge::strings(branches)?.unwrap_or_default(), bridge::optional(node.options.otherwise)?);
        let (count, has_rest) = (names.len() as i64, otherwise.is_some());
        node.declaration.branches = names.into_iter().chain(otherwise).collect();
        let checked = native::function(move |[element, ..]| match pick.call([element])?.into_value() {
            chosen if chosen.kind() == CF_INT && (0..count).contains(&chosen.bits()) => {
                Ok(Object::Value(chosen))
            }
            _ if has_rest => Ok(Object::integer(count)),
            _ => Err(Problem::new(
                ProblemKind::Missing,
                "no branch accepts an element, and the route has no otherwise",
            )
            .into()),
        });
        node.add(move |inputs, _, _| recipes::graph_route(host::at(inputs, 0)?, checked.clone()))
    })
}

/// Adds a sink that calls `write` for each element. That returns `cf_null`, an error, or the `cf_flux_value` of a stream
/// which the sink waits for.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_sink(
    graph: *mut cf_graph,
    name: *const c_char,
    write: cf_function,
    data: *mut c_void,
    destroy: cf_destructor,
    input: *const c_char,
    options: *const cf_node_options,
) -> cf_status {
    let write = take::callback("write", write, data, destroy);
    status("cf_graph_sink", || {
        let (write, is_stream) =
            (write?, native::predicate(|[result, ..]| Ok(result.into_value().kind() == CF_FLUX)));
        Node::new(graph, name, Kind::Sink, one(input)?, options)?.add(move |inputs, _, _| {
            let results = step(Step::Map, host::at(inputs, 0)?, [-1; 2], [write.clone()]);
            let waits = step(Step::Filter, results, [-1; 2], [is_stream.clone()]);
            Ok(step(Step::ConcatMap, waits, [0, -1], [native::function(|[wait, ..]| Ok(wait))]))
        })
    })
}

/// Adds a sink that requests at its own pace. It serves one run, and gets the graph's error if that fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_sink_subscriber(
    graph: *mut cf_graph,
    name: *const c_char,
    subscriber: cf_subscriber,
    input: *const c_char,
    options: *const cf_node_options,
) -> cf_status {
    let subscriber = Mutex::new(Some(Subscriber::new(subscriber)));
    let start = native::action(move |[elements, ..]| {
        let own = subscriber.lock().take();
        let own =
            own.ok_or_else(|| Problem::new(ProblemKind::State, "a subscriber can serve only one run"))?;
        own.subscribe_to(Chain::<C>::new(elements.into_plan()?));
        Ok(())
    });
    status("cf_graph_sink_subscriber", || {
        let node = Node::new(graph, name, Kind::SubscriberSink, one(input)?, options)?;
        node.add_sink(move |elements, run, _| {
            recipes::graph_subscriber(elements, start.clone(), run.over.clone())
        })
    })
}

/// Adds a sink that publishes to a feed, which stays open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_sink_feed(
    graph: *mut cf_graph,
    name: *const c_char,
    feed: *mut cf_feed,
    input: *const c_char,
    options: *const cf_node_options,
) -> cf_status {
    status("cf_graph_sink_feed", || {
        let (node, feed) =
            (Node::new(graph, name, Kind::FeedSink, one(input)?, options)?, feed::borrow(feed)?);
        node.add_sink(move |elements, run, node| {
            Ok(bridge::embed(feed.publish_as(Some((run.id, node)), Given::of(elements.into_plan()?)), |_| {
                Value::NULL
            }))
        })
    })
}
