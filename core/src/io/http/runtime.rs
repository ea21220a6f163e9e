//! One of our loops, as hyper's executor and timer.

use std::pin::Pin;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use hyper::rt;

use crate::io::place::current;
use crate::reactor::{Loop, Sleep};

/// The loop to use from a thread that is not running one.
#[derive(Clone)]
pub struct OnLoop(pub Loop);

impl<F: Future + Send + 'static> rt::Executor<F> for OnLoop {
    fn execute(&self, future: F) {
        current().as_ref().unwrap_or(&self.0).spawn(future.map(drop));
    }
}

impl rt::Sleep for Sleep {}

impl rt::Timer for OnLoop {
    fn sleep(&self, duration: Duration) -> Pin<Box<dyn rt::Sleep>> {
        Box::pin(self.0.sleep(duration))
    }

    fn sleep_until(&self, deadline: Instant) -> Pin<Box<dyn rt::Sleep>> {
        self.sleep(deadline.saturating_duration_since(Instant::now()))
    }
}
