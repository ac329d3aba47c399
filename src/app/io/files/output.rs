//! Where data goes: stdout, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf, Prefix};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use same_file::Handle;

use super::paths::resolve;
use super::staged::{Staged, is_read_only};
use crate::app::io::escape;
use crate::app::io::interrupt;

/// As a file name, stdin or stdout.
pub(crate) const STANDARD_STREAM: &str = "-";
/// Names for a file that is open already, which we must write to and not replace.
const DESCRIPTORS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"];

pub(crate) struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    Stdout(io::Stdout),
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    Staged(Staged, File),
}

impl Output {
    pub(crate) fn stdout() -> Self {
        Self { name: "stdout".into(), sink: Sink::Stdout(io::stdout()) }
    }

    /// `-` is stdout. A file is not touched before [`Self::commit`].
    pub(crate) fn create(path: &Path) -> Result<Self> {
        if path == Path::new(STANDARD_STREAM) {
            return Ok(Self::stdout());
        }
        let name = escape::path(path);
        let sink = Sink::open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { name, sink })
    }

    /// Writes a whole file at once.
    pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut output = Self::create(path)?;
        output.write_all(bytes)?;
        Self::commit([output])
    }

    /// Writes a file that must not be there yet.
    pub(crate) fn save_new(path: &Path, bytes: &[u8]) -> Result<()> {
        let name = escape::path(path);
        ensure!(
            path.symlink_metadata().is_err(),
            "{name} already exists and was not changed. Choose another name, or remove it"
        );
        Self::save(path, bytes)
    }

    /// Its name, if it is a file that only [`Self::commit`] will write.
    pub(crate) fn pending(&self) -> Option<&str> {
        self.staged().map(|_| self.name.as_str())
    }

    /// Whether both would end up in one place.
    pub(crate) fn collides_with(&self, other: &Self) -> bool {
        match (&self.sink, &other.sink) {
            (Sink::Stdout(_), Sink::Stdout(_)) => true,
            (Sink::Staged(one, _), Sink::Staged(other, _)) => one.target() == other.target(),
            (Sink::Stdout(_), Sink::Staged(file, _)) | (Sink::Staged(file, _), Sink::Stdout(_)) => {
                is_handle_of(Handle::stdout(), file.target())
            }
            _ => false,
        }
    }

    /// For a command that may be stuck on a pipe or a terminal, where it never sees the flag: soon
    /// after Ctrl-C, removes the unfinished files and ends the program.
    pub(crate) fn abandon_on_interrupt<'a>(outputs: impl IntoIterator<Item = &'a Self>) {
        const GRACE_PERIOD: Duration = Duration::from_millis(200);
        let staged = outputs.into_iter().filter_map(Self::staged);
        let unfinished: Vec<PathBuf> = staged.map(|file| file.temporary_path().into()).collect();
        if unfinished.is_empty() {
            return;
        }
        thread::spawn(move || {
            while !interrupt::requested() {
                thread::sleep(GRACE_PERIOD);
            }
            thread::sleep(GRACE_PERIOD);
            for path in unfinished {
                let _ = fs::remove_file(path);
            }
            // An ordinary exit flushes stdout, which may be what is stuck.
            signal_hook::low_level::exit(interrupt::STATUS.into());
        });
    }

    /// Puts the files in place, but none before all are safely on disk.
    pub(crate) fn commit(outputs: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut ready: Vec<(Staged, String)> = Vec::new();
        for mut output in outputs {
            output.flush()?;
            if let Sink::Staged(staged, file) = output.sink {
                file.sync_all().with_context(|| format!("cannot write {}", output.name))?;
                ready.push((staged, output.name));
            }
        }
        for (staged, name) in ready {
            staged.put_in_place().with_context(|| format!("cannot write {name}"))?;
        }
        Ok(())
    }

    fn staged(&self) -> Option<&Staged> {
        match &self.sink {
            Sink::Staged(staged, _) => Some(staged),
            _ => None,
        }
    }

    /// Adds the name to an error, and keeps its kind.
    fn attempt<T>(
        &mut self,
        action: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> io::Result<T> {
        let result = match &mut self.sink {
            Sink::Stdout(stdout) => action(stdout),
            Sink::Stream(file) | Sink::Staged(_, file) => action(file),
        };
        result.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
        })
    }
}

impl Sink {
    fn open(path: &Path) -> Result<Self> {
        if is_windows_device(path) {
            return Ok(Self::Stream(File::options().write(true).open(path)?));
        }
        let is_descriptor = DESCRIPTORS.iter().any(|place| path.starts_with(place));
        if is_descriptor || fs::metadata(path).is_ok_and(|old| !old.is_file()) {
            return Ok(Self::Stream(File::options().append(true).open(path)?));
        }
        let target = resolve(path)?;
        let folder = target.parent().context("it is not a file name")?.to_owned();
        ensure!(!is_read_only(&folder), "its folder is read-only");
        let (staged, file) = Staged::create(&folder, target)?;
        Ok(Self::Staged(staged, file))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|sink| sink.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(|sink| sink.flush())
    }
}

/// Whether writing `output` would replace `input`, under whatever names. `input` may be stdin.
pub(crate) fn is_same_file(input: &Path, output: &Path) -> bool {
    if output == Path::new(STANDARD_STREAM) {
        false
    } else if input == Path::new(STANDARD_STREAM) {
        is_handle_of(Handle::stdin(), output)
    } else {
        input.is_file() && is_handle_of(Handle::from_path(input), output)
    }
}

fn is_handle_of(handle: io::Result<Handle>, path: &Path) -> bool {
    // Opening anything else, such as a pipe, may block.
    path.is_file()
        && matches!((handle, Handle::from_path(path)), (Ok(one), Ok(other)) if one == other)
}

/// Such as `NUL`, whose full path is `\\.\NUL`, or a named pipe. Neither has metadata to tell it
/// by.
fn is_windows_device(path: &Path) -> bool {
    let Ok(full) = std::path::absolute(path) else { return false };
    let Some(Component::Prefix(prefix)) = full.components().next() else { return false };
    // Below `\\.\C:` are ordinary files.
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}
