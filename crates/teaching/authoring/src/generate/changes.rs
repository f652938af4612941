//! Lists every expected value that `generate` is about to change, so that none does so unseen.

use course::{Hidden, Starter, snapshot};
use grading::free;
use grading::record::Record;
use harness::cases::BETWEEN_STEPS;
use similar::TextDiff;
use std::collections::BTreeMap;
use std::path::Path;

const MAX_LISTED: usize = 20;
const MAX_SHOWN_CHARS: usize = 150;

/// Names each file that a week's starter gains, Rust apart, in case it was not meant for students.
fn new_data_files(earlier: &str, now: &str) -> Vec<String> {
    let [earlier, now] = [earlier, now].map(|text| Starter::parse(text).unwrap_or_default());
    let paths = now.files().map(|(path, _)| path);
    let new = paths.filter(|path| earlier.file(path).is_none() && !path.ends_with(".rs"));
    new.map(|path| format!("students get {path}")).collect()
}

/// Lines that say how a file of expected values differs from the one at `path`.
pub fn describe(path: &Path, text: &str) -> Vec<String> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let Ok(earlier) = course::read_text(path) else {
        let is_snapshot = path
            .extension()
            .is_some_and(|extension| extension == "snap");
        if let Some(id) = name.strip_suffix("_error").filter(|_| is_snapshot) {
            let error = snapshot::body(text).and_then(|it| it.lines().next());
            let error = error.unwrap_or_default();
            return vec![format!(
                "{id}: its stub does not compile, so that is the task: {error}"
            )];
        }
        return Vec::new();
    };
    if path.ends_with(Starter::FILE_NAME) {
        return new_data_files(&earlier, text);
    }
    if path.extension().is_some_and(|it| it == "snap") {
        let (earlier, now) = (
            snapshot::body(&earlier).unwrap_or_default(),
            snapshot::body(text).unwrap_or_default(),
        );
        return [format!("{name}:")]
            .into_iter()
            .chain(difference(earlier, now, 1))
            .collect();
    }
    if path.ends_with(Hidden::FILE_NAME) {
        let values = |text: &str| {
            let hidden: Hidden = serde_json::from_str(text).unwrap_or_default();
            hidden
                .checkpoints
                .into_iter()
                .map(|it| (it.call, it.value))
                .collect()
        };
        return changed_values("hidden checkpoints", &values(&earlier), &values(text));
    }
    let Ok(record) = Record::parse(text) else {
        return Vec::new();
    };
    let Ok(earlier) = Record::parse(&earlier) else {
        return vec![format!(
            "{name}: the record was damaged, and has {} cases again",
            record.entries.len()
        )];
    };
    let is_checked = |record: &Record| record.entries.iter().any(|case| case.expected.is_none());
    match (is_checked(&earlier), is_checked(&record)) {
        (false, true) => return vec![format!("{name} cases: its checker now decides them")],
        (true, false) => {
            let words = "it has no checker now, so only the solution's own results are right";
            return vec![format!("{name} cases: {words}")];
        }
        _ => {}
    }
    let values = |record: Record| {
        let entries = record.entries.into_iter();
        let values = entries.map(|entry| {
            let expected = entry.expected.unwrap_or_default();
            let steps = expected
                .split(BETWEEN_STEPS)
                .map(|step| match free::has_marks(step) {
                    true => format!("{} (or another)", free::nearest(step, None)),
                    false => step.to_string(),
                });
            (entry.call, Vec::from_iter(steps).join(", "))
        });
        values.collect()
    };
    changed_values(&format!("{name} cases"), &values(earlier), &values(record))
}

/// Both maps give a value for each call.
fn changed_values(
    name: &str,
    earlier: &BTreeMap<String, String>,
    now: &BTreeMap<String, String>,
) -> Vec<String> {
    let mut changed = Vec::new();
    let mut kept = 0;
    for (call, value) in now {
        let Some(old) = earlier.get(call) else {
            continue;
        };
        kept += 1;
        if old != value {
            changed.push(format!(
                "  {}  was {}, is now {}",
                short(call),
                short(old),
                short(value)
            ));
        }
    }
    let (added, removed) = (now.len() - kept, earlier.len() - kept);
    if changed.len() + added + removed > 0 {
        changed.sort_by_key(String::len);
        let heading = format!(
            "{name}: {} changed, {added} new, {removed} gone",
            changed.len()
        );
        if changed.len() > MAX_LISTED {
            let more = format!("  and {} more", changed.len() - MAX_LISTED);
            changed.splice(MAX_LISTED.., [more]);
        }
        changed.insert(0, heading);
    }
    changed
}

/// The lines that differ, marked `-` and `+`, among `context` lines on either side.
pub fn difference(earlier: &str, now: &str, context: usize) -> Vec<String> {
    let (earlier, now) = (
        format!("{}\n", earlier.trim_end()),
        format!("{}\n", now.trim_end()),
    );
    let lines = TextDiff::from_lines(&earlier, &now);
    let groups = lines.grouped_ops(context);
    let changes = groups
        .iter()
        .flatten()
        .flat_map(|it| lines.iter_changes(it));
    changes
        .map(|it| format!("  {} {}", it.tag(), it.value().trim_end()))
        .collect()
}

fn short(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", text[..end].replace('\n', " ")),
        None => text.replace('\n', " "),
    }
}
