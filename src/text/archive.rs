//! Test data is often handed out as an archive. Saying so helps more than "bad header" does.

use std::io::Read;

use infer::archive::{is_7z, is_bz2, is_gz, is_rar, is_tar, is_xz, is_zip, is_zst};

use super::diagnostic::ReadError;
use super::source::Source;

const FORMATS: [(&str, infer::Matcher); 8] = [
    ("zip", is_zip),
    ("gzip", is_gz),
    ("bzip2", is_bz2),
    ("xz", is_xz),
    ("zstd", is_zst),
    ("7z", is_7z),
    ("rar", is_rar),
    ("tar", is_tar),
];
/// Enough to recognise tar, whose signature is farthest from the start of the file.
const SIGNATURE_BYTES: usize = 262;

/// Fails if the file is an archive. The source must be at the start of the file.
pub(super) fn refuse_archive(source: &mut Source<impl Read>) -> Result<(), ReadError> {
    let start = source.rest_of_line(SIGNATURE_BYTES)?;
    match FORMATS.into_iter().find(|(_, matches)| matches(start)) {
        Some((name, _)) => Err(source.error(format!("this is a {name} archive: unpack it first"))),
        None => Ok(()),
    }
}
