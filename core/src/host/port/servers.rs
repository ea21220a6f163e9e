//! Servers whose handlers are the host's.

use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::oneshot;

use super::fault::FromHost;
use super::value::Arguments;
use super::{Entry, Notice, Port, Value, describe};
use crate::io::http::routes::Routes;
use crate::io::http::{headers, server};
use crate::io::place::here;
use crate::io::{ListenOptions, Request, Server, tcp};
use crate::{Error, Metrics};

/// Tells the host, unless that has answered, that the client has gone.
struct Unanswered {
    port: Arc<Port>,
    server: i64,
    id: i64,
}

impl Unanswered {
    async fn wait<T>(self, answer: oneshot::Receiver<T>) -> Result<T, Error> {
        Ok(answer.await.map_err(|_| FromHost)?)
    }
}

impl Drop for Unanswered {
    fn drop(&mut self) {
        if self.port.remove(self.id).is_some() {
            self.port.tell(self.server, Notice::Stop, self.id);
        }
    }
}

impl Port {
    /// Listens, and gives the port. Without routes, which are methods and paths in turn, it serves TCP. With the text
    /// `metrics` in their place, it serves the live page by itself.
    pub(super) fn listen(self: &Arc<Self>, server: i64, given: &mut Arguments) -> Result<Value, Error> {
        let (mut options, port, place) = (given.next::<ListenOptions>("options")?, self.clone(), here()?);
        options.on_error = Some(Arc::new(move |error| {
            if !error.is::<FromHost>() {
                port.tell(server, Notice::Fail, describe(&error));
            }
        }));
        let started = match given.next("routes")? {
            Value::Null => self.serve_tcp(server, &options),
            Value::Text(_) => Metrics::site(self.runtime).listen(options),
            routes => {
                let routes: Vec<String> = routes.read("a route")?;
                let pairs = routes.as_chunks().0.iter().map(|[method, path]| (&**method, &**path));
                self.serve_http(server, Routes::new(pairs)?, options)
            }
        }?;
        let (port, number, done) = (self.clone(), started.port(), started.done.clone());
        self.insert(server, Entry::Server(started));
        place.spawn(async move {
            done.cancelled().await;
            port.remove(server);
            port.tell(server, Notice::End, Value::Null);
        });
        Ok(number.into())
    }

    /// Each element is a handle that lasts until `finish`, and the client's address and port.
    fn serve_tcp(self: &Arc<Self>, server: i64, options: &ListenOptions) -> Result<Server, Error> {
        let port = self.clone();
        tcp::serve(options, move |connection| {
            let ((finish, finished), peer) = (oneshot::channel(), connection.remote_address());
            let id = port.add(Entry::Visit(connection, finish));
            port.tell(server, Notice::Next, [id.into(), peer.ip().to_string().into(), peer.port().into()]);
            Unanswered { port: port.clone(), server, id }.wait(finished).map(drop)
        })
    }

    /// Each element is the id to `respond` to, the route, the head, the parameters and the body, if there is one.
    fn serve_http(
        self: &Arc<Self>,
        server: i64,
        routes: Routes,
        options: ListenOptions,
    ) -> Result<Server, Error> {
        let port = self.clone();
        server::serve(routes, options, move |request| {
            let (respond, response) = oneshot::channel();
            let id = port.add(Entry::Request(request.clone(), respond));
            let (route, params) = route_of(&request);
            let body = request.0.body.clone().map(|body| port.body(body));
            port.tell(
                server,
                Notice::Next,
                [id.into(), route, head_of(&request).into(), params, body.into()],
            );
            Unanswered { port: port.clone(), server, id }.wait(response).boxed()
        })
    }
}

/// Its position and its parameters. For no route, the first is the body, the status and the headers of the response.
fn route_of(request: &Request) -> (Value, Value) {
    let map = |pairs: Vec<(String, String)>| {
        Value::Map(pairs.into_iter().map(|(name, value)| (name, value.into())).collect())
    };
    match &request.0.route {
        Ok(found) if found.params.is_empty() => (Value::Int(found.position as i64), Value::Null),
        Ok(found) => (Value::Int(found.position as i64), map(found.params.clone())),
        Err(refusal) => {
            let headers = refusal
                .headers
                .iter()
                .map(|(name, value)| (name.to_string(), headers::text(value).into_owned()));
            let text = refusal.status.canonical_reason();
            ([text.into(), refusal.status().into(), map(headers.collect())].into(), Value::Null)
        }
    }
}

/// Lines of the method, the path, the query, the client's address and port, and then the headers.
fn head_of(request: &Request) -> String {
    use std::fmt::Write;
    let (mut head, peer) = (String::with_capacity(256), request.remote_address());
    head.extend([request.method(), "\n", request.path(), "\n", request.raw_query(), "\n"]);
    _ = write!(head, "{}\n{}\n", peer.ip(), peer.port());
    head + &headers::to_lines(request.headers())
}
