//! The logic of every language's `StepVerifier`. The host keeps the signals and the tests of them.

use std::time::{Duration, Instant};

use crate::engine::UNBOUNDED;
pub use crate::engine::codes::{Heard, Move, StepKind};

/// How many of the latest signals a host keeps for the report.
pub const RECENT: usize = 20;
/// How long a verification may take, unless the user says otherwise.
pub const TIMEOUT: Duration = Duration::from_secs(30);
/// The most signals that may wait for their steps.
const MOST_WAITING: u64 = 1 << 20;
/// How long a wait under virtual time lasts before the clock's loop is looked at again.
const VIRTUAL_WAIT: Duration = Duration::from_millis(5);
/// With this many waiting, a cancel no longer waits for a task or a move of the clock that may never end without it.
const FLOOD: u64 = 1 << 16;
/// The very end of a wait. Years less this are still exact as a JavaScript number.
const INSTANT: Duration = Duration::from_nanos(64);

/// One step, with its count or its nanoseconds, how the user wrote it, and what it expects if the host knows better.
#[derive(Clone)]
#[expect(missing_docs, reason = "see above")]
pub struct Step {
    pub kind: StepKind,
    pub number: u64,
    pub label: String,
    pub expected: String,
}

/// What a host knows when it asks for its next move.
#[derive(Clone, Copy)]
pub struct Situation {
    /// The oldest signal that has not been taken, and how many there are.
    pub head: Heard,
    /// See `head`.
    pub waiting: u64,
    /// How many elements have ever come.
    pub elements: u64,
    /// The answer to the last move, if that was a check.
    pub passed: bool,
    /// It is inside the subscriber's callback, where it cannot wait.
    pub nested: bool,
}

/// One run of a script.
pub struct Script {
    steps: Vec<Step>,
    is_virtual: bool,
    started: Instant,
    timeout: Duration,
    position: usize,
    /// How far the step has got: the elements that it has counted, or its phase.
    progress: u64,
    checking: bool,
    /// When the step's real wait ends.
    until: Option<Instant>,
    /// The host is in a task or is moving the clock.
    busy: bool,
    drained: bool,
    requested: u64,
    taken: u64,
    outcome: Option<Result<(), Option<String>>>,
}

impl Script {
    /// Starts the clock of a run whose subscriber has first `requested` so many.
    pub fn new(steps: Vec<Step>, requested: u64, is_virtual: bool, timeout: Duration) -> Self {
        let (position, progress, checking, until, busy, drained, taken, outcome) = Default::default();
        let started = Instant::now();
        Self {
            steps,
            is_virtual,
            started,
            timeout,
            position,
            progress,
            checking,
            until,
            busy,
            drained,
            requested,
            taken,
            outcome,
        }
    }

    /// How long it may take in all: the timeout, and the real time that its steps wait on purpose.
    pub fn limit(&self) -> Duration {
        let waits = self.steps.iter().filter(|step| !self.is_virtual && step.kind.is_timed());
        waits.fold(self.timeout, |limit, step| limit.saturating_add(Duration::from_nanos(step.number)))
    }

    /// The next move, with its number.
    pub fn next(&mut self, now: Situation) -> (Move, u64) {
        self.busy &= now.nested;
        loop {
            match &self.outcome {
                Some(Ok(())) => return (Move::Pass, 0),
                Some(Err(_)) => return (Move::Fail, 0),
                None => {}
            }
            if let Some(cause) = self.fault(now) {
                self.outcome = Some(Err(Some(cause)));
            } else if let Some(next) = self.work(now) {
                self.drained &= matches!(next.0, Move::Advance | Move::Yield);
                return next;
            }
        }
    }

    /// What is wrong whatever the step is.
    fn fault(&self, now: Situation) -> Option<String> {
        let over = self.position == self.steps.len();
        let ended = over && self.steps.last().is_some_and(|last| last.kind != StepKind::Cancel);
        Some(if self.taken == 0 && !matches!(now.head, Heard::Nothing | Heard::Subscribe) {
            "a signal before the subscription (Reactive Streams rule 1.9)".into()
        } else if now.elements > self.requested {
            "an element that was not requested (Reactive Streams rule 1.1)".into()
        } else if ended && now.waiting > 0 {
            "a signal after the end (Reactive Streams rule 1.7)".into()
        } else if now.waiting > MOST_WAITING {
            format!("over {MOST_WAITING} signals that no step has taken; give a smaller initial request")
        } else if !over && self.started.elapsed() > self.timeout && self.started.elapsed() > self.limit() {
            let hint = match self.is_virtual {
                _ if now.elements == self.requested => "; every requested element has come",
                true => "; virtual time moves only at a step that waits",
                false => "",
            };
            format!("no end to the verification within {:?}{hint}", self.timeout)
        } else {
            return None;
        })
    }

    /// Under virtual time, runs what waits for a scheduler, unless that has just been done.
    fn drain(&mut self) -> Option<(Move, u64)> {
        (self.is_virtual && !std::mem::replace(&mut self.drained, true)).then_some((Move::Advance, 0))
    }

    /// Gives a move, or else gets on without one.
    fn work(&mut self, now: Situation) -> Option<(Move, u64)> {
        let Some(&Step { kind, number, .. }) = self.steps.get(self.position) else {
            let next = if now.nested { Some((Move::Yield, 0)) } else { self.drain() };
            self.outcome = next.is_none().then_some(Ok(()));
            return next;
        };
        if now.head == Heard::Subscribe && self.taken == 0 {
            return self.take(now, kind == StepKind::Subscription);
        }
        // Nothing can be requested or cancelled before there is a subscription.
        let lacks_subscription = self.taken == 0 && matches!(kind, StepKind::Request | StepKind::Cancel);
        let early = self.busy && (kind != StepKind::Cancel || now.waiting < FLOOD);
        match kind {
            _ if lacks_subscription => self.wait(now, None),
            StepKind::Request | StepKind::Cancel if early => Some((Move::Yield, 0)),
            StepKind::Request => {
                self.requested = self.requested.saturating_add(number).min(UNBOUNDED);
                self.step_on(Some((Move::Request, number)))
            }
            StepKind::Cancel => self.step_on(Some((Move::Cancel, 0))),
            StepKind::NoEvent if now.head != Heard::Nothing && self.is_silent_still() => self.mismatch(),
            StepKind::Run | StepKind::Await | StepKind::NoEvent if now.nested => Some((Move::Yield, 0)),
            StepKind::Run => self.drain().or_else(|| {
                self.busy = true;
                self.step_on(Some((Move::Run, self.position as u64)))
            }),
            StepKind::Await | StepKind::NoEvent => self.pass_time(now, kind, Duration::from_nanos(number)),
            StepKind::NextCount if self.progress == number => self.step_on(None),
            _ if now.head == Heard::Nothing => self.wait(now, None),
            _ => self.compare(now, kind),
        }
    }

    fn compare(&mut self, now: Situation, kind: StepKind) -> Option<(Move, u64)> {
        let verdict = std::mem::take(&mut self.checking).then_some(now.passed);
        match (kind, now.head, verdict) {
            (StepKind::Next | StepKind::While, Heard::Next, None) | (StepKind::Error, Heard::Error, None) => {
                self.checking = true;
                Some((Move::Check, self.position as u64))
            }
            (StepKind::While, _, Some(true)) | (StepKind::NextCount, Heard::Next, _) => self.take(now, false),
            (StepKind::While, ..) => self.step_on(None),
            (_, _, Some(true)) | (StepKind::Complete, Heard::Complete, _) => self.take(now, true),
            _ => self.mismatch(),
        }
    }

    fn take(&mut self, now: Situation, ends_step: bool) -> Option<(Move, u64)> {
        self.taken += 1;
        self.progress += u64::from(now.head == Heard::Next);
        if ends_step { self.step_on(Some((Move::Take, 0))) } else { Some((Move::Take, 0)) }
    }

    /// Whether a step of silence is not yet over. A signal at its very end belongs to the next step.
    fn is_silent_still(&self) -> bool {
        self.until.is_none_or(|until| Instant::now() < until)
    }

    fn pass_time(&mut self, now: Situation, kind: StepKind, duration: Duration) -> Option<(Move, u64)> {
        if !self.is_virtual {
            let until = *self.until.get_or_insert_with(|| Instant::now() + duration);
            let left = until.saturating_duration_since(Instant::now());
            return if left.is_zero() { self.step_on(None) } else { self.wait(now, Some(left)) };
        }
        self.busy = true;
        self.progress += 1;
        match (kind, self.progress) {
            (StepKind::NoEvent, 1) if duration > INSTANT => {
                Some((Move::Advance, nanoseconds(duration - INSTANT)))
            }
            (StepKind::NoEvent, _) => self.step_on(Some((Move::Advance, nanoseconds(duration.min(INSTANT))))),
            _ => self.step_on(Some((Move::Advance, nanoseconds(duration)))),
        }
    }

    fn wait(&mut self, now: Situation, most: Option<Duration>) -> Option<(Move, u64)> {
        let left = most.unwrap_or_else(|| self.limit().saturating_sub(self.started.elapsed()) + INSTANT);
        if now.nested {
            return Some((Move::Yield, 0));
        }
        self.drain()
            .or(Some((Move::Wait, nanoseconds(if self.is_virtual { left.min(VIRTUAL_WAIT) } else { left }))))
    }

    fn step_on(&mut self, next: Option<(Move, u64)>) -> Option<(Move, u64)> {
        (self.position, self.progress, self.until, self.drained) = (self.position + 1, 0, None, false);
        next
    }

    fn mismatch(&mut self) -> Option<(Move, u64)> {
        self.outcome = Some(Err(None));
        None
    }

    /// Says why it failed, or why the step whose callback `threw` did. The `signals` are the [`RECENT`] ones that were
    /// taken, and then the first that was not.
    pub fn report(&self, signals: &[String], threw: Option<(usize, &str)>) -> String {
        let position = threw.map_or(self.position, |(position, _)| position).min(self.steps.len() - 1);
        let step = &self.steps[position];
        let shown = self.taken.min(RECENT as u64);
        let head = signals.get(shown as usize).map_or("nothing", String::as_str);
        let got = match (threw, &self.outcome) {
            (Some((_, thrown)), _) if step.kind == StepKind::Run => thrown.to_owned(),
            (Some((_, thrown)), _) => format!("{head}, for which the step threw {thrown}"),
            (None, Some(Err(Some(cause)))) => cause.clone(),
            _ if head == step.expected => format!("{head}, which looks the same but is not equal"),
            _ => head.to_owned(),
        };
        let expected = match step.kind {
            StepKind::NextCount => {
                format!("{} more of {} elements", step.number - self.progress, step.number)
            }
            kind if step.expected.is_empty() => kind.text().to_owned(),
            _ => step.expected.clone(),
        };
        let earlier = (self.taken > shown).then(|| format!("{} earlier", self.taken - shown));
        let so_far = earlier.into_iter().chain(signals.iter().cloned()).reduce(|all, one| all + ", " + &one);
        format!(
            "step {} of {} failed: {}\n  expected: {expected}\n  got: {got}\n  signals so far: {}",
            position + 1,
            self.steps.len(),
            step.label,
            so_far.as_deref().unwrap_or("none"),
        )
    }
}

fn nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos().min(UNBOUNDED.into()) as u64
}
