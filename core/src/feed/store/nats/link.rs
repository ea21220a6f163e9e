//! A connection to NATS, and requests to JetStream that outlast the loss of a server.

use std::io;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, Wake};
use std::time::{Duration, Instant};

use async_nats::connection::State;
use async_nats::{Client, ConnectErrorKind, ConnectOptions, HeaderMap, Message, Request, RequestErrorKind};
use bytes::Bytes;
use crossbeam_utils::sync::{Parker, Unparker};
use serde_json::{Value, json};
use tokio::runtime::Handle;

use crate::feed::NatsOptions;
use crate::feed::location::Location;
use crate::feed::process::{PerProcess, is_hurried};
use crate::io::errors::{failure, wrong};
use crate::sync::Mutex;
use crate::{Error, Problem, ProblemKind};

const TIMEOUT: Duration = Duration::from_secs(30);
/// How long the first try of a request waits for its answer. Each later one waits half as long again.
const FIRST_TRY: Duration = Duration::from_secs(1);

/// How long a message is sent again at most. A server knows one that it has stored for two minutes.
const RESENDING: Duration = Duration::from_secs(100);
/// How many requests are under way at a time.
pub const WIDTH: usize = 32;

// JetStream's codes for errors.
pub const NO_MESSAGE: u64 = 10037;
pub const NO_STREAM: u64 = 10059;
pub const NAME_IN_USE: u64 = 10058;
pub const WRONG_REVISION: u64 = 10071;
/// No leader, not the leader, no peers yet, the stream offline, and the same message or key still on its way.
const PASSING: [u64; 6] = [10008, 10009, 10005, 10118, 10158, 10164];

/// JetStream's answer, or the code with which it refused.
pub type Answer = Result<Value, u64>;

pub struct Link {
    location: Location,
    options: NatsOptions,
    is_cluster: bool,
    pub client: Client,
    pub runtime: Handle,
}

/// async-nats needs tokio, which gets a thread of its own.
fn runtime() -> io::Result<Handle> {
    static RUNTIME: PerProcess<Mutex<Option<Handle>>> = PerProcess::new(Mutex::default);
    let mut known = RUNTIME.get().lock();
    if let Some(handle) = &*known {
        return Ok(handle.clone());
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    std::thread::Builder::new()
        .name("crossflux-nats".into())
        .spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok(known.insert(handle).clone())
}

/// Runs a future on this thread, which may be inside a task of the user's own runtime.
fn wait<T>(runtime: &Handle, work: impl Future<Output = T>) -> T {
    struct Unpark(Unparker);
    impl Wake for Unpark {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }
    let (parker, _inside, mut work) =
        (Parker::new(), runtime.enter(), pin!(tokio::task::unconstrained(work)));
    let waker = Arc::new(Unpark(parker.unparker().clone())).into();
    loop {
        match work.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(result) => return result,
            Poll::Pending => parker.park(),
        }
    }
}

/// Credentials that are given replace all those of the environment, as a server takes only one kind.
fn with_environment(mut options: NatsOptions) -> NatsOptions {
    let text = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let path = |name| text(name).map(PathBuf::from);
    let NatsOptions { user, password, token, credentials, nkey, ca, cert, key, .. } = &mut options;
    if user.is_none() && token.is_none() && credentials.is_none() && nkey.is_none() {
        (*user, *token) = (text("NATS_USER"), text("NATS_TOKEN"));
        (*credentials, *nkey) = (path("NATS_CREDS"), path("NATS_NKEY"));
    }
    *password = password.take().or_else(|| text("NATS_PASSWORD"));
    for (option, name) in [(ca, "NATS_CA"), (cert, "NATS_CERT"), (key, "NATS_KEY")] {
        *option = option.take().or_else(|| path(name));
    }
    options
}

fn connect_options(options: &NatsOptions, is_tls: bool) -> Result<ConnectOptions, Error> {
    let NatsOptions { user, password, token, credentials, nkey, ca, cert, key, .. } = options.clone();
    let cannot = |path: &PathBuf, cause| failure(format_args!("cannot read {}", path.display()), &cause);
    let read = |path: &PathBuf| std::fs::read_to_string(path).map_err(|cause: io::Error| cannot(path, cause));
    let secret =
        |path: &PathBuf| read(path).map(|text| text.trim_start_matches('\u{feff}').trim().to_owned() + "\n");
    let mut made = ConnectOptions::new()
        .name("crossflux")
        .require_tls(is_tls || ca.is_some() || cert.is_some())
        .ping_interval(Duration::from_secs(2))
        .reconnect_delay_callback(|attempts| {
            Duration::from_millis(50 * attempts.saturating_sub(1).min(10) as u64)
        });
    if let Some(user) = user {
        made = made.user_and_password(user, password.unwrap_or_default());
    }
    if let Some(token) = token {
        made = made.token(token);
    }
    if let Some(path) = credentials {
        made = made.credentials(&secret(&path)?).map_err(|cause| cannot(&path, cause))?;
    }
    if let Some(path) = nkey {
        made = made.nkey(secret(&path)?.trim().into());
    }
    [&ca, &cert, &key].into_iter().flatten().try_for_each(|path| read(path).map(drop))?;
    made = ca.into_iter().fold(made, ConnectOptions::add_root_certificates);
    match (cert, key) {
        (Some(cert), Some(key)) => Ok(made.add_client_certificate(cert, key)),
        (None, None) => Ok(made),
        _ => Err(wrong("cert and key must be given together")),
    }
}

impl Link {
    /// Feeds that have the same servers and options share a connection.
    pub fn open(
        location: &Location,
        is_tls: bool,
        servers: &[String],
        given: &NatsOptions,
    ) -> Result<Arc<Self>, Error> {
        static LINKS: PerProcess<Mutex<Vec<Weak<Link>>>> = PerProcess::new(Mutex::default);
        let options = with_environment(given.clone());
        let is_this =
            |link: &Arc<Self>| link.location == *location && link.options == options && link.is_connected();
        if let Some(link) = LINKS.get().lock().iter().filter_map(Weak::upgrade).find(is_this) {
            return Ok(link);
        }
        let (runtime, connecting) = (runtime()?, connect_options(&options, is_tls)?);
        let servers: Vec<_> = servers.iter().map(|server| format!("nats://{server}")).collect();
        let client = wait(&runtime, connecting.connect(servers)).map_err(|error| {
            let doing = format!("cannot connect to {location}");
            let refusal = |reason| failure(&doing, &io::Error::new(io::ErrorKind::PermissionDenied, reason));
            match error.kind() {
                ConnectErrorKind::AuthorizationViolation => {
                    refusal("authorization failed: the credentials are wrong or missing".into())
                }
                ConnectErrorKind::Authentication => refusal(error.to_string()),
                _ => failure(&doing, &error),
            }
        })?;
        let server = client.server_info();
        let is_cluster = server.cluster.is_some();
        let link = Arc::new(Self { location: location.clone(), options, is_cluster, client, runtime });
        if !server.jetstream && !is_cluster {
            return Err(link.failure("the server has no JetStream: start it with -js"));
        }
        let mut links = LINKS.get().lock();
        links.retain(|link| link.strong_count() > 0);
        links.push(Arc::downgrade(&link));
        Ok(link)
    }

    pub fn wait<T>(&self, work: impl Future<Output = T>) -> T {
        wait(&self.runtime, work)
    }

    pub fn is_connected(&self) -> bool {
        self.client.connection_state() == State::Connected
    }

    /// It changes when a server that is not in a cluster may have restarted, and lost what it had not synced.
    pub fn era(&self) -> u64 {
        if self.is_cluster {
            0
        } else {
            self.client.statistics().connects.load(std::sync::atomic::Ordering::Relaxed)
        }
    }

    pub fn failure(&self, cause: impl std::fmt::Display) -> Error {
        io::Error::other(format!("cannot use the feed store {}: {cause}", self.location)).into()
    }

    pub fn parse<T: serde::de::DeserializeOwned>(&self, json: &[u8]) -> Result<T, Error> {
        serde_json::from_slice(json)
            .map_err(|error| self.failure(format_args!("it has what is no feed's: {error}")))
    }

    /// One try. It gives nothing if nobody answers.
    pub async fn ask(
        &self,
        subject: String,
        request: Request,
        limit: Duration,
    ) -> Result<Option<Message>, Error> {
        match self.client.send_request(subject, request.timeout(Some(limit))).await {
            Err(error) if error.kind() == RequestErrorKind::MaxPayloadExceeded => Err(self.failure(error)),
            answer => Ok(answer.ok()),
        }
    }

    /// Asks until JetStream answers. A refusal is an error, unless its code is `expected`. `check` says whether to go on.
    pub async fn insist(
        &self,
        subject: &str,
        (headers, payload): (HeaderMap, Bytes),
        expected: &[u64],
        check: impl AsyncFn() -> Result<(), Error>,
    ) -> Result<Answer, Error> {
        let (start, timeout) = (Instant::now(), self.options.timeout.unwrap_or(TIMEOUT));
        let timeout = if headers.get("Nats-Msg-Id").is_some() { timeout.min(RESENDING) } else { timeout };
        let (mut limit, mut pause) = (FIRST_TRY, Duration::from_millis(10));
        loop {
            let mut reason = "no server is connected".to_owned();
            // What is sent meanwhile would wait in the client, perhaps until long after we have given up.
            if self.is_connected() {
                let request = Request::new().payload(payload.clone());
                let request = if headers.is_empty() { request } else { request.headers(headers.clone()) };
                let asked = Instant::now();
                let answer = self.ask(subject.into(), request, limit.min(timeout)).await?;
                limit = if asked.elapsed() < limit { limit } else { limit + limit / 2 };
                let answer = answer
                    .map(|answer| self.parse::<Value>(&answer.payload))
                    .transpose()?
                    .unwrap_or_default();
                reason =
                    answer["error"]["description"].as_str().unwrap_or("JetStream does not answer").into();
                // In a cluster without a leader, a server tells what it last knew.
                let is_stale =
                    answer["cluster"]["replicas"].is_array() && answer["cluster"]["leader"].is_null();
                match answer["error"]["err_code"].as_u64() {
                    None if answer.is_null() || is_stale => check().await?,
                    None if answer["error"].is_null() => return Ok(Ok(answer)),
                    Some(code) if expected.contains(&code) => return Ok(Err(code)),
                    Some(code) if PASSING.contains(&code) || code == NO_STREAM => check().await?,
                    _ => return Err(self.failure(reason)),
                }
            }
            if start.elapsed() >= timeout
                || (is_hurried() && !self.is_connected() && headers.get("Nats-Msg-Id").is_none())
            {
                let message =
                    format!("cannot reach the feed store {} within {timeout:?}: {reason}", self.location);
                return Err(Problem::new(ProblemKind::Timeout, message).into());
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(Duration::from_millis(200));
        }
    }

    /// A call of JetStream's API. A stream or a message that is missing, or a name that is taken, is an answer.
    pub async fn api(&self, call: &str, body: Value) -> Result<Answer, Error> {
        let expected = [NO_STREAM, NO_MESSAGE, NAME_IN_USE];
        self.insist(&format!("$JS.API.{call}"), body_of(&body), &expected, async || Ok(())).await
    }

    /// Makes a stream, unless it is there.
    pub async fn make_stream(&self, name: &str, mut config: Value) -> Result<(), Error> {
        let usual = if self.is_cluster { 3 } else { 1 };
        let common = json!({
            "name": name, "retention": "limits", "storage": "file", "num_replicas": self.options.replicas.unwrap_or(usual),
        });
        config
            .as_object_mut()
            .into_iter()
            .for_each(|config| config.extend(common.as_object().cloned().unwrap_or_default()));
        self.api(&format!("STREAM.CREATE.{name}"), config).await.map(drop)
    }
}

pub fn body_of(json: &Value) -> (HeaderMap, Bytes) {
    (HeaderMap::new(), if json.is_null() { Bytes::new() } else { json.to_string().into() })
}

/// The bytes of a field in which JetStream gives base64.
pub fn decoded(field: &Value) -> Bytes {
    use base64::Engine;
    base64::engine::general_purpose::STANDARD
        .decode(field.as_str().unwrap_or_default())
        .unwrap_or_default()
        .into()
}
