//! A zip without compression or dates. It is written here because a library's bytes may change.
//! The fields are those of PKWARE's APPNOTE, section 4.3.

use anyhow::{Context, Result};

use super::file::File;

const LOCAL_HEADER: &[u8] = b"PK\x03\x04";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
const DIRECTORY_END: &[u8] = b"PK\x05\x06";
/// Version needed 1.0, no flags, stored, at midnight on 1 January 1980.
const FIXED_FIELDS: [u8; 10] = [10, 0, 0, 0, 0, 0, 0, 0, 0x21, 0];
/// Version 1.0 on Unix, so that the mode counts.
const MADE_BY: [u8; 2] = [10, 3];
/// An ordinary file that all may read, in the upper half of the external attributes.
const MODE: u32 = 0o100_644 << 16;

pub(super) fn zip(path: &str, files: &[File]) -> Result<File> {
    const TOO_LARGE: &str = "the package is too large for a zip";
    let long = |value: usize| u32::try_from(value).map(u32::to_le_bytes).context(TOO_LARGE);
    let short = |value: usize| u16::try_from(value).map(u16::to_le_bytes).context(TOO_LARGE);
    let (mut zip, mut directory): (Vec<u8>, Vec<u8>) = (Vec::new(), Vec::new());
    for File { path, bytes, .. } in files {
        let (crc, size) = (crc32fast::hash(bytes).to_le_bytes(), long(bytes.len())?);
        let (name, no_extra_field) = (path.as_bytes(), [0; 2]);
        let header =
            [&FIXED_FIELDS[..], &crc, &size, &size, &short(name.len())?, &no_extra_field].concat();
        // No comment, on the first disk, with no internal attributes.
        let (unused, mode, offset) = ([0; 6], MODE.to_le_bytes(), long(zip.len())?);
        directory
            .extend([DIRECTORY_ENTRY, &MADE_BY, &header, &unused, &mode, &offset, name].concat());
        zip.extend([LOCAL_HEADER, &header, name, bytes].concat());
    }
    let (count, size, offset) = (short(files.len())?, long(directory.len())?, long(zip.len())?);
    let (one_disk, no_comment) = ([0; 4], [0; 2]);
    zip.extend(directory);
    zip.extend([DIRECTORY_END, &one_disk, &count, &count, &size, &offset, &no_comment].concat());
    Ok(File::new(path, "The archive to upload", zip))
}

/// The contents of the files in one of our own zips. Anything else has none.
pub(super) fn contents(mut zip: &[u8]) -> impl Iterator<Item = &[u8]> {
    /// Up to and with the compressed size.
    const BEFORE_SIZE: usize = FIXED_FIELDS.len() + 8;
    std::iter::from_fn(move || {
        let (size, rest) =
            zip.strip_prefix(LOCAL_HEADER)?.get(BEFORE_SIZE..)?.split_first_chunk()?;
        // The name's length has two bytes, and those of the missing extra field are zero.
        let (name_length, rest) = rest.split_first_chunk()?;
        let rest = rest.get(u32::from_le_bytes(*name_length) as usize..)?;
        let (bytes, rest) = rest.split_at_checked(u32::from_le_bytes(*size) as usize)?;
        zip = rest;
        Some(bytes)
    })
}
