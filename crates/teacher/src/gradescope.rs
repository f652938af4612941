//! `teacher gradescope`: the zip from which Gradescope builds an autograder for one week.

pub mod autograde;

use crate::{proof, seed};
use anyhow::{Result, ensure};
use authoring::private::PrivateChecks;
use backups::{Backups, Change};
use course::{Course, Week};
use handout::{Handout, Programs};
use std::io::{Cursor, Write};
use std::path::PathBuf;
use terminal::Outcome;
use zip::{ZipWriter, write::SimpleFileOptions};

/// Begins the name of the bundle's folder for the seed and the private checks.
const PRIVATE_PREFIX: &str = "private-";
const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("gradescope/setup.sh")),
    ("run_autograder", include_str!("gradescope/run_autograder")),
];

#[derive(clap::Args)]
#[command(after_help = "Example:\n  teacher gradescope week01 --out week01-autograder.zip")]
pub struct Args {
    /// The week's name or number
    week: String,

    /// The bundle to write
    #[arg(long, value_name = "FILE.zip")]
    out: PathBuf,

    /// The number from which the private inputs are made [default: that in solutions/seed.toml]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// Grade by the students' own check alone, with no private inputs or hidden checkpoints
    #[arg(long, conflicts_with = "seed")]
    public: bool,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let (week, out) = (course.week(&args.week)?, args.out.display());
    ensure!(
        args.out
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("zip")),
        "--out must end in .zip, and {out} does not"
    );
    ensure!(
        proof::has_solutions(course, week),
        "a bundle is made only once the solutions have passed, and solutions/{} is not here. Use \
         the teacher's copy of the course",
        week.name
    );
    let seed = if args.public {
        None
    } else {
        Some(seed::choose(course, args.seed, None)?.number)
    };
    let checks = prove(course, week, seed)?;
    let mut handout = Handout::of_weeks(course.root(), &[week])?;
    handout.add_tools(&crate::tools::TOOLS, Programs::GraderAndTeacher)?;
    let files = handout.files()?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, mode: u32, bytes: &[u8]| -> Result<()> {
        zip.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
        Ok(zip.write_all(bytes)?)
    };
    for (name, script) in SCRIPTS {
        add(name, 0o755, course::normalise(script.as_bytes()).as_bytes())?;
    }
    add("settings.sh", 0o600, settings(course, week)?.as_bytes())?;
    for (path, bytes) in files {
        add(&format!("course/{path}"), 0o644, &bytes)?;
    }
    if let Some(seed) = seed {
        // Without Landlock, `include_str!` can read any file whose name a student can guess.
        let folder = format!("course/{PRIVATE_PREFIX}{:016x}", seed::random_number());
        add(
            &format!("{folder}/{}", seed::FILE_NAME),
            0o600,
            seed::text(seed).as_bytes(),
        )?;
        for (path, bytes) in checks.folder(week)? {
            add(
                &format!("{folder}/{}/{}", week.name, terminal::slashed(&path)),
                0o600,
                &bytes,
            )?;
        }
    }
    let bundle = Change::write(std::path::absolute(&args.out)?, zip.finish()?.into_inner());
    let replaced = Backups::open(course.root())?.overwrite("gradescope", &[bundle])?;

    let points = ::class::max_score(week).in_words();
    let mut text = format!(
        "Wrote {out}. Upload it as the autograder of a programming assignment worth {points}.\n"
    );
    text.extend(
        replaced
            .saved_in
            .map(|folder| format!("The file that it replaced is in {}\n", folder.display())),
    );
    if seed.is_some() {
        text += &checks.applied_to(week)?.warning()?;
    }
    terminal::write_out(&terminal::visible(&text))?;
    Ok(Outcome::Done)
}

/// Gradescope confines students' code, so the solutions are tried in the sandbox where there is one.
fn prove(course: &Course, week: &Week, seed: Option<u64>) -> Result<PrivateChecks> {
    let work = tempfile::tempdir()?;
    let work = std::path::absolute(work.path())?;
    let sandbox = sandbox::full(&work, &[course.root()]).ok();
    if sandbox.is_none() {
        terminal::write_out(
            "This machine has no sandbox, so the solutions are tried without one. Upload them with \
             Gradescope's \"Test Autograder\" before students do.\n",
        )?;
    }
    proof::prove(course, week, &proof::grader(course, sandbox)?, seed, &work)
}

/// Gradescope is to grade with the same release of Rust as the teacher.
fn settings(course: &Course, week: &Week) -> Result<String> {
    let runner = grading::Grader::of(course)?.runner;
    let release = runner.compiler_version().split_whitespace().nth(1);
    let is_numbered = |release: &&str| release.split('.').all(|part| part.parse::<u32>().is_ok());
    let rust = release.filter(is_numbered).unwrap_or("stable");
    let has_lints = week.exercises.iter().any(|exercise| exercise.lints);
    let lints = if has_lints { "yes" } else { "" };
    Ok(format!(
        "# Written by `teacher gradescope`.\nWEEK={}\nRUST_VERSION={rust}\nLINTS={lints}\n",
        week.name
    ))
}
