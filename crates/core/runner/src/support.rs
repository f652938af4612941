//! Keeps `harness` and the course's libraries compiled in the cache, where rustc can link them.

mod recipe;

use crate::compiling::{self, Outcome};
use crate::{Runner, folders};
use anyhow::{Context, Result, bail};
use course::{Library, Week};
use recipe::Files;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::SystemTime;

const HARNESS: &str = "harness";
const PREBUILT_BY: &str = include_str!(concat!(env!("OUT_DIR"), "/version.txt"));
static PREBUILT_HARNESS: &[u8] =
    include_bytes!(concat!(env!("OUT_DIR"), "/harness/libharness.rlib"));

/// The compiled libraries that one build links.
pub struct Support {
    root: PathBuf,
    names: Vec<String>,
}

/// The course's own code is compiled here, so rustc runs unconfined. Whatever is missing or out of
/// date is compiled.
impl Support {
    /// `harness`, and the libraries that the week's exercises may use.
    pub fn for_exercises(runner: &Runner, week: &Week) -> Result<Support> {
        Support::with(runner, runner.libraries_of(week))
    }

    /// `checker`, and every library of the course.
    pub fn for_checks(runner: &Runner) -> Result<Support> {
        let mut support = Support::with(runner, &runner.libraries.for_exercises)?;
        support.add(runner, "checker", recipe::CHECKER)?;
        support.add_all(runner, &runner.libraries.for_checks)?;
        Ok(support)
    }

    fn with(runner: &Runner, libraries: &[Library]) -> Result<Support> {
        let mut support = Support {
            root: runner.cache.join("support"),
            names: Vec::new(),
        };
        support.add(runner, HARNESS, recipe::HARNESS)?;
        support.add_all(runner, libraries)?;
        Ok(support)
    }

    fn add_all(&mut self, runner: &Runner, libraries: &[Library]) -> Result<()> {
        for Library { name, files } in libraries {
            let files: Vec<_> = files
                .iter()
                .map(|(path, text)| (&**path, &**text))
                .collect();
            self.add(runner, name, &files)?;
        }
        Ok(())
    }

    fn add(&mut self, runner: &Runner, name: &str, files: Files) -> Result<()> {
        let compiler = &runner.compiler;
        let (folder, rlib) = (self.root.join(name), recipe::rlib(&self.root, name));
        let digests: Vec<_> = (files.iter())
            .map(|(path, text)| (path, harness::digest(text.as_bytes())))
            .collect();
        let inputs = (digests, self.versions(), recipe::FLAGS, &compiler.version);
        folders::make_if_stale(&rlib, inputs, || {
            let fault = || format!("cannot compile the library {name} in {}", folder.display());
            // An installed grader may meet another compiler than the one that built it.
            if name == HARNESS && compiler.version == PREBUILT_BY {
                return fs::write(&rlib, PREBUILT_HARNESS).with_context(fault);
            }
            let rustc = recipe::command(&compiler.rustc, &self.root, name, files, &self.names);
            let mut rustc = rustc.with_context(fault)?;
            match compiling::run(&mut rustc, Stdio::null(), &runner.cancelled)? {
                Outcome::Built(_) => Ok(()),
                Outcome::Failed(said) => bail!("{}: {said}", fault()),
                Outcome::TimedOut => bail!("{}: rustc did not finish", fault()),
            }
        })?;
        self.names.push(name.to_string());
        Ok(())
    }

    /// Changes whenever a library is made again, after which all that links it must be too.
    pub fn versions(&self) -> Vec<Option<SystemTime>> {
        let version = |name: &String| recipe::rlib(&self.root, name).metadata()?.modified();
        self.names.iter().map(|name| version(name).ok()).collect()
    }

    /// All that rustc must be able to read.
    pub fn folders(&self) -> impl Iterator<Item = PathBuf> {
        self.names.iter().map(|name| self.root.join(name))
    }

    /// Adds what any code of a week is compiled with, so that it behaves as under `cargo run`.
    pub fn add_flags<'a>(&self, rustc: &'a mut Command, edition: &str) -> &'a mut Command {
        for (name, folder) in self.names.iter().zip(self.folders()) {
            rustc.args(["--extern", name, "-L"]).arg(folder);
        }
        rustc
            .args(["--edition", edition, "-Cdebuginfo=0"])
            .args(["-Coverflow-checks=on", "-Cdebug-assertions=on"])
    }
}
