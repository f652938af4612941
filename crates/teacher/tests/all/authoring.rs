//! Follows the first recipe of docs/author/recipes.md, and tries the ways in which a week can be unsound.

use crate::recipes;
use testkit::TempCourse;

const SOLUTION: &str = "solutions/week10/src/todo02_count_vowels.rs";
const CORPUS: &str = "solutions/week10/teacher/corpus.toml";
const MANIFEST: &str = "checks/week10/week.toml";
const MISTAKE: &str = "Name a mistake that you expect";

fn course_from_the_guide() -> TempCourse {
    let course = TempCourse::fresh(&["week05"]);
    course.write(
        "Cargo.toml",
        "[workspace]\nmembers = [\n    \"exercises/week05\",\n]\n",
    );
    course.teacher(&["new-week", "week10"]).expect_code(0);
    recipes::copy(&course, "week10", &["A plain function", MISTAKE]);
    course.teacher(&["generate", "week10"]).expect_code(0);
    course.teacher(&["verify", "week10"]).expect_code(0);
    course
}

#[test]
#[ignore = "slow"]
fn a_week_that_is_not_about_graphs_is_graded_without_a_checker_or_its_solutions() {
    let course = course_from_the_guide();
    assert!(
        course
            .read("Cargo.toml")
            .contains("    \"exercises/week10\",\n]")
    );
    let file = course.file("week10", "count_vowels");
    let stub = course.read(&file);
    assert!(stub.contains("//!   => 1\n") && stub.contains("todo!(") && !stub.contains("aeiou"));
    assert_eq!(
        course.check("10").expect_code(1).exercise("todo02")["status"],
        "not_started"
    );

    course.solve("week10");
    std::fs::remove_dir_all(course.path("solutions")).unwrap();
    assert_eq!(
        course.check("10").expect_code(0).json()["weeks"][0]["score"],
        4
    );
    course
        .grader(&["10"])
        .expect_code(0)
        .expect_text("All 3 pass");

    course.edit(&file, "aeiouAEIOU", "aeiou");
    assert_eq!(course.check("10").json()["weeks"][0]["score"], 2);
    let report = course.grader(&["check", "10"]).expect_code(1);
    report.expect_text(recipes::code(recipes::PAGE, MISTAKE, "text").trim());
}

#[test]
fn the_example_fails_a_table_and_subtle_mistakes_and_passes_other_right_answers() {
    let course = course_from_the_guide();
    std::fs::remove_dir_all(course.path("solutions")).unwrap();
    let file = course.file("week10", "count_vowels");
    let stub = course.read(&file);
    let verdict = |answer: &str| {
        course.write(&file, stub.replace("todo!(\"count the vowels\")", answer));
        course.check("10").exercise("count_vowels")
    };
    let lowered = "text.to_lowercase().chars()";
    for (answer, diagnosis) in [
        (r#"usize::from(text == "graph")"#.to_string(), "too-low"),
        (
            format!(r#"{lowered}.filter(|&c| "aeiouy".contains(c)).count()"#),
            "too-high",
        ),
        (
            format!(r#""aeiou".chars().filter(|&v| {lowered}.any(|c| c == v)).count()"#),
            "repeated-input",
        ),
        (
            format!(r#"{lowered}.take(99).filter(|&c| "aeiou".contains(c)).count()"#),
            "large-input",
        ),
        (
            "text.bytes().filter(|b| matches!(b, b'a' | b'e' | b'i' | b'o' | b'u')).count()"
                .to_string(),
            "you-do-not-count-vowels-that-are-capitals",
        ),
    ] {
        let verdict = verdict(&answer);
        assert_eq!(verdict["status"], "failed", "{answer}");
        assert_eq!(verdict["diagnosis"], diagnosis, "{answer}");
    }
    let other_way = "text.to_lowercase().matches(['a', 'e', 'i', 'o', 'u']).count()";
    assert_eq!(verdict(other_way)["status"], "passed");
}

#[test]
fn hidden_checkpoints_and_the_corpus_stay_out_of_what_students_get() {
    let course = course_from_the_guide();
    let hidden = recipes::code("docs/author/weeks.md", "Hidden checkpoints", "toml");
    course.write("solutions/week10/teacher/hidden.toml", &hidden);
    course.teacher(&["generate", "10"]).expect_code(0);
    for folder in ["checks/week10", "exercises/week10"] {
        for path in testkit::files_below(&course.path(folder)) {
            let text = course::read_text(&path).unwrap();
            for secret in ["Onomatopoeia", "aeiouAEIOU", ".contains(c)"] {
                assert!(!text.contains(secret), "{secret} is in {}", path.display());
            }
        }
    }
    course.write("checks/week10/hidden.toml", &hidden);
    let refused = course.teacher(&["generate", "10"]).expect_code(2);
    refused.expect_text("students would receive");
}

#[test]
#[ignore = "slow"]
fn verify_names_each_way_in_which_a_week_is_unsound() {
    let course = course_from_the_guide();
    let verify = |text| {
        course
            .teacher(&["verify", "10"])
            .expect_code(1)
            .expect_text(text)
    };
    let generate = || course.teacher(&["generate", "10"]).expect_code(0);

    course.edit(SOLUTION, "in either case", "large or small");
    verify("starter.txt is out of date");
    course.edit(MANIFEST, ", \"Capitals count too.\"", "");
    course.edit(MANIFEST, "points = 2", "cases = false");
    course.write(
        CORPUS,
        "[[mistake]]\nexercise = 'todo02'\ntitle = 'forgets capitals'\nedits = [['AEIOU', '']]",
    );
    course.edit(SOLUTION, "todo!(\"count the vowels\")", "text.len() / 5");
    generate();
    verify(
        "advice: see that every exercise has a contract and hints todo02 needs at least 2 hints",
    )
    .expect_text("the checks find no fault in the stub of todo02")
    .expect_text("\"forgets capitals\": must fail, but is passed")
    .expect_text("✗ a table of the checkpoints' answers fails count_vowels passes with a table")
    .expect_text("+ text.chars().filter(|&c| \"aeiouAEIO\".contains(c)).count()");
}

#[test]
#[ignore = "slow"]
fn generate_takes_nothing_from_exercises_and_saves_what_it_replaces() {
    let course = course_from_the_guide();
    let (file, snapshot) = (
        course.file("week10", "todo02"),
        "checks/week10/snapshots/todo02_checkpoints.snap",
    );
    let (stub, expected) = (course.read(&file), course.read(snapshot));
    course.write(&file, "pub fn count_vowels(_: &str) -> usize { 99 }\n");
    let run = course.teacher(&["generate", "10"]).expect_code(0);
    assert_eq!(
        (course.read(&file), course.read(snapshot)),
        (stub, expected)
    );
    let backup = run
        .stdout
        .lines()
        .next()
        .unwrap()
        .rsplit(" in ")
        .next()
        .unwrap();
    let saved = testkit::files_below(&course.path(backup));
    assert!(
        saved
            .iter()
            .any(|path| course::read_text(path).unwrap().contains("99"))
    );
}

#[test]
#[ignore = "slow"]
fn generate_refuses_whatever_could_hand_out_an_answer_or_fail_a_right_one() {
    let course = course_from_the_guide();
    let refuses = |text| {
        course
            .teacher(&["generate", "10"])
            .expect_code(2)
            .expect_text(text)
    };
    let solution = course.read(SOLUTION);
    course.edit(SOLUTION, "// BEGIN ANSWER", "// begin answer");
    refuses("todo02_count_vowels.rs:6: this marker is misspelt");
    course.write(SOLUTION, &solution);

    course.edit(
        MANIFEST,
        "'count_vowels(\"\")'",
        "'Vec::from_iter(std::collections::HashSet::from([1, 2, 3, 4, 5]))'",
    );
    refuses("gives another value each time");

    course.write("solutions/week10/src/old.rs", &solution);
    refuses("neither provided.rs nor an exercise");
}

#[test]
fn new_week_never_overwrites() {
    let course = TempCourse::fresh(&["week05"]);
    for name in ["week05", "5", "week5", "maps", "match"] {
        course
            .teacher(&["new-week", name])
            .expect_code(2)
            .expect_text("already in use");
    }
    course
        .teacher(&["new-week", "../up"])
        .expect_code(2)
        .expect_text("cannot be a week's name");
}
