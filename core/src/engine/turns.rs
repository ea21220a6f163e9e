//! How long an island runs before it lets its loop do other work.
//!
//! A caller of `subscribe` or `request` runs the island until it has nothing to do. What a timer or a job sets
//! going belongs to the loop, and gets a short turn at a time there.

use std::time::{Duration, Instant};

use super::island::ROOT;
use super::{Command, Island, NodeId, Surroundings, Tuning};
use crate::reactor::{Hold, Loop, Timer, Worker};

const TURN: Duration = Duration::from_millis(1);
/// A turn's batches start at this size and grow by this factor, so that slow callbacks overrun it by little.
const GROWTH: u32 = 4;
/// A caller that has taken this many steps is in a loop, which only a timer may be able to end.
const BUSY_STEPS: u32 = 64;
/// After this many steps, a run may take that many batches.
const LONG_STEPS: u32 = 8;
const LONG_BATCHES: u32 = 16;
/// On a loop that the user drives, a turn has at least this many runs, or that many steps. A short stream then ends in
/// the `process` that resumes it, however the thread is held up.
const SURE_RUNS: u32 = 8;
/// How long an island that exchanges elements with another thread looks out for mail before it rests, if it has
/// moved this many since it last did. The other thread would have to fetch all of it, only to pass it back.
const LINGER: Duration = Duration::from_micros(10);
const BRISK: u64 = 16;
/// The token of the timer that resumes an island on its loop. No node's timer has it.
const RESUME: u64 = 0;

#[derive(Default)]
pub(super) struct Turns {
    /// When the current turn is up, and its batch size.
    turn: Option<(Instant, u32)>,
    /// The steps and the runs since the island last rested.
    steps: u32,
    runs: u32,
    /// The last command ran a source.
    pub ran: bool,
    /// A link has just thrown. Its error is on its way, and no timer may overtake it.
    pub threw: bool,
    /// How late the latest timer was dealt with, until its consequences are over.
    pub lag: Duration,
    /// It exchanges elements with another island.
    pub paired: bool,
    /// The elements that its runs have taken since it last rested, and since when it has looked out for more.
    moved: u64,
    lingers_since: Option<Instant>,
    resume: Option<Timer>,
    has_rested: bool,
    /// The batch size that the host has been told, if it is not the usual one.
    told: Option<u32>,
}

impl Turns {
    pub fn note_run(&mut self, count: u64) {
        self.moved += count;
        self.lingers_since.take_if(|_| count > 0);
    }
}

impl Island {
    /// The most elements that a run may take from a source now.
    pub(super) fn batch(&self) -> u32 {
        self.turns.told.unwrap_or(Tuning::get().batch)
    }

    /// A caller's long run takes several batches at a time, unless a timer or a thread has to get in between them.
    pub(super) fn run_length(&self, around: &dyn Surroundings) -> u32 {
        let is_long = self.turns.steps >= LONG_STEPS && self.turns.turn.is_none() && !self.turns.paired;
        let grows =
            is_long && Tuning::get().grows && !self.timers.will_fire() && !around.runtime().has_global_lock();
        if grows { self.batch() * LONG_BATCHES } else { self.batch() }
    }

    /// Starts a step. Returns a command if the island has used up its turn.
    pub(super) fn begin_step(&mut self, around: &mut dyn Surroundings) -> Option<Command> {
        self.turns.steps = self.turns.steps.wrapping_add(1);
        if self.turns.resume.is_some() {
            self.begin_turn();
        }
        if self.turns.turn.is_none()
            && self.turns.steps.is_multiple_of(BUSY_STEPS.max(self.nodes.len() as u32))
        {
            self.collect_due_timers();
        }
        let (end, batch) = self.turns.turn?;
        // Reading the clock takes as long as a short step.
        let looks = self.turns.ran || self.turns.steps.is_multiple_of(8);
        self.turns.runs = self.turns.runs.saturating_add(self.turns.ran.into());
        if looks && !self.stack.is_empty() && self.node(ROOT).is_live() && Instant::now() >= end {
            let is_short = self.turns.runs < SURE_RUNS && self.turns.steps < BUSY_STEPS;
            let is_driven = self.place().is_some_and(|place| place.hold() == Hold::Everything);
            return if is_short && is_driven { None } else { self.hand_to_loop(around) };
        }
        if self.turns.ran {
            self.turns.turn = Some((end, batch.saturating_mul(GROWTH)));
        }
        None
    }

    /// Tells the host the batch size before it pushes, if that has changed.
    pub(super) fn announce_batch(&mut self) {
        let batch = self.turns.turn.map(|(_, batch)| batch).filter(|batch| *batch < Tuning::get().batch);
        if std::mem::replace(&mut self.turns.told, batch) != batch {
            self.commands.push(Command::Batch(self.batch()));
        }
    }

    /// The node of a timer that has fired, if this thread should deal with it now.
    pub(super) fn next_timer(&mut self) -> Option<NodeId> {
        loop {
            let token = *self.timers.due.front()?;
            let busy = !self.stack.is_empty() && (self.turns.ran || self.turns.steps >= BUSY_STEPS);
            let elsewhere =
                self.pin().is_none() && self.timers.real_home().is_some_and(|home| !home.is_current());
            if self.turns.threw || (!busy && elsewhere) {
                return None;
            }
            let (found, now) = (self.find_timer(token), self.timers.home.as_ref()?.clock().now());
            // What an earlier timer set going gets the time that it would have had if that had fired punctually.
            if !self.stack.is_empty() && found.is_some_and(|(_, deadline)| deadline + self.turns.lag > now) {
                return None;
            }
            self.timers.due.pop_front();
            self.begin_turn();
            if let Some((id, deadline)) = found {
                self.turns.lag = now.saturating_sub(deadline);
                self.cancel_timer(id.index);
                return Some(id);
            }
        }
    }

    /// The loop that runs the island.
    fn place(&self) -> Option<&Loop> {
        self.pin().map_or(self.timers.home.as_ref(), Worker::event_loop)
    }

    /// Starts a turn, unless the island runs under virtual time or on an executor of the user's.
    pub(super) fn begin_turn(&mut self) {
        if let (Some(timer), Some(home)) = (self.turns.resume.take(), &self.timers.home) {
            home.cancel_timer(timer);
        }
        let place = self.place();
        if place
            .map_or_else(|| self.pin().is_some_and(Worker::is_pooled), |place| place.hold() != Hold::Virtual)
        {
            self.turns.turn.get_or_insert_with(|| (Instant::now() + TURN, GROWTH));
        }
    }

    /// Has the loop go on with the island after its other work.
    fn hand_to_loop(&mut self, around: &mut dyn Surroundings) -> Option<Command> {
        // A pool's thread has no other work, and its queue may have no room.
        if self.pin().is_some_and(|worker| worker.is_pooled() && !worker.is_disposed())
            && !self.stack.is_empty()
        {
            self.turns.turn = None;
            self.begin_turn();
            return None;
        }
        if self.pin().is_some() {
            return Some(self.hand_to_worker(around));
        }
        let home = self.timers.real_home()?;
        self.turns.resume = Some(home.set_timer(home.clock().now(), around.waker().ok()?, RESUME));
        Some(self.fall_idle())
    }

    /// The command for an island that has nothing to do on this thread.
    pub(super) fn rest(&mut self, around: &mut dyn Surroundings) -> Command {
        self.turns.lag = Duration::ZERO;
        self.drop_spent_pin();
        if self.lingers() {
            return if self.woke_others { Command::RunOthers } else { Command::Again };
        }
        let handed = if self.timers.due.is_empty() { None } else { self.hand_to_loop(around) };
        handed.unwrap_or_else(|| {
            let idle = self.fall_idle();
            self.arm(around);
            idle
        })
    }

    fn lingers(&mut self) -> bool {
        let brisk =
            self.turns.paired && self.turns.moved >= BRISK && !self.pins.away && self.pins.jobs_out == 0;
        if !brisk || !self.pin().is_some_and(Worker::may_spin) {
            return false;
        }
        let now = Instant::now();
        let waited = now - *self.turns.lingers_since.get_or_insert(now);
        if waited > LINGER / 4 {
            // The other thread may be waiting for this core.
            std::thread::yield_now();
        }
        waited < LINGER && self.turns.turn.is_none_or(|(end, _)| now < end)
    }

    pub(super) fn fall_idle(&mut self) -> Command {
        (self.turns.moved, self.turns.runs, self.turns.lingers_since) = (0, 0, None);
        (self.turns.turn, self.turns.steps, self.pins.granted) = (None, 0, false);
        if self.stack.is_empty() && !std::mem::replace(&mut self.turns.has_rested, true) {
            self.shrink();
        }
        let expected = self.turns.resume.is_some() || self.pins.jobs_out > 0 || self.has_calls_outside();
        self.note_rest(expected);
        Command::Idle { timed: expected || self.timers.will_fire() }
    }
}
