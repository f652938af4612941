//! Reads rustc's errors and warnings, and finds the exercise that each belongs to.

use crate::glue::tests::{GIVEN_PREFIX, INSERTED};
use crate::glue::{Crates, Part};
use crate::tracing::{Mention, Refusal, probe_at, without_probes};
use crate::{glue, lints};
use serde::Deserialize;

pub struct CompileError {
    pub owner: Owner,
    /// As rustc would print it, less anything about our own code.
    pub text: String,
    /// Counted from 1.
    pub line: usize,
    pub probes: Refusal,
}

/// One thing that clippy says about a file.
#[derive(Clone)]
pub struct Lint {
    pub text: String,
    /// Counted from 1.
    pub line: usize,
}

impl CompileError {
    /// One that has no place in a file.
    pub fn new(owner: Owner, text: &str) -> CompileError {
        CompileError {
            owner,
            text: text.to_string(),
            line: 0,
            probes: Refusal::default(),
        }
    }

    pub fn says_disk_is_full(&self) -> bool {
        let signs = ["No space left", "quota exceeded", "not enough space"];
        signs.iter().any(|sign| self.text.contains(sign))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// In the file of the exercise at this index.
    File(usize),
    /// That exercise's function takes or returns other types than its stub.
    Signature(usize),
    /// That exercise's function is missing or private, which a syntax error can also cause.
    Export(usize),
    /// In that exercise's tests, checkpoints or cases, so it or another no longer fits them.
    Checks(usize, Part),
    /// In a view or its bridge, so some exercise no longer fits it.
    OurCode,
    /// The linker's, or rustc's own end.
    Nowhere,
}

impl Owner {
    pub fn exercise(self) -> Option<usize> {
        match self {
            Owner::File(index)
            | Owner::Signature(index)
            | Owner::Export(index)
            | Owner::Checks(index, _) => Some(index),
            Owner::OurCode | Owner::Nowhere => None,
        }
    }
}

/// Wrong generics, argument count, bound, type, or `unsafe`.
const SIGNATURE_ERRORS: [&str; 6] = ["E0107", "E0061", "E0277", "E0308", "E0283", "E0133"];

/// What rustc printed with `--error-format=json`.
pub struct Diagnostics {
    errors: Vec<Diagnostic>,
    /// Only those that may point at a bug, the most telling first.
    warnings: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: Level,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Level {
    Error,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    #[serde(default)]
    byte_start: usize,
    #[serde(default)]
    byte_end: usize,
    label: Option<String>,
    line_start: usize,
    is_primary: bool,
    text: Vec<SourceLine>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct SourceLine {
    text: String,
}

/// Where the macro that wrote a span was used.
#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostics {
    /// Passes over lines that are not diagnostics, such as those of a crash.
    pub fn parse(rustc_output: &str) -> Diagnostics {
        let all = rustc_output
            .lines()
            .flat_map(serde_json::from_str::<Diagnostic>);
        let all = all.filter(|it| !it.is_notice("aborting due to"));
        let (errors, mut warnings): (Vec<_>, Vec<_>) = all.partition(|it| it.level == Level::Error);
        let rank = |warning: &Diagnostic| {
            let lint = &warning.code.as_ref()?.code;
            lints::TELLING.iter().position(|it| it == lint)
        };
        warnings.retain(|it| rank(it).is_some());
        warnings.sort_by_cached_key(rank);
        Diagnostics { errors, warnings }
    }

    pub fn point_to_source(&self) -> bool {
        self.errors
            .iter()
            .any(|error| error.primary_span().is_some())
    }

    /// Whether every error is in a file below this folder.
    pub fn point_only_into(&self, folder: &str) -> bool {
        let is_inside = |span: &Span| span.file_name.replace('\\', "/").starts_with(folder);
        let is_placed = |error: &Diagnostic| {
            error
                .primary_span()
                .is_some_and(|span| span.and_uses().any(is_inside))
        };
        self.point_to_source() && self.errors.iter().all(is_placed)
    }

    pub fn say_linker_is_missing(&self) -> bool {
        // Without its Command Line Tools, macOS has a `cc` that only says so.
        let is_stand_in =
            |text: &str| text.contains("xcode-select") || text.contains("xcrun: error");
        let mut errors = self.errors.iter();
        errors.any(|it| it.is_notice("linker `") || it.rendered.as_deref().is_some_and(is_stand_in))
    }

    /// For a build that failed, so never none. `modules` has each exercise's, in order.
    pub fn errors(&self, week: &str, modules: &[String], crates: &Crates) -> Vec<CompileError> {
        if self.errors.is_empty() {
            let text = "error: rustc crashed, or ran out of time or memory";
            return vec![CompileError::new(Owner::Nowhere, text)];
        }
        let errors = self.errors.iter().map(|error| CompileError {
            owner: error.owner(week, modules, crates),
            text: error.text(modules),
            line: error.primary_span().map_or(0, |it| it.line_start),
            probes: error.probes(week, crates),
        });
        errors.collect()
    }

    /// For each exercise, the most telling warning in its file.
    pub fn warnings(&self, week: &str, modules: &[String], crates: &Crates) -> Vec<Option<String>> {
        let mut found = vec![None; modules.len()];
        for warning in &self.warnings {
            if let Owner::File(index) = warning.owner(week, modules, crates) {
                found[index].get_or_insert_with(|| without_lint_notes(&warning.text(modules)));
            }
        }
        found
    }
}

impl Diagnostic {
    fn text(&self, modules: &[String]) -> String {
        let text = as_written(self.rendered.as_deref().unwrap_or_default(), modules);
        without_our_code(&without_library_code(&text))
    }

    /// Whether this is one of rustc's messages about the whole build, which have no code. Unlike a
    /// `compile_error!` with the same words, they have no span.
    fn is_notice(&self, opening: &str) -> bool {
        self.spans.is_empty() && self.message.starts_with(opening)
    }

    fn primary_span(&self) -> Option<&Span> {
        self.spans.iter().find(|span| span.is_primary)
    }

    fn owner(&self, week: &str, modules: &[String], crates: &Crates) -> Owner {
        let Some(span) = self.primary_span() else {
            return Owner::Nowhere;
        };
        // An error inside a macro belongs to the place where the macro was used.
        span.and_uses()
            .find_map(|span| self.owner_of(span, week, modules, crates))
            .unwrap_or(Owner::OurCode)
    }

    fn probes(&self, week: &str, crates: &Crates) -> Refusal {
        let mention = |labelled: &Span| {
            let places = labelled.and_uses().filter_map(|span| {
                let path = span.path_in(week)?;
                Some((span, crates.files.get(&path)?, path))
            });
            let mut inside = places.clone();
            let probe = inside.find_map(|(span, source, _)| probe_at(source, span.byte_start));
            let (span, source, path) = places.clone().next()?;
            let before = source.get(..span.byte_start)?.rsplit('\n').next()?;
            Some(Mention {
                label: labelled.label.clone().unwrap_or_default(),
                probe,
                path,
                line: span.line_start,
                column: without_probes(before).len(),
                code: without_probes(source.get(span.byte_start..span.byte_end)?),
            })
        };
        let others = self.spans.iter().filter(|span| !span.is_primary);
        let code = self.code.as_ref().map(|code| code.code.clone());
        Refusal {
            code: code.unwrap_or_default(),
            at: self
                .primary_span()
                .and_then(mention)
                .and_then(|own| own.probe),
            others: others.filter_map(mention).collect(),
        }
    }

    fn owner_of(
        &self,
        span: &Span,
        week: &str,
        modules: &[String],
        crates: &Crates,
    ) -> Option<Owner> {
        let path = span.path_in(week)?;
        if let Some((index, checks)) = crates.checks.get(&path) {
            let code = self.code.as_ref().map_or("", |code| &code.code);
            return Some(match checks.part_at(span.byte_start) {
                Part::Signatures if SIGNATURE_ERRORS.contains(&code) => Owner::Signature(*index),
                Part::Signatures => Owner::Export(*index),
                part => Owner::Checks(*index, part),
            });
        }
        if let Some(&index) = crates.owners.get(&path) {
            return Some(Owner::File(index));
        }
        let mut modules = modules.iter();
        if path == glue::ROOT {
            let line = &span.text.first()?.text;
            return modules
                .position(|module| line.contains(module))
                .map(Owner::Export);
        }
        modules.enumerate().find_map(|(index, module)| {
            let given_tests = format!("/{}/{}/", glue::FOLDER, id_of(module));
            if path == format!("src/{module}.rs") {
                Some(Owner::File(index))
            } else if path == format!("tests/{module}.rs") || path.contains(&given_tests) {
                Some(Owner::Checks(index, Part::Tests))
            } else {
                None
            }
        })
    }
}

impl Span {
    /// This span, and then where each macro that wrote it was used.
    fn and_uses(&self) -> impl Iterator<Item = &Span> + Clone {
        std::iter::successors(Some(self), |span| Some(&span.expansion.as_ref()?.span))
    }

    fn path_in(&self, week: &str) -> Option<String> {
        let file = self.file_name.replace('\\', "/");
        Some(file.split_once(&format!("/{week}/"))?.1.to_string())
    }
}

fn id_of(module: &str) -> &str {
    module.split('_').next().unwrap_or(module)
}

/// Takes out of a message what was done to the tests that it quotes.
fn as_written(rendered: &str, modules: &[String]) -> String {
    let mut text = String::new();
    for line in rendered.lines() {
        // On Windows, rustc joins our paths with its own separator.
        let is_location = ["--> ", "::: "]
            .iter()
            .any(|it| line.trim_start().starts_with(it));
        let line = &line.replace('\\', if is_location { "/" } else { "\\" });
        let (before, rest) = line.split_once(INSERTED.0).unwrap_or((line, ""));
        let after = rest.split_once(INSERTED.1).map_or("", |it| it.1);
        text.extend([before, after, "\n"]);
    }
    for module in modules {
        // A file's given tests are under the exercise's id, at the file's own path.
        let given = format!("{}/{}/src/", glue::FOLDER, id_of(module));
        while let Some(start) = text.find(&given) {
            let from_src = text[..start]
                .rfind("src/")
                .map_or(start, |src| src + "src/".len());
            text.replace_range(from_src..start + given.len(), "");
        }
    }
    text.replace(GIVEN_PREFIX, "")
}

/// The message's opening, and then each `note:` or `help:` that has lines of its own.
fn sections(rendered: &str) -> Vec<String> {
    let mut sections = vec![String::new()];
    for line in rendered.split_inclusive('\n') {
        match sections.last_mut() {
            Some(last) if !line.starts_with("note:") && !line.starts_with("help:") => *last += line,
            _ => sections.push(line.to_string()),
        }
    }
    sections
}

/// Drops the notes that quote the standard library, which a beginner can neither read nor change.
fn without_library_code(rendered: &str) -> String {
    let is_in_library = |line: &str| {
        let path = line.split_once("--> ").map(|it| it.1);
        path.is_some_and(|it| it.starts_with("/rustc/") || it.contains("/rust/library/"))
    };
    let sections = sections(rendered).into_iter().enumerate();
    let kept = sections.filter(|(index, text)| *index == 0 || !text.lines().any(is_in_library));
    kept.map(|it| it.1).collect()
}

/// Drops how the lint was turned on, and how to silence it: that would hide the bug.
fn without_lint_notes(warning: &str) -> String {
    const SILENCERS: [&str; 2] = ["help: use `let _ = ", "help: if this is intentional"];
    let mut sections = sections(warning);
    sections.retain(|text| !SILENCERS.iter().any(|it| text.starts_with(it)));
    let text = sections.concat();
    let lines = text.lines().filter(|line| !line.contains("--force-warn"));
    let mut lines: Vec<_> = lines
        .map(|line| line.split(SILENCERS[1]).next().unwrap_or(line).trim_end())
        .collect();
    while lines.pop_if(|last| last.trim() == "|").is_some() {}
    lines.join("\n")
}

fn without_our_code(rendered: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for line in rendered.lines() {
        let is_location = line.contains("--> ") || line.contains("::: ");
        if is_location && lines.len() > 1 && is_ours(line) {
            lines.pop_if(|last| last.starts_with("note:") || last.starts_with("help:"));
            break;
        }
        if !is_location && line.contains(&format!("{}::", glue::FOLDER)) {
            let help = lines.iter().rposition(|it| it.starts_with("help:"));
            lines.truncate(help.unwrap_or(lines.len()));
            break;
        }
        if !line.contains("this error originates in") {
            lines.push(line);
        }
    }
    lines.join("\n").trim_end().to_string()
}

fn is_ours(location: &str) -> bool {
    location.contains(glue::FOLDER) || location.contains("harness/src/")
}

#[cfg(test)]
mod tests;
