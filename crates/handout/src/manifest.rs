//! Edits Cargo manifests as text, which keeps their comments and needs no TOML writer.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

/// A manifest without the tables that only tests use.
pub fn without_tests(manifest: &str) -> String {
    let mut kept = String::new();
    let mut in_test_table = false;
    for line in manifest.lines() {
        if let Some(header) = line.trim_start().strip_prefix('[') {
            let table = header.trim_start_matches('[').split(']').next();
            let mut keys = table.unwrap_or_default().split('.').map(str::trim);
            in_test_table = keys.clone().eq(["test"]) || keys.any(|key| key == "dev-dependencies");
        }
        if !in_test_table {
            kept += line;
            kept.push('\n');
        }
    }
    format!("{}\n", kept.trim_end())
}

/// The workspace's manifest, with just these weeks among its members.
pub fn with_weeks(manifest: &str, weeks: &BTreeSet<String>) -> Result<String> {
    let split = || {
        let (before, rest) = manifest.split_once("\nmembers")?;
        let (list, after) = rest.split_once('[')?.1.split_once(']')?;
        Some((before, list, after))
    };
    let (before, list, after) = split().context("Cargo.toml has no `members = [..]` list")?;
    let others = list
        .lines()
        .flat_map(|line| line.split('#').next().unwrap_or_default().split(','))
        .map(|member| member.trim().trim_matches(['"', '\'']))
        .filter(|member| !member.is_empty() && !member.starts_with("exercises/"));
    let mut members = String::new();
    for member in others {
        members += &format!("    \"{member}\",\n");
    }
    for week in weeks {
        members += &format!("    \"exercises/{week}\",\n");
    }
    Ok(format!("{before}\nmembers = [\n{members}]{after}"))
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
    fn the_members_are_rewritten_however_they_were_laid_out() {
        let weeks = BTreeSet::from(["b".to_owned()]);
        let expected = "[workspace]\nmembers = [\n    \"c/*\",\n    \"exercises/b\",\n]\nx = []\n";
        for list in [
            "members=['exercises/a', 'c/*']",
            "members = [\n \"c/*\", # one, two\n \"exercises/a\"\n]",
        ] {
            let manifest = format!("[workspace]\n{list}\nx = []\n");
            assert_eq!(with_weeks(&manifest, &weeks).unwrap(), expected);
        }
    }
}
