//! A lesson's pictures on their way to students.

use super::{course_of, grader, hand_out};
use std::fs;
use tempfile::tempdir;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\xff\x00";
const LESSON: &str = "exercises/intro/README.md";
const PICTURE: &str = "exercises/intro/img/my picture.png";

#[test]
fn the_pictures_that_a_lesson_names_go_out_and_a_missing_one_is_reported() {
    let (course, out) = (course_of("Mine", &["intro"]), tempdir().unwrap());
    let (out, plain) = (out.path(), course.read(LESSON));
    let pictures = "\n![a map](img/my%20picture.png) ![lost](lost.png)\n";
    course.write(LESSON, plain.clone() + pictures);
    course.write(PICTURE, PNG);
    course.write("exercises/intro/answers.png", PNG);
    let missing = "there is no file exercises/intro/lost.png. Put it there";
    let verify = ["verify", "--no-corpus"];
    for args in [&["generate"][..], &verify] {
        course.teacher(args).expect_code(0).expect_text(missing);
    }
    hand_out(&course, out, &[])
        .expect_code(0)
        .expect_text(missing);
    assert_eq!(fs::read(out.join(PICTURE)).unwrap(), PNG);
    assert!(!out.join("exercises/intro/answers.png").exists());

    // A student who has lost the week's folder still has its lesson whole.
    let aside = out.join("aside");
    fs::rename(out.join("exercises/intro/img"), &aside).unwrap();
    fs::write(out.join(LESSON), "").unwrap();
    grader(out, &["lesson", "--html", "site"])
        .expect_code(0)
        .expect_text(missing);
    let page = fs::read_to_string(out.join("site/intro.html")).unwrap();
    assert!(page.contains("<img alt=\"a map\" src=\"data:image/png"));
    fs::rename(&aside, out.join("exercises/intro/img")).unwrap();

    course.write(PICTURE, [PNG, b"new"].concat());
    hand_out(&course, out, &[])
        .expect_code(2)
        .expect_text("teacher generate intro");

    course.write(LESSON, plain);
    course.teacher(&["generate"]).expect_code(0);
    hand_out(&course, out, &[]).expect_code(0);
    assert!(!out.join(PICTURE).exists() && course.path(PICTURE).exists());
}
