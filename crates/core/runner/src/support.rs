//! Keeps `harness` and the course's libraries compiled in the cache, where rustc can link them.

mod recipe;

pub use recipe::Library;

use crate::compiler::Compiler;
use crate::compiling::{self, Outcome};
use crate::folders;
use anyhow::{Context, Result, bail};
use course::Week;
use recipe::HARNESS;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::SystemTime;

const PREBUILT_BY: &str = include_str!(concat!(env!("OUT_DIR"), "/version.txt"));
static PREBUILT_HARNESS: &[u8] =
    include_bytes!(concat!(env!("OUT_DIR"), "/harness/libharness.rlib"));

/// The compiled libraries that one build links.
pub struct Support {
    root: PathBuf,
    names: Vec<&'static str>,
}

impl Support {
    /// Compiles whatever is missing or out of date. This is the course's own code, so rustc runs
    /// unconfined.
    pub fn prepare<'a>(
        cache: &Path,
        compiler: &Compiler,
        libraries: impl Iterator<Item = &'a Library>,
        cancelled: &AtomicBool,
    ) -> Result<Support> {
        let mut support = Support {
            root: cache.join("support"),
            names: Vec::new(),
        };
        for library in [&HARNESS].into_iter().chain(libraries) {
            support.add(compiler, library, cancelled)?;
        }
        Ok(support)
    }

    fn add(
        &mut self,
        compiler: &Compiler,
        library: &Library,
        cancelled: &AtomicBool,
    ) -> Result<()> {
        let name = library.name;
        let (folder, rlib) = (self.root.join(name), recipe::rlib(&self.root, name));
        let needs: Vec<_> = library.needs.iter().map(|it| self.version(it)).collect();
        let inputs = (library, needs, recipe::FLAGS, &compiler.version);
        folders::make_if_stale(&rlib, inputs, || {
            let fault = || format!("cannot prepare {}", folder.display());
            // An installed grader may meet another compiler than the one that built it.
            if name == HARNESS.name && compiler.version == PREBUILT_BY {
                return fs::write(&rlib, PREBUILT_HARNESS).with_context(fault);
            }
            let rustc = recipe::command(&compiler.rustc, &self.root, library, &self.names);
            match compiling::run(&mut rustc.with_context(fault)?, Stdio::null(), cancelled)? {
                Outcome::Built(_) => Ok(()),
                Outcome::Failed(said) => bail!("{}: {said}", fault()),
                Outcome::TimedOut => bail!("{}: rustc did not finish", fault()),
            }
        })?;
        self.names.push(name);
        Ok(())
    }

    /// Changes whenever a library is made again, after which all that links it must be too.
    fn version(&self, name: &str) -> Option<SystemTime> {
        let metadata = recipe::rlib(&self.root, name).metadata();
        metadata.and_then(|it| it.modified()).ok()
    }

    pub fn versions(&self) -> Vec<Option<SystemTime>> {
        self.names.iter().map(|name| self.version(name)).collect()
    }

    /// All that rustc must be able to read.
    pub fn folders(&self) -> impl Iterator<Item = PathBuf> {
        self.names.iter().map(|name| self.root.join(name))
    }

    /// Adds what any code of a week is compiled with, so that it behaves as under `cargo run`.
    pub fn add_flags<'a>(&self, rustc: &'a mut Command, week: &Week) -> &'a mut Command {
        for (name, folder) in self.names.iter().zip(self.folders()) {
            rustc.args(["--extern", name, "-L"]).arg(folder);
        }
        rustc
            .args(["--edition", week.edition, "-Cdebuginfo=0"])
            .args(["-Coverflow-checks=on", "-Cdebug-assertions=on"])
    }
}
