//! A built week, moved out of the build folder so that a rebuild cannot disturb it.

use crate::glue::Sources;
use crate::rustc::Built;
use crate::{Access, Breakage, Limits, Runner, Session, folders, platform};
use anyhow::{Context, Result};
use backups::FileLock;
use course::Week;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

pub struct Program {
    pub(crate) runner: Runner,
    folder: PathBuf,
    executable: PathBuf,
    breakages: Vec<Option<Breakage>>,
    /// The text that each exercise was built from.
    pub(crate) sources: Vec<Option<String>>,
    warnings: Vec<Option<String>>,
    _claim: FileLock,
}

impl Program {
    /// `built` is `None` if no exercise was left to build. Such a program takes no calls.
    pub(crate) fn adopt(
        runner: &Runner,
        week: &Week,
        built: Option<Built>,
        sources: &Sources,
        breakages: Vec<Option<Breakage>>,
    ) -> Result<Program> {
        let (folder, claim) = folders::claim_empty(&runner.work_folder().join("run"))?;
        let (built, warnings) = built.map(|it| (it.executable, it.warnings)).unzip();
        let program = Program {
            runner: runner.clone(),
            executable: folder.join(format!("week{EXE_SUFFIX}")),
            folder,
            breakages,
            sources: sources.iter().map(|it| it.map(str::to_string)).collect(),
            warnings: warnings.unwrap_or_default(),
            _claim: claim,
        };
        let Some(built) = built else {
            return Ok(program);
        };
        backups::rename(&built, &program.executable)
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

    /// What rustc said of the exercise's file that may point at a bug.
    pub fn warning(&self, index: usize) -> Option<&str> {
        self.warnings.get(index)?.as_deref()
    }

    /// The exercise's own file or its stub, if it is in the program at all.
    pub fn source(&self, index: usize) -> Option<&str> {
        self.sources[index].as_deref()
    }

    /// Runs a program that was built for `Purpose::OwnView`, with our streams and no limits.
    pub fn run_on_terminal(&self, folder: &Path) -> Result<ExitStatus> {
        let mut command = Command::new(&self.executable);
        platform::add_library_path(&mut command, &self.runner.compiler);
        let status = command.current_dir(folder).status();
        status.context("cannot start the week's view")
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
