use super::*;
use serde_json::{Value, json};

const SECOND_FILE: &str = "exercises/lab/src/todo02_b.rs";

fn span(file: &str, line: usize, text: &str) -> Value {
    json!({"file_name": file, "line_start": line, "is_primary": true, "text": [{"text": text}]})
}

fn error(code: Option<&str>, message: &str, spans: &[Value]) -> String {
    let code = code.map(|code| json!({"code": code}));
    let error = json!({
        "level": "error", "message": message, "code": code, "spans": spans, "rendered": message
    });
    format!("{error}\n")
}

fn errors(output: &str) -> Vec<CompileError> {
    let modules = ["todo01_a".into(), "todo02_b".into()];
    Diagnostics::parse(output).errors("lab", &modules, &crates())
}

/// Two exercises, each with a function and a checkpoint.
fn crates() -> Crates {
    let folder = tempfile::tempdir().unwrap();
    let (mut manifest, mut files) = ("format_version = 2\ntitle = 'T'\n".to_string(), Vec::new());
    for (id, name) in [("todo01", "a"), ("todo02", "b")] {
        manifest += &format!(
            "[[exercise]]\nid = '{id}'\nname = '{name}'\nkind = 'todo'\ncheckpoints = ['{name}(7)']\n"
        );
        files.push((
            format!("src/{id}_{name}.rs"),
            format!("pub fn {name}(x: u8) {{}}\n"),
        ));
    }
    crate::folders::write(&folder.path().join("checks/lab/week.toml"), &manifest).unwrap();
    let course = course::Course::find_ungenerated(Some(folder.path())).unwrap();
    let mut week = course.weeks()[0].clone();
    week.starter = course::Starter::new(files.into_iter().collect()).unwrap();
    let empty = course::AnswerFile::new(String::new());
    Crates::new(&week, &[Some(&empty); 2], crate::Purpose::Grading, &[]).unwrap()
}

/// Where `code` stands in the generated file of the exercise with this id.
fn in_checks(id: &str, code: &str) -> [Value; 1] {
    let path = format!("src/__grader/{id}_checks.rs");
    let mut span = span(&format!("exercises/lab/{path}"), 1, "");
    span["byte_start"] = json!(crates().files[&path].find(code).unwrap());
    [span]
}

fn owner(code: &str, spans: &[Value]) -> Owner {
    errors(&error(Some(code), "wrong", spans))[0].owner
}

#[test]
fn an_error_belongs_to_the_file_of_its_primary_span() {
    let mut secondary = span("exercises/lab/src/todo01_a.rs", 1, "");
    secondary["is_primary"] = json!(false);
    let on_windows = span(&SECOND_FILE.replace('/', "\\"), 1, "");
    assert_eq!(owner("E0308", &[secondary, on_windows]), Owner::File(1));
    let bridge = span("exercises/lab/src/__grader/view_bridge.rs", 1, "");
    assert_eq!(owner("E0308", &[bridge]), Owner::OurCode);
    assert_eq!(owner("E0308", &[]), Owner::Nowhere);
}

#[test]
fn an_error_in_tests_or_in_a_generated_file_belongs_to_that_exercises_checks() {
    let at = |path| owner("E0308", &[span(&format!("exercises/lab/{path}"), 1, "")]);
    assert_eq!(at("tests/todo02_b.rs"), Owner::Checks(1, Part::Tests));
    assert_eq!(
        at("src/__grader/todo01/src/todo01_a.rs"),
        Owner::Checks(0, Part::Tests)
    );
    assert_eq!(at("src/__grader/mod.rs"), Owner::OurCode);
    let in_checkpoint = owner("E0308", &in_checks("todo02", "b(7)"));
    assert_eq!(in_checkpoint, Owner::Checks(1, Part::Checkpoints));
}

#[test]
fn an_error_inside_macros_belongs_to_where_they_were_used() {
    let mut inner = span("harness/src/printing.rs", 1, "");
    inner["expansion"] = json!({"span": span("library/core/src/macros/mod.rs", 1, "")});
    inner["expansion"]["span"]["expansion"] = json!({"span": span(SECOND_FILE, 9, "")});
    assert_eq!(owner("E0277", &[inner]), Owner::File(1));
}

#[test]
fn the_code_tells_a_changed_signature_from_a_lost_function() {
    assert_eq!(
        owner("E0308", &in_checks("todo02", "b(x)")),
        Owner::Signature(1)
    );
    assert_eq!(
        owner("E0425", &in_checks("todo01", "a(x)")),
        Owner::Export(0)
    );
    let export = span("exercises/lab/src/lib.rs", 7, "pub use todo02_b::b;");
    assert_eq!(owner("E0432", &[export]), Owner::Export(1));
}

#[test]
fn only_errors_count_and_a_failure_without_any_is_a_crash() {
    let noise = error(None, "aborting due to 1 previous error", &[])
        + &error(None, "unused", &[]).replace("\"error\"", "\"failure-note\"")
        + "thread 'rustc' has overflowed its stack\n{\"level\": \"err";
    let texts = |output: &str| -> Vec<_> { errors(output).into_iter().map(|it| it.text).collect() };
    assert_eq!(texts(&(error(None, "real", &[]) + &noise)), ["real"]);
    assert!(texts(&noise)[0].contains("rustc crashed"));
}

#[test]
fn a_students_own_words_cannot_pass_for_a_missing_linker() {
    let parse = |spans| Diagnostics::parse(&error(None, "linker `cc` not found", spans));
    let in_file = [span(SECOND_FILE, 1, "compile_error!(..)")];
    let (real, quoted) = (parse(&[]), parse(&in_file));
    assert!(real.say_linker_is_missing() && !real.point_to_source());
    assert!(!quoted.say_linker_is_missing() && quoted.point_to_source());
}

#[test]
fn notes_about_our_code_are_cut() {
    let own = format!("error: wrong\n --> {SECOND_FILE}:1:1\n  | code");
    for rest in [
        "note: required here\n --> exercises/lab/src/__grader/view_bridge.rs:1:1\n  | ours",
        " ::: C:\\cache\\harness\\src\\printing.rs:1:1\n  | ours",
        "  = note: this error originates in the macro `println`\n",
    ] {
        let text = as_written(&format!("{own}\n{rest}"), &[]);
        assert_eq!(without_our_code(&text), own);
    }
}
