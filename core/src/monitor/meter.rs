//! The counters of `metrics`, by name.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use slab::Slab;

use super::stopwatch::{Stopwatch, Watch};
use crate::sync::Mutex;

/// What has passed one place, and what waits there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flow {
    /// How many elements have gone on.
    pub elements: u64,
    /// How many more have been asked for. It is `i64::MAX` if there is no limit.
    pub demand: u64,
    /// How many are waiting.
    pub buffered: u64,
    /// How many have been dropped for want of demand.
    pub dropped: u64,
    /// For how long there has been no demand, in all.
    pub backpressured: Duration,
}

impl Flow {
    fn plus(self, other: Self) -> Self {
        Self {
            elements: self.elements + other.elements,
            demand: (self.demand + other.demand).min(i64::MAX as u64),
            buffered: self.buffered + other.buffered,
            dropped: self.dropped + other.dropped,
            backpressured: self.backpressured.saturating_add(other.backpressured),
        }
    }
}

/// The counters of all the subscriptions that have one name. They last as long as the process does.
#[derive(Default)]
pub struct Meter(Mutex<Sums>);

#[derive(Default)]
struct Sums {
    /// Of the subscriptions that have ended.
    ended: Flow,
    running: Slab<Arc<Probe>>,
}

#[derive(Default)]
struct Names {
    ids: BTreeMap<String, usize>,
    meters: Vec<Arc<Meter>>,
}

static NAMES: Mutex<Names> = Mutex::new(Names { ids: BTreeMap::new(), meters: Vec::new() });

impl Meter {
    /// The name of a stream that has none.
    pub const UNNAMED: &str = "unnamed";
    /// How many names a process may have.
    const MOST: usize = 10_000;

    /// The number by which a step knows the meter of this name.
    pub fn id(name: &str) -> Result<i64, String> {
        let Names { ids, meters } = &mut *NAMES.lock();
        if !ids.contains_key(name) {
            if meters.len() == Self::MOST {
                return Err(format!(
                    "metrics: there are {} names already, which is the limit. Name a kind of stream, not each one",
                    Self::MOST
                ));
            }
            ids.insert(name.to_owned(), meters.len());
            meters.push(Arc::default());
        }
        Ok(ids[name] as i64)
    }

    /// The one that has this [id](Self::id).
    pub fn find(id: i64) -> Arc<Self> {
        NAMES.lock().meters[id as usize].clone()
    }

    /// The name, the sums and the number of running subscriptions of each, in the order of the names.
    pub fn read_all() -> Vec<(String, Flow, usize)> {
        let names = NAMES.lock();
        let read = |(name, id): (&String, &usize)| {
            let sums = names.meters[*id].0.lock();
            let flow = sums.running.iter().fold(sums.ended, |sum, (_, probe)| sum.plus(probe.read()));
            (name.clone(), flow, sums.running.len())
        };
        names.ids.iter().map(read).collect()
    }

    /// Counts one more subscription, until [`detach`](Self::detach) is given the key.
    pub fn attach(&self, watch: Watch) -> (usize, Arc<Probe>) {
        let probe = Arc::new(Probe { watch, state: Mutex::default() });
        (self.0.lock().running.insert(probe.clone()), probe)
    }

    /// Keeps what a subscription has counted.
    pub fn detach(&self, key: usize) {
        let mut sums = self.0.lock();
        let last = sums.running.remove(key).read();
        sums.ended = sums.ended.plus(Flow { demand: 0, buffered: 0, ..last });
    }
}

/// The counters of one subscription.
pub struct Probe {
    watch: Watch,
    state: Mutex<(Flow, Stopwatch)>,
}

impl Probe {
    /// Says how many elements have passed, and how many more are wanted.
    pub fn report(&self, elements: u64, demand: u64) {
        let (flow, stopwatch) = &mut *self.state.lock();
        (flow.elements, flow.demand) = (elements, demand);
        stopwatch.set(demand == 0, &self.watch);
    }

    /// Says how many elements a stage upstream held and had dropped before, and how many now.
    pub fn report_backlog(&self, before: [u64; 2], [held, dropped]: [u64; 2]) {
        let flow = &mut self.state.lock().0;
        flow.buffered = flow.buffered + held - before[0];
        flow.dropped += dropped - before[1];
    }

    fn read(&self) -> Flow {
        let (flow, stopwatch) = &*self.state.lock();
        Flow { backpressured: stopwatch.read(self.watch.now()), ..*flow }
    }
}
