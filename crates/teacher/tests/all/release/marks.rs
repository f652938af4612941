//! Folders of marks, and the submissions that they were made from.

use super::{contents, teacher, unpacked};
use std::path::Path;
use testkit::{TempCourse, copy_folder};

/// Marks the old submissions into the old folder, and returns its grades.csv.
fn marked_again(course: &Path, week: &str) -> String {
    let before = contents(&course.join("marks"));
    let class = ["class", week, "in", "--out", "marks", "--no-sandbox"];
    teacher(course, &class).expect_code(0);
    let mut after = contents(&course.join("marks"));
    for path in before.keys().filter(|path| !path.starts_with(".cache/")) {
        assert!(after.contains_key(path), "{path} is lost");
    }
    after.remove("grades.csv").unwrap()
}

#[test]
#[ignore = "slow"]
fn the_first_releases_submission_gets_its_old_mark_in_its_old_folder() {
    let course = TempCourse::fresh(&["week07"]);
    copy_folder(unpacked("first-marks.tgz").path(), course.root());
    let grades = marked_again(course.root(), "7");
    // Two of the week's contracts have gained a checkpoint since.
    assert!(grades.contains("\nAnn,2,18,\"outdated: "), "{grades}");
    assert!(grades.contains(",,Ann Example,"), "{grades}");
}

#[test]
fn the_second_releases_submission_gets_its_old_mark_in_the_upgraded_course() {
    let course = unpacked("own-course.tgz");
    let course = course.path();
    copy_folder(unpacked("second-marks.tgz").path(), course);
    teacher(course, &["upgrade"]).expect_code(0);
    teacher(course, &["generate"]).expect_code(0);
    let grades = marked_again(course, "words");
    assert!(grades.contains("\nAnn,2,7,,,Ann Example,"), "{grades}");
}
