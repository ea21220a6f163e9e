//! Files, which are read and written off the loops.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use bytes::Bytes;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use futures_util::{FutureExt, StreamExt, stream};
use tempfile::TempPath;

use super::errors::{failure, wrong};
use super::pipe::{Format, Payload, Pipe};
use super::place::unblock;
use super::text::{self, LineOptions, Splitter, or_failing};
use super::{CHUNK, Items, flux, follow};
use crate::{Error, Flux, Mono, Publisher};

pub const LONGEST_LINE: usize = 256 << 20;
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];

/// The options of [`Files`]. Each function heeds those that concern it.
#[derive(Clone, Debug, Default)]
pub struct FileOptions {
    /// Whether the file is compressed. By default lines are if the name ends in `.gz`, and bytes are not.
    pub gzip: Option<bool>,
    /// Whether to follow only what is written from now on.
    pub from_end: bool,
    /// How bytes become lines.
    pub lines: LineOptions,
}

impl FileOptions {
    fn is_gzip(&self, path: Option<&Path>, has_lines: bool) -> bool {
        let ending = path.and_then(Path::extension);
        self.gzip.unwrap_or(has_lines && ending.is_some_and(|ending| ending.eq_ignore_ascii_case("gz")))
    }
}

/// Streams over files. Each subscription opens its file anew.
pub struct Files;

impl Files {
    /// The bytes of a file, in chunks of up to 64 KiB.
    pub fn read(path: impl Into<PathBuf>) -> Flux<Bytes> {
        Self::read_with(Some(path.into()), FileOptions::default())
    }

    /// Like [`read`](Self::read), and with no path it reads standard input.
    pub fn read_with(path: impl Into<Option<PathBuf>>, options: FileOptions) -> Flux<Bytes> {
        let path = path.into();
        flux(move || read(path.clone(), &options))
    }

    /// The bytes of standard input.
    pub fn stdin() -> Flux<Bytes> {
        Self::read_with(None, FileOptions::default())
    }

    /// The lines of a file, without their ends. Bytes that are no text fail it with the number of their line.
    pub fn lines(path: impl Into<PathBuf>) -> Flux<String> {
        Self::lines_with(Some(path.into()), FileOptions::default())
    }

    /// Like [`lines`](Self::lines), and with no path it reads standard input.
    pub fn lines_with(path: impl Into<Option<PathBuf>>, options: FileOptions) -> Flux<String> {
        let path = path.into();
        text::lines(move || lines(path.clone(), &options))
    }

    /// The lines of standard input.
    pub fn stdin_lines() -> Flux<String> {
        Self::lines_with(None, FileOptions::default())
    }

    /// The lines of a file and those that are added to it, for ever. It goes on when the file is replaced or emptied.
    pub fn follow(path: impl Into<PathBuf>) -> Flux<String> {
        Self::follow_with(path, FileOptions::default())
    }

    /// Like [`follow`](Self::follow), with options.
    pub fn follow_with(path: impl Into<PathBuf>, options: FileOptions) -> Flux<String> {
        let path = path.into();
        text::lines(move || follow(path.clone(), options.clone()))
    }

    /// Replaces a file with the elements once they have all come, and gives their size in bytes. After an error or a
    /// cancel, the old file is as it was.
    pub fn write(path: impl Into<PathBuf>, elements: impl Publisher<Item: Payload>) -> Mono<u64> {
        Self::write_with(path, elements, FileOptions::default())
    }

    /// Like [`write`](Self::write), with options.
    pub fn write_with(
        path: impl Into<PathBuf>,
        elements: impl Publisher<Item: Payload>,
        options: FileOptions,
    ) -> Mono<u64> {
        writing(path.into(), elements, Format::Plain, options)
    }

    /// Like [`write`](Self::write), with LF after each element.
    pub fn write_lines(path: impl Into<PathBuf>, lines: impl Publisher<Item: Payload>) -> Mono<u64> {
        Self::write_lines_with(path, lines, FileOptions::default())
    }

    /// Like [`write_lines`](Self::write_lines), with options.
    pub fn write_lines_with(
        path: impl Into<PathBuf>,
        lines: impl Publisher<Item: Payload>,
        options: FileOptions,
    ) -> Mono<u64> {
        writing(path.into(), lines, Format::Lines, options)
    }
}

fn writing(
    path: PathBuf,
    elements: impl Publisher<Item: Payload>,
    format: Format,
    options: FileOptions,
) -> Mono<u64> {
    Mono::from_async(move || write(path.clone(), Pipe::of(elements.clone(), format), format, options.clone()))
}

fn name_of(path: Option<&Path>) -> String {
    path.map_or("standard input".into(), |path| path.display().to_string())
}

pub fn read(path: Option<PathBuf>, options: &FileOptions) -> Items<Bytes> {
    let copy = |chunk: Option<&[u8]>| chunk.map(Bytes::copy_from_slice).map(Ok).into_iter().collect();
    pump(options.is_gzip(path.as_deref(), false), path, Box::new(copy))
}

pub fn lines(path: Option<PathBuf>, options: &FileOptions) -> Items<String> {
    let splitter = Splitter::new(&name_of(path.as_deref()), &options.lines, LONGEST_LINE);
    or_failing(splitter.map(|mut splitter| {
        pump(options.is_gzip(path.as_deref(), true), path, Box::new(move |chunk| splitter.feed(chunk)))
    }))
}

pub fn follow(path: PathBuf, options: FileOptions) -> Items<String> {
    follow::batches(path, options)
}

/// Makes elements of a chunk, or of nothing for the end.
type Convert<T> = Box<dyn FnMut(Option<&[u8]>) -> Vec<Result<T, Error>> + Send>;
/// Elements, and their reader if more may come.
type Turn<T> = (Vec<Result<T, Error>>, Option<Reader<T>>);

struct Reader<T> {
    source: Box<dyn Read + Send>,
    doing: String,
    buffer: Vec<u8>,
    convert: Convert<T>,
}

impl<T> Reader<T> {
    fn next(mut self) -> Result<Turn<T>, Error> {
        let length = loop {
            match self.source.read(&mut self.buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // That kind stands for a connection that is cut, which is worth another try.
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                    return Err(failure(&self.doing, &io::Error::other("the gzip data ends too early")));
                }
                result => break result.map_err(|error| failure(&self.doing, &error))?,
            }
        };
        let elements = (self.convert)((length > 0).then(|| &self.buffer[..length]));
        let goes_on = length > 0 && elements.iter().all(Result::is_ok);
        Ok((elements, goes_on.then_some(self)))
    }
}

/// Reads and converts off the loop, one chunk ahead of the one that is being used.
fn pump<T: Send + 'static>(is_gzip: bool, path: Option<PathBuf>, convert: Convert<T>) -> Items<T> {
    let opening = unblock(move || {
        let doing = format!("cannot read {}", name_of(path.as_deref()));
        let mut source: Box<dyn Read + Send> = match path {
            Some(path) => Box::new(File::open(path).map_err(|error| failure(&doing, &error))?),
            None => Box::new(io::stdin()),
        };
        if is_gzip {
            source = Box::new(MultiGzDecoder::new(BufReader::with_capacity(CHUNK, source)));
        }
        Reader { source, doing, buffer: vec![0; CHUNK], convert }.next()
    });
    let turns = stream::unfold(Some(opening.boxed()), async |reading| {
        let (elements, reader) = reading?.await.unwrap_or_else(|error| (vec![Err(error)], None));
        Some((stream::iter(elements), reader.map(|reader| unblock(|| reader.next()).boxed())))
    });
    turns.flatten().boxed()
}

enum Output {
    Plain(File),
    Gzip(Box<GzEncoder<File>>),
}

/// A new file beside the one that it is to replace. Dropping it removes it.
struct Draft {
    output: Output,
    /// Absent for a device or a pipe, which is written in place.
    paths: Option<(TempPath, PathBuf)>,
}

impl Draft {
    fn create(path: &Path, is_gzip: bool) -> io::Result<Self> {
        let (file, paths) = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Self::beside(std::path::absolute(path)?, None)?
            }
            // What standard output is redirected to has other writers.
            _ if DESCRIPTORS.iter().any(|name| path.starts_with(name)) => {
                (File::options().append(true).open(path)?, None)
            }
            found => {
                // This fails for a file that is read-only, which a rename would replace all the same.
                let (found, old) = (found?, File::options().write(true).open(path)?);
                if found.is_file() {
                    Self::beside(fs::canonicalize(path)?, Some(found))?
                } else {
                    (old, None)
                }
            }
        };
        let compressed = |file| Output::Gzip(Box::new(GzEncoder::new(file, flate2::Compression::default())));
        Ok(Self { output: if is_gzip { compressed(file) } else { Output::Plain(file) }, paths })
    }

    fn beside(target: PathBuf, old: Option<fs::Metadata>) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
        let create = |path: &Path| {
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, if old.is_some() { 0o600 } else { 0o666 });
            options.write(true).create_new(true).open(path)
        };
        let folder = target.parent().unwrap_or(&target);
        let (file, path) =
            tempfile::Builder::new().prefix(".crossflux-").make_in(folder, create)?.into_parts();
        if let Some(old) = old {
            // Only a privileged process may give a file away.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(&file, Some(old.uid()), Some(old.gid()));
            }
            file.set_permissions(old.permissions())?;
        }
        Ok((file, Some((path, target))))
    }

    fn add(mut self, chunk: &[u8]) -> io::Result<Self> {
        match &mut self.output {
            Output::Plain(file) => file.write_all(chunk)?,
            Output::Gzip(encoder) => encoder.write_all(chunk)?,
        }
        Ok(self)
    }

    /// Has all of it on the disk.
    fn finish(self) -> io::Result<Option<(TempPath, PathBuf)>> {
        let file = match self.output {
            Output::Plain(file) => file,
            Output::Gzip(encoder) => encoder.finish()?,
        };
        self.paths.map(|paths| file.sync_all().map(|()| paths)).transpose()
    }
}

pub async fn write(
    path: PathBuf,
    mut pipe: Pipe,
    format: Format,
    options: FileOptions,
) -> Result<u64, Error> {
    async fn on_pool<T: Send + 'static>(
        path: &Path,
        work: impl FnOnce() -> io::Result<T> + Send + 'static,
    ) -> Result<T, Error> {
        unblock(|| Ok(work()))
            .await?
            .map_err(|error| failure(format!("cannot write {}", path.display()), &error))
    }
    if text::encoding(options.lines.encoding.as_deref())? != encoding_rs::UTF_8 {
        return Err(wrong("text is written only as UTF-8: for another encoding, give bytes"));
    }
    let (target, is_gzip) = (path.clone(), options.is_gzip(Some(&path), format == Format::Lines));
    let (mut draft, mut size) = (on_pool(&path, move || Draft::create(&target, is_gzip)).await?, 0);
    while let Some(chunk) = pipe.next().await? {
        size += chunk.len() as u64;
        draft = on_pool(&path, move || draft.add(&chunk)).await?;
    }
    if let Some((draft, target)) = on_pool(&path, || draft.finish()).await? {
        on_pool(&path, move || {
            draft.persist(&target)?;
            // The file is in place, whether or not its folder can be synced.
            _ = target.parent().map(|folder| File::open(folder)?.sync_all());
            Ok(())
        })
        .await?;
    }
    Ok(size)
}
