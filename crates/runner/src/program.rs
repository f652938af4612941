//! A built week, moved out of the build folder so that a rebuild cannot disturb it.

use crate::{Access, Breakage, Limits, Runner, Session, folders, platform};
use anyhow::{Context, Result};
use course::Week;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Program {
    pub(crate) runner: Runner,
    folder: PathBuf,
    executable: PathBuf,
    breakages: Vec<Option<Breakage>>,
    _claim: File,
}

impl Program {
    pub(crate) fn adopt(
        runner: &Runner,
        week: &Week,
        built: &Path,
        breakages: Vec<Option<Breakage>>,
    ) -> Result<Program> {
        let (folder, claim) = folders::claim_empty(&runner.work_folder().join("run"))?;
        let program = Program {
            runner: runner.clone(),
            executable: folder.join(built.file_name().unwrap_or_default()),
            folder,
            breakages,
            _claim: claim,
        };
        fs::rename(built, &program.executable)
            .and_then(|()| fs::create_dir(program.scratch()))
            .with_context(|| format!("cannot move {}", built.display()))?;
        for (path, text) in week.starter.files() {
            if !path.starts_with("src/") {
                folders::write(&program.scratch().join(path), text)?;
            }
        }
        Ok(program)
    }

    /// Why the exercise at this index was built from its stub, if its own file was to blame.
    pub fn breakage(&self, index: usize) -> Option<&Breakage> {
        self.breakages[index].as_ref()
    }

    pub fn session(&self, limits: Limits) -> Session<'_> {
        Session::new(self, limits)
    }

    fn scratch(&self) -> PathBuf {
        self.folder.join("scratch")
    }

    pub(crate) fn command(&self) -> Result<Command> {
        let compiler = &self.runner.compiler;
        let access = Access {
            read: vec![self.executable.clone(), compiler.library_folder()],
            write: vec![self.scratch()],
        };
        // An earlier call may have removed it.
        let _ = fs::create_dir(self.scratch());
        let mut command = self.runner.command(&self.executable, access)?;
        command.current_dir(self.scratch());
        platform::set_program_environment(&mut command, compiler);
        Ok(command)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}
