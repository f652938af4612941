//! Finds rustc. Asking it about itself takes longer than a cached verdict, so the reply is kept.

use crate::folders;
use anyhow::{Context, Result, bail, ensure};
use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const MINIMUM_VERSION: &str = env!("CARGO_PKG_RUST_VERSION");
const INSTALL: &str = "Install Rust from https://rustup.rs, then open a new terminal";

#[derive(Debug)]
pub struct Compiler {
    pub rustc: PathBuf,
    pub sysroot: PathBuf,
    /// All that `rustc -vV` prints.
    pub version: String,
}

impl Compiler {
    pub fn find(cache: &Path) -> Result<Compiler> {
        let named = env::var_os("RUSTC").filter(|named| !named.is_empty());
        let launcher = locate(Path::new(named.as_deref().unwrap_or("rustc".as_ref())))?;
        let note_path = cache.join("compiler.json");
        let note = std::fs::read_to_string(&note_path).unwrap_or_default();
        if let Ok((stamp, sysroot, version)) = serde_json::from_str::<(String, _, _)>(&note) {
            let compiler = Compiler::new(&launcher, sysroot, version);
            if stamp == compiler.stamp(&launcher) {
                return Ok(compiler);
            }
        }
        let version = ask(&launcher, "-vV")?;
        require_recent(&version)?;
        let sysroot = ask(&launcher, "--print=sysroot")?.trim().into();
        let compiler = Compiler::new(&launcher, sysroot, version);
        let note = (
            compiler.stamp(&launcher),
            &compiler.sysroot,
            &compiler.version,
        );
        // Losing the note costs only time.
        let _ = folders::write(&note_path, &serde_json::to_string(&note)?);
        Ok(compiler)
    }

    /// Goes around rustup's launcher, which is slow to start.
    fn new(launcher: &Path, sysroot: PathBuf, version: String) -> Compiler {
        let size = |path: &Path| path.metadata().map(|it| it.len()).ok();
        let rustup = launcher.with_file_name(format!("rustup{EXE_SUFFIX}"));
        let direct = sysroot.join("bin").join(format!("rustc{EXE_SUFFIX}"));
        let is_rustup = size(launcher) == size(&rustup) && direct.is_file();
        Compiler {
            rustc: if is_rustup { direct } else { launcher.into() },
            sysroot,
            version,
        }
    }

    /// Changes when `launcher` may lead to another compiler.
    fn stamp(&self, launcher: &Path) -> String {
        let rustup_home = self.sysroot.ancestors().nth(2).unwrap_or(&self.sysroot);
        let files = [launcher, &self.rustc, &rustup_home.join("settings.toml")].map(|path| {
            let metadata = path.metadata().ok();
            metadata.map(|it| (it.len(), it.modified().ok()))
        });
        let toolchain = env::var_os("RUSTUP_TOOLCHAIN");
        let here = env::current_dir().unwrap_or_default();
        let names = ["rust-toolchain", "rust-toolchain.toml"];
        let mut places = here
            .ancestors()
            .flat_map(|it| names.map(|name| it.join(name)));
        let pinned = places.find_map(|path| course::read_text(&path).ok());
        format!("{launcher:?} {files:?} {toolchain:?} {pinned:?}")
    }

    /// Such as `x86_64-unknown-linux-gnu`.
    pub fn host(&self) -> &str {
        let mut lines = self.version.lines();
        let host = lines.find_map(|line| line.strip_prefix("host: "));
        host.unwrap_or_default()
    }

    /// Where the standard library is.
    pub fn library_folder(&self) -> PathBuf {
        let target = self.sysroot.join("lib/rustlib").join(self.host());
        target.join("lib")
    }

    pub fn clippy(&self) -> Result<PathBuf> {
        let path = self.sysroot.join(format!("bin/clippy-driver{EXE_SUFFIX}"));
        ensure!(
            path.is_file(),
            "this week needs clippy, which is not installed. Run `rustup component add clippy`."
        );
        Ok(path)
    }
}

fn locate(program: &Path) -> Result<PathBuf> {
    let mut folders = vec![PathBuf::from(".")];
    if program.components().count() == 1 {
        folders = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    }
    let with_suffix = PathBuf::from(format!("{}{EXE_SUFFIX}", program.display()));
    let spellings = |folder: &PathBuf| [folder.join(program), folder.join(&with_suffix)];
    match folders.iter().flat_map(spellings).find(|it| it.is_file()) {
        Some(found) => Ok(std::path::absolute(found)?),
        None if program == Path::new("rustc") => {
            bail!("the Rust compiler, rustc, was not found. {INSTALL}.")
        }
        None => bail!(
            "the Rust compiler was not found: RUSTC names {}, which does not exist. Correct or \
             unset RUSTC to use the usual rustc.",
            program.display()
        ),
    }
}

fn ask(rustc: &Path, flag: &str) -> Result<String> {
    let fault = || {
        format!(
            "the Rust compiler, {}, does not run. {INSTALL}",
            rustc.display()
        )
    };
    let output = Command::new(rustc).arg(flag).stdin(Stdio::null()).output();
    let output = output.with_context(fault)?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        bail!("{}. It said: {}", fault(), said.trim());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn require_recent(version: &str) -> Result<()> {
    let numbers = |release: &str| -> Vec<u32> {
        let parts = release.split(['.', '-']).take(2);
        parts.map(|part| part.parse().unwrap_or(0)).collect()
    };
    let release = version.split_whitespace().nth(1).unwrap_or("unknown");
    if numbers(release) < numbers(MINIMUM_VERSION) {
        bail!(
            "your rustc is too old: it is version {release}, and the course needs Rust \
             {MINIMUM_VERSION} or later. Run `rustup update`."
        );
    }
    Ok(())
}
