//! The event loop: timers on an injectable clock, run by a thread of ours or by the loop's owner.
//!
//! Nothing here knows about streams.

mod clock;
mod event_loop;
mod group;

pub use clock::{Clock, ManualClock, SystemClock};
pub use event_loop::{Loop, Timer, Wake};
pub use group::{LoopGroup, Spawn};
