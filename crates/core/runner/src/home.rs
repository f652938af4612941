//! The folder of one program: its executable, the week's data files, and its temporary files.

use crate::folders;
use anyhow::{Context, Result};
use backups::FileLock;
use course::Week;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

/// It is claimed before the build, since `env!("CARGO_MANIFEST_DIR")` puts its path in the program.
pub struct Home {
    folder: PathBuf,
    week_name: String,
    /// Each by its path in the week.
    data_files: Vec<(String, String)>,
    _claim: FileLock,
}

impl Home {
    /// A program that touches no file needs none of the week's.
    pub fn claim(parent: &Path, week: &Week, with_files: bool) -> Result<Home> {
        let (folder, claim) = folders::claim_empty(parent)?;
        let is_code = |path: &str| path.starts_with("src/") && path.ends_with(".rs");
        let data_files = week
            .starter
            .files()
            .filter(|(path, _)| with_files && !is_code(path));
        let home = Home {
            folder,
            week_name: week.name.clone(),
            data_files: data_files
                .map(|(path, text)| (path.to_string(), text.to_string()))
                .collect(),
            _claim: claim,
        };
        home.reset_scratch()?;
        Ok(home)
    }

    pub fn executable(&self) -> PathBuf {
        self.folder.join(format!("week{EXE_SUFFIX}"))
    }

    /// Stands for the student's crate. The program runs in it, as a test does under cargo.
    pub fn crate_folder(&self) -> PathBuf {
        self.scratch().join("exercises").join(&self.week_name)
    }

    pub fn temp_folder(&self) -> PathBuf {
        self.scratch().join("tmp")
    }

    fn scratch(&self) -> PathBuf {
        self.folder.join("scratch")
    }

    /// Undoes all that the program has done to its files. It must not be running.
    pub fn reset_scratch(&self) -> Result<()> {
        let scratch = self.scratch();
        folders::remove(&scratch)
            .and_then(|()| fs::create_dir_all(self.crate_folder()))
            .and_then(|()| fs::create_dir(self.temp_folder()))
            .with_context(|| format!("cannot make {}", scratch.display()))?;
        for (path, text) in &self.data_files {
            folders::write(&self.crate_folder().join(path), text)?;
        }
        Ok(())
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        let _ = folders::remove(&self.folder);
    }
}
