//! Builds a week's checker: the `check.rs` of the week and of the course, as a program of their own.
//!
//! It is the course's code and links none of a student's, so it runs unconfined.

use crate::compiling::{self, Outcome};
use crate::idle::Idle;
use crate::process::Launch;
use crate::support::Support;
use crate::{Confined, Limits, Runner, Session, folders, platform};
use anyhow::{Result, bail};
use course::{CHECKER_FILE, Sources, Week};
use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

/// For one question, which may be about all the calls of an exercise.
const QUESTION_CPU: Duration = Duration::from_secs(20);
const HEAP_BYTES: usize = 1 << 30;

pub struct Checker {
    runner: Runner,
    executable: PathBuf,
    idle: Idle,
}

impl Runner {
    /// `None` if neither the week nor its course has a `check.rs`. It is compiled only when one of
    /// them has changed.
    pub fn checker(&self, week: &Week) -> Result<Option<Checker>> {
        let mut files = week.checker_sources()?;
        let root = format!("{}/__checker.rs", week.name);
        let Some(glue) = glue(week, &mut files)? else {
            return Ok(None);
        };
        files.insert(root.clone(), glue);

        let support = Support::for_checks(self)?;
        let folder = self
            .cache
            .join("support")
            .join(format!("{}.check", week.name));
        let executable = folder.join(format!("checker{EXE_SUFFIX}"));
        let digests: Vec<_> = (files.iter())
            .map(|(path, text)| (path, harness::digest(text.as_bytes())))
            .collect();
        folders::make_if_stale(&executable, (digests, support.versions()), || {
            // So that rustc's errors have the paths that a teacher knows.
            folders::mirror(&folder.join("checks"), &files)?;
            let mut rustc = Command::new(&self.compiler.rustc);
            platform::add_link_flags(&mut rustc);
            support
                .add_flags(&mut rustc, "2024")
                .current_dir(&folder)
                .args([
                    "-Copt-level=1",
                    "-Awarnings",
                    "--crate-name=__checker",
                    "-o",
                ])
                .arg(&executable)
                .arg(format!("checks/{root}"));
            match compiling::run(&mut rustc, Stdio::null(), &self.cancelled)? {
                Outcome::Built(_) => Ok(()),
                Outcome::Failed(said) => bail!(
                    "the checker of {} does not compile. A teacher must mend it; a student needs a \
                     fresh copy of checks/. rustc said:\n{}",
                    week.name,
                    said.trim_end()
                ),
                Outcome::TimedOut => bail!("rustc did not finish the checker of {}", week.name),
            }
        })?;
        Ok(Some(Checker {
            runner: self.clone(),
            executable,
            idle: Idle::default(),
        }))
    }
}

/// The program's root. Also gives each `check.rs` among `files` the items that it lacks.
fn glue(week: &Week, files: &mut Sources) -> Result<Option<String>> {
    let (mut modules, mut extras) = (String::new(), String::new());
    for (path, module, declaration) in [
        (&*week.checker_path(), "check", "mod check;"),
        (
            CHECKER_FILE,
            "course",
            "#[path = \"../check.rs\"] mod course;",
        ),
    ] {
        if let Some(code) = files.get_mut(path) {
            *code += "\npub use ::checker::defaults::*;\n";
            modules += declaration;
            extras += &format!("{module}::EXTRAS, ");
        }
    }
    if modules.is_empty() {
        return Ok(None);
    }
    let mut checkers = String::new();
    for name in week.checked_functions()? {
        checkers += &format!("({name:?}, |call| Check::check(&check::{name}, call)),\n");
    }
    Ok(Some(format!(
        "{modules}\nuse checker::serve::{{Check, Program}};\n\
         static PROGRAM: Program = Program {{ extras: &[{extras}], checkers: &[\n{checkers}] }};\n\
         fn main() {{ harness::serve(&[|request| PROGRAM.answer(request)]) }}\n"
    )))
}

impl Checker {
    pub fn session(&self) -> Session<'_> {
        let limits = Limits {
            call_cpu: QUESTION_CPU,
            heap_bytes: HEAP_BYTES,
            ..Limits::default()
        };
        Session::new(self, limits)
    }
}

impl Launch for Checker {
    fn runner(&self) -> &Runner {
        &self.runner
    }

    fn idle(&self) -> Option<&Idle> {
        Some(&self.idle)
    }

    fn command(&self, _: Option<&Path>) -> Result<Confined> {
        let mut command = Command::new(&self.executable);
        platform::add_library_path(&mut command, &self.runner.compiler);
        Ok(Confined {
            command,
            watch: None,
        })
    }
}
