//! Right answers as a student would hand them in.

use crate::TempCourse;
use course::{ANSWER_BEGIN, ANSWER_END, STUB_PREFIX};
use std::collections::BTreeMap;

/// Exercise files by name, such as `todo04_search.rs`.
pub type Files = BTreeMap<String, String>;

impl TempCourse {
    /// A week's solutions, without the marks that show where they came from.
    pub fn own_answers(&self, week: &str) -> Files {
        let course = self.open();
        let exercises = &course.week(week).expect("a week").exercises;
        let marks = [ANSWER_BEGIN, ANSWER_END, STUB_PREFIX];
        let is_kept = |line: &&str| {
            !marks
                .iter()
                .any(|mark| line.trim().starts_with(mark.trim()))
        };
        exercises
            .iter()
            .map(|exercise| {
                let solution = self.read(&format!("solutions/{week}/{}", exercise.file()));
                let text = solution.split_inclusive('\n').filter(is_kept).collect();
                (format!("{}.rs", exercise.module()), text)
            })
            .collect()
    }

    pub fn write_all(&self, folder: &str, files: &Files) {
        for (name, text) in files {
            self.write(&format!("{folder}/{name}"), text);
        }
    }
}

/// A copy of `files` in which `code` runs first in the public function of the exercise `id`.
pub fn with_code(files: &Files, id: &str, code: &str) -> Files {
    let mut files = files.clone();
    let (_, text) = files
        .iter_mut()
        .find(|(name, _)| name.starts_with(id))
        .expect("an exercise");
    let function = text.find("\npub fn ").expect("a public function");
    let body = function + text[function..].find("{\n").expect("a body") + 2;
    text.insert_str(body, &format!("    {code}\n"));
    files
}
