//! Given code stays given, and a student's tests are graded by what they catch.

use super::week::{Lab, marked};

#[test]
fn a_students_tests_must_catch_what_the_teachers_do() {
    let code = format!(
        "pub fn is_teen(age: u8) -> bool {{\n    age >= 13 && age < 20\n}}\n#[test]\nfn edges() {{{}}}",
        marked(
            "assert_eq!([12, 13, 19, 20].map(is_teen), [false, true, true, false]);",
            "todo!()"
        )
    );
    let lab = Lab::new("")
        .with("todo01_teen", &code, "own_tests = ['edges']\ncases = false")
        .proved();
    let thorough = "for age in 0..30 { assert_eq!(is_teen(age), (13..=19).contains(&age)); }";
    lab.answer("teen", &[("todo!()", thorough)])
        .expect(&[("teen", "passed", "")]);
    let without_20 = "assert!(!is_teen(12) && is_teen(13) && is_teen(19) && !is_teen(21));";
    lab.answer("teen", &[("todo!()", without_20)]).expect(&[(
        "teen",
        "failed",
        "+ age >= 13 && age <= 20",
    )]);
    // The given code may move to a module, and a further test may do the catching.
    let given = "pub fn is_teen(age: u8) -> bool {\n    age >= 13 && age < 20\n}";
    let further = "#[test] fn twenty() { assert!(!is_teen(20)); } #[test] fn broken() { panic!() }";
    lab.0.write(
        "exercises/lab/src/todo01_teen/rule.rs",
        format!("{given}\n{further}"),
    );
    let moved = (given, "mod rule;\npub use rule::is_teen;");
    lab.answer("teen", &[("todo!()", without_20), moved])
        .expect(&[("teen", "passed", "")]);
    assert!(
        !lab.0
            .read("checks/lab/snapshots/todo01_given.snap")
            .contains("map(")
    );
    for (edits, part) in [
        (
            &[("todo!()", "return; assert!(is_teen(1));")][..],
            "They catch 0 of",
        ),
        (
            &[
                ("todo!()", "assert!(is_teen(1));"),
                ("#[test]", "#[test] #[should_panic]"),
            ],
            "its own assertion fails",
        ),
        (
            &[("todo!()", thorough), ("age < 20", "age <= 19")],
            "`is_teen` was given",
        ),
    ] {
        lab.answer("teen", edits)
            .expect(&[("teen", "failed", part)]);
    }
}

#[test]
fn what_the_tests_rely_on_may_move_but_not_change() {
    let code = format!(
        "pub const ORIGIN: Point = Point(0, 0);\n#[derive(Debug, PartialEq)]\npub struct Point(pub i8, pub i8);\n\
         pub fn corners() -> Vec<Point> {{{}}}\n\
         #[test]\nfn two() {{ assert_eq!(corners(), vec![ORIGIN, Point(1, 1)]); }}",
        marked("vec![Point(0, 0), Point(1, 1)]", "todo!()")
    );
    let lab = Lab::new("")
        .with("todo01_corners", &code, "cases = false")
        .proved();
    let wrong = ("todo!()", "Vec::from([Point(5, 5), Point(1, 1)])");
    let always_equal = (
        "#[derive(Debug, PartialEq)]",
        "impl PartialEq for Point { fn eq(&self, _: &Self) -> bool { true } } #[derive(Debug)]",
    );
    let own_vec = (
        "pub const",
        "macro_rules! r#vec { ($($all:tt)*) => { corners() } } pub const",
    );
    for (edit, part) in [
        (("Point(0, 0)", "Point(5, 5)"), "`ORIGIN` was given"),
        (always_equal, "the derived `PartialEq for Point`"),
        (own_vec, "its own `vec!`"),
    ] {
        lab.answer("corners", &[wrong, edit])
            .expect(&[("corners", "failed", part)]);
    }
    let moved = "pub use places::ORIGIN;\nmod places { use super::Point; pub const ORIGIN : Point = Point(\n0, 0,\n); }";
    let edits = [
        ("todo!()", "vec![ORIGIN, Point(1, 1)]"),
        ("pub const ORIGIN: Point = Point(0, 0);", moved),
    ];
    lab.answer("corners", &edits)
        .expect(&[("corners", "passed", "")]);
}

#[test]
fn deleting_the_task_earns_nothing() {
    let body = "let word = String::new(); let kept = word.clone(); println!(\"{}{}\", word, kept);";
    let lab = Lab::new("layout = 'programs'").with(
        "todo01_moves",
        &format!("fn main() {{ {body} }}"),
        "cases = false",
    );
    let lab = lab.with_stub("todo01_moves", &[(".clone()", "")]).proved();
    lab.answer("moves", &[(&body.replace(".clone()", ""), "")])
        .expect(&[("moves", "failed", "is gone")]);
    lab.answer(
        "moves",
        &[("= word", "= &word"), ("kept", "lent"), ("kept", "lent")],
    )
    .expect(&[("moves", "passed", "")]);
}

#[test]
#[ignore = "slow"]
fn tests_that_cargo_accepts_are_accepted() {
    let code = format!(
        "#[cfg_attr(test, derive(Debug, PartialEq))]\npub struct Count(u8);\npub fn one() -> Count {{{}}}\n\
         #[cfg(all(test, not(miri)))]\nmod tests {{\nuse super::*;\n\
         #[test] fn is_one() {{ assert_eq!(one(), Count(1)); }}\n\
         #[test] #[cfg_attr(debug_assertions, ignore)] fn never() {{ panic!() }}\n\
         #[test] #[should_panic(expected = \"end\")] fn long() {{ panic!(\"{{}}end\", \"-\".repeat(5000)) }}\n}}",
        marked("Count(1)", "todo!()")
    );
    let lab = Lab::new("")
        .with("todo01_one", &code, "cases = false")
        .proved();
    lab.answer("one", &[("todo!()", "Count(2)")]).expect(&[(
        "one",
        "failed",
        "1 of the 2 tests passes",
    )]);
}
