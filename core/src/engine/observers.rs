//! What an island does for `metrics` and for graphs. One that has neither pays for a test of an `Option`.

use std::sync::Arc;

use super::node::Node;
use super::{Context, Holding, Index, Input, Island, NodeId, Surroundings};
use crate::monitor::{Motion, Probe};
use crate::reactor::Loop;

/// How far downstream a stage looks for `metrics`, in nodes.
const REACH: usize = 256;

#[derive(Default)]
pub(super) struct Observers {
    /// That of the nearest `metrics` beyond the island, and the one for the island that is being spawned.
    probe: Option<Arc<Probe>>,
    heirloom: Option<Arc<Probe>>,
    motion: Option<Motion>,
    /// The nodes that hear when the island has nothing to do.
    sentinels: Vec<NodeId>,
}

impl Observers {
    pub fn offspring(&self) -> Box<Self> {
        let motion = self.motion.as_ref().map(Motion::offspring);
        Box::new(Self { probe: self.heirloom.clone(), motion, ..Self::default() })
    }
}

impl Island {
    fn probe_beyond(&self, index: Index) -> Option<Arc<Probe>> {
        let observers = self.observers.as_ref()?;
        let parent = |index: &Index| self.nodes[*index as usize].parent.map(|(parent, _)| parent);
        let mut downstream = std::iter::successors(parent(&index), parent).take(REACH);
        let own = downstream.find_map(|index| self.nodes[index as usize].stage.as_ref()?.probe());
        own.or(observers.probe.as_ref()).cloned()
    }

    /// Comes before a node spawns an island.
    pub(super) fn bequeath(&mut self, index: Index) {
        let probe = self.probe_beyond(index);
        self.observers.iter_mut().for_each(|observers| observers.heirloom = probe.clone());
    }

    #[inline]
    pub(super) fn note_step(&mut self) {
        if let Some(motion) = self.motion() {
            motion.set(true);
        }
    }

    /// `is_expected` says whether a timer, a job or a call is sure to bring mail.
    pub(super) fn note_rest(&mut self, is_expected: bool) {
        if self.motion().is_some() {
            let moves = is_expected || self.nodes.iter().any(|node| node.is_live() && self.may_stir(node));
            self.motion().into_iter().for_each(|motion| motion.set(moves));
        }
    }

    #[inline]
    fn motion(&mut self) -> Option<&mut Motion> {
        self.observers.as_mut()?.motion.as_mut()
    }

    fn is_edge(&self, index: Option<Index>) -> bool {
        index
            .and_then(|index| self.nodes[index as usize].stage.as_deref())
            .is_some_and(|stage| stage.is_edge())
    }

    /// Whether something outside the graph may bring a node news.
    fn may_stir(&self, node: &Node) -> bool {
        let is_open = node.role.source && !node.role.plain && node.newest_child.is_none();
        let is_internal = || {
            node.stage.as_ref().is_some_and(|stage| stage.is_fed_from_within())
                || self.is_edge(node.parent.map(|(parent, _)| parent))
        };
        node.timer.is_some() || node.launched > node.taken || (is_open && !is_internal())
    }

    /// Tells the sentinels that there is nothing to do, and returns whether there is now.
    pub(super) fn alert_sentinels(&mut self, around: &mut dyn Surroundings) -> bool {
        let count = self.observers.as_ref().map_or(0, |observers| observers.sentinels.len());
        let holding = (count > 0).then(|| self.holding(around));
        for (position, holding) in (0..count).zip(holding.into_iter().cycle()) {
            let id = self.observers.as_ref().map(|observers| observers.sentinels[position]);
            if let Some(id) = id.filter(|id| self.is_live(*id)) {
                self.handle(id, around, |stage, cx| stage.on_rest(cx, holding));
            }
        }
        !self.stack.is_empty()
    }

    fn holding(&mut self, around: &mut dyn Surroundings) -> Holding {
        let mut most = Holding::Nothing;
        for index in 0..self.nodes.len() as Index {
            let node = &self.nodes[index as usize];
            let is_parked = matches!(node.parent, Some((_, Input::Inner)));
            if !node.is_live() {
                continue;
            }
            // The edges of a merge are parked for good.
            if node.launched > node.taken || (is_parked && !self.is_edge(node.newest_child)) {
                return Holding::Briefly;
            }
            most = most.max(self.handle(self.id(index), around, |stage, cx| stage.holding(cx)));
        }
        most
    }
}

impl Context<'_> {
    /// The loop that the island was made on, or has its timers on.
    pub fn home(&self) -> Option<&Loop> {
        self.island.home()
    }

    /// Has the island stop after each element that goes past an inlet, so that its counts are never behind.
    pub fn keep_count(&mut self) {
        self.island.observers.get_or_insert_default();
    }

    /// Whether the gate that is being asked for will stay open while the island rests.
    pub fn is_arming(&self) -> bool {
        self.island.reports.armed
    }

    /// The counters of the nearest `metrics` downstream.
    pub fn probe(&self) -> Option<Arc<Probe>> {
        self.island.probe_beyond(self.id.index)
    }

    /// Has this island, and those that it spawns, say when they move.
    pub fn report_motion(&mut self, motion: Motion) {
        self.island.observers.get_or_insert_default().motion = Some(motion);
    }

    /// Has this node [hear](super::Stage::on_rest) whenever the island has nothing to do.
    pub fn stand_sentinel(&mut self) {
        let mut sentinels = std::mem::take(&mut self.island.observers.get_or_insert_default().sentinels);
        sentinels.retain(|id| self.island.is_live(*id));
        sentinels.push(self.id);
        self.island.observers.get_or_insert_default().sentinels = sentinels;
    }
}
