//! `teacher gradescope`: the zip from which Gradescope builds an autograder for one week.

pub mod autograde;

use anyhow::{Context, Result, ensure};
use backups::{Backups, Change};
use course::Course;
use report::Outcome;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use zip::{ZipWriter, write::SimpleFileOptions};

const SCRIPTS: [(&str, &str); 2] = [
    ("setup.sh", include_str!("gradescope/setup.sh")),
    ("run_autograder", include_str!("gradescope/run_autograder")),
];

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  teacher gradescope week07 --out week07-autograder.zip --seed 8191"
)]
pub struct Args {
    /// Such as week07, 07 or 7
    week: String,

    /// The bundle to write
    #[arg(long, value_name = "FILE.zip")]
    out: PathBuf,

    /// A private number, from which the judges make other inputs than the students have seen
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
    let mut handout = crate::handout::of_weeks(course, &[week])?;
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
        settings(course, &week.name, args.seed)?.as_bytes(),
    )?;
    for (path, bytes) in handout.files()? {
        add(&format!("course/{path}"), 0o644, &bytes)?;
    }
    let bundle = Change::write(std::path::absolute(&args.out)?, zip.finish()?.into_inner());
    let replaced = Backups::open(course.root())?.overwrite("gradescope", &[bundle])?;

    let points = crate::class::table::max_score(week);
    let mut text = format!(
        "Wrote {out}. Upload it as the autograder of a programming assignment worth {points} points.\n"
    );
    text.extend(
        replaced
            .saved_in
            .map(|folder| format!("The file that it replaced is in {}\n", folder.display())),
    );
    report::write_out(&report::visible(&text))?;
    Ok(Outcome::Done)
}

/// Gradescope is to grade with the same release of Rust as the teacher.
fn settings(course: &Course, week: &str, seed: Option<u64>) -> Result<String> {
    let runner = runner::Runner::new(course.cache_folder())?;
    let release = runner.compiler_version().split_whitespace().nth(1);
    let is_numbered = |release: &&str| release.split('.').all(|part| part.parse::<u32>().is_ok());
    let rust = release.filter(is_numbered).unwrap_or("stable");
    let seed = seed.map_or(String::new(), |seed| seed.to_string());
    Ok(format!(
        "# Written by `teacher gradescope`.\nWEEK={week}\nSEED={seed}\nRUST_VERSION={rust}\n"
    ))
}
