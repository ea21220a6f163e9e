//! How every host talks to the engine.
//!
//! Stages see only counts. So until an island reads a clock or meets another, its commands follow from its reports, and
//! a program that subscribes to one kind of stream again and again has the same exchanges each time. Each thread
//! remembers those. A session is answered from that memory for as long as it can be, and only then makes its island
//! and tells it what has happened so far.

mod memo;
mod reports;

use std::cell::Cell;

use crate::engine::codes::Report;
use crate::engine::{Command, Island, Letter, Surroundings};
use crate::operators::Step;
use crate::reactor::{Hold, Job, Loop};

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
            Some(island) if self.log.is_empty() => reports::tell(island, report, fields),
            // A cursor's numbers are its link's, and would only tell sessions apart.
            _ if report == Report::Node && Step::from_code(fields[1]).link().is_plain() => {
                self.log.extend_from_slice(&[report as i64, fields[0], fields[1], 0, 0, 0]);
            }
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
        while let Some((report, fields)) = reports::split(&mut words) {
            self.report(report, fields);
        }
    }

    /// Fills the empty `commands`. See [`Island::step`].
    #[inline]
    pub fn step(&mut self, around: &mut dyn Surroundings, commands: &mut Vec<Command>) {
        match &mut self.island {
            Some(island) if self.log.is_empty() => island.step(around, commands),
            _ => self.step_with_memo(around, commands),
        }
    }

    fn step_with_memo(&mut self, around: &mut dyn Surroundings, commands: &mut Vec<Command>) {
        let pin = self.home().filter(|home| home.hold() == Hold::Everything);
        let is_usual = self.log.len() <= LONGEST_LOG && pin.is_none_or(Loop::is_current);
        if self.coming == 0 {
            self.log[0] = memo::first_mark(pin.is_some(), around.runtime().has_global_lock());
        }
        let question = &self.log[self.coming..];
        let recalled =
            if is_usual && self.island.is_none() { memo::recall(question, commands) } else { None };
        let mark = recalled.or_else(|| {
            let earlier = &self.log[..self.coming];
            let island = self.island.get_or_insert_with(|| catch_up(self.home.take(), earlier, around));
            tell_step(island, &mut { question });
            island.step(around, commands);
            (is_usual && !island.is_entangled()).then(|| memo::learn(question, commands))?
        });
        match mark {
            Some(mark) => {
                self.coming = self.log.len();
                self.log.push(mark);
            }
            None => self.log = Vec::new(),
        }
        if matches!(commands.last(), Some(Command::Idle { .. })) {
            self.log.shrink_to_fit();
        }
    }
}

/// Tells an island the reports of the first step in `log`, and takes that off it.
fn tell_step(island: &mut Island, log: &mut &[i64]) {
    *log = &log[1..];
    while let Some((report, fields)) = reports::split(log) {
        reports::tell(island, report, fields);
    }
}

/// An island that has taken the steps in `log`, whose commands the host has carried out already.
fn catch_up(home: Option<Loop>, mut log: &[i64], around: &mut dyn Surroundings) -> Box<Island> {
    let (mut island, mut commands) = (Island::new(home), Vec::new());
    while !log.is_empty() {
        tell_step(&mut island, &mut log);
        island.step_again(around, &mut commands);
        commands.clear();
    }
    debug_assert!(!island.is_entangled(), "a step that was remembered depends on more than its reports");
    island
}
