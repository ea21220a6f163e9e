//! A file that grows, and that may be rotated.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};

use super::errors::failure;
use super::files::{FileOptions, LONGEST_LINE};
use super::place::{here, unblock};
use super::text::{Splitter, or_failing};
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
    /// Also gives the file's first bytes, if it skips them, since a byte order mark counts all the same.
    fn open(path: &Path, from_end: bool) -> io::Result<(Self, Vec<u8>)> {
        let mut tail = Self { file: File::open(path)?, position: 0, last: Vec::new() };
        if !from_end {
            return Ok((tail, Vec::new()));
        }
        let end = tail.file.metadata()?.len();
        let mut mark = tail.read_from(0, end.min(3) as usize)?;
        mark.truncate(encoding_rs::Encoding::for_bom(&mark).map_or(0, |(_, length)| length));
        let start = end.saturating_sub(OVERLAP as u64);
        tail.last = tail.read_from(start, (end - start) as usize)?;
        tail.position = start + tail.last.len() as u64;
        Ok((tail, mark))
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
        match is_replaced.then(|| Self::open(path, false)) {
            Some(Err(error)) if error.kind() != io::ErrorKind::NotFound => Err(error),
            Some(Ok((new, _))) => {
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
    let (name, from_end) = (path.display().to_string(), options.from_end);
    let doing = format!("cannot follow {name}");
    let fresh = move || Splitter::new(&name, &options.lines, LONGEST_LINE);
    let following = async move {
        let (opened, failing) = (path.clone(), doing.clone());
        let (tail, mark) =
            unblock(move || Tail::open(&opened, from_end).map_err(|error| failure(failing, &error))).await?;
        let mut splitter = fresh()?;
        splitter.feed(Some(&mark));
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
