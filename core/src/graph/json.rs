//! Statistics as JSON, for the hosts.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Flow, GraphStats, Snapshot};

/// In units of which a second has `per_second`. Nanoseconds are whole.
fn time(duration: Duration, per_second: u64) -> Value {
    match per_second {
        1_000_000_000 => i64::try_from(duration.as_nanos()).unwrap_or(i64::MAX).into(),
        _ => (duration.as_secs_f64() * per_second as f64).into(),
    }
}

fn with_flow(mut object: Value, flow: Flow, per_second: u64) -> Value {
    let counts = [
        ("elements", flow.elements),
        ("demand", flow.demand),
        ("buffered", flow.buffered),
        ("dropped", flow.dropped),
    ];
    counts.into_iter().for_each(|(name, count)| object[name] = count.into());
    object["backpressured"] = time(flow.backpressured, per_second);
    object
}

impl GraphStats {
    /// Times are in units of which a second has `per_second`.
    #[doc(hidden)]
    pub fn to_json(&self, per_second: u64) -> Value {
        let nodes = self.nodes.iter().map(|node| {
            json!({"name": node.name, "kind": node.kind, "state": node.state.name(), "restarts": node.restarts})
        });
        let edges = self.edges.iter().map(|edge| {
            let own = json!({
                "from": edge.from, "branch": edge.branch, "to": edge.to, "buffer": edge.buffer, "drops": edge.drops,
                "pressure": edge.pressure,
            });
            with_flow(own, edge.flow, per_second)
        });
        json!({
            "name": self.name, "state": self.state.name(), "bottleneck": self.bottleneck,
            "nodes": nodes.collect::<Value>(), "edges": edges.collect::<Value>(),
        })
    }
}

impl Snapshot {
    /// See [`GraphStats::to_json`].
    #[doc(hidden)]
    pub fn to_json(&self, per_second: u64) -> Value {
        let streams = self.streams.iter().map(|stream| {
            with_flow(
                json!({"name": stream.name, "subscriptions": stream.subscriptions}),
                stream.flow,
                per_second,
            )
        });
        let schedulers = self.schedulers.iter().map(|one| {
            json!({"name": one.name, "threads": one.threads, "queued": one.queued, "lag": time(one.lag, per_second)})
        });
        json!({
            "graphs": self.graphs.iter().map(|graph| graph.to_json(per_second)).collect::<Value>(),
            "streams": streams.collect::<Value>(), "schedulers": schedulers.collect::<Value>(),
        })
    }
}
