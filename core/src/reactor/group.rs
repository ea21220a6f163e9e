use std::io;
use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;

use super::{Loop, SystemClock};

/// Starts a thread of the given name that calls [`Loop::run`]. Each host has its own kind of thread.
pub type Spawn = fn(name: String, event_loop: Loop) -> io::Result<()>;

/// One loop per core. Each gets its thread when it is first handed out.
pub struct LoopGroup {
    spawn: Spawn,
    size: usize,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    loops: Vec<Loop>,
    turn: usize,
    stopped: bool,
}

impl LoopGroup {
    /// Makes a group with no threads yet.
    pub fn new(spawn: Spawn) -> Self {
        let size = thread::available_parallelism().map_or(1, NonZero::get);
        Self { spawn, size, state: Mutex::default() }
    }

    /// Hands out the loops in turn.
    pub fn next(&self) -> io::Result<Loop> {
        let mut state = self.state.lock();
        if state.stopped {
            return Err(io::Error::other("the process is shutting down"));
        }
        let index = state.turn % self.size;
        if index == state.loops.len() {
            let event_loop = Loop::new(Arc::new(SystemClock::default()));
            (self.spawn)(format!("crossflux-parallel-{}", index + 1), event_loop.clone())?;
            state.loops.push(event_loop);
        }
        state.turn += 1;
        Ok(state.loops[index].clone())
    }

    /// Stops every loop, for good.
    pub fn stop(&self) {
        let mut state = self.state.lock();
        state.stopped = true;
        state.loops.iter().for_each(Loop::stop);
    }
}
