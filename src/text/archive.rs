//! Test data is often handed out packed, and a packed file deserves better than "bad header".

use std::io::Read;

use super::ReadError;
use super::source::Source;

/// Each format's name, and where it has which bytes. None has a line end before or among them.
const SIGNATURES: [(&str, usize, &[u8]); 9] = [
    ("zip", 0, b"PK\x03\x04"),
    ("zip", 0, b"PK\x05\x06"),
    ("gzip", 0, b"\x1f\x8b"),
    ("bzip2", 4, b"1AY&SY"),
    ("xz", 0, b"\xfd7zXZ\0"),
    ("zstd", 0, b"\x28\xb5\x2f\xfd"),
    ("7z", 0, b"7z\xbc\xaf\x27\x1c"),
    ("rar", 0, b"Rar!\x1a\x07"),
    ("tar", 257, b"ustar"),
];
/// Where the last signature ends.
const SIGNATURE_BYTES: usize = 262;

/// Refuses an archive. The source must be at the start of the file.
pub(super) fn refuse_archive(source: &mut Source<impl Read>) -> Result<(), ReadError> {
    let start = source.rest_of_line(SIGNATURE_BYTES)?;
    let has = |offset, signature| start.get(offset..).is_some_and(|at| at.starts_with(signature));
    match SIGNATURES.into_iter().find(|&(_, offset, signature)| has(offset, signature)) {
        Some((name, ..)) => Err(source.error(format!("this is a {name} archive: unpack it first"))),
        None => Ok(()),
    }
}
