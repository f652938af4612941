//! Reads week.toml, and refuses one that makes no sense.

use crate::text::{error_at, parse_toml};
use crate::{Exercise, Free, Growth, Kind, Method, Points, Reduce, Run, UPGRADE};
use anyhow::Result;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;
use toml::Spanned;

pub const FILE_NAME: &str = "week.toml";
const FORMAT_VERSION: u32 = 2;
const MAX_POINTS: Points = Points::whole(1000);
const MAX_INPUTS: usize = 30;
const SECONDS: RangeInclusive<f64> = 0.1..=30.0;
const EDITIONS: [&str; 3] = ["2018", "2021", "2024"];

/// How a week's exercise files make up crates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// They are the modules of one library, and may use each other.
    #[default]
    Modules,
    /// Each is the root of a program of its own.
    Programs,
    /// There is one, and it is the root of the library.
    Library,
}

/// Read by itself, since a later format may have keys that are unknown here.
#[derive(Deserialize)]
struct Version {
    format_version: Spanned<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    format_version: u32,
    pub title: String,
    pub views: Option<String>,
    #[serde(default)]
    pub maps: Vec<String>,
    #[serde(default)]
    pub map_files: Vec<String>,
    #[serde(default, deserialize_with = "in_any_case")]
    pub layout: Layout,
    edition: Option<String>,
    #[serde(default)]
    pub optimise: bool,
    #[serde(default)]
    pub dependencies: toml::Table,
    exercise: Vec<Entry>,
}

impl Manifest {
    pub fn edition(&self) -> &'static str {
        let written = EDITIONS
            .iter()
            .find(|it| self.edition.as_deref() == Some(it));
        written.unwrap_or(&EDITIONS[EDITIONS.len() - 1])
    }

    /// A key that makes no sense, and why.
    fn fault(&self, exercises: &[Exercise]) -> Option<(&'static str, String)> {
        Some(
            if self.edition.as_ref().is_some_and(|it| it != self.edition()) {
                let editions = EDITIONS.join(", ");
                ("edition", format!("the edition must be one of {editions}"))
            } else if self.layout == Layout::Library && exercises.len() > 1 {
                let message = "a library has one exercise. Give the others weeks of their own.";
                ("layout", message.to_string())
            } else if self.layout != Layout::Modules
                && (self.views.is_some() || !self.maps.is_empty())
            {
                let message =
                    "`views` and `maps` need the usual layout. Remove this line, or those.";
                ("layout", message.to_string())
            } else if exercises.iter().all(|it| it.kind == Kind::Upgrade) {
                ("", "a week needs at least one warm-up or TODO".to_string())
            } else {
                return None;
            },
        )
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    id: Spanned<String>,
    name: String,
    #[serde(deserialize_with = "in_any_case")]
    kind: Kind,
    #[serde(default)]
    needs: Vec<String>,
    points: Option<Points>,
    /// Read only to say what has taken its place.
    judge: Option<String>,
    #[serde(default)]
    checkpoints: Vec<String>,
    #[serde(default)]
    hints: Vec<String>,
    cases: Option<bool>,
    tolerance: Option<f64>,
    relative_tolerance: Option<f64>,
    reduce: Option<Reduce>,
    free: Option<Vec<Free>>,
    any_input: Option<bool>,
    #[serde(default)]
    choices: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    types: BTreeMap<String, String>,
    #[serde(default)]
    symptoms: Vec<String>,
    #[serde(default)]
    panics: Vec<String>,
    #[serde(default)]
    stdin: Vec<String>,
    #[serde(default)]
    run: Vec<Run>,
    #[serde(default)]
    partial: bool,
    #[serde(default)]
    lints: bool,
    #[serde(default)]
    own_tests: Vec<String>,
    #[serde(default)]
    requires: Vec<String>,
    #[serde(default)]
    forbids: Vec<String>,
    #[serde(default)]
    recursive: bool,
    #[serde(default)]
    answer_is_public: bool,
    growth: Option<Growth>,
    time_limit: Option<f64>,
}

pub fn parse(path: &Path, text: &str) -> Result<(Manifest, Vec<Exercise>)> {
    let parsed = parse_toml::<Manifest>(path, text);
    if !parsed
        .as_ref()
        .is_ok_and(|manifest| manifest.format_version == FORMAT_VERSION)
        && let Ok(Version { format_version }) = parse_toml(path, text)
        && *format_version.get_ref() != FORMAT_VERSION
    {
        let message = match format_version.get_ref() {
            1 => format!("this week is of format 1. {UPGRADE}"),
            _ => format!(
                "this grader reads format_version {FORMAT_VERSION}. Use the grader that came with \
                 the course: `cargo run -p grader`."
            ),
        };
        return Err(error_at(path, text, format_version.span().start, &message));
    }
    let mut manifest = parsed?;
    let mut exercises = Vec::new();
    for entry in std::mem::take(&mut manifest.exercise) {
        if let Some(fault) = entry.fault(&exercises) {
            return Err(error_at(path, text, entry.id.span().start, &fault));
        }
        let trimmed = |calls: &[String]| calls.iter().map(|it| it.trim().to_string()).collect();
        exercises.push(Exercise {
            is_recorded: entry.is_recorded(),
            method: entry.method(),
            id: entry.id.into_inner(),
            name: entry.name,
            kind: entry.kind,
            needs: entry.needs,
            points: (entry.points).unwrap_or(Points::whole((entry.kind != Kind::Upgrade).into())),
            choices: entry.choices,
            types: entry.types,
            symptoms: entry.symptoms,
            checkpoints: trimmed(&entry.checkpoints),
            panics: trimmed(&entry.panics),
            stdin: entry.stdin,
            runs: entry.run,
            is_partial: entry.partial,
            lints: entry.lints,
            own_tests: entry.own_tests,
            tolerance: entry.tolerance,
            relative_tolerance: entry.relative_tolerance,
            reduce: entry.reduce,
            takes_any_input: entry.any_input == Some(true),
            frees_nothing: entry.free.as_ref().is_some_and(Vec::is_empty),
            free: entry.free.unwrap_or_default(),
            answer_is_public: entry.answer_is_public,
            growth: entry.growth,
            time_limit: entry.time_limit.map(Duration::from_secs_f64),
            hints: entry.hints,
        });
    }
    if let Some((key, message)) = manifest.fault(&exercises) {
        let line = text.match_indices(key).map(|(at, _)| at);
        let mut line = line.filter(|&at| at == 0 || text[..at].ends_with('\n'));
        return Err(error_at(path, text, line.next().unwrap_or(0), &message));
    }
    Ok((manifest, exercises))
}

impl Entry {
    fn method(&self) -> Method {
        Method::new(&self.requires, &self.forbids, self.recursive)
    }

    fn is_recorded(&self) -> bool {
        self.cases.unwrap_or(self.kind != Kind::Predict)
    }

    fn key_about_cases(&self) -> Option<&'static str> {
        let keys = [
            ("reduce", self.reduce.is_some()),
            ("free", self.free.is_some()),
            ("any_input", self.any_input.is_some()),
            ("growth", self.growth.is_some()),
            ("choices", !self.choices.is_empty()),
            ("types", !self.types.is_empty()),
            ("symptoms", !self.symptoms.is_empty()),
        ];
        keys.into_iter()
            .find(|(_, is_given)| *is_given)
            .map(|(key, _)| key)
    }

    fn fault(&self, earlier: &[Exercise]) -> Option<String> {
        let (id, name, prefix) = (self.id.get_ref(), &self.name, self.kind.id_prefix());
        let number = id.strip_prefix(prefix).unwrap_or_default();
        let is_earlier = |id: &String| earlier.iter().any(|exercise| exercise.id == *id);
        let is_recorded = self.is_recorded();
        Some(
            if !(2..=3).contains(&number.len()) || !number.bytes().all(|byte| byte.is_ascii_digit())
            {
                format!(
                    "the id of this kind of exercise must look like {prefix}01, up to {prefix}999"
                )
            } else if !is_identifier(name) {
                format!(
                    "the name of {id} may hold only a-z, 0-9 and _, and must start with a letter"
                )
            } else if self.judge.is_some() {
                format!("{id} has a `judge`, and checkers have replaced those. {UPGRADE}")
            } else if let Some((name, _)) = self.choices.iter().find(|(_, all)| all.is_empty()) {
                format!("the `choices` of {id} have none for `{name}`. List one or more.")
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
            } else if let Some(fault) = self.method().fault() {
                format!("in the method of {id}, {fault}")
            } else if !self.method().is_free() && self.kind == Kind::Predict {
                format!("{id} is a prediction, which has no method. Remove that key.")
            } else if !self.stdin.is_empty() && self.kind != Kind::Write {
                format!("{id} has no `main` to give `stdin` to. Give it kind = \"write\".")
            } else if !self.run.is_empty() && self.kind == Kind::Predict {
                format!("{id} is a prediction, which has no runs. Remove them.")
            } else if self.run.len() > MAX_INPUTS {
                format!("{id} has more runs than the limit of {MAX_INPUTS}")
            } else if let Some(fault) = self.run.iter().find_map(Run::fault) {
                format!("in a run of {id}, {fault}")
            } else if self.stdin.len() > MAX_INPUTS {
                format!("{id} has more texts in `stdin` than the limit of {MAX_INPUTS}")
            } else if self.tolerance.is_some_and(|it| !it.is_finite() || it < 0.0) {
                format!("the tolerance of {id} must be a number, 0 or more")
            } else if (self.relative_tolerance).is_some_and(|it| !(0.0..1.0).contains(&it)) {
                format!("the relative_tolerance of {id} must be at least 0, and less than 1")
            } else if self
                .time_limit
                .is_some_and(|limit| !SECONDS.contains(&limit))
            {
                let (least, most) = SECONDS.into_inner();
                format!("the time_limit of {id} is in seconds, and must be from {least} to {most}")
            } else if is_recorded && self.kind == Kind::Predict {
                format!("{id} is a prediction, which has no cases. Remove `cases`.")
            } else if let (false, Some(key)) = (is_recorded, self.key_about_cases()) {
                format!(
                    "{id} has no cases for `{key}` to act on. Remove it, or set `cases = true`."
                )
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

fn in_any_case<'de, D: Deserializer<'de>, T: Deserialize<'de>>(word: D) -> Result<T, D::Error> {
    T::deserialize(
        String::deserialize(word)?
            .to_lowercase()
            .into_deserializer(),
    )
}
