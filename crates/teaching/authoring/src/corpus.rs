//! The corpus: mistakes and other right answers, each a small edit to a solution.

use anyhow::{Context, Result, bail, ensure};
use course::without_markers;
use course::{
    ANSWER_BEGIN, ANSWER_END, AnswerFile, Answers, Course, Origin, TEACHERS_FOLDER, Week,
};
use grading::Cause;
use grading::diagnosis::{Symptom, slug};
use grading::record::Mistake;
use serde::Deserialize;
use std::path::PathBuf;

const FORMAT_VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CorpusFile {
    format_version: Option<u32>,
    #[serde(default)]
    mistake: Vec<Entry>,
    #[serde(default)]
    right: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub exercise: String,
    #[serde(default)]
    pub title: String,
    pub diagnosis: Option<String>,
    #[serde(default)]
    also_true: Vec<String>,
    says: Option<String>,
    hint: Option<String>,
    fits: Option<Vec<String>>,
    pub cause: Option<Cause>,
    /// A right answer that is only a table of the checkpoints, since those are all that is tried.
    #[serde(default)]
    pub table: bool,
    /// A mistake so nearly right that `generate` must search for inputs that show it.
    #[serde(default)]
    pub rare: bool,
    file: Option<String>,
    answer: Option<String>,
    #[serde(default)]
    edits: Vec<(String, String)>,
    #[serde(skip)]
    pub is_mistake: bool,
    /// Of the exercise in its week.
    #[serde(skip)]
    pub index: usize,
}

pub struct Corpus {
    /// From the root of the course. The file need not exist.
    pub path: PathBuf,
    pub entries: Vec<Entry>,
    solutions: Vec<AnswerFile>,
}

impl Corpus {
    /// Where the week's corpus is or would be, from the root of the course.
    pub fn path(week: &Week) -> PathBuf {
        format!("solutions/{}/{TEACHERS_FOLDER}/corpus.toml", week.name).into()
    }

    /// One with no entries.
    pub fn empty(week: &Week, solutions: &Answers) -> Corpus {
        Corpus {
            path: Corpus::path(week),
            entries: Vec::new(),
            solutions: solutions.files.clone(),
        }
    }

    pub fn read(course: &Course, week: &Week, solutions: &Answers) -> Result<Corpus> {
        let mut corpus = Corpus::empty(week, solutions);
        let path = course.root().join(&corpus.path);
        if !path.exists() {
            return Ok(corpus);
        }
        let file: CorpusFile = course::read_toml(&path)?;
        ensure!(
            file.format_version
                .is_none_or(|version| version == FORMAT_VERSION),
            "{}: format_version must be {FORMAT_VERSION}. {}",
            path.display(),
            course::UPGRADE
        );
        let mistakes = file.mistake.into_iter().map(|it| Entry {
            is_mistake: true,
            ..it
        });
        for mut entry in mistakes.chain(file.right) {
            entry
                .settle(week)
                .with_context(|| corpus.place_of(&entry))?;
            corpus.entries.push(entry);
        }
        Ok(corpus)
    }

    pub fn place_of(&self, entry: &Entry) -> String {
        format!("{}: {}", self.path.display(), entry.name())
    }

    /// With its markers.
    pub fn solution(&self, index: usize) -> &str {
        self.solutions[index].text().unwrap_or_default()
    }

    /// The exercise's file, as the entry has it.
    pub fn edited(&self, entry: &Entry) -> Result<String> {
        entry.apply(self.solution(entry.index))
    }

    pub fn answers(&self, entry: &Entry) -> Result<Answers> {
        Ok(self.answers_with(entry.index, self.edited(entry)?))
    }

    /// The solutions as a student's answers, with another text for one exercise.
    pub fn answers_with(&self, index: usize, text: String) -> Answers {
        let mut files = Vec::from_iter(self.solutions.iter().map(AnswerFile::without_markers));
        files[index].set(None, text);
        Answers {
            origin: Origin::Exercises,
            files,
        }
    }

    /// The mistakes of one exercise that students are told about. An entry with `fits` alone takes
    /// its words from another with the same id, or else from the general symptom of that id.
    pub fn named_mistakes<'a>(
        &'a self,
        index: usize,
        general: &'a [Symptom],
    ) -> impl Iterator<Item = (&'a Entry, Result<Mistake>)> {
        let entries = self.entries.iter().filter(move |it| it.index == index);
        let named = entries
            .clone()
            .filter(|it| it.says.is_some() || it.fits.is_some());
        named.map(move |entry| {
            let mut alike = [entry]
                .into_iter()
                .chain(entries.clone())
                .filter(|it| it.diagnosis == entry.diagnosis);
            let own = alike.find_map(|it| Some((it.says.as_deref()?, it.hint.as_deref())));
            let general = || {
                let symptom = general
                    .iter()
                    .find(|symptom| entry.diagnosis.as_ref() == Some(&symptom.id))?;
                Some((&*symptom.says, Some(&*symptom.hint)))
            };
            let mistake = own.or_else(general).and_then(|(says, hint)| {
                Some(Mistake {
                    id: entry.diagnosis.clone()?,
                    says: says.to_string(),
                    hint: hint.unwrap_or_default().to_string(),
                    fits: entry.fits.clone().unwrap_or(vec!["exactly".to_string()]),
                    edit: String::new(),
                    fingerprint: String::new(),
                })
            });
            (
                entry,
                mistake
                    .context("`fits` needs `says`, here or in an entry with the same `diagnosis`"),
            )
        })
    }
}

impl Entry {
    pub fn name(&self) -> String {
        format!("{}, {:?}", self.exercise, self.title)
    }

    pub fn is_true(&self, diagnosis: &String) -> bool {
        self.diagnosis.as_ref() == Some(diagnosis) || self.also_true.contains(diagnosis)
    }

    /// Fills in what was left out, and refuses keys that could have no effect.
    fn settle(&mut self, week: &Week) -> Result<()> {
        if self.title.is_empty() {
            self.title = self.says.clone().unwrap_or_default();
        }
        let exercise = week.exercise(&self.exercise)?;
        self.index = week
            .exercises
            .iter()
            .take_while(|it| it.id != exercise.id)
            .count();
        ensure!(
            self.hint.is_none() || self.says.is_some(),
            "`hint` needs `says`"
        );
        ensure!(
            !(self.table && self.is_mistake),
            "only a [[right]] entry can have `table`"
        );
        ensure!(
            self.is_mistake || !self.rare,
            "only a [[mistake]] can be `rare`"
        );
        ensure!(
            self.fits.as_ref().is_none_or(|it| !it.is_empty()),
            "`fits` needs a condition"
        );
        if self.says.is_some() || self.fits.is_some() {
            ensure!(
                self.is_mistake,
                "only a [[mistake]] can have `says` or `fits`"
            );
            ensure!(
                exercise.is_recorded,
                "`says` and `fits` need cases, which {} does not have. Remove its `cases = false`",
                exercise.id
            );
            self.diagnosis.get_or_insert_with(|| slug(&self.title));
        }
        Ok(())
    }

    fn apply(&self, solution: &str) -> Result<String> {
        let mut text = without_markers(self.file.as_deref().unwrap_or(solution));
        if let Some(answer) = &self.answer {
            let regions = solution.split_once(ANSWER_BEGIN);
            let regions = regions.filter(|(_, rest)| !rest.contains(ANSWER_BEGIN));
            let ends =
                regions.and_then(|(before, rest)| Some((before, rest.split_once(ANSWER_END)?.1)));
            let (before, after) =
                ends.context("`answer` needs a solution with one answer region")?;
            text = without_markers(&format!("{before}{answer}{after}"));
        }
        for (old, new) in &self.edits {
            match text.matches(old).count() {
                1 => text = text.replacen(old, new, 1),
                count => bail!("{old:?} must occur once, but occurs {count} times"),
            }
        }
        ensure!(text != without_markers(solution), "it changes nothing");
        Ok(text)
    }
}
