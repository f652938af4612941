//! `teacher upgrade`: migrates a teacher's course where it lies.

use crate::released::{Parts, part_of};
use crate::{libraries, private, week};
use anyhow::{Result, bail, ensure};
use backups::{Backups, Change};
use course::{Outline, UPGRADE, normalise};
use handout::{Files, receipt};
use std::collections::BTreeSet;
use std::path::Path;
use toml::{Table, Value};

const WORKSPACE: &str = "Cargo.toml";
const FORMER_PAGES: [&str; 2] = ["docs/students.md", "docs/teachers.md"];
const SIGNS_OF_OLD_TOOLS: [&str; 2] = ["crates/harness/Cargo.toml", "checks/stock.txt"];

/// Fails if the course has a corpus where it would no longer be found. Any other old file gives an
/// error when it is read.
pub fn ensure_done(root: &Path) -> Result<()> {
    let paths = handout::files_below(&root.join("checks"));
    for week in paths
        .iter()
        .filter_map(|path| path.strip_suffix("/week.toml"))
    {
        let corpus = private::old_corpus(week);
        ensure!(
            !root.join(&corpus).exists(),
            "{corpus} is no longer read. {UPGRADE}"
        );
    }
    Ok(())
}

/// Changes all or nothing, and returns a report. `new_course` is what `teacher new-course` writes.
pub fn upgrade(root: &Path, new_course: &Files) -> Result<String> {
    ensure!(
        !root.join(receipt::FILE).exists(),
        "this is a student's copy of a course. A student brings it up to date with `grader init \
         DIR`, and a teacher with `teacher handout DIR`, run in their own course."
    );
    backups::finish_interrupted(root)?;
    let parts = Parts::in_folder(root)?;
    let paths = handout::files_below(root);
    let weeks = week::names(paths.iter());
    let private: Vec<String> = weeks.iter().flat_map(|week| private::paths(week)).collect();
    let may_change = |path: &&String| {
        part_of(path).is_some()
            || parts.is_of_old_tools(path)
            || private.contains(path)
            || [WORKSPACE, Outline::PATH, ".gitignore"].contains(&path.as_str())
    };
    let old = crate::read(root, paths.iter().filter(may_change))?;
    let has_old_tools = SIGNS_OF_OLD_TOOLS
        .iter()
        .any(|path| old.contains_key(*path));
    if has_old_tools {
        ensure_tools_may_go(&parts)?;
    }
    ensure_no_judges(&weeks, &old, &parts)?;

    let (mut new, mut notes) = (old.clone(), String::new());
    for week in &weeks {
        week::migrate(week, &mut new)?;
        private::migrate(week, &mut new)?;
        let path = format!("checks/{week}/week.toml");
        if old.get(&path) != new.get(&path) {
            notes += &format!(
                "Each exercise in {path} has `cases = false`, so that it is graded as before. Remove \
                 that line to have it tried on many more inputs.\n"
            );
        }
    }
    if parts.has_maps {
        libraries::add(&mut new)?;
    }
    if has_old_tools {
        notes += &remove_tools(&mut new, &parts, new_course)?;
    }
    notes += add_moved_pages(&mut new, new_course);

    let backups = Backups::open(root)?;
    let replaced = backups.overwrite("upgrade", &changes(&old, new))?;
    backups.close_and_remove_if_unused();
    let mut report = match replaced.changed.len() {
        0 => return Ok("The course is up to date.\n".to_owned()),
        1 => "Upgraded the course: 1 file changed.\n".to_owned(),
        count => format!("Upgraded the course: {count} files changed.\n"),
    };
    if let Some(folder) = replaced.saved_in {
        report += &format!("The old files are in {}\n", folder.display());
    }
    Ok(report + &notes + "Next: `teacher generate`, then `teacher verify`.\n")
}

fn changes(old: &Files, new: Files) -> Vec<Change> {
    let removed = old.keys().filter(|path| !new.contains_key(*path));
    let mut changes: Vec<Change> = removed.map(Change::remove).collect();
    for (path, bytes) in new {
        if old.get(&path) != Some(&bytes) {
            changes.push(Change::write(path, bytes));
        }
    }
    changes
}

fn ensure_tools_may_go(parts: &Parts) -> Result<()> {
    ensure!(
        !parts.has_maps,
        "this is a copy of the search course, with the tools and the judges of an earlier release. \
         Nothing was changed. Merge the new release into it with git, which brings the new ones, \
         and run this again for the weeks that you wrote."
    );
    let changed: Vec<&str> = parts.changed_tools().map(String::as_str).collect();
    ensure!(
        changed.is_empty(),
        "the tools that this course was made with have been changed in {}, so today's could grade \
         by other rules. Nothing was changed. To keep your changes, go on with `cargo run -p \
         teacher`. To give them up, move what is named here out of the course, and run this again.",
        changed.join(", ")
    );
    Ok(())
}

fn ensure_no_judges(weeks: &BTreeSet<String>, files: &Files, parts: &Parts) -> Result<()> {
    let judges = files.keys().filter(|path| week::is_of_a_judge(path));
    let mut paths: Vec<String> = judges.cloned().collect();
    paths.extend(
        weeks
            .iter()
            .filter_map(|week| week::naming_a_judge(week, files)),
    );
    if paths.is_empty() {
        return Ok(());
    }
    let (ours, theirs): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| parts.is_ours(path));
    if theirs.is_empty() {
        bail!(
            "{} is part of a judge that came with an earlier release of the search course. Nothing \
             was changed. Take that week's three folders from the new release, and run this again.",
            ours[0]
        );
    }
    bail!(
        "a judge cannot be migrated, and these files hold or name one:\n  {}\nNothing was changed. \
         Move the Rust files out of the course, remove each `judge` from week.toml, and run this \
         again. Then write each judge as a generator and a checker, as CHANGELOG.md and \
         docs/author/checkers.md describe.",
        theirs.join("\n  ")
    )
}

/// Leaves the course as `new-course` now makes one. Returns what the teacher must know.
fn remove_tools(files: &mut Files, parts: &Parts, new_course: &Files) -> Result<String> {
    files.retain(|path, _| !parts.is_of_old_tools(path));
    if let Some(bytes) = files.get(WORKSPACE) {
        let has_crates = files.keys().any(|path| path.starts_with("crates/"));
        let manifest = course::parse_toml(WORKSPACE.as_ref(), &normalise(bytes))?;
        let text = workspace_without_tools(manifest, has_crates, parts);
        files.insert(WORKSPACE.to_owned(), text.into());
    }
    // The seed did not exist when the course was made.
    let ignored = files.entry(".gitignore".to_owned()).or_default();
    if !normalise(ignored).contains("seed.toml") {
        ignored.extend(b"\n/solutions/seed.toml\n");
    }
    let mut notes =
        "The course no longer holds the tools. Type `teacher` and `grader` in place of \
                     `cargo run -p teacher --` and `cargo run -p grader --`.\n"
            .to_owned();
    for part in ["README.md", "docs"] {
        let is_in_part = |path: &str| part_of(path).as_deref() == Some(part);
        if parts.is_untouched(part) {
            files.retain(|path, _| !is_in_part(path));
            let fresh = new_course.iter().filter(|(path, _)| is_in_part(path));
            files.extend(fresh.map(|(path, bytes)| (path.clone(), bytes.clone())));
        } else if parts.digests.contains_key(part) {
            notes += &format!(
                "You have changed {part}, so it stays. A folder from `teacher new-course` has today's.\n"
            );
        }
    }
    Ok(notes)
}

/// Messages name the pages at today's paths, so a course whose pages lie directly in docs/ gets
/// today's beside them. Returns what the teacher must know.
fn add_moved_pages(files: &mut Files, new_course: &Files) -> &'static str {
    if !FORMER_PAGES.iter().any(|path| files.contains_key(*path)) {
        return "";
    }
    let mut note = "";
    for (path, bytes) in new_course {
        if path.starts_with("docs/") && !files.contains_key(path) {
            files.insert(path.clone(), bytes.clone());
            note = "The manual is now in the folders of docs/. Your old pages stay beside them, and \
                    students get your old students.md as their guide until you delete it.\n";
        }
    }
    note
}

/// The course's own crates stay members, as the weeks depend on them by path.
fn workspace_without_tools(mut manifest: Table, has_crates: bool, parts: &Parts) -> String {
    let is_tool = |name: &str| name == "checks" || parts.is_of_old_tools(&format!("crates/{name}"));
    if let Some(Value::Table(workspace)) = manifest.get_mut("workspace") {
        workspace.remove("default-members");
        if let Some(Value::Array(members)) = workspace.get_mut("members") {
            members.retain(|member| !matches!(member.as_str(), Some("checks" | "crates/*")));
        }
        // Only a crate can inherit these.
        if !has_crates {
            workspace.retain(|key, _| !["dependencies", "lints", "package"].contains(&key));
        }
    }
    let packages = (manifest.get_mut("profile"))
        .and_then(|profiles| profiles.get_mut("dev")?.get_mut("package")?.as_table_mut());
    if let Some(packages) = packages {
        packages.retain(|name, _| !is_tool(name));
    }
    manifest.to_string()
}
