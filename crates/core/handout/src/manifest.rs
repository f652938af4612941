//! Writes the Cargo manifests of a copy, which has fewer crates than the course, and no tests.

use crate::listed::LOCK_FILE;
use crate::sources::Files;
use anyhow::{Result, bail};
use course::{normalise, parse_toml};
use std::collections::{BTreeMap, BTreeSet};
use toml::{Table, Value};

pub const ROOT: &str = "Cargo.toml";
const HEADER: &str = "# Generated with the rest of this copy of the course.\n\n";

pub fn parse(path: &str, bytes: &[u8]) -> Result<Table> {
    parse_toml(path.as_ref(), &normalise(bytes))
}

/// A crate's manifest without the tables that only tests use. `None` if it has none.
pub fn without_tests(path: &str, bytes: &[u8]) -> Result<Option<String>> {
    let whole = parse(path, bytes)?;
    let mut manifest = whole.clone();
    manifest.remove("test");
    manifest.remove("dev-dependencies");
    if let Some(Value::Table(targets)) = manifest.get_mut("target") {
        for (_, target) in targets.iter_mut() {
            if let Value::Table(target) = target {
                target.remove("dev-dependencies");
            }
        }
    }
    Ok((manifest != whole).then(|| format!("{HEADER}{manifest}")))
}

/// Gives `table` each key of `other` that it lacks, at any depth.
pub fn fill_in(table: &mut Table, other: Table) {
    for (key, value) in other {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(other)) => fill_in(inner, other),
            (Some(_), _) => {}
            (None, value) => _ = table.insert(key, value),
        }
    }
}

/// The root manifest of a copy that has these files and weeks. All but the members comes from the
/// root manifest among `files`.
pub fn of_workspace(files: &Files, weeks: &BTreeSet<String>) -> Result<String> {
    let mut manifest = match files.get(ROOT) {
        Some(bytes) => parse(ROOT, bytes)?,
        None => Table::new(),
    };
    let crates = crates_among(files)?;
    if let Some(week) = weeks.iter().find(|week| crates.contains_key(*week)) {
        bail!(
            "the week {week} has the name of the crate in {}, and cargo allows only one of them. \
             Rename the week's three folders, and run `teacher generate`.",
            crates[week]
        );
    }
    let mut folders: Vec<String> = crates.values().cloned().collect();
    folders.sort();
    folders.dedup();
    let mut members = folders.clone();
    members.extend(weeks.iter().map(|week| format!("exercises/{week}")));

    let mut workspace = match manifest.remove("workspace") {
        Some(Value::Table(workspace)) => workspace,
        _ => Table::new(),
    };
    workspace.insert("members".into(), members.into());
    workspace.insert("default-members".into(), folders.into());
    manifest.insert("workspace".into(), workspace.into());

    // Cargo warns of a profile for a package that it does not have.
    let downloaded = downloaded_crates(files);
    for packages in profile_packages(&mut manifest) {
        packages.retain(|name, _| {
            name == "*" || crates.contains_key(name) || downloaded.contains(name)
        });
    }
    Ok(format!("{HEADER}{manifest}"))
}

fn profile_packages(manifest: &mut Table) -> impl Iterator<Item = &mut Table> {
    let profiles = manifest.get_mut("profile").and_then(Value::as_table_mut);
    let profiles = profiles.into_iter().flat_map(Table::iter_mut);
    profiles.filter_map(|(_, profile)| profile.get_mut("package")?.as_table_mut())
}

/// The folder of each package in crates/, by its name. A workspace of its own is left out.
pub fn crates_among(files: &Files) -> Result<BTreeMap<String, String>> {
    let mut crates = BTreeMap::new();
    for (path, bytes) in files.iter().filter(|(path, _)| path.starts_with("crates/")) {
        if let Some(folder) = path.strip_suffix("/Cargo.toml") {
            let manifest = parse(path, bytes)?;
            let name = || manifest.get("package")?.get("name")?.as_str();
            if let Some(name) = name()
                && !manifest.contains_key("workspace")
                && let Some(other) = crates.insert(name.to_owned(), folder.to_owned())
            {
                bail!(
                    "{other} and {folder} are both named {name}, and cargo allows only one of \
                     them. Rename the course's own."
                );
            }
        }
    }
    Ok(crates)
}

fn downloaded_crates(files: &Files) -> BTreeSet<String> {
    let names = || {
        let lock = parse(LOCK_FILE, files.get(LOCK_FILE)?).ok()?;
        let packages = lock.get("package")?.as_array()?.iter();
        let names = packages
            .filter(|package| package.get("source").is_some())
            .filter_map(|package| Some(package.get("name")?.as_str()?.to_owned()));
        Some(names.collect())
    };
    names().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(text: &str) -> Table {
        text.parse().unwrap()
    }

    fn workspace(week: &str) -> Result<String> {
        let root = "[workspace]\nmembers = ['crates/*', 'exercises/gone']\nexclude = ['solutions']\n\
            [profile.dev.package]\n'*' = {}\ngrader = {}\nabsent = {}\nsyn = {}\n";
        let files = [
            (ROOT, root),
            (LOCK_FILE, "[[package]]\nname = 'syn'\nsource = 'registry'"),
            ("crates/grader/Cargo.toml", "package.name = 'grader'"),
            ("crates/core/course/Cargo.toml", "package.name = 'course'"),
        ];
        let files = files.map(|(path, text)| (path.to_owned(), text.into()));
        of_workspace(&files.into(), &[week.to_owned()].into())
    }

    #[test]
    fn every_form_of_test_table_goes() {
        let manifest = "[dependencies]\r\na = \"1\"\n\n[dev-dependencies] # why\nb = \"1\"\n\
            [dev-dependencies.c]\nversion = \"1\"\n[[test]]\nname = \"d\"\n[lib]\ntest = false\n\n\
            [target.'cfg(unix)'.dev-dependencies]\ne = \"1\"\n";
        let kept = without_tests(ROOT, manifest.as_bytes()).unwrap().unwrap();
        let expected = "dependencies.a = '1'\nlib.test = false\n[target.'cfg(unix)']";
        assert_eq!(table(&kept), table(expected));
        assert_eq!(without_tests(ROOT, kept.as_bytes()).unwrap(), None);
    }

    #[test]
    fn the_workspace_names_only_what_the_copy_has() {
        let expected = "[workspace]\nexclude = ['solutions']\n\
            members = ['crates/core/course', 'crates/grader', 'exercises/words']\n\
            default-members = ['crates/core/course', 'crates/grader']\n\
            [profile.dev.package]\n'*' = {}\ngrader = {}\nsyn = {}\n";
        assert_eq!(table(&workspace("words").unwrap()), table(expected));
    }

    #[test]
    fn a_week_with_the_name_of_a_crate_is_refused() {
        let error = workspace("course").unwrap_err().to_string();
        assert!(error.contains("crates/core/course"), "{error}");
    }
}
