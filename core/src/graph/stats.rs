//! How a graph stands, as users see it.

use crate::monitor::{Board, EdgeReading, Flow, Kind, Layout, NodeState};

/// A node is no bottleneck unless its input is full for this much more of the time than its output.
const NOTABLE: f64 = 0.25;

/// A graph's latest run, at one moment.
#[derive(Clone, Debug)]
pub struct GraphStats {
    /// The graph's name, or `graph`.
    pub name: String,
    /// How the run stands.
    pub state: NodeState,
    /// The node that has held the others up in the last seconds. There is none while the sources set the pace.
    pub bottleneck: Option<String>,
    /// Each after those that it reads.
    pub nodes: Vec<NodeStats>,
    /// In the order of their producers.
    pub edges: Vec<EdgeStats>,
}

/// One node of a graph.
#[derive(Clone, Debug)]
pub struct NodeStats {
    /// Its name.
    pub name: String,
    /// `source`, `stage`, `merge`, `route` or `sink`.
    pub kind: &'static str,
    /// How it stands.
    pub state: NodeState,
    /// How many failures its restart policy has been given.
    pub restarts: u64,
}

/// One edge of a graph.
#[derive(Clone, Debug)]
pub struct EdgeStats {
    /// The name of its producer.
    pub from: String,
    /// The branch, if that is a route.
    pub branch: Option<String>,
    /// The name of its reader.
    pub to: String,
    /// How many elements it may hold.
    pub buffer: u64,
    /// While it is full, it drops what comes.
    pub drops: bool,
    /// Its counters. It is backpressured while it is full.
    pub flow: Flow,
    /// For which share of the last seconds it has been full, from 0 to 1.
    pub pressure: f64,
}

impl NodeState {
    /// In lower case.
    pub fn name(self) -> &'static str {
        ["waiting", "running", "completed", "failed", "cancelled"][self as usize]
    }
}

/// A node that waits for one input leaves its others full, so a node whose inputs are all full comes first.
fn bottleneck(layout: &Layout, edges: &[EdgeReading]) -> Option<String> {
    let worst = |pick: fn(f64, f64) -> f64| {
        let scores = layout.nodes.iter().filter(|node| node.kind != Kind::Branch).filter_map(|node| {
            let blocking = node.outputs.iter().filter(|edge| !layout.edges[**edge].drops);
            let held_up = blocking.map(|edge| edges[*edge].pressure).fold(0.0, f64::max);
            let pacing = node.inputs.iter().filter(|edge| !layout.edges[**edge].drops);
            let score = pacing.map(|edge| edges[*edge].pressure).reduce(pick)? - held_up;
            (score >= NOTABLE).then_some((score, &node.name))
        });
        scores.max_by(|first, second| first.0.total_cmp(&second.0)).map(|(_, name)| name.clone())
    };
    worst(f64::min).or_else(|| worst(f64::max))
}

impl GraphStats {
    pub(super) fn of(name: &str, board: &Board) -> Self {
        let (layout, (state, nodes, edges)) = (&board.layout, board.read());
        let shown = layout.nodes.iter().zip(nodes).filter(|(node, _)| node.kind != Kind::Branch);
        let nodes = shown.map(|(node, now)| NodeStats {
            name: node.name.clone(),
            kind: node.kind.noun(),
            state: now.state,
            restarts: now.restarts,
        });
        let shown =
            layout.edges.iter().zip(&edges).filter(|(edge, _)| layout.nodes[edge.to].kind != Kind::Branch);
        let all = shown.map(|(edge, now)| {
            let producer = &layout.nodes[edge.from];
            let route =
                (producer.kind == Kind::Branch).then(|| &layout.nodes[layout.edges[producer.inputs[0]].from]);
            EdgeStats {
                from: route.unwrap_or(producer).name.clone(),
                branch: route.map(|_| producer.name.clone()),
                to: layout.nodes[edge.to].name.clone(),
                buffer: edge.buffer,
                drops: edge.drops,
                flow: now.flow,
                pressure: now.pressure,
            }
        });
        let bottleneck = bottleneck(layout, &edges);
        Self { name: name.into(), state, bottleneck, nodes: nodes.collect(), edges: all.collect() }
    }

    /// The positions of each edge's producer and reader among the nodes.
    pub(super) fn ends(&self) -> Vec<(usize, usize)> {
        let positions: std::collections::HashMap<_, _> =
            self.nodes.iter().map(|node| &node.name).zip(0..).collect();
        self.edges.iter().map(|edge| (positions[&edge.from], positions[&edge.to])).collect()
    }
}
