//! The failure report as JSON.

use std::env;

use serde_json::{Value, json};

use super::report::{Report, VERSION};
use crate::app::cli::judgement;
use crate::app::debug::suggest::Suggestion;
use crate::app::io::escape;
use crate::dungeon::cells_in;

impl Report<'_> {
    pub(in crate::app::cli) fn to_json(&self) -> Value {
        let file = &self.shrunk.file;
        let folder = &self.folder;
        let mut value = judgement::to_json(&self.shrunk.judgement);
        value["origin"] = json!(self.failure.origin);
        value["shrinking"] = json!(self.shrunk.status);
        value["minimal"] = json!({ "input": self.dialect.file(file), "dungeons": file.len(), "cells": cells_in(file) });
        value["stderr"] = json!(self.shrunk.judgement.stderr);
        value["findings"] = json!(self.findings);
        value["likely_cause"] = json!(
            self.cause.map(|fault| json!({ "name": fault.name(), "mistake": fault.mistake() }))
        );
        value["files"] =
            folder.names().map(|name| escape::path_as_text(&folder.path.join(name))).collect();
        value["other_dialect"] = json!(self.other_dialect);
        value["replay"] = json!(folder.replay);
        match &self.suggestion {
            Some(Suggestion::Fix(lines)) => {
                value["suggestion"] = json!(lines[0]);
                value["suggestion"]["other_lines"] = json!(lines[1..]);
            }
            Some(_) => value["suggestion"] = Value::Null,
            None => {}
        }
        value
    }

    /// The contents of `failure.json`.
    pub(super) fn saved_json(&self) -> Value {
        let flags: Vec<String> =
            env::args_os().skip(1).map(|word| escape::path_as_text(word.as_ref())).collect();
        json!({
            "version": VERSION,
            "verdict": judgement::key(self.shrunk.judgement.verdict),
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
            "replay": self.folder.replay_in_folder,
            "failure": self.to_json(),
        })
    }
}
