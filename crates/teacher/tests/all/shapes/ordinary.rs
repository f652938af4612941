//! Rust that passes under `cargo test` passes the student's check, and gets its mark in the sandbox.

use super::week::{Lab, marked};

fn one(name: &str) -> String {
    format!("pub fn {name}() -> u32 {{{}}}", marked("1", "todo!()"))
}

/// A week with one exercise, these tests and its right answer.
fn tested_by(keys: &str, tests: &str) -> Lab {
    let tests = format!("{tests}\n#[test] fn one() {{ assert_eq!(lab::one(), 1); }}");
    let lab = Lab::new(keys)
        .with("todo01_one", &one("one"), "cases = false")
        .with_file("tests/todo01_one.rs", &tests)
        .with_file("tests/data.txt", "given\n");
    lab.generate().expect_code(0);
    lab.answer("one", &[("todo!()", "1")]);
    lab
}

#[test]
#[ignore = "slow"]
fn files_threads_and_cargos_variables() {
    let lab = tested_by("", include_str!("fixtures/with_std.rs"));
    let arguments = ["test", "--offline", "--test", "todo01_one"];
    testkit::cargo(&lab.0.path("exercises/lab"), &arguments).expect_code(0);
    lab.expect_mark(1);
    let answer =
        "(env!(\"CARGO_PKG_VERSION\") == \"0.1.0\" && option_env!(\"HOME\").is_none()).into()";
    lab.answer("one", &[("todo!()", answer)]).expect_mark(1);
}

#[test]
#[ignore = "slow"]
fn tokio_and_tempfile() {
    let crates = "[dependencies]\ntempfile = '3'\ntokio = { version = '1', features = \
                  ['fs', 'io-util', 'macros', 'net', 'rt-multi-thread', 'signal', 'time'] }";
    let lab = tested_by(crates, include_str!("fixtures/with_crates.rs"));
    lab.expect_mark(1);
    lab.answer("one", &[("todo!()", "2")]).expect(&[(
        "one",
        "failed",
        "The test `on_one_thread` fails",
    )]);
}

#[test]
fn no_exercise_meets_the_files_of_another() {
    let tests = "#[test] fn finds_none() {
        for folder in [std::env::temp_dir(), \".\".into(), env!(\"CARGO_MANIFEST_DIR\").into()] {
            assert!(!folder.join(\"left\").exists());
        }
        std::fs::write(std::env::temp_dir().join(\"left\"), \"\").unwrap();
        std::fs::write(\"left\", \"\").unwrap();
        assert_eq!(lab::NAME(), 1);
    }";
    let mut lab = Lab::new("");
    for (id, name) in [("todo01", "first"), ("todo02", "second")] {
        let module = format!("{id}_{name}");
        lab = lab
            .with(&module, &one(name), "cases = false")
            .with_file(&format!("tests/{module}.rs"), &tests.replace("NAME", name));
    }
    lab.generate().expect_code(0);
    lab.answer("first", &[("todo!()", "1")])
        .answer("second", &[("todo!()", "1")])
        .expect_mark(2);
}
