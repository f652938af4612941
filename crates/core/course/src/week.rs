//! One week, as its folder in `checks/` describes it.

use crate::snapshot::{self, Snapshots};
use crate::{
    CHECKPOINTS_HEADING, Dependencies, Exercise, Given, Hidden, Kind, Layout, REGENERATE, Sources,
    Starter, UPGRADE, lex, manifest, read_text, sources, suggest,
};
use anyhow::{Context, Result, bail};
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// From the root: the course's own words for compile errors.
pub const ERRORS_FILE: &str = "checks/errors.toml";

/// In checks/ for the whole course, and in a week's folder there. So is [`SYMPTOMS_FILE`].
pub const CHECKER_FILE: &str = "check.rs";
pub const SYMPTOMS_FILE: &str = "symptoms.toml";

/// The Rust that turns the text of an exercise's cases into calls.
#[derive(Clone, Debug)]
pub struct CaseCalls {
    pub code: String,
    /// The path of the teacher's generator of inputs, while the cases are being recorded.
    pub generator: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Week {
    /// The name of its folders, such as `week07`.
    pub name: String,
    pub title: String,
    /// Which of the visualizer's sets of views it unlocks.
    pub views: Option<String>,
    /// Names in `checks/maps/` that become functions. The first is also a file.
    pub maps: Vec<String>,
    /// Names in `checks/maps/` that are only copied, as files.
    pub map_files: Vec<String>,
    pub layout: Layout,
    pub edition: &'static str,
    /// Whether answers are compiled as for `--release`, though still with their checks.
    pub is_optimised: bool,
    pub dependencies: Dependencies,
    pub exercises: Vec<Exercise>,
    pub starter: Starter,
    /// By exercise id, rustc's error for each stub that does not compile with its checks.
    pub stub_errors: BTreeMap<String, String>,
    /// By the id of each exercise that has any.
    pub given: HashMap<String, Given>,
    /// By the id of each exercise that has cases.
    pub case_calls: HashMap<String, CaseCalls>,
    /// Empty, but in the private copy by which a teacher grades.
    pub hidden: Hidden,
    /// The text of the course's [`ERRORS_FILE`], or empty.
    pub course_errors: String,
    pub checks_folder: PathBuf,
    /// The course's checks/, which has the checkers and symptoms even for a copy of the week.
    pub course_checks: PathBuf,
}

impl Week {
    /// Whether a week may have this name, which is also that of a crate.
    pub fn is_valid_name(name: &str) -> bool {
        manifest::is_identifier(name)
    }

    /// `folder` is the week's in `checks/`, or a copy of it.
    pub fn read(folder: &Path) -> Result<Week> {
        let mut week = Week::read_ungenerated(folder)?;
        let old_calls = week.cases_folder().join("calls.txt");
        if old_calls.exists() {
            bail!("{} is of an older format. {UPGRADE}", old_calls.display());
        }
        let path = folder.join(Starter::FILE_NAME);
        let starter = read_text(&path).and_then(|text| Starter::parse(&text));
        week.starter =
            starter.with_context(|| format!("cannot use {}. {REGENERATE}", path.display()))?;
        let lacks = |exercise: &&Exercise| week.starter.file(&exercise.file()).is_none();
        if let Some(exercise) = week.exercises.iter().find(lacks) {
            bail!(
                "{} has no {}. {REGENERATE}.",
                path.display(),
                exercise.file()
            );
        }
        for exercise in week
            .exercises
            .iter()
            .filter(|exercise| exercise.is_recorded)
        {
            let path = week.case_calls_path(exercise);
            let code = read_text(&path)
                .with_context(|| format!("cannot use {}. {REGENERATE}", path.display()))?;
            let calls = CaseCalls {
                code,
                generator: None,
            };
            week.case_calls.insert(exercise.id.clone(), calls);
        }
        for exercise in &week.exercises {
            let path = week.snapshots().error_path(exercise);
            if path.exists() {
                let error = snapshot::read(&path)?;
                week.stub_errors.insert(exercise.id.clone(), error);
            }
            let path = week.snapshots().given_path(exercise);
            if path.exists() {
                week.given.insert(exercise.id.clone(), Given::read(&path)?);
            }
        }
        if !week.dependencies.is_empty() {
            let path = folder.join(Dependencies::LOCK_FILE);
            let lock = read_text(&path)
                .with_context(|| format!("cannot use {}. {REGENERATE}", path.display()));
            week.dependencies.lock = Some(lock?);
        }
        week.hidden = Hidden::read(folder)?;
        Ok(week)
    }

    pub(crate) fn read_ungenerated(folder: &Path) -> Result<Week> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        if !Week::is_valid_name(&name) {
            bail!(
                "rename {}: a week's name may hold only a-z, 0-9 and _, and must start with a letter",
                folder.display()
            );
        }
        let path = folder.join(manifest::FILE_NAME);
        let (manifest, exercises) = manifest::parse(&path, &read_text(&path)?)?;
        let path = folder.with_file_name(ERRORS_FILE.trim_start_matches("checks/"));
        let course_errors = path.exists().then(|| read_text(&path)).transpose()?;
        Ok(Week {
            name: name.into_owned(),
            layout: manifest.layout,
            edition: manifest.edition(),
            is_optimised: manifest.optimise,
            dependencies: Dependencies::new(manifest.dependencies, folder),
            title: manifest.title,
            views: manifest.views,
            maps: manifest.maps,
            map_files: manifest.map_files,
            exercises,
            starter: Starter::default(),
            stub_errors: BTreeMap::new(),
            given: HashMap::new(),
            case_calls: HashMap::new(),
            hidden: Hidden::default(),
            course_errors: course_errors.unwrap_or_default(),
            checks_folder: folder.to_path_buf(),
            course_checks: folder.parent().unwrap_or(folder).to_path_buf(),
        })
    }

    pub fn number(&self) -> Option<u32> {
        number_of(&self.name)
    }

    /// "Week 7" for `week07`; any other name as it is.
    pub fn label(&self) -> String {
        let numbered = self.number().map(|number| format!("Week {number}"));
        numbered.unwrap_or_else(|| self.name.clone())
    }

    /// The exercise that a user named by its id, its name or its file.
    pub fn exercise(&self, written: &str) -> Result<&Exercise> {
        let wanted = written.rsplit(['/', '\\']).next().unwrap_or_default();
        let wanted = wanted.trim_end_matches(".rs").to_lowercase();
        let found = self.exercises.iter().find(|exercise| {
            let short_id = exercise.label().to_lowercase().replace([' ', '-'], "");
            [&exercise.id, &exercise.name, &exercise.module(), &short_id].contains(&&wanted)
        });
        found.with_context(|| {
            let names: Vec<_> = self.exercises.iter().map(|it| it.name.as_str()).collect();
            let ids: Vec<_> = self.exercises.iter().map(|it| it.id.as_str()).collect();
            format!(
                "{} has no exercise {written:?}.{} Its exercises are {}.",
                self.name,
                suggest(&wanted, &[&names[..], &ids[..]].concat()),
                names.join(", ")
            )
        })
    }

    /// Like `exercise`, but gives its place among the week's.
    pub fn index_of(&self, written: &str) -> Result<usize> {
        let id = &self.exercise(written)?.id;
        Ok(self.exercises.iter().take_while(|it| it.id != *id).count())
    }

    /// The exercise's file as the student first gets it.
    pub fn stub(&self, exercise: &Exercise) -> &str {
        self.starter.file(&exercise.file()).unwrap_or_default()
    }

    pub fn given(&self, exercise: &Exercise) -> &Given {
        self.given.get(&exercise.id).unwrap_or(Given::NOTHING)
    }

    /// The path and the stub of each file that is the student's to fill in, the exercise's own first.
    pub fn stubs(&self, exercise: &Exercise) -> Vec<(String, &str)> {
        let paths = [exercise.file()]
            .into_iter()
            .chain(self.given(exercise).answer_files.clone());
        let stubs = paths.map(|path| (self.starter.file(&path).unwrap_or_default(), path));
        stubs.map(|(stub, path)| (path, stub)).collect()
    }

    /// All those stubs as one text.
    pub fn stub_listing(&self, exercise: &Exercise) -> String {
        self.stubs(exercise)
            .into_iter()
            .map(|(_, stub)| stub)
            .collect()
    }

    /// Whether the stub does not compile, so that the task is to make it.
    pub fn has_broken_stub(&self, exercise: &Exercise) -> bool {
        self.stub_errors.contains_key(&exercise.id)
    }

    /// Whether the stub is code to mend, rather than a `todo!()` to replace.
    pub fn is_to_mend(&self, exercise: &Exercise) -> bool {
        let has_todo = || !lex::find_all(&self.stub_listing(exercise), &["todo", "!"]).is_empty();
        exercise.kind == Kind::Repair || !has_todo()
    }

    /// Whether it has `#[test]`s in its stubs.
    pub fn has_inline_tests(&self, exercise: &Exercise) -> bool {
        let has_tests = |stub: &str| stub.contains("test") && !lex::test_functions(stub).is_empty();
        self.stubs(exercise).iter().any(|(_, stub)| has_tests(stub))
    }

    /// Whether it has `#[test]`s, in its stub or in a file of their own.
    pub fn has_tests(&self, exercise: &Exercise) -> bool {
        self.starter.file(&exercise.tests_file()).is_some() || self.has_inline_tests(exercise)
    }

    /// Whether its contract asks students to choose the bounds of its type parameters.
    pub fn leaves_bounds_open(&self, exercise: &Exercise) -> bool {
        let stub = self.stub(exercise);
        [
            "trait bound",
            "the bounds",
            "any bounds",
            "whatever bounds",
            "which bounds",
        ]
        .iter()
        .any(|words| stub.contains(words))
    }

    /// Whether a check runs the exercise's `main`.
    pub fn has_main(&self, exercise: &Exercise) -> bool {
        exercise.kind.is_warm_up() || self.layout == Layout::Programs || !exercise.runs.is_empty()
    }

    pub fn has_checks_besides_cases(&self, exercise: &Exercise) -> bool {
        self.has_main(exercise)
            || self.has_tests(exercise)
            || self.has_broken_stub(exercise)
            || exercise.lints
            || !(exercise.checkpoints.is_empty() && exercise.panics.is_empty())
    }

    /// The Rust path of the exercise's items, from inside its crate.
    pub fn rust_path(&self, exercise: &Exercise) -> String {
        match self.layout {
            Layout::Modules => format!("crate::{}", exercise.module()),
            Layout::Programs | Layout::Library => "crate".to_string(),
        }
    }

    /// The teacher's program that is the week's reward, unless it has built-in views.
    pub fn own_view(&self) -> Option<PathBuf> {
        let path = self.checks_folder.join("view.rs");
        (self.views.is_none() && path.is_file()).then_some(path)
    }

    pub fn has_views(&self) -> bool {
        self.views.is_some() || self.own_view().is_some()
    }

    /// The comment that opens the stub, as Markdown, with its title and its checkpoints.
    pub fn full_contract(&self, exercise: &Exercise) -> String {
        let lines = self.stub(exercise).lines();
        let lines = lines.map_while(|line| line.strip_prefix("//!"));
        let lines = lines.map(|line| line.strip_prefix(' ').unwrap_or(line));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The contract's own words, without its title or its checkpoints.
    pub fn contract(&self, exercise: &Exercise) -> String {
        let full = self.full_contract(exercise);
        let lines = full.lines().skip_while(|line| line.starts_with("# "));
        let lines = lines.take_while(|&line| line != CHECKPOINTS_HEADING);
        lines.collect::<Vec<_>>().join("\n").trim().to_string()
    }

    /// From a nudge to nearly the answer. A prediction's last hint is the answer itself.
    pub fn hints(&self, exercise: &Exercise) -> Result<Vec<String>> {
        let mut hints = exercise.hints.clone();
        if exercise.kind == Kind::Predict {
            let output = self.snapshots().read_output(exercise, 0)?;
            hints.push(format!("The program prints:\n\n```text\n{output}\n```"));
        }
        Ok(hints)
    }

    /// The Rust that turns a view's calls into calls of the student's functions.
    pub fn view_bridge(&self) -> Result<Option<String>> {
        let path = self.checks_folder.join("view_bridge.rs");
        path.exists().then(|| read_text(&path)).transpose()
    }

    /// The course's [`CHECKER_FILE`], and the week's with its modules, by their paths in checks/.
    pub fn checker_sources(&self) -> Result<Sources> {
        let mut files = Sources::new();
        let modules = format!("{}/check", self.name);
        for path in [CHECKER_FILE, &self.checker_path(), &modules] {
            sources::add_rust_files(&self.course_checks, path, &mut files)?;
        }
        Ok(files)
    }

    /// From checks/.
    pub fn checker_path(&self) -> String {
        format!("{}/{CHECKER_FILE}", self.name)
    }

    /// The names of the functions whose results the week's own checkers decide.
    pub fn checked_functions(&self) -> Result<Vec<String>> {
        let path = self.course_checks.join(self.checker_path());
        if !path.exists() {
            return Ok(Vec::new());
        }
        let code = read_text(&path)?;
        let mut items = lex::public_items(&code);
        items.retain(|item| item.header.split_whitespace().nth(1) == Some("fn"));
        Ok(items.iter().map(|item| item.name.to_string()).collect())
    }

    /// The course's [`SYMPTOMS_FILE`] and then the week's, where they exist.
    pub fn symptoms_files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let folders = [
            self.course_checks.clone(),
            self.course_checks.join(&self.name),
        ];
        let paths = folders.into_iter().map(|folder| folder.join(SYMPTOMS_FILE));
        paths.filter(|path| path.exists())
    }

    pub fn snapshots(&self) -> Snapshots {
        Snapshots {
            folder: self.checks_folder.join("snapshots"),
        }
    }

    /// Where the records are.
    pub fn cases_folder(&self) -> PathBuf {
        self.checks_folder.join("cases")
    }

    pub fn case_calls_path(&self, exercise: &Exercise) -> PathBuf {
        self.cases_folder()
            .join(format!("{}.calls.txt", exercise.id))
    }

    /// Holds the inputs of rising size, for an exercise with a `growth`.
    pub fn growth_path(&self, exercise: &Exercise) -> PathBuf {
        self.cases_folder()
            .join(format!("{}.growth.txt", exercise.id))
    }

    /// Every file in the week's folder that a verdict depends on, sorted.
    pub fn check_files(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for folder in [
            self.checks_folder.clone(),
            self.snapshots().folder,
            self.cases_folder(),
        ] {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            paths.extend(entries.map(|entry| entry.path()));
        }
        paths.retain(|path| path.is_file());
        paths.sort();
        paths
    }

    /// A hash of every file of the week that a verdict depends on.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.course_errors.hash(&mut hasher);
        for (path, code) in self.checker_sources().unwrap_or_default() {
            (path, harness::digest(code.as_bytes())).hash(&mut hasher);
        }
        let files = self.check_files().into_iter().chain(self.symptoms_files());
        for path in files.chain(self.dependencies.local_files()) {
            let contents = fs::read(&path).ok().map(|bytes| harness::digest(&bytes));
            (path.file_name(), contents).hash(&mut hasher);
        }
        hasher.finish()
    }
}

pub(crate) fn number_of(name: &str) -> Option<u32> {
    name.strip_prefix("week").unwrap_or(name).parse().ok()
}
