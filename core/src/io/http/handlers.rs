//! A server's routes and filters, in Rust.

use std::future::ready;
use std::sync::Arc;

use futures_util::FutureExt;

use super::routes::Routes;
use super::server::serve;
use super::{Content, Cors, Request, Response};
use crate::io::listener::{ListenOptions, Server};
use crate::io::pipe::Payload;
use crate::kernel::guard;
use crate::{Error, Flux, Fused, Mono};

/// A response, now or later.
pub enum Outcome {
    Now(Result<Box<Response>, Error>),
    Later(Mono<Response>),
}

impl Outcome {
    fn into_mono(self) -> Mono<Response> {
        match self {
            Self::Now(Ok(response)) => Mono::just(*response).boxed(),
            Self::Now(Err(error)) => Mono::error(error),
            Self::Later(response) => response,
        }
    }
}

/// What a handler may return: a [`Response`] or its [`Content`], or a `Result` or a [`Mono`] of those. `()` and an
/// empty `Mono` are a 204.
pub trait Reply: Send + 'static {
    #[doc(hidden)]
    fn outcome(self) -> Outcome;
}

impl Reply for Response {
    fn outcome(self) -> Outcome {
        Outcome::Now(Ok(Box::new(self)))
    }
}

fn nothing() -> Response {
    Response::new(()).with_status(204)
}

impl Reply for () {
    fn outcome(self) -> Outcome {
        nothing().outcome()
    }
}

impl<P: Payload> Reply for P {
    fn outcome(self) -> Outcome {
        Response::new(self).outcome()
    }
}

impl<P: Payload, K: Fused<P>> Reply for Flux<P, K> {
    fn outcome(self) -> Outcome {
        Response::new(Content::from(self)).outcome()
    }
}

impl<R: Reply, K: Fused<R>> Reply for Mono<R, K> {
    fn outcome(self) -> Outcome {
        Outcome::Later(self.flat_map(|reply| reply.outcome().into_mono()).default_if_empty(nothing()).boxed())
    }
}

impl<R: Reply, E: Into<Error> + Send + 'static> Reply for Result<R, E> {
    fn outcome(self) -> Outcome {
        self.map_or_else(|error| Outcome::Now(Err(error.into())), R::outcome)
    }
}

type Handler = Arc<dyn Fn(Request) -> Outcome + Send + Sync>;
type Filter = Arc<dyn Fn(Request, Next) -> Outcome + Send + Sync>;

/// The rest of the filters, and then the handler.
#[derive(Clone)]
pub struct Next(Handler);

impl Next {
    /// Their response. They are called when it is subscribed to.
    pub fn run(&self, request: Request) -> Mono<Response> {
        let handler = self.0.clone();
        Mono::defer(move || handler(request.clone()).into_mono())
    }
}

/// Routes and filters, which [`listen`](Self::listen) serves. Handlers run on the loops, and so must not block.
#[derive(Clone, Default)]
#[must_use = "it serves nothing until it listens"]
pub struct HttpServer {
    routes: Vec<(String, String, Handler)>,
    filters: Vec<Filter>,
    /// What `listen` will fail with.
    fault: Option<Error>,
}

macro_rules! methods {
    ($($name:ident $method:literal),*) => {$(
        #[doc = concat!("A [`route`](Self::route) for `", $method, "`.")]
        pub fn $name<R: Reply>(self, path: &str, handler: impl Fn(Request) -> R + Send + Sync + 'static) -> Self {
            self.route($method, path, handler)
        }
    )*};
}

impl HttpServer {
    /// One with no routes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a route for a method, or for all with `*`. In the path, `{name}` takes one segment and `{*name}` the rest.
    pub fn route<R: Reply>(
        mut self,
        method: &str,
        path: &str,
        handler: impl Fn(Request) -> R + Send + Sync + 'static,
    ) -> Self {
        self.routes.push((method.into(), path.into(), Arc::new(move |request| handler(request).outcome())));
        self
    }

    methods!(get "GET", post "POST", put "PUT", patch "PATCH", delete "DELETE");

    /// Adds a filter around every request, also those with no route. The first that is added is the outermost.
    pub fn filter<R: Reply>(mut self, filter: impl Fn(Request, Next) -> R + Send + Sync + 'static) -> Self {
        self.filters.push(Arc::new(move |request, next| filter(request, next).outcome()));
        self
    }

    /// Adds the filter that lets pages of other origins call this server.
    pub fn cors(mut self, cors: Cors) -> Self {
        self.fault = self.fault.or(cors.check().err());
        self.filter(move |request, next| -> Result<_, Error> {
            Ok(if cors.admit(&request)? { Mono::just(nothing()).boxed() } else { next.run(request) })
        })
    }

    /// Starts serving, on a port or with [`ListenOptions`].
    pub fn listen(&self, options: impl Into<ListenOptions>) -> Result<Server, Error> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let routes = Routes::new(self.routes.iter().map(|(method, path, _)| (&**method, &**path)))?;
        let handlers: Vec<_> = self.routes.iter().map(|(.., handler)| handler.clone()).collect();
        let routed: Handler = Arc::new(move |request: Request| match &request.0.route {
            Ok(found) => handlers[found.position](request.clone()),
            Err(refusal) => Outcome::Now(Ok(refusal.clone())),
        });
        let outermost = self
            .filters
            .iter()
            .rev()
            .cloned()
            .fold(routed, |inner, filter| Arc::new(move |request| filter(request, Next(inner.clone()))));
        serve(routes, options.into(), move |request| match guard(|| Ok(outermost(request))) {
            Ok(Outcome::Later(response)) => {
                response.into_future().map(|found| Ok(found?.unwrap_or_else(nothing))).boxed()
            }
            Ok(Outcome::Now(outcome)) => ready(outcome.map(|response| *response)).boxed(),
            Err(panic) => ready(Err(panic)).boxed(),
        })
    }
}
