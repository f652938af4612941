//! Reads the folder to import from, and nothing that a link in it leads out to.

use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_GIVEN_FILES: usize = 100;
/// From an exercise to the root of its track.
const MAX_LEVELS: usize = 3;
const LICENCE_NAMES: [&str; 6] = [
    "LICENSE",
    "LICENCE",
    "UNLICENSE",
    "COPYING",
    "NOTICE",
    "AUTHORS",
];

pub struct Source {
    pub folder: PathBuf,
    /// The repository that `folder` is a part of, or else `folder`.
    pub project: PathBuf,
    /// The nearest licence files, by name.
    pub licences: BTreeMap<String, String>,
}

impl Source {
    pub fn open(folder: &Path, course: &Path) -> Result<Source> {
        let shown = folder.display();
        ensure!(
            folder.is_dir(),
            "{shown} is not a folder. Name a folder on this computer; clone a repository first."
        );
        let (folder, course) = (fs::canonicalize(folder)?, fs::canonicalize(course)?);
        let is_project = |it: &&Path| {
            let is_track = it.join("config.json").is_file() && it.join("exercises").is_dir();
            is_track || it.join(".git").exists()
        };
        // A repository around the course has the course's licence.
        let outer = folder.ancestors().take(MAX_LEVELS + 1);
        let mut outer = outer.take_while(|it| !course.starts_with(it));
        let mut source = Source {
            project: outer.find(is_project).unwrap_or(&folder).to_path_buf(),
            folder,
            licences: BTreeMap::new(),
        };
        source.licences = source.licences_for(&source.folder)?;
        Ok(source)
    }

    /// `None` if there is no such file. Only the licence and the track's own files lie above `folder`.
    pub fn read(&self, path: &Path) -> Result<Option<String>> {
        if path.symlink_metadata().is_err() {
            return Ok(None);
        }
        let shown = self.shown(path);
        let real = self.resolve(path)?;
        ensure!(
            real.metadata()?.len() <= MAX_FILE_BYTES,
            "{shown} is over the limit of 1 MiB"
        );
        let text = course::read_text(&real)?;
        ensure!(!text.contains('\0'), "{shown} is not text");
        Ok(Some(text))
    }

    /// The text of the first of these files that is there.
    pub fn read_any(&self, folder: &Path, names: &[&str]) -> Result<Option<String>> {
        let mut texts = names.iter().map(|name| self.read(&folder.join(name)));
        texts.find_map(Result::transpose).transpose()
    }

    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        let shown = self.shown(path);
        let real = fs::canonicalize(path).with_context(|| format!("cannot read {shown}"))?;
        let is_inside = path.starts_with(&self.folder);
        let bound = if is_inside {
            &self.folder
        } else {
            &self.project
        };
        ensure!(
            real.starts_with(bound),
            "{shown} leads out of the folder that is being imported"
        );
        Ok(real)
    }

    /// What a folder holds, in order, without hidden files and build output.
    pub fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = self
            .resolve(folder)
            .ok()
            .and_then(|_| fs::read_dir(folder).ok());
        let entries = entries.into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| !name_of(path).starts_with('.') && !path.ends_with("target"));
        paths.sort();
        paths
    }

    /// The text files below a folder that `is_wanted` takes, by their paths from it.
    pub fn files_below(
        &self,
        folder: &Path,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Result<BTreeMap<String, String>> {
        let (mut files, mut waiting) = (BTreeMap::new(), self.entries(folder));
        while let Some(path) = waiting.pop() {
            if !is_wanted(&path) {
                continue;
            } else if path.is_dir() && !path.is_symlink() {
                waiting.extend(self.entries(&path));
            } else if let Ok(Some(text)) = self.read(&path) {
                // If the code needs one that was left out, the proof names it.
                let name = path.strip_prefix(folder)?.to_string_lossy();
                files.insert(name.replace('\\', "/"), text);
            }
            ensure!(
                files.len() <= MAX_GIVEN_FILES,
                "{} has more files than the limit of {MAX_GIVEN_FILES}",
                self.shown(folder)
            );
        }
        Ok(files)
    }

    pub fn shown(&self, path: &Path) -> String {
        let path = path.strip_prefix(&self.project).unwrap_or(path);
        path.to_string_lossy().replace('\\', "/")
    }

    pub fn licences_for(&self, folder: &Path) -> Result<BTreeMap<String, String>> {
        let mut licences = BTreeMap::new();
        for folder in folder
            .ancestors()
            .take_while(|it| it.starts_with(&self.project))
        {
            for path in self.entries(folder) {
                let name = name_of(&path);
                let stem = name.split(['.', '-', '_']).next().unwrap_or_default();
                if LICENCE_NAMES.contains(&&*stem.to_uppercase())
                    && !name.ends_with(".rs")
                    && path.is_file()
                    && let Some(text) = self.read(&path)?
                {
                    licences.entry(name).or_insert(text);
                }
            }
        }
        Ok(licences)
    }
}

pub fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
