//! Builds a week with rustc, and calls into it in a child process under limits.
//!
//! The program that is built only takes calls and returns values. Whether a value is right is
//! decided elsewhere.

mod building;
mod calls;
mod checker;
mod compiler;
mod compiling;
mod confinement;
pub mod cores;
mod counting;
mod dependencies;
mod diagnostics;
mod environment;
mod folders;
mod glue;
mod home;
mod idle;
mod kept;
mod limits;
mod lints;
mod platform;
mod process;
mod program;
mod purpose;
mod ran;
mod reach;
mod rustc;
mod session;
mod stub_library;
mod support;
mod tracing;

pub use building::BrokenChecks;
pub use calls::{
    case_call, checkpoint_call, count_call, inputs_call, list_tests_call, main_call, panic_call,
    prediction_call, run_call, test_call,
};
pub use checker::Checker;
pub use confinement::{Access, Confined, Confinement, Refused, Watch};
pub use counting::Uncounted;
pub use diagnostics::Lint;
pub use glue::tests::GIVEN_PREFIX;
pub use glue::{Part, left_out};
pub use harness::protocol::{Accident, Call, Place, TestListing};
pub use harness::{Tally, Wire};
pub use limits::Limits;
pub use program::{Breakage, Program};
pub use purpose::Purpose;
pub use ran::{MAX_RUN_BYTES, Ran};
pub use reach::Reach;
pub use session::{Pointless, Reply, Session};
pub use tracing::{CallMade, Mention, ProbesRefused, Refusal, TraceOrder, Traced, marked_probe};

use anyhow::Result;
use compiler::Compiler;
use course::{Course, Libraries, Library, Week};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// How often a wait looks up to see whether it was cancelled or has gone on too long.
const POLL: Duration = Duration::from_millis(20);

#[derive(Clone)]
pub struct Runner {
    compiler: Arc<Compiler>,
    cache: PathBuf,
    libraries: Arc<Libraries>,
    /// Where builds happen, if not in the cache.
    private_folder: Option<PathBuf>,
    confinement: Option<Arc<dyn Confinement>>,
    cancelled: Arc<AtomicBool>,
}

/// The error of whatever was running when the flag given to `cancelled_by` was set.
#[derive(Debug)]
pub struct Cancelled;

impl std::error::Error for Cancelled {}

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("cancelled")
    }
}

impl Runner {
    /// Works in the course's own cache, with its libraries.
    pub fn of(course: &Course) -> Result<Runner> {
        Runner::new(course.cache_folder(), course.libraries()?)
    }

    /// Finds the compiler. Everything in `cache` may be deleted between runs. The libraries are
    /// compiled when they are first needed.
    pub fn new(cache: impl AsRef<Path>, libraries: Libraries) -> Result<Runner> {
        let cache = std::path::absolute(cache)?;
        Ok(Runner {
            compiler: Arc::new(Compiler::find(&cache)?),
            cache,
            libraries: Arc::new(libraries),
            private_folder: None,
            confinement: None,
            cancelled: Arc::default(),
        })
    }

    #[must_use]
    pub fn confined(mut self, confinement: Arc<dyn Confinement>) -> Runner {
        self.confinement = Some(confinement);
        self
    }

    #[must_use]
    pub fn cancelled_by(mut self, flag: Arc<AtomicBool>) -> Runner {
        self.cancelled = flag;
        self
    }

    /// A runner for code that is built once: it works in `folder`, an absolute path, and leaves
    /// nothing of that code in the cache.
    #[must_use]
    pub fn working_in(&self, folder: &Path) -> Runner {
        Runner {
            private_folder: Some(folder.to_path_buf()),
            ..self.clone()
        }
    }

    /// All that `rustc -vV` prints.
    pub fn compiler_version(&self) -> &str {
        &self.compiler.version
    }

    /// What the sandbox refused to the compiler, if that is why it gave this error.
    pub fn refusal_behind(&self, compile_error: &str) -> Option<String> {
        self.confinement.as_ref()?.refusal_behind(compile_error)
    }

    pub fn is_confined(&self) -> bool {
        self.confinement.is_some()
    }

    pub fn has_clippy(&self) -> bool {
        self.compiler.clippy().is_ok()
    }

    /// Stands for the sources of all the course's libraries.
    pub fn libraries_digest(&self) -> Vec<u64> {
        let all = (self.libraries.for_exercises.iter()).chain(&self.libraries.for_checks);
        let texts = all.flat_map(|library| library.files.values());
        texts.map(|text| harness::digest(text.as_bytes())).collect()
    }

    /// Those that the week's manifest names, with all before them.
    pub fn libraries_of(&self, week: &Week) -> &[Library] {
        let manifest = week.starter.file("Cargo.toml").unwrap_or_default();
        let is_named = |library: &Library| {
            let mut keys = manifest
                .lines()
                .filter_map(|line| line.split_once(" = { path"));
            keys.any(|(key, _)| key == library.name)
        };
        let all = &self.libraries.for_exercises;
        &all[..all.iter().rposition(is_named).map_or(0, |last| last + 1)]
    }

    fn work_folder(&self) -> &Path {
        self.private_folder.as_ref().unwrap_or(&self.cache)
    }

    fn command(&self, program: &Path, access: Access) -> Result<Confined> {
        match &self.confinement {
            Some(confinement) => confinement.command(program, &access),
            None => Ok(Confined {
                command: Command::new(program),
                watch: None,
            }),
        }
    }

    fn stop_if_cancelled(&self) -> Result<()> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(Cancelled.into());
        }
        Ok(())
    }
}
