//! Which thread runs an island.
//!
//! A free island is run by whichever thread signals it. Any thread may take a pinned one too, but only to
//! cancel it or to pass it on to its worker.

use super::island::{Action, ROOT};
use super::{Command, Island, Letter, MailKind, NodeId, Problem, ProblemKind, Surroundings};
use crate::reactor::{Hold, Job, Load, Loop, Worker};

/// The tokens of the jobs that resume and that cancel an island. No node's timer or address has them.
const RESUME: u64 = 1;
const CANCEL: u64 = 2;
/// Marks the token of a job that visits an address.
pub(super) const VISIT: u64 = 1 << 52;

#[derive(Default)]
pub(super) struct Pins {
    /// The worker, and the node that fails if that rejects the island. The pin ends with that node.
    pin: Option<(NodeId, Worker)>,
    /// Only a job of the island's own may run it, and not another that has the same worker.
    strict: bool,
    /// Such a job has run it since it last rested.
    pub granted: bool,
    /// This thread is not the worker's.
    pub away: bool,
    pub cancelled: bool,
    /// The step is one that was taken on the worker before.
    pub is_repeat: bool,
    resuming: bool,
    resumed: bool,
    /// Which node is to fail because its worker rejected the island, and why.
    rejected: Option<(NodeId, String)>,
    /// Where a cancel from another island has to run: the scheduler's id, and then a worker that keeps it.
    pub closer_id: Option<i64>,
    closer: Option<Worker>,
    pub asked_to_cancel: bool,
    /// The id of the loop of the subscriber that connects this hub.
    pub patron: Option<i64>,
    /// The jobs for the host to dispatch once the island rests, and how many have not come back.
    jobs: Vec<Job>,
    pub jobs_out: u32,
}

impl Island {
    /// Pins a new island to the loop that it was made on, if that keeps its work.
    pub(super) fn pin_to_home(&mut self) {
        let home = self.timers.home.clone().filter(|home| home.hold() == Hold::Everything);
        self.pins.pin = home.map(|home| (NodeId::default(), Worker::of_loop(home)));
    }

    /// Makes an island that has its timers and runs where this one does or, unless it `inherits`, as if the
    /// subscriber that connects this hub had made it.
    pub fn offspring(&self, inherits: bool) -> Box<Self> {
        if !inherits {
            return Self::new(self.pins.patron.and_then(Loop::find));
        }
        let mut child = Self::new(self.timers.home.clone());
        child.turns.paired = true;
        child.observers = self.observers.as_ref().map(|observers| observers.offspring());
        child.pins.pin = self.pin().map(|worker| (NodeId::default(), worker.clone()));
        child
    }

    /// The loop that has its timers, if it has needed one or was made on one.
    pub fn home(&self) -> Option<&Loop> {
        self.timers.home.as_ref()
    }

    /// Gives up the jobs that the last steps made. A job that ran before the island rests would find it taken.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.pins.jobs)
    }

    pub(super) fn pin(&self) -> Option<&Worker> {
        self.pins.pin.as_ref().map(|(_, worker)| worker)
    }

    pub(super) fn pin_to(&mut self, owner: NodeId, worker: Worker, strict: bool) {
        self.unpin();
        (self.pins.pin, self.pins.strict, self.pins.away) = (Some((owner, worker)), strict, true);
    }

    pub(super) fn unpin(&mut self) {
        (self.pins.pin, self.pins.resuming, self.pins.away) = (None, false, false);
    }

    /// Frees an island that has done all that the end of its pin's node set going.
    pub(super) fn drop_spent_pin(&mut self) {
        if self.pins.pin.as_ref().is_some_and(|(owner, _)| !self.is_live(*owner)) {
            self.unpin();
        }
    }

    /// Takes the token of a job, and returns whether it was one.
    pub(super) fn job_ran(&mut self, token: u64) -> bool {
        match token {
            RESUME => self.pins.resumed = true,
            CANCEL => self.cancel(),
            _ if token & VISIT != 0 => self.inbox.push_back(Letter::new(token ^ VISIT, MailKind::Visit)),
            _ => return false,
        }
        self.pins.jobs_out = self.pins.jobs_out.saturating_sub(1);
        true
    }

    /// Whether another island's cancel is to be carried out now. Like any mail, it lets a plan that has been made start.
    pub(super) fn is_cancel_due(&self) -> bool {
        let is_starting =
            || !self.reports.described.is_empty() || matches!(self.stack.last(), Some((_, Action::Start)));
        self.pins.asked_to_cancel && (self.pins.away || !is_starting())
    }

    /// Finds out, at the start of a step, whether this thread may run the island.
    pub(super) fn locate(&mut self, around: &mut dyn Surroundings) {
        if let Some(scheduler) = self.pins.closer_id.take() {
            self.pins.closer = self.worker(scheduler, Load::Light, around).ok().flatten();
        }
        if self.is_cancel_due()
            && std::mem::take(&mut self.pins.asked_to_cancel)
            && !self.pins.closer.clone().is_some_and(|worker| self.send_job(&worker, CANCEL, around))
        {
            self.cancel();
        }
        let resumed = std::mem::take(&mut self.pins.resumed);
        let Some((owner, worker)) = &self.pins.pin else { return };
        let (owner, here) = (*owner, self.pins.is_repeat || worker.is_current());
        let rejection = if resumed { worker.rejection() } else { None };
        // A synchronous stream that is made on a loop has finished when `subscribe` returns.
        let budgeted = resumed || self.pins.resuming || worker.has_scheduler();
        self.pins.granted |= resumed && here;
        self.pins.away = !here || (self.pins.strict && !self.pins.granted && !self.has_calls_outside());
        self.pins.resuming &= !resumed;
        if let Some(message) = rejection {
            self.unpin();
            self.pins.rejected = Some((owner, message));
        } else if budgeted && !self.pins.away {
            self.begin_turn();
        }
    }

    pub(super) fn absorb_rejection(&mut self) {
        let Some((owner, message)) = self.pins.rejected.take() else { return };
        let victim = if self.is_live(owner) { owner } else { self.id(ROOT) };
        let problem = Problem::new(ProblemKind::Rejected, message);
        self.stack.push((victim, Action::Host(Box::new(Command::Raise { node: victim.index, problem }))));
    }

    /// A place on a scheduler, or nothing if that is the immediate one.
    pub(super) fn worker(
        &mut self,
        scheduler: i64,
        load: Load,
        around: &mut dyn Surroundings,
    ) -> Result<Option<Worker>, String> {
        self.entangle();
        let scheduler = around.runtime().find(scheduler).ok_or("the scheduler has been disposed")?;
        let failure = |error| format!("the scheduler {} has no thread: {error}", scheduler.name());
        scheduler.worker(self.timers.home.as_ref(), load).map_err(failure)
    }

    pub(super) fn send_job(&mut self, worker: &Worker, token: u64, around: &mut dyn Surroundings) -> bool {
        self.entangle();
        let Ok(waker) = around.waker() else { return false };
        self.pins.jobs.push(worker.job(waker, token));
        self.pins.jobs_out += 1;
        true
    }

    /// Stops running a pinned island, and has its worker go on with whatever is left to do.
    pub(super) fn hand_to_worker(&mut self, around: &mut dyn Surroundings) -> Command {
        let has_work = self.stack.len() + self.inbox.len() + self.timers.due.len() > 0;
        if let Some((owner, worker)) = self.pins.pin.clone().filter(|_| has_work && !self.pins.resuming) {
            self.pins.resuming = self.send_job(&worker, RESUME, around);
            if !self.pins.resuming {
                self.unpin();
                self.pins.rejected = Some((owner, "there is no memory for a scheduler's job".into()));
                return Command::Again;
            }
        }
        self.fall_idle()
    }
}
