//! A feed's entries as the messages of a stream, and how their offsets are found.
//!
//! Publishers do not take turns, so none can know the offset of its entry when it sends that. Each message has instead
//! the last position that its publisher knew. The position after a message follows from that and the few in between.

use std::collections::BTreeMap;

use async_nats::{HeaderMap, Request};
use bytes::{Buf, BufMut, Bytes};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Head;
use super::link::{Link, NO_MESSAGE, body_of, decoded};
use crate::Error;
use crate::feed::End;
use crate::feed::entry::{Content, Values, wall_clock};
use crate::feed::process::token;
use crate::feed::store::deleted;

/// The most positions that are remembered.
const MARKS: usize = 4096;

/// The state of a log after a message, or before the first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Position {
    /// The number of that message.
    pub sequence: u64,
    pub next: u64,
    /// The size of all entries so far, trimmed or not.
    pub bytes: u64,
    #[serde(skip)]
    pub end: Option<End>,
}

impl Position {
    /// A message after the end counts for nothing.
    pub fn after(&self, content: &Content) -> Self {
        let mut after = Self { sequence: self.sequence + 1, ..self.clone() };
        match content {
            _ if self.end.is_some() => {}
            Content::Values(values) => {
                (after.next, after.bytes) = (self.next + values.count(), self.bytes + values.size())
            }
            Content::End(end) => after.end = Some(end.clone()),
        }
        after
    }
}

#[derive(Clone)]
pub struct Message {
    pub time: u64,
    known: Position,
    pub content: Content,
}

impl Message {
    fn encode(known: &Position, content: &Content) -> Bytes {
        let (count, data) = match content {
            Content::Values(values) => (values.count(), values.data().clone()),
            Content::End(end) => (0, json!(end).to_string().into()),
        };
        let mut payload = Vec::with_capacity(40 + data.len());
        [count, wall_clock(), known.sequence, known.next, known.bytes]
            .into_iter()
            .for_each(|it| payload.put_u64_le(it));
        payload.put(data);
        payload.into()
    }

    fn decode(mut payload: Bytes) -> Option<Self> {
        let [count, time, sequence, next, bytes] = [(); 5].map(|()| payload.try_get_u64_le().ok());
        let known = Position { sequence: sequence?, next: next?, bytes: bytes?, end: None };
        let content = match count? {
            0 => Content::End(serde_json::from_slice(&payload).ok()?),
            count => Content::Values(Values::stored(payload, count, 0).ok()?),
        };
        Some(Self { time: time?, known, content })
    }
}

pub struct Stream {
    name: String,
    pub head: Head,
    /// Where the log begins, as far as is known, and some later positions, by their sequences.
    pub anchor: Position,
    marks: BTreeMap<u64, Position>,
    /// The message that was last sent or looked at, which is likely to be read next.
    latest: Option<(u64, Message)>,
}

impl Stream {
    pub fn new(name: &str, head: Head) -> Self {
        Self { name: name.into(), head, anchor: Position::default(), marks: BTreeMap::new(), latest: None }
    }

    async fn check(&self, link: &Link) -> Result<(), Error> {
        match link.head(&self.name).await?.1 {
            Some(head) if head.id == self.head.id => Ok(()),
            _ => Err(deleted(&self.name)),
        }
    }

    pub async fn call(&self, link: &Link, call: &str, body: Value) -> Result<Option<Value>, Error> {
        let subject = format!("$JS.API.STREAM.{call}.{}", self.head.stream());
        Ok(link.insist(&subject, body_of(&body), &[NO_MESSAGE], async || self.check(link).await).await?.ok())
    }

    /// The furthest position that is known.
    pub fn tail(&self) -> &Position {
        self.marks.values().next_back().unwrap_or(&self.anchor)
    }

    pub fn has_marks(&self) -> bool {
        !self.marks.is_empty()
    }

    pub fn forget(&mut self) {
        (self.anchor, self.marks, self.latest) = Default::default();
    }

    pub fn mark(&mut self, position: Position) {
        if position.sequence > self.anchor.sequence {
            self.marks.insert(position.sequence, position);
        }
        if self.marks.len() > MARKS {
            let tail = self.tail().sequence;
            self.marks.retain(|sequence, _| *sequence == tail);
        }
    }

    pub fn set_anchor(&mut self, anchor: Position) {
        if anchor.sequence > self.anchor.sequence {
            self.marks = self.marks.split_off(&(anchor.sequence + 1));
            self.anchor = anchor;
        }
    }

    pub fn anchor_key(&self) -> String {
        format!("{}.anchor.at", self.head.prefix())
    }

    /// Learns how far the log has been trimmed, and gives the revision of that.
    pub async fn load_anchor(&mut self, link: &Link) -> Result<u64, Error> {
        let (revision, json) = link.get(&self.anchor_key()).await?;
        self.set_anchor(json.map_or(Ok(Position::default()), |json| link.parse(&json))?);
        Ok(revision)
    }

    /// Gives nothing for a message that is not kept. Any server may answer, and if that is behind the leader does.
    pub async fn fetch(&self, link: &Link, sequence: u64) -> Result<Option<Message>, Error> {
        if let Some((_, message)) = self.latest.as_ref().filter(|latest| latest.0 == sequence) {
            return Ok(Some(message.clone()));
        }
        let (query, subject) =
            (json!({ "seq": sequence }), format!("$JS.API.DIRECT.GET.{}", self.head.stream()));
        let request = Request::new().payload(body_of(&query).1);
        let direct = link.ask(subject, request, std::time::Duration::from_secs(1)).await?;
        let payload = match direct.filter(|answer| answer.status.is_none()) {
            Some(answer) => Some(answer.payload),
            None => {
                self.call(link, "MSG.GET", query).await?.map(|answer| decoded(&answer["message"]["data"]))
            }
        };
        payload
            .map(|payload| Message::decode(payload).ok_or_else(|| self.damaged(link, sequence)))
            .transpose()
    }

    pub fn damaged(&self, link: &Link, sequence: u64) -> Error {
        link.failure(format_args!(
            "the message {sequence} of the stream {} is missing or damaged",
            self.head.stream()
        ))
    }

    /// The position after a message, or the anchor if that is later.
    pub async fn position(&mut self, link: &Link, sequence: u64) -> Result<Position, Error> {
        let mut walked = Vec::new();
        let mut told = BTreeMap::new();
        let start = loop {
            let at = sequence - walked.len() as u64;
            match self.marks.get(&at).or(told.get(&at)) {
                Some(known) => break known.clone(),
                None if at == self.anchor.sequence => break self.anchor.clone(),
                None if at < self.anchor.sequence => return Ok(self.anchor.clone()),
                None => {}
            }
            let Some(message) = self.fetch(link, at).await? else {
                self.load_anchor(link).await?;
                if at > self.anchor.sequence {
                    return Err(self.damaged(link, at));
                }
                walked.truncate(sequence.saturating_sub(self.anchor.sequence) as usize);
                continue;
            };
            // A later position is that of a message which the server has lost, and is never looked up.
            told.insert(message.known.sequence, message.known.clone());
            walked.push(message);
        };
        let position = walked.iter().rev().fold(start, |before, message| {
            self.mark(before.clone());
            before.after(&message.content)
        });
        self.mark(position.clone());
        if let Some(message) = walked.into_iter().next() {
            self.latest = Some((sequence, message));
        }
        Ok(position)
    }

    /// The last position at or before an offset that is below the tail's, or else the anchor.
    pub async fn seek(&mut self, link: &Link, offset: u64) -> Result<Position, Error> {
        loop {
            let is_before = |position: &&Position| position.next <= offset && position.end.is_none();
            let low = self.marks.values().rev().find(is_before).unwrap_or(&self.anchor).clone();
            let high = self.marks.range(low.sequence + 1..).next().map_or(low.sequence, |high| *high.0);
            if low.next >= offset || high <= low.sequence + 1 {
                return Ok(low);
            }
            self.position(link, low.sequence.midpoint(high)).await?;
        }
    }

    /// Stores a message once, however often it has to be sent. Gives the position before it.
    pub async fn send(&mut self, link: &Link, content: &Content) -> Result<Position, Error> {
        let known = self.tail().clone();
        if known.end.is_some() {
            return Ok(known);
        }
        let mut headers = HeaderMap::new();
        headers.insert("Nats-Msg-Id", token());
        let request = (headers, Message::encode(&known, content));
        let answer = link.insist(&self.head.subject(), request, &[], async || self.check(link).await).await?;
        let sequence = answer.ok().and_then(|answer| answer["seq"].as_u64()).unwrap_or_default();
        if sequence <= known.sequence {
            self.forget();
        }
        let before = self.position(link, sequence.saturating_sub(1)).await?;
        if before.sequence + 1 != sequence {
            return Err(link.failure("an entry was trimmed before its offset was known"));
        }
        self.mark(before.after(content));
        self.latest = Some((sequence, Message { time: wall_clock(), known, content: content.clone() }));
        Ok(before)
    }
}
