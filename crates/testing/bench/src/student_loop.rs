//! A student's waits, each in turn with the same wait under rustlings: the first build, installing,
//! an edit to week 7, and a check with nothing changed.

use crate::answers::{WEEK, as_a_beginner_writes, with_iterators};
use crate::timing::{medians, seconds};
use anyhow::{Context, Result};
use course::Week;
use std::process::Command;
use testkit::{Files, Run, TempCourse, repository, with_code};

const ROUNDS: usize = 21;
const COLD_ROUNDS: usize = 3;
const RUSTLINGS: &str = "rustlings@6.5.0";

pub fn run() -> Result<()> {
    let course = TempCourse::solved(&[WEEK]);
    let (clone, installed) = (course.path("clone"), course.path("installed"));
    Run::of(
        Command::new("git")
            .arg("clone")
            .args([repository(), &clone]),
    )
    .expect_code(0);
    let cargo = |args: &str| {
        let mut cargo = Command::new("cargo");
        cargo.current_dir(&clone).env_remove("CARGO_TARGET_DIR");
        cargo.args(args.split(' '));
        cargo
    };
    // Neither side is charged for downloads, so rustlings is installed once beforehand.
    let mut install = cargo(&format!("install --force {RUSTLINGS} --root"));
    install.arg(&installed).current_dir(course.root());
    seconds(&mut install, 0);
    seconds(&mut cargo("fetch"), 0);
    let colds = [(); COLD_ROUNDS].map(|()| {
        seconds(&mut cargo("clean"), 0);
        let ours = seconds(&mut cargo("run -p grader"), 1);
        [ours, seconds(&mut install, 0)]
    });
    let [our_cold, their_cold] = medians(&colds);

    let first_view = seconds(&mut cargo("run -p grader -- --solutions view 7 --help"), 0);
    let installing = ["grader", "teacher", "visualizer"].map(|program| {
        let mut install = cargo(&format!("install --locked --path crates/{program} --root"));
        seconds(install.arg(course.path("ours")), 0)
    });
    let installing: f64 = installing.iter().sum();

    let mut grader = Command::new(clone.join("target/debug/grader"));
    grader.current_dir(course.root()).args(["check", WEEK]);
    let mut through_cargo = cargo("run -p grader -- check week07 --course");
    through_cargo.arg(course.root());
    let mut rustlings = Command::new(installed.join("bin/rustlings"));
    rustlings
        .current_dir(course.path("rustlings"))
        .args(["run", "week"]);
    rustlings.env_remove("CARGO_TARGET_DIR");

    let week = course.open().week(WEEK)?.clone();
    let mut edit = |answers: Files| -> Result<[f64; 4]> {
        let mut rounds = Vec::new();
        for round in 0..=ROUNDS {
            // A new constant in the search, so that both must compile and link.
            let constant = format!("std::hint::black_box({round});");
            let edited = with_code(&answers, "todo04", &constant);
            course.write_all(&format!("exercises/{WEEK}/src"), &edited);
            write_rustlings_course(&course, &week)?;
            let commands = [&mut rustlings, &mut grader];
            let [theirs, edited] = commands.map(|command| seconds(command, 0));
            let unchanged = seconds(&mut grader, 0);
            rounds.push([theirs, edited, unchanged, seconds(&mut through_cargo, 0)]);
        }
        Ok(medians(&rounds[1..]))
    };
    let [their_solution, our_solution, ..] = edit(course.own_answers(WEEK))?;
    let [their_chains, our_chains, ..] = edit(with_iterators(&course)?)?;
    let [theirs, edited, unchanged, with_cargo] = edit(as_a_beginner_writes(&course)?)?;
    println!(
        "{:32}{:>9}{:>11}{:>7}",
        "seconds", "grader", "rustlings", "ratio"
    );
    for (what, (ours, theirs)) in [
        ("edit of a beginner's answers", (edited, theirs)),
        ("edit of iterator chains", (our_chains, their_chains)),
        ("edit of the solutions", (our_solution, their_solution)),
        ("nothing changed", (unchanged, theirs)),
        ("nothing changed, by cargo run", (with_cargo, theirs)),
        ("first build", (our_cold, their_cold)),
        ("first view", (first_view, their_cold)),
        ("installing all three", (installing, their_cold)),
    ] {
        println!("{what:32}{ours:9.3}{theirs:11.3}{:7.2}", ours / theirs);
    }
    Ok(())
}

/// One exercise with all of the week's code and its checkpoints as a test, and a second that stays
/// pending so that rustlings does not check everything again.
fn write_rustlings_course(course: &TempCourse, week: &Week) -> Result<()> {
    let source = |file: &str| course.read(&format!("exercises/{WEEK}/src/{file}.rs"));
    let mut code = String::new();
    for line in source("lib").lines() {
        code += &match line.trim_start_matches("pub ").strip_prefix("mod ") {
            Some(name) => {
                let name = name.trim_end_matches(';');
                format!("pub mod {name} {{\n{}}}\n", source(name))
            }
            None => format!("{line}\n"),
        };
    }
    let (mut programs, mut asserts) = (String::new(), String::new());
    for exercise in &week.exercises {
        if exercise.kind.is_warm_up() {
            programs += &format!("{}::main();\n", exercise.module());
        }
        let values = week.snapshots().read_checkpoints(exercise)?;
        for (call, value) in exercise.checkpoints.iter().zip(values) {
            asserts += &format!("assert_eq!(format!(\"{{:?}}\", {{ {call} }}), {value:?});\n");
        }
    }
    code += &format!("fn main() {{\n{programs}}}\n#[test]\nfn checkpoints() {{\n{asserts}}}\n");
    course.write("rustlings/exercises/week.rs", code);
    if course.path("rustlings/info.toml").exists() {
        return Ok(());
    }
    let (mut info, mut bins) = ("format_version = 1\n".to_string(), String::new());
    for name in ["week", "pending"] {
        info += &format!("[[exercises]]\nname = {name:?}\nhint = \"\"\n");
        bins += &format!("[[bin]]\nname = {name:?}\npath = \"exercises/{name}.rs\"\n");
    }
    let maze = repository().join("crates/maze");
    let maze = maze.to_str().context("the repository's path is not text")?;
    let package = "[workspace]\n[package]\nname = \"exercises\"\nedition = \"2024\"\n";
    let manifest = format!("{package}[dependencies]\nmaze = {{ path = {maze:?} }}\n{bins}");
    course.write("rustlings/Cargo.toml", manifest);
    course.write("rustlings/info.toml", info);
    course.write("rustlings/exercises/pending.rs", "fn main() {");
    Ok(())
}
