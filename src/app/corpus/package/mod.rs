//! A test set as the files that a judge takes: made, put in a folder, and verified there.

mod archive;
mod built;
mod file;
mod format;
pub(crate) mod install;
mod judges;
mod jury;
mod lock;
mod making;
mod manifest;
mod markup;
mod options;
mod order;
mod problem;
mod subtasks;
pub(crate) mod verify;

pub(crate) use built::{Built, ListedTest};
pub(crate) use file::answer_file;
pub(crate) use format::Format;
pub(crate) use lock::FolderLock;
pub(crate) use options::Options;
pub(crate) use order::Order;
