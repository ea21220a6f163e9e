//! One request as it is sent, and the one that a redirect makes of it.

use std::sync::Arc;
use std::time::Instant;

use base64::Engine;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{HeaderMap, Method, StatusCode, Uri};
use hyper_util::client::proxy::matcher::Matcher;
use url::Url;

use super::content::{Content, Kind};
use super::exchange::{ClientRequest, ClientResponse, describe};
use super::headers;
use super::outgoing::{Outgoing, Progress};
use crate::Error;
use crate::io::errors::{misuse, wrong};
use crate::sync::Mutex;

/// The headers that go on to another origin. Any other might be a credential.
const HARMLESS: [&str; 9] = [
    "accept",
    "accept-encoding",
    "accept-language",
    "cache-control",
    "content-encoding",
    "content-type",
    "last-event-id",
    "range",
    "user-agent",
];

/// How the sending of a request is going.
pub struct Upload {
    /// When it last moved. It is absent while the body waits for its publisher, which is no fault of the server's.
    pub moved: Option<Instant>,
    pub error: Option<Error>,
}

/// One request of those that redirects may lead to.
pub struct Hop {
    pub method: Method,
    pub url: Url,
    headers: HeaderMap,
    content: Content,
}

fn checked(parsed: Result<Url, url::ParseError>, given: &str) -> Result<Url, Error> {
    // A password is before an `@`, and other secrets are after a `?`.
    let shown = || given.rsplit('@').next().and_then(|rest| rest.split('?').next()).unwrap_or_default();
    let url = parsed.map_err(|error| wrong(format!("{:?} is no URL: {error}", shown())))?;
    match url.scheme() {
        "http" | "https" => Ok(url),
        _ => Err(wrong(format!("the URL {:?} must begin with http:// or https://", shown()))),
    }
}

impl Hop {
    pub fn first(request: &ClientRequest, defaults: &HeaderMap) -> Result<Self, Error> {
        let mut url = checked(Url::parse(&request.url), &request.url)?;
        if !request.query.is_empty() {
            url.query_pairs_mut().extend_pairs(&request.query);
        }
        let mut headers = defaults.clone();
        headers.extend(request.headers.clone());
        headers.entry(header::ACCEPT).or_insert(HeaderValue::from_static("*/*"));
        // A range would be one of the compressed bytes.
        if !headers.contains_key(header::RANGE) {
            headers.entry(header::ACCEPT_ENCODING).or_insert(HeaderValue::from_static("gzip"));
        }
        if !url.username().is_empty() || url.password().is_some() {
            let pair = format!("{}:{}", url.username(), url.password().unwrap_or_default());
            let encoded = base64::engine::general_purpose::STANDARD
                .encode(percent_encoding::percent_decode_str(&pair).collect::<Vec<_>>());
            headers
                .entry(header::AUTHORIZATION)
                .or_insert(HeaderValue::try_from(format!("Basic {encoded}"))?);
        }
        Ok(Self {
            method: headers::method(&request.method)?,
            url: bare(url),
            headers,
            content: request.content.clone(),
        })
    }

    pub fn name(&self) -> String {
        describe(&self.method, &self.url)
    }

    pub fn is_streamed(&self) -> bool {
        matches!(self.content.0, Kind::Stream(_))
    }

    pub async fn build(
        &self,
        proxies: &Matcher,
        upload: &Arc<Mutex<Upload>>,
    ) -> Result<hyper::Request<Outgoing>, Error> {
        let uri = Uri::try_from(self.url.as_str())
            .map_err(|error| wrong(format!("cannot send {}: {error}", self.name())))?;
        let mut headers = self.headers.clone();
        let proxy = proxies.intercept(&uri).filter(|_| self.url.scheme() == "http");
        headers
            .extend(proxy.and_then(|proxy| Some((header::PROXY_AUTHORIZATION, proxy.basic_auth()?.clone()))));
        let mut body = Outgoing::new(self.content.clone(), &mut headers, false).await?;
        match &mut body {
            Outgoing::Stream(stream) => {
                // hyper would send no body for a GET.
                if !headers.contains_key(header::CONTENT_LENGTH) {
                    headers.insert(header::TRANSFER_ENCODING, HeaderValue::from_static("chunked"));
                }
                let upload = upload.clone();
                stream.observer = Some(Arc::new(move |progress| match progress {
                    Progress::Failed(error) => upload.lock().error = Some(error.clone()),
                    progress => upload.lock().moved = matches!(progress, Progress::Moved).then(Instant::now),
                }));
            }
            Outgoing::Whole(bytes)
                if bytes.is_empty() && [Method::POST, Method::PUT, Method::PATCH].contains(&self.method) =>
            {
                headers.insert(header::CONTENT_LENGTH, 0.into());
            }
            Outgoing::Whole(_) => {}
        }
        let mut request = hyper::Request::new(body);
        (*request.method_mut(), *request.uri_mut(), *request.headers_mut()) =
            (self.method.clone(), uri, headers);
        Ok(request)
    }

    /// Becomes the request that a response redirects to, and returns whether it does.
    pub fn follow(&mut self, response: &ClientResponse) -> Result<bool, Error> {
        let location = response.headers().get(header::LOCATION).map(headers::text);
        let (301..=303 | 307 | 308, Some(location)) = (response.status(), location) else { return Ok(false) };
        let url = bare(checked(self.url.join(&location), &location)?);
        let keep = |headers: &mut HeaderMap, is_kept: &dyn Fn(&HeaderName) -> bool| {
            *headers = headers
                .iter()
                .filter(|(name, _)| is_kept(name))
                .map(|(name, value)| (name.clone(), value.clone()))
                .collect();
        };
        let is_see_other = response.status() == StatusCode::SEE_OTHER && self.method != Method::HEAD;
        if is_see_other || (response.status() < 303 && self.method == Method::POST) {
            (self.method, self.content) = (Method::GET, Content::default());
            keep(&mut self.headers, &|name| !name.as_str().starts_with("content-"));
        }
        if self.is_streamed() {
            return Err(misuse(format!(
                "{response:?}, and a streamed body cannot be sent again: send it to {url}"
            )));
        }
        if url.origin() != self.url.origin() {
            keep(&mut self.headers, &|name| HARMLESS.contains(&name.as_str()));
        }
        self.url = url;
        Ok(true)
    }
}

/// Without what is not sent as part of it.
fn bare(mut url: Url) -> Url {
    url.set_fragment(None);
    _ = url.set_password(None).and(url.set_username(""));
    url
}
