//! The lints of a student's build: as cargo has them, but for a few warnings that point at bugs.

use crate::glue::Sources;
use course::{Week, lex};

/// The most telling first. A week's manifest allows some of these, because its stubs set them off.
pub const TELLING: [&str; 8] = [
    "unconditional_recursion",
    "unreachable_patterns",
    "unused_must_use",
    "unused_comparisons",
    "path_statements",
    "unreachable_code",
    "unused_variables",
    "unused_assignments",
];

/// For rustc.
pub fn flags(week: &Week, sources: &Sources) -> Vec<String> {
    let mut flags = vec!["-Awarnings".to_string()];
    let has_word = |source: &str, word| {
        source.contains(word) && !lex::find_all(source, &[word, "("]).is_empty()
    };
    let is_strict = |source: &&str| has_word(source, "deny") || has_word(source, "forbid");
    // A forced warning can no longer be denied, so such a file would build here and not under cargo.
    if sources
        .iter()
        .flatten()
        .any(|source| is_strict(&&*source.listing()))
    {
        flags.extend(allowed(week).map(|lint| format!("-A{lint}")));
    } else {
        flags.extend(TELLING.map(|lint| format!("--force-warn={lint}")));
    }
    flags
}

/// The manifest is generated, so each lint has a line of its own.
fn allowed(week: &Week) -> impl Iterator<Item = &str> {
    let manifest = week.starter.file("Cargo.toml").unwrap_or_default();
    let table = manifest.lines().skip_while(|line| *line != "[lints.rust]");
    let entries = table.skip(1).take_while(|line| !line.starts_with('['));
    entries.filter_map(|line| line.strip_suffix(" = \"allow\""))
}
