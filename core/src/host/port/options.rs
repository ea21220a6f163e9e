//! Options from a host's map. They have the names of Rust's, and a null leaves the default.

use std::time::Duration;

use super::value::{Argument, Value};
use crate::Error;
use crate::io::errors::wrong;
use crate::io::{ClientOptions, ConnectOptions, Cors, EventOptions, FileOptions, LineOptions, ListenOptions};

fn entries(value: Value, name: &str) -> Result<impl Iterator<Item = (String, Value)> + use<>, Error> {
    let entries = match value {
        Value::Map(entries) => entries,
        Value::Null => Vec::new(),
        other => return Err(other.unfit(name, "a map")),
    };
    Ok(entries.into_iter().filter(|(_, value)| !matches!(value, Value::Null)))
}

/// Headers or parameters, from a map of each name to a value or a list of them.
#[derive(Default)]
pub struct Pairs(pub Vec<(String, String)>);

impl Argument for Pairs {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        let mut pairs = Vec::new();
        for (key, values) in entries(value, name)? {
            for value in values.read::<Vec<Value>>(name)? {
                let text = match value {
                    Value::Text(text) => text,
                    Value::Int(number) => number.to_string(),
                    Value::Float(number) => number.to_string(),
                    Value::Bool(truth) => truth.to_string(),
                    other => return Err(other.unfit(&format!("{key} in {name}"), "text or a number")),
                };
                pairs.push((key.clone(), text));
            }
        }
        Ok(Self(pairs))
    }
}

/// What a request has besides its method, its URL and its body.
#[derive(Default)]
pub struct RequestOptions {
    pub headers: Pairs,
    pub query: Pairs,
    pub timeout: Option<Duration>,
    pub any_status: bool,
    pub follow_redirects: Option<bool>,
    pub events: EventOptions,
}

macro_rules! options {
    ($($type:ty: $($name:literal $($field:ident).+),*;)*) => {$(
        impl Argument for $type {
            fn read(value: Value, name: &str) -> Result<Self, Error> {
                let mut options = Self::default();
                for (key, value) in entries(value, name)? {
                    match &*key {
                        $($name => options.$($field).+ = value.read($name)?,)*
                        _ => return Err(wrong(format!("there is no option {key}"))),
                    }
                }
                Ok(options)
            }
        }
    )*};
}
options! {
    LineOptions: "encoding" encoding, "max_line_length" max_line_length;
    FileOptions: "encoding" lines.encoding, "max_line_length" lines.max_line_length, "gzip" gzip, "from_end" from_end;
    ConnectOptions: "tls" tls, "ca" ca, "timeout" timeout;
    ListenOptions: "host" host, "port" port, "cert" cert, "key" key, "loops" loops, "max_connections" max_connections,
        "header_timeout" header_timeout, "body_timeout" body_timeout, "max_header_size" max_header_size,
        "max_body_size" max_body_size;
    ClientOptions: "timeout" timeout, "connect_timeout" connect_timeout, "ca" ca, "proxy" proxy,
        "max_body_size" max_body_size;
    RequestOptions: "headers" headers, "query" query, "timeout" timeout, "any_status" any_status,
        "follow_redirects" follow_redirects, "reconnect" events.reconnect, "retry" events.retry,
        "last_event_id" events.last_event_id;
    Cors: "origins" origins, "methods" methods, "headers" headers, "expose" expose, "credentials" credentials,
        "max_age" max_age;
}
