//! The search, on small courses that are written out and never compiled.

use course::{Course, Starter};
use handout::Handout;
use leaks::Secrets;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};

const MANIFEST: &str = "format_version = 2\ntitle = 'T'\n\n[[exercise]]\nid = 'todo01'\n\
    name = 'sum'\nkind = 'todo'\ncases = false\ncheckpoints = ['sum(&[])']\n";
const ANSWER: &str = "let mut total = 0;\nfor number in numbers {\n    total += number;\n}\ntotal";
const STUB: &str = "//! Sums.\npub fn sum(numbers: &[i32]) -> i32 {\n    todo!()\n}\n";
const MARKED: &str = "fn f() {\n// BEGIN ANSWER\n1\n// END ANSWER\n}\n";
const HIDDEN: &str = "[[exercise]]\nid = \"todo01\"\ncheckpoints = ['sum(&[987654])']\n";
const GRADES: &str = "student,score,max_score,reason,late\nAnn,1,1,,\n";
const EXERCISE: &str = "src/todo01_sum.rs";

/// The weeks `one` and `two`, of which only the first has a solution.
struct Fixture(TempDir);

impl Fixture {
    fn new() -> Fixture {
        let course = Fixture(tempdir().unwrap());
        for week in ["one", "two"] {
            course.write(&format!("checks/{week}/week.toml"), MANIFEST);
            course.give(week, &[]);
        }
        course.answer(ANSWER);
        course
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn answer(&self, code: &str) {
        let marked = format!("// BEGIN ANSWER\n{code}\n// END ANSWER\n// STUB: todo!()");
        let solution = STUB.replace("todo!()", &marked);
        self.write(&format!("solutions/one/{EXERCISE}"), solution);
    }

    /// Gives the week a starter with these files too.
    fn give(&self, week: &str, files: &[(&str, &str)]) {
        let usual = [
            (EXERCISE, STUB),
            ("src/lib.rs", "mod provided;\nmod todo01_sum;"),
        ];
        let files = usual.iter().chain(files);
        let files = files.map(|(path, text)| (path.to_string(), text.to_string()));
        let starter = Starter::new(BTreeMap::from_iter(files)).unwrap();
        self.write(&format!("checks/{week}/starter.txt"), starter.to_string());
    }

    fn handout(&self, weeks: &[&str]) -> (Course, Handout) {
        let course = Course::find(Some(self.0.path())).unwrap();
        let weeks: Vec<_> = weeks
            .iter()
            .map(|name| course.week(name).unwrap())
            .collect();
        let handout = Handout::of_weeks(course.root(), &weeks).unwrap();
        (course, handout)
    }

    /// What the teacher reads of a handout of these weeks. Empty if it has no leak.
    fn report(&self, weeks: &[&str]) -> String {
        let (course, handout) = self.handout(weeks);
        report(&course, &handout, &self.0.path().join("out"))
    }

    #[track_caller]
    fn expect(&self, line: &str) {
        let report = self.report(&["one", "two"]);
        assert!(report.contains(line), "no {line:?} in {report:?}");
    }
}

fn report(course: &Course, handout: &Handout, folder: &Path) -> String {
    let leaks = Secrets::of(course).in_handout(handout, folder).unwrap();
    leaks::describe(&leaks).join("\n")
}

#[test]
fn a_marker_is_found_in_every_file_of_a_week() {
    for path in [
        "src/provided.rs",
        "src/parts/shelf.rs",
        "todo01_sum.rs.bak",
        "src/#todo01_sum.rs#",
        "src/Copy of todo01_sum.rs",
        "tests/old/todo01_sum.rs",
        "sum.txt",
        EXERCISE,
    ] {
        let course = Fixture::new();
        course.give("one", &[(path, MARKED)]);
        course.expect(&format!("solutions/one/{path} has an answer marker"));
    }
}

#[test]
fn a_marker_is_found_among_the_checks_and_the_tools_in_any_encoding() {
    let wide: Vec<u8> = MARKED.bytes().flat_map(|byte| [byte, 0]).collect();
    for path in [
        "checks/one/old.rs",
        "checks/one/check/mod.rs",
        "checks/notes.md",
        "crates/kit/src/old.rs",
    ] {
        for bytes in [MARKED.as_bytes(), &wide] {
            let course = Fixture::new();
            course.write(path, bytes);
            course.expect(&format!("{path} has an answer marker"));
        }
    }
}

#[test]
fn a_private_file_is_known_by_its_name_or_its_contents() {
    for (path, text, found) in [
        ("hidden.toml.bak", "", "has hidden checkpoints"),
        ("Teacher/hidden.toml", HIDDEN, "has hidden checkpoints"),
        ("extra.txt", HIDDEN, "has hidden checkpoints"),
        ("teacher (old)/notes.txt", "", "is in a copy of teacher/"),
        (
            "wrong.toml",
            "[[mistake]]\nexercise = 'sum'\n",
            "has a corpus",
        ),
        (
            "a.toml",
            "format_version = 1\nseed = \"7\"\n",
            "has the private seed",
        ),
        ("last year.csv", GRADES, "has students' marks"),
        (
            "a.zip",
            "PK\u{3}\u{4} run_autograder",
            "has a Gradescope bundle",
        ),
    ] {
        let course = Fixture::new();
        course.give("one", &[(path, text)]);
        course.write(&format!("checks/one/{path}"), text);
        course.expect(&format!("solutions/one/{path} {found}"));
        course.expect(&format!("checks/one/{path} {found}"));
    }
}

#[test]
fn a_folder_of_marks_is_named_once() {
    let course = Fixture::new();
    course.write("checks/one/marks/grades.csv", GRADES);
    course.write("checks/one/marks/answers/Ann/todo01_sum.rs", ANSWER);
    let report = course.report(&["one"]);
    assert!(
        report.starts_with("checks/one/marks/ has students' marks or names\nMove"),
        "{report}"
    );
}

#[test]
fn a_long_seed_is_found_anywhere_and_a_short_one_raises_no_false_alarm() {
    let course = Fixture::new();
    let keep = |seed: &str| {
        course.write(
            "solutions/seed.toml",
            format!("format_version = 1\nseed = \"{seed}\"\n"),
        )
    };
    let lesson = "Try `--seed 7`, or `Rng::with_seed(7)`.\nseed = 7\n9_182_736_450_918";
    course.give("one", &[("README.md", lesson)]);
    keep("7");
    assert_eq!(course.report(&["one"]), "");
    let files = course.handout(&["one"]).1.files().unwrap();
    assert!(!files.keys().any(|path| path.contains("seed")));
    keep("9182736450918");
    course.expect("exercises/one/README.md has the private seed");
}

#[test]
fn an_answer_is_found_however_it_is_laid_out() {
    let on_one_line = ANSWER.replace('\n', " ");
    let commented = format!("// {}", ANSWER.replace('\n', "\n// "));
    for (week, path, text, shown) in [
        ("one", "README.md", ANSWER, "exercises/one/README.md"),
        ("two", "README.md", &on_one_line, "exercises/two/README.md"),
        (
            "one",
            "src/provided.rs",
            ANSWER,
            "solutions/one/src/provided.rs",
        ),
        (
            "two",
            "src/provided.rs",
            &commented,
            "solutions/two/src/provided.rs",
        ),
        (
            "one",
            EXERCISE,
            &commented,
            "solutions/one/src/todo01_sum.rs",
        ),
        ("two", "notes.txt", ANSWER, "solutions/two/notes.txt"),
    ] {
        let course = Fixture::new();
        course.give(week, &[(path, text)]);
        course.expect(&format!(
            "{shown} has the answer of solutions/one/{EXERCISE}"
        ));
    }
    let course = Fixture::new();
    course.write(
        "checks/one/week.toml",
        format!("{MANIFEST}hints = [{ANSWER:?}]"),
    );
    course.expect("checks/one/week.toml has the answer");
}

#[test]
fn imports_and_one_line_answers_are_no_leak() {
    for answer in [
        "use std::collections::{BTreeMap, BTreeSet};\nuse std::fmt::{\n    Display, Formatter,\n};",
        "numbers.iter().copied().fold(0, |total, number| total + number)",
    ] {
        let course = Fixture::new();
        course.answer(answer);
        course.give("one", &[("README.md", answer), ("src/provided.rs", answer)]);
        assert_eq!(course.report(&["one"]), "");
    }
}

#[test]
fn code_that_is_given_shown_or_released_on_purpose_is_no_leak() {
    let course = Fixture::new();
    course.give("two", &[("src/provided.rs", ANSWER), ("README.md", ANSWER)]);
    assert_eq!(course.report(&["one", "two"]), "");

    course.give("two", &[("README.md", ANSWER)]);
    assert_ne!(course.report(&["two"]), "");
    let (opened, mut handout) = course.handout(&["one", "two"]);
    let solutions = opened.root().join("solutions/one");
    handout
        .add_solutions(&opened.weeks()[0], &solutions)
        .unwrap();
    assert_eq!(report(&opened, &handout, &opened.root().join("out")), "");

    course.write(
        "checks/one/week.toml",
        format!("{MANIFEST}answer_is_public = true"),
    );
    assert_eq!(course.report(&["one", "two"]), "");
}

#[test]
fn a_week_gives_only_data_and_the_rust_that_it_uses() {
    let course = Fixture::new();
    course.give(
        "one",
        &[
            ("data/words.txt", "a b"),
            ("grades.csv", "name,grade\nAnn,3"),
            ("tests/todo01_sum.rs", "mod common;"),
            ("tests/common/mod.rs", ""),
            ("src/example.rs", ""),
            ("README.md", "Read `example.rs`."),
        ],
    );
    assert_eq!(course.report(&["one"]), "");
    for (path, text, found) in [
        (
            "src/Copy of todo01_sum.rs",
            "",
            "is Rust that no `mod` declares",
        ),
        (
            "tests/old/todo01_sum.rs",
            "",
            "is Rust that no `mod` declares",
        ),
        ("todo01_sum.rs.old", "", "is named as a backup"),
        ("notes.txt.bak", "", "is named as a backup"),
        ("old.zip", "PK\u{3}\u{4}", "is an archive"),
    ] {
        course.give("one", &[(path, text)]);
        course.expect(&format!("solutions/one/{path} {found}"));
    }
}

#[test]
fn of_the_checks_only_what_is_listed_or_named_goes_out() {
    let course = Fixture::new();
    course.write("checks/one/check/mod.rs", "include_str!(\"../words.txt\")");
    for path in ["words.txt", "exam.md", "check/Copy of mod.rs"] {
        course.write(&format!("checks/one/{path}"), "text");
    }
    course.write("checks/unfinished/cases/todo01.txt", "text");
    assert_eq!(course.report(&["one"]), "");
    let files = course.handout(&["one"]).1.files().unwrap();
    let of_checks: Vec<_> = files
        .keys()
        .filter_map(|path| path.strip_prefix("checks/"))
        .collect();
    let expected = [
        "one/check/mod.rs",
        "one/starter.txt",
        "one/week.toml",
        "one/words.txt",
    ];
    assert_eq!(of_checks, expected);
}

#[test]
fn what_an_update_would_leave_in_the_folder_is_searched_too() {
    let course = Fixture::new();
    let out = course.0.path().join("out");
    course.give("one", &[("sum.txt", MARKED)]);
    course.handout(&["one"]).1.write_to(&out).unwrap();
    course.write("out/.search-lab/backups/0001-update/older.txt", MARKED);
    course.give("one", &[]);
    assert_eq!(course.report(&["one"]), "");
    assert!(
        course
            .report(&["two"])
            .contains("out/exercises/one/sum.txt has")
    );

    course.handout(&["one"]).1.write_to(&out).unwrap();
    assert!(!out.join("exercises/one/sum.txt").exists() && !out.join(".search-lab").exists());

    for path in [
        format!("out/exercises/one/{EXERCISE}"),
        format!("out/.search-lab/backups/0002-reset-one/exercises/one/{EXERCISE}"),
    ] {
        course.write(&path, ANSWER);
        course.expect(&format!("{path} has the answer"));
    }
}

#[test]
fn each_shipped_week_goes_out_whole_and_with_no_leak() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
    let course = Course::find(Some(&root)).unwrap();
    let secrets = Secrets::of(&course);
    let mut leaks = secrets.in_shared_files(course.weeks()).unwrap();
    for week in course.weeks() {
        leaks.extend(secrets.in_week(week).unwrap());
    }
    assert_eq!(leaks::describe(&leaks), [""; 0]);
    let handout = Handout::of_weeks(&root, &Vec::from_iter(course.weeks())).unwrap();
    assert_eq!(Vec::from_iter(handout.left_out()), [""; 0]);
}

#[test]
fn what_a_teacher_leaves_in_the_handout_is_found() {
    let tar = handout::submission::tar_of([(format!("w/{EXERCISE}"), &b"x"[..])]).unwrap();
    let page = "<!DOCTYPE html><meta name=\"generator\" content=\"teacher class\">";
    let stub = format!("exercises/one/{EXERCISE}");
    for (path, bytes, found) in [
        (
            "w.tgz",
            handout::submission::gzip(&tar).unwrap(),
            "is an archive of solutions",
        ),
        (
            "all.zip",
            b"PK\x03\x04A_1_assignsubmission_file".into(),
            "is an archive of solutions",
        ),
        ("class.html", page.into(), "has students' marks"),
        (
            "Ann.txt",
            b"Ann\nScore: 1 of 2\n".into(),
            "has students' marks",
        ),
        (
            "list.csv",
            b"Student;Email\nAnn;a@b\n".into(),
            "has students' marks or names",
        ),
        (
            &stub,
            b"fn sum() { my_own_way() }".into(),
            "was edited there",
        ),
    ] {
        let course = Fixture::new();
        let out = course.0.path().join("out");
        course.handout(&["one"]).1.write_to(&out).unwrap();
        course.write(&format!("out/{path}"), bytes);
        course.expect(&format!("out/{path} {found}"));
        course.expect("Move these out of the handout");

        fs::remove_file(out.join(path)).unwrap();
        course.write("out/target/search-lab/build/answer.rs", ANSWER);
        assert_eq!(course.report(&["one"]), "");
        course.handout(&["one"]).1.write_to(&out).unwrap();
        assert!(out.join(&stub).exists() && !out.join("target/search-lab").exists());
    }
}

#[test]
fn one_hidden_checkpoint_is_found_in_a_comment() {
    let course = Fixture::new();
    let call = "sum(&[987654, 123456])";
    course.write(
        "solutions/one/teacher/hidden.toml",
        HIDDEN.replace("sum(&[987654])", call),
    );
    course.give("one", &[("README.md", &format!("<!-- Hidden: {call} -->"))]);
    course.expect("README.md has text from solutions/one/teacher/hidden.toml");
}

#[test]
fn a_lesson_may_teach_a_step_or_recap_a_week_and_may_not_answer_its_own() {
    let course = Fixture::new();
    let in_lesson = |index: usize, text: &str| {
        let opened = Course::find(Some(course.0.path())).unwrap();
        let week = &opened.weeks()[index];
        course.write(&format!("exercises/{}/README.md", week.name), text);
        Secrets::of(&opened).in_lesson(week).len()
    };
    assert_eq!([in_lesson(0, ANSWER), in_lesson(1, ANSWER)], [1, 0]);

    let step = "let mut line = String::new();\nstd::io::stdin().read_line(&mut line).unwrap();";
    course.answer(&format!("{step}\n// END ANSWER\n// BEGIN ANSWER\n{ANSWER}"));
    assert_eq!([in_lesson(0, step), in_lesson(0, ANSWER)], [0, 1]);

    let wrapped = "numbers\n    .iter().copied()\n    .filter(|number| *number > 0)\n    .sum()";
    course.answer(wrapped);
    assert_eq!(in_lesson(0, wrapped), 0);
}

#[test]
fn an_exercise_may_be_about_marks() {
    let course = Fixture::new();
    let data = ("marks.csv", "student,mark,comment\nAnn,1,\n");
    course.give("one", &[data, ("README.md", "Read `marks.csv`.")]);
    assert_eq!(course.report(&["one"]), "");
}

fn is_marker(line: &str) -> bool {
    let course = Fixture::new();
    course.give("one", &[("notes.txt", line)]);
    course.report(&["one"]).contains("has an answer marker")
}

#[test]
fn a_marker_is_known_in_any_spelling() {
    for line in [
        "    // BEGIN ANSWER",
        "//begin answer",
        "// BEGIN SOLUTION",
        "// BEGIN ANWSER",
        "/* BEGIN ANSWER */",
        "let x = /* begin-solution */ 1;",
        "/// End of the model answer.",
        "//! SOLUTION_START",
        "// Solution starts here",
        "// ==== BEGIN\u{a0}ANSWER 2 ====",
        "// BEGIN ANSWER for part b",
        "// #region solution",
        "// <solution>",
        "// SOLUTION",
        "### BEGIN SOLUTION",
        "<!-- end answer -->",
        " * BEGIN ANSWER",
        "//STUB: todo!()",
    ] {
        assert!(is_marker(line), "{line}");
    }
}

#[test]
fn prose_and_code_with_the_same_words_are_not_markers() {
    for line in [
        "// Start the answer with a capital.",
        "// Your solution starts here",
        "// ANSWER: write yours below",
        "## Solution",
        "// begin solving",
        "Answers stand after `// BEGIN ANSWER`.",
        "const MARK: &str = \"// BEGIN ANSWER\";",
        "    ANSWER_BEGIN,",
        "let end = answer.len(); // é",
        "//! strip_ends(&[1, 2], &[1])",
    ] {
        assert!(!is_marker(line), "{line}");
    }
}
