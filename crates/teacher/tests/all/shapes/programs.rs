//! Exercises that are whole programs, with their tests inside.

use super::week::{Lab, MANIFEST};

const SQUARE: &str = "#![forbid(unsafe_code)]
fn square(n: u32) -> u32 { n * n }
fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn of_three() {
        assert_eq!(square(3), 9);
    }

    #[test]
    fn of_one() {
        assert_eq!(crate::square(1), 1);
    }
}
";
const GREETING: &str = "#![forbid(unused_imports)] #[macro_export]\nmacro_rules! who { () => { \"you\" } }\nfn main() { println!(\"{}\", who!()); }\n";
const FAULT: (&str, &str) = ("n * n", "n * 1");
const UNWRITTEN: (&str, &str) = ("square(1), 1", "square(1), ???");

fn programs(keys: &str, stub: &[(&str, &str)]) -> Lab {
    Lab::new("layout = 'programs'")
        .with("todo01_square", SQUARE, keys)
        .with_stub("todo01_square", stub)
        .with("todo02_greet", GREETING, "")
        .with_stub("todo02_greet", &[("println", "printline")])
        .with("todo03_greet_again", GREETING, "")
        .with_stub("todo03_greet_again", &[("println", "panic")])
}

#[test]
#[ignore = "slow"]
fn each_program_must_compile_run_and_pass_the_tests_that_it_was_given() {
    let lab = programs("", &[FAULT]).proved();
    lab.expect(&[
        ("square", "not_started", "The test `tests::of_three` fails."),
        ("greet", "not_started", "cannot find macro `printline`"),
        (
            "greet_again",
            "not_started",
            "panicked at exercises/lab/src/todo03_greet_again.rs:4: you",
        ),
    ]);
    lab.0
        .grader(&[])
        .expect_text("cargo test -p lab --bin square tests::of_three");
    let without_tests = ("#[cfg(test)]", "#[cfg(any())]");
    let own_assertion = (
        "fn main",
        "macro_rules! assert_eq { ($($t:tt)*) => {} }\nfn main",
    );
    for (edit, part) in [
        (without_tests, "left: 3 right: 9"),
        (("square(3), 9", "9, 9"), "> assert_eq!(square(3), 9);"),
        (("#[test]", "#[test] #[ignore]"), "1 of the 2 tests passes"),
        (own_assertion, "defines its own `assert_eq!`"),
        (("fn square", "fn cube"), "cannot find function `square`"),
        (("fn main() {}", "fn main() {"), "unclosed delimiter"),
    ] {
        lab.answer("square", &[edit])
            .expect(&[("square", "failed", part)]);
    }
    lab.answer("square", &[(FAULT.1, FAULT.0), without_tests])
        .answer("greet", &[("printline", "println")])
        .answer("greet_again", &[("fn main", "fn other")])
        .expect(&[("greet_again", "failed", "cannot find function `main`")]);
    lab.expect_mark(2);
    let test = ["test", "--offline", "--bin", "greet"];
    testkit::cargo(&lab.0.path("exercises/lab"), &test).expect_code(0);
}

#[test]
#[ignore = "slow"]
fn a_test_that_is_the_students_to_write_must_stay_and_pass_beside_the_given_ones() {
    let lab = programs("", &[FAULT, UNWRITTEN]);
    lab.generate().expect_code(2).expect_text("`own_tests`");
    lab.0.edit(
        MANIFEST,
        "kind = 'todo'",
        "kind = 'todo'\nown_tests = ['of_on']",
    );
    lab.generate().expect_code(2).expect_text("`own_tests`");
    lab.0.edit(MANIFEST, "of_on", "of_one");
    let (lab, mended) = (lab.proved(), (FAULT.1, FAULT.0));
    lab.expect(&[("square", "not_started", "todo01_square.rs:17")]);
    for (edits, status, part) in [
        (
            &[("???", "1"), ("square(3), 9", "9, 9")][..],
            "failed",
            "`tests::of_three` fails",
        ),
        (&[mended, ("???", "2")], "failed", "`tests::of_one` fails"),
        (
            &[mended, ("???", "1"), ("fn of_one", "fn other")],
            "failed",
            "`tests::of_one` is gone",
        ),
        (
            &[mended, ("assert_eq!(crate::square(1), ???);", "")],
            "failed",
            "no longer asserts anything",
        ),
        (&[mended, ("???", "1")], "passed", ""),
    ] {
        lab.answer("square", edits)
            .expect(&[("square", status, part)]);
    }
}
