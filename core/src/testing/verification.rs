//! The subscriber that makes the moves of a [`Script`].

use std::collections::VecDeque;
use std::fmt::Debug;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::VirtualClock;
use super::script::{Heard, Move, RECENT, Script, Situation, Step};
use crate::kernel::guard;
use crate::sync::{Condvar, Mutex, MutexGuard};
use crate::{Error, Flux, Mono, Publisher, Subscriber, Subscription};

pub(super) enum Test<T> {
    None,
    Element(Box<dyn FnMut(&T) -> bool + Send>),
    Error(Box<dyn FnMut(&Error) -> bool + Send>),
    Task(Box<dyn FnOnce() + Send>),
}

enum Signal<T> {
    Subscribe,
    Next(T),
    Error(Error),
    Complete,
}

impl<T: Debug> Signal<T> {
    fn kind(&self) -> Heard {
        match self {
            Self::Subscribe => Heard::Subscribe,
            Self::Next(_) => Heard::Next,
            Self::Error(_) => Heard::Error,
            Self::Complete => Heard::Complete,
        }
    }

    fn text(&self) -> String {
        match self {
            Self::Subscribe => "on_subscribe()".into(),
            Self::Next(value) => format!("on_next({value:?})"),
            Self::Error(error) => format!("on_error({error})"),
            Self::Complete => "on_complete()".into(),
        }
    }
}

struct State<T> {
    script: Script,
    tests: Vec<Test<T>>,
    waiting: VecDeque<Signal<T>>,
    recent: VecDeque<Signal<T>>,
    /// A test is running, without the lock, and has the oldest signal.
    checking: bool,
    elements: u64,
    ended: bool,
    outcome: Option<Result<(), String>>,
}

struct Run<T> {
    state: Mutex<State<T>>,
    changed: Condvar,
    subscription: OnceLock<Subscription>,
    demand: u64,
}

impl<T: Debug> State<T> {
    fn fail(&mut self, threw: Option<(usize, &str)>) {
        let signals: Vec<_> = self.recent.iter().chain(self.waiting.front()).map(Signal::text).collect();
        let report = self.script.report(&signals, threw);
        self.outcome.get_or_insert(Err(report));
    }
}

impl<T: Debug> Run<T> {
    fn hear(&self, signal: Signal<T>) {
        let mut state = self.state.lock();
        state.ended |= matches!(signal, Signal::Error(_) | Signal::Complete);
        state.elements += u64::from(matches!(signal, Signal::Next(_)));
        if state.outcome.is_none() {
            state.waiting.push_back(signal);
        }
        self.work(&mut state, true, None);
    }

    fn work(&self, state: &mut MutexGuard<State<T>>, nested: bool, clock: Option<&VirtualClock>) {
        let mut passed = false;
        while state.outcome.is_none() && !(state.checking && nested) {
            if state.checking {
                self.changed.wait_for(state, Duration::MAX);
                continue;
            }
            let (head, waiting) =
                (state.waiting.front().map_or(Heard::Nothing, Signal::kind), state.waiting.len() as u64);
            let elements = state.elements;
            let (next, number) = state.script.next(Situation { head, waiting, elements, passed, nested });
            let subscription = self.subscription.get();
            match next {
                Move::Check => passed = self.check(state, number as usize),
                Move::Take => {
                    let State { waiting, recent, .. } = &mut **state;
                    recent.extend(waiting.pop_front());
                    recent.drain(..recent.len().saturating_sub(RECENT));
                }
                Move::Request => MutexGuard::unlocked(state, || {
                    subscription.iter().for_each(|given| given.request(number))
                }),
                Move::Cancel => {
                    MutexGuard::unlocked(state, || subscription.iter().for_each(|given| given.cancel()))
                }
                Move::Run => {
                    let Test::Task(task) = std::mem::replace(&mut state.tests[number as usize], Test::None)
                    else {
                        continue;
                    };
                    let ran = MutexGuard::unlocked(state, || {
                        guard(|| {
                            task();
                            Ok::<_, Error>(())
                        })
                    });
                    if let Err(error) = ran {
                        state.fail(Some((number as usize, &error.to_string())));
                    }
                }
                Move::Advance => MutexGuard::unlocked(state, || {
                    clock.iter().for_each(|clock| clock.advance(Duration::from_nanos(number)))
                }),
                Move::Wait => _ = self.changed.wait_for(state, Duration::from_nanos(number)),
                Move::Yield => break,
                Move::Pass => state.outcome = Some(Ok(())),
                Move::Fail => state.fail(None),
            }
        }
        self.changed.notify_all();
        if matches!(state.outcome, Some(Err(_))) && !state.ended {
            MutexGuard::unlocked(state, || self.cancel());
        }
    }

    fn check(&self, state: &mut MutexGuard<State<T>>, step: usize) -> bool {
        let (mut test, signal) =
            (std::mem::replace(&mut state.tests[step], Test::None), state.waiting.pop_front());
        state.checking = true;
        let verdict = MutexGuard::unlocked(state, || {
            guard(|| {
                Ok::<_, Error>(match (&mut test, &signal) {
                    (Test::Element(test), Some(Signal::Next(value))) => test(value),
                    (Test::Error(test), Some(Signal::Error(error))) => test(error),
                    _ => unreachable!("a step checks only its own kind of signal"),
                })
            })
        });
        (state.tests[step], state.checking) = (test, false);
        signal.into_iter().for_each(|signal| state.waiting.push_front(signal));
        verdict.inspect_err(|error| state.fail(Some((step, &error.to_string())))).unwrap_or(false)
    }

    fn cancel(&self) {
        self.subscription.get().into_iter().for_each(Subscription::cancel);
    }
}

impl<T: Debug + Send + 'static> Subscriber<T> for Arc<Run<T>> {
    fn on_subscribe(&mut self, subscription: Subscription) {
        let first = self.subscription.set(subscription.clone()).is_ok();
        self.state.lock().waiting.push_back(Signal::Subscribe);
        if first && self.demand > 0 {
            subscription.request(self.demand);
        }
        self.work(&mut self.state.lock(), true, None);
    }

    fn on_next(&mut self, value: T) {
        self.hear(Signal::Next(value));
    }

    fn on_error(&mut self, error: Error) {
        self.hear(Signal::Error(error));
    }

    fn on_complete(&mut self) {
        self.hear(Signal::Complete);
    }
}

pub(super) fn verify<T: Debug + Send + 'static>(
    supplier: Box<dyn FnOnce() -> Flux<T>>,
    steps: Vec<(Step, Test<T>)>,
    demand: u64,
    clock: Option<VirtualClock>,
    timeout: Duration,
) -> Result<Duration, String> {
    let (start, (steps, tests)) = (Instant::now(), steps.into_iter().unzip());
    let script = Script::new(steps, demand, clock.is_some(), timeout);
    let (limit, (waiting, recent, checking, elements, ended, outcome)) = (script.limit(), Default::default());
    let state = Mutex::new(State { script, tests, waiting, recent, checking, elements, ended, outcome });
    let run = Arc::new(Run { state, changed: Condvar::new(), subscription: OnceLock::new(), demand });
    // A stream that is busy and silent keeps this thread, so another has to stop it.
    let watched = run.clone();
    let watchdog = Mono::delay(limit).subscribe(move |_| watched.cancel());
    let _dismiss = scopeguard::guard(watchdog, |watchdog| watchdog.dispose());
    let follow = || {
        supplier().subscribe_with(run.clone());
        run.work(&mut run.state.lock(), false, clock.as_ref());
    };
    match &clock {
        Some(clock) => clock.run(follow),
        None => follow(),
    }
    let outcome = run.state.lock().outcome.clone();
    outcome.expect("the caller works until there is an outcome").map(|()| start.elapsed())
}
