//! A teacher's own course, or their own version of ours, through the binaries.

mod copies;
mod drafts;
mod leaks;
mod new_course;
mod pictures;

use std::path::Path;
use testkit::{Run, TempCourse};

fn grader(folder: &Path, args: &[&str]) -> Run {
    Run::of(testkit::command("grader").current_dir(folder).args(args))
}

/// `teacher handout FOLDER FLAGS…`
fn hand_out(course: &TempCourse, folder: &Path, flags: &[&str]) -> Run {
    course.teacher(&[&["handout", folder.to_str().unwrap()], flags].concat())
}

/// A new course with these weeks, each as `new-week` writes it.
fn course_of(title: &str, weeks: &[&str]) -> TempCourse {
    let course = TempCourse::new_course(title);
    for week in weeks {
        course.teacher(&["new-week", week]).expect_code(0);
    }
    course
}
