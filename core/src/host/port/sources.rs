//! The operations that give elements.

use std::sync::Arc;

use futures_util::{FutureExt, StreamExt, TryStreamExt, stream};
use tokio::sync::{Semaphore, oneshot};

use super::options::RequestOptions;
use super::value::Arguments;
use super::{Entry, Notice, Port, Value, describe};
use crate::Error;
use crate::io::http::headers;
use crate::io::inbound::{Inbound, Origin};
use crate::io::pipe::Format;
use crate::io::place::{here, race};
use crate::io::{
    ClientRequest, ClientResponse, Connection, Event, EventOptions, HttpClient, HttpStatusError, Items,
    files, tcp,
};

/// What controls a source. Dropping it cancels.
pub struct Tap {
    demand: Arc<Semaphore>,
    _open: oneshot::Sender<()>,
}

impl Tap {
    pub fn request(&self, count: usize) {
        self.demand.add_permits(count.min(Semaphore::MAX_PERMITS / 2 - self.demand.available_permits()));
    }
}

fn values<T: Into<Value> + 'static>(items: Items<T>) -> Items<Value> {
    items.map_ok(Into::into).boxed()
}

pub(super) fn once(outcome: impl Future<Output = Result<Value, Error>> + Send + 'static) -> Items<Value> {
    stream::once(outcome).boxed()
}

pub(super) fn nothing(outcome: impl Future<Output = Result<(), Error>> + Send + 'static) -> Items<Value> {
    stream::once(outcome).filter_map(async |outcome| outcome.err().map(Err)).boxed()
}

/// An element, which is disposed of if the source is cancelled before the host can have it.
struct Undelivered<'a>(&'a Port, Value);

impl Drop for Undelivered<'_> {
    fn drop(&mut self) {
        self.0.discard(&self.1);
    }
}

impl Port {
    /// Frees the handle in an element or a failure that has no listener, if there is one.
    pub(super) fn discard(&self, value: &Value) {
        let Value::List(parts) = value else { return };
        match &parts[..] {
            [Value::Int(handle @ ..0), ..] => drop(self.remove(*handle)),
            [Value::Text(_), _, response] => self.discard(response),
            _ => {}
        }
    }

    /// Starts an operation. An element that has a handle is a list that begins with that, and the host frees it.
    pub(super) fn open(self: &Arc<Self>, id: i64, name: &str, given: &mut Arguments) -> Result<(), Error> {
        let (mut elements, port) = (self.operation(name, given)?, self.clone());
        let ((open, cancelled), demand) = (oneshot::channel(), Arc::new(Semaphore::new(0)));
        let place = here()?;
        self.insert(id, Entry::Source(Tap { demand: demand.clone(), _open: open }));
        place.spawn(async move {
            let pumping = async {
                while let Some(element) = elements.try_next().await? {
                    let mut element = Undelivered(&port, element);
                    demand.acquire().await?.forget();
                    let element = std::mem::take(&mut element.1);
                    // The last goes in one batch with the end.
                    match elements.size_hint() {
                        (_, Some(0)) => port.tell(id, Notice::Next, element),
                        _ => port.hand_over(id, element).await,
                    }
                }
                Ok(())
            };
            match race(cancelled.map(|_| None), pumping.map(Some)).await {
                Some(Ok(())) => port.tell(id, Notice::End, Value::Null),
                Some(Err(error)) => port.tell(id, Notice::Fail, port.describe_failure(&error)),
                None => {}
            }
            port.remove(id);
        });
        Ok(())
    }

    /// A wrong status is of the kind `Status`, and has its response in place of a number.
    fn describe_failure(&self, error: &Error) -> Value {
        error.downcast_ref().map_or_else(
            || describe(error),
            |HttpStatusError { response }| {
                ["Status".into(), error.to_string().into(), self.response(response)].into()
            },
        )
    }

    fn operation(self: &Arc<Self>, name: &str, given: &mut Arguments) -> Result<Items<Value>, Error> {
        let port = self.clone();
        Ok(match name {
            "read" => values(files::read(given.next("path")?, &given.next("options")?)),
            "lines" => values(files::lines(given.next("path")?, &given.next("options")?)),
            "follow" => values(files::follow(given.next("path")?, given.next("options")?)),
            "write" | "write_lines" => {
                let (pipe, format) = (
                    self.pipe(given.next("outlet")?)?,
                    if name == "write" { Format::Plain } else { Format::Lines },
                );
                let writing = files::write(given.next("path")?, pipe, format, given.next("options")?);
                once(writing.map(|size| Ok(Value::Int(size? as i64))))
            }
            "connect" => {
                let connecting =
                    tcp::connect(given.next("host")?, given.next("port")?, given.next("options")?);
                once(connecting.map(move |opened| {
                    let (peer, handle) = opened
                        .map(|opened| (opened.remote_address(), port.add(Entry::Connection(opened))))?;
                    Ok([handle.into(), peer.ip().to_string().into(), peer.port().into()].into())
                }))
            }
            "send" => {
                let pipe = self.pipe(given.next("outlet")?)?;
                nothing(self.connection(given.next("connection")?)?.pour(pipe))
            }
            "close_outbound" => nothing(self.connection(given.next("connection")?)?.shut_down()),
            "chunks" => values(self.input(given)?.chunks()),
            "whole" => once(self.input(given)?.whole().map(|whole| whole.map(Value::Bytes))),
            "input_lines" => {
                let (input, content_type) = (self.input(given)?, given.next::<Option<String>>("type")?);
                values(input.lines(given.next("options")?, content_type.as_deref()))
            }
            "request" => {
                let (client, request, _) = self.request(given)?;
                once(client.exchange(request).map(move |response| Ok(port.response(&response?))))
            }
            "sse" => {
                let (client, request, options) = self.request(given)?;
                let event =
                    |event: Event| Value::from([event.data.into(), event.event.into(), event.id.into()]);
                let batches = client
                    .events(request, options)
                    .try_filter(|events| std::future::ready(!events.is_empty()));
                batches.map_ok(move |events| Value::List(events.into_iter().map(event).collect())).boxed()
            }
            _ => self.feed_operation(name, given)?,
        })
    }

    pub(super) fn connection(&self, id: i64) -> Result<Connection, Error> {
        self.get(id, |entry| match entry {
            Entry::Connection(connection) | Entry::Visit(connection, _) => Some(connection.clone()),
            _ => None,
        })
    }

    /// Takes a handle or the bytes themselves, and then whether they are a request's.
    fn input(&self, given: &mut Arguments) -> Result<Inbound, Error> {
        let (input, origin) = (given.next("input")?, given.origin()?);
        let id = match input {
            Value::Bytes(bytes) => return Ok(Inbound::of(origin, bytes)),
            handle => handle.read("input")?,
        };
        let body =
            self.find(id, |entry| if let Entry::Body(body) = entry { Some(body.clone()) } else { None });
        body.map_or_else(|| Ok(self.connection(id)?.input), Ok)
    }

    fn request(&self, given: &mut Arguments) -> Result<(HttpClient, ClientRequest, EventOptions), Error> {
        let content = self.content(given.next("body")?)?;
        let client = self.get(given.next("client")?, |entry| {
            if let Entry::Client(client) = entry { Some(client.clone()) } else { None }
        })?;
        let mut request =
            ClientRequest::new(given.next::<String>("method")?, given.next::<String>("url")?).body(content);
        let RequestOptions { headers, query, timeout, any_status, follow_redirects, events } =
            given.next("options")?;
        headers.0.iter().try_for_each(|(name, value)| headers::append(&mut request.headers, name, value))?;
        let follow_redirects = follow_redirects.unwrap_or(request.follow_redirects);
        Ok((
            client,
            ClientRequest { query: query.0, timeout, any_status, follow_redirects, ..request },
            events,
        ))
    }

    /// Its bytes if they have all come, and otherwise a handle.
    pub(super) fn body(&self, body: Inbound) -> Value {
        body.at_hand().map_or_else(|| self.add(Entry::Body(body)).into(), Value::Bytes)
    }

    /// Its body, its headers, its status and its URL.
    fn response(&self, response: &ClientResponse) -> Value {
        let headers = headers::to_lines(response.headers());
        [self.body(response.input()), headers.into(), response.status().into(), response.url().into()].into()
    }
}

impl Arguments {
    pub fn origin(&mut self) -> Result<Origin, Error> {
        Ok(if self.next("is_request")? { Origin::Request } else { Origin::Response })
    }
}
