//! What a host asks of its port. None calls the host, and only those of feeds [wait](Port::waits).

use std::sync::Arc;
use std::time::Duration;

use super::fault::FromHost;
use super::options::Pairs;
use super::value::Arguments;
use super::{Entry, Notice, Port, Value};
use crate::io::errors::wrong;
use crate::io::http::{headers, query_pairs};
use crate::io::listener::CLOSE_TIMEOUT;
use crate::io::pipe::{Format, Piece, Pipe};
use crate::io::{ClientOptions, Content, Cors, Event, HttpClient, HttpRequestError, Response};
use crate::{Demand, Error, Subscription};

/// An outlet of the host's, as its pipe sees it.
struct Supplier(Arc<Port>, i64);

impl Demand for Supplier {
    fn request(&self, count: u64) {
        self.0.tell(self.1, Notice::Want, count as i64);
    }

    fn cancel(&self) {
        if self.0.remove(self.1).is_some() {
            self.0.tell(self.1, Notice::Stop, Value::Null);
        }
    }
}

/// An element is text, bytes, a list of JSON text alone, or a list of an event's data, type, id and retry.
fn with_piece<R>(element: Value, take: impl FnOnce(&Piece) -> Result<R, Error>) -> Result<R, Error> {
    match element {
        Value::Text(text) => take(&Piece::Text(&text)),
        Value::Bytes(bytes) => take(&Piece::Bytes(&bytes)),
        Value::List(parts) if parts.len() == 1 => {
            take(&Piece::Json(&Arguments(parts.into_iter()).next::<String>("JSON")?))
        }
        parts => {
            let mut parts: Arguments = parts.read("an element")?;
            let (data, event, id, retry) =
                (parts.next("data")?, parts.next("event")?, parts.next("id")?, parts.next("retry")?);
            take(&Piece::Event(&Event { data, event, id, retry }))
        }
    }
}

impl Port {
    /// Does what `name` says. The arguments that it leaves out are null.
    pub fn call(self: &Arc<Self>, name: &str, arguments: Vec<Value>) -> Result<Value, Error> {
        let given = &mut Arguments(arguments.into_iter());
        crate::kernel::guard(|| match name {
            "decode" => {
                let (bytes, origin) = (given.next::<bytes::Bytes>("bytes")?, given.origin()?);
                Ok(origin.decode(&bytes, given.next::<Option<String>>("type")?.as_deref())?.into())
            }
            "from_json" => {
                let (json, origin) = (given.next::<String>("JSON")?, given.origin()?);
                origin.parse(&json)
            }
            "to_json" => Ok(serde_json::to_string(&given.next::<Value>("value")?)
                .map_err(|error| wrong(error.to_string()))?
                .into()),
            "query" => {
                let (query, mut seen) = (given.next::<String>("query")?, std::collections::HashSet::new());
                let firsts = query_pairs(&query).filter(|(name, _)| seen.insert(name.clone()));
                Ok(Value::Map(firsts.map(|(name, value)| (name, value.into())).collect()))
            }
            "discard" => {
                self.discard(&given.next("value")?);
                Ok(Value::Null)
            }
            "client" => {
                let (options, headers) = (given.next("options")?, given.next::<Pairs>("headers")?.0);
                Ok(self
                    .add(Entry::Client(HttpClient::new_with(ClientOptions { headers, ..options })?))
                    .into())
            }
            "cors" => self.admit(given),
            "is_on_loop" => Ok(crate::feed::is_on_loop().into()),
            _ if name.starts_with("graph_") => self.call_graph(name, given),
            _ if Self::waits(name) => self.call_feed(name, given),
            _ => self.call_on(name, given.next("id")?, given),
        })
    }

    /// The calls whose first argument is an id. Most do nothing for one that is gone.
    fn call_on(self: &Arc<Self>, name: &str, id: i64, given: &mut Arguments) -> Result<Value, Error> {
        let intake = || {
            self.find(
                id,
                |entry| if let Entry::Outlet(intake, _) = entry { Some(intake.clone()) } else { None },
            )
        };
        match name {
            "respond" => self.respond(id, given)?,
            "submit" => return self.submit(id, given),
            "conclude" => return self.conclude(id, given),
            "push" | "push_texts" | "end" if let Some((inflow, opened)) = self.find_inflow(id) => {
                match (name, given.next("an element")?) {
                    ("push", value) => opened.push(&inflow, &value),
                    (_, Value::Text(texts)) => {
                        texts.split('\0').for_each(|text| opened.push(&inflow, &text.into()))
                    }
                    (_, has_failed) => {
                        inflow.end(if has_failed.read("has_failed")? { Err(FromHost.into()) } else { Ok(()) })
                    }
                }
            }
            "push" => intake()
                .map_or(Ok(()), |intake| with_piece(given.next("an element")?, |piece| intake.push(piece)))?,
            // Several texts with NUL between them.
            "push_texts" => {
                let texts = given.next::<String>("texts")?;
                intake().map_or(Ok(()), |intake| intake.push_all(texts.split('\0').map(Piece::Text)))?;
            }
            "open" => self.open(id, &given.next::<String>("operation")?, given)?,
            "request" => {
                let count = given.next("count")?;
                self.find(id, |entry| {
                    let Entry::Source(tap) = entry else { return None };
                    tap.request(count);
                    Some(())
                });
            }
            "free" => drop(self.remove(id)),
            "outlet" => {
                return match given.next("format")? {
                    Value::Int(feed) => self.inflow(id, feed),
                    format => Ok(self.outlet(id, &format.read::<String>("format")?)),
                };
            }
            "end" => {
                let (has_failed, status, message) = (
                    given.next("has_failed")?,
                    given.next("status")?,
                    given.next::<Option<String>>("message")?,
                );
                let error = Option::zip(status, message)
                    .map_or(FromHost.into(), |(status, message)| HttpRequestError { status, message }.into());
                intake().inspect(|intake| intake.end(if has_failed { Err(error) } else { Ok(()) }));
                self.retire(id);
            }
            "listen" => return self.listen(id, given),
            "finish" => {
                let has_failed = given.next("has_failed")?;
                let Some(Entry::Visit(connection, _finish)) = self.remove(id) else {
                    return Ok(false.into());
                };
                return Ok(connection.finish(has_failed).into());
            }
            "close" => {
                let timeout = match given.next("timeout")? {
                    Value::Int(0) => Duration::ZERO,
                    timeout => timeout.read::<Option<_>>("timeout")?.unwrap_or(CLOSE_TIMEOUT),
                };
                let server = self.find(id, |entry| {
                    if let Entry::Server(server) = entry { Some(server.clone()) } else { None }
                });
                server.inspect(|server| drop(server.close_with(timeout)));
                self.connection(id).iter().for_each(|connection| connection.close());
            }
            _ => return Err(wrong(format!("there is no call {name}"))),
        }
        Ok(Value::Null)
    }

    /// Makes an outlet, and gives how many elements it is to request at first.
    fn outlet(self: &Arc<Self>, id: i64, format: &str) -> Value {
        let format = match format {
            "lines" => Format::Lines,
            "events" => Format::Events,
            _ => Format::Plain,
        };
        let (intake, pipe) = Pipe::new(format);
        intake.supply_from(Subscription::new(Supplier(self.clone(), id)));
        self.insert(id, Entry::Outlet(intake, Some(pipe)));
        Value::Int(format.first_order() as i64)
    }

    /// Forgets an outlet that has ended, once its pipe has been taken.
    fn retire(&self, id: i64) {
        if self
            .find(id, |entry| {
                matches!(entry, Entry::Outlet(intake, None) if intake.has_ended()).then_some(())
            })
            .is_some()
        {
            self.remove(id);
        }
    }

    pub(super) fn pipe(&self, outlet: i64) -> Result<Pipe, Error> {
        let pipe =
            self.get(outlet, |entry| if let Entry::Outlet(_, pipe) = entry { pipe.take() } else { None });
        self.retire(outlet);
        pipe
    }

    /// A body is null, an element or the id of an outlet. Each call takes it first, so that a refusal stops the outlet.
    pub(super) fn content(&self, body: Value) -> Result<Content, Error> {
        match body {
            Value::Null => Ok(Content::default()),
            Value::Int(outlet) => self.pipe(outlet).map(Content::piped),
            element => with_piece(element, Content::of),
        }
    }

    /// Takes the body, the status, the headers and, for events, a list of the heartbeat.
    fn respond(&self, id: i64, given: &mut Arguments) -> Result<(), Error> {
        let mut response = Response::new(self.content(given.next("body")?)?);
        if let Some(status) = given.next("status")? {
            response = response.with_status(status);
        }
        for (name, value) in given.next::<Pairs>("headers")?.0 {
            headers::append(&mut response.headers, &name, &value)?;
        }
        if let Some(mut events) = given.next::<Option<Arguments>>("events")? {
            response =
                response.of_events(events.next::<Option<_>>("heartbeat")?.unwrap_or(Response::HEARTBEAT));
        }
        if let Some(Entry::Request(_, respond)) = self.remove(id) {
            _ = respond.send(response);
        }
        Ok(())
    }

    /// Takes a policy of CORS and, unless that is only to be checked, a request. Gives whether that is a preflight.
    fn admit(&self, given: &mut Arguments) -> Result<Value, Error> {
        let (cors, id) = (given.next::<Cors>("options")?, given.next::<Option<i64>>("request")?);
        cors.check()?;
        let pick = |entry: &mut Entry| {
            if let Entry::Request(request, _) = entry { Some(request.clone()) } else { None }
        };
        Ok(id.and_then(|id| self.find(id, pick)).map_or(Ok(false), |request| cors.admit(&request))?.into())
    }
}
