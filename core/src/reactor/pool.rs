use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use super::{Job, SchedulerStats, Threads};
use crate::sync::{Condvar, Mutex, MutexGuard};

/// How long a thread waits for a job before it ends.
const IDLE_LIFE: Duration = Duration::from_secs(60);

/// How many queued jobs each submission to a full pool pays for looking at.
const SWEEP_RATE: usize = 1024;

/// Threads for jobs that may block. They start when they are needed.
pub(super) struct Pool {
    pub threads: Threads,
    most_threads: usize,
    most_queued: usize,
    state: Mutex<State>,
    has_job: Condvar,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Job>,
    threads: usize,
    busy: usize,
    started: u64,
    sweep_credit: usize,
    closed: bool,
}

impl Pool {
    pub fn new(threads: Threads, most_threads: usize, most_queued: usize) -> Arc<Self> {
        Arc::new(Self {
            threads,
            most_threads,
            most_queued,
            state: Mutex::default(),
            has_job: Condvar::new(),
        })
    }

    /// Queues a job, or gives it back: with the reason, unless that is that the pool is closed.
    pub fn submit(self: &Arc<Self>, name: &str, job: Job) -> Result<(), (Job, Option<String>)> {
        self.sweep().into_iter().for_each(|job| job.reject("no longer needs the task"));
        let mut state = self.state.lock();
        let demand = state.busy + state.jobs.len();
        if state.closed {
            return Err((job, None));
        }
        if self.is_full(&state) {
            let reason = format!(
                "is full: all its {} threads are busy and {} tasks are queued. Lower the concurrency of the \
                 work that uses it, or make a larger pool",
                self.most_threads, self.most_queued
            );
            return Err((job, Some(reason)));
        }
        if demand >= state.threads && state.threads < self.most_threads {
            state.started += 1;
            let pool = self.clone();
            match (self.threads.spawn)(format!("{name}-{}", state.started), Box::new(move || pool.work())) {
                Ok(()) => state.threads += 1,
                Err(error) if state.threads == 0 => {
                    return Err((job, Some(format!("has no thread: {error}"))));
                }
                // One of the other threads will get to it.
                Err(_) => {}
            }
        }
        state.jobs.push_back(job);
        drop(state);
        self.has_job.notify_one();
        Ok(())
    }

    /// How it stands, unless it has never had a thread or is closed.
    pub fn stats(&self, name: &str) -> Option<SchedulerStats> {
        let state = self.state.lock();
        let lag = state.jobs.front().map(Job::age).unwrap_or_default();
        let stats =
            SchedulerStats { name: name.into(), threads: state.threads, queued: state.jobs.len(), lag };
        (state.started > 0 && !state.closed).then_some(stats)
    }

    fn is_full(&self, state: &State) -> bool {
        state.busy + state.jobs.len() >= self.most_threads.saturating_add(self.most_queued)
    }

    /// Takes the jobs of cancelled streams out of a full queue.
    fn sweep(&self) -> VecDeque<Job> {
        let mut state = self.state.lock();
        state.sweep_credit = state.sweep_credit.saturating_add(SWEEP_RATE);
        if !self.is_full(&state) || state.sweep_credit < state.jobs.len() {
            return VecDeque::new();
        }
        let (abandoned, wanted) = state.jobs.drain(..).partition(Job::is_abandoned);
        (state.jobs, state.sweep_credit) = (wanted, 0);
        abandoned
    }

    fn work(&self) {
        let mut state = self.state.lock();
        loop {
            if let Some(job) = state.jobs.pop_front() {
                state.busy += 1;
                MutexGuard::unlocked(&mut state, || job.run());
                state.busy -= 1;
            } else if state.closed
                || (self.has_job.wait_for(&mut state, self.threads.longest_sleep(IDLE_LIFE))
                    && state.jobs.is_empty())
            {
                state.threads -= 1;
                return;
            }
        }
    }

    pub fn stir(&self) {
        let _state = self.state.lock();
        self.has_job.notify_all();
    }

    /// Ends each thread after its current job, and returns the jobs that will not run.
    pub fn close(&self) -> Vec<Job> {
        let mut state = self.state.lock();
        state.closed = true;
        self.has_job.notify_all();
        state.jobs.drain(..).collect()
    }
}
