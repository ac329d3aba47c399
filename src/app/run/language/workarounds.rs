//! Workarounds that make a new C or C++ compiler accept code that old compilers accepted.
//!
//! A workaround is applied only when the compiler's message shows the need. Applying all at once would
//! break other programs: `<algorithm>` takes the name `count`, and `<cmath>` takes `y1`.

use anyhow::Result;

use super::builder::{Builder, CompilerRun};

pub(super) struct Workaround {
    /// Completes the sentence "It compiles only with …".
    description: &'static str,
    trigger: Trigger,
    flags: &'static [&'static str],
    /// Code to put before the source.
    prelude: &'static str,
}

/// The compiler message that shows that a workaround is needed.
enum Trigger {
    /// One of these names, which spaces separate, is not declared.
    Undeclared(&'static str),
    /// The build fails with one of these phrases.
    Error(&'static [&'static str]),
    /// The compiler says one of these, even if it builds the program.
    ErrorOrWarning(&'static [&'static str]),
}

/// How GCC and Clang say that a name is not declared.
const UNDECLARED: [&str; 6] = [
    "not declared",
    "undeclared",
    "does not name a",
    "unknown type name",
    "is not a member",
    "no member named",
];

const fn flags(description: &'static str, trigger: Trigger, flags: &'static [&str]) -> Workaround {
    Workaround { description, trigger, flags, prelude: "" }
}

const fn prelude(description: &'static str, trigger: Trigger, prelude: &'static str) -> Workaround {
    Workaround { description, trigger, flags: &[], prelude }
}

/// Old headers included each other freely.
macro_rules! header {
    ($header:literal, $names:literal) => {
        prelude(
            concat!("<", $header, "> included"),
            Trigger::Undeclared($names),
            concat!("#include <", $header, ">"),
        )
    };
}

/// C only warns of it, but the exit status is then whatever a register held.
const VOID_MAIN: Workaround = prelude(
    "`void main` allowed",
    Trigger::ErrorOrWarning(&["main' must return 'int'", "return type of 'main' is not 'int'"]),
    include_str!("include/void_main.h"),
);
const INT64: Workaround =
    flags("`__int64` defined", Trigger::Undeclared("__int64"), &["-D__int64=long long"]);
pub(super) const PERMISSIVE: Workaround = flags(
    "-fpermissive",
    Trigger::Error(&[
        "[-fpermissive]",
        "[-Wimplicit-int]",
        "[-Wimplicit-function-declaration]",
        "[-Wreturn-mismatch]",
        "[-Wint-conversion]",
        "[-Wincompatible-pointer-types]",
    ]),
    // Clang takes the first flag and ignores it.
    &["-fpermissive", "-Wno-implicit-int", "-Wno-implicit-function-declaration"],
);
/// On judges other than Baekjoon, `BOJ` is free to name a class or a namespace.
const NO_BOJ: Workaround =
    flags("BOJ undefined", Trigger::Error(&["macro 'BOJ'", "#define BOJ 1"]), &["-UBOJ"]);

pub(super) const IN_C: &[Workaround] = &[
    VOID_MAIN,
    INT64,
    PERMISSIVE,
    NO_BOJ,
    header!("stdbool.h", "bool true false"),
    header!("limits.h", "INT_MAX INT_MIN"),
];

pub(super) const IN_CPP: &[Workaround] = &[
    VOID_MAIN,
    INT64,
    NO_BOJ,
    header!("cstring", "memset memcpy memcmp strlen strcmp strcpy strchr"),
    header!("cstdio", "scanf sscanf printf puts getchar putchar fgets freopen stdin EOF"),
    header!("cstdlib", "abs atoi exit free malloc system"),
    header!("climits", "INT_MAX INT_MIN LLONG_MAX"),
    header!("cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    header!("algorithm", "min max fill find reverse sort swap"),
    header!("limits", "numeric_limits"),
    prelude("`gets` declared", Trigger::Undeclared("gets"), "extern \"C\" char *gets(char *);"),
    flags("<iostream.h> supplied", Trigger::Error(&["<iostream.h>"]), &["-iwithprefix", "old"]),
    flags("narrowing allowed", Trigger::Error(&["narrowing]"]), &["-Wno-narrowing"]),
    // These names are free on Windows. Elsewhere they are Bessel functions and BSD's `strchr`.
    prelude(
        "the C library's `y0`, `y1` and `index` hidden",
        Trigger::Error(&[
            // As GCC says it.
            "double y0(double)",
            "double y1(double)",
            "char* index(const char*",
            // As Clang says it.
            "redefinition of 'y0' as different kind",
            "redefinition of 'y1' as different kind",
            "redefinition of 'index' as different kind",
        ]),
        "#include <cmath>\n#include <cstring>\n#define y0 y0_\n#define y1 y1_\n#define index index_",
    ),
];

/// Compiles again with each workaround that the messages call for, until no more apply.
pub(super) fn compile_with(
    builder: &mut Builder<'_>,
    workarounds: &[&Workaround],
    mut compile: impl FnMut(&mut Builder<'_>, &[&str]) -> Result<CompilerRun>,
) -> Result<CompilerRun> {
    let mut attempt = compile(builder, &[])?;
    let mut applied: Vec<&Workaround> = Vec::new();
    let mut unused = workarounds.to_vec();
    loop {
        let before = applied.len();
        applied.extend(unused.extract_if(.., |workaround| workaround.trigger.matches(&attempt)));
        if applied.len() == before {
            break;
        }
        let preludes: Vec<&str> = applied.iter().map(|workaround| workaround.prelude).collect();
        let header = builder.write("workarounds.h", (preludes.join("\n") + "\n").as_bytes())?;
        let header = header.to_string_lossy();
        let flags = applied.iter().flat_map(|workaround| workaround.flags).copied();
        attempt = compile(builder, &flags.chain(["-include", &header]).collect::<Vec<&str>>())?;
    }
    if attempt.is_built {
        builder
            .workarounds
            .extend(applied.iter().map(|workaround| workaround.description.to_owned()));
    }
    Ok(attempt)
}

impl Trigger {
    fn matches(&self, attempt: &CompilerRun) -> bool {
        let says = |phrases: &[&str]| phrases.iter().any(|&one| attempt.messages.contains(one));
        match self {
            Self::ErrorOrWarning(phrases) => says(phrases),
            _ if attempt.is_built => false,
            Self::Error(phrases) => says(phrases),
            Self::Undeclared(names) => attempt.messages.lines().any(|line| {
                // What follows a semicolon is a suggestion of another name.
                let complaint = line.split(';').next().unwrap_or(line);
                UNDECLARED.iter().any(|phrase| complaint.contains(phrase))
                    && names.split(' ').any(|name| complaint.contains(&format!("'{name}'")))
            }),
        }
    }
}
