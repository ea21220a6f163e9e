//! Where and when work runs: the event loop, the schedulers and their threads.
//!
//! Nothing here knows about streams.

mod agenda;
mod clock;
mod directory;
mod event_loop;
mod group;
mod hosted;
mod poller;
mod pool;
mod readiness;
mod runtime;
mod scheduler;
mod strain;
mod tasks;
mod timer_queue;
mod watchdog;
mod worker;

pub use agenda::{Agenda, Due};
pub use clock::{Clock, ManualClock, SystemClock, next_on_grid};
pub(crate) use directory::Directory;
pub use event_loop::{Hold, Loop, Wake};
pub use hosted::LoopHost;
pub use readiness::{Need, Registration};
pub use runtime::{Runtime, Threads};
pub use scheduler::{BuiltIn, Executor, Load, Scheduler};
pub use strain::SchedulerStats;
pub use tasks::Sleep;
pub use timer_queue::Timer;
pub use worker::{Job, Worker};
