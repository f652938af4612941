//! The libraries that a course lists are compiled on first use, and again when they change.

use course::{AnswerFile, Answers, Course, Libraries, Library};
use runner::{Breakage, Limits, Purpose, Runner, checkpoint_call};
use std::fs;
use tempfile::TempDir;

const FILE: &str = "src/todo01_value.rs";
const WEEK: &str = "format_version = 2\ntitle = 'T'\n[[exercise]]\nid = 'todo01'\nname = 'value'\n\
                    kind = 'todo'\ncases = false\ncheckpoints = ['value()']\nhints = []\n";

fn library(name: &str, result: &str) -> Library {
    let code = format!("pub fn get() -> u8 {{ {result} }}");
    Library {
        name: name.to_string(),
        files: [("src/lib.rs".to_string(), code)].into(),
    }
}

/// What `expression` gives in an exercise, or rustc's error.
fn evaluate(root: &TempDir, libraries: Libraries, purpose: Purpose, expression: &str) -> String {
    fs::create_dir_all(root.path().join("checks/lab")).unwrap();
    fs::write(root.path().join("checks/lab/week.toml"), WEEK).unwrap();
    let course = Course::find_ungenerated(Some(root.path())).unwrap();
    let mut week = course.weeks()[0].clone();
    let function = |body: &str| format!("pub fn value() -> u8 {{ {body} }}\n");
    let library = "pub mod todo01_value;\npub use todo01_value::value;\n";
    let files = [
        ("src/lib.rs".into(), library.into()),
        (FILE.into(), function("0")),
        ("Cargo.toml".into(), "tenfold = { path = '..' }".into()),
    ];
    week.starter = course::Starter::new(files.into()).unwrap();

    let answers = Answers::from_files(&week, |_| AnswerFile::new(function(expression)));
    let runner = Runner::new(root.path().join("cache"), libraries).unwrap();
    let program = runner.build(&week, &answers, purpose).unwrap();
    if let Some(Breakage::CompileError(error)) = program.breakage(0) {
        return error.clone();
    }
    let call = checkpoint_call(&week.exercises[0], 0);
    let reply = program.session(Limits::default()).call(&call);
    let (value, _): (String, Option<String>) = reply.unwrap().outcome.unwrap();
    value
}

#[test]
fn a_changed_or_damaged_library_is_compiled_again_with_those_that_need_it() {
    let root = TempDir::new().unwrap();
    let tenfold = |base| {
        let libraries = Libraries {
            for_exercises: vec![
                library("base", base),
                library("tenfold", "10 * base::get()"),
            ],
            for_checks: Vec::new(),
        };
        evaluate(&root, libraries, Purpose::Grading, "tenfold::get()")
    };
    assert_eq!(tenfold("1"), "10");
    assert_eq!(tenfold("2"), "20");
    fs::write(root.path().join("cache/support/base/libbase.rlib"), "cut").unwrap();
    assert_eq!(tenfold("2"), "20");
}

#[test]
fn a_library_for_checks_is_never_linked_with_a_students_code() {
    let root = TempDir::new().unwrap();
    let secret = |purpose| {
        let libraries = Libraries {
            for_exercises: Vec::new(),
            for_checks: vec![library("secret", "9")],
        };
        evaluate(&root, libraries, purpose, "secret::get()")
    };
    assert!(secret(Purpose::Grading).contains("E0433"));
    assert!(!root.path().join("cache/support/secret").exists());
    assert_eq!(secret(Purpose::Recording), "9");
    assert!(secret(Purpose::Grading).contains("E0433"));
}
