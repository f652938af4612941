//! `teacher gradescope`: the zip from which Gradescope builds an autograder for one week.

pub mod autograde;

use crate::private::PrivateChecks;
use anyhow::{Context, Result, ensure};
use backups::{Backups, Change};
use course::{Course, Week};
use handout::Handout;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use terminal::Outcome;
use zip::{ZipWriter, write::SimpleFileOptions};

const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("gradescope/setup.sh")),
    ("run_autograder", include_str!("gradescope/run_autograder")),
];

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  teacher gradescope week01 --out week01-autograder.zip --seed 8191"
)]
pub struct Args {
    /// The week's name or number
    week: String,

    /// The bundle to write
    #[arg(long, value_name = "FILE.zip")]
    out: PathBuf,

    /// A private number, from which other inputs are made than the students have seen
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,
}

pub fn run(course: &Course, args: &Args) -> Result<Outcome> {
    let (week, out) = (course.week(&args.week)?, args.out.display());
    ensure!(
        args.out
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("zip")),
        "--out must end in .zip, and {out} does not"
    );
    crate::handout::ensure_ready(course, week)?;
    let mut handout = Handout::of_weeks(course.root(), &[week])?;
    handout.add_teacher(course.root()).context(
        "a bundle is built from the course's sources, so it needs the teacher's whole copy",
    )?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, mode: u32, bytes: &[u8]| -> Result<()> {
        zip.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
        Ok(zip.write_all(bytes)?)
    };
    for (name, script) in SCRIPTS {
        add(name, 0o755, course::normalise(script.as_bytes()).as_bytes())?;
    }
    add(
        "settings.sh",
        0o600,
        settings(course, week, args.seed)?.as_bytes(),
    )?;
    let mut files = handout.files()?;
    // Students see each report at once and can submit again, so hidden calls stay out of it.
    for (path, text) in PrivateChecks::of(course, week, args.seed, true)?.files {
        let path = path.to_string_lossy().replace('\\', "/");
        files.insert(format!("checks/{}/{path}", week.name), text.into_bytes());
    }
    for (path, bytes) in files {
        add(&format!("course/{path}"), 0o644, &bytes)?;
    }
    let bundle = Change::write(std::path::absolute(&args.out)?, zip.finish()?.into_inner());
    let replaced = Backups::open(course.root())?.overwrite("gradescope", &[bundle])?;

    let points = terminal::counted(crate::class::table::max_score(week) as usize, "point");
    let mut text = format!(
        "Wrote {out}. Upload it as the autograder of a programming assignment worth {points}.\n"
    );
    text.extend(
        replaced
            .saved_in
            .map(|folder| format!("The file that it replaced is in {}\n", folder.display())),
    );
    terminal::write_out(&terminal::visible(&text))?;
    Ok(Outcome::Done)
}

/// Gradescope is to grade with the same release of Rust as the teacher.
fn settings(course: &Course, week: &Week, seed: Option<u64>) -> Result<String> {
    let runner = runner::Runner::new(course.cache_folder(), checks::libraries(course))?;
    let release = runner.compiler_version().split_whitespace().nth(1);
    let is_numbered = |release: &&str| release.split('.').all(|part| part.parse::<u32>().is_ok());
    let rust = release.filter(is_numbered).unwrap_or("stable");
    let seed = seed.map_or(String::new(), |seed| seed.to_string());
    let has_lints = week.exercises.iter().any(|exercise| exercise.lints);
    let lints = if has_lints { "yes" } else { "" };
    Ok(format!(
        "# Written by `teacher gradescope`.\nWEEK={}\nSEED={seed}\nRUST_VERSION={rust}\nLINTS={lints}\n",
        week.name
    ))
}
