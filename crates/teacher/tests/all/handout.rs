//! `teacher handout`, and laying a newer course over an older copy, through the binary.

use handout::Handout;
use std::fs;
use std::path::Path;
use tempfile::tempdir;
use testkit::{Run, TempCourse, cargo, files_below, repository};

const STEP_COST: &str = "week07/src/todo01_step_cost.rs";
const SEARCH: &str = "week07/src/todo04_search.rs";

fn hand_out(course: &TempCourse, folder: &Path, weeks: &str) -> Run {
    course.teacher(&["handout", folder.to_str().unwrap(), "--weeks", weeks])
}

fn read(folder: &Path, file: &str) -> String {
    course::read_text(&folder.join(file)).unwrap()
}

#[test]
fn a_handout_has_stubs_and_nothing_of_the_teachers() {
    let (course, out) = (TempCourse::checkout(), tempdir().unwrap());
    let (out, search) = (out.path(), format!("exercises/{SEARCH}"));
    let stub = course.read(&search);
    course.solve("week07");
    course.write("exercises/week07/src/notes.rs", "private");
    course.write("checks/week07/week.toml~", "private");
    course.write(".git/HEAD", "private");
    hand_out(&course, out, "7").expect_code(0);

    assert_eq!(read(out, &search), stub);
    assert!(read(out, "README.md").contains("(exercises/week07/README.md)"));
    assert!(read(out, ".github/workflows/check.yml").contains("grader -- check"));
    for present in [
        "checks/week07/views/figures.toml",
        "checks/week07/challenges.toml",
        "checks/week07/gallery.toml",
        "checks/week07/check.rs",
        "checks/check.rs",
        "crates/maps/kit/src/lib.rs",
        "docs/search-course/challenges.md",
    ] {
        assert!(out.join(present).is_file(), "{present}");
    }
    crate::docs::assert_links_resolve(out);
    for absent in [
        "solutions",
        "docs/author",
        "docs/teacher",
        "docs/search-course/views.md",
        "crates/teacher",
        "checks/Cargo.toml",
        "exercises/week08",
        "checks/week08",
    ] {
        assert!(!out.join(absent).exists(), "{absent}");
    }
    for file in files_below(out) {
        let text = course::normalise(&fs::read(&file).unwrap());
        let file = file.strip_prefix(out).unwrap();
        assert!(
            !file.iter().any(|part| part == "tests") && text != "private",
            "{file:?}"
        );
        assert!(
            !text.lines().any(|line| line.trim() == course::ANSWER_BEGIN),
            "{file:?}"
        );
    }
    let tree = ["tree", "--workspace", "--offline", "--locked"];
    let tree = cargo(out, &tree).expect_code(0).expect_text("week07");
    assert!(!tree.stdout.contains("dev-dependencies") && !tree.stdout.contains("testkit"));
}

#[test]
fn a_handout_has_the_views_that_its_weeks_borrow() {
    let (course, out) = (TempCourse::checkout(), tempdir().unwrap());
    course.teacher(&["new-week", "extra"]).expect_code(0);
    let manifest = "checks/extra/week.toml";
    course.edit(manifest, "title = ", "views = \"week05\"\ntitle = ");
    course.write("checks/week05/views/more.rs", "use crate::week09_views;");
    let opened = course.open();
    let handout = Handout::of_weeks(course.root(), &[opened.week("extra").unwrap()]);
    handout.unwrap().write_to(out.path()).unwrap();

    for week in ["week05", "week09"] {
        let checks = out.path().join("checks").join(week);
        assert!(checks.join("views/mod.rs").is_file(), "{week}");
        assert!(!checks.join("week.toml").exists(), "{week}");
    }
    assert!(!out.path().join("checks/week08").exists());
}

#[test]
#[ignore = "slow"]
fn a_changed_lesson_is_refused_until_it_is_generated_and_then_survives() {
    let (course, out) = (TempCourse::checkout(), tempdir().unwrap());
    let (out, lesson) = (out.path().join("copy"), "exercises/week07/README.md");
    course.write(lesson, course.read(lesson) + "\nBring a pencil.\n");
    hand_out(&course, &out, "7")
        .expect_code(2)
        .expect_text("generate week07");
    assert!(!out.exists());
    course.teacher(&["generate", "7"]).expect_code(0);
    hand_out(&course, &out, "7").expect_code(0);
    assert!(read(&out, lesson).contains("Bring a pencil."));

    hand_out(&course, &course.path("crates/copy"), "7")
        .expect_code(2)
        .expect_text("outside");
    hand_out(&course, course.root(), "7")
        .expect_code(2)
        .expect_text("new or empty folder");
    hand_out(&course, &out, "77")
        .expect_code(2)
        .expect_text("there is no week");
}

#[test]
#[ignore = "slow"]
fn a_newer_course_updates_only_what_the_student_left_alone() {
    let (course, out) = (TempCourse::checkout(), tempdir().unwrap());
    let out = out.path();
    course.write("crates/maze/src/retired.rs", "// Old.");
    course.write("crates/maze/src/adopted.rs", "// Old.");
    // Only once its answers are out may a week's exercises be edited in a handout.
    let released = [
        "handout",
        out.to_str().unwrap(),
        "--weeks",
        "7",
        "--solutions",
        "7",
    ];
    course.teacher(&released).expect_code(0);
    let [step_cost, search] = [STEP_COST, SEARCH].map(|file| format!("exercises/{file}"));
    let edited = [
        &search,
        "exercises/week07/map.txt",
        "crates/maze/src/adopted.rs",
    ];
    for file in edited {
        fs::write(out.join(file), "mine").unwrap();
    }
    fs::write(
        out.join(&step_cost),
        read(out, &step_cost).replace('\n', "\r\n"),
    )
    .unwrap();

    for file in [STEP_COST, SEARCH] {
        course.edit(
            &format!("solutions/{file}"),
            "//!\n",
            "//!\n//! Reworded.\n",
        );
    }
    for file in ["retired", "adopted"] {
        fs::remove_file(course.path(&format!("crates/maze/src/{file}.rs"))).unwrap();
    }
    course.teacher(&["generate", "7"]).expect_code(0);
    hand_out(&course, out, "7")
        .expect_code(0)
        .expect_text(&search);
    assert!(read(out, &step_cost).contains("Reworded."));
    assert!(!out.join("crates/maze/src/retired.rs").exists());

    hand_out(&course, out, "8")
        .expect_code(0)
        .expect_text("week07, week08");
    assert!(out.join("checks/week07/week.toml").is_file());
    for views in ["checks/week07/views/", "checks/week08/views/"] {
        assert!(out.join(views).join("mod.rs").is_file());
    }
    let tree = cargo(out, &["tree", "--workspace", "--offline", "--locked"]);
    tree.expect_code(0)
        .expect_text("week07")
        .expect_text("week08");
    for file in edited {
        assert_eq!(read(out, file), "mine");
    }
}

#[test]
#[ignore = "builds the grader from nothing, which takes about a minute"]
fn a_handout_builds_is_lint_free_and_is_not_rebuilt_by_a_students_edit() {
    let (course, home) = (TempCourse::checkout(), tempdir().unwrap());
    let out = home.path().join("my course");
    hand_out(&course, &out, "7").expect_code(0);
    drop(course);
    let grader = |args: &[&str]| {
        cargo(
            &out,
            &[&["run", "--offline", "-p", "grader", "--"], args].concat(),
        )
    };
    let first = grader(&["check"])
        .expect_code(1)
        .expect_text("0 of 18 passed");
    assert!(!first.stderr.contains("warning"), "{first}");
    cargo(&out, &["fmt", "--all", "--check"]).expect_code(0);
    cargo(
        &out,
        &[
            "clippy",
            "--offline",
            "-p",
            "week07",
            "--",
            "-D",
            "warnings",
        ],
    )
    .expect_code(0);

    let solution = repository().join("solutions").join(STEP_COST);
    fs::copy(solution, out.join("exercises").join(STEP_COST)).unwrap();
    let manifest = "exercises/week07/Cargo.toml";
    fs::write(
        out.join(manifest),
        read(&out, manifest).replace("0.1.0", "0.2.0"),
    )
    .unwrap();
    let second = grader(&["check"])
        .expect_code(1)
        .expect_text("1 of 18 passed");
    assert!(!second.stderr.contains("Compiling"), "{second}");

    grader(&["init", "../again"])
        .expect_code(0)
        .expect_text("with week07.");
    assert_eq!(
        read(&home.path().join("again"), "Cargo.toml"),
        read(&out, "Cargo.toml")
    );
}

#[test]
#[ignore = "slow"]
fn a_new_week_joins_the_outline_and_a_handout_keeps_its_title_and_order() {
    let (course, out) = (TempCourse::checkout(), tempdir().unwrap());
    let outline = course.read("checks/course.toml");
    let tables = &outline[outline.find("[libraries]").unwrap()..];
    course.write(
        "checks/course.toml",
        format!("title = 'Rust 101'\nweeks = ['week06'] # mine\n{tables}"),
    );
    course.teacher(&["new-week", "basics"]).expect_code(0);
    course.teacher(&["new-week", "arrays"]).expect_code(0);
    let outline = course.read("checks/course.toml");
    assert!(
        outline.contains("\"week09\", \"arrays\"] # mine\n"),
        "{outline}"
    );

    hand_out(&course, out.path(), "arrays,basics")
        .expect_code(0)
        .expect_text("with basics, arrays.");
    let readme = read(out.path(), "README.md");
    assert!(readme.starts_with("# Rust 101\n") && readme.contains("README.md)\n- [arrays]"));
    let copy = course::Course::find(Some(out.path())).unwrap();
    let weeks: Vec<&str> = copy.weeks().iter().map(|week| &*week.name).collect();
    assert_eq!(
        (copy.title(), &weeks[..]),
        ("Rust 101", &["basics", "arrays"][..])
    );
}
