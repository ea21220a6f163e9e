//! Graphs of named streams, and the statistics of graphs, streams and schedulers.
//!
//! ```
//! use crossflux::prelude::*;
//!
//! let graph = Graph::new();
//! graph.source("numbers", Flux::from_iter(1..=3));
//! graph.stage("squares", |numbers: Flux<i32>| numbers.map(|n| n * n), ["numbers"]);
//! graph.stage("pairs", |a: Flux<i32>, b: Flux<i32>| a.zip_with(b), ["numbers", "squares"]);
//! graph.sink("print", |(n, square): (i32, i32)| println!("{n} {square}"), "pairs");
//! graph.run().block()?;
//! assert!(graph.stats()?.edges.iter().all(|edge| edge.flow.elements == 3));
//! # Ok::<(), crossflux::Error>(())
//! ```

mod arrange;
mod chart;
mod declaration;
#[cfg(feature = "io")]
mod json;
mod mermaid;
mod metrics;
#[cfg(feature = "io")]
mod page;
mod picture;
#[cfg(feature = "io")]
mod prometheus;
mod safety;
mod stats;
mod typed;

pub use metrics::{Metrics, Snapshot, StreamStats};
pub use stats::{EdgeStats, GraphStats, NodeStats};
pub use typed::{Graph, NodeOptions, SinkResult, StageFunction};
#[doc(hidden)]
pub use {
    crate::monitor::Kind,
    chart::{Chart, Checked, Intake, Row},
    declaration::Declaration,
};

pub use crate::monitor::{Flow, NodeState};
pub use crate::reactor::SchedulerStats;
use crate::{Error, Problem, ProblemKind};

fn refusal(message: impl Into<String>) -> Error {
    Problem::new(ProblemKind::Argument, message).into()
}

/// Names, as a message lists them.
fn listed<'a>(names: impl IntoIterator<Item = &'a String>, separator: &str) -> String {
    names.into_iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(separator)
}
