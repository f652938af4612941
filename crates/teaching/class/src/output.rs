//! The folder that `--out` names: the results, and the verdicts that spare the next run its work.
//!
//! No run destroys a result. What was edited by hand, or came from work that is no longer among the
//! submissions, moves to `earlier/`.

mod files;
mod manifest;
mod names;

pub use files::SetAside;
pub use manifest::{Grounds, Manifest, Seed};
pub use names::{ANSWERS, COMMENTS, FEEDBACK, GRADEBOOK, GRADES, PAGE, REPORTS, report_paths};

use crate::Options;
use crate::intake::Submission;
use anyhow::{Context, Result, bail};
use backups::FileLock;
use course::{Answers, Week};
use files::Files;
use grading::WeekVerdict;
use names::{CACHE, LOCK, RESULTS, STARTER, paths_of};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub struct Output {
    folder: PathBuf,
    /// The name of each exercise's file.
    exercise_files: Vec<String>,
    earlier: Manifest,
    /// This run's, without what is known only at the end.
    manifest: Manifest,
    files: Files,
    lock: Option<FileLock>,
}

impl Output {
    /// Refuses a folder in which this run would replace something else's results.
    pub fn open(options: &Options, week: &Week, submissions: &[Submission]) -> Result<Output> {
        let (folder, shown) = (&options.out, options.out.display());
        let lock = FileLock::try_take(&folder.join(LOCK));
        let Some(lock) = lock.with_context(|| format!("cannot write to {shown}"))? else {
            bail!("another `teacher class` is writing to {shown}. Wait for it to finish");
        };
        let files = week.exercises.iter();
        let mut output = Output {
            folder: folder.clone(),
            exercise_files: files
                .map(|exercise| format!("{}.rs", exercise.module()))
                .collect(),
            earlier: Manifest::new(week, options, &[])?,
            manifest: Manifest::new(week, options, submissions)?,
            files: Files::default(),
            lock: Some(lock),
        };
        match Manifest::read(folder, &output.exercise_files)? {
            Some(earlier) => output.earlier = earlier,
            None => {
                if let Some(name) = RESULTS.iter().find(|name| folder.join(name).exists()) {
                    bail!(
                        "{shown} already has a {name}, which this command did not write. Move it, \
                         or give another folder to --out"
                    );
                }
            }
        }
        output
            .earlier
            .ensure_continued_by(&output.manifest, options)?;
        Ok(output)
    }

    pub fn earlier(&self) -> &Manifest {
        &self.earlier
    }

    pub fn start(&mut self, week: &Week, seed: Option<Seed>) -> Result<()> {
        // A run on the public checks alone does not forget the seed.
        self.manifest.seed = seed.or(self.earlier.seed);
        self.earlier.seed = self.manifest.seed;
        self.earlier.write(&self.folder)?;
        self.files = Files::open(&self.folder, std::mem::take(&mut self.earlier.files))?;
        for name in self.earlier.replaced_in(&self.manifest) {
            for path in paths_of(name, &self.exercise_files) {
                self.files.set_aside(&path)?;
            }
        }
        self.write_answers(STARTER, &Answers::stubs(week))?;
        Ok(())
    }

    /// Writes a file that is the teacher's from then on, unless it is there.
    pub fn offer(&self, name: &str, text: &str) -> Result<()> {
        if self.folder.join(name).exists() {
            return Ok(());
        }
        files::replace(&self.folder, name, text.as_bytes())
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        self.files.write(name, bytes)
    }

    /// Moves a file of the last run to `earlier/`.
    pub fn set_aside(&self, name: &str) -> Result<()> {
        self.files.set_aside(name)
    }

    /// Stores the files that were graded.
    pub fn keep(&self, submission: &Submission, answers: &Answers) -> Result<()> {
        self.write_answers(&format!("{ANSWERS}/{}", submission.file_name), answers)
    }

    /// What `keep` stored for each exercise. Empty for a file that is missing.
    pub fn kept(&self, submission: &Submission) -> Vec<String> {
        let read = |file| {
            let name = format!("{ANSWERS}/{}/{file}", submission.file_name);
            self.files.written(&name).unwrap_or_default()
        };
        self.exercise_files.iter().map(read).collect()
    }

    fn write_answers(&self, folder: &str, answers: &Answers) -> Result<()> {
        for (name, file) in self.exercise_files.iter().zip(&answers.files) {
            if file.text().is_some() {
                self.write(&format!("{folder}/{name}"), file.listing().as_bytes())?;
            }
        }
        Ok(())
    }

    /// A verdict that is missing or damaged costs only time.
    pub fn recall(&self, key: &str) -> Option<WeekVerdict> {
        serde_json::from_slice(&fs::read(self.folder.join(CACHE).join(key)).ok()?).ok()
    }

    /// Gives the name under which it is stored. No later run asks for that of a verdict which might
    /// come out otherwise next time.
    pub fn remember(&self, key: String, verdict: &WeekVerdict) -> Result<String> {
        static PASSING: AtomicUsize = AtomicUsize::new(0);
        let name = if verdict.lasts() {
            key
        } else {
            format!("once-{}", PASSING.fetch_add(1, Relaxed))
        };
        files::replace(
            &self.folder,
            &format!("{CACHE}/{name}"),
            &serde_json::to_vec(verdict)?,
        )?;
        Ok(name)
    }

    /// Clears away the files and the verdicts that this run had no use for, and records the run.
    pub fn finish(&self, ending: Ending) -> Result<SetAside> {
        let (files, set_aside) = self.files.close()?;
        let mut manifest = self.manifest.clone();
        manifest.files = files;
        manifest.marks = ending.marks;
        manifest.adjustments = ending.adjustments;
        manifest.column = ending.column.or(self.earlier.column.clone());
        manifest.write(&self.folder)?;
        for entry in fs::read_dir(self.folder.join(CACHE))?.flatten() {
            if !ending
                .verdicts
                .contains(&*entry.file_name().to_string_lossy())
            {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(set_aside)
    }
}

/// What the next run must know of this one. See [`Manifest`].
pub struct Ending<'a> {
    pub marks: BTreeMap<String, String>,
    pub adjustments: BTreeMap<String, Grounds>,
    pub column: Option<String>,
    /// The names in the cache that are in use.
    pub verdicts: BTreeSet<&'a str>,
}

/// A run that was refused leaves no folder behind.
impl Drop for Output {
    fn drop(&mut self) {
        if !self.folder.join(manifest::FILE).exists() {
            self.lock = None;
            let _ = fs::remove_file(self.folder.join(LOCK));
            let _ = fs::remove_dir(&self.folder);
        }
    }
}
