//! Copies the crates that exercises depend on by `path`, each with a manifest of plain data.

use crate::manifest::{Manifest, names_crate};
use crate::source::Source;
use crate::spelling::{identifier, quoted};
use crate::task::Task;
use anyhow::{Context, Result, ensure};
use course::Sources;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// In the course.
const FOLDER: &str = "crates/imported";
const MAX_CHAIN: usize = 8;

pub struct Libraries<'a> {
    source: &'a Source,
    used: BTreeSet<PathBuf>,
}

impl<'a> Libraries<'a> {
    pub fn new(source: &'a Source) -> Self {
        Libraries {
            source,
            used: BTreeSet::new(),
        }
    }

    /// Whether an exercise has depended on the crate in this folder.
    pub fn has(&self, folder: &Path) -> bool {
        self.used.contains(folder)
    }

    /// Gives the task those dependencies of the crate in `folder` that its code names.
    pub fn add_dependencies(
        &mut self,
        manifest: &Manifest,
        folder: &Path,
        code: &str,
        task: &mut Task,
    ) -> Result<()> {
        let to_copies = format!("../../{FOLDER}");
        let all =
            self.dependencies(manifest, (folder, code), &to_copies, &mut task.libraries, 0)?;
        task.dependencies.extend(all);
        Ok(())
    }

    /// Each as a manifest spells it, from where `to_copies` leads to the copies.
    fn dependencies(
        &mut self,
        manifest: &Manifest,
        (folder, code): (&Path, &str),
        to_copies: &str,
        files: &mut Sources,
        depth: usize,
    ) -> Result<BTreeMap<String, String>> {
        let (local, others) = manifest.split_off_paths();
        let mut dependencies = others.dependencies(code)?;
        dependencies.retain(|name, _| names_crate(code, name));
        for (name, path) in local
            .into_iter()
            .filter(|(name, _)| names_crate(code, name))
        {
            let copy = self.copy(&folder.join(path), files, depth + 1);
            let (package, copy) =
                copy.with_context(|| format!("its dependency {name} cannot be taken"))?;
            let (package, path) = (quoted(&package), quoted(&format!("{to_copies}/{copy}")));
            dependencies.insert(name, format!("{{ package = {package}, path = {path} }}"));
        }
        Ok(dependencies)
    }

    /// Returns the crate's name, and that of its copy's folder, which no other crate's can have.
    fn copy(
        &mut self,
        folder: &Path,
        files: &mut Sources,
        depth: usize,
    ) -> Result<(String, String)> {
        ensure!(
            depth <= MAX_CHAIN,
            "it leads through more than {MAX_CHAIN} crates"
        );
        // It may lie beside the exercises, anywhere in their repository.
        let folder = &self
            .source
            .resolve(&folder.canonicalize().context("its folder is missing")?)?;
        self.used.insert(folder.clone());
        let manifest = Manifest::read(self.source, &folder.join("Cargo.toml"))?;
        ensure!(
            !folder.join("build.rs").exists() && !manifest.runs_while_building(),
            "it has a build script or procedural macros, and a source's are never run"
        );
        let name = manifest
            .text("package", "name")
            .context("its Cargo.toml names no package")?;
        let sources = self.source.files_below(&folder.join("src"), |_| true)?;
        let mut own = Sources::from_iter(
            sources
                .into_iter()
                .map(|(path, text)| (format!("src/{path}"), text)),
        );
        let code = String::from_iter(own.values().cloned());
        let dependencies = self.dependencies(&manifest, (folder, &code), "..", files, depth)?;
        let lines = dependencies
            .iter()
            .map(|(name, value)| format!("{} = {value}\n", quoted(name)));
        let text = format!(
            "[package]\nname = {}\nversion = \"0.1.0\"\nedition = \"{}\"\npublish = false\n\n[dependencies]\n{}",
            quoted(name),
            manifest.edition(),
            String::from_iter(lines)
        );
        own.insert("Cargo.toml".to_string(), text);
        let checksum = backups::checksum(format!("{own:?}").as_bytes());
        let copy = format!("{}-{}", identifier(name, "crate"), &checksum[..6]);
        own.extend(self.source.licences_for(folder)?);
        files.extend(
            own.into_iter()
                .map(|(path, text)| (format!("{FOLDER}/{copy}/{path}"), text)),
        );
        Ok((name.to_string(), copy))
    }
}
