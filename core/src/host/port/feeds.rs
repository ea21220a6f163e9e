//! Feeds. A handle stands for an open feed, a subscription, or the values that are stored together.

use std::path::PathBuf;
use std::sync::Arc;

use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};

use super::options::OpenOptions;
use super::sources::{nothing, once};
use super::value::Arguments;
use super::{Entry, Notice, Port, Value, describe};
use crate::Error;
use crate::feed::{self, Acks, End, Format, Inflow, Opening, RawFeed, Tap, Ticket};
use crate::io::Items;
use crate::io::errors::{misuse, wrong};
use crate::io::place::{here, unblock};

/// The listener of every host for failures that nobody watches.
const UNCAUGHT: i64 = 0;

/// An open feed, and in which form its host has JSON.
#[derive(Clone)]
pub struct Opened {
    feed: RawFeed,
    writes_json_text: bool,
    reads_json_text: bool,
    reads_text_as_json: bool,
}

impl Opened {
    fn with_bytes<R>(&self, value: &Value, take: impl FnOnce(Result<&[u8], Error>) -> R) -> R {
        match (self.feed.format(), value) {
            (Format::Json, Value::Text(json)) if self.writes_json_text => take(Ok(json.as_bytes())),
            (Format::Json, _) => take(serde_json::to_vec(value).as_deref().map_err(feed::refusal)),
            (Format::Text, Value::Text(text)) => take(Ok(text.as_bytes())),
            (Format::Bytes, Value::Bytes(bytes)) => take(Ok(bytes)),
            (format, _) => take(Err(
                value.unfit(&format!("a value of a feed with the codec {format}"), &format.to_string())
            )),
        }
    }

    /// The text of a JSON array, or else a list of the values inside another, so that none passes for a handle. A
    /// failure follows the values before the first that is unreadable.
    fn batch(&self, entries: &[feed::Entry], tap: &Tap) -> [Option<Result<Value, Error>>; 2] {
        let (format, mut items, mut array) = (self.feed.format(), Vec::new(), String::new());
        let mut add = |entry: &feed::Entry, value: &[u8]| {
            let text = || str::from_utf8(value).map_err(|error| error.to_string());
            match format {
                Format::Json if self.reads_json_text => {
                    format.check(value)?;
                    array.extend([if array.is_empty() { "[" } else { "," }, text()?]);
                }
                Format::Json => items.push(serde_json::from_slice(value).map_err(|error| error.to_string())?),
                Format::Text if self.reads_text_as_json => {
                    let quoted = serde_json::to_string(text()?).map_err(|error| error.to_string())?;
                    array.extend([if array.is_empty() { "[" } else { "," }, &quoted]);
                }
                Format::Text => items.push(text()?.into()),
                Format::Bytes => items.push(entry.values.data().slice_ref(value).into()),
            }
            Ok::<_, String>(())
        };
        let added = entries.iter().try_for_each(|entry| {
            (entry.first..).zip(entry.values.iter()).try_for_each(|(offset, value)| {
                add(entry, value).map_err(|cause| tap.undecodable(offset, cause))
            })
        });
        let values = if array.is_empty() {
            Some(items).filter(|it| !it.is_empty()).map(|it| [Value::List(it)].into())
        } else {
            Some((array + "]").into())
        };
        [values.map(Ok), added.err().map(Err)]
    }

    pub(super) fn push(&self, inflow: &Inflow, value: &Value) {
        self.with_bytes(value, |bytes| inflow.push(bytes));
    }
}

fn descriptions(errors: &[Error]) -> Value {
    Value::List(errors.iter().map(describe).collect())
}

impl Port {
    /// Whether a call waits for a store, so that the host should let its other threads run.
    pub fn waits(name: &str) -> bool {
        name.starts_with("feed_")
    }

    pub(super) fn feed(&self, id: i64) -> Result<Opened, Error> {
        self.find(id, |entry| if let Entry::Feed(opened) = entry { Some(opened.clone()) } else { None })
            .ok_or_else(|| misuse("the feed belongs to another process: open it again, from its handle"))
    }

    /// The subscription that `feed_claim` has given this id for. A host calls that itself, for each value.
    pub fn tap(&self, id: i64) -> Option<Arc<Tap>> {
        self.find(id, |entry| if let Entry::Tap(_, tap) = entry { Some(tap.clone()) } else { None })
    }

    /// The calls that wait.
    pub(super) fn call_feed(self: &Arc<Self>, name: &str, given: &mut Arguments) -> Result<Value, Error> {
        let store = |given: &mut Arguments| {
            Ok::<_, Error>((given.next::<PathBuf>("store")?, given.next::<OpenOptions>("options")?.feed.nats))
        };
        Ok(match name {
            "feed_open" => self.open_feed(given)?,
            "feed_list" => {
                let (store, options) = store(given)?;
                Value::List(feed::list(store, options)?.into_iter().map(Value::Text).collect())
            }
            "feed_delete" => {
                let (name, (store, options)) = (given.next::<String>("name")?, store(given)?);
                feed::delete(&name, store, options).map(|()| Value::Null)?
            }
            "feed_flush" => descriptions(&feed::flush_all(false)),
            _ => {
                let opened = self.feed(given.next("feed")?)?;
                let feed = &opened.feed;
                match name {
                    "feed_claim" => {
                        let options = given.next("options")?;
                        let acks =
                            [Acks::OnTake, Acks::OnDone, Acks::Manual][given.next::<u16>("acks")? as usize];
                        let tap = Arc::new(feed.claim(&options, acks)?);
                        self.add(Entry::Tap(opened, tap)).into()
                    }
                    "feed_seek" => feed
                        .seek(&given.next::<String>("name")?, given.next("the offset")?)
                        .map(|()| Value::Null)?,
                    "feed_forget" => {
                        feed.delete_subscription(&given.next::<String>("name")?).map(|()| Value::Null)?
                    }
                    "feed_info" => feed.info()?.to_json().to_string().into(),
                    "feed_close" => descriptions(&feed.close()?),
                    _ => return Err(wrong(format!("there is no call {name}"))),
                }
            }
        })
    }

    /// Takes `open`, `create` or `from_handle`, the name or the handle, the store, the options, and whether the host
    /// writes and reads JSON as text. Gives a handle, and the feed's name, URL and codec.
    fn open_feed(self: &Arc<Self>, given: &mut Arguments) -> Result<Value, Error> {
        let (how, name) = (given.next::<String>("how")?, given.next::<String>("name")?);
        let (store, options) =
            (given.next::<Option<PathBuf>>("store")?, given.next::<OpenOptions>("options")?);
        let opening = match (&*how, &store) {
            ("open", Some(store)) => Opening::Any(&name, store),
            ("create", Some(store)) => Opening::New(&name, store),
            _ => Opening::Handle(&name),
        };
        // The clerk's thread must not be the one that starts a thread of the host's.
        let (port, place) = (Arc::downgrade(self), here()?);
        let report = move |error: Error| {
            let port = port.clone();
            place.spawn(async move {
                port.upgrade().iter().for_each(|it| it.tell(UNCAUGHT, Notice::Fail, describe(&error)))
            });
        };
        let feed = RawFeed::open(opening, options.codec, options.feed, Box::new(report))?;
        let (name, handle, codec) =
            (feed.name().into(), feed.handle().into(), feed.format().to_string().into());
        let (writes_json_text, reads_json_text) = (given.next("writes")?, given.next("reads")?);
        // A host for which each value is too dear to cross by itself one way finds it so the other way too.
        let opened = Opened { feed, writes_json_text, reads_json_text, reads_text_as_json: writes_json_text };
        Ok([self.add(Entry::Feed(opened)).into(), name, handle, codec].into())
    }

    /// Takes a value, whether it is paced, and the handle that the last submit gave. Gives the value's place among
    /// those of that handle, or else a list of a new handle and its place there.
    pub(super) fn submit(&self, id: i64, given: &mut Arguments) -> Result<Value, Error> {
        let (opened, value, is_paced) = (self.feed(id)?, given.next("value")?, given.next("is_paced")?);
        let ticket = opened.with_bytes(&value, |bytes| opened.feed.submit(bytes?, is_paced))?;
        let is_known = |entry: &mut Entry| {
            Some(matches!(entry, Entry::Receipt(_, it) if Arc::ptr_eq(&it.receipt, &ticket.receipt)))
        };
        if self.find(given.next("known")?, is_known) == Some(true) {
            return Ok(Value::Int(ticket.index as i64));
        }
        Ok(self.receipt(opened.feed, ticket))
    }

    /// Takes the message of an error, or null to complete. Gives what `submit` does for a new handle.
    pub(super) fn conclude(&self, id: i64, given: &mut Arguments) -> Result<Value, Error> {
        let (feed, message) = (self.feed(id)?.feed, given.next::<Option<String>>("message")?);
        feed.end(message.map_or(End::Completed, End::Failed)).map(|ticket| self.receipt(feed, ticket))
    }

    fn receipt(&self, feed: RawFeed, ticket: Ticket) -> Value {
        let index = Value::Int(ticket.index as i64);
        [self.add(Entry::Receipt(feed, ticket)).into(), index].into()
    }

    /// Makes an outlet into a feed, and gives how many elements it is to request at first.
    pub(super) fn inflow(&self, id: i64, feed: i64) -> Result<Value, Error> {
        let opened = self.feed(feed)?;
        self.insert(id, Entry::Inflow(opened.feed.inflow(), opened));
        Ok(Value::Int(Inflow::FIRST_ORDER as i64))
    }

    pub(super) fn find_inflow(&self, id: i64) -> Option<(Arc<Inflow>, Opened)> {
        self.find(id, |entry| {
            if let Entry::Inflow(inflow, opened) = entry {
                Some((inflow.clone(), opened.clone()))
            } else {
                None
            }
        })
    }

    pub(super) fn feed_operation(
        self: &Arc<Self>,
        name: &str,
        given: &mut Arguments,
    ) -> Result<Items<Value>, Error> {
        let (id, gone) = (given.next("handle")?, || misuse("the feed belongs to another process"));
        Ok(match name {
            // The offset of a value, which its place and whether it is paced follow.
            "feed_outcome" => {
                let found = self.find(id, |entry| {
                    if let Entry::Receipt(feed, it) = entry { Some((feed.clone(), it.clone())) } else { None }
                });
                let (feed, ticket) = found.ok_or_else(gone)?;
                let ticket = Ticket { index: given.next::<i64>("index")?.unsigned_abs(), ..ticket };
                once(
                    ticket
                        .outcome(feed.desk, given.next("is_paced")?)
                        .map(|offset| Ok(Value::Int(offset? as i64))),
                )
            }
            "feed_values" => {
                let found = self.find(id, |entry| {
                    if let Entry::Tap(opened, tap) = entry {
                        Some((opened.clone(), tap.clone()))
                    } else {
                        None
                    }
                });
                // Its subscriber may have cancelled as soon as it was greeted.
                let Some((opened, tap)) = found else { return Ok(stream::empty().boxed()) };
                tap.batches()
                    .map_ok(move |entries| stream::iter(opened.batch(&entries, &tap).into_iter().flatten()))
                    .try_flatten()
                    .boxed()
            }
            "feed_publish" => {
                let (inflow, _) = self.find_inflow(id).ok_or_else(gone)?;
                let sink = given.next::<Option<i64>>("run")?.zip(given.next::<Option<i64>>("node")?);
                let port = scopeguard::guard(self.clone(), move |port| {
                    port.remove(id);
                    port.tell(id, Notice::Stop, Value::Null);
                });
                once(
                    inflow
                        .run(
                            move |count| port.tell(id, Notice::Want, count as i64),
                            sink.map(|(run, node)| (run, node as usize)),
                        )
                        .map(|count| Ok(Value::Int(count? as i64))),
                )
            }
            // For a host that cannot wait. It starts at once.
            "feed_close" => {
                let (feed, port) = (self.feed(id)?.feed, self.clone());
                feed.stop()?;
                let tell = move |unheard: Vec<Error>| {
                    unheard.iter().for_each(|it| port.tell(UNCAUGHT, Notice::Fail, describe(it)))
                };
                nothing(unblock(move || feed.close()).map(move |unheard| unheard.map(tell)))
            }
            _ => return Err(wrong(format!("there is no operation {name}"))),
        })
    }
}
