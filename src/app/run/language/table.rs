//! The languages. `docs/languages.md` says how the limits were chosen.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::workshop::Workshop;
use super::{c_family, compiled, interpreted, jvm};

pub(super) struct Language {
    pub(super) name: &'static str,
    /// In lower case. The first is the usual one.
    pub(super) extensions: &'static [&'static str],
    /// Of the files beside a source that it can include or import.
    pub(super) helper_extensions: &'static [&'static str],
    /// A right program that does nothing.
    pub(super) empty_program: &'static str,
    /// A command or a script that starts one of these gets the language's allowance.
    pub(super) interpreters: &'static [&'static str],
    pub(super) allowance: Allowance,
    pub(super) has_sanitizers: bool,
    pub(super) build: fn(&mut Workshop<'_>) -> Result<Command>,
}

/// The default limits for one file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Allowance {
    pub(super) seconds: u64,
    pub(super) mebibytes: u64,
}

/// The problem's limits on POJ.
pub(super) const NATIVE: Allowance = Allowance { seconds: 1, mebibytes: 64 };
/// A runtime that starts slowly and collects garbage late.
const MANAGED: Allowance = Allowance { seconds: 3, mebibytes: 512 };
/// Go's usual `fmt.Scan` makes a system call for each byte.
const UNBUFFERED: Allowance = Allowance { seconds: 5, ..MANAGED };
const SCRIPTED: Allowance = Allowance { seconds: 10, mebibytes: 512 };
pub(super) const SANITIZED: Allowance = Allowance { seconds: 10, mebibytes: 1024 };

/// Interpreters whose sources we do not build, but which may be run as a command or by a script.
const OTHER_INTERPRETERS: [&str; 9] =
    ["ruby", "perl", "php", "lua", "luajit", "julia", "racket", "runghc", "tclsh"];

const C_HELPERS: &[&str] = &["h", "hh", "hpp", "hxx", "inc", "inl", "tcc", "c", "cc", "cpp", "cxx"];

#[rustfmt::skip]
pub(super) const LANGUAGES: &[Language] = &[
    Language { name: "C", extensions: &["c"], interpreters: &[],
        allowance: NATIVE, has_sanitizers: true, build: c_family::c,
        helper_extensions: C_HELPERS, empty_program: "#include <stdio.h>\nint main(void) { return 0; }" },
    Language { name: "C++", extensions: &["cpp", "cc", "cxx", "c++"], interpreters: &[],
        allowance: NATIVE, has_sanitizers: true, build: c_family::cpp,
        helper_extensions: C_HELPERS, empty_program: "#include <new>\nint main() { delete new int; }" },
    Language { name: "Rust", extensions: &["rs"], interpreters: &[],
        allowance: NATIVE, has_sanitizers: false, build: compiled::rust,
        helper_extensions: &["rs"], empty_program: "fn main() {}" },
    Language { name: "Pascal", extensions: &["pas", "pp", "dpr", "lpr"], interpreters: &[],
        allowance: NATIVE, has_sanitizers: false, build: compiled::pascal,
        helper_extensions: &["pas", "pp", "inc"], empty_program: "begin end." },
    Language { name: "Go", extensions: &["go"], interpreters: &["go"],
        allowance: UNBUFFERED, has_sanitizers: false, build: compiled::go,
        helper_extensions: &[], empty_program: "package main\nfunc main() {}" },
    Language { name: "Java", extensions: &["java"], interpreters: &["java", "scala"],
        allowance: MANAGED, has_sanitizers: false, build: jvm::java,
        helper_extensions: &[], empty_program: "class Main { public static void main(String[] args) {} }" },
    Language { name: "Kotlin", extensions: &["kt"], interpreters: &["kotlin"],
        allowance: MANAGED, has_sanitizers: false, build: jvm::kotlin,
        helper_extensions: &[], empty_program: "fun main(args: Array<String>) {}" },
    Language { name: "C#", extensions: &["cs"], interpreters: &["mono", "dotnet"],
        allowance: MANAGED, has_sanitizers: false, build: compiled::c_sharp,
        helper_extensions: &[], empty_program: "class Program { static void Main() {} }" },
    Language { name: "JavaScript", extensions: &["js", "mjs", "cjs"], interpreters: &["node", "nodejs", "deno", "bun"],
        allowance: SCRIPTED, has_sanitizers: false, build: interpreted::javascript,
        helper_extensions: &["js", "mjs", "cjs"], empty_program: "" },
    Language { name: "Python", extensions: &["py", "py3"], interpreters: &["python", "pythonw", "pypy", "py"],
        allowance: SCRIPTED, has_sanitizers: false, build: interpreted::python,
        helper_extensions: &["py"], empty_program: "" },
];

pub(super) fn of_source(file: &Path) -> Option<&'static Language> {
    let extension = match file.extension().and_then(OsStr::to_str)? {
        // GCC's convention.
        "C" => "cpp".into(),
        other => other.to_ascii_lowercase(),
    };
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
}

pub(super) fn allowance_of_interpreter(name: &str) -> Option<Allowance> {
    let language = LANGUAGES.iter().find(|language| language.interpreters.contains(&name));
    let other = OTHER_INTERPRETERS.contains(&name).then_some(SCRIPTED);
    language.map(|language| language.allowance).or(other)
}

/// Such as `.c, .cpp, .rs`.
pub(super) fn usual_extensions() -> String {
    let extensions = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
    extensions.collect::<Vec<String>>().join(", ")
}
