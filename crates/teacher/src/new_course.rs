//! `teacher new-course`: a course with no weeks. It holds data and guides, and none of our source.

mod guides;

use anyhow::{Result, ensure};
use backups::{Backups, Change};
use course::Outline;
use handout::Files;
use std::fs;
use std::path::{Path, PathBuf};
use terminal::Outcome;

const README: &str = include_str!("new_course/README.md");
const ATTRIBUTES: &str = "* text=auto eol=lf\n";
const IGNORED: &str =
    "target/\n.search-lab/\n*.snap.new\n*.pending-snap\n/marks/\n/solutions/seed.toml\n";
const WORKSPACE: &str = "\
# Lets cargo and rust-analyzer find the exercises. `teacher generate` lists each new week.
[workspace]
resolver = \"3\"
members = [
]
exclude = [\"solutions\"]
";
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
    let mut files = files(title);
    let folder = std::path::absolute(&args.dir)?;
    backups::finish_interrupted(&folder)?;
    // A run that was stopped has given the course its id.
    let outline = course::read_text(&folder.join(Outline::PATH)).ok();
    if let Some(outline) = outline.filter(|text| Outline::is_of_new_course(text, title)) {
        files.insert(Outline::PATH.to_owned(), outline.into_bytes());
    }
    ensure!(
        !folder.is_file() && has_nothing_but(&files, &folder, "")?,
        "{shown} is in use already. Name a new or empty folder."
    );
    let changes: Vec<Change> = files
        .iter()
        .map(|(path, bytes)| Change::write(path, bytes.as_slice()))
        .collect();
    let backups = Backups::open(&folder)?;
    let replaced = backups.overwrite("new-course", &changes)?;
    backups.close_and_remove_if_unused();

    let mut text = format!("Made the course {title} in {shown}. It has no weeks yet.\n");
    text.extend(replaced.saved_in.map(|saved| {
        let saved = args.dir.join(saved);
        format!("The files that it replaced are in {}\n", saved.display())
    }));
    text += "Next, in that folder: `teacher new-week NAME`, or `teacher import DIR`.\n";
    terminal::write_out(&terminal::visible(&text))?;
    Ok(Outcome::Done)
}

/// All that a new course starts with.
pub fn files(title: &str) -> Files {
    let (solutions_path, solutions_workspace) = handout::SOLUTIONS_MANIFEST;
    let own = [
        ("README.md", handout::fill(README, title)),
        (".gitattributes", ATTRIBUTES.to_owned()),
        (".gitignore", IGNORED.to_owned()),
        ("Cargo.toml", WORKSPACE.to_owned()),
        (solutions_path, solutions_workspace.to_owned()),
        (Outline::PATH, Outline::text_for_new_course(title)),
    ];
    let mut files = guides::of(&crate::tools::TOOLS);
    files.extend(own.map(|(path, text)| (path.to_owned(), text.into_bytes())));
    files
}

/// Whether `folder` holds at most some of these files, as it does when a run was stopped. `prefix`
/// is its own path in the course. Hidden files do not count, so that a fresh git repository will do.
fn has_nothing_but(files: &Files, folder: &Path, prefix: &str) -> Result<bool> {
    if handout::looks_empty(folder)? {
        return Ok(true);
    }
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{prefix}{name}");
        let is_ours = match files.get(&path) {
            _ if name.starts_with('.') => true,
            Some(bytes) => fs::read(entry.path()).is_ok_and(|found| found == *bytes),
            None => {
                let prefix = format!("{path}/");
                entry.path().is_dir()
                    && files.keys().any(|file| file.starts_with(&prefix))
                    && has_nothing_but(files, &entry.path(), &prefix)?
            }
        };
        if !is_ours {
            return Ok(false);
        }
    }
    Ok(true)
}
