//! The key-value bucket `crossflux`. Every read goes to its leader, since a follower may be behind.

use async_nats::HeaderMap;
use bytes::Bytes;
use serde_json::{Value, json};

use super::link::{Link, NO_MESSAGE, NO_STREAM, WRONG_REVISION, body_of, decoded};
use crate::Error;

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
}

fn item(answer: &Value) -> Item {
    let message = &answer["message"];
    let key =
        message["subject"].as_str().and_then(|subject| subject.rsplit('.').next()).unwrap_or_default().into();
    let value = Some(decoded(&message["data"])).filter(|value| !value.is_empty());
    Item { key, revision: message["seq"].as_u64().unwrap_or_default(), value }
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

    /// For the keys of feeds the bucket may be missing. For any other it is only out of reach.
    async fn fetch(&self, query: Value, key: &str) -> Result<Option<Item>, Error> {
        let expected: &[u64] =
            if key.starts_with("feeds") { &[NO_MESSAGE, NO_STREAM] } else { &[NO_MESSAGE] };
        let call = format!("$JS.API.STREAM.MSG.GET.{STREAM}");
        Ok(self.insist(&call, body_of(&query), expected, async || Ok(())).await?.ok().as_ref().map(item))
    }

    /// The revision of a key, which is 0 if it has never been set, and its value.
    pub async fn get(&self, key: &str) -> Result<(u64, Option<Bytes>), Error> {
        let found = self.fetch(json!({ "last_by_subj": subject(key) }), key).await?;
        Ok(found.map_or((0, None), |item| (item.revision, item.value)))
    }

    /// The keys under `prefix` that have changed since a revision, in order.
    pub async fn changes(&self, prefix: &str, mut since: u64) -> Result<Vec<Item>, Error> {
        let (filter, mut items) = (subject(&format!("{prefix}.*")), Vec::new());
        // Keys that change all the time must not keep us here. Once one comes again, the rest is newer than this call.
        let mut seen = std::collections::HashSet::new();
        while let Some(item) = self.fetch(json!({ "seq": since + 1, "next_by_subj": filter }), prefix).await?
        {
            since = item.revision;
            let is_again = !seen.insert(item.key.clone());
            items.push(item);
            if is_again && items.len() > 4 * seen.len() {
                break;
            }
        }
        Ok(items)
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
        let request = (headers, value.clone().unwrap_or_default());
        if let Ok(answer) = self.insist(&subject(key), request, &[WRONG_REVISION], async || Ok(())).await? {
            return Ok(answer["seq"].as_u64());
        }
        // It may be an earlier try of ours that changed it.
        let (revision, found) = self.get(key).await?;
        Ok(Some(revision).filter(|_| found == value))
    }

    /// Removes all trace of the keys that match, or of their revisions before one.
    pub async fn purge(&self, filter: &str, before: Option<u64>) -> Result<(), Error> {
        let query = json!({ "filter": subject(filter), "seq": before.unwrap_or_default() });
        self.api(&format!("STREAM.PURGE.{STREAM}"), query).await.map(drop)
    }
}
