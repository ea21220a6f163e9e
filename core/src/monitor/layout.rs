//! The nodes and edges of a graph that has been checked.

/// What a node is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// A publisher.
    #[default]
    Source,
    /// A named subscription to a feed.
    FeedSource,
    /// A function of streams.
    Stage,
    /// All the elements of its inputs.
    Merge,
    /// It tags each element with its branch.
    Route,
    /// It keeps the elements of a route that have its tag. Users see it as an edge's label.
    Branch,
    /// A function of elements.
    Sink,
    /// A subscriber.
    SubscriberSink,
    /// A feed.
    FeedSink,
}

impl Kind {
    /// The one that a host means.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "source" => Self::Source,
            "feed_source" => Self::FeedSource,
            "stage" => Self::Stage,
            "merge" => Self::Merge,
            "route" => Self::Route,
            "sink" => Self::Sink,
            "subscriber_sink" => Self::SubscriberSink,
            "feed_sink" => Self::FeedSink,
            _ => return None,
        })
    }

    /// What users call it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Source | Self::FeedSource => "source",
            Self::Stage => "stage",
            Self::Merge => "merge",
            Self::Route => "route",
            Self::Branch => "branch",
            Self::Sink | Self::SubscriberSink | Self::FeedSink => "sink",
        }
    }

    /// Whether nothing can read it.
    pub fn is_sink(self) -> bool {
        matches!(self, Self::Sink | Self::SubscriberSink | Self::FeedSink)
    }
}

/// Each node comes after those that it reads, and the edges are in the order of their producers.
pub struct Layout {
    /// The nodes.
    pub nodes: Vec<Node>,
    /// The edges.
    pub edges: Vec<Edge>,
    /// A node that several read can be held up by one of them while another waits for it.
    pub may_jam: bool,
}

/// One node.
pub struct Node {
    /// Its name.
    pub name: String,
    /// What it is for.
    pub kind: Kind,
    /// The position of its declaration. A branch has that of its route.
    pub declared: usize,
    /// The edges that it reads, in the order of its inputs.
    pub inputs: Vec<usize>,
    /// The edges that read it.
    pub outputs: Vec<usize>,
    /// It subscribes to its inputs anew after a failure.
    pub restarts: bool,
    /// Values that have to be acknowledged come to it.
    pub is_tracked: bool,
}

/// One edge.
pub struct Edge {
    /// Its producer.
    pub from: usize,
    /// Its reader.
    pub to: usize,
    /// How many elements it holds.
    pub buffer: u64,
    /// While it is full, it drops what comes.
    pub drops: bool,
}

impl Layout {
    /// Of nodes and edges that are in order.
    pub fn new(nodes: Vec<Node>, edges: Vec<Edge>) -> Self {
        let may_jam =
            nodes.iter().any(|node| node.outputs.len() > 1) && nodes.iter().any(|node| node.inputs.len() > 1);
        Self { nodes, edges, may_jam }
    }

    /// Whether acknowledgements wait for an edge.
    pub fn tracks(&self, edge: usize) -> bool {
        !self.edges[edge].drops && self.nodes[self.edges[edge].from].is_tracked
    }

    /// An edge as a message names it.
    pub fn title(&self, edge: usize) -> String {
        let Edge { from, to, .. } = self.edges[edge];
        format!("{:?} -> {:?}", self.nodes[from].name, self.nodes[to].name)
    }
}
