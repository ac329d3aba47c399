//! Where data goes: stdout, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::interrupt;

pub(crate) struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    Stdout(io::Stdout),
    /// A device or a pipe, which cannot be replaced.
    Stream(File),
    Staged {
        file: NamedTempFile,
        target: PathBuf,
    },
}

impl Output {
    pub(crate) fn stdout() -> Self {
        Self { name: "stdout".into(), sink: Sink::Stdout(io::stdout()) }
    }

    /// `-` is stdout. A file is not touched before [`Self::commit`].
    pub(crate) fn create(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self::stdout());
        }
        let name = path.display().to_string();
        let sink = Sink::open(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { name, sink })
    }

    /// Writes a whole file at once.
    pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<()> {
        let mut output = Self::create(path)?;
        output.write_all(bytes)?;
        Self::commit([output])
    }

    /// Whether both would end up in one place.
    pub(crate) fn collides_with(&self, other: &Self) -> bool {
        match (&self.sink, &other.sink) {
            (Sink::Stdout(_), Sink::Stdout(_)) => true,
            (Sink::Staged { target: one, .. }, Sink::Staged { target: other, .. }) => one == other,
            _ => false,
        }
    }

    /// For a command that may be stuck on a pipe or a terminal, where it never sees the flag: soon
    /// after Ctrl-C, removes the unfinished files and ends the program.
    pub(crate) fn abandon_on_interrupt<'a>(outputs: impl IntoIterator<Item = &'a Self>) {
        const PATIENCE: Duration = Duration::from_millis(200);
        let unfinished = |output: &Self| match &output.sink {
            Sink::Staged { file, .. } => Some(file.path().to_owned()),
            _ => None,
        };
        let paths: Vec<PathBuf> = outputs.into_iter().filter_map(unfinished).collect();
        if paths.is_empty() {
            return;
        }
        thread::spawn(move || {
            while !interrupt::requested() {
                thread::sleep(PATIENCE);
            }
            thread::sleep(PATIENCE);
            paths.iter().for_each(|path| _ = fs::remove_file(path));
            // An ordinary exit flushes stdout, which may be what is stuck.
            signal_hook::low_level::exit(interrupt::STATUS.into());
        });
    }

    /// Puts the files in place, but none before all are safely on disk.
    pub(crate) fn commit(outputs: impl IntoIterator<Item = Self>) -> Result<()> {
        let mut staged = Vec::new();
        for mut output in outputs {
            output.flush()?;
            if let Sink::Staged { file, target } = output.sink {
                file.as_file()
                    .sync_all()
                    .with_context(|| format!("cannot write {}", output.name))?;
                staged.push((file, target, output.name));
            }
        }
        for (file, target, name) in staged {
            file.persist(target)
                .map_err(io::Error::from)
                .with_context(|| format!("cannot write {name}"))?;
        }
        Ok(())
    }

    fn attempt<T>(
        &mut self,
        action: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> io::Result<T> {
        let result = match &mut self.sink {
            Sink::Stdout(stdout) => action(stdout),
            Sink::Stream(file) => action(file),
            Sink::Staged { file, .. } => action(file.as_file_mut()),
        };
        result.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write {}: {error}", self.name))
        })
    }
}

impl Sink {
    fn open(path: &Path) -> Result<Self> {
        let old = fs::metadata(path).ok();
        let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
            .iter()
            .any(|place| path.starts_with(place));
        if is_descriptor || old.as_ref().is_some_and(|old| !old.is_file()) {
            return Ok(Self::Stream(File::options().append(true).open(path)?));
        }
        let permissions = old.map(|old| old.permissions());
        ensure!(!permissions.as_ref().is_some_and(fs::Permissions::readonly), "it is read-only");
        interrupt::catch();
        let target = resolve(path)?;
        let folder = target.parent().context("it is not a file name")?;
        let file = tempfile::Builder::new()
            .prefix(".dungeon-")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            file.as_file().set_permissions(permissions)?;
        }
        Ok(Self::Staged { file, target })
    }
}

/// The full path behind any links. Its last part need not exist yet.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let path = std::path::absolute(path)?;
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
                return Err(error.into());
            };
            match fs::read_link(&path) {
                Ok(link) => resolve(&folder.join(link)),
                Err(_) => Ok(fs::canonicalize(folder)?.join(name)),
            }
        }
        found => Ok(found?),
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
