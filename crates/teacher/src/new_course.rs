//! `teacher new-course`: a course with no weeks, from the sources packed into this binary.

use anyhow::{Result, ensure};
use backups::{Backups, Change};
use course::Outline;
use std::path::PathBuf;
use terminal::Outcome;

const README: &str = include_str!("new_course/README.md");
const ATTRIBUTES: &str = "* text=auto eol=lf\n";
const MAX_TITLE_CHARS: usize = 100;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  teacher new-course rust-101 --title \"Rust 101\"")]
pub struct Args {
    /// A new or empty folder
    dir: PathBuf,

    /// The course's name, as students will see it
    #[arg(long, value_name = "TEXT")]
    title: String,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (title, shown) = (args.title.trim(), args.dir.display());
    ensure!(
        (1..=MAX_TITLE_CHARS).contains(&title.chars().count()) && !title.contains(char::is_control),
        "the title must be one line of up to {MAX_TITLE_CHARS} characters, such as \"Rust 101\""
    );
    ensure!(
        !args.dir.is_file() && handout::looks_empty(&args.dir)?,
        "{shown} is in use already. Name a new or empty folder."
    );
    let mut files = handout::tools_for_new_course(&crate::TOOLS)?;
    files.extend(
        [
            ("README.md", handout::fill(README, title)),
            (".gitattributes", ATTRIBUTES.to_owned()),
            (Outline::PATH, Outline::text_for_new_course(title)),
        ]
        .map(|(path, text)| (path.to_owned(), text.into_bytes())),
    );
    let folder = std::path::absolute(&args.dir)?;
    let changes: Vec<Change> = files
        .iter()
        .map(|(path, bytes)| Change::write(path, bytes.as_slice()))
        .collect();
    let backups = Backups::open(&folder)?;
    let replaced = backups.overwrite("new-course", &changes)?;
    backups.close_and_remove_if_unused();
    handout::trim_lock_file(&folder);

    let mut text = format!("Made the course {title} in {shown}. It has no weeks yet.\n");
    text.extend(replaced.saved_in.map(|saved| {
        let saved = args.dir.join(saved);
        format!("The files that it replaced are in {}\n", saved.display())
    }));
    text += "Next, in that folder: `teacher new-week NAME`, or `teacher import DIR`.\n";
    terminal::write_out(&terminal::visible(&text))?;
    Ok(Outcome::Done)
}
