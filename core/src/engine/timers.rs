//! An island's timers and addresses.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::pins::VISIT;
use super::{HUB, Index, Island, NodeId, SUBSCRIBER};
use crate::reactor::{Hold, Loop, Runtime, Wake};

/// A token has a node's index in its low bits and a serial number above. It fits a JavaScript number.
const INDEX_BITS: u32 = 26;
const SERIALS: u64 = (VISIT >> INDEX_BITS) - 1;

/// The token at which a node gets the bells of its own link.
pub const fn link_token(index: Index) -> u64 {
    1 << INDEX_BITS | index as u64
}

/// What only the host knows of the place where an island runs.
pub trait Surroundings {
    /// The host's schedulers.
    fn runtime(&self) -> &Runtime;

    /// What a timer or a job wakes. It keeps the host's subscription alive, so only pending ones hold it.
    fn waker(&mut self) -> io::Result<Arc<dyn Wake>>;
}

#[derive(Default)]
pub(super) struct Timers {
    pub home: Option<Loop>,
    /// Something has needed its clock or its timers.
    pub is_used: bool,
    serial: u64,
    pending: u32,
    /// The tokens of those that have fired.
    pub due: VecDeque<u64>,
}

impl Timers {
    /// The loop, unless its time is a test's.
    pub fn real_home(&self) -> Option<&Loop> {
        self.home.as_ref().filter(|home| home.hold() != Hold::Virtual)
    }

    /// Whether a timer is sure to fire. One on a virtual clock is not: the test may end first.
    pub fn will_fire(&self) -> bool {
        self.pending > 0 && self.real_home().is_some()
    }

    pub fn home(&mut self, around: &mut dyn Surroundings) -> io::Result<&Loop> {
        self.is_used = true;
        let home = match self.home.take() {
            Some(home) => home,
            None => around.runtime().timer_loop()?,
        };
        Ok(self.home.insert(home))
    }

    pub fn token(&mut self, index: Index) -> u64 {
        // No serial number is 0 or 1, so those tokens are free for the island itself and for links.
        self.serial = (self.serial % SERIALS + 1).max(2);
        self.serial << INDEX_BITS | u64::from(index)
    }
}

impl Island {
    /// Makes an island whose timers fire on `home` or, with none, on the host's default loop.
    pub fn new(home: Option<Loop>) -> Box<Self> {
        let mut island = Box::<Self>::default();
        island.timers.home = home;
        island.pin_to_home();
        island.nodes.reserve(8);
        island.stack.reserve(16);
        island.reports.described.reserve(8);
        island
    }

    pub(super) fn set_timer(
        &mut self,
        index: Index,
        deadline: Duration,
        around: &mut dyn Surroundings,
    ) -> io::Result<()> {
        self.cancel_timer(index);
        let token = self.timers.token(index);
        let timer = self.timers.home(around)?.set_timer(deadline, around.waker()?, token);
        self.timers.pending += 1;
        self.node(index).timer = Some((timer, token));
        Ok(())
    }

    pub(super) fn cancel_timer(&mut self, index: Index) {
        if let (Some((timer, _)), Some(home)) = (self.nodes[index as usize].timer.take(), &self.timers.home) {
            home.cancel_timer(timer);
            self.timers.pending -= 1;
        }
    }

    /// The node whose timer has this token, and its deadline, unless the timer was cancelled as it fired.
    pub(super) fn find_timer(&self, token: u64) -> Option<(NodeId, Duration)> {
        let index = index_of(token);
        let (timer, _) = self.nodes.get(index as usize)?.timer.filter(|(_, set)| *set == token)?;
        Some((self.id(index), timer.deadline()))
    }

    /// Finds the timers that are due without the loop's help. Its thread may be the one that is busy here.
    pub(super) fn collect_due_timers(&mut self) {
        let Some(home) = self.timers.real_home().filter(|_| self.timers.pending > 0) else { return };
        let now = home.clock().now();
        let mut due: Vec<_> = self
            .nodes
            .iter()
            .filter_map(|node| node.timer.filter(|(timer, _)| timer.deadline() <= now))
            .collect();
        due.sort_unstable();
        self.timers.due.extend(due.into_iter().map(|(_, token)| token));
    }

    pub(super) fn addressee(&self, token: u64) -> Option<NodeId> {
        if token == SUBSCRIBER {
            return self.deputy.filter(|deputy| self.is_live(*deputy));
        }
        let index = index_of(token);
        let node = self.nodes.get(index as usize)?;
        let is_own = token == HUB
            || node.addresses.contains(&token)
            || (node.role.gathers && token == link_token(index));
        (is_own && node.is_live()).then(|| self.id(index))
    }
}

fn index_of(token: u64) -> Index {
    (token & ((1 << INDEX_BITS) - 1)) as Index
}
