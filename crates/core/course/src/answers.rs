//! The exercise files of one week, as someone left them.

use crate::text::read_up_to;
use crate::{Exercise, Week, normalise, split_contract};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub const MAX_ANSWER_BYTES: u64 = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Exercises,
    Solutions,
}

impl Origin {
    pub fn folder_name(self) -> &'static str {
        match self {
            Origin::Exercises => "exercises",
            Origin::Solutions => "solutions",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnswerFile {
    /// With LF line ends and no byte order mark.
    Text(String),
    Missing,
    /// Why the file cannot be used, as a sentence.
    Unusable(String),
}

impl AnswerFile {
    pub fn from_bytes(bytes: &[u8]) -> AnswerFile {
        if bytes.len() as u64 > MAX_ANSWER_BYTES {
            let limit = MAX_ANSWER_BYTES >> 10;
            return AnswerFile::Unusable(format!("The file is over the limit of {limit} KB."));
        }
        AnswerFile::Text(normalise(bytes))
    }

    pub fn read(path: &Path) -> AnswerFile {
        match read_up_to(path, MAX_ANSWER_BYTES) {
            Ok(bytes) => AnswerFile::from_bytes(&bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => AnswerFile::Missing,
            Err(error) => AnswerFile::Unusable(format!("The file cannot be read: {error}.")),
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            AnswerFile::Text(text) => Some(text),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Answers {
    pub origin: Origin,
    /// One for each of the week's exercises, in the week's order.
    pub files: Vec<AnswerFile>,
}

impl Answers {
    pub(crate) fn read(week: &Week, origin: Origin, folder: &Path) -> Answers {
        let read = |exercise: &Exercise| {
            let path = folder.join(exercise.file());
            match AnswerFile::read(&path) {
                AnswerFile::Missing => AnswerFile::read(&in_any_case(&path).unwrap_or(path)),
                found => found,
            }
        };
        Answers {
            origin,
            ..Answers::from_files(week, read)
        }
    }

    /// Answers from anywhere, such as a submission. Reports place them in `exercises/`.
    pub fn from_files(week: &Week, file_of: impl FnMut(&Exercise) -> AnswerFile) -> Answers {
        Answers {
            origin: Origin::Exercises,
            files: week.exercises.iter().map(file_of).collect(),
        }
    }

    /// The week as it is handed out.
    pub fn stubs(week: &Week) -> Answers {
        Answers::from_files(week, |exercise| {
            AnswerFile::Text(week.stub(exercise).to_string())
        })
    }

    /// Such as `exercises/week07`.
    pub fn folder(&self, week: &Week) -> String {
        format!("{}/{}", self.origin.folder_name(), week.name)
    }

    /// Such as `exercises/week07/src/todo04_search.rs`.
    pub fn path(&self, week: &Week, exercise: &Exercise) -> String {
        format!("{}/{}", self.folder(week), exercise.file())
    }

    /// Whether the exercise at `index` is still its stub, though perhaps with an older contract.
    pub fn is_untouched(&self, week: &Week, index: usize) -> bool {
        let (_, given) = split_contract(week.stub(&week.exercises[index]));
        (self.files[index].text()).is_some_and(|text| split_contract(text).1 == given)
    }

    pub fn is_started(&self, week: &Week) -> bool {
        (0..self.files.len()).any(|index| !self.is_untouched(week, index))
    }
}

/// The file with other capitals in its name, which Windows and macOS would open too.
fn in_any_case(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?;
    let entries = path.parent()?.read_dir().ok()?.flatten();
    let alike = entries.filter(|it| it.file_name().eq_ignore_ascii_case(name));
    alike.map(|it| it.path()).min()
}
