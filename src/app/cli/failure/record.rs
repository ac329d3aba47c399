//! A failure, as programs read it and as its folder keeps it.

use std::env;

use anyhow::Result;
use console::strip_ansi_codes;
use serde_json::{Value, json};

use super::Report;
use crate::app::cli::{judgement, table};
use crate::app::debug::suggest::Mending;
use crate::app::io::escape;
use crate::app::run::process::MIB;
use crate::dungeon::cells_in;

const VERSION: &str = env!("CARGO_PKG_VERSION");

impl Report<'_> {
    pub(in crate::app::cli) fn to_json(&self) -> Value {
        let (file, folder) = (&self.reduced.file, &self.folder);
        let mut value = judgement::to_json(&self.reduced.judgement);
        value["origin"] = json!(self.failure.origin);
        value["shrinking"] = json!(self.reduced.shrinking);
        value["minimal"] = json!({ "input": self.dialect.file(file), "dungeons": file.len(), "cells": cells_in(file) });
        value["stderr"] = json!(self.reduced.judgement.stderr);
        value["findings"] = json!(self.findings);
        value["likely_cause"] = json!(
            self.cause.map(|fault| json!({ "name": fault.name(), "mistake": fault.mistake() }))
        );
        value["files"] =
            folder.names().map(|name| escape::path_as_text(&folder.path.join(name))).collect();
        value["other_dialect"] = json!(self.other_dialect);
        value["replay"] = json!(folder.replay);
        match &self.mending {
            Some(Mending::Found(lines)) => {
                value["suggestion"] = json!(lines[0]);
                value["suggestion"]["other_lines"] = json!(lines[1..]);
            }
            Some(_) => value["suggestion"] = Value::Null,
            None => {}
        }
        value
    }

    pub(super) fn save(&self) -> Result<()> {
        self.folder.save_reports(&[table::json(&self.record())?, self.letter(), self.page()])
    }

    fn record(&self) -> Value {
        let flags: Vec<String> =
            env::args_os().skip(1).map(|word| escape::path_as_text(word.as_ref())).collect();
        json!({
            "version": VERSION,
            "verdict": judgement::key(self.reduced.judgement.verdict),
            "seed": self.seed.map(|seed| seed.to_string()),
            "flags": flags,
            "dialect": self.dialect,
            "limits": {
                "cpu_seconds": self.limits.time.as_secs_f64(),
                "memory_bytes": self.limits.memory,
                "output_bytes": self.limits.output,
                "stack_bytes": self.limits.stack,
            },
            "sandbox": self.is_confined,
            "copies": self.folder.hashes_of_copies(),
            "replay": self.folder.replay_within,
            "failure": self.to_json(),
        })
    }

    /// For whoever is sent the folder.
    fn letter(&self) -> String {
        let flags: Vec<String> =
            env::args_os().skip(1).map(|word| escape::shell_word(&word)).collect();
        let seed = self.seed.map(|seed| format!(" with seed {seed}")).unwrap_or_default();
        let limits = self.limits;
        let [memory, output, stack] =
            [limits.memory, limits.output, limits.stack].map(|bytes| bytes / MIB);
        let missing = match self.source {
            Some(_) => "",
            None => "The solution is not in this folder: bring it here before you replay.\n",
        };
        format!(
            "{}Found by version {VERSION}{seed}: dungeon {}\n\
             Limits: {} s, {memory} MiB of memory, {output} MiB of output, {stack} MiB of stack\n\
             {missing}Replay, in this folder: {}\n",
            strip_ansi_codes(&self.account()),
            flags.join(" "),
            limits.time.as_secs_f64(),
            self.folder.replay_within
        )
    }
}
