//! Reads rustc's errors, and finds the exercise that each belongs to.

use crate::glue;
use course::Week;
use serde_json::Value;

pub struct CompileError {
    pub owner: Owner,
    /// As rustc would print it, less anything about our own code.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// In the file of the exercise at this index.
    File(usize),
    /// That exercise's function takes or returns other types than its stub.
    Signature(usize),
    /// That exercise's function is missing or private, which a syntax error can also cause.
    Export(usize),
    /// In a bridge or a checkpoint, so some exercise no longer fits it.
    OurCode,
    /// The linker's, or rustc's own end.
    Nowhere,
}

/// Wrong generics, argument count, bound, type, or `unsafe`.
const MISFITS: [&str; 6] = ["E0107", "E0061", "E0277", "E0308", "E0283", "E0133"];

/// The errors of a build that failed: never none.
pub fn parse(week: &Week, rustc_output: &str) -> Vec<CompileError> {
    let messages = rustc_output.lines().flat_map(serde_json::from_str::<Value>);
    let errors = messages.filter(|message| {
        let text = message["message"].as_str().unwrap_or_default();
        message["level"] == "error" && !text.starts_with("aborting due to")
    });
    let errors = errors.map(|error| CompileError {
        owner: owner(week, &error),
        text: without_our_code(error["rendered"].as_str().unwrap_or_default()),
    });
    let mut errors = Vec::from_iter(errors);
    if errors.is_empty() {
        errors.push(CompileError {
            owner: Owner::Nowhere,
            text: "error: rustc crashed, or ran out of time or memory".to_string(),
        });
    }
    errors
}

fn owner(week: &Week, error: &Value) -> Owner {
    let mut spans = error["spans"].as_array().into_iter().flatten();
    let mut span = spans.find(|span| span["is_primary"] == true);
    if span.is_none() {
        return Owner::Nowhere;
    }
    // An error inside a macro belongs to the place where the macro was used.
    while let Some(inner) = span.filter(|span| !span.is_null()) {
        if let Some(owner) = owner_of_span(week, inner, &error["code"]["code"]) {
            return owner;
        }
        span = Some(&inner["expansion"]["span"]);
    }
    Owner::OurCode
}

fn owner_of_span(week: &Week, span: &Value, code: &Value) -> Option<Owner> {
    let file = span["file_name"].as_str()?.replace('\\', "/");
    let mut exercises = week.exercises.iter();
    if file.ends_with(&format!("{}/{}", glue::FOLDER, glue::SIGNATURES_FILE)) {
        let index = (span["line_start"].as_u64()? as usize).checked_sub(1)?;
        exercises.nth(index)?;
        return Some(match MISFITS.iter().any(|misfit| code == misfit) {
            true => Owner::Signature(index),
            false => Owner::Export(index),
        });
    }
    if file.ends_with(&format!("{}/src/lib.rs", week.name)) {
        let line = span["text"][0]["text"].as_str()?;
        let index = exercises.position(|exercise| line.contains(&exercise.module()))?;
        return Some(Owner::Export(index));
    }
    let index = exercises.position(|exercise| file.ends_with(&exercise.file()))?;
    Some(Owner::File(index))
}

fn without_our_code(rendered: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for line in rendered.lines() {
        let is_location = line.contains("--> ") || line.contains("::: ");
        if is_location && lines.len() > 1 && is_ours(line) {
            lines.pop_if(|last| last.starts_with("note:") || last.starts_with("help:"));
            break;
        }
        if !line.contains("this error originates in") {
            lines.push(line);
        }
    }
    lines.join("\n").trim_end().to_string()
}

fn is_ours(location: &str) -> bool {
    location.contains(glue::FOLDER) || location.replace('\\', "/").contains("harness/src/")
}
