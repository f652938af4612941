//! Follows docs/author/adapting.md on copies of the shipped weeks.

use std::fs;
use testkit::{Run, TempCourse};

const MANIFEST: &str = "checks/week05/week.toml";
const LESSON: &str = "exercises/week05/README.md";
const CORPUS: &str = "solutions/week05/teacher/corpus.toml";

fn verify(course: &TempCourse) -> Run {
    course.teacher(&["verify", "--no-corpus"])
}

/// Checks that `verify` refuses the course, and names these places and no generated one.
#[track_caller]
fn expect_places(course: &TempCourse, places: &[&str]) {
    let mut run = verify(course).expect_code(2);
    assert!(!run.stderr.contains("__grader"), "{run}");
    for place in places {
        run = run.expect_text(place);
    }
}

/// Removes each `[[table]]` that holds the text.
fn remove_entries(course: &TempCourse, file: &str, text: &str) {
    let old = course.read(file);
    let kept: Vec<&str> = old.split("\n[[").filter(|it| !it.contains(text)).collect();
    course.write(file, kept.join("\n[["));
}

fn replace_all(course: &TempCourse, file: &str, old: &str, new: &str) {
    course.write(file, course.read(file).replace(old, new));
}

fn rename(course: &TempCourse, old: &str, new: &str) {
    fs::rename(course.path(old), course.path(new)).unwrap();
}

#[test]
#[ignore = "slow"]
fn an_exercise_that_others_call_is_removed_by_giving_it_away() {
    let course = TempCourse::fresh(&["week05"]);
    let (solution, provided, inputs) = (
        "solutions/week05/src/todo02_is_open.rs",
        "solutions/week05/src/provided.rs",
        "solutions/week05/teacher/inputs.rs",
    );
    let hidden = "solutions/week05/teacher/hidden.toml";
    course.write(hidden, "[[exercise]]\nid = \"todo02\"\ncheckpoints = []\n");
    remove_entries(&course, MANIFEST, "id = \"todo02\"");
    expect_places(&course, &["week.toml:", "needs \"todo02\""]);
    replace_all(&course, MANIFEST, "\"todo02\"", "\"todo01\"");
    expect_places(
        &course,
        &[
            &format!("{solution}: {MANIFEST} has no such exercise"),
            &format!("{hidden}:2: week05 has no exercise \"todo02\""),
            &format!("{CORPUS}:"),
            &format!("{LESSON}:"),
            &format!("{inputs}:"),
            "solutions/week05/src/todo03_neighbors.rs:",
            "checks/week05/check.rs:",
        ],
    );

    let code = course::without_markers(&course.read(solution));
    let function = &code[code.find("pub fn").unwrap()..];
    let given = format!("{}\nuse crate::*;\n{function}", course.read(provided));
    course.write(provided, given);
    for file in [solution, hidden] {
        fs::remove_file(course.path(file)).unwrap();
    }
    remove_entries(&course, CORPUS, "exercise = \"is_open\"");
    course.edit(inputs, "pub fn is_open", "fn is_open");
    course.edit(LESSON, "<!-- exercise: todo02 -->", "");
    course.edit(LESSON, "todo02_is_open.rs", "provided.rs");
    course.teacher(&["generate"]).expect_code(0);
    verify(&course).expect_code(0);
    assert!(
        !course
            .path("exercises/week05/src/todo02_is_open.rs")
            .exists()
    );
}

#[test]
fn a_renamed_function_is_traced_to_checkpoints_checkers_and_views() {
    let course = TempCourse::fresh(&["week09"]);
    let manifest = "checks/week09/week.toml";
    course.edit(manifest, "name = \"word_ladder\"", "name = \"ladder\"");
    let [old, new] =
        ["word_ladder", "ladder"].map(|it| format!("solutions/week09/src/todo06_{it}.rs"));
    expect_places(&course, &[&format!("todo06 has no {new}")]);
    rename(&course, &old, &new);
    replace_all(&course, &new, "word_ladder", "ladder");
    let files = ["week.toml", "view_bridge.rs", "check.rs", "views/ladder.rs"];
    let places = files.map(|it| format!("checks/week09/{it}:"));
    expect_places(&course, &places.each_ref().map(String::as_str));
}

#[test]
#[ignore = "slow"]
fn a_week_is_renamed_and_an_exercise_renumbered() {
    let course = TempCourse::fresh(&["week05"]);
    course.edit(
        "checks/course.toml",
        "format_version = 1",
        "weeks = [\"week05\"]",
    );
    course.edit(MANIFEST, "id = \"upgrade02\"", "id = \"upgrade03\"");
    replace_all(&course, LESSON, "upgrade02", "upgrade03");
    let solution = |id| format!("solutions/week05/src/{id}_stop_early.rs");
    rename(&course, &solution("upgrade02"), &solution("upgrade03"));
    rename(&course, "checks/week05", "checks/week01");
    expect_places(
        &course,
        &["checks/course.toml:1", "solutions/week05: no week"],
    );

    course.edit("checks/course.toml", "week05", "week01");
    rename(&course, "solutions/week05", "solutions/week01");
    rename(&course, "exercises/week05", "exercises/week01");
    course.teacher(&["generate"]).expect_code(0);
    verify(&course).expect_code(0);

    course.edit("checks/week01/week.toml", "\"week05\"", "\"gone\"");
    expect_places(
        &course,
        &["week01/week.toml:3: there is no checks/gone/views/"],
    );
}

#[test]
#[ignore = "slow"]
fn verify_lists_broken_views_a_changed_map_and_every_edit_that_no_longer_fits() {
    let course = TempCourse::fresh(&["week05"]);
    // Without figures, `generate` opens no view.
    replace_all(&course, LESSON, "<!-- figure:", "<!-- no figure");
    course.write(
        "checks/week05/view_bridge.rs",
        "pub fn answer() { nothing() }\n",
    );
    course.edit("checks/maps/tiny.txt", "\n#", "\n.");
    let misfit = |title| {
        format!("[[right]]\nexercise = 'todo01'\ntitle = '{title}'\nedits = [['?!', '']]\n")
    };
    let fitting = "[[right]]\nexercise = 'todo01'\nedits = [['pub fn', '#[inline] pub fn']]\n";
    course.write(CORPUS, misfit("first") + &misfit("second") + fitting);
    course.teacher(&["generate"]).expect_code(0);
    let run = course
        .teacher(&["verify", "--no-attacks"])
        .expect_code(1)
        .expect_text("✗ the views open")
        .expect_text("checks/week05/view_bridge.rs:1")
        .expect_text("checks/maps/tiny.txt is not a map that the lesson was written for")
        .expect_text("\"first\": \"?!\" must occur once")
        .expect_text("\"second\": \"?!\" must occur once")
        .expect_text("✓ the corpus is judged rightly: 0 mistakes, 0 diagnosed; 1 right answer");

    let line = run
        .stdout
        .lines()
        .find(|it| it.contains("tiny = "))
        .unwrap();
    let maps = "solutions/week05/teacher/lesson.toml";
    course.edit(maps, "tiny = ", &format!("{line}\n# "));
    verify(&course).expect_text("✓ the lesson was written for these maps");
}

#[test]
#[ignore = "slow"]
fn what_a_killed_generate_left_stops_nothing() {
    let course = TempCourse::fresh(&["week05"]);
    let snapshots = "checks/week05/snapshots";
    course.write(&format!("{snapshots}/todo01_checkpoints.snap"), "old");
    let left = ["todo01_checkpoints", "todo02_checkpoints"]
        .map(|it| format!("{snapshots}/.{it}.snap.search-lab-new"));
    left.iter().for_each(|it| course.write(it, "half"));
    course.teacher(&["generate"]).expect_code(0);
    assert!(left.iter().all(|it| !course.path(it).exists()));
}

#[test]
#[ignore = "slow"]
fn verify_refuses_challenges_that_cannot_be_read_or_are_met_and_a_false_point() {
    let (course, file) = (
        TempCourse::fresh(&["week05"]),
        "checks/week05/challenges.toml",
    );
    course.edit(file, "bfs.taken <", "bfs.takn <");
    course.edit(
        "checks/week05/gallery.toml",
        "bfs.path == 0",
        "bfs.path > 0",
    );
    verify(&course)
        .expect_code(1)
        .expect_text("challenges.toml:7: there is no measure named \"takn\"")
        .expect_text("\"No way in\" in checks/week05/gallery.toml does not make its point");
    course.edit(file, "bfs.takn <", "bfs.taken >");
    course.edit(file, "dfs.off_path >=", "numbers.off_path >=");
    verify(&course)
        .expect_code(1)
        .expect_text("is met by the week's own map: BFS takes 91 cells")
        .expect_text("The view \"numbers\" plays no film to measure.");
}
