//! How every host talks to the engine.
//!
//! Stages see only counts. So until an island reads a clock or meets another, its commands follow from its reports, and
//! a program that subscribes to one kind of stream again and again has the same exchanges each time. Each thread
//! remembers those. A session is answered from that memory for as long as it can be, and only then makes its island
//! and tells it what has happened so far.

mod memo;
mod reports;

use std::cell::Cell;
use std::rc::Rc;

use crate::engine::codes::Report;
use crate::engine::{Command, Island, Letter, Surroundings};
use crate::reactor::{Hold, Job, Loop};
use memo::{Answer, Mark};

/// Exchanges are remembered up to this many words into a session, which is about forty steps.
const LONGEST_LOG: usize = 512;

/// Calls `work` with an empty list for commands, whose memory the thread keeps.
#[inline]
pub fn with_commands<R>(work: impl FnOnce(&mut Vec<Command>) -> R) -> R {
    thread_local!(static SPARE: Cell<Vec<Command>> = const { Cell::new(Vec::new()) });
    let mut commands = SPARE.try_with(Cell::take).unwrap_or_default();
    let result = work(&mut commands);
    commands.clear();
    _ = SPARE.try_with(|spare| spare.set(commands));
    result
}

/// The engine's side of one island.
pub struct Session {
    /// Absent while every answer has been a remembered one.
    island: Option<Box<Island>>,
    /// Where its timers are to fire, until it has an island.
    home: Option<Loop>,
    /// For each step, a mark and then its reports. It is empty once nothing more will be remembered.
    log: Vec<i64>,
    /// Where the coming step starts in that.
    coming: usize,
}

impl Session {
    /// Makes a session whose timers fire on `home` or, with none, on the host's default loop.
    #[inline]
    pub fn new(home: Option<Loop>) -> Self {
        let mut log = Vec::with_capacity(96);
        log.push(0);
        Self { island: None, home, log, coming: 0 }
    }

    /// The session that the latest step has spawned. See [`Island::offspring`].
    pub fn offspring(&self, inherits: bool) -> Self {
        let parent = self.island.as_ref().expect("a step that spawns is never remembered");
        Self { island: Some(parent.offspring(inherits)), home: None, log: Vec::new(), coming: 0 }
    }

    /// See [`Island::home`].
    pub fn home(&self) -> Option<&Loop> {
        self.island.as_ref().map_or(self.home.as_ref(), |island| island.home())
    }

    /// The jobs to dispatch once the island rests.
    #[inline]
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.island.as_mut().map(|island| island.take_jobs()).unwrap_or_default()
    }

    /// Takes a report for the coming step.
    #[inline(always)]
    pub fn report(&mut self, report: Report, fields: &[i64]) {
        match &mut self.island {
            Some(island) if self.log.is_empty() => _ = reports::tell(island, report, fields),
            _ => {
                self.log.push(report as i64);
                self.log.extend(fields.iter().copied());
            }
        }
    }

    /// Takes a letter for the coming step.
    #[inline]
    pub fn mail(&mut self, Letter { token, kind, value, numbers: [first, second] }: Letter) {
        let slot = value.map_or(-1, |slot| slot.0.into());
        self.report(Report::Mail, &[token as i64, kind as i64, slot, first, second]);
    }

    /// Takes any number of reports, each with its tag.
    pub fn report_all(&mut self, mut words: &[i64]) {
        match &mut self.island {
            Some(island) if self.log.is_empty() => reports::tell_all(island, &mut words),
            _ => self.log.extend_from_slice(words),
        }
    }

    /// Takes a step if its commands are remembered. Otherwise the caller must have the engine [`decide`](Self::decide).
    #[inline]
    pub fn recall(&mut self, around: &dyn Surroundings) -> Option<Rc<Answer>> {
        if self.island.is_some() {
            return None;
        }
        if self.coming == 0 {
            self.log[0] = memo::first_mark(self.pin().is_some(), around.runtime().has_global_lock());
        }
        let (mark, answer) = memo::recall(&self.log[self.coming..]).filter(|_| self.is_usual())?;
        self.go_on(mark, &answer.commands);
        Some(answer)
    }

    /// Takes a step, and fills the empty `commands`. See [`Island::step`].
    #[inline]
    pub fn decide(&mut self, around: &mut dyn Surroundings, commands: &mut Vec<Command>) {
        match &mut self.island {
            Some(island) if self.log.is_empty() => island.step(around, commands),
            _ => self.decide_and_learn(around, commands),
        }
    }

    fn decide_and_learn(&mut self, around: &mut dyn Surroundings, commands: &mut Vec<Command>) {
        let (is_usual, (earlier, question)) = (self.is_usual(), self.log.split_at(self.coming));
        let island = self.island.get_or_insert_with(|| catch_up(self.home.take(), earlier, around));
        reports::tell_all(island, &mut &question[1..]);
        island.step(around, commands);
        match (is_usual && !island.is_entangled()).then(|| memo::learn(question, commands)).flatten() {
            Some(mark) => self.go_on(mark, commands),
            None => self.log = Vec::new(),
        }
    }

    /// The loop that the island is pinned to from the start.
    #[inline]
    fn pin(&self) -> Option<&Loop> {
        self.home().filter(|home| home.hold() == Hold::Everything)
    }

    /// Whether the coming step is one that may be remembered.
    #[inline]
    fn is_usual(&self) -> bool {
        self.log.len() <= LONGEST_LOG && self.pin().is_none_or(Loop::is_current)
    }

    #[inline]
    fn go_on(&mut self, mark: Mark, commands: &[Command]) {
        self.coming = self.log.len();
        self.log.push(mark);
        if matches!(commands.last(), Some(Command::Idle { .. })) {
            self.log.shrink_to_fit();
        }
    }
}

/// An island that has taken the steps in `log`, whose commands the host has carried out already.
fn catch_up(home: Option<Loop>, mut log: &[i64], around: &mut dyn Surroundings) -> Box<Island> {
    let (mut island, mut commands) = (Island::new(home), Vec::new());
    while log.split_off_first().is_some() {
        reports::tell_all(&mut island, &mut log);
        island.step_again(around, &mut commands);
        commands.clear();
    }
    debug_assert!(!island.is_entangled(), "a step that was remembered depends on more than its reports");
    island
}
