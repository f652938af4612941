//! The libraries that a caller lists are compiled on first use, and again when they change.

use course::{AnswerFile, Answers, Course};
use runner::{Breakage, Library, Limits, Purpose, Runner, checkpoint_call};
use std::fs;
use tempfile::TempDir;

const FILE: &str = "src/todo01_value.rs";
const WEEK: &str = "format_version = 2\ntitle = 'T'\n[[exercise]]\nid = 'todo01'\nname = 'value'\n\
                    kind = 'todo'\ncases = false\ncheckpoints = ['value()']\nhints = []\n";

macro_rules! library {
    ($name:literal, $code:literal, $needs:expr, $for_teacher:expr) => {
        Library {
            name: $name,
            files: &[("src/lib.rs", $code)],
            needs: $needs,
            for_teacher: $for_teacher,
        }
    };
}

const SECRET: Library = library!("secret", "pub fn get() -> u8 { 9 }", &[], true);
const ONE: Library = library!("base", "pub fn get() -> u8 { 1 }", &[], false);
const TWO: Library = library!("base", "pub fn get() -> u8 { 2 }", &[], false);
const TENFOLD: Library = library!(
    "tenfold",
    "pub fn get() -> u8 { 10 * base::get() }",
    &["base"],
    false
);

/// What `expression` gives in an exercise, or rustc's error.
fn evaluate(
    root: &TempDir,
    libraries: &'static [Library],
    purpose: Purpose,
    expression: &str,
) -> String {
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

    let answers = Answers::from_files(&week, |_| AnswerFile::Text(function(expression)));
    let runner = Runner::new(root.path().join("cache"), libraries).unwrap();
    let program = runner.build(&week, &answers, purpose).unwrap();
    if let Some(Breakage::CompileError(error)) = program.breakage(0) {
        return error.clone();
    }
    let call = checkpoint_call(&week.exercises[0], 0);
    let reply = program.session(Limits::default()).call(&call);
    reply.unwrap().outcome.unwrap()
}

#[test]
fn a_changed_or_damaged_library_is_compiled_again_with_those_that_need_it() {
    let root = TempDir::new().unwrap();
    let tenfold = |libraries| evaluate(&root, libraries, Purpose::Grading, "tenfold::get()");
    assert_eq!(tenfold(&[ONE, TENFOLD]), "10");
    assert_eq!(tenfold(&[TWO, TENFOLD]), "20");
    fs::write(root.path().join("cache/support/base/libbase.rlib"), "cut").unwrap();
    assert_eq!(tenfold(&[TWO, TENFOLD]), "20");
}

#[test]
fn a_teachers_library_is_there_only_for_recording() {
    let root = TempDir::new().unwrap();
    let secret = |purpose| evaluate(&root, &[SECRET], purpose, "secret::get()");
    assert!(secret(Purpose::Grading).contains("E0433"));
    assert!(!root.path().join("cache/support/secret").exists());
    assert_eq!(secret(Purpose::Recording), "9");
    assert!(secret(Purpose::Grading).contains("E0433"));
}
