//! An island's timers, its addresses, and its share of the loop's time.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{Index, Island, NodeId};
use crate::reactor::{Loop, Timer, Wake};

/// How long an island that a timer resumed may keep the loop.
const TURN: Duration = Duration::from_millis(1);
/// Steps between two looks at the clock.
const STEPS_PER_LOOK: u32 = 8;
/// A token has a node's index in its low bits and a serial number above. It fits a JavaScript number.
const INDEX_BITS: u32 = 26;
const TOKEN_MASK: u64 = (1 << 53) - 1;
/// The token of the timer that resumes an island which gave up its turn.
const RESUME: u64 = 0;

/// What only the host knows of the place where an island runs.
pub trait Surroundings {
    /// The loop for an island that was not made on one.
    fn default_loop(&mut self) -> io::Result<Loop>;

    /// What a timer wakes. It keeps the host's subscription alive, so only pending timers hold one.
    fn waker(&mut self) -> io::Result<Arc<dyn Wake>>;
}

#[derive(Default)]
pub(super) struct Timers {
    home: Option<Loop>,
    serial: u64,
    pending: u32,
    idle: bool,
    /// While the loop's timer is what runs the island: the steps taken, and when the turn is up.
    turn: Option<(u32, Option<Duration>)>,
    resume: Option<Timer>,
}

impl Timers {
    pub fn woken(&mut self) {
        if self.idle {
            self.turn = Some((0, None));
        }
    }

    /// Returns whether a timer is sure to fire. One on a virtual clock is not: the test may end first.
    pub fn fall_idle(&mut self) -> bool {
        self.shut();
        (self.idle, self.turn) = (true, None);
        self.pending > 0 && self.home.as_ref().is_some_and(|home| home.clock().ticks())
    }

    pub fn shut(&mut self) {
        if let (Some(timer), Some(home)) = (self.resume.take(), &self.home) {
            home.cancel_timer(timer);
        }
    }

    pub fn home(&mut self, around: &mut dyn Surroundings) -> io::Result<&Loop> {
        let home = match self.home.take() {
            Some(home) => home,
            None => around.default_loop()?,
        };
        Ok(self.home.insert(home))
    }

    pub fn token(&mut self, index: Index) -> u64 {
        self.serial += 1;
        (self.serial << INDEX_BITS | u64::from(index)) & TOKEN_MASK
    }
}

impl Island {
    /// Makes an island whose timers fire on `home` or, with none, on the host's default loop.
    pub fn new(home: Option<Loop>) -> Self {
        let mut island = Self::default();
        island.timers.home = home;
        island.nodes.reserve(8);
        island.stack.reserve(16);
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

    /// The node whose timer has this token, unless the timer was cancelled as it fired.
    pub(super) fn take_timer(&mut self, token: u64) -> Option<NodeId> {
        let index = index_of(token);
        self.nodes.get_mut(index as usize)?.timer.take_if(|(_, set)| *set == token)?;
        self.timers.pending -= 1;
        Some(self.id(index))
    }

    pub(super) fn addressee(&self, token: u64) -> Option<NodeId> {
        let index = index_of(token);
        let node = self.nodes.get(index as usize)?;
        (node.address == Some(token) && node.is_live()).then(|| self.id(index))
    }

    /// Whether the island has used up its turn. If so, a timer will resume it after the loop's other work.
    pub(super) fn must_yield(&mut self, around: &mut dyn Surroundings) -> bool {
        let timers = &mut self.timers;
        timers.idle = false;
        let (Some((steps, end)), Some(home)) = (&mut timers.turn, timers.home.as_ref()) else { return false };
        *steps += 1;
        if !steps.is_multiple_of(STEPS_PER_LOOK) || !home.clock().ticks() {
            return false;
        }
        let now = home.clock().now();
        if now < *end.get_or_insert(now + TURN) {
            return false;
        }
        let Ok(waker) = around.waker() else { return false };
        let resume = home.set_timer(now, waker, RESUME);
        timers.fall_idle();
        timers.resume = Some(resume);
        true
    }
}

fn index_of(token: u64) -> Index {
    (token & ((1 << INDEX_BITS) - 1)) as Index
}
