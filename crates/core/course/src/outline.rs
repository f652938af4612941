//! Reads checks/course.toml: the course's title, and the order of its weeks.

use crate::manifest::is_identifier;
use crate::sources::Library;
use crate::text::{error_at, parse_toml};
use anyhow::Result;
use serde::Deserialize;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use toml::Spanned;

const FORMAT_VERSION: u32 = 1;
const DEFAULT_TITLE: &str = "Search Lab";

/// The default is that of a course without the file.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outline {
    format_version: Option<Spanned<u32>>,
    title: Option<Spanned<String>>,
    /// Of the lessons, as a tag such as `ar` or `pt-BR`.
    language: Option<Spanned<String>>,
    /// Stays the same when the title changes.
    id: Option<String>,
    #[serde(default)]
    weeks: Vec<Spanned<String>>,
    #[serde(default)]
    pub libraries: LibraryFolders,
    pub maps: Option<MapForm>,
}

/// The course's own crates that the runner compiles, by their folders from the root. Each may use
/// those before it.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LibraryFolders {
    #[serde(default)]
    pub for_exercises: Vec<String>,
    /// For checkers and generators. No student's code is linked with them.
    #[serde(default)]
    pub for_checks: Vec<String>,
    /// Paths into the libraries for exercises, such as `shapes::{Circle, Square}`, that every
    /// week's lib.rs exports.
    #[serde(default)]
    pub prelude: Vec<String>,
}

impl LibraryFolders {
    /// The name and folder of each library that the prelude takes from.
    pub fn in_prelude(&self) -> impl Iterator<Item = (String, &str)> {
        let all = (self.for_exercises.iter()).map(|folder| (Library::name_of(folder), &**folder));
        all.filter(|(name, _)| self.prelude.iter().any(|path| crate_of(path) == name))
    }

    fn stray_in_prelude(&self) -> Option<&String> {
        let is_stray = |path: &&String| !self.in_prelude().any(|(name, _)| name == crate_of(path));
        self.prelude.iter().find(is_stray)
    }
}

fn crate_of(path: &str) -> &str {
    path.split("::").next().unwrap_or(path).trim()
}

/// How the maps that a week lists become its files. A map is any text that a library can read.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapForm {
    /// Such as `board::Board::from_lines`. It takes a slice of lines.
    pub constructor: String,
    /// What the scratch program calls on the first map.
    pub method_to_show: String,
    /// Gets a copy of the first of a week's `maps`.
    pub first_file: String,
    /// Gets a week's `map_files`.
    pub folder: String,
}

impl Outline {
    /// From the course's root.
    pub const PATH: &str = "checks/course.toml";

    /// `path` is only for errors.
    pub fn parse(path: &Path, text: &str) -> Result<Outline> {
        let outline: Outline = parse_toml(path, text)?;
        match outline.fault().or_else(|| outline.fault_in_paths(text)) {
            Some((offset, message)) => Err(error_at(path, text, offset, &message)),
            None => Ok(outline),
        }
    }

    /// The file for a course with no weeks. `title` is one line.
    pub fn text_for_new_course(title: &str) -> String {
        let title = title.replace('\\', "\\\\").replace('"', "\\\"");
        let id = RandomState::new().hash_one(&title);
        format!(
            "format_version = {FORMAT_VERSION}\ntitle = \"{title}\"\n\n\
             # Keeps a handout from being laid over a copy of another course.\nid = \"{id:016x}\"\n\n\
             # In teaching order. `teacher generate` adds a new week at the end.\nweeks = [\n]\n"
        )
    }

    /// Whether the text is that of [`Outline::text_for_new_course`], with any id.
    pub fn is_of_new_course(text: &str, title: &str) -> bool {
        let is_fixed = |line: &&str| !line.starts_with("id = ");
        let new = Outline::text_for_new_course(title);
        text.lines()
            .filter(is_fixed)
            .eq(new.lines().filter(is_fixed))
    }

    fn fault(&self) -> Option<(usize, String)> {
        if let Some(version) = &self.format_version
            && *version.get_ref() != FORMAT_VERSION
        {
            let message = format!(
                "this grader reads format_version {FORMAT_VERSION}. Use the grader that came with \
                 the course: `cargo run -p grader`."
            );
            return Some((version.span().start, message));
        }
        if let Some(title) = &self.title
            && (self.title().is_empty() || self.title().contains(char::is_control))
        {
            let message = "the title must be one line of text, such as \"Rust 101\"";
            return Some((title.span().start, message.to_string()));
        }
        if let Some(language) = &self.language
            && !is_language_tag(language.get_ref())
        {
            let message = "the language must be a tag, such as \"en\", \"ar\" or \"pt-BR\"";
            return Some((language.span().start, message.to_string()));
        }
        self.weeks.iter().enumerate().find_map(|(index, week)| {
            let name = week.get_ref();
            let message = if !is_identifier(name) {
                format!("{name:?} is not a week's name. Write its folder's, such as \"week01\".")
            } else if self.position(name) != Some(index) {
                format!("{name} is listed twice. Remove one.")
            } else {
                return None;
            };
            Some((week.span().start, message))
        })
    }

    fn fault_in_paths(&self, text: &str) -> Option<(usize, String)> {
        let at = |value: &str| text.rfind(value).unwrap_or(0);
        if let Some(path) = self.libraries.stray_in_prelude() {
            let message = format!(
                "{path:?} does not begin with the name of a library. Add its crate to \
                 `for_exercises`, or correct the name."
            );
            return Some((at(path), message));
        }
        let maps = self.maps.as_ref()?;
        if maps.constructor.split("::").count() < 3 {
            let message = "write the crate, the type and its function, as in \"board::Board::new\"";
            return Some((at(&maps.constructor), message.to_string()));
        }
        let is_plain = |name: &str| name.split('.').all(is_identifier);
        let mut names = [&maps.first_file, &maps.folder].into_iter();
        let name = names.find(|name| !is_plain(name))?;
        let message = format!("{name:?} must be a plain name, of letters, digits and `_`");
        Some((at(name), message))
    }

    pub fn title(&self) -> &str {
        let title = self.title.as_ref();
        title.map_or(DEFAULT_TITLE, |title| title.get_ref().trim())
    }

    pub fn language(&self) -> Option<&str> {
        self.language.as_ref().map(|tag| tag.get_ref().as_str())
    }

    pub fn has_id(&self) -> bool {
        self.id.is_some()
    }

    /// By their ids or, unless both have one, their titles.
    pub fn is_of_same_course_as(&self, other: &Outline) -> bool {
        match (&self.id, &other.id) {
            (Some(id), Some(other)) => id == other,
            _ => self.title() == other.title(),
        }
    }

    /// Puts the listed weeks first, and then the others by name, with `lab2` before `lab10`.
    pub fn sorted(&self, weeks: impl IntoIterator<Item = String>) -> Vec<String> {
        let mut weeks: Vec<String> = weeks.into_iter().collect();
        weeks.sort_by_cached_key(|name| {
            let position = self.position(name).unwrap_or(usize::MAX);
            (position, with_padded_numbers(name), name.clone())
        });
        weeks
    }

    fn position(&self, week: &str) -> Option<usize> {
        self.weeks.iter().position(|it| it.get_ref() == week)
    }
}

fn is_language_tag(tag: &str) -> bool {
    let mut parts = tag.split('-');
    let language = parts.next().unwrap_or_default();
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    (2..=3).contains(&language.len())
        && language.bytes().all(|byte| byte.is_ascii_alphabetic())
        && parts.all(is_subtag)
}

fn with_padded_numbers(name: &str) -> Vec<u8> {
    const DIGITS: usize = 20;
    let mut padded = Vec::new();
    let bytes = name.as_bytes();
    for run in bytes.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            padded.resize(padded.len() + DIGITS.saturating_sub(run.len()), b'0');
        }
        padded.extend(run);
    }
    padded
}
