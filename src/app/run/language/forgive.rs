//! What old C and C++ compilers let through, and how to make a new one do the same.
//!
//! A pardon is granted only when the compiler's own message asks for it. Granting all at once would
//! break other programs: `<algorithm>` takes the name `count`, and `<cmath>` takes `y1`.

use anyhow::Result;

use super::workshop::{Attempt, Workshop};

pub(super) struct Pardon {
    /// Ends the sentence "built with …".
    concession: &'static str,
    symptom: Symptom,
    flags: &'static [&'static str],
    /// Code to put before the source.
    prelude: &'static str,
}

enum Symptom {
    /// One of these names, which spaces separate, is not declared.
    Undeclared(&'static str),
    /// The build fails with one of these phrases.
    Error(&'static [&'static str]),
    /// The compiler says one of these, even if it builds the program.
    Remark(&'static [&'static str]),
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

const fn flags(concession: &'static str, symptom: Symptom, flags: &'static [&str]) -> Pardon {
    Pardon { concession, symptom, flags, prelude: "" }
}

const fn prelude(concession: &'static str, symptom: Symptom, prelude: &'static str) -> Pardon {
    Pardon { concession, symptom, flags: &[], prelude }
}

/// Old headers included each other freely.
macro_rules! header {
    ($header:literal, $names:literal) => {
        prelude(
            concat!("<", $header, "> included"),
            Symptom::Undeclared($names),
            concat!("#include <", $header, ">"),
        )
    };
}

/// C only warns of it, but the exit status is then whatever a register held.
const VOID_MAIN: Pardon = prelude(
    "`void main` allowed",
    Symptom::Remark(&["main' must return 'int'", "return type of 'main' is not 'int'"]),
    include_str!("include/void_main.h"),
);
const INT64: Pardon =
    flags("`__int64` defined", Symptom::Undeclared("__int64"), &["-D__int64=long long"]);
pub(super) const PERMISSIVE: Pardon = flags(
    "-fpermissive",
    Symptom::Error(&[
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
/// Off Baekjoon, `BOJ` is free to name a class or a namespace.
const NO_BOJ: Pardon =
    flags("BOJ undefined", Symptom::Error(&["macro 'BOJ'", "#define BOJ 1"]), &["-UBOJ"]);

pub(super) const IN_C: &[Pardon] = &[
    VOID_MAIN,
    INT64,
    PERMISSIVE,
    NO_BOJ,
    header!("stdbool.h", "bool true false"),
    header!("limits.h", "INT_MAX INT_MIN"),
];

pub(super) const IN_CPP: &[Pardon] = &[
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
    prelude("`gets` declared", Symptom::Undeclared("gets"), "extern \"C\" char *gets(char *);"),
    flags("<iostream.h> supplied", Symptom::Error(&["<iostream.h>"]), &["-iwithprefix", "old"]),
    flags("narrowing allowed", Symptom::Error(&["narrowing]"]), &["-Wno-narrowing"]),
    // Windows does not have these names in the way: the Bessel functions, and BSD's `strchr`.
    prelude(
        "the C library's `y1` and its kin hidden",
        Symptom::Error(&[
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

/// Compiles again with each pardon that the messages ask for, until they ask for no more.
pub(super) fn as_needed(
    workshop: &mut Workshop<'_>,
    pardons: &[&Pardon],
    mut compile: impl FnMut(&mut Workshop<'_>, &[&str]) -> Result<Attempt>,
) -> Result<Attempt> {
    let mut attempt = compile(workshop, &[])?;
    let (mut granted, mut unused): (Vec<&Pardon>, Vec<&Pardon>) = (Vec::new(), pardons.to_vec());
    loop {
        let before = granted.len();
        granted.extend(unused.extract_if(.., |pardon| pardon.symptom.shows_in(&attempt)));
        if granted.len() == before {
            break;
        }
        let preludes: Vec<&str> = granted.iter().map(|pardon| pardon.prelude).collect();
        let header = workshop.write("forgiven.h", (preludes.join("\n") + "\n").as_bytes())?;
        let header = header.to_string_lossy();
        let flags = granted.iter().flat_map(|pardon| pardon.flags).copied();
        attempt = compile(workshop, &flags.chain(["-include", &header]).collect::<Vec<&str>>())?;
    }
    if attempt.is_built {
        workshop.concessions.extend(granted.iter().map(|pardon| pardon.concession.to_owned()));
    }
    Ok(attempt)
}

impl Symptom {
    fn shows_in(&self, attempt: &Attempt) -> bool {
        let says = |phrases: &[&str]| phrases.iter().any(|&one| attempt.messages.contains(one));
        match self {
            Self::Remark(phrases) => says(phrases),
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
