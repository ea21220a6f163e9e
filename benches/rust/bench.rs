//! Times one cell: `bench ROW ELEMENTS SIZE PROCESS MILLISECONDS`. Prints `library ns-per-element` lines.
//!
//! Nothing is compiled at run time, so a busy process is no different from a fresh one.

mod crossings;
mod shapes;
mod waiting;

use std::cell::Cell;
use std::convert::Infallible;
use std::future::{Ready, ready};
use std::hint::black_box;
use std::time::{Duration, Instant};

use crossflux::prelude::*;
use futures::executor::block_on;
use futures::{StreamExt, TryStreamExt, stream};

thread_local! {
    static TOTAL: Cell<u64> = const { Cell::new(0) };
    static ENDINGS: Cell<u32> = const { Cell::new(0) };
}

/// The subscriber of every library. Its sum is handed over when it is dropped.
#[derive(Default)]
struct Sum(u64);

impl Sum {
    #[inline(always)]
    fn add(&mut self, value: u64) {
        self.0 = self.0.wrapping_add(value);
    }
}

impl Drop for Sum {
    fn drop(&mut self) {
        TOTAL.set(self.0);
    }
}

struct Paced {
    sum: Sum,
    step: u64,
    left: u64,
    subscription: Option<Subscription>,
}

impl Subscriber<u64> for Paced {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.subscription.insert(subscription).request(self.step);
    }

    #[inline]
    fn on_next(&mut self, value: u64) {
        self.sum.add(value);
        self.left -= 1;
        if let (0, Some(subscription)) = (self.left, &self.subscription) {
            self.left = self.step;
            subscription.request(self.step);
        }
    }

    fn on_error(&mut self, error: crossflux::Error) {
        panic!("{error}");
    }

    fn on_complete(&mut self) {}
}

/// What `futures` has for `do_finally`: something that is dropped with the stream.
struct Finally;

impl Drop for Finally {
    fn drop(&mut self) {
        ENDINGS.set(ENDINGS.get() + 1);
    }
}

trait Work: Sync + Sized + 'static {
    type Middle: Send + 'static;
    fn make(index: usize) -> Self;
    fn first(&'static self) -> Self::Middle;
    fn keep(value: &Self::Middle) -> bool;
    fn second(value: Self::Middle) -> u64;
}

impl Work for u64 {
    type Middle = u64;

    fn make(index: usize) -> Self {
        index as u64 & 0xffff
    }

    fn first(&self) -> u64 {
        self + 1
    }

    fn keep(value: &u64) -> bool {
        value & 1 == 0
    }

    fn second(value: u64) -> u64 {
        value * 3
    }
}

impl Work for (usize, String) {
    type Middle = &'static str;

    fn make(index: usize) -> Self {
        (index, format!("user{}", "x".repeat(index % 7)))
    }

    fn first(&'static self) -> &'static str {
        &self.1
    }

    fn keep(name: &&str) -> bool {
        name.len() & 1 == 0
    }

    fn second(name: &str) -> u64 {
        name.len() as u64
    }
}

/// What an element adds to the total, in the rows that have no filter.
fn result<W: Work>(value: &'static W) -> u64 {
    W::second(value.first())
}

fn ours<W: Work>(row: &str, data: &'static [W]) {
    let mut sum = Sum::default();
    let start = Flux::from_iter(data).map(W::first);
    match row.strip_prefix("paced-").map(|step| if step == "1" { 1 } else { 64 }) {
        Some(step) => start.filter(W::keep).map(W::second).subscribe_with(Paced {
            sum,
            step,
            left: step,
            subscription: None,
        }),
        None if row == "chain" => {
            drop(start.filter(W::keep).map(W::second).subscribe(move |value| sum.add(value)))
        }
        None if row == "metered" => {
            let chain = start.filter(W::keep).map(W::second);
            chain.name("chain").metrics().subscribe(move |value| sum.add(value));
        }
        None => {
            let rest = start
                .on_error_resume(|_| Flux::empty())
                .filter(W::keep)
                .take(data.len() as u64)
                .map(W::second);
            rest.do_finally(|_| drop(Finally)).subscribe(move |value| sum.add(value));
        }
    }
}

fn futures<W: Work>(row: &str, data: &'static [W]) {
    let mut sum = Sum::default();
    let start = stream::iter(data).map(W::first);
    match row {
        "chain" => block_on(start.filter(|x| ready(W::keep(x))).map(W::second).for_each(|value| {
            sum.add(value);
            ready(())
        })),
        // A stream is always pulled one element at a time, which is at least as quick as any larger step.
        "paced-1" | "paced-64" => block_on(async {
            let mut values = start.filter(|x| ready(W::keep(x))).map(W::second);
            while let Some(value) = values.next().await {
                sum.add(value);
            }
        }),
        _ => block_on(async {
            let _finally = Finally;
            let resumed = start
                .map(Ok::<_, Infallible>)
                .or_else(|never| -> Ready<Result<_, Infallible>> { match never {} })
                .filter_map(|result| ready(result.ok()));
            let values = resumed.filter(|x| ready(W::keep(x))).take(data.len()).map(W::second);
            values
                .for_each(|value| {
                    sum.add(value);
                    ready(())
                })
                .await;
        }),
    }
}

type Library<W> = (&'static str, fn(&str, &'static [W]));

fn measure<W: Work>(row: &str, size: usize, budget: Duration) {
    const WARM_UPS: usize = 2;
    const ROUNDS: usize = 5;
    let data: &'static [W] = (0..size).map(W::make).collect::<Vec<_>>().leak();
    let crossing = crossings::libraries(row);
    let shape = shapes::libraries(row).or(waiting::libraries(row));
    let keeps_all = crossing.is_some() || shape.is_some();
    let kept = data.iter().map(W::first).filter(|value| keeps_all || W::keep(value));
    let copies = if row == "multicast" { crossings::SUBSCRIBERS as u64 } else { 1 };
    let total = if row == "group" { size as u64 } else { kept.map(W::second).sum::<u64>() * copies };
    let expected = (total, u32::from(row == "guarded"));
    // The clock is read less often where a run is quick.
    let repeats = if crossing.is_some() { 1 } else { 10_000_usize.div_ceil(size) };
    let peer: Library<W> =
        if row == "metered" { ("unmetered", |_, data| ours("chain", data)) } else { ("futures", futures) };
    let libraries: Vec<Library<W>> = crossing.or(shape).unwrap_or(vec![("crossflux", ours), peer]);
    let time = |&(name, run): &Library<W>| {
        let (start, mut runs) = (Instant::now(), 0);
        while runs == 0 || start.elapsed() < budget / (WARM_UPS + ROUNDS) as u32 {
            for _ in 0..repeats {
                run(row, black_box(data));
                assert_eq!((TOTAL.take(), ENDINGS.take()), expected, "{name} gave a wrong result");
                runs += 1;
            }
        }
        start.elapsed().as_secs_f64() * 1e9 / (runs * size) as f64
    };
    let rounds: Vec<_> =
        (0..WARM_UPS + ROUNDS).map(|_| libraries.iter().map(time).collect::<Vec<_>>()).collect();
    for (index, (name, _)) in libraries.iter().enumerate() {
        let mut samples: Vec<_> = rounds[WARM_UPS..].iter().map(|round| round[index]).collect();
        samples.sort_by(f64::total_cmp);
        println!("{name} {}", samples[ROUNDS / 2]);
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, row, elements, size, _, budget] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bench ROW ELEMENTS SIZE PROCESS MILLISECONDS".into());
    };
    let measure = if elements == "numbers" { measure::<u64> } else { measure::<(usize, String)> };
    measure(row, size.parse()?, Duration::from_millis(budget.parse()?));
    Ok(())
}
