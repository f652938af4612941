//! Lays out a week's sources in a build folder and runs rustc, or clippy, on them.

mod joining;

use crate::compiling::{self, MAX_SECONDS, Outcome};
use crate::dependencies::BuiltDependencies;
use crate::diagnostics::{CompileError, Diagnostics, Owner};
use crate::environment::{self, CargoVariables};
use crate::glue::{self, Crates, Sources};
use crate::home::Home;
use crate::kept::Kept;
use crate::support::Support;
use crate::{
    Access, Purpose, Runner, cores, counting, folders, lints, platform, reach, stub_library,
};
use anyhow::{Context, Result, bail};
use backups::FileLock;
use course::{AnswerFile, Answers, Exercise, Layout, Week, lex};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// No week can have this name, so the program can link any.
const PROGRAM: &str = "__week";

pub struct Built {
    pub executable: PathBuf,
    /// For each exercise, a warning that may point at a bug.
    pub warnings: Vec<Option<String>>,
}

/// What rustc said, when it succeeded or when it failed.
type Said = Result<Diagnostics, Diagnostics>;

pub struct BuildFolder<'a> {
    pub runner: &'a Runner,
    /// That of the program that is built.
    pub home: Home,
    pub variables: CargoVariables,
    /// Whether one exercise's calls could meet the files or the ports of another's.
    pub may_use_system: bool,
    /// Whether a process that has made calls is as good as a new one.
    pub is_stateless: bool,
    /// Whether the same sources always give the same program.
    is_repeatable: bool,
    /// Those of our own variables that rustc must not see.
    hidden_variables: Vec<OsString>,
    pub week: &'a Week,
    pub purpose: Purpose,
    /// The exercises whose checks are left out.
    pub unchecked: &'a [usize],
    path: PathBuf,
    /// The student's own path to the week. Repeating it here puts it in errors and panics.
    week_path: String,
    support: Support,
    dependencies: BuiltDependencies,
    stub_library: Option<PathBuf>,
    lock: FileLock,
}

impl<'a> BuildFolder<'a> {
    /// One folder serves each kind of build of a crate, so the cache stays bounded however often
    /// the week is edited. `index` is that of an exercise in the crate.
    pub fn open(
        runner: &'a Runner,
        (week, index): (&'a Week, usize),
        answers: &Answers,
        purpose: Purpose,
    ) -> Result<Self> {
        let kind = match purpose {
            Purpose::Grading => "grading",
            Purpose::Optimised => "hastened",
            Purpose::Counting => "counting",
            Purpose::Recording => "recording",
            Purpose::Viewing { optimise: false } => "viewing",
            Purpose::Viewing { optimise: true } => "optimised",
            Purpose::OwnView => "view",
            Purpose::Linting => "linting",
            Purpose::Tracing => "tracing",
        };
        let mut name = format!("{}-{}-{kind}", answers.origin.folder_name(), week.name);
        if week.layout == Layout::Programs {
            name += &format!("-{}", week.exercises[index].id);
        } else if let worker @ 1.. = cores::worker() {
            name += &format!("-{worker}");
        }
        let path = runner.work_folder().join("build").join(name);
        let support = match purpose {
            Purpose::Recording if !runner.libraries.for_checks.is_empty() => {
                Support::for_checks(runner)?
            }
            _ => Support::for_exercises(runner, week)?,
        };
        // Students' builds can read the stub library's folder, so a teacher's glue stays out of it.
        let stub_library = (runner.private_folder.is_some() && purpose == Purpose::Grading)
            .then(|| stub_library::prepare(runner, week, &support));
        let given = reach::given_code(week);
        let mut code: Vec<&str> = given.iter().map(String::as_str).collect();
        code.extend(answers.files.iter().filter_map(AnswerFile::text));
        code.extend(
            answers
                .files
                .iter()
                .flat_map(AnswerFile::modules)
                .map(|(_, text)| text),
        );
        // A stub may stand in for its answer, and holds the tests that are run.
        code.extend(week.exercises.iter().map(|exercise| week.stub(exercise)));
        let effects = lex::effects(code.iter().copied());
        let may_use_system = !week.dependencies.is_empty() || effects.uses_system;
        let of_libraries = runner
            .libraries_of(week)
            .iter()
            .flat_map(|library| library.files.values());
        let is_stateless = matches!(purpose, Purpose::Grading | Purpose::Counting)
            && !(may_use_system || effects.keeps_state)
            && !lex::effects(of_libraries.map(String::as_str)).keeps_state;
        let is_self_contained =
            !may_use_system && !code.iter().any(|code| lex::reads_variables(code));
        let with_files = !is_self_contained;
        let home = Home::claim(&runner.work_folder().join("run"), week, with_files)?;
        let crate_folder = match purpose {
            // A view runs among the student's real files.
            Purpose::OwnView => {
                let course = week.checks_folder.ancestors().nth(2);
                std::path::absolute(course.unwrap_or(Path::new("")).join(answers.folder(week)))?
            }
            _ => home.crate_folder(),
        };
        let mut variables =
            CargoVariables::new(week, &crate_folder).with_temp_folder(home.temp_folder());
        if week.layout == Layout::Programs {
            variables = variables.of_binary(&week.exercises[index].name);
        }
        Ok(BuildFolder {
            runner,
            home,
            variables,
            may_use_system,
            is_stateless,
            is_repeatable: is_self_contained
                && !matches!(purpose, Purpose::OwnView | Purpose::Counting),
            hidden_variables: environment::to_hide_from(code.into_iter()),
            week,
            purpose,
            unchecked: &[],
            week_path: answers.folder(week),
            support,
            dependencies: runner.dependencies(week)?,
            stub_library: stub_library.flatten(),
            lock: folders::lock(&path)?,
            path,
        })
    }

    /// Whether the checks are known to build, because `generate` has built them with the solutions.
    pub fn is_for_students(&self) -> bool {
        matches!(self.purpose, Purpose::Grading | Purpose::Optimised)
    }

    fn executable(&self) -> PathBuf {
        let name = format!("{PROGRAM}{EXE_SUFFIX}");
        self.path.join("out").join(name)
    }

    /// Compiles the week with these exercise files. If that fails, there is at least one error.
    pub fn compile(&self, sources: &Sources) -> Result<Result<Built, Vec<CompileError>>> {
        let mut crates = Crates::new(self.week, sources, self.purpose, self.unchecked)?;
        if self.stub_library.is_some() {
            *crates.files.entry(crates.root.clone()).or_default() += stub_library::IMPORT;
        }
        self.lay_out(&crates)?;
        let kept = self.kept(&crates, sources)?;
        if let Some(built) = kept
            .as_ref()
            .and_then(|kept| kept.restore(self.executable()))
        {
            return Ok(Ok(built));
        }
        let is_unexplained =
            |said: &Said| said.as_ref().is_err_and(|errors| !errors.point_to_source());
        let incremental = self.path.join("incremental");
        let old_sessions = folders::old_sessions(&incremental);
        let mut said = std::thread::scope(|scope| {
            // Another core does this while rustc is being loaded.
            scope.spawn(|| {
                for session in &old_sessions {
                    folders::remove_session(session);
                }
                kept.as_ref().and_then(Kept::make_room)
            });
            self.build(&crates, sources)
        })?;
        if is_unexplained(&said) && fs::remove_dir_all(incremental).is_ok() {
            // A damaged cache must not change a verdict.
            said = self.build(&crates, sources)?;
        }
        if is_unexplained(&said) {
            self.ensure_machine_builds(&crates)?;
        }
        let built = match said {
            Ok(said) => Built {
                executable: self.executable(),
                warnings: said.warnings(&self.week.name, &self.modules(), &crates),
            },
            Err(said) => {
                return self
                    .as_seen_by_student(self.explain(&said, &crates), sources)
                    .map(Err);
            }
        };
        kept.and_then(|kept| kept.store(&built));
        Ok(Ok(built))
    }

    /// Where the program is kept, unless it is a submission's or may differ each time.
    fn kept(&self, crates: &Crates, sources: &Sources) -> Result<Option<Kept>> {
        let runner = self.runner;
        if !self.is_repeatable || runner.private_folder.is_some() || runner.is_confined() {
            return Ok(None);
        }
        let (rustc, cache) = (self.rustc(sources, &crates.root, PROGRAM)?, &runner.cache);
        let arguments = rustc.get_args().map(Path::new);
        let arguments = arguments.map(|argument| argument.strip_prefix(cache).unwrap_or(argument));
        let files = crates.files.iter();
        let recipe = (
            Vec::from_iter(files.map(|(path, text)| (path, harness::digest(text.as_bytes())))),
            Vec::from_iter(arguments),
            self.support.versions(),
            &runner.compiler.rustc,
            &runner.compiler.version,
        );
        Ok(Some(Kept::new(cache, folders::digest(recipe))))
    }

    /// A file that stops in the middle of an item runs into what we added. This shows it without.
    fn as_seen_by_student(
        &self,
        errors: Vec<CompileError>,
        sources: &Sources,
    ) -> Result<Vec<CompileError>> {
        let is_of_disk = |it: &&CompileError| it.owner == Owner::Nowhere && it.says_disk_is_full();
        if let Some(error) = errors.iter().find(is_of_disk) {
            bail!(machine_fault(&error.text));
        }
        let shows_ending = |it: &CompileError| {
            matches!(it.owner, Owner::File(_)) && it.text.contains(glue::FOLDER)
        };
        if errors.iter().any(shows_ending) {
            let plain = Crates::plain(self.week, sources);
            if let Err(said) = self.check(&self.runner.compiler.rustc, &plain, &["-Awarnings"])? {
                return Ok(self.explain(&said, &plain));
            }
        }
        Ok(errors)
    }

    /// If not even an empty program builds, no file is to blame.
    fn ensure_machine_builds(&self, crates: &Crates) -> Result<()> {
        let root = format!("src/{}/empty.rs", glue::FOLDER);
        folders::write(&self.path.join(&self.week_path).join(&root), "fn main() {}")?;
        let mut rustc = self.command(&self.runner.compiler.rustc, &root, "empty")?;
        platform::add_link_flags(&mut rustc);
        let Err(said) = self.run(&mut rustc)? else {
            return Ok(());
        };
        if said.say_linker_is_missing() {
            let advice = platform::INSTALL_A_LINKER;
            bail!("Rust needs a linker to build programs, and none was found. {advice}.");
        }
        bail!(machine_fault(&self.explain(&said, crates)[0].text))
    }

    /// All that clippy says about these files, warnings included.
    pub fn lint(&self, sources: &Sources) -> Result<Vec<CompileError>> {
        let plain = Crates::plain(self.week, sources);
        let settings = plain.files.get("clippy.toml");
        // Otherwise clippy would obey one in any folder above.
        folders::write(&self.path.join("clippy.toml"), settings.map_or("", |it| it))?;
        let mut flags = vec!["-Dwarnings", "-Adead_code", "-Aunused_imports"];
        if self
            .week
            .exercises
            .iter()
            .any(|it| self.week.has_inline_tests(it))
        {
            flags.push("--test");
        }
        let found = self.check(&self.runner.compiler.clippy()?, &plain, &flags)?;
        Ok(found.map_or_else(|it| self.explain(&it, &plain), |_| Vec::new()))
    }

    fn modules(&self) -> Vec<String> {
        self.week.exercises.iter().map(Exercise::module).collect()
    }

    fn explain(&self, diagnostics: &Diagnostics, crates: &Crates) -> Vec<CompileError> {
        diagnostics.errors(&self.week.name, &self.modules(), crates)
    }

    fn rustc(&self, sources: &Sources, root: &str, name: &str) -> Result<Command> {
        let mut rustc = self.command(&self.runner.compiler.rustc, root, name)?;
        let exercises = self.week.exercises.iter().zip(sources);
        for (exercise, _) in exercises.filter(|(_, source)| source.is_none()) {
            rustc.args(["--cfg", &glue::left_out(&exercise.id)]);
        }
        if let Some(folder) = &self.stub_library {
            rustc.args([stub_library::EXTERN_FLAG, "-L"]).arg(folder);
        }
        if self
            .runner
            .confinement
            .as_ref()
            .is_none_or(|sandbox| sandbox.shows_toolchain())
        {
            platform::add_link_flags(&mut rustc);
        }
        if self.purpose == Purpose::Grading {
            platform::add_quick_link_flags(&mut rustc);
        }
        match self.purpose {
            Purpose::Counting => rustc.args(counting::FLAGS),
            Purpose::Optimised | Purpose::Viewing { optimise: true } => rustc.arg("-Copt-level=3"),
            _ => rustc.args(self.week.is_optimised.then_some("-Copt-level=3")),
        };
        if platform::CAN_REMOVE_OPEN_FILES && !self.runner.is_confined() {
            rustc.arg(compiling::ANNOUNCE_OUTPUT);
        }
        match self.runner.private_folder {
            None => rustc.args(["-Cincremental=incremental", "-Ccodegen-units=32"]),
            Some(_) => rustc.arg("-Ccodegen-units=1"),
        };
        match self.purpose {
            Purpose::Tracing | Purpose::Counting => rustc.arg("--cap-lints=allow"),
            _ => rustc.args(lints::flags(self.week, sources)),
        };
        Ok(rustc)
    }

    /// The files must have been laid out.
    fn build(&self, crates: &Crates, sources: &Sources) -> Result<Said> {
        let compile = |root: &str, name: &str| self.rustc(sources, root, name);
        let Some(driver) = &crates.driver else {
            return self.run(&mut compile(&crates.root, PROGRAM)?);
        };
        let name = &self.week.name;
        // A class has a use for every core, so it gains nothing.
        if crates.is_joinable
            && self.runner.private_folder.is_none()
            && let Some(said) = self.build_joined(crates, driver, sources)?
        {
            return Ok(said);
        }
        let mut library = compile(&crates.root, name)?;
        let of_library = self.run(library.args(["--crate-type=rlib", "-Cembed-bitcode=no"]))?;
        if of_library.is_err() {
            return Ok(of_library);
        }
        let link = format!("--extern={name}=out/lib{name}.rlib");
        let mut tests = compile(driver, PROGRAM)?;
        // For cargo, a file of tests is a crate of its own. Here several may share one.
        let mut built = self.week.exercises.iter().zip(sources);
        let has_file = |exercise: &Exercise| crates.files.contains_key(&exercise.tests_file());
        if let Some((first, _)) =
            built.find(|(exercise, source)| source.is_some() && has_file(exercise))
        {
            tests.env("CARGO_CRATE_NAME", first.module());
        }
        let of_driver = self.run(tests.args(["--cfg=test", &link]))?;
        Ok(of_driver.and(of_library))
    }

    /// Runs `tool` without making a program.
    fn check(&self, tool: &Path, crates: &Crates, flags: &[&str]) -> Result<Said> {
        self.lay_out(crates)?;
        let mut command = self.command(tool, &crates.root, &self.week.name)?;
        if self.week.layout != Layout::Programs {
            command.arg("--crate-type=lib");
        }
        command.env("CLIPPY_CONF_DIR", &self.path);
        self.run(command.arg("--emit=metadata").args(flags))
    }

    fn lay_out(&self, crates: &Crates) -> Result<()> {
        folders::mirror(&self.path.join(&self.week_path), &crates.files)?;
        let out = self.path.join("out");
        let _ = fs::remove_dir_all(&out);
        fs::create_dir(&out).with_context(|| format!("cannot make {}", out.display()))
    }

    fn run(&self, command: &mut Command) -> Result<Said> {
        command.env("TMPDIR", self.path.join("out"));
        // Otherwise rustc stays in our group, where Ctrl-C reaches it.
        let has_own_group = self.runner.confinement.is_some();
        if has_own_group {
            platform::start_new_group(command);
        }
        // A linker can outlive a cancelled build, and must not write into the next one.
        match compiling::run(command, self.lock.for_child()?, &self.runner.cancelled)? {
            Outcome::Built(said) => Ok(Ok(Diagnostics::parse(&said))),
            Outcome::Failed(said) => Ok(Err(Diagnostics::parse(&said))),
            Outcome::TimedOut => bail!(
                "rustc did not finish in {MAX_SECONDS} seconds. If this machine is very busy, try \
                 again later. Otherwise look for a macro or a constant in {} that never ends.",
                self.week_path
            ),
        }
    }

    fn command(&self, tool: &Path, root: &str, crate_name: &str) -> Result<Command> {
        let mut access = Access {
            read: vec![tool.to_path_buf(), self.runner.compiler.sysroot.clone()],
            write: vec![self.path.clone()],
        };
        access.read.extend(self.support.folders());
        access
            .read
            .extend(self.dependencies.folder().map(Path::to_path_buf));
        access.read.extend(self.stub_library.clone());
        access.read.push(self.home.crate_folder());
        let mut command = self.runner.command(tool, access)?.command;
        for name in &self.hidden_variables {
            command.env_remove(name);
        }
        self.variables.set_for(&mut command);
        self.dependencies.add_flags(&mut command);
        self.support
            .add_flags(&mut command, self.week.edition)
            .current_dir(&self.path)
            .arg(format!("{}/{root}", self.week_path))
            .args(["--crate-name", crate_name])
            .args(["--out-dir=out", "--error-format=json"]);
        Ok(command)
    }
}

/// Words for a build that failed through nothing in the course or the answers.
pub fn machine_fault(error: &str) -> String {
    // A linker's error holds pages of its command line.
    let lines = error.lines().filter(|line| line.len() < 300).take(8);
    format!(
        "Rust cannot build programs here. That is a fault of this machine, and not of your code. \
         See that the disk has room, and that a project from `cargo new` builds. rustc said:\n{}",
        lines.collect::<Vec<_>>().join("\n")
    )
}
