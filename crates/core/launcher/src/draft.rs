//! A week on its way from `teacher` to the visualizer.

use anyhow::Result;
use course::{Course, Starter, Week};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Those generated parts of a week that its views need. `generate` records figures before it has
/// written any file, so they cannot be read from the course.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    name: String,
    starter: String,
    stub_errors: BTreeMap<String, String>,
    crates_lock: Option<String>,
}

impl Draft {
    pub(crate) fn of(week: &Week) -> Draft {
        Draft {
            name: week.name.clone(),
            starter: week.starter.to_string(),
            stub_errors: week.stub_errors.clone(),
            crates_lock: week.dependencies.lock.clone(),
        }
    }

    /// The week again, with its other parts from a course that need not have been generated.
    pub fn into_week(self, course: &Course) -> Result<Week> {
        let mut week = course.week(&self.name)?.clone();
        week.starter = Starter::parse(&self.starter)?;
        week.stub_errors = self.stub_errors;
        week.dependencies.lock = self.crates_lock;
        Ok(week)
    }
}
