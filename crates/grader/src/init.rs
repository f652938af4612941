//! `grader init`: a student's course, from the copy that build.rs packed into this binary.

use anyhow::Result;
use handout::Handout;
use report::Outcome;
use std::path::PathBuf;

static CONTENTS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/course.bin"));
/// Each file's path, and its start and length in `CONTENTS`.
static INDEX: &[(&str, usize, usize)] = &include!(concat!(env!("OUT_DIR"), "/course_index.rs"));

const EXAMPLES: &str = "\
Example:
  grader init my-course

If DIR holds an older copy, it is brought up to date. Files that you edited are not touched.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A new or empty folder, or your copy of the course
    dir: PathBuf,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let file = |&(path, start, length): &(&str, usize, usize)| {
        (path.to_string(), CONTENTS[start..start + length].to_vec())
    };
    let delivery = Handout::of_sources(INDEX.iter().map(file).collect())?.write_to(&args.dir)?;
    let next = "Next, in that folder: `grader watch`, or `cargo run -p grader -- watch`.";
    report::write_out(&report::visible(&format!("{delivery}{next}\n")))?;
    Ok(Outcome::Done)
}
