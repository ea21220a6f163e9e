//! Warns of a callback that holds a loop. Its thread looks only while some loop has work.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use super::Threads;
use crate::sync::{Condvar, Mutex, MutexGuard};

const PERIOD: Duration = Duration::from_millis(100);
/// How many more looks must find a loop in the same callback. They take at least 2 s.
const LOOKS: u32 = 20;

pub(super) struct Watchdog {
    pub threads: Threads,
    asleep: AtomicBool,
    state: Mutex<State>,
    bell: Condvar,
}

#[derive(Default)]
struct State {
    /// Each loop, with its count at the last look and how many looks have found that again.
    loops: Vec<(Weak<Pulse>, u64, u32)>,
    started: bool,
    closed: bool,
}

/// Counts the starts and the ends of a loop's callbacks, so it is odd during one.
pub(super) struct Pulse {
    name: String,
    count: AtomicU64,
    watchdog: Arc<Watchdog>,
}

impl Pulse {
    /// How long its loop may sleep.
    pub fn longest_sleep(&self) -> Duration {
        self.watchdog.threads.longest_sleep(Duration::MAX)
    }

    /// Marks a callback, until the result is dropped.
    pub fn beat(&self) -> impl Drop {
        self.count.fetch_add(1, SeqCst);
        if self.watchdog.asleep.load(SeqCst) {
            self.watchdog.rouse();
        }
        scopeguard::guard(&self.count, |count| count.store(count.load(Relaxed) + 1, Relaxed))
    }
}

impl Watchdog {
    pub fn new(threads: Threads) -> Arc<Self> {
        Arc::new(Self {
            threads,
            asleep: AtomicBool::new(true),
            state: Mutex::default(),
            bell: Condvar::new(),
        })
    }

    pub fn watch(self: &Arc<Self>, name: String) -> Arc<Pulse> {
        let pulse = Arc::new(Pulse { name, count: AtomicU64::new(0), watchdog: self.clone() });
        self.state.lock().loops.push((Arc::downgrade(&pulse), 0, 0));
        pulse
    }

    pub fn close(&self) {
        self.state.lock().closed = true;
        self.bell.notify_one();
    }

    fn rouse(self: &Arc<Self>) {
        let mut state = self.state.lock();
        self.asleep.store(false, SeqCst);
        self.bell.notify_one();
        if !std::mem::replace(&mut state.started, true) {
            drop(state);
            let watchdog = self.clone();
            // Without a thread there are no warnings, and the loops work as ever.
            _ = (self.threads.spawn)("crossflux-watchdog".into(), Box::new(move || watchdog.run()));
        }
    }

    fn run(&self) {
        let mut state = self.state.lock();
        while !state.closed {
            // A loop that starts a callback either is seen by this look, or sees that the watchdog sleeps.
            self.asleep.store(true, SeqCst);
            let (active, held) = state.look();
            if !active {
                self.bell.wait_for(&mut state, Duration::MAX);
                continue;
            }
            self.asleep.store(false, SeqCst);
            MutexGuard::unlocked(&mut state, || {
                held.iter().for_each(|name| (self.threads.warn)(&warning(name)));
            });
            self.bell.wait_while(&mut state, |state| !state.closed, Instant::now() + PERIOD);
        }
    }
}

impl State {
    /// Returns whether any loop has had work since the last look, and the names of those to warn of.
    fn look(&mut self) -> (bool, Vec<String>) {
        let (mut active, mut held) = (false, Vec::new());
        self.loops.retain_mut(|(pulse, last, looks)| {
            let Some(pulse) = pulse.upgrade() else { return false };
            let count = pulse.count.load(SeqCst);
            let same = std::mem::replace(last, count) == count;
            *looks = if same && count % 2 == 1 { looks.saturating_add(1) } else { 0 };
            active |= !same || count % 2 == 1;
            held.extend((*looks == LOOKS).then(|| pulse.name.clone()));
            true
        });
        (active, held)
    }
}

fn warning(name: &str) -> String {
    format!(
        "one callback has held the loop {name} for over 2 s, and its timers and other streams are waiting. \
         Move blocking code off it with subscribe_on and the bounded_elastic scheduler."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_long_callback_gets_one_warning_and_short_ones_get_none() {
        let watchdog = Watchdog::new(Threads {
            spawn: |_, _| Ok(()),
            parallel: true,
            warn: |_| {},
            is_exiting: || false,
        });
        let pulse = watchdog.watch("main".into());
        let warnings = |looks| (0..looks).flat_map(|_| watchdog.state.lock().look().1).collect::<Vec<_>>();
        for _ in 0..3 {
            let _short = pulse.beat();
            assert!(warnings(LOOKS).is_empty());
        }
        for _ in 0..2 {
            let _long = pulse.beat();
            assert_eq!(warnings(10 * LOOKS), ["main"]);
        }
        assert!(warnings(10 * LOOKS).is_empty());
        assert!(!watchdog.state.lock().look().0, "with nothing to watch, it sleeps");
    }
}
