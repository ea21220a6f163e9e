//! What an island leaves for its thread to do. Islands wake one another through this list, and not by nested
//! calls, so a chain of any number of them runs on a flat stack.

use std::collections::VecDeque;

use super::driver::Driver;
use super::shared::Keeper;
use crate::reactor::Job;

/// The most islands that run inside one another.
pub(super) const MOST_NESTED: u32 = 8;

type Call = Box<dyn FnOnce(&mut Errands) + Send>;

#[derive(Default)]
pub(super) struct Errands(Option<Box<Lists>>);

#[derive(Default)]
struct Lists {
    jobs: VecDeque<Job>,
    /// Islands that this thread has taken out of their mailboxes.
    islands: VecDeque<(Keeper, Box<Driver>)>,
    /// Callbacks that may block, and so wait until this thread holds no island.
    calls: VecDeque<Call>,
}

impl Errands {
    fn lists(&mut self) -> &mut Lists {
        self.0.get_or_insert_default()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn add_jobs(&mut self, jobs: Vec<Job>) {
        if !jobs.is_empty() {
            self.lists().jobs.extend(jobs);
        }
    }

    pub fn add_island(&mut self, keeper: Keeper, driver: Box<Driver>) {
        self.lists().islands.push_back((keeper, driver));
    }

    pub fn add_call(&mut self, call: impl FnOnce(&mut Self) + Send + 'static) {
        self.lists().calls.push_back(Box::new(call));
    }

    #[inline]
    pub fn append(&mut self, other: &mut Self) {
        match (&mut self.0, other.0.take()) {
            (Some(own), Some(mut other)) => {
                own.jobs.append(&mut other.jobs);
                own.islands.append(&mut other.islands);
                own.calls.append(&mut other.calls);
            }
            (own, other) => *own = own.take().or(other),
        }
    }

    /// Runs the islands from inside one that is at `depth`, unless that is too deep.
    pub fn run_islands_above(&mut self, depth: u32) {
        if depth < MOST_NESTED {
            self.run_islands(depth + 1);
        }
    }

    fn run_islands(&mut self, depth: u32) {
        while let Some(lists) = &mut self.0 {
            if let Some(job) = lists.jobs.pop_front() {
                job.dispatch();
            } else if let Some((keeper, driver)) = lists.islands.pop_front() {
                keeper.0.resume(driver, depth, self);
            } else {
                break;
            }
        }
    }

    /// Does them all, and all that they lead to.
    #[inline]
    pub fn finish(mut self, depth: u32) {
        while self.0.is_some() {
            self.run_islands(depth);
            let Some(call) = self.lists().calls.pop_front() else { return };
            call(&mut self);
        }
    }
}
