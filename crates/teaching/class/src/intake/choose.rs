//! Decides which of a submission's files are its answers.

use super::Problem;
use super::ProblemKind::{Corrupt, Doubled, Empty, Incomplete, Misnamed};
use super::findings::{Candidate, Findings};
use super::names::{stem, steps, without_copy_number};
use crate::digest;
use course::{
    AnswerFile, Answers, CHECKPOINTS_HEADING, Course, Kind, Origin, Week, split_contract,
};
use grading::record::Record;
use handout::submission::{COVER_FILE, Cover, checks_of};

/// What to look for in a submission.
pub struct Wanted {
    week: String,
    /// The week itself, which says how its modules are found.
    layout: Week,
    /// The course's other weeks, whose files may have the same names.
    other_weeks: Vec<String>,
    /// The name of each exercise's file, and whether the exercise is optional.
    files: Vec<(String, bool)>,
    has_test_files: bool,
    /// What a cover sheet says of the checks, if its authors had ours.
    checks: String,
    /// One for each exercise.
    checkpoints: Vec<Option<String>>,
    /// For each exercise, the path of its record in a course, and the checksum of ours.
    records: Vec<(String, Option<String>)>,
}

/// What is taken from a submission.
pub struct Contents {
    pub answers: Answers,
    /// As the cover sheet of `grader submit` gives them.
    pub authors: Vec<String>,
    pub problems: Vec<Problem>,
    /// For each exercise, whether the student's copy of the course checks it in another way.
    pub had_other_checks: Vec<bool>,
}

impl Contents {
    /// A cryptographic hash, so that nobody can craft answers that get another's verdict.
    pub fn digest(&self) -> String {
        let parts = self.answers.files.iter().flat_map(|file| match file {
            AnswerFile::Text(text, _) => {
                let modules = file
                    .modules()
                    .flat_map(|(path, text)| ["module", path, text]);
                ["text", text]
                    .into_iter()
                    .chain(modules)
                    .map(str::as_bytes)
                    .collect()
            }
            AnswerFile::Missing => vec![&b"missing"[..], b""],
            AnswerFile::Unusable(why) => vec![&b"unusable"[..], why.as_bytes()],
        });
        digest(&parts.collect::<Vec<_>>())
    }
}

impl Wanted {
    pub fn new(course: &Course, week: &Week) -> Wanted {
        let names = course.weeks().iter().map(|week| week.name.clone());
        let names = names.chain(course.drafts().iter().map(|draft| draft.name.clone()));
        let exercises = week.exercises.iter();
        Wanted {
            week: week.name.clone(),
            layout: week.clone(),
            checks: checks_of(week),
            checkpoints: (exercises.clone())
                .map(|exercise| checkpoints_of(week.stub(exercise)))
                .collect(),
            records: (exercises.clone())
                .map(|exercise| {
                    let ours = std::fs::read(Record::path(week, exercise)).ok();
                    let path = format!("checks/{}/cases/{}.txt", week.name, exercise.id);
                    (path, ours.as_deref().map(text_checksum))
                })
                .collect(),
            other_weeks: names.filter(|name| *name != week.name).collect(),
            has_test_files: (exercises.clone())
                .any(|it| week.starter.file(&it.tests_file()).is_some()),
            files: exercises
                .map(|it| (format!("{}.rs", it.module()), it.kind == Kind::Upgrade))
                .collect(),
        }
    }

    pub(super) fn may_want(&self, path: &str) -> bool {
        let name = file_name(path);
        let is_answer = || self.files.iter().any(|(file, _)| is_named(name, file));
        name == COVER_FILE
            || self
                .records
                .iter()
                .any(|(record, _)| path.ends_with(record))
            || (self.other_week_of(path).is_none() && !self.is_teachers(path) && is_answer())
    }

    /// Whether an answer could load the file. A clone's tools and checks are passed over.
    pub(super) fn may_be_module(&self, path: &str) -> bool {
        // Inside src/, a folder may have any name.
        let before_src = Vec::from_iter(steps(path).take_while(|step| *step != "src"));
        let is_of_tools = before_src
            .iter()
            .any(|step| ["crates", "checks"].contains(step));
        let outside = before_src.join("/") + "/";
        let is_loose = before_src.len() == steps(path).count();
        path.ends_with(".rs")
            && !is_of_tools
            && (is_loose || self.other_week_of(&outside).is_none())
            && !format!("/{outside}").contains(&format!("/solutions/{}/", self.week))
    }

    /// The answer in `own`, with the modules that lie around it as they did in the student's src/.
    fn with_modules(
        &self,
        index: usize,
        own: &Candidate,
        bytes: &[u8],
        modules: &[Candidate],
    ) -> AnswerFile {
        let folder = steps(&own.path).count() - 1;
        let read = |path: &str| {
            let wanted = || steps(&own.path).take(folder).chain(path.split('/').skip(1));
            let mut alike = modules
                .iter()
                .filter(|module| module.nesting == own.nesting);
            match alike
                .find(|module| steps(&module.path).eq(wanted()))
                .map(|module| &module.contents)
            {
                None => AnswerFile::Missing,
                Some(Ok(bytes)) => AnswerFile::from_bytes(bytes),
                Some(Err(problem)) => AnswerFile::Unusable(format!("{}.", problem.detail)),
            }
        };
        AnswerFile::from_bytes(bytes).with_modules(
            &self.layout,
            &self.layout.exercises[index],
            &read,
        )
    }

    /// Whether the course, and not the student, chose this name of a file or folder.
    pub(super) fn is_given_name(&self, step: &str) -> bool {
        ["exercises", "solutions", "src", "tests", COVER_FILE].contains(&step)
            || self.is_week(stem(step))
            || self.files.iter().any(|(file, _)| is_named(step, file))
    }

    fn is_week(&self, step: &str) -> bool {
        // A teacher's copy of the course may lack weeks that a student's has.
        let number = step.strip_prefix("week");
        let is_numbered = step.len() == 6 && number.is_some_and(|text| text.parse::<u8>().is_ok());
        is_numbered || step == self.week || self.other_weeks.iter().any(|week| week == step)
    }

    /// The week that the nearest of the folders around a file is named after, unless it is this week.
    fn other_week_of<'a>(&self, path: &'a str) -> Option<&'a str> {
        let nearest = steps(path).rev().find(|step| self.is_week(step));
        nearest.filter(|week| *week != self.week)
    }

    /// A clone may hold the teacher's answers and tests, under the names of the student's files.
    fn is_teachers(&self, path: &str) -> bool {
        format!("/{path}").contains(&format!("/solutions/{}/", self.week))
            || (self.has_test_files && steps(path).rev().nth(1) == Some("tests"))
    }

    /// Lower is better: outside an archive before inside, then the usual place, then the exact name.
    fn rank(&self, candidate: &Candidate, file: &str) -> (usize, usize, bool) {
        let usual = ["src", &self.week, "exercises"];
        let folders = steps(&candidate.path).rev().skip(1);
        let matching = folders
            .zip(usual)
            .take_while(|(step, usual)| step == usual)
            .count();
        (
            candidate.nesting,
            usual.len() - matching,
            file_name(&candidate.path) != file,
        )
    }

    pub(super) fn choose(&self, findings: Findings) -> Result<Contents, Problem> {
        let Findings {
            candidates,
            modules,
            others,
            mut problems,
        } = findings;
        let mut files = Vec::new();
        let mut missing = Vec::new();
        let mut nearest = usize::MAX;
        for (file, optional) in &self.files {
            let Some(best) = self.best_copy(file, &candidates, &mut problems)? else {
                missing.extend((!optional).then_some(file.as_str()));
                files.push(AnswerFile::Missing);
                continue;
            };
            match &best.contents {
                Ok(bytes) => {
                    files.push(self.with_modules(files.len(), best, bytes, &modules));
                    nearest = nearest.min(best.nesting);
                }
                Err(problem) => {
                    files.push(AnswerFile::Unusable(format!("{}.", problem.detail)));
                    problems.push(problem.clone());
                }
            }
        }
        if files.iter().all(|file| file.text().is_none()) {
            return Err(problems
                .into_iter()
                .next()
                .unwrap_or_else(|| self.why_nothing(&others)));
        }
        for file in &missing {
            let (id, name) = file.split_once('_').unwrap_or((file, file));
            let alike = |path: &&String| {
                let other = file_name(path).to_lowercase();
                (other.starts_with(id) || other == name)
                    && self.other_week_of(path).is_none()
                    && !self.is_teachers(path)
            };
            if let Some(path) = others.iter().find(alike) {
                problems
                    .push(Misnamed.because(format!("{path} was not graded. Should it be {file}?")));
            }
        }
        if !missing.is_empty() {
            problems.push(Incomplete.because(format!("it lacks {}", some_of(&missing))));
        }
        // A cover that lies deeper than the answers belongs to an old archive in a clone.
        let cover = self.cover(
            candidates
                .iter()
                .filter(|candidate| candidate.nesting <= nearest),
        )?;
        let checks = cover.as_ref().and_then(Cover::checks);
        let had_other_checks = (0..files.len()).map(|index| match checks {
            Some(checks) => checks != self.checks,
            None => self.shows_other_checks(index, &files[index], &candidates),
        });
        Ok(Contents {
            had_other_checks: had_other_checks.collect(),
            answers: Answers {
                origin: Origin::Exercises,
                files,
            },
            authors: cover.map_or(Vec::new(), |cover| cover.authors().to_vec()),
            problems: summarise(problems),
        })
    }

    /// With no cover, a clone tells by its records, and a loose file by its contract.
    fn shows_other_checks(&self, index: usize, file: &AnswerFile, found: &[Candidate]) -> bool {
        let (path, our_record) = &self.records[index];
        let their_record = found
            .iter()
            .find(|candidate| candidate.path.ends_with(path));
        let their_record = their_record.and_then(|record| record.contents.as_deref().ok());
        let their_checkpoints = checkpoints_of(file.text().unwrap_or_default());
        their_record.is_some_and(|bytes| Some(text_checksum(bytes)) != *our_record)
            || (their_checkpoints.is_some() && their_checkpoints != self.checkpoints[index])
    }

    /// Fails where two different copies have the same claim, since a guess could cost the student marks.
    fn best_copy<'a>(
        &self,
        file: &str,
        candidates: &'a [Candidate],
        problems: &mut Vec<Problem>,
    ) -> Result<Option<&'a Candidate>, Problem> {
        let mut copies: Vec<&Candidate> = candidates
            .iter()
            .filter(|candidate| is_named(file_name(&candidate.path), file))
            .collect();
        copies.sort_by_key(|candidate| self.rank(candidate, file));
        let Some(&best) = copies.first() else {
            return Ok(None);
        };
        if let Some(rival) = copies
            .iter()
            .find(|copy| copy.contents.as_ref().ok() != best.contents.as_ref().ok())
        {
            let (best_path, rival_path) = (&best.path, &rival.path);
            if self.rank(rival, file) == self.rank(best, file) {
                return Err(Doubled.because(format!(
                    "{best_path} and {rival_path} differ. Remove one, or if they are different \
                     students' work, put each beside the other submissions"
                )));
            }
            problems.push(Doubled.because(format!("{best_path} was graded, and not {rival_path}")));
        }
        if file_name(&best.path) != file {
            problems.push(Misnamed.because(format!("{} was graded as {file}", best.path)));
        }
        Ok(Some(best))
    }

    fn cover<'a>(
        &self,
        candidates: impl Iterator<Item = &'a Candidate>,
    ) -> Result<Option<Cover>, Problem> {
        for candidate in candidates.filter(|candidate| file_name(&candidate.path) == COVER_FILE) {
            let bytes = candidate.contents.as_ref().map_err(Problem::clone)?;
            let cover = Cover::parse(bytes).map_err(|error| {
                Corrupt.because(format!("{} cannot be read: {error}", candidate.path))
            })?;
            if cover.week() == self.week {
                return Ok(Some(cover));
            }
        }
        Ok(None)
    }

    fn why_nothing(&self, others: &[String]) -> Problem {
        let week = &self.week;
        if others.is_empty() {
            return Empty.because("it holds no files");
        }
        if let Some(other) = others.iter().find_map(|path| self.other_week_of(path)) {
            return Misnamed.because(format!("it holds {other}, and no exercise file of {week}"));
        }
        let paths: Vec<&str> = others.iter().map(String::as_str).collect();
        Misnamed.because(format!(
            "no exercise file of {week}, and no .zip or .tgz with one, only {}",
            some_of(&paths)
        ))
    }
}

/// Those that its contract lists, without their spacing, which an editor may change.
fn checkpoints_of(source: &str) -> Option<String> {
    let (_, listed) = split_contract(source).0.split_once(CHECKPOINTS_HEADING)?;
    Some(listed.split_whitespace().collect())
}

/// The same whichever line ends git gave the file.
fn text_checksum(bytes: &[u8]) -> String {
    backups::checksum(course::normalise(bytes).trim_end().as_bytes())
}

fn file_name(path: &str) -> &str {
    steps(path).next_back().unwrap_or_default()
}

/// Forgives what browsers, platforms and Notepad do to a name.
fn is_named(name: &str, file: &str) -> bool {
    name == file
        || without_copy_number(name.strip_suffix(".txt").unwrap_or(name)).eq_ignore_ascii_case(file)
}

fn some_of(names: &[&str]) -> String {
    match names.split_at_checked(3) {
        Some((first, rest)) if !rest.is_empty() => {
            format!("{} and {} more", first.join(", "), rest.len())
        }
        _ => names.join(", "),
    }
}

/// Keeps the first problem of each kind, with a count of the others.
fn summarise(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by_key(|problem| problem.kind as u8);
    let first_of = |alike: &[Problem]| match alike.len() - 1 {
        0 => alike[0].clone(),
        more => alike[0]
            .kind
            .because(format!("{} (and {more} more)", alike[0].detail)),
    };
    problems
        .chunk_by(|a, b| a.kind == b.kind)
        .map(first_of)
        .collect()
}
