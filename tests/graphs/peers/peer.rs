//! Runs the cases of test_each_language.py, and prints a line for each.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossflux::Error;
use crossflux::graph::NodeOptions;
use crossflux::io::HttpClient;
use crossflux::prelude::*;

#[derive(Clone, Default)]
struct Got(Arc<Mutex<Vec<i64>>>);

impl Got {
    fn adder(&self) -> impl Fn(i64) + use<> {
        let got = self.clone();
        move |n| got.0.lock().unwrap().push(n)
    }

    fn take(&self) -> Vec<i64> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

fn say(name: &str, words: impl IntoIterator<Item: ToString>) {
    let words: Vec<_> = words.into_iter().map(|word| word.to_string()).collect();
    println!("{name}: {}", words.join(" ").replace('\n', ";"));
}

fn say_failure<T>(name: &str, outcome: Result<T, Error>) {
    say(name, outcome.err().map(|error| format!("{error:#}")));
}

fn diamond(name: &str, keep: fn(&i64) -> bool, got: &Got) -> Graph {
    let graph = Graph::named(name);
    graph
        .source("orders", Flux::from_iter(1..=5000_i64))
        .stage("priced", |o: Flux<i64>| o.map(|n| n * 2), ["orders"])
        .stage("scored", move |o: Flux<i64>| o.filter(keep), ["orders"])
        .stage("joined", |p: Flux<i64>, s: Flux<i64>| p.zip_with(s).map(|(a, b)| a + b), ["priced", "scored"])
        .sink("ledger", got.adder(), "joined");
    graph
}

fn numbers(count: i64) -> Graph {
    Graph::new().source("numbers", Flux::from_iter(0..count)).clone()
}

fn flaky(failure: i64) -> impl Fn(&i64) -> Result<i64, Error> + Clone {
    let has_failed = Arc::new(AtomicBool::new(false));
    move |n| if *n == failure && !has_failed.swap(true, Relaxed) { Err(Error::new("flaky")) } else { Ok(*n) }
}

struct Two(Got, Option<Subscription>);

impl Subscriber<i64> for Two {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.1.insert(subscription).request(2);
    }

    fn on_next(&mut self, n: i64) {
        self.0.adder()(n);
        self.1.iter().filter(|_| n == 1).for_each(Subscription::cancel);
    }

    fn on_error(&mut self, error: Error) {
        println!("{error}");
    }

    fn on_complete(&mut self) {
        println!("complete");
    }
}

fn main() -> Result<(), Error> {
    let got = Got::default();
    let shop = diamond("shop", |_| true, &got);
    shop.run().block()?;
    let counts = shop.stats()?.edges.into_iter().map(|edge| edge.flow.elements as i64);
    say("diamond", [got.take().into_iter().sum()].into_iter().chain(counts));
    say("mermaid", [shop.to_mermaid()?]);
    say_failure("stuck", diamond("stuck", |n| *n < 3, &Got::default()).run().block());
    say_failure("unread", Graph::new().source("a", Flux::<i64>::empty()).run().block());

    let third = |n: &i64| ["none", "one", "two"][*n as usize % 3];
    numbers(9)
        .route(NodeOptions::named("thirds").otherwise("rest"), third, "numbers", ["none", "one"])
        .stage(NodeOptions::named("tens").workers(3), |o: Flux<i64>| o.map(|n| n * 10), ["none"])
        .merge::<i64>("both", ["tens", "one"])
        .sink("kept", got.adder(), "both")
        .sink("left", |_: i64| {}, "rest")
        .run()
        .block()?;
    say("route", std::collections::BTreeSet::from_iter(got.take()));

    let (stumble, write, fail, add) = (flaky(1), flaky(3), flaky(3), got.adder());
    let once = |name| NodeOptions::named(name).restart(Retry::max(1));
    numbers(5)
        .stage(once("skips"), move |o: Flux<i64>| o.try_map(stumble.clone()), ["numbers"])
        .sink(once("retries"), move |n: i64| write(&n).map(&add), "skips")
        .run()
        .block()?;
    say("restart", got.take());
    say_failure(
        "failure",
        numbers(5).sink("writer", move |n: i64| fail(&n).map(drop), "numbers").run().block(),
    );

    numbers(1_000_000_000).sink_subscriber("two", Two(got.clone(), None), "numbers").run().block()?;
    say("subscriber", got.take());

    let (endless, add) = (numbers(1_000_000_000), got.adder());
    let same = endless.clone();
    let stopping = move |n: i64| {
        add(n);
        if n == 1000 {
            drop(same.stop());
        }
    };
    let pause = |n: i64| if n == 0 { Mono::delay(Duration::from_millis(10)) } else { Mono::empty() };
    endless.sink("all", stopping, "numbers").sink(
        NodeOptions::named("deaf").buffer(4).drop("numbers"),
        pause,
        "numbers",
    );
    endless.run().block()?;
    let (all, edges) = (got.take(), endless.stats()?.edges);
    let counts = [edges[0].flow.elements, edges[1].flow.elements + edges[1].flow.dropped];
    say("stop", [u8::from(all.iter().copied().eq(0..all.len() as i64) && counts == [all.len() as u64; 2])]);

    let store = std::env::args().nth(1).unwrap_or_default();
    let (given, made) = (Feed::<i64>::open("in", &store)?, Feed::<i64>::open("out", &store)?);
    let relay = Graph::named("relay");
    relay.source_feed("in", &given).stage("same", |o: Flux<i64>| o.filter(|n| *n != 0), ["in"]);
    relay.sink_feed("out", &made, "same").run().block()?;
    let unsafe_graph = Graph::new();
    unsafe_graph.source_feed("in", &given).stage("sums", |o: Flux<i64>| o.scan(|a, b| b.max(*a)), ["in"]);
    say_failure("unsafe", unsafe_graph.sink_feed("out", &made, "sums").check());
    given.close()?;

    let named = Flux::range(0, 10)
        .scan(|a, b| b.max(*a))
        .zip_with(Flux::range(5, 20))
        .name("pairs")
        .take(7)
        .metrics();
    say("describe", [named.describe()]);
    named.block_last()?;
    let server = Metrics::serve(0)?;
    let page =
        HttpClient::new().get(format!("http://127.0.0.1:{}/metrics", server.port())).flat_map(|it| it.text());
    assert!(page.block()?.unwrap().contains("crossflux_stream_elements_total{name=\"pairs\"} 7"));
    assert_eq!(Metrics::snapshot().streams[0].flow.elements, 7);
    say("prometheus", [Metrics::prometheus()]);
    server.close().block().map(drop)
}
