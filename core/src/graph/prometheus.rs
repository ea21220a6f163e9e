//! Statistics in Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt;

use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, prometheus_text};
use prometheus_client::metrics::MetricType::{self, Counter, Gauge};
use prometheus_client::registry::Registry;

use super::{Flow, NodeState, Snapshot};
use crate::engine::is_unbounded;

type Labels<'a> = Vec<(&'static str, &'a str)>;

/// Prometheus refuses two samples with the same labels, so such are joined: a lag by the larger, and all else by the sum.
fn family<'a>(
    encoder: &mut DescriptorEncoder,
    (name, kind, help): (&str, MetricType, &str),
    samples: impl Iterator<Item = (Labels<'a>, f64)>,
) -> fmt::Result {
    let mut joined = BTreeMap::<_, f64>::new();
    for (labels, value) in samples {
        let sum = joined.entry(labels).or_default();
        *sum = if name.contains("_lag_") { sum.max(value) } else { *sum + value };
    }
    let mut family = encoder.encode_descriptor(name, help, None, kind)?;
    joined.iter().try_for_each(|(labels, value)| match kind {
        Counter => family
            .encode_family(labels)?
            .encode_counter::<prometheus_client::encoding::NoLabelSet, _, f64>(value, None),
        _ => family.encode_family(labels)?.encode_gauge(value),
    })
}

fn flows(encoder: &mut DescriptorEncoder, subject: &str, all: &[(Labels, Flow)]) -> fmt::Result {
    let mut one = |name: &str, kind, help, read: fn(&Flow) -> f64| {
        let samples = all.iter().map(|(labels, flow)| (labels.clone(), read(flow)));
        family(encoder, (&format!("crossflux_{subject}_{name}"), kind, help), samples)
    };
    one("elements", Counter, "Elements that have gone on.", |flow| flow.elements as f64)?;
    one("demand", Gauge, "Elements that are asked for.", |flow| {
        if is_unbounded(flow.demand) { f64::INFINITY } else { flow.demand as f64 }
    })?;
    one("buffered", Gauge, "Elements that wait.", |flow| flow.buffered as f64)?;
    one("dropped", Counter, "Elements that were dropped for want of demand.", |flow| flow.dropped as f64)?;
    one("backpressured_seconds", Counter, "Time without demand.", |flow| flow.backpressured.as_secs_f64())
}

impl Collector for Snapshot {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let out = &mut encoder;
        let edges = self.graphs.iter().flat_map(|graph| {
            graph.edges.iter().map(|edge| {
                let branch = edge.branch.as_deref().map(|branch| ("branch", branch));
                let ends = [("graph", &*graph.name), ("from", &edge.from), ("to", &edge.to)];
                (ends.into_iter().chain(branch).collect(), edge.flow)
            })
        });
        flows(out, "edge", &edges.collect::<Vec<_>>())?;
        let nodes = self.graphs.iter().flat_map(|graph| {
            graph.nodes.iter().map(|node| (vec![("graph", &*graph.name), ("node", &node.name)], node))
        });
        let running =
            nodes.clone().map(|(labels, node)| (labels, f64::from(node.state == NodeState::Running)));
        family(out, ("crossflux_node_running", Gauge, "Whether the node runs."), running)?;
        let restarts = nodes.map(|(labels, node)| (labels, node.restarts as f64));
        family(
            out,
            ("crossflux_node_restarts", Counter, "Failures that went to a restart policy."),
            restarts,
        )?;

        let streams = self.streams.iter().map(|stream| (vec![("name", &*stream.name)], stream));
        flows(
            out,
            "stream",
            &streams.clone().map(|(labels, stream)| (labels, stream.flow)).collect::<Vec<_>>(),
        )?;
        let running = streams.map(|(labels, stream)| (labels, stream.subscriptions as f64));
        family(out, ("crossflux_stream_subscriptions", Gauge, "Subscriptions that run."), running)?;

        let schedulers = self.schedulers.iter().map(|one| (vec![("name", &*one.name)], one));
        let threads = schedulers.clone().map(|(labels, one)| (labels, one.threads as f64));
        family(out, ("crossflux_scheduler_threads", Gauge, "Threads of a loop or a pool."), threads)?;
        let queued = schedulers.clone().map(|(labels, one)| (labels, one.queued as f64));
        family(out, ("crossflux_scheduler_queued", Gauge, "Tasks that wait."), queued)?;
        let lag = schedulers.map(|(labels, one)| (labels, one.lag.as_secs_f64()));
        family(
            out,
            ("crossflux_scheduler_lag_seconds", Gauge, "How long the oldest task or timer is overdue."),
            lag,
        )
    }
}

impl Snapshot {
    /// In Prometheus's text format, version 0.0.4.
    pub fn to_prometheus(self) -> String {
        let (mut registry, mut text) = (Registry::default(), String::new());
        registry.register_collector(Box::new(self));
        prometheus_text::encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
