//! The other commands, on a week of the usual size and on one ten times as large.

use crate::timing::seconds;
use anyhow::Result;
use testkit::TempCourse;

const SIZES: [usize; 2] = [6, 60];
/// `K` stands for a number.
const BODIES: [&str; 4] = [
    "list.iter().filter(|item| **item > K).count() as i32",
    "list.iter().map(|item| item % (K + 2)).sum()",
    "let mut best = K; for item in list { if *item > best { best = *item } } best",
    "list.windows(2).filter(|pair| pair[0] + K < pair[1]).count() as i32",
];
const COMMANDS: [&str; 9] = [
    "teacher generate",
    "teacher generate big",
    "teacher verify",
    "teacher handout out",
    "teacher class big in --out marks",
    "teacher class big in2 --out more --independent",
    "grader --solutions review big",
    "grader --solutions trace big todo01",
    "teacher import source",
];

pub fn run() -> Result<()> {
    let times = SIZES.map(|count| {
        let course = TempCourse::new_course("Big");
        write_week(&course, count);
        COMMANDS.map(|line| {
            let mut words = line.split(' ');
            let mut command = course.command(words.next().unwrap_or_default());
            // Some of the mutants are right, so `verify` finds the week unsound.
            seconds(command.args(words), i32::from(line.ends_with("verify")))
        })
    });
    println!(
        "{:48}{:>8}{:>8}",
        "seconds, for so many exercises", SIZES[0], SIZES[1]
    );
    for (index, line) in COMMANDS.iter().enumerate() {
        println!("{line:48}{:8.2}{:8.2}", times[0][index], times[1][index]);
    }
    Ok(())
}

/// With one student whose every file is broken, and the same exercises in rustlings' format.
fn write_week(course: &TempCourse, count: usize) {
    let mut manifest = "format_version = 2\ntitle = 'Big'\n".to_string();
    let mut info = "format_version = 1\n".to_string();
    for number in 1..=count {
        let (name, file) = (
            format!("f{number}"),
            format!("todo{number:02}_f{number}.rs"),
        );
        let body = BODIES[number % BODIES.len()].replace('K', &(number % 7).to_string());
        let function = |body: &str| {
            format!("//! A number.\npub fn {name}(list: &[i32]) -> i32 {{\n{body}\n}}\n")
        };
        manifest += &format!(
            "[[exercise]]\nid = 'todo{number:02}'\nname = '{name}'\nkind = 'todo'\n\
             checkpoints = ['{name}(&[1, 9, 3])']\n"
        );
        let marked = format!("// BEGIN ANSWER\n{body}\n// END ANSWER\n// STUB: todo!()");
        course.write(&format!("solutions/big/src/{file}"), function(&marked));
        // The two differ, so that no verdict is remembered.
        for folder in ["in", "in2"] {
            let broken = function(["list", "let = ;"][number % 2]);
            course.write(
                &format!("{folder}/student/{file}"),
                format!("{broken}// {folder}\n"),
            );
        }

        let test =
            format!("fn main() {{}}\n#[test]\nfn returns() {{ assert!({name}(&[1]) < 9); }}\n");
        info += &format!("[[exercises]]\nname = '{name}'\n");
        course.write(
            &format!("source/exercises/{name}.rs"),
            function("todo!()") + &test,
        );
        course.write(
            &format!("source/solutions/{name}.rs"),
            function(&body) + &test,
        );
    }
    course.write("checks/big/week.toml", manifest);
    course.write("exercises/big/README.md", "# Big\n");
    course.write("source/info.toml", info);
}
