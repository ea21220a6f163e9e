//! The rows that flatten, pair, batch or split a stream, and the one of very short streams.

use std::collections::HashMap;
use std::future::ready;

use crossflux::prelude::*;
use futures::executor::block_on;
use futures::{Stream, StreamExt, stream};

use crate::{Library, Sum, TOTAL, Work, result};

const RANGE: usize = 1000;
const BATCH: usize = 100;
const KEYS: usize = 100;
const CONCURRENCY: usize = 256;

/// `futures` has both an unordered `flat_map`, as ours is, and a quicker one that runs one stream at a time.
pub fn libraries<W: Work>(row: &str) -> Option<Vec<Library<W>>> {
    Some(match row {
        "flat-scalar" | "flat-range" => {
            vec![("crossflux", ours), ("futures", futures), ("futures-unordered", futures_unordered)]
        }
        "zip" | "buffer" | "group" | "short" => vec![("crossflux", ours), ("futures", futures)],
        _ => return None,
    })
}

fn mean<W: Work>(first: &'static W, second: &'static W) -> u64 {
    (result(first) + result(second)) / 2
}

/// A short stream has no subscriber to keep a sum in.
fn add_to_total(value: u64) {
    TOTAL.set(TOTAL.get() + value);
}

fn our_sum(values: impl Publisher<Item = u64>) {
    let mut sum = Sum::default();
    values.into_flux().subscribe(move |value| sum.add(value));
}

fn ours<W: Work>(row: &str, data: &'static [W]) {
    let source = Flux::from_iter(data);
    match row {
        "flat-scalar" => our_sum(source.flat_map(Mono::just).map(result)),
        "flat-range" => {
            let range = |start| Flux::range(start as i64, RANGE.min(data.len() - start));
            let positions = Flux::from_iter((0..data.len()).step_by(RANGE)).flat_map(range);
            our_sum(positions.map(|position| result(&data[position as usize])));
        }
        "zip" => our_sum(source.zip_map(Flux::from_iter(data), mean)),
        "buffer" => our_sum(source.map(result).buffer(BATCH).map(|batch| batch.iter().sum())),
        "group" => {
            our_sum(source.index().group_by(|(position, _)| *position as usize % KEYS).flat_map(Flux::count))
        }
        _ => data.iter().for_each(|value| drop(Mono::just(value).map(result).subscribe(add_to_total))),
    }
}

fn futures_sum(values: impl Stream<Item = u64>) {
    let mut sum = Sum::default();
    block_on(values.for_each(|value| {
        sum.add(value);
        ready(())
    }));
}

fn futures<W: Work>(row: &str, data: &'static [W]) {
    let source = stream::iter(data);
    match row {
        "flat-scalar" => futures_sum(source.flat_map(|value| stream::once(ready(value))).map(result)),
        "flat-range" => {
            let range = |start| stream::iter(start..data.len().min(start + RANGE));
            let positions = stream::iter((0..data.len()).step_by(RANGE)).flat_map(range);
            futures_sum(positions.map(|position| result(&data[position])));
        }
        "zip" => futures_sum(source.zip(stream::iter(data)).map(|(first, second)| mean(first, second))),
        "buffer" => futures_sum(source.map(result).chunks(BATCH).map(|batch| batch.iter().sum())),
        // It has no streams of groups, so its users fold into a map.
        "group" => {
            let counts = source.enumerate().fold(HashMap::<_, u64>::new(), |mut counts, (position, _)| {
                *counts.entry(position % KEYS).or_default() += 1;
                ready(counts)
            });
            TOTAL.set(block_on(counts).values().sum());
        }
        _ => data.iter().for_each(|value| {
            block_on(stream::once(ready(value)).map(result).for_each(|value| {
                add_to_total(value);
                ready(())
            }));
        }),
    }
}

fn futures_unordered<W: Work>(row: &str, data: &'static [W]) {
    if row == "flat-scalar" {
        let values = stream::iter(data).flat_map_unordered(CONCURRENCY, |value| stream::once(ready(value)));
        return futures_sum(values.map(result));
    }
    let range = |start| stream::iter(start..data.len().min(start + RANGE));
    let positions = stream::iter((0..data.len()).step_by(RANGE)).flat_map_unordered(CONCURRENCY, range);
    futures_sum(positions.map(|position| result(&data[position])));
}
