//! Rust's side of run_probes.py.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use crossflux::prelude::*;

fn resident(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok());
    kilobytes.map(|kilobytes: f64| kilobytes * 1024.0).expect("the field is there")
}

fn open_hop(library: &str, receive: impl Fn(Instant) + Send + 'static) -> Box<dyn Fn(Instant)> {
    match library {
        "crossflux" => {
            let sink = Sinks::many().unicast().on_backpressure_buffer();
            sink.as_flux().publish_on(&Schedulers::single()).subscribe(receive);
            Box::new(move |sent| _ = sink.emit_next(sent))
        }
        "crossbeam" => {
            let (sender, receiver) = crossbeam_channel::bounded(256);
            thread::spawn(move || receiver.into_iter().for_each(receive));
            Box::new(move |sent| _ = sender.send(sent))
        }
        _ => {
            let (sender, mut receiver) = tokio::sync::mpsc::channel(256);
            let runtime = tokio::runtime::Runtime::new().expect("tokio can start its threads");
            Box::leak(Box::new(runtime)).spawn(async move {
                while let Some(sent) = receiver.recv().await {
                    receive(sent);
                }
            });
            Box::new(move |sent| _ = sender.try_send(sent))
        }
    }
}

fn hop(library: &str, size: usize) -> f64 {
    let (sender, latencies) = mpsc::channel();
    let send = open_hop(library, move |sent| _ = sender.send(sent.elapsed()));
    let time = |_| {
        send(Instant::now());
        thread::sleep(Duration::from_micros(200));
        latencies.recv().expect("the hop stays open")
    };
    let mut all: Vec<_> = (0..2 * size).map(time).collect();
    all[size..].sort();
    all[size + size * 99 / 100].as_secs_f64() * 1e6
}

fn grind(seed: i64) -> u64 {
    (0..20_000).fold(seed as u64, |state, _| {
        (state ^ state >> 31).wrapping_mul(0x7fb5_d329_728e_a185).wrapping_add(1)
    })
}

fn parallel(size: usize) -> f64 {
    let (expected, start) = ((0..size as i64).map(grind).reduce(u64::wrapping_add), Instant::now());
    let results = Flux::range(0, size).parallel().run_on(&Schedulers::parallel()).map(grind).sequential();
    assert_eq!(results.reduce(u64::wrapping_add).block().expect("nothing fails"), expected);
    start.elapsed().as_secs_f64() * 1e3
}

fn idle(row: &str, size: usize) -> f64 {
    let sink = Sinks::many().multicast().on_backpressure_buffer();
    let source: Flux<u64> = match row {
        "idle-never" => Flux::never().boxed(),
        "idle-timer" => Mono::delay(Duration::from_secs(3600)).flux().boxed(),
        _ => sink.as_flux().boxed(),
    };
    let before = resident("VmRSS:");
    let subscriptions: Vec<_> = (0..size).map(|_| source.clone().map(|n| n + 1).subscribe(drop)).collect();
    (resident("VmRSS:") - before) / subscriptions.len() as f64
}

fn peak(size: usize) -> f64 {
    let pairs = Flux::range(0, size).flat_map(Mono::just).zip_map(Flux::range(0, size), i64::min).buffer(10);
    let groups = pairs.publish_on(&Schedulers::single()).group_by(|batch| batch[0] / 10 % 100);
    let count = groups.flat_map(Flux::count).reduce(|sum, count| sum + count).block();
    assert_eq!(count.expect("nothing fails"), Some(size as u64 / 10));
    resident("VmHWM:")
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, row, library, size] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: probes ROW LIBRARY SIZE".into());
    };
    let size = size.parse()?;
    let figure = match row.as_str() {
        "hop-p99" => hop(library, size),
        "parallel" => parallel(size),
        "peak" => peak(size),
        _ => idle(row, size),
    };
    println!("{figure}");
    Ok(())
}
