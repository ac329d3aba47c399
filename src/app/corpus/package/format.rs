//! The layouts that we can write.

use std::fmt;

use super::judges::{self, Judge};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Plain,
    Icpc,
    IcpcLegacy,
    Domjudge,
    Dmoj,
    Hydro,
    Uoj,
    Luogu,
    Qduoj,
    Polygon,
}

impl Format {
    pub(crate) const ALL: [Self; 10] = [
        Self::Plain,
        Self::Icpc,
        Self::IcpcLegacy,
        Self::Domjudge,
        Self::Dmoj,
        Self::Hydro,
        Self::Uoj,
        Self::Luogu,
        Self::Qduoj,
        Self::Polygon,
    ];

    pub(super) fn judge(self) -> &'static Judge {
        match self {
            Self::Plain => &judges::plain::JUDGE,
            Self::Icpc => &judges::icpc::JUDGE,
            Self::IcpcLegacy => &judges::icpc_legacy::JUDGE,
            Self::Domjudge => &judges::domjudge::JUDGE,
            Self::Dmoj => &judges::dmoj::JUDGE,
            Self::Hydro => &judges::hydro::JUDGE,
            Self::Uoj => &judges::uoj::JUDGE,
            Self::Luogu => &judges::luogu::JUDGE,
            Self::Qduoj => &judges::qduoj::JUDGE,
            Self::Polygon => &judges::polygon::JUDGE,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.judge().name
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
