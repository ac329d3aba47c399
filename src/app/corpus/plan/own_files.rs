//! Reads the setter's own files of dungeons, as people save them.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::OwnFile;
use super::keys::{Checked, Field};
use crate::app::io::escape;
use crate::app::io::files::layout::{self, Neighbours, Pair};
use crate::app::io::files::sha256;
use crate::authoring::test_set::Bounds;
use crate::text::dialect::Dialect;
use crate::{Dungeon, ReadError, Reader, Size};

/// What a plan's own and generated tests may hold together, with their answers. Luogu takes half
/// as much.
const MOST_BYTES: usize = 200_000_000;
/// A line such as `Escaped in 1 minute(s).`
const BYTES_OF_AN_ANSWER: usize = 24;

/// Where the plan's files are, and how much they hold.
pub(super) struct Shelf<'a> {
    folder: Option<&'a Path>,
    /// The plan's own, and the one that the tests are to have. A flag may make them differ.
    planned: Dialect,
    written: Dialect,
    bytes: usize,
    pub(super) inputs: Vec<PathBuf>,
    pub(super) warnings: Vec<String>,
}

impl<'a> Shelf<'a> {
    pub(super) fn new(folder: Option<&'a Path>, planned: Dialect, written: Dialect) -> Self {
        Self { folder, planned, written, bytes: 0, inputs: Vec::new(), warnings: Vec::new() }
    }

    /// These bounds, with no more dungeons to a file than the dialect has.
    pub(super) fn bounds(&self, bounds: Bounds) -> Bounds {
        Bounds { max_dungeons: self.written.max_dungeons().or(bounds.max_dungeons), ..bounds }
    }

    /// Why a file cannot have more dungeons than these bounds allow.
    pub(super) fn cap_reason(&self, bounds: Bounds) -> String {
        match self.written.max_dungeons() {
            Some(_) => "the dialect has one dungeon to a file".into(),
            None => format!("the group's max_dungeons is {}", bounds.cap()),
        }
    }

    /// Counts one more dungeon against the limit.
    pub(super) fn spend(&mut self, field: Field<'_>, size: Size) -> Checked<()> {
        self.bytes += size.text_bytes() + BYTES_OF_AN_ANSWER;
        if self.bytes > MOST_BYTES {
            let megabytes = MOST_BYTES / 1_000_000;
            return Err(
                field.mistake(format_args!("the plan's tests would be over {megabytes} MB"))
            );
        }
        Ok(())
    }

    /// The file or folder that a value names.
    pub(super) fn locate(&mut self, field: Field<'_>) -> Checked<PathBuf> {
        let written = field.text()?;
        if written.is_empty() || written.contains(char::is_control) {
            return Err(field.mistake("expected a path, written with /"));
        }
        let path = self.folder.unwrap_or(Path::new("")).join(written.replace('\\', "/"));
        if self.folder.is_none() || !(path.is_file() || path.is_dir()) {
            let cause = format!("there is no {}; paths start at the plan", escape::path(&path));
            return Err(field.mistake(cause));
        }
        self.inputs.push(path.clone());
        Ok(path)
    }

    /// The files that a list names, with each folder replaced by its tests.
    pub(super) fn read(&mut self, list: &[Field<'_>], bounds: Bounds) -> Checked<Vec<OwnFile>> {
        let mut files: Vec<OwnFile> = Vec::new();
        let mut neighbours = Neighbours::default();
        for &field in list {
            let (place, written) = (self.locate(field)?, field.text()?.replace('\\', "/"));
            let tests = if place.is_dir() {
                layout::tests_in(&place).map_err(|error| field.mistake(format!("{error:#}")))?
            } else {
                vec![Pair { input: place.clone(), answers: neighbours.answers_of(&place) }]
            };
            for Pair { input: path, answers } in tests {
                self.inputs.push(path.clone());
                let dungeons = self.dungeons(field, &path, bounds)?;
                let inner = path.strip_prefix(&place).unwrap_or(&path).iter();
                let parts = inner.map(|part| format!("/{}", escape::path(part.as_ref())));
                let from = written.trim_end_matches('/').to_owned() + &parts.collect::<String>();
                files.push(OwnFile {
                    from,
                    sha256: sha256(self.written.file(&dungeons).as_bytes()),
                    dungeons,
                    answer_file: answers,
                });
            }
        }
        Ok(files)
    }

    fn dungeons(&mut self, field: Field<'_>, path: &Path, bounds: Bounds) -> Checked<Vec<Dungeon>> {
        let name = escape::path(path);
        let unreadable = |error: ReadError| match error {
            ReadError::Io(error) => field.mistake(format_args!("cannot read {name}: {error}")),
            ReadError::Syntax(place) => field.mistake(format_args!("{name}, {place}")),
        };
        let open =
            |dialect: &Dialect| File::open(path).map(|file| Reader::in_dialect(file, dialect));
        // An old test may be in the standard dialect whatever the plan's is.
        let reads = |dialect: &&Dialect| {
            open(dialect).is_ok_and(|mut reader| reader.all(|one| one.is_ok()))
        };
        let dialects = [&self.planned, &self.written, &Dialect::default()];
        let has_a_choice = dialects.iter().any(|dialect| !dialect.has_standard_input());
        let dialect =
            dialects.into_iter().filter(|_| has_a_choice).find(reads).unwrap_or(&self.planned);
        let mut reader = open(dialect).map_err(|error| unreadable(error.into()))?;
        let mut dungeons: Vec<Dungeon> = Vec::new();
        for dungeon in reader.by_ref() {
            let dungeon = dungeon.map_err(unreadable)?;
            let (size, number) = (dungeon.size(), dungeons.len() + 1);
            if !bounds.has_room_for(size) {
                let allowed = bounds.sizes;
                return Err(field.mistake(format_args!(
                    "dungeon {number} of {name} is {size}, which is outside the group's size {allowed}"
                )));
            }
            self.spend(field, size)?;
            dungeons.push(dungeon);
        }
        let rest = reader.trailing_text().map_err(unreadable)?;
        if let Some(rest) = rest.as_ref().filter(|_| reader.has_ignored_dungeons()) {
            return Err(field.mistake(format_args!("{name}, {rest}")));
        } else if dungeons.is_empty() {
            return Err(field.mistake(format_args!("{name} has no dungeon")));
        } else if dungeons.len() > bounds.cap() {
            let (count, reason) = (dungeons.len(), self.cap_reason(bounds));
            return Err(field.mistake(format_args!("{name} has {count} dungeons, and {reason}")));
        }
        let ignored = reader.title().into_iter().chain(&rest);
        self.warnings.extend(ignored.map(|text| text.render(&name)));
        Ok(dungeons)
    }
}
