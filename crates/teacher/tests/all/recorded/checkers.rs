//! A teacher's own checker and symptoms, as docs/author/recipes.md and docs/author/mistakes.md show them.

use super::week::Lab;
use std::fs;

const CHECKER: &str = "checks/lab/check.rs";
const SYMPTOMS: &str = "checks/lab/symptoms.toml";
const LAST_EVEN: &str = "list.iter().copied().rfind(|number| number % 2 == 0)";
const NOT_ONE: &str = "list.iter().copied().find(|number| number % 2 != 1)";

/// The code block of a page that begins with `opening`.
fn block(page: &str, opening: &str) -> String {
    let page = course::read_text(&testkit::repository().join("docs/author").join(page)).unwrap();
    let start = page.find(opening).unwrap();
    page[start..].split("```").next().unwrap().to_string()
}

fn checker() -> String {
    block("recipes.md", "use checker::{Checked, require};")
}

fn lab_with(keys: &str) -> Lab {
    let lab = Lab::new().with(
        "any_even(list: &[i32]) -> Option<i32>",
        "list.iter().copied().find(|number| number % 2 == 0)",
        &format!("checkpoints = ['any_even(&[1, 4, 7])']\n{keys}"),
    );
    lab.course.write(CHECKER, checker());
    lab
}

#[test]
fn a_checker_decides_without_the_solutions_and_an_edit_to_it_holds_at_once() {
    let lab = lab_with("").generated();
    fs::remove_dir_all(lab.course.path("solutions")).unwrap();
    lab.expect_passes([("any_even", LAST_EVEN)]);
    let or_zero = format!("{LAST_EVEN}.or(Some(0))");
    for (wrong, part) in [
        (NOT_ONE, "The number must be even."),
        (NOT_ONE, "the expected one is only an example"),
        (&or_zero, "The number must come from the list."),
    ] {
        lab.expect_fails([("any_even", wrong, part)]);
    }

    let first_only = "assert!(list.iter().find(|n| *n % 2 == 0) == Some(&number), \"a fault\");\n\
                      require(list.contains";
    lab.course
        .edit(CHECKER, "require(list.contains", first_only);
    let stopped = "The checker stopped on it, at checks/lab/check.rs:8: a fault.";
    lab.expect_fails([("any_even", LAST_EVEN, stopped)]);

    fs::remove_file(lab.course.path(CHECKER)).unwrap();
    let run = lab.course.grader(&[]).expect_code(2);
    run.expect_text("any_even of lab")
        .expect_text("it is missing, or has no `pub fn any_even`");
}

#[test]
fn a_checker_that_nothing_would_ask_is_refused() {
    let lab = lab_with("");
    let refused = |words: &str| drop(lab.generate().expect_code(2).expect_text(words));
    lab.course.edit(CHECKER, "fn any_even", "fn any_evn");
    refused("`pub fn any_evn` is not the name of a function with cases");
    lab.course.edit(CHECKER, "pub fn any_evn", "fn any_even");
    refused("`fn any_even` looks like a checker");
    fs::remove_file(lab.course.path(CHECKER)).unwrap();
    for misplaced in ["checks/lab/checker.rs", "checks/check.rs"] {
        lab.course.write(misplaced, checker());
        refused("Make it `pub fn any_even` in checks/lab/check.rs");
        fs::remove_file(lab.course.path(misplaced)).unwrap();
    }
}

#[test]
fn a_checker_that_does_not_fit_the_solution_is_refused_with_the_reason() {
    let lab = lab_with("");
    for (rest, reason) in [
        (
            "_: Vec<i32>, result: Option<i32>) -> Checked { require(result.is_none(), \"No.\") }",
            "It says: No.",
        ),
        (
            "_: Vec<i32>, _: i32) -> Checked { Ok(()) }",
            "cannot read the result as `i32`",
        ),
        (
            "_: Option<i32>) -> Checked { Ok(()) }",
            "before the result number 0, and the function's 1",
        ),
        (
            "_: Vec<i32>, _: Option<i32>) -> bool { true }",
            "and returns `Checked`",
        ),
    ] {
        let code = format!("use checker::*;\npub fn any_even({rest}\n");
        lab.course.write(CHECKER, code);
        lab.generate().expect_code(2).expect_text(reason);
    }
}

#[test]
fn a_symptom_names_a_mistake_and_a_faulty_one_is_refused() {
    let lab = lab_with("symptoms = ['parity']");
    let symptoms = block("mistakes.md", "format_version = 1\n\n[[list.parity]]");
    for (old, new, reason) in [
        ("only neg", "onyl neg", "lab/symptoms.toml: the symptom"),
        ("only negative-input", "exactly", "belong in the corpus"),
        ("negative-input", "negativ-input", "negativ-input"),
        ("list.parity", "list.pairty", "[[list.parity]]"),
    ] {
        lab.course.write(SYMPTOMS, symptoms.replace(old, new));
        lab.generate().expect_code(2).expect_text(reason);
    }
    lab.course.write(SYMPTOMS, symptoms);
    let said = "You take a negative odd number for an even one.";
    lab.generated().expect_fails([("any_even", NOT_ONE, said)]);
}
