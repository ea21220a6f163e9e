//! One feed on NATS.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use async_nats::{Message, Request};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::task::JoinHandle;

use super::link::{Link, WIDTH};
use super::stream::{Position, Stream};
use super::{Head, bucket};
use crate::Error;
use crate::feed::entry::{Bounds, Content, Entry, wall_clock};
use crate::feed::process::{generation, token};
use crate::feed::record::{Change, Settings, Stored};
use crate::feed::store::{Bell, Log, READ_SIZE, Topic};

/// The mark of a deleted record is kept for twice this long, and what is known of the records for no longer than it.
const MEMORY: Duration = Duration::from_secs(30);

pub struct NatsLog {
    link: Arc<Link>,
    name: String,
    stream: Stream,
    /// The last message that the bell has rung for.
    announced: Arc<AtomicU64>,
    records: BTreeMap<String, Stored>,
    /// Up to which revision they are known, and since when.
    scanned: (u64, Instant),
    /// In which [era](Link::era) all this was learnt.
    era: u64,
    holder: Option<String>,
    watched: Vec<Topic>,
    listeners: Vec<JoinHandle<()>>,
    generation: u32,
}

fn bounds(anchor: &Position, tail: Position) -> Bounds {
    Bounds {
        first: anchor.next,
        next: tail.next,
        bytes: tail.bytes.saturating_sub(anchor.bytes),
        end: tail.end,
    }
}

impl NatsLog {
    pub fn new(link: Arc<Link>, name: &str, head: Head) -> Self {
        let (announced, records, holder, watched, listeners) = Default::default();
        let era = link.era();
        let (stream, name, scanned, generation) =
            (Stream::new(name, head), name.into(), (0, Instant::now()), generation());
        Self { link, name, stream, announced, records, scanned, era, holder, watched, listeners, generation }
    }

    fn key(&self, key: &str) -> String {
        format!("{}.{key}", self.stream.head.prefix())
    }

    /// Has `hear` called on the side thread for each message, for as long as this is open.
    fn listen<F: Future + Send>(
        &mut self,
        subject: String,
        hear: impl Fn(Message) -> F + Send + 'static,
    ) -> Result<(), Error> {
        let link = &self.link;
        let mut messages = link.wait(link.client.subscribe(subject)).map_err(|error| link.failure(error))?;
        self.listeners.push(link.runtime.spawn(async move {
            while let Some(message) = messages.next().await {
                hear(message).await;
            }
        }));
        Ok(())
    }

    /// Forgets what it knows of the server if that may have lost some of it.
    fn check_era(&mut self) {
        if std::mem::replace(&mut self.era, self.link.era()) != self.era {
            self.stream.forget();
            self.announced.store(0, Relaxed);
            self.scanned.0 = 0;
        }
    }

    async fn scan(&mut self, link: &Link) -> Result<(), Error> {
        let (prefix, (since, time)) = (self.stream.head.prefix(), self.scanned);
        let changes =
            if since > 0 && time.elapsed() < MEMORY { link.changes(&prefix, since).await? } else { None };
        let items = if let Some(items) = changes {
            self.scanned.0 = items.last().map_or(since, |last| last.revision);
            items
        } else {
            let (items, revision) = link.all(&prefix).await?;
            (self.records, self.scanned) = (BTreeMap::new(), (revision, Instant::now()));
            items
        };
        let mut stale = Vec::new();
        for item in items {
            if let Some(json) = &item.value {
                let record = link.parse(json).inspect_err(|_| self.scanned.0 = 0)?;
                self.records.insert(item.key, Stored { revision: item.revision, record });
            } else {
                self.records.remove(&item.key);
                if wall_clock().saturating_sub(item.deleted) > 2 * MEMORY.as_millis() as u64 {
                    stale.push((self.key(&item.key), item.revision + 1));
                }
            }
        }
        let purges = stream::iter(&stale).map(|(key, before)| link.purge(key, Some(*before)));
        purges.buffered(WIDTH).try_collect().await
    }

    async fn swap_one(&self, Change { key, revision, record }: &Change) -> Result<Option<u64>, Error> {
        let (link, key) = (&self.link, self.key(key));
        let revision = match revision {
            Some(revision) => *revision,
            None => match link.get(&key).await? {
                (revision, None) => revision,
                _ => return Ok(None),
            },
        };
        link.put(&key, Some(revision), record.as_ref().map(|record| json!(record).to_string())).await
    }
}

impl Log for NatsLog {
    fn settings(&self) -> Settings {
        self.stream.head.settings.clone()
    }

    fn configure(&mut self, settings: &Settings) -> Result<(), Error> {
        let (link, head) = (&self.link, &mut self.stream.head);
        head.settings = settings.clone();
        link.wait(async {
            while let (revision, Some(stored)) = link.head(&self.name).await?
                && stored.id == head.id
                && link
                    .put(&Head::key(&self.name), Some(revision), Some(json!(head).to_string()))
                    .await?
                    .is_none()
            {}
            Ok(())
        })
    }

    fn bounds(&mut self, is_exact: bool) -> Result<Bounds, Error> {
        self.check_era();
        let (link, stream) = (&self.link, &mut self.stream);
        link.wait(async {
            let mut last = self.announced.load(Relaxed);
            if is_exact || !stream.has_marks() {
                let state = stream.call(link, "INFO", Value::Null).await?.unwrap_or_default();
                let number = |name| state["state"][name].as_u64().unwrap_or_default();
                if number("first_seq") > stream.anchor.sequence + 1 {
                    stream.load_anchor(link).await?;
                }
                last = last.max(number("last_seq"));
            }
            let tail = stream.position(link, last.max(stream.tail().sequence)).await?;
            Ok(bounds(&stream.anchor, tail))
        })
    }

    fn append(&mut self, content: &Content) -> Result<Bounds, Error> {
        self.check_era();
        // A position from long ago would leave readers far to walk.
        if !self.stream.has_marks() {
            self.bounds(true)?;
        }
        let before = self.link.wait(self.stream.send(&self.link, content))?;
        Ok(bounds(&self.stream.anchor, before))
    }

    fn read(&mut self, offsets: Range<u64>) -> Result<Vec<Entry>, Error> {
        if !self.stream.has_marks() {
            self.bounds(true)?;
        }
        let (link, stream) = (&*self.link, &mut self.stream);
        link.wait(async {
            loop {
                let (mut position, tail) = (stream.seek(link, offsets.start).await?, stream.tail().clone());
                let left = tail.sequence - position.sequence;
                let count =
                    (READ_SIZE * left).div_ceil((tail.bytes - position.bytes).max(1)).min(left).min(1024);
                let count = count.min(offsets.end.saturating_sub(position.next));
                let fetch = |sequence| stream.fetch(link, sequence);
                let mut messages =
                    stream::iter(position.sequence + 1..).take(count as usize).map(fetch).buffered(WIDTH);
                let (mut entries, start) = (Vec::new(), position.bytes);
                while position.next < offsets.end && position.bytes - start < READ_SIZE {
                    let Some(Some(message)) = messages.try_next().await? else { break };
                    if let (Content::Values(values), None) = (&message.content, &position.end) {
                        entries.push(Entry {
                            first: position.next,
                            time: message.time,
                            values: values.clone(),
                        });
                    }
                    position = position.after(&message.content);
                }
                drop(messages);
                if !entries.is_empty() || position.next >= offsets.end.min(tail.next) {
                    stream.mark(position);
                    return Ok(entries);
                }
                stream.load_anchor(link).await?;
                if stream.anchor.sequence <= position.sequence {
                    return Err(stream.damaged(link, position.sequence + 1));
                }
            }
        })
    }

    /// The anchor is stored first, since the positions of the messages that stay may depend on those that go.
    fn trim(&mut self, first: u64) -> Result<(), Error> {
        let (link, stream) = (&self.link, &mut self.stream);
        link.wait(async {
            let anchor = stream.seek(link, first).await?;
            while let revision = stream.load_anchor(link).await?
                && stream.anchor.sequence < anchor.sequence
                && link
                    .put(&stream.anchor_key(), Some(revision), Some(json!(anchor).to_string()))
                    .await?
                    .is_none()
            {}
            stream.set_anchor(anchor);
            stream.call(link, "PURGE", json!({ "seq": stream.anchor.sequence + 1 })).await.map(drop)
        })
    }

    fn records(&mut self) -> Result<Vec<Stored>, Error> {
        self.check_era();
        let link = self.link.clone();
        link.wait(self.scan(&link)).map(|()| self.records.values().cloned().collect())
    }

    fn swap(&mut self, changes: &[Change]) -> Result<Vec<Option<u64>>, Error> {
        self.link
            .wait(stream::iter(changes).map(|change| self.swap_one(change)).buffered(WIDTH).try_collect())
    }

    /// It answers requests from the side thread, however busy the clerk and the callbacks are.
    fn holder(&mut self) -> Result<String, Error> {
        if self.holder.is_none() {
            let (holder, client) = (token(), self.link.client.clone());
            self.listen(format!("crossflux.holder.{holder}"), move |request| {
                let client = client.clone();
                async move { Some(client.publish(request.reply?, "".into()).await) }
            })?;
            self.holder = Some(holder);
        }
        Ok(self.holder.clone().unwrap_or_default())
    }

    fn is_alive(&mut self, holder: &str) -> Result<bool, Error> {
        let (link, subject) = (&self.link, format!("crossflux.holder.{holder}"));
        if self.holder.as_deref() == Some(holder) || !link.is_connected() {
            return Ok(true);
        }
        Ok(link.wait(link.ask(subject, Request::new(), Duration::from_secs(1)))?.is_some()
            || !link.is_connected())
    }

    /// Its client needs a moment to find another server.
    fn grace(&self) -> Duration {
        Duration::from_secs(2)
    }

    fn watch(&mut self, topic: Topic, bell: &Bell) -> Result<(), Error> {
        if self.watched.contains(&topic) {
            return Ok(());
        }
        let (head, bell, announced) = (&self.stream.head, bell.clone(), self.announced.clone());
        let subject = if topic == Topic::Log {
            format!("crossflux.bell.{}", head.subject())
        } else {
            bucket::bell(&head.prefix())
        };
        self.listen(subject, move |message| {
            let sequence = message
                .headers
                .as_ref()
                .and_then(|headers| headers.get("Nats-Sequence")?.as_str().parse().ok());
            announced.fetch_max(sequence.filter(|_| topic == Topic::Log).unwrap_or(0), Relaxed);
            bell(topic);
            std::future::ready(())
        })?;
        self.watched.push(topic);
        Ok(())
    }
}

impl Drop for NatsLog {
    fn drop(&mut self) {
        if self.generation == generation() {
            self.listeners.iter().for_each(JoinHandle::abort);
        }
    }
}
