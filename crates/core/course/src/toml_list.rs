//! Changes a list of names in a TOML file, and keeps the comments and the layout around it.

use std::ops::Range;
use toml::de::{DeTable, DeValue};

struct List {
    /// The offset of its `]`.
    end: usize,
    items: Vec<(String, Range<usize>)>,
}

/// Removes from the list at `keys` each name that `keep` refuses, then appends each of `wanted` that
/// it lacks. `None` if the text is not TOML, or has no list of strings there.
pub fn edit_toml_list(
    text: &str,
    keys: &[&str],
    keep: impl Fn(&str) -> bool,
    wanted: &[String],
) -> Option<String> {
    let mut text = text.to_string();
    // From the end, so that the earlier offsets stay right.
    for (name, span) in find(&text, keys)?.items.into_iter().rev() {
        if !keep(&name) {
            remove(&mut text, span);
        }
    }
    for name in wanted {
        let list = find(&text, keys)?;
        if !list.items.iter().any(|(listed, _)| listed == name) {
            append(&mut text, &list, name);
        }
    }
    Some(text)
}

fn find(text: &str, keys: &[&str]) -> Option<List> {
    let (first, rest) = keys.split_first()?;
    let document = DeTable::parse(text).ok()?;
    let mut value = document.get_ref().get(*first)?;
    for key in rest {
        value = value.get_ref().get(*key)?;
    }
    let item = |item: &toml::Spanned<DeValue>| Some((item.get_ref().as_str()?.into(), item.span()));
    let items = value.get_ref().as_array()?.iter().map(item);
    Some(List {
        end: value.span().end - 1,
        items: items.collect::<Option<_>>()?,
    })
}

fn remove(text: &mut String, item: Range<usize>) {
    if let Some(comma) = comma_after(text, item.end) {
        text.remove(comma);
    }
    let rest = text[item.end..].trim_start_matches([' ', '\t']);
    let end = text.len() - rest.len();
    let range = match start_of_indent(text, item.start) {
        Some(line) if rest.starts_with('\n') => line..end + 1,
        _ => item.start..end,
    };
    text.replace_range(range, "");
}

fn append(text: &mut String, list: &List, name: &str) {
    let last = list.items.last().map(|(_, span)| span.end);
    match (start_of_indent(text, list.end), last) {
        (Some(line), _) => {
            text.insert_str(line, &format!("    {name:?},\n"));
            if let Some(last) = last.filter(|&last| comma_after(text, last).is_none()) {
                text.insert(last, ',');
            }
        }
        (None, Some(last)) => text.insert_str(last, &format!(", {name:?}")),
        (None, None) => text.insert_str(list.end, &format!("{name:?}")),
    }
}

/// The start of the line, if nothing is on it before `offset`.
fn start_of_indent(text: &str, offset: usize) -> Option<usize> {
    let before = text[..offset].trim_end_matches([' ', '\t']);
    before.ends_with('\n').then_some(before.len())
}

/// The offset of a comma that follows `offset`, with only spaces and comments between.
fn comma_after(text: &str, offset: usize) -> Option<usize> {
    let mut rest = text[offset..].trim_start();
    while rest.starts_with('#') {
        rest = rest.split_once('\n')?.1.trim_start();
    }
    rest.starts_with(',').then(|| text.len() - rest.len())
}
