//! A week of second-year exercises, written with no generator: a parser, a tree, a type with
//! state, an iterator, a closure, generics, and contracts that leave something open.

use crate::{TempCourse, copy_folder, repository};
use std::fs;

impl TempCourse {
    /// A course whose one week, `deep`, is not generated yet.
    pub fn deep() -> TempCourse {
        let course = TempCourse::new_course("Deep");
        let fixtures = repository().join("crates/teacher/tests/all/recorded/fixtures/deep");
        copy_folder(&fixtures, &course.path("solutions/deep/src"));
        let manifest = "solutions/deep/src/week.toml";
        course.write("checks/deep/week.toml", course.read(manifest));
        fs::remove_file(course.path(manifest)).expect("it was just read");
        course.write("exercises/deep/README.md", "# Deep\n");
        course
    }
}
