//! Lays out a week's sources in a build folder and runs rustc on them.

use crate::diagnostics::{self, CompileError};
use crate::{Access, POLL, Purpose, Runner, folders, glue, platform, stub_library, support};
use anyhow::{Context, Result, bail};
use course::{Answers, Week};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;

const MAX_SECONDS: u128 = 60;
const MAX_MESSAGE_BYTES: u64 = 16 << 20;

pub struct BuildFolder<'a> {
    runner: &'a Runner,
    week: &'a Week,
    optimise: bool,
    path: PathBuf,
    /// The student's own path to the week. Repeating it here puts it in errors and panics.
    week_path: String,
    support: PathBuf,
    stub_library: Option<PathBuf>,
    _lock: File,
}

impl<'a> BuildFolder<'a> {
    /// Writes everything but the exercises. One folder serves each kind of build of a week, so the
    /// cache stays bounded however often the week is edited.
    pub fn open(
        runner: &'a Runner,
        week: &'a Week,
        answers: &Answers,
        purpose: Purpose,
    ) -> Result<Self> {
        let kind = match purpose {
            Purpose::Grading => "grading",
            Purpose::Viewing { optimise: false } => "viewing",
            Purpose::Viewing { optimise: true } => "optimised",
        };
        let name = format!("{}-{}-{kind}", answers.origin.folder_name(), week.name);
        let path = runner.work_folder().join("build").join(name);
        let support = support::prepare(&runner.cache, &runner.compiler)?;
        let mut files = glue::files(week, purpose)?;
        let mut stub_library = None;
        if runner.private_folder.is_some() {
            stub_library = stub_library::prepare(runner, week, &files, &support)?;
        }
        if stub_library.is_some() {
            *files.entry(glue::ROOT.to_string()).or_default() += stub_library::IMPORT;
        }
        let folder = BuildFolder {
            runner,
            week,
            optimise: purpose == Purpose::Viewing { optimise: true },
            week_path: answers.folder(week),
            support,
            stub_library,
            _lock: folders::lock(&path)?,
            path,
        };
        for (path, text) in &files {
            folder.write(path, text)?;
        }
        Ok(folder)
    }

    fn write(&self, path_in_week: &str, text: &str) -> Result<()> {
        folders::write(&self.path.join(&self.week_path).join(path_in_week), text)
    }

    pub fn executable(&self) -> PathBuf {
        let name = format!("week{}", std::env::consts::EXE_SUFFIX);
        self.path.join("out").join(name)
    }

    /// Compiles the week with these exercise files. No errors means that `executable` is there.
    pub fn compile(&self, sources: &[&str]) -> Result<Vec<CompileError>> {
        for (exercise, source) in self.week.exercises.iter().zip(sources) {
            self.write(&exercise.file(), source)?;
        }
        let mut outcome = self.run_rustc()?;
        let explains_itself = |said: &str| said.contains(r#""is_primary":true"#);
        if outcome.as_ref().is_err_and(|said| !explains_itself(said))
            && fs::remove_dir_all(self.path.join("incremental")).is_ok()
        {
            // A damaged cache must not change a verdict.
            outcome = self.run_rustc()?;
        }
        let Err(said) = outcome else {
            return Ok(Vec::new());
        };
        if said.contains(r#""message":"linker `"#) {
            let advice = platform::INSTALL_A_LINKER;
            bail!("Rust needs a linker to build programs, and none was found. {advice}.");
        }
        Ok(diagnostics::parse(self.week, &said))
    }

    /// The inner error is what rustc printed.
    fn run_rustc(&self) -> Result<Result<(), String>> {
        let out = self.path.join("out");
        let _ = fs::remove_dir_all(&out);
        fs::create_dir(&out).with_context(|| format!("cannot make {}", out.display()))?;
        let mut command = self.command()?;
        command.env("TMPDIR", &out);
        // Otherwise rustc stays in our group, where Ctrl-C reaches it.
        let has_own_group = self.runner.confinement.is_some();
        if has_own_group {
            platform::start_new_group(&mut command);
        }
        let mut child = command.spawn().context("cannot start rustc")?;
        let stderr = child.stderr.take().context("rustc has no stderr")?;
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || {
            let mut said = Vec::new();
            let _ = stderr.take(MAX_MESSAGE_BYTES).read_to_end(&mut said);
            sender.send(String::from_utf8_lossy(&said).into_owned())
        });
        let polls = 0..MAX_SECONDS * 1000 / POLL.as_millis();
        let mut polls = polls.take_while(|_| self.runner.stop_if_cancelled().is_ok());
        let Some(said) = polls.find_map(|_| receiver.recv_timeout(POLL).ok()) else {
            platform::end_with_descendants(&mut child);
            child.wait()?;
            self.runner.stop_if_cancelled()?;
            bail!(
                "rustc did not finish in {MAX_SECONDS} seconds. Look for a macro or a constant \
                 in {} that never ends.",
                self.week_path
            );
        };
        Ok(child.wait()?.success().then_some(()).ok_or(said))
    }

    fn command(&self) -> Result<Command> {
        let compiler = &self.runner.compiler;
        let mut access = Access {
            read: vec![
                compiler.rustc.clone(),
                compiler.sysroot.clone(),
                self.support.clone(),
            ],
            write: vec![self.path.clone()],
        };
        access.read.extend(self.stub_library.clone());
        let mut rustc = self.runner.command(&compiler.rustc, access)?;
        add_shared_flags(&mut rustc, &self.support)
            .current_dir(&self.path)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .arg(format!("{}/{}", self.week_path, glue::ROOT))
            .args(["--crate-name=week", "--out-dir=out", "--error-format=json"]);
        if let Some(folder) = &self.stub_library {
            rustc.args([stub_library::EXTERN_FLAG, "-L"]).arg(folder);
        }
        platform::add_link_flags(&mut rustc);
        if self.optimise {
            rustc.arg("-Copt-level=3");
        }
        match self.runner.private_folder {
            None => rustc.args(["-Cincremental=incremental", "-Ccodegen-units=32"]),
            Some(_) => rustc.arg("-Ccodegen-units=1"),
        };
        Ok(rustc)
    }
}

/// What any code of a week is compiled with, so that it behaves as under `cargo run`.
pub fn add_shared_flags<'a>(rustc: &'a mut Command, support: &Path) -> &'a mut Command {
    rustc
        // The program runs in a folder that holds the week's data files.
        .env("CARGO_MANIFEST_DIR", ".")
        .args(["--edition=2024", "-Awarnings", "-Cdebuginfo=0"])
        .args(["-Coverflow-checks=on", "-Cdebug-assertions=on"])
        .args(["--extern=maze", "--extern=harness", "-L"])
        .arg(support)
}
