//! Lets one compiled copy of a source hold many edits. An environment variable chooses the edit that
//! is active in a run, which is much faster than compiling a copy for each edit.

/// The environment variable that holds the number of the active edit.
pub(crate) const EDIT_VARIABLE: &str = "DUNGEON_EDIT";

/// How a program in one language reads [`EDIT_VARIABLE`].
#[derive(Clone, Copy)]
pub(crate) struct Switch {
    /// Code to put before the source.
    pub(crate) prelude: &'static str,
    /// An expression that is true when the edit with this number is active.
    pub(crate) condition: fn(usize) -> String,
    /// Whether the initial value of a global variable may use that expression.
    pub(crate) works_in_globals: bool,
}

pub(super) const C: Switch = Switch {
    prelude: include_str!("include/edit_switch.h"),
    condition: |number| format!("dungeon_edit() == {number}"),
    works_in_globals: false,
};

pub(super) const CPP: Switch = Switch { works_in_globals: true, ..C };

pub(super) const JAVA: Switch = Switch {
    prelude: "",
    condition: |number| format!(r#""{number}".equals(System.getenv("{EDIT_VARIABLE}"))"#),
    works_in_globals: true,
};
