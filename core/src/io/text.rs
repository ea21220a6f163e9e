//! Bytes as text, and as lines.

use std::borrow::Cow;

use bytes::Bytes;
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8};
use futures_util::{StreamExt, stream};
use memchr::{memchr, memchr_iter, memrchr};

use super::errors::{Undecodable, too_large, wrong};
use super::{Items, flux};
use crate::{Error, Flux};

/// How bytes become lines. A line ends at LF, CRLF or CR, and the last needs none of them.
#[derive(Clone, Debug, Default)]
pub struct LineOptions {
    /// A WHATWG label, such as `windows-1252`. The default is UTF-8. A byte order mark overrides it.
    pub encoding: Option<String>,
    /// In bytes of UTF-8. The default is 256 MiB for files, and 16 MiB for the network.
    pub max_line_length: Option<usize>,
}

pub const LONGEST_ON_NETWORK: usize = 16 << 20;

pub fn encoding(label: Option<&str>) -> Result<&'static Encoding, Error> {
    let Some(label) = label else { return Ok(UTF_8) };
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    // Python spells them `latin-1` and `utf_8`.
    find(label).or_else(|| find(&label.replace(['-', '_'], ""))).ok_or_else(|| {
        wrong(format!(
            "the encoding {label:?} is unknown: give a WHATWG label, such as utf-16le or windows-1252"
        ))
    })
}

/// All of `bytes` as text.
pub fn decode(name: &str, bytes: &[u8], encoding: &'static Encoding) -> Result<String, Error> {
    let (text, used, has_errors) = encoding.decode(bytes);
    if has_errors {
        return Err(Undecodable(format!("{name} is not valid {}", used.name())).into());
    }
    Ok(text.into_owned())
}

/// Turns chunks into batches: whole lines with LF between them, which each language splits in its own memory.
pub struct Splitter {
    name: String,
    decoder: Decoder,
    /// Bytes that are no text become U+FFFD.
    pub is_lenient: bool,
    limit: usize,
    decoded: String,
    unfinished: String,
    follows_return: bool,
    finished: usize,
}

impl Splitter {
    pub fn new(name: &str, options: &LineOptions, default_limit: usize) -> Result<Self, Error> {
        Ok(Self {
            name: name.to_owned(),
            decoder: encoding(options.encoding.as_deref())?.new_decoder(),
            is_lenient: false,
            limit: options.max_line_length.unwrap_or(default_limit),
            decoded: String::new(),
            unfinished: String::new(),
            follows_return: false,
            finished: 0,
        })
    }

    /// Takes a chunk, or nothing for the end. Gives the lines that it finishes, and then the error that stops it.
    pub fn feed(&mut self, chunk: Option<&[u8]>) -> Vec<Result<String, Error>> {
        let is_valid = self.decode(chunk.unwrap_or_default(), chunk.is_none());
        let mut batch = self.take_lines();
        if chunk.is_none() && is_valid && !self.unfinished.is_empty() {
            let last = std::mem::take(&mut self.unfinished);
            batch = Some(batch.map_or_else(|| last.clone(), |lines| format!("{lines}\n{last}")));
        }
        let mut is_too_long = self.unfinished.len() > self.limit;
        if let Some(start) = batch.as_deref().and_then(|lines| self.find_too_long(lines)) {
            batch = batch.zip(start.checked_sub(1)).map(|(lines, end)| lines[..end].to_owned());
            is_too_long = true;
        }
        self.finished += batch.as_ref().map_or(0, |lines| memchr_iter(b'\n', lines.as_bytes()).count() + 1);
        let place = || format!("{}, line {}", self.name, self.finished + 1);
        let error = if is_too_long {
            Some(too_large(place(), self.limit, "max_line_length"))
        } else {
            let name = self.decoder.encoding().name();
            (!is_valid)
                .then(|| Undecodable(format!("{} is not valid {name}: give its encoding", place())).into())
        };
        batch.map(Ok).into_iter().chain(error.map(Err)).collect()
    }

    /// Takes the edges of lines that are left out, and counts from after them.
    pub fn skip(&mut self, edges: &[u8]) {
        if !self.feed(Some(edges)).is_empty() {
            (self.name, self.finished) = (format!("what was added to {}", self.name), 0);
        }
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) -> bool {
        self.decoded.clear();
        self.decoded.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).expect("a chunk is small"));
        if self.is_lenient {
            _ = self.decoder.decode_to_string(bytes, &mut self.decoded, is_last);
            return true;
        }
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(bytes, &mut self.decoded, is_last);
        result == DecoderResult::InputEmpty
    }

    fn take_lines(&mut self) -> Option<String> {
        let ends_in_return = self.decoded.as_bytes().last()? == &b'\r';
        let skips =
            std::mem::replace(&mut self.follows_return, ends_in_return) && self.decoded.starts_with('\n');
        let text = with_line_feeds(&self.decoded[usize::from(skips)..]);
        let Some(end) = memrchr(b'\n', text.as_bytes()) else {
            self.unfinished.push_str(&text);
            return None;
        };
        Some(std::mem::replace(&mut self.unfinished, text[end + 1..].to_owned()) + &text[..end])
    }

    /// Where the first line starts that is over the limit.
    fn find_too_long(&self, lines: &str) -> Option<usize> {
        let mut starts = lines
            .split('\n')
            .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len() + 1), line.len())));
        (lines.len() > self.limit)
            .then(|| starts.find(|(_, length)| *length > self.limit))?
            .map(|(start, _)| start)
    }

    /// The batches of a stream of chunks.
    pub fn run(self, chunks: Items<Bytes>) -> Items<String> {
        let fed = stream::unfold(Some((self, chunks)), async |state| {
            let (mut splitter, mut chunks) = state?;
            let (results, is_last) = match chunks.next().await.transpose() {
                Ok(chunk) => (splitter.feed(chunk.as_deref()), chunk.is_none()),
                Err(error) => (vec![Err(error)], true),
            };
            let goes_on = !is_last && results.iter().all(Result::is_ok);
            Some((stream::iter(results), goes_on.then_some((splitter, chunks))))
        });
        fed.flatten().boxed()
    }
}

/// The text with LF for each end of a line.
pub fn with_line_feeds(text: &str) -> Cow<'_, str> {
    match memchr(b'\r', text.as_bytes()) {
        Some(_) => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        None => text.into(),
    }
}

/// Each line of each batch.
pub fn lines(open: impl Fn() -> Items<String> + Send + Sync + 'static) -> Flux<String> {
    flux(open).concat_map_iterable(|batch| {
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = batch.get(start..)?;
            let length = memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
            start += length + 1;
            Some(rest[..length].to_owned())
        })
    })
}

/// The stream, or else one of the error.
pub fn or_failing<T: Send + 'static>(opened: Result<Items<T>, Error>) -> Items<T> {
    opened.unwrap_or_else(|error| stream::iter([Err(error)]).boxed())
}
