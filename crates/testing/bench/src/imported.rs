//! Edit to verdict in an exercise of each format that `teacher import` reads, in turn with week 7.

use crate::timing::{medians, seconds};
use anyhow::Result;
use testkit::TempCourse;

const ROUNDS: usize = 21;
const TESTS: usize = 15;
const HEADER: &str = "pub fn tally(text: &str) -> std::collections::HashMap<String, usize>";
const ANSWER: &str = "
    let mut counts = std::collections::HashMap::new();
    for word in text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()) {
        *counts.entry(word.to_lowercase()).or_insert(0) += 1;
    }
    counts";

pub fn run() -> Result<()> {
    let ours = TempCourse::solved(&["week07"]);
    let theirs = TempCourse::new_course("Imported");
    write_sources(&ours);
    for source in ["program", "library"] {
        let source = ours.path(source);
        (theirs.teacher(&["import", &source.to_string_lossy()])).expect_code(0);
    }
    let exercises = [
        (&ours, "week07", "search"),
        (&theirs, "program", "tally"),
        (&theirs, "library", "library"),
    ];
    let rounds = (0..=ROUNDS).map(|round| {
        exercises.map(|(course, week, exercise)| {
            course.solve(week);
            let edited = format!("std::hint::black_box({round}); let mut ");
            course.edit(&course.file(week, exercise), "let mut ", &edited);
            seconds(course.command("grader").args(["check", week]), 0)
        })
    });
    let times = medians(&rounds.collect::<Vec<_>>()[1..]);
    for ((_, week, _), time) in exercises.iter().zip(times) {
        println!("{week:10}{time:7.3} s{:7.2}", time / times[0]);
    }
    Ok(())
}

/// One exercise in both formats, in the folders `program` and `library`.
fn write_sources(folder: &TempCourse) {
    let test = |count: usize| {
        let text = "A a, ".repeat(count);
        format!("#[test]\nfn of_{count}() {{ assert_eq!(tally({text:?})[\"a\"], 2 * {count}); }}\n")
    };
    let tests: String = (1..=TESTS).map(test).collect();
    let function = |body: &str| format!("\n{HEADER} {{\n{body}\n}}\n");
    let ending = format!("fn main() {{}}\n#[cfg(test)]\nmod tests {{\nuse super::*;\n{tests}}}\n");
    let info = "format_version = 1\n[[exercises]]\nname = 'tally'\n";
    folder.write("program/info.toml", info);
    folder.write("program/exercises/tally.rs", function("todo!()") + &ending);
    folder.write("program/solutions/tally.rs", function(ANSWER) + &ending);

    let package = "[package]\nname = 'library'\nedition = '2024'\n";
    folder.write("library/Cargo.toml", package);
    folder.write("library/src/lib.rs", function("todo!()"));
    folder.write("library/.meta/example.rs", function(ANSWER));
    folder.write("library/tests/all.rs", format!("use library::*;\n{tests}"));
}
