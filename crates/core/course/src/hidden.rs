//! Checkpoints that students never receive, with their values.
//!
//! `teacher` writes this file into the private copy of a week by which it grades.

use crate::snapshot::DESCRIPTION;
use crate::{Exercise, read_text};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;

const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Hidden {
    format_version: u32,
    note: String,
    /// Whether a report must keep the calls to itself.
    pub is_secret: bool,
    pub checkpoints: Vec<HiddenCheckpoint>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct HiddenCheckpoint {
    /// Its id.
    pub exercise: String,
    pub call: String,
    pub value: String,
}

impl Hidden {
    pub const FILE_NAME: &str = "hidden.json";

    pub fn new(checkpoints: Vec<HiddenCheckpoint>, is_secret: bool) -> Hidden {
        Hidden {
            format_version: FORMAT_VERSION,
            note: DESCRIPTION.to_string(),
            is_secret,
            checkpoints,
        }
    }

    pub(crate) fn read(week_folder: &Path) -> Result<Hidden> {
        let path = week_folder.join(Hidden::FILE_NAME);
        if !path.exists() {
            return Ok(Hidden::default());
        }
        let fault = || format!("cannot use {}. Make the bundle again", path.display());
        let hidden: Hidden = serde_json::from_str(&read_text(&path)?).with_context(fault)?;
        ensure!(hidden.format_version == FORMAT_VERSION, fault());
        Ok(hidden)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it holds only text and numbers") + "\n"
    }

    pub fn of(&self, exercise: &Exercise) -> impl Iterator<Item = &HiddenCheckpoint> {
        self.checkpoints
            .iter()
            .filter(|it| it.exercise == exercise.id)
    }
}
