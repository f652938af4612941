//! Edits Cargo manifests as text, which keeps their comments and needs no TOML writer.

use std::collections::BTreeSet;
use std::fmt::Display;

use anyhow::{Context, Result};

/// Whether this is the manifest of `checks`, or of one of crates/.
pub fn is_of_a_tool(path: &str) -> bool {
    let parts: Vec<&str> = path.split('/').collect();
    matches!(
        parts[..],
        ["checks", "Cargo.toml"] | ["crates", _, "Cargo.toml"] | ["crates", _, _, "Cargo.toml"]
    )
}

/// A manifest without the tables that only tests use.
pub fn without_tests(manifest: &str) -> String {
    without_tables(manifest, |keys| {
        keys == ["test"] || keys.contains(&"dev-dependencies")
    })
}

/// A manifest without these optional crates, and so without its features.
pub fn without_crates(manifest: &str, names: &[&str]) -> String {
    let is_kept = |line: &&str| {
        line.split_once(" = ")
            .is_none_or(|(key, _)| !names.contains(&key))
    };
    let lines: Vec<&str> = manifest.lines().filter(is_kept).collect();
    without_tables(&lines.join("\n"), |keys| keys == ["features"])
}

/// A lock file without these crates, or the weeks that need nothing else.
pub fn lock_without_crates(lock: &str, names: &[&str]) -> String {
    let names_one = |line: &str| names.iter().any(|name| line.contains(&format!("{name:?}")));
    let mut kept = Vec::new();
    for package in lock.split("\n\n") {
        let is_ours = !package.contains("\nsource = ");
        let needs = package.lines().filter(|line| line.starts_with(' '));
        let needs_only_these = needs.clone().count() > 0 && needs.clone().all(names_one);
        if !is_ours {
            kept.push(package.trim_end().to_owned());
        } else if !needs_only_these && !package.lines().take(2).any(names_one) {
            let lines = package.lines().filter(|line| !names_one(line));
            kept.push(lines.collect::<Vec<_>>().join("\n"));
        }
    }
    kept.join("\n\n") + "\n"
}

fn without_tables(manifest: &str, is_unwanted: impl Fn(&[&str]) -> bool) -> String {
    let mut kept = String::new();
    let mut in_unwanted_table = false;
    for line in manifest.lines() {
        if let Some(header) = line.trim_start().strip_prefix('[') {
            let table = header.trim_start_matches('[').split(']').next();
            let keys = table.unwrap_or_default().split('.').map(str::trim);
            in_unwanted_table = is_unwanted(&keys.collect::<Vec<_>>());
        }
        if !in_unwanted_table {
            kept += line;
            kept.push('\n');
        }
    }
    format!("{}\n", kept.trim_end())
}

/// The workspace's manifest, without the members of crates/ that have no file among `paths`.
pub fn with_present_crates(manifest: &str, paths: &BTreeSet<String>) -> String {
    let is_present = |member: &str| {
        let folder = member.trim_end_matches('*');
        !member.starts_with("crates/") || paths.iter().any(|path| path.starts_with(folder))
    };
    ["members", "default-members"]
        .iter()
        .fold(manifest.to_owned(), |text, key| {
            course::edit_toml_list(&text, &["workspace", key], is_present, &[]).unwrap_or(text)
        })
}

/// The workspace's manifest, with just these weeks among its members.
pub fn with_weeks(manifest: &str, weeks: &BTreeSet<String>) -> Result<String> {
    with_week_members(manifest, weeks, |week| weeks.contains(week))
}

/// The workspace's manifest, with `weeks` among its members, and without any folder of exercises/
/// that `keep` refuses.
pub fn with_week_members(
    manifest: &str,
    weeks: impl IntoIterator<Item = impl Display>,
    keep: impl Fn(&str) -> bool,
) -> Result<String> {
    let wanted: Vec<String> = weeks
        .into_iter()
        .map(|week| format!("exercises/{week}"))
        .collect();
    let keep = |member: &str| member.strip_prefix("exercises/").is_none_or(&keep);
    course::edit_toml_list(manifest, &["workspace", "members"], keep, &wanted)
        .context("the course's Cargo.toml is not valid TOML, or has no `members = [..]` under [workspace]. Mend it, and run this again")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_test_table_goes() {
        let manifest = "[dependencies]\r\na = \"1\"\n\n[dev-dependencies] # why\nb = \"1\"\n\
            [dev-dependencies.c]\nversion = \"1\"\n[[test]]\nname = \"d\"\n[lib]\ntest = false\n\n\
            [target.'cfg(unix)'.dev-dependencies]\ne = \"1\"\n";
        let kept = "[dependencies]\na = \"1\"\n\n[lib]\ntest = false\n";
        assert_eq!(without_tests(manifest), kept);
    }

    #[test]
    fn only_the_chosen_weeks_stay_members() {
        let weeks = BTreeSet::from(["b".to_owned(), "c".to_owned()]);
        let manifest = "[workspace]\nmembers = ['exercises/a', 'crates/*', 'exercises/b']\n";
        let expected = "[workspace]\nmembers = ['crates/*', 'exercises/b', \"exercises/c\"]\n";
        assert_eq!(with_weeks(manifest, &weeks).unwrap(), expected);
    }
}
