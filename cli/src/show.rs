//! What is printed. Names and messages are other people's text, so they are quoted for a terminal.

use std::io::{self, Write};

use base64::Engine;
use crossflux::feed::{End, FeedInfo, Format, SubscriptionInfo};
use serde_json::json;

/// Columns that are as wide as their widest cell.
fn table<const N: usize>(
    out: &mut impl Write,
    head: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> io::Result<()> {
    let rows: Vec<_> = std::iter::once(head.map(String::from)).chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
    let widths: [_; N] = std::array::from_fn(width);
    rows.iter().try_for_each(|row| {
        let cells: Vec<_> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        writeln!(out, "{}", cells.join("  ").trim_end())
    })
}

pub fn feeds(out: &mut impl Write, feeds: &[FeedInfo]) -> io::Result<()> {
    let row = |feed: &FeedInfo| {
        let numbers =
            [feed.next - feed.first, feed.bytes, feed.subscriptions.len() as u64].map(|it| it.to_string());
        let [values, bytes, subscriptions] = numbers;
        [feed.name.clone(), feed.codec.to_string(), feed.state().into(), values, bytes, subscriptions]
    };
    table(out, ["FEED", "CODEC", "STATE", "VALUES", "BYTES", "SUBSCRIPTIONS"], feeds.iter().map(row))
}

pub fn feed(out: &mut impl Write, feed: &FeedInfo, handle: &str) -> io::Result<()> {
    let FeedInfo { name, codec, first, next, bytes, .. } = feed;
    let cause =
        if let Some(End::Failed(message)) = &feed.end { format!(": {message:?}") } else { String::new() };
    writeln!(out, "feed    {name}\nhandle  {handle}\ncodec   {codec}\nstate   {}{cause}", feed.state())?;
    writeln!(out, "values  {} in {bytes} bytes, from offset {first}\n", next - first)?;
    let row = |it: &SubscriptionInfo| {
        let [buffer, cursor, lag, dropped] =
            [it.buffer_size, it.cursor, it.lag, it.dropped].map(|it| it.to_string());
        let name = it.name.as_ref().map_or("-".into(), |name| format!("{name:?}"));
        [
            name,
            if it.online { "online" } else { "offline" }.into(),
            it.policy.to_string(),
            buffer,
            cursor,
            lag,
            dropped,
        ]
    };
    table(
        out,
        ["SUBSCRIPTION", "STATE", "POLICY", "BUFFER", "CURSOR", "LAG", "DROPPED"],
        feed.subscriptions.iter().map(row),
    )
}

/// One line. Bytes are base64, and text that has control characters, as a line break is one, is a JSON string.
pub fn value(out: &mut impl Write, format: Format, offset: Option<u64>, value: &[u8]) -> io::Result<()> {
    let text = String::from_utf8_lossy(value);
    let plain = match format {
        Format::Json => text.replace(['\n', '\r'], " "),
        Format::Text => text.into_owned(),
        Format::Bytes => base64::engine::general_purpose::STANDARD.encode(value),
    };
    let is_unsafe = || plain.contains(|letter: char| letter.is_control() && letter != '\t');
    let shown = if format != Format::Json && (offset.is_some() || is_unsafe()) {
        json!(plain).to_string()
    } else {
        plain
    };
    match offset {
        Some(offset) => writeln!(out, r#"{{"offset":{offset},"value":{shown}}}"#),
        None => writeln!(out, "{shown}"),
    }
}
