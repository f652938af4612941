//! The one definition of what a student receives, for `teacher handout` and `grader init`.
//!
//! A [`Handout`] holds only the files that are listed as fit to go out. Its exercises come from the
//! weeks' starters, never from exercises/, and its tools from the program that makes it. It can be
//! written to a new folder, or laid over an older copy.

mod delivery;
mod listed;
mod manifest;
mod packed;
pub mod receipt;
mod same_course;
mod sources;
pub mod submission;
mod tools;
mod views;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, ensure};
use course::{Outline, PICTURES_FOLDER, Starter, Week, normalise, read_text};

pub use delivery::{Delivery, files_below, looks_empty, weeks_given};
pub use listed::{is_backup, is_of_tools};
pub use packed::Packed;
use receipt::Giver;
use sources::Chosen;
pub use sources::Files;
pub use tools::{Programs, ensure_same_rules, names_of_tools};

const README: &str = include_str!("../templates/README.md");
const WORKFLOW: &str = include_str!("../templates/check.yml");

/// Makes solutions/ a workspace, so that its weeks can have the same names as those in exercises/.
pub const SOLUTIONS_MANIFEST: (&str, &str) = (
    "solutions/Cargo.toml",
    "[workspace]\nresolver = \"3\"\nmembers = [\"*\"]\nexclude = [\"target\"]\n",
);

pub struct Handout {
    /// The course's own files, as [`sources::collect`] chose them, and any released solutions.
    sources: Files,
    /// The paths of the files beside those that may not go out.
    left_out: BTreeSet<String>,
    starters: HashMap<String, Starter>,
    giver: Giver,
    /// Whether it is written for students to copy, and not by a student into their own copy.
    is_for_publishing: bool,
}

impl Handout {
    /// These weeks of the course at `root`. Of the others, only the views that these use are taken.
    /// To build anything in it, [add the tools](Handout::add_tools).
    pub fn of_weeks(root: &Path, weeks: &[&Week]) -> Result<Handout> {
        let chosen = sources::collect(root, sources::origins(root)?)?;
        ensure_has_libraries(&chosen.files)?;
        let starters = weeks
            .iter()
            .map(|week| (week.name.clone(), week.starter.clone()));
        Ok(Handout::new(chosen, starters.collect()))
    }

    /// Every week that was generated when the grader's build script packed the course.
    pub fn of_packed(packed: &Packed) -> Handout {
        Handout::of_files(packed.to_files(), packed.giver())
    }

    /// For a student's own copy: each week that has its starter among these files.
    pub fn of_files(mut files: Files, giver: Giver) -> Handout {
        files.remove(receipt::FILE);
        let starters = files.iter().filter_map(|(path, bytes)| {
            let week = week_of(path)?;
            if *path != format!("checks/{week}/{}", Starter::FILE_NAME) {
                return None;
            }
            Some((week.to_owned(), Starter::parse(&normalise(bytes)).ok()?))
        });
        let starters = starters.collect();
        let chosen = Chosen {
            files,
            ..Chosen::default()
        };
        Handout {
            giver,
            is_for_publishing: false,
            ..Handout::new(chosen, starters)
        }
    }

    /// Leaves out the files of every week that has no starter here, but for borrowed views.
    fn new(chosen: Chosen, starters: HashMap<String, Starter>) -> Handout {
        let (mut sources, mut left_out) = (chosen.files, chosen.left_out);
        // A week whose week.toml is moved aside, or not yet written, is as unreleased as any other.
        let is_of_a_week = |path: &&String| {
            let name = path.split('/').nth(2).unwrap_or_default();
            ["week.toml", Starter::FILE_NAME, "cases", "snapshots"].contains(&name)
        };
        let weeks = sources.keys().filter(is_of_a_week);
        let mut others: BTreeSet<String> = weeks
            .filter_map(|path| week_of(path))
            .map(String::from)
            .collect();
        others.retain(|week| !starters.contains_key(week));
        let borrowed = views::needed_by(starters.keys(), &sources);
        let is_wanted = |path: &str| match views::owner_of(path) {
            Some(week) => borrowed.contains(week),
            None => week_of(path).is_none_or(|week| !others.contains(week)),
        };
        sources.retain(|path, _| is_wanted(path));
        left_out.retain(|path| is_wanted(path));
        Handout {
            sources,
            left_out,
            starters,
            giver: Giver::Teacher,
            is_for_publishing: true,
        }
    }

    /// The files that lie among this handout's, and stay behind. Paths start from the root.
    pub fn left_out(&self) -> &BTreeSet<String> {
        &self.left_out
    }

    /// Releases a week's answers from `folder`: only files that its starter has too.
    pub fn add_solutions(&mut self, week: &Week, folder: &Path) -> Result<()> {
        for (path, _) in week.starter.files() {
            if folder.join(path).is_file() && path != "README.md" {
                let text = course::without_markers(&read_text(&folder.join(path))?);
                let path = format!("solutions/{}/{path}", week.name);
                self.sources.insert(path, text.into());
            }
        }
        let (path, text) = SOLUTIONS_MANIFEST;
        self.sources.insert(path.into(), text.into());
        Ok(())
    }

    fn has_solutions_of(&self, week: Option<&str>) -> bool {
        let folder = format!("solutions/{}/", week.unwrap_or_default());
        self.sources.keys().any(|path| path.starts_with(&folder))
    }

    /// Each file's path from the root, and its contents.
    pub fn files(&self) -> Result<BTreeMap<String, Vec<u8>>> {
        self.files_among(&self.starters.keys().cloned().collect())
    }

    /// The files for a copy that will hold `weeks`: this handout's, and any that it has already.
    fn files_among(&self, weeks: &BTreeSet<String>) -> Result<Files> {
        let mut files = self.sources.clone();
        for (path, bytes) in &mut files {
            if path.ends_with("/Cargo.toml")
                && !path.starts_with("solutions/")
                && let Some(text) = manifest::without_tests(path, bytes)?
            {
                *bytes = text.into();
            }
        }
        let workspace = manifest::of_workspace(&files, weeks)?;
        files.insert(manifest::ROOT.into(), workspace.into());
        for (week, starter) in &self.starters {
            let pictures = format!("checks/{week}/{PICTURES_FOLDER}/");
            for (path, bytes) in &self.sources {
                if let Some(path) = path.strip_prefix(&pictures) {
                    files.insert(format!("exercises/{week}/{path}"), bytes.clone());
                }
            }
            for (path, text) in starter.files() {
                files.insert(format!("exercises/{week}/{path}"), text.into());
            }
        }
        files.insert("README.md".into(), self.readme(weeks)?.into());
        files.insert(".github/workflows/check.yml".into(), WORKFLOW.into());
        Ok(files)
    }

    fn readme(&self, weeks: &BTreeSet<String>) -> Result<String> {
        let (outline, mut list) = (self.outline()?, String::new());
        for week in outline.sorted(weeks.clone()) {
            list += &format!("- [{week}](exercises/{week}/README.md)\n");
        }
        let page = "docs/search-course/visualizer.md";
        if self.sources.contains_key(page) {
            list +=
                &format!("\nWhen a week passes, [the visualizer]({page}) plays your own code.\n");
        }
        Ok(fill(&README.replace("{weeks}", &list), outline.title()))
    }

    fn outline(&self) -> Result<Outline> {
        let text = self
            .sources
            .get(Outline::PATH)
            .map(|bytes| normalise(bytes));
        Outline::parse(Outline::PATH.as_ref(), &text.unwrap_or_default())
    }
}

/// Without one of the course's libraries, no student's week would build.
fn ensure_has_libraries(files: &Files) -> Result<()> {
    let Some(bytes) = files.get(Outline::PATH) else {
        return Ok(());
    };
    let libraries = Outline::parse(Outline::PATH.as_ref(), &course::normalise(bytes))?.libraries;
    for folder in libraries.for_exercises.iter().chain(&libraries.for_checks) {
        let inside = folder.trim_start_matches("./").trim_end_matches('/');
        ensure!(
            files.contains_key(&format!("{inside}/src/lib.rs")),
            "students would not receive the library {folder}. Make it a folder of crates/, and \
             correct `[libraries]` in {}.",
            Outline::PATH
        );
    }
    Ok(())
}

/// Puts the version of Rust and the course's title into a Markdown template. The title stays text.
pub fn fill(template: &str, title: &str) -> String {
    let mut escaped = String::new();
    for c in title.chars() {
        if "\\`*_[]<>&#~".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    let text = template.replace("{rust}", env!("CARGO_PKG_RUST_VERSION"));
    text.replace("{title}", &escaped)
}

/// The folder of checks/, exercises/ or solutions/ that a file is in.
pub fn week_of(path: &str) -> Option<&str> {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["checks" | "exercises" | "solutions", week, _, ..] => Some(week),
        _ => None,
    }
}
