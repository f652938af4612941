//! Where a drawing goes. Whatever a save replaces is backed up, and a draft outlives a closed window.

use super::drawing::Drawing;
use crate::recorder::Recorder;
use anyhow::{Context, Result, ensure};
use backups::{Backups, Change, STATE_FOLDER, checksum};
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
    /// The checksum of the last draft that it wrote.
    draft: Option<String>,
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
            draft: None,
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
        let changes = [Change::write(self.located(path)?, drawing.text())];
        let replaced = Backups::open(&self.course_root)?.overwrite("edit map", &changes)?;
        self.file = Some(path.to_owned());
        self.saved = drawing.clone();
        let name = self.name().unwrap_or_default();
        Ok(match replaced.saved_in {
            Some(folder) => format!(
                "Saved {name}. The old one is in {}",
                terminal::slashed(&folder)
            ),
            None => format!("Saved {name}."),
        })
    }

    /// The file behind `path`, which may be a link: from the course's root if it is in the course,
    /// so that its backup has the same place. Only two canonical paths can be compared, since
    /// making one so resolves links, and on Windows adds a prefix.
    fn located(&self, path: &Path) -> Result<PathBuf> {
        let Ok(file) = path.canonicalize() else {
            return Ok(std::path::absolute(path)?);
        };
        let root = self.course_root.canonicalize()?;
        Ok(file.strip_prefix(root).unwrap_or(&file).to_owned())
    }

    /// A draft replaces its own earlier one, and backs up that of any other map or run.
    pub fn keep_draft(&mut self, drawing: &Drawing) -> Result<()> {
        let (backups, text) = (Backups::open(&self.course_root)?, drawing.text());
        if self.owns_draft() {
            backups.write_state(DRAFT, &text)?;
        } else {
            backups.overwrite("map draft", &[Change::write(self.draft_file(), &*text)])?;
        }
        self.draft = Some(checksum(&text));
        Ok(())
    }

    fn owns_draft(&self) -> bool {
        let found = backups::read(&self.draft_file()).ok().flatten();
        found.is_some_and(|text| Some(checksum(&text)) == self.draft)
    }

    pub fn reminder(&self, drawing: &Drawing) -> Option<String> {
        let draft = match self.draft {
            None => String::new(),
            Some(_) if self.owns_draft() => format!(" A draft is in {STATE_FOLDER}/{DRAFT}"),
            Some(_) => format!(" A draft is in {STATE_FOLDER}/backups/"),
        };
        self.has_changes(drawing)
            .then(|| format!("Your map is not saved.{draft}"))
    }

    fn draft_file(&self) -> PathBuf {
        self.course_root.join(STATE_FOLDER).join(DRAFT)
    }
}
