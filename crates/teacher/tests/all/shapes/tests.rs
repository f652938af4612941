//! Ordinary `#[test]`s in a file of their own.

use super::week::{Lab, marked};

const TESTS: &str = r#"use lab::*;

#[test]
fn halves() {
    assert_eq!(half(4), 2);
    assert_eq!(half(10), 5, "of ten");
}

mod odd {
    #[test]
    #[should_panic(expected = "odd")]
    fn panics() {
        lab::half(crate::THREE);
    }
}

const THREE: u32 = 3;

macro_rules! cases {
    ($($name:ident: $n:expr,)*) => { $(#[test] fn $name() { assert_eq!(half($n) * 2, $n); })* };
}
cases! { zero: 0, large: 1000, }

#[test]
fn returns_a_result() -> Result<(), std::num::TryFromIntError> {
    u8::try_from(half(500))?;
    Ok(())
}

#[test]
#[ignore]
fn ignored() { panic!() }

#[cfg(feature = "absent")]
#[test]
fn not_built() { absent() }
"#;
const ANSWER: &str = "assert!(n % 2 == 0, \"odd\"); n / 2";
const COUNTER: &str = "thread_local!(static LAST: std::cell::Cell<u32> = 0.into());
LAST.set(LAST.get() + 1); LAST.get()";

fn halving(keys: &str) -> Lab {
    let half = format!(
        "pub fn half(n: u32) -> u32 {{{}}}",
        marked(ANSWER, "todo!()")
    );
    Lab::new(keys)
        .with("todo01_half", &half, "cases = false")
        .with_file("tests/todo01_half.rs", TESTS)
}

#[test]
#[ignore = "slow"]
fn a_test_passes_only_by_returning_and_the_teachers_copy_is_run() {
    let lab = halving("").proved();
    let names = lab.0.read("checks/lab/snapshots/todo01_tests.snap");
    assert!(
        names.ends_with("halves\nodd::panics\nlarge\nzero\nreturns_a_result\n"),
        "{names}"
    );
    assert_eq!(lab.0.read("exercises/lab/tests/todo01_half.rs"), TESTS);
    lab.0.write("exercises/lab/tests/todo01_half.rs", "");
    for (body, part) in [
        (
            "2",
            "> assert_eq!(half(10), 5, \"of ten\"); } assertion `left == right` failed: of ten left: 2 right: 5",
        ),
        (
            "n / 2",
            "The test `odd::panics` must panic, but it does not. 4 of the 5 tests pass.",
        ),
        ("assert!(n % 2 == 0); n / 2", "must contain \"odd\""),
        (
            "assert!(n % 2 == 0, \"odd\"); if n == 500 { n } else { n / 2 }",
            "it ended with Err(TryFromIntError",
        ),
        (
            "[2][n as usize]",
            "Your code panicked at exercises/lab/src/todo01_half.rs",
        ),
        (
            "println!(\"test result: ok\"); std::process::exit(0)",
            "ended the whole program",
        ),
        ("loop {}", "ran for too long"),
    ] {
        lab.answer("half", &[("todo!()", body)])
            .expect(&[("half", "failed", part)]);
    }
    let unfinished = "if n % 2 == 1 { todo!(\"odd\") } n / 2";
    lab.answer("half", &[("todo!()", unfinished)])
        .expect(&[("half", "not_started", "")]);
    lab.answer("half", &[("todo!()", ANSWER)]).expect_mark(1);
}

#[test]
#[ignore = "slow"]
fn a_library_is_its_crates_root_and_cargo_agrees_with_the_grader() {
    let lab = halving("layout = 'library'\nedition = '2021'")
        .with_file("src/given.rs", "pub fn two() -> crate::Private { 2 }")
        .with_file("src/util.rs", "");
    let solution = "solutions/lab/src/todo01_half.rs";
    lab.0
        .write(solution, lab.0.read(solution) + "\npub mod util;\n");
    let lab = lab.proved();
    let own = "#![forbid(unsafe_code, unused_imports)]\nmod given;\ntype Private = u32;\ntype Result = ();\nfn main() {}\npub fn";
    let answer = "let gen = given::two(); assert!(n % 2 == 0, \"odd\"); n / gen";
    lab.answer("half", &[("pub fn", own), ("todo!()", answer)])
        .expect_mark(1);
    let cargo_test = || testkit::cargo(&lab.0.path("exercises/lab"), &["test", "--offline"]);
    cargo_test().expect_code(0).expect_text("5 passed");

    lab.answer("half", &[("pub fn", "fn"), ("todo!()", ANSWER)])
        .expect(&[("half", "failed", "exercises/lab/tests/todo01_half.rs:")]);
    cargo_test().expect_code(101);
    lab.answer("half", &[("todo!()", "if n > 0 { n / 2")])
        .expect(&[("half", "failed", "unclosed delimiter")]);
}

#[test]
fn tests_that_the_solution_fails_or_that_belong_to_nothing_are_refused() {
    let lab = halving("");
    lab.0
        .edit("solutions/lab/tests/todo01_half.rs", "5, ", "6, ");
    lab.generate()
        .expect_code(2)
        .expect_text("todo01_half.rs does not pass the test `halves`");
    lab.0
        .write("solutions/lab/tests/todo01_half.rs", "fn forgotten() {}");
    lab.generate()
        .expect_code(2)
        .expect_text("no test that runs");
    let unknown = format!("{TESTS}#[cfg(any())] #[rstest] fn each() {{}}");
    lab.0.write("solutions/lab/tests/todo01_half.rs", unknown);
    lab.generate()
        .expect_code(2)
        .expect_text("cannot run a test that is made by `#[rstest]`");
    lab.0.write("solutions/lab/tests/half.rs", TESTS);
    lab.generate()
        .expect_code(2)
        .expect_text("Name it as that exercise's file is");
}

#[test]
fn each_test_has_a_thread_of_its_own_as_under_cargo() {
    let ticket = format!("pub fn ticket() -> u32 {{{}}}", marked(COUNTER, "todo!()"));
    let tests = "#[test] fn first() { assert_eq!([lab::ticket(), lab::ticket()], [1, 2]); }
        #[test] fn second() {
            assert_eq!(lab::ticket(), 1);
            assert!(std::thread::current().name().unwrap().ends_with(\"second\"));
        }";
    let lab = Lab::new("")
        .with("todo01_ticket", &ticket, "cases = false")
        .with_file("tests/todo01_ticket.rs", tests)
        .proved();
    lab.answer("ticket", &[("todo!()", COUNTER)]).expect_mark(1);
    let shared = "use std::sync::atomic::*; static LAST: AtomicU32 = AtomicU32::new(0);
                  LAST.fetch_add(1, Ordering::Relaxed) + 1";
    lab.answer("ticket", &[("todo!()", shared)]).expect(&[(
        "ticket",
        "failed",
        "The test `second` fails",
    )]);
}
