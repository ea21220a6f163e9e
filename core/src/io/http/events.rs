//! Server-sent events, as the HTML standard has them.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use hyper::StatusCode;
use hyper::header::{ACCEPT, CACHE_CONTROL, HeaderValue};

use super::exchange::{ClientRequest, HttpStatusError};
use super::{HttpClient, headers};
use crate::io::Items;
use crate::io::errors::{misuse, too_large, wrong};
use crate::io::place::here;
use crate::io::text::{LONGEST_ON_NETWORK, LineOptions, Splitter, with_line_feeds};
use crate::{Error, Problem, ProblemKind};

const TYPE: &str = "text/event-stream";
const LAST_ID: &str = "last-event-id";
/// Every later event has a copy of an id.
const LONGEST_ID: usize = 4096;
/// The wait doubles with each try that fails, up to this.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// A server-sent event.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Event {
    /// Its text, of any number of lines.
    pub data: String,
    /// Its type. One that is received without has `message`.
    pub event: Option<String>,
    /// What a client that reconnects gives as `Last-Event-ID`. One that is received has the latest so far.
    pub id: Option<String>,
    /// How long a client is to wait before it reconnects. One that is received has none.
    pub retry: Option<Duration>,
}

impl Event {
    /// One with nothing but data.
    pub fn new(data: impl Into<String>) -> Self {
        Self { data: data.into(), ..Self::default() }
    }

    pub(crate) fn write(&self, buffer: &mut Vec<u8>) -> Result<(), Error> {
        let retry = self.retry.map(|retry| retry.as_millis().to_string());
        let fields = [("event", &self.event), ("id", &self.id), ("retry", &retry)];
        let given = fields.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?)));
        if let Some((name, _)) = given.clone().find(|(_, value)| value.contains(['\n', '\r', '\0'])) {
            return Err(wrong(format!("the {name} of a server-sent event must have no line break or NUL")));
        }
        given.for_each(|(name, value)| write_field(name, value, buffer));
        Self::write_data(&self.data, buffer);
        Ok(())
    }

    pub(crate) fn write_data(data: &str, buffer: &mut Vec<u8>) {
        with_line_feeds(data).split('\n').for_each(|line| write_field("data", line, buffer));
        buffer.push(b'\n');
    }
}

fn write_field(name: &str, value: &str, buffer: &mut Vec<u8>) {
    [name, ": ", value, "\n"].iter().for_each(|part| buffer.extend_from_slice(part.as_bytes()));
}

/// The options of [`HttpClient::sse_with`].
#[derive(Clone, Debug)]
pub struct EventOptions {
    /// Whether to connect again when the stream ends or breaks, which is the default.
    pub reconnect: bool,
    /// The wait before that, until the server gives one. The default is 1 s.
    pub retry: Duration,
    /// The id of the last event that has been seen.
    pub last_event_id: Option<String>,
}

impl Default for EventOptions {
    fn default() -> Self {
        Self { reconnect: true, retry: Duration::from_secs(1), last_event_id: None }
    }
}

/// Reads the lines of one connection.
#[derive(Default)]
struct Parser {
    data: String,
    event: String,
    id: String,
}

impl Parser {
    fn read(&mut self, line: &str, known: &mut EventOptions) -> Result<Option<Event>, Error> {
        let (name, value) = line.split_once(':').unwrap_or((line, ""));
        let value = value.strip_prefix(' ').unwrap_or(value);
        match name {
            _ if line.is_empty() => return Ok(self.finish(known)),
            "data" if self.data.len() + value.len() > LONGEST_ON_NETWORK => {
                return Err(too_large("a server-sent event", LONGEST_ON_NETWORK, "the library"));
            }
            "data" => self.data.extend([value, "\n"]),
            "event" => value.clone_into(&mut self.event),
            "id" if value.len() > LONGEST_ID => {
                return Err(too_large("the id of a server-sent event", LONGEST_ID, "the library"));
            }
            "id" if !value.contains('\0') => value.clone_into(&mut self.id),
            "retry" if !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit()) => {
                known.retry = Duration::from_millis(value.parse().unwrap_or(u64::MAX));
            }
            _ => {}
        }
        Ok(None)
    }

    fn finish(&mut self, known: &mut EventOptions) -> Option<Event> {
        known.last_event_id = (!self.id.is_empty()).then(|| self.id.clone());
        let (mut data, event) = (std::mem::take(&mut self.data), std::mem::take(&mut self.event));
        data.pop()?;
        let event = Some(if event.is_empty() { "message".into() } else { event });
        Some(Event { data, event, id: known.last_event_id.clone(), retry: None })
    }
}

fn splitter() -> Result<Splitter, Error> {
    let mut splitter = Splitter::new("the stream of events", &LineOptions::default(), LONGEST_ON_NETWORK)?;
    splitter.is_lenient = true;
    Ok(splitter)
}

struct Session {
    client: HttpClient,
    request: ClientRequest,
    known: EventOptions,
    open: Option<(Items<String>, Parser)>,
    /// How many tries there have been since the last that worked. It is absent before the first.
    tries: Option<u32>,
}

impl Session {
    /// Returns whether the server has events to send.
    async fn connect(&mut self) -> Result<bool, Error> {
        let (mut request, id) = (self.request.clone(), self.known.last_event_id.clone());
        request.headers.entry(ACCEPT).or_insert(HeaderValue::from_static(TYPE));
        request.headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
        if let Some(id) = &id {
            request.headers.remove(LAST_ID);
            headers::append(&mut request.headers, LAST_ID, id)?;
        }
        request.is_endless = true;
        let response = self.client.clone().exchange(request).await?;
        let content_type = response.header("content-type").unwrap_or("none");
        match StatusCode::from_u16(response.status())? {
            StatusCode::NO_CONTENT => return Ok(false),
            StatusCode::OK => {}
            _ => return Err(HttpStatusError { response }.into()),
        }
        if !content_type.split(';').next().is_some_and(|essence| essence.trim().eq_ignore_ascii_case(TYPE)) {
            return Err(misuse(format!(
                "sse: the type of {} is {content_type}, and not {TYPE}",
                response.url()
            )));
        }
        let lines = splitter()?.run(response.input().chunks());
        self.open = Some((lines, Parser { id: id.unwrap_or_default(), ..Parser::default() }));
        self.tries = Some(0);
        Ok(true)
    }

    /// Whether a failure is the network's, and so no reason to give up.
    fn outlasts(&self, error: &Error) -> bool {
        let is_timeout =
            error.downcast_ref::<Problem>().is_some_and(|problem| problem.kind == ProblemKind::Timeout);
        self.known.reconnect && self.tries.is_some() && (is_timeout || error.is::<std::io::Error>())
    }

    async fn next(&mut self) -> Result<Option<Vec<Event>>, Error> {
        loop {
            if let Some((lines, parser)) = &mut self.open {
                match lines.try_next().await {
                    Ok(Some(batch)) => {
                        let events = batch
                            .split('\n')
                            .filter_map(|line| parser.read(line, &mut self.known).transpose());
                        return events.collect::<Result<_, _>>().map(Some);
                    }
                    Err(error) if !self.outlasts(&error) => return Err(error),
                    _ if !self.known.reconnect => return Ok(None),
                    _ => self.open = None,
                }
            }
            if let Some(tries) = &mut self.tries {
                let backoff = Duration::from_millis(50).saturating_mul(2_u32.saturating_pow(*tries) - 1);
                *tries = tries.saturating_add(1);
                here()?.sleep(self.known.retry.max(backoff.min(LONGEST_WAIT))).await;
            }
            match self.connect().await {
                Ok(false) => return Ok(None),
                Err(error) if !self.outlasts(&error) => return Err(error),
                _ => {}
            }
        }
    }
}

impl HttpClient {
    /// The events of each chunk.
    pub(crate) fn events(&self, request: ClientRequest, known: EventOptions) -> Items<Vec<Event>> {
        let session = Session { client: self.clone(), request, known, open: None, tries: None };
        stream::try_unfold(session, async |mut session| {
            Ok(session.next().await?.map(|events| (events, session)))
        })
        .boxed()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(chunks: &[&[u8]]) -> Vec<(String, String, Option<String>)> {
        let (mut splitter, mut parser, mut known) =
            (splitter().unwrap(), Parser::default(), EventOptions::default());
        let batches =
            chunks.iter().map(|chunk| Some(*chunk)).chain([None]).flat_map(|chunk| splitter.feed(chunk));
        let lines = batches.map(Result::unwrap).collect::<Vec<_>>().join("\n");
        let events = lines.split('\n').filter_map(|line| parser.read(line, &mut known).unwrap());
        events.map(|event| (event.event.unwrap(), event.data, event.id)).collect()
    }

    #[test]
    fn a_stream_gives_the_same_events_wherever_it_is_split() {
        let stream = [
            "\u{feff}data: one\r\ndata:  two\r\nid: 1\r\n\r\n: a comment\n\nevent: é\rdata\r\rid: a\0b\ndata:€".as_bytes(),
            b"\xff\nwhat: ever\n\nevent: lost\n\nid\ndata: last\n\ndata: unfinished\n",
        ]
        .concat();
        let expected = [
            ("message", "one\n two", Some("1")),
            ("é", "", Some("1")),
            ("message", "€\u{fffd}", Some("1")),
            ("message", "last", None),
        ]
        .map(|(event, data, id)| (event.to_owned(), data.to_owned(), id.map(str::to_owned)));
        for offset in 0..=stream.len() {
            assert_eq!(parse(&[&stream[..offset], &stream[offset..]]), expected, "split at {offset}");
        }
        assert_eq!(parse(&stream.chunks(1).collect::<Vec<_>>()), expected);
    }
}
