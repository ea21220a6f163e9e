//! The options of feeds and of their subscriptions.

use std::ffi::{c_char, c_void};
use std::sync::Arc;

use crossflux::Error;
use crossflux::feed::{Codec, FeedOptions, Format, NatsOptions, Policy, Start, SubscribeOptions};

use crate::callback::{UserData, cf_destructor, cf_function};
use crate::errors::{to_error, wrong_argument};
use crate::io::bridge;
use crate::scheduler::cf_scheduler;
use crate::take;
use crate::value::{CF_ERROR, Value};

/// How a feed is opened. Fields that are zero are left out, and credentials then come from the environment.
#[repr(C)]
pub struct cf_feed_options {
    /// "json", "text" or "bytes". By default a feed that exists keeps its own, and a new one is json.
    pub codec: *const c_char,
    /// Makes bytes of each value that is submitted.
    pub encode: cf_function,
    /// Makes what subscribers get of each value's bytes.
    pub decode: cf_function,
    /// For `encode` and `decode`.
    pub data: *mut c_void,
    pub destroy: cf_destructor,
    /// Old values are trimmed to keep the feed under this size. In memory the default is 64 MiB.
    pub max_bytes: u64,
    /// Values that are older than this many nanoseconds are trimmed.
    pub max_age: i64,
    pub user: *const c_char,
    pub password: *const c_char,
    pub token: *const c_char,
    /// A file with the JWT and the seed of a user of NATS.
    pub credentials: *const c_char,
    /// A file with the seed of an NKey.
    pub nkey: *const c_char,
    /// A PEM file of the authorities to trust, in place of the system's. It implies TLS.
    pub ca: *const c_char,
    /// PEM files of the client's certificate and of its key.
    pub cert: *const c_char,
    pub key: *const c_char,
    /// How many servers keep a new feed. The default is 3 in a cluster, and otherwise 1.
    pub replicas: usize,
    /// For how many nanoseconds an operation is tried again while no server answers. The default is 30 s.
    pub timeout: i64,
}

/// In place of an offset: that of the oldest value that is kept.
pub const CF_EARLIEST: i64 = -1;
/// In place of an offset: that of the next value to come.
pub const CF_LATEST: i64 = -2;

/// How a feed is subscribed to. Fields that are zero are left out.
#[repr(C)]
pub struct cf_feed_subscribe_options {
    /// With a name it resumes where it left off.
    pub name: *const c_char,
    /// Whether `start` is given. Otherwise a new name begins at the earliest value, and no name at the latest.
    pub has_start: bool,
    /// An offset, `CF_EARLIEST` or `CF_LATEST`.
    pub start: i64,
    /// Whether new values are dropped while the buffer is full. Otherwise it is reliable, and paces publishers.
    pub best_effort: bool,
    /// For how many nanoseconds they wait before they are dropped.
    pub timeout: i64,
    /// How many values may wait for the subscriber. The default is 256.
    pub buffer_size: usize,
    /// Where callbacks run, borrowed. By default they stay on the current reactor, or else get a worker of their own.
    pub scheduler: *mut cf_scheduler,
}

pub fn place(offset: i64) -> Result<Start, Error> {
    match offset {
        CF_EARLIEST => Ok(Start::Earliest),
        CF_LATEST => Ok(Start::Latest),
        _ => {
            offset.try_into().map(Start::Offset).map_err(|_| wrong_argument(format!("{offset} is no offset")))
        }
    }
}

pub unsafe fn terms(options: *const cf_feed_subscribe_options) -> Result<SubscribeOptions, Error> {
    let given = take::options(options);
    let plain = if given.best_effort { Policy::BestEffort } else { Policy::Reliable };
    Ok(SubscribeOptions {
        name: bridge::optional(given.name)?,
        start: given.has_start.then(|| place(given.start)).transpose()?,
        policy: bridge::duration("timeout", given.timeout)?.map_or(plain, Policy::Timeout),
        buffer_size: bridge::size(given.buffer_size),
        scheduler: given.scheduler.as_ref().map(|scheduler| scheduler.0.clone()),
    })
}

/// It takes the options' user data over before anything can fail.
pub unsafe fn read_options(options: *const cf_feed_options) -> Result<(Codec<Value>, FeedOptions), Error> {
    let given = take::options(options);
    let user = Arc::new(UserData { data: given.data, destroy: given.destroy });
    let through = |function: cf_function| {
        let user = user.clone();
        move |value: Value| {
            // SAFETY: the function came with this data. It borrows the value, and gives up its result.
            let result =
                function.map_or(value.clone(), |it| unsafe { Value::adopt(it(user.pointer(), value.raw())) });
            if result.kind() == CF_ERROR { Err(to_error(result)) } else { Ok(result) }
        }
    };
    let (encode, decode) = (through(given.encode), through(given.decode));
    let codec = Codec::new(
        bridge::optional(given.codec)?.map(|name| name.parse::<Format>()).transpose()?,
        move |value| {
            encode(value)?
                .contents()
                .map(Vec::from)
                .ok_or_else(|| wrong_argument("a value of a feed must be bytes"))
        },
        move |bytes| decode(Value::bytes(bytes)),
    );
    let nats = NatsOptions {
        user: bridge::optional(given.user)?,
        password: bridge::optional(given.password)?,
        token: bridge::optional(given.token)?,
        credentials: bridge::path(given.credentials),
        nkey: bridge::path(given.nkey),
        ca: bridge::path(given.ca),
        cert: bridge::path(given.cert),
        key: bridge::path(given.key),
        replicas: bridge::size(given.replicas),
        timeout: bridge::duration("timeout", given.timeout)?,
    };
    let max_bytes = Some(given.max_bytes).filter(|size| *size > 0);
    Ok((codec, FeedOptions { max_bytes, max_age: bridge::duration("max_age", given.max_age)?, nats }))
}
