//! A second run into the same folder loses nothing.

use crate::quick;
use testkit::school::*;

#[test]
fn late_work_alone_does_not_replace_the_class() {
    let school = quick::school();
    school.put("ann.tgz", &school.right);
    school.put("bo.tgz", &school.flawed);
    school.run("in", &[]).expect_code(0);
    let first = school.course.read("out/grades.csv");

    // Even work with the very same answers is another student's.
    school.course.write_all("late/cy", &school.right);
    let refusal = school.run("late", &[]).expect_code(2);
    refusal.expect_text("holds the results of 2 submissions that late lacks, such as ann, bo");
    assert_eq!(school.course.read("out/grades.csv"), first);

    school.run("late", &["--drop-missing"]).expect_code(0);
    school.expect(&[("cy", FULL, "")]);
    assert_eq!(school.course.read("out/earlier/1/grades.csv"), first);
    assert!(
        school
            .course
            .read("out/earlier/1/reports/bo.txt")
            .contains("17 of 18")
    );
    let kept = school
        .course
        .read("out/earlier/1/answers/bo/todo10_search_with_heap.rs");
    assert!(kept.contains("flawed"));
    assert!(!school.course.path("out/answers/bo").exists());
}

#[test]
fn work_that_is_replaced_is_kept_and_the_change_is_told() {
    let school = quick::school();
    school.put("ann.tgz", &school.flawed);
    school.run("in", &[]).expect_code(0);
    school.put("ann.tgz", &school.right);
    school.run("in", &[]).expect_text("ann: was 17, is 18");
    assert!(
        school
            .course
            .read("out/earlier/1/reports/ann.txt")
            .contains("17 of 18")
    );
    school
        .run("in", &[])
        .expect_text("0 graded, 1 already graded");
    assert!(!school.course.path("out/earlier/2").exists());
}

#[test]
fn what_was_edited_by_hand_is_saved() {
    let school = quick::school();
    school.put("ann.tgz", &school.flawed);
    school.run("in", &[]).expect_code(0);
    school.course.edit("out/grades.csv", "ann,17", "ann,15");
    school
        .course
        .edit("out/reports/ann.txt", "Score", "Well done! Score");
    school.course.write("out/reports/my notes.txt", "mine");
    school
        .run("in", &[])
        .expect_text("edited by hand")
        .expect_text("adjustments.csv. grades.csv reports/ann.txt");
    school.expect(&[("ann", FULL - 1, "")]);
    assert!(
        school
            .course
            .read("out/earlier/1/grades.csv")
            .contains("ann,15")
    );
    assert!(
        school
            .course
            .read("out/earlier/1/reports/ann.txt")
            .contains("Well done!")
    );
    assert_eq!(school.course.read("out/reports/my notes.txt"), "mine");
}

#[test]
fn a_folder_of_version_1_is_taken_over_whole() {
    let school = quick::school();
    let manifest = r#"{"format_version": 1, "week": "week07", "reports": ["ann", "bo", "gone"]}"#;
    for (path, text) in [
        (".class.json", manifest),
        ("grades.csv", "edited or not"),
        ("reports/ann.txt", "Ann's"),
        ("reports/bo.txt", "Bo's"),
        ("adjustments.csv", "student,mark,comment\nann,0,Copied.\n"),
    ] {
        school.course.write(&format!("out/{path}"), text);
    }
    school.put("ann.tgz", &school.right);
    school
        .run("in", &[])
        .expect_code(2)
        .expect_text("1 submission that in lacks, such as bo");

    school.put("bo.tgz", &school.right);
    school.run("in", &[]).expect_code(0);
    school.expect(&[("ann", 0, "adjusted"), ("bo", FULL, "")]);
    assert_eq!(
        school.course.read("out/earlier/1/grades.csv"),
        "edited or not"
    );
    assert_eq!(school.course.read("out/earlier/1/reports/bo.txt"), "Bo's");
}

#[test]
fn a_folder_of_other_marks_is_not_overwritten() {
    let school = quick::school();
    school.course.write("in/a.txt", "");
    school.course.write("out/grades.csv", "mine");
    school
        .run("in", &[])
        .expect_code(2)
        .expect_text("already has a grades.csv");
    school.course.write(
        "out/.class.json",
        r#"{"format_version": 1, "week": "week05", "reports": []}"#,
    );
    school
        .run("in", &[])
        .expect_code(2)
        .expect_text("holds the marks of week05");
    assert_eq!(school.course.read("out/grades.csv"), "mine");
}
