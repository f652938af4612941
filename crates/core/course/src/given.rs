//! What `generate` has learnt by comparing an exercise's stub with its solution. It holds only
//! code that students are given.

use crate::{REGENERATE, snapshot};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Given {
    /// The paths in the week of the further files that are the student's to fill in.
    pub answer_files: Vec<String>,
    /// The text of each definition that the checks rely on.
    pub definitions: Vec<String>,
    /// The derived comparisons that they rely on, such as "PartialEq for Point".
    pub derived: Vec<String>,
    /// Where no call shows that the task is still there, the names of which some must remain.
    pub words: Vec<String>,
    /// Those that the student's own tests must catch. The first is variant 1 of the program.
    pub wrong_versions: Vec<WrongVersion>,
}

/// A given function with one small change.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct WrongVersion {
    /// Its index among the definitions.
    pub function: usize,
    /// The changed body, on one line.
    pub body: String,
    pub old_line: String,
    pub new_line: String,
}

impl Given {
    pub(crate) const NOTHING: &Given = &Given {
        answer_files: Vec::new(),
        definitions: Vec::new(),
        derived: Vec::new(),
        words: Vec::new(),
        wrong_versions: Vec::new(),
    };

    pub(crate) fn read(path: &Path) -> Result<Given> {
        let text = snapshot::read(path)?;
        let fault = || format!("cannot use {}. {REGENERATE}", path.display());
        let (version, json) = text.split_once('\n').with_context(fault)?;
        ensure!(version == version_line(), fault());
        serde_json::from_str(json).with_context(fault)
    }

    /// The text of its snapshot, unless there is nothing to store.
    pub fn to_text(&self) -> Option<String> {
        let json = serde_json::to_string_pretty(self).ok()?;
        (self != Given::NOTHING).then(|| format!("{}\n{json}", version_line()))
    }
}

fn version_line() -> String {
    format!("format_version {FORMAT_VERSION}")
}
