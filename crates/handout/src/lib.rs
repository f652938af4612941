//! The one definition of what a student receives, for `teacher handout` and `grader init`.
//!
//! A [`Handout`] is the workspace without the teacher's crates, tests and solutions. Its exercises
//! come from the weeks' starters, never from exercises/. It can be written to a new folder, or laid
//! over an older copy.

mod delivery;
mod manifest;
mod modules;
mod new_course;
mod packed;
mod receipt;
mod same_course;
mod sources;
mod stock;
pub mod submission;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use course::{Outline, Starter, Week, normalise, read_text};

pub use delivery::{Delivery, looks_empty, trim_lock_file};
pub use manifest::with_week_members;
pub use modules::{MODULE_LIST, module_list};
pub use new_course::tools_for_new_course;
pub use packed::Packed;
use receipt::{Giver, Receipt};
use sources::Files;
use stock::Stock;
pub use stock::ensure_same_rules;

const README: &str = include_str!("../templates/README.md");
const WORKFLOW: &str = include_str!("../templates/check.yml");

/// Makes solutions/ a workspace, so that its weeks can have the same names as those in exercises/.
const SOLUTIONS_MANIFEST: (&str, &str) = (
    "solutions/Cargo.toml",
    "[workspace]\nresolver = \"3\"\nmembers = [\"*\"]\nexclude = [\"target\"]\n",
);

pub struct Handout {
    /// The course's own files, as [`sources::collect`] chose them, and any released solutions.
    sources: Files,
    starters: BTreeMap<String, Starter>,
    /// Set unless this comes from a teacher. Only copies of the published course are then updated.
    stock: Option<Stock>,
}

impl Handout {
    /// These weeks of the course at `root`. Of the others, only the judges and views that these
    /// use are taken.
    pub fn of_weeks(root: &Path, weeks: &[&Week]) -> Result<Handout> {
        let sources = sources::collect(root, sources::origins(root)?)?;
        let modules = modules::needed_by(weeks, &sources);
        let starters = weeks.iter().map(|it| (it.name.clone(), it.starter.clone()));
        let is_borrowed = |path: &str| modules.iter().any(|folder| path.starts_with(folder));
        Ok(Handout::new(sources, starters.collect(), is_borrowed))
    }

    /// Every week that was generated when the grader's build script packed the course.
    pub fn of_packed(packed: &Packed) -> Handout {
        let mut sources = packed.to_files();
        let receipt = sources.remove(receipt::FILE);
        let giver = receipt.and_then(|bytes| Some(Receipt::parse(&bytes)?.giver));
        let starters = sources.iter().filter_map(|(path, bytes)| {
            let week = week_of(path)?;
            let is_starter = *path == format!("checks/{week}/{}", Starter::FILE_NAME);
            let starter = is_starter.then(|| Starter::parse(&normalise(bytes)))?;
            Some((week.to_owned(), starter.ok()?))
        });
        let starters = starters.collect();
        Handout {
            stock: (giver != Some(Giver::Teacher)).then(|| Stock::of(packed)),
            ..Handout::new(sources, starters, modules::is_in_one)
        }
    }

    /// Leaves out the files of every week that has no starter here, but for the borrowed ones.
    fn new(
        mut sources: Files,
        starters: BTreeMap<String, Starter>,
        is_borrowed: impl Fn(&str) -> bool,
    ) -> Handout {
        let weeks = sources.keys().filter(|path| path.ends_with("/week.toml"));
        let mut others: BTreeSet<String> = weeks
            .filter_map(|it| week_of(it))
            .map(String::from)
            .collect();
        others.retain(|week| !starters.contains_key(week));
        sources.retain(|path, _| {
            week_of(path).is_none_or(|week| !others.contains(week)) || is_borrowed(path)
        });
        Handout {
            sources,
            starters,
            stock: None,
        }
    }

    /// Adds the teacher's command line, for a machine that grades submissions.
    pub fn add_teacher(&mut self, root: &Path) -> Result<()> {
        anyhow::ensure!(
            root.join("crates/teacher").is_dir(),
            "there is no crates/teacher"
        );
        let teacher = sources::collect(root, sources::teachers_origins(root)?)?;
        self.sources.extend(teacher);
        Ok(())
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
            if path == "Cargo.toml" {
                *bytes = manifest::with_weeks(&normalise(bytes), weeks)?.into();
            } else if manifest::is_of_a_tool(path) {
                *bytes = manifest::without_tests(&normalise(bytes)).into();
            }
        }
        for (week, starter) in &self.starters {
            for (path, text) in starter.files() {
                files.insert(format!("exercises/{week}/{path}"), text.into());
            }
        }
        files.insert(MODULE_LIST.into(), modules::list(&self.sources).into());
        files.insert("README.md".into(), self.readme(weeks)?.into());
        files.insert(".github/workflows/check.yml".into(), WORKFLOW.into());
        Ok(files)
    }

    fn readme(&self, weeks: &BTreeSet<String>) -> Result<String> {
        let (outline, mut list) = (self.outline()?, String::new());
        for week in outline.sorted(weeks.clone()) {
            list += &format!("- [{week}](exercises/{week}/README.md)\n");
        }
        let page = "docs/visualizer.md";
        if self.sources.contains_key(page) {
            list +=
                &format!("\nWhen a week passes, [the visualizer]({page}) plays your own code.\n");
        }
        Ok(fill(&README.replace("{weeks}", &list), outline.title()))
    }

    fn outline(&self) -> Result<Outline> {
        let text = self.sources.get(Outline::PATH).map(|it| normalise(it));
        Outline::parse(Outline::PATH.as_ref(), &text.unwrap_or_default())
    }
}

/// The weeks that a student's copy was given in `part`, which is `exercises` or `solutions`, and
/// that it still has. None, if `folder` is no such copy.
pub fn weeks_given(folder: &Path, part: &str) -> Result<BTreeSet<String>> {
    let given = Receipt::read(folder)?.unwrap_or_default().files;
    let paths = given.keys().filter(|path| path.starts_with(part));
    let mut weeks: BTreeSet<String> = paths
        .filter_map(|it| week_of(it))
        .map(String::from)
        .collect();
    weeks.retain(|week| folder.join(part).join(week).is_dir());
    Ok(weeks)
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
fn week_of(path: &str) -> Option<&str> {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["checks" | "exercises" | "solutions", week, _, ..] => Some(week),
        _ => None,
    }
}
