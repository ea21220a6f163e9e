//! Options from a host's map. They have the names of Rust's, and a null leaves the default.

use std::time::Duration;

use super::value::{Argument, Value};
use crate::Error;
use crate::feed::{FeedOptions, Format, Policy, Start, SubscribeOptions};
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

/// What a feed is opened with.
#[derive(Default)]
pub struct OpenOptions {
    pub codec: Option<Format>,
    pub feed: FeedOptions,
}

impl Argument for Format {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        value.read::<String>(name)?.parse()
    }
}

impl Argument for Start {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        match value {
            Value::Int(offset @ 0..) => Ok(Self::Offset(offset as u64)),
            Value::Text(place) => place.parse(),
            other => Err(other.unfit(name, "\"earliest\", \"latest\" or a whole number from 0")),
        }
    }
}

impl Argument for Policy {
    fn read(value: Value, name: &str) -> Result<Self, Error> {
        match value {
            Value::Text(text) if text == "reliable" => Ok(Self::Reliable),
            Value::Text(text) if text == "best_effort" || text == "bestEffort" => Ok(Self::BestEffort),
            Value::Text(text) => Err(wrong(format!(
                "policy must be \"reliable\", \"best_effort\" or a duration, but got {text:?}"
            ))),
            Value::Int(0) => Ok(Self::BestEffort),
            limit => limit.read(name).map(Self::Timeout),
        }
    }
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
    OpenOptions: "codec" codec, "max_bytes" feed.max_bytes, "max_age" feed.max_age, "user" feed.nats.user,
        "password" feed.nats.password, "token" feed.nats.token, "credentials" feed.nats.credentials, "nkey" feed.nats.nkey,
        "ca" feed.nats.ca, "cert" feed.nats.cert, "key" feed.nats.key, "replicas" feed.nats.replicas,
        "timeout" feed.nats.timeout;
    SubscribeOptions: "name" name, "start" start, "policy" policy, "buffer_size" buffer_size;
}
