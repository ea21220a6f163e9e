//! Times each operator that `futures` has too: operators SIDE SIZE MILLISECONDS [NAME], where the side is `ours` or
//! `peer`. Prints `operator ns-per-element elements-emitted` lines.

use std::cell::Cell;
use std::future::ready;
use std::hint::black_box;
use std::time::{Duration, Instant};

use crossflux::prelude::*;
use futures::executor::block_on;
use futures::{FutureExt, StreamExt, stream};

thread_local! {
    static EMITTED: Cell<u64> = const { Cell::new(0) };
}

fn consume<T>(value: T) {
    black_box(value);
    EMITTED.set(EMITTED.get() + 1);
}

type Run = fn(&'static [u64]);

/// Each row has its name, then our stream and then theirs, in terms of a source and its size.
macro_rules! rows {
    (|$source:ident, $size:ident| $($name:literal: $ours:expr, $theirs:expr;)*) => {
        [$(($name, [
            (|data| {
                let ($source, $size) = (|| Flux::from_iter(data.iter().copied()), data.len() as u64);
                black_box($size);
                $ours.subscribe(consume);
            }) as Run,
            |data| {
                let ($source, $size) = (|| stream::iter(data.iter().copied()), data.len() as u64);
                black_box($size);
                block_on($theirs.map(consume).for_each(ready));
            },
        ])),*]
    };
}

fn main() {
    let all = rows! { |s, size|
        "map": s().map(|x| x + 1), s().map(|x| x + 1);
        "map_not_null": s().map_not_null(|x| (x % 2 == 0).then_some(x)), s().filter_map(|x| ready((x % 2 == 0).then_some(x)));
        "filter": s().filter(|x| x % 2 == 0), s().filter(|x| ready(x % 2 == 0));
        "index": s().index(), s().enumerate();
        "scan": s().scan(|x, y| x ^ y), s().scan(0, |x, y| ready(Some(std::mem::replace(x, *x ^ y))));
        "take": s().take(size - 1), s().take(size as usize - 1);
        "take_while": s().take_while(move |x| *x < size - 1), s().take_while(|x| ready(*x < size - 1));
        "take_until_other": s().take_until_other(Mono::<()>::never()), s().take_until(std::future::pending::<()>());
        "skip": s().skip(size / 2), s().skip(size as usize / 2);
        "skip_while": s().skip_while(move |x| *x < size / 2), s().skip_while(|x| ready(*x < size / 2));
        "flat_map": s().flat_map(|x| Flux::from_iter([x, x])), s().flat_map_unordered(256, |x| stream::iter([x, x]));
        "flat_map_sequential": s().flat_map_sequential(Mono::just), s().map(ready).buffered(256);
        "concat_map": s().concat_map(|x| Flux::from_iter([x, x])), s().flat_map(|x| stream::iter([x, x]));
        "concat_with": s().concat_with(s()), s().chain(s());
        "merge": s().merge_with(s()), stream::select(s(), s());
        "zip_with": s().zip_with(s()), s().zip(s());
        "reduce": s().reduce(|x, y| x ^ y), s().fold(0, |x, y| ready(x ^ y)).into_stream();
        "count": s().count(), s().map(black_box).count().into_stream();
        "all": s().all(|x| *x < u64::MAX), s().all(|x| ready(x < u64::MAX)).into_stream();
        "collect_list": s().collect_list(), s().collect::<Vec<_>>().into_stream();
        "buffer": s().buffer(100), s().chunks(100);
        "do_on_next": s().do_on_next(|x| _ = black_box(x)), s().inspect(|x| _ = black_box(x));
    };
    let given: Vec<String> = std::env::args().skip(1).collect();
    let [size, milliseconds] = [1, 2].map(|position| given[position].parse::<u64>().expect("it is a number"));
    let data: &[u64] = (0..size).collect::<Vec<_>>().leak();
    for (name, sides) in all
        .into_iter()
        .filter(|(name, _)| given.get(3).is_none_or(|only| only.split('|').any(|one| one == *name)))
    {
        let round = |_| {
            let (start, mut runs) = (Instant::now(), 0);
            while runs == 0 || start.elapsed() < Duration::from_millis(milliseconds) / 4 {
                EMITTED.set(0);
                sides[usize::from(given[0] != "ours")](black_box(data));
                runs += 1;
            }
            start.elapsed().as_nanos() as f64 / (runs * size) as f64
        };
        println!("{name} {} {}", (0..4).map(round).fold(f64::MAX, f64::min), EMITTED.get());
    }
}
