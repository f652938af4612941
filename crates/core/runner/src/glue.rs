//! The Rust that turns a week's files into a program which answers calls.
//!
//! Whatever is added to someone's file goes at its end, so that its lines keep their numbers.

mod checks;
pub mod joined;
pub mod tests;

pub use checks::{ChecksFile, Part};

use crate::Purpose;
use anyhow::Result;
use course::{AnswerFile, CaseCalls, Exercise, Layout, Week, lex, read_text, twin_of};
use std::collections::{BTreeMap, HashMap};

/// Holds our files inside the week's `src`, so that a path tells whose code it is.
pub const FOLDER: &str = "__grader";
pub const ROOT: &str = "src/lib.rs";

/// For each exercise, the answer or the stub that is built; `None` if it is left out.
pub type Sources<'a> = [Option<&'a AnswerFile>];

/// What rustc is given.
#[derive(Default)]
pub struct Crates {
    /// By their paths in the week.
    pub files: BTreeMap<String, String>,
    /// That of the week's own crate.
    pub root: String,
    /// If there is one, the week is a library, and this is the root of the program that links it.
    /// Tests then see only what is public, and an exercise may have a `main` of its own.
    pub driver: Option<String>,
    /// Whether the two may also be [`joined`].
    pub is_joinable: bool,
    /// Each exercise's generated file, with that exercise's index, by its path among `files`.
    pub checks: HashMap<String, (usize, ChecksFile)>,
    /// For each module of an answer, the index of its exercise.
    pub owners: HashMap<String, usize>,
}

/// The `cfg` that is set when the exercise is not in a build.
pub fn left_out(id: &str) -> String {
    format!("left_out = {id:?}")
}

impl Crates {
    /// The week as cargo would build it.
    pub fn plain(week: &Week, sources: &Sources) -> Crates {
        let starter = week.starter.files();
        let mut crates = Crates {
            files: course::by_path(
                starter.map(|(path, text)| (path.to_string(), text.to_string())),
            ),
            root: ROOT.to_string(),
            ..Crates::default()
        };
        for (index, (exercise, source)) in week.exercises.iter().zip(sources).enumerate() {
            let Some(source) = source else {
                crates.files.remove(&exercise.file());
                let (root, module) = (crates.file(ROOT), exercise.module());
                let lines = root.split_inclusive('\n');
                *root = lines.filter(|line| !line.contains(&module)).collect();
                continue;
            };
            for path in &week.given(exercise).answer_files {
                if source.modules().any(|(own, _)| own == twin_of(path)) {
                    crates.files.remove(path);
                }
            }
            for (path, text) in source.files(exercise) {
                crates.files.insert(path, text.to_string());
            }
            let modules = source.modules().map(|(path, _)| path.to_string());
            let modules = modules.chain(week.given(exercise).answer_files.clone());
            crates.owners.extend(modules.map(|path| (path, index)));
            if week.layout != Layout::Modules {
                crates.root = exercise.file();
            }
        }
        crates.file(ROOT);
        crates
    }

    /// The exercises at the indexes `unchecked` get no checks, unless others may need them.
    pub fn new(
        week: &Week,
        sources: &Sources,
        purpose: Purpose,
        unchecked: &[usize],
    ) -> Result<Crates> {
        let mut crates = Crates::plain(week, sources);
        let ending = match purpose {
            Purpose::Linting => return Ok(crates),
            Purpose::OwnView => crates.add_view(week)?,
            _ => crates.add_checks(week, sources, purpose, unchecked)?,
        };
        // Where an exercise is the root, lib.rs holds only what the teacher's side has added.
        let added = (crates.root != ROOT).then(|| crates.file(ROOT).clone());
        *crates.file(&crates.root.clone()) += &format!("\n{}{ending}\n", added.unwrap_or_default());
        Ok(crates)
    }

    fn file(&mut self, path: &str) -> &mut String {
        self.files.entry(path.to_string()).or_default()
    }

    fn add(&mut self, name: &str, code: String) {
        self.files.insert(format!("src/{FOLDER}/{name}"), code);
    }

    /// Returns the root's ending.
    fn add_view(&mut self, week: &Week) -> Result<String> {
        let code = week.own_view().map(|path| read_text(&path)).transpose()?;
        self.add("view.rs", code.unwrap_or_default());
        Ok(format!(
            "extern crate self as {}; mod {FOLDER} {{ pub mod view; }} use {FOLDER}::view::main;",
            week.name
        ))
    }

    /// Returns the root's ending. Its modules are private, so that rustc never suggests importing
    /// from them.
    fn add_checks(
        &mut self,
        week: &Week,
        sources: &Sources,
        purpose: Purpose,
        unchecked: &[usize],
    ) -> Result<String> {
        let (mut modules, mut answers) = (String::new(), String::new());
        for (index, exercise) in week.exercises.iter().enumerate() {
            // The first exercise to take one of the week's types says for all how to read it.
            let has_impl =
                |calls: &CaseCalls| calls.code.lines().any(|line| line.starts_with("impl"));
            let is_needed = !unchecked.contains(&index)
                || week.case_calls.get(&exercise.id).is_some_and(has_impl);
            if sources[index].is_some() && is_needed {
                let (id, file) = (
                    &exercise.id,
                    match purpose {
                        Purpose::Counting => ChecksFile::for_counting(week, exercise),
                        _ => ChecksFile::of(week, exercise, purpose),
                    },
                );
                let path = format!("src/{FOLDER}/{id}_checks.rs");
                self.files.insert(path.clone(), file.code.clone());
                self.checks.insert(path, (index, file));
                modules += &format!("mod {id}_checks; ");
                answers += &format!("{id}_checks::__answer, ");
            }
        }
        if let Purpose::Viewing { .. } = purpose
            && let Some(code) = week.view_bridge()?
        {
            self.add("view_bridge.rs", code);
            modules += "mod view_bridge; ";
            answers += "view_bridge::answer, ";
        }
        if purpose == Purpose::Counting {
            modules += "harness::count_bytes!(); ";
        }
        self.is_joinable = week.layout == Layout::Library
            && purpose == Purpose::Grading
            && self.can_join(week, &week.exercises[0]);
        self.add_tests(week, sources);
        for (exercise, source) in week.exercises.iter().zip(sources) {
            for (path, _) in source.iter().flat_map(|source| source.files(exercise)) {
                prefer_our_macros(self.file(&path));
            }
        }
        // A file that forbids unused imports must not fail for ours, hence the `print!`.
        self.add(
            "mod.rs",
            format!(
                "{modules}\n\
                 pub fn main() {{ let _ = || print!(\"\"); \
                 harness::serve(&[{answers}harness::tests::answer]) }}\n"
            ),
        );
        let (main, joining) = match &self.driver {
            Some(driver) if self.is_joinable => ("__serve", joined::ending(week, driver)),
            Some(_) => ("__serve", String::new()),
            None => ("main", String::new()),
        };
        Ok(format!(
            "#[macro_use] extern crate harness; mod {FOLDER}; \
             #[doc(hidden)] pub fn {main}() {{ {FOLDER}::main() }} {joining}"
        ))
    }

    /// Each file's given tests are included from a file of the same path under the exercise's id.
    fn add_inline_tests(&mut self, week: &Week, exercise: &Exercise, answer: &AnswerFile) {
        let mut stubs = BTreeMap::new();
        for (path, stub) in week.stubs(exercise) {
            let is_moved = !self.files.contains_key(&path);
            stubs.insert(if is_moved { twin_of(&path) } else { path }, stub);
        }
        // Given code, and the student's tests, may have moved to a module of their own.
        for (path, _) in answer.modules() {
            stubs.entry(path.to_string()).or_default();
        }
        let all_stubs = week.stub_listing(exercise);
        for (path, stub) in stubs {
            let source = &self.file(&path).clone();
            let given = format!("{}/{path}", exercise.id);
            self.add(&given, tests::given(exercise, stub, source));
            let switched = tests::with_wrong_versions(week.given(exercise), source);
            let own = tests::own(exercise, &all_stubs, &switched);
            let to_src = "../".repeat(path.matches('/').count() - 1);
            *self.file(&path) = format!("{own}\ninclude!(\"{to_src}{FOLDER}/{given}\");\n");
        }
    }

    fn add_tests(&mut self, week: &Week, sources: &Sources) {
        let mut test_files = Vec::new();
        for (exercise, source) in week.exercises.iter().zip(sources) {
            let Some(source) = source else { continue };
            if week.has_inline_tests(exercise) {
                self.add_inline_tests(week, exercise, source);
            }
            if let Some(code) = week.starter.file(&exercise.tests_file()) {
                let module = (week.layout == Layout::Modules).then(|| exercise.module());
                *self.file(&exercise.tests_file()) = tests::of_file(exercise, code, module);
                test_files.push(exercise);
            }
        }
        let (driver, mut modules) = match (week.layout, test_files.first()) {
            (Layout::Modules, None) => return,
            (Layout::Library, Some(only)) => (only.tests_file(), String::new()),
            _ => (
                format!("tests/{FOLDER}.rs"),
                (test_files.iter())
                    .map(|it| format!("mod {}; ", it.module()))
                    .collect(),
            ),
        };
        modules += &format!("fn main() {{ ::{}::__serve() }}", week.name);
        *self.file(&driver) += &format!(
            "\n#[cfg(not({}))] #[macro_use] extern crate harness; {modules}\n",
            joined::CFG
        );
        self.driver = Some(driver);
    }
}

/// `use std::*;` brings in a second `println!`, and rustc will not choose. A named import wins.
fn prefer_our_macros(source: &mut String) {
    if let Some(end) = lex::end_of_std_glob(source) {
        let (open, close) = tests::INSERTED;
        let ours =
            "#[allow(unused_imports)] use ::harness::{dbg, eprint, eprintln, print, println};";
        source.insert_str(end, &format!("{open}{ours}{close}"));
    }
}
