//! The folder that `--out` names: the results, and the verdicts that spare the next run its work.

use super::intake::Submission;
use super::mark::Mark;
use super::{adjustments, page};
use anyhow::{Context, Result, bail, ensure};
use backups::FileLock;
use course::{Answers, Week};
use grading::WeekVerdict;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub const GRADES: &str = "grades.csv";
pub const GRADEBOOK: &str = "gradebook.csv";
pub const PAGE: &str = "index.html";
pub const REPORTS: &str = "reports";
pub const FEEDBACK: &str = "feedback.zip";
pub const ANSWERS: &str = "answers";
/// The stubs, which a tool for finding similar code should be told to pass over.
const STARTER: &str = "starter";
const MANIFEST: &str = ".class.json";
const CACHE: &str = ".cache";
const FORMAT_VERSION: u32 = 1;
const MAX_NAME_CHARS: usize = 50;

/// Marks the folder as ours, and says which of its files may be removed.
#[derive(Serialize, Deserialize)]
struct Manifest {
    format_version: u32,
    week: String,
    reports: BTreeSet<String>,
    /// Whether feedback.zip, answers/ and starter/ are ours too. Earlier releases wrote none.
    #[serde(default)]
    has_answers: bool,
}

pub struct Output {
    folder: PathBuf,
    /// The file name of each submission's reports, without the ending.
    pub names: Vec<String>,
    /// The name of each exercise's file.
    files: Vec<String>,
    manifest: Manifest,
    /// The names in the cache that this run has a use for.
    used: Mutex<BTreeSet<String>>,
    _lock: FileLock,
}

impl Output {
    pub fn open(folder: &Path, week: &Week, submissions: &[Submission]) -> Result<Output> {
        let shown = folder.display();
        let mut reports = BTreeSet::new();
        let mut not_ours = vec![
            GRADES, GRADEBOOK, PAGE, REPORTS, CACHE, FEEDBACK, ANSWERS, STARTER,
        ];
        if let Ok(bytes) = fs::read(folder.join(MANIFEST)) {
            let manifest = serde_json::from_slice::<Manifest>(&bytes).ok();
            let Some(manifest) =
                manifest.filter(|manifest| manifest.format_version == FORMAT_VERSION)
            else {
                bail!(
                    "{shown} has a {MANIFEST} that this version cannot read. Give another folder to --out"
                );
            };
            ensure!(
                manifest.week == week.name,
                "{shown} holds the marks of {}. Give another folder to --out",
                manifest.week
            );
            reports = manifest.reports;
            not_ours
                .retain(|it| !manifest.has_answers && [FEEDBACK, ANSWERS, STARTER].contains(it));
        }
        if let Some(name) = not_ours.iter().find(|name| folder.join(name).exists()) {
            bail!(
                "{shown} already has a {name}, which this command did not write. Move it, or give another folder to --out"
            );
        }

        let names = report_names(submissions);
        reports.extend(names.iter().cloned());
        let lock = FileLock::try_take(&folder.join(".lock"));
        let Some(lock) = lock.with_context(|| format!("cannot write to {shown}"))? else {
            bail!("another `teacher class` is writing to {shown}. Wait for it to finish");
        };
        let output = Output {
            folder: folder.to_owned(),
            names,
            files: week
                .exercises
                .iter()
                .map(|it| format!("{}.rs", it.module()))
                .collect(),
            manifest: Manifest {
                format_version: FORMAT_VERSION,
                week: week.name.clone(),
                reports,
                has_answers: true,
            },
            used: Mutex::default(),
            _lock: lock,
        };
        output.write(MANIFEST, &serde_json::to_vec(&output.manifest)?)?;
        output.write_answers(STARTER, Some(&Answers::stubs(week)))?;
        if !folder.join(adjustments::FILE).exists() {
            output.write(adjustments::FILE, adjustments::EMPTY.as_bytes())?;
        }
        Ok(output)
    }

    /// A file is whole or as it was, whenever the run is interrupted.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        static DRAFTS: AtomicUsize = AtomicUsize::new(0);
        let path = self.folder.join(name);
        // Most of a second run's time would go on replacing files with themselves.
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let draft = self
            .folder
            .join(CACHE)
            .join(format!("draft-{}", DRAFTS.fetch_add(1, Relaxed)));
        let write = || {
            for file in [&draft, &path] {
                file.parent().map_or(Ok(()), fs::create_dir_all)?;
            }
            fs::write(&draft, bytes)?;
            backups::rename(&draft, &path)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn write_reports(&self, index: usize, submission: &Submission, mark: &Mark) -> Result<()> {
        let name = &self.names[index];
        let [text, json, html] = report_paths(name);
        self.write(&text, mark.text(&submission.student).as_bytes())?;
        self.write(&html, page::report(submission, mark).as_bytes())?;
        self.write_answers(&format!("{ANSWERS}/{name}"), mark.answers.as_ref())?;
        self.write(&json, mark.json(submission)?.as_bytes())
    }

    pub fn read_report(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.folder.join(&report_paths(name)[0]);
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// Makes the exercise files in `folder` these, or none. Other files there are the teacher's.
    fn write_answers(&self, folder: &str, answers: Option<&Answers>) -> Result<()> {
        for (index, file) in self.files.iter().enumerate() {
            let path = format!("{folder}/{file}");
            match answers.and_then(|it| it.files[index].text()) {
                Some(text) => self.write(&path, text.as_bytes())?,
                None => self.remove(&path),
            }
        }
        let _ = fs::remove_dir(self.folder.join(folder));
        Ok(())
    }

    pub fn remove(&self, name: &str) {
        let _ = fs::remove_file(self.folder.join(name));
    }

    /// A verdict that is missing or damaged costs only time.
    pub fn recall(&self, key: &str) -> Option<WeekVerdict> {
        self.used().insert(key.to_owned());
        serde_json::from_slice(&fs::read(self.folder.join(CACHE).join(key)).ok()?).ok()
    }

    pub fn remember(&self, key: &str, verdict: &WeekVerdict) -> Result<()> {
        self.write(&format!("{CACHE}/{key}"), &serde_json::to_vec(verdict)?)
    }

    /// Removes the reports and verdicts of submissions that are gone.
    pub fn remove_stale(&self) -> Result<()> {
        let current: BTreeSet<_> = self.names.iter().map(|name| name.to_lowercase()).collect();
        let is_stale = |name: &&String| {
            !current.contains(&name.to_lowercase()) && !name.contains(['/', '\\', '.'])
        };
        for name in self.manifest.reports.iter().filter(is_stale) {
            report_paths(name).iter().for_each(|path| self.remove(path));
            self.write_answers(&format!("{ANSWERS}/{name}"), None)?;
        }
        for entry in fs::read_dir(self.folder.join(CACHE))?.flatten() {
            if !self.used().contains(&*entry.file_name().to_string_lossy()) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(())
    }

    fn used(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// SHA-256 in hexadecimal. Where one part ends and the next begins counts too.
pub fn digest(parts: &[&[u8]]) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!("{:x}", hasher.finalize())
}

fn report_paths(name: &str) -> [String; 3] {
    ["txt", "json", "html"].map(|ending| format!("{REPORTS}/{name}.{ending}"))
}

/// Names that are safe in a link and on every system, and differ even where case does not count.
fn report_names(submissions: &[Submission]) -> Vec<String> {
    let mut taken = BTreeSet::from(["", "aux", "con", "nul", "prn"].map(String::from));
    let name_of = |submission: &Submission| {
        let safe = |c: char| {
            if c.is_alphanumeric() || c == '-' {
                c
            } else {
                '_'
            }
        };
        let letters = submission.student.chars().take(MAX_NAME_CHARS);
        let base: String = letters.map(safe).collect();
        let base = match submission.account {
            Some(account) => format!("{base}_{}", account.id),
            None => base,
        };
        let (mut name, mut copy) = (base.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            copy += 1;
            name = format!("{base}~{copy}");
        }
        name
    };
    submissions.iter().map(name_of).collect()
}
