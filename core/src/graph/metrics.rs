//! The statistics of the whole process.

use super::{Chart, Flow, GraphStats, SchedulerStats};
use crate::flux::runtime;
use crate::monitor::Meter;
use crate::reactor::Runtime;

/// Reads the counters of every graph, every stream under [`metrics`](crate::Flux::metrics), and every loop and pool.
pub struct Metrics;

/// All the subscriptions that pass a `metrics` of one name, added up.
#[derive(Clone, Debug)]
pub struct StreamStats {
    /// The name.
    pub name: String,
    /// How many are running.
    pub subscriptions: usize,
    /// Their counters.
    pub flow: Flow,
}

/// The whole process at one moment.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// Those that have been run.
    pub graphs: Vec<GraphStats>,
    /// In the order of their names.
    pub streams: Vec<StreamStats>,
    /// The loops and the pools that have been used.
    pub schedulers: Vec<SchedulerStats>,
}

impl Snapshot {
    /// With the schedulers of a host.
    #[doc(hidden)]
    pub fn of(runtime: &Runtime) -> Self {
        let stream = |(name, flow, subscriptions)| StreamStats { name, subscriptions, flow };
        let streams = Meter::read_all().into_iter().map(stream).collect();
        Self { graphs: Chart::all_stats(), streams, schedulers: runtime.stats() }
    }
}

impl Metrics {
    /// The counters as they are now.
    pub fn snapshot() -> Snapshot {
        Snapshot::of(runtime())
    }

    /// The same, in Prometheus's text format.
    #[cfg(feature = "io")]
    pub fn prometheus() -> String {
        Self::snapshot().to_prometheus()
    }

    /// Serves a live page at `/`, and [Prometheus's text](Self::prometheus) at `/metrics`. By default it listens on
    /// 127.0.0.1.
    #[cfg(feature = "io")]
    pub fn serve(options: impl Into<crate::io::ListenOptions>) -> Result<crate::io::Server, crate::Error> {
        Self::site(runtime()).listen(options)
    }
}
