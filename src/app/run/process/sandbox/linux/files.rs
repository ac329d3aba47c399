//! The Landlock rules: which files a confined program can read and write.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, path_beneath_rules,
};

use super::super::paths;
use super::super::policy::Sandbox;

/// The version that came with Linux 6.2. The seccomp filter makes up for what older ones lack.
const VERSION: ABI = ABI::V3;

/// The system's programs and libraries. Places where people keep their own work, such as `/opt`
/// and `/usr/src`, are left out.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/lib", "/lib32", "/lib64",
    "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib32", "/usr/lib64", "/usr/libexec", "/usr/share",
    "/usr/local/bin", "/usr/local/include", "/usr/local/lib", "/usr/local/lib64", "/usr/local/libexec",
    "/nix/store", "/snap",
    // Runtimes read their own memory map here. Landlock keeps other processes' files closed.
    "/proc", "/sys/devices/system/cpu",
    "/dev/random", "/dev/urandom", "/dev/zero",
    "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf", "/etc/crypto-policies",
];
/// How the names of toolchains' settings in `/etc` begin. The rest of it may hold passwords.
const SETTINGS: [&str; 11] = [
    "ld.so",
    "ld-musl",
    "localtime",
    "passwd",
    "nsswitch",
    "clang",
    "fpc",
    "java",
    "mono",
    "perl",
    "python",
];

/// Fails with the reason if this kernel cannot confine a program.
pub(crate) fn check_available() -> Result<()> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let created = ruleset.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    created
        .ok()
        .map(drop)
        .context("the sandbox needs Linux 5.13 or later, with Landlock switched on")
}

pub(super) fn ruleset(sandbox: &Sandbox) -> Result<RulesetCreated> {
    let system = SYSTEM.iter().map(PathBuf::from).chain(settings());
    let readable = system
        .filter_map(|path| path.canonicalize().ok())
        .chain(sandbox.readable.iter().map(PathBuf::from))
        .flat_map(|path| paths::without_secrets(&path, &sandbox.secret));
    let read = AccessFs::from_read(VERSION);
    let write = AccessFs::WriteFile | AccessFs::Truncate;
    // No links, pipes or devices: we read and remove what is left in the scratch folder.
    let create = AccessFs::MakeReg | AccessFs::MakeDir | AccessFs::Refer;
    let remove = AccessFs::RemoveFile | AccessFs::RemoveDir;
    Ok(Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(["/dev/null"], read | write))?
        .add_rules(path_beneath_rules([&sandbox.scratch], read | write | create | remove))?)
}

fn settings() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_wanted = |name: &str| SETTINGS.iter().any(|start| name.starts_with(start));
    entries
        .filter(move |entry| entry.file_name().to_str().is_some_and(is_wanted))
        .map(|entry| entry.path())
}
