//! I/O, feeds and graphs for a host that keeps its own objects: one [call](Port::call) in, and batches of [notices](Notice) out.
//!
//! The host has a table of listeners, by ids of its own making. Each is one of three things:
//!
//! - A *source* is opened with the name of an operation, and gets an element for each that it requests.
//! - An *outlet* is subscribed to a publisher of the user's. It pushes as many elements as are wanted.
//! - A *server* gets each request or connection, and answers it by its id.
//!
//! A *handle* stands for a client, a connection, a body, a feed or a graph, until the host frees it.

mod calls;
mod fault;
mod feeds;
mod graphs;
mod notices;
mod options;
mod servers;
mod sources;
mod value;

use std::sync::Arc;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use hashbrown::HashMap;
use tokio::sync::oneshot;

pub use fault::describe;
pub use notices::{Batch, Notice};
pub use value::{DEEPEST, Value};

use crate::io::errors::misuse;
use crate::io::inbound::Inbound;
use crate::io::pipe::{Intake, Pipe};
use crate::io::{Connection, HttpClient, Request, Response, Server};
use crate::reactor::Runtime;
use crate::sync::Mutex;
use crate::{Error, feed, graph};

/// What an id stands for. The host's ids are positive, and the port's negative.
enum Entry {
    Source(sources::Tap),
    /// The pipe is there until an operation takes it.
    Outlet(Intake, Option<Pipe>),
    Server(Server),
    Request(Request, oneshot::Sender<Response>),
    /// The connection of a handler, and what ends that.
    Visit(Connection, oneshot::Sender<()>),
    Connection(Connection),
    Body(Inbound),
    Client(HttpClient),
    Feed(feeds::Opened),
    Tap(feeds::Opened, Arc<feed::Tap>),
    /// The values that are stored together with this one.
    Receipt(feed::RawFeed, feed::Ticket),
    /// An outlet into a feed.
    Inflow(Arc<feed::Inflow>, feeds::Opened),
    Chart(Arc<graph::Chart>),
    Checked(Arc<graph::Checked>),
}

/// One host's I/O.
pub struct Port {
    runtime: &'static Runtime,
    deliver: Box<dyn Fn(Batch) + Send + Sync>,
    /// Absent once it is closed.
    table: Mutex<Option<HashMap<i64, Entry>>>,
    last_id: AtomicI64,
}

impl Port {
    /// `deliver` is called on the loops of `runtime`, each time with the notices of one turn of one loop.
    pub fn new(runtime: &'static Runtime, deliver: impl Fn(Batch) + Send + Sync + 'static) -> Arc<Self> {
        crate::io::place::use_runtime(runtime);
        Arc::new(Self {
            runtime,
            deliver: Box::new(deliver),
            table: Mutex::new(Some(HashMap::new())),
            last_id: AtomicI64::new(0),
        })
    }

    /// Stops everything, for a host that has gone.
    pub fn close(&self) {
        let entries = self.table.lock().take();
        for entry in entries.into_iter().flat_map(HashMap::into_values) {
            if let Entry::Server(server) = entry {
                drop(server.close_with(std::time::Duration::ZERO));
            }
        }
    }

    fn insert(&self, id: i64, entry: Entry) {
        let mut entry = Some(entry);
        let _replaced = self.table.lock().as_mut().and_then(|table| table.insert(id, entry.take()?));
    }

    fn add(&self, entry: Entry) -> i64 {
        let id = self.last_id.fetch_sub(1, Relaxed) - 1;
        self.insert(id, entry);
        id
    }

    fn remove(&self, id: i64) -> Option<Entry> {
        self.table.lock().as_mut()?.remove(&id)
    }

    fn find<T>(&self, id: i64, pick: impl FnOnce(&mut Entry) -> Option<T>) -> Option<T> {
        self.table.lock().as_mut()?.get_mut(&id).and_then(pick)
    }

    fn get<T>(&self, id: i64, pick: impl FnOnce(&mut Entry) -> Option<T>) -> Result<T, Error> {
        self.find(id, pick)
            .ok_or_else(|| misuse("the connection has been closed, or belongs to another process"))
    }
}
