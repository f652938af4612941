//! Traits, generics, opaque results, macros, panics, standard input, lints and views.

use super::week::{Lab, MANIFEST, marked};

fn function(header: &str, answer: &str, stub: &str) -> String {
    format!("pub fn {header} {{{}}}", marked(answer, stub))
}

#[test]
#[ignore = "slow"]
fn opaque_results_generics_traits_and_macros_are_graded() {
    let evens = "(0..n).filter(|it| it % 2 == 0)";
    let area = marked("self.0 * self.0", "todo!()");
    let shape = format!(
        "pub trait Shape {{ fn area(&self) -> f64; }}\npub struct Square(pub f64);\n\
         impl Shape for Square {{ fn area(&self) -> f64 {{{area}}} }}"
    );
    let rule = "($($x:expr),*) => { 0 $(+ $x)* };";
    let sum = format!("macro_rules! sum {{{}}}", marked(rule, "() => { 0 };"));
    let lab = Lab::new("")
        .with(
            "todo01_evens",
            &function("evens(n: u8) -> impl Iterator<Item = u8>", evens, "todo!()"),
            "",
        )
        .with(
            "todo02_from",
            &function(
                "from(n: u32) -> Box<dyn Iterator<Item = u32>>",
                "Box::new(n..)",
                "todo!()",
            ),
            "",
        )
        .with(
            "todo03_largest",
            &function(
                "largest<T: Ord + Copy>(all: &[T]) -> Option<T>",
                "all.iter().copied().max()",
                "todo!()",
            ),
            "",
        )
        .with(
            "todo04_shape",
            &shape,
            "checkpoints = ['Square(0.1).area()']\ncases = false",
        )
        .with("todo05_sum", &sum, "checkpoints = ['sum!(1, 2, 3)']")
        .proved();
    let typed_todo = "todo!() as std::iter::Empty<_>";
    lab.expect(&[("evens", "not_started", "Not started.")]);
    assert!(
        !lab.0
            .path("checks/lab/snapshots/todo01_error.snap")
            .exists()
    );
    lab.answer("evens", &[(typed_todo, "(0..=n).step_by(2)")])
        .answer("from", &[("todo!()", "Box::new(n + 1..)")])
        .answer("largest", &[("todo!()", "all.last().copied()")])
        .answer("shape", &[("todo!()", "self.0 * 2.0")])
        .answer(
            "sum",
            &[("() => { 0 };", "($($x:expr),*) => { 2 $(* $x)* };")],
        )
        .expect(&[
            ("evens", "failed", "evens(0).take(8).collect::<Vec<_>>()"),
            ("from", "failed", "from(0).take(8)"),
            ("largest", "failed", "largest("),
            ("shape", "failed", "Square(0.1).area()"),
            ("sum", "failed", "sum!(1, 2, 3)"),
        ]);
    lab.answer("evens", &[(typed_todo, "(0..n).step_by(2)")])
        .answer(
            "from",
            &[("todo!()", "Box::new((0..).map(move |it| it + n))")],
        )
        .answer("largest", &[("todo!()", "all.iter().max().copied()")])
        .answer("shape", &[("todo!()", "self.0.powi(2)")])
        .answer("sum", &[("() => { 0 };", rule)])
        .expect_mark(5);
}

#[test]
#[ignore = "slow"]
fn methods_of_traits_and_of_plain_values_get_cases() {
    let given = "#[derive(Debug, Clone, Copy)] pub struct Cents(pub i32);\n\
                 pub trait Half { fn half(&self) -> i32; }";
    let show = marked("write!(f, \"{}c\", self.0)", "todo!()");
    let show = format!(
        "use crate::*;\nimpl std::fmt::Display for Cents {{ \
         fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {{{show}}} }}"
    );
    let half = marked("self / 2", "todo!()");
    let half = format!("use crate::*;\nimpl Half for i32 {{ fn half(&self) -> i32 {{{half}}} }}");
    let plus = marked("Cents(self.0 + other.0)", "todo!(\"plus\")");
    let clear = marked("self.0 = 0;", "todo!(\"clear\")");
    let sums = format!(
        "use crate::*;\nimpl Cents {{ pub fn plus(self, other: Self) -> Self {{{plus}}}\n\
         pub fn clear(&mut self) {{{clear}}} }}"
    );
    let lab = Lab::new("")
        .with_file("src/provided.rs", given)
        .with("todo01_show", &show, "")
        .with("todo02_half", &half, "")
        .with("todo03_sums", &sums, "")
        .proved();
    let plus = ("todo!(\"plus\")", "Self(other.0 + self.0)");
    lab.answer("show", &[("todo!()", "write!(f, \"{}c\", self.0.abs())")])
        .answer("half", &[("todo!()", "self >> 1")])
        .answer("sums", &[plus, ("todo!(\"clear\")", "")])
        .expect(&[
            ("show", "failed", "Cents(-1).to_string()"),
            ("half", "failed", "(-1 as i32).half()"),
            (
                "sums",
                "failed",
                "let mut value = Cents(1); value.clear(); value",
            ),
        ]);
    lab.answer(
        "show",
        &[("todo!()", "f.write_str(&(self.0.to_string() + \"c\"))")],
    )
    .answer("half", &[("todo!()", "*self / 2")])
    .answer("sums", &[plus, ("todo!(\"clear\")", "*self = Cents(0);")])
    .expect_mark(3);
}

#[test]
fn a_generator_that_can_call_nothing_is_refused() {
    let one = format!(
        "macro_rules! one {{{}}}",
        marked("() => { 1 };", "() => { 0 };")
    );
    let generator = "pub fn one(_: &mut harness::Inputs, _: &mut harness::Rng) {}";
    let lab = Lab::new("")
        .with("todo01_one", &one, "checkpoints = ['one!()']")
        .with_file("teacher/inputs.rs", generator);
    let refused = lab.generate().expect_code(2);
    refused.expect_text("Remove the generator, and write tests instead");
}

#[test]
fn a_mistake_with_floats_is_named_however_its_formula_is_arranged() {
    let header = "grown(sum: f64, percent: f64, years: u8) -> f64";
    let answer = "sum * (1.0 + percent / 100.0).powi(years.into())";
    let mistake = "[[mistake]]\nexercise = 'grown'\nsays = 'Simple interest.'\nhint = 'Compound it.'\n\
                   answer = 'sum * (1.0 + percent / 100.0 * years as f64)'";
    let lab = Lab::new("")
        .with("todo01_grown", &function(header, answer, "todo!()"), "")
        .with_file("teacher/corpus.toml", mistake)
        .proved();
    lab.answer(
        "grown",
        &[("todo!()", "sum + sum * percent / 100.0 * years as f64")],
    )
    .expect(&[("grown", "failed", "Simple interest.")]);
}

#[test]
fn a_call_must_panic_by_the_students_own_choice() {
    let area = function(
        "area(side: i32) -> i32",
        "assert!(side >= 0); side * side",
        "todo!()",
    );
    let lab = Lab::new("")
        .with("todo01_area", &area, "panics = ['area(-1)']")
        .proved();
    assert!(
        lab.0
            .read(&lab.0.file("lab", "area"))
            .contains("must panic")
    );
    for (if_negative, status, part) in [
        ("0", "failed", "This call must panic, but it returns."),
        ("todo!()", "not_started", ""),
        (
            "std::process::exit(101)",
            "failed",
            "ended the whole program",
        ),
        ("panic!(\"negative\")", "passed", ""),
    ] {
        let body = format!("if side < 0 {{ {if_negative} }} else {{ side * side }}");
        lab.answer("area", &[("todo!()", &body)])
            .expect(&[("area", status, part)]);
    }
    lab.0.edit(MANIFEST, "area(-1)", "area(1)");
    lab.generate()
        .expect_code(2)
        .expect_text("the solution does not panic on it");
}

#[test]
fn a_program_reads_each_text_as_its_standard_input() {
    let sum = "let text = std::io::read_to_string(std::io::stdin())?;\n\
               let numbers = text.split_whitespace().flat_map(str::parse::<i32>);\n\
               println!(\"{}\", numbers.sum::<i32>()); Ok(())";
    let long = "7 ".repeat(50_000);
    let keys = format!("stdin = [\"1 2\\n\", \"\", \"1\\n-5\\n\", \"{long}\"]");
    let main = function("main() -> std::io::Result<()>", sum, "todo!()");
    let lab = Lab::new("").with("warmup01_sum", &main, &keys).proved();
    let one_line = sum.replace(
        "std::io::read_to_string(std::io::stdin())?",
        "std::io::stdin().lines().next().unwrap_or(Ok(String::new()))?",
    );
    for (body, part) in [
        (&*one_line, "With this input: 1 -5"),
        (
            &*sum.replace("println!", "assert!(text != \"\"); println!"),
            "With no input:",
        ),
        (
            "Err(std::io::Error::other(\"no\"))",
            "The program ended with Err(",
        ),
    ] {
        lab.answer("sum", &[("todo!()", body)])
            .expect(&[("sum", "failed", part)]);
    }
    lab.answer("sum", &[("todo!()", sum)]).expect_mark(1);
}

#[test]
#[ignore = "slow"]
fn clippy_must_be_satisfied_and_not_silenced() {
    let (clumsy, plain) = ("text.len() == 0", "text.is_empty()");
    let lab = Lab::new("")
        .with(
            "todo01_is_blank",
            &function("is_blank(text: &str) -> bool", plain, clumsy),
            "lints = true",
        )
        .with("todo02_one", &function("one() -> u8", "1", "todo!()"), "")
        .proved();
    lab.0.write("clippy.toml", "not a setting");
    lab.answer("one", &[("todo!()", "return 1;")]).expect(&[
        ("is_blank", "not_started", "length comparison to zero"),
        ("one", "passed", ""),
    ]);
    let silenced = "#[allow(clippy::len_zero)] pub fn";
    lab.answer("is_blank", &[("pub fn", silenced)]).expect(&[(
        "is_blank",
        "failed",
        "turns a lint off",
    )]);
    lab.answer("is_blank", &[(clumsy, "true")])
        .expect(&[("is_blank", "failed", "expected false")]);
    lab.answer("is_blank", &[(clumsy, "return text.is_empty();")])
        .expect_mark(1);
    lab.answer("is_blank", &[(clumsy, plain)]).expect_mark(2);
}

#[test]
fn a_weeks_own_view_runs_the_students_code_once_the_week_passes() {
    let lab = Lab::new("").with(
        "todo01_bar",
        &function("bar(n: u8) -> String", "\"#\".repeat(n.into())", "todo!()"),
        "",
    );
    lab.0.write(
        "checks/lab/view.rs",
        "pub fn main() { println!(\"{}\", lab::baz(3)) }",
    );
    lab.generate()
        .expect_code(2)
        .expect_text("checks/lab/view.rs:1");
    lab.0.write(
        "checks/lab/view.rs",
        "use crate::*;\npub fn main() { println!(\"{}|{}\", lab::bar(3), bar(1)) }",
    );
    let lab = lab.proved();
    let as_page = lab.0.grader(&["view", "--html", "a.html"]).expect_code(2);
    as_page.expect_text("cannot be a page");
    let locked = lab.0.grader(&["view"]).expect_code(1).expect_text("Locked");
    assert_eq!(locked.stdout, "");
    lab.answer(
        "bar",
        &[(
            "todo!()",
            "print!(\"mine \"); (0..n).map(|_| '#').collect()",
        )],
    );
    assert_eq!(
        lab.0.grader(&["view"]).expect_code(0).stdout,
        "mine mine ###|#\n"
    );
}
