//! A zip without compression or dates. It is written here because a library's bytes may change.

use super::file::File;

/// Version needed 1.0, no flags, stored, at midnight on 1 January 1980.
const FIXED_FIELDS: [u8; 10] = [10, 0, 0, 0, 0, 0, 0, 0, 0x21, 0];

/// A package is a few megabytes in a few dozen files, so every length fits its field.
pub(super) fn zip(path: &str, files: &[File]) -> File {
    let (mut zip, mut directory): (Vec<u8>, Vec<u8>) = (Vec::new(), Vec::new());
    for File { path, bytes, .. } in files {
        let (size, name_length) =
            ((bytes.len() as u32).to_le_bytes(), (path.len() as u32).to_le_bytes());
        // The name's length has two bytes, and the other two say that there is no extra field.
        let header =
            [&FIXED_FIELDS[..], &crc32fast::hash(bytes).to_le_bytes(), &size, &size, &name_length]
                .concat();
        let (made_on_unix, mode) = ([10, 3], (0o100_644_u32 << 16).to_le_bytes());
        let offset = (zip.len() as u32).to_le_bytes();
        directory.extend(
            [b"PK\x01\x02", &made_on_unix[..], &header, &[0; 6], &mode, &offset, path.as_bytes()]
                .concat(),
        );
        zip.extend([b"PK\x03\x04", &header[..], path.as_bytes(), bytes].concat());
    }
    let count = (files.len() as u16).to_le_bytes();
    let [size, offset] = [directory.len(), zip.len()].map(|length| (length as u32).to_le_bytes());
    zip.extend(
        [&directory[..], b"PK\x05\x06", &[0; 4], &count, &count, &size, &offset, &[0; 2]].concat(),
    );
    File::new(path, "The archive to upload", zip)
}
