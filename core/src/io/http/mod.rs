//! HTTP/1.1 and HTTP/2, on hyper.

pub(crate) mod client;
mod connector;
mod content;
pub(crate) mod cors;
mod events;
pub(crate) mod exchange;
mod handlers;
pub(crate) mod headers;
mod hop;
mod outgoing;
mod request;
mod response;
pub(crate) mod routes;
mod runtime;
pub(crate) mod server;

pub use client::{ClientOptions, HttpClient};
pub use content::{Content, Json};
pub use cors::Cors;
pub use events::{Event, EventOptions};
pub use exchange::{ClientRequest, ClientResponse, HttpStatusError};
pub use handlers::{HttpServer, Next, Reply};
pub use request::Request;
pub(crate) use request::query_pairs;
pub use response::Response;
