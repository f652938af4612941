//! Answers that span several files.

use super::week::{Lab, marked};

const OWN: &str = "exercises/lab/src/parts/mod.rs";
const INNER: &str = "exercises/lab/src/parts/digits.rs";
const LEXER: &str = "exercises/lab/src/lexer.rs";

/// `lexer.rs` is the student's to fill in, and `secret.rs` is the solution's alone.
fn project() -> Lab {
    let root = format!(
        "mod lexer;{}pub fn total(text: &str) -> u32 {{{}}}",
        marked("mod secret;", ""),
        marked(
            "secret::add_up_all_of_them(&lexer::digits(text))",
            "todo!()"
        )
    );
    let lexer = format!(
        "pub fn digits(text: &str) -> Vec<u32> {{{}}}\n\
         #[test]\nfn skips_letters() {{ assert_eq!(digits(\"a1\"), [1]); }}",
        marked(
            "text.chars().filter_map(|letter| letter.to_digit(10)).collect()",
            "todo!()"
        )
    );
    let secret = "pub fn add_up_all_of_them(digits: &[u32]) -> u32 { digits.iter().sum() }";
    Lab::new("layout = 'library'")
        .with(
            "todo01_total",
            &root,
            "checkpoints = ['total(\"1 and 2\")']",
        )
        .with_file("src/lexer.rs", &lexer)
        .with_file("src/secret.rs", secret)
        .proved()
}

fn answer_in_modules(lab: &Lab, sum: &str) {
    lab.answer(
        "total",
        &[
            ("todo!()", "parts::sum(&lexer::digits(text))"),
            ("mod lexer;", "mod lexer; mod parts;"),
        ],
    );
    lab.0.edit(
        LEXER,
        "todo!()",
        "text.bytes().filter(u8::is_ascii_digit).map(|digit| u32::from(digit - 48)).collect()",
    );
    lab.0.write(OWN, "mod digits;\npub use digits::sum;");
    lab.0.write(
        INNER,
        format!("pub fn sum(all: &[u32]) -> u32 {{\n    {sum}\n}}"),
    );
}

#[test]
fn a_students_modules_are_graded_traced_marked_and_reset() {
    let lab = project();
    assert!(!lab.0.read("checks/lab/starter.txt").contains("add_up_all"));
    answer_in_modules(&lab, "all.iter().sum::<u8>()");
    lab.expect(&[("total", "failed", "src/parts/digits.rs:2")]);
    lab.0
        .edit(INNER, "sum::<u8>()", "max().copied().unwrap_or(0)");
    lab.expect(&[("total", "failed", "total(")]);
    lab.0
        .grader(&["trace", "lab"])
        .expect_text("parts/digits.rs");
    lab.0.edit(INNER, "max().copied().unwrap_or(0)", "sum()");
    lab.expect_mark(1);
    assert!(
        lab.0
            .read("out/answers/Student/todo01_total.rs")
            .contains("pub fn sum(")
    );

    lab.0.grader(&["reset", "lab", "total"]).expect_code(0);
    assert!(!lab.0.path(INNER).exists() && lab.0.read(LEXER).contains("todo!()"));
    lab.expect(&[("total", "not_started", "")]);
    lab.0.grader(&["undo"]).expect_code(0);
    lab.expect(&[("total", "passed", "")]);
}

#[test]
#[ignore = "slow"]
fn a_project_is_submitted_swapped_in_and_kept_inside_its_crate() {
    let lab = project();
    answer_in_modules(&lab, "all.iter().sum()");
    lab.0
        .grader(&["submit", "lab", "--author", "Ann", "--out", "in/Ann.tgz"])
        .expect_code(0);
    lab.0
        .teacher(&["class", "lab", "in", "--out", "out", "--no-sandbox"])
        .expect_code(0);
    assert!(lab.0.read("out/grades.csv").contains("\nAnn,1,"));

    // A module may move to a folder, and have the name of build output.
    let lexer = lab.0.read(LEXER);
    std::fs::remove_file(lab.0.path(LEXER)).unwrap();
    lab.0.write(
        "exercises/lab/src/lexer/mod.rs",
        format!("mod target;\n{lexer}"),
    );
    lab.0.write("exercises/lab/src/lexer/target/mod.rs", "");
    assert!(lab.submit_and_mark("in", "1 of 1").contains("\nBo,1,"));
    std::fs::remove_dir_all(lab.0.path("exercises/lab/src/lexer")).unwrap();
    lab.0.write(LEXER, lexer);

    // The module's test is the course's, whatever the student's copy says.
    lab.0.edit(LEXER, "[1]", "[2]");
    lab.expect(&[("total", "passed", "")]);
    lab.0.write(
        OWN,
        "#[path = \"../../../../solutions/lab/src/secret.rs\"] mod digits;",
    );
    lab.expect(&[("total", "failed", "does not lead to a .rs file inside src/")]);
    lab.0.write(
        OWN,
        String::from_iter((0..70).map(|number| format!("mod m{number};"))),
    );
    (0..70).for_each(|number| {
        lab.0
            .write(&format!("exercises/lab/src/parts/m{number}.rs"), "")
    });
    lab.expect(&[("total", "failed", "over the limit of 64 files")]);

    lab.0.grader(&["swap", "lab"]).expect_code(0);
    lab.expect(&[("total", "passed", "")]);
}

#[test]
#[ignore = "slow"]
fn a_broken_module_costs_only_its_own_exercise() {
    let function = |name: &str| {
        format!(
            "pub fn {name}(n: u8) -> u8 {{{}}}",
            marked("n / 2", "todo!()")
        )
    };
    let lab = Lab::new("")
        .with("todo01_one", &function("one"), "")
        .with("todo02_two", &function("two"), "")
        .proved();
    lab.answer(
        "one",
        &[("todo!()", "half::of(n) } mod half; fn unused() {")],
    )
    .answer("two", &[("todo!()", "n >> 1")]);
    let module = "exercises/lab/src/todo01_one/half.rs";
    lab.0.write(module, "pub fn of(n: u8) -> u8 { n / }");
    lab.expect(&[
        ("one", "failed", "todo01_one/half.rs"),
        ("two", "passed", ""),
    ]);
    lab.0.edit(module, "/ }", "/ 2 }");
    lab.expect_mark(2);
}

#[test]
fn a_file_of_tests_sees_only_what_is_public_and_keeps_its_names() {
    let half = format!(
        "pub fn half(n: u8) -> u8 {{{}}}",
        marked("n / 2", "todo!()")
    );
    let lab = Lab::new("layout = 'library'")
        .with("todo01_half", &half, "cases = false")
        .with_file(
            "tests/todo01_half.rs",
            "#[test]\nfn of_four() { assert_eq!(lab::half(4), 2); }\n",
        );
    lab.generate().expect_code(0);
    lab.answer("half", &[("todo!()", "n / 2")]);
    lab.expect(&[("half", "passed", "")]);
    lab.answer("half", &[("todo!()", "n / 4")]);
    lab.expect(&[
        ("half", "failed", "test `of_four`"),
        ("half", "failed", "> fn of_four"),
    ]);
    lab.answer("half", &[("todo!()", "n / true")]);
    lab.expect(&[("half", "failed", "cannot divide")]);
    for _ in 0..2 {
        lab.answer("half", &[("todo!()", "n / 2"), ("pub fn", "pub(crate) fn")]);
        lab.expect(&[("half", "failed", "is private")]);
    }
}
