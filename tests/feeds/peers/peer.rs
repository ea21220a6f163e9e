//! The peer that test_languages.py describes. It can also `count` a feed's values from the earliest.

use std::sync::mpsc;
use std::time::Duration;

use crossflux::feed::{
    self, Codec, FeedError, FeedOptions, Format, NatsOptions, Policy, Start, SubscribeOptions,
};
use crossflux::{Error, Feed, Flux};

fn refusal<T>(outcome: Result<T, Error>) {
    if let Err(error) = outcome {
        println!("{} {error}", if error.is::<FeedError>() { "failed" } else { "refused" });
    }
}

fn open<T: Send + 'static>(handle: &str, codec: Codec<T>) -> Result<Feed<T>, Error> {
    Feed::from_handle_with(handle, codec, FeedOptions::default())
}

fn tour(store: &str) -> Result<(), Error> {
    let doubled = |text: &[u8]| Ok(str::from_utf8(text)?.parse::<u32>()? * 2);
    let codec = Codec::new(Format::Text, |number: u32| Ok(number.to_string().into()), doubled);
    let feed = Feed::create_with(
        "tour",
        store,
        codec,
        FeedOptions { max_bytes: Some(4096), ..FeedOptions::default() },
    )?;
    refusal(Feed::<u32>::create("tour", store));
    refusal(Feed::open_with("tour", store, Codec::bytes(), FeedOptions::default()));
    let offsets = [feed.submit(1).block()?.unwrap(), feed.backpressurable_submit(2).block()?.unwrap()];
    println!("{} {} {}", offsets[0], offsets[1], feed::list(store, NatsOptions::default())?.join(" "));
    open(feed.handle(), Codec::text())?.submit("three".into()).block()?;
    _ = feed.submit(4);
    _ = feed.error("stop");
    let policy = Policy::Timeout(Duration::from_secs(60));
    let options = SubscribeOptions { policy, buffer_size: Some(2), ..SubscribeOptions::named("reader") };
    let messages = feed.messages_with(options).do_on_next(|it| println!("{} {}", it.offset, it.value));
    refusal(messages.clone().do_on_next(|it| it.ack()).block_last());
    let reader = &feed.info()?.subscriptions[0];
    println!("{} {} {}", reader.cursor, reader.lag, reader.policy);
    feed.seek("reader", 3)?;
    refusal(messages.block_last());
    feed.delete_subscription("reader")?;
    println!(
        "{} {}",
        feed.flux_from(Start::Earliest).block_first()?.unwrap(),
        feed.info()?.subscriptions.len()
    );
    feed.close()?;
    feed::delete("tour", store, NatsOptions::default())?;
    refusal(open(feed.handle(), Codec::text()));
    Ok(())
}

fn relay<T: Send + 'static>(from: &str, to: &str, codec: Codec<T>) -> Result<(), Error> {
    let values = open(from, codec.clone())?.flux_from(Start::Earliest);
    open(to, codec)?.publish(values).block().map(|count| println!("{}", count.unwrap()))
}

fn main() -> Result<(), Error> {
    let arguments: Vec<_> = std::env::args().skip(1).chain(["".into(), "0".into()]).collect();
    let (deed, handle, word) = (&*arguments[0], &*arguments[1], arguments[2].clone());
    let count = arguments[3].parse().unwrap_or(0);
    match deed {
        "tour" => return tour(handle),
        "relay" => {
            return match open(handle, Codec::raw(None))?.format() {
                Format::Json => relay(handle, &word, Codec::<serde_json::Value>::json()),
                Format::Text => relay(handle, &word, Codec::text()),
                Format::Bytes => relay(handle, &word, Codec::bytes()),
            };
        }
        _ => {}
    }
    let (feed, options) = (open(handle, Codec::text())?, SubscribeOptions::named(&word));
    let (options, numbered) =
        (SubscribeOptions { buffer_size: Some(16), ..options }, move |n| format!("{word} {n}"));
    match deed {
        "publish" => println!("{}", feed.publish(Flux::from_iter(0..count).map(numbered)).block()?.unwrap()),
        "submit" => {
            for value in (0_u32..).map(numbered) {
                println!("{} {value}", feed.submit(value.clone()).block()?.unwrap());
            }
        }
        "leave" => (0..count).for_each(|n| _ = feed.submit(numbered(n))),
        "subscribe" => {
            let (ended, end) = mpsc::channel();
            feed.subscribe_all(
                options,
                |value| println!("{value}"),
                |error| panic!("{error}"),
                move || ended.send(()).unwrap(),
            )?;
            end.recv()?;
        }
        "messages" => {
            _ = feed
                .messages_with(options)
                .do_on_next(|it| println!("{}", it.value))
                .do_on_next(|it| it.ack())
                .block_last()?
        }
        _ => {
            let options = SubscribeOptions {
                start: Some(Start::Earliest),
                buffer_size: Some(65_536),
                ..Default::default()
            };
            let is_in_order = |(index, value): &(u64, String)| value.ends_with(&index.to_string());
            println!("{}", feed.flux_with(options).index().filter(is_in_order).count().block()?.unwrap());
        }
    }
    Ok(())
}
