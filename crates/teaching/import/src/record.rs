//! Remembers what each week was imported from, so that nothing is imported twice, however the
//! teacher has since renamed or edited it.

use crate::candidate::{Candidate, Task, quoted};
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

/// Removes the exercises that the course has, and returns how many they were. Two courses may use
/// one name, so the stub or the solution must be the same too.
pub fn leave_out_known(course: &Course, candidates: &mut Vec<Candidate>) -> Result<usize> {
    let mut known = Vec::new();
    let weeks = fs::read_dir(course.root().join("solutions")).into_iter();
    let paths = weeks.flatten().flatten().map(|it| it.path().join(PATH));
    for path in paths.filter(|it| it.is_file()) {
        let record: Record = course::read_toml(&path)?;
        ensure!(
            record.format_version == FORMAT_VERSION,
            "{}: format_version must be {FORMAT_VERSION}",
            path.display()
        );
        known.extend(record.exercise);
    }
    let is_known = |task: &Task| {
        let [stub, solution] = &task.checksums;
        let mut named = known.iter().filter(|it| it.name == task.source_name);
        named.any(|it| it.stub == *stub || it.solution == *solution)
    };
    let exercises = candidates.iter().flat_map(|it| &it.exercises);
    let count = exercises.filter(|it| is_known(it)).count();
    for candidate in candidates.iter_mut() {
        candidate.exercises.retain(|it| !is_known(it));
    }
    candidates.retain(|it| !it.exercises.is_empty());
    Ok(count)
}
