//! The exercise files of one week, as someone left them.

use crate::text::read_up_to;
use crate::{Exercise, ReadFile, Sources, Week, lex, modules_of, normalise, split_contract};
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
    /// With LF line ends and no byte order mark, and with the modules that it loads, by their paths
    /// in the week.
    Text(String, Sources),
    Missing,
    /// Why the file cannot be used, as a sentence.
    Unusable(String),
}

impl AnswerFile {
    /// With no modules.
    pub fn new(text: String) -> AnswerFile {
        AnswerFile::Text(text, Sources::new())
    }

    pub fn from_bytes(bytes: &[u8]) -> AnswerFile {
        if bytes.len() as u64 > MAX_ANSWER_BYTES {
            let limit = MAX_ANSWER_BYTES >> 10;
            return AnswerFile::Unusable(format!("The file is over the limit of {limit} KB."));
        }
        AnswerFile::new(normalise(bytes))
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
            AnswerFile::Text(text, _) => Some(text),
            _ => None,
        }
    }

    /// The path in the week, and the text, of each.
    pub fn modules(&self) -> impl Iterator<Item = (&str, &str)> {
        let modules = match self {
            AnswerFile::Text(_, modules) => Some(modules),
            _ => None,
        };
        modules
            .into_iter()
            .flatten()
            .map(|(path, text)| (&**path, &**text))
    }

    /// Quicker than hashing it, in an unoptimised build.
    pub fn digest(&self) -> u64 {
        let text = match self {
            AnswerFile::Missing => "!".to_string(),
            AnswerFile::Unusable(why) => format!("!{why}"),
            usable => format!("{} {}", usable.modules().count(), usable.listing()),
        };
        harness::digest(text.as_bytes())
    }

    /// The exercise's own file, and then its modules.
    pub fn files(&self, exercise: &Exercise) -> Vec<(String, &str)> {
        let own = self.text().map(|text| (exercise.file(), text));
        let modules = self.modules().map(|(path, text)| (path.to_string(), text));
        own.into_iter().chain(modules).collect()
    }

    /// All its code as one text, with each module under its path. The own file's lines keep their numbers.
    pub fn listing(&self) -> String {
        let modules = self
            .modules()
            .map(|(path, text)| format!("\n// ===== {path} =====\n\n{text}"));
        self.text().unwrap_or_default().to_string() + &String::from_iter(modules)
    }

    /// The exercise's own file, joined by the modules that it leads to.
    #[must_use]
    pub fn with_modules(self, week: &Week, exercise: &Exercise, read: ReadFile) -> AnswerFile {
        let AnswerFile::Text(text, _) = self else {
            return self;
        };
        match modules_of(week, exercise, &text, read) {
            Ok(modules) => AnswerFile::Text(text, modules),
            Err(why) => AnswerFile::Unusable(why),
        }
    }

    /// Replaces the text of a module, or with `None` that of the exercise's own file.
    pub fn set(&mut self, module: Option<&str>, new: String) {
        match (self, module) {
            (AnswerFile::Text(_, modules), Some(path)) => drop(modules.insert(path.into(), new)),
            (AnswerFile::Text(text, _), None) => *text = new,
            (file, _) => *file = AnswerFile::new(new),
        }
    }

    /// A solution as a student might have written it.
    #[must_use]
    pub fn without_markers(&self) -> AnswerFile {
        self.with_each_text(crate::without_markers)
    }

    /// With the exercise's own file and each module changed.
    #[must_use]
    pub fn with_each_text(&self, change: impl Fn(&str) -> String) -> AnswerFile {
        let mut file = self.clone();
        let own = self.text().map(|text| (None, text));
        for (module, text) in own
            .into_iter()
            .chain(self.modules().map(|(path, text)| (Some(path), text)))
        {
            file.set(module, change(text));
        }
        file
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
            let own = match AnswerFile::read(&path) {
                AnswerFile::Missing => AnswerFile::read(&in_any_case(&path).unwrap_or(path)),
                found => found,
            };
            own.with_modules(week, exercise, &|path| AnswerFile::read(&folder.join(path)))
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
            AnswerFile::new(week.stub(exercise).to_string())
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
        self.is_stub(week, index, |own, stub| {
            split_contract(own).1 == split_contract(stub).1
        })
    }

    /// Whether it differs from its stub only in comments and white space.
    pub fn has_stubs_code(&self, week: &Week, index: usize) -> bool {
        self.is_stub(week, index, lex::is_same_code)
    }

    fn is_stub(&self, week: &Week, index: usize, are_alike: fn(&str, &str) -> bool) -> bool {
        let files = self.files[index].files(&week.exercises[index]);
        let is_stub = |(path, own): &(String, &str)| {
            week.starter
                .file(path)
                .is_some_and(|stub| are_alike(own, stub))
        };
        !files.is_empty() && files.iter().all(is_stub)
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
