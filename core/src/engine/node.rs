use std::collections::VecDeque;

use super::{Gate, Index, Input, Slot, Stage};
use crate::reactor::Timer;

/// One life of a node. Hosts reuse indices, so a signal for an earlier life must not reach a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NodeId {
    pub(super) index: Index,
    pub(super) generation: u32,
}

/// What the engine has to know of a step's link.
#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    /// Nothing is upstream of it in its chain.
    pub source: bool,
    /// Its link has a gate, so the node has demand of its own towards its inputs.
    pub gated: bool,
    /// A host may have run it before describing it.
    pub plain: bool,
    /// Its link has a queue or a list, which it can shed.
    pub keeps: bool,
    /// Its link may run awaitables.
    pub gathers: bool,
}

impl Role {
    /// Whether it is a map, a filter or a peek, whose stage only passes signals on.
    pub(super) fn is_inert(self) -> bool {
        self.plain && !self.source
    }
}

/// The input of a gated node.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PortId {
    pub node: Index,
    pub side: bool,
}

/// Demand lives in ports, so the nodes between two gates cost nothing when it changes.
#[derive(Default)]
pub(super) struct Port {
    pub demand: u64,
    /// Elements that have entered.
    pub seen: u64,
    /// Elements that wait in the link's queue.
    pub held: u64,
    /// Elements that have been dropped there.
    pub dropped: u64,
    /// Elements have entered since its stage was last polled.
    pub has_news: bool,
    /// The nearest gate or source upstream, which hears when demand rises.
    pub feeder: Option<NodeId>,
    /// Its gate, while that is open for an inlet.
    pub armed: Option<Gate>,
    pub line: Option<Box<Line>>,
}

/// The inner publishers that wait for a share of a port's demand.
#[derive(Default)]
pub(super) struct Line {
    pub waiters: VecDeque<NodeId>,
    /// How many of them have a turn coming. If any has, the next turn is on the stack.
    pub turns: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd)]
pub(super) enum Phase {
    Described,
    Started,
    Subscribed,
    /// Another plan is about to take its place.
    Retiring,
    Closed,
    #[default]
    Free,
}

#[derive(Default)]
pub(super) struct Node {
    pub generation: u32,
    pub phase: Phase,
    pub role: Role,
    /// Absent while one of its handlers runs.
    pub stage: Option<Box<dyn Stage>>,
    /// The node downstream, and which of its inputs this is.
    pub parent: Option<(Index, Input)>,
    pub newest_child: Option<Index>,
    pub older: Option<Index>,
    pub newer: Option<Index>,
    pub inners: u64,
    /// The nearest port downstream.
    pub out: PortId,
    pub ports: [Port; 2],
    /// The stage that is offered the errors of this node's link.
    pub rescuer: Option<NodeId>,
    /// The nearest stage downstream that has a context.
    pub scope: Option<Index>,
    /// The nearest stage downstream that wants the elements which are dropped.
    pub discarder: Option<Index>,
    /// Its link has no more elements to give.
    pub ended: bool,
    /// How many elements have left its link's queues.
    pub taken: u64,
    /// How many awaitables its link has started.
    pub launched: u64,
    /// How many polls of it are on the stack.
    pub polls: u32,
    pub waiting: bool,
    pub listens: bool,
    pub timer: Option<(Timer, u64)>,
    pub addresses: Vec<u64>,
    pub slots: VecDeque<Slot>,
}

impl Node {
    pub fn is_live(&self) -> bool {
        self.phase < Phase::Retiring
    }

    /// Stops owning a slot. It is mostly one of the newest, or the oldest.
    pub fn give_up(&mut self, slot: Slot) -> bool {
        let position = (self.slots.len().saturating_sub(3)..self.slots.len())
            .chain(0..self.slots.len())
            .find(|position| self.slots[*position] == slot);
        position.and_then(|position| self.slots.remove(position)).is_some()
    }
}
