//! Says whose work an imported week is.

use crate::manifest::Manifest;
use crate::source::{Source, name_of};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;

/// CREDIT.md and the licences for what is in `folder`. Each fact is a label and its names.
pub fn files(
    source: &Source,
    folder: &Path,
    format: &str,
    mut facts: Vec<(&str, String)>,
) -> Result<BTreeMap<String, String>> {
    let mut files = source.licences_for(folder)?;
    if let Ok(manifest) = Manifest::read(source, &source.project.join("Cargo.toml")) {
        facts.extend(manifest.credit());
    }
    let names: Vec<&str> = files.keys().map(String::as_str).collect();
    facts.push(("Licence files, beside this one", names.join(", ")));
    facts.retain(|(_, value)| !value.trim().is_empty());
    let mut text = format!(
        "# Credit\n\nThis week's exercises, instructions, hints and tests are other people's \
         work. They were imported\nfrom `{}`, which is in the format of {format}.\n\n",
        name_of(&source.project)
    );
    text.extend(
        facts
            .iter()
            .map(|(label, names)| format!("- {label}: {names}\n")),
    );
    files.insert("CREDIT.md".to_string(), text);
    Ok(files)
}
