//! Whole programs, partial credit, and `async fn`s.

use super::week::{Lab, MANIFEST, marked};

const COPY: &str = r#"
    let names = Vec::from_iter(std::env::args().skip(1));
    let Ok(text) = std::fs::read_to_string(&names[0]) else {
        eprint!("cannot read it");
        return std::process::ExitCode::from(2);
    };
    let ending = std::io::read_to_string(std::io::stdin()).unwrap();
    std::fs::write(&names[1], text.to_uppercase() + &ending).unwrap();
    println!("{} bytes", text.len());
    std::process::ExitCode::SUCCESS"#;
const RUNS: &str = r#"
partial = true
points = 2.5
[[exercise.run]]
args = ["my notes/in.txt", "out.txt"]
stdin = "!"
files = { "my notes/in.txt" = "it's é\n" }
[[exercise.run]]
args = ["missing.txt", "out.txt"]"#;

#[test]
fn a_run_is_held_to_its_output_status_and_files_and_earns_its_share() {
    let main = format!(
        "pub fn main() -> std::process::ExitCode {{{}}}",
        marked(COPY, "todo!()")
    );
    let lab = Lab::new("").with("todo01_shout", &main, RUNS).proved();
    lab.answer(
        "shout",
        &[("todo!()", &COPY.replace("cannot read it", "no such file"))],
    )
    .expect(&[("shout", "passed", "")]);
    for (old, new, rule) in [
        (
            "text.len()",
            "text.chars().count()",
            "must print this output",
        ),
        (
            "to_uppercase",
            "to_lowercase",
            "The file out.txt must hold this text",
        ),
        (
            "eprint!(\"cannot read it\")",
            "",
            "must write a message to standard error",
        ),
        (
            "from(2)",
            "from(1)",
            "The exit status must be 2, but it is 1",
        ),
    ] {
        lab.answer("shout", &[("todo!()", &COPY.replace(old, new))])
            .expect(&[("shout", "failed", rule)]);
    }
    let report = lab
        .0
        .grader(&["check", "lab"])
        .expect_code(1)
        .expect_text("Checks that pass: 1 of 2");
    report.expect_text("cargo run -q -p lab --bin shout -- missing.txt out.txt");
    lab.expect_mark(1.25);
    assert!(lab.0.read("out/grades.csv").contains(",1.25,2.5,"));

    lab.0
        .edit(MANIFEST, "\"my notes/in.txt\" =", "\"../in.txt\" =");
    lab.generate()
        .expect_code(2)
        .expect_text("is not inside its folder");
}

#[test]
#[ignore = "slow"]
fn each_test_earns_its_share_and_the_cases_theirs_only_on_private_inputs_too() {
    let tests = "#[test] fn of_two() { assert_eq!(double(2), 4); }\n\
                 #[test] fn of_a_million() { assert_eq!(double(1_000_000), 2_000_000); }\n\
                 #[test] fn of_the_most() { assert_eq!(double(1_000_000_000), 2_000_000_000); }";
    let code = format!(
        "pub fn double(n: i32) -> i32 {{{}}}\n{tests}",
        marked("n * 2", "todo!()")
    );
    let lab = Lab::new("")
        .with("todo01_double", &code, "partial = true\npoints = 4")
        .proved();
    lab.answer("double", &[("todo!()", "while n == 1_000_000 {} n * 2")]);
    lab.expect(&[("double", "failed", "Checks that pass: 3 of 4")]);
    lab.expect_mark(3);
    assert_eq!(lab.0.check("lab").json()["weeks"][0]["unlocked"], false);

    lab.0.write(
        "solutions/lab/teacher/hidden.toml",
        "[[exercise]]\nid = 'todo01'\ncheckpoints = ['double(777_777)']",
    );
    lab.generate().expect_code(0);
    lab.answer(
        "double",
        &[(
            "todo!()",
            "if n / 500_000 == 1 || n == 1_000_000 { 0 } else { n * 2 }",
        )],
    );
    assert!(lab.submit_and_mark("later", "3 of 4").contains("\nBo,2,4,"));
}

#[test]
#[ignore = "slow"]
fn an_async_function_gets_cases_that_show_whether_its_work_overlaps() {
    let overlapping = "let tasks = Vec::from_iter(waits.into_iter().map(|wait| tokio::spawn(nap(wait))));\n\
                       let mut all = 0; for task in tasks { all += task.await.unwrap(); } all";
    let code = format!(
        "pub async fn nap(wait: u8) -> u32 {{ tokio::time::sleep(std::time::Duration::from_secs(wait.into())).await; 1 }}\n\
         /// Takes all the naps at the same time.\npub async fn naps(waits: Vec<u8>) -> u32 {{{}}}",
        marked(overlapping, "todo!()")
    );
    let lab = Lab::new("[dependencies]\ntokio = '1'")
        .with("todo01_naps", &code, "")
        .proved();
    let in_a_set =
        "tokio::task::JoinSet::from_iter(waits.into_iter().map(nap)).join_all().await.iter().sum()";
    lab.answer("naps", &[("todo!()", in_a_set)])
        .expect(&[("naps", "passed", "")]);
    lab.answer(
        "naps",
        &[(
            "todo!()",
            "let mut all = 0; for wait in waits { all += nap(wait).await; } all",
        )],
    );
    lab.expect(&[(
        "naps",
        "failed",
        "Your results are right, but they take too long",
    )]);
}

#[test]
fn an_async_function_needs_no_runtime() {
    let code = format!(
        "pub async fn half(n: u8) -> u8 {{{}}}",
        marked("async { n / 2 }.await", "todo!()")
    );
    let lab = Lab::new("").with("todo01_half", &code, "checkpoints = ['half(8).await']");
    lab.generate().expect_code(0);
    lab.answer("half", &[("todo!()", "n.div_ceil(2)")])
        .expect(&[("half", "failed", "half(1).await")]);
}
