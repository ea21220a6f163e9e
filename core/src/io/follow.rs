//! A file that grows, and that may be rotated.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::Encoding;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::errors::{failure, wrong};
use super::files::{FileOptions, LONGEST_LINE};
use super::place::{here, unblock};
use super::text::{self, Splitter, or_failing};
use super::{CHUNK, Items};
use crate::Error;

/// How long it waits before it looks again at a file that had nothing new.
const PAUSE: Duration = Duration::from_millis(50);
/// How many bytes are read twice, to tell a file that was emptied and has grown again.
const OVERLAP: usize = 256;

enum News {
    Nothing,
    Bytes(Vec<u8>),
    /// What comes next is the start of another text.
    Restart,
}

struct Tail {
    file: File,
    position: u64,
    /// What is before the position.
    last: Vec<u8>,
}

impl Tail {
    fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { file: File::open(path)?, position: 0, last: Vec::new() })
    }

    /// Moves past the last end of a line. Gives that, after any byte order mark, since both bear on what follows.
    fn skip_lines(&mut self, encoding: &'static Encoding) -> io::Result<Vec<u8>> {
        let mut mark = self.read_from(0, 3)?;
        let (encoding, length) = Encoding::for_bom(&mark).unwrap_or((encoding, 0));
        mark.truncate(length);
        let ends: [&[u8]; 2] = match encoding.name() {
            "UTF-16LE" => [b"\n\0", b"\r\0"],
            "UTF-16BE" => [b"\0\n", b"\0\r"],
            _ => [b"\n", b"\r"],
        };
        let unit = ends[0].len();
        for start in (0..self.file.metadata()?.len().div_ceil(CHUNK as u64)).rev().map(|n| n * CHUNK as u64) {
            let bytes = self.read_from(start, CHUNK)?;
            if let Some(found) = bytes.chunks_exact(unit).rposition(|code| ends.contains(&code)) {
                let end = (found + 1) * unit;
                (self.position, self.last) =
                    (start + end as u64, bytes[end.saturating_sub(OVERLAP)..end].to_vec());
                return Ok([&mark, &bytes[end - unit..end]].concat());
            }
        }
        Ok(Vec::new())
    }

    fn read_from(&mut self, start: u64, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(most);
        self.file.seek(SeekFrom::Start(start))?;
        (&self.file).take(most as u64).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn look(&mut self, path: &Path) -> io::Result<News> {
        // A writer keeps to the old file until it has opened the new one, so this is asked before that is read.
        let own = self.file.metadata()?;
        let is_replaced =
            fs::metadata(path).is_ok_and(|new| new.len() > 0 && identity(&new) != identity(&own));
        let mut bytes = self.read_from(self.position - self.last.len() as u64, CHUNK)?;
        if !bytes.starts_with(&self.last) {
            (self.position, self.last) = (0, Vec::new());
            return Ok(News::Restart);
        }
        let known =
            std::mem::replace(&mut self.last, bytes[bytes.len().saturating_sub(OVERLAP)..].to_vec()).len();
        if bytes.len() > known {
            self.position += (bytes.len() - known) as u64;
            return Ok(News::Bytes(bytes.split_off(known)));
        }
        match is_replaced.then(|| Self::open(path)) {
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Some(Ok(new)) => {
                *self = new;
                Ok(News::Restart)
            }
            _ => Ok(News::Nothing),
        }
    }
}

#[cfg(unix)]
fn identity(file: &Metadata) -> impl Eq {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

#[cfg(not(unix))]
fn identity(file: &Metadata) -> impl Eq {
    file.created().ok()
}

pub fn batches(path: PathBuf, options: FileOptions) -> Items<String> {
    let (name, FileOptions { from_end, gzip, lines }) = (path.display().to_string(), options);
    let encoding = text::encoding(lines.encoding.as_deref());
    let doing = format!("cannot follow {name}");
    let fresh = move || Splitter::new(&name, &lines, LONGEST_LINE);
    let following = async move {
        if gzip == Some(true) {
            return Err(wrong(format!("{doing}: only a file that is not compressed can be followed")));
        }
        let (opened, encoding) = (path.clone(), encoding?);
        let open = move || {
            let mut tail = Tail::open(&opened)?;
            Ok((if from_end { tail.skip_lines(encoding)? } else { Vec::new() }, tail))
        };
        let (skipped, tail) =
            unblock(move || Ok(open())).await?.map_err(|error: io::Error| failure(&doing, &error))?;
        let mut splitter = fresh()?;
        splitter.skip(&skipped);
        let looks = stream::try_unfold((tail, splitter), move |(mut tail, mut splitter)| {
            let (path, doing, fresh) = (path.clone(), doing.clone(), fresh.clone());
            async move {
                let (news, tail) = unblock(move || Ok((tail.look(&path), tail))).await?;
                let results = match news.map_err(|error| failure(doing, &error))? {
                    News::Bytes(bytes) => splitter.feed(Some(&bytes)),
                    News::Restart => std::mem::replace(&mut splitter, fresh()?).feed(None),
                    News::Nothing => {
                        here()?.sleep(PAUSE).await;
                        Vec::new()
                    }
                };
                Ok::<_, Error>(Some((stream::iter(results), (tail, splitter))))
            }
        });
        Ok(looks.try_flatten().boxed())
    };
    stream::once(following).flat_map(or_failing).boxed()
}
