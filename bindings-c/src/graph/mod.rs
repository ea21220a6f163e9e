//! Graphs. The core checks and counts, and the recipe `graph_run` wires. This keeps the user's functions.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

mod metrics;
mod nodes;

use std::ffi::c_char;
use std::sync::Arc;

use crossflux::Error;
use crossflux::engine::codes::HubKind;
use crossflux::graph::{Chart, Checked, GraphStats};
use crossflux::host::port;
use crossflux::operators::Step;
use crossflux::sync::Mutex;

use self::metrics::NANOSECONDS;
use self::nodes::Part;
use crate::errors::{cf_status, or_error, status, wrong_argument};
use crate::handle::{self, borrow};
use crate::io::bridge;
use crate::object::{Made, Object};
use crate::outline::outline;
use crate::plan::{build, cf_mono, step};
use crate::value::{Value, cf_value};
use crate::{host, native, recipes};

/// Named sources, stages and sinks, joined by edges that buffer. Nodes may be added in any order.
pub struct cf_graph {
    chart: Arc<Chart>,
    parts: Mutex<Vec<Arc<Part>>>,
    latest: Mutex<Option<Run>>,
}

#[derive(Clone)]
struct Run {
    id: i64,
    stop: Object,
    over: Object,
}

fn object(value: port::Value) -> Object {
    match value {
        port::Value::List(items) => host::of(items.into_iter().map(object)),
        port::Value::Text(text) => Object::Text(text.into()),
        port::Value::Bool(truth) => Object::truth(truth),
        port::Value::Int(number) => Object::integer(number),
        _ => Object::Absent,
    }
}

fn deferred(supplier: impl Fn() -> Made + Send + Sync + 'static) -> Object {
    step(Step::Defer, Object::Absent, [-1; 2], [native::function(move |_| supplier())])
}

impl cf_graph {
    fn checked(&self) -> Result<(Checked, Vec<Arc<Part>>), Error> {
        let parts = self.parts.lock().clone();
        let checked = self.chart.check(|stage| {
            let part = parts.get(stage).ok_or_else(|| wrong_argument("a node was added during the check"))?;
            Ok(outline(part.probe()?.into_plan()?))
        });
        Ok((checked?, parts))
    }
}

/// Makes a graph. `name`, which may be NULL, is for its statistics and for its subscriptions to feeds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_new(name: *const c_char) -> *mut cf_graph {
    handle::make("cf_graph_new", || {
        let chart = Chart::new(bridge::optional(name)?.as_deref())?;
        Ok(cf_graph { chart, parts: Mutex::default(), latest: Mutex::default() })
    })
}

/// Fails, with the names of the nodes at fault, unless the graph can run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_check(graph: *mut cf_graph) -> cf_status {
    status("cf_graph_check", || borrow("graph", graph)?.checked().map(drop))
}

/// Checks the graph as it is now. Each subscription to the result runs it, and ends when every sink has ended. A node's
/// error cancels the others, and has its name in `cf_error_notes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_run(graph: *mut cf_graph) -> *mut cf_mono {
    build("cf_graph_run", || {
        let graph = borrow("graph", graph)?;
        let (checked, parts) = graph.checked()?;
        let rows = host::of(checked.rows().into_iter().map(|row| object(row.into())));
        Ok(deferred(move || {
            let signal = || host::new_sink(HubKind::One as i64);
            let run = Run { id: graph.chart.begin(&checked)?, stop: signal()?, over: signal()? };
            let _earlier = graph.latest.lock().replace(run.clone());
            let lists = host::of(parts.iter().map(|part| part.of(&run)));
            let (plan, graph) =
                (recipes::graph_run(run.id, rows.clone(), lists, run.stop, run.over)?, graph.clone());
            // The statistics of a run are there for as long as it lasts.
            Ok(step(Step::DoFinally, plan, [-1; 2], [native::action(move |_| Ok(_ = &graph))]))
        }))
    })
}

/// Ends the sources now, and lets what is in flight drain. The result completes when the run has ended, and may be freed
/// unused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_stop(graph: *mut cf_graph) -> *mut cf_mono {
    build("cf_graph_stop", || {
        let (latest, empty) = (borrow("graph", graph)?.latest.lock().clone(), || {
            step(Step::Empty, Object::Absent, [-1; 2], [])
        });
        let Some(run) = latest else { return Ok(empty()) };
        host::end_sink(run.stop, Object::Absent)?;
        Ok(step(
            Step::OnErrorResume,
            host::sink_flux(run.over)?,
            [-1; 2],
            [native::function(move |_| Ok(empty()))],
        ))
    })
}

unsafe fn show(function: &str, graph: *mut cf_graph, write: fn(&GraphStats) -> String) -> cf_value {
    or_error(function, || Ok(Value::text(write(&borrow("graph", graph)?.chart.stats()?))))
}

/// The counters of the latest run as the text of JSON, which the caller must free; or an error. Times are in nanoseconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_stats(graph: *mut cf_graph) -> cf_value {
    show("cf_graph_stats", graph, |stats| stats.to_json(NANOSECONDS).to_string())
}

/// The graph as the text of a Mermaid flowchart, which the caller must free; or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_to_mermaid(graph: *mut cf_graph) -> cf_value {
    show("cf_graph_to_mermaid", graph, GraphStats::to_mermaid)
}

/// The graph as the text of an SVG picture, with the counters of the latest run, which the caller must free; or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_to_svg(graph: *mut cf_graph) -> cf_value {
    show("cf_graph_to_svg", graph, GraphStats::to_svg)
}

/// Another reference to a graph.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_ref(graph: *mut cf_graph) -> *mut cf_graph {
    handle::retain(graph)
}

/// Gives up a reference to a graph, or does nothing for NULL. A run goes on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_graph_free(graph: *mut cf_graph) {
    handle::release(graph);
}
