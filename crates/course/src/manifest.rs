//! Reads week.toml, and refuses one that makes no sense.

use crate::text::{error_at, parse_toml};
use crate::{Exercise, Kind};
use anyhow::Result;
use serde::Deserialize;
use std::path::Path;
use toml::Spanned;

pub const FILE_NAME: &str = "week.toml";
const FORMAT_VERSION: u32 = 1;
const MAX_POINTS: u32 = 1000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    format_version: Spanned<u32>,
    pub title: String,
    pub views: Option<String>,
    #[serde(default)]
    pub maps: Vec<String>,
    #[serde(default)]
    pub map_files: Vec<String>,
    exercise: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Spanned<String>,
    name: String,
    kind: Kind,
    #[serde(default)]
    needs: Vec<String>,
    points: Option<u32>,
    judge: Option<String>,
    #[serde(default)]
    checkpoints: Vec<String>,
    hints: Vec<String>,
}

pub fn parse(path: &Path, text: &str) -> Result<(Manifest, Vec<Exercise>)> {
    let mut manifest: Manifest = parse_toml(path, text)?;
    let version = &manifest.format_version;
    if *version.get_ref() != FORMAT_VERSION {
        let message = format!(
            "this grader reads format_version {FORMAT_VERSION}. Use the grader that came with \
             the course: `cargo run -p grader`."
        );
        return Err(error_at(path, text, version.span().start, &message));
    }
    let mut exercises = Vec::new();
    for entry in std::mem::take(&mut manifest.exercise) {
        if let Some(fault) = entry.fault(&exercises) {
            return Err(error_at(path, text, entry.id.span().start, &fault));
        }
        let checkpoints = entry.checkpoints.iter();
        exercises.push(Exercise {
            id: entry.id.into_inner(),
            name: entry.name,
            kind: entry.kind,
            needs: entry.needs,
            points: (entry.points).unwrap_or(u32::from(entry.kind != Kind::Upgrade)),
            judge: entry.judge,
            checkpoints: checkpoints.map(|call| call.trim().to_string()).collect(),
            hints: entry.hints,
        });
    }
    if exercises.iter().all(|it| it.kind == Kind::Upgrade) {
        let message = "a week needs at least one warm-up or TODO";
        return Err(error_at(path, text, 0, message));
    }
    Ok((manifest, exercises))
}

impl Entry {
    fn fault(&self, earlier: &[Exercise]) -> Option<String> {
        let (id, name, prefix) = (self.id.get_ref(), &self.name, self.kind.id_prefix());
        let number = id.strip_prefix(prefix).unwrap_or_default();
        let is_earlier = |id: &String| earlier.iter().any(|exercise| exercise.id == *id);
        let unchecked = self.judge.is_none() && self.checkpoints.is_empty();
        Some(
            if number.len() != 2 || !number.bytes().all(|byte| byte.is_ascii_digit()) {
                format!("the id of this kind of exercise must look like {prefix}01")
            } else if !is_identifier(name) {
                format!(
                    "the name of {id} may hold only a-z, 0-9 and _, and must start with a letter"
                )
            } else if is_earlier(id) {
                format!("two exercises have the id {id}")
            } else if earlier.iter().any(|exercise| exercise.name == *name) {
                format!("two exercises have the name {name}")
            } else if let Some(need) = self.needs.iter().find(|need| !is_earlier(need)) {
                format!("{id} needs {need:?}, which is not the id of an earlier exercise")
            } else if self.kind == Kind::Upgrade && self.points.is_some() {
                format!("{id} is an upgrade, which has no points. Remove `points`.")
            } else if self.points.is_some_and(|points| points > MAX_POINTS) {
                format!("{id} has more points than the limit of {MAX_POINTS}")
            } else if unchecked && !self.kind.is_warm_up() {
                format!("nothing checks {id}. Give it `checkpoints` or a `judge`.")
            } else {
                return None;
            },
        )
    }
}

pub fn is_identifier(name: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    name.starts_with(|first: char| first.is_ascii_lowercase()) && name.bytes().all(allowed)
}
