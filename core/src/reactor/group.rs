use std::io;
use std::sync::Arc;

use super::watchdog::Watchdog;
use super::{Hold, Job, Load, Loop, SystemClock, Threads};
use crate::sync::Mutex;

/// Loops with a thread each. Each gets its thread when it is first handed out.
pub(super) struct LoopGroup {
    size: usize,
    hold: Hold,
    watchdog: Arc<Watchdog>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    loops: Vec<Loop>,
    turns: [usize; 2],
    closed: bool,
}

impl LoopGroup {
    pub fn new(size: usize, hold: Hold, watchdog: Arc<Watchdog>) -> Self {
        Self { size, hold, watchdog, state: Mutex::default() }
    }

    /// Hands out the loops in turn, for each kind of load by itself. Once the group is closed, so is the loop.
    pub fn next(&self, name: &str, load: Load) -> io::Result<Loop> {
        let mut state = self.state.lock();
        let index = state.turns[load as usize] % self.size;
        if index == state.loops.len() {
            let name = format!("{name}-{}", index + 1);
            let event_loop = Loop::new(Arc::new(SystemClock::default()), self.hold).named(&name);
            if state.closed {
                event_loop.close();
            } else {
                self.start(name, event_loop.clone())?;
            }
            state.loops.push(event_loop);
        }
        state.turns[load as usize] += 1;
        Ok(state.loops[index].clone())
    }

    fn start(&self, name: String, event_loop: Loop) -> io::Result<()> {
        // Here, where the caller can be told that descriptors have run out.
        event_loop.poller()?;
        event_loop.watch_with(|| self.watchdog.watch(name.clone()));
        let run = move || event_loop.run().expect("a loop that has its poller can wait");
        (self.watchdog.threads.spawn)(name, Box::new(run))
    }

    pub fn threads(&self) -> &Threads {
        &self.watchdog.threads
    }

    pub fn stir(&self) {
        self.state.lock().loops.iter().for_each(Loop::stir);
    }

    /// Ends the threads, and returns the jobs that will not run.
    pub fn close(&self) -> Vec<Job> {
        let mut state = self.state.lock();
        state.closed = true;
        let loops = state.loops.clone();
        drop(state);
        loops.iter().flat_map(Loop::close).collect()
    }
}
