//! The store of many machines: a stream of JetStream's for each feed's log, and one key-value bucket for the rest.
//!
//! It makes no consumers. Messages are fetched by their numbers, so nothing has to be rebuilt when a server goes.

mod bucket;
mod link;
mod log;
mod stream;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::link::Link;
use super::{Log, Store, VERSION, check_version};
use crate::Error;
use crate::feed::NatsOptions;
use crate::feed::location::Location;
use crate::feed::process::token;
use crate::feed::record::Settings;

/// What the bucket has for a feed.
#[derive(Clone, Serialize, Deserialize)]
struct Head {
    version: u32,
    /// The name and a token, so that nothing of a deleted feed passes for one that has its name later.
    id: String,
    settings: Settings,
}

impl Head {
    fn key(name: &str) -> String {
        format!("feeds.{name}")
    }

    fn stream(&self) -> String {
        format!("crossflux_{}", self.id)
    }

    fn subject(&self) -> String {
        format!("crossflux.log.{}", self.id)
    }

    /// The keys of its records begin with this.
    fn prefix(&self) -> String {
        format!("state.{}", self.id)
    }
}

pub fn open(
    location: &Location,
    is_tls: bool,
    servers: &[String],
    options: &NatsOptions,
) -> Result<Arc<dyn Store>, Error> {
    Ok(Link::open(location, is_tls, servers, options)?)
}

impl Link {
    /// The revision of a feed's key, and the feed if it has not been deleted.
    async fn head(&self, name: &str) -> Result<(u64, Option<Head>), Error> {
        let (revision, json) = self.get(&Head::key(name)).await?;
        let Some(json) = json else { return Ok((revision, None)) };
        let head: serde_json::Value = self.parse(&json)?;
        check_version(head["version"].as_u64().unwrap_or_default(), format_args!("the feed {name}"))?;
        Ok((revision, Some(self.parse(&json)?)))
    }
}

impl Store for Link {
    fn list(&self) -> Result<Vec<String>, Error> {
        let (items, _) = self.wait(self.all("feeds"))?;
        Ok(items.into_iter().filter_map(|item| item.value.map(|_| item.key)).collect())
    }

    fn create(&self, name: &str, settings: &Settings) -> Result<bool, Error> {
        self.wait(async {
            let (revision, None) = self.head(name).await? else { return Ok(false) };
            let head = Head { version: VERSION, id: format!("{name}_{}", token()), settings: settings.clone() };
            self.make_bucket().await?;
            let config = json!({
                "subjects": [head.subject()], "discard": "new", "allow_direct": true,
                "republish": { "src": head.subject(), "dest": format!("crossflux.bell.{}", head.subject()), "headers_only": true },
            });
            self.make_stream(&head.stream(), config).await?;
            let is_new = self.put(&Head::key(name), Some(revision), Some(json!(head).to_string())).await?.is_some();
            if !is_new {
                _ = self.api(&format!("STREAM.DELETE.{}", head.stream()), json!(null)).await?;
            }
            Ok(is_new)
        })
    }

    fn open(self: Arc<Self>, name: &str) -> Result<Option<Box<dyn Log>>, Error> {
        let (_, head) = self.wait(self.head(name))?;
        Ok(head.map(|head| Box::new(log::NatsLog::new(self, name, head)) as _))
    }

    fn delete(&self, name: &str) -> Result<bool, Error> {
        self.wait(async {
            let (revision, Some(head)) = self.head(name).await? else { return Ok(false) };
            let is_gone = self.put(&Head::key(name), Some(revision), None).await?.is_some();
            if is_gone {
                _ = self.api(&format!("STREAM.DELETE.{}", head.stream()), json!(null)).await?;
                self.purge(&format!("{}.>", head.prefix()), None).await?;
            }
            Ok(is_gone)
        })
    }
}
