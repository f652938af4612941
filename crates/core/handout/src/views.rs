//! Which weeks' views a handout needs. A week may use those of one that is not handed out.

use crate::manifest;
use crate::sources::Files;
use std::collections::BTreeSet;

/// The week whose views/ holds this file.
pub fn owner_of(path: &str) -> Option<&str> {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["checks", week, "views", _, ..] => Some(week),
        _ => None,
    }
}

/// The weeks whose views these weeks need: their own, those that their week.toml names, and those
/// that any of these uses.
pub fn needed_by<'a>(weeks: impl Iterator<Item = &'a String>, files: &Files) -> BTreeSet<String> {
    let mut waiting = Vec::new();
    for week in weeks {
        waiting.push(week.clone());
        waiting.extend(named_by(week, files));
    }
    let mut needed = BTreeSet::new();
    while let Some(week) = waiting.pop() {
        if needed.insert(week.clone()) {
            waiting.extend(used_by(&week, files));
        }
    }
    needed
}

fn named_by(week: &str, files: &Files) -> Option<String> {
    let path = format!("checks/{week}/week.toml");
    let settings = manifest::parse(&path, files.get(&path)?).ok()?;
    Some(settings.get("views")?.as_str()?.to_owned())
}

/// The visualizer declares each week's views as the module `WEEK_views`.
fn used_by(week: &str, files: &Files) -> Vec<String> {
    let mut used = Vec::new();
    for (path, bytes) in files {
        if owner_of(path) == Some(week) {
            let code = String::from_utf8_lossy(bytes);
            let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            used.extend(words.filter_map(|word| word.strip_suffix("_views").map(String::from)));
        }
    }
    used
}
