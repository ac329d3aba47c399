//! A test set as the files that a judge takes: made, put in a folder, and verified there.

mod archive;
mod file;
mod format;
pub(crate) mod install;
mod judges;
mod manifest;
mod options;
mod order;
mod problem;
pub(crate) mod verify;

pub(crate) use file::answer_file;
pub(crate) use format::Format;
pub(crate) use options::{LICENSES, Options};
pub(crate) use order::Order;
