//! Recognises what is the teacher's alone, whatever has been done to its name.

use crate::markers::is_marker;
use std::fmt;
use std::path::Path;

const SEED_FILE: &str = "solutions/seed.toml";
/// A shorter number could be any number, and counts only as the seed file spells it.
const MIN_SEED_DIGITS: usize = 12;
const MAX_QUOTED_CHARS: usize = 60;
/// How grades.csv, adjustments.csv, and the gradebooks of Canvas and Moodle open.
const HEADERS_OF_MARKS: &[&str] = &[
    "student,score,max_score,reason",
    "student,mark,comment",
    "Student,ID,SIS ",
    "Student,ID,Section",
    "Identifier,Full name,",
];
/// In the head of the class page, and of each student's.
const MARKED_PAGE: &str = "<meta name=\"generator\" content=\"teacher class\">";
/// What the paths in an archive of solutions or submissions have.
const PATHS_OF_WORK: &[&str] = &[
    "/todo0",
    "/warmup0",
    "solutions/",
    "_assignsubmission_",
    ".tgz",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Private {
    /// With the line that it stands on.
    Marker(String),
    Seed,
    HiddenCheckpoints,
    Corpus,
    Marks,
    Bundle,
    ArchivedWork,
    TeachersFolder,
}

/// The digits from which a teacher's private inputs are made.
pub struct Seed(Option<String>);

impl Seed {
    /// Empty if the course at `root` has none.
    pub fn of(root: &Path) -> Seed {
        let text = course::read_text(&root.join(SEED_FILE)).unwrap_or_default();
        Seed(text.lines().find_map(seed_on).map(String::from))
    }

    fn is_in(&self, text: &str) -> bool {
        match &self.0 {
            None => false,
            // As in `1_000`.
            Some(digits) if digits.len() >= MIN_SEED_DIGITS => {
                text.replace('_', "").contains(digits)
            }
            Some(digits) => text.lines().any(|line| seed_on(line) == Some(digits)),
        }
    }
}

/// The digits on a line such as `seed = "7"`.
fn seed_on(line: &str) -> Option<&str> {
    let quoted = value_of("seed", line)?.trim_start();
    let digits = quoted
        .strip_prefix(['"', '\''])?
        .split(['"', '\''])
        .next()?;
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

/// What is private in a file. `path` is the one that it has in a student's copy.
pub fn find(path: &str, text: &str, seed: &Seed) -> Option<Private> {
    if let Some(found) = by_name(path).or_else(|| by_shape(text)) {
        return Some(found);
    } else if seed.is_in(text) {
        return Some(Private::Seed);
    } else if path.starts_with("solutions/") && !text.contains(course::ANSWER_BEGIN) {
        // A released solution may say what it is.
        return None;
    }
    let marker = text.lines().find(|line| is_marker(line))?.trim();
    Some(Private::Marker(
        marker.chars().take(MAX_QUOTED_CHARS).collect(),
    ))
}

/// Whether it opens as a zip or a gzip file does. The second byte of the latter is not text.
pub fn is_archive(text: &str) -> bool {
    text.starts_with("PK\u{3}\u{4}") || text.starts_with("\u{1f}\u{fffd}")
}

fn by_name(path: &str) -> Option<Private> {
    let path = path.to_lowercase();
    let parts: Vec<&str> = path.split('/').collect();
    let (name, folders) = parts.split_last()?;
    let is_teachers = |folder: &&str| {
        let mut words = folder.split(|sign: char| !sign.is_alphabetic());
        words.any(|word| word == course::TEACHERS_FOLDER)
    };
    if name.contains("hidden.toml") || name.contains(course::Hidden::FILE_NAME) {
        Some(Private::HiddenCheckpoints)
    } else if name.contains("corpus.toml") {
        Some(Private::Corpus)
    } else if handout::week_of(&path).is_some() && folders[2..].iter().any(is_teachers) {
        Some(Private::TeachersFolder)
    } else {
        None
    }
}

fn by_shape(text: &str) -> Option<Private> {
    let has_line = |wanted: &str| {
        text.contains(wanted) && text.lines().any(|line| line.trim().starts_with(wanted))
    };
    let has_key =
        |key: &str| text.contains(key) && text.lines().any(|line| value_of(key, line).is_some());
    let is_json_with = |keys: &[&str]| {
        text.trim_start().starts_with('{')
            && keys.iter().all(|key| text.contains(&format!("\"{key}\":")))
    };
    let header = text.lines().next().unwrap_or_default();
    let header = header.replace([';', '\t'], ",").replace('"', "");
    let settings = text.lines().map(str::trim);
    let settings = settings.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let has_seed = || text.lines().any(|line| seed_on(line).is_some());

    if (has_line("[[exercise]]") && has_key("checkpoints") && !has_key("kind"))
        || is_json_with(&["is_secret", "checkpoints"])
    {
        Some(Private::HiddenCheckpoints)
    } else if (has_line("[[mistake]]") || has_line("[[right]]")) && has_key("exercise") {
        Some(Private::Corpus)
    } else if settings.take(3).count() == 2 && has_key("format_version") && has_seed() {
        Some(Private::Seed)
    } else if (is_archive(text) && text.contains("run_autograder"))
        || header.starts_with("# Written by `teacher gradescope`")
    {
        Some(Private::Bundle)
    } else if is_archive(text) && PATHS_OF_WORK.iter().any(|path| text.contains(path)) {
        Some(Private::ArchivedWork)
    } else if HEADERS_OF_MARKS
        .iter()
        .any(|known| header.starts_with(known))
        || is_json_with(&["format_version", "student", "max_score"])
        || (text.starts_with("<!DOCTYPE") && text.contains(MARKED_PAGE))
        || is_report(text)
        || is_roster(&header)
    {
        Some(Private::Marks)
    } else {
        None
    }
}

/// A student's name, and then such as "Score: 15 of 16".
fn is_report(text: &str) -> bool {
    let score = text
        .lines()
        .nth(1)
        .and_then(|line| line.strip_prefix("Score: "));
    score.is_some_and(|score| score.starts_with("none") || score.split(' ').nth(1) == Some("of"))
}

fn is_roster(header: &str) -> bool {
    let header = header.to_lowercase();
    let has = |title| header.split(',').any(|cell| cell.trim() == title);
    (has("student") || has("submission")) && (has("login") || has("email"))
}

/// What follows `key =` on a line of TOML.
fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let rest = line.trim_start().strip_prefix(key)?;
    rest.trim_start().strip_prefix('=')
}

/// To follow a file's path.
impl fmt::Display for Private {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Private::Marker(line) => write!(f, "has an answer marker, `{line}`"),
            Private::Seed => write!(f, "has the private seed"),
            Private::HiddenCheckpoints => write!(f, "has hidden checkpoints"),
            Private::Corpus => write!(f, "has a corpus of answers"),
            Private::Marks => write!(f, "has students' marks or names"),
            Private::ArchivedWork => write!(f, "is an archive of solutions or submissions"),
            Private::Bundle => write!(f, "has a Gradescope bundle's private checks"),
            Private::TeachersFolder => write!(f, "is in a copy of teacher/"),
        }
    }
}
