//! Edit to verdict in a project of ten files, in turn with `cargo test` on the same files: as a
//! crate from `cargo new`, and as the week's own, which builds no unit or documentation tests.

use crate::timing::{medians, seconds};
use anyhow::Result;
use std::process::Command;
use testkit::TempCourse;

const ROUNDS: usize = 21;
const MODULES: usize = 9;
const BODY: &str = "
    let mut counts = std::collections::BTreeMap::new();
    for word in text.split_whitespace().filter(|word| word.len() > SHORTEST) {
        *counts.entry(word.to_lowercase()).or_insert(0) += 1;
    }
    counts.into_values().max().unwrap_or(0)";

pub fn run() -> Result<()> {
    let course = TempCourse::new_course("Project");
    write_project(&course);
    course.teacher(&["generate"]).expect_code(0);
    course.solve("project");
    testkit::copy_folder(&course.path("solutions/project"), &course.path("plain"));
    for (from, to) in [
        ("src/todo01_project.rs", "src/lib.rs"),
        ("src/scratch.rs", "scratch.txt"),
    ] {
        std::fs::rename(
            course.path("plain").join(from),
            course.path("plain").join(to),
        )?;
    }
    course.write(
        "plain/Cargo.toml",
        "[package]\nname = 'project'\nedition = '2024'\n[workspace]",
    );
    let [mut plain, mut own] = ["plain", "."].map(|folder| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(course.path(folder))
            .env_remove("CARGO_TARGET_DIR")
            .args(["test", "-p", "project"]);
        cargo
    });
    let mut grader = course.command("grader");
    grader.args(["check", "project"]);
    let rounds = (0..=ROUNDS).map(|round| {
        let edited = format!("std::hint::black_box({round}); let mut ");
        for folder in ["exercises/project", "plain"] {
            course.edit(&format!("{folder}/src/part4.rs"), "let mut ", &edited);
        }
        [&mut grader, &mut plain, &mut own].map(|command| seconds(command, 0))
    });
    let times = medians(&Vec::from_iter(rounds)[1..]);
    for (name, time) in ["grader", "a plain crate", "the week's crate"]
        .iter()
        .zip(times)
    {
        println!("{name:18}{time:7.3} s{:7.2}", times[0] / time);
    }
    Ok(())
}

fn write_project(course: &TempCourse) {
    let (mut modules, mut calls, mut tests) = (String::new(), Vec::new(), String::new());
    for number in 0..MODULES {
        let code = format!(
            "const SHORTEST: usize = {number};\n\npub fn most(text: &str) -> usize {{\n\
             // BEGIN ANSWER{BODY}\n// END ANSWER\n// STUB: todo!()\n}}\n"
        );
        course.write(&format!("solutions/project/src/part{number}.rs"), code);
        modules += &format!("pub mod part{number};\n");
        calls.push(format!("part{number}::most(text)"));
        tests += &format!(
            "#[test]\nfn part{number}() {{ assert_eq!(project::part{number}::most(\"repetition Repetition\"), 2); }}\n"
        );
    }
    let root = format!(
        "//! A project.\n{modules}\npub fn all(text: &str) -> usize {{ {} }}\n",
        calls.join(" + ")
    );
    course.write("solutions/project/src/todo01_project.rs", root);
    course.write("solutions/project/tests/todo01_project.rs", tests);
    course.write("exercises/project/README.md", "# Project\n");
    course.write(
        "checks/project/week.toml",
        "format_version = 2\ntitle = 'Project'\nlayout = 'library'\n\
         [[exercise]]\nid = 'todo01'\nname = 'project'\nkind = 'todo'\n",
    );
}
