//! Which values of a feed are safe, going by counts alone.
//!
//! Whenever a node holds nothing, it notes a checkpoint: what it has taken from each input, and what it has emitted. Once
//! all its readers are safe up to that many elements, so is each input up to its count. That runs from the sinks back to
//! the sources.

use std::collections::{BTreeSet, VecDeque};

use super::{Kind, Layout};

/// Beyond this many, a node's new checkpoint takes the place of its latest. That only delays acknowledgements.
const MOST_CHECKPOINTS: usize = 1024;

pub type Acknowledge = Box<dyn Fn(u64) + Send>;

struct Checkpoint {
    emitted: u64,
    taken: Vec<u64>,
}

struct Source {
    acknowledge: Acknowledge,
    /// In elements of the node. Those of an earlier subscription to the feed count as acknowledged.
    acknowledged: u64,
    emitted: u64,
}

#[derive(Default)]
pub struct Acks {
    /// For each edge, how many of its elements are safe.
    safe: Vec<u64>,
    checkpoints: Vec<VecDeque<Checkpoint>>,
    sources: Vec<Option<Source>>,
}

impl Acks {
    pub fn new(layout: &Layout) -> Self {
        Self {
            safe: vec![0; layout.edges.len()],
            checkpoints: layout.nodes.iter().map(|_| VecDeque::new()).collect(),
            sources: layout.nodes.iter().map(|_| None).collect(),
        }
    }

    /// Returns the source's earlier subscription, for the caller to drop.
    pub fn attach(&mut self, node: usize, emitted: u64, acknowledge: Acknowledge) -> Option<Acknowledge> {
        let source = Source { acknowledge, acknowledged: emitted, emitted };
        self.sources[node].replace(source).map(|earlier| earlier.acknowledge)
    }

    /// Returns every subscription, for the caller to drop.
    pub fn let_go(&mut self) -> Vec<Acknowledge> {
        self.sources.iter_mut().filter_map(|source| Some(source.take()?.acknowledge)).collect()
    }

    pub fn note_taken(&mut self, layout: &Layout, node: usize, emitted: u64) {
        if let Some(source) = &mut self.sources[node] {
            source.emitted = emitted;
            self.settle(layout, node);
        }
    }

    pub fn checkpoint(&mut self, layout: &Layout, node: usize, emitted: u64, taken: Vec<u64>) {
        if layout.nodes[node].kind == Kind::FeedSink {
            return;
        }
        let own = &mut self.checkpoints[node];
        let is_full = own.len() == MOST_CHECKPOINTS;
        own.pop_back_if(|last| last.emitted == emitted || is_full);
        own.push_back(Checkpoint { emitted, taken });
        self.settle(layout, node);
    }

    pub fn note_stored(&mut self, layout: &Layout, node: usize, count: u64) {
        let edge = layout.nodes[node].inputs[0];
        self.safe[edge] = count;
        self.settle(layout, layout.edges[edge].from);
    }

    /// Passes what is safe of a node's elements upstream, as far as it goes.
    fn settle(&mut self, layout: &Layout, node: usize) {
        let mut due = BTreeSet::from([node]);
        while let Some(node) = due.pop_last() {
            let tracked = layout.nodes[node].outputs.iter().filter(|edge| layout.tracks(**edge));
            let safe = tracked.map(|edge| self.safe[*edge]).min().unwrap_or(u64::MAX);
            if let Some(source) = &mut self.sources[node]
                && let count @ 1.. = safe.min(source.emitted).saturating_sub(source.acknowledged)
            {
                source.acknowledged += count;
                (source.acknowledge)(count);
            }
            let passed =
                std::iter::from_fn(|| self.checkpoints[node].pop_front_if(|first| first.emitted <= safe));
            let taken = passed.last().map(|latest| latest.taken).unwrap_or_default();
            for (edge, count) in layout.nodes[node].inputs.iter().zip(taken) {
                if layout.tracks(*edge) && std::mem::replace(&mut self.safe[*edge], count) < count {
                    due.insert(layout.edges[*edge].from);
                }
            }
        }
    }
}
