//! Stubs that do not compile yet.

use super::week::{Lab, marked};

const MOVED: &str = "let other = text;";
const BORROWED: &str = "let other = &text;";
const NO_LIFETIME: &str = "pub fn longer(a: &str, b: &str) -> &str {";
const LIFETIME: &str = "pub fn longer<'a>(a: &'a str, b: &'a str) -> &'a str {";
const NO_IMPL: &str = "// Write the impl.";
const DISPLAY: &str = "impl std::fmt::Display for Point { fn fmt(&self, f: &mut std::fmt::Formatter) \
                       -> std::fmt::Result { write!(f, \"<{}>\", self.0) } }";

fn ownership() -> Lab {
    let twice = marked(BORROWED, MOVED);
    let twice =
        format!("pub fn twice(text: String) -> String {{{twice}format!(\"{{text}}{{other}}\") }}");
    let longer = marked(LIFETIME, NO_LIFETIME) + "if b.len() > a.len() { b } else { a } }";
    let point = format!("pub struct Point(pub i32);{}", marked(DISPLAY, NO_IMPL));
    let label = marked("Point(n).to_string()", "todo!()");
    let double = marked("n * 2", "todo!()");
    Lab::new("")
        .with("todo01_twice", &twice, "")
        .with("todo02_longer", &longer, "")
        .with(
            "todo03_point",
            &point,
            "checkpoints = ['Point(3).to_string()']",
        )
        .with(
            "todo04_label",
            &format!("use crate::*;\npub fn label(n: i32) -> String {{{label}}}"),
            "",
        )
        .with(
            "todo100_double",
            &format!("pub fn double(n: i32) -> i32 {{{double}}}"),
            "",
        )
        .proved()
}

#[test]
#[ignore = "slow"]
fn each_shows_its_own_error_and_the_others_are_graded_meanwhile() {
    let lab = ownership();
    lab.answer("double", &[("todo!()", "n + n")]).expect(&[
        ("twice", "not_started", "borrow of moved value: `text`"),
        ("longer", "not_started", "missing lifetime specifier"),
        (
            "point",
            "not_started",
            "doesn't implement `std::fmt::Display`",
        ),
        ("label", "not_started", "Not started."),
        ("double", "passed", ""),
    ]);
    lab.0
        .grader(&[])
        .expect_code(1)
        .expect_text("Your first task is to make it compile");

    lab.answer("twice", &[(MOVED, "let other = String::new();")])
        .answer(
            "longer",
            &[(
                NO_LIFETIME,
                "pub fn longer<'a>(a: &'a str, b: &str) -> &'a str {",
            )],
        )
        .answer("point", &[(NO_IMPL, "")])
        .answer("label", &[("todo!()", "Point(n).to_string()")])
        .expect(&[
            ("twice", "failed", "expected \"aa\""),
            ("longer", "failed", "explicit lifetime required"),
            ("point", "failed", "the code that checks it does not"),
            ("label", "blocked", "Waits for TODO 3"),
            ("double", "passed", ""),
        ]);
    lab.expect_mark(1);

    lab.answer("twice", &[(MOVED, "let other = text.clone();")])
        .answer("longer", &[(NO_LIFETIME, LIFETIME)])
        .answer("point", &[(NO_IMPL, DISPLAY)]);
    lab.expect_mark(5);
}

#[test]
#[ignore = "slow"]
fn a_lifetime_is_not_mended_by_static_or_by_a_copy() {
    let lab = ownership();
    let with_static = "pub fn longer(a: &'static str, b: &'static str) -> &'static str {";
    lab.answer("longer", &[(NO_LIFETIME, with_static)])
        .expect(&[("longer", "failed", "A parameter asks for `'static`")]);
    let copy = [
        ("-> &str", "-> String"),
        ("{ b } else { a }", "{ b.into() } else { a.into() }"),
    ];
    lab.answer("longer", &copy)
        .expect(&[("longer", "failed", "expected `&str`, found `String`")]);
}

#[test]
#[ignore = "slow"]
fn an_answer_whose_checks_need_a_broken_stub_waits_for_it() {
    let same = format!("pub fn same<T>(it: T) -> T {{{}}}", marked("it", "todo!()"));
    let point = format!("pub struct Point(pub i32);{}", marked(DISPLAY, NO_IMPL));
    let lab = Lab::new("")
        .with("todo01_point", &point, "")
        .with("todo02_same", &same, "checkpoints = ['same(Point(1)).0']")
        .proved();
    lab.answer("same", &[("todo!()", "it")])
        .expect(&[("same", "blocked", "Waits for TODO 1")]);

    // Nothing in the stub now tells where `Point` is to be.
    let unwritten = marked(&format!("pub struct Point(pub i32); {DISPLAY}"), NO_IMPL);
    let lab = lab.with_file("src/todo01_point.rs", &format!("//! Write it.{unwritten}"));
    lab.generate().expect_code(0);
    let verified = lab.0.teacher(&["verify", "--no-corpus"]).expect_code(1);
    verified.expect_text("List todo02 after todo01 in week.toml, with needs = [\"todo01\"]");
}

#[test]
#[ignore = "slow"]
fn a_type_that_the_student_must_write_holds_up_only_what_uses_it() {
    let meters = marked(
        "#[derive(Debug)] pub struct Meters(pub u32);",
        "// Write Meters.",
    );
    let length = marked("it.0", "todo!()");
    let length = format!("use crate::*;\npub fn length(it: Meters) -> u32 {{{length}}}");
    let lab = Lab::new("")
        .with(
            "todo01_meters",
            &meters,
            "checkpoints = ['Meters(2)']\ncases = false",
        )
        .with("todo02_length", &length, "needs = ['todo01']")
        .with(
            "todo03_one",
            &format!("pub fn one() -> u8 {{{}}}", marked("1", "todo!()")),
            "",
        )
        .proved();
    lab.answer("one", &[("todo!()", "1")]).expect(&[
        ("meters", "not_started", "cannot find"),
        ("length", "not_started", "Not started."),
        ("one", "passed", ""),
    ]);
    lab.answer("length", &[("todo!()", "it.0")])
        .expect(&[("length", "blocked", "TODO 1")]);
    lab.answer(
        "meters",
        &[(
            "// Write Meters.",
            "#[derive(Debug)] pub struct Meters(pub u32);",
        )],
    );
    lab.0.check("lab").expect_code(0);
}
