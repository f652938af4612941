//! Reads plain cargo crates, whose finished copies are at the same paths in another folder.
//!
//! The crates of one folder become a week of programs. Each keeps its modules in a folder of its
//! own, and its files of tests become modules of tests.

use crate::candidate::{Candidate, Found, Refusal};
use crate::libraries::Libraries;
use crate::manifest::Manifest;
use crate::source::{Source, name_of};
use crate::spelling::title_from;
use crate::task::Task;
use crate::{credit, markdown, rust};
use anyhow::{Context, Result, bail, ensure};
use course::{Layout, Sources, lex};
use std::path::{Path, PathBuf};

const MAX_DEPTH: usize = 4;
const MAX_IN_A_WEEK: usize = 99;
const MAIN: &str = "\n// This exercise is a library, so there is nothing to run.\nfn main() {}\n";

pub fn read(source: &Source, finished: &Source) -> Result<Found> {
    let mut folders = Vec::new();
    add_crates(source, &source.folder, 0, &mut folders);
    ensure!(
        !folders.is_empty(),
        "it holds no cargo crate: a folder with Cargo.toml and src/. Name the folder that has them."
    );
    let mut libraries = Libraries::new(source);
    let tasks = folders
        .iter()
        .map(|folder| task(source, finished, folder, &mut libraries));
    let mut tasks = Vec::from_iter(folders.iter().zip(tasks));
    tasks.retain(|(folder, _)| !libraries.has(folder));
    let mut found = Found::default();
    let chapters = tasks.chunk_by(|one, other| one.0.parent() == other.0.parent());
    for chapter in chapters.flat_map(|chapter| chapter.chunks(MAX_IN_A_WEEK)) {
        let mut week = week(source, chapter[0].0)?;
        for (folder, task) in chapter {
            match task {
                Ok(task) => week.exercises.push(task.clone()),
                Err(error) => found.refusals.push(Refusal {
                    name: source.shown(folder),
                    reason: format!("{error:#}"),
                }),
            }
        }
        found.candidates.push(week);
    }
    Ok(found)
}

fn add_crates(source: &Source, folder: &Path, depth: usize, crates: &mut Vec<PathBuf>) {
    let inner = source
        .entries(folder)
        .into_iter()
        .filter(|path| path.is_dir());
    let inner = inner.filter(|path| {
        !["target", "src"].contains(&&*name_of(path)) && !name_of(path).starts_with('.')
    });
    let is_crate = folder.join("Cargo.toml").is_file() && folder.join("src").is_dir();
    let before = crates.len();
    for inner in inner.filter(|_| depth < MAX_DEPTH && (depth == 0 || !is_crate)) {
        add_crates(source, &inner, depth + 1, crates);
    }
    // A workspace's root may be a crate too, and is then no exercise.
    if is_crate && crates.len() == before {
        crates.push(folder.to_path_buf());
    }
}

fn unnumbered(folder: &Path) -> String {
    let name = name_of(folder);
    let rest = name.trim_start_matches(|letter: char| !letter.is_alphabetic());
    if rest.is_empty() {
        name
    } else {
        rest.to_string()
    }
}

/// The week of the chapter that this crate opens, still without exercises.
fn week(source: &Source, first: &Path) -> Result<Candidate> {
    let chapter = first.parent().filter(|_| first != source.folder);
    let readme = chapter
        .map(|chapter| source.read(&chapter.join("README.md")))
        .transpose()?;
    let readme = readme.flatten().unwrap_or_default();
    let ((title, lesson), name) = (
        markdown::without_title(&readme),
        unnumbered(chapter.unwrap_or(first)),
    );
    Ok(Candidate {
        title: title.unwrap_or(title_from(&name)),
        name,
        layout: Layout::Programs,
        is_optimised: false,
        ending: String::new(),
        edition: Manifest::read(source, &first.join("Cargo.toml"))
            .unwrap_or_default()
            .edition(),
        lesson: markdown::for_lesson(lesson),
        given: credit::files(source, first, "plain cargo crates", Vec::new())?,
        exercises: Vec::new(),
    })
}

fn task(
    source: &Source,
    finished: &Source,
    folder: &Path,
    libraries: &mut Libraries,
) -> Result<Task> {
    let twin = finished.folder.join(folder.strip_prefix(&source.folder)?);
    ensure!(
        twin.join("src").is_dir(),
        "it has no finished copy in {}",
        twin.display()
    );
    let (stub, solution) = (Code::read(source, folder)?, Code::read(finished, &twin)?);
    let mut task = Task::new(&unnumbered(folder), stub.root, solution.root);
    // Crates often have the same root, and differ in their modules.
    let parts = [
        (&task.stub, &stub.modules),
        (&task.solution, &solution.modules),
    ];
    task.checksums =
        parts.map(|(root, modules)| backups::checksum(format!("{root}{modules:?}").as_bytes()));
    let modules = stub.modules.values().chain(solution.modules.values());
    let code = String::from_iter(modules.chain([&task.stub, &task.solution]).cloned());
    // Where the task is to add a crate, the week has it already.
    for manifest in [&stub.manifest, &solution.manifest] {
        libraries.add_dependencies(manifest, folder, &code, &mut task)?;
    }
    (task.stub_modules, task.solution_modules) = (stub.modules, solution.modules);
    let readme = source.read(&folder.join("README.md"))?.unwrap_or_default();
    task.contract = markdown::contract(
        "Do what the comments in the code ask.",
        markdown::without_title(&readme).1,
    );
    Ok(task)
}

/// One copy of a crate, as a program.
struct Code {
    manifest: Manifest,
    root: String,
    /// By their paths from src/.
    modules: Sources,
}

impl Code {
    fn read(source: &Source, folder: &Path) -> Result<Code> {
        let manifest = Manifest::read(source, &folder.join("Cargo.toml"))?;
        ensure!(
            !folder.join("build.rs").exists(),
            "it has a build script, and a source's are never run"
        );
        let mut modules = Sources::from_iter(source.files_below(&folder.join("src"), |_| true)?);
        let mut root = match (modules.remove("lib.rs"), modules.remove("main.rs")) {
            (Some(_), Some(_)) => {
                bail!("it is both a library and a program, and an exercise is one crate")
            }
            (library, program) => library
                .or(program)
                .context("it has neither src/lib.rs nor src/main.rs")?,
        };
        let name = manifest
            .text("lib", "name")
            .or(manifest.text("package", "name"));
        let name = name.unwrap_or_default().replace('-', "_");
        for path in source.entries(&folder.join("tests")) {
            if let Some(stem) = name_of(&path).strip_suffix(".rs") {
                let tests = rust::without_extern_crates(&source.read(&path)?.unwrap_or_default());
                let tests = rust::with_crate_renamed(&tests, &name, "crate");
                let module = crate::spelling::identifier(stem, "given");
                root += &format!(
                    "\n#[cfg(test)]\nmod {module}_tests {{\n{}\n}}\n",
                    tests.trim_end()
                );
            }
        }
        let is_main = |function: &lex::Definition| {
            function.is_top_level && (function.keyword, &*function.name) == ("fn", "main")
        };
        if !lex::definitions(&root).iter().any(is_main) {
            root += MAIN;
        }
        Ok(Code {
            manifest,
            root,
            modules,
        })
    }
}
