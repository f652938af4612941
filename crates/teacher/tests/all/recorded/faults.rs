//! Solutions that cannot be recorded, records that change, and records that are damaged.

use super::week::{Lab, MANIFEST};

const RECORD: &str = "checks/lab/cases/todo01.txt";

#[test]
fn a_flaky_endless_or_huge_solution_is_refused_with_the_call_and_a_next_step() {
    let clock = "std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u32 % 1000 + n";
    let collatz = "let (mut n, mut steps) = (n, 0u64);\n\
        while n != 1 { n = if n % 2 == 0 { n / 2 } else { 3 * n + 1 }; steps += 1; }\nsteps";
    for (header, answer, problem, next) in [
        ("f(n: u32) -> u32", clock, "one time and", "`cases = false`"),
        (
            "f(n: u8) -> u32",
            "static CALLS: std::sync::Mutex<u32> = std::sync::Mutex::new(0);\n\
             let mut calls = CALLS.lock().unwrap(); *calls += u32::from(n); *calls",
            "one time and",
            "`reduce`",
        ),
        (
            "f(n: u32) -> u64",
            collatz,
            "does not end, or is too slow to leave students time, on f(0)",
            "`assert!`",
        ),
        (
            "f(n: u8) -> Vec<u8>",
            "vec![n; 40_000]",
            "more than the limit of 32 KiB on f(0)",
            "generator",
        ),
    ] {
        let lab = Lab::new().with(header, answer, "");
        lab.generate()
            .expect_code(2)
            .expect_text("todo01_f.rs")
            .expect_text(problem)
            .expect_text(next);
        assert!(!lab.course.path(RECORD).exists());
    }
}

#[test]
fn what_cannot_be_served_gets_a_notice_or_if_nothing_else_checks_it_an_error() {
    let fib = "if n < 2 { n } else { fib(n - 1) + fib(n - 2) }";
    let lab = Lab::new().with("fib(n: u32) -> u32", fib, "").with(
        "twice(f: &std::sync::Mutex<u8>) -> u8",
        "*f.lock().unwrap() * 2",
        "checkpoints = ['twice(&1.into())']",
    );
    lab.generate()
        .expect_code(0)
        .expect_text("fib: the solution is too slow, or returns too much, on large inputs")
        .expect_text("no cases, because `twice` takes `&std::sync::Mutex<u8>`");
    lab.expect_passes([("fib", fib), ("twice", "*f.lock().unwrap() * 2")]);

    lab.course
        .edit(MANIFEST, "checkpoints = ['twice(&1.into())']", "");
    lab.generate()
        .expect_code(2)
        .expect_text("nothing checks todo02");
}

#[test]
fn a_broken_generator_or_reduction_is_named() {
    let lab = Lab::new().with("double(n: i32) -> i32", "n * 2", "");
    let generator = |name: &str, body: &str| {
        let code = format!(
            "pub fn {name}(inputs: &mut harness::Inputs, _: &mut harness::Rng) {{ {body}; }}"
        );
        lab.course.write("solutions/lab/teacher/inputs.rs", code);
        lab.generate()
    };
    generator("doubel", "inputs.add(1)")
        .expect_code(2)
        .expect_text("Did you mean double?");
    generator("double", "inputs.add(\"one\")")
        .expect_code(2)
        .expect_text("\"one\" does not fit");
    generator("double", "inputs.ad(1)")
        .expect_code(2)
        .expect_text("solutions/lab/teacher/inputs.rs:1");
    generator("double", "for n in 0..3000 { inputs.add(n); }")
        .expect_code(2)
        .expect_text("the limits are 2000");
    lab.course.write(
        MANIFEST,
        lab.course.read(MANIFEST) + "reduce = 'result.len()'\n",
    );
    generator("double", "inputs.add(1)")
        .expect_code(2)
        .expect_text("Correct the exercise's `reduce`");
}

#[test]
#[ignore = "slow"]
fn generate_shows_each_value_that_changes_and_is_otherwise_steady() {
    let lab = Lab::new()
        .with(
            "cap(n: u8) -> u8",
            "if n > 9 { 9 } else { n }",
            "checkpoints = ['cap(9)']",
        )
        .with_teachers(
            "hidden.toml",
            "[[exercise]]\nid = 'cap'\ncheckpoints = ['cap(9) + 1']\n",
        )
        .generated();
    std::fs::remove_dir_all(lab.course.path("target")).unwrap();
    lab.generate().expect_code(0).expect_text("up to date");

    lab.course
        .edit("solutions/lab/src/todo01_cap.rs", "{ n }", "{ n % 9 }");
    lab.course
        .teacher(&["verify"])
        .expect_code(1)
        .expect_text("todo01.txt is out of date");
    lab.generate()
        .expect_code(0)
        .expect_text("todo01 cases: 1 changed")
        .expect_text("gone cap(9) was 9, is now 0")
        .expect_text("cap(9) - => 9 + => 0")
        .expect_text("cap(9) + 1 was 10, is now 1");
}

#[test]
fn a_solution_written_another_way_keeps_its_named_mistakes() {
    let corpus =
        "[[mistake]]\nexercise = 'double'\nedits = [['n * 2', 'n * n']]\nsays = 'You square it.'\n";
    let lab = Lab::new()
        .with("double(n: i32) -> i32", "n * 2", "")
        .with_teachers("corpus.toml", corpus)
        .generated();
    lab.course
        .edit("solutions/lab/src/todo01_double.rs", "n * 2", "2 * n");
    lab.generate()
        .expect_code(0)
        .expect_text("is kept as it was until it is mended");
    lab.expect_fails([("double", "n.pow(2)", "You square it.")]);
    lab.course
        .teacher(&["verify"])
        .expect_code(1)
        .expect_text("must occur once");
}

#[test]
fn a_damaged_record_is_an_error_and_never_a_verdict() {
    let lab = Lab::new()
        .with("double(n: i32) -> i32", "n * 2", "")
        .generated();
    lab.expect_passes([("double", "n + n")]);
    let record = lab.course.read(RECORD);
    assert!(record.contains("Generated by `teacher generate`"));

    lab.course
        .write(RECORD, format!("\u{feff}{}", record.replace('\n', "\r\n")));
    lab.course.check("lab").expect_code(0);
    for damaged in [
        &record[..record.len() / 2],
        &record.replace("\t4\t", "\t5\t"),
        "",
    ] {
        lab.course.write(RECORD, damaged);
        lab.course
            .check("lab")
            .expect_code(2)
            .expect_text("todo01.txt")
            .expect_text("generate");
    }
    lab.generate()
        .expect_code(0)
        .expect_text("the record was damaged");
    assert_eq!(lab.course.read(RECORD), record);
}
