//! `teacher class` on 30 and on 300 different submissions of week 7, against building each once
//! with plain rustc. `cargo run -p bench -- class 10` tries a smaller class.

use crate::answers::{WEEK, as_a_beginner_writes};
use crate::memory::{self, Measured};
use anyhow::{Context, Result, ensure};
use std::process::Command;
use std::time::Instant;
use testkit::{Files, Run, TempCourse, repository, with_code};

const STUDENTS: usize = 300;

/// Every tenth student has the next of these: a loop, a compile error, a wrong answer.
const FAULTS: [(&str, &str); 3] = [
    ("todo04", "loop {}"),
    ("todo07", "let = ;"),
    ("todo06", "if path.len() > 2 { return 0; }"),
];

pub fn run() -> Result<()> {
    let asked = std::env::args().nth(2).map(|count| count.parse());
    let students: usize = asked
        .unwrap_or(Ok(STUDENTS))
        .context("give a number of students")?;
    let course = TempCourse::fresh(&[WEEK]);
    let right = as_a_beginner_writes(&course)?;
    let class: Vec<_> = (0..students)
        .map(|number| answers_of(number, &right))
        .collect();

    println!(
        "{:22}{:>9}{:>8}{:>12}{:>13}",
        "", "seconds", "each", "teacher MB", "with all MB"
    );
    let (mut ours, mut independent) = (0.0, 0.0);
    for count in [students.div_ceil(10), students] {
        for (number, files) in class.iter().enumerate().take(count) {
            course.write_all(&format!("in/{number}"), files);
        }
        ours = grade(&course, &format!("class of {count}"), count, false)?;
        independent = grade(&course, "  --independent", count, true)?;
    }
    grade(&course, "again, nothing new", students, false)?;
    println!(
        "--independent against a plain run: {:.2}.",
        independent / ours
    );
    let theirs = build_each(&course, &class)?;
    println!(
        "{:22}{theirs:9.2}{:8.3}",
        "plain rustc",
        theirs / students as f64
    );
    println!("Ratio to plain rustc: {:.2}.", ours / theirs);

    let grades = course.read(&format!("out{students}/grades.csv"));
    for (number, files) in class.iter().enumerate() {
        course.write_all(&format!("exercises/{WEEK}/src"), files);
        let own = course.check(WEEK).json();
        let (score, max_score) = (&own["weeks"][0]["score"], &own["weeks"][0]["max_score"]);
        ensure!(
            grades.contains(&format!("\n{number},{score},")),
            "student {number}'s own check gives another mark: {score}"
        );
        ensure!(
            (score == max_score) == (number % 10 != 0),
            "student {number} should not have {score}"
        );
    }
    println!("All {students} marks equal the students' own checks.");
    Ok(())
}

/// Every TODO differs from everyone else's, in its code as well as its text.
fn answers_of(number: usize, right: &Files) -> Files {
    let todos = right.keys().filter(|name| name.starts_with("todo"));
    let own = format!("std::hint::black_box({number});");
    let files = todos.fold(right.clone(), |files, name| with_code(&files, name, &own));
    let (exercise, fault) = FAULTS[number / 10 % FAULTS.len()];
    match number % 10 {
        0 => with_code(&files, exercise, fault),
        _ => files,
    }
}

/// Prints a line of figures, and returns the seconds.
fn grade(course: &TempCourse, what: &str, count: usize, is_independent: bool) -> Result<f64> {
    let mut teacher = course.command("teacher");
    let out = if is_independent { "independent" } else { "out" };
    teacher.args(["class", WEEK, "in", "--out", &format!("{out}{count}")]);
    teacher.args(is_independent.then_some("--independent"));
    let Measured {
        seconds,
        own_mb: own,
        all_mb: all,
    } = memory::measure(&mut teacher)?;
    println!(
        "{what:22}{seconds:9.2}{:8.3}{own:12.0}{all:13.0}",
        seconds / count as f64
    );
    Ok(seconds)
}

/// The seconds to build each submission, one after another, into a program that calls all its code.
fn build_each(course: &TempCourse, class: &[Files]) -> Result<f64> {
    // rustup's launcher would be charged to the other side.
    let sysroot = Run::of(Command::new("rustc").arg("--print=sysroot")).expect_code(0);
    let rustc = || {
        let mut rustc = Command::new(format!("{}/bin/rustc", sysroot.stdout.trim()));
        rustc
            .current_dir(course.root())
            .args(["--edition=2024", "-Awarnings", "--out-dir=plain"]);
        rustc
    };
    for (name, folder, needs) in [
        ("harness", "core/harness", None),
        ("maze", "maze", Some("--extern=harness")),
    ] {
        let mut library = rustc();
        library.args(["--crate-type=rlib", "-Lplain", "--crate-name", name]);
        library.arg(repository().join(format!("crates/{folder}/src/lib.rs")));
        Run::of(library.args(needs)).expect_code(0);
    }

    let source = format!("exercises/{WEEK}/src");
    let mut main = course.read(&format!("{source}/lib.rs")) + "fn main() {\n";
    for exercise in &course.open().week(WEEK)?.exercises {
        if exercise.kind.is_warm_up() {
            main += &format!("{}::main();\n", exercise.module());
        }
        main.extend(
            exercise
                .checkpoints
                .iter()
                .map(|call| format!("let _ = {{ {call} }};\n")),
        );
    }
    course.write(&format!("{source}/main.rs"), main + "}\n");
    let mut seconds = 0.0;
    for (number, files) in class.iter().enumerate() {
        course.write_all(&source, files);
        let start = Instant::now();
        let run = Run::of(rustc().args(["--extern=maze", "-Lplain", &format!("{source}/main.rs")]));
        seconds += start.elapsed().as_secs_f64();
        ensure!(
            run.code == Some(0) || number % 10 == 0,
            "plain rustc failed: {run}"
        );
    }
    Ok(seconds)
}
