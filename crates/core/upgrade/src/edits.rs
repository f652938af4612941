//! Small changes to a teacher's TOML file, which keep its comments and its layout.
//!
//! Students compile this crate, so it goes by the spans of `toml` and does without `toml_edit`.

use anyhow::Result;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// What to put in place of a range of the text.
pub type Edit = (Range<usize>, String);

/// The file with the edits that `choose` makes for it. `None` if there are none.
pub fn apply(
    path: &str,
    text: &str,
    choose: fn(&str, &DeTable) -> Vec<Edit>,
) -> Result<Option<String>> {
    // For the error, which names the line.
    course::parse_toml::<toml::Table>(path.as_ref(), text)?;
    let mut edits = choose(text, DeTable::parse(text)?.get_ref());
    if edits.is_empty() {
        return Ok(None);
    }
    // From the end, so that the earlier ranges stay right.
    edits.sort_by_key(|(range, _)| range.start);
    let mut text = text.to_owned();
    for (range, new) in edits.into_iter().rev() {
        text.replace_range(range, &new);
    }
    Ok(Some(text))
}

/// Makes `format_version = 1` a 2.
pub fn raise_version(text: &str, file: &DeTable) -> Option<Edit> {
    let span = file.get("format_version")?.span();
    (&text[span.clone()] == "1").then(|| (span, "2".to_owned()))
}

/// Each `[[exercise]]`.
pub fn exercises<'a, 'text>(file: &'a DeTable<'text>) -> Vec<&'a DeTable<'text>> {
    let list = file.get("exercise").map(Spanned::get_ref);
    let entries = list.and_then(DeValue::as_array).into_iter().flatten();
    entries
        .filter_map(|entry| entry.get_ref().as_table())
        .collect()
}
