//! Eight producers, random requests and random cancels, on real threads. `ROUNDS` and `SEED` pick other rounds.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU64};
use std::sync::{Arc, LazyLock, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crossflux::prelude::*;
use crossflux::{EmitResult, Error, ManySink};
use fastrand::Rng;

const PRODUCERS: usize = 8;
const EACH: u64 = 200;
const PATIENCE: Duration = Duration::from_secs(60);

/// An element, which counts how many of its round are alive.
struct Token {
    producer: usize,
    number: u64,
    alive: Arc<AtomicI64>,
}

impl Token {
    fn new(producer: usize, number: u64, alive: &Arc<AtomicI64>) -> Self {
        alive.fetch_add(1, SeqCst);
        Self { producer, number, alive: alive.clone() }
    }
}

impl Clone for Token {
    fn clone(&self) -> Self {
        Self::new(self.producer, self.number, &self.alive)
    }
}

impl Drop for Token {
    fn drop(&mut self) {
        self.alive.fetch_sub(1, SeqCst);
    }
}

/// What one subscriber has seen.
#[derive(Default)]
struct Ledger {
    inside: AtomicBool,
    requested: AtomicU64,
    received: AtomicU64,
    ended: AtomicBool,
    faults: Mutex<Vec<String>>,
}

impl Ledger {
    fn require(&self, holds: bool, fault: &str) {
        if !holds {
            self.faults.lock().unwrap().push(fault.to_owned());
        }
    }

    fn signal(&self, body: impl FnOnce()) {
        self.require(!self.inside.swap(true, SeqCst), "two signals at once");
        self.require(!self.ended.load(SeqCst), "a signal after the end");
        body();
        self.inside.store(false, SeqCst);
    }

    fn request(&self, subscription: &Subscription, count: u64) {
        self.requested.fetch_add(count, SeqCst);
        subscription.request(count);
    }
}

struct Checker {
    ledger: Arc<Ledger>,
    announce: mpsc::Sender<Subscription>,
    subscription: Option<Subscription>,
    next: [u64; PRODUCERS],
    random: Rng,
}

impl Subscriber<Token> for Checker {
    fn on_subscribe(&mut self, subscription: Subscription) {
        self.ledger.signal(|| self.announce.send(self.subscription.insert(subscription).clone()).unwrap());
    }

    fn on_next(&mut self, token: Token) {
        let ledger = &self.ledger;
        ledger.signal(|| {
            ledger
                .require(ledger.received.fetch_add(1, SeqCst) < ledger.requested.load(SeqCst), "past demand");
            ledger.require(token.number == self.next[token.producer], "a gap, a repeat or a swap");
            self.next[token.producer] = token.number + 1;
            match self.random.u8(..32) {
                0 => thread::yield_now(),
                1..4 => ledger.request(self.subscription.as_ref().unwrap(), self.random.u64(1..4)),
                _ => {}
            }
        });
    }

    fn on_error(&mut self, error: Error) {
        self.ledger.require(false, &error.to_string());
        self.on_complete();
    }

    fn on_complete(&mut self) {
        self.ledger.signal(|| {
            self.ledger.require(self.next == [EACH; PRODUCERS], "elements were lost");
            self.ledger.ended.store(true, SeqCst);
        });
    }
}

/// Gives a token to the stream, or with `None` ends one producer's part of it.
type Feed = Box<dyn Fn(usize, Option<Token>) + Sync>;

struct Source {
    flux: Flux<Token>,
    feed: Feed,
    subscribers: u64,
    /// A sink that must have them all before anything is emitted.
    sink: Option<ManySink<Token>>,
}

fn feed(end: impl Fn() + Sync + 'static, next: impl Fn(Token) + Sync + 'static) -> Feed {
    let left = AtomicU64::new(PRODUCERS as u64);
    Box::new(move |_, token| match token {
        Some(token) => next(token),
        None if left.fetch_sub(1, SeqCst) == 1 => end(),
        None => {}
    })
}

fn of_sink(sink: ManySink<Token>, next: fn(&ManySink<Token>, Token), subscribers: u64) -> Source {
    let (first, second) = (sink.clone(), sink.clone());
    let feed = feed(move || first.emit_complete(), move |token| next(&second, token));
    Source { flux: sink.as_flux(), feed, subscribers, sink: Some(sink) }
}

fn insist(sink: &ManySink<Token>, mut token: Token) {
    let start = Instant::now();
    while let Err(refused) = sink.emit_next(token) {
        assert!(start.elapsed() < PATIENCE, "the sink stays full");
        if refused.reason == EmitResult::FailCancelled || sink.current_subscriber_count() == 0 {
            return;
        }
        token = refused.value;
        thread::yield_now();
    }
}

fn send(sink: &ManySink<Token>, token: Token) {
    let sent = sink.send(token).on_error_resume(|_| Mono::empty());
    sent.timeout(PATIENCE).block().expect("the sink stays full");
}

fn created() -> Source {
    let (give, given) = mpsc::channel();
    let flux = Flux::create(move |sink| give.send(sink).unwrap());
    let sink = Arc::new(LazyLock::new(move || given.recv_timeout(PATIENCE).unwrap()));
    let other = sink.clone();
    let feed = feed(move || other.complete(), move |token| _ = sink.next(token));
    Source { flux, feed, subscribers: 1, sink: None }
}

fn merged() -> Source {
    let sinks: Vec<_> = (0..PRODUCERS).map(|_| Sinks::many().unicast().on_backpressure_buffer()).collect();
    let flux = Flux::from_iter(sinks.clone()).flat_map(|sink| sink.as_flux()).boxed();
    let feed = move |producer: usize, token| match token {
        Some(token) => _ = sinks[producer].try_emit_next(token),
        None => sinks[producer].emit_complete(),
    };
    Source { flux, feed: Box::new(feed), subscribers: 1, sink: None }
}

fn source(random: &mut Rng) -> (&'static str, Source) {
    let (many, size) = (Sinks::many(), random.usize(1..64));
    match random.u8(..7) {
        0 => ("create", created()),
        1 => ("merged", merged()),
        2 => ("unicast", of_sink(many.unicast().on_backpressure_buffer_with(size), insist, 1)),
        3 => ("unicast send", of_sink(many.unicast().on_backpressure_buffer_with(size), send, 1)),
        4 => ("multicast", of_sink(many.multicast().on_backpressure_buffer_with(size), insist, 3)),
        5 => ("replay", of_sink(many.replay().all(), insist, 3)),
        _ => {
            let source = created();
            let flux = source.flux.publish_with(size).ref_count_with(2, Duration::ZERO);
            ("publish", Source { flux, subscribers: 2, ..source })
        }
    }
}

fn stage(flux: Flux<Token>, random: &mut Rng, names: &mut Vec<String>) -> Flux<Token> {
    let schedulers = [
        Schedulers::immediate(),
        Schedulers::single(),
        Schedulers::parallel(),
        Schedulers::bounded_elastic(),
    ];
    let (scheduler, size) = (random.choice(schedulers).unwrap(), random.usize(1..300));
    let label = format!("({}, {size})", scheduler.name());
    let (name, flux) = match random.u8(..9) {
        0 | 1 => ("publish_on", flux.publish_on_with(&scheduler, size)),
        2 => ("subscribe_on", flux.subscribe_on(&scheduler).boxed()),
        3 => ("cancel_on", flux.cancel_on(&scheduler)),
        4 => ("concat_map", flux.concat_map(move |token| Mono::just(token).subscribe_on(&scheduler)).boxed()),
        5 => ("concat_map of just", flux.concat_map(Mono::just).boxed()),
        6 => ("timeout", flux.timeout(PATIENCE).boxed()),
        7 => ("buffer", flux.on_backpressure_buffer().boxed()),
        _ => ("share", flux.share()),
    };
    names.push(format!("{name}{label}"));
    flux
}

fn eventually(what: impl Fn() -> String, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "{}", what());
        thread::yield_now();
    }
}

/// Subscribes, and returns what goes on requesting until the end or a cancel.
fn consumer(flux: Flux<Token>, mut random: Rng, name: String) -> (Arc<Ledger>, impl FnOnce() + Send) {
    let (ledger, (announce, announced)) = (Arc::<Ledger>::default(), mpsc::channel());
    let next = [0; PRODUCERS];
    flux.subscribe_with(Checker {
        ledger: ledger.clone(),
        announce,
        subscription: None,
        next,
        random: random.fork(),
    });
    let cancel_at = if random.bool() { random.u64(..PRODUCERS as u64 * EACH) } else { u64::MAX };
    let most = random.choice([1, 8, 500]).unwrap();
    (ledger.clone(), move || {
        let subscription = announced.recv_timeout(PATIENCE).unwrap();
        let received = || ledger.received.load(SeqCst);
        eventually(
            || format!("{name} stalled after {} elements", received()),
            || {
                if ledger.requested.load(SeqCst).saturating_sub(received()) < most {
                    ledger.request(&subscription, random.u64(1..=most));
                }
                ledger.ended.load(SeqCst) || received() >= cancel_at
            },
        );
        subscription.cancel();
    })
}

fn round(seed: u64) {
    let (mut random, alive) = (Rng::with_seed(seed), Arc::<AtomicI64>::default());
    let (kind, Source { flux, feed, subscribers, sink }) = source(&mut random);
    let mut names = vec![format!("seed {seed}: {kind}")];
    let (ledgers, consumers): (Vec<_>, Vec<_>) = (0..subscribers)
        .map(|_| {
            names.push("|".to_owned());
            let flux = (0..random.u8(..4)).fold(flux.clone(), |flux, _| stage(flux, &mut random, &mut names));
            consumer(flux, random.fork(), names.join(" "))
        })
        .unzip();
    let name = names.join(" ");
    if let Some(sink) = sink {
        eventually(
            || format!("{name} was not subscribed to"),
            || sink.current_subscriber_count() == subscribers,
        );
    }
    thread::scope(|scope| {
        consumers.into_iter().for_each(|consumer| drop(scope.spawn(consumer)));
        for producer in 0..PRODUCERS {
            let (feed, alive) = (&feed, &alive);
            scope.spawn(move || {
                (0..EACH).for_each(|number| feed(producer, Some(Token::new(producer, number, alive))));
                feed(producer, None);
            });
        }
    });
    drop((flux, feed));
    eventually(|| format!("{name} kept {} elements", alive.load(SeqCst)), || alive.load(SeqCst) == 0);
    ledgers.iter().for_each(|ledger| assert_eq!(ledger.faults.lock().unwrap().first(), None, "{name}"));
}

#[test]
fn an_element_that_races_a_cancel_is_delivered_or_released_once() {
    type Holder = fn(Flux<Token>) -> Flux<Vec<Token>>;
    let holders: [Holder; 3] = [
        |tokens| tokens.collect_list().flux().boxed(),
        |tokens| tokens.single().map(|token| vec![token]).flux().boxed(),
        |tokens| tokens.zip_with(Mono::delay(Duration::ZERO)).map(|(token, _)| vec![token]).boxed(),
    ];
    for holder in holders.into_iter().cycle().take(3000) {
        let (alive, sink) = (Arc::<AtomicI64>::default(), Sinks::many().unicast().on_backpressure_buffer());
        let subscription = holder(sink.as_flux()).subscribe(drop);
        thread::scope(|scope| {
            scope.spawn(|| (sink.try_emit_next(Token::new(0, 0, &alive)), sink.emit_complete()));
            scope.spawn(|| subscription.dispose());
        });
        eventually(|| format!("{} elements are alive", alive.load(SeqCst)), || alive.load(SeqCst) == 0);
    }
}

#[test]
fn signals_are_serial_ordered_and_within_demand_and_each_element_is_delivered_or_released_once() {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse::<u64>().unwrap());
    let first = setting("SEED", 0);
    (first..first + setting("ROUNDS", 300)).for_each(round);
}
