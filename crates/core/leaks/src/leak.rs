//! One leak, and how the teacher is told of it.

use crate::private::Private;
use crate::secrets::Secret;
use crate::week_crate::Unlisted;
use std::fmt;

const MAX_LISTED: usize = 20;

#[derive(Debug, PartialEq)]
pub struct Leak {
    /// The file that the teacher must change: from the course's root, or in an earlier handout.
    pub(crate) path: String,
    pub(crate) found: Found,
    /// Whether it lies in the folder that is to be published, and not in the course.
    pub(crate) is_in_handout: bool,
}

#[derive(Debug, PartialEq)]
pub enum Found {
    Private(Private),
    TextOf(Secret),
    Unlisted(Unlisted),
    /// An exercise that somebody has worked on, in whatever words.
    EditedStub,
}

impl Leak {
    pub(crate) fn in_course(path: String, found: Found) -> Leak {
        Leak {
            path,
            found,
            is_in_handout: false,
        }
    }

    /// The folder that `teacher class` wrote this into, unless the course needs that folder.
    fn marks_folder(&self) -> Option<&str> {
        if self.found != Found::Private(Private::Marks) {
            return None;
        }
        let folder = (self.path.strip_suffix("grades.csv"))
            .or(self.path.strip_suffix("adjustments.csv"))
            .filter(|folder| folder.ends_with('/'))?;
        (folder.matches('/').count() > 2).then_some(folder)
    }

    fn advice(&self) -> &'static str {
        match &self.found {
            _ if self.is_in_handout => {
                "Move these out of the handout; a stub that is missing comes back. If you have \
                 committed one there, git's history has it too."
            }
            Found::Private(Private::Marker(_)) => {
                "Only an exercise's own file may mark an answer, between a line `// BEGIN ANSWER` \
                 and a line `// END ANSWER`. Take other marked answers out, or move their files to \
                 solutions/WEEK/teacher/."
            }
            Found::TextOf(secret) if secret.is_answer() => {
                "Take the answer out. If you show it on purpose, give its exercise \
                 `answer_is_public = true` in week.toml, or hand it out with `--solutions WEEK`."
            }
            _ => "Move what is private out of the course, or to solutions/WEEK/teacher/.",
        }
    }
}

/// A line for each leak, and then what to do. Empty if there is none.
pub fn describe(leaks: &[Leak]) -> Vec<String> {
    let mut folders: Vec<&str> = leaks.iter().filter_map(Leak::marks_folder).collect();
    folders.dedup();
    let is_in_one = |leak: &Leak| folders.iter().any(|folder| leak.path.starts_with(folder));
    let mut lines: Vec<String> = (folders.iter())
        .map(|folder| format!("{folder} {}", Private::Marks))
        .collect();
    let (in_folders, others): (Vec<&Leak>, Vec<&Leak>) =
        leaks.iter().partition(|leak| is_in_one(leak));
    lines.extend(others.iter().map(ToString::to_string));
    if lines.len() > MAX_LISTED {
        let more = lines.drain(MAX_LISTED..).count();
        lines.push(format!("and {more} more"));
    }
    let of_marks = in_folders
        .into_iter()
        .find(|leak| leak.marks_folder().is_some());
    for advice in others.into_iter().chain(of_marks).map(Leak::advice) {
        if !lines.iter().any(|line| line == advice) {
            lines.push(advice.to_owned());
        }
    }
    lines
}

/// The error of a command that stops for these leaks.
pub fn refusal(leaks: &[Leak]) -> String {
    let lines = describe(leaks).join("\n  ");
    format!("nothing was written, since these must not reach students:\n  {lines}")
}

impl fmt::Display for Leak {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ", self.path)?;
        match &self.found {
            Found::Private(private) => private.fmt(f),
            Found::Unlisted(unlisted) => unlisted.fmt(f),
            Found::EditedStub => write!(f, "was edited there, and may have an answer"),
            Found::TextOf(secret) if secret.is_answer() => {
                write!(f, "has the answer of {}", secret.path())
            }
            Found::TextOf(secret) => write!(f, "has text from {}", secret.path()),
        }
    }
}
