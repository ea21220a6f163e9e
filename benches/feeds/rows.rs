//! Rust's rows of feeds. run_feeds.py has the method.

use std::io::stdin;

use crossflux::feed::{Codec, FeedOptions, SubscribeOptions};
use crossflux::{Error, Feed, Flux};

fn counter(total: usize) -> impl FnMut(String) + Send {
    let (mut count, mut size) = (0, 0);
    move |value| {
        (count, size) = (count + 1, size + value.len());
        if count == total {
            println!("{size}");
            (count, size) = (0, 0);
        }
    }
}

fn ours(role: &str, store: &str, values: &'static [String]) -> Result<(), Error> {
    let feed = Feed::open_with("rows", store, Codec::text(), FeedOptions::default())?;
    let (subscribers, buffer_size) =
        if role == "both" { (4, 256) } else { (u8::from(role == "subscribe"), 1000) };
    for number in 0..subscribers {
        let options = SubscribeOptions {
            buffer_size: Some(buffer_size),
            ..SubscribeOptions::named(number.to_string())
        };
        feed.subscribe(options, counter(values.len()))?;
    }
    println!("ready");
    stdin().lines().try_for_each(|_| feed.publish(Flux::from_iter(values.iter().cloned())).block().map(drop))
}

fn channels(values: &'static [String]) -> Result<(), Error> {
    let runtime = tokio::runtime::Runtime::new()?;
    let senders = [(); 4].map(|()| {
        let ((sender, mut receiver), mut take) = (tokio::sync::mpsc::channel(256), counter(values.len()));
        runtime.spawn(async move {
            while let Some(value) = receiver.recv().await {
                take(value);
            }
        });
        sender
    });
    println!("ready");
    for senders in stdin().lines().map(|_| senders.clone()) {
        runtime.block_on(runtime.spawn(async move {
            for value in values {
                for sender in &senders {
                    sender.send(value.clone()).await.expect("the receiver goes on");
                }
            }
        }))?;
    }
    Ok(())
}

pub fn run(library: &str, role: &str, store: &str, count: &str) -> Result<(), Error> {
    let values = (0..count.parse()?).map(|number: u32| format!("{number:0100}")).collect::<Vec<_>>().leak();
    if library == "crossflux" { ours(role, store, values) } else { channels(values) }
}
