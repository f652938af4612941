//! The lessons themselves: their examples run, and they have all their parts.

use course::Week;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde_json::Value;
use std::env;
use std::process::Command;
use testkit::{Run, TempCourse, repository};

/// A week that a teacher adds has its examples run, but may be of any shape.
const SHIPPED: &[&str] = &["week05", "week06", "week07", "week08", "week09"];

struct Example {
    line: usize,
    code: String,
    output: Option<String>,
}

fn lesson(week: &Week) -> &str {
    week.starter.file("README.md").expect("a lesson")
}

/// Each `rust` block, with the `output` block that follows it, and the words outside all blocks.
fn examples_and_prose(markdown: &str) -> (Vec<Example>, String) {
    let (mut examples, mut prose, mut text) = (Vec::<Example>::new(), String::new(), String::new());
    let (mut language, mut previous) = (String::new(), String::new());
    for (event, range) in Parser::new(markdown).into_offset_iter() {
        let line = || markdown[..range.start].lines().count() + 1;
        match event {
            Event::Text(piece) => text += &piece,
            Event::Code(_) => text += "code",
            Event::Start(Tag::CodeBlock(kind)) => {
                prose += &std::mem::take(&mut text);
                language = match kind {
                    CodeBlockKind::Fenced(info) => info.to_string(),
                    CodeBlockKind::Indented => String::new(),
                };
            }
            Event::End(TagEnd::CodeBlock) => {
                let block = std::mem::take(&mut text);
                match (&*language, examples.last_mut()) {
                    ("rust", _) => examples.push(Example {
                        line: line(),
                        code: block,
                        output: None,
                    }),
                    ("output", Some(example)) if previous == "rust" => example.output = Some(block),
                    ("output", _) => panic!("line {}: this output follows no rust block", line()),
                    _ => {}
                }
                previous = language.clone();
            }
            _ => text.push(' '),
        }
    }
    (examples, prose + &text)
}

fn rustc(course: &TempCourse) -> Command {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .current_dir(course.root())
        .args(["--edition=2024", "-Awarnings", "-L."]);
    rustc
}

#[test]
fn every_example_runs_and_prints_what_its_lesson_says() {
    let course = TempCourse::whole();
    for (name, folder, needs) in [
        ("harness", "core/harness", None),
        ("maze", "maze", Some("--extern=harness")),
    ] {
        let mut rustc = rustc(&course);
        rustc
            .args(["--crate-type=rlib", "--crate-name", name])
            .args(needs);
        Run::of(rustc.arg(repository().join(format!("crates/{folder}/src/lib.rs")))).expect_code(0);
    }
    for week in course.open().weeks() {
        let examples = examples_and_prose(lesson(week)).0;
        assert!(
            !SHIPPED.contains(&&*week.name) || examples.iter().any(|it| it.output.is_some()),
            "{} has no example",
            week.name
        );
        let folder = format!("solutions/{}", week.name);
        let mut program = course.read(&format!("{folder}/src/lib.rs"));
        let mut arms = String::new();
        for Example { line, code, .. } in &examples {
            program += &format!(
                "mod line_{line} {{ use maze::*; use crate::*; pub fn main() {{\n{code}}} }}\n"
            );
            arms += &format!("\"{line}\" => line_{line}::main(),\n");
        }
        program += &format!(
            "fn main() {{ match &*std::env::args().nth(1).unwrap() {{ {arms} _ => panic!() }} }}"
        );
        let source = format!("{folder}/src/{}.rs", week.name);
        course.write(&source, program);
        let mut compile = rustc(&course);
        compile
            .args([&source, "--extern=maze"])
            .env("CARGO_MANIFEST_DIR", course.path(&folder));
        Run::of(&mut compile).expect_code(0);

        for Example { line, output, .. } in examples {
            let run = Run::of(
                Command::new(course.path(&week.name))
                    .arg(line.to_string())
                    .current_dir(course.root()),
            );
            assert_eq!(run.code, Some(0), "{}, line {line}: {run}", week.name);
            if let Some(output) = output {
                assert_eq!(run.stdout, output, "{}, line {line}", week.name);
            }
        }
    }
}

#[test]
fn every_lesson_has_its_cards_its_figures_and_a_three_hour_plan() {
    let copy = TempCourse::fresh(SHIPPED);
    let course = copy.open();
    for week in course.weeks() {
        let name = &week.name;
        let markers = lesson(week)
            .lines()
            .filter_map(|line| line.strip_prefix("<!-- exercise: "));
        let mut marked: Vec<_> = markers.map(|rest| rest.trim_end_matches(" -->")).collect();
        let mut ids: Vec<_> = week
            .exercises
            .iter()
            .map(|exercise| &*exercise.id)
            .collect();
        marked.sort_unstable();
        ids.sort_unstable();
        assert_eq!(marked, ids, "{name} needs one card for each exercise");

        let recorded: Value =
            serde_json::from_str(&copy.read(&format!("checks/{name}/figures.json"))).unwrap();
        let mut named = lesson::figure_names(week).unwrap();
        named.sort();
        assert_eq!(
            named,
            recorded["figures"]
                .as_object()
                .unwrap()
                .keys()
                .cloned()
                .collect::<Vec<_>>(),
            "{name}"
        );

        let plan = lesson(week)
            .split("\n## ")
            .find(|section| section.starts_with("The plan"))
            .expect("a plan");
        let minutes = plan.lines().filter_map(|row| {
            row.split('|')
                .find_map(|cell| cell.trim().parse::<u32>().ok())
        });
        assert_eq!(minutes.sum::<u32>(), 180, "{name}");
    }
}

#[test]
fn every_lesson_has_1500_to_about_2500_words() {
    for week in TempCourse::fresh(SHIPPED).open().weeks() {
        let prose = examples_and_prose(lesson(week)).1;
        let words = prose
            .split_whitespace()
            .filter(|word| word.contains(char::is_alphabetic))
            .count();
        assert!(
            (1500..=2700).contains(&words),
            "{} has {words} words",
            week.name
        );
    }
}
