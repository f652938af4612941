//! Where a drawing goes. Whatever a save replaces is backed up, and a draft outlives a closed window.

use super::drawing::Drawing;
use crate::recorder::Recorder;
use anyhow::{Context, Result, ensure};
use backups::{Backups, Change, STATE_FOLDER};
use course::Origin;
use mapfile::{Family, Options};
use std::path::{Path, PathBuf};

const DRAFT: &str = "draft-map.txt";

pub struct Saver {
    course_root: PathBuf,
    /// The file to save in. One of another family never is: it would be converted.
    file: Option<PathBuf>,
    /// The start of a name to suggest.
    stem: String,
    /// The drawing as it was opened, or last saved.
    saved: Drawing,
    has_draft: bool,
}

impl Saver {
    pub fn new(recorder: &Recorder, course_root: &Path, drawing: &Drawing) -> Saver {
        let source = recorder.map_file.as_deref();
        let is_solution = |path: &Path| {
            recorder.answers.origin == Origin::Solutions
                && path.starts_with(course_root.join("solutions"))
        };
        let is_own = |path: &&Path| {
            recorder.map.family == Family::Ours && !is_solution(path) && !path.ends_with(DRAFT)
        };
        Saver {
            course_root: course_root.into(),
            file: source.filter(is_own).map(Path::to_owned),
            stem: source
                .and_then(Path::file_stem)
                .map_or("maze".into(), |stem| {
                    format!("{}-edited", stem.to_string_lossy())
                }),
            saved: drawing.clone(),
            has_draft: false,
        }
    }

    /// The name of the file to save in, if there is one yet.
    pub fn name(&self) -> Option<String> {
        Some(self.file.as_ref()?.file_name()?.to_string_lossy().into())
    }

    /// A name that no file in the current folder has.
    pub fn unused_name(&self) -> String {
        let numbered = (2..).map(|number| format!("{}-{number}.txt", self.stem));
        let mut names = [format!("{}.txt", self.stem)].into_iter().chain(numbered);
        names
            .find(|name| !Path::new(name).exists())
            .unwrap_or_default()
    }

    pub fn has_changes(&self, drawing: &Drawing) -> bool {
        self.saved != *drawing
    }

    /// Saves under a new name, or else in the same file, and says what happened.
    pub fn save(
        &mut self,
        drawing: &Drawing,
        new_name: Option<&Path>,
        rules: &Options,
    ) -> Result<String> {
        let path = new_name
            .or(self.file.as_deref())
            .context("it has no name yet")?;
        if new_name.is_some() && path.exists() {
            let is_ours = |map: mapfile::Map| map.family == Family::Ours;
            ensure!(
                path.is_file() && mapfile::load(path, rules).is_ok_and(is_ours),
                "that name is taken, and not by a Search Lab map; type another"
            );
        }
        // Through a link, it is the file behind it that changes.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let changes = [Change::write(target, drawing.text())];
        let replaced = Backups::open(&self.course_root)?.overwrite("edit map", &changes)?;
        self.file = Some(path.to_owned());
        self.saved = drawing.clone();
        let name = self.name().unwrap_or_default();
        Ok(match replaced.saved_in {
            Some(folder) => format!("Saved {name}. The old one is in {}", self.shown(&folder)),
            None => format!("Saved {name}."),
        })
    }

    /// The first draft backs up any that an earlier run left. Later ones replace only their own.
    pub fn keep_draft(&mut self, drawing: &Drawing) -> Result<()> {
        let backups = Backups::open(&self.course_root)?;
        if self.has_draft {
            return backups.write_state(DRAFT, &drawing.text());
        }
        backups.overwrite("map draft", &[Change::write(self.draft(), drawing.text())])?;
        self.has_draft = true;
        Ok(())
    }

    pub fn reminder(&self, drawing: &Drawing) -> Option<String> {
        let draft = if self.has_draft {
            format!(" A draft is in {}", self.shown(&self.draft()))
        } else {
            String::new()
        };
        self.has_changes(drawing)
            .then(|| format!("Your map is not saved.{draft}"))
    }

    fn draft(&self) -> PathBuf {
        self.course_root.join(STATE_FOLDER).join(DRAFT)
    }

    fn shown(&self, path: &Path) -> String {
        let inside = path.strip_prefix(&self.course_root);
        inside.unwrap_or(path).display().to_string()
    }
}
