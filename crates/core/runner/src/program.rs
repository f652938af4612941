//! A built week, moved out of the build folder so that a rebuild cannot disturb it.

use crate::environment::CargoVariables;
use crate::glue::{Part, Sources};
use crate::home::Home;
use crate::idle::Idle;
use crate::process::Launch;
use crate::rustc::{BuildFolder, Built};
use crate::{Access, Confined, Limits, Runner, Session, platform};
use anyhow::{Context, Result};
use course::AnswerFile;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Why an exercise's own file is not in a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Breakage {
    /// With rustc's first error.
    CompileError(String),
    /// A public item is missing, private, or has other types than in the stub.
    SignatureChanged,
    /// The file compiles, but its tests or checkpoints then do not. With rustc's first error.
    ChecksDoNotFit(Part, String),
}

pub struct Program {
    /// First, so that they end before their folder is removed.
    idle: Option<Idle>,
    runner: Runner,
    home: Home,
    variables: CargoVariables,
    /// `None` if the code uses no files, so that any number of sessions can run at once.
    turn: Option<Mutex<()>>,
    breakages: Vec<Option<Breakage>>,
    /// What each exercise was built from.
    pub(crate) sources: Vec<Option<AnswerFile>>,
    warnings: Vec<Option<String>>,
}

impl Program {
    /// `built` is `None` if no exercise was left to build. Such a program takes no calls.
    pub(crate) fn adopt(
        folder: BuildFolder,
        built: Option<Built>,
        sources: &Sources,
        breakages: Vec<Option<Breakage>>,
    ) -> Result<Program> {
        let (built, warnings) = built.map(|it| (it.executable, it.warnings)).unzip();
        if let Some(built) = built {
            backups::rename(&built, &folder.home.executable())
                .with_context(|| format!("cannot move {}", built.display()))?;
            platform::move_line_tables(&built, &folder.home.executable());
        }
        Ok(Program {
            idle: folder.is_stateless.then(Idle::default),
            runner: folder.runner.clone(),
            home: folder.home,
            variables: folder.variables,
            turn: folder.may_use_system.then(Mutex::default),
            breakages,
            sources: sources.iter().map(|source| source.cloned()).collect(),
            warnings: warnings.unwrap_or_default(),
        })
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
    pub fn source(&self, index: usize) -> Option<&AnswerFile> {
        self.sources[index].as_ref()
    }

    /// Runs a program that was built for `Purpose::OwnView`, with our streams and no limits.
    pub fn run_on_terminal(&self, folder: &Path) -> Result<ExitStatus> {
        let mut command = Command::new(self.home.executable());
        self.variables.set_for(&mut command);
        platform::add_library_path(&mut command, &self.runner.compiler);
        let status = command.current_dir(folder).status();
        status.context("cannot start the week's view")
    }

    pub fn session(&self, limits: Limits) -> Session<'_> {
        Session::new(self, limits)
    }

    /// Whether it may use files, so that sessions at the same time could disturb each other.
    pub fn needs_turns(&self) -> bool {
        self.turn.is_some()
    }

    /// Waits until no other caller has the turn, and puts the program's files back as they were
    /// handed out. Sessions that end before the guard is dropped then meet no other's files.
    pub fn take_turn(&self) -> Result<Option<MutexGuard<'_, ()>>> {
        let Some(turn) = &self.turn else {
            return Ok(None);
        };
        let turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        self.home.reset_scratch()?;
        Ok(Some(turn))
    }
}

impl Launch for Program {
    fn runner(&self) -> &Runner {
        &self.runner
    }

    fn idle(&self) -> Option<&Idle> {
        self.idle.as_ref()
    }

    fn temp_folder(&self) -> Option<PathBuf> {
        Some(self.home.temp_folder())
    }

    fn command(&self, run_folder: Option<&Path>) -> Result<Confined> {
        let (compiler, home) = (&self.runner.compiler, &self.home);
        let mut access = Access {
            read: vec![home.executable(), compiler.library_folder()],
            write: vec![home.crate_folder(), home.temp_folder()],
        };
        access.write.extend(run_folder.map(Path::to_path_buf));
        for folder in &access.write {
            // An earlier call may have removed it.
            let _ = fs::create_dir_all(folder);
        }
        let mut confined = self.runner.command(&home.executable(), access)?;
        let command = confined.command.current_dir(home.crate_folder());
        platform::set_program_environment(command, compiler, &home.temp_folder());
        self.variables.set_for(command);
        Ok(confined)
    }
}
