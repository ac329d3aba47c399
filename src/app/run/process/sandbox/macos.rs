//! The sandbox on macOS: the system's `sandbox-exec`, with a profile that refuses whatever it does
//! not list.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use super::paths;
use super::policy::Sandbox;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// The paths are added as parameters, so that no path is ever read as part of the profile.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read file-read-metadata file-map-executable)
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup
  (global-name "com.apple.system.opendirectoryd.libinfo")
  (global-name "com.apple.bsd.dirhelper"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "SCRATCH")))
; These two commands can change a file that is open only for reading.
(deny system-fcntl (fcntl-command 80 110))
"#;

/// The system's programs and libraries, Apple's developer tools, and Homebrew's two places.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/bin", "/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share",
    "/System/Library", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple", "/Library/Frameworks",
    "/Library/Java", "/Library/Developer", "/Applications/Xcode.app",
    "/private/var/db/dyld", "/private/var/db/timezone", "/private/var/select", "/private/etc/ssl",
    "/opt/homebrew", "/usr/local/Cellar", "/usr/local/include", "/usr/local/lib", "/usr/local/etc",
    "/dev/random", "/dev/urandom", "/dev/zero",
];

/// Confines the programs that this process starts.
pub(crate) struct Enforcer {
    arguments: Vec<OsString>,
}

impl Enforcer {
    /// The limit on file sizes is applied to this process itself, and its children inherit it.
    pub(crate) fn new(sandbox: &Sandbox) -> Result<Self> {
        sandbox.limit_file_size()?;
        Self::with_profile(sandbox)
    }

    fn with_profile(sandbox: &Sandbox) -> Result<Self> {
        let readable = SYSTEM
            .iter()
            .filter_map(|path| Path::new(path).canonicalize().ok())
            .chain(sandbox.readable.iter().map(PathBuf::from))
            .flat_map(|path| paths::without_secrets(&path, &sandbox.secret));
        let mut profile = String::from(PROFILE);
        let mut arguments =
            vec![parameter("SCRATCH", &Path::new(&sandbox.scratch).canonicalize()?)];
        for (number, path) in readable.enumerate() {
            profile += &format!("(allow file-read* (subpath (param \"READ{number}\")))\n");
            arguments.push(parameter(&format!("READ{number}"), &path));
        }
        arguments.extend(["-p".into(), profile.into(), "--".into()]);
        Ok(Self { arguments })
    }

    /// A command that starts `program` in the sandbox, or else does not start it at all.
    pub(crate) fn command(&self, program: &OsStr) -> io::Result<Command> {
        let mut command = Command::new(SANDBOX_EXEC);
        command.args(&self.arguments).arg(program);
        Ok(command)
    }
}

fn parameter(name: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(format!("-D{name}="));
    argument.push(path);
    argument
}

/// Fails with the reason unless a confined `cat` can read its own file, and no other.
pub(crate) fn check_available() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let inside = tempfile::NamedTempFile::new_in(scratch.path())?;
    let outside = tempfile::NamedTempFile::new()?;
    let enforcer = Enforcer::with_profile(&Sandbox::new().for_solution(scratch.path()))?;
    let can_read = |file: &Path| {
        let mut command = Command::new(SANDBOX_EXEC);
        command.args(&enforcer.arguments).arg("/bin/cat").arg(file).stderr(Stdio::null());
        command.status().is_ok_and(|status| status.success())
    };
    ensure!(
        can_read(inside.path()) && !can_read(outside.path()),
        "sandbox-exec does not work here"
    );
    Ok(())
}
