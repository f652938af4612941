//! Reads Exercism's exercises: each a crate, with .docs/ and .meta/ beside its code.

use crate::candidate::{Candidate, Found, Refusal};
use crate::manifest::Manifest;
use crate::source::{Source, name_of};
use crate::spelling::title_from;
use crate::task::Task;
use crate::{credit, markdown, rust};
use anyhow::{Context, Result, anyhow, ensure};
use course::{Layout, lex};
use serde_json::Value;
use std::path::{Path, PathBuf};

/// From a folder that holds a track to one of its exercises.
const MAX_DEPTH: usize = 4;
const SOLUTIONS: [&str; 3] = [".meta/example.rs", ".meta/exemplar.rs", "example.rs"];
const SOLUTION_MANIFESTS: [&str; 3] = [
    ".meta/Cargo-example.toml",
    ".meta/Cargo-exemplar.toml",
    "Cargo-example.toml",
];

/// `None` if the source has no such exercise.
pub fn read(source: &Source) -> Result<Option<Found>> {
    let mut folders = exercise_folders(source, &source.folder, MAX_DEPTH);
    if folders.is_empty() {
        return Ok(None);
    }
    let track = json(source, &source.project.join("config.json"))?;
    let kinds = ["concept", "practice"].map(|kind| track["exercises"][kind].as_array());
    let listed: Vec<&Value> = kinds.into_iter().flatten().flatten().collect();
    let position = |folder: &Path| listed.iter().position(|it| it["slug"] == name_of(folder));
    folders.sort_by_cached_key(|folder| position(folder).unwrap_or(usize::MAX));

    let mut found = Found::default();
    for folder in folders {
        let title = position(&folder).and_then(|at| listed[at]["name"].as_str());
        let is_deprecated =
            position(&folder).is_some_and(|at| listed[at]["status"] == "deprecated");
        let week = match is_deprecated && folder != source.folder {
            true => Err(anyhow!(
                "its track has given it up. To take it anyway, name its own folder"
            )),
            false => week(source, &folder, title),
        };
        match week {
            Ok(week) => found.candidates.push(week),
            Err(error) => found.refusals.push(Refusal {
                name: name_of(&folder),
                reason: format!("{error:#}"),
            }),
        }
    }
    Ok(Some(found))
}

/// A link to a folder counts as an exercise, so that it is taken or listed but never searched.
fn exercise_folders(source: &Source, folder: &Path, depth: usize) -> Vec<PathBuf> {
    let has = |name: &str| folder.join(name).exists();
    let is_track = has("exercises") && !has(".meta");
    let marks = [".meta", ".docs", ".exercism", "example.rs"];
    let is_exercise = has(".meta/config.json") || (has("Cargo.toml") && marks.into_iter().any(has));
    if is_exercise && !is_track {
        return vec![folder.to_path_buf()];
    } else if depth == 0 || folder.is_symlink() {
        return Vec::new();
    }
    let mut inner = source.entries(folder);
    inner.retain(|it| it.is_dir() && (!is_track || it.ends_with("exercises")));
    let inner = inner
        .iter()
        .map(|it| exercise_folders(source, it, depth - 1));
    inner.flatten().collect()
}

fn week(source: &Source, folder: &Path, title: Option<&str>) -> Result<Candidate> {
    source.resolve(folder)?;
    let (slug, config) = (
        name_of(folder),
        json(source, &folder.join(".meta/config.json"))?,
    );
    ensure!(folder.join("Cargo.toml").exists(), "it has no Cargo.toml");
    let manifest = Manifest::read(source, &folder.join("Cargo.toml"))?;
    let library = manifest.text("lib", "path").unwrap_or("src/lib.rs");
    let stub = source.read(&folder.join(library))?;
    let stub = stub.with_context(|| format!("it has no {library}"))?;
    let mut solutions = ["example", "exemplar"]
        .map(|it| strings(&config["files"][it]))
        .concat();
    solutions.retain(|it| it.ends_with(".rs"));
    ensure!(
        solutions.len() < 2,
        "its solution has several files, and an exercise is one"
    );
    solutions.extend(SOLUTIONS);
    let solution = source.read_any(folder, &solutions)?;
    let mut task = Task::new(
        &slug,
        stub,
        solution.context("it has no solution in .meta/example.rs")?,
    );

    task.stub = rust::without_ignores(&task.stub);
    task.tests = tests(source, &folder.join("tests"), &mut task.notices)?;
    ensure!(
        task.tests.is_some() || !lex::test_functions(&task.stub).is_empty(),
        "it has no tests that the grader can run"
    );
    let code = [
        &task.stub,
        &task.solution,
        task.tests.as_deref().unwrap_or_default(),
    ]
    .join("\n");
    task.dependencies = manifest.dependencies(&code)?;
    for name in SOLUTION_MANIFESTS {
        let own = Manifest::read(source, &folder.join(name))?;
        task.dependencies.extend(own.dependencies(&code)?);
    }
    if folder.join("build.rs").exists() || manifest.text("package", "build").is_some() {
        task.notices
            .push("its build script is left out".to_string());
    }

    let (introduction, instructions) = (
        doc(source, folder, "introduction")?,
        doc(source, folder, "instructions")?,
    );
    let readme = source.read(&folder.join("README.md"))?.unwrap_or_default();
    let readme = markdown::without_title(&readme).1;
    let instructions = if instructions.is_empty() {
        readme
    } else {
        &instructions
    };
    let blurb = config["blurb"].as_str().unwrap_or_default();
    task.contract = markdown::contract(blurb, instructions);
    let hints = source.read_any(folder, &[".docs/hints.md", "HINTS.md"])?;
    task.hints = markdown::hints(&hints.unwrap_or_default());

    let facts = [
        ("Authors", "authors"),
        ("Contributors", "contributors"),
        ("Forked from", "forked_from"),
        ("Source", "source"),
        ("Its address", "source_url"),
    ];
    let facts = facts.map(|(label, key)| (label, strings(&config[key]).join(", ")));
    let facts = [("Exercise", slug.clone())]
        .into_iter()
        .chain(facts)
        .collect();
    let mut given = credit::files(source, folder, "Exercism", facts)?;
    let is_given = |path: &Path| {
        !solutions
            .iter()
            .chain([&library])
            .any(|it| folder.join(it) == path)
    };
    let helpers = source
        .files_below(&folder.join("src"), is_given)?
        .into_iter();
    given.extend(helpers.map(|(path, text)| (format!("src/{path}"), text)));
    let data = source
        .files_below(&folder.join("tests"), |it| !is_rust(it))?
        .into_iter();
    given.extend(data.map(|(path, text)| (format!("tests/{path}"), text)));

    let name = (manifest.text("lib", "name")).or(manifest.text("package", "name"));
    Ok(Candidate {
        name: name.unwrap_or(&slug).replace('-', "_"),
        title: title.map_or(title_from(&slug), |it| it.replace(char::is_control, " ")),
        layout: Layout::Library,
        is_optimised: config["custom"]["test-in-release-mode"] == true,
        ending: String::new(),
        edition: manifest.edition(),
        lesson: markdown::for_lesson(&format!("{introduction}\n\n{instructions}")),
        given,
        exercises: vec![task],
    })
}

/// One of .docs/, and what the track appends to it.
fn doc(source: &Source, folder: &Path, name: &str) -> Result<String> {
    let read = |suffix| source.read(&folder.join(format!(".docs/{name}{suffix}")));
    let (main, append) = (
        read(".md")?.unwrap_or_default(),
        read(".append.md")?.unwrap_or_default(),
    );
    // Exercism does not show an appendix's title either.
    let append = markdown::without_title(&append).1;
    Ok(format!("{main}\n\n{append}").trim().to_string())
}

/// Every file of tests as one, with none ignored.
fn tests(source: &Source, folder: &Path, notices: &mut Vec<String>) -> Result<Option<String>> {
    let mut files = Vec::new();
    for path in source.entries(folder) {
        let root = if path.is_dir() {
            path.join("main.rs")
        } else {
            path.clone()
        };
        let Some(code) = is_rust(&root)
            .then(|| source.read(&root))
            .transpose()?
            .flatten()
        else {
            continue;
        };
        if !lex::find_all(&code, &["[", "global_allocator"]).is_empty() {
            let name = name_of(&path);
            notices.push(format!(
                "tests/{name} is left out, since it replaces the allocator"
            ));
            continue;
        }
        let beside = root.parent().unwrap_or(folder);
        let module = |name: &str| {
            source.read_any(beside, &[&format!("{name}.rs"), &format!("{name}/mod.rs")])
        };
        let code = rust::with_modules_inline(&code, module)?;
        let code = rust::without_extern_crates(&rust::without_ignores(&code));
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        files.push((name.into_owned(), code));
    }
    Ok(rust::merged(files))
}

fn is_rust(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "rs")
}

/// Null if the file is missing.
fn json(source: &Source, path: &Path) -> Result<Value> {
    let parsed = source
        .read(path)?
        .map(|it| serde_json::from_str(&it))
        .transpose();
    let parsed = parsed.with_context(|| format!("cannot use {}", source.shown(path)))?;
    Ok(parsed.unwrap_or_default())
}

/// A string, or a list of them.
fn strings(value: &Value) -> Vec<&str> {
    let values = value
        .as_array()
        .map_or(std::slice::from_ref(value), |all| all);
    values.iter().filter_map(Value::as_str).collect()
}
