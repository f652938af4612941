//! A teacher's course, and `teacher upgrade`.

use super::{contents, fixture, teacher, unpacked};
use std::fs;
use std::path::Path;
use testkit::{TempCourse, cargo};

fn append(folder: &Path, file: &str, text: &str) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap_or_default() + text).unwrap();
}

/// Upgrades twice. Every old file is then in its place or in the backup.
fn upgrade_losing_nothing(folder: &Path) {
    let before = contents(folder);
    let run = teacher(folder, &["upgrade"]).expect_code(0);
    let (_, backup) = run.stdout.split_once("old files are in ").unwrap();
    let backup = backup.lines().next().unwrap().replace('\\', "/");
    let after = contents(folder);
    for (path, text) in &before {
        let places = [path.clone(), format!("{backup}/{path}")];
        let is_kept = places.iter().any(|place| after.get(place) == Some(text));
        assert!(is_kept, "{path} is lost");
    }
    teacher(folder, &["upgrade"])
        .expect_code(0)
        .expect_text("up to date");
    assert_eq!(contents(folder), after);
}

#[track_caller]
fn expect_refusal(folder: &Path, texts: &[&str]) {
    let before = contents(folder);
    let mut run = teacher(folder, &["upgrade"]).expect_code(2);
    for text in texts {
        run = run.expect_text(text);
    }
    assert_eq!(contents(folder), before);
}

#[test]
fn an_own_course_loses_its_tools_and_keeps_its_checks() {
    let folder = unpacked("own-course.tgz");
    let folder = folder.path();
    teacher(folder, &["generate"])
        .expect_code(2)
        .expect_text("`teacher upgrade`");
    upgrade_losing_nothing(folder);

    let files = contents(folder);
    assert!(!folder.join("crates").exists() && !folder.join("checks/src").exists());
    assert!(!files["README.md"].contains("cargo run"));
    assert!(files[".gitignore"].contains("/solutions/seed.toml"));
    assert!(files["solutions/words/teacher/hidden.toml"].contains("id = \"first\""));
    let run = cargo(folder, &["run", "--offline", "-p", "words"]).expect_code(0);
    assert!(!run.stderr.contains("warning"), "{run}");
    super::grader(folder, &["check", "--solutions"]).expect_code(0);

    // Deeper inputs join the old ones, and no result that was stored changes.
    let generated = teacher(folder, &["generate"]).expect_code(0);
    assert!(!generated.stdout.contains(", is now "), "{generated}");
    super::grader(folder, &["check", "--solutions"]).expect_code(0);
}

#[test]
fn a_students_guide_that_the_teacher_changed_at_its_old_path_is_still_handed_out() {
    let (course, out) = (unpacked("own-course.tgz"), unpacked("own-handout.tgz"));
    let (course, out) = (course.path(), out.path());
    append(course, "docs/students.md", "Ask in room 4.\n");
    upgrade_losing_nothing(course);
    crate::docs::assert_links_resolve(course);
    teacher(course, &["generate"]).expect_code(0);
    let handout = ["handout", out.to_str().unwrap(), "--solutions", "words"];
    teacher(course, &handout).expect_code(0);
    assert!(contents(out)["docs/student/guide.md"].ends_with("Ask in room 4.\n"));
    assert!(!out.join("docs/students.md").exists());
}

#[test]
fn a_crate_of_the_teachers_stays_with_what_it_inherits() {
    let folder = unpacked("own-course.tgz");
    let folder = folder.path();
    let manifest = "[package]\nname = 'maze'\nedition.workspace = true\n";
    append(folder, "crates/maze/Cargo.toml", manifest);
    append(folder, "crates/maze/src/lib.rs", "");
    let dependency = "maze = { path = '../../crates/maze' }\n";
    let path = folder.join("exercises/words/Cargo.toml");
    let text = fs::read_to_string(&path).unwrap();
    let text = text.replace("[dependencies]\n", &format!("[dependencies]\n{dependency}"));
    fs::write(path, text).unwrap();
    upgrade_losing_nothing(folder);
    cargo(folder, &["tree", "--offline", "-p", "words"])
        .expect_code(0)
        .expect_text("maze");
}

#[test]
fn changed_tools_are_named_and_stay() {
    let folder = unpacked("own-course.tgz");
    append(folder.path(), "crates/report/src/lib.rs", "// Mine.\n");
    expect_refusal(folder.path(), &["crates/report", "cargo run -p teacher"]);
    fs::remove_dir_all(folder.path().join("crates/report")).unwrap();
    teacher(folder.path(), &["upgrade"]).expect_code(0);
}

#[test]
fn a_copy_of_the_search_course_is_told_to_merge_and_a_students_to_init() {
    let folder = unpacked("own-course.tgz");
    append(folder.path(), "checks/maps/tiny.txt", "S.G\n");
    expect_refusal(folder.path(), &["Merge the new release"]);
    expect_refusal(unpacked("own-handout.tgz").path(), &["grader init"]);
}

#[test]
fn a_week_of_format_1_is_migrated_once_its_judge_is_gone() {
    let course = TempCourse::fresh(&[]);
    testkit::copy_folder(&fixture("week"), course.root());
    course
        .check("10")
        .expect_code(2)
        .expect_text("`teacher upgrade`");
    let named = [
        "checks/week10/bridge.rs",
        "checks/week10/judges/mod.rs",
        "checks/week10/week.toml",
        "CHANGELOG.md",
    ];
    expect_refusal(course.root(), &named);

    fs::remove_file(course.path(named[0])).unwrap();
    fs::remove_dir_all(course.path("checks/week10/judges")).unwrap();
    course.edit(named[2], "judge = \"week10.walls_beside\"\n", "");
    let corpus = course.read("solutions/corpus/week10.toml");
    fs::remove_file(course.path("checks/course.toml")).unwrap();
    upgrade_losing_nothing(course.root());
    assert_eq!(
        course.read("solutions/week10/teacher/corpus.toml"),
        corpus.replace("format_version = 1", "format_version = 2")
    );
    assert_eq!(
        course.check("10").expect_code(1).json()["weeks"][0]["max_score"],
        4
    );
    course.teacher(&["generate"]).expect_code(0);
    course.grader(&["check", "--solutions"]).expect_code(0);

    course.write("solutions/corpus/week10.toml", corpus);
    course
        .teacher(&["verify"])
        .expect_code(2)
        .expect_text("`teacher upgrade`");
    expect_refusal(course.root(), &["two corpora"]);
}
