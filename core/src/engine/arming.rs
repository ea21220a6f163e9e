//! Leaves runs from inlets open while an island rests, so that their producers need not step it.

use super::demand::MAX_COUNT;
use super::island::ROOT;
use super::node::{Phase, PortId};
use super::{Command, Index, Input, Island, Mode, NodeId, Surroundings};

/// The most inlets that are armed at once.
const MOST_ARMED: usize = 4096;

/// The nodes whose inlets can be armed. The latest always is. Arming the others takes time at each rest, so that
/// is paid for in advance, by the elements that have come through inlets.
#[derive(Default)]
pub(super) struct Listeners {
    latest: Option<NodeId>,
    all: Vec<NodeId>,
    credit: u64,
}

impl Island {
    pub(super) fn listen(&mut self, id: NodeId) {
        self.listeners.latest = Some(id);
        self.listeners.credit += 1;
        if std::mem::replace(&mut self.node(id.index).listens, true) {
            return;
        }
        if self.listeners.all.len() == self.listeners.all.capacity() {
            self.forget_ended_listeners();
        }
        self.listeners.all.push(id);
    }

    fn forget_ended_listeners(&mut self) {
        let mut all = std::mem::take(&mut self.listeners.all);
        all.retain(|id| self.is_live(*id));
        all.reserve(all.len());
        self.listeners.all = all;
    }

    pub(super) fn arm(&mut self, around: &mut dyn Surroundings) {
        // A thread is known to be the worker's only while it is in a call outside the island.
        let Some(latest) = self.listeners.latest.filter(|_| self.pin().is_none() || self.has_calls_outside())
        else {
            return;
        };
        self.arm_one(latest, true, around);
        // A stage with two inputs has to see what came through one before anything comes through the other.
        let count = self.listeners.all.len() as u64;
        if count > 1 && self.listeners.credit >= 2 * count && self.path.iter().all(|(port, _)| !port.side) {
            self.listeners.credit = (self.listeners.credit - count).min(8 * count);
            self.forget_ended_listeners();
            for position in 0..self.listeners.all.len().min(MOST_ARMED) {
                let id = self.listeners.all[position];
                if id != latest {
                    self.arm_one(id, false, around);
                }
            }
        }
    }

    fn arm_one(&mut self, id: NodeId, is_latest: bool, around: &mut dyn Surroundings) {
        if self.phase(id) != Phase::Subscribed {
            return;
        }
        let admits = self.handle(id, around, |stage, cx| if cx.demand() > 0 { stage.admits(cx) } else { 0 });
        if admits == 0 {
            return;
        }
        self.announce_batch();
        self.reports.armed = true;
        let mut port = self.node(id.index).out;
        while port.node != ROOT {
            if port.side && !is_latest {
                return;
            }
            let gate = self.port(port).armed.unwrap_or_else(|| self.set_gate(port, around));
            self.port(port).armed = Some(gate);
            // Inner publishers that hold elements line up in the order in which they are polled.
            if gate.mode == Mode::Hold
                && !is_latest
                && matches!(self.node(port.node).parent, Some((_, Input::Inner)))
            {
                return;
            }
            if !gate.passes() {
                break;
            }
            port = self.node(port.node).out;
        }
        let max = if self.observers.is_some() { 1 } else { self.batch().min(admits.min(MAX_COUNT) as u32) };
        let token = self.node(id.index).addresses.first().copied();
        self.commands.push(Command::Arm { node: id.index, max, here: self.pin().is_some(), token });
    }

    /// Polls what the elements that went past inlets have touched. Only the last of them can have stopped the kernel,
    /// so this leaves that one's gates in the path, and returns its node.
    pub(super) fn disarm(&mut self) -> Option<Index> {
        let (gates, last) = (self.path.len(), self.reports.passed.last().copied());
        for position in 0..self.reports.passed.len() {
            let origin = self.reports.passed[position];
            let mut port = self.node(origin).out;
            while let Some(gate) = self.port(port).armed {
                self.path.push((port, gate));
                port = if gate.passes() { self.node(port.node).out } else { PortId::default() };
            }
            if Some(origin) != last {
                self.force_poll(self.id(origin));
                for position in gates..self.path.len() {
                    self.force_poll(self.id(self.path[position].0.node));
                }
                self.path.truncate(gates);
            }
        }
        self.reports.passed.clear();
        for (port, _) in self.path.drain(..gates) {
            self.nodes[port.node as usize].ports[usize::from(port.side)].armed = None;
        }
        last
    }

    /// While the island rested, `count` elements went past the inlet of `node`. The latest inlet is reported last.
    pub fn passed(&mut self, node: Index, count: u64) {
        self.listeners.credit += count;
        self.reports.passed.push(node);
        self.node(node).taken += count;
        self.turns.note_run(count);
    }
}
