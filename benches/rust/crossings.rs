//! The rows that cross threads or subscriptions.

use std::sync::{LazyLock, mpsc};
use std::time::Duration;

use crossflux::Scheduler;
use crossflux::prelude::*;
use futures::{StreamExt, stream};
use tokio::runtime::Runtime;

use crate::{Library, TOTAL, Work, result};

pub const SUBSCRIBERS: usize = 4;
const WAIT: Duration = Duration::from_millis(1);
const LIMIT: Duration = Duration::from_secs(60);
const CONCURRENCY: usize = 10_000;
const BUFFER: usize = 256;

static OURS: LazyLock<[Scheduler; 2]> =
    LazyLock::new(|| ["producer", "consumer"].map(Schedulers::new_single));
static TOKIO: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("tokio can start its threads"));

pub fn libraries<W: Work>(row: &str) -> Option<Vec<Library<W>>> {
    Some(match row {
        "hop" => vec![("crossflux", our_hop), ("crossbeam", crossbeam_hop), ("tokio", tokio_hop)],
        "timeout" => vec![("crossflux", our_timeouts), ("tokio", tokio_timeouts)],
        "multicast" => {
            vec![("crossflux", our_multicast), ("crossbeam", crossbeam_multicast), ("tokio", tokio_multicast)]
        }
        _ => return None,
    })
}

fn sum(values: Flux<u64, impl crossflux::Fused<u64>>) -> Mono<u64> {
    values.reduce(|sum, value| sum + value)
}

fn wait(total: Mono<u64>) {
    TOTAL.set(total.block().ok().flatten().unwrap_or_default());
}

fn our_hop<W: Work>(_: &str, data: &'static [W]) {
    wait(sum(Flux::from_iter(data).map(W::first).subscribe_on(&OURS[0]).publish_on(&OURS[1]).map(W::second)));
}

fn crossbeam_hop<W: Work>(_: &str, data: &'static [W]) {
    let (sender, receiver) = crossbeam_channel::bounded(BUFFER);
    TOKIO.spawn_blocking(move || data.iter().try_for_each(|value| sender.send(value.first()).map_err(drop)));
    TOTAL.set(receiver.into_iter().map(W::second).sum());
}

fn tokio_hop<W: Work>(_: &str, data: &'static [W]) {
    let (sender, mut receiver) = tokio::sync::mpsc::channel(BUFFER);
    TOKIO.spawn(async move {
        for value in data {
            _ = sender.send(value.first()).await;
        }
    });
    let values = stream::poll_fn(move |context| receiver.poll_recv(context));
    TOTAL.set(TOKIO.block_on(values.fold(0, |sum, value| async move { sum + W::second(value) })));
}

fn our_timeouts<W: Work>(_: &str, data: &'static [W]) {
    let call = |value| Mono::delay(WAIT).map(move |_| result(value)).timeout(LIMIT);
    wait(sum(Flux::from_iter(data).flat_map_with(call, CONCURRENCY, 32)));
}

fn tokio_timeouts<W: Work>(_: &str, data: &'static [W]) {
    let call = |value| async move {
        tokio::time::timeout(LIMIT, tokio::time::sleep(WAIT)).await.map_or(0, |()| result(value))
    };
    let results = stream::iter(data).map(call).buffer_unordered(CONCURRENCY);
    TOTAL.set(TOKIO.block_on(results.fold(0, |sum, value| async move { sum + value })));
}

fn our_multicast<W: Work>(_: &str, data: &'static [W]) {
    let (sink, (sender, sums)) = (Sinks::many().multicast().on_backpressure_buffer(), mpsc::channel());
    for sender in vec![sender; SUBSCRIBERS] {
        sum(sink.as_flux()).subscribe(move |sum| _ = sender.send(sum));
    }
    data.iter().for_each(|value| _ = sink.emit_next(result(value)));
    sink.emit_complete();
    TOTAL.set(sums.try_iter().sum());
}

/// The peers' subscribers read on the emitting thread too, a buffer at a time, which is their quickest way.
fn crossbeam_multicast<W: Work>(_: &str, data: &'static [W]) {
    let channels: [_; SUBSCRIBERS] = std::array::from_fn(|_| crossbeam_channel::bounded(BUFFER));
    let sums = data.chunks(BUFFER).map(|chunk| {
        chunk
            .iter()
            .map(result)
            .for_each(|value| channels.iter().for_each(|(sender, _)| _ = sender.send(value)));
        channels.iter().flat_map(|(_, receiver)| receiver.try_iter()).sum::<u64>()
    });
    TOTAL.set(sums.sum());
}

fn tokio_multicast<W: Work>(_: &str, data: &'static [W]) {
    let sender = tokio::sync::broadcast::Sender::new(BUFFER);
    let mut receivers: [_; SUBSCRIBERS] = std::array::from_fn(|_| sender.subscribe());
    let sums = data.chunks(BUFFER).map(|chunk| {
        chunk.iter().for_each(|value| _ = sender.send(result(value)));
        receivers.iter_mut().flat_map(|receiver| std::iter::from_fn(|| receiver.try_recv().ok())).sum::<u64>()
    });
    TOTAL.set(sums.sum());
}
