//! Migrates the checks of one week.

use crate::edits::{self, Edit};
use anyhow::{Context, Result};
use course::normalise;
use handout::Files;
use std::collections::BTreeSet;
use toml::de::DeTable;

/// The weeks that have a week.toml among these paths.
pub fn names<'a>(paths: impl Iterator<Item = &'a String>) -> BTreeSet<String> {
    let names = paths.filter_map(|path| path.strip_prefix("checks/")?.strip_suffix("/week.toml"));
    names.map(String::from).collect()
}

/// Whether the file is part of a judge, which was compiled into the tools.
pub fn is_of_a_judge(path: &str) -> bool {
    matches!(
        path.split('/').collect::<Vec<_>>()[..],
        ["checks", _, "bridge.rs"] | ["checks", _, "judges" | "pictures", _, ..]
    ) && path.ends_with(".rs")
        && !path.starts_with("checks/tests/")
}

/// The path of the week's week.toml, if that gives an exercise a `judge`.
pub fn naming_a_judge(week: &str, files: &Files) -> Option<String> {
    let path = format!("checks/{week}/week.toml");
    let text = normalise(files.get(&path)?);
    let file = DeTable::parse(&text).ok()?;
    let exercises = edits::exercises(file.get_ref());
    let has_judge = exercises.iter().any(|entry| entry.contains_key("judge"));
    has_judge.then_some(path)
}

/// Changes the files of a week that has no judge. Those that are today's stay as they are.
pub fn migrate(week: &str, files: &mut Files) -> Result<()> {
    let path = format!("checks/{week}/week.toml");
    if let Some(bytes) = files.get(&path)
        && let Some(text) = edits::apply(&path, &normalise(bytes), to_format_2)?
    {
        files.insert(path, text.into());
    }
    let path = format!("checks/{week}/cases/calls.txt");
    if let Some(bytes) = files.remove(&path) {
        let calls = crate::calls::split(&normalise(&bytes)).with_context(|| {
            format!(
                "{path} is damaged. A teacher can delete it and run this again, and then `teacher \
                 generate`; a student needs a fresh copy of it"
            )
        })?;
        for (id, text) in calls {
            files.insert(format!("checks/{week}/cases/{id}.calls.txt"), text.into());
        }
    }
    Ok(())
}

/// Format 1 had no recorded cases. Without `cases = false`, an answer that passed might now fail.
fn to_format_2(text: &str, file: &DeTable) -> Vec<Edit> {
    let Some(raised) = edits::raise_version(text, file) else {
        return Vec::new();
    };
    let mut changes = vec![raised];
    for exercise in edits::exercises(file) {
        if let Some((key, kind)) = exercise.get_key_value("kind")
            && kind.get_ref().as_str() != Some("predict")
        {
            let start = key.span().start;
            let is_inline = text[..start]
                .trim_end_matches([' ', '\t'])
                .ends_with(['{', ',']);
            let separator = if is_inline { ", " } else { "\n" };
            changes.push((start..start, format!("cases = false{separator}")));
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn migrated(text: &str) -> String {
        let path = "checks/w/week.toml";
        let mut files = Files::from([(path.to_owned(), text.into())]);
        migrate("w", &mut files).unwrap();
        normalise(&files[path])
    }

    #[test]
    fn format_1_keeps_its_comments_and_gains_no_cases() {
        let old = "format_version = 1 # mine\n[[exercise]]\nkind = 'predict'\n[[exercise]]\nkind = 'todo'\n";
        let new = "format_version = 2 # mine\n[[exercise]]\nkind = 'predict'\n[[exercise]]\ncases = false\nkind = 'todo'\n";
        assert_eq!(migrated(old), new);
        assert_eq!(migrated(new), new);
        assert_eq!(
            migrated("format_version = 1\nexercise = [{ kind = 'todo' }]"),
            "format_version = 2\nexercise = [{ cases = false, kind = 'todo' }]"
        );
    }
}
