//! Feeds.

#![expect(unsafe_op_in_unsafe_fn, reason = "each use of a handle or a value relies on the header's rules")]

mod options;

use std::ffi::{CString, c_char};
use std::sync::Arc;

use crossflux::feed::{self, Codec, Feed, FeedOptions, Message, Opening, Tap};
use crossflux::host::plan_of;
use crossflux::kernel::Signal;
use crossflux::kernel::links::{Receiver, Upstream};
use crossflux::{Demand, Error, Subscription};

use self::options::{cf_feed_options, cf_feed_subscribe_options, place, read_options, terms};
use crate::errors::{cf_status, guard, or_error, report_uncaught, status, to_error, wrong_argument};
use crate::handle;
use crate::io::bridge::{self, Given, offer};
use crate::plan::{cf_flux, cf_mono};
use crate::subscription::{self, cf_subscriber, cf_subscription};
use crate::value::{CF_ERROR, CF_INT, Value, cf_value};

/// A named stream with any number of publishers and subscribers, in any process and any language. Its values are
/// bytes: for the codec json, the text of JSON. Opening, subscribing and the calls that return no stream wait for the store.
pub struct cf_feed(Feed<Value>, CString);

unsafe fn store(path: *const c_char) -> Result<std::path::PathBuf, Error> {
    bridge::path(path).ok_or_else(|| wrong_argument("store must not be NULL"))
}

fn start(opening: Opening, (codec, options): (Codec<Value>, FeedOptions)) -> Result<cf_feed, Error> {
    let feed = Feed::start(opening, codec, options, |error| report_uncaught(&error))?;
    Ok(cf_feed(feed.clone(), CString::new(feed.handle())?))
}

pub unsafe fn borrow(feed: *mut cf_feed) -> Result<Feed<Value>, Error> {
    handle::borrow("feed", feed).map(|feed| feed.0.clone())
}

fn number(number: u64) -> Value {
    Value::scalar(CF_INT, number as i64)
}

/// Opens a feed, and makes it if need be. `store` is a path, ":memory:", or a nats:// or tls:// URL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_open(
    name: *const c_char,
    store: *const c_char,
    options: *const cf_feed_options,
) -> *mut cf_feed {
    handle::make("cf_feed_open", || {
        let options = read_options(options)?;
        start(Opening::Any(&bridge::string("name", name)?, &self::store(store)?), options)
    })
}

/// Like `cf_feed_open`, and fails if the name is taken.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_create(
    name: *const c_char,
    store: *const c_char,
    options: *const cf_feed_options,
) -> *mut cf_feed {
    handle::make("cf_feed_create", || {
        let options = read_options(options)?;
        start(Opening::New(&bridge::string("name", name)?, &self::store(store)?), options)
    })
}

/// Opens the feed that has this handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_from_handle(
    handle: *const c_char,
    options: *const cf_feed_options,
) -> *mut cf_feed {
    handle::make("cf_feed_from_handle", || {
        let options = read_options(options)?;
        start(Opening::Handle(&bridge::string("handle", handle)?), options)
    })
}

/// A list of the names of the feeds in a store, which the caller must free, or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_names(store: *const c_char, options: *const cf_feed_options) -> cf_value {
    or_error("cf_feed_names", || {
        let options = read_options(options)?.1.nats;
        Ok(Value::list(feed::list(self::store(store)?, options)?.into_iter().map(Value::text).collect()))
    })
}

/// Deletes a feed, with its values and its subscriptions. Those who have it open get errors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_delete(
    name: *const c_char,
    store: *const c_char,
    options: *const cf_feed_options,
) -> cf_status {
    status("cf_feed_delete", || {
        let options = read_options(options)?.1.nats;
        feed::delete(&bridge::string("name", name)?, self::store(store)?, options)
    })
}

/// A URL with which any process that can reach the store opens this feed, borrowed from it. It has no credentials.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_handle(feed: *mut cf_feed) -> *const c_char {
    guard("cf_feed_handle", || handle::borrow("feed", feed)).map_or(std::ptr::null(), |feed| feed.1.as_ptr())
}

/// Starts to store a value, which it takes over, whatever the subscribers do. The result gives its offset once it is
/// stored, and may be freed unused. It fails for a value that the feed cannot take. A failure that nobody watches is reported as uncaught.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_submit(feed: *mut cf_feed, value: cf_value) -> *mut cf_mono {
    let value = Value::adopt(value);
    offer("cf_feed_submit", number, || Ok(borrow(feed)?.submit(value)))
}

/// Like `cf_feed_submit`, and the result waits until every subscription has buffered or dropped the value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_backpressurable_submit(feed: *mut cf_feed, value: cf_value) -> *mut cf_mono {
    let value = Value::adopt(value);
    offer("cf_feed_backpressurable_submit", number, || Ok(borrow(feed)?.backpressurable_submit(value)))
}

/// Stores the values of a stream, no faster than the slowest reliable subscription takes them. It gives their number
/// once every subscription has buffered or dropped the last. The feed stays open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_publish(feed: *mut cf_feed, values: *mut cf_flux) -> *mut cf_mono {
    let values = Given::adopt("values", values);
    offer("cf_feed_publish", number, || Ok(borrow(feed)?.publish(values?)))
}

/// Starts to end the feed, after what has been submitted. The result completes once that is stored, and may be freed unused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_complete(feed: *mut cf_feed) -> *mut cf_mono {
    offer("cf_feed_complete", bridge::nothing, || Ok(borrow(feed)?.complete()))
}

/// Like `cf_feed_complete`, and subscribers fail with `CF_ERROR_FEED` and the message of `error`, which it takes over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_error(feed: *mut cf_feed, error: cf_value) -> *mut cf_mono {
    let error = Value::adopt(error);
    offer("cf_feed_error", bridge::nothing, || {
        if error.kind() == CF_ERROR { Ok(borrow(feed)?.error(error)) } else { Err(to_error(error)) }
    })
}

/// The values of a subscription without a name, for each subscriber anew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_flux(
    feed: *mut cf_feed,
    options: *const cf_feed_subscribe_options,
) -> *mut cf_flux {
    offer("cf_feed_flux", |value| value, || Ok(borrow(feed)?.flux_with(terms(options)?)))
}

/// The values of a named subscription. Each element is a list that begins with the offset and the value, and has to be
/// given to `cf_message_ack`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_messages(
    feed: *mut cf_feed,
    options: *const cf_feed_subscribe_options,
) -> *mut cf_flux {
    let list = |message: Message<Value>| {
        Value::list(vec![number(message.offset), message.value.clone(), bridge::wrap(message)])
    };
    offer("cf_feed_messages", list, || Ok(borrow(feed)?.messages_with(terms(options)?)))
}

/// Says that a message, which is borrowed, has been dealt with. The cursor moves over it once those before it have been too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_message_ack(message: cf_value) -> cf_status {
    status("cf_message_ack", || {
        let found = Value::copy(message).items().get(2).and_then(bridge::find::<Message<Value>>);
        found.map(|message| message.ack()).ok_or_else(|| wrong_argument("the value must be a message"))
    })
}

/// Like `cf_flux_subscribe`. A value is acknowledged when `on_next` has returned. If the subscription cannot start, as
/// when its name is in use, this fails and only `destroy` is called.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_subscribe(
    feed: *mut cf_feed,
    subscriber: cf_subscriber,
    options: *const cf_feed_subscribe_options,
    handle: *mut *mut cf_subscription,
) -> cf_status {
    let mut tap = None;
    let started = subscription::start("cf_feed_subscribe", subscriber, |own| {
        let (values, claimed) = borrow(feed)?.claim(&terms(options)?)?;
        Ok((Upstream::new(plan_of(values)), Acking(own, tap.insert(claimed).clone())))
    });
    subscription::hand_out(started.zip(tap).map(|(own, tap)| Subscription::new(Stopping(own, tap))), handle)
}

struct Acking(subscription::Subscriber, Arc<Tap>);

impl Receiver<Value> for Acking {
    fn next(&mut self, value: Value) -> Result<(), Error> {
        self.0.next(value).map(|()| self.1.done())
    }

    fn signal(&mut self, signal: Signal) -> Result<(), Error> {
        self.0.signal(signal)
    }
}

/// Its cancel takes the subscription offline at once, even if a callback is still running.
struct Stopping(Subscription, Arc<Tap>);

impl Demand for Stopping {
    fn request(&self, count: u64) {
        self.0.request(count);
    }

    fn cancel(&self) {
        self.0.cancel();
        self.1.stop();
    }
}

/// Sets where a name resumes, which must have no consumer. It makes the subscription if need be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_seek(feed: *mut cf_feed, name: *const c_char, offset: i64) -> cf_status {
    status("cf_feed_seek", || borrow(feed)?.seek(&bridge::string("name", name)?, place(offset)?))
}

/// Forgets a name, which must have no consumer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_delete_subscription(feed: *mut cf_feed, name: *const c_char) -> cf_status {
    status("cf_feed_delete_subscription", || {
        borrow(feed)?.delete_subscription(&bridge::string("name", name)?)
    })
}

/// The feed's extent and each subscription's lag and drops, as the text of JSON, which the caller must free; or an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_info(feed: *mut cf_feed) -> cf_value {
    or_error("cf_feed_info", || Ok(Value::text(borrow(feed)?.info()?.to_json().to_string())))
}

/// Stores what has been submitted and acknowledged, completes its own subscribers, and frees their names. The feed
/// itself goes on, and the handle still has to be freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_close(feed: *mut cf_feed) -> cf_status {
    status("cf_feed_close", || borrow(feed)?.close())
}

/// Another reference to a feed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_ref(feed: *mut cf_feed) -> *mut cf_feed {
    handle::retain(feed)
}

/// Gives up a reference to a feed, or does nothing for NULL. Its submits and its subscriptions go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cf_feed_free(feed: *mut cf_feed) {
    handle::release(feed);
}
