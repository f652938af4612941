//! Remembers what each week was imported from, so that nothing is imported twice, however the
//! teacher has since renamed or edited it.

use crate::spelling::quoted;
use crate::task::Task;
use anyhow::{Result, ensure};
use course::Course;
use serde::Deserialize;
use std::fs;

/// In the week's folder of solutions/.
pub const PATH: &str = "teacher/imported.toml";
const FORMAT_VERSION: u32 = 1;

#[derive(Deserialize)]
struct Record {
    format_version: u32,
    #[serde(default)]
    exercise: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    name: String,
    stub: String,
    solution: String,
}

pub fn text(exercises: &[Task]) -> String {
    let mut text = format!(
        "# Names and checksums from the source, by which `teacher import` takes nothing twice.\n\
         format_version = {FORMAT_VERSION}\n"
    );
    for task in exercises {
        let (name, [stub, solution]) = (quoted(&task.source_name), &task.checksums);
        text += &format!(
            "\n[[exercise]]\nname = {name}\nstub = \"{stub}\"\nsolution = \"{solution}\"\n"
        );
    }
    text
}

/// The exercises that a course has imported.
pub struct Known(Vec<Entry>);

impl Known {
    pub fn read(course: &Course) -> Result<Known> {
        let mut known = Vec::new();
        let weeks = fs::read_dir(course.root().join("solutions")).into_iter();
        let paths = weeks.flatten().flatten().map(|week| week.path().join(PATH));
        for path in paths.filter(|path| path.is_file()) {
            let record: Record = course::read_toml(&path)?;
            ensure!(
                record.format_version == FORMAT_VERSION,
                "{}: format_version must be {FORMAT_VERSION}",
                path.display()
            );
            known.extend(record.exercise);
        }
        Ok(Known(known))
    }

    /// Two courses may use one name, so the stub or the solution must be the same too.
    pub fn has(&self, task: &Task) -> bool {
        let [stub, solution] = &task.checksums;
        let mut named = self.0.iter().filter(|entry| entry.name == task.source_name);
        named.any(|entry| entry.stub == *stub || entry.solution == *solution)
    }
}
