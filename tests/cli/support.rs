use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

use sha2::{Digest, Sha256};

pub const DUNGEON: &str = env!("CARGO_BIN_EXE_dungeon");
pub const SOLVE: &str = env!("CARGO_BIN_EXE_dungeon-solve");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// An empty folder to run in.
pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `dungeon` with these arguments, split as a shell would.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(DUNGEON);
        command.args(shlex::split(args).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, args: &str) -> Ran {
        feed(&mut self.command(args), "")
    }
}

#[cfg(unix)]
impl Folder {
    /// A shell writes it. If we did, another test's fork could hold it open, and it would not start.
    pub fn script(&self, name: &str, text: &str) {
        self.write(&format!("{name}.new"), text);
        let mut install = Command::new("sh");
        install.args(["-c", r#"install "$0.new" "$0" && rm "$0.new""#]).arg(self.path(name));
        assert!(install.status().unwrap().success());
    }

    /// Like `command`, with the folder's `bin` first on the PATH.
    pub fn command_with_bin(&self, args: &str) -> Command {
        let mut command = self.command(args);
        let path = format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap());
        command.env("PATH", path);
        command
    }

    /// A line of the manual, with both its streams on stdout.
    pub fn shell(&self, line: &str) -> Ran {
        let programs = std::path::Path::new(DUNGEON).parent().unwrap().display();
        let mut shell = Command::new("sh");
        shell.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
        feed(shell.current_dir(self.path(".")).args(["-c", &format!("exec 2>&1; {line}")]), "")
    }

    pub fn run_with_bin(&self, args: &str) -> Ran {
        feed(&mut self.command_with_bin(args), "")
    }
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    command.stdin(stdin).output().unwrap().into()
}

/// A right program from `tests/solutions`, with each text replaced by another.
#[track_caller]
pub fn changed(name: &str, changes: &[(&str, &str)]) -> String {
    let mut source = fs::read_to_string(format!("{ROOT}/tests/solutions/{name}")).unwrap();
    for (right, wrong) in changes {
        assert!(source.contains(right), "{name} has no {right:?}");
        source = source.replace(right, wrong);
    }
    source
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }
}

impl Ran {
    /// Asserts the exit status, and that each phrase was printed on either stream.
    #[track_caller]
    pub fn expect(self, code: i32, phrases: &[&str]) -> Self {
        let printed = |phrase: &&str| self.stdout.contains(phrase) || self.stderr.contains(phrase);
        assert!(
            self.code == Some(code) && phrases.iter().all(printed),
            "wanted {code} and {phrases:?}, got {:?}\n{}{}",
            self.code,
            self.stdout,
            self.stderr
        );
        self
    }

    /// The arguments of the replay command, for [`Folder::run`], which takes a `\` for an escape.
    #[track_caller]
    pub fn replay(&self) -> String {
        let (_, args) = self.stdout.split_once("Replay: dungeon").unwrap();
        args.replace(std::path::MAIN_SEPARATOR, "/")
    }

    #[track_caller]
    pub fn ok(self) -> String {
        self.expect(0, &[]).stdout
    }

    #[track_caller]
    pub fn json(self, code: i32) -> serde_json::Value {
        serde_json::from_str(&self.expect(code, &[]).stdout).unwrap()
    }
}

#[cfg(unix)]
pub fn signal(child: &std::process::Child, signal: nix::sys::signal::Signal) {
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// The bound only keeps a broken build from hanging.
#[cfg(unix)]
#[track_caller]
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    for _ in 0..60_000 {
        if is_done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    panic!("it never happened");
}
