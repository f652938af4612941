//! Reads symptoms.toml: words for mistakes, each with the conditions on which they are true.

use super::condition::{Condition, EXACTLY, SAME, is_run};
use anyhow::{Context, Result, ensure};
use course::{Exercise, SYMPTOMS_FILE, Week};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::Path;

const FORMAT_VERSION: u32 = 1;
/// The list that is tried for every exercise.
const GENERAL: &str = "general";
const MAX_CHOICES: u32 = 1000;

/// Lists of symptoms, by name.
#[derive(Default)]
pub struct Symptoms(BTreeMap<String, Vec<Symptom>>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SymptomsFile {
    format_version: u32,
    #[serde(default)]
    list: BTreeMap<String, Vec<Symptom>>,
}

/// What an entry leaves out, it takes from an earlier one with its id: in its list, or a general one.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Symptom {
    pub id: String,
    #[serde(default)]
    fits: Vec<String>,
    /// The symptom fits if its conditions do with any one of these in place of `{}`.
    for_any: Option<Choices>,
    #[serde(default)]
    pub says: String,
    #[serde(default)]
    pub hint: String,
}

#[derive(Clone, Deserialize)]
#[serde(
    untagged,
    expecting = "a list of texts, or a range such as { from = 1, to = 8 }"
)]
enum Choices {
    Listed(Vec<String>),
    Range { from: u32, to: u32 },
}

/// The symptoms that are tried for one exercise.
#[derive(Default)]
pub struct Lists<'a> {
    /// Those of the lists that week.toml gives it, in order.
    pub own: Vec<&'a Symptom>,
    pub general: &'a [Symptom],
}

impl Symptoms {
    /// The course's and the week's. A list that both have is the course's and then the week's.
    pub fn read(week: &Week) -> Result<Symptoms> {
        let mut symptoms = Symptoms::default();
        for path in week.symptoms_files() {
            symptoms.add(&path, &course::read_text(&path)?)?;
        }
        Ok(symptoms)
    }

    /// `path` is only for errors.
    pub(super) fn add(&mut self, path: &Path, text: &str) -> Result<()> {
        let mut file: SymptomsFile = course::parse_toml(path, text)?;
        let shown = path.display();
        ensure!(
            file.format_version == FORMAT_VERSION,
            "{shown}: format_version must be {FORMAT_VERSION}"
        );
        // First, since the others borrow from it.
        let general = file.list.remove_entry(GENERAL);
        for (name, symptoms) in general.into_iter().chain(file.list) {
            for symptom in symptoms {
                let place = format!("{shown}: the symptom {:?} of `{name}`", symptom.id);
                let symptom = self.completed(&name, symptom).context(place)?;
                self.0.entry(name.clone()).or_default().push(symptom);
            }
        }
        Ok(())
    }

    fn completed(&self, list: &str, mut symptom: Symptom) -> Result<Symptom> {
        let mut earlier = self.list(list).iter().chain(self.general());
        if symptom.says.is_empty() {
            let earlier = (earlier.find(|earlier| earlier.id == symptom.id))
                .context("it needs `says`, since no earlier symptom has its id")?;
            (symptom.says, symptom.hint) = (earlier.says.clone(), earlier.hint.clone());
            if symptom.fits.is_empty() {
                (symptom.fits, symptom.for_any) = (earlier.fits.clone(), earlier.for_any.clone());
            }
        }
        ensure!(
            !symptom.fits.is_empty(),
            "it needs `fits`, with a condition or more"
        );
        for fit in &symptom.fits {
            Condition::parse(fit)?;
        }
        ensure!(
            !is_run(&symptom.fits),
            "`{EXACTLY}` and `{SAME}` compare an answer with a mistake's code, so they belong in \
             the corpus"
        );
        if let Some(Choices::Range { from, to }) = symptom.for_any {
            ensure!(
                from <= to && to - from < MAX_CHOICES,
                "its `for_any` must hold from 1 to {MAX_CHOICES} numbers"
            );
        }
        Ok(symptom)
    }

    pub(super) fn list(&self, name: &str) -> &[Symptom] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn general(&self) -> &[Symptom] {
        self.list(GENERAL)
    }

    pub fn lists_of(&self, exercise: &Exercise) -> Result<Lists<'_>> {
        let mut own = Vec::new();
        for name in &exercise.symptoms {
            own.extend(self.0.get(name).with_context(|| {
                let known: Vec<&str> = self.0.keys().map(String::as_str).collect();
                format!(
                    "{} has {name:?} among its `symptoms`, but no {SYMPTOMS_FILE} has \
                     [[list.{name}]].{} Correct week.toml.",
                    exercise.id,
                    course::suggest(name, &known)
                )
            })?);
        }
        Ok(Lists {
            own,
            general: self.general(),
        })
    }
}

impl Symptom {
    /// It fits if all the conditions of any one of these hold.
    pub fn readings(&self) -> Vec<Vec<String>> {
        let choices = match &self.for_any {
            None => return vec![self.fits.clone()],
            Some(Choices::Listed(choices)) => choices.clone(),
            Some(Choices::Range { from, to }) => {
                (*from..=*to).map(|number| number.to_string()).collect()
            }
        };
        let with = |choice: &String| {
            self.fits
                .iter()
                .map(|fit| fit.replace("{}", choice))
                .collect()
        };
        choices.iter().map(with).collect()
    }
}
