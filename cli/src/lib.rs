//! The `crossflux` command, which the Python package has too.

mod arguments;
mod show;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use clap::Parser;
use crossflux::Error;
use crossflux::feed::{self, Format, Opening, Start};
use crossflux::io::Files;
use serde_json::json;

use self::arguments::{Arguments, Command, Topic, Which};

type Feed = feed::Feed<Vec<u8>>;

/// Runs a command line, whose first word is the program, and gives the exit status.
pub fn run(words: impl IntoIterator<Item = OsString>) -> u8 {
    let Arguments { topic: Topic::Feed(command), json } = match Arguments::try_parse_from(words) {
        Ok(arguments) => arguments,
        Err(error) => {
            _ = error.print();
            return error.exit_code() as u8;
        }
    };
    match execute(command, json, &mut io::stdout()) {
        Ok(()) => 0,
        // The reader has seen enough.
        Err(error)
            if error.downcast_ref().is_some_and(|it: &io::Error| it.kind() == io::ErrorKind::BrokenPipe) =>
        {
            0
        }
        Err(error) => {
            let message = error.to_string();
            let shown = if json {
                json!({ "error": message }).to_string()
            } else {
                format!("crossflux: {}", plain(&message))
            };
            _ = writeln!(io::stderr(), "{shown}");
            1
        }
    }
}

fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn open(opening: Opening, codec: Option<Format>) -> Result<Feed, Error> {
    Feed::start(opening, feed::Codec::raw(codec), feed::FeedOptions::default(), drop)
}

impl Which {
    fn opening<'a>(&'a self, named: fn(&'a str, &'a Path) -> Opening<'a>) -> Result<Opening<'a>, Error> {
        match &self.store {
            Some(store) => Ok(named(&self.feed, store)),
            None if self.feed.contains(':') => Ok(Opening::Handle(&self.feed)),
            None => Err(Error::new("give a store after the name of the feed, or a handle in place of both")),
        }
    }

    fn open(&self) -> Result<Feed, Error> {
        open(self.opening(Opening::Old)?, None)
    }
}

fn execute(command: Command, is_json: bool, out: &mut impl Write) -> Result<(), Error> {
    let (summary, sentence) = match command {
        Command::List { store } => {
            let names = feed::list(&store, feed::NatsOptions::default())?;
            let feeds = names
                .iter()
                .map(|name| open(Opening::Old(name, &store), None)?.info())
                .collect::<Result<Vec<_>, _>>()?;
            return Ok(match is_json {
                true => feeds.iter().try_for_each(|feed| writeln!(out, "{}", feed.to_json())),
                false => show::feeds(out, &feeds),
            }?);
        }
        Command::Info(which) => {
            let feed = which.open()?;
            let info = feed.info()?;
            return Ok(if is_json {
                writeln!(out, "{}", info.to_json())
            } else {
                show::feed(out, &info, feed.handle())
            }?);
        }
        Command::Tail { which, from, count, no_follow } => {
            return tail(&which.open()?, from, count, no_follow, is_json, out);
        }
        Command::Publish { which, codec, complete } => {
            let count = publish(&open(which.opening(Opening::Any)?, codec)?, complete)?;
            (
                json!({ "published": count }),
                format!("published {count} value{}", if count == 1 { "" } else { "s" }),
            )
        }
        Command::Seek { which, subscription, to } => {
            let feed = which.open()?;
            feed.seek(&subscription, to)?;
            let subscriptions = feed.info()?.subscriptions;
            let cursor = subscriptions
                .iter()
                .find(|it| it.name.as_ref() == Some(&subscription))
                .map_or(0, |it| it.cursor);
            (
                json!({ "subscription": subscription, "cursor": cursor }),
                format!("{subscription:?} resumes at offset {cursor}"),
            )
        }
        Command::Delete { which, subscription: Some(name) } => {
            which.open()?.delete_subscription(&name)?;
            (json!({ "deleted": { "subscription": name } }), format!("deleted the subscription {name:?}"))
        }
        Command::Delete { which, subscription: None } => {
            let name = feed::remove(which.opening(Opening::Old)?, feed::NatsOptions::default())?;
            (json!({ "deleted": { "feed": name } }), format!("deleted the feed {name}"))
        }
    };
    Ok(writeln!(out, "{}", if is_json { summary.to_string() } else { sentence })?)
}

fn tail(
    feed: &Feed,
    from: Option<Start>,
    count: Option<u64>,
    stops: bool,
    is_json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    let info = feed.info()?;
    let first = match from {
        Some(Start::Offset(offset)) => offset,
        Some(Start::Earliest) => info.first,
        Some(Start::Latest) => info.next,
        None => info.next.saturating_sub(10).max(info.first),
    };
    let most =
        count.unwrap_or(u64::MAX).min(if stops && first <= info.next { info.next - first } else { u64::MAX });
    let options = feed::SubscribeOptions {
        start: Some(first.into()),
        policy: feed::Policy::BestEffort,
        buffer_size: Some(feed::LARGEST_BUFFER),
        ..Default::default()
    };
    let mut messages = feed.messages_with(options).take(most).to_iterable();
    let printed = messages.try_for_each(|message| {
        let message = message?;
        Ok(show::value(out, feed.format(), is_json.then_some(message.offset), &message.value)?)
    });
    feed.close().and(printed)
}

/// In a feed of JSON a blank line is no value. In one of bytes each line is base64, as `tail` prints it.
fn publish(feed: &Feed, completes: bool) -> Result<u64, Error> {
    let (format, number) = (feed.format(), Arc::new(AtomicU64::new(0)));
    let counted = number.clone();
    let lines = Files::stdin_lines()
        .on_error_map(|error| {
            Error::new(error.to_string().replace("give its encoding", "convert it, as with iconv"))
        })
        .do_on_next(move |_| _ = counted.fetch_add(1, Relaxed));
    let values =
        lines.filter(move |line| format != Format::Json || !line.trim().is_empty()).try_map(move |line| {
            let at = |cause: &dyn std::fmt::Display, hint| {
                Error::new(format!("line {}: {cause}{hint}", number.load(Relaxed)))
            };
            let value = match format {
                Format::Bytes => {
                    base64::Engine::decode(&base64::engine::general_purpose::STANDARD, line.trim())
                        .map_err(|error| at(&error, " (a line for a feed of bytes is base64)"))?
                }
                _ => line.clone().into_bytes(),
            };
            let hint = if format == Format::Json && serde_json::from_str::<serde_json::Value>(line).is_err() {
                ". For lines of plain text, make a feed with --codec text"
            } else {
                ""
            };
            format.admit(&value).map_err(|error| at(&error, hint)).map(|()| value)
        });
    let count = feed.publish(values).block()?.unwrap_or_default();
    if completes {
        feed.complete().block()?;
    }
    feed.close().map(|()| count)
}
