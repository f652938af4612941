//! Has cargo build a week's `[dependencies]` once, into the cache, where rustc can link them.
//!
//! The manifest is made from week.toml alone, so no student's file can add a crate or a build script.

use crate::{Runner, folders};
use anyhow::{Context, Result, ensure};
use course::{Week, read_text};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// Crates are built once and run on every save, so a little optimising pays.
const OPT_LEVEL: &str = "1";

/// Each crate's name in a week's code, and its file.
#[derive(Default, Deserialize, Serialize)]
pub struct BuiltDependencies(Vec<(String, PathBuf)>);

impl BuiltDependencies {
    /// Holds them, and all that they use.
    pub fn folder(&self) -> Option<&Path> {
        self.0.first()?.1.parent()
    }

    pub fn add_flags(&self, rustc: &mut Command) {
        for (name, file) in &self.0 {
            rustc.arg(format!("--extern={name}={}", file.display()));
        }
        rustc.args(
            self.folder()
                .map(|it| format!("-Ldependency={}", it.display())),
        );
    }
}

impl Runner {
    /// The week's lock file, with the versions that it has where those still fit.
    pub fn lock_dependencies(&self, week: &Week) -> Result<String> {
        let folder = self.cache.join("crates").join(&week.name);
        let _lock = folders::lock(&folder)?;
        write_package(week, &folder)?;
        self.cargo(week, &folder, &["update", "--workspace"])?;
        read_text(&folder.join("Cargo.lock"))
    }

    pub(crate) fn dependencies(&self, week: &Week) -> Result<BuiltDependencies> {
        if week.dependencies.is_empty() {
            return Ok(BuiltDependencies::default());
        }
        let folder = self.cache.join("crates").join(&week.name);
        let list = folder.join("built.json");
        let read =
            || serde_json::from_str::<BuiltDependencies>(&fs::read_to_string(&list).ok()?).ok();
        if read().is_some_and(|built| built.0.iter().any(|(_, file)| !file.exists())) {
            let _ = fs::remove_file(&list);
        }
        let local = week.dependencies.local_files();
        let local: Vec<_> = local.iter().map(|path| fs::read(path).ok()).collect();
        let (entries, lock) = (week.dependencies.with_full_paths(), &week.dependencies.lock);
        folders::make_if_stale(
            &list,
            (entries, lock, local, &self.compiler.version),
            || {
                write_package(week, &folder)?;
                let built = self.build_package(week, &folder)?;
                folders::write(&list, &serde_json::to_string(&built)?)
            },
        )?;
        read().with_context(|| format!("cannot read {}. Delete it", list.display()))
    }

    fn build_package(&self, week: &Week, folder: &Path) -> Result<BuiltDependencies> {
        let said = self.cargo(
            week,
            folder,
            &[
                "build",
                "--locked",
                "--message-format=json-render-diagnostics",
            ],
        )?;
        let artifacts: Vec<Value> = said.lines().flat_map(serde_json::from_str).collect();
        let host = self.compiler.host();
        let arguments = [
            "metadata",
            "--locked",
            "--format-version=1",
            "--filter-platform",
            host,
        ];
        let metadata: Value = serde_json::from_str(&self.cargo(week, folder, &arguments)?)?;
        let graph = &metadata["resolve"];
        let package = items(&graph["nodes"]).find(|node| node["id"] == graph["root"]);
        let direct = items(&package.context("cargo gave no graph")?["deps"]).filter_map(|it| {
            // A crate that a build script also uses is built twice, and that copy is not optimised.
            let of_crate = artifacts
                .iter()
                .filter(|built| built["package_id"] == it["pkg"]);
            let linkable = of_crate.filter(|built| built["target"]["kind"][0] != "custom-build");
            let linkable = linkable.filter(|built| built["reason"] == "compiler-artifact");
            let built = linkable.max_by_key(|built| built["profile"]["opt_level"] == OPT_LEVEL)?;
            let files = items(&built["filenames"]).filter_map(Value::as_str);
            let file = files.min_by_key(|file| !file.ends_with(".rlib"))?;
            Some((it["name"].as_str()?.to_string(), file.into()))
        });
        Ok(BuiltDependencies(direct.collect()))
    }

    /// Returns its standard output.
    fn cargo(&self, week: &Week, folder: &Path, arguments: &[&str]) -> Result<String> {
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(arguments)
            .arg("--quiet")
            .current_dir(folder)
            .env("RUSTC", &self.compiler.rustc)
            // Weeks share it, so a crate that several use is built once.
            .env("CARGO_TARGET_DIR", self.cache.join("crates-built"))
            .stdin(Stdio::null())
            .output();
        let name = &week.name;
        let output = output.with_context(|| format!("{name} uses crates, so it needs cargo"))?;
        ensure!(
            output.status.success(),
            "cargo cannot get or build the crates that {name} uses. The first time, that needs the \
             network. They are listed under [dependencies] in checks/{name}/week.toml. It said:\n{}",
            String::from_utf8_lossy(&output.stderr).trim()
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn write_package(week: &Week, folder: &Path) -> Result<()> {
    let manifest = format!(
        "[package]\nname = \"week-dependencies\"\nedition = \"2024\"\nrust-version = \"{}\"\n\
         [lib]\npath = \"lib.rs\"\n[workspace]\n\
         [profile.dev]\ndebug = false\nincremental = false\nopt-level = {OPT_LEVEL}\n\
         [dependencies]\n{}",
        env!("CARGO_PKG_RUST_VERSION"),
        week.dependencies.with_full_paths()
    );
    folders::write(&folder.join("Cargo.toml"), &manifest)?;
    folders::write(&folder.join("lib.rs"), "")?;
    let lock = week.dependencies.lock.as_deref();
    folders::write(&folder.join("Cargo.lock"), lock.unwrap_or("version = 4\n"))
}
