//! The key-value bucket `crossflux`. Every read goes to its leader, since a follower may be behind.

use async_nats::HeaderMap;
use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};

use super::link::{Link, NO_MESSAGE, NO_STREAM, WIDTH, WRONG_REVISION, body_of, decoded};
use crate::Error;
use crate::feed::entry::wall_clock;

const STREAM: &str = "KV_crossflux";

fn subject(key: &str) -> String {
    format!("$KV.crossflux.{key}")
}

/// What is published when a key that begins with `prefix` changes.
pub fn bell(prefix: &str) -> String {
    format!("crossflux.bell.{prefix}.>")
}

pub struct Item {
    /// Without the prefix that was asked for.
    pub key: String,
    pub revision: u64,
    /// Absent if the key has been deleted.
    pub value: Option<Bytes>,
    /// When that was, by the wall clock of whoever did it.
    pub deleted: u64,
}

fn item(answer: &Value) -> Item {
    let message = &answer["message"];
    let key =
        message["subject"].as_str().and_then(|subject| subject.rsplit('.').next()).unwrap_or_default().into();
    let data = decoded(&message["data"]);
    let deleted = str::from_utf8(&data).ok().and_then(|time| time.parse().ok()).unwrap_or_default();
    let value = Some(data).filter(|data| data.starts_with(b"{"));
    Item { key, revision: message["seq"].as_u64().unwrap_or_default(), value, deleted }
}

/// For the keys of feeds the bucket may be missing. For any other it is only out of reach.
fn expected(key: &str) -> &'static [u64] {
    if key.starts_with("feeds") { &[NO_MESSAGE, NO_STREAM] } else { &[NO_MESSAGE] }
}

impl Link {
    pub async fn make_bucket(&self) -> Result<(), Error> {
        let config = json!({
            "subjects": [subject(">")], "max_msgs_per_subject": 1, "discard": "new", "allow_rollup_hdrs": true,
            "deny_delete": true, "republish": { "src": subject(">"), "dest": "crossflux.bell.>", "headers_only": true },
        });
        match self.api(&format!("STREAM.INFO.{STREAM}"), Value::Null).await? {
            Ok(_) => Ok(()),
            Err(_) => self.make_stream(STREAM, config).await,
        }
    }

    async fn call(&self, call: &str, query: Value, key: &str) -> Result<Option<Value>, Error> {
        let subject = format!("$JS.API.STREAM.{call}.{STREAM}");
        Ok(self.insist(&subject, body_of(&query), expected(key), async || Ok(())).await?.ok())
    }

    async fn fetch(&self, query: Value, key: &str) -> Result<Option<Item>, Error> {
        Ok(self.call("MSG.GET", query, key).await?.as_ref().map(item))
    }

    /// The revision of a key, which is 0 if it has never been set, and its value.
    pub async fn get(&self, key: &str) -> Result<(u64, Option<Bytes>), Error> {
        let found = self.fetch(json!({ "last_by_subj": subject(key) }), key).await?;
        Ok(found.map_or((0, None), |item| (item.revision, item.value)))
    }

    /// All keys under `prefix`, and a revision up to which nothing is missing.
    pub async fn all(&self, prefix: &str) -> Result<(Vec<Item>, u64), Error> {
        let query = json!({ "subjects_filter": subject(&format!("{prefix}.*")) });
        let state = self.call("INFO", query, prefix).await?.unwrap_or_default()["state"].take();
        let subjects = state["subjects"].as_object().into_iter().flat_map(|subjects| subjects.keys());
        let fetches =
            stream::iter(subjects).map(|subject| self.fetch(json!({ "last_by_subj": subject }), prefix));
        let items: Vec<_> = fetches.buffered(WIDTH).try_collect().await?;
        Ok((items.into_iter().flatten().collect(), state["last_seq"].as_u64().unwrap_or_default()))
    }

    /// Those that have changed since a revision, in order, unless they are many or keep changing.
    pub async fn changes(&self, prefix: &str, mut since: u64) -> Result<Option<Vec<Item>>, Error> {
        let (filter, mut items) = (subject(&format!("{prefix}.*")), Vec::new());
        while items.len() < 6 {
            let query = json!({ "seq": since + 1, "next_by_subj": filter });
            let Some(item) = self.fetch(query, prefix).await? else { return Ok(Some(items)) };
            since = item.revision;
            items.push(item);
        }
        Ok(None)
    }

    /// Sets or deletes a key, if it has the revision. Gives the new one.
    pub async fn put(
        &self,
        key: &str,
        revision: Option<u64>,
        value: Option<String>,
    ) -> Result<Option<u64>, Error> {
        let (mut headers, value) = (HeaderMap::new(), value.map(Bytes::from));
        if let Some(revision) = revision {
            headers.insert("Nats-Expected-Last-Subject-Sequence", revision.to_string());
        }
        if value.is_none() {
            headers.insert("KV-Operation", "DEL");
        }
        let request = (headers, value.clone().unwrap_or_else(|| wall_clock().to_string().into()));
        if let Ok(answer) = self.insist(&subject(key), request, &[WRONG_REVISION], async || Ok(())).await? {
            return Ok(answer["seq"].as_u64());
        }
        // It may be an earlier try of ours that changed it.
        let (revision, found) = self.get(key).await?;
        Ok((found == value).then_some(revision))
    }

    /// Removes all trace of the keys that match, or of their revisions before one.
    pub async fn purge(&self, filter: &str, before: Option<u64>) -> Result<(), Error> {
        let query = json!({ "filter": subject(filter), "seq": before.unwrap_or_default() });
        self.api(&format!("STREAM.PURGE.{STREAM}"), query).await.map(drop)
    }
}
